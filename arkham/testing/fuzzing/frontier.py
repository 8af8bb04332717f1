"""Positions that earlier games reached. Going on from the rare ones takes random play to the last acts."""

from collections import Counter

from arkham.game.resampling import deal_afresh
from arkham.kernel import Randomness
from arkham.rules.state import State

_MOST_CLUES_GIVEN = 4


class Frontier:
    """It keeps the latest position for each act and agenda."""

    def __init__(self) -> None:
        self._positions: dict[str, State] = {}
        self._visits = Counter[str]()

    def __len__(self) -> int:
        return len(self._positions)

    def add(self, position: State) -> None:
        self._positions[position.stages[-1]] = position
        self._visits[position.stages[-1]] += 1

    def resume(self, seed: int) -> State:
        """With new luck, the party healed and given a few clues, and the doom taken off the agenda."""
        random = Randomness(seed)
        stage = min((random.pick("stage", list(self._positions)) for _ in range(4)), key=self._visits.__getitem__)
        self._visits[stage] += 1
        game = self._positions[stage].copy()
        deal_afresh(game, game.lead.seat, seed)
        game.agenda.doom = 0
        for you in game.investigators:
            you.damage = you.horror = 0
            you.clues += random.below("clues", _MOST_CLUES_GIVEN + 1)
        return game
