import pytest

from arkham.rules import values
from arkham.rules.terms import Skill

PATH = "The Enchanted Path"
RANDOLPH = "Randolph Carter (Expert Dreamer)"
OTHERS = ("Daisy Walker", "Tommy Muldoon", "Tony Morgan")


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize(
    ("name", "skill", "value"),
    [("Kaman-Thah", "Willpower", 2), ("Kaman-Thah", "Intellect", 3), ("Nasht", "Combat", 3), ("Nasht", "Agility", 4)],
)
def test_a_parley_sends_a_priest_to_the_victory_display(table, players, name, skill, value):
    two_wilds_each = ["Unexpected Courage", "Wendy's Amulet"]
    skids = table.seat("Skids O'Toole", hand=two_wilds_each)
    for other in OTHERS[: players - 1]:
        table.seat(other)
    priest = table.spawn(name)

    skids.use(priest, token=0, commit=two_wilds_each)
    assert len(table.labels) == 2
    skids.choose(skill)

    assert table.last_test == (True, value + 4, 2 + players)
    assert table.game.victory_display == [priest]


@pytest.mark.parametrize(("name", "skill", "harm"), [("Kaman-Thah", "Intellect", (1, 0)), ("Nasht", "Combat", (0, 1))])
def test_a_failed_parley_brings_one_attack_on_everyone_there(table, name, skill, harm):
    seats = [table.seat("Skids O'Toole"), table.seat("Tommy Muldoon"), table.seat("Daisy Walker", at="Attic")]
    priest = table.spawn(name, engaged_with=seats[0])

    seats[0].use(priest, token=0)
    seats[0].choose(skill)

    assert [(seat.damage, seat.horror) for seat in seats] == [harm, harm, (0, 0)]
    assert priest.in_play


@pytest.mark.parametrize("token", ["+1", "auto-fail"])
def test_a_priest_defeated_during_his_parley_neither_attacks_nor_is_judged_again(table, token):
    roland = table.seat("Roland Banks", in_play=["Beat Cop"])
    nasht = table.spawn("Nasht", damage=2)

    roland.use(nasht, pause=True)
    roland.choose("Combat")
    roland.use("Beat Cop", token=token)

    assert (roland.horror, table.game.victory_display) == (0, [nasht])
    assert table.log.count("Nasht goes to the victory display.") == 1


@pytest.mark.parametrize("name", ["Kaman-Thah", "Nasht"])
def test_a_defeated_priest_goes_to_the_victory_display_and_counts_as_defeated(table, name):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=1))
    table.seat("Tommy Muldoon")
    priest = table.spawn(name, damage=2)
    assert not roland.can("fight")

    roland.engage(priest)
    roland.fight(priest, token=0)
    roland.use(roland)

    assert (table.game.victory_display, table.game.encounter_discard) == ([priest], [])
    assert roland.clues == 1


def test_randolph_adds_combat_and_agility(table):
    tommy = table.seat("Tommy Muldoon", in_play=[RANDOLPH])
    tony = table.seat("Tony Morgan")

    assert [values.skill(tommy.card, skill) for skill in Skill] == [3, 3, 5, 3]
    assert [values.skill(tony.card, skill) for skill in Skill] == [2, 3, 5, 2]


def test_randolph_draws_two_cards_for_a_tablet_in_a_test_at_your_location(table):
    tommy = table.seat("Tommy Muldoon", in_play=[RANDOLPH])
    near, far = table.seat("Tony Morgan"), table.seat("Daisy Walker", at="Attic")

    far.test("combat", 1, token="tablet")
    near.test("combat", 1, token="elder thing")
    near.test("combat", 1, token="tablet")
    tommy.use(tommy.find(RANDOLPH))
    near.test("combat", 1, token="tablet")

    assert (len(tommy.hand), len(near.hand)) == (2, 0)


def test_randolph_ignores_a_tablet_outside_a_test(table):
    tommy = table.seat("Tommy Muldoon", at="Enchanted Woods (Fungal Forest)", in_play=[RANDOLPH])

    table.begin_turn(tommy, token="tablet")
    tommy.choose(tommy)

    assert (tommy.damage, tommy.hand) == (1, [])


def test_the_gug_neither_follows_nor_hunts_onto_the_path(table):
    tommy = table.seat("Tommy Muldoon", at="Enchanted Woods (Great Stone Circle)")
    circle = tommy.at
    gug = table.spawn("Laboring Gug", engaged_with=tommy)

    tommy.move(table.location(PATH))
    table.phase("enemy")

    assert (gug.at, gug.engaged) == (circle, None)
    assert (tommy.damage, tommy.horror) == (3, 1)


def test_the_gug_hunts_through_the_woods(table):
    tommy = table.seat("Tommy Muldoon", at="Enchanted Woods (Stone Trapdoor)")
    table.location(PATH)
    gug = table.spawn("Laboring Gug", at="Enchanted Woods (Great Stone Circle)")

    table.phase("enemy")

    assert gug.engaged is tommy.card


def test_the_ancient_zoog_prefers_unrevealed_woods(table):
    tommy = table.seat("Tommy Muldoon", at="Enchanted Woods (Lost Woods)")
    table.location(PATH, revealed=False)
    unknown = table.location("Enchanted Woods (The Moon-Tree)", revealed=False)

    assert tommy.encounter("Ancient Zoog").at is unknown


def test_the_ancient_zoog_settles_for_revealed_woods_and_stays_aloof(table):
    tommy = table.seat("Tommy Muldoon", at="Enchanted Woods (Lost Woods)")
    table.location(PATH)

    zoog = tommy.encounter("Ancient Zoog")

    assert (zoog.at, zoog.engaged) == (tommy.at, None)


@pytest.mark.parametrize(("exhausted", "added"), [(False, 1), (True, 0)])
def test_a_ready_ancient_zoog_grows_each_zoog_swarm_before_it_attacks(table, exhausted, added):
    tommy = table.seat("Tommy Muldoon")
    ancient = table.spawn("Ancient Zoog", at="Attic", exhausted=exhausted)
    furtive = table.spawn("Furtive Zoog", engaged_with=tommy, swarm=1)
    stealthy, spiders = table.spawn("Stealthy Zoog", at="Attic"), table.spawn("Swarm of Spiders", at="Attic")

    table.phase("enemy")

    assert [len(enemy.swarm) for enemy in (furtive, stealthy, spiders, ancient)] == [1 + added, added, 0, 0]
    assert tommy.damage == 2 + added


def test_lost_in_the_woods_tests_everyone_in_the_woods_and_surges(table):
    daisy = table.seat("Daisy Walker", at=PATH)
    tommy = table.seat("Tommy Muldoon", at="Enchanted Woods (Lost Woods)")
    skids = table.seat("Skids O'Toole", at="Enchanted Woods (Stone Trapdoor)")

    daisy.encounter("Lost in the Woods", token=[0, 0])

    assert [(seat.actions, seat.horror) for seat in (daisy, tommy, skids)] == [(3, 0), (3, 0), (2, 1)]
    assert [card.name for card in table.game.encounter_discard] == ["Lost in the Woods", "Nothing"]
