"""The words in which a card's abilities are declared. `do` has the routines for effects, and `can` their tests."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, TypeAlias, Unpack

from arkham.rules.abilities.costs import (
    DAMAGE_ITSELF,
    DISCARD_AN_ASSET,
    DISCARD_ITSELF,
    EXHAUST,
    EXILE_ITSELF,
    HORROR_TO_ITSELF,
    REMOVE_ITSELF,
    SHUFFLE_ITSELF,
    SPEND_USE,
    TAKE_DAMAGE,
    TAKE_HORROR,
    Cost,
    discard_from_hand,
    shuffle_in_bonded,
    spend_clue_per_investigator,
    spend_group_clues,
    spend_own_clues,
    spend_resources,
)
from arkham.rules.abilities.elsewhere import RemotePlay
from arkham.rules.abilities.limits import Limit, at_most, once_per
from arkham.rules.abilities.manners import Easing, Extra, PlayAid
from arkham.rules.abilities.playing import Play, PlayAtChosenCost, PlayAtTargetsCost
from arkham.rules.abilities.triggered import (
    Action,
    Condition,
    Declared,
    Designator,
    Forced,
    Free,
    FreeAfterCommits,
    FreeDesignated,
    Reaction,
)
from arkham.rules.abilities.triggers import (
    Trigger,
    after,
    at,
    by_you,
    enters_here,
    harms_you,
    in_phase,
    investigating,
    to_itself,
    when,
    would,
)
from arkham.rules.actions.attempts import EVADE, FIGHT, INVESTIGATE, MOVE, PARLEY, RESIGN
from arkham.rules.actions.economy import AdditionalAction, Deed
from arkham.rules.actions.far_sight import ActionAnywhere
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import best
from arkham.rules.drawing import Revelation
from arkham.rules.engagement import Prey
from arkham.rules.faces import card, without_abilities
from arkham.rules.keywords.seal import seals
from arkham.rules.modifiers import Constant
from arkham.rules.progress import Back
from arkham.rules.script import Ability, Script
from arkham.rules.setup import Opening
from arkham.rules.skilltests.committing import AfterTest, CommitRule, IfFailed, IfSuccessful, RoutineSuccess
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.skilltests.symbols import TokenAbility, TokenEffect
from arkham.rules.spawning import Spawn
from arkham.rules.terms import Token, Zone

__all__ = [
    "DAMAGE_ITSELF",
    "DISCARD_AN_ASSET",
    "DISCARD_ITSELF",
    "EVADE",
    "EXHAUST",
    "EXILE_ITSELF",
    "FIGHT",
    "HORROR_TO_ITSELF",
    "INVESTIGATE",
    "MOVE",
    "PARLEY",
    "REMOVE_ITSELF",
    "RESIGN",
    "SHUFFLE_ITSELF",
    "SPEND_USE",
    "TAKE_DAMAGE",
    "TAKE_HORROR",
    "Cost",
    "Deed",
    "Designator",
    "Easing",
    "Extra",
    "Limit",
    "Script",
    "SkillTest",
    "TokenEffect",
    "action",
    "action_anywhere",
    "additional_action",
    "after",
    "after_test",
    "at",
    "at_most",
    "back",
    "by_you",
    "card",
    "commit_rule",
    "condition",
    "constant",
    "delayed",
    "discard_from_hand",
    "enters_here",
    "forced",
    "free",
    "free_after_commits",
    "harms_you",
    "if_failed",
    "if_successful",
    "in_phase",
    "investigating",
    "lasting_constant",
    "on_token",
    "once_per",
    "opening",
    "play",
    "play_aid",
    "play_at_chosen_cost",
    "play_at_targets_cost",
    "prey",
    "reaction",
    "remote_play",
    "revelation",
    "seals",
    "shuffle_in_bonded",
    "spawn",
    "spend_clue_per_investigator",
    "spend_group_clues",
    "spend_own_clues",
    "spend_resources",
    "to_itself",
    "when",
    "without_abilities",
    "would",
]

_Effect: TypeAlias = Callable[[Any], object]
_Answer: TypeAlias = Callable[[Any, Any], object]
_Declaring: TypeAlias = Callable[[_Effect], Ability]
_Answering: TypeAlias = Callable[[_Answer], Ability]

revelation = Revelation
opening = Opening
commit_rule = CommitRule
additional_action = AdditionalAction


def action(
    designator: Designator | None = None,
    *,
    actions: int = 1,
    cheaper_by: Callable[[Script], int] | None = None,
    provokes: bool = True,
    **declared: Unpack[Declared],
) -> _Declaring:
    def declare(effect: _Effect) -> Ability:
        ability = Action(effect, None, designator, **declared)
        ability.actions, ability.cheaper_by, ability.provokes = actions, cheaper_by, provokes
        return ability

    return declare


def action_anywhere(designator: Designator, **declared: Unpack[Declared]) -> _Declaring:
    """An action that is taken as if at a revealed location of the player's choice."""
    return lambda effect: ActionAnywhere(effect, None, designator, **declared)


