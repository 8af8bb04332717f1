"""Digest the whole course of some seeded games, to show that a change or a compiled build leaves them as they were.

A course is every decision with its options, the deciding seat's view now and then, the log and the outcome. Each
scenario is played at random by the bundled decks, and eagerly by decks dealt from all the playable cards.
"""

import argparse
from collections.abc import Iterator, Sequence
from hashlib import sha256

from arkham import Game
from arkham.content.scenarios.base import playable_scenarios
from arkham.game.starting import starting_state
from arkham.game.timeline import Timeline
from arkham.sim.bots import Situation, random_bot
from random_games import Job, eager_bot, plan_for

_MOST_DECISIONS = 400
_FORK_EVERY = 23


def course(job: Job, *, eager: bool) -> Iterator[object]:
    """Play goes on in a fork or a resampled game now and then, so that those count too."""
    state = starting_state(plan_for(job, eager=eager), job.seed)
    state.log = [] if job.seed % 3 else None
    game, bot = Game(Timeline.begin(state)), (eager_bot if eager else random_bot)(job.seed)
    for number in range(1, _MOST_DECISIONS):
        if (decision := game.decision) is None:
            break
        yield decision
        if number % _FORK_EVERY == 0:
            game = game.fork() if number % 3 or not decision.at_rest else game.resample(number)
            yield game.view(decision.seat)
        game.choose(bot(Situation(game)))
    yield game.log(0)
    yield game.outcome


def digest(scenario: str, games: int) -> str:
    """One game in five is eager."""
    summed = sha256()
    for seed in range(games):
        for part in course(Job(scenario, seed), eager=seed % 5 == 1):
            summed.update(repr(part).encode())
    return summed.hexdigest()[:16]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="for each scenario")
    options = parser.parse_args(arguments)
    for scenario in playable_scenarios():
        print(digest(scenario.name, options.games), scenario.name)


if __name__ == "__main__":
    main()
