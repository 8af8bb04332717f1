"""A card as deckbuilding sees it, once the taboo list and its upgrade sheet have changed it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from arkham.catalog import CardFacts, CardType, Catalog, Customization, Keyword, Slot, TabooEntry, Tag
from arkham.decks.sheets import Mark, parse_sheet

USUAL_LIMIT = 2
MYRIAD_COPIES = 3
_UNLISTED = TabooEntry.model_construct(code="")
_PLAYER_TYPES = (CardType.ASSET, CardType.EVENT, CardType.SKILL)


class Role(Enum):
    """How a card gets into a deck, which decides the rules that apply to it."""

    CHOSEN = auto()  # It has a level, and comes from the deckbuilding options.
    SIGNATURE = auto()
    BASIC_WEAKNESS = auto()
    STORY = auto()
    BONDED = auto()
    NEVER = auto()


@dataclass(frozen=True, slots=True, eq=False)
class DeckCard:
    facts: CardFacts
    code: str
    name: str
    role: Role
    level: int | None
    traits: frozenset[str]
    slots: tuple[Slot, ...]
    tags: frozenset[Tag]
    permanent: bool
    fills_deck: bool
    limit: int
    forbidden: bool
    # Experience for one copy, without its upgrade sheet, minimums or discounts.
    price: int
    rows: tuple[Customization, ...]
    marks: dict[int, Mark]
    boxes: int
    bought_rows: tuple[Customization, ...]

    @property
    def label(self) -> str:
        return f"{self.facts.label} (customized to level {self.level})" if self.boxes else self.facts.label


@lru_cache(maxsize=20_000)
def deck_card(cards: Catalog, code: str, taboo_id: int | None = None, sheet: str = "") -> DeckCard:
    """The card that any of its printings stands for."""
    facts = cards.original(code)
    listed = cards.taboo(taboo_id).entries.get(code) if taboo_id is not None else None
    taboo = listed or _UNLISTED
    exceptional = Keyword.EXCEPTIONAL in facts.keywords if taboo.exceptional is None else taboo.exceptional
    rows = taboo.customizations or facts.customizations
    marks = parse_sheet(facts, sheet) if rows else {}
    boxes = sum(mark.boxes for mark in marks.values())

    traits, slots, tags = facts.traits, facts.slots, facts.tags
    limit = taboo.deck_limit or (1 if exceptional else _printed_limit(facts))
    bought = {index: row for index, row in enumerate(rows) if index in marks and marks[index].boxes >= row.boxes}
    for index, row in bought.items():
        traits = traits if row.traits is None else row.traits
        slots = slots if row.slots is None else row.slots
        if row.choice == "remove_slot":
            slots = tuple(slot for place, slot in enumerate(slots) if str(place) != marks[index].choice)
        tags |= row.tags
        limit = row.deck_limit or limit

    role, permanent = role_of(facts), Keyword.PERMANENT in facts.keywords
    return DeckCard(
        facts=facts,
        code=facts.code,
        name=facts.name,
        role=role,
        level=min((boxes + 1) // 2, 5) if rows else facts.level,
        traits=traits,
        slots=slots,
        tags=tags,
        permanent=permanent,
        fills_deck=role is Role.CHOSEN and not permanent,
        limit=limit,
        forbidden=taboo.forbidden,
        price=max(0, (facts.level or 0) * (2 if exceptional else 1) + taboo.xp_change),
        rows=rows,
        marks=marks,
        boxes=boxes,
        bought_rows=tuple(bought.values()),
    )


def role_of(card: CardFacts) -> Role:
    if card.bonded_to:
        return Role.BONDED
    if card.encounter_set and card.level is None and card.type is not CardType.INVESTIGATOR:
        return Role.STORY if card.weakness or (card.classes and card.type in _PLAYER_TYPES) else Role.NEVER
    if card.is_back:
        return Role.NEVER
    if card.signature_of:
        return Role.SIGNATURE
    # A weakness of no investigator and no scenario is a later stage of a basic one, as Accursed Fate is of Doomed.
    if card.weakness:
        return Role.BASIC_WEAKNESS
    return Role.NEVER if card.level is None else Role.CHOSEN


def _printed_limit(card: CardFacts) -> int:
    if card.level is not None or card.signature_of:
        return card.deck_limit or USUAL_LIMIT
    # For these the source records what one box holds, which is no rule: two boxes hold twice as many.
    return max(card.deck_limit or 0, card.quantity, USUAL_LIMIT if card.weakness else 1)
