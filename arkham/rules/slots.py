"""Slots, and making room in them."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Final, NamedTuple

from arkham.catalog import Slot
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.modifiers import Constant
from arkham.rules.zones import can_leave, discard

_USUAL: Final = {Slot.HAND: 2, Slot.ARCANE: 2}
"""Every other kind comes as one."""


class ExtraSlot(NamedTuple):
    slot: Slot
    trait: str | None = None
    """It holds only assets with this trait."""
    or_trait: str | None = None
    holds_unique: bool = True

    def takes(self, asset: Card) -> bool:
        if asset.facts.unique and not self.holds_unique:
            return False
        traits = filter(None, (self.trait, self.or_trait))
        return self.trait is None or any(values.has_trait(asset, trait) for trait in traits)


_ALL_USUAL: Final = {slot.value: _USUAL.get(slot, 1) for slot in Slot}


def slot_counts(you: Investigator) -> dict[str, int]:
    counts = _ALL_USUAL.copy()
    for extra in stats.SLOTS.gather(you):
        counts[extra.slot] += 1
    return counts


def _promises(you: Investigator, assets: list[Card], stat: object) -> list[Callable[..., Any]]:
    """What the assets that are only arriving will say once in play. It counts toward making room for them."""
    return [
        partial(ability.answer, asset.face.script(asset, you))
        for asset in assets
        if not asset.in_play
        for ability in asset.face.all(Constant)
        if ability.key is stat
    ]


def _overfull(you: Investigator, assets: list[Card]) -> list[Slot]:
    """An entry for each slot that is lacking."""
    needed: dict[Slot, list[Card]] = {}
    pooled = dict(stats.POOLED_SLOTS.gather(you))
    usual = (
        _ALL_USUAL | {kept: _ALL_USUAL[kept] + _ALL_USUAL[slot] for slot, kept in pooled.items()}
        if pooled
        else _ALL_USUAL
    )
    some_need_none = stats.NEEDS_NO_SLOT in you.game.index
    waivers = _promises(you, assets, stats.NEEDS_NO_SLOT)
    for asset in assets:
        for slot in asset.face.slots:
            if waivers and any(waives(asset, slot, assets) for waives in waivers):
                continue
            if not (some_need_none and stats.NEEDS_NO_SLOT.holds(asset, slot, assets)):
                needed.setdefault(pooled.get(slot, slot), []).append(asset)
    crowded = [slot for slot, held in needed.items() if len(held) > usual[slot]]
    if not crowded:
        return crowded
    extras = stats.SLOTS.gather(you) + [extra for gives in _promises(you, assets, stats.SLOTS) for extra in gives(you)]
    # Slots that take only some assets are filled first, so that the general ones are left for the rest.
    for extra in sorted(
        extras, key=lambda extra: (extra.trait is None, extra.holds_unique, extra.or_trait is not None)
    ):
        held = needed.get(pooled.get(extra.slot, extra.slot), [])
        if fitting := list(filter(extra.takes, held)):
            held.remove(fitting[0])
    return [slot for slot in crowded for _ in range(len(needed[slot]) - usual[slot])]


@lru_cache(maxsize=1024)
def _fit_the_usual(needed: tuple[Slot, ...]) -> bool:
    return all(needed.count(slot) <= _ALL_USUAL[slot] for slot in needed)


def is_overfull(you: Investigator) -> bool:
    """Asked after every effect. Abilities only add slots or waive them, so the usual ones settle most cases."""
    cards = you.play_area + you.threat_area
    needed: tuple[Slot, ...] = ()
    for card in cards:
        needed += card.face.slots
    if len(needed) < 2 or _fit_the_usual(needed):
        return False
    held = [card for card in cards if card.face.slots]
    return len(held) > 1 and bool(_overfull(you, held))


def can_make_room(you: Investigator, asset: Card) -> bool:
    if not asset.face.slots or not (you.play_area or you.threat_area):
        return True
    immovable = [card for card in you.play_area + you.threat_area if card.face.slots and not can_leave(card)]
    return not immovable or not _overfull(you, [*immovable, asset])


def _without(you: Investigator, asset: Card, arriving: list[Card]) -> list[Slot]:
    """What would be lacking with an asset gone, along with the copies that ride in its slot."""
    assets = you.assets
    copies = [other for other in assets if other.name == asset.name]
    is_shared = asset.host is None and any(
        other.host is None and stats.NEEDS_NO_SLOT.holds(other, slot, assets)
        for other in copies
        for slot in other.face.slots
    )
    gone = copies if is_shared else [asset]
    return _overfull(you, [other for other in assets + arriving if other not in gone])


async def make_room(you: Investigator, newcomer: Card | None = None) -> None:
    """Have the investigator discard assets until the rest, and the newcomer, fit."""
    arriving = [] if newcomer is None else [newcomer]
    while not you.eliminated and (crowded := _overfull(you, you.assets + arriving)):
        slot = crowded[0]
        alike = {slot, *[other for other, kept in stats.POOLED_SLOTS.gather(you) if kept is slot]}
        held = [asset for asset in you.assets if not alike.isdisjoint(asset.face.slots) and can_leave(asset)]
        if not held:
            return
        helpful = [asset for asset in held if _without(you, asset, arriving).count(slot) < crowded.count(slot)]
        await discard(await choose_card(you, f"Your {slot} slots are full. Discard which asset?", helpful or held))
