"""The closed sets of words, and the field types, that card facts are made of."""

from enum import StrEnum, auto
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer


class Record(BaseModel):
    """Immutable data in which a misspelt field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class CardType(StrEnum):
    INVESTIGATOR = auto()
    ASSET = auto()
    EVENT = auto()
    SKILL = auto()
    TREACHERY = auto()
    ENEMY = auto()
    LOCATION = auto()
    ACT = auto()
    AGENDA = auto()
    STORY = auto()
    SCENARIO = auto()


class Keyword(StrEnum):
    ADVANCED = auto()
    ALERT = auto()
    ALOOF = auto()
    BONDED = auto()
    CAMPAIGN_ONLY = auto()
    CUSTOMIZABLE = auto()
    ELUSIVE = auto()
    EXCEPTIONAL = auto()
    EXILE = auto()
    FAST = auto()
    HIDDEN = auto()
    HUNTER = auto()
    MASSIVE = auto()
    MULTIPLAYER_ONLY = auto()
    MYRIAD = auto()
    PARTNER = auto()
    PATROL = auto()
    PERIL = auto()
    PERMANENT = auto()
    REPLACEMENT = auto()
    RESEARCHED = auto()
    RETALIATE = auto()
    REWARD = auto()
    SEAL = auto()
    STARTING = auto()
    SURGE = auto()
    SWARMING = auto()
    VEHICLE = auto()
    VEILED = auto()


class Slot(StrEnum):
    HAND = auto()
    ARCANE = auto()
    ALLY = auto()
    BODY = auto()
    ACCESSORY = auto()
    TAROT = auto()
    HEAD = auto()


class Tag(StrEnum):
    """Something that a card's text does, and that some investigator's deckbuilding options ask about."""

    FIREARM = auto()
    HEALS_DAMAGE = auto()
    HEALS_HORROR = auto()
    PARLEY = auto()
    SEALS = auto()


_Member = TypeVar("_Member")

SortedSet = Annotated[frozenset[_Member], PlainSerializer(sorted, when_used="json")]
Code = Annotated[str, Field(pattern=r"^[0-9]{5}[a-z]?$")]
Count = Annotated[int, Field(ge=0)]
CountOrX = Count | Literal["X"]
Level = Annotated[int, Field(ge=0, le=5)]
ClassName = Annotated[str, Field(pattern=r"^(guardian|seeker|rogue|mystic|survivor|neutral)$")]
