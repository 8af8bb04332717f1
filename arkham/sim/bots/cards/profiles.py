"""What a player card is good for, from what its abilities declare and what they did in the laboratory."""

from collections.abc import Iterable
from functools import cache
from typing import Final, NamedTuple

from arkham.kernel import Option
from arkham.rules import values
from arkham.rules.abilities.costs import EXHAUST, SPEND_USE
from arkham.rules.abilities.playing import Play
from arkham.rules.abilities.triggered import Free, Optional, Reaction, Triggered
from arkham.rules.actions.economy import AdditionalAction
from arkham.rules.faces import Face
from arkham.rules.modifiers import Constant
from arkham.rules.state import State
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, ActionType, Skill
from arkham.sim.bots import scale
from arkham.sim.bots.cards import laboratory

USUAL_SKILL: Final = {ActionType.FIGHT: COMBAT, ActionType.INVESTIGATE: INTELLECT, ActionType.EVADE: AGILITY}
ENDLESS: Final = 99

_USES_IN_A_GAME = 5
_UNTRIED_ABILITY = 2.5
_UNTRIED_EVENT = 3.0
_FAST_EVENT = 1.9


class Tool(NamedTuple):
    """An ability that fights, investigates or evades."""

    action: ActionType
    skill: Skill
    bonus: int
    """How much easier it makes the test."""
    amount: int
    """The damage that it deals or the clues that it finds."""
    times: int | None
    """How often it can be used. None if that goes by the uses on its card."""
    lost_in_a_crowd: int = 0
    """How much less damage it deals for somebody who is engaged with several enemies."""


class Profile(NamedTuple):
    skills: tuple[tuple[Skill, int], ...] = ()
    """The bonuses that it always gives."""
    edges: tuple[tuple[ActionType, int], ...] = ()
    """Further bonuses that it gives in one kind of action."""
    tools: tuple[Tool, ...] = ()
    pumps: frozenset[Skill] = frozenset()
    """The skills that it raises by 1 for each resource."""
    uses: int = 0
    routine: float = 0.0
    """What its best action ability gains each round, if that can be used again and again, before paying the action."""
    rest: float = 0.0
    """What the rest of its text is worth in a whole game. For an event, what playing it gains."""
    suits_any_time: bool = False
    """It is an event that can be played with no test under way."""
    dividends: tuple[tuple[ActionType, float], ...] = ()
    """What it adds to the gain from each success at a kind of action."""


@cache
def profile_of(printed: Face) -> Profile:
    if printed.is_weakness or not (printed.is_asset or (printed.is_event and printed.all(Play))):
        return Profile()
    game = laboratory.bench(printed)
    return _asset_profile(game, printed) if printed.is_asset else _event_profile(game, printed)


def _event_profile(game: State, printed: Face) -> Profile:
    handle = laboratory.specimen(game, printed).handle
    findings = [laboratory.try_out(game, option) for option in laboratory.options_in(game) if option.source == handle]
    gain = max([finding.gain + scale.CARD for finding in findings], default=0.0)
    # One that answers a trigger, or whose effect lasts, shows nothing here.
    least = _FAST_EVENT * printed.is_fast if findings else _UNTRIED_EVENT
    return Profile(rest=max(gain, least), suits_any_time=bool(findings))


def _asset_profile(game: State, printed: Face) -> Profile:
    card, you = laboratory.specimen(game, printed), game.seats[0]
    skills = {skill: values.skill(you, skill) - laboratory.SKILL for skill in Skill}
    options = laboratory.options_in(game)
    basics = _basic_actions(options)
    findings = {action: laboratory.try_out(game, option) for action, option in basics.items()}
    edges = {action: finding.margin - skills[USUAL_SKILL[action]] for action, finding in findings.items()}
    dividends = [(action, round(finding.gain - _usual_gains()[action], 2)) for action, finding in findings.items()]
    pumps = (
        _pumped_skills(printed) if any(laboratory.boost_in(game, one, card.handle) for one in basics.values()) else ()
    )

    tools: list[Tool] = []
    gains, routine = [0.0], 0.0
    for ability in printed.all(Optional):
        times = _times(ability)
        for option in [one for one in options if one.key.split(">")[0] == f"use:#{card.handle}:{ability.name}"][:1]:
            gain, action, skill, margin, amount = laboratory.try_out(game, option)
            if action in USUAL_SKILL and skill in skills:
                lost = _lost_in_a_crowd(game, option, amount) if action is ActionType.FIGHT else 0
                tools.append(Tool(action, skill, margin - skills[skill] - edges.get(action, 0), amount, times, lost))
            else:
                routine = max(routine, gain + scale.ACTION if ability.is_action and times not in (None, 1) else 0.0)
                gains.append((gain + scale.ACTION / 4) * min(_USES_IN_A_GAME, card.uses if times is None else times))
    on_entering = laboratory.stock(game) - laboratory.stock(laboratory.bench())
    is_explained = any(skills.values()) or any(edges.values())
    return Profile(
        tuple([item for item in skills.items() if item[1]]),
        tuple([item for item in edges.items() if item[1]]),
        tuple(tools),
        frozenset(pumps),
        card.uses,
        routine,
        max(gains) + on_entering + _declared_worth(printed, is_explained) + _UNTRIED_ABILITY * len(pumps) / 2,
        dividends=tuple([item for item in dividends if item[1] > 0]),
    )


def _lost_in_a_crowd(game: State, attack: Option, damage: int) -> int:
    crowd = laboratory.crowded(game) if damage > 1 and game.enemies else None
    if crowd is None or all(option.key != attack.key for option in laboratory.options_in(crowd)):
        return 0
    return max(0, damage - max(1, laboratory.try_out(crowd, attack).amount))


def _basic_actions(options: Iterable[Option]) -> dict[ActionType, Option]:
    return {ActionType(option.kind): option for option in options if option.kind in USUAL_SKILL}


@cache
def _usual_gains() -> dict[ActionType, float]:
    game = laboratory.bench()
    basics = _basic_actions(laboratory.options_in(game))
    return {action: laboratory.try_out(game, option).gain for action, option in basics.items()}


def _times(ability: Triggered) -> int | None:
    if SPEND_USE in ability.costs:
        return None
    if any("this card" in cost.currency for cost in ability.costs):
        return 1
    return _USES_IN_A_GAME if EXHAUST in ability.costs or ability.limit is not None else ENDLESS


def _pumped_skills(printed: Face) -> list[Skill]:
    texts = [ability.text for ability in printed.all(Free) if ability.price == (("resources", 1),)]
    return [skill for skill in Skill if any(skill in text for text in texts)]


def _declared_worth(printed: Face, has_bonuses: bool) -> float:
    """For the abilities that no option on a turn could show."""
    extra_actions = sum([2 if ability.restricted else 5 for ability in printed.all(AdditionalAction)])
    unexplained = bool(printed.all(Constant)) and not has_bonuses
    return scale.ACTION * extra_actions + _UNTRIED_ABILITY * (bool(printed.all(Reaction)) + unexplained / 2)
