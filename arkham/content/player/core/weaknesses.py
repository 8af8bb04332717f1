"""The core set's basic weaknesses."""

from arkham.content.common.encounter import enters_threat_area, hunts_its_bearer, two_actions_to_discard
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    PARLEY,
    Script,
    action,
    after,
    card,
    constant,
    forced,
    harms_you,
    revelation,
    spend_resources,
    to_itself,
)
from arkham.rules.events import EnemyAttacks, HarmDealt
from arkham.rules.terms import Skill


@card("01096")
class Amnesia(Script):
    @revelation
    async def forget(self) -> None:
        """Discard all but one of the cards in your hand."""
        await do.discard_down_to(self.you, 1)


@card("01097")
class Paranoia(Script):
    @revelation
    async def squander(self) -> None:
        """Lose all your resources."""
        await do.drain_resources(self.you, self.you.resources)


@card("01098")
class Haunted(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @constant(stats.SKILL)
    def unnerved(self, you: Investigator, _: Skill) -> int:
        """You have -1 to every skill."""
        return -1 if you is self.you else 0


@card("01099")
class Psychosis(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(after(HarmDealt, harms_you, lambda _, event: event.horror))
    async def self_harm(self, _: HarmDealt) -> None:
        """After you take horror, take 1 direct damage."""
        await do.take_damage(self.you, 1, direct=True)


@card("01100")
class Hypochondria(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(after(HarmDealt, harms_you, lambda _, event: event.damage))
    async def panic(self, _: HarmDealt) -> None:
        """After you take damage, take 1 direct horror."""
        await do.take_horror(self.you, 1, direct=True)


@card("01101")
class MobEnforcer(Script):
    prey = hunts_its_bearer()

    @action(PARLEY, cost=spend_resources(4))
    async def pay_off(self) -> None:
        """Parley: pay 4 resources to discard this enemy."""
        await do.discard(self.card)


@card("01102")
class SilverTwilightAcolyte(Script):
    prey = hunts_its_bearer()

    @forced(after(EnemyAttacks, to_itself))
    async def ritual(self, _: EnemyAttacks) -> None:
        """After this enemy attacks, put 1 doom on the agenda."""
        await do.place_doom(self.game.agenda)


@card("01103")
class StubbornDetective(Script):
    prey = hunts_its_bearer()

    @constant(stats.BLANK)
    def hound(self, card: Card, _: object) -> bool:
        """Investigators at this enemy's location have no text but their traits."""
        return isinstance(card, Investigator) and card.at is self.card.at
