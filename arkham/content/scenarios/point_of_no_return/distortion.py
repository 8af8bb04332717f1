"""The distortion of the Dreamlands, which is counted as damage on the scenario card."""

from arkham.rules import do
from arkham.rules.state import State


def distortion(game: State) -> int:
    return game.scenario_card.damage


def distort(game: State, amount: int = 1) -> None:
    game.scenario_card.damage += amount
    do.note(game, "counters", "The scenario card now has {} damage.", distortion(game))
