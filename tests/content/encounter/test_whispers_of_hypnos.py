from arkham.rules import values
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER


def skills(seat):
    return [values.skill(seat.card, skill) for skill in (WILLPOWER, INTELLECT, COMBAT, AGILITY)]


def test_whispers_lower_one_skill_for_everyone_until_the_round_ends(table):
    skids, tommy = table.seat("Skids O'Toole", at="Study"), table.seat("Tommy Muldoon", at="Attic")

    tommy.encounter("Whispers of Hypnos")
    tommy.choose("Combat")

    assert (skills(skids), skills(tommy)) == ([2, 3, 1, 4], [3, 3, 2, 2])
    table.phase("upkeep")
    assert skills(tommy) == [3, 3, 4, 2]


def test_whispers_cannot_pick_a_skill_twice_in_a_round(table):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    skids.encounter("Whispers of Hypnos")
    skids.choose("Combat")

    tommy.encounter("Whispers of Hypnos")
    assert table.labels == ["Willpower", "Intellect", "Agility"]
    tommy.choose("Agility")
    assert skills(skids) == [2, 3, 1, 2]

    table.phase("upkeep")
    tommy.encounter("Whispers of Hypnos")
    tommy.choose("Combat")
    assert skills(skids) == [2, 3, 1, 4]
