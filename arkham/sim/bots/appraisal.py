"""How good a game looks to one investigator, at the prices of the position in which they have to decide."""

from functools import cached_property
from typing import NamedTuple

from arkham.content import find_scenario
from arkham.content.scenarios import goals
from arkham.rules import stats, values
from arkham.rules.abilities.triggered import Forced
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Card, Investigator
from arkham.rules.rounds import OVER
from arkham.rules.state import State
from arkham.rules.terms import ATTACHED, TABLE, Fate, Skill, Zone
from arkham.sim.bots import scale
from arkham.sim.bots.errands import Course, actions_per_clue, of_kind
from arkham.sim.bots.kit import Kit
from arkham.sim.bots.means import Means, friendly_assets, reserves
from arkham.sim.bots.outlook import Outlook, is_laid_out, spendable_actions

_STEP = 1.05 * scale.ACTION
"""A step toward the errand is worth a little more than its action."""
_EASE = 0.5 * scale.ACTION
"""For each action that the next few clues are expected to take."""
_NEXT_FEW_CLUES = 3
_CLUE_ON_A_WEAKNESS = 0.6
_SUNK = 0.85
_HIGHEST_TOLL = 25.0
_BEARABLE = 12.0
_CAUTION = 0.4
_STUCK = 4 * scale.ACTION
_LINGERING = 1.5
"""For a treachery that stays in play outside the threat areas."""
_PASSING_SKILL = 0.05
"""For each point that an effect adds to a skill, times the printed skill: the best skills are the most used."""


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
        self._scenario = find_scenario(outlook.game.scenario.name)

    @cached_property
    def baseline(self) -> Score:
        return Score(*self._holdings(self._origin), *self._first_board, self._ending(self._origin))

    def score(self, game: State) -> Score:
        """Of a copy of the game that has gone on from the position."""
        return Score(*self._holdings(game), *self._later_board(game), self._ending(game))

    def moving_to(self, location: Card) -> Score:
        """The change that a move would make, apart from its action and whatever the location does."""
        outlook, course = self._outlook, self._outlook.course
        steps = 1 if course is None else course.steps_from(location) - course.steps_from(outlook.you.location)
        enemies = -self._first_board.enemies - outlook.threats.total(self._origin, location)
        if steps < 0 and enemies < 0:
            enemies = -self._cost_of_pressing_on(location, -enemies)
        lingering = self._cost_of_stopping_at(location) - self._cost_of_stopping_at(outlook.you.location)
        return Score(enemies=enemies, progress=-_STEP * steps - lingering)

    def _cost_of_pressing_on(self, location: Card, cost: float) -> float:
        """What lies on the way has to be faced. What counts is facing it with too few actions, or in another's place."""
        outlook, game = self._outlook, self._origin
        fresh = outlook.threats.given(ACTIONS_PER_TURN - 1)
        inevitable = max(0.0, fresh.total(game, location) - fresh.total(game))
        too_much = 0.0 if outlook.is_a_fighter else max(0.0, inevitable - _BEARABLE)
        return too_much + _CAUTION * max(0.0, cost - inevitable) / (1 + 2 * outlook.actions_before_attacks(outlook.you))

    def _cost_of_stopping_at(self, location: Card) -> float:
        outlook = self._outlook
        if outlook.actions_before_attacks(outlook.you):
            return 0.0
        return sum([aim.worth for aim in of_kind(outlook.aims, goals.Avoid) if aim.location is location])

    def sunk_cost(self, change: Score) -> float:
        """What the errand's own work costs on the side has to be paid sooner or later, so is no reason to put it off."""
        course = self._outlook.course
        if course is None or len(course.route) > 1 or change.progress < scale.CLUE or change.ending < 0:
            return 0.0
        tolls = (change.safety, change.doom, change.enemies, change.actions + scale.ACTION)
        return _SUNK * min(_HIGHEST_TOLL, -sum([min(0.0, toll) for toll in tolls]))

    def _holdings(self, game: State) -> tuple[float, float, float, float, float, float]:
        safety = resources = cards = kit = afflictions = actions = 0.0
        for seat, means in self._outlook.means.items():
            # An eliminated investigator's holdings are frozen, and `_ending` says what their fate costs.
            you = means.you if game.seats[seat].eliminated else game.seats[seat]
            assets = friendly_assets(you)
            safety -= sum(map(scale.peril, reserves(you, assets)))
            resources += means.worth_of_resources(you.resources)
            cards += self._hand(you, means)
            kit += _worth_of_assets(you, assets, means)
            afflictions -= sum(map(_affliction, you.threat_area))
            actions += scale.ACTION * spendable_actions(you)
            if game.effects != self._origin.effects:
                changes = {skill: values.skill(you, skill) - values.skill(means.you, skill) for skill in Skill}
                kit += _PASSING_SKILL * sum([change * you.face.icons[skill] for skill, change in changes.items()])
        return safety, resources, cards, kit, afflictions, actions

    def _hand(self, you: Investigator, means: Means) -> float:
        """A card that has been drawn since is only a guess, and counts as an average one."""
        earlier, seat = self._origin.cards, self._outlook.seat
        worth = -scale.SURPLUS_CARD * max(0, len(you.hand) - scale.FULL_HAND)
        for card in you.hand:
            is_a_guess = card.id < len(earlier) and not earlier[card.id].seen_by >> seat & 1
            worth += means.next_card if is_a_guess and card.owner is not None else means.worth_in_hand(card.printed)
        return worth

    @cached_property
    def _first_board(self) -> _Board:
        if not self._outlook.is_laid_out:
            return _Board()
        game, means = self._origin, self._outlook.means[self._outlook.seat]
        return _Board(-self._outlook.threats.total(game), self._time(game), self._progress(game, means))

    def _later_board(self, game: State) -> _Board:
        outlook, first = self._outlook, self._first_board
        if game.step == OVER:
            is_won = self._is_won(game) or not outlook.is_laid_out
            return first._replace(enemies=0.0 if is_won else -outlook.threats.at_large(self._origin))
        if not outlook.is_laid_out or not is_laid_out(game):
            return first
        threats, means, you = outlook.threats, outlook.means[outlook.seat], game.seats[outlook.seat]
        if not you.eliminated and self._is_equipped_otherwise(you, means):
            means = means.reequipped(you)
            threats = threats.faced_with(means)
        enemies = -threats.total(game)
        if game.act.id == self._origin.act.id:
            return _Board(enemies, self._time(game), self._progress(game, means))
        # The goals no longer apply, and whatever the new act has brought was going to come anyway.
        advance = -scale.ADVANCE if outlook.holds_back else scale.ADVANCE
        return _Board(max(enemies, first.enemies), first.doom, first.progress + advance)

    def _is_equipped_otherwise(self, you: Investigator, means: Means) -> bool:
        has_other_assets = [card.id for card in you.play_area] != [card.id for card in means.you.play_area]
        has_new_effects = any(effect not in self._origin.effects for effect in you.game.effects)
        return has_other_assets or (has_new_effects and you.actions > 0)

    def _time(self, game: State) -> float:
        to_come = sum([agenda.facts.doom or 0 for agenda in [game.agenda, *game.piles[Zone.AGENDA_DECK]]])
        return scale.DOOM * len(self._outlook.means) * (to_come - values.doom_in_play(game))

    def _progress(self, game: State, means: Means) -> float:
        outlook = self._outlook
        remaining = [game.seats[seat] for seat in outlook.means if not game.seats[seat].eliminated]
        found = sum([you.clues - outlook.means[you.seat].you.clues for you in remaining])
        worth = scale.SPARE_CLUE * found + scale.SCORE * (self._scenario.score(game) or 0)
        worth += scale.VICTORY_POINT * sum([card.facts.victory for card in game.victory_display])
        worth -= _LINGERING * sum([card.face.is_treachery for card in game.piles[ATTACHED] + game.piles[TABLE]])
        for aim in outlook.aims:
            if isinstance(aim, goals.Clues):
                worth += (outlook.clue_price if min(found, aim.more) > 0 else scale.CLUE) * min(found, aim.more)
            elif isinstance(aim, goals.Clear) and aim.location.revealed:
                worth -= outlook.clue_price * game.cards[aim.location.id].clues
            elif isinstance(aim, goals.Raise):
                worth += aim.worth * aim.measure(game.cards[aim.card.id])
        return worth if outlook.course is None else worth - self._rest_of(outlook.course, game, means)

    def _rest_of(self, course: Course, game: State, means: Means) -> float:
        """The way still to go, and what makes the work harder once there."""
        you, site = game.seats[self._outlook.seat], game.cards[course.errand.location.id]
        cost = _STEP * course.steps_from(self._outlook.you.location if you.eliminated else you.location)
        if len(course.route) > 1 and not you.eliminated and stats.CANNOT_MOVE.holds(you):
            cost += _STUCK
        if course.errand.clues and len(course.route) == 1:
            site = site if site.in_play else course.errand.location
            cost += _EASE * min(_NEXT_FEW_CLUES, course.errand.clues) * actions_per_clue(means, site)
            cost += scale.AFFLICTION * sum(
                [card.face.is_treachery for card in game.piles[ATTACHED] if card.host is site]
            )
        return cost

    def _ending(self, game: State) -> float:
        worth = 0.0
        for seat, means in self._outlook.means.items():
            if (fate := game.seats[seat].fate) is not means.you.fate:
                worth -= means.at_stake if fate is Fate.DEFEATED else self._outlook.cost_of_resigning
        if game.step == OVER:
            worth += scale.WIN if self._is_won(game) else -scale.ADVANCE
        return worth

    def _is_won(self, game: State) -> bool:
        return game.resolution is not None and self._scenario.facts.resolutions[game.resolution].wins


def _worth_of_assets(you: Investigator, assets: list[Card], means: Means) -> float:
    """Spent uses have a flat price, or the last of them would always be kept for later."""
    had = means.uses
    kit = Kit(you.face, tuple([(asset.face, max(asset.uses, had.get(asset.id, 0))) for asset in assets]))
    spent = sum([max(0, had.get(asset.id, 0) - asset.uses) for asset in assets])
    return means.worth_of_kit(kit) - scale.USE * spent


def _affliction(card: Card) -> float:
    """One that holds clues or horror is worked off a token at a time."""
    if card.clues:
        return _CLUE_ON_A_WEAKNESS * card.clues
    if card.face.is_asset:
        return (scale.AFFLICTION + card.horror) * card.face.is_weakness
    festers = card.face.is_weakness or card.face.all(Forced)
    return scale.AFFLICTION * (1.5 if festers else 0.75)
