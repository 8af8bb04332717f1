"""Enemies entering play."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from arkham.rules import piles, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card, decider
from arkham.rules.engagement import check_engagement, engage
from arkham.rules.entering import can_enter_play, enter_play
from arkham.rules.events import Spawned
from arkham.rules.frames import perform
from arkham.rules.keywords import aloof, swarming
from arkham.rules.log import counted, note
from arkham.rules.pools import place_clues
from arkham.rules.script import Ability
from arkham.rules.terms import ENEMIES, LIMBO, Zone
from arkham.rules.timing import happen
from arkham.rules.zones import discard, expel


class Spawn(Ability):
    """A Spawn instruction: it lists the locations, or the investigators, that satisfy it."""

    def __init__(
        self,
        text: str | None,
        places: Callable[[Any], Sequence[Card]],
        otherwise: Callable[[Any], object] | None = None,
    ) -> None:
        super().__init__(text)
        self.places = places
        self.otherwise = otherwise
        """What happens, ahead of its being discarded, when nowhere does."""


def _instructed_places(enemy: Card, you: Investigator) -> Sequence[Card]:
    instruction = enemy.face.first(Spawn)
    return [you] if instruction is None else instruction.places(enemy.face.script(enemy, you))


async def spawn(
    enemy: Card,
    you: Investigator,
    at: Sequence[Card] | None = None,
    swarm: int | None = None,
    *,
    exhausted: bool = False,
    clues: int = 0,
) -> bool:
    """Spawn an enemy at one of some locations, or engaged with one of some investigators; `you` choose.

    `at` overrides its Spawn instruction, and `swarm` its Swarming X. With nowhere to go, it is discarded.
    """
    places = [
        place
        for place in (_instructed_places(enemy, you) if at is None else at)
        if place.in_play and not stats.CLOSED_TO_ENEMIES.holds(place.location)
    ]
    if not places and at is None and (instruction := enemy.face.first(Spawn)) and instruction.otherwise is not None:
        handle = enemy.handle
        await perform(instruction.otherwise, enemy.face.script(enemy, you))
        if enemy.handle != handle:
            return False
    if not places or not can_enter_play(enemy):
        piles.show(enemy)
        note(enemy.game, "spawn", "{} cannot spawn, and is discarded.", enemy)
        await (expel(enemy) if enemy.zone is Zone.VICTORY else discard(enemy))
        return False
    piles.show(enemy)
    place = await choose_card(decider(you, enemy), f"Where does {enemy.name} spawn?", places)

    if enemy.zone is not LIMBO:
        piles.place(enemy, LIMBO)

    event = Spawned(enemy, you, place.location)

    async def take_position() -> None:
        enemy.at = event.location
        enemy.exhausted = enemy.exhausted or exhausted
        note(enemy.game, "spawn", "{} spawns at {}{}.", enemy, enemy.at, ", exhausted" if exhausted else "")
        place_clues(enemy, clues)
        if isinstance(place, Investigator) and place.at is enemy.at and not aloof.keeps_apart(enemy):
            await engage(enemy, place)

    async def impact(_: Spawned) -> None:
        if await enter_play(enemy, ENEMIES, arrive=take_position):
            count = swarming.starting_swarm(enemy) if swarm is None else swarm
            await add_swarm(enemy, count, you)
            await check_engagement(enemy.game)

    spawned = await happen(event, impact)
    if enemy.zone is LIMBO:
        await discard(enemy)
    return spawned


async def add_swarm(enemy: Card, count: int, you: Investigator | None = None) -> None:
    """Put cards from the top of a deck under an enemy, unseen: from `you`, or if that is unclear from the lead."""
    host = enemy.host or enemy
    giver = decider(you, host)
    cards = giver.deck[:count] if host.zone is ENEMIES else []
    if cards:
        note(host.game, "spawn", "{} gains {} from {}'s deck.", host, counted(len(cards), "swarm card"), giver)
    for card in cards:
        await enter_play(card, ENEMIES, host=host, as_face=host.face, arrive=partial(swarming.fall_in, card, host))


def replace_enemy(old: Card, new: Card) -> None:
    """Put a set-aside enemy in another's place, with its state, tokens and attachments. The old one is removed."""
    note(old.game, "zone", "{} becomes {}.", old, new)
    piles.place(new, ENEMIES)
    new.at, new.engaged, new.exhausted = old.at, old.engaged, old.exhausted
    new.damage, new.doom, new.clues, new.counters = old.damage, old.doom, old.clues, old.counters
    new.sealed, old.sealed = old.sealed, ()
    for attachment in old.attachments:
        attachment.host = new
    piles.place(old, Zone.REMOVED)
