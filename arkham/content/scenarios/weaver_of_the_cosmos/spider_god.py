"""Atlach-Nacha, her four legs, and how they go round the ring."""

from arkham.content.common.selectors import has
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.weaver_of_the_cosmos.codes import ATLACH_NACHA, LEGS
from arkham.content.scenarios.weaver_of_the_cosmos.web import clockwise, webs
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card
from arkham.rules.declare import Script, card, constant, forced, lasting_constant, to_itself, when, would
from arkham.rules.events import Evaded, Moved
from arkham.rules.geography import investigators_at
from arkham.rules.keywords import massive
from arkham.rules.log import counted
from arkham.rules.state import State
from arkham.rules.terms import Period


def ancient_ones(enemies: list[Card]) -> list[Card]:
    return [enemy for enemy in enemies if has(enemy, "Ancient One")]


async def plant_legs(game: State) -> None:
    """On every other location of the ring, so that none starts at the top."""
    for code, web in zip(LEGS, webs(game)[1::2], strict=True):
        await do.spawn(aside(game, code)[0], game.lead, [web])


async def spin(game: State, steps: int) -> None:
    """Each leg goes straight to the location that many steps on."""
    do.note(game, "move", "Atlach-Nacha spins {} clockwise.", counted(steps, "location"))
    for leg in [enemy for enemy in game.enemies if enemy.code in LEGS]:
        await do.relocate_enemy(leg, clockwise(leg.location, steps))


async def stalk(game: State, steps: int) -> None:
    """Atlach-Nacha herself goes one location at a time."""
    for goddess in [enemy for enemy in game.enemies if enemy.code == ATLACH_NACHA]:
        for _ in range(steps):
            if not await do.move_enemy(goddess, clockwise(goddess.location, 1)):
                return


class Tireless(Script):
    @forced(would(Evaded, to_itself))
    async def shrug_off(self, event: Evaded) -> None:
        """Evading does not exhaust it. Instead, pick an investigator here whom it cannot attack this round."""
        event.exhausts = False
        safe = await do.choose_card(
            self.you, f"Who is safe from {self.card.name}?", investigators_at(self.you.location)
        )
        do.note(self.game, "evade", "{} cannot attack {} this round.", self.card, safe)
        do.begin(self, Tireless.harmless, Period.ROUND, target=safe)

    @lasting_constant(stats.CANNOT_ATTACK)
    def harmless(self, attacker: Card, victim: Card) -> bool:
        """It cannot attack this investigator."""
        return attacker is self.card and self.effect is not None and self.effect.target == victim.handle


@card(ATLACH_NACHA)
class AtlachNacha(Tireless):
    @forced(when(Moved, to_itself))
    async def trample(self, event: Moved) -> None:
        """As she leaves a location she attacks everyone there, or if nobody is there leaves 1 doom on it."""
        victims = investigators_at(event.origin)
        if not victims:
            await do.place_doom(event.origin)
        while self.card.in_play and (victims := [you for you in victims if can.attack(self.card, you)]):
            await do.attack(self.card, await massive.next_victim(self.card, victims))


@card(*LEGS)
class LegsOfAtlachNacha(Tireless):
    @constant(stats.FIGHT)
    def braced(self, enemy: Card) -> int:
        """Its fight value is its location's shroud, or 0 while that location is unrevealed."""
        return values.shroud(enemy.location) if enemy is self.card and enemy.location.revealed else 0

    @constant(stats.IGNORES_OPPORTUNITIES)
    def preoccupied(self, enemy: Card) -> bool:
        """It makes no attacks of opportunity."""
        return enemy is self.card

    @constant(stats.CANNOT_MOVE)
    def in_formation(self, mover: Card) -> bool:
        """Nothing moves it but a spin."""
        return mover is self.card