def free(designator: Designator | None = None, **declared: Unpack[Declared]) -> _Declaring:
    return lambda effect: (Free if designator is None else FreeDesignated)(effect, None, designator, **declared)


def free_after_commits(**declared: Unpack[Declared]) -> _Declaring:
    return lambda effect: FreeAfterCommits(effect, **declared)


def reaction(trigger: Trigger, **declared: Unpack[Declared]) -> _Answering:
    return lambda effect: Reaction(effect, trigger, **declared)


def forced(trigger: Trigger, **declared: Unpack[Declared]) -> _Answering:
    return lambda effect: Forced(effect, trigger, **declared)


def delayed(trigger: Trigger) -> _Answering:
    """A forced ability that is active only while `do.begin` has made it so."""
    return forced(trigger, works_in=())


def condition(is_true: Callable[[Script], object], text: str = "") -> _Declaring:
    """ "If ...": an objective, or any other text that applies the moment it is true."""
    return lambda effect: Condition(effect, only_if=is_true, text=text)


def play(
    timing: Trigger | Designator | None = None,
    *,
    x_cost: Callable[[Any], int] | None = None,
    provokes: bool = True,
    spares_target: bool = False,
    first_action_only: bool = False,
    extras: Sequence[Extra] = (),
    **declared: Unpack[Declared],
) -> Callable[[Callable[..., object]], Ability]:
    """What playing an event does. An asset needs this only for an additional cost or an unusual destination."""

    def declare(effect: Callable[..., object]) -> Ability:
        trigger = timing if isinstance(timing, Trigger) else None
        ability = Play(effect, trigger, timing if isinstance(timing, Designator) else None, **declared)
        ability.extras, ability.provokes, ability.first_action_only = extras, provokes, first_action_only
        ability.x_cost, ability.spares_target = x_cost, spares_target
        return ability

    return declare


def play_at_chosen_cost(**declared: Unpack[Declared]) -> _Declaring:
    """What playing a card does, when its player names its X cost."""
    return lambda effect: PlayAtChosenCost(effect, **declared)


def play_at_targets_cost(**declared: Unpack[Declared]) -> _Declaring:
    """What playing an event does, when its X cost is the printed cost of its `target`."""
    return lambda effect: PlayAtTargetsCost(effect, **declared)


def play_aid(**declared: Unpack[Declared]) -> Callable[[Callable[[Any, Card, bool], Sequence[Easing]]], Ability]:
    """ "When you play …": it makes that card fast or cheaper, or helps with its tests."""
    return lambda easings: PlayAid(easings, **declared)


def constant(
    stat: Hashable, text: str | None = None, *, works_in: Iterable[Zone] | None = None, unrevealed: bool = False
) -> Callable[[Callable[..., object]], Ability]:
    """Answer one of the questions in `stats`."""
    return lambda answer: Constant(stat, answer, text, works_in=works_in, unrevealed=unrevealed)


def lasting_constant(stat: Hashable) -> Callable[[Callable[..., object]], Ability]:
    """A constant ability that is active only while `do.begin` has made it so."""
    return constant(stat, works_in=())


def on_token(token: Token) -> Callable[[Callable[[Any, SkillTest], TokenEffect]], Ability]:
    return lambda read: TokenAbility(token, read)


def if_successful(
    only_if: Callable[[Script, SkillTest], object] | None = None, *, is_routine: bool = False
) -> _Answering:
    return lambda effect: (RoutineSuccess if is_routine else IfSuccessful)(effect, only_if)


def if_failed(only_if: Callable[[Script, SkillTest], object] | None = None) -> _Answering:
    return lambda effect: IfFailed(effect, only_if)


def after_test() -> _Answering:
    """What a committed card does once the test has ended."""
    return lambda effect: AfterTest(effect, None)


def remote_play(limit: Limit) -> Callable[[Callable[[Any], Sequence[Card]]], Ability]:
    return lambda places: RemotePlay(places, limit)


def spawn(
    places: Callable[[Any], Sequence[Card]], text: str | None = None, *, otherwise: _Effect | None = None
) -> Ability:
    return Spawn(text or places.__doc__, places, otherwise)


def prey(text: str, score: Callable[[Card, Investigator], int], *, only: bool = False) -> Ability:
    """The investigators with the highest score. With `only`, those who score nothing are ignored altogether."""

    def narrow(enemy: Card, among: list[Investigator]) -> list[Investigator]:
        return best(among, partial(score, enemy))

    return Prey(text, narrow, score if only else None)


def back(story: str) -> Callable[[Callable[..., Awaitable[object]]], Ability]:
    """The other side of an act or agenda, or a story card: a few words of narration, then its game text."""
    return lambda effect: Back(effect, story)
