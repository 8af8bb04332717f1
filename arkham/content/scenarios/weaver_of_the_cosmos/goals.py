"""What bots aim for.

Doom on the ring counts against every agenda to come, so Web-Spinners come first. Spiders never stop coming, so weapons
and sanity matter more than usual. A clue is the best way to cut off a leg.
"""

from collections.abc import Iterator

from arkham.content.scenarios.goals import Avoid, Clues, Defeat, Goal, Raise, Use, enemies, goals_of, short_of
from arkham.content.scenarios.legwork import Steps, best_fighter, clues_held, is_armed, is_beset, reserves, steps_in
from arkham.content.scenarios.weaver_of_the_cosmos.codes import (
    ATLACH_NACHA,
    PRISON_OF_COCOONS,
    TANGLED_WEB,
    WEB_SPINNER,
)
from arkham.content.scenarios.weaver_of_the_cosmos.prospects import (
    COLUMN,
    LAST_STAND,
    RING,
    act_of,
    agendas_to_come,
    blows_to_bear,
    clues_to_defeat,
    clues_to_find,
    effort_at,
    foes,
    is_known_as,
    lasting_webs,
    level_of,
    snares_on,
    troublesome_spinners,
)
from arkham.content.scenarios.weaver_of_the_cosmos.routes import FAIR_EFFORT, next_stop
from arkham.content.scenarios.weaver_of_the_cosmos.web import webs
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import Phase

_GREY_WEAVER, _SPIDER_OF_LENG, _SICKENING_WEBS = "06084", "06101", "06103"
_SPARE_CLUES = 2


@goals_of("weaver-of-the-cosmos")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    steps = steps_in(game)
    yield next_stop(you, steps)
    yield from _keep_doom_down(game, you, steps)
    yield from _stop_the_spinners(game, you)
    yield from _stay_fit(game, you)
    if act_of(game) == COLUMN:
        yield from _find_clues(you, max(0, short_of(game, values.clue_value(game.act))) + _SPARE_CLUES)
    else:
        yield from _find_clues(you, clues_to_find(you, steps))
        yield from _fell_her(game, you)


def _is_embattled(you: Investigator) -> bool:
    """Then there is no time for anything else."""
    return any(is_beset(other) for other in you.game.investigators if other.at is you.at)


def _keep_doom_down(game: State, you: Investigator, steps: Steps) -> Iterator[Goal]:
    reason = "keep doom off the web"
    worth = 0 if act_of(game) == LAST_STAND else 2 + 7 * agendas_to_come(game)
    yield Raise(reason, you, lambda card: -sum([web.doom for web in lasting_webs(card.game)]), worth=worth)
    yield Raise("keep the skulls mild", you, lambda card: -max([web.doom for web in webs(card.game)]), worth=4)
    lasting, settled = lasting_webs(game), [other.at for other in game.investigators if other.had_turn]
    for web in webs(game)[: -1 if _can_all_get_down(game, you, steps) else None]:
        cost = 12 + worth if web in lasting else 3 if web.clues or not web.revealed else 12
        if not web.revealed:
            yield Avoid(reason, web, cost / 6)
        elif web.code == TANGLED_WEB and settled.count(web) <= (web is you.at):
            # Bots make light of staying where they have business, which here they cannot afford to.
            yield Avoid(reason, web, 1.6 * cost if web is you.at and web in lasting else cost)
        elif web.code == PRISON_OF_COCOONS and web in lasting and web is not you.at:
            yield Avoid(reason, web, cost / 2)  # With no action left to lose, its toll is paid in doom.


def _can_all_get_down(game: State, you: Investigator, steps: Steps) -> bool:
    """Whether the first act can end this round."""
    if act_of(game) != COLUMN or short_of(game, values.clue_value(game.act)) > 0:
        return False
    return all(other is you or steps(other, webs(game)[-1]) <= (not other.had_turn) for other in game.investigators)


