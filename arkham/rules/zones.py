"""Sending a card to an out-of-play area, with all that leaving play entails."""

from typing import Final

from arkham.rules import piles, stats, values
from arkham.rules.cancelling import is_averted
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card, choose_cards
from arkham.rules.events import Discarded, LeavesPlay, LosesCards
from arkham.rules.keywords import hidden, permanent, seal
from arkham.rules.log import note
from arkham.rules.terms import (
    DECK,
    DISCARD,
    ENCOUNTER_DECK,
    ENCOUNTER_DISCARD,
    HAND,
    IN_PLAY,
    LOCATIONS,
    OUT_OF_THE_GAME,
    PERSONAL_ZONES,
    Zone,
)
from arkham.rules.timing import happen

_BEYOND_DISCARDING: Final = (DISCARD, ENCOUNTER_DISCARD, Zone.VICTORY)


def can_leave(card: Card) -> bool:
    """Whether an effect may take the card from where it is."""
    if card.zone in IN_PLAY:
        return not permanent.stays_in_play(card) and not stats.CANNOT_LEAVE_PLAY.holds(card)
    return card.zone not in OUT_OF_THE_GAME and not hidden.stays_in_hand(card) and not piles.is_shut_in(card)


async def send(
    card: Card, zone: Zone, holder: Investigator | None = None, *, host: Card | None = None, bottom: bool = False
) -> bool:
    """The one routine for a card that goes somewhere out of play. False if it could not go."""
    if not can_leave(card):
        return False
    if card.zone not in IN_PLAY:
        _put(card, zone, holder, host, bottom)
        return True

    async def impact(_: LeavesPlay) -> None:
        await _clear(card)
        _put(card, zone, holder, host, bottom)

    return await happen(LeavesPlay(card, card.holder), impact)


async def expel(card: Card, zone: Zone | None = None) -> None:
    """Take a card to `zone`, or to its discard pile, whatever would keep it. For rules that leave no choice."""
    if card.in_play:
        await _clear(card)
    _put(card, zone or _discard_pile(card), None, None, bottom=False)


async def _clear(card: Card) -> None:
    """What happens as a card leaves play, apart from the card going."""
    seal.release_all(card)
    if card.clues and card.controller is not None:
        card.location.clues += card.clues
    for other in card.attachments:
        if not await discard(other) and other.host is card:
            await expel(other)
    for other in card.beneath + card.swarm:
        await expel(other)
    if card.zone is LOCATIONS:
        for enemy in [enemy for enemy in card.game.enemies if enemy.at is card and enemy.host is None]:
            note(card.game, "discard", "{} is discarded with its location.", enemy)
            await expel(enemy)


def _put(card: Card, zone: Zone, holder: Investigator | None, host: Card | None, bottom: bool) -> None:
    owner = card.owner
    seal.release_all(card)  # It may have sealed a token on its way into play, and not got there.
    if card.is_swarm_card:
        zone, bottom = DECK, True
    if owner is None:
        if card.printed.is_player_type and zone is not Zone.SET_ASIDE:
            zone, holder = Zone.REMOVED, None  # A story asset on loan has no deck or discard pile to go to.
    elif owner.eliminated:
        zone, holder, host = Zone.REMOVED, None, None
    elif zone in PERSONAL_ZONES:
        holder = owner
        if (zone is DISCARD or (zone is DECK and not bottom)) and stats.SET_ASIDE_INSTEAD.holds(card):
            note(card.game, "zone", "{} is set aside instead.", card)
            zone = Zone.BONDED
    piles.place(card, zone, holder, host=host, bottom=bottom)


def _discard_pile(card: Card) -> Zone:
    return ENCOUNTER_DISCARD if card.owner is None else DISCARD


async def discard(card: Card, *, was_played: bool = False, quietly: bool = False) -> bool:
    """Discard a card from anywhere. False if it could not be, or went elsewhere instead."""
    if card.zone in _BEYOND_DISCARDING or not can_leave(card):
        return False
    if card.face is not card.printed and card.face.is_event:
        await remove_from_game(card)  # It was played as a copy of another event.
        return False

    async def impact(event: Discarded) -> None:
        if event.origin in (HAND, DECK):
            piles.show(card)
            note(card.game, "discard", "{} discards {}.", event.you, card)
        elif event.origin in IN_PLAY and not quietly:
            note(card.game, "discard", "{} is discarded.", card)
        await send(card, _discard_pile(card))

    attachments = tuple(card.attachments) if card.zone in IN_PLAY else ()
    return await happen(Discarded(card, card.holder, card.zone, was_played, attachments), impact)


def can_shuffle_in(count: int, you: Investigator) -> bool:
    """No cards are no shuffle, and it takes two to shuffle into an empty deck."""
    return count >= (1 if you.deck else 2)


def can_shuffle_away(card: Card) -> bool:
    """A single card cannot be shuffled into an empty deck."""
    deck = card.game.encounter_deck if card.owner is None else card.owner.deck
    return can_leave(card) and (bool(deck) or card.is_swarm_card)


async def shuffle_away(card: Card) -> bool:
    """Shuffle a card into its owner's deck, or the encounter deck."""
    if not can_shuffle_away(card):
        return False
    owner, is_swarm_card = card.owner, card.is_swarm_card
    if owner is not None or not card.face.is_player_type:
        deck = "the encounter deck" if owner is None else f"{owner.name}'s deck"
        note(card.game, "zone", "{} is shuffled into {}.", card, deck)
    if not await send(card, ENCOUNTER_DECK if owner is None else DECK):
        return False
    if card.zone is not Zone.REMOVED and not is_swarm_card:
        piles.shuffle(card.game, owner)
    return True


