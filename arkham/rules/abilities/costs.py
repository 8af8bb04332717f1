"""Ability costs. Each can say whether it could be paid without paying it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from arkham.rules import piles
from arkham.rules.cards import Card, Investigator
from arkham.rules.engagement import exhaust
from arkham.rules.frames import Frame, perform
from arkham.rules.harm import deal, take_horror
from arkham.rules.keywords import bonded, exile, uses
from arkham.rules.log import note
from arkham.rules.pools import can_spend_clues, spend, spend_clues, spendable
from arkham.rules.script import Script
from arkham.rules.zones import (
    can_leave,
    can_shuffle_away,
    can_shuffle_in,
    choose_and_discard,
    choose_and_discard_asset,
    discard,
    discardable,
    discardable_assets,
    remove_from_game,
    shuffle_away,
)


class Cost(NamedTuple):
    currency: str
    amount: int
    can_pay: Callable[[Script], bool]
    payment: Callable[[Script], object]

    async def pay(self, this: Script) -> None:
        game, outer = this.game, this.game.frame
        game.frame = Frame(outer, outer.source, outer.actor, outer.waiting)
        game.frame.is_cost = True
        await perform(self.payment, this)
        game.frame = outer


async def pay_all(costs: Iterable[Cost], this: Script) -> None:
    for cost in costs:
        await cost.pay(this)


EXHAUST: Final = Cost("exhaust", 1, lambda this: not this.card.exhausted, lambda this: exhaust(this.card))
DISCARD_ITSELF: Final = Cost("discard this card", 1, lambda this: can_leave(this.card), lambda this: discard(this.card))
REMOVE_ITSELF: Final = Cost(
    "remove this card", 1, lambda this: can_leave(this.card), lambda this: remove_from_game(this.card)
)
EXILE_ITSELF: Final = Cost("exile this card", 1, lambda this: True, lambda this: exile.exile_card(this.card))
SHUFFLE_ITSELF: Final = Cost(
    "shuffle this card away", 1, lambda this: can_shuffle_away(this.card), lambda this: shuffle_away(this.card)
)
DAMAGE_ITSELF: Final = Cost("damage to this card", 1, lambda this: True, lambda this: deal(this.card, damage=1))
HORROR_TO_ITSELF: Final = Cost("horror to this card", 1, lambda this: True, lambda this: deal(this.card, horror=1))
TAKE_DAMAGE: Final = Cost("damage", 1, lambda this: True, lambda this: deal(this.you, damage=1))
TAKE_HORROR: Final = Cost("horror", 1, lambda this: True, lambda this: take_horror(this.you, 1))
SPEND_USE: Final = Cost("uses", 1, lambda this: this.card.uses > 0, lambda this: uses.spend_uses(this.card, this.you))


def spend_resources(amount: int) -> Cost:
    return Cost("resources", amount, lambda this: spendable(this.you) >= amount, lambda this: spend(this.you, amount))


def spend_group_clues(
    group: Callable[[Script], Sequence[Investigator]], amount: Callable[[Script], int], currency: str, shown: int = 1
) -> Cost:
    return Cost(
        currency,
        shown,
        lambda this: can_spend_clues(group(this), amount(this)),
        lambda this: spend_clues(this.you, group(this), amount(this)),
    )


def spend_own_clues(amount: int) -> Cost:
    return spend_group_clues(lambda this: [this.you], lambda _: amount, "clues", amount)


def spend_clue_per_investigator(group: Callable[[Script], Sequence[Investigator]]) -> Cost:
    return spend_group_clues(group, lambda this: this.game.player_count, "clue per investigator")


def discard_from_hand(count: int = 1, matches: Callable[[Card], bool] = lambda card: True) -> Cost:
    def candidates(this: Script) -> list[Card]:
        return [card for card in discardable(this.you) if card is not this.card and matches(card)]

    return Cost(
        "cards from hand",
        count,
        lambda this: len(candidates(this)) >= count,
        lambda this: choose_and_discard(this.you, count, candidates(this)),
    )


DISCARD_AN_ASSET: Final = Cost(
    "assets", 1, lambda this: bool(discardable_assets(this.you)), lambda this: choose_and_discard_asset(this.you)
)


def shuffle_in_bonded(title: str, count: int) -> Cost:
    def payment(this: Script) -> None:
        note(this.game, "zone", "{} shuffles {} × {} into their deck.", this.you, count, title)
        piles.shuffle_in(this.game, bonded.bonded(this.you, title)[:count], this.you)

    def can_pay(this: Script) -> bool:
        return len(bonded.bonded(this.you, title)) >= count and can_shuffle_in(count, this.you)

    return Cost(f"{title} into your deck", count, can_pay, payment)
