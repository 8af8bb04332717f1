"""What is printed on a card, apart from its words."""

from typing import Literal, Self

from pydantic import Field, model_validator

from arkham.catalog.deckbuilding import Customization, DeckEffect, DeckRules, Restriction
from arkham.catalog.vocabulary import (
    CardType,
    ClassName,
    Code,
    Count,
    CountOrX,
    Keyword,
    Level,
    Record,
    Slot,
    SortedSet,
    Tag,
)


class Icons(Record):
    """A card's skill icons, or an investigator's base skills."""

    willpower: Count = 0
    intellect: Count = 0
    combat: Count = 0
    agility: Count = 0
    wild: Count = 0


class Uses(Record):
    """The tokens that a card enters play with. `kind` is plural: "charges", "ammo"."""

    kind: str
    count: CountOrX
    per_investigator: bool = False


class UnrevealedSide(Record):
    """What a double-sided location shows before it is revealed."""

    name: str
    subname: str | None = None
    traits: SortedSet[str] = frozenset()
    symbol: str | None = None
    connections: SortedSet[str] = frozenset()


class CardFacts(Record):
    """One face of one printing of a card. A number that is not printed, or is a dash or a star, is None."""

    code: Code
    name: str = Field(min_length=1)
    subname: str | None = None
    pack: str
    type: CardType
    classes: tuple[ClassName, ...] = ()
    traits: SortedSet[str] = frozenset()
    keywords: SortedSet[Keyword] = frozenset()
    unique: bool = False
    quantity: int = Field(default=1, ge=1)

    level: Level | None = None
    cost: CountOrX | None = None
    icons: Icons = Icons()
    health: Count | None = None
    health_per_investigator: bool = False
    sanity: Count | None = None
    slots: tuple[Slot, ...] = ()
    uses: Uses | None = None
    swarming: CountOrX | None = None
    swarming_per_investigator: bool = False
    victory: Count = 0
    weakness: Literal["basic", "other"] | None = None
    bonded_to: str | None = None
    signature_of: tuple[Code, ...] = ()

    fight: CountOrX | None = None
    evade: CountOrX | None = None
    damage: Count = 0
    horror: Count = 0
    shroud: CountOrX | None = None
    clues: Count | None = None
    clues_per_investigator: bool = False
    doom: Count | None = None
    stage: Count | None = None
    encounter_set: str | None = None

    back: Code | None = None
    is_back: bool = False
    back_name: str | None = None
    symbol: str | None = None
    connections: SortedSet[str] = frozenset()
    unrevealed: UnrevealedSide | None = None

    reprint_of: Code | None = None
    alternate_of: Code | None = None

    deck_limit: Count | None = None
    tags: SortedSet[Tag] = frozenset()
    restricted_to: Restriction | None = None
    deck_effect: DeckEffect | None = None
    customizations: tuple[Customization, ...] = ()
    deck_rules: DeckRules | None = None
    extra_deck_rules: DeckRules | None = None

    @model_validator(mode="after")
    def _keywords_have_their_values(self) -> Self:
        if (Keyword.SWARMING in self.keywords) != (self.swarming is not None):
            raise ValueError("field swarming and the swarming keyword go together")
        if (Keyword.BONDED in self.keywords) != (self.bonded_to is not None):
            raise ValueError("field bonded_to and the bonded keyword go together")
        return self

    @property
    def label(self) -> str:
        """The title with its subtitle and level, in the form that `Catalog.find` reads."""
        return self.name + "".join(f" ({part})" for part in (self.subname, self.level) if part)
