"""The Rogue assets and events of the Dream-Eaters packs."""

from arkham.content.common.player import limit_one, skill_bonus
from arkham.content.common.selectors import at_hand, damageable_enemies_here, enemies_here, has, your_turn
from arkham.content.player.dream_eaters_packs.shared import add_success, is_item_asset
from arkham.rules import can, do, values
from arkham.rules.actions.aiming import attackable
from arkham.rules.actions.attempts import investigable
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    SPEND_USE,
    Cost,
    Script,
    action,
    after,
    by_you,
    card,
    free,
    play,
    reaction,
    spend_resources,
    when,
)
from arkham.rules.events import ActionPerformed, TestBegins
from arkham.rules.history import health_defeated_this_turn
from arkham.rules.keywords import uses
from arkham.rules.terms import AGILITY, COMBAT, ActionType
from arkham.rules.zones import discardable_assets


@card("06114")
class Followed(Script):
    @play(INVESTIGATE, target=enemies_here, only_if=investigable, spares_target=True)
    async def tail(self) -> None:
        """Pick an enemy here, which makes no attack of opportunity, and investigate for 1 more clue.

        You have +1 intellect for each damage on it, up to +5.
        """
        await do.investigate(self, bonus=lambda _: min(5, self.target.damage), clues=1)


@card("06160")
class LetGodSortThemOut(Script):
    @play(only_if=lambda this: your_turn(this) and health_defeated_this_turn(this.you) >= 6)
    async def walk_away(self) -> None:
        """Play in a turn of yours in which you defeated 6 or more health's worth of enemies.

        This goes to the victory display, your turn ends, and you earn 1 more experience from the scenario.
        """
        await do.add_to_victory_display(self.card)
        self.you.experience += 1
        do.end_turn(self.you)


def _missing_ammo(asset: Card) -> int:
    printed = asset.facts.uses
    if printed is None or not has(asset, "Firearm") or not uses.bears(asset, "ammo"):
        return 0
    return max(0, values.number(printed.count) - asset.uses)


@card("06161")
class SwiftReload2(Script):
    @play(only_if=your_turn, target=lambda this: [asset for asset in this.you.assets if _missing_ammo(asset)])
    def reload(self) -> None:
        """Play in your turn, to refill a Firearm of yours to its printed ammo."""
        do.add_uses(self.target, _missing_ammo(self.target))


@card("06162")
class GregoryGry(Script):
    @reaction(when(TestBegins, by_you), only_if=lambda this: this.card.uses)
    async def wager(self, event: TestBegins) -> None:
        """As you begin a test, spend up to 3 resources from him. If you succeed by that much, you gain that many."""
        stake = await do.choose_number(self.you, "Spend how many?", 1, min(3, self.card.uses))
        await do.spend_uses(self.card, self.you, stake)
        add_success(self, event.test, "Collect the wager.", lambda _: do.gain_resources(self.you, stake), stake)


@card("06200")
class Burglary2(Script):
    @action(INVESTIGATE, cost=EXHAUST)
    async def break_in(self) -> None:
        """Exhaust this to investigate for 2 resources instead of clues, and 1 more per point of success, up to 5."""
        await do.investigate(self, instead=lambda test: do.gain_resources(self.you, 2 + min(3, test.succeeded_by)))


def _repeatable(event: ActionPerformed) -> list[ActionType]:
    return [kind for kind in event.repeated if kind not in (ActionType.PARLEY, ActionType.RESIGN)]


def _can_go_again(this: Script, event: ActionPerformed) -> bool:
    return not this.card.exhausted and bool(event.repeated) and can.take_action_of(this.you, _repeatable(event))


@card("06239")
class Haste(Script):
    limited = limit_one()

    @reaction(after(ActionPerformed, by_you, _can_go_again), cost=EXHAUST)
    async def hurry(self, event: ActionPerformed) -> None:
        """After you perform two actions of one type in a row, exhaust this to take another of that type."""
        await do.take_action_of(self.you, _repeatable(event))


@card("06280")
class GarroteWire(Script):
    @free(
        FIGHT,
        cost=EXHAUST,
        only_if=your_turn,
        target=lambda this: [enemy for enemy in attackable(this) if values.remaining_health(enemy) == 1],
    )
    async def throttle(self) -> None:
        """In your turn, exhaust this to fight, with +2 combat, an enemy that has exactly 1 health left."""
        await do.fight(self, bonus=2)


def _affordable_marks(this: Script) -> list[Card]:
    marks = [enemy for enemy in damageable_enemies_here(this) if enemy.facts.evade is not None]
    return [enemy for enemy in marks if values.evade(enemy) <= can.spendable(this.you)]


# Only the targets that can be paid for are offered.
_FEE = Cost("fee of its evade value", 1, lambda _: True, lambda this: do.spend(this.you, values.evade(this.target)))


@card("06281")
class DelilahORourke(Script):
    training = skill_bonus(COMBAT, AGILITY)

    @free(cost=[EXHAUST, _FEE], target=_affordable_marks)
    async def assassinate(self) -> None:
        """Exhaust her and pay the evade value of an enemy here, to deal it 1 damage, or 2 if it is exhausted."""
        await do.deal(self.target, 1 + self.target.exhausted)


def _wares(this: Script) -> list[Card]:
    """The Items that will still be affordable once his fee is paid."""
    return [held for held in at_hand(this.you) if is_item_asset(held) and can.play(this.you, held, discount=-1)]


_DISCARD_TARGET = Cost("discard an Item", 1, lambda _: True, lambda this: do.discard(this.target))


@card("06326")
class JoeyTheRatVigil3(Script):
    @free(cost=spend_resources(1), target=_wares)
    async def supply(self) -> None:
        """Pay 1 resource to play an Item asset from your hand, at its cost."""
        await do.play_card(self.you, self.target)

    @free(cost=_DISCARD_TARGET, target=lambda this: list(filter(is_item_asset, discardable_assets(this.you))))
    def fence(self) -> None:
        """Discard an Item asset of yours from play, to gain 2 resources."""
        do.gain_resources(self.you, 2)


@card("06327")
class SawedOffShotgun(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight. Base damage is the margin of success, or of failure, from 1 to 6."""
        await do.fight(self, damage=lambda test: min(6, max(1, test.succeeded_by, test.failed_by)) - 1)
