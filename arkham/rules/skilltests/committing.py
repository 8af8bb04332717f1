"""Committing cards, and what committed cards can say."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from arkham.kernel import Option
from arkham.rules import history, piles, stats
from arkham.rules.abilities.costs import pay_all
from arkham.rules.abilities.triggered import AFTER_COMMITS_KEY, ability_offers
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import CardCommitted, CommitsSettled
from arkham.rules.keywords import peril
from arkham.rules.log import note
from arkham.rules.modifiers import Constant
from arkham.rules.offers import Offer, take_one
from arkham.rules.script import Ability, Script
from arkham.rules.skilltests.model import Result, SkillTest
from arkham.rules.terms import Prompt, Zone
from arkham.rules.timing import as_effect, happen, is_heard
from arkham.rules.windows import go_round, window_offers

_COMMITTED: Final = Zone.COMMITTED
_DONE: Final = Option("pass", "pass", "Go on with the test")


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

    is_routine = False

    def __init__(
        self, effect: Callable[[Any, SkillTest], object], only_if: Callable[[Script, SkillTest], object] | None
    ) -> None:
        super().__init__(effect.__doc__)
        self.effect = effect
        self.only_if = only_if


class IfSuccessful(CommittedResult):
    """It is one of the results of a success."""


class RoutineSuccess(IfSuccessful):
    """Its place among the results makes no difference, so nobody is asked for it."""

    is_routine = True


class IfFailed(CommittedResult):
    """It is one of the results of a failure."""


class AfterTest(CommittedResult):
    """It resolves once the test has ended, if the card was committed to the last."""


def can_commit(you: Investigator, card: Card, test: SkillTest) -> bool:
    if not _is_eligible(you, card, test) or piles.is_shut_in(card):
        return False
    return stats.FEWEST_COMMITS not in you.game.index or _can_make_up(you, [card], _still_owed(you, test) - 1, test)


def committed_by(you: Investigator, test: SkillTest) -> list[Card]:
    return [card for card in test.committed if card.zone is _COMMITTED and card.holder is you]


def _still_owed(you: Investigator, test: SkillTest) -> int:
    return stats.FEWEST_COMMITS.total(you) - len(committed_by(you, test))


def _can_make_up(you: Investigator, chosen: list[Card], owed: int, test: SkillTest) -> bool:
    """Whether so many more cards could follow the chosen ones, any of which may bar its own copies."""
    if owed <= 0 or you is not test.you:
        return owed <= 0
    test.committed += chosen
    able = [card for card in you.hand + stats.ALSO_COMMITTABLE.gather(you) if card not in test.committed]
    able = [card for card in able if _is_eligible(you, card, test)]
    del test.committed[-len(chosen) :]
    return any(_can_make_up(you, [*chosen, card], owed - 1, test) for card in able)


def _is_eligible(you: Investigator, card: Card, test: SkillTest) -> bool:
    rules = card.face.all(CommitRule)
    if not test.count_icons(card, test.skill) and (not rules or all(rule.needs_icon for rule in rules)):
        return False
    if stats.CANNOT_COMMIT in you.game.index and stats.CANNOT_COMMIT.holds(you, card, test):
        return False
    return not rules or all(rule.allows(card.face.script(card, you), test) for rule in rules)


async def commit(you: Investigator, card: Card, test: SkillTest) -> None:
    origin = card.zone
    borrowing = stats.BORROWING_COSTS.gather(you, card)
    piles.place(card, Zone.COMMITTED, you)
    if borrowing:
        await as_effect(you.game, pay_all(borrowing, Script(card, you)), card, you)
    test.committed.append(card)
    if you.game.witness is not None:
        you.game.witness("committed", card)
    history.record_commit(you)
    note(you.game, "commit", "{} commits {} ({}).", you, card, f"{test.contribution(card):+}")
    if is_heard(you.game, CardCommitted):
        await happen(CardCommitted(card, you, test, origin))
    if stats.FEWEST_COMMITS in you.game.index and _still_owed(you, test) > 0:
        cards = [other for other in you.hand + stats.ALSO_COMMITTABLE.gather(you) if can_commit(you, other, test)]
        if cards:
            await take_one(you, "Commit which card as well?", [_Committing(you, other, test) for other in cards])


async def commit_compulsory(test: SkillTest) -> None:
    """Commit all that the tester must."""
    you = test.you
    while due := [card for card in stats.MUST_COMMIT.gather(you) if can_commit(you, card, test)]:
        await commit(you, due[0], test)


class _Committing(Offer):
    __slots__ = ("card", "test")

    def __init__(self, you: Investigator, card: Card, test: SkillTest) -> None:
        self.you, self.deed, self.card, self.test = you, None, card, test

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
    if you is test.you or ((you.at is test.you.at or stats.COMMITS_FROM_AFAR.holds(you)) and you not in test.helpers):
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
    if CommitsSettled.after in test.game.index or AFTER_COMMITS_KEY in test.game.index:
        await _close(test, order)


async def _close(test: SkillTest, order: list[Investigator]) -> None:
    """Abilities that look at what was committed may draw cards, so they get the second window to themselves."""
    game, serial = test.game, test.game.serial
    for you in order:
        if cards := committed_by(you, test):
            await happen(CommitsSettled(you, you, test, cards))

    def offers(you: Investigator) -> list[Offer]:
        late = ability_offers(you, AFTER_COMMITS_KEY)
        return late + window_offers(you) if late or game.serial != serial else []

    await go_round(order, offers, Prompt.WINDOW, "Do anything before the token is revealed?", _DONE)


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
                label, apply = f"{card.name}: {ability.text}", partial(ability.effect, this)
                results.append(Result(label, card, you, apply, matters, ability.is_routine))
    return results
