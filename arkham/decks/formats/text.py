"""Deck lists as text: ArkhamDB's and arkham.build's exports, and lists typed by hand."""

import re

from arkham.catalog.names import fold
from arkham.decks.deck import MOST_COPIES, DeckError
from arkham.decks.formats.lines import Counted, Line, Section, count_readings, heading_section, read_line
from arkham.decks.formats.listing import (
    MOST_FAULTS,
    Listed,
    Listing,
    Use,
    card_suggestions,
    named_cards,
    named_investigators,
    refuse_unknown,
    resembles_investigator,
)
from arkham.decks.phrases import counted, quoted

MOST_LINES = 1000
_MOST_TITLE_LINES = 10

_FIELD = re.compile(r"([A-Za-z][A-Za-z ]{0,30}?)\s*:\s*(\S.*)")
_PACK_AT_END = re.compile(r"\s*\((?:[^()]|\([^()]*\))*\)$")
_NAME_FIELDS = {"deck", "deckname", "name", "title"}
_UNREAD_FIELDS = {"packs", "xp", "xprequired", "xpspent", "experience", "author", "player", "campaign", "date", "class"}
_PICK_FIELDS = {"choice", "secondaryclass", "classchoice", "selectedclass", "factionselected", "traitchoice"}
_CARD_FIELDS: dict[str, Use] = {"uncounted": "uncounted", "exiled": "exiled"}


def read_list(text: str, default_name: str) -> Listing:
    written = [(number, raw) for number, raw in enumerate(text.splitlines(), 1) if raw.strip()]
    if len(written) > MOST_LINES:
        raise DeckError(f"has more than {MOST_LINES} lines, too many to be a deck.")
    lines = [line for number, raw in written if fold((line := read_line(number, raw)).text)]
    reader = _Reader(default_name, is_export=any(line.text.lower().startswith("packs:") for line in lines))
    if _starts_with_title(lines):
        reader.name_deck(lines.pop(0).text)
    for line in lines:
        reader.read(line)
    return reader.finish()


def _starts_with_title(lines: list[Line]) -> bool:
    """The line above the investigator is a title even if it is a card's name, as in "Dark Horse"."""
    if len(lines) < 2 or _FIELD.fullmatch(lines[0].text) or not named_investigators(lines[1].text):
        return False
    is_export = len(lines) > 2 and lines[2].text.lower().startswith("packs:")
    return is_export or not (named_cards(lines[1].text) or _is_card_line(lines[0]))


def _is_card_line(line: Line) -> bool:
    """Whether the line has the shape of a card's, whatever its name. A title may start with a year."""
    numbered = _numbered_reading(line.text)
    has_code = re.match(r"[0-9]{5}\b", line.text) is not None
    return line.is_bullet or has_code or (numbered is not None and (numbered.copies or 0) <= MOST_COPIES)


def _card_in(text: str) -> Counted | None:
    return next((reading for reading in count_readings(text) if named_cards(reading.name)), None)


def _numbered_reading(text: str) -> Counted | None:
    return next((each for each in count_readings(text) if each.copies is not None and not each.could_be_level), None)