async def put_under_deck(card: Card) -> bool:
    """Put a player card on the bottom of its owner's deck."""
    note(card.game, "zone", "{} goes to the bottom of {}'s deck.", card, card.owner)
    return await send(card, DECK, bottom=True)


async def put_on_deck(card: Card, *, bottom: bool = False) -> bool:
    """Put a card on the top or bottom of its owner's deck, or of the encounter deck."""
    deck = "the encounter deck" if card.owner is None else f"{card.owner.name}'s deck"
    note(card.game, "zone", "{} goes to the {} of {}.", card, "bottom" if bottom or card.is_swarm_card else "top", deck)
    return await send(card, ENCOUNTER_DECK if card.owner is None else DECK, bottom=bottom)


async def put_beneath(card: Card, host: Card, *, face_up: bool = False) -> bool:
    """Even face up, it is out of play and its abilities are inactive."""
    if face_up:
        piles.show(card)
    note(card.game, "zone", "{} goes face {} under {}.", card, "up" if face_up else "down", host)
    return await send(card, Zone.BENEATH, host if isinstance(host, Investigator) else host.holder, host=host)


async def set_aside(card: Card) -> bool:
    """A player's card joins their bonded cards."""
    note(card.game, "zone", "{} is set aside.", card)
    return await send(card, Zone.SET_ASIDE if card.owner is None else Zone.BONDED)


async def remove_from_game(card: Card) -> bool:
    note(card.game, "zone", "{} is removed from the game.", card)
    return await send(card, Zone.REMOVED)


async def remove_from_campaign(card: Card) -> None:
    """Take a card from wherever it is, and out of its owner's deck for good."""
    piles.show(card)
    note(card.game, "zone", "{} is removed from the campaign.", card)
    await send(card, Zone.REMOVED)
    while card.zone is not Zone.REMOVED:  # A swarm card goes back to its deck first.
        await expel(card, Zone.REMOVED)
    card.owner = None


async def add_to_victory_display(card: Card) -> bool:
    note(card.game, "zone", "{} goes to the victory display.", card)
    return await send(card, Zone.VICTORY)


def discardable(you: Investigator) -> list[Card]:
    """The cards that an investigator may choose to discard from hand: never a weakness."""
    return [card for card in you.hand if not card.face.is_weakness and not hidden.stays_in_hand(card)]


def can_choose_and_discard(you: Investigator) -> bool:
    for card in you.hand:  # noqa: SIM110 - a hot path
        if not card.face.is_weakness and not hidden.stays_in_hand(card):
            return True
    return False


async def choose_and_discard(you: Investigator, count: int = 1, among: list[Card] | None = None) -> bool:
    """Choose and discard from hand. True if there were that many to discard."""
    if await is_averted(LosesCards, you, count):
        return False
    chosen = await choose_cards(you, "Discard which card?", discardable(you) if among is None else among, count)
    for card in chosen:
        await discard(card)
    return len(chosen) == count


async def discard_at_random(you: Investigator, count: int = 1, *, weaknesses: bool = True) -> bool:
    """Discard random cards from hand. False if they fell short, as "if you cannot" asks."""
    if await is_averted(LosesCards, you, count):
        return True
    for _ in range(count):
        held = [card for card in you.hand if can_leave(card)] if weaknesses else discardable(you)
        if not held or not await discard(you.game.random.pick(f"hand {you.seat}", held)):
            return False
    return True


async def discard_down_to(you: Investigator, size: int) -> None:
    """Choose and discard all but so many of the cards in hand, by naming those to keep."""
    if await is_averted(LosesCards, you, len(you.hand) - size):
        return
    going = discardable(you)
    for kept in await choose_cards(you, "Keep which card?", going, max(0, size - len(you.hand) + len(going))):
        going.remove(kept)
    for card in going:
        await discard(card)


async def discard_these(you: Investigator, cards: list[Card]) -> None:
    """Discard particular cards from the investigator's hand, as one effect."""
    if not await is_averted(LosesCards, you, len(cards)):
        for card in cards.copy():
            if card.zone is HAND:
                await discard(card)


def discardable_assets(you: Investigator) -> list[Card]:
    return [asset for asset in you.assets if can_leave(asset)]


async def choose_and_discard_asset(you: Investigator) -> bool:
    assets = discardable_assets(you)
    return bool(assets) and await discard(await choose_card(you, "Discard which asset?", assets))


def exceeds_hand_size(you: Investigator) -> bool:
    uncounted = set(stats.OUTSIDE_HAND_SIZE.gather(you))
    return len(you.hand) - len(uncounted) > values.hand_size(you) and bool(discardable(you))


async def check_hand_size(you: Investigator) -> None:
    if exceeds_hand_size(you):
        note(you.game, "rule", "{} is over the maximum hand size of {}.", you, values.hand_size(you))
        if not stats.OUTSIDE_HAND_SIZE.gather(you):
            await choose_and_discard(you, len(you.hand) - values.hand_size(you))
            return
        # Discarding a card that does not count brings the hand no nearer its size.
        while exceeds_hand_size(you):
            await choose_and_discard(you)
