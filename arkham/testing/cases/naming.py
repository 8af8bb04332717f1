"""From the names in a case to the cards on its table."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from arkham.catalog import CardType, catalog
from arkham.catalog.names import did_you_mean, fold
from arkham.rules.cards import Card, Investigator
from arkham.rules.faces import Face, is_playable
from arkham.rules.terms import ENEMIES, LOCATIONS, TABLE
from arkham.testing.cases.document import CaseError, Document, Place
from arkham.testing.practice import find_face
from arkham.testing.seat import Seat
from arkham.testing.table import Table

MOST_CARDS = 2_000

KINDS: dict[str, Callable[[Card], bool]] = {
    "card": lambda card: True,
    "card in play": lambda card: card.in_play,
    "card other than an investigator": lambda card: not isinstance(card, Investigator),
    "investigator": lambda card: isinstance(card, Investigator),
    "investigator or enemy in play": lambda card: card.at is not None,
    "asset": lambda card: card.face.is_asset,
    "enemy": lambda card: card.face.is_enemy,
    "enemy in play": lambda card: card.zone is ENEMIES,
    "location in play": lambda card: card.zone is LOCATIONS,
}

_SWARM_CARD = re.compile(r"(.+?) ?\(swarm card(?: ([1-9][0-9]?))?\)", re.IGNORECASE)
_CURRENT = {"act": CardType.ACT, "agenda": CardType.AGENDA, "scenario": CardType.SCENARIO}


@lru_cache(maxsize=4096)
def _codes(name: str) -> frozenset[str]:
    return frozenset(facts.code for facts in catalog().matches(name))


_folded = lru_cache(maxsize=4096)(fold)


def with_article(kind: str) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


class Stage:
    """A table, the names that one case has for what is on it, and how far through the file the case has got."""

    def __init__(self, document: Document, table: Table) -> None:
        self.document = document
        self.table = table
        self.game = table.game
        self.place: Place = ()
        self._nicknames: dict[str, Card] = {}
        self._laid_out: set[Card] = set()

    @contextmanager
    def at(self, *parts: str | int) -> Iterator[None]:
        """After an exception, `place` stays where it was raised."""
        outer, self.place = self.place, (*self.place, *parts)
        yield
        self.place = outer

    def mistake(self, problem: str) -> CaseError:
        return self.document.error(self.place, problem)

    # New cards.

    def face(self, name: str, *types: CardType) -> Face:
        """The playable card that a name means, which must be of one of these types if any are given."""
        codes = [code for code in _codes(name) if not types or catalog()[code].type in types]
        if len({catalog()[code].level for code in codes}) > 1:
            # Even if only one is playable: a case must mean the same card when more of them are.
            listed = " or ".join(catalog()[code].label for code in sorted(codes))
            raise self.mistake(f"{name!r} has no level 0. Write {listed}.")
        try:
            printed = find_face(name)
        except AssertionError as error:
            raise self.mistake(_why_no_face(name)) from error
        kind = printed.facts.type
        if (types and kind not in types) or (not types and kind is CardType.INVESTIGATOR):
            raise self.mistake(f"{printed.label} is {with_article(kind)}, which cannot go here.")
        return printed

    def enrol(self, card: Card, nickname: str | None = None) -> Card:
        if len(self.game.cards) > MOST_CARDS:
            raise self.mistake(f"a case can have {MOST_CARDS:,} cards, decks included.")
        self._laid_out.add(card)
        if nickname is not None and self._nicknames.setdefault(fold(nickname), card) is not card:
            raise self.mistake(f"another card is called {nickname!r} already.")
        return card

    # Cards that are there.

    def copies(self, name: str) -> list[Card]:
        """Every card that the name could mean. A title leaves out swarm cards."""
        folded = _folded(name)
        if folded in self._nicknames:
            return [self._nicknames[folded]]
        if folded in _CURRENT:
            return [card for card in self.game.piles[TABLE] if _CURRENT[folded] in _types(card)][:1]
        if swarming := _SWARM_CARD.fullmatch(name):
            position = int(swarming[2] or 1)
            return [card for host in self.copies(swarming[1]) for card in host.swarm[position - 1 : position]]
        if people := [you for you in self.game.seats if folded in _names_of(you)]:
            return list(people)
        codes, cards = _codes(name), self.game.cards
        return [card for card in cards if _side(card).code in codes or card.printed.code in codes] or [
            card for card in cards if folded in (_folded(_side(card).name), _side(card).code)
        ]

    def likeliest(self, name: str, kind: str = "card") -> list[Card]:
        """Of those, the ones in play; or else the ones that the case put out; or else all."""
        found = self.all_called(name)
        fitting = [card for card in found if KINDS[kind](card)]
        if not fitting:
            raise self.mistake(f"{name} is not {with_article(kind)}.")
        return [card for card in fitting if card.in_play] or [c for c in fitting if c in self._laid_out] or fitting

    def all_called(self, name: str) -> list[Card]:
        if found := self.copies(name):
            return found
        names = {*self._nicknames, *[_side(card).name for card in self.game.cards]}
        raise self.mistake(f"there is no {name!r} in this case.{did_you_mean(name, names)}")

    def card(self, name: str, kind: str = "card") -> Card:
        first, *others = self.likeliest(name, kind)
        if others and first.in_play:
            raise self.mistake(f"{len(others) + 1} cards in play are called {name}. Give one a nickname with `as`.")
        return first

    def seat(self, name: str) -> Seat:
        card = self.card(name, "investigator")
        return next(seat for seat in self.table.seats if seat.card is card)

    def check_known(self, name: str) -> None:
        """A card that is expected need not be in the game, but it must exist."""
        if not _codes(name) and not _SWARM_CARD.fullmatch(name):
            self.all_called(name)


def _side(card: Card) -> Face:
    return card.printed if card.is_swarm_card else card.face


def _types(card: Card) -> tuple[CardType, CardType]:
    return card.printed.facts.type, card.facts.type


def _names_of(you: Investigator) -> tuple[str, str]:
    return _folded(you.name), _folded(you.name.split()[0])


def _why_no_face(name: str) -> str:
    found = catalog().matches(name)
    playable = [facts for facts in found if is_playable(facts.code)]
    if playable:
        listed = "; ".join(f"{facts.code} {facts.label}" for facts in playable)
        return f"{name!r} could be several cards. Use a code or a subtitle: {listed}."
    if found:
        return f"{found[0].label} [{found[0].code}] is not playable yet."
    return f"no card is called {name!r}.{catalog().suggestions(name)}"
