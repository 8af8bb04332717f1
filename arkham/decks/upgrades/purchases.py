"""What each change costs before any card's discount."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from arkham.catalog import Keyword
from arkham.decks.build import Build
from arkham.decks.cards import MYRIAD_COPIES, DeckCard, Role
from arkham.decks.phrases import counted
from arkham.decks.upgrades.changes import Addition, Changes

Kind = Literal["buy", "repurchase", "upgrade", "customize", "gain", "remove", "exile"]


@dataclass(eq=False)
class Purchase:
    """One payment, for one copy or for the several that it brings."""

    kind: Kind
    card: DeckCard
    xp: int
    copies: int = 1
    upgrades: DeckCard | None = None
    reasons: list[str] = field(default_factory=list)
    purpose: str = ""

    def reduce_to(self, xp: int, reason: str) -> None:
        self.xp = xp
        self.reasons.append(reason)


def list_purchases(old: Build, new: Build, changes: Changes, ticked: dict[str, int]) -> list[Purchase]:
    """Price one pile's additions. `ticked` gives the boxes newly marked on each card's upgrade sheet."""
    purchases = []
    for batch in _batches(changes.added, ticked):
        first = batch[0]
        card = first.card
        if first.is_gift or card.role is not Role.CHOSEN:
            reason = "outside the deck limit, so taken as a gift" if first.is_gift else "not bought with experience"
            purchase = Purchase("gain", card, 0, reasons=[reason])
        elif first.upgrades:
            purchase = _upgrade(first, first.upgrades)
        else:
            purchase = _new_card(old, first, ticked.get(card.code, 0))
        purchase.copies = len(batch)
        if first.is_stepping_stone:
            purchase.purpose = "a Researched card is only had by upgrading"
        if len(batch) > 1 and Keyword.MYRIAD in card.facts.keywords:
            purchase.reasons.append("Myriad: one price for up to three")
        purchases.append(purchase)
    return purchases


def newly_ticked(old: Build, new: Build) -> dict[str, int]:
    """Boxes are counted row by row, since a mark can be neither moved nor refunded."""
    ticked = {}
    for pile in new.piles:
        for card, _, _ in pile.entries:
            before = old.card(card.code).marks
            gains = (mark.boxes - (before[row].boxes if row in before else 0) for row, mark in card.marks.items())
            if boxes := sum(max(0, gain) for gain in gains):
                ticked[card.code] = boxes
    return ticked


def sheet_purchases(old: Build, new: Build, ticked: dict[str, int], exiled: list[DeckCard]) -> Iterator[Purchase]:
    """Marking boxes upgrades a card that the deck still holds; for any other it is part of buying the card."""
    for code, boxes in ticked.items():
        had = sum(entry.copies for pile in old.piles for entry in pile.entries if entry.card.code == code)
        still_held = had > sum(card.code == code for card in exiled)
        card = new.card(code)
        yield Purchase("customize", card, boxes, upgrades=card if still_held else None, reasons=[counted(boxes, "box")])


def _batches(additions: list[Addition], ticked: dict[str, int]) -> Iterator[list[Addition]]:
    """Group the copies that one payment buys: three of a Myriad card, or all of a newly customized one."""
    groups: dict[tuple[str, int | None], list[Addition]] = defaultdict(list)
    for addition in additions:
        card = addition.card
        if not addition.is_gift and (Keyword.MYRIAD in card.facts.keywords or card.code in ticked):
            groups[card.name, card.level].append(addition)
        else:
            yield [addition]
    for group in groups.values():
        group.sort(key=lambda addition: (addition.upgrades is None, not addition.was_exiled))
        size = len(group) if group[0].card.code in ticked else MYRIAD_COPIES
        yield from (group[start : start + size] for start in range(0, len(group), size))


def _upgrade(addition: Addition, lower: DeckCard) -> Purchase:
    card = addition.card
    if addition.keeps_lower:
        reasons = [_price_wording(card), "the lower level stays in the deck"]
        return Purchase("upgrade", card, card.price, upgrades=lower, reasons=reasons)
    reason = f"{_price_wording(card)}, less {lower.price} paid"
    return Purchase("upgrade", card, max(0, card.price - lower.price), upgrades=lower, reasons=[reason])


def _new_card(old: Build, addition: Addition, boxes: int) -> Purchase:
    card = addition.card
    purchase = Purchase("repurchase" if addition.was_exiled else "buy", card, card.price)
    if boxes:
        purchase.reasons.append("copies come with the boxes marked")
    elif card.price:
        purchase.reasons.append(_price_wording(card))
    else:
        purchase.xp = 1
        purchase.reasons.append(f"{_price_wording(card)}, but a new card costs at least 1")
    if purchase.kind == "buy":
        for source, effect, copies in old.main.effects:
            if surcharge := effect.new_card_surcharge * copies:
                purchase.xp += surcharge
                purchase.reasons.append(f"+{surcharge} for {source.name}")
    return purchase


def _price_wording(card: DeckCard) -> str:
    level = card.facts.level or 0
    printed = level * (2 if Keyword.EXCEPTIONAL in card.facts.keywords else 1)
    wording = f"level {level}" + (", doubled for Exceptional" if printed != level else "")
    return wording if card.price == printed else f"{wording}, {card.price - printed:+} for taboo"
