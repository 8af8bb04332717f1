"""Plain made-up cards for the Survivor tests, so that the sums are easy to follow."""

from arkham.catalog import Keyword
from arkham.rules import do, values
from arkham.rules.terms import Skill
from tests.rules import props

SKIDS = '"Skids" O\'Toole'
"""He has 2 willpower, 3 intellect, 3 combat and 4 agility, 8 health and 6 sanity, and no reaction."""
DAISY = "Daisy Walker"

# Each has 3 fight, 3 evade and 9 health, and deals 1 damage and 1 horror.
THUG = props.enemy("Thug", health=9, horror=1)
BRUTE = props.enemy("Brute", health=9, horror=1)
BOSS = props.enemy("Boss", health=9, horror=1, traits={"Elite"})
HOUND = props.enemy("Hound", health=9, horror=1, keywords={Keyword.HUNTER})

FRIGHT = props.treachery("Fright", props.revelation(lambda this: do.take_horror(this.you, 2)))


def skills(seat):
    """Willpower, intellect, combat and agility."""
    return tuple(values.skill(seat.card, skill) for skill in Skill)
