"""What one investigator makes of a position: the goals, the threats, and where to go next."""

from math import fsum

from arkham.catalog import CardType
from arkham.content.scenarios import goals
from arkham.rules.actions.economy import ACTIONS_PER_TURN, additional_actions
from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import TABLE, Phase, Zone
from arkham.sim.bots import scale
from arkham.sim.bots.board.errands import (
    Course,
    Errand,
    actions_per_clue,
    best_course,
    cost_of_a_clue,
    errands_for,
    of_kind,
)
from arkham.sim.bots.board.readiness import is_ready_for
from arkham.sim.bots.board.threats import Threats
from arkham.sim.bots.cards.means import Means

_ROUNDS_IN_A_GAME = 10
_SHORTEST_HORIZON = 0.5
_SKIRMISH, _ALL_OUT = 0.3, 0.9
_DEAREST_CLUE = 9.0
_DELEGATING = 0.9
"""What it adds to the cost of a clue to leave it to somebody else, and again if they are not there."""


def spendable_actions(you: Investigator) -> int:
    """Those that could go to anything."""
    return you.actions + sum([not spare.restricted for spare in additional_actions(you)])


def is_laid_out(game: State) -> bool:
    """False during set-up and the resolution, and while an act or agenda is advancing."""
    stages = [card for card in game.piles[TABLE] if card.facts.type in (CardType.ACT, CardType.AGENDA)]
    is_between_maps = any(you.at is None or not you.at.in_play for you in game.investigators)
    is_playing = game.phase not in (Phase.SETUP, Phase.RESOLUTION) and not is_between_maps
    return is_playing and bool(stages) and all(card.revealed for card in stages)


class Outlook:
    """`is_acting` says that the decision is what to do with an action, which will be gone once it is taken."""

    def __init__(self, game: State, seat: int, *, is_acting: bool) -> None:
        self.game, self.seat, self.you = game, seat, game.seats[seat]
        self._is_acting = is_acting
        self.is_laid_out = is_laid_out(game) and not self.you.eliminated
        self.rounds_left = goals.rounds_left(game) if self.is_laid_out else _ROUNDS_IN_A_GAME
        horizon = max(_SHORTEST_HORIZON, min(1.0, self.rounds_left / _ROUNDS_IN_A_GAME))
        self.aims = list(goals.advice_for(game).goals(game, self.you)) if self.is_laid_out else []
        war = self._war()
        self.means = {you.seat: Means(you, horizon, war) for you in game.seats if not you.eliminated or you is self.you}
        self._known_survey: tuple[Threats, Course | None] | None = None
        self._clue_price: float | None = None
        self._holds_back: bool | None = None
        self._cost_of_resigning: float | None = None

    def _war(self) -> float:
        """How much more than usual of the work that is left is fighting."""
        is_last_act = not self.game.piles[Zone.ACT_DECK]
        if not of_kind(self.aims, goals.Prepare) and not (is_last_act and of_kind(self.aims, goals.Defeat)):
            return 0.0
        wants_clues = of_kind(self.aims, goals.Clear) or any(aim.more > 0 for aim in of_kind(self.aims, goals.Clues))
        return _SKIRMISH if wants_clues else _ALL_OUT

    @property
    def threats(self) -> Threats:
        return self._survey[0]

    @property
    def course(self) -> Course | None:
        return self._survey[1]

    @property
    def _survey(self) -> tuple[Threats, Course | None]:
        """Enemies bear on where to go, and where to go then bears on how much each enemy matters."""
        if self._known_survey is None:
            self._known_survey = self._work_out_survey()
        return self._known_survey

    def _work_out_survey(self) -> tuple[Threats, Course | None]:
        quarry = {aim.enemy.id: aim for aim in of_kind(self.aims, goals.Defeat)}
        actions = {seat: self.actions_before_attacks(means.you) for seat, means in self.means.items()}
        threats = Threats(self.means, self.seat, quarry, actions)
        if not self.is_laid_out:
            return threats, None
        leaders = [other for other in self.game.investigators if other.seat < self.seat]
        errands = [
            *map(self._shared, errands_for(self.means[self.seat], self.aims, must_leave=self._must_leave)),
            *threats.errands(self.game),
            *[Errand(f"stay with {other.name}", other.location, goals.IDLE / 2) for other in leaders],
        ]
        haunts = [enemy.at for enemy in self.game.enemies if enemy.engaged is None or enemy.engaged is self.you]
        errands = [errand for errand in errands if errand.reward > goals.IDLE or errand.location not in haunts]
        tolls = of_kind(self.aims, goals.Toll)

        def toll(place: Card) -> float:
            return threats.toll(place) + fsum([aim.worth for aim in tolls if aim.location is place]) / scale.ACTION

        course = best_course(self.you, errands, toll)
        return threats if course is None else threats.along(course.route[1:] or course.route), course

    def _shared(self, errand: Errand) -> Errand:
        """Clues are best left to somebody who is there already, and will soon have them all."""
        site = errand.location
        others = [means for means in self.means.values() if means.you.at is site and site is not self.you.at]
        if errand.clues and any(site.clues * actions_per_clue(means, site) <= ACTIONS_PER_TURN for means in others):
            return errand._replace(reward=errand.reward / 4)
        return errand

    def actions_before_attacks(self, you: Investigator) -> int:
        if self.game.phase is Phase.INVESTIGATION:
            return min(ACTIONS_PER_TURN + 1, max(0, spendable_actions(you) - (self._is_acting and you is self.you)))
        return 0 if self.game.step in ("enemy", "enemy window") else ACTIONS_PER_TURN

    @property
    def _must_leave(self) -> bool:
        """It is the last round, and there are acts still to come."""
        return self.rounds_left == 0 and bool(self.game.piles[Zone.ACT_DECK])

    @property
    def clue_price(self) -> float:
        """A clue that has to be found is worth what it takes whoever is best placed, within reason."""
        if self._clue_price is None:
            self._clue_price = self._work_out_clue_price()
        return self._clue_price

    def _work_out_clue_price(self) -> float:
        if self.course is None or not self.course.errand.clues:
            return scale.CLUE
        site = self.course.errand.location
        costs = [
            cost_of_a_clue(means, site) + (seat != self.seat) * _DELEGATING * (1 + (means.you.at is not site))
            for seat, means in self.means.items()
        ]
        return min(_DEAREST_CLUE, max(scale.CLUE, scale.HASTE * min(costs)))

    @property
    def holds_back(self) -> bool:
        """Whether the act should not advance yet."""
        if self._holds_back is None:
            fights = of_kind(self.aims, goals.Prepare)
            party = list(self.means.values())
            is_ready = all(is_ready_for(aim.enemy, party, self.rounds_left - aim.rounds) for aim in fights)
            self._holds_back = bool(of_kind(self.aims, goals.Wait)) or not is_ready
        return self._holds_back

    @property
    def cost_of_resigning(self) -> float:
        if self._cost_of_resigning is None:
            self._cost_of_resigning = self._work_out_cost_of_resigning()
        return self._cost_of_resigning

    def _work_out_cost_of_resigning(self) -> float:
        is_the_objective = any(aim.wins for aim in of_kind(self.aims, goals.Exit))
        is_last_chance = self.rounds_left == 0 and (self._must_leave or spendable_actions(self.you) <= 1)
        if is_the_objective or (is_last_chance and of_kind(self.aims, goals.Exit)):
            return -2 * scale.ADVANCE
        return self.means[self.seat].at_stake - scale.TRAUMA
