"""A skill test in progress, and its sums."""

from __future__ import annotations

from collections.abc import Callable, Collection
from operator import attrgetter
from typing import Final, NamedTuple, TypeAlias

from arkham.kernel.native import field_names
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Defeated
from arkham.rules.modifiers import Term
from arkham.rules.script import Script
from arkham.rules.terms import NO_SKILL, ActionType, Skill, Token, Zone
from arkham.rules.tokens import Reveal

Amount: TypeAlias = "int | Callable[[SkillTest], int]"
"""A number, or how to work it out at the moment when it is needed."""


class Result(NamedTuple):
    """One consequence of a test."""

    label: str
    source: Card
    actor: Investigator | None
    apply: Callable[[SkillTest], object]
    matters: Callable[[], object] | None = None
    """Whether it could change anything. If not, it is left out, and nobody is asked to order it."""
    is_routine: bool = False
    """Nothing is gained by putting it off, so it comes ahead of the others, unasked."""


def matching_icons(card: Card, skill: Skill) -> int:
    if stats.ICONS in card.game.index:
        return values.icons(card, skill) + values.icons(card, None)
    return card.face.icons[skill] + card.face.wild_icons


class SkillTest:
    __slots__ = (
        "_added_boost", "_as_begun", "_base_difficulty", "_difficulty_rule", "_named_skill", "_settled",
        "_target_handle", "action", "added", "afterwards", "attack_damage", "automatic", "base_skill", "bonus",
        "boosts", "committed", "count_icons", "defeated", "extra_damage", "failed", "failure_change", "game", "helpers",
        "instead_of_clues", "is_basic_action", "is_repeat", "may_yet_be_saved", "merged", "on_beginning", "on_failure",
        "on_success", "on_symbol", "readings", "replaced_base", "retaliate_ignored_by", "reveal", "shroud_change",
        "skill", "source", "spares_bystander", "stand_in", "succeeded", "target", "token_terms", "you",
    )  # fmt: skip

    def __init__(
        self,
        this: Script,
        skill: Skill,
        difficulty: Amount,
        action: ActionType | None = None,
        target: Card | None = None,
    ) -> None:
        self.game = this.game
        self.you = this.you
        self.source = this.card
        self.is_basic_action = this.is_basic_action
        self.readings = [this]
        """The card texts in whose results "you" is the tester."""
        self.stand_in: Investigator | None = None
        """Who resolved the effects of its failure, if not the tester."""
        self.skill = skill
        self._named_skill = skill
        """The skill that the ability named. Its bonus and base value count only while that is the one tested."""
        self.action = action
        self.target = target
        """The enemy attacked or evaded, or the location investigated."""
        self._target_handle = None if target is None else target.handle
        self._difficulty_rule = difficulty
        self._base_difficulty = 0

        self.base_skill: int | None = None
        self.bonus: Amount = 0
        """What the ability that began the test adds to the tested skill."""
        self.added: Skill | None = None
        """A skill of the tester's that it adds to the skill value, whichever skill is tested."""
        self._added_boost = 0
        self.merged: Skill | None = None
        """A skill that is no longer the one tested, but whose modifiers count for the one that is."""
        self.replaced_base: Amount | None = None
        """A base value that holds whichever skill is tested."""
        self.boosts: list[Term] = []
        self.count_icons: Callable[[Card, Skill], int] = matching_icons
        self.committed: list[Card] = []
        self.helpers: list[Investigator] = []
        """Those who have used the rule that lets them commit one card to another's test."""
        self.reveal = Reveal(this.you, self)
        self.token_terms: list[Term] = []
        self.automatic: bool | None = None
        """True for an automatic success, and False for an automatic failure."""

        self.shroud_change = 0
        self.extra_damage = 0
        self.attack_damage: Callable[[], int] = int
        """What the attack deals as things stand, to whomever it hits."""
        self.spares_bystander = False
        """If the attack fails, it does not hit the investigator whom the enemy is engaged with."""
        self.retaliate_ignored_by: Card | None = None
        self.on_beginning: list[Result] = []
        self.instead_of_clues: Callable[[SkillTest], object] | None = None
        self.on_symbol: tuple[Collection[Token], Result] | None = None
        self.on_success: list[Result] = []
        self.on_failure: list[Result] = []
        self.afterwards: list[Result] = []

        self._settled: tuple[list[Term], int] | None = None
        self.succeeded = False
        self.failed = False
        self.may_yet_be_saved = False
        """It would fail, and abilities are answering that. Until they have, constant abilities still count afresh."""
        self.failure_change = 0
        """Added to the amount that it fails by."""
        self.is_repeat = False
        self._as_begun: list[object] = []
        self.defeated: list[Defeated] = []

    def mark_beginning(self) -> None:
        """Remember how the ability set it up, in case it is attempted again."""
        self._as_begun = [held.copy() if type(held) is list else held for held in _read_fields(self)]

    def rewind(self) -> None:
        """Go back to that beginning. The object stays the same, because its results refer to it."""
        for name, held in zip(field_names(SkillTest), self._as_begun, strict=True):
            setattr(self, name, held)
        self.reveal, self.is_repeat = Reveal(self.you, self), True

    def read(self, amount: Amount) -> int:
        return amount if isinstance(amount, int) else amount(self)

    def boost(self, source: Card, amount: int) -> None:
        self.boosts.append(Term(source, amount))

    def boost_skill(self, source: Card, skill: Skill, amount: int) -> None:
        """Raise one skill for this test. It counts twice if that skill is both tested and added."""
        if times := self._parts(self.skill, self.merged).count(skill):
            self.boost(source, times * amount)
        self._added_boost += amount * self._parts(self.added).count(skill)

    def counts(self, skill: Skill) -> bool:
        """Whether the skill is the one tested, or is added to it."""
        return skill in self._parts(self.skill, self.added, self.merged)

    def _parts(self, *skills: Skill | None) -> list[Skill]:
        parts = [skill for skill in skills if skill is not None]
        if stats.SKILLS_ADDED in self.game.index:
            parts += [part for skill in parts for part in stats.SKILLS_ADDED.gather(self.you, skill)]
        return parts

    def contribution(self, card: Card) -> int:
        """What a committed card adds to the skill value."""
        icons = self.count_icons(card, self.skill)
        return -icons if stats.ICONS_SUBTRACT.holds(card) else icons

    @property
    def bearer(self) -> Investigator:
        """Who resolves what a failure leaves for after the test."""
        return self.stand_in or self.you

    @property
    def target_remains(self) -> bool:
        return self.target is not None and self.target.handle == self._target_handle

    @property
    def base_value(self) -> int:
        """The base value of the tested skill."""
        if self.replaced_base is not None:
            return self.read(self.replaced_base)
        if self.base_skill is not None and self.skill is self._named_skill:
            return self.base_skill
        return values.base_skill(self.you, self.skill)

    def terms(self) -> list[Term]:
        """The skill value, term by term. Once it is settled, only a boost can still change it."""
        if self._settled is not None and not self.may_yet_be_saved:
            return self._settled[0] + self.boosts
        return self._current_terms() + self.boosts

    def _current_terms(self) -> list[Term]:
        you, skill = self.you, self.skill
        bonus = self.read(self.bonus) if self._named_skill in (skill, self.merged) else 0
        terms = [Term(f"base {skill}", self.base_value)]
        if skill is not NO_SKILL:
            terms += stats.SKILL.terms(you, skill)
        if self.merged is not None:
            terms += stats.SKILL.terms(you, self.merged)
        if stats.SKILL_VALUE in self.game.index:
            terms += stats.SKILL_VALUE.terms(self)
        if self.added is not None:
            bonus += values.skill(you, self.added, self._added_boost)
        if bonus:
            terms.append(Term(self.source, bonus))
        terms += [Term(card, self.contribution(card)) for card in self.committed if card.zone is Zone.COMMITTED]
        return terms + self.token_terms

    @property
    def is_settled(self) -> bool:
        """Its skill value has been worked out, so it is too late to commit to it."""
        return self._settled is not None

    def settle_sums(self) -> None:
        self._settled = self._current_terms(), self.difficulty

    @property
    def value(self) -> int:
        total = 0
        for _, amount in self.terms():
            total += amount
        return 0 if self.automatic is False or total < 0 else total

    @property
    def difficulty(self) -> int:
        if self.automatic:
            return 0
        if self._settled is not None:
            return self._settled[1]
        undoubled = self.undoubled_difficulty
        return 2 * undoubled if stats.DIFFICULTY_DOUBLED.holds(self) else undoubled

    @property
    def undoubled_difficulty(self) -> int:
        """What a rule on committing sees. Cards are committed all at once, so one cannot open the way for another."""
        self.note_base_difficulty()
        return max(0, self._base_difficulty + stats.DIFFICULTY.total(self))

    def retarget(self, target: Card) -> None:
        self.target, self._target_handle = target, target.handle

    def replace_difficulty(self, rule: Amount) -> None:
        self._difficulty_rule = rule

    def note_base_difficulty(self) -> None:
        """The test goes on against the last known value if its target leaves play."""
        if self.target is None or self.target_remains:
            self._base_difficulty = self.read(self._difficulty_rule)

    @property
    def value_needed(self) -> int:
        """The least skill value that succeeds."""
        return self.difficulty + (not self.automatic and stats.FAILS_TIES.holds(self))

    def would_succeed(self) -> bool:
        return self.automatic is not False and self.value >= self.value_needed

    @property
    def succeeded_by(self) -> int:
        return self.value - self.difficulty if self.succeeded else 0

    @property
    def failed_by(self) -> int:
        return max(0, self.difficulty - self.value + self.failure_change) if self.failed else 0


_read_fields: Final = attrgetter(*field_names(SkillTest))
