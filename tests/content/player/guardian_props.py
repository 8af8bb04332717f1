"""Plain investigators and enemies for the Guardian cards' tests."""

from arkham.catalog import Keyword
from tests.rules import props

SKIDS = "01003"  # 2 willpower, 3 intellect, 3 combat, 4 agility; 8 health, 6 sanity
DAISY = "01002"  # 3 willpower, 5 intellect, 2 combat, 2 agility; 5 health, 9 sanity

# Each has 3 fight and evade, and deals 1 damage.
BRUTE = props.enemy("Brute", health=9, traits=frozenset({"Humanoid"}))
WEAKLING = props.enemy("Weakling", health=1)
BOSS = props.enemy("Boss", health=9, traits=frozenset({"Elite", "Humanoid"}))
SPITEFUL = props.enemy("Spiteful", health=9, keywords=frozenset({Keyword.RETALIATE}))
SHY = props.enemy("Shy", health=9, keywords=frozenset({Keyword.ALOOF}))
HORROR = props.enemy("Horror", health=1, horror=2, traits=frozenset({"Monster"}))


def duel(table, enemy=BRUTE, **seat):
    """Skids, and an enemy engaged with him."""
    skids = table.seat(SKIDS, **seat)
    return skids, table.spawn(enemy, engaged_with=skids)


def corridor(table):
    """Four rooms in a row. Investigators start in the first."""
    props.lay_map(table, "ABCD")
    return sorted(table.game.locations, key=lambda room: room.name)
