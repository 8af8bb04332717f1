"""A scenario with no text, and filler cards that do nothing, so that a test involves only the cards it names."""

from typing import Any

from arkham.catalog import CardFacts, CardType
from arkham.catalog.campaigns import PRACTICE
from arkham.content.scenarios.base import CardScenario
from arkham.rules.faces import Face, define
from arkham.rules.scenario import NO_RESOLUTION
from arkham.rules.state import State
from arkham.rules.terms import Token


def _blank(code: str, name: str, kind: CardType, **facts: Any) -> Face:
    return define(CardFacts(code=code, name=name, pack="practice", type=kind, **facts))


SCENARIO_CARD = _blank("99990", "Practice Scenario", CardType.SCENARIO)
AGENDA = _blank("99991", "Practice Agenda", CardType.AGENDA, doom=99, stage=1)
LAST_AGENDA = _blank("99991a", "Last Practice Agenda", CardType.AGENDA, stage=2)
"""No doom advances it, so a game that is played on never runs out of agendas."""
ACT = _blank("99992", "Practice Act", CardType.ACT, stage=1)
ROOM = _blank("99993", "Practice Room", CardType.LOCATION, shroud=2, clues=0)
FILLER = _blank("99994", "Filler", CardType.SKILL)
"""It has no cost and no icons, so it can be neither played nor committed."""
NOTHING = _blank("99995", "Nothing", CardType.TREACHERY)

BAG = tuple(token for token in Token for _ in range(2))


class Practice(CardScenario, name=PRACTICE):
    async def set_up(self, game: State) -> None:
        """A test lays out its own position."""

    async def prepare(self, game: State) -> None:
        """Likewise."""

    async def conclude(self, game: State) -> None:
        game.resolution = game.resolution or NO_RESOLUTION
