"""Which cards have borne too much, and what becomes of a defeated one."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from arkham.rules import history, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.elimination import choose_trauma, eliminate, suffer_trauma
from arkham.rules.events import Defeated, EnemyAttacks
from arkham.rules.frames import ScenarioEnded
from arkham.rules.keywords import swarming
from arkham.rules.log import note
from arkham.rules.state import State
from arkham.rules.terms import ATTACHED, Fate
from arkham.rules.timing import happen
from arkham.rules.zones import add_to_victory_display, discard

if TYPE_CHECKING:
    from arkham.rules.skilltests.model import SkillTest

    Cause: TypeAlias = EnemyAttacks | SkillTest | None


def _out_of_health(card: Card) -> bool:
    health = values.health(card)
    return health is not None and card.damage >= health


def _out_of_sanity(card: Card) -> bool:
    sanity = values.sanity(card)
    return sanity is not None and card.horror >= sanity


def _is_overcome(you: Card) -> bool:
    return _out_of_health(you) or _out_of_sanity(you)


def can_be_defeated(card: Card) -> bool:
    return not swarming.shields(card) and not stats.CANNOT_BE_DEFEATED.holds(card)


def next_fallen(game: State, tried: list[Card]) -> Card | None:
    """Enemies first, then assets, then investigators, so that a dying blow still lands."""
    shrinking = stats.HEALTH in game.index or stats.SANITY in game.index
    cards = game.enemies + game.piles[ATTACHED]
    for you in game.investigators:
        cards += you.play_area
        cards += you.threat_area
    is_as_printed = not shrinking and stats.WORN_DOWN not in game.index
    for card in cards + game.investigators:
        # Asked after every effect, so the usual answer takes no call.
        if is_as_printed and not card.damage and not card.horror:
            continue
        if is_as_printed and card.damage < (card.face.health or 1) and card.horror < (card.face.sanity or 1):
            continue
        is_spent = ((card.damage or shrinking) and _out_of_health(card)) or (
            (card.horror or shrinking) and _out_of_sanity(card)
        )
        if is_spent and card not in tried and can_be_defeated(card) and not _is_falling(card):
            return card
    return None


def _is_falling(card: Card) -> bool:
    event = card.game.event
    while event is not None and not (isinstance(event, Defeated) and event.subject is card):
        event = event.parent
    return event is not None


async def succumb(you: Investigator, cause: Cause) -> None:
    """An investigator is defeated by the harm that they bear, unless an ability takes enough of it away."""
    await happen(Defeated(you, None, cause, is_still_due=partial(_is_overcome, you)), _investigator_falls)


async def _investigator_falls(event: Defeated) -> None:
    you = next(you for you in event.subject.game.seats if you is event.subject)
    note(you.game, "elimination", "{} is defeated.", you)
    physical, mental = _out_of_health(you), _out_of_sanity(you)
    if physical and mental:
        await choose_trauma(you)
    else:
        suffer_trauma(you, int(physical), int(mental))
    if len(you.game.investigators) == 1 and you.game.resolution is None:
        await you.game.scenario.offer_objective(you)
    await eliminate(you, Fate.DEFEATED)


async def finish_falling(game: State) -> None:
    """A resolution does not spare those who already bore enough harm to be defeated."""
    for you in game.investigators:
        if _is_overcome(you) and can_be_defeated(you):
            with suppress(ScenarioEnded):  # It is ending already.
                await _investigator_falls(Defeated(you, None))


async def defeat_investigator(you: Investigator, physical: int = 0, mental: int = 0) -> None:
    """Defeat by a card ability, with only the trauma that it names."""

    async def impact(_: Defeated) -> None:
        note(you.game, "elimination", "{} is defeated.", you)
        suffer_trauma(you, physical, mental)
        await eliminate(you, Fate.DEFEATED)

    if not you.eliminated:
        await happen(Defeated(you, None), impact)


async def fell(card: Card, by: Investigator | None, cause: Cause) -> Defeated | None:
    """The defeat of an enemy or an asset, if it came about. `harm.defeat` adds the rule for swarms."""
    if not card.in_play or not can_be_defeated(card):
        return None
    health = values.health(card) or 0
    event = Defeated(card, by, cause, excess=card.damage - health, horror_value=values.enemy_horror(card))
    note(card.game, "defeat", "{} is defeated.", card)
    if not await happen(event, partial(_card_falls, health)):
        return None
    if cause is not None and not isinstance(cause, EnemyAttacks):
        cause.defeated.append(event)
    return event


def fell_to_this_effect(card: Card) -> bool:
    """Whether the effect that is resolving has defeated the card."""
    return any(isinstance(event, Defeated) and event.subject is card for event in card.game.frame.waiting or ())


async def _card_falls(health: int, event: Defeated) -> None:
    card, by = event.subject, event.you
    if event.was_enemy:
        history.record_defeat(card, by, health)
    if card.face.is_enemy and values.victory(card) and not card.is_swarm_card:
        await add_to_victory_display(card)
    else:
        await discard(card, quietly=True)
