"""Play random games of every scenario, across player counts, decks and difficulties, and check every invariant.

    python tools/random_games.py --games 2000 --workers 4

Uniform play seldom gets past the first act. `--eager` reaches the rest: it favours progress, uses a kind bag, and gives
each investigator a charm that makes them tough, in a deck dealt from all the playable cards, legal or not.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from arkham.catalog import CardFacts, CardType, Keyword, catalog
from arkham.content import find_scenario, playable_codes
from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import Deck, bonded_cards, bundled_decks, load_deck
from arkham.game.starting import Lineup, Plan, make_plan
from arkham.kernel import Option, Randomness
from arkham.rules import do, stats
from arkham.rules.declare import Script, by_you, constant, forced, when
from arkham.rules.events import TurnBegins
from arkham.rules.faces import define
from arkham.rules.terms import ILL_OMENS, Difficulty, Token
from arkham.sim.batch import in_workers
from arkham.sim.bots import Bot, Situation, random_bot
from arkham.sim.playout import Playout, play_out

_EAGERNESS = {"investigate": 60, "fight": 200, "evade": 40, "move": 30, "play": 30, "commit": 30, "end turn": 1}
_USUAL_EAGERNESS = 10
_JUMBLED_DECK_SIZE = 28
_KIND_BAG = (*[Token.PLUS_ONE] * 6, *[Token.ZERO] * 6, Token.MINUS_ONE, Token.ELDER_SIGN, *sorted(ILL_OMENS))


class Job(NamedTuple):
    scenario: str
    seed: int
    most_players: int = 4


class Charm(Script):
    skills = constant(stats.SKILL, "You have +2 to every skill.")(lambda this, you, _: 2 * (you is this.you))
    health = constant(stats.HEALTH, "You have +15 health.")(lambda this, card: 15 * (card is this.you))
    sanity = constant(stats.SANITY, "You have +15 sanity.")(lambda this, card: 15 * (card is this.you))
    clues = constant(stats.CLUES_DISCOVERED, "Investigations find 3 more clues.")(lambda *_: 3)
    haste = forced(when(TurnBegins, by_you), text="Take 5 more actions.")(lambda this, _: do.gain_actions(this.you, 5))
    time = constant(stats.DOOM_THRESHOLD, "Agendas need 6 more doom.")(lambda *_: 6)


_CHARM = define(
    CardFacts(code="99900", name="Charm", pack="tools", type=CardType.ASSET, keywords=frozenset({Keyword.PERMANENT})),
    Charm,
)


def eager_bot(seed: int) -> Bot:
    random = Randomness(seed)

    def weight(option: Option) -> int:
        if "Resign" in option.label or option.warning:
            return 0 if random.below("caution", 50) else 1
        if "to advance" in option.label or "seal it" in option.label or "Parley" in option.label:
            return 300
        return _EAGERNESS.get(option.kind, _USUAL_EAGERNESS)

    def pick(situation: Situation) -> Option:
        tickets = [option for option in situation.options for _ in range(weight(option))]
        return random.pick("bot", tickets or situation.options)

    return pick


@cache
def _deck(name: str) -> Deck:
    return load_deck(name)


@cache
def _buyable_cards() -> list[str]:
    return sorted(
        code
        for code in playable_codes()
        if catalog()[code].level is not None and Keyword.BONDED not in catalog()[code].keywords
    )


def _jumbled(lineup: Lineup, random: Randomness) -> Lineup:
    codes = [code for code in lineup.deck if catalog()[code].level is None]
    while len(codes) < _JUMBLED_DECK_SIZE:
        code = random.pick("cards", _buyable_cards())
        if code not in codes:
            codes += [code] * (catalog()[code].deck_limit or 1)
    return Lineup(lineup.investigator, (*codes, _CHARM.code), tuple(bonded_cards([lineup.investigator, *codes])))


def plan_for(job: Job, *, eager: bool) -> Plan:
    """Player counts and difficulties go round in turn, so that every pairing gets the same share."""
    random, names = Randomness(job.seed), list(bundled_decks())
    random.shuffle("decks", names)
    difficulty = list(Difficulty)[job.seed // 4 % 4]
    plan = make_plan(job.scenario, [_deck(name) for name in names[: 1 + job.seed % job.most_players]], difficulty)
    if not eager:
        return plan
    return plan._replace(lineups=tuple(_jumbled(lineup, random) for lineup in plan.lineups), bag=_KIND_BAG)


def play(job: Job, *, eager: bool, check: bool) -> Playout:
    return play_out(plan_for(job, eager=eager), job.seed, (eager_bot if eager else random_bot)(job.seed), check=check)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="*", help="all of them, if none is named")
    parser.add_argument("--games", type=int, default=2000, help="for each scenario")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--players", type=int, default=4, choices=range(1, 5), help="the most in a game")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--eager", action="store_true")
    parser.add_argument(
        "--unchecked", action="store_true", help="look only for crashes and stalls, which is far faster"
    )
    options = parser.parse_args(arguments)
    failed = False
    for scenario in [find_scenario(name).name for name in options.scenarios] or [
        found.name for found in playable_scenarios()
    ]:
        jobs = [Job(scenario, seed, options.players) for seed in range(options.seed, options.seed + options.games)]
        decisions, resolutions, stages, failures = 0, Counter[str](), set[str](), []
        for playout in in_workers(
            partial(play, eager=options.eager, check=not options.unchecked), jobs, options.workers
        ):
            decisions += playout.decisions
            if playout.outcome is None:
                failures.append(playout)
            else:
                resolutions[playout.outcome.resolution] += 1
                stages.update(playout.outcome.stages)
        print(
            f"{scenario}: {len(jobs)} games, {decisions} decisions, {len(failures)} errors",
            f"  resolutions: {dict(resolutions)}",
            f"  acts and agendas never reached: {_never_reached(scenario, stages) or 'none'}",
            sep="\n",
            flush=True,
        )
        _report_failures(failures)
        failed = failed or bool(failures)
    return int(failed)


def _never_reached(scenario: str, reached: set[str]) -> list[str]:
    cards = [facts for name in find_scenario(scenario).facts.sets for facts in catalog().encounter_set(name)]
    stages = [facts for facts in cards if facts.type in (CardType.ACT, CardType.AGENDA)]
    return [f"{facts.name} [{facts.code}]" for facts in stages if facts.code not in reached]


def _report_failures(failures: list[Playout]) -> None:
    """One traceback for each distinct last line."""
    seen: Counter[str] = Counter()
    for failure in failures:
        lines = (failure.error or "").splitlines()
        seen[lines[-1]] += 1
        if seen[lines[-1]] == 1:
            print(f"--- seed {failure.seed}", *lines[-12:], sep="\n")


if __name__ == "__main__":
    sys.exit(main())
