"""The Circle Undone's Rogue assets, with their later levels."""

from functools import partial

from arkham.content.common.effects import prefers_a_card
from arkham.content.common.player import limit_one, skill_bonus
from arkham.content.common.selectors import damageable_enemies_here, in_your_test
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.content.common.weapons import attack
from arkham.content.player.circle_undone.multiclass import dutch_courage
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    at,
    by_you,
    card,
    constant,
    free,
    lasting_constant,
    once_per,
    reaction,
    spend_resources,
    would,
)
from arkham.rules.engagement import can_ready
from arkham.rules.events import CardPlayed, TestSucceeded
from arkham.rules.script import Ability
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import AGILITY, ILL_OMENS, Period, Token


class _Connected(Script):
    limited = limit_one()

    @lasting_constant(stats.SKILL_VALUE)
    def influence(self, _: SkillTest) -> int:
        """Your skill value goes with the resources that you have."""
        return 0 if self.effect is None else self.you.resources // self.effect.amount


def _pull_strings(per_point: int) -> Ability:
    text = f"Exhaust this for +1 skill value in your test for every {per_point} resources that you have."
    declare = free(cost=EXHAUST, only_if=lambda this: in_your_test(this) and this.you.resources >= per_point, text=text)
    return declare(lambda this: do.begin(this, _Connected.influence, Period.TEST, amount=per_point))


@card("05028")
class WellConnected(_Connected):
    pull_strings = _pull_strings(5)


@card("54006")
class WellConnected3(_Connected):
    pull_strings = _pull_strings(4)

    @free(cost=spend_resources(2), only_if=lambda this: can_ready(this.card), limit=once_per(Period.ROUND))
    def call_again(self) -> None:
        """Once a round, pay 2 resources to ready this."""
        do.ready(self.card)


@card("05031")
class TheMoon(Script):
    grace = skill_bonus(AGILITY)
    foretold = enters_from_opening_hand()


@card("54005")
class KnightOfSwords(Script):
    foretold = enters_from_opening_hand()

    @reaction(would(TestSucceeded, by_you))
    async def charge(self, event: TestSucceeded) -> None:
        """As you are about to succeed at a test, take +1 skill value, or discard this for +3."""
        gives_all = can.leave(self.card) and await do.confirm(self.you, f"Discard {self.card.name} for +3, not +1?")
        event.test.boost(self.card, 3 if gives_all and await do.discard(self.card) else 1)


@card("05155")
class HenryWan(Script):
    @action(cost=EXHAUST)
    async def audition(self) -> None:
        """Exhaust him to reveal chaos tokens until you stop, for a card or a resource each.

        Any symbol but the elder sign ends it with nothing.
        """
        shown = await do.reveal_one_by_one(self.you, self._presses_on)
        for _ in shown if ILL_OMENS.isdisjoint(shown) else ():
            if await prefers_a_card(self.you):
                await do.draw(self.you)
            else:
                do.gain_resources(self.you, 1)

    async def _presses_on(self, shown: list[Token]) -> bool:
        return ILL_OMENS.isdisjoint(shown) and await do.confirm(self.you, f"{len(shown)} so far. Reveal another token?")


@card("05187")
class Thompson3(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat and +1 damage.

        For 1 more ammo, deal the damage also to another enemy here whose fight is within your margin of success.
        """
        await do.fight(self, bonus=2, damage=1, begins=self._aim_wide)

    def _aim_wide(self, test: SkillTest) -> None:
        label = f"{self.card.name}: hit another enemy"
        test.on_success.append(Result(label, self.card, self.you, self._spray, partial(self._in_the_way, test)))

    def _in_the_way(self, test: SkillTest) -> list[Card]:
        others = [enemy for enemy in damageable_enemies_here(self) if enemy is not self.target and self.card.uses]
        return [enemy for enemy in others if enemy.facts.fight is not None and values.fight(enemy) <= test.succeeded_by]

    async def _spray(self, test: SkillTest) -> None:
        if enemy := await do.maybe_choose_card(self.you, "Spend 1 ammo to hit", self._in_the_way(test), "Nobody"):
            await do.spend_uses(self.card, self.you)
            await do.deal(enemy, test.attack_damage(), cause=test)


@card("05190")
class TennesseeSourMash3(Script):
    drink = dutch_courage(3)
    smash = attack(3, 1, cost=DISCARD_ITSELF, paying="Discard this")


_MOST_INVESTED = 10


async def _liquidate(this: Script) -> None:
    this.paid = this.card.uses
    await do.discard(this.card)


@card("05233")
class Investments(Script):
    @constant(stats.USE_LIMIT)
    def ceiling(self, asset: Card) -> list[int]:
        """This holds at most 10 supplies."""
        return [_MOST_INVESTED] if asset is self.card else []

    @free(cost=EXHAUST, only_if=lambda this: this.card.uses < _MOST_INVESTED)
    def grow(self) -> None:
        """Exhaust this to put 1 supply on it."""
        do.add_uses(self.card, 1)

    @action(cost=[EXHAUST, DISCARD_ITSELF._replace(payment=_liquidate)], only_if=lambda this: this.card.uses)
    def cash_out(self) -> None:
        """Exhaust and discard this, to take its supplies as resources."""
        do.gain_resources(self.you, self.paid, to_pool=True)


@card("05278")
class AnotherDayAnotherDollar(Script):
    @constant(stats.STARTING_RESOURCES)
    def wages(self, you: Investigator) -> int:
        """You start each game with 2 more resources."""
        return 2 * (you is self.you)


@card("05320")
class DoubleDouble(Script):
    # "At", since an "after" would wait for the effect that the event answered, and its moment would have passed.
    @reaction(at(CardPlayed, by_you, lambda this, event: can.play_again(event, this.you)), cost=EXHAUST)
    async def echo(self, event: CardPlayed) -> None:
        """After you play an event, exhaust this to play that same card again, at its cost."""
        await do.play_again(event, self.you)
