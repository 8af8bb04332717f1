"""A deck at a glance: its cards by type, its costs and its skill icons."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from arkham.catalog import CardFacts, CardType, Icons, catalog
from arkham.decks.checking import settled_build
from arkham.decks.deck import Deck

_HEADINGS = {CardType.ASSET: "Assets", CardType.EVENT: "Events", CardType.SKILL: "Skills"}
_WEAKNESSES, _OTHER = "Weaknesses", "Other"


class Summary(NamedTuple):
    """`costs` and `icons` cover the cards that can be drawn and are not weaknesses, as customized."""

    # Copies by code, under each heading.
    groups: dict[str, dict[str, int]]
    counted: int
    size: int
    # Copies by cost, from "0" to the dearest, then "X" if there is one.
    costs: dict[str, int]
    icons: dict[str, int]


def summarize(deck: Deck) -> Summary:
    main = settled_build(deck).main
    costs, icons = Counter[int | str](), dict.fromkeys(Icons.model_fields, 0)
    for card, copies, _ in main.entries:
        if card.permanent or card.facts.weakness:
            continue
        if isinstance(cost := card.facts.cost, int):
            costs[max(0, cost + sum(row.cost_change for row in card.bought_rows))] += copies
        elif cost:
            costs[cost] += copies
        for skill in icons:
            icons[skill] += getattr(card.facts.icons, skill) * copies
    dearest = max((cost for cost in costs if isinstance(cost, int)), default=-1)
    curve = {str(cost): costs[cost] for cost in range(dearest + 1)} | ({"X": costs["X"]} if costs["X"] else {})
    return Summary(by_type(deck.cards), main.counted, main.size, curve, icons)


def by_type(cards: Mapping[str, int]) -> dict[str, dict[str, int]]:
    """Copies under the code of each card's first printing, in order of title."""
    groups = {heading: Counter[str]() for heading in (*_HEADINGS.values(), _WEAKNESSES, _OTHER)}
    for code in sorted(cards, key=lambda code: _order(catalog().original(code))):
        card = catalog().original(code)
        groups[_WEAKNESSES if card.weakness else _HEADINGS.get(card.type, _OTHER)][card.code] += cards[code]
    return {heading: dict(group) for heading, group in groups.items() if group}


def _order(card: CardFacts) -> tuple[str, int, str]:
    return card.name.lstrip('".').casefold(), card.level or 0, card.code
