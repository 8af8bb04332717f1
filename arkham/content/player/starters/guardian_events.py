"""The Guardian events of Nathaniel Cho's deck."""

from arkham.content.common.combat import can_fight, can_strike_back, strike_back, strike_first
from arkham.content.common.protection import an_attack_damages_you
from arkham.content.common.selectors import clues_here, is_elite, you_can_draw, you_defeat_an_enemy, your_turn
from arkham.content.player.core.guardian import DynamiteBlast
from arkham.rules import can, do
from arkham.rules.actions.aiming import attackable, can_strike
from arkham.rules.cards import Card
from arkham.rules.declare import FIGHT, Designator, Script, additional_action, after, by_you, card, play, when
from arkham.rules.engagement import can_engage, can_ready
from arkham.rules.events import AttackOver, Defeated, EnemyAttacks, HarmPlaced
from arkham.rules.geography import UNREACHABLE, distances
from arkham.rules.history import printed_health_defeated_this_turn
from arkham.rules.script import Ability
from arkham.rules.terms import ActionType, Period

card("60129")(DynamiteBlast)  # It differs only in being fast.


@card("60111")
class CleanThemOut(Script):
    @play(FIGHT)
    async def shake_down(self) -> None:
        """Gain 2 resources, and fight."""
        do.gain_resources(self.you, 2)
        await do.fight(self)


@card("60112")
class Counterpunch(Script):
    @play(after(AttackOver, by_you, can_strike_back))
    async def counter(self, event: AttackOver) -> None:
        """Play after an enemy's attack on you, even a cancelled one, to fight that enemy."""
        await strike_back(self, event.subject)


@card("60122")
class Counterpunch2(Script):
    @play(when(EnemyAttacks, by_you, can_strike_back), holds_up_trigger=True)
    async def counter(self, event: EnemyAttacks) -> None:
        """Play as an enemy attacks you, to fight it first with +2 combat and +1 damage."""
        await strike_first(self, event, 2, 1)


def _calls_out(reach: int, where: str) -> Ability:
    def in_earshot(this: Script) -> list[Card]:
        you, here = this.you, this.you.location
        enemies = [enemy for enemy in this.game.enemies if not is_elite(enemy)] if can_fight(this) else []
        steps = distances(this.game).get(here.id, {}) if enemies else {}
        near = [enemy for enemy in enemies if steps.get(enemy.location.id, UNREACHABLE) <= reach]
        return [
            enemy
            for enemy in near
            if (can_engage(enemy, you) or can_strike(this, enemy) if enemy.at is here else can.move_enemy(enemy, here))
        ]

    async def haul_in(this: Script) -> None:
        await do.close_in(this.target, this.you, directly=True)
        await do.fight(this)

    text = f"Bring an enemy that is not Elite from {where} to your location, engage it and fight it."
    return play(Designator(ActionType.FIGHT, in_earshot, also=(ActionType.ENGAGE,)), text=text)(haul_in)


@card("60114")
class GetOverHere(Script):
    call_out = _calls_out(1, "here or a connecting location")


@card("60123")
class GetOverHere2(Script):
    call_out = _calls_out(2, "up to 2 connections away")


@card("60115")
class Glory(Script):
    @play(after(Defeated, you_defeat_an_enemy, you_can_draw))
    async def bask(self, _: Defeated) -> None:
        """Play on defeating an enemy, to draw 2 cards."""
        await do.draw(self.you, 2)


@card("60117")
class OneTwoPunch(Script):
    @play(FIGHT)
    async def jab(self) -> None:
        """Fight with +1 combat. After a hit, you may fight that enemy again with +2 combat and +1 damage."""
        first = await do.fight(self, bonus=1)
        is_open = first.succeeded and first.target_remains and self.target in attackable(self)
        if is_open and await do.confirm(self.you, f"Fight {self.target.name} again?"):
            await do.fight(self, bonus=2, damage=1)


@card("60132")
class OneTwoPunch5(Script):
    @play(FIGHT)
    async def jab(self) -> None:
        """Fight with +1 damage, and succeed automatically. You may fight again, with +3 combat and +2 damage."""
        await do.fight(self, damage=1, automatic=True)
        if enemy := await do.maybe_choose_card(self.you, "Fight which enemy next?", attackable(self), "None"):
            self.target = enemy
            await do.fight(self, bonus=3, damage=2)


@card("60120")
class Evidence1(Script):
    @play(after(Defeated, you_defeat_an_enemy, clues_here))
    async def search_the_body(self, _: Defeated) -> None:
        """Play on defeating an enemy, to discover 1 clue here: 2 if this turn's kills had 4 printed health in all."""
        await do.discover(self.you, 1 + (printed_health_defeated_this_turn(self.you) >= 4))


@card("60121")
class Galvanize(Script):
    @play(only_if=your_turn)
    async def spur(self) -> None:
        """In your turn, ready a Guardian asset of yours, and gain an additional action for fighting."""
        spent = [asset for asset in self.you.assets if "guardian" in asset.facts.classes and can_ready(asset)]
        for asset in await do.choose_cards(self.you, "Ready which asset?", spent, 1):
            do.ready(asset)
        do.begin(self, Galvanize.another_blow, Period.TURN)

    another_blow = additional_action(
        lambda _, deed: ActionType.FIGHT in deed.types, "You have an additional action, for fighting.", lasting=True
    )


@card("60124")
class LessonLearned(Script):
    @play(after(HarmPlaced, an_attack_damages_you, clues_here))
    async def take_note(self, _: HarmPlaced) -> None:
        """Play after an enemy's attack damages you, to discover 2 clues here."""
        await do.discover(self.you, 2)
