"""Changes that a campaign does not allow, whatever they would cost."""

from collections.abc import Iterator

from arkham.catalog import catalog
from arkham.decks.build import Build
from arkham.decks.cards import Role
from arkham.decks.checks.occasion import basic_weaknesses
from arkham.decks.checks.picks import offered_picks, pick_name
from arkham.decks.checks.problem import Problem
from arkham.decks.deck import TRANSFORMED, listed_codes
from arkham.decks.options import matches
from arkham.decks.phrases import every
from arkham.decks.upgrades.changes import Changes


def change_problems(old: Build, new: Build, piles: list[Changes]) -> Iterator[Problem]:
    yield from _identity_problems(old, new)
    for changes in piles:
        yield from _addition_problems(changes)
        for card in changes.removed:
            if card.permanent and card.role is Role.CHOSEN and not card.forbidden:
                yield Problem("permanent", f"{card.label} is permanent, so it cannot leave the deck.", (card.code,))
            elif card.role is Role.BASIC_WEAKNESS and basic_weaknesses(new) < basic_weaknesses(old):
                message = f"{card.label} is a weakness, so only a scenario or a card can remove it."
                yield Problem("weakness_removed", message, (card.code,))
    yield from _frozen_problems(old, piles)
    yield from _exile_problems(new, piles)
    yield from _sheet_problems(old, new)
    yield from _one_class_problems(new, piles[0])


def _identity_problems(old: Build, new: Build) -> Iterator[Problem]:
    for before, after in ((old.front, new.front), (old.back, new.back)):
        if before.code != after.code:
            message = (
                f"The investigator card changes from {before.name} ({before.code}) to {after.name} ({after.code})."
            )
            yield Problem("investigator", message, (before.code, after.code))
            return
    for key in offered_picks(new.main.rules):
        if (was := old.deck.choices.get(key)) not in (None, now := new.deck.choices[key]):
            message = f"The {pick_name(key)} is chosen at deck creation, but changes from {was} to {now}."
            yield Problem("choice", message, (new.back.code,))


def _addition_problems(changes: Changes) -> Iterator[Problem]:
    for addition in changes.added:
        card, effect = addition.card, addition.card.facts.deck_effect
        if addition.is_gift:
            continue
        if effect and effect.at_creation_only:
            yield Problem("deck_creation", f"{card.label} can be bought only at deck creation.", (card.code,))


def _frozen_problems(old: Build, piles: list[Changes]) -> Iterator[Problem]:
    for code in listed_codes(old.deck, TRANSFORMED):
        if code in catalog() and (effect := catalog()[code].deck_effect) and effect.freezes_deck:
            touched = [card for changes in piles for card in (*changes.removed, *(each.card for each in changes.added))]
            if chosen := sorted({card.code for card in touched if card.role is Role.CHOSEN}):
                yield Problem("frozen", f"{catalog()[code].name} cannot add, remove or upgrade cards.", tuple(chosen))


def _exile_problems(new: Build, piles: list[Changes]) -> Iterator[Problem]:
    found = [card.code for changes in piles for card in changes.exiled]
    for card in map(new.card, new.deck.exiled):
        if card.code in found:
            found.remove(card.code)
        else:
            message = f"More copies of {card.label} are listed as exiled than the earlier deck had."
            yield Problem("exile", message, (card.code,))


def _sheet_problems(old: Build, new: Build) -> Iterator[Problem]:
    for card, _, _ in new.main.entries:
        before = old.card(card.code).marks
        if any(mark.boxes > (card.marks[row].boxes if row in card.marks else 0) for row, mark in before.items()):
            message = f"Boxes on {card.name}'s upgrade sheet were unmarked; they are permanent, and never refunded."
            yield Problem("customization", message, (card.code,))


def _one_class_problems(new: Build, changes: Changes) -> Iterator[Problem]:
    """Levels beyond an option's starting ones are open to one class after each scenario."""
    for option in new.main.options:
        if option.starting_levels:
            bought = {each.card for each in changes.added if not each.is_gift and matches(option, each.card)}
            cards = [card for card in bought if (card.facts.level or 0) > option.starting_levels[1]]
            if not any(all(name in card.facts.classes for card in cards) for name in option.classes):
                names = every(sorted(card.label for card in cards))
                message = f"{new.back.name} may buy higher levels from only one class at a time, not {names}."
                yield Problem("access", message, tuple(sorted(card.code for card in cards)))