class _Reader:
    def __init__(self, default_name: str, is_export: bool) -> None:
        self.listing = Listing(default_name, is_export=is_export)
        self.is_named = False
        # Lines above the first card that mean nothing known.
        self.preamble: list[Line] = []
        # Cards that bear an investigator's name, such as the ally Jim Culver.
        self.namesakes: list[Listed] = []
        self.section, self.section_depth = Section.MAIN, 0
        self.headings: set[str] = set()
        self.lines_apart = 0
        self.unknown: list[Listed] = []
        # The latest card's line, if the card is customizable: its upgrades may be indented below it.
        self.customizable: Line | None = None

    def name_deck(self, name: str) -> None:
        self.listing.name, self.is_named = name, True

    def read(self, line: Line) -> None:
        if (field := _FIELD.fullmatch(line.text)) and self._read_field(line, fold(field[1]), field[2]):
            return
        card = None if line.depth else self._card(line)
        if card and (card.copies is not None or heading_section(line.text) is None):
            self._add(line, card)
        elif (section := heading_section(line.text)) is not None:
            self._open(line, section)
        elif line.depth:
            if not (self.is_named or self.listing.cards or self.listing.investigator):
                self.name_deck(line.text)
        elif self.section is Section.APART:
            self.lines_apart += 1
        elif named := next((each for each in count_readings(line.text) if named_investigators(each.name)), None):
            self._set_investigator(line, named.name)
        else:
            self._read_unknown(line)

    def finish(self) -> Listing:
        listing = self.listing
        if listing.investigator is None and self.namesakes:
            listing.investigator = self.namesakes[0]
            listing.cards.remove(self.namesakes[0])
        for line in self.preamble:
            # A misspelt investigator must be reported, not taken for a title.
            if listing.investigator is None and resembles_investigator(line.text):
                listing.investigator = Listed(f"line {line.number}", 1, line.text)
            elif self.is_named:
                listing.notes.append(f"Line {line.number}, {quoted(line.text)}, is no card and is skipped.")
            else:
                self.name_deck(line.text)
                listing.notes.append(f"Line {line.number}, {quoted(line.text)}, is taken as the deck's name.")
        if self.lines_apart:
            listing.notes.append(f"Skipped {counted(self.lines_apart, 'line')} of side deck, bonded cards or notes.")
        return listing

    def _card(self, line: Line) -> Counted | None:
        card = _card_in(line.text)
        if card is None and self.listing.is_export:
            # An export ends each line with a pack, whose name may be translated or newer than this release.
            card = _card_in(_PACK_AT_END.sub("", line.text))
        if card and card.could_be_level and named_cards(f"{card.name} ({card.copies})"):
            raise DeckError(
                f"line {line.number}: the number in {quoted(line.text)} could be copies or a level; "
                f"write x{card.copies} or ({card.copies})."
            )
        return card

    def _add(self, line: Line, card: Counted, use: Use | None = None) -> None:
        if self.section is Section.APART and use is None:
            self.lines_apart += 1
            return
        use = use or ("extra" if self.section is Section.EXTRA else "deck")
        listed = Listed(f"line {line.number}", 1 if card.copies is None else card.copies, card.name, use)
        self.listing.cards.append(listed)
        self.customizable = line if any(each.customizations for each in named_cards(card.name)) else None
        if card.copies is None and named_investigators(card.name):
            self.namesakes.append(listed)

    def _open(self, line: Line, section: Section) -> None:
        """A lesser heading, or one seen before, divides a side deck rather than ending it."""
        title = fold(re.sub(r"[0-9]", "", line.text))
        is_lesser = self.section_depth and not 0 < line.depth <= self.section_depth
        if section is not Section.MAIN or not (is_lesser or title in self.headings):
            self.section, self.section_depth = section, line.depth
        self.headings.add(title)

    def _set_investigator(self, line: Line, name: str) -> None:
        if (other := self.listing.investigator) and named_investigators(other.name) != named_investigators(name):
            raise DeckError(f"line {line.number}: {quoted(name)} is a second investigator, after {quoted(other.name)}.")
        self.listing.investigator = Listed(f"line {line.number}", 1, name)

    def _read_field(self, line: Line, key: str, value: str) -> bool:
        """Read a line such as "Taboo: 5", and say whether it was one."""
        listing = self.listing
        if key == "investigator":
            self._set_investigator(line, value)
        elif key in _NAME_FIELDS and not self.is_named:
            self.name_deck(value)
        elif key in ("taboo", "taboos", "taboolist", "tabooset"):
            listing.taboo = value
        elif key in ("front", "back"):
            listing.choices.append(f"{key}={value}")
        elif key in _PICK_FIELDS:
            listing.choices += [value] if "=" in value else re.split(r"\s*(?:,|/|\band\b)\s*", value)
        elif key == "decksize":
            listing.size = value
        elif key in _CARD_FIELDS:
            self._add(line, _card_in(value) or _numbered_reading(value) or Counted(None, value), _CARD_FIELDS[key])
        elif heading_section(key) is Section.MAIN and (card := _card_in(value)):
            self._add(line, card)
        else:
            return key in _UNREAD_FIELDS
        return True

    def _read_unknown(self, line: Line) -> None:
        listing, numbered = self.listing, _numbered_reading(line.text)
        is_above_cards = len(listing.cards) == len(self.namesakes) and len(self.preamble) < _MOST_TITLE_LINES
        if line.is_indented and self.customizable and not self.customizable.is_indented and not numbered:
            listing.notes.append(f"Line {line.number}, {quoted(line.text)}, is skipped as an upgrade's wording.")
        elif is_above_cards and not _is_card_line(line) and not (listing.investigator and card_suggestions(line.text)):
            self.preamble.append(line)
        elif line.is_set_off and not numbered:
            listing.notes.append(f"Line {line.number}, {quoted(line.text)}, is taken as a heading.")
        else:
            # It is reported along with the list's other faults, unless this is clearly no deck list.
            self._add(line, numbered or Counted(None, line.text))
            self.unknown.append(listing.cards[-1])
            if len(self.unknown) == MOST_FAULTS:
                refuse_unknown(self.unknown)
