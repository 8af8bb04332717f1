"""What a case file can say of a position."""
# ruff: noqa: RUF012 - pydantic copies a default

from typing import Annotated

from pydantic import Field

from arkham.testing.cases.shapes import LONGEST_LIST, Count, Many, Name, Part, Short, TokenName

Named = Annotated[dict[Name, Count], Field(max_length=LONGEST_LIST)]


class Marks(Part):
    """What lies on a card."""

    damage: Count = 0
    horror: Count = 0
    clues: Count = 0
    doom: Count = 0
    uses: Count = 0
    """Ammo, charges and the like. An asset has its printed number unless this says otherwise."""
    counters: Named = {}
    """Resources that stand for something else, by what they are called."""
    sealed: Many[TokenName] = []
    """Chaos tokens, which are taken out of the bag."""
    exhausted: bool = False


class CardEntry(Marks):
    """A card: its name, or a mapping."""

    name: Name
    """A title, with a level or subtitle if need be, or a code."""
    nickname: Name | None = Field(None, alias="as")
    """What the rest of the case calls this copy."""


Cards = Many[Short[CardEntry]]


class LocationEntry(CardEntry):
    """A location in play. It connects by its printed symbols, and has only the clues given here."""

    revealed: bool = True


class EnemyEntry(CardEntry):
    """An enemy in play."""

    engaged_with: Name | None = None
    at: Name | None = None
    """By default, where the investigator that it is engaged with is, or else the first one."""
    swarm: Count = 0
    """Swarm cards, taken from that investigator's deck."""
    bearer: Name | None = None
    """For a weakness, whose it is."""


class AttachmentEntry(CardEntry):
    """A card that is attached to another."""

    to: Name
    owner: Name | None = None
    """For a player card, whose it is."""


class Holdings(Part):
    """An investigator's cards."""

    hand: Cards = []
    in_play: Cards = []
    """Assets and events go to the play area, and treacheries to the threat area."""
    deck: Cards = []
    """The top of the deck, top card first."""
    discard: Cards = []
    """The last card named lies on top."""
    bonded: Cards = []


class Pools(Part):
    resources: Count = 5
    actions: Count = 3


class InvestigatorEntry(Pools, Holdings, CardEntry):
    """An investigator. The first one leads, and it is their turn."""

    at: Name | None = None
    """By default, the first location."""
    deck_size: Annotated[int, Field(ge=0, le=LONGEST_LIST)] = 20
    """Cards called Filler make the deck up to this size."""


class Change(Pools, Marks):
    """New values for a card that is already there."""

    at: Name | None = None
    """For an investigator or an enemy, its location. One that an investigator is put at is revealed."""
    owner: Name | None = None


class Layout(Part):
    """Cards to put out. Doing so triggers nothing."""

    locations: Many[Short[LocationEntry]] = []
    table: Cards = []
    """Cards beside the agenda. An act, agenda or scenario card takes the place of the current one."""
    enemies: Many[Short[EnemyEntry]] = []
    attachments: Many[AttachmentEntry] = []
    beneath: Many[AttachmentEntry] = []
    """Cards that lie under a card in play, and are out of play themselves."""
    encounter_deck: Cards = []
    """The top of the encounter deck, top card first."""
    encounter_discard: Cards = []
    victory_display: Cards = []
    set_aside: Cards = []
    give: dict[Name, Holdings] = {}
    """More cards for investigators."""
    set: dict[Name, Change] = {}
    """New values for cards, by name."""
    chaos_bag: Many[TokenName] = []
    """The whole bag. The practice scenario's has two of every token."""
    round: Annotated[int, Field(ge=1, le=999)] = 1


class ScenarioEntry(Part):
    """A real scenario, set up by its own rules, without opening hands."""

    name: Name
    """Its title, or its number such as 1a."""
    record: Many[Name] | None = None
    """The campaign log's entries, in place of the standalone ones."""
    tallies: Named = {}
    token: Many[TokenName] = []
    """The chaos tokens that the set-up draws."""
    choose: Many[Name] = []
    """Answers to the set-up's prompts."""
