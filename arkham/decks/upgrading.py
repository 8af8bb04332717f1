"""The price of going from one version of a deck to the next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arkham.decks.build import Build
from arkham.decks.checking import check_deck, settled_build
from arkham.decks.checks.picks import offered_picks
from arkham.decks.checks.problem import Problem
from arkham.decks.deck import Deck, with_choices
from arkham.decks.phrases import times
from arkham.decks.upgrades import savings
from arkham.decks.upgrades.changes import find_changes
from arkham.decks.upgrades.limits import change_problems
from arkham.decks.upgrades.purchases import Kind, Purchase, list_purchases, newly_ticked, sheet_purchases

_VERBS: dict[Kind, str] = {
    "exile": "Exile",
    "upgrade": "Upgrade",
    "customize": "Customize",
    "repurchase": "Buy back",
    "buy": "Buy",
    "gain": "Gain",
    "remove": "Remove",
}


class Step(NamedTuple):
    """One line of the bill. For an upgrade, `cards` is the lower level and then the higher."""

    kind: Kind
    xp: int
    copies: int
    cards: tuple[str, ...]
    message: str


class Upgrade(NamedTuple):
    """The least that a change can cost, and whatever is wrong with the change or with the new deck."""

    xp: int
    steps: tuple[Step, ...]
    problems: tuple[Problem, ...]


def price_upgrade(
    old: Deck, new: Deck, *, available: int | None = None, drawn: Mapping[str, Sequence[str]] | None = None
) -> Upgrade:
    """Price the changes made between two scenarios. Spending more than `available` experience is a problem.

    `drawn` gives, by title, the codes of the two versions drawn for Shrewd Analysis, and then no others are free.
    """
    after = settled_build(with_choices(new, _picks(old) | _picks(new)))
    before = settled_build(with_choices(old, _picks(after.deck) | _picks(old)))
    piles = find_changes(before, after)
    exiled = [card for changes in piles for card in changes.exiled]
    ticked = newly_ticked(before, after)
    priced = [(changes, list_purchases(before, after, changes, ticked)) for changes in piles]
    purchases = [purchase for _, listed in priced for purchase in listed]
    purchases += sheet_purchases(before, after, ticked, exiled)

    # A card that works "after each scenario" must already have been in the deck; the others work once bought.
    savings.waive_level_0(priced, after.main.effects)
    savings.waive_second_upgrades(purchases, after.main.effects, drawn)
    savings.discount_repurchases(purchases, after.main.effects)
    savings.discount_upgrades(purchases, before.main.effects)

    purchases += [Purchase("exile", card, 0) for card in exiled]
    purchases += [Purchase("remove", card, 0) for changes in piles for card in changes.removed]
    xp = sum(purchase.xp for purchase in purchases)
    problems = [*change_problems(before, after, piles), *check_deck(after.deck).problems]
    if available is not None and xp > available:
        problems.insert(
            0, Problem("experience", f"The changes cost {xp} experience, but only {available} is available.")
        )
    return Upgrade(xp, _steps(purchases), tuple(dict.fromkeys(problems)))


def _picks(deck: Deck) -> dict[str, str]:
    """The choices made at deck creation, which one version of a deck can supply for the other."""
    offered = offered_picks(Build(deck).main.rules)
    return {key: value for key, value in deck.choices.items() if key in offered}


def _steps(purchases: list[Purchase]) -> tuple[Step, ...]:
    """One step for all the copies that were bought in the same way."""
    alike: dict[object, list[Purchase]] = {}
    for purchase in sorted(purchases, key=lambda each: (list(_VERBS).index(each.kind), each.card.name)):
        alike.setdefault((purchase.kind, purchase.card, purchase.upgrades, *purchase.reasons), []).append(purchase)
    return tuple(_step(group) for group in alike.values())


def _step(group: list[Purchase]) -> Step:
    first, copies = group[0], sum(purchase.copies for purchase in group)
    cards = [first.card.facts]
    if first.kind == "upgrade" and first.upgrades:
        cards.insert(0, first.upgrades.facts)
    what = times(copies, " to ".join(card.label for card in cards))
    why = f": {'; '.join(filter(None, [first.purpose, *first.reasons]))}" if first.reasons else ""
    xp = sum(purchase.xp for purchase in group)
    return Step(first.kind, xp, copies, tuple(card.code for card in cards), f"{_VERBS[first.kind]} {what}{why}")
