"""The Survivor events of The Forgotten Age, with their later levels."""

from collections.abc import Callable
from functools import partial

from arkham.content.common.effects import cancel_harm_up_to
from arkham.content.common.selectors import is_double_sided, is_elite
from arkham.content.common.setbacks import fails_within
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EVADE,
    FIGHT,
    INVESTIGATE,
    Script,
    SkillTest,
    after,
    by_you,
    card,
    constant,
    delayed,
    play,
    when,
    would,
)
from arkham.rules.engagement import pack
from arkham.rules.events import HarmPlaced, TestBegins, TestFailed, TestOver, TokenDraw
from arkham.rules.geography import enemies_at
from arkham.rules.modifiers import Amount, Term
from arkham.rules.script import Ability
from arkham.rules.terms import DISCARD, LIMBO, ActionType, Period


class Improvised(Script):
    """An event that is stronger when played from the discard pile, and then goes back into the deck."""

    @constant(stats.ALSO_PLAYABLE, works_in=[DISCARD])
    def linger(self, you: Investigator) -> list[Card]:
        """You may play this from your discard pile, and then shuffle it into your deck."""
        return [self.card] if you is self.you and can.leave(self.card) else []

    @property
    def is_salvaged(self) -> bool:
        return self.played_from is DISCARD

    def _hamper(self, stat: Amount[Card]) -> Callable[[SkillTest], None]:
        return lambda _: do.modify(self, self.target, stat, -1, until=Period.TEST)

    async def _recycle(self) -> None:
        if self.is_salvaged and self.card.zone is LIMBO:
            await do.shuffle_away(self.card)


@card("04033")
class ImprovisedWeapon(Improvised):
    @play(FIGHT)
    async def strike(self) -> None:
        """Fight an enemy, which has -1 fight. From your discard pile, this deals +1 damage."""
        await do.fight(self, begins=self._hamper(stats.FIGHT), damage=int(self.is_salvaged))
        await self._recycle()


@card("04272")
class WingingIt(Improvised):
    @play(INVESTIGATE)
    async def rummage(self) -> None:
        """Investigate with -1 shroud. From your discard pile, this discovers 1 more clue."""
        await do.investigate(self, shroud=-1, clues=int(self.is_salvaged))
        await self._recycle()


@card("04312")
class ImpromptuBarrier(Improvised):
    @play(EVADE)
    async def block(self) -> None:
        """Evade an enemy, which has -1 evade.

        From your discard pile, this may evade another enemy there whose evade value is at most your margin.
        """
        await do.evade(self, begins=self._hamper(stats.EVADE), once_evaded=partial(self._widen, self.target.place))
        await self._recycle()

    async def _widen(self, place: Card | None, test: SkillTest) -> None:
        if self.is_salvaged and place is not None:
            others = [enemy for enemy in enemies_at(place) if enemy.host is None and enemy not in pack(self.target)]
            others = [enemy for enemy in others if enemy.facts.evade is not None and can.evade(enemy)]
            slow = [enemy for enemy in others if values.evade(enemy) <= test.succeeded_by]
            if enemy := await do.maybe_choose_card(self.you, "Evade which enemy too?", slow, "None"):
                await do.evade_enemy(self.you, enemy)


def _could_be_lost(_: Script, event: TestFailed) -> bool:
    test, enemy = event.test, event.test.target
    if test.action is not ActionType.EVADE or enemy is None or not test.target_remains:
        return False
    return not is_elite(enemy) and can.leave(enemy) and not is_double_sided(enemy)


def _dumb_luck(margin: int, *, bottom: bool) -> Ability:
    async def lose_it(_: Script, event: TestFailed) -> None:
        if event.test.target is not None:
            await do.put_on_deck(event.test.target, bottom=bottom)

    text = (
        f"Play after you fail by {margin} or less to evade an enemy that is not Elite. "
        f"Put it on the {'bottom' if bottom else 'top'} of the encounter deck."
    )
    return play(after(TestFailed, fails_within(margin), _could_be_lost), text=text)(lose_it)


@card("04034")
class DumbLuck(Script):
    stumble = _dumb_luck(2, bottom=False)


@card("60525")
class DumbLuck2(Script):
    stumble = _dumb_luck(3, bottom=True)


def _would_defeat_you(this: Script, event: HarmPlaced) -> bool:
    you = this.you
    return (
        event.subject is you
        and can.defeat(you)
        and (event.damage >= values.remaining_health(you) or event.horror >= values.remaining_sanity(you))
    )


@card("04111")
class Perseverance(Script):
    @play(when(HarmPlaced, _would_defeat_you, lambda _, event: can.cancel(event)))
    async def endure(self, event: HarmPlaced) -> None:
        """Play when the damage and horror assigned to you would defeat you, to cancel up to 4 of it."""
        await cancel_harm_up_to(self, event, 4)


def _could_be_retried(_: Script, event: TestOver) -> bool:
    test = event.test
    return test.failed and (test.target is None or test.target_remains)


@card("04200")
class LiveAndLearn(Script):
    @play(after(TestOver, by_you, _could_be_retried))
    async def retry(self, event: TestOver) -> None:
        """Play once a test that you failed is over. Attempt it again, with +2 to your skill value."""
        await do.attempt_again(event.test, Term(self.card, 2))


def _shortfall(test: SkillTest) -> int:
    return test.difficulty - test.base_value


@card("04202")
class AgainstAllOdds(Script):
    @play(when(TestBegins, by_you, lambda _, event: _shortfall(event.test) > 0 and can.reveal_for(event.test)))
    def dare(self, event: TestBegins) -> None:
        """Play as you begin a test. Reveal 1 more token for each point of difficulty above your base skill.

        Resolve one of them, and ignore the rest.
        """
        do.begin(self, AgainstAllOdds.pick, Period.TEST, amount=_shortfall(event.test))

    @delayed(would(TokenDraw, by_you, lambda _, event: event.reveal.test is not None))
    def pick(self, event: TokenDraw) -> None:
        """Reveal more tokens, and resolve only one."""
        if (effect := self.effect) is not None:
            do.end(self.game, effect)
            do.reveal_more(self, event, effect.amount)


def _loose_treacheries(this: Script) -> list[Card]:
    found = [one for one in this.game.cards_in_play() if one.face.is_treachery and not one.face.is_weakness]
    return [one for one in found if can.leave(one) and not (one.host and one.host.face.is_enemy and is_elite(one.host))]


@card("04313", "53009")
class AlterFate(Script):
    @play(target=_loose_treacheries)
    async def undo(self) -> None:
        """Discard a treachery from play, unless it is a weakness or is attached to an Elite enemy."""
        await do.discard(self.target)
