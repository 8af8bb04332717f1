"""The Path to Carcosa's Rogue events and skills, with their later levels."""

from arkham.content.common.effects import flee, for_each
from arkham.content.common.margins import Recoverable, reward
from arkham.content.common.player import own_tests_only
from arkham.content.common.selectors import affected, damageable_enemies_here, your_turn
from arkham.content.player.core.rogue import hideouts
from arkham.content.player.dream_eaters_packs.shared import is_item_asset
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    FIGHT,
    Script,
    SkillTest,
    at,
    by_you,
    card,
    delayed,
    forced,
    play,
    to_itself,
    when,
    would,
)
from arkham.rules.engagement import is_engaged
from arkham.rules.events import CardCommitted, Defeated, EnemyAttacks, TestBegins, TestSucceeded, TurnEnds
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import AGILITY, AttackReason, Period, Zone


def items_up_your_sleeve(this: Script) -> list[Card]:
    return [held for held in this.you.hand if is_item_asset(held) and can.put_into_play(held, this.you)]


@card("03029")
class SleightOfHand(Script):
    @play(only_if=your_turn, target=items_up_your_sleeve)
    async def conjure(self) -> None:
        """Play in your turn, to put an Item asset from your hand into play until that turn ends."""
        if await do.put_into_play(self.target, self.you) and self.target.in_play:
            do.begin(self, SleightOfHand.vanish, target=self.target)

    @delayed(at(TurnEnds, by_you))
    async def vanish(self, _: TurnEnds) -> None:
        """At the end of your turn, the Item returns to your hand."""
        if self.effect is not None:
            item = affected(self)
            do.end(self.game, self.effect)
            await do.return_to_hand(item)


@card("03030")
class DaringManeuver(Script):
    @play(would(TestSucceeded, by_you))
    def dare(self, event: TestSucceeded) -> None:
        """Play as you are about to succeed at a test, for +2 skill value."""
        event.test.boost(self.card, 2)


@card("60322")
class DaringManeuver2(Script):
    @play(would(TestSucceeded, by_you))
    async def dare(self, event: TestSucceeded) -> None:
        """Play as you are about to succeed at a test, for +3 skill value and a card."""
        event.test.boost(self.card, 3)
        await do.draw(self.you)


@card("03152")
class SneakAttack2(Script):
    @play(target=lambda this: [enemy for enemy in damageable_enemies_here(this) if not is_engaged(enemy, this.you)])
    async def ambush(self) -> None:
        """An enemy here that is not engaged with you takes 2 damage."""
        await do.deal(self.target, 2)


def _trip(this: Script, test: SkillTest, margin: int) -> None:
    """Unlike most rewards, this one is the player's to put before or after the damage."""
    enemy = this.target

    def matters() -> bool:
        return test.succeeded_by >= margin and test.target_remains and can.evade(enemy)

    label = f"{this.card.name}: evade the enemy"
    test.on_success.append(Result(label, this.card, this.you, lambda _: do.evade_enemy(this.you, enemy), matters))


@card("03194")
class CheapShot(Script):
    @play(FIGHT)
    async def strike(self) -> None:
        """Fight with your agility added. Succeeding by 2 or more evades the enemy too."""
        await do.fight(self, added=AGILITY, begins=lambda test: _trip(self, test, 2))


@card("60323")
class CheapShot2(Recoverable):
    @play(FIGHT)
    async def strike(self) -> None:
        """Fight with your agility added. Succeeding by 1 or more evades the enemy too, and by 3 brings this back."""
        await do.fight(self, added=AGILITY, begins=self._aim)

    def _aim(self, test: SkillTest) -> None:
        _trip(self, test, 1)
        self.recovered_by(3)(test)


@card("03233")
class WatchThis(Script):
    selfish = own_tests_only()

    @forced(when(CardCommitted, to_itself), works_in=[Zone.COMMITTED], only_if=lambda this: can.spendable(this.you))
    async def wager(self, event: CardCommitted) -> None:
        """Spend up to 3 resources as you commit this. Succeeding by 1 or more pays back double."""
        you, handle = self.you, self.card.handle
        stake = await do.choose_number(you, "Stake how many resources?", 0, min(3, can.spendable(you)))
        await do.spend(you, stake)

        def collect(_: SkillTest) -> None:
            if self.card.handle == handle:
                do.gain_resources(you, 2 * stake)

        reward(self, 1, "Collect the wager.", collect)(event.test)


@card("03267")
class NarrowEscape(Script):
    @play(would(EnemyAttacks, by_you, lambda _, event: event.reason is AttackReason.OPPORTUNITY))
    async def duck(self, event: EnemyAttacks) -> None:
        """Play to cancel an attack of opportunity on you. Your next test this turn has +2 skill value."""
        await do.cancel(self, event)
        do.begin(self, NarrowEscape.adrenaline, Period.TURN)

    @delayed(would(TestBegins, by_you))
    def adrenaline(self, event: TestBegins) -> None:
        """You have +2 skill value for this test."""
        if self.effect is not None:
            do.end(self.game, self.effect)
            event.test.boost(self.card, 2)


@card("03310")
class CheatDeath(Script):
    @play(would(Defeated, lambda this, event: event.subject is this.you))
    async def survive(self, _: Defeated) -> None:
        """Play as you would be defeated. Disengage, clear your threat area, and heal 2 damage and 2 horror.

        Move to any revealed location with no enemy, end your turn if it is yours, and remove this from the game.
        """
        you = self.you
        do.disengage_all(you)
        await for_each(you.threat_area, do.discard)
        await do.heal(you, 2, 2)
        await flee(you, hideouts(self))
        do.end_turn(you)
        await do.remove_from_game(self.card)
