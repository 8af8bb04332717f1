"""The Dunwich Legacy's Rogue assets, with their later levels."""

from collections.abc import Callable

from arkham.content.common.player import limit_one, paid_boost, pay_or_discard, skill_bonus
from arkham.content.common.selectors import investigators_here, token_can_be_cancelled
from arkham.content.common.weapons import attack
from arkham.content.player.dream_eaters_packs.rogue import JoeyTheRatVigil3
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    FIGHT,
    REMOVE_ITSELF,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    in_phase,
    reaction,
    spend_resources,
    when,
    without_abilities,
    would,
)
from arkham.rules.events import PhaseBegins, PhaseEnds, TokenRevealed, TurnBegins
from arkham.rules.geography import investigators_at
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, ActionType, Phase, Token

without_abilities("02110")  # Adaptable acts between games, where upgrades are priced.


def _drinkers(this: Script) -> list[Investigator]:
    return [other for other in investigators_here(this) if can.healable_horror(other, this.you)]


async def _pour(this: Script, success: Callable[[SkillTest], object], failure: Callable[[SkillTest], object]) -> None:
    if await do.heal(this.target, horror=1):
        await do.test(this, WILLPOWER, 2, by=this.chosen_investigator, success=success, failure=failure)


async def _heal_another(test: SkillTest) -> None:
    await do.heal(test.you, horror=1, additional=True)


@card("02024")
class LiquidCourage(Script):
    @action(cost=SPEND_USE, target=_drinkers)
    async def pour(self) -> None:
        """Spend 1 supply to heal 1 horror from an investigator here, who then tests willpower (2).

        A success heals 1 more, and a failure costs them a random card from hand.
        """
        await _pour(self, _heal_another, lambda test: do.discard_at_random(test.you))


@card("60320")
class LiquidCourage1(Script):
    @action(cost=SPEND_USE, target=_drinkers)
    async def pour(self) -> None:
        """Spend 1 supply to heal 1 horror from an investigator here, who then tests willpower (2).

        A success draws them a card. A failure heals 1 more, and costs them a random card from hand.
        """
        await _pour(self, lambda test: do.draw(test.you), self._overdo_it)

    async def _overdo_it(self, test: SkillTest) -> None:
        await _heal_another(test)
        await do.discard_at_random(test.you)


class Hireling(Script):
    wages = pay_or_discard(at(PhaseEnds, in_phase(Phase.UPKEEP)), "each upkeep phase")


@card("02027")
class HiredMuscle(Hireling):
    muscle = skill_bonus(COMBAT)


@card("02152")
class Switchblade2(Script):
    stab = attack(2, 1, margin=2)


@card("02188")
class LoneWolf(Script):
    limited = limit_one()

    @reaction(when(TurnBegins, by_you), only_if=lambda this: len(investigators_at(this.you.location)) == 1)
    def prowl(self, _: TurnBegins) -> None:
        """As your turn begins, gain 1 resource if no other investigator is here."""
        do.gain_resources(self.you, 1)


@card("02189")
class Streetwise3(Script):
    intellect = paid_boost(INTELLECT, 3, price=2)
    agility = paid_boost(AGILITY, 3, price=2)


@card("60311")
class Streetwise(Script):
    intellect = paid_boost(INTELLECT, 2, price=2)
    agility = paid_boost(AGILITY, 2, price=2)


def _is_no_auto_fail(_: Script, event: TokenRevealed) -> bool:
    return event.token.token is not Token.AUTO_FAIL


@card("02230")
class LuckyDice(Script):
    @reaction(when(TokenRevealed, by_you, _is_no_auto_fail, token_can_be_cancelled), cost=spend_resources(2))
    async def roll_again(self, event: TokenRevealed) -> None:
        """Pay 2 resources to ignore a token that you reveal, unless it is the auto-fail, and reveal another.

        If that one is the auto-fail, remove this from the game.
        """
        await do.cancel_token(self, event)
        kept = len(event.reveal.resolved)
        await do.reveal_token(event.reveal)
        if self.card.in_play and any(new.token is Token.AUTO_FAIL for new in event.reveal.resolved[kept:]):
            await do.remove_from_game(self.card)

    @constant(stats.CANNOT_IGNORE_TOKEN)
    def snake_eyes(self, _: Investigator, token: Token) -> bool:
        """An auto-fail that this reveals can be neither cancelled nor ignored."""
        return token is Token.AUTO_FAIL and self.game.frame.source is self.card


@card("02265")
class JoeyTheRatVigil(Script):
    supply = JoeyTheRatVigil3.supply


@card("02304")
class ChicagoTypewriter(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 damage, and +2 combat for each action that you care to spend on it."""
        you, actions = self.you, 1
        while can.spend_action(you, ActionType.FIGHT, self.target) and await do.confirm(
            you, f"Spend another action, for +{2 * actions + 2} combat in all?"
        ):
            await do.spend_action(you, ActionType.FIGHT, self.target)
            actions += 1
        await do.fight(self, bonus=2 * actions, damage=2)


@card("02305")
class GoldPocketWatch(Script):
    @reaction(would(PhaseBegins), cost=REMOVE_ITSELF)
    def skip(self, event: PhaseBegins) -> None:
        """As a phase begins, remove this from the game to skip that phase."""
        event.cancel()

    @reaction(after(PhaseEnds), cost=REMOVE_ITSELF)
    def repeat(self, event: PhaseEnds) -> None:
        """After a phase ends, remove this from the game to play that phase again."""
        event.repeats = True
