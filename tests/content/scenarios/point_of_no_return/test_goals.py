"""Positions in which the goals should leave a bot in no doubt."""

from arkham.sim.bots import hint


def test_it_flees_a_gug_to_the_plain(table, underworld):
    _, tommy = underworld(players=2)
    table.game.lead.location.clues = 0
    table.put(tommy, "Plain of the Ghouls")
    table.spawn("Lumbering Gug", engaged_with=table.seats[0])

    assert hint(table.as_game()).option.label == "Move to Plain of the Ghouls"


def test_it_hunts_the_ghast_for_its_clue_before_it_risks_the_city(table, underworld):
    underworld()
    table.game.lead.location.clues = 0

    assert hint(table.as_game()).option.key.endswith(":unveil")
