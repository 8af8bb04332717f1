"""A scenario with no text, and filler cards that do nothing, so that a test involves only the cards it names."""

from typing import Any

import arkham.content  # noqa: F401 - makes the cards playable
from arkham.catalog import CardFacts, CardType, catalog
from arkham.rules.faces import Face, define, face, is_playable, scripted_codes
from arkham.rules.scenario import NO_RESOLUTION, Scenario
from arkham.rules.state import State
from arkham.rules.terms import Token


def _blank(code: str, name: str, kind: CardType, **facts: Any) -> Face:
    return define(CardFacts(code=code, name=name, pack="practice", type=kind, **facts))


SCENARIO_CARD = _blank("99990", "Practice Scenario", CardType.SCENARIO)
AGENDA = _blank("99991", "Practice Agenda", CardType.AGENDA, doom=99, stage=1)
ACT = _blank("99992", "Practice Act", CardType.ACT, stage=1)
ROOM = _blank("99993", "Practice Room", CardType.LOCATION, shroud=2, clues=0)
FILLER = _blank("99994", "Filler", CardType.SKILL)
"""It has no cost and no icons, so it can be neither played nor committed."""
NOTHING = _blank("99995", "Nothing", CardType.TREACHERY)

BAG = tuple(token for token in Token for _ in range(2))


class Practice(Scenario):
    name = "practice"

    async def set_up(self, game: State) -> None:
        """A test lays out its own position."""

    async def conclude(self, game: State) -> None:
        game.resolution = game.resolution or NO_RESOLUTION


def find_face(name: str) -> Face:
    """A playable card by its code, or by its title with a level or subtitle if need be: "Beat Cop (2)"."""
    if name in scripted_codes():
        return face(name)
    for blank in (ROOM, FILLER, NOTHING):
        if name == blank.name:
            return blank
    codes = {catalog().original(facts.code).code for facts in catalog().matches(name) if is_playable(facts.code)}
    if len(codes) > 1 and all(catalog()[code].type is CardType.LOCATION for code in codes):
        # The core set's rooms are the usual props, so they keep a title that a later scenario reuses.
        codes = {code for code in codes if catalog()[code].pack == "core"} or codes
    if len(codes) != 1:
        found = ", ".join(f"{catalog()[code].label} [{code}]" for code in sorted(codes)) or "none"
        raise AssertionError(f"{name!r} should name one playable card, but it names: {found}")
    return face(codes.pop())
