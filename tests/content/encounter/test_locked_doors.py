import pytest


def test_locked_doors_go_to_the_most_clues_among_the_unlocked(table):
    skids = table.seat("Skids O'Toole", at=table.location("Study", clues=1))
    attic, cellar = table.location("Attic", clues=3), table.location("Cellar", clues=2)

    doors = [skids.encounter("Locked Door") for _ in range(2)]

    assert [door.host for door in doors] == [attic, cellar]
    assert skids.can("investigate")
    assert not skids.can("use", "Locked Door")


def test_the_lead_breaks_a_tie_and_may_lock_an_unrevealed_location(table):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    attic = table.location("Attic", revealed=False)

    door = tommy.encounter("Locked Door")
    skids.choose(attic)

    assert door.host is attic


def test_a_locked_door_with_nowhere_to_go_is_discarded(table):
    skids = table.seat("Skids O'Toole")
    skids.encounter("Locked Door")

    second = skids.encounter("Locked Door")

    assert table.game.encounter_discard == [second]


@pytest.mark.parametrize(
    ("skill", "token", "opens"), [("Combat", +1, True), ("Combat", 0, False), ("Agility", 0, True)]
)
def test_a_locked_door_stops_investigations_until_it_is_opened(table, skill, token, opens):
    skids = table.seat("Skids O'Toole", in_play=["Flashlight"])
    door = skids.encounter("Locked Door")
    assert not skids.can("investigate")
    assert not skids.can("use", "Flashlight")

    skids.use(door, token=token)
    skids.choose(skill)

    assert skids.can("investigate") is opens
