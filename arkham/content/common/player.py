"""Abilities that recur on player cards."""

from collections.abc import Callable
from typing import Any

from arkham.content.common.selectors import current_test, is_testing, titled, you_can_draw
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Cost,
    Script,
    SkillTest,
    after,
    at_most,
    commit_rule,
    condition,
    constant,
    free,
    reaction,
    spend_resources,
    to_itself,
    when,
)
from arkham.rules.events import CardPlayed, CardsSearched, TokenRevealed
from arkham.rules.script import Ability
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import ANYWHERE, DECK, Period, Skill, Token


def skill_bonus(*skills: Skill) -> Ability:
    """+1 to each of these skills."""

    def bonus(this: Script, you: Investigator, skill: Skill) -> int:
        return int(you is this.you and skill in skills)

    return constant(stats.SKILL, f"You have +1 {' and +1 '.join(skills)}.")(bonus)


def paid_boost(skill: Skill) -> Ability:
    text = f"Pay 1 resource for +1 {skill} in this test."
    return free(only_if=lambda this: is_testing(this.you, skill), cost=spend_resources(1), text=text)(
        lambda this: current_test(this).boost_skill(this.card, skill, 1)
    )


def discard_when_empty(kind: str) -> Ability:
    text = f"Discard this once its {kind} are gone."
    return condition(lambda this: not this.card.uses and can.leave(this.card), text)(lambda this: do.discard(this.card))


def one_per_test() -> Ability:
    def is_first_copy(this: Script, test: SkillTest) -> bool:
        return not titled(test.committed, this.card.name)

    return commit_rule(is_first_copy, "Only one copy can be committed to a test.")


def extra_slots(text: str, *slots: ExtraSlot) -> Ability:
    return constant(stats.SLOTS, text)(lambda this, you: list(slots) if you is this.you else [])


def research(cost: Cost | None = None) -> Callable[[Callable[[Any, Any], object]], Ability]:
    """A reaction from among the cards that you search in your deck. One such ability answers each search."""
    limit = at_most(1, Period.EVENT, shared_as="Research")
    return reaction(when(CardsSearched, is_searched), works_in=[DECK], limit=limit, cost=[] if cost is None else [cost])


def is_searched(this: Script, event: CardsSearched) -> bool:
    return event.you is this.you and this.card in event.cards


def chain_a_copy() -> Ability:
    def playable_copies(this: Script) -> list[Card]:
        return [card for card in titled(this.you.hand, this.card.name) if can.play(this.you, card, free=True)]

    text = "After you play this, you may play another copy from your hand for free."
    declare = reaction(after(CardPlayed, to_itself), works_in=ANYWHERE, only_if=playable_copies, text=text)
    return declare(lambda this, _: do.play_card(this.you, playable_copies(this)[0], free=True))


def draws_on_symbol(omen: Token) -> Ability:
    def shows_here(this: Script, event: TokenRevealed) -> bool:
        return event.token.token is omen and event.reveal.test is not None and event.reveal.you.at is this.you.at

    text = f"After the {omen} symbol is revealed in a test at your location, exhaust this to draw 2 cards."
    declare = reaction(after(TokenRevealed, shows_here, you_can_draw), cost=EXHAUST, text=text)
    return declare(lambda this, _: do.draw(this.you, 2))
