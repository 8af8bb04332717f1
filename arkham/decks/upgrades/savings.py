"""Free level 0 cards and discounts, each put where it saves the player most."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import permutations

from arkham.catalog import Discount
from arkham.decks.build import Effect
from arkham.decks.upgrades.changes import Changes
from arkham.decks.upgrades.purchases import Purchase


def waive_level_0(piles: list[tuple[Changes, list[Purchase]]], effects: list[Effect]) -> None:
    """Fill each pile's open places for nothing, then use swaps. What a taboo list adds is still paid."""
    swappers = [effect for effect in effects if effect.rules.level_0_swaps]
    swaps = sum(effect.rules.level_0_swaps * effect.copies for effect in swappers)
    for changes, purchases in piles:
        places = changes.open_places
        swappable = sum(card.level == 0 and card.fills_deck for card in changes.removed)
        eligible = [
            purchase
            for purchase in purchases
            if purchase.kind in ("buy", "repurchase")
            and purchase.card.level == 0
            and purchase.card.fills_deck
            and purchase.xp > purchase.card.price
        ]
        for purchase in sorted(eligible, key=lambda each: (each.copies, each.card.price - each.xp)):
            filled = min(places, purchase.copies)
            swapped = purchase.copies - filled
            if swapped <= min(swaps, swappable):
                places, swaps, swappable = places - filled, swaps - swapped, swappable - swapped
                purchase.xp = purchase.card.price
                purchase.reasons = [f"swapped in with {swappers[0].source.name}" if swapped else "fills an empty place"]
                purchase.reasons += [f"+{purchase.xp} for taboo"] if purchase.xp else []


def waive_second_upgrades(
    purchases: list[Purchase], effects: list[Effect], drawn: Mapping[str, Sequence[str]] | None
) -> None:
    for source, effect, _ in effects:
        by_title = defaultdict(list)
        for purchase in purchases:
            if purchase.upgrades and purchase.upgrades.facts.subname in effect.second_upgrade_free:
                by_title[purchase.card.name].append(purchase)
        for title, upgrades in by_title.items():
            versions = Counter(purchase.card.facts.reprint_of or purchase.card.facts.code for purchase in upgrades)
            if drawn is None:
                for purchase in upgrades[1::2]:
                    purchase.reduce_to(0, f"free with {source.name}, if both versions were drawn at random")
            elif title in drawn and len(upgrades) > 1 and Counter(drawn[title]) <= versions:
                upgrades[1].reduce_to(0, f"free with {source.name}")


def discount_repurchases(purchases: list[Purchase], effects: list[Effect]) -> None:
    repurchases = [purchase for purchase in purchases if purchase.kind == "repurchase"]
    for name, discount in _discounts(effects, "repurchase"):
        for purchase in sorted(repurchases, key=lambda each: -each.xp)[: discount.cards]:
            if purchase.xp:
                purchase.reduce_to(purchase.xp - 1, f"-1 for {name}")


def discount_upgrades(purchases: list[Purchase], effects: list[Effect]) -> None:
    """These discounts go to the first cards upgraded, so try each order that could be best."""
    discounts = _discounts(effects, "upgrade")
    if not discounts:
        return
    alike: dict[tuple[bool, ...], list[Purchase]] = defaultdict(list)
    for purchase in sorted(purchases, key=lambda each: -each.xp):
        if purchase.upgrades and purchase.xp:
            alike[tuple(_applies(discount, purchase) for _, discount in discounts)].append(purchase)
    most = max(discount.cards for _, discount in discounts)
    dearest = [purchase for group in alike.values() for purchase in group[:most]]
    for purchase, name in max((_reductions(order, discounts) for order in permutations(dearest)), key=len):
        purchase.reduce_to(purchase.xp - 1, f"-1 for {name}")


def _reductions(order: Sequence[Purchase], discounts: list[tuple[str, Discount]]) -> list[tuple[Purchase, str]]:
    left = {purchase: purchase.xp for purchase in order}
    reductions = []
    for name, discount in discounts:
        for purchase in [each for each in order if _applies(discount, each)][: discount.cards]:
            if left[purchase]:
                left[purchase] -= 1
                reductions.append((purchase, name))
    return reductions


def _applies(discount: Discount, purchase: Purchase) -> bool:
    return purchase.upgrades is not None and (discount.trait is None or discount.trait in purchase.upgrades.traits)


def _discounts(effects: list[Effect], on: str) -> list[tuple[str, Discount]]:
    return [
        (source.name, effect.discount)
        for source, effect, copies in effects
        if effect.discount and effect.discount.on == on
        for _ in range(copies)
    ]
