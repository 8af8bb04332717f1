"""Dealing afresh all that one seat cannot know.

Identities move between card objects, and the objects stay put, so effects in progress keep valid references.
"""

from collections import defaultdict
from functools import cache
from typing import Final, TypeAlias

from arkham.catalog import Keyword
from arkham.kernel import Randomness
from arkham.rules import index, piles
from arkham.rules.cards import Card, Investigator
from arkham.rules.faces import Face
from arkham.rules.state import State
from arkham.rules.terms import ENCOUNTER_DECK, HAND, LIMBO, Zone

_REMOVED: Final = Zone.REMOVED
_HUNCH_DECK: Final = Zone.HUNCH_DECK
_UNDRAWN: Final = (ENCOUNTER_DECK, Zone.DEALT)
_HELD = (HAND, LIMBO)

_Identity: TypeAlias = tuple[Face, Investigator | None, int | None]
"""What a card is, whose it is, and how many cards are known to lie below it."""


def deal_afresh(game: State, seat: int, seed: int) -> None:
    game.random, game.rigged, game.keeps_places = Randomness(seed), {}, False
    left_out = _redraw_secret_set(game, seat)
    pools: defaultdict[str, list[Card]] = defaultdict(list)
    seat_bit = 1 << seat
    # Pile by pile, so that a pool's order depends only on where its cards lie.
    for by_zone in (game.piles, *[you.piles for you in game.seats]):
        for pile in by_zone.values():
            for card in pile:
                if not card.seen_by & seat_bit and card not in left_out:
                    pools[_pool_by_back(card.printed) or _pool_by_deck(card)].append(card)
    for name, cards in pools.items():
        _deal(game, f"resample {name}", cards)
    game.links = None


def _redraw_secret_set(game: State, seat: int) -> list[Card]:
    """Choose the secret encounter set again, unless the seat has seen some of it. Returns the other sets' cards."""
    cards = piles.of_secret_sets(game)
    left_out = [card for card in cards if card.zone is _REMOVED]
    if cards and not any(card.seen_by >> seat & 1 for card in cards):
        chosen = game.random.pick("resample secret set", game.scenario.secret_sets)
        faces = sorted((card.printed for card in cards), key=lambda one: (one.facts.encounter_set == chosen, one.code))
        for card, printed in zip(left_out + [card for card in cards if card not in left_out], faces, strict=True):
            _reprint(card, printed)
    return left_out


@cache
def _pool_by_back(printed: Face) -> str | None:
    """Cards that could be mistaken for one another share a pool. None for a card with an ordinary back."""
    unrevealed = printed.facts.unrevealed
    if unrevealed is not None:
        return f"{unrevealed.name}/{unrevealed.symbol}"
    return printed.name if printed.has_twins else None


def _pool_by_deck(card: Card) -> str:
    if card.owner is None or card.zone in _UNDRAWN:
        return "encounter"
    return f"{'hunches' if card.zone is _HUNCH_DECK else 'deck'} {card.owner.seat}"


def _deal(game: State, stream: str, cards: list[Card]) -> None:
    # Sorted first, so that the new deal owes nothing to the true one.
    floors = game.floors
    entries = [(card.printed, card.owner, floors.pop(card.id, None) if floors else None) for card in cards]
    entries.sort(key=lambda entry: (entry[0].code, -1 if entry[1] is None else entry[1].seat, entry[2] or 0))
    game.random.shuffle(stream, entries)
    places = list(cards)

    def give(card: Card, entry: _Identity) -> None:
        places.remove(card)
        entries.remove(entry)
        _assume(card, entry)

    # What was removed by lot is still some copy of that title.
    for card in [card for card in cards if card.zone is _REMOVED and card.name in game.scenario.removed_by_lot]:
        give(card, next(entry for entry in entries if entry[0].name == card.name))
    # A card that is secret in a hand must have the Hidden keyword.
    for card in [card for card in cards if card.zone in _HELD]:
        give(card, next(entry for entry in entries if Keyword.HIDDEN in entry[0].keywords))
    # A location that was turned face down and shuffled is still on the map.
    for code in game.turned_down:
        if known := [entry for entry in entries if entry[0].code == code]:
            give(game.random.pick(stream, [card for card in places if card.in_play]), known[0])
    # A card shuffled into the top of the encounter deck is still somewhere in that top.
    deck = game.encounter_deck
    for entry in sorted([entry for entry in entries if entry[2] is not None], key=lambda entry: -(entry[2] or 0)):
        top = deck[: len(deck) - (entry[2] or 0)]
        give(
            game.random.pick(
                stream, [card for card in places if card in top] or [card for card in places if card in deck]
            ),
            entry,
        )
    for card, entry in zip(places, entries, strict=True):
        _assume(card, entry)


def _assume(card: Card, identity: _Identity) -> None:
    printed, card.owner, floor = identity
    _reprint(card, printed)
    if floor is not None:
        card.game.floors[card.id] = floor


def _reprint(card: Card, printed: Face) -> None:
    """A card that wears another's face goes on wearing it."""
    if card.face is card.printed:
        if card.zone in card.face.listening:
            index.remove_card(card)
        card.face = printed
        if card.zone in printed.listening:
            index.add_card(card)
    card.printed = printed
