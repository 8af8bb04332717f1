"""Facts about what may go in a deck."""

from typing import Literal

from arkham.catalog.vocabulary import CardType, ClassName, Code, Count, Level, Record, Slot, SortedSet, Tag


class AtLeast(Record):
    """The deck needs `cards` cards from each of `classes` different classes."""

    classes: Count
    cards: Count


class DeckOption(Record):
    """One line of deckbuilding options. A card must pass every filter given, and any one value within a filter."""

    classes: tuple[ClassName, ...] = ()
    levels: tuple[Level, Level] | None = None
    # Narrower levels for a new deck; the rest of `levels` can only be bought during a campaign.
    starting_levels: tuple[Level, Level] | None = None
    types: tuple[CardType, ...] = ()
    traits: tuple[str, ...] = ()
    tags: tuple[Tag, ...] = ()
    uses: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()
    permanent: bool | None = None

    effect: Literal["allow", "forbid", "count"] = "allow"
    limit: Count | None = None
    # A limited option without the word "other" also counts the cards that an unlimited option admits.
    counts_every_match: bool = False
    at_least: AtLeast | None = None
    deck_size_change: int = 0

    # The key under which a deck records its pick among `class_choices` or `alternatives`.
    choice: str | None = None
    class_choices: tuple[ClassName, ...] = ()
    alternatives: tuple["DeckOption", ...] = ()
    # The value that picks this option, when it is one of another's `alternatives`.
    name: str | None = None


class Signature(Record):
    """A required card: the usual version first, then its replacements and advanced versions."""

    codes: tuple[Code, ...]
    copies: Count = 1
    # With this set, `copies` is the most that can be required.
    scales_with: Literal["deck_size", "investigators", "disciplines", "experience"] | None = None
    # `codes` are different cards to choose among, one copy of each.
    choose: bool = False
    # It starts each game outside the deck, so it meets no `Quota`.
    set_aside: bool = False


class Quota(Record):
    """The deck needs at least this many cards that pass a filter."""

    cards: Count
    among: DeckOption


class Discount(Record):
    """Between two scenarios, each of the first `cards` purchases of one kind costs 1 experience less."""

    on: Literal["upgrade", "repurchase"]
    cards: Count
    # The trait that the card being upgraded must have.
    trait: str | None = None


class DeckRules(Record):
    """The back of an investigator card."""

    size: Count
    size_choices: tuple[Count, ...] = ()
    signatures: tuple[Signature, ...] = ()
    random_weaknesses: Count = 0
    options: tuple[DeckOption, ...] = ()
    quotas: tuple[Quota, ...] = ()
    copies_per_title: Count | None = None
    bonus_experience: Count = 0


class Restriction(Record):
    """Only an investigator with one of these traits or classes may take the card."""

    traits: tuple[str, ...] = ()
    classes: tuple[ClassName, ...] = ()


class DeckEffect(Record):
    """How a card, or the front of an investigator, changes the rules of the deck that holds it."""

    size_change: int = 0
    options: tuple[DeckOption, ...] = ()
    at_creation_only: bool = False
    one_per_trait: str | None = None
    one_per_subname: bool = False
    signatures: tuple[Signature, ...] = ()
    quotas: tuple[Quota, ...] = ()
    copies_per_title: Count | None = None
    # The limit on copies of the cards recorded under this card's `attachments_<code>` choice.
    copies_of_attached: Count | None = None
    bonus_experience: Count = 0
    # Suffered for each copy, as it is purchased or put in the starting deck.
    mental_trauma: Count = 0

    discount: Discount | None = None
    new_card_surcharge: Count = 0
    level_0_swaps: Count = 0
    # Subtitles of the cards whose second copy is upgraded free.
    second_upgrade_free: tuple[str, ...] = ()
    # No card may be added, removed or upgraded.
    freezes_deck: bool = False


class Customization(Record):
    """One row of a customizable card's upgrade sheet."""

    boxes: Count
    cost_change: int = 0
    health_change: int = 0
    sanity_change: int = 0
    # These two replace the printed values.
    traits: SortedSet[str] | None = None
    slots: tuple[Slot, ...] | None = None
    tags: SortedSet[Tag] = frozenset()
    deck_limit: Count | None = None
    choice: Literal["choose_card", "choose_skill", "choose_trait", "remove_slot"] | None = None
    choice_count: Count = 1
    choice_among: DeckOption | None = None
