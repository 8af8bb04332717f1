"""Pieces for cards that pick a fight, answer one, or fit out a weapon."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from arkham.catalog import CardType, Keyword
from arkham.content.common.selectors import has, is_elite, titled
from arkham.rules import do, stats, values
from arkham.rules.actions.aiming import can_strike, stands_aloof
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest
from arkham.rules.events import EnemyAttacks, Event, TakingAim
from arkham.rules.geography import connections
from arkham.rules.keywords import uses
from arkham.rules.terms import ActionType


def can_fight(this: Script, _: object = None) -> bool:
    """For an attack that takes no action, and so is not checked as one."""
    return not stats.CANNOT_TAKE_ACTION.holds(this.you, (ActionType.FIGHT,))


def can_strike_back(this: Script, event: Event) -> bool:
    """The event's subject is the attacking enemy."""
    return can_fight(this) and can_strike(this, event.subject)


async def strike_back(this: Script, enemy: Card, combat: int = 0, damage: int = 0) -> None:
    this.target = enemy
    await do.fight(this, bonus=combat, damage=damage, from_afar=True)


async def strike_first(this: Script, event: EnemyAttacks, combat: int, damage: int) -> None:
    """An enemy that does not survive it makes no attack."""
    handle = event.subject.handle
    await strike_back(this, event.subject, combat, damage)
    if event.subject.handle != handle:
        event.cancel()


def ignore_retaliate(this: Script, test: SkillTest) -> None:
    test.retaliate_ignored_by = this.card


def is_in_sight(this: Script, event: TakingAim) -> bool:
    near = [this.you.location]
    for _ in range(1 + stats.EXTRA_RANGE.total(event.subject, event.target)):
        near += [further for place in near for further in connections(place)]
    return event.target.at in near


def is_an_awkward_shot(this: Script, event: TakingAim) -> bool:
    """Whether `shoot_from_afar` would change anything, for a card that cannot reach an Elite enemy elsewhere."""
    enemy = event.target
    if event.is_in_range:
        return False
    if enemy.at is not this.you.at:
        return not is_elite(enemy)
    return stands_aloof(enemy) or values.has_keyword(enemy, Keyword.RETALIATE)


async def shoot_from_afar(this: Script, event: TakingAim) -> None:
    """The attack reaches its target, and ignores aloof and retaliate."""
    event.is_in_range = True
    event.preparations.append(partial(ignore_retaliate, this))
    if stands_aloof(event.target):
        await do.negated(this)


def ammo_on(asset: Card) -> int:
    return asset.uses if uses.bears(asset, "ammo") else 0


def your_assets(trait: str) -> Callable[[Script], list[Card]]:
    return lambda this: [asset for asset in this.you.assets if has(asset, trait)]


def lacking_a_copy(this: Script, assets: Iterable[Card]) -> list[Card]:
    """For an attachment that is limited to one on each asset."""
    return [asset for asset in assets if not titled(asset.attachments, this.card.name)]


def digs_for(trait: str, kind: CardType, depth: int) -> Callable[..., Awaitable[bool]]:
    """Search the top of your deck for one such card, and add it to your hand."""

    def matches(found: Card) -> bool:
        return found.facts.type is kind and has(found, trait)

    return lambda this, *_: do.search_deck(this.you, partial(do.add_to_hand, this.you), matches, depth=depth)
