"""All that other people's cards import. See docs/extending.md, which lists the public names of the five modules."""

from collections.abc import Callable
from typing import TypeVar

from arkham.catalog.plugins import MANIFEST, PluginError, plugins
from arkham.content.common.encounter import objective, spend_clues_to_advance
from arkham.content.scenarios.base import CardScenario, aside, aside_from_sets
from arkham.rules import can, do, events, faces, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EVADE,
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    MOVE,
    PARLEY,
    RESIGN,
    SPEND_USE,
    Script,
    SkillTest,
    TokenEffect,
    action,
    after,
    at,
    back,
    by_you,
    condition,
    constant,
    delayed,
    discard_from_hand,
    forced,
    free,
    if_failed,
    if_successful,
    lasting_constant,
    on_token,
    once_per,
    play,
    prey,
    reaction,
    revelation,
    spawn,
    spend_resources,
    to_itself,
    when,
    would,
)
from arkham.rules.state import State
from arkham.rules.terms import Period, Phase, Skill, Token, Zone

__all__ = [
    "DISCARD_ITSELF",
    "EVADE",
    "EXHAUST",
    "FIGHT",
    "INVESTIGATE",
    "MOVE",
    "PARLEY",
    "RESIGN",
    "SPEND_USE",
    "Card",
    "CardScenario",
    "Investigator",
    "Period",
    "Phase",
    "Script",
    "Skill",
    "SkillTest",
    "State",
    "Token",
    "TokenEffect",
    "Zone",
    "action",
    "after",
    "aside",
    "aside_from_sets",
    "at",
    "back",
    "by_you",
    "can",
    "card",
    "condition",
    "constant",
    "delayed",
    "discard_from_hand",
    "do",
    "events",
    "forced",
    "free",
    "if_failed",
    "if_successful",
    "lasting_constant",
    "objective",
    "on_token",
    "once_per",
    "play",
    "prey",
    "reaction",
    "revelation",
    "spawn",
    "spend_clues_to_advance",
    "spend_resources",
    "stats",
    "to_itself",
    "values",
    "when",
    "without_abilities",
    "would",
]

_S = TypeVar("_S", bound=type[Script])


def card(*codes: str) -> Callable[[_S], _S]:
    """Make the decorated script the text of these cards, which must be a plugin's own or ones that it implements."""
    for code in codes:
        if not any(code in plugin.playable for plugin in plugins()):
            raise PluginError(
                f"No plugin in use has a finished card with the code {code!r}. Put it in a file under cards/, or under "
                f'"implements" in {MANIFEST}; and install the plugin, or name its folder.'
            )
    return faces.card(*codes)


def without_abilities(*codes: str) -> None:
    """Declare that these cards have no text beyond their keywords."""
    card(*codes)(Script)
