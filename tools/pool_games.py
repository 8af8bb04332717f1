"""Play random legal decks of every investigator through every scenario, and list the cards that never came into use.

    python tools/pool_games.py --games 10000 --workers 4

Each deck is built around the next card of the pool, with up to 29 experience and any taboo list or none, and plays a
few games with one or two investigators. The bot is random, but leans toward playing cards.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from arkham.catalog import CardFacts, CardType, Keyword, catalog
from arkham.content import playable_codes
from arkham.content.common.weakness_pool import playable_basic_weaknesses
from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import Deck, check_deck
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.game.starting import make_plan
from arkham.kernel import Option, Randomness
from arkham.sim.batch import in_workers
from arkham.sim.bots import Situation
from arkham.sim.observing import Observer
from arkham.sim.playout import play_out
from arkham.testing.random_decks import playable_investigators, random_deck

GAMES_A_DECK = 5
_WEIGHTS = {"play": 60, "fight": 40, "investigate": 20, "resource": 20, "draw": 15, "end turn": 1}


class Batch(NamedTuple):
    games: int
    investigators: set[str]
    scenarios: set[str]
    in_use: set[str]
    errors: list[str]


@cache
def pool() -> list[CardFacts]:
    cards = [catalog()[code] for code in sorted(playable_codes() - {RANDOM_WEAKNESS})]
    return [card for card in cards if card.encounter_set is None and not card.is_back]


def _deck_around(card: CardFacts, random: Randomness) -> Deck:
    seed, experience = random.below("decks", 10**9), random.below("decks", 30)
    if card.type is CardType.INVESTIGATOR or card.signature_of:
        deck = random_deck(card.signature_of[0] if card.signature_of else card.code, seed, experience)
    else:
        deck = random_deck(None, seed, experience, including=[card.code] if card.level is not None else [])
    cards = Counter(deck.cards)
    if card.weakness and not card.signature_of and card.bonded_to is None:
        cards.update({RANDOM_WEAKNESS: -1, card.code: 1})
    taboo = random.pick("decks", [None, *(each.id for each in catalog().taboos)])
    under_taboo = deck.model_copy(update={"cards": dict(+cards), "taboo": taboo})
    return under_taboo if check_deck(under_taboo).valid else under_taboo.model_copy(update={"taboo": None})


def _lively(random: Randomness, situation: Situation) -> Option:
    def weight(option: Option) -> int:
        return 1 if option.warning or "Resign" in option.label else _WEIGHTS.get(option.kind, 20)

    return random.pick("bot", [option for option in situation.options for _ in range(weight(option))])


def play_batch(number: int, *, check: bool) -> Batch:
    random, scenarios = Randomness(number), [scenario.name for scenario in playable_scenarios()]
    card = pool()[number % len(pool())]
    decks = [_deck_around(card, random)]
    if number % 3 == 0 or (card.code not in playable_basic_weaknesses(1, campaign=True) and card.weakness == "basic"):
        others = [code for code in playable_investigators() if code != decks[0].investigator]
        decks.append(_deck_around(catalog()[random.pick("partner", others)], random))
    batch = Batch(GAMES_A_DECK, {deck.investigator for deck in decks}, set(), set(), [])
    for seed in range(number * GAMES_A_DECK, (number + 1) * GAMES_A_DECK):
        plan, observer = make_plan(scenarios[seed % len(scenarios)], decks, "easy", in_campaign=True), Observer()
        playout = play_out(plan, seed, partial(_lively, random), check=check, witness=observer)
        batch.scenarios.add(plan.scenario)
        batch.errors.extend([f"deck {number}, seed {seed}: {playout.error}"] if playout.error else [])
        batch.in_use.update(code for _, code, how in observer.usage if how != "drawn" or _resolves_when_drawn(code))
    return batch


def _resolves_when_drawn(code: str) -> bool:
    return code in catalog() and catalog()[code].weakness is not None


def _reason(card: CardFacts) -> str:
    if Keyword.PERMANENT in card.keywords:
        return "permanent: it starts in play, and has nothing to trigger"
    return "bonded: never brought in, or resolved from the encounter deck" if card.bonded_to else "never came up"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deck")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--check", action="store_true", help="test every invariant, which is far slower")
    options = parser.parse_args(arguments)
    numbers = range(options.first, options.first + max(1, options.games // GAMES_A_DECK))
    batches = []
    for batch in in_workers(partial(play_batch, check=options.check), numbers, options.workers):
        batches.append(batch)
        for error in batch.errors:
            print(error, flush=True)
    investigators = {code for batch in batches for code in batch.investigators}
    seen = investigators.union(*[batch.in_use for batch in batches])
    unused = [card for card in pool() if card.code not in seen]
    errors = sum(len(batch.errors) for batch in batches)
    for card in unused if len(numbers) >= len(pool()) else ():
        print(f"{card.code} {card.label}: {_reason(card)}")
    print(
        f"{sum(batch.games for batch in batches)} games, {errors} errors, {len(investigators)} investigators, "
        f"{len({name for batch in batches for name in batch.scenarios})} scenarios; "
        f"{len(pool()) - len(unused)} of {len(pool())} cards played, committed, used or resolved"
    )
    return int(errors > 0)


if __name__ == "__main__":
    sys.exit(main())
