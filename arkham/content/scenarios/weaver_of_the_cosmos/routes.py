"""Where on the web a bot goes next."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from arkham.content.scenarios.goals import Rush, doom_to_spare, enemies, short_of
from arkham.content.scenarios.legwork import Steps, best_fighter, best_sleuth, is_a_weapon, is_armed, is_beset, reserves
from arkham.content.scenarios.weaver_of_the_cosmos.codes import ATLACH_NACHA, COSMIC_WEB, PRISON_OF_COCOONS, TANGLED_WEB
from arkham.content.scenarios.weaver_of_the_cosmos.prospects import (
    COLUMN,
    DAMAGE_PER_CLUE,
    LAST_STAND,
    act_of,
    agendas_to_come,
    blows_to_bear,
    clues_to_defeat,
    clues_to_find,
    effort_at,
    foes,
    is_known_as,
    level_of,
    likely_clues,
    lurking_at,
    snares_on,
    troublesome_spinners,
)
from arkham.content.scenarios.weaver_of_the_cosmos.web import is_web, neighbours, webs
from arkham.rules import values
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Card, Investigator

_DAWDLE, _STROLL, _WALK, _STRIDE, _RUN, _CHARGE = 1.5, 2.3, 3.5, 5.0, 12.0, 20.0
"""The worth of a step. Dawdling, a resource is worth more; running, no asset is."""
FAIR_EFFORT, _SMALL_EFFORT = 2.1, 1.4
_DOOM_TO_WAIT_ON = 6

# The rest are in actions.
_CLUE_FOUND, _DAMAGE_DEALT, _VISIT_PAID = 1.3, 0.75, 1.5
"""What each saves later."""
_STRAYING = 0.7
"""For each step beyond the first from the nearest companion."""
_ALL_RESERVES = 6.0
"""For losing all the health, or all the sanity, that is left."""
_DETOUR = 2.0
_COMPANY = 0.45
"""What staying with the best sleuth gains for each action."""


class _Prospect(NamedTuple):
    rate: float
    """The actions saved later for each one spent now."""
    rush: Rush


def next_stop(you: Investigator, steps: Steps) -> Rush:
    rush = _emergency(you, steps) or _errand(you, steps)
    if rush.step >= _RUN or rush.location is you.at:
        return rush
    is_saving_up = you is best_fighter(you.game) and not is_armed(you) and any(map(is_a_weapon, you.hand))
    return rush._replace(step=_DAWDLE) if is_saving_up or _would_be_stranded(you, rush.location, steps) else rush


def _is_tangled(web: Card) -> bool:
    return is_known_as(web, TANGLED_WEB)


def _would_be_stranded(you: Investigator, goal: Card, steps: Steps) -> bool:
    """With one move a round, a step onto a Tangled Web ends the round there."""
    game, here = you.game, you.location
    if not snares_on(you) or act_of(game) == COLUMN or not agendas_to_come(game) or not is_web(here):
        return False
    return not _is_tangled(here) and _is_tangled(min(neighbours(here), key=lambda web: steps(web, goal)))


def _can_wound_her(you: Investigator) -> bool:
    return you.clues > 0 or is_armed(you)


def _emergency(you: Investigator, steps: Steps) -> Rush | None:
    game, fighter = you.game, best_fighter(you.game)
    if is_beset(you):
        return Rush("deal with the spiders", you.location, _STROLL)
    if (act_of(game) == LAST_STAND and _can_wound_her(you)) or (you is not fighter and not is_armed(you)):
        return None
    calls = [
        Rush("stop the spinning", spinner.location, _RUN)
        for spinner in troublesome_spinners(game)
        if not spinner.engaged and (you is fighter or (fighter.had_turn and steps(you, spinner) + 2 <= you.actions))
    ]
    calls += [
        Rush(f"help {other.name}", other.location, _WALK)
        for other in game.investigators
        if is_beset(other) and steps(you, other) <= (ACTIONS_PER_TURN if you is fighter else 1)
    ]
    return min(calls, key=lambda call: steps(you, call.location), default=None)


def _errand(you: Investigator, steps: Steps) -> Rush:
    game = you.game
    if act_of(game) == COLUMN:
        return _down_the_column(you, steps)
    for goddess in enemies(game, ATLACH_NACHA) if _can_wound_her(you) else ():
        return _against_her(you, goddess, steps)
    prospects = [*_clue_hunts(you, steps), *_assaults(you, steps)]
    sleuth = best_sleuth(game)
    if you is not sleuth and not (sleuth.at is you.at and _is_tangled(you.location)):
        prospects.append(_Prospect(_COMPANY, Rush(f"stay with {sleuth.name}", sleuth.location, _STROLL)))
    nearest = min(foes(game), key=lambda foe: steps(you, foe), default=you)
    prospects.append(_Prospect(0, Rush("face Atlach-Nacha", nearest.location, _STROLL)))
    return max(prospects, key=lambda prospect: prospect.rate).rush


def _down_the_column(you: Investigator, steps: Steps) -> Rush:
    game, here, reason = you.game, you.location, "find clues to the way down"
    column, sleuth, more = webs(game), best_sleuth(game), short_of(game, values.clue_value(game.act))
    if more <= 0:
        is_awaited = here is column[-1] and all(other.at is here for other in game.investigators)
        if here.clues and effort_at(you, here) < _SMALL_EFFORT and not is_awaited and not troublesome_spinners(game):
            return Rush("find clues for the fight to come", here, _WALK)
        return Rush("get to the bottom of the web", column[-1], _STRIDE)
    is_rich_below = fsum(map(likely_clues, column[level_of(you) + 1 :])) >= more + 1
    if here.clues and (effort_at(you, here) < FAIR_EFFORT or (you is sleuth and not is_rich_below)):
        return Rush(reason, here, _WALK)
    if you is not sleuth:
        is_moving_on = not sleuth.location.clues and not sleuth.had_turn
        return Rush(f"stay with {sleuth.name}", column[min(len(column) - 1, level_of(sleuth) + is_moving_on)], _WALK)
    sources = [web for web in column if likely_clues(web)]
    nearest = min(sources, key=lambda web: (level_of(web) <= level_of(you), steps(you, web)), default=column[-1])
    return Rush(reason, nearest, _WALK)


def _way_to(you: Investigator, web: Card, steps: Steps) -> float:
    apart = min([steps(other, web) for other in you.game.investigators if other is not you], default=0)
    toll = 0 if web is you.at else is_known_as(web, PRISON_OF_COCOONS) + is_known_as(web, COSMIC_WEB) / 2
    return steps(you, web) + toll + _STRAYING * max(0, apart - 1)


def _cost_of_stopping(you: Investigator, web: Card) -> float:
    (health, sanity), lurkers = reserves(you), lurking_at(web)
    damage, horror = sum(map(values.enemy_damage, lurkers)), sum(map(values.enemy_horror, lurkers))
    return _ALL_RESERVES * max(damage / max(1, health), horror / max(1, sanity))


def _clue_hunts(you: Investigator, steps: Steps) -> Iterator[_Prospect]:
    wanted, lairs = clues_to_find(you, steps), [foe.at for foe in foes(you.game)]
    for web in webs(you.game):
        if (count := min(likely_clues(web), wanted)) > 0:
            risk = max(0, _cost_of_stopping(you, web) - (web in lairs))
            rate = _CLUE_FOUND * count / (_way_to(you, web, steps) + count * effort_at(you, web) + risk)
            yield _Prospect(rate, Rush("find clues to unravel her web with", web, _WALK))


def _assaults(you: Investigator, steps: Steps) -> Iterator[_Prospect]:
    is_time = not agendas_to_come(you.game) or clues_to_find(you, steps) <= 0
    for foe in foes(you.game):
        gain, work = _gain_and_work(you, foe, steps)
        if gain <= 0:
            continue
        web, left = foe.location, you.actions - steps(you, foe)
        rush = Rush(f"defeat {foe.name}", web, 9 if is_time else _STRIDE)
        work += _DETOUR * (len(lurking_at(web)) > 1)
        if web is not you.at and 0 <= left < work:
            blows = _cost_of_stopping(you, web)
            is_better_next_turn = left < 2 and blows > left + 0.5 and not _is_tangled(you.location)
            work += left + 1 if is_better_next_turn else blows
            if is_better_next_turn and steps(you, foe) == 1:
                rush = Rush(f"get ready for {foe.name}", you.location, _STROLL)
        work += _VISIT_PAID * _is_tangled(web)
        yield _Prospect((gain + _VISIT_PAID) / (_way_to(you, web, steps) + work), rush)


def _gain_and_work(you: Investigator, foe: Card, steps: Steps) -> tuple[float, float]:
    spent = min(you.clues, clues_to_defeat(foe))
    rest = values.remaining_health(foe) - DAMAGE_PER_CLUE * spent
    helpers = [other for other in you.game.investigators if not (other is you or other.had_turn or is_beset(other))]
    clues_to_follow = sum([max(0, min(other.clues, other.actions - steps(other, foe))) for other in helpers])
    if rest <= 0 or (spent and rest <= DAMAGE_PER_CLUE * clues_to_follow):
        return spent, spent
    if you is best_fighter(you.game) and is_armed(you):
        return spent + _DAMAGE_DEALT * rest, spent + rest * (0.65 if values.fight(foe) <= 3 else 1.1)
    return (spent, spent) if foe.at is you.at else (spent - _VISIT_PAID, spent + _DETOUR)


def _against_her(you: Investigator, goddess: Card, steps: Steps) -> Rush:
    if steps(you, goddess) != 1:
        return Rush("defeat Atlach-Nacha", goddess.location, _RUN)
    if _is_time_to_strike(you, goddess, steps):
        return Rush("defeat Atlach-Nacha", goddess.location, _CHARGE)
    return Rush("get ready for Atlach-Nacha", you.location, _STROLL)


def _is_time_to_strike(you: Investigator, goddess: Card, steps: Steps) -> bool:
    """Her blows are heavy, so while doom allows, all fall on her in one round, each with a whole turn."""
    game = you.game
    is_last_agenda = not agendas_to_come(game)
    if is_last_agenda and doom_to_spare(game) <= 2:
        return True
    is_begun = any(other.at is goddess.at for other in game.investigators)
    can_finish = values.remaining_health(goddess) <= DAMAGE_PER_CLUE
    if (is_last_agenda and doom_to_spare(game) < _DOOM_TO_WAIT_ON) or can_finish or _is_tangled(you.location):
        return you.actions > 1 or blows_to_bear(you, goddess) + is_begun > 1
    is_awaiting_help = any(
        _can_wound_her(other) and not is_beset(other) and (other.had_turn or steps(other, goddess) > 1)
        for other in game.investigators
        if other is not you and steps(other, goddess) <= ACTIONS_PER_TURN
    )
    if is_begun:
        return you.actions > 1
    return you.actions >= ACTIONS_PER_TURN and not is_awaiting_help
