"""Talents that hold resources of their own, to pay for their boosts."""

from arkham.content.common.selectors import current_test, is_testing
from arkham.rules import do, values
from arkham.rules.declare import SPEND_USE, Script, at, forced, free
from arkham.rules.events import RoundBegins
from arkham.rules.script import Ability
from arkham.rules.terms import Skill


def replenished_each_round() -> Ability:
    def missing(this: Script) -> int:
        printed = this.card.facts.uses
        return 0 if printed is None else max(0, values.number(printed.count) - this.card.uses)

    declare = forced(at(RoundBegins), only_if=missing, text="Its resources are refilled as each round begins.")
    return declare(lambda this, _: do.add_uses(this.card, missing(this)))


def boost_from_its_resources(skill: Skill) -> Ability:
    text = f"Spend 1 of the resources on this for +1 {skill} in this test."
    declare = free(cost=SPEND_USE, only_if=lambda this: is_testing(this.you, skill), text=text)
    return declare(lambda this: current_test(this).boost_skill(this.card, skill, 1))
