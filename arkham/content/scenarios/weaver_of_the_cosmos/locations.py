"""The six kinds of The Great Web."""

from collections.abc import Awaitable, Callable
from functools import partial

from arkham.content.scenarios.weaver_of_the_cosmos.web import across
from arkham.rules import can, do, stats
from arkham.rules.actions.economy import actions_left
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    MOVE,
    Cost,
    Script,
    SkillTest,
    action,
    after,
    card,
    constant,
    enters_here,
    forced,
    in_phase,
    to_itself,
    when,
)
from arkham.rules.events import LocationRevealed, Moved, PhaseEnds
from arkham.rules.geography import investigators_at
from arkham.rules.log import counted
from arkham.rules.terms import AGILITY, WILLPOWER, ActionType, Phase


async def _pay_or_place_doom(
    you: Investigator, web: Card, price: str, pay: Callable[[], Awaitable[object]] | None
) -> None:
    """`pay` is None when paying is no option."""
    choices: dict[str, Callable[[], Awaitable[object]]] = {} if pay is None else {price: pay}
    choices["Place 1 doom on this location"] = partial(do.place_doom, web)
    await (await do.choose(you, "The web takes its toll. Which?", choices))()


@card("06340")
class WebStairs(Script):
    @forced(after(LocationRevealed, to_itself))
    async def nearly_finished(self, _: LocationRevealed) -> None:
        """Once revealed, this location gets 1 doom."""
        await do.place_doom(self.card)


@card("06341")
class CosmicWeb(Script):
    @forced(after(Moved, enters_here))
    async def dazzle(self, _: Moved) -> None:
        """On entering, test willpower (3). Fail, and either discard a card per point short or put 1 doom here."""
        await do.test(self, WILLPOWER, 3, failure=self._toll)

    async def _toll(self, test: SkillTest) -> None:
        count = min(test.failed_by, len(can.discardable(self.you)))
        pay = partial(do.choose_and_discard, self.you, count) if count else None
        await _pay_or_place_doom(self.you, self.card, f"Discard {counted(count, 'card')}", pay)


@card("06342")
class TangledWeb(Script):
    @forced(when(PhaseEnds, in_phase(Phase.INVESTIGATION)), only_if=lambda this: investigators_at(this.card))
    async def tighten(self, _: PhaseEnds) -> None:
        """This location gets 1 doom if anyone is here when the investigation phase ends."""
        await do.place_doom(self.card)


@card("06343")
class PrisonOfCocoons(Script):
    @forced(after(Moved, enters_here))
    async def snare(self, _: Moved) -> None:
        """On entering, test agility (3). Fail, and either lose an action per point short or put 1 doom here."""
        await do.test(self, AGILITY, 3, failure=self._toll)

    async def _toll(self, test: SkillTest) -> None:
        count = min(test.failed_by, actions_left(self.you))
        pay = partial(do.lose_actions, self.you, count) if count else None
        await _pay_or_place_doom(self.you, self.card, f"Lose {counted(count, 'action')}", pay)


@card("06344")
class VastWeb(Script):
    @action(
        MOVE,
        only_if=lambda this: this.game.act.facts.stage != 1 and this.card.clues <= this.game.player_count,
        target=lambda this: can.destinations(this.you, [across(this.card)]),
    )
    async def swing_across(self) -> None:
        """From act 2 on, with at most 1 clue per investigator left here: move to the opposite side of the ring."""
        await do.move(self.you, self.target)


@card("06345")
class WebWovenIsland(Script):
    @constant(stats.INVESTIGATING_COSTS)
    def sticky(self, you: Investigator, location: Card) -> list[Cost]:
        """To investigate here, also spend 1 more action or put 1 doom here."""
        return [Cost("action or doom", 1, lambda _: True, self._toll)] if location is self.card else []

    async def _toll(self, payer: Script) -> None:
        you = payer.you
        is_affordable = can.spend_action(you, ActionType.INVESTIGATE)
        pay = partial(do.spend_action, you, ActionType.INVESTIGATE) if is_affordable else None
        await _pay_or_place_doom(you, self.card, "Spend 1 action", pay)
