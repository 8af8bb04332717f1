"""What assets are worth together: the actions that they save over the fighting and clue-finding still to come."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from arkham.catalog import Slot
from arkham.rules.cards import Card, Investigator
from arkham.rules.faces import Face
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, ActionType, Skill
from arkham.sim.bots.cards.profiles import ENDLESS, USUAL_SKILL, Tool, profile_of

_USUAL_CHANCES = (0.05, 0.12, 0.22, 0.4, 0.65, 0.8, 0.87, 0.93)
"""By margin, from -3 up: a standard bag, with a little help from the hand."""
_USUAL_DIFFICULTIES = (2, 3, 4)
_SHARES_OF_THE_WORK = (0.45, 1.0)
"""The first of the work counts for more, since other tools may turn up for the rest."""
_DEFENCE = {WILLPOWER: 2.5, AGILITY: 1.0}
"""What a point of skill is worth against treacheries."""
_SPECIALISING = 0.2
"""The share of the work that moves for each point by which somebody is more of a fighter than the rest."""
_TESTS_FOR_THE_WORK = 0.7
_RICHES = 7
"""With this many resources, an income matters little."""
_TWO_SLOTS = (Slot.HAND, Slot.ARCANE)


class _Work(NamedTuple):
    amount: float
    """The damage to deal, clues to find or evasions to make in a whole game."""
    most_actions: float
    """Past this many for each, it is better left undone."""
    worth_of_an_action: float


_WORK = {
    ActionType.FIGHT: _Work(12, 3.0, 1.1),
    ActionType.INVESTIGATE: _Work(11, 3.5, 0.9),
    ActionType.EVADE: _Work(1.5, 3.0, 1.0),
}


class Kit(NamedTuple):
    investigator: Face
    assets: tuple[tuple[Face, int], ...]
    """Each with its uses."""
    leaning: float = 0.0
    """How much more of the party's fighting falls to them than an even share, and less of its clue-finding."""
    is_rich: bool = False

    def plus(self, printed: Face) -> "Kit":
        return self._replace(assets=(*self.assets, (printed, profile_of(printed).uses)))


def kit_of(you: Investigator, assets: Iterable[Card], war: float = 0.0) -> Kit:
    party = tuple([other.face for other in you.game.investigators])
    held = tuple([(asset.face, asset.uses) for asset in assets])
    return Kit(you.face, held, min(0.95, war + _leaning(you.face, party)), you.resources >= _RICHES)


@lru_cache(maxsize=256)
def _leaning(investigator: Face, party: tuple[Face, ...]) -> float:
    bents = {one: one.icons[COMBAT] - one.icons[INTELLECT] for one in (*party, investigator)}
    return max(-0.6, min(0.6, _SPECIALISING * (bents[investigator] - sum(bents.values()) / len(bents))))


@lru_cache(maxsize=1 << 14)
def worth_of(kit: Kit) -> float:
    skills, edges = Counter(kit.investigator.icons), Counter[ActionType]()
    tools = [Tool(action, skill, 0, 1, ENDLESS) for action, skill in USUAL_SKILL.items()]
    for printed, uses in kit.assets:
        profile = profile_of(printed)
        skills.update(dict(profile.skills))
        edges.update(dict(profile.edges))
        tools += [tool._replace(times=uses) if tool.times is None else tool for tool in profile.tools]
    worth = fsum([rate * skills[skill] for skill, rate in _DEFENCE.items()])
    # A second copy's abilities are mostly the first's over again.
    copies = Counter([printed for printed, uses in kit.assets if uses or not profile_of(printed).uses])
    worth += fsum([profile_of(printed).rest * count**0.3 for printed, count in copies.items()])
    shares = {ActionType.FIGHT: 1 + kit.leaning, ActionType.INVESTIGATE: 1 - kit.leaning}
    for action, whole in _WORK.items():
        work = whole._replace(amount=whole.amount * shares.get(action, 1))
        dividends = [gain for printed in copies for kind, gain in profile_of(printed).dividends if kind is action]
        worth += _TESTS_FOR_THE_WORK * work.amount * fsum(dividends) / (3 if kit.is_rich else 1)
        fitting = [tool for tool in tools if tool.action is action]
        actions = [
            _actions_for(work._replace(amount=share * work.amount), fitting, skills, level - edges[action]) / share
            for level in _USUAL_DIFFICULTIES
            for share in _SHARES_OF_THE_WORK
        ]
        worth -= work.worth_of_an_action * fsum(actions) / len(actions)
    return worth


def _actions_for(work: _Work, tools: list[Tool], skills: Counter[Skill], difficulty: int) -> float:
    """The best tools are used first, for as long as they last."""

    def rate(tool: Tool) -> float:
        margin = skills[tool.skill] + tool.bonus - difficulty
        return tool.amount * _USUAL_CHANCES[max(0, min(len(_USUAL_CHANCES) - 1, margin + 3))]

    left, actions = work.amount, 0.0
    for tool in sorted(tools, key=rate, reverse=True):
        if rate(tool) * work.most_actions > 1:
            taken = min(left / rate(tool), tool.times or 0)
            left, actions = left - taken * rate(tool), actions + taken
    return actions + left * work.most_actions


@lru_cache(maxsize=1 << 15)
def gain_from(kit: Kit, printed: Face) -> float:
    """What one more asset would add, once room has been made for it."""
    if printed.facts.unique and any(other is printed for other, _ in kit.assets):
        return 0.0
    return _worth_with_room(kit.plus(printed), printed.slots) - worth_of(kit)


def _worth_with_room(kit: Kit, slots: tuple[Slot, ...]) -> float:
    for slot in slots:
        if sum([printed.slots.count(slot) for printed, _ in kit.assets]) > 1 + (slot in _TWO_SLOTS):
            rivals = [place for place, (printed, _) in enumerate(kit.assets[:-1]) if slot in printed.slots]
            smaller = [kit._replace(assets=kit.assets[:place] + kit.assets[place + 1 :]) for place in rivals]
            if smaller:
                return max([_worth_with_room(one, slots) for one in smaller])
    return worth_of(kit)
