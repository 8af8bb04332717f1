"""A sensible player, who sees only its own seat's view."""

from collections.abc import Mapping

from arkham.kernel import Decision
from arkham.parlour.remo.cards import CHAMELEON, EXCHANGE, FISH, MINUSES, NUMBERS, SKIP, TOP
from arkham.parlour.remo.game import RemO, View

_KEEPING = {CHAMELEON: 30, "-4": 12, "-2": 8, "-1": 6, SKIP: 4, FISH: 7, EXCHANGE: 3}
"""Against a number, which is worth 20 if it is needed next, and 2 less for each step that it lies ahead."""


def choose(view: View, decision: Decision) -> str:
    keys = [option.key for option in decision.options]
    if decision.kind == "play":
        return max(keys, key=lambda key: _steps_gained(view, key))
    if decision.kind == "discard":
        return min(keys, key=lambda card: _worth(view, card))
    if decision.kind == "run" and keys[0] == CHAMELEON and _run(view) < 2 and view.heights[view.seat] < TOP - 1:
        return "stop"
    if decision.kind == "cancel" and min(view.heights[view.seat], -int(keys[0])) <= _run(view):
        return "suffer"
    return keys[0]


def _run(view: View) -> int:
    """How many steps the hand could climb now."""
    wild, steps = view.hand.count(CHAMELEON), 0
    for number in NUMBERS[view.heights[view.seat] :]:
        wild -= number not in view.hand
        if wild < 0:
            break
        steps += 1
    return steps


def _steps_gained(view: View, key: str) -> float:
    """A rival's loss counts for more, the nearer they are to winning."""
    play, _, target = key.partition(":")
    own, rival = view.heights[view.seat], view.heights[int(target) if target else view.next_seat]
    if play in (*NUMBERS, CHAMELEON):
        run = _run(view)
        return TOP * 2 if own + run == TOP else run - 0.8 * (play == CHAMELEON)
    if play == "swap":
        return 2 * (rival - own) - 2
    if play in (*MINUSES, "back"):
        return min(rival, 7 if play == "back" else -int(play)) * (rival - 4) / 4
    is_poor = len(set(view.hand) & {*NUMBERS[own : own + 4], CHAMELEON}) < 2
    return {FISH: 0.4, EXCHANGE: 0.6 if is_poor else -1, SKIP: 0.1}.get(play, 0)


def _worth(view: View, card: str) -> float:
    if card not in NUMBERS:
        return _KEEPING[card]
    ahead = int(card) - 1 - view.heights[view.seat]
    return 0 if ahead < 0 or view.hand.count(card) > 1 else 20 - 2 * ahead


def play_out(players: int, seed: int, counts: Mapping[str, int] | None = None) -> RemO:
    game = RemO(players, seed, counts)
    while (decision := game.driver.decision) is not None:
        game.driver.answer(choose(game.view(decision.seat), decision))
    return game
