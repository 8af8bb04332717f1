"""Print the processor time to a game's first decision, and then that of a decision in random play.

tools/benchmark.py runs this on each copy of the engine that it compares, so it uses only what older copies have too.
"""

import sys
import time

from arkham import Game
from arkham.decks import bundled_decks
from arkham.game.starting import make_plan

SCENARIOS = ("beyond-the-gates-of-sleep", "waking-nightmare")
_WEAKNESSES = ("Paranoia", "Amnesia", "Haunted", "Psychosis")
"""Fixed, since the pool to draw from differs between versions."""


def time_start() -> float:
    Game.start(SCENARIOS[1], ["roland-banks"], seed=0, weaknesses=_WEAKNESSES[:1])
    return time.process_time()


def time_decision(games: int) -> float:
    # Imported only now, because a game starts without them.
    from arkham.sim.batch import warm_up
    from arkham.sim.bots import random_bot
    from arkham.sim.playout import play_out

    decks = sorted(bundled_decks()) * 2
    parties = [decks[first : first + 1 + first % 4] for first in range(len(decks) // 2)]
    plans = [make_plan(name, party, weaknesses=_WEAKNESSES[: len(party)]) for party in parties for name in SCENARIOS]
    warm_up()
    started = time.process_time()
    playouts = [play_out(plans[seed % len(plans)], seed, random_bot(seed)) for seed in range(games)]
    elapsed = time.process_time() - started
    if errors := [playout.error for playout in playouts if playout.error is not None]:
        raise RuntimeError(errors[0])
    return elapsed / sum(playout.decisions for playout in playouts)


if __name__ == "__main__":
    print(time_start())
    if games := int(sys.argv[1]):
        print(time_decision(games))
