"""The Survivor cards of The Dream-Eaters."""

from collections.abc import Awaitable, Callable, Iterable
from operator import methodcaller

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import titled
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EVADE,
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    Cost,
    Script,
    action,
    after,
    card,
    forced,
    play,
    to_itself,
    when,
)
from arkham.rules.events import EntersPlay, LeavesPlay
from arkham.rules.keywords import bonded
from arkham.rules.terms import DECK, DISCARD, Zone

CATS = ("Hope", "Zeal", "Augur")


@card("06030")
class MissDoyle(Script):
    @forced(after(EntersPlay, to_itself), only_if=lambda this: bonded.bonded(this.you, *CATS))
    async def summon(self, _: EntersPlay) -> None:
        """After she enters play, one of Hope, Zeal and Augur, at random, enters play; the others go into your deck."""
        cats = bonded.bonded(self.you, *CATS)
        first = self.game.random.pick(f"cards {self.you.seat}", cats)
        if can.shuffle_in(len(cats) - 1, self.you):
            do.shuffle_in(self.game, [cat for cat in cats if cat is not first], self.you)
        await do.put_into_play(first, self.you)

    @forced(when(LeavesPlay, to_itself))
    async def recall(self, _: LeavesPlay) -> None:
        """When she leaves play, set Hope, Zeal and Augur aside, wherever they are."""
        cats = [cat for cat in titled(self.game.cards, *CATS) if cat.owner is self.card.owner and can.leave(cat)]
        searched_deck = any(cat.zone is DECK for cat in cats)
        await for_each([cat for cat in cats if cat.zone is not Zone.BONDED], do.set_aside)
        if searched_deck:
            do.shuffle(self.game, self.card.owner)


class Cat(Script):
    """Hope, Zeal and Augur differ only in the action that they take."""

    was_discarded = False

    def _siblings(self, cards: Iterable[Card]) -> list[Card]:
        return [cat for cat in titled(cards, *CATS) if cat.name != self.card.name]

    @forced(after(EntersPlay, to_itself), only_if=lambda this: len(titled(this.you.assets, *CATS)) > 1)
    async def jealous(self, _: EntersPlay) -> None:
        """After this cat enters play, discard the other two."""
        await for_each(self._siblings(self.you.assets), do.discard)

    async def pay(self) -> None:
        self.was_discarded = await do.choose(
            self.you, f"Pay how for {self.card.name}?", {"Exhaust": False, "Discard": True}
        )
        if self.was_discarded:
            await do.discard(self.card)
        else:
            do.exhaust(self.card)

    async def _attempt(self, attempt: Callable[..., Awaitable[object]]) -> None:
        await attempt(self, base=5, automatic=self.was_discarded or None)
        if self.was_discarded and self.card.zone is DISCARD and can.shuffle_away(self.card):
            siblings = [cat for cat in self._siblings(self.you.discard) if can.put_into_play(cat, self.you)]
            if cat := await do.maybe_choose_card(
                self.you, f"Shuffle {self.card.name} away to bring back", siblings, "Neither"
            ):
                await do.shuffle_away(self.card)
                await do.put_into_play(cat, self.you)


_EXHAUST_OR_DISCARD = Cost("exhaust or discard", 1, EXHAUST.can_pay, methodcaller("pay"))
_IF_DISCARDED = (
    "If you discard it, you succeed automatically, "
    "and may then shuffle it into your deck to put one of the other two cats into play from your discard pile."
)


@card("06031")
class Hope(Cat):
    @action(
        EVADE, cost=_EXHAUST_OR_DISCARD, text=f"Exhaust or discard this to evade with base agility 5. {_IF_DISCARDED}"
    )
    async def slink(self) -> None:
        await self._attempt(do.evade)


@card("06032")
class Zeal(Cat):
    @action(
        FIGHT, cost=_EXHAUST_OR_DISCARD, text=f"Exhaust or discard this to fight with base combat 5. {_IF_DISCARDED}"
    )
    async def claw(self) -> None:
        await self._attempt(do.fight)


@card("06033")
class Augur(Cat):
    @action(
        INVESTIGATE,
        cost=_EXHAUST_OR_DISCARD,
        text=f"Exhaust or discard this to investigate with base intellect 5. {_IF_DISCARDED}",
    )
    async def sniff(self) -> None:
        await self._attempt(do.investigate)


@card("06034")
class FortuitousDiscovery(Script):
    def _x(self) -> int:
        return len([copy for copy in titled(self.you.discard, self.card.name) if copy is not self.card])

    @play(INVESTIGATE, x_cost=_x)
    async def chance_upon(self) -> None:
        """Investigate with +X intellect, for X more clues.

        X is also its cost: the number of other copies in your discard pile.
        """
        await do.investigate(self, bonus=self._x(), clues=self._x())
