import pytest

from arkham.rules import do, piles
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Zone

SEFINA = "Sefina Rousseau"
PAINTING = "The Painted World"


def painter(table, *beneath, **seating):
    sefina = table.seat(SEFINA, **seating)
    for name in beneath:
        piles.place(sefina.give(name), Zone.BENEATH, sefina.card, host=sefina.card)
    return sefina


def names(cards):
    return sorted(card.name for card in cards)


def test_sefina_draws_thirteen_stores_events_and_keeps_eight(table):
    deck = ["Dodge", "Elusive", "Backstab", PAINTING, "Stars of Hyades"]
    sefina = table.seat(SEFINA, deck=deck, deck_size=14)

    table.run(lambda: prepare_investigators(table.game))
    assert sorted(table.labels) == ["Backstab", "Dodge", "Done", "Elusive"]
    sefina.choose("Dodge", "Elusive", "Done", "Filler", "Filler", "Backstab")

    assert (names(sefina.beneath), len(sefina.hand), len(sefina.discard)) == (["Dodge", "Elusive"], 8, 3)
    assert names(sefina.deck) == ["Stars of Hyades"]
    assert [card.name for card in table.view(sefina).investigators[0].card.beneath] == ["Dodge", "Elusive"]


def test_sefina_stores_at_most_five(table):
    sefina = table.seat(SEFINA, deck=["Dodge"] * 13, deck_size=13)

    table.run(lambda: prepare_investigators(table.game))
    sefina.choose(*["Dodge"] * 5)

    assert (len(sefina.beneath), len(sefina.hand)) == (5, 8)


def test_03003_ruling_cards_beneath_are_out_of_play_until_drawn(table):
    sefina = painter(table, "Emergency Cache", "Backstab")
    table.spawn("Ghoul Minion", engaged_with=sefina)
    assert not sefina.can("play")

    sefina.use(SEFINA, target="Backstab")
    sefina.test("combat", 1, token="elder sign")
    sefina.choose("Emergency Cache")

    assert (names(sefina.hand), sefina.damage, sefina.actions) == (["Backstab", "Emergency Cache"], 0, 2)
    assert table.last_test == (True, 5, 1)


def test_the_painted_world_copies_cost_and_effect_and_leaves_the_game(table):
    sefina = painter(table, "Backstab", hand=[PAINTING])
    priest = table.spawn("Ghoul Priest", engaged_with=sefina)
    painting = sefina.find(PAINTING)

    sefina.play(PAINTING, token=0)

    assert (priest.damage, sefina.resources, sefina.actions, sefina.damage) == (3, 2, 2, 0)
    assert (painting.zone, painting.name, names(sefina.beneath)) == (Zone.REMOVED, PAINTING, ["Backstab"])


def test_the_painted_world_needs_something_to_copy(table):
    assert not painter(table, hand=[PAINTING]).can("play")


def test_03012_ruling_a_copy_of_a_fast_event_is_fast_and_has_its_trigger(table):
    sefina = painter(table, "Ward of Protection", "Working a Hunch", hand=[PAINTING, PAINTING])
    sefina.location.clues = 1

    sefina.play(PAINTING)
    sefina.encounter("Rotting Remains")
    sefina.play(PAINTING)

    assert (sefina.clues, sefina.actions, sefina.horror, sefina.resources) == (1, 3, 1, 2)


def test_03012_ruling_an_effect_can_play_the_painted_world_as_any_copy(table):
    sefina = painter(table, "Hot Streak (4)", hand=[PAINTING], resources=0)

    table.run(lambda: do.play_card(sefina.card, sefina.find(PAINTING), discount=3))

    assert sefina.resources == 10


def test_03012_ruling_in_the_victory_display_it_is_no_longer_a_copy(table):
    sefina = painter(table, "Bury Them Deep", hand=[PAINTING])
    rats = table.spawn("Swarm of Rats", engaged_with=sefina)

    sefina.fight(rats, token=0)
    sefina.play(PAINTING)

    assert [(card.name, card.facts.victory) for card in table.game.victory_display][-1] == (PAINTING, 0)


def test_03012_ruling_the_crystallizer_cannot_keep_the_painted_world(table):
    sefina = painter(table, "Emergency Cache", hand=[PAINTING], in_play=["Crystallizer of Dreams"])

    sefina.play(PAINTING)

    assert sefina.find(PAINTING).zone is Zone.REMOVED


def test_an_attached_copy_stays_one_until_it_would_be_discarded(table):
    sefina = painter(table, "Barricade", hand=[PAINTING], at="Rivertown")
    painting = sefina.find(PAINTING)

    sefina.play(PAINTING)
    assert (painting.name, painting.host) == ("Barricade", sefina.location)
    sefina.move(table.location("Miskatonic University"))

    assert (painting.name, painting.zone) == (PAINTING, Zone.REMOVED)


@pytest.mark.parametrize(
    ("beneath", "deck_size", "harm", "zone"), [(["Dodge"], 5, 0, Zone.DECK), ([], 4, 1, Zone.DISCARD)]
)
def test_stars_of_hyades(table, beneath, deck_size, harm, zone):
    sefina = painter(table, *beneath, deck_size=deck_size)

    stars = sefina.draw_card("Stars of Hyades")

    assert (sefina.beneath, sefina.damage, sefina.horror, stars.zone) == ([], harm, harm, zone)


def test_what_lies_beneath_an_eliminated_investigator_leaves_the_game(table):
    sefina = painter(table, "Dodge")

    table.run(lambda: do.resign(sefina.card))

    assert sefina.find("Dodge").zone is Zone.REMOVED


def test_03012_ruling_double_double_cannot_repeat_the_painted_world(table):
    sefina = painter(table, "Emergency Cache", hand=[PAINTING], in_play=["Double, Double"])

    sefina.play(PAINTING)

    assert (sefina.resources, table.prompt) == (8, None)


def test_a_larger_opening_hand_adds_to_what_sefina_draws_and_keeps(table):
    sefina = table.seat(SEFINA, in_play=["Studious"], deck_size=20)

    table.run(lambda: prepare_investigators(table.game))

    assert (len(sefina.hand), len(sefina.discard), len(sefina.deck)) == (9, 5, 6)
