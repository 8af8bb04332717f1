"""The stair, the path and the woods."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import closed_until_cleared
from arkham.content.common.selectors import titled
from arkham.content.encounter.zoogs import swarming_zoogs
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.beyond_the_gates_of_sleep.codes import CAVERN, GUG, PATH, WOODS
from arkham.rules import can, do, stats
from arkham.rules.actions.economy import actions_left
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Cost,
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    delayed,
    discard_from_hand,
    enters_here,
    forced,
    free,
    in_phase,
    to_itself,
    when,
)
from arkham.rules.events import LocationRevealed, Moved, PhaseEnds, RoundEnds, Spawned, TurnBegins
from arkham.rules.geography import investigators_at
from arkham.rules.script import Ability
from arkham.rules.terms import ILL_OMENS, WILLPOWER, Period, Phase


def _burden_on_leaving(allowance: int) -> Ability:
    def excess(this: Script) -> int:
        return max(0, len(this.you.hand) - allowance)

    leaves = when(Moved, lambda this, event: event.you is not None and event.origin is this.card)
    text = f"When you leave, take 1 horror per card in your hand beyond {allowance}."
    return forced(leaves, only_if=excess, text=text)(lambda this, _: do.take_horror(this.you, excess(this)))


class Stairs(Script):
    @free(only_if=lambda this: can.choose_and_discard(this.you))
    async def unburden(self) -> None:
        """Discard a card from your hand."""
        await do.choose_and_discard(self.you)


@card("06045")
class SeventySteps(Stairs):
    burden = _burden_on_leaving(5)


@card("06047")
class SevenHundredSteps(Stairs):
    burden = _burden_on_leaving(3)


@card(CAVERN)
class TheCavernOfFlame(Script):
    closed = closed_until_cleared("Seventy Steps")

    @forced(at(PhaseEnds, in_phase(Phase.MYTHOS)), only_if=lambda this: investigators_at(this.card))
    async def scorch(self, _: PhaseEnds) -> None:
        """As each mythos phase ends, the fire deals 1 damage to everyone here."""
        await do.deal(investigators_at(self.card), 1)


@card("06048")
class BaseOfTheSteps(Script):
    closed = closed_until_cleared("Seven Hundred Steps")

    @forced(after(Moved, enters_here), only_if=lambda this: this.you.hand)
    async def let_go(self, _: Moved) -> None:
        """After you enter holding cards, test willpower against the number left once you have committed.

        If you fail, discard each card or take 1 horror for it.
        """
        await do.test(self, WILLPOWER, lambda _: len(self.you.hand), failure=self._pay)

    async def _pay(self, _: SkillTest) -> None:
        you, prompt = self.you, "Each card that you keep costs 1 horror. Discard which?"
        while dropped := await do.maybe_choose_card(you, prompt, can.discardable(you), "Keep the rest"):
            await do.discard_these(you, [dropped])
        await do.take_horror(you, len(you.hand))


@card(PATH)
class TheEnchantedPath(Script):
    closed = closed_until_cleared("Base of the Steps")

    @constant(stats.CONNECTIONS)
    def trails(self, location: Card) -> list[Card]:
        """It connects to every Enchanted Woods."""
        return titled(self.game.locations, WOODS) if location is self.card else []

    @constant(stats.SHROUD)
    def unexplored(self, location: Card) -> int:
        """It has +1 shroud per unrevealed Enchanted Woods."""
        return sum(not woods.revealed for woods in titled(self.game.locations, WOODS)) if location is self.card else 0

    @action(actions=3)
    def wait(self) -> None:
        """Spend three actions to put 1 new clue here."""
        self.card.clues += 1


@card("06050")
class MysticalForest(Script):
    @constant(stats.LEAVING_COSTS)
    def toll(self, you: Investigator) -> list[Cost]:
        """To leave, you must discard a card per clue here."""
        return [discard_from_hand(self.card.clues)] if you.at is self.card and self.card.clues else []


def _swarming_zoog_spawns_here(this: Script, event: Spawned) -> bool:
    return event.location is this.card and event.subject in swarming_zoogs(this.game)


@card("06051")
class VillageOfZoogs(Script):
    @forced(after(Spawned, _swarming_zoog_spawns_here))
    async def teem(self, event: Spawned) -> None:
        """After a swarming Zoog spawns here, it gains 1 more swarm card."""
        await do.add_swarm(event.subject, 1, event.you)


@card("06052")
class GreatStoneCircle(Script):
    @forced(after(LocationRevealed, to_itself))
    async def disturb(self, _: LocationRevealed) -> None:
        """After this is revealed, the Laboring Gug spawns here."""
        await for_each(aside(self.game, GUG), lambda gug: do.spawn(gug, self.you, [self.card]))


@card("06053")
class StoneTrapdoor(Script):
    @constant(stats.SHROUD)
    def weigh_down(self, location: Card) -> int:
        """While you investigate here, it has +1 shroud per card in your hand."""
        test = self.game.test
        return len(test.you.hand) if location is self.card and test is not None and test.target is location else 0


@card("06054")
class TheMoonTree(Script):
    @forced(after(Moved, enters_here))
    async def entrance(self, _: Moved) -> None:
        """After you enter, take 2 horror or lose all your remaining actions."""
        # "Must either": a choice that would change nothing cannot be taken.
        remaining = actions_left(self.you)
        if remaining and await do.choose(
            self.you, "The Moon-Tree demands", {"Take 2 horror": False, "Lose your actions": True}
        ):
            await do.lose_actions(self.you, remaining)
        else:
            await do.take_horror(self.you, 2)


@card("06055")
class FungalForest(Script):
    @forced(when(TurnBegins, lambda this, event: event.subject.at is this.card))
    async def spores(self, _: TurnBegins) -> None:
        """When your turn begins here, reveal a token. Any symbol but the elder sign costs 1 damage and an action."""
        if not ILL_OMENS.isdisjoint(await do.reveal_outside_test(self.you)):
            await do.take_damage(self.you, 1)
            await do.lose_actions(self.you, 1)


@card("06056")
class LostWoods(Script):
    @forced(after(LocationRevealed, to_itself, by_you))
    def disorient(self, _: LocationRevealed) -> None:
        """After you reveal this, leave it by the end of the round, or the agenda gets 1 doom."""
        do.begin(self, LostWoods.still_lost)
        do.begin(self, LostWoods.found_the_way, Period.ROUND)

    @delayed(after(Moved, by_you, lambda this, event: event.origin is this.card))
    def found_the_way(self, _: Moved) -> None:
        """You have left in time."""
        self._forget()

    @delayed(at(RoundEnds))
    async def still_lost(self, _: RoundEnds) -> None:
        """If you are still lost in these woods, the agenda gets 1 doom."""
        self._forget()
        if not self.you.eliminated:
            await do.place_doom(self.game.agenda)

    def _forget(self) -> None:
        for effect in self.game.effects:
            if effect.card_id == self.card.id:
                do.end(self.game, effect)
