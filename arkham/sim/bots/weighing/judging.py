"""What an option is expected to gain."""

from functools import partial
from math import fsum
from typing import NamedTuple

from arkham.catalog import Keyword
from arkham.content.scenarios import goals
from arkham.kernel import Option
from arkham.rules import values
from arkham.rules.attacks import opportunists
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import TestFailed
from arkham.rules.faces import Face
from arkham.rules.skilltests.committing import can_commit
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Prompt, Skill
from arkham.rules.timing import is_heard
from arkham.sim.bots import scale
from arkham.sim.bots.board.errands import of_kind
from arkham.sim.bots.board.outlook import Outlook
from arkham.sim.bots.cards.chances import Boost, Curve, Wager, best_wager, curve_of
from arkham.sim.bots.cards.profiles import USUAL_SKILL, profile_of
from arkham.sim.bots.trying.reflexes import by_handle, reflex
from arkham.sim.bots.trying.trials import Imagination, Position
from arkham.sim.bots.weighing.appraisal import Appraisal, Score

_PUNISHES = {ActionType.FIGHT: Keyword.RETALIATE, ActionType.EVADE: Keyword.ALERT}
_MOST_PUMPS = 4
_LEAST_PRICE = 0.15
_PATIENCE = 0.85
_TAX = 0.2
"""How much a further action counts in the cost of a step that has to be taken some time."""


class Verdict(NamedTuple):
    option: Option
    value: float
    change: Score = Score()
    """What it changes if all goes well."""
    wager: Wager | None = None
    """How its first test is best made, if it has one."""


class _Crossroads(NamedTuple):
    """A test that came up in a trial, just before its token was drawn."""

    occasion: tuple[Face, Skill]
    curve: Curve
    value: int
    difficulty: int
    boosts: list[Boost]
    if_failed: float | None
    """The score after a failure, if that changes nothing more."""


