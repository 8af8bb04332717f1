import pytest

from arkham.rules import do
from arkham.rules.terms import Phase, Zone

TOP_SEVEN = ["Knife", "Flashlight", "Guts", "Machete", "Perception", "Overpower", "Dodge"]


def names(cards):
    return sorted(card.name for card in cards)


def read_the_book(table, *deck, **rest):
    """Mandy starts a search of her top 3 cards, and is being asked whether to widen it."""
    mandy = table.seat("Mandy Thompson", in_play=["Old Book of Lore"], deck=deck, **rest)
    mandy.use("Old Book of Lore")
    return mandy


def test_mandy_searches_three_more_cards(table):
    mandy = read_the_book(table, *TOP_SEVEN)

    mandy.use("Mandy Thompson")
    mandy.choose("3 more cards")

    assert sorted(table.labels) == sorted(TOP_SEVEN[:6])
    mandy.choose("Overpower")
    assert names(mandy.hand) == ["Overpower"]


def test_mandy_resolves_one_more_target(table):
    mandy = read_the_book(table, *TOP_SEVEN)

    mandy.use("Mandy Thompson")
    mandy.choose("1 more target")

    assert sorted(table.labels) == sorted(TOP_SEVEN[:3])
    mandy.choose("Knife", "Guts")
    assert names(mandy.hand) == ["Guts", "Knife"]


def test_a_search_of_the_whole_deck_can_only_gain_a_target(table):
    mandy = table.seat("Mandy Thompson", hand=["Research Librarian"], deck=["Medical Texts", "Old Book of Lore"])

    mandy.play("Research Librarian")
    mandy.use("Research Librarian")
    mandy.use("Mandy Thompson")

    assert names(mandy.hand) == ["Medical Texts", "Old Book of Lore"]


def test_the_searcher_chooses_how_mandy_helps(table):
    daisy = table.seat("Daisy Walker", in_play=["Old Book of Lore"], deck=TOP_SEVEN)
    mandy = table.seat("Mandy Thompson")

    daisy.use("Old Book of Lore", target=daisy)
    mandy.use("Mandy Thompson")
    daisy.choose("3 more cards", "Machete")

    assert names(daisy.hand) == ["Machete"]


def test_mandy_does_not_help_a_search_elsewhere(table):
    daisy = table.seat("Daisy Walker", at="Study", in_play=["Old Book of Lore"], deck=TOP_SEVEN)
    table.seat("Mandy Thompson", at="Hallway")

    daisy.use("Old Book of Lore")

    assert sorted(table.labels) == sorted(TOP_SEVEN[:3])
    daisy.choose("Knife")


def test_mandy_helps_once_a_round(table):
    mandy = table.seat("Mandy Thompson", in_play=["Old Book of Lore", "Arcane Initiate"])
    mandy.use("Old Book of Lore")
    mandy.use("Mandy Thompson")
    mandy.choose("1 more target")

    mandy.use("Arcane Initiate")
    assert table.prompt is None

    table.phase("upkeep")
    mandy.use("Arcane Initiate")
    assert mandy.can("use", "Mandy Thompson")
    mandy.decline()


def test_mandy_widens_a_search_of_the_encounter_deck(table):
    mandy = table.seat("Mandy Thompson")
    table.stack_encounters("Stealthy Zoog", "Furtive Zoog")

    mandy.encounter("Zoog Burrow", token=-1)
    mandy.use("Mandy Thompson")

    assert names(enemy for enemy in table.game.enemies if enemy.host is None) == ["Furtive Zoog", "Stealthy Zoog"]


def test_looking_at_a_deck_is_not_a_search(table):
    mandy = table.seat("Mandy Thompson", in_play=["Scrying"], deck=["Shocking Discovery", "Occult Evidence"])

    mandy.use("Scrying")
    mandy.choose("Mandy Thompson's deck", "Occult Evidence", "Shocking Discovery")

    assert [card.name for card in mandy.deck[:2]] == ["Occult Evidence", "Shocking Discovery"]


def test_nothing_answers_a_search_during_set_up(table):
    mandy = table.seat("Mandy Thompson", deck=["Shocking Discovery", "Occult Evidence", "Knife"])
    table.game.round, table.game.phase = 0, Phase.SETUP

    table.run(
        lambda: do.search_deck(mandy.card, lambda found: do.add_to_hand(mandy.card, found), lambda c: c.name == "Knife")
    )

    assert names(mandy.hand) == ["Knife"]
    assert mandy.discard == []


def test_mandys_elder_sign_commits_the_find(table):
    mandy = table.seat("Mandy Thompson", deck=TOP_SEVEN)

    mandy.test("combat", 2, token="elder sign")
    mandy.decline()
    mandy.choose("Knife", "Commit it")

    assert table.last_test == (True, 1 + 1, 2)
    assert names(mandy.discard) == ["Knife"]


