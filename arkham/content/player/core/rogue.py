"""The core set's Rogue cards."""

from arkham.content.common.effects import flee, holds_enemies
from arkham.content.common.player import own_tests_only, paid_boost, skill_bonus
from arkham.content.common.selectors import damageable_enemies_here, you_can_draw, your_turn
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    additional_action,
    after,
    by_you,
    card,
    forced,
    play,
    reaction,
    when,
)
from arkham.rules.events import Evaded, TestEnds, TokenRevealed
from arkham.rules.geography import enemies_at
from arkham.rules.script import Ability
from arkham.rules.skilltests.symbols import modifier
from arkham.rules.terms import AGILITY, COMBAT, Zone


def _one_more_if_by_two(test: SkillTest) -> int:
    return int(test.succeeded_by >= 2)


@card("01044")
class Switchblade(Script):
    @action(FIGHT)
    async def stab(self) -> None:
        """Fight, with +1 damage if you succeed by 2 or more."""
        await do.fight(self, damage=_one_more_if_by_two)


@card("01045")
class Burglary(Script):
    @action(INVESTIGATE, cost=EXHAUST)
    async def break_in(self) -> None:
        """Exhaust this to investigate for 3 resources instead of clues."""
        await do.investigate(self, instead=lambda _: do.gain_resources(self.you, 3))


@card("01046")
class Pickpocketing(Script):
    @reaction(after(Evaded, by_you, you_can_draw), cost=EXHAUST)
    async def lift(self, _: Evaded) -> None:
        """After you evade an enemy, exhaust this to draw a card."""
        await do.draw(self.you)


@card("01047")
class Derringer41(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat, and +1 damage if you succeed by 2 or more."""
        await do.fight(self, bonus=2, damage=_one_more_if_by_two)


@card("01048", "01054")
class LeoDeLuca(Script):
    errands = additional_action(lambda *_: True, "You have an additional action each turn.", restricted=False)


@card("01049")
class HardKnocks(Script):
    combat = paid_boost(COMBAT)
    agility = paid_boost(AGILITY)


def hideouts(this: Script) -> list[Card]:
    return can.destinations(
        this.you, [place for place in this.game.locations if place.revealed and not enemies_at(place)]
    )


@card("01050")
class Elusive(Script):
    @play(only_if=lambda this: your_turn(this) and (holds_enemies(this.you) or hideouts(this)))
    async def slip_away(self) -> None:
        """Play in your turn. Disengage from every enemy, and move to any revealed location that has none."""
        await flee(self.you, hideouts(self))


@card("01051")
class Backstab(Script):
    @play(FIGHT)
    async def stab(self) -> None:
        """Fight with agility, and +2 damage."""
        await do.fight(self, AGILITY, damage=2)


@card("01052")
class SneakAttack(Script):
    @play(target=lambda this: [enemy for enemy in damageable_enemies_here(this) if enemy.exhausted])
    async def ambush(self) -> None:
        """An exhausted enemy here takes 2 damage."""
        await do.deal(self.target, 2)


def kept_by_margin(margin: int) -> Ability:
    text = f"If you succeed by {margin} or more, this returns to your hand instead of being discarded."
    trigger = when(TestEnds, lambda _, event: event.test.succeeded_by >= margin)
    return forced(trigger, works_in=[Zone.COMMITTED], text=text)(lambda this, _: do.return_to_hand(this.card))


@card("01053")
class Opportunist(Script):
    selfish = own_tests_only()
    keep = kept_by_margin(3)


@card("01055")
class CatBurglar(Script):
    nimble = skill_bonus(AGILITY)

    @action(cost=EXHAUST, provokes=False, only_if=lambda this: holds_enemies(this.you) or can.destinations(this.you))
    async def sneak_out(self) -> None:
        """Exhaust this to disengage from every enemy and move, with no attack of opportunity."""
        await flee(self.you, can.destinations(self.you))


def _is_negative(_: Script, event: TokenRevealed) -> bool:
    test = event.reveal.test
    if test is None:
        return event.reveal.is_for_modifier and event.token.number < 0
    return modifier(test, event.token) < 0


@card("01056")
class SureGamble(Script):
    @play(after(TokenRevealed, by_you, _is_negative))
    def stack_the_deck(self, event: TokenRevealed) -> None:
        """Play after you reveal a token with a negative modifier, to make it positive."""
        event.token.inverted = True


@card("01057")
class HotStreak(Script):
    @play()
    def cash_in(self) -> None:
        """You get 10 resources."""
        do.gain_resources(self.you, 10)
