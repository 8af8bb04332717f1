"""Pieces for cards that live on clues, secrets and a full hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import investigators_here
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Cost, Script, constant
from arkham.rules.events import CluesDiscovered
from arkham.rules.script import Ability
from arkham.rules.terms import Period, Skill

SECRETS = "secrets"

DROP_A_CLUE = Cost(
    "clues", 1, lambda this: this.you.clues > 0, lambda this: do.place_clues(this.you.location, 1, this.you)
)


def spend_uses(count: int) -> Cost:
    return Cost(
        "uses", count, lambda this: this.card.uses >= count, lambda this: do.spend_uses(this.card, this.you, count)
    )


def larger_hand(amount: int) -> Ability:
    text = f"Your maximum hand size is {amount} higher."
    return constant(stats.HAND_SIZE, text)(lambda this, you: amount * (you is this.you))


def room_in_hand(you: Investigator) -> int:
    """How far the hand is below its maximum size. Negative if it is above."""
    return values.hand_size(you) - len(you.hand) + len(set(stats.OUTSIDE_HAND_SIZE.gather(you)))


def holding(count: int) -> Callable[[Script], bool]:
    return lambda this: len(this.you.hand) >= count


def a_clue_lies_here(this: Script, _: object = None) -> bool:
    """Whether or not it could be discovered."""
    return this.you.location.clues > 0


def discoverable(you: Investigator, locations: Iterable[Card]) -> list[Card]:
    return [location for location in locations if can.discover(you, location)]


async def discover_among(you: Investigator, locations: Sequence[Card], count: int, shares: Counter[Card]) -> None:
    """Share out clues among locations, on top of `shares`, and then discover each location's share at once."""
    for _ in range(count):
        if places := [place for place in discoverable(you, locations) if place.clues > shares[place]]:
            shares[await do.choose_card(you, "Discover a clue where?", places)] += 1
    for place, share in shares.items():
        await do.discover(you, share, place)


def revealed(locations: Iterable[Card]) -> list[Card]:
    return [location for location in locations if location.revealed]


def assets_in_hand(you: Investigator) -> list[Card]:
    return [held for held in you.hand if held.face.is_asset]


async def offer_a_move(you: Investigator) -> None:
    if place := await do.maybe_choose_card(you, "Move where?", can.destinations(you), "Stay"):
        await do.move(you, place)


def use_up(this: Script) -> None:
    """End the delayed ability that is resolving, which was for the next time only."""
    if this.effect is not None:
        do.end(this.game, this.effect)


def placeable(you: Investigator) -> list[Card]:
    """The assets in hand that have a printed cost, and could be put into play."""
    return [asset for asset in assets_in_hand(you) if asset.facts.cost is not None and can.put_into_play(asset, you)]


def cards_here(this: Script) -> list[Card]:
    """All that is in play at your location, and that your cards may affect."""
    present = investigators_here(this)
    cards = [found for found in this.game.cards_in_play() if found.place is this.you.at]
    return [
        found for found in cards if (found if isinstance(found, Investigator) else found.holder) in (None, *present)
    ]


def last_clue_here(this: Script, event: CluesDiscovered) -> bool:
    return event.was_last and event.subject is this.you.at


async def choose_up_to(you: Investigator, prompt: str, cards: Sequence[Card], most: int) -> list[Card]:
    left, chosen = list(cards), list[Card]()
    while len(chosen) < most and (picked := await do.maybe_choose_card(you, prompt, left)):
        left.remove(picked)
        chosen.append(picked)
    return chosen


async def discard_up_to(you: Investigator, most: int) -> int:
    """Returns how many cards the investigator chose to discard from their hand."""
    chosen = await choose_up_to(you, "Discard which card?", can.discardable(you), most)
    await for_each(chosen, do.discard)
    return len(chosen)


async def raise_a_skill(this: Script) -> None:
    """The target has +2 to a skill of your choice for the phase."""
    skill = await do.choose(this.you, "Raise which skill?", {skill.title(): skill for skill in Skill})
    do.modify(this, this.target, stats.SKILL, 2, detail=skill, until=Period.PHASE)
