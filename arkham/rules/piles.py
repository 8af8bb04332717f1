"""The bookkeeping of where cards are. No event happens here; `zones` and `entering` apply the rules."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Final

from arkham.catalog import Keyword
from arkham.rules import index, lasting, stats
from arkham.rules.cards import EVERYONE, NO_ONE, Card, Investigator
from arkham.rules.faces import Face
from arkham.rules.state import State
from arkham.rules.terms import DECK, DISCARD, ENCOUNTER_DECK, HAND, IN_PLAY, LIMBO, LOCATIONS, PERSONAL_ZONES, Zone

_PERSONAL: Final = frozenset(PERSONAL_ZONES)
_DECKS: Final = frozenset({DECK, ENCOUNTER_DECK, Zone.HUNCH_DECK})
_KEEPS_SECRETS: Final = _DECKS | {Zone.SET_ASIDE, Zone.REMOVED, Zone.BENEATH, Zone.DEALT, LOCATIONS}
"""Arriving here shows a card to nobody who had not seen it."""
_HIDDEN: Final = Keyword.HIDDEN
_LOTS: Final = 1 << 62


def pile_of(card: Card) -> list[Card]:
    holder = card.holder
    return holder.piles[card.zone] if holder is not None and card.zone in _PERSONAL else card.game.piles[card.zone]


def is_shut_in(card: Card) -> bool:
    """It lies in a discard pile that no card can leave."""
    return card.zone is DISCARD and card.holder is not None and stats.DISCARD_PILE_IS_SHUT.holds(card.holder)


def create(game: State, printed: Face, zone: Zone, owner: Investigator | None = None) -> Card:
    return create_all(game, (printed,), zone, owner)[0]


def create_all(game: State, faces: Iterable[Face], zone: Zone, owner: Investigator | None = None) -> list[Card]:
    cards, first = game.cards, len(game.cards)
    for printed in faces:
        game.serial += 1
        seen_by = NO_ONE if printed.starts_unseen else EVERYONE
        cards.append(Card(game, len(cards), printed, zone, game.serial, seen_by, owner, owner))
        if zone in printed.listening:
            index.add_card(cards[-1])
    if made := cards[first:]:
        pile_of(made[0]).extend(made)
    return made


def place(
    card: Card,
    zone: Zone,
    holder: Investigator | None = None,
    *,
    host: Card | None = None,
    face: Face | None = None,
    bottom: bool = False,
) -> None:
    """The only way in which a card changes zone. It goes on top of a deck unless `bottom` is set."""
    game, origin = card.game, card.zone
    pile = pile_of(card)
    pile.remove(card)
    if origin is DECK and not pile and zone is not DECK and card.holder is not None:
        game.emptied_decks.append(card.holder)
    if origin in card.face.listening:
        index.remove_card(card)
    if origin not in IN_PLAY or zone not in IN_PLAY:
        if game.effects:
            lasting.end_those_on(card)
        card.handle = game.next_serial()
        if origin in IN_PLAY:
            _forget_play(card)
    if origin is LOCATIONS or zone is LOCATIONS:
        game.links = None
        if zone is not LOCATIONS and card.seen_by != EVERYONE:
            game.turned_down = ()  # It could have been any of them.
    if zone is LOCATIONS:
        card.revealed = card.printed.facts.unrevealed is None
    if game.floors:
        game.floors.pop(card.id, None)

    card.zone, card.holder, card.host = zone, holder, host
    if face is not None:
        card.face = face
    elif holder is not None and (zone is HAND or zone is LIMBO) and _HIDDEN in card.face.keywords:
        card.seen_by |= 1 << holder.seat
    elif zone not in _KEEPS_SECRETS:
        card.seen_by = EVERYONE
    if zone in _DECKS and not bottom:
        pile_of(card).insert(0, card)
    else:
        pile_of(card).append(card)
    if zone is HAND and game.witness is not None and game.round:
        game.witness("drawn", card)
    if zone in card.face.listening:
        index.add_card(card)


def _forget_play(card: Card) -> None:
    card.clear_tokens()
    card.face, card.revealed, card.exhausted, card.at, card.engaged = card.printed, True, False, None, None
    card.drawn_by = None


def turn_over(card: Card, *, face: Face | None = None, revealed: bool = True) -> None:
    """Change which side is up. The card stays where it is, with its tokens."""
    index.remove_card(card)
    if card.seen_by != EVERYONE and card.code in (codes := card.game.turned_down):
        found = codes.index(card.code)
        card.game.turned_down = codes[:found] + codes[found + 1 :]
    card.face, card.revealed, card.seen_by = face or card.face, revealed, EVERYONE
    index.add_card(card)
    card.game.links = None


def show(card: Card, to: Investigator | None = None) -> None:
    """Let one investigator, or everyone, see a card."""
    card.seen_by |= EVERYONE if to is None else 1 << to.seat


def of_secret_sets(game: State) -> list[Card]:
    names = game.scenario.secret_sets
    return [card for card in game.cards if card.printed.facts.encounter_set in names] if names else []


def remember_secret_set(game: State) -> None:
    """Call this before encounter cards become unseen again. Whoever saw the secret set knows the removed ones."""
    cards = of_secret_sets(game)
    witnesses = reduce(or_, [card.seen_by for card in cards], NO_ONE)
    for card in cards:
        if card.zone is Zone.REMOVED:
            card.seen_by |= witnesses


def shuffle(game: State, you: Investigator | None) -> None:
    """Shuffle an investigator's deck, or the encounter deck."""
    deck = game.encounter_deck if you is None else you.deck
    if you is not None and game.keeps_places:
        _shuffle_keeping_places(you)
    else:
        game.random.shuffle("encounter deck" if you is None else f"deck {you.seat}", deck)
    if you is None:
        remember_secret_set(game)
    for card in deck:
        card.seen_by = NO_ONE
    if you is None:
        game.floors.clear()


