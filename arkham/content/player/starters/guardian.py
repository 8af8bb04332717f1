"""The Guardian assets and skills of Nathaniel Cho's deck."""

from arkham.catalog import CardType
from arkham.content.common.combat import digs_for
from arkham.content.common.effects import cancel_harm_up_to
from arkham.content.common.player import skill_bonus
from arkham.content.common.protection import can_be_warded_off
from arkham.content.common.selectors import clues_here, is_attempting, you_defeat_an_enemy
from arkham.content.common.study import discoverable
from arkham.content.common.talents import boost_from_its_resources, replenished_each_round
from arkham.content.player.core.guardian import PhysicalTraining
from arkham.content.player.core.neutral import DrawingSkill2
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DAMAGE_ITSELF,
    DISCARD_ITSELF,
    EXHAUST,
    SPEND_USE,
    Script,
    after,
    by_you,
    card,
    constant,
    free,
    reaction,
    when,
)
from arkham.rules.events import Defeated, EnemyAttacks, HarmDealt, HarmPlaced, Moved
from arkham.rules.geography import connections
from arkham.rules.script import Ability
from arkham.rules.terms import COMBAT, INTELLECT, WILLPOWER, ActionType, Skill

card("60126")(DrawingSkill2)  # Overpower (2)


def _while_fighting(combat: int) -> Ability:
    def bonus(this: Script, you: Investigator, skill: Skill) -> int:
        return combat * (you is this.you and skill is COMBAT and is_attempting(you, ActionType.FIGHT))

    return constant(stats.SKILL, f"You have +{combat} combat in your attacks.")(bonus)


def _finds_spirit(depth: int) -> Ability:
    text = f"After you defeat an enemy, exhaust this to take a Spirit event from the top {depth} cards of your deck."
    declare = reaction(
        after(Defeated, you_defeat_an_enemy), cost=EXHAUST, only_if=lambda this: this.you.deck, text=text
    )
    return declare(digs_for("Spirit", CardType.EVENT, depth))


@card("60105")
class BoxingGloves(Script):
    padded = _while_fighting(1)
    next_round = _finds_spirit(6)


@card("60127")
class BoxingGloves3(Script):
    padded = _while_fighting(2)
    next_round = _finds_spirit(9)


@card("60106")
class FleshWard(Script):
    @reaction(
        when(HarmDealt, can_be_warded_off, lambda _, event: isinstance(event.cause, EnemyAttacks)),
        cost=[EXHAUST, SPEND_USE],
    )
    async def absorb(self, event: HarmDealt) -> None:
        """When an enemy's attack harms you, exhaust this and spend 1 charge to cancel 1 damage or horror."""
        await cancel_harm_up_to(self, event, 1)


_A_KILL = after(Defeated, you_defeat_an_enemy)


@card("60107")
class GreteWagner(Script):
    backup = skill_bonus(COMBAT)

    @reaction(_A_KILL, cost=[EXHAUST, DAMAGE_ITSELF], only_if=clues_here)
    async def dissect(self, _: Defeated) -> None:
        """After you defeat an enemy, exhaust her and deal her 1 damage to discover 1 clue here."""
        await do.discover(self.you)


def _leads_nearby(this: Script) -> list[Card]:
    return discoverable(this.you, [this.you.location, *connections(this.you.location)])


@card("60128")
class GreteWagner3(Script):
    backup = skill_bonus(COMBAT, INTELLECT)

    @reaction(_A_KILL, cost=[EXHAUST, DAMAGE_ITSELF], target=_leads_nearby)
    async def dissect(self, _: Defeated) -> None:
        """After you defeat an enemy, exhaust her and deal her 1 damage to discover 1 clue here or next door."""
        await do.discover(self.you, 1, self.target)


def _excess(_: Script, event: HarmPlaced) -> int:
    enemy = event.subject
    is_mortal = enemy.face.is_enemy and enemy.face.health is not None
    return max(0, event.damage - values.remaining_health(enemy)) if is_mortal else 0


async def _cash_in(this: Script) -> None:
    this.paid = this.card.damage
    await do.discard(this.card)


@card("60109")
class Relentless(Script):
    @reaction(when(HarmPlaced, by_you, _excess), cost=EXHAUST)
    async def overkill(self, event: HarmPlaced) -> None:
        """When you deal an enemy more damage than it has health left, exhaust this to put the rest here."""
        excess = _excess(self, event)
        event.damage -= excess
        await do.place_harm(self.card, excess)

    @free(cost=DISCARD_ITSELF._replace(payment=_cash_in), only_if=lambda this: this.card.damage)
    def collect(self) -> None:
        """Discard this to gain a resource for each damage on it."""
        do.gain_resources(self.you, self.paid)


def _has_just_left(this: Script, event: Moved) -> bool:
    you = this.you
    has_left = event.you not in (None, you) and event.origin is you.at
    return has_left and event.destination in can.destinations(you, connections(you.location))


@card("60110")
class Safeguard(Script):
    @reaction(after(Moved, _has_just_left), cost=EXHAUST)
    async def escort(self, event: Moved) -> None:
        """After another investigator leaves for a connecting location, exhaust this to follow."""
        await do.move(self.you, event.destination)


@card("60131")
class PhysicalTraining4(PhysicalTraining):
    refilled = replenished_each_round()
    own_willpower = boost_from_its_resources(WILLPOWER)
    own_combat = boost_from_its_resources(COMBAT)
