"""Cards entering play, attaching, and changing control."""

from collections.abc import Awaitable, Callable

from arkham.rules import piles, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import EntersPlay
from arkham.rules.faces import Face, face
from arkham.rules.keywords import permanent, seal, uses
from arkham.rules.log import note
from arkham.rules.script import Ability, Script
from arkham.rules.slots import can_make_room, make_room
from arkham.rules.terms import ATTACHED, LOCATIONS, PLAY_AREA, TABLE, THREAT_AREA, Period, Zone
from arkham.rules.timing import happen
from arkham.rules.zones import can_leave, discard


class InPlayLimit(Ability):
    """A printed limit on what one investigator can have in play. It holds however the card would get there."""

    def __init__(self, allows: Callable[[Script], bool], text: str) -> None:
        super().__init__(text)
        self.allows = allows


def _is_within_limits(asset: Card, you: Investigator) -> bool:
    limits = asset.face.all(InPlayLimit)
    return not limits or all(limit.allows(asset.face.script(asset, you)) for limit in limits)


def _rival(card: Card) -> Card | None:
    """The copy in play that a unique card cannot stand beside."""
    if card.face.facts.unique:
        for other in card.game.cards_in_play():
            if other.face.name == card.face.name and other is not card and other.face.facts.unique:
                return other
    return None


def can_enter_play(card: Card) -> bool:
    """A unique encounter card displaces a player's copy; otherwise the copy in play stays."""
    if not seal.can_pay(card):
        return False
    rival = _rival(card)
    if rival is None:
        return True
    if not rival.face.is_asset:
        return False
    return (
        rival.controller is not None if not card.face.is_player_type else card.owner is None and rival.owner is not None
    )


def can_put_into_play(asset: Card, you: Investigator) -> bool:
    return can_attach_asset(asset, you) and can_make_room(you, asset)


def can_attach_asset(asset: Card, you: Investigator) -> bool:
    """Whether it could enter play under the investigator's control, slots aside."""
    return not you.eliminated and can_enter_play(asset) and _is_within_limits(asset, you)


async def enter_play(
    card: Card,
    zone: Zone,
    holder: Investigator | None = None,
    *,
    host: Card | None = None,
    as_face: Face | None = None,
    arrive: Callable[[], Awaitable[object]] | None = None,
) -> bool:
    """The one routine for entering play. `arrive` finishes the card's state before any ability sees it there."""
    if (holder is not None and holder.eliminated) or not can_leave(card):
        return False
    if as_face is None and not can_enter_play(card):
        return False

    async def impact(event: EntersPlay) -> None:
        if as_face is None and (rival := _rival(card)) is not None:
            await discard(rival)
        token = None if holder is None or as_face is not None else await seal.choose_payment(card, holder)
        if holder is not None and card.face.is_asset and host is None:
            await make_room(holder, card)
        piles.place(card, zone, holder, host=host, face=as_face)
        card.exhausted, card.damage = event.exhausted, event.damage
        uses.supply(card)
        if holder is not None and card.game.active is not None:
            card.game.used.setdefault(Period.TURN, {})[f"#{card.handle}/entered"] = 1
        if token is not None:
            seal.seal_token(card, token)
        if arrive is not None:
            await arrive()

    return await happen(EntersPlay(card, holder, by=card.game.frame.actor), impact)


def entered_this_turn(card: Card) -> bool:
    """For a card that an investigator holds."""
    return f"#{card.handle}/entered" in card.game.used.get(Period.TURN, ())


async def put_into_play(asset: Card, you: Investigator) -> bool:
    if not can_put_into_play(asset, you):
        return False
    piles.show(asset)
    note(you.game, "zone", "{} enters play under {}'s control.", asset, you)
    return await enter_play(asset, PLAY_AREA, you)


async def put_into_threat_area(card: Card, you: Investigator) -> bool:
    if you.eliminated:
        return False
    piles.show(card)
    note(you.game, "zone", "{} enters {}'s threat area.", card, you)
    return await enter_play(card, THREAT_AREA, you)


async def put_on_table(card: Card) -> bool:
    """Put a card into play at no location, such as next to the agenda deck."""
    return await enter_play(card, TABLE)


async def attach(card: Card, host: Card) -> bool:
    """A player card stays under its player's control, unless the host is another player's."""
    if not host.in_play:
        return False
    holder = (host.controller or card.holder) if card.face.is_player_type else None
    note(card.game, "zone", "{} attaches to {}.", card, host)
    if card.in_play:
        piles.place(card, ATTACHED, holder, host=host)
        return True
    return await enter_play(card, ATTACHED, holder, host=host)


def detach(asset: Card) -> None:
    """Return an attached asset to its controller's play area."""
    note(asset.game, "zone", "{} is detached from {}.", asset, asset.host)
    piles.place(asset, PLAY_AREA, asset.holder)


def _is_anothers_signature(card: Card, you: Investigator) -> bool:
    return bool(card.printed.facts.signature_of) and card.face.is_player_type and card.owner is not you


def can_take_control(asset: Card, you: Investigator) -> bool:
    return (
        not _is_anothers_signature(asset, you)
        and not permanent.stays_in_play(asset)
        and can_make_room(you, asset)
        and _is_within_limits(asset, you)
    )


async def take_control(asset: Card, you: Investigator) -> bool:
    """Taking control of a set-aside card puts it into play."""
    if not asset.in_play:
        return await put_into_play(asset, you)
    if asset.controller is you and asset.zone is PLAY_AREA:
        return True
    if you.eliminated or not can_take_control(asset, you):
        return False
    await make_room(you, asset)
    await hand_over(asset, you)
    return True


async def hand_over(asset: Card, you: Investigator) -> None:
    """Change who controls an asset in play. Slots are checked when the effect ends, so that assets can be swapped."""
    piles.place(asset, PLAY_AREA, you)
    for other in asset.attachments + asset.beneath:
        if _is_anothers_signature(other, you):
            await discard(other)
        elif other.holder is not None:
            other.holder = you
    note(you.game, "zone", "{} takes control of {}.", you, asset)


async def put_location_into_play(location: Card, side: Face | None = None) -> None:
    """It enters unrevealed; one with no unrevealed side gets its clues at once."""

    async def arrive() -> None:
        note(location.game, "zone", "{} enters play.", location)
        if location.revealed:
            location.clues = values.clue_value(location)

    await enter_play(location, LOCATIONS, as_face=side, arrive=arrive)


def flip(card: Card) -> None:
    """Turn a card whose other side is a card of its own."""
    other_side = card.facts.back
    if other_side is None:
        raise ValueError(f"{card!r} has no other face")
    piles.turn_over(card, face=face(other_side))
    note(card.game, "zone", "{} is now face up.", card)
