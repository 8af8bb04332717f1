"""The rules' vocabulary."""

from enum import StrEnum, auto
from typing import Final


class Skill(StrEnum):
    WILLPOWER = auto()
    INTELLECT = auto()
    COMBAT = auto()
    AGILITY = auto()


WILLPOWER: Final = Skill.WILLPOWER
INTELLECT: Final = Skill.INTELLECT
COMBAT: Final = Skill.COMBAT
AGILITY: Final = Skill.AGILITY


def _unlisted_skill(value: str) -> Skill:
    """A true `Skill`, as compiled code demands, that is none of the members."""
    skill = str.__new__(Skill, value)
    skill._name_, skill._value_ = value.upper(), value
    return skill


NO_SKILL: Final = _unlisted_skill("resource")
"""The type of a test of resources. It is none of the four, so only wild icons match it."""


class Zone(StrEnum):
    """Where a card is. The first seven belong to an investigator."""

    DECK = auto()
    HAND = auto()
    DISCARD = auto()
    BONDED = auto()
    HUNCH_DECK = auto()
    PLAY_AREA = auto()
    THREAT_AREA = auto()

    INVESTIGATORS = auto()
    LOCATIONS = auto()
    ENEMIES = auto()
    ATTACHED = auto()
    TABLE = auto()
    """In play but at no location: the scenario card, act and agenda, and whatever lies beside them."""

    ENCOUNTER_DECK = auto()
    ENCOUNTER_DISCARD = auto()
    ACT_DECK = auto()
    AGENDA_DECK = auto()
    SET_ASIDE = auto()
    BENEATH = auto()
    """Face down under a card in play, and out of play itself."""
    DEALT = auto()
    """An encounter card that lies face down before an investigator, who has yet to draw it."""
    LIMBO = auto()
    COMMITTED = auto()
    VICTORY = auto()
    REMOVED = auto()
    EXILED = auto()


# The zones that hot paths name, because Python 3.11 reads an enum's member ten times slower than a global.
DECK: Final = Zone.DECK
HAND: Final = Zone.HAND
DISCARD: Final = Zone.DISCARD
INVESTIGATORS: Final = Zone.INVESTIGATORS
LOCATIONS: Final = Zone.LOCATIONS
ENEMIES: Final = Zone.ENEMIES
LIMBO: Final = Zone.LIMBO
PLAY_AREA: Final = Zone.PLAY_AREA
THREAT_AREA: Final = Zone.THREAT_AREA
ATTACHED: Final = Zone.ATTACHED
TABLE: Final = Zone.TABLE
ENCOUNTER_DECK: Final = Zone.ENCOUNTER_DECK
ENCOUNTER_DISCARD: Final = Zone.ENCOUNTER_DISCARD

PERSONAL_ZONES: Final = (DECK, HAND, DISCARD, Zone.BONDED, Zone.HUNCH_DECK, Zone.PLAY_AREA, Zone.THREAT_AREA)
SHARED_ZONES: Final = tuple(zone for zone in Zone if zone not in PERSONAL_ZONES)
IN_PLAY: Final = frozenset(
    {Zone.PLAY_AREA, Zone.THREAT_AREA, Zone.INVESTIGATORS, LOCATIONS, ENEMIES, Zone.ATTACHED, Zone.TABLE}
)
OUT_OF_THE_GAME: Final = frozenset({Zone.REMOVED, Zone.EXILED})
ANYWHERE: Final = frozenset(Zone) - OUT_OF_THE_GAME


class Phase(StrEnum):
    SETUP = auto()
    MYTHOS = auto()
    INVESTIGATION = auto()
    ENEMY = auto()
    UPKEEP = auto()
    RESOLUTION = auto()


class Period(StrEnum):
    """How long a limit is counted or an effect lasts."""

    EVENT = auto()
    """One triggering condition, such as a single search."""
    TEST = auto()
    TURN = auto()
    PHASE = auto()
    ROUND = auto()
    GAME = auto()


class ActionType(StrEnum):
    DRAW = auto()
    RESOURCE = auto()
    PLAY = auto()
    ACTIVATE = auto()
    MOVE = auto()
    INVESTIGATE = auto()
    FIGHT = auto()
    ENGAGE = auto()
    EVADE = auto()
    PARLEY = auto()
    RESIGN = auto()


class AttackReason(StrEnum):
    ENEMY_PHASE = "enemy phase"
    OPPORTUNITY = "attack of opportunity"
    RETALIATE = "retaliate"
    ALERT = "alert"
    ABILITY = "ability"


class Token(StrEnum):
    PLUS_ONE = "+1"
    ZERO = "0"
    MINUS_ONE = "-1"
    MINUS_TWO = "-2"
    MINUS_THREE = "-3"
    MINUS_FOUR = "-4"
    MINUS_FIVE = "-5"
    MINUS_SIX = "-6"
    MINUS_SEVEN = "-7"
    MINUS_EIGHT = "-8"
    SKULL = "skull"
    CULTIST = "cultist"
    TABLET = "tablet"
    ELDER_THING = "elder thing"
    AUTO_FAIL = "auto-fail"
    ELDER_SIGN = "elder sign"


ILL_OMENS: Final = frozenset({Token.SKULL, Token.CULTIST, Token.TABLET, Token.ELDER_THING, Token.AUTO_FAIL})
"""The five symbols that spells and curses list."""


class Difficulty(StrEnum):
    EASY = auto()
    STANDARD = auto()
    HARD = auto()
    EXPERT = auto()


class Fate(StrEnum):
    """How an investigator left the scenario."""

    RESIGNED = auto()
    DEFEATED = auto()


class Loss(StrEnum):
    """How an investigator is lost to the campaign."""

    KILLED = auto()
    INSANE = auto()


class Prompt(StrEnum):
    """The kinds of decision."""

    ACTION = auto()
    """The active investigator's next action."""
    WINDOW = auto()
    """A player window: use a free ability, play a fast card, or pass."""
    COMMIT = auto()
    """Commit cards to a test, or use the windows on either side of that step."""
    REACTION = auto()
    ORDER = auto()
    """Which of several things resolves next."""
    ASSIGN = auto()
    """Where a point of damage or horror goes."""
    MULLIGAN = auto()
    TURN_ORDER = auto()
    TOKEN = auto()
    """Which token came out of a real bag."""
    CHOICE = auto()
    """Any other choice that a rule or a card calls for."""
