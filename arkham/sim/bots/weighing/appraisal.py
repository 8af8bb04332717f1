"""How good a game looks to one investigator, at the prices of the position in which they have to decide."""

import math
from typing import NamedTuple

from arkham.content.scenarios import goals
from arkham.content.scenarios.base import CardScenario
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Advances, Moved
from arkham.rules.rounds import OVER
from arkham.rules.state import State
from arkham.rules.terms import ATTACHED, TABLE, Fate, Zone
from arkham.sim.bots import scale
from arkham.sim.bots.board.errands import Course, actions_per_clue, of_kind
from arkham.sim.bots.board.outlook import Outlook, is_laid_out, spendable_actions
from arkham.sim.bots.cards.means import Means
from arkham.sim.bots.weighing.holdings import holdings

_EASE = 0.5 * scale.ACTION
"""For each action that the next few clues are expected to take."""
_NEXT_FEW_CLUES = 3
_STUCK = 4 * scale.ACTION
"""For being unable to move, with somewhere to go."""
_LINGERING = 1.5
"""For a treachery that stays in play outside the threat areas."""
_AMBUSH = 1.5 * scale.AFFLICTION
_SUNK = 0.85
_FORESEEN = 0.9
_HIGHEST_TOLL = 25.0


class Score(NamedTuple):
    """Its terms are kept apart so that a choice can be explained."""

    safety: float = 0.0
    resources: float = 0.0
    cards: float = 0.0
    assets: float = 0.0
    afflictions: float = 0.0
    actions: float = 0.0
    enemies: float = 0.0
    doom: float = 0.0
    progress: float = 0.0
    ending: float = 0.0


class _Board(NamedTuple):
    enemies: float = 0.0
    doom: float = 0.0
    progress: float = 0.0


