from tests.rules.props import names


def test_any_number_of_matching_or_wild_cards_count_and_cost_nothing(table):
    roland = table.seat("Roland Banks", hand=["Shotgun", "Machete", "Unexpected Courage"], resources=0)

    roland.test("combat", 1, token=0, commit=names(roland.hand))

    assert (table.last_test, len(roland.discard), roland.resources) == ((True, 9, 1), 3, 0)


def test_only_the_matching_icons_count_and_a_card_needs_one(table):
    roland = table.seat("Roland Banks", hand=["Dodge", "Machete"])

    roland.test("agility", 1, token=0, pause=True)
    assert not roland.can("commit", "Machete")
    roland.commit("Dodge")

    assert table.last_test == (True, 3, 1)


def test_each_other_investigator_there_may_commit_one_card(table):
    roland = table.seat("Roland Banks")
    daisy, agnes = table.seat("Daisy Walker", hand=["Knife", "Machete"]), table.seat("Agnes Baker", hand=["Knife"])
    table.seat("Tony Morgan", at="Study", hand=["Knife"])

    roland.test("combat", 1, token=0, pause=True)
    daisy.commit("Knife")
    agnes.commit("Knife")

    assert (table.prompt, table.last_test) == (None, (True, 6, 1))
    assert (names(daisy.discard), roland.discard) == (["Knife"], [])


def test_a_helpers_card_rewards_the_helper(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", hand=["Guts"])

    roland.test("willpower", 1, token=0, pause=True)
    daisy.commit("Guts")

    assert (roland.hand, names(daisy.hand)) == ([], ["Filler"])


def test_a_maximum_on_committing_binds_all_players(table):
    roland = table.seat("Roland Banks", hand=["Guts", "Guts"])
    table.seat("Daisy Walker", hand=["Guts"])

    roland.test("willpower", 9, token=0, pause=True)
    roland.commit("Guts")

    assert (table.prompt, table.last_test) == (None, (False, 5, 9))


def test_a_committed_event_does_nothing_else(table):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=2), hand=["Working a Hunch"])

    roland.investigate(token=0, commit=["Working a Hunch"])

    assert (roland.clues, roland.resources) == (1, 5)


def test_a_committed_card_is_not_shuffled_into_a_deck_remade_during_the_test(table):
    roland = table.seat("Roland Banks", hand=["Guts"], deck_size=0, discard=["Knife"])

    roland.test("willpower", 1, token=0, commit=["Guts"])

    assert (names(roland.hand), names(roland.discard), roland.deck) == (["Knife"], ["Guts"], [])
