import pytest

from arkham.game.resampling import deal_afresh
from arkham.rules import do, piles
from arkham.rules.cards import NO_ONE
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Zone

JOE, COLTS, HUNCH = "Joe Diamond", "Detective's Colt 1911s", "Working a Hunch"


def detective(table, *hunches, **seating):
    """Joe is not the lead. It is his turn in an investigation phase that has just begun."""
    table.seat("Daisy Walker")
    joe = table.seat(JOE, **seating)
    for name in hunches:
        card = joe.give(name)
        piles.place(card, Zone.HUNCH_DECK, joe.card, bottom=True)
        card.seen_by = NO_ONE
    table.begin_investigation_phase()
    table.begin_turn(joe)
    return joe


def names(cards):
    return [card.name for card in cards]


def test_joe_chooses_ten_insights_to_join_unsolved_case(table):
    joe = table.seat(JOE, deck=["Unsolved Case", "Dodge", *[HUNCH] * 9, *["Evidence!"] * 2], deck_size=30)

    table.run(lambda: prepare_investigators(table.game))
    assert sorted(table.labels) == ["Evidence!", HUNCH]
    joe.choose(*[HUNCH] * 9)
    joe.decline()

    assert sorted(names(joe.hunch_deck)) == ["Evidence!", "Unsolved Case", *[HUNCH] * 9]
    assert len(joe.deck + joe.hand) == 19
    seen = table.view(joe).investigators[0]
    assert (seen.hunch_deck_size, seen.known_hunches) == (11, {})


def test_the_top_hunch_costs_two_less_than_a_copy_in_hand(table):
    joe = detective(table, HUNCH, HUNCH, hand=[HUNCH], resources=1)
    joe.location.clues = 3
    assert [(at, card.name) for at, card in table.view(joe).investigators[1].known_hunches.items()] == [(0, HUNCH)]

    joe.play(HUNCH)

    assert (joe.clues, joe.resources, len(joe.hand), names(joe.discard)) == (1, 1, 1, [HUNCH])
    assert not joe.can("play", HUNCH)


def test_a_hunch_can_answer_its_trigger(table):
    joe = detective(table, "Evidence!", resources=0)
    joe.location.clues = 1

    joe.fight(table.spawn("Swarm of Rats", engaged_with=joe), token=0)
    joe.play("Evidence!")

    assert joe.clues == 1


def test_an_unplayed_hunch_is_shuffled_back(table):
    joe = detective(table, HUNCH, "Evidence!")

    table.end_investigation_phase()

    seen = table.view(joe).investigators[1]
    assert (seen.hunch_deck_size, seen.known_hunches, table.game.effects) == (2, {}, ())


def test_resampling_keeps_the_hunches_apart_from_the_deck(table):
    joe = detective(table, HUNCH, "Evidence!", "Unsolved Case", "Barricade")
    orders = set()

    for seed in range(12):
        deal_afresh(table.game, 1, seed)
        orders.add(tuple(names(joe.hunch_deck)))

    assert len(orders) > 1
    assert {(order[0], *sorted(order[1:])) for order in orders} == {(HUNCH, "Barricade", "Evidence!", "Unsolved Case")}


def test_joes_elder_sign_and_colts_put_insights_under_the_hunch_deck(table):
    joe = detective(table, "Barricade", in_play=[COLTS], discard=[HUNCH, "Evidence!", "Dodge"])
    table.spawn("Ghoul Minion", engaged_with=joe)

    joe.use(COLTS, token="elder sign")
    assert table.labels == [HUNCH, "Evidence!", "None"]
    joe.choose("Evidence!", HUNCH)

    assert (table.last_test, names(joe.hunch_deck)) == ((True, 6, 2), ["Barricade", "Evidence!", HUNCH])


def test_05009_ruling_the_colts_can_be_played_over_two_tools(table):
    joe = table.seat(JOE, in_play=["Flashlight", "01030"], hand=[COLTS, "Flashlight"], resources=9)

    joe.play(COLTS)
    assert len(joe.assets) == 3
    joe.play("Flashlight")
    joe.choose("Magnifying Glass")

    assert names(joe.assets) == ["Flashlight", COLTS, "Flashlight"]


@pytest.mark.parametrize("clues", [0, 2])
def test_unsolved_case_returns_a_clue_to_the_highest_shroud(table, clues):
    joe = detective(table, "Unsolved Case", clues=clues)
    campus = table.location("Miskatonic University")

    joe.play("Unsolved Case")

    assert (campus.clues, joe.resources, joe.find("Unsolved Case").zone) == (min(clues, 1), 3, Zone.REMOVED)


def test_unsolved_case_left_unplayed_costs_experience(table):
    joe = detective(table, "Unsolved Case")

    table.end_investigation_phase()
    assert names(joe.threat_area) == ["Unsolved Case"]
    table.run(lambda: do.resign(joe.card))

    assert joe.experience == -2
