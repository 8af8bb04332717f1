"""The Forgotten Age's Rogue assets, with their later levels."""

from functools import partial

from arkham.content.common.effects import draw_and_gain
from arkham.content.common.encounter import discarded_as_the_round_ends
from arkham.content.common.margins import reward
from arkham.content.common.player import skill_bonus
from arkham.content.common.selectors import clues_here, current_test, has, in_your_test, you_can_draw, your_turn
from arkham.content.common.weapons import shot
from arkham.content.player.dunwich.rogue import Hireling
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Cost,
    Easing,
    Script,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    delayed,
    forced,
    free,
    play_aid,
    reaction,
    spend_resources,
    when,
)
from arkham.rules.events import Defeated, RoundEnds, TestSucceeded, TurnBegins
from arkham.rules.terms import AGILITY, INTELLECT, PLAY_AREA


@card("04025")
class TreasureHunter(Hireling):
    insight = skill_bonus(INTELLECT)


def _someone_falls_here(this: Script, event: Defeated) -> bool:
    fallen = event.subject
    is_a_being = event.was_enemy or isinstance(fallen, Investigator) or (fallen.face.is_asset and has(fallen, "Ally"))
    return is_a_being and event.location is this.you.at


class _Skull(Script):
    @reaction(after(Defeated, _someone_falls_here))
    def feed(self, _: Defeated) -> None:
        """After an enemy, an Ally or an investigator is defeated here, put 1 charge on this."""
        do.add_uses(self.card, 1)


@card("04026")
class DecoratedSkull(_Skull):
    @action(cost=SPEND_USE)
    async def consult(self) -> None:
        """Spend 1 charge for a card and a resource."""
        await draw_and_gain(self.you, 1, 1)


async def _spend_charges(this: Script) -> None:
    this.paid = await do.choose_number(this.you, "Spend how many charges?", 1, min(3, this.card.uses))
    await do.spend_uses(this.card, this.you, this.paid)


@card("53005")
class DecoratedSkull3(_Skull):
    @action(cost=SPEND_USE._replace(payment=_spend_charges))
    async def consult(self) -> None:
        """Spend up to 3 charges, for a card and a resource each."""
        await draw_and_gain(self.you, self.paid, self.paid)


@card("04107")
class LuckyCigaretteCase(Script):
    @reaction(after(TestSucceeded, by_you, you_can_draw, lambda _, event: event.test.succeeded_by >= 2), cost=EXHAUST)
    async def light_up(self, _: TestSucceeded) -> None:
        """After you succeed by 2 or more, exhaust this to draw a card."""
        await do.draw(self.you)


@card("60326")
class LuckyCigaretteCase3(Script):
    @reaction(after(TestSucceeded, by_you, lambda this, event: event.test.succeeded_by and this.you.deck), cost=EXHAUST)
    async def light_up(self, event: TestSucceeded) -> None:
        """After you succeed by 1 or more, exhaust this to search that many top cards of your deck, and draw one."""
        await do.search_deck(self.you, partial(do.draw_these, self.you), depth=event.test.succeeded_by)


@card("04108")
class Fence(Script):
    @play_aid(cost=EXHAUST, only_if=your_turn)
    def deal(self, goods: Card, is_fast: bool) -> list[Easing]:
        """In your turn, exhaust this to make an Illicit card fast as you play it, or 1 cheaper if it already is."""
        return [Easing(discount=1) if is_fast else Easing(fast=True)] if has(goods, "Illicit") else []


@card("04156")
class HighRoller(Script):
    @free(cost=[spend_resources(3), EXHAUST], only_if=in_your_test)
    def bet(self) -> None:
        """Pay 3 resources and exhaust this for +2 skill value in your test. A success wins the 3 back."""
        test = current_test(self)
        test.boost(self.card, 2)
        reward(self, 0, "Win back the stake.", lambda _: do.gain_resources(self.you, 3))(test)


_PAY_THE_SHROUD = Cost(
    "fee of the shroud value",
    1,
    lambda this: can.spendable(this.you) >= values.shroud(this.you.location),
    lambda this: do.spend(this.you, values.shroud(this.you.location)),
)


@card("04196")
class LolaSantiago(Script):
    expertise = skill_bonus(INTELLECT, AGILITY)

    @free(cost=[EXHAUST, _PAY_THE_SHROUD], only_if=clues_here)
    async def excavate(self) -> None:
        """Exhaust her and pay your location's shroud in resources, to discover a clue there."""
        await do.discover(self.you)


@card("04268")
class ColtVestPocket(Script):
    shoot = shot(1, 1)
    ditch = discarded_as_the_round_ends()


@card("53006")
class ColtVestPocket2(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat and +1 damage. Once fired, this is discarded as the round ends."""
        if self.card.in_play:
            do.begin(self, ColtVestPocket2.ditch, target=self.card)
        await do.fight(self, bonus=2, damage=1)

    @delayed(at(RoundEnds))
    async def ditch(self, _: RoundEnds) -> None:
        """It has been fired, so it is discarded at the end of the round."""
        await do.discard(self.card)


@card("04270")
class SkeletonKey(Script):
    @action(only_if=lambda this: this.card.zone is PLAY_AREA or this.card.host is this.you.at)
    async def turn(self) -> None:
        """Attach this to your location, or take it back from there."""
        if self.card.zone is PLAY_AREA:
            await do.attach(self.card, self.you.location)
        elif self.card.host is self.you.at:
            do.detach(self.card)

    @constant(stats.SHROUD_SET_TO)
    def unlock(self, location: Card) -> list[int]:
        """The attached location's shroud is 1, whatever else would change it."""
        return [1] if location is self.card.host else []


CLICKS = "clicks"


@card("04308")
class BorrowedTime(Script):
    @action(provokes=False, only_if=lambda this: this.card.count(CLICKS) < 3)
    def save(self) -> None:
        """Put a click on this, up to 3, with no attack of opportunity."""
        do.add_counters(self.card, CLICKS, min(1, 3 - self.card.count(CLICKS)))

    @forced(when(TurnBegins, by_you), only_if=lambda this: this.card.count(CLICKS))
    def spend(self, _: TurnBegins) -> None:
        """As your turn begins, each click here becomes an action."""
        clicks = self.card.count(CLICKS)
        do.add_counters(self.card, CLICKS, -clicks)
        do.gain_actions(self.you, clicks)
