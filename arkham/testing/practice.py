"""The cards that a test can name: the playable ones, and the practice scenario's blanks."""

import re

from arkham.catalog import CardType, catalog
from arkham.content.practice import ACT, AGENDA, BAG, FILLER, LAST_AGENDA, NOTHING, ROOM, SCENARIO_CARD, Practice
from arkham.rules.faces import Face, face, face_under, is_playable, loaded_scripts, scripted_codes

__all__ = ["ACT", "AGENDA", "BAG", "FILLER", "LAST_AGENDA", "NOTHING", "ROOM", "SCENARIO_CARD", "Practice", "find_face"]

_UNDER_TABOO = re.compile(r"(.+) \(taboo (\d{1,3})\)", re.IGNORECASE)


def find_face(name: str) -> Face:
    """A playable card by its code, or by its title with a level or subtitle if need be: "Beat Cop (2)"."""
    if under := _UNDER_TABOO.fullmatch(name):
        return face_under(find_face(under[1]).code, int(under[2]))
    for blank in (ROOM, FILLER, NOTHING):
        if name == blank.name:
            return blank
    if name in loaded_scripts() or name in scripted_codes():  # The first is the quick way to tell.
        return face(name)
    codes = {catalog().original(facts.code).code for facts in catalog().matches(name) if is_playable(facts.code)}
    if len(codes) > 1 and all(catalog()[code].type is CardType.LOCATION for code in codes):
        # The core set's rooms are the usual props, so they keep a title that a later scenario reuses.
        codes = {code for code in codes if catalog()[code].pack == "core"} or codes
    if len(codes) != 1:
        found = ", ".join(f"{catalog()[code].label} [{code}]" for code in sorted(codes)) or "none"
        raise AssertionError(f"{name!r} should name one playable card, but it names: {found}")
    return face(codes.pop())