def _stop_the_spinners(game: State, you: Investigator) -> Iterator[Goal]:
    reason, fighter = "stop the spinning", best_fighter(game)
    if game.phase is Phase.MYTHOS:
        yield Raise("keep the spinners within reach", you, _nearness_of_spinners, worth=1)
    can_begin = you.actions > 1 and (you is fighter or (fighter.had_turn and is_armed(you)))
    for spinner in troublesome_spinners(game):
        yield Defeat(reason, spinner)
        if spinner.engaged is not None or (can_begin and not stats.CANNOT_ATTACK.holds(you, spinner)):
            yield Raise(reason, spinner, _work_done_on, worth=5)


def _nearness_of_spinners(any_card: Card) -> int:
    """It settles where a new one is put: by the best fighter, on the way, and where there are clues."""
    game, remoteness = any_card.game, 0
    if not game.investigators or not (spinners := enemies(game, WEB_SPINNER)):
        return 0
    fighter, steps = best_fighter(game), steps_in(game)
    for web in [spinner.location for spinner in spinners]:
        is_behind = level_of(web) < level_of(fighter) if act_of(game) == COLUMN else web.revealed and not web.clues
        is_awkward = is_known_as(web, TANGLED_WEB) or is_known_as(web, PRISON_OF_COCOONS)
        off_the_way = min([steps(foe, web) for foe in foes(game)], default=0)
        remoteness += 8 * steps(fighter, web) + 2 * off_the_way + 2 * is_behind + 3 * is_awkward
    return -remoteness


def _work_done_on(spinner: Card) -> int:
    """It stands aloof, so engaging it is the first step."""
    if not spinner.in_play:
        return 8
    return 2 * (spinner.engaged is not None or spinner.exhausted) + 2 * spinner.damage + spinner.exhausted


def _stay_fit(game: State, you: Investigator) -> Iterator[Goal]:
    yield Raise("last the fight out", you, _stamina, worth=1)
    yield Raise("cut the way clear", you.location, _clearness, worth=5)
    if not _is_embattled(you):
        yield Raise("tear free of the webs", you, _freedom, worth=6)
    if not is_armed(you):
        worth = 12 if you is best_fighter(game) else 6
        yield Raise("take up arms", you, lambda card: is_armed(card.game.seats[card.id]), worth=worth)


def _stamina(any_card: Card) -> int:
    return sum([min(6, health) + 3 * min(7, sanity) for health, sanity in map(reserves, any_card.game.seats)])


def _clearness(web: Card) -> int:
    return -len([card for card in web.attachments if card.code == _SICKENING_WEBS])


def _freedom(any_card: Card) -> int:
    return -sum([count + bool(count) for count in map(snares_on, any_card.game.seats)])


def _find_clues(you: Investigator, more: int) -> Iterator[Goal]:
    reason, enough = "find clues to unravel her web with", clues_held(you) + more
    yield Clues(reason, more)
    if more > 0 and not _is_embattled(you) and effort_at(you, you.location) < FAIR_EFFORT:
        yield Raise(reason, you, lambda card: min(enough, clues_held(card)), worth=1.5)


def _fell_her(game: State, you: Investigator) -> Iterator[Goal]:
    yield from [Defeat(f"defeat {foe.name}", foe) for foe in foes(game)]
    if act_of(game) == RING:
        # On a ring, there is no leaving them behind.
        yield from [Defeat(f"be rid of {each.name}", each) for each in enemies(game, _GREY_WEAVER, _SPIDER_OF_LENG)]
    if act_of(game) == LAST_STAND or not _is_embattled(you):
        yield Raise("wound Atlach-Nacha", you, _wounds, worth=7 if act_of(game) == LAST_STAND else 2)
    for goddess in enemies(game, ATLACH_NACHA):
        can_pay = min(you.clues, you.actions, blows_to_bear(you, goddess))  # Each clue provokes her.
        if goddess.at is you.at and clues_to_defeat(goddess) <= can_pay:
            yield Use("finish Atlach-Nacha", game.act, "unravel", worth=60)


def _wounds(any_card: Card) -> int:
    return -sum([values.remaining_health(foe) + 1 for foe in foes(any_card.game)])
