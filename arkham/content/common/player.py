"""Abilities that recur on player cards."""

from collections.abc import Callable
from typing import Any

from arkham.content.common.selectors import affected, current_test, has, is_testing, titled, you_can_draw
from arkham.rules import can, do, stats
from arkham.rules.abilities.triggers import Trigger
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Cost,
    Script,
    SkillTest,
    after,
    at,
    at_most,
    commit_rule,
    condition,
    constant,
    delayed,
    forced,
    free,
    in_phase,
    reaction,
    spend_resources,
    to_itself,
    when,
)
from arkham.rules.entering import InPlayLimit
from arkham.rules.events import CardPlayed, CardsSearched, Event, PhaseBegins, TokenRevealed
from arkham.rules.log import counted
from arkham.rules.script import Ability
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import ANYWHERE, DECK, Period, Phase, Skill, Token


def skill_bonus(*skills: Skill) -> Ability:
    """+1 to each of these skills."""

    def bonus(this: Script, you: Investigator, skill: Skill) -> int:
        return int(you is this.you and skill in skills)

    return constant(stats.SKILL, f"You have +1 {' and +1 '.join(skills)}.")(bonus)


def paid_boost(
    skill: Skill, amount: int = 1, *, price: int = 1, only_if: Callable[[Script], object] | None = None, when: str = ""
) -> Ability:
    """Resources for a skill in one test. `when` puts `only_if` into words: "with 5 or more cards in hand"."""

    def is_of_use(this: Script) -> bool:
        test = this.game.test
        pays_anyway = test is not None and test.you is this.you and stats.GAINS_BY_SPENDING.holds(this.you)
        return (pays_anyway or is_testing(this.you, skill)) and (only_if is None or bool(only_if(this)))

    text = f"Pay {counted(price, 'resource')} for +{amount} {skill} in this test{when and ', '}{when}."
    return free(only_if=is_of_use, cost=spend_resources(price), text=text)(
        lambda this: current_test(this).boost_skill(this.card, skill, amount)
    )


def limit_one(trait: str | None = None) -> Ability:
    """Each investigator can have only one card of this title in play, or only one with this trait."""

    def has_no_other(this: Script) -> bool:
        others = [asset for asset in this.you.assets if asset is not this.card]
        return not any(has(asset, trait) if trait else asset.name == this.card.name for asset in others)

    return InPlayLimit(has_no_other, f"You can have only one {trait or 'copy of this'} in play.")


def discard_when_empty(kind: str) -> Ability:
    text = f"Discard this once its {kind} are gone."
    return condition(lambda this: not this.card.uses and can.leave(this.card), text)(lambda this: do.discard(this.card))


def one_per_test() -> Ability:
    def is_first_copy(this: Script, test: SkillTest) -> bool:
        return not titled(test.committed, this.card.name)

    return commit_rule(is_first_copy, "Only one copy can be committed to a test.")


def own_tests_only() -> Ability:
    return commit_rule(lambda this, test: test.you is this.you, "Commit this only to your own tests.")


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


def pay_or_discard(trigger: Trigger, moment: str) -> Ability:
    async def keep_up(this: Script, _: Event) -> None:
        if can.spendable(this.you) and await do.confirm(this.you, f"Pay 1 resource to keep {this.card.name}?"):
            await do.spend(this.you, 1)
        else:
            await do.discard(this.card)

    return forced(trigger, text=f"Keeping this costs 1 resource as {moment} ends.")(keep_up)


def misses_next_upkeep(text: str) -> Ability:
    """Begun with an enemy as its target. It waits for an upkeep phase that is really played."""

    def stay_down(this: Script, _: PhaseBegins) -> None:
        if this.effect is not None:
            do.modify(this, affected(this), stats.CANNOT_READY, until=Period.PHASE)
            do.end(this.game, this.effect)

    stay_down.__doc__ = text
    return delayed(at(PhaseBegins, in_phase(Phase.UPKEEP)))(stay_down)
