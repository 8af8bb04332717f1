"""Committing cards, and what committed cards can say."""

from collections.abc import Callable
from functools import partial
from typing import Any

from arkham.kernel import Option
from arkham.rules import piles, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import CardCommitted
from arkham.rules.keywords import peril
from arkham.rules.log import note
from arkham.rules.modifiers import Constant
from arkham.rules.offers import Offer
from arkham.rules.script import Ability, Script
from arkham.rules.skilltests.model import Result, SkillTest
from arkham.rules.terms import Period, Prompt, Zone
from arkham.rules.timing import happen, is_heard
from arkham.rules.windows import go_round, window_offers

_COMMITTED = Zone.COMMITTED
_DONE = Option("pass", "pass", "Go on with the test")


class CommitRule(Ability):
    """A restriction on committing this card."""

    def __init__(
        self, allows: Callable[[Any, SkillTest], bool], text: str | None = None, *, needs_icon: bool = True
    ) -> None:
        super().__init__(text or allows.__doc__)
        self.needs_icon = needs_icon
        self.allows = allows


class CommittedResult(Ability):
    """A result that a committed card adds. "You" is whoever committed it."""

    def __init__(
        self, effect: Callable[[Any, SkillTest], object], only_if: Callable[[Script, SkillTest], object] | None
    ) -> None:
        super().__init__(effect.__doc__)
        self.effect = effect
        self.only_if = only_if


class IfSuccessful(CommittedResult):
    """It is one of the results of a success."""


class IfFailed(CommittedResult):
    """It is one of the results of a failure."""


class AfterTest(CommittedResult):
    """It resolves once the test has ended, if the card was committed to the last."""


def can_commit(you: Investigator, card: Card, test: SkillTest) -> bool:
    rules = card.face.all(CommitRule)
    if not test.count_icons(card, test.skill) and (not rules or all(rule.needs_icon for rule in rules)):
        return False
    if stats.CANNOT_COMMIT in you.game.index and stats.CANNOT_COMMIT.holds(you, card, test):
        return False
    return not rules or all(rule.allows(card.face.script(card, you), test) for rule in rules)


def committed_this_round(you: Investigator) -> int:
    return you.game.used.get(Period.ROUND, {}).get(f"commits/{you.seat}", 0)


async def commit(you: Investigator, card: Card, test: SkillTest) -> None:
    origin = card.zone
    piles.place(card, Zone.COMMITTED, you)
    test.committed.append(card)
    you.game.used.setdefault(Period.ROUND, {})[f"commits/{you.seat}"] = committed_this_round(you) + 1
    note(you.game, "commit", "{} commits {} ({}).", you, card, f"{test.contribution(card):+}")
    if is_heard(you.game, CardCommitted):
        await happen(CardCommitted(card, you, test, origin))


async def commit_compulsory(test: SkillTest) -> None:
    """Commit all that the tester must."""
    you = test.you
    while due := [card for card in stats.MUST_COMMIT.gather(you) if can_commit(you, card, test)]:
        await commit(you, due[0], test)


class _Committing(Offer):
    __slots__ = ("card", "test", "you")

    def __init__(self, you: Investigator, card: Card, test: SkillTest) -> None:
        self.you, self.card, self.test = you, card, test

    def option(self, seat: int) -> Option:
        card = self.card
        key, wording = f"commit:{card.code}", f"Commit {card.name} ({self._worth():+})"
        if card.host is not None:
            key, wording = f"{key}:#{card.host.handle}", f"{wording} from under {card.host.name}"
        return Option(key, "commit", wording, card.handle)

    def _worth(self) -> int:
        """What it will add, with the icons that it gains only once it is committed."""
        card, worth = self.card, self.test.contribution(self.card)
        for ability in card.face.listening.get(_COMMITTED, ()):
            if isinstance(ability, Constant) and ability.key is stats.ICONS:
                this = card.face.script(card, self.you)
                worth += ability.answer(this, card, self.test.skill) + ability.answer(this, card, None)
        return worth

    async def take(self) -> None:
        self.test.helpers.append(self.you)
        await commit(self.you, self.card, self.test)


def _offers(test: SkillTest, you: Investigator) -> list[Offer]:
    if test.you.fate is not None or peril.bars_commits(you, test.you):
        return []
    test.note_base_difficulty()
    offers: list[Offer] = []
    if you is test.you or (you.at is test.you.at and you not in test.helpers):
        cards = you.hand + stats.ALSO_COMMITTABLE.gather(you)
        offers += [_Committing(you, card, test) for card in cards if can_commit(you, card, test)]
    return offers + window_offers(you)


async def commit_cards(test: SkillTest) -> None:
    """Step 2 and the windows on either side of it, as one round of prompts: nothing is learnt between them."""
    order = [test.you, *[you for you in test.game.investigators if you is not test.you]]
    prompt = f"{test.you.name} tests {test.skill}. Commit a card or use an ability?"
    if stats.MUST_COMMIT in test.game.index:
        await commit_compulsory(test)
    await go_round(order, partial(_offers, test), Prompt.COMMIT, prompt, _DONE)
    if stats.MUST_COMMIT in test.game.index:
        await commit_compulsory(test)  # It may have been drawn in one of the windows.


def committed_results(test: SkillTest, kind: type[CommittedResult]) -> list[Result]:
    results = []
    for card in test.committed:
        you = card.holder
        if you is not None and card.zone is Zone.COMMITTED:
            for ability in card.face.all(kind):
                this = card.face.script(card, you)
                if kind is IfFailed and you is test.you:
                    test.readings.append(this)
                matters = None if ability.only_if is None else partial(ability.only_if, this, test)
                results.append(
                    Result(f"{card.name}: {ability.text}", card, you, partial(ability.effect, this), matters)
                )
    return results
