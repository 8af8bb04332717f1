"""What bots make of the web, and of what is on it. They know a location's kind only once it is revealed."""

from arkham.content.scenarios.goals import enemies, short_of
from arkham.content.scenarios.legwork import Steps, actions_per_clue, best_sleuth, clues_held, reserves
from arkham.content.scenarios.weaver_of_the_cosmos.codes import (
    ATLACH_NACHA,
    CAUGHT_IN_A_WEB,
    LEGS,
    TANGLED_WEB,
    WEB_SPINNER,
    WEB_WOVEN_ISLAND,
)
from arkham.content.scenarios.weaver_of_the_cosmos.web import is_web, position, webs
from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import Zone

DAMAGE_PER_CLUE = 3
COLUMN, RING, LAST_STAND = 1, 2, 3
"""The acts."""
_USUAL_CLUES = 1.35
"""For each investigator."""
_WITHIN_REACH = 2


def act_of(game: State) -> int | None:
    return game.act.facts.stage


def agendas_to_come(game: State) -> int:
    return len(game.piles[Zone.AGENDA_DECK])


def is_known_as(location: Card, code: str) -> bool:
    return location.revealed and location.code == code


def level_of(card: Card) -> int:
    """How far down the column it is. Somewhere off the web counts as the top."""
    return position(card.location) if is_web(card.location) else 0


def lasting_webs(game: State) -> list[Card]:
    """Those whose doom will stay to the end."""
    return webs(game)[-1:] if act_of(game) == COLUMN else webs(game)


def foes(game: State) -> list[Card]:
    return enemies(game, ATLACH_NACHA, *LEGS)


def snares_on(you: Investigator) -> int:
    return len([card for card in you.threat_area if card.code == CAUGHT_IN_A_WEB])


def troublesome_spinners(game: State) -> list[Card]:
    """Not those that are about to be left behind with the column, nor any once the end is in sight."""
    if act_of(game) == LAST_STAND:
        return []
    is_leaving = act_of(game) == COLUMN and short_of(game, values.clue_value(game.act)) <= 1
    highest = min(map(level_of, game.investigators)) if is_leaving else 0
    return [spinner for spinner in enemies(game, WEB_SPINNER) if level_of(spinner) >= highest]


def likely_clues(web: Card) -> float:
    return web.clues if web.revealed else _USUAL_CLUES * web.game.player_count


def effort_at(you: Investigator, web: Card) -> float:
    """The actions that a clue takes. There are too many tests here to commit cards to each."""
    if not web.revealed:
        return (actions_per_clue(you, 2) + actions_per_clue(you, 4)) / 2 + 0.3
    game = you.game
    must_move_on = is_known_as(web, TANGLED_WEB) and web in lasting_webs(game) and agendas_to_come(game) > 0
    return float(actions_per_clue(you, values.shroud(web)) ** 1.5) + is_known_as(web, WEB_WOVEN_ISLAND) + must_move_on


def clues_to_defeat(foe: Card) -> int:
    return -(-values.remaining_health(foe) // DAMAGE_PER_CLUE)


def clues_to_find(you: Investigator, steps: Steps) -> int:
    """The best sleuth keeps some at hand, since the others are often too busy to spend theirs."""
    game = you.game
    needed = sum(map(clues_to_defeat, foes(game))) + game.player_count * (act_of(game) == RING)
    far_off = sum([other.clues for other in game.investigators if steps(other, you) > _WITHIN_REACH])
    more = needed - clues_held(you) + far_off // 2
    return max(more, min(needed, 2) - you.clues) if you is best_sleuth(game) else more


def lurking_at(web: Card) -> list[Card]:
    """The enemies that would attack whoever stopped there."""
    return [enemy for enemy in web.game.enemies if enemy.at is web and enemy.code != WEB_SPINNER and not enemy.engaged]


def blows_to_bear(you: Investigator, foe: Card) -> int:
    health, sanity = reserves(you)
    return min((health - 1) // max(1, values.enemy_damage(foe)), (sanity - 1) // max(1, values.enemy_horror(foe)))