class Appraisal:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._origin = outlook, outlook.game
        self._baseline: Score | None = None
        self._known_first_board: _Board | None = None

    @property
    def baseline(self) -> Score:
        if self._baseline is None:
            self._baseline = Score(
                *holdings(self._outlook, self._origin), *self._first_board, self._ending(self._origin)
            )
        return self._baseline

    def score(self, game: State) -> Score:
        """Of a copy of the game that has gone on from the position."""
        return Score(*holdings(self._outlook, game), *self._later_board(game), self._ending(game))

    def standing(self, game: State) -> float:
        """The part of a score that holds good however far the game has gone on: all but enemies and progress."""
        doom = self._time(game) if is_laid_out(game) else self._first_board.doom
        return math.fsum(holdings(self._outlook, game)) + doom + self._ending(game)

    def sunk_cost(self, change: Score) -> float:
        """What the errand's work costs on the side has to be paid some time, so is no reason to put it off."""
        course = self._outlook.course
        if course is None or len(course.route) > 1 or change.progress < scale.CLUE or change.ending < 0:
            return 0.0
        tolls = (change.safety, change.doom, change.enemies, change.actions + scale.ACTION)
        return _SUNK * min(_HIGHEST_TOLL, -math.fsum([min(0.0, toll) for toll in tolls]))

    @property
    def _first_board(self) -> _Board:
        if self._known_first_board is None:
            self._known_first_board = self._work_out_first_board()
        return self._known_first_board

    def _work_out_first_board(self) -> _Board:
        if not self._outlook.is_laid_out:
            return _Board()
        game, means = self._origin, self._outlook.means[self._outlook.seat]
        return _Board(-self._outlook.threats.total(game), self._time(game), self._progress(game, means))

    def _later_board(self, game: State) -> _Board:
        outlook, first = self._outlook, self._first_board
        if game.step == OVER:
            is_won = self._is_a_success(game) or not outlook.is_laid_out
            left = 0.0 if is_won else min(-outlook.threats.at_large(self._origin), self._least_after_defeats(game))
            return first._replace(enemies=left)
        if not outlook.is_laid_out or not is_laid_out(game):
            return first
        changed = {
            you.seat: outlook.means[you.seat].reequipped(you)
            for you in game.investigators
            if self._is_equipped_otherwise(you, outlook.means[you.seat])
        }
        means = changed.get(outlook.seat) or outlook.means[outlook.seat]
        enemies = -self._threat(game, changed)
        enemies = min(enemies, self._least_after_defeats(game))
        if game.act.id == self._origin.act.id:
            return _Board(enemies, self._time(game), self._progress(game, means))
        # The goals no longer apply, and whatever the new act has brought was going to come anyway.
        advance = -scale.ADVANCE if outlook.holds_back else scale.ADVANCE
        return _Board(max(enemies, first.enemies), first.doom, first.progress + advance)

    def _threat(self, game: State, changed: dict[int, Means]) -> float:
        """The position's own prices take it that the decision uses up one action. It may use more, or none."""
        outlook, you = self._outlook, game.seats[self._outlook.seat]
        threats = outlook.threats.faced_with(changed) if changed else outlook.threats
        if you is not game.active or not game.enemies:
            return threats.total(game)
        left, expected = spendable_actions(you), outlook.actions_before_attacks(outlook.you)
        if left < expected:
            return threats.given(left).total(game)
        if left > expected and changed:
            return (
                threats.given(left).total(game)
                - outlook.threats.given(left).total(self._origin)
                - self._first_board.enemies
            )
        return threats.total(game)

    def _least_after_defeats(self, game: State) -> float:
        """A defeat takes the place of what the enemies threatened, but is never a way to be better off."""
        fallen = [you for you in self._origin.investigators if game.seats[you.seat].fate is Fate.DEFEATED]
        relief = _FORESEEN * math.fsum([self._outlook.means[you.seat].at_stake for you in fallen])
        return self._first_board.enemies + relief if fallen else math.inf

    def _is_equipped_otherwise(self, you: Investigator, means: Means) -> bool:
        has_other_assets = [card.id for card in you.play_area] != [card.id for card in means.you.play_area]
        has_new_effects = any(effect not in self._origin.effects for effect in you.game.effects)
        is_unshackled = stats.CANNOT_TRIGGER in self._origin.index and stats.CANNOT_TRIGGER not in you.game.index
        return has_other_assets or is_unshackled or (has_new_effects and you.actions > 0)

    def _time(self, game: State) -> float:
        to_come = sum([agenda.facts.doom or 0 for agenda in [game.agenda, *game.piles[Zone.AGENDA_DECK]]])
        return scale.DOOM * len(self._outlook.means) * (to_come - values.doom_in_play(game))

    def _progress(self, game: State, means: Means) -> float:
        outlook = self._outlook
        remaining = [game.seats[seat] for seat in outlook.means if not game.seats[seat].eliminated]
        found = sum([you.clues - outlook.means[you.seat].you.clues for you in remaining])
        worth = scale.SPARE_CLUE * found + scale.SCORE * _own_count(game)
        worth += scale.VICTORY_POINT * sum([card.facts.victory for card in game.victory_display])
        worth -= math.fsum(
            [self._nuisance(card) for card in game.piles[ATTACHED] + game.piles[TABLE] if card.face.is_treachery]
        )
        for aim in outlook.aims:
            if isinstance(aim, goals.Clues):
                worth += (outlook.clue_price if min(found, aim.more) > 0 else scale.CLUE) * min(found, aim.more)
            elif isinstance(aim, goals.Clear) and aim.location.revealed:
                worth -= outlook.clue_price * game.cards[aim.location.id].clues
            elif isinstance(aim, goals.Raise):
                worth += aim.worth * aim.measure(game.cards[aim.card.id])
        return worth if outlook.course is None else worth - self._rest_of(outlook.course, game, means)

    def _nuisance(self, treachery: Card) -> float:
        """It matters most if it lies in wait for something that is about to be done."""
        outlook, host = self._outlook, treachery.host
        is_leaving = outlook.course is not None and len(outlook.course.route) > 1
        heard = {ability.key for ability in treachery.face.abilities}
        if host is not None and host.id == outlook.you.location.id and is_leaving and heard & set(Moved.points):
            return _AMBUSH
        return _AMBUSH if heard & set(Advances.points) else _LINGERING

    def _rest_of(self, course: Course, game: State, means: Means) -> float:
        """The way still to go, and what makes the work harder once there."""
        you, site = game.seats[self._outlook.seat], game.cards[course.errand.location.id]
        cost = course.step * course.steps_from(self._outlook.you.location if you.eliminated else you.location)
        if len(course.route) > 1 and not you.eliminated and stats.CANNOT_MOVE.holds(you):
            cost += _STUCK
        if course.errand.clues and len(course.route) == 1:
            site = site if site.in_play else course.errand.location
            cost += _EASE * min(_NEXT_FEW_CLUES, course.errand.clues) * actions_per_clue(means, site)
            cost += scale.AFFLICTION * sum([card.face.is_treachery for card in site.attachments])
        return cost

    def _ending(self, game: State) -> float:
        worth = 0.0
        for seat, means in self._outlook.means.items():
            if (fate := game.seats[seat].fate) is not means.you.fate:
                worth -= means.at_stake if fate is Fate.DEFEATED else self._outlook.cost_of_resigning
        if game.step == OVER:
            worth += scale.WIN if self._is_a_success(game) else -scale.ADVANCE
        return worth

    def _is_a_success(self, game: State) -> bool:
        """A win is not, if it comes while there is still more to gain."""
        return _is_won(game) and not of_kind(self._outlook.aims, goals.Wait)


def _own_count(game: State) -> int:
    return (game.scenario.score(game) or 0) if isinstance(game.scenario, CardScenario) else 0


def _is_won(game: State) -> bool:
    if game.resolution is None or not isinstance(game.scenario, CardScenario):
        return False
    return game.scenario.facts.resolutions[game.resolution].wins
