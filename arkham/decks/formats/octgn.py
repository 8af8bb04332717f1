"""The .o8d files that ArkhamDB exports for OCTGN. They give titles only: their ids are not card codes."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from arkham.catalog import catalog
from arkham.decks.deck import MOST_CARDS, DeckError
from arkham.decks.formats.lines import LONGEST_LINE, Section, heading_section
from arkham.decks.formats.listing import Listed, Listing, named_cards, named_investigators
from arkham.decks.formats.reading import MOST_NESTING
from arkham.decks.phrases import every, quoted


def read_octgn(text: str, default_name: str) -> Listing:
    listing = Listing(default_name)
    for section, listed in _cards(_parse(text)):
        if len(listing.cards) > MOST_CARDS:
            raise DeckError(f"has more than {MOST_CARDS} cards, too many to be a deck.")
        if section.lower() == "investigator" and (named_investigators(listed.name) or not named_cards(listed.name)):
            # The second entry is the investigator's mini card.
            listing.investigator = listing.investigator or listed
        elif heading_section(section) is not Section.APART:
            listing.cards.append(listed)
    if doubtful := sorted({listed.name for listed in listing.cards if _has_higher_version(listed.name)}):
        listing.notes.append(
            f"OCTGN files give no levels, so these are read as level 0: {every(doubtful)}. "
            "For a higher level, add it to the name in the file, as in Beat Cop (2)."
        )
    return listing


def _parse(text: str) -> ElementTree.Element:
    # Entities are how a small file expands into a huge one.
    if re.search(r"<!(DOCTYPE|ENTITY)|<html", text, re.IGNORECASE):
        raise DeckError("is a web page or has a DOCTYPE, so it is not an OCTGN deck; give a link or an export.")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise DeckError(f"is not valid XML ({error}); export the deck again.") from error
    level = [root]
    for _ in range(MOST_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise DeckError("is nested too deeply to be a deck.")
    if _tag(root) != "deck":
        raise DeckError("is XML, but not an OCTGN deck.")
    return root


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _cards(root: ElementTree.Element) -> Iterator[tuple[str, Listed]]:
    for section in root:
        title = section.get("name", "")
        for card in section:
            if _tag(card) == "card":
                name, copies = " ".join((card.text or "")[:LONGEST_LINE].split()), card.get("qty", "1").strip()
                place = f"section {quoted(title)}"
                if not re.fullmatch(r"[0-9]{1,9}", copies):
                    raise DeckError(f"{place}: {quoted(copies)} is not a number of copies of {quoted(name)}.")
                yield title, Listed(place, int(copies), name)


def _has_higher_version(name: str) -> bool:
    return len({card.level for card in catalog().titled(name) if card.level is not None}) > 1
