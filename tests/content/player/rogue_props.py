"""What the tests of the earlier Rogue cards share."""

from tests.rules import props

SKIDS = '"Skids" O\'Toole'
"""Willpower 2, intellect 3, combat 3, agility 4."""
DAISY = "Daisy Walker"
"""Willpower 3, intellect 5, combat 2, agility 2."""

THUG = props.enemy("Thug", health=20)
"""Fight 3, evade 3, and 1 damage, as for the others."""
RUNT = props.enemy("Runt", health=1)
BOSS = props.enemy("Boss", health=20, traits=("Elite",))


def next_turn(table, seat):
    table.end_turn()
    table.phase("upkeep")
    table.begin_turn(seat)
