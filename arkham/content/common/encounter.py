"""Abilities that recur on treacheries, enemies, locations and acts."""

from collections.abc import Callable, Sequence

from arkham.content.common.selectors import titled
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Cost,
    Script,
    action,
    at,
    condition,
    constant,
    forced,
    free,
    prey,
    revelation,
    spawn,
    spend_group_clues,
)
from arkham.rules.events import RoundEnds
from arkham.rules.geography import empty_spawn_locations
from arkham.rules.progress import Escape
from arkham.rules.script import Ability
from arkham.rules.terms import ActionType, Skill


def enters_threat_area() -> Ability:
    return revelation(lambda this: do.put_into_threat_area(this.card, this.you), "Put this into your threat area.")


def hides_in_your_hand() -> Ability:
    return revelation(lambda this: do.add_to_hand_secretly(this.card, this.you), "Add this to your hand in secret.")


def two_actions_to_discard() -> Ability:
    return action(actions=2, text="Spend two actions to discard this.")(lambda this: do.discard(this.card))


def discarded_as_the_round_ends() -> Ability:
    return forced(at(RoundEnds), text="Discard this at the end of the round.")(lambda this, _: do.discard(this.card))


def discarded_by_testing(skills: Sequence[Skill], difficulty: int) -> Ability:
    text = f"Test {' or '.join(skills)} ({difficulty}). If you succeed, discard this."
    return action(text=text)(lambda this: do.test(this, skills, difficulty, success=lambda _: do.discard(this.card)))


def first_action_costs_more(*types: ActionType) -> Ability:
    def surcharge(this: Script, you: Investigator, taken: tuple[ActionType, ...]) -> int:
        return int(you is this.you and not set(taken).isdisjoint(types) and set(you.performed).isdisjoint(types))

    text = f"Each round, your first action of any of these kinds costs 1 more: {', '.join(types)}."
    return constant(stats.ACTION_COST, text)(surcharge)


def hunts_its_bearer() -> Ability:
    return prey("Its only prey is its bearer.", lambda enemy, you: you is enemy.owner, only=True)


def preys_on_lowest(skill: Skill) -> Ability:
    return prey(f"Its prey is whoever has the lowest {skill}.", lambda _, you: -values.skill(you, skill))


def extra_health_per_investigator(amount: int) -> Ability:
    text = f"It has +{amount} health per investigator."
    return constant(stats.HEALTH, text)(lambda this, card: amount * this.game.player_count * (card is this.card))


def spawns_at(title: str) -> Ability:
    return spawn(lambda this: titled(this.game.locations, title), f"It spawns at the {title}.")


def spawns_at_an_empty_location() -> Ability:
    return spawn(lambda this: empty_spawn_locations(this.game), "It spawns at any empty location.")


def closed_until_cleared(title: str) -> Ability:
    """On a location's unrevealed side. The other location must have been revealed for its clues to count as found."""

    def bars_entry(this: Script, mover: Card, location: Card) -> bool:
        if location is not this.card or mover.face.is_enemy:
            return False
        return not any(other.revealed and not other.clues for other in titled(this.game.locations, title))

    return constant(stats.CANNOT_ENTER, f"Closed until every clue at {title} is found.", unrevealed=True)(bars_entry)


def clue_threshold(at_location: str | None = None) -> Cost:
    """An act's clues, spent by the group or by those at one location."""

    def group(this: Script) -> list[Investigator]:
        return [you for you in this.game.investigators if at_location in (None, you.location.name)]

    return spend_group_clues(group, lambda this: values.clue_value(this.card), "clue threshold")


def spend_clues_to_advance(
    at_location: str | None = None, *, only_if: Callable[[Script], object] = lambda _: True, proviso: str = ""
) -> Ability:
    """The active investigator triggers it for the group."""
    cost = clue_threshold(at_location)
    who = "The investigators" if at_location is None else f"The investigators at {at_location}"
    text = f"{who} spend this act's clues as a group to advance. {proviso}"

    def is_worth_counting(this: Script) -> object:
        # Asked in every player window, so the usual answer has to come quickly.
        if this.game.active is not this.you:
            return False
        held = 0
        for you in this.game.investigators:
            held += you.clues
        return held >= (this.card.face.facts.clues or 0) and only_if(this)

    declare = free(only_if=is_worth_counting, cost=cost, text=text)
    return declare(lambda this: do.advance_act(this.game))


def objective(is_met: Callable[[Script], object], text: str) -> Ability:
    return condition(is_met, text)(lambda this: do.advance_act(this.game))


def advances_once_all_resign(text: str) -> Ability:
    return Escape(lambda this: do.advance_act(this.game), text)
