"""What left a deck and what entered it, with each higher-level card matched to the one it replaces."""

from collections import Counter
from dataclasses import dataclass, field

from arkham.catalog import Keyword, catalog
from arkham.decks.build import Build, Pile
from arkham.decks.cards import DeckCard, Role
from arkham.decks.checks.access import may_take


@dataclass
class Addition:
    """One copy that enters the deck."""

    card: DeckCard
    upgrades: DeckCard | None = None
    # The lower level stays in the deck uncounted, as parallel Agnes Baker allows.
    keeps_lower: bool = False
    was_exiled: bool = False
    is_gift: bool = False
    # Bought only to be upgraded at once, since its Researched version cannot be bought directly.
    is_stepping_stone: bool = False


@dataclass
class Changes:
    """The changes to one pile. `removed` holds neither exiled cards nor those that were upgraded."""

    added: list[Addition] = field(default_factory=list)
    removed: list[DeckCard] = field(default_factory=list)
    exiled: list[DeckCard] = field(default_factory=list)
    # Places that the rules emptied, which level 0 cards fill for nothing.
    open_places: int = 0


def find_changes(old: Build, new: Build) -> list[Changes]:
    """The changes to each pile. Every card is priced under the new deck's taboo list."""
    exiled = Counter(new.card(code).code for code in new.deck.exiled)
    earlier = {pile.name: pile for pile in old.piles}
    return [
        _pile_changes(old, new, earlier.get(pile.name) or pile._replace(entries=[]), pile, exiled) for pile in new.piles
    ]


def _pile_changes(old: Build, new: Build, before: Pile, after: Pile, unplaced_exiles: Counter[str]) -> Changes:
    had, has = (Counter({entry.card.code: entry.copies for entry in pile.entries}) for pile in (before, after))
    exiled = had & unplaced_exiles
    unplaced_exiles -= exiled
    had -= exiled
    changes = Changes(
        removed=[new.card(code) for code in (had - has).elements()],
        exiled=[new.card(code) for code in exiled.elements()],
    )

    newly_uncounted = _uncounted(after) - _uncounted(before)
    for code in (has - had).elements():
        card, is_uncounted = new.card(code), newly_uncounted[code] > 0
        newly_uncounted[code] -= 1
        # Of a pair that parallel Agnes Baker keeps, either may be the one marked as uncounted.
        kept = _lower_versions(card, [new.card(other) for other in had & has]) if is_uncounted else []
        if kept:
            changes.added.append(Addition(card, upgrades=kept[0], keeps_lower=True))
        else:
            changes.added.append(Addition(card, is_gift=is_uncounted, was_exiled=exiled[code] > 0))
        exiled[code] -= 1
    _match_upgrades(changes, kept=[new.card(code) for code in newly_uncounted.elements()])
    _add_stepping_stones(changes, new)

    emptied = [*changes.exiled]
    emptied += [each.upgrades for each in changes.added if each.upgrades and not each.card.fills_deck]
    if after is new.main:
        emptied += [card for card in changes.removed if may_take(old, old.card(card.code)) and not may_take(new, card)]
    changes.open_places = max(0, after.size - before.size + sum(card.fills_deck for card in emptied))
    return changes


def _uncounted(pile: Pile) -> Counter[str]:
    return Counter({entry.card.code: entry.copies - entry.counted for entry in pile.entries})


def _match_upgrades(changes: Changes, kept: list[DeckCard]) -> None:
    """The highest level takes the dearest lower card of its title, which saves the most over all."""
    bought = [each for each in changes.added if each.card.role is Role.CHOSEN and not (each.is_gift or each.upgrades)]
    for addition in sorted(bought, key=lambda each: -(each.card.facts.level or 0)):
        for source in (changes.removed, kept):
            if lower := _lower_versions(addition.card, source):
                addition.upgrades, addition.keeps_lower = max(lower, key=lambda card: card.price), source is kept
                source.remove(addition.upgrades)
                break


def _lower_versions(card: DeckCard, others: list[DeckCard]) -> list[DeckCard]:
    level = card.facts.level or 0
    return [
        other
        for other in others
        if other.name == card.name and other.role is Role.CHOSEN and (other.facts.level or 0) < level
    ]


def _add_stepping_stones(changes: Changes, new: Build) -> None:
    for addition in list(changes.added):
        card = addition.card
        if Keyword.RESEARCHED in card.facts.keywords and not (addition.upgrades or addition.is_gift):
            for lower in _lower_versions(card, [new.card(other.code) for other in catalog().titled(card.name)])[:1]:
                addition.upgrades = lower
                changes.added.append(Addition(lower, is_stepping_stone=True))
