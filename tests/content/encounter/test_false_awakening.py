import pytest

from arkham.rules import values
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Zone

FALSE_AWAKENING = "06275"


def test_it_begins_beside_the_agenda_with_a_doom(table):
    skids = table.seat("Skids O'Toole")
    weakness = skids.give(FALSE_AWAKENING, "deck")
    weakness.owner = skids.card

    table.run(lambda: prepare_investigators(table.game))
    skids.decline()

    assert (weakness.zone, weakness.doom, values.doom_in_play(table.game)) == (Zone.TABLE, 1, 1)


@pytest.mark.parametrize(("token", "zone"), [(0, Zone.REMOVED), (-1, Zone.TABLE)])
def test_anyone_may_test_any_skill_to_be_rid_of_it(table, token, zone):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    weakness = table.on_table(FALSE_AWAKENING)
    weakness.owner = tommy.card

    skids.use(weakness, token=token)
    assert table.labels == ["Willpower", "Intellect", "Combat", "Agility"]
    skids.choose("Agility")

    assert (table.last_test[2], weakness.zone) == (2 + 2, zone)
