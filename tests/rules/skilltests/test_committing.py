import pytest

from arkham.rules import declare, do, history, stats
from arkham.rules.declare import after, once_per, spend_resources
from arkham.rules.events import CardCommitted, CommitsSettled
from arkham.rules.terms import Period
from tests.rules.props import TEXT, asset, constant, earn, forced, free, names, rule, skill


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


def commit_labels(table):
    return [label for label in table.labels if label.startswith("Commit")]


def allowed(answer, **declared):
    return declare.commit_rule(lambda *_: answer, TEXT, **declared)


@pytest.mark.parametrize(
    ("rules", "icons", "is_offered"),
    [
        ([allowed(True), allowed(True)], 1, True),
        ([allowed(True), allowed(False)], 1, False),
        ([allowed(True)], 0, False),
        ([allowed(True), allowed(True, needs_icon=False)], 0, True),
    ],
)
def test_every_restriction_must_hold_and_one_permission_waives_the_icon(table, rules, icons, is_offered):
    roland = table.seat("Roland Banks", hand=["Knife", skill("Knack", *rules, combat=icons)])

    roland.test("combat", 1, token=0, pause=True)

    assert roland.can("commit", "Knack") is is_offered
    table.resume()


def test_a_restriction_is_worded_by_its_text_or_else_its_docstring(table):
    def never(*_):
        """Never."""

    made = [declare.commit_rule(never), declare.commit_rule(never, "Not ever.", needs_icon=False)]

    assert [(it.text, it.allows, it.needs_icon) for it in made] == [
        ("Never.", never, True),
        ("Not ever.", never, False),
    ]


def test_a_card_that_cannot_be_committed_is_not_offered(table):
    roland = table.seat("Roland Banks", hand=["Knife", "Machete"])
    rule(table, constant(stats.CANNOT_COMMIT, lambda _, __, card, ___: card.name == "Knife"))

    roland.test("combat", 1, token=0, pause=True)

    assert commit_labels(table) == ["Commit Machete (+1)"]
    table.resume()


@pytest.mark.parametrize("is_shut", [False, True])
def test_a_card_is_committed_from_a_discard_pile_only_if_it_can_leave(table, is_shut):
    roland = table.seat("Roland Banks", hand=["Machete"], discard=["Knife"])
    rule(table, constant(stats.ALSO_COMMITTABLE, lambda _, you: you.discard))
    rule(table, constant(stats.DISCARD_PILE_IS_SHUT, lambda *_: is_shut))

    roland.test("combat", 1, token=0, pause=True)

    assert roland.can("commit", "Knife") is not is_shut
    table.resume()


def test_a_card_from_under_another_costs_what_that_one_asks(table):
    lends = constant(stats.ALSO_COMMITTABLE, lambda this, _: this.card.beneath)
    charges = constant(stats.BORROWING_COSTS, lambda this, _, card: [spend_resources(2)] * (card.host is this.card))
    roland = table.seat("Roland Banks", in_play=[asset("Bag", lends, charges)], hand=["Knife", "Knife"])
    table.run(lambda: do.put_beneath(roland.hand[0], roland.play_area[0], face_up=True))

    roland.test("combat", 1, token=0, pause=True)
    assert commit_labels(table) == ["Commit Knife (+1)", "Commit Knife (+1) from under Bag"]
    roland.choose("from under")
    table.resume()

    assert (table.last_test, roland.resources) == ((True, 5, 1), 3)