def test_mandys_elder_sign_draws_the_find(table):
    mandy = table.seat("Mandy Thompson", deck=TOP_SEVEN)

    mandy.test("combat", 2, token="elder sign")
    mandy.decline()
    mandy.choose("Knife", "Draw it")

    assert table.last_test == (False, 1, 2)
    assert names(mandy.hand) == ["Knife"]


def test_a_find_with_no_matching_icon_is_drawn(table):
    mandy = table.seat("Mandy Thompson", deck=TOP_SEVEN)

    mandy.test("combat", 2, token="elder sign")
    mandy.decline()
    mandy.choose("Guts")

    assert names(mandy.hand) == ["Guts"]


def test_two_finds_of_the_elder_sign_are_settled_separately(table):
    mandy = table.seat("Mandy Thompson", deck=["Deduction", "Flashlight"])
    mandy.location.clues = 3

    mandy.investigate(token="elder sign")
    mandy.use("Mandy Thompson")
    mandy.choose("1 more target", "Deduction", "Flashlight", "Commit it", "Draw it")

    assert table.last_test == (True, 5 + 1, 2)
    assert (mandy.clues, names(mandy.hand)) == (2, ["Flashlight"])


def test_occult_evidence_is_played_into_the_deck(table):
    mandy = table.seat("Mandy Thompson", hand=["Occult Evidence"])

    mandy.play("Occult Evidence")

    assert "Occult Evidence" in names(mandy.deck)
    assert (mandy.actions, mandy.resources, mandy.discard) == (2, 5, [])


def test_occult_evidence_cannot_be_played_into_an_empty_deck(table):
    mandy = table.seat("Mandy Thompson", hand=["Occult Evidence"], deck_size=0)

    assert not mandy.can("play", "Occult Evidence")


@pytest.mark.parametrize(("clues", "discovered"), [(2, 1), (0, 0)])
def test_occult_evidence_is_drawn_on_top_of_the_searchs_own_find(table, clues, discovered):
    mandy = read_the_book(table, "Occult Evidence", "Knife", at=table.location("Study", clues=clues))

    mandy.decline()
    mandy.use("Occult Evidence")
    mandy.choose("Knife")

    assert names(mandy.hand) == ["Knife", "Occult Evidence"]
    assert mandy.clues == discovered


def test_occult_evidence_must_be_among_the_searched_cards(table):
    mandy = read_the_book(table, "Knife", "Knife", "Knife", "Occult Evidence")

    mandy.decline()

    assert names(mandy.hand) == ["Knife"]


def test_only_one_research_ability_answers_a_search(table):
    mandy = read_the_book(table, "Occult Evidence", "Occult Evidence", "Astounding Revelation")

    mandy.decline()
    mandy.use("Occult Evidence")

    assert sorted(table.labels) == ["Astounding Revelation", "Occult Evidence"]
    mandy.choose("Astounding Revelation")
    assert mandy.resources == 5


def test_shocking_discovery_goes_back_when_drawn(table):
    mandy = table.seat("Mandy Thompson")
    (rats,) = table.stack_encounters("Swarm of Rats")

    shock = mandy.draw_card("Shocking Discovery")

    assert shock in mandy.deck
    assert not rats.in_play


def test_shocking_discovery_as_the_last_card_draws_an_encounter(table):
    mandy = table.seat("Mandy Thompson", deck_size=0)
    (rats,) = table.stack_encounters("Swarm of Rats")

    shock = mandy.draw_card("Shocking Discovery")

    assert mandy.discard == [shock]
    assert rats.engaged is mandy.card


def test_shocking_discovery_cancels_the_search_before_any_research(table):
    (rats,) = table.stack_encounters("Swarm of Rats")
    mandy = read_the_book(table, "Occult Evidence", "Shocking Discovery", "Knife")

    mandy.decline()

    assert (mandy.hand, names(mandy.discard)) == ([], ["Shocking Discovery"])
    assert rats.engaged is mandy.card
    assert table.view(mandy).investigators[0].known_in_deck == {}


@pytest.mark.parametrize(("way", "zone"), [("3 more cards", Zone.DISCARD), ("1 more target", Zone.DECK)])
def test_shocking_discovery_strikes_only_if_the_search_reaches_it(table, way, zone):
    mandy = read_the_book(table, "Filler", "Filler", "Filler", "Shocking Discovery")

    mandy.use("Mandy Thompson")
    mandy.choose(way)

    assert mandy.find("Shocking Discovery").zone is zone


def test_the_test_of_a_shocking_encounter_waits_for_the_test_in_progress(table):
    mandy = table.seat("Mandy Thompson", deck=["Shocking Discovery"])
    mandy.location.clues = 1
    table.stack_encounters("Rotting Remains")

    mandy.investigate(token=["elder sign", -2])
    mandy.decline()

    assert table.last_test == (False, 1, 3)
    assert (mandy.clues, mandy.horror, mandy.hand) == (1, 2, [])
