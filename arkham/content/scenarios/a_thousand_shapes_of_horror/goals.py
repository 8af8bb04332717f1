"""What bots aim for.

The Unnamable never appears if the tomb is unlocked before the first agenda ends, so the search of the house is a race.
"""

from collections.abc import Iterator

from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import (
    ATTIC,
    BONES,
    KEY,
    MIRROR,
    PORTRAIT,
    TOMB,
    UNNAMABLE,
)
from arkham.content.scenarios.a_thousand_shapes_of_horror.searching import (
    BURIAL_GROUND,
    ENTRYWAY,
    Share,
    is_upstairs_open,
    next_stop,
    share_out,
)
from arkham.content.scenarios.a_thousand_shapes_of_horror.stairs import staircase
from arkham.content.scenarios.goals import Avoid, Clear, Clues, Exit, Goal, Raise, Rush, enemies, goals_of, places
from arkham.content.scenarios.legwork import best_fighter, clues_held, is_beset
from arkham.rules import stats
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Card, Investigator
from arkham.rules.remembering import remembers
from arkham.rules.state import State

_GUARDED_STAIRS, _HAUNTED_STAIRS = "06185", "06187"
_WALK, _RUN, _FLIGHT = 5.0, 12.0, 40.0
"""The worth of a step: more than odd jobs, more than playing an asset, and more than an attack of opportunity."""
_LUCK = 1.0
"""The actions that good luck may save."""


@goals_of("a-thousand-shapes-of-horror")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    yield from [Avoid("keep away from The Unnamable", creature.location, 3) for creature in enemies(game, UNNAMABLE)]
    if game.act.facts.stage == 1:
        yield from _search_the_house(game, you)
        return
    reason, bottom = "get to the bottom of the stairs", staircase(game)[-1]
    yield Exit(reason, bottom, wins=True)
    yield Rush(reason, bottom, _RUN if enemies(game, UNNAMABLE) else _WALK)
    if stats.CANNOT_MOVE.holds(you):
        yield from _get_unstuck(game, you.location)


def _discoveries(any_card: Card) -> int:
    """How many of the four things that clues buy have been found: the way upstairs, the Attic, the key and the tomb."""
    game = any_card.game
    return is_upstairs_open(game) + len(places(game, ATTIC, TOMB)) + remembers(game, KEY)


def _insights(any_card: Card) -> int:
    return sum([remembers(any_card.game, fact) for fact in (MIRROR, PORTRAIT, BONES)])


def _search_the_house(game: State, you: Investigator) -> Iterator[Goal]:
    reason, price, shares = "search for the key and the tomb", game.player_count, share_out(game)
    share, is_a_race = shares[you], min([share.slack for share in shares.values()]) >= -_LUCK
    step = _pace(you, share) if is_a_race else _WALK
    enough, clue = clues_held(you) + share.clues, _RUN if is_a_race else _WALK
    yield Clues(reason, share.clues + (0 if is_a_race else price * (3 - _insights(you))))
    yield Raise(reason, you, lambda card: min(enough, clues_held(card)), worth=clue)
    yield Raise("find the key and the tomb", you, _discoveries, worth=10 + (clue + 6) * price)
    if not is_a_race and not any(other.sites for other in shares.values()):
        yield Raise("learn the creature's weaknesses", you, _insights, worth=1 + 3.5 * price)
    if share.sites:
        yield Rush(reason, next_stop(you, share), step)
    else:
        yield Rush("unlock the tomb", _way_out(you, share), step)


def _pace(you: Investigator, share: Share) -> float:
    if share.slack < 1:
        return _RUN if share.sites else _FLIGHT
    return _WALK if is_beset(you) or share.slack > ACTIONS_PER_TURN else _RUN


def _way_out(you: Investigator, share: Share) -> Card:
    """Ghouls gather in the Burial Ground, so the best fighter goes there first."""
    game = you.game
    [graves], [door] = places(game, BURIAL_GROUND), places(game, ENTRYWAY)
    tombs = places(game, TOMB)
    if you.at in tombs:
        return you.location
    fighter = best_fighter(game)
    if you is not fighter and you.at is not graves:
        is_guarded = fighter.at not in tombs and any(enemy.at is graves and not enemy.engaged for enemy in game.enemies)
        if not tombs or (is_guarded and share.slack >= you.actions):
            return door
    return tombs[0] if tombs else graves


def _get_unstuck(game: State, stairs: Card) -> Iterator[Goal]:
    reason = "clear the way down"
    yield Clear(reason, stairs)
    yield Raise(reason, stairs, lambda card: -sum(card.counters.values()), stairs, worth=10)
    guards = [enemy for enemy in game.enemies if enemy.at is stairs and not enemy.exhausted]
    for creature in enemies(game, UNNAMABLE):
        if creature.at is stairs and stairs.code == _HAUNTED_STAIRS:
            yield Raise(reason, creature, _wounding, stairs, worth=15)
        elif guards == [creature] and stairs.code == _GUARDED_STAIRS:
            yield Raise(reason, creature, _tiring, stairs, worth=30)


def _wounding(creature: Card) -> int:
    """It stands aloof, so engaging it is the first step."""
    needed = creature.game.player_count
    return 2 * min(creature.damage, needed) + 2 * (creature.damage >= needed or creature.engaged is not None)


def _tiring(creature: Card) -> int:
    return 2 if creature.exhausted else int(creature.engaged is not None)