def test_a_helper_elsewhere_needs_a_permission(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", at="Study", hand=["Knife", "Knife"])
    rule(table, constant(stats.COMMITS_FROM_AFAR, lambda *_: True))

    roland.test("combat", 1, token=0, pause=True)
    daisy.commit("Knife")

    assert (table.last_test, table.prompt) == ((True, 5, 1), None)


def test_nobody_commits_to_the_test_of_one_who_has_fallen(table):
    roland = table.seat("Roland Banks", in_play=[door := asset("Exit", free(lambda this: do.resign(this.you)))])
    table.seat("Daisy Walker", hand=["Knife"])
    rule(table, constant(stats.COMMITS_FROM_AFAR, lambda *_: True))

    roland.test("combat", 1, pause=True)
    roland.use(door)

    assert table.prompt is None


def at_least(table, count):
    rule(table, constant(stats.FEWEST_COMMITS, lambda *_: count))


def test_one_who_must_commit_two_or_none_has_to_follow_the_first(table):
    roland = table.seat("Roland Banks", hand=["Knife", "Machete", "Overpower"])
    at_least(table, 2)

    roland.test("combat", 9, token=0, pause=True)
    roland.commit("Knife")
    assert table.labels == ["Commit Machete (+1)", "Commit Overpower (+2)"]
    roland.commit("Machete")
    assert table.labels == ["Commit Overpower (+2)", "Go on with the test"]
    table.resume()


@pytest.mark.parametrize(
    ("fewest", "hand", "is_offered"),
    [
        (2, ["Knife", "Dodge"], False),
        (2, ["Overpower", "Overpower"], False),
        (3, ["Knife", "Knife"], False),
        (3, ["Knife", "Overpower", "Overpower"], False),
        (3, ["Knife", "Knife", "Overpower"], True),
    ],
)
def test_the_first_card_is_offered_only_if_enough_can_follow(table, fewest, hand, is_offered):
    roland = table.seat("Roland Banks", hand=hand)
    at_least(table, fewest)

    roland.test("combat", 9, token=0, pause=True)

    assert bool(commit_labels(table)) is is_offered
    table.resume()


@pytest.mark.parametrize(("fewest", "is_offered"), [(1, True), (2, False)])
def test_a_helper_cannot_make_up_more_than_one(table, fewest, is_offered):
    roland = table.seat("Roland Banks")
    table.seat("Daisy Walker", hand=["Knife", "Knife"])
    at_least(table, fewest)

    roland.test("combat", 9, token=0, pause=True)

    assert bool(commit_labels(table)) is is_offered
    table.resume()


def test_a_compulsory_card_is_committed_at_once_or_as_soon_as_it_is_drawn(table):
    well = asset("Well", free(lambda this: do.draw(this.you), limit=once_per(Period.TEST)))
    roland = table.seat("Roland Banks", hand=["Knife", "Dodge"], deck=["Machete"], in_play=[well])
    rule(table, constant(stats.MUST_COMMIT, lambda _, you: you.hand))

    roland.test("combat", 1, token=0, pause=True)
    assert names(roland.hand) == ["Dodge"]
    roland.use(well)
    table.resume()

    assert (table.last_test, names(roland.hand)) == ((True, 6, 1), ["Dodge"])


def test_abilities_hear_of_each_card_and_then_of_each_investigators_cards(table):
    roland, heard = table.seat("Roland Banks", hand=["Knife", "Machete"]), []
    daisy, _ = table.seat("Daisy Walker", hand=["Overpower"]), table.seat("Agnes Baker")

    async def one(_, event):
        heard.append((event.subject.name, event.origin))
        if event.subject.name == "Machete":
            await do.discard(event.subject)

    rule(table, forced(after(CardCommitted), one))
    rule(table, forced(after(CommitsSettled), lambda _, event: heard.append((event.you.seat, names(event.cards)))))

    roland.test("combat", 9, token=0, commit=["Knife", "Machete"], pause=True)
    daisy.commit("Overpower")

    assert heard == [("Knife", "hand"), ("Machete", "hand"), ("Overpower", "hand"), (0, ["Knife"]), (1, ["Overpower"])]
    assert [history.committed_this_round(seat.card) for seat in table.seats] == [2, 1, 0]


@pytest.mark.parametrize("draws", [False, True])
def test_a_second_window_opens_only_if_something_came_of_the_commits(table, draws):
    roland = table.seat("Roland Banks", hand=["Knife"], in_play=[asset("Purse", free(earn))])
    rule(table, forced(after(CommitsSettled), lambda this, _: do.draw(this.you) if draws else None))

    roland.test("combat", 9, token=0, commit=["Knife"], pause=True)
    roland.decline()

    assert (table.prompt is not None) is draws
    if draws:
        table.resume()


def test_an_ability_that_looks_at_the_commits_has_the_second_window(table):
    late = asset("Late", declare.free_after_commits(text=TEXT, limit=once_per(Period.TEST))(earn))
    roland = table.seat("Roland Banks", in_play=[late, asset("Purse", free(earn))])

    roland.test("combat", 9, token=0, pause=True)
    assert not roland.can("use", late)
    roland.decline()
    assert roland.can("use", "Purse")
    roland.use(late)

    assert (roland.resources, table.prompt) == (6, None)