class Judge:
    """Judges the options of one decision."""

    def __init__(self, position: Position) -> None:
        self.decision = position.decision
        self._imagination = Imagination(position)
        seat, game = self.decision.seat, position.timeline.state
        if any(not card.seen_by >> seat & 1 for you in game.investigators for card in you.hand):
            game = self._imagination.trial().game  # A secret card in another's hand changes what the rules answer.
        self.game = game
        self.outlook = Outlook(game, seat, is_acting=self.decision.kind == Prompt.ACTION)
        self.appraisal = Appraisal(self.outlook)
        self.means = self.outlook.means[seat]
        self.recalled: dict[str, float] = {}
        """What options were worth when last tried in like circumstances, by key."""
        self.reflex = partial(reflex, self.means.worth)
        self._known_cards: dict[int | None, Card] | None = None

    @property
    def cards(self) -> dict[int | None, Card]:
        if self._known_cards is None:
            self._known_cards = by_handle(self.game)
        return self._known_cards

    def by_reckoning(self, option: Option, change: Score) -> Verdict:
        """For an action whose effect is known without a trial."""
        actions = float(cost_in("actions", option))
        if change.progress > 0 and actions > 1:
            actions = 1 + _TAX * (actions - 1)
        change = change._replace(safety=-self.provocation(option), actions=-scale.ACTION * actions)
        return Verdict(option, fsum(change) - self._can_wait(option, change), change)

    def provocation(self, option: Option) -> float:
        """What the attacks of opportunity would cost."""
        if not option.warning:
            return 0.0
        attackers = opportunists(self.outlook.you)
        return self.means.harm(sum(map(values.enemy_damage, attackers)), sum(map(values.enemy_horror, attackers)))

    def by_trial(self, option: Option) -> Verdict:
        """Try it with every test passed, and where a failure has effects of its own, again with that test failed."""
        tests: list[_Crossroads] = []

        def succeed(test: SkillTest) -> bool:
            tests.append(self._crossroads(test))
            return True

        before = self.appraisal.baseline
        ending = self._imagination.trial().run(option, self.reflex, succeed)
        after, blows = self.appraisal.score(ending), self._blows_to_come(ending)
        change = Score(*[now - then for now, then in zip(after, before, strict=True)])
        expected, wager = fsum(after), None
        if self.decision.kind in (Prompt.ACTION, Prompt.COMMIT) and not option.warning:
            expected += self.appraisal.sunk_cost(change)
        expected -= self._can_wait(option, change)
        for place, (occasion, curve, value, difficulty, boosts, failed) in reversed(list(enumerate(tests))):
            if failed is None:
                failed = self._after_failing(option, place)
            failed -= scale.FAILURE + goals.advice_for(self.game).failure
            wager = best_wager(curve, value, difficulty, expected - failed, boosts, blows)._replace(occasion=occasion)
            expected = failed + wager.chance * (expected - failed) - wager.price
        declared = self._declared_worth(option)
        change = change._replace(progress=change.progress + declared)
        return Verdict(option, expected - fsum(before) + declared, change, wager)

    def _can_wait(self, option: Option, change: Score) -> float:
        """What an option gains that it would gain as well later, with no attacks of opportunity."""
        if not option.warning:
            return 0.0
        holdings = change.resources + change.cards + change.assets + change.afflictions + change.actions
        shelter = max(0.0, change.safety + self.provocation(option))
        return _PATIENCE * max(0.0, holdings + shelter + min(scale.ADVANCE, change.progress))

    def _blows_to_come(self, ending: State) -> int:
        """How many more attacks this turn will have to land on an enemy that has just been hit."""
        you = ending.active
        if you is None:
            return 0
        for enemy in ending.enemies:
            dealt = enemy.damage - self.game.cards[enemy.id].damage if enemy.id < len(self.game.cards) else 0
            if dealt > 0 and not enemy.exhausted:
                return min(you.actions, -(-values.remaining_health(enemy) // dealt))
        return 0

    def _after_failing(self, option: Option, place: int) -> float:
        results = iter([True] * place + [False])
        game = self._imagination.trial().run(option, self.reflex, lambda _: next(results, True))
        return fsum(self.appraisal.score(game))

    def _crossroads(self, test: SkillTest) -> _Crossroads:
        if_failed = fsum(self.appraisal.score(test.game)) if _fails_quietly(test) else None
        is_too_late = self.game.test is not None and bool(self.game.test.reveal.drawn)
        boosts = [] if is_too_late else self._boosts_for(test)
        value = sum([amount for _, amount in test.terms()])
        return _Crossroads((test.source.face, test.skill), curve_of(test), value, test.value_needed, boosts, if_failed)

    def _boosts_for(self, test: SkillTest) -> list[Boost]:
        """The tester's cards and paid boosts, and the best card of each companion."""
        tester, boosts = test.you, []
        for you in test.game.investigators:
            if you is tester:
                boosts += self._cards_for(test, you) + self._pumps_for(test)
            elif you.at is tester.at and you not in test.helpers:
                boosts += sorted(self._cards_for(test, you), key=lambda boost: boost.price / boost.amount)[:1]
        return boosts

    def _cards_for(self, test: SkillTest, you: Investigator) -> list[Boost]:
        worth = self.outlook.means[you.seat].worth_in_hand
        faces = [card.face for card in you.hand]
        cards = [
            card
            for place, card in enumerate(you.hand)
            if can_commit(you, card, test) and not (card.face.abilities and card.face in faces[:place])
        ]
        rebate = scale.crowding(len(you.hand))
        boosts = [
            Boost(test.contribution(card), max(_LEAST_PRICE, worth(card.face) - rebate), you.seat, card.face)
            for card in cards
        ]
        return [boost for boost in boosts if boost.amount > 0]

    def _pumps_for(self, test: SkillTest) -> list[Boost]:
        you, worth = test.you, self.outlook.means[test.you.seat].worth_of_resources
        pumps = [card.face for card in you.play_area if test.skill in profile_of(card.face).pumps]
        balances = range(you.resources, max(0, you.resources - _MOST_PUMPS), -1) if pumps else ()
        return [Boost(1, worth(left) - worth(left - 1), you.seat, pumps[0], is_pump=True) for left in balances]

    def _declared_worth(self, option: Option) -> float:
        uses = of_kind(self.outlook.aims, goals.Use)
        return fsum([aim.worth for aim in uses if option.key.startswith(f"use:#{aim.card.handle}:{aim.ability}")])


def _fails_quietly(test: SkillTest) -> bool:
    if test.action not in USUAL_SKILL or test.target is None or is_heard(test.game, TestFailed):
        return False
    if test.action in _PUNISHES and values.has_keyword(test.target, _PUNISHES[test.action]):
        return False
    return not any(result.matters is None or result.matters() for result in test.on_failure)


def cost_in(currency: str, option: Option) -> int:
    return sum([amount for name, amount in option.cost if name == currency])
