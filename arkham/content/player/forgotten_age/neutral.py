"""The Forgotten Age's neutral cards."""

from functools import partial
from typing import ClassVar

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import has, investigators_here, is_attempting
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Script,
    action,
    at,
    at_most,
    card,
    condition,
    constant,
    reaction,
    to_itself,
)
from arkham.rules.events import Defeated, EntersPlay
from arkham.rules.geography import connections
from arkham.rules.terms import AGILITY, INTELLECT, WILLPOWER, ActionType, Period, Skill


def _is_luggage(found: Card) -> bool:
    return has(found, "Item", "Supply") and not found.face.is_weakness


@card("04037")
class Backpack(Script):
    depth: ClassVar[int] = 6

    # "At", so that it is packed before it would be discarded for being empty.
    @reaction(at(EntersPlay, to_itself), only_if=lambda this: this.you.deck)
    async def pack(self, _: EntersPlay) -> None:
        """After this enters play, put up to 3 Items or Supplies from your top 6 cards under it, but no weakness."""
        await self.fill()

    async def fill(self) -> None:
        async def stow(found: list[Card]) -> None:
            await for_each(found if self.card.in_play else [], partial(do.put_beneath, host=self.card))

        await do.search_deck(self.you, stow, _is_luggage, depth=self.depth, targets=3, up_to=True)

    @constant(stats.ALSO_PLAYABLE)
    def at_hand(self, you: Investigator) -> list[Card]:
        """You can play the cards under this as if from your hand."""
        return self.card.beneath if you is self.you else []

    @condition(lambda this: not this.card.beneath and can.leave(this.card))
    async def emptied(self) -> None:
        """Discard this when no card is under it."""
        await do.discard(self.card)


@card("53011")
class Backpack2(Backpack):
    depth = 12

    @reaction(at(EntersPlay, to_itself), only_if=lambda this: this.you.deck)
    async def pack(self, _: EntersPlay) -> None:
        """After this enters play, put up to 3 Items or Supplies from your top 12 cards under it, but no weakness."""
        await self.fill()


@card("04203")
class TrenchCoat(Script):
    @constant(stats.SKILL)
    def slip_by(self, you: Investigator, skill: Skill) -> int:
        """You have +1 agility while evading."""
        return int(you is self.you and skill is AGILITY and is_attempting(you, ActionType.EVADE))


@card("04204")
class OrnateBow(Script):
    @constant(stats.USE_LIMIT)
    def one_arrow(self, asset: Card) -> list[int]:
        """It holds 1 ammo at most."""
        return [1] if asset is self.card else []

    @action(FIGHT, cost=SPEND_USE)
    async def loose(self) -> None:
        """Spend 1 ammo to fight using agility, with +2 agility and +2 damage."""
        await do.fight(self, AGILITY, bonus=2, damage=2)

    @action(only_if=lambda this: not this.card.uses)
    def nock(self) -> None:
        """Put 1 ammo on this."""
        do.add_uses(self.card, 1)


@card("04274")
class Thermos(Script):
    @action(cost=[SPEND_USE, EXHAUST], target=lambda this: [you for you in investigators_here(this) if you.damage])
    async def mend(self) -> None:
        """Spend 1 supply and exhaust this: an investigator here heals 1 damage, or 2 with 2+ physical trauma."""
        await do.heal(self.target, damage=1 + (self.chosen_investigator.physical_trauma >= 2))

    @action(
        cost=[SPEND_USE, EXHAUST],
        target=lambda this: [you for you in investigators_here(this) if can.healable_horror(you, this.you)],
    )
    async def soothe(self) -> None:
        """Spend 1 supply and exhaust this: an investigator here heals 1 horror, or 2 with 2+ mental trauma."""
        await do.heal(self.target, horror=1 + (self.chosen_investigator.mental_trauma >= 2))


@card("04275")
class HemisphericMap(Script):
    @constant(stats.SKILL)
    def bearings(self, you: Investigator, skill: Skill) -> int:
        """You have +1 willpower and intellect at a location with 2 connections, and +2 at one with 4."""
        if you is not self.you or you.at is None or skill not in (WILLPOWER, INTELLECT):
            return 0
        return min(2, len(connections(you.at)) // 2)


@card("04276")
class TimewornBrand(Script):
    @action(FIGHT, only_if=lambda this: not this.card.exhausted)
    async def slash(self) -> None:
        """While this is ready, fight with +2 combat and +1 damage."""
        await do.fight(self, bonus=2, damage=1)

    @action(FIGHT, cost=EXHAUST, limit=at_most(1, Period.GAME))
    async def smite(self) -> None:
        """Once in a game, exhaust this to fight with your willpower added and +3 damage.

        Draw 3 cards if that defeats an Elite enemy.
        """
        await do.fight(self, added=WILLPOWER, damage=3, on_defeat=self.triumph)

    async def triumph(self, fallen: list[Defeated]) -> None:
        if any("Elite" in defeat.traits for defeat in fallen):
            await do.draw(self.you, 3)
