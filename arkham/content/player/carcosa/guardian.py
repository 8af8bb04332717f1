"""The Guardian assets and skills of The Path to Carcosa."""

from functools import partial

from arkham.content.common.combat import ignore_retaliate
from arkham.content.common.composure import Composure
from arkham.content.common.effects import choose_harm, for_each
from arkham.content.common.player import discard_when_empty, paid_boost
from arkham.content.common.protection import allies_here, can_be_warded_off, is_hurt, patients_here, shields_others
from arkham.content.common.selectors import has
from arkham.content.common.weapons import shot
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Cost,
    Script,
    SkillTest,
    action,
    by_you,
    card,
    constant,
    forced,
    free,
    if_successful,
    reaction,
    spend_resources,
    to_itself,
    when,
    would,
)
from arkham.rules.engagement import can_ready, engaged_enemies
from arkham.rules.events import HarmPlaced, OpeningHand
from arkham.rules.terms import AGILITY, COMBAT, ActionType


@card("03020")
class Colt32(Script):
    shoot = shot(damage=1)


@card("52001")
class Colt32Level2(Colt32):
    @free(cost=spend_resources(1), only_if=lambda this: can.leave(this.card))
    async def holster(self) -> None:
        """Pay 1 resource to return this to your hand."""
        await do.return_to_hand(self.card)


@card("03021")
class TrueGrit(Script):
    step_in = shields_others("damage")


@card("03107")
class CombatTraining(Composure):
    combat = paid_boost(COMBAT)
    agility = paid_boost(AGILITY)


@card("03147")
class TrenchKnife(Script):
    @constant(stats.DOES_NOT_PROVOKE)
    def close_quarters(self, you: Investigator, types: tuple[ActionType, ...]) -> bool:
        """Your engage actions provoke no attacks of opportunity."""
        return you is self.you and ActionType.ENGAGE in types

    @action(FIGHT)
    async def stab(self) -> None:
        """Fight with +1 combat for each enemy engaged with you."""
        await do.fight(self, bonus=lambda _: len(engaged_enemies(self.you)))


@card("03190")
class Automatic45Level2(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat and +1 damage, ignoring retaliate."""
        await do.fight(self, bonus=2, damage=1, begins=partial(ignore_retaliate, self))


def _flagging_allies(this: Script, _: object = None) -> list[Card]:
    return [ally for ally in allies_here(this) if can_ready(ally) or is_hurt(this, ally)]


@card("03228")
class InspiringPresence(Script):
    @if_successful(_flagging_allies)
    async def hearten(self, _: SkillTest) -> None:
        """If the test succeeds, ready an Ally at your location and heal 1 of its damage or horror."""
        ally = await do.choose_card(self.you, "Inspire which Ally?", _flagging_allies(self))
        do.ready(ally)
        await do.heal(
            ally, *await choose_harm(self.you, "Heal what?", ally.damage, can.healable_horror(ally, self.you))
        )


@card("03230")
class FirstAid3(Script):
    used_up = discard_when_empty("supplies")

    @action(cost=SPEND_USE, only_if=patients_here)
    async def treat(self) -> None:
        """Spend 1 supply to treat an investigator or Ally here, who heals 1 each of damage and horror."""
        for patient in await do.choose_cards(self.you, "Heal whom?", patients_here(self), 1):
            await do.heal(patient, 1, 1)


def _is_plannable(found: Card) -> bool:
    return found.face.is_event and has(found, "Tactic", "Supply")


@card("03264")
class StickToThePlan(Script):
    # Nobody reacts before the game begins, but finding no card comes to the same as declining.
    @forced(would(OpeningHand, by_you))
    async def plan_ahead(self, _: OpeningHand) -> None:
        """Before your opening hand, put up to 3 different Tactic or Supply events from your deck under this."""
        stow = partial(for_each, effect=lambda found: do.put_beneath(found, self.card))
        await do.search_deck(self.you, stow, _is_plannable, targets=3, up_to=True, different=True)

    @constant(stats.ALSO_PLAYABLE)
    def follow(self, you: Investigator) -> list[Card]:
        """You may play the cards under this as if from your hand."""
        return self.card.beneath if you is self.you and not self.card.exhausted else []

    @constant(stats.BORROWING_COSTS)
    def price(self, _: Investigator, played: Card) -> list[Cost]:
        """Playing one exhausts this."""
        return [Cost("exhaust", 1, lambda _: True, lambda _: do.exhaust(self.card))] if played.host is self.card else []


@card("03305")
class ArmorOfArdennes(Script):
    @reaction(when(HarmPlaced, to_itself, can_be_warded_off, lambda _, event: event.damage and event.hit), cost=EXHAUST)
    async def deflect(self, event: HarmPlaced) -> None:
        """When damage is assigned to this, exhaust it to cancel 1 of that damage."""
        event.damage -= 1
        await do.negated(self)
