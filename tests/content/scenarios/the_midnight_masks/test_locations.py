import pytest

from arkham.rules import do, stats
from tests.rules.props import modify, names


def test_the_ghoul_priest_spawns_at_your_house(table):
    tommy = table.seat("Tommy Muldoon", at="Rivertown")
    house = table.location("Your House")

    priest, ghoul = tommy.encounter("Ghoul Priest"), tommy.encounter("Ghoul Minion")

    assert (priest.at, priest.engaged, ghoul.engaged) == (house, None, tommy.card)


def test_your_house_gives_a_card_and_a_resource_once_a_turn(table):
    tommy = table.seat("Tommy Muldoon", at="Your House")

    tommy.use("Your House")
    assert (len(tommy.hand), tommy.resources, tommy.can("use", "Your House")) == (1, 6, False)
    table.end_turn()
    table.phase("upkeep")
    table.begin_turn(tommy)

    assert tommy.can("use", "Your House")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("01126", (["Filler", "Knife", "Filler"], 5, 4, 4)),
        ("01127", (["Guard Dog"], 5, 4, 4)),
        ("01128", ([], 5, 1, 4)),
        ("01130", ([], 8, 4, 4)),
        ("01131", ([], 5, 4, 1)),
    ],
)
def test_a_district_helps_each_investigator_once_a_game(table, code, expected):
    deck = ["Filler", "Knife", "Filler", "Guard Dog"]
    tommy = table.seat("Tommy Muldoon", at=code, deck=deck, damage=4, horror=4)
    skids = table.seat("Skids O'Toole", damage=1, horror=1)

    tommy.use(code)
    assert (names(tommy.hand), tommy.resources, tommy.damage, tommy.horror) == expected
    table.end_turn()
    table.phase("upkeep")

    table.begin_turn(tommy)
    assert not tommy.can("use", code)
    table.begin_turn(skids)
    assert skids.can("use", code)


@pytest.mark.parametrize("code", ["01128", "01131"])
def test_the_unhurt_cannot_be_treated(table, code):
    assert not table.seat("Tommy Muldoon", at=code).can("use", code)


def test_the_university_finds_a_tome_or_spell_among_six_cards(table):
    deck = ["Knife", "Shrivelling", "Filler", "Filler", "Filler", "Medical Texts", "Scrying"]
    tommy = table.seat("Tommy Muldoon", at="Miskatonic University", deck=deck)

    tommy.use("Miskatonic University")
    assert set(table.labels) == {"Shrivelling", "Medical Texts"}
    tommy.choose("Shrivelling")

    assert (names(tommy.hand), tommy.can("use", "Miskatonic University")) == (["Shrivelling"], True)


@pytest.mark.parametrize(
    ("place", "played", "price"),
    [("Easttown", "Guard Dog", 1), ("Easttown", "Machete", 3), ("Rivertown", "Guard Dog", 3)],
)
def test_allies_are_cheap_in_easttown(table, place, played, price):
    table.location("Easttown")
    tommy = table.seat("Tommy Muldoon", at=place, hand=[played])

    tommy.play(played)

    assert tommy.resources == 5 - price


@pytest.mark.parametrize(
    ("token", "answers", "place", "horror"),
    [(0, [], "Graveyard", 0), (-1, ["horror"], "Graveyard", 2), (-1, ["Rivertown"], "Rivertown", 0)],
)
def test_the_graveyard_tests_your_nerve_after_its_enemies_engage(table, token, answers, place, horror):
    tommy = table.seat("Tommy Muldoon", at="Rivertown")
    ghoul = table.spawn("Ghoul Minion", at="Graveyard")

    tommy.move("Graveyard", token=token)
    tommy.choose(*answers)

    assert (tommy.at.name, ghoul.at.name, tommy.horror, tommy.damage, tommy.actions) == (place, place, horror, 0, 2)


def test_one_who_cannot_flee_the_graveyard_must_take_the_horror(table):
    tommy = table.seat("Tommy Muldoon", at="Rivertown")
    graveyard = table.location("Graveyard")
    modify(table, tommy.card, stats.CANNOT_MOVE)

    table.run(lambda: do.relocate(tommy.card, graveyard), token=-1)

    assert (tommy.at, tommy.horror) == (graveyard, 2)


def test_northside_sells_two_clues_once_to_the_whole_group(table):
    tommy, skids = table.seat("Tommy Muldoon", at=table.location("Northside", clues=1)), table.seat("Skids O'Toole")

    tommy.use("Northside")
    table.begin_turn(skids)

    assert (tommy.clues, tommy.resources, tommy.at.clues, skids.can("use", "Northside")) == (2, 0, 1, False)