def _shuffle_keeping_places(you: Investigator) -> None:
    """As fair as any shuffle, but it disturbs as little as it can.

    The cards that nobody has seen are in random order already, and keep it. Each of the others draws a lot from a
    stream of its own, so that what else the deck holds does not change its luck.
    """
    random, stream = you.game.random, f"deck {you.seat}"
    places = {card.id: place for place, card in enumerate([card for card in you.game.cards if card.owner is you])}
    unseen = [card for card in you.deck if card.seen_by == NO_ONE]
    lots = dict(zip(unseen, sorted([random.below(stream, _LOTS) for _ in unseen]), strict=True))
    for card in you.deck:
        if card not in lots:
            lots[card] = random.below(f"{stream} place {places.get(card.id, -card.id)}", _LOTS)
    you.deck.sort(key=lots.__getitem__)


def shuffle_twins(locations: list[Card]) -> None:
    """Make it unknown which of some twin locations is which. Whatever is on or at each stays where it is."""
    faces = [location.printed for location in locations]
    game = locations[0].game
    known = game.turned_down + tuple(location.code for location in locations if location.seen_by == EVERYONE)
    game.random.shuffle("locations", faces)
    for location, printed in zip(locations, faces, strict=True):
        location.printed = printed
        turn_over(location, face=printed, revealed=location.revealed)
        location.seen_by = NO_ONE
    game.turned_down = tuple(sorted(known))


def shuffle_into_top(card: Card, depth: int) -> None:
    """Shuffle a card in among the top `depth` cards of the encounter deck."""
    game = card.game
    place(card, ENCOUNTER_DECK)
    top = game.encounter_deck[: depth + 1]
    game.random.shuffle("encounter deck", top)
    game.encounter_deck[: depth + 1] = top
    floor = len(game.encounter_deck) - len(top)
    remember_secret_set(game)
    for other in top:
        other.seen_by = NO_ONE
        if other.owner is not None:
            game.floors[other.id] = min(floor, game.floors.get(other.id, floor))


def shuffle_in(game: State, cards: Iterable[Card], you: Investigator | None = None) -> None:
    """Shuffle cards from out of play into an investigator's deck, or the encounter deck. No cards, no shuffle."""
    cards = [card for card in cards if not is_shut_in(card)]
    for card in cards:
        deck = ENCOUNTER_DECK if you is None else DECK
        place(card, Zone.BONDED if stats.SET_ASIDE_INSTEAD.holds(card) else deck, you)
    if cards:
        shuffle(game, you)
