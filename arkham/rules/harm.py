"""Dealing, assigning and moving damage and horror."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.defeats import fell, next_fallen, succumb
from arkham.rules.events import HarmDealt, HarmPlaced
from arkham.rules.keywords import swarming
from arkham.rules.log import note
from arkham.rules.state import State
from arkham.rules.terms import Prompt
from arkham.rules.timing import happen_together

if TYPE_CHECKING:
    from arkham.rules.defeats import Cause


def harm_in_words(damage: int, horror: int) -> str:
    return " and ".join(f"{amount} {kind}" for amount, kind in ((damage, "damage"), (horror, "horror")) if amount)


def can_damage(card: Card, by: Investigator | None) -> bool:
    is_vulnerable = card.face.health is not None or stats.COLLECTS_DAMAGE.holds(card)
    return card.in_play and is_vulnerable and not stats.CANNOT_BE_DAMAGED.holds(card, by)


async def deal(
    targets: Card | Sequence[Card], damage: int = 0, horror: int = 0, *, direct: bool = False, cause: Cause = None
) -> bool:
    """Deal damage and horror to one card, or to several at once. True if any was dealt."""
    cards = [targets] if isinstance(targets, Card) else targets
    if not cards:
        return False
    game = cards[0].game
    by = game.frame.actor
    hits = [
        HarmDealt(card, by, damage * can_damage(card, by), horror * (card.face.sanity is not None), cause, direct)
        for card in cards
    ]
    return await _deal_at_once(game, hits)


async def _deal_at_once(game: State, hits: list[HarmDealt]) -> bool:
    hits = [hit for hit in hits if not hit.is_void()]
    for hit in hits if len(hits) > 1 else ():
        hit.batch = hits
    return bool(await happen_together(game, hits, _assign_and_place))


async def deal_each(damage: dict[Card, int], cause: Cause = None) -> None:
    """Deal different amounts of damage to several cards at once."""
    if damage:
        game = next(iter(damage)).game
        by = game.frame.actor
        hits = [HarmDealt(card, by, amount * can_damage(card, by), 0, cause) for card, amount in damage.items()]
        await _deal_at_once(game, hits)


async def place_harm(card: Card, damage: int = 0, horror: int = 0) -> None:
    """Tokens from the pool that are placed, but neither dealt nor taken."""
    await happen_together(card.game, [HarmPlaced(card, None, damage, horror, None)], _put_and_log)
    await check_defeats(card.game)


async def suffer_in_full(you: Investigator, damage: int, horror: int) -> bool:
    """Take damage and horror ahead of a "then". True only if none of it was cancelled."""
    hit = HarmDealt(you, you.game.frame.actor, damage if can_damage(you, you.game.frame.actor) else 0, horror, None)
    was_dealt = not hit.is_void() and bool(await happen_together(you.game, [hit], _assign_and_place))
    return was_dealt and hit.damage >= damage and hit.horror >= horror


async def take_damage(you: Investigator, amount: int, *, direct: bool = False) -> bool:
    return await deal(you, damage=amount, direct=direct)


async def take_horror(you: Investigator, amount: int, *, direct: bool = False) -> bool:
    return await deal(you, horror=amount, direct=direct)


async def _assign_and_place(hits: list[HarmDealt]) -> None:
    shares: list[list[HarmPlaced]] = []
    for hit in hits:
        if isinstance(hit.subject, Investigator) and not hit.direct:
            shares.append(await _assign(hit.subject, hit, [share for found in shares for share in found]))
        elif hit.direct and hit.sufferer is not None and stats.BEARS_DIRECT_HARM.gather(hit.sufferer):
            shares.append(await _assign(hit.sufferer, hit, [share for found in shares for share in found]))
        else:
            shares.append([HarmPlaced(hit.subject, hit.you, hit.damage, hit.horror, hit.cause)])
    game = hits[0].subject.game
    batch = [share for found in shares for share in found]
    for hit, found in zip(hits, shares, strict=True):
        for share in found:
            share.hit, share.batch = hit, batch
    placed = await happen_together(game, batch, _put_and_log)
    # What was prevented on its way was never dealt.
    for hit in hits:
        landed = [share for share in placed if share.hit is hit]
        hit.damage, hit.horror = sum([share.damage for share in landed]), sum([share.horror for share in landed])
        hit.cancelled = not landed
    await check_defeats(game, hits[0].you, hits[0].cause)


async def _assign(you: Investigator, hit: HarmDealt, earlier: list[HarmPlaced]) -> list[HarmPlaced]:
    """Point by point. An asset takes no more than would defeat it, counting what others have just assigned to it."""
    victim = hit.subject
    if hit.direct:
        bearers = [victim, *[asset for asset in stats.BEARS_DIRECT_HARM.gather(you) if asset is not victim]]
    else:
        bearers = [victim, *[asset for asset in you.assets if asset.face.health or asset.face.sanity]]
        bearers += stats.ALSO_ASSIGNABLE.gather(you)
    if len(bearers) == 1:
        return [HarmPlaced(victim, hit.you, hit.damage, hit.horror, hit.cause)]
    shares = {card: HarmPlaced(card, hit.you, 0, 0, hit.cause) for card in bearers}

    def pending(card: Card) -> list[HarmPlaced]:
        return [shares[card], *[share for share in earlier if share.subject is card]]

    capped = [card for card in bearers if card is not victim and stats.SHARES_ONE_POINT.holds(card, you)]

    def still_open() -> list[Card]:
        is_reached = any(shares[card].damage or shares[card].horror for card in capped)
        return [card for card in bearers if card not in capped] if is_reached else bearers

    def takes_damage(card: Card) -> bool:
        return card is victim or _room_for_damage(card, hit.you) > sum([share.damage for share in pending(card)])

    def takes_horror(card: Card) -> bool:
        return card is victim or values.remaining_sanity(card) > sum([share.horror for share in pending(card)])

    for left in range(hit.damage, 0, -1):
        able = list(filter(takes_damage, still_open()))
        shares[await choose_card(you, f"Assign damage ({left} left) to", able, Prompt.ASSIGN)].damage += 1
    for left in range(hit.horror, 0, -1):
        able = list(filter(takes_horror, still_open()))
        if not hit.direct and any(card.controller is you and stats.TAKES_HORROR_FIRST.holds(card) for card in able):
            able.remove(you)
        shares[await choose_card(you, f"Assign horror ({left} left) to", able, Prompt.ASSIGN)].horror += 1
    return [share for share in shares.values() if share.damage or share.horror]


def divert_harm(share: HarmPlaced, to: Card, damage: int = 0, horror: int = 0) -> None:
    """Some of what is about to be placed on one card goes on another, at the same moment."""
    share.damage -= damage
    share.horror -= horror
    diverted = HarmPlaced(to, share.you, damage, horror, share.cause)
    diverted.hit, diverted.batch, diverted.parent = share.hit, share.batch, share.parent
    share.batch.append(diverted)


def _room_for_damage(asset: Card, by: Investigator | None) -> int:
    return values.remaining_health(asset) if can_damage(asset, by) else 0


async def _put_tokens(placements: list[HarmPlaced]) -> None:
    for placed in placements:
        card = placed.subject
        card.damage += placed.damage
        card.horror += placed.horror


async def _put_and_log(placements: list[HarmPlaced]) -> None:
    await _put_tokens(placements)
    game = placements[0].subject.game
    for placed in placements if game.log is not None else ():
        note(game, "harm", "{} takes {}.", placed.subject, harm_in_words(placed.damage, placed.horror))


def movable_harm(source: Card, destination: Card) -> tuple[int, int]:
    """The most damage and horror that could move: an asset must have room for them."""
    if isinstance(destination, Investigator):
        return source.damage, source.horror
    room = _room_for_damage(destination, None), values.remaining_sanity(destination)
    return min(source.damage, room[0]), min(source.horror, room[1])


async def move_harm(source: Card, destination: Card, damage: int = 0, horror: int = 0) -> None:
    """Moved tokens are placed, but neither dealt nor taken, so they cannot be assigned elsewhere."""
    source.damage -= damage
    source.horror -= horror
    note(source.game, "harm", "{} moves from {} to {}.", harm_in_words(damage, horror), source, destination)
    moved = HarmPlaced(destination, None, damage, horror, None)
    moved.batch.append(moved)
    await happen_together(source.game, moved.batch, _put_tokens)
    await check_defeats(source.game, source.game.frame.actor)


async def check_defeats(game: State, by: Investigator | None = None, cause: Cause = None) -> None:
    tried: list[Card] = []
    while (card := next_fallen(game, tried)) is not None:
        tried.append(card)
        if isinstance(card, Investigator):
            await succumb(card, cause)
        else:
            await defeat(card, by, cause)


async def defeat(card: Card, by: Investigator | None = None, cause: Cause = None) -> bool:
    """Defeat an enemy or an asset, and deal a swarm card's excess damage onward."""
    host = card.host if card.is_swarm_card else None
    event = await fell(card, by, cause)
    if event is not None and host is not None and (next_hit := await swarming.spill_target(host, event.excess, by)):
        await deal(next_hit, event.excess, cause=cause)
    return event is not None
