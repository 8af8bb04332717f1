"""Reading an upgrade list, and proving before a run that each of its lines could be bought."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from arkham.campaign import Member
from arkham.campaign.roster import embedded
from arkham.campaign.upgrades import swapped
from arkham.catalog import CardType, Keyword, catalog
from arkham.catalog.names import fold
from arkham.decks import Deck, DeckError, check_deck, price_upgrade, unplayable
from arkham.decks.checking import settled_build
from arkham.decks.formats.lines import LONGEST_LINE, Line, read_line
from arkham.decks.formats.reading import decode
from arkham.errors import ArkhamError
from arkham.sim.card_lines import ARROW, Wanted, any_card, card_in
from arkham.sim.shopping import Purchase

MOST_BYTES = 100_000
MOST_PURCHASES = 200


class UpgradeList(NamedTuple):
    purchases: tuple[Purchase, ...]
    notes: tuple[str, ...]


def read_upgrades(paths: Sequence[str | Path], decks: Sequence[Deck]) -> UpgradeList:
    reader = _Reader(decks)
    for path in map(Path, paths):
        reader.read(_text_of(path), str(path))
    return UpgradeList(tuple(reader.purchases), tuple(dict.fromkeys(reader.notes)))


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise DeckError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise DeckError(f"{path} is over {MOST_BYTES // 1000} kB, too large to be an upgrade list.")
    if (text := decode(data)) is None:
        raise DeckError(f"{path} is not a text file; save the upgrade list as plain text.")
    return text


class _Reader:
    """It makes each purchase as it reads, with endless experience, so a line can build on those above it."""

    def __init__(self, decks: Sequence[Deck]) -> None:
        self.purchases: list[Purchase] = []
        self.notes: list[str] = []
        self._decks = {catalog()[deck.investigator].name: embedded(settled_build(deck).deck) for deck in decks}
        self._buyer: str | None = None

    def read(self, text: str, source: str) -> None:
        self._buyer = next(iter(self._decks)) if len(self._decks) == 1 else None
        before, may_be_title = len(self.purchases), True
        for number, raw in enumerate(text.splitlines(), 1):
            line = read_line(number, raw)
            if not fold(line.text):
                continue
            try:
                if self._takes_heading(line):
                    may_be_title = False
                elif line.depth:
                    continue
                elif may_be_title and _is_prose(line):
                    self.notes.append(f"{source}, line {number}, is taken for a title: {line.text}")
                elif len(raw.strip()) > LONGEST_LINE:
                    raise DeckError(f"It is over {LONGEST_LINE} characters long.")
                else:
                    may_be_title = False
                    self._take_purchases(line.text)
            except ArkhamError as error:
                raise DeckError(f"{source}, line {number}: {error}") from error
        if len(self.purchases) == before:
            raise DeckError(f"{source} lists no upgrade. Write one on each line, such as: Flashlight -> Lantern")

    def _takes_heading(self, line: Line) -> bool:
        """An investigator's name, with other words or not; or just a word of it."""
        words = {fold(word) for word in line.text.split()} - {""}
        named = [
            name
            for name in self._decks
            if words <= {fold(word) for word in name.split()}
            or (fold(name) in fold(line.text) and (line.is_set_off or not ARROW.search(line.text)))
        ]
        if len(named) == 1:
            self._buyer = named[0]
            return True
        title = line.text.strip(" :[]=-")
        if named or (catalog().matches(title, CardType.INVESTIGATOR) and not _is_player_card(title)):
            raise DeckError(f"{title!r} is not one of the investigators: {', '.join(self._decks)}.")
        return False

    def _take_purchases(self, text: str) -> None:
        if self._buyer is None:
            raise DeckError(f"Put the investigator's name on a line above it: {' or '.join(self._decks)}.")
        *old, new = ARROW.split(text)
        if len(old) > 1 or not all(map(fold, [*old, new])):
            raise DeckError("Write OLD -> NEW, or only NEW for a higher level of a card or a permanent.")
        removed = [card_in(part, self._decks[self._buyer]) for side in old for part in _parts(side)]
        for add, remove in _steps([any_card(part) for part in _parts(new)], removed):
            self._buy(self._buyer, add, remove)

    def _buy(self, name: str, add: list[str], remove: list[str]) -> None:
        if len(self.purchases) == MOST_PURCHASES:
            raise DeckError(f"A run takes at most {MOST_PURCHASES} purchases.")
        old = self._decks[name]
        if not Counter(remove) <= Counter(old.cards):
            raise DeckError(f"{name}'s deck has no copy of {catalog()[remove[0]].label} left by then.")
        new = swapped(Member(deck=old, last_played=old), add, remove)
        if missing := unplayable(new):
            raise DeckError(f"The engine cannot play {'; '.join(missing)} yet.")
        tolerated = check_deck(old).problems
        if problems := [problem.message for problem in price_upgrade(old, new).problems if problem not in tolerated]:
            hint = " Say what it replaces, as OLD -> NEW." if sum(new.cards.values()) > sum(old.cards.values()) else ""
            raise DeckError(f"{name} could never buy this. {' '.join(problems)}{hint}")
        gained, shed = Counter(new.cards) - Counter(old.cards), Counter(old.cards) - Counter(new.cards)
        if not gained:
            raise DeckError("It changes nothing. Give the new card's level, as in Beat Cop (2).")
        self.notes += [
            f"{catalog()[code].label} is Researched, so it is bought only in campaigns whose log allows it."
            for code in gained
            if Keyword.RESEARCHED in catalog()[code].keywords
        ]
        self._decks[name] = new
        self.purchases.append(Purchase(name, tuple(gained.elements()), tuple(shed.elements())))


def _parts(side: str) -> list[str]:
    return re.split(r"\s\+\s", side)


def _steps(added: list[Wanted], removed: list[Wanted]) -> Iterator[tuple[list[str], list[str]]]:
    """One number on a line, or the same one throughout, repeats it, so that each copy is bought when it can be."""
    counts = {each.copies for each in added + removed} - {None}
    if len(counts) == 1 and len(added) == 1 and len(removed) <= 1:
        for _ in range(counts.pop() or 1):
            yield [added[0].code], [each.code for each in removed]
    else:
        add, remove = ([each.code for each in side for _ in range(each.copies or 1)] for side in (added, removed))
        yield add, remove


def _is_player_card(text: str) -> bool:
    return any(card.level is not None for card in catalog().matches(text))


def _is_prose(line: Line) -> bool:
    """It is like no card, so it cannot be a purchase with a slip in it."""
    if ARROW.search(line.text) or line.is_bullet or re.search(r"\([0-5]\)|^\d+\s*[x×]", line.text):
        return False
    return not _is_player_card(line.text) and not catalog().suggestions(line.text, among=lambda card: bool(card.level))
