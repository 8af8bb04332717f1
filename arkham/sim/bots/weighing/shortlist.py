"""Ruling options out before they are tried, since trials are where a bot's time goes."""

import math

from arkham.catalog import CardType, Keyword
from arkham.kernel import Option
from arkham.rules import values
from arkham.rules.abilities.triggered import Forced
from arkham.rules.skilltests.committing import CommitRule
from arkham.rules.terms import ActionType
from arkham.sim.bots import scale
from arkham.sim.bots.cards.profiles import ENDLESS, profile_of
from arkham.sim.bots.weighing.judging import Judge

_SURPRISE = 0.75
"""How much better than its estimate, or than its last trial, an option may turn out."""
_FAIR_CHANCE = 0.5
_LONG_SHOT = 0.2


class Recollection:
    """How options fared in their trials, for as long as the circumstances stay much the same."""

    def __init__(self) -> None:
        self._circumstances: dict[int, object] = {}
        self._values: dict[int, dict[str, float]] = {}

    def recall(self, judge: Judge) -> dict[str, float]:
        you, game = judge.outlook.you, judge.game
        enemies = [(enemy.id, enemy.damage, enemy.exhausted, enemy.engaged is you) for enemy in game.enemies]
        clues = you.at is not None and (you.at.id, you.at.clues > 0)
        now = game.round, game.active is you, clues, enemies, len(you.play_area), you.damage + you.horror
        if self._circumstances.get(you.seat) != now:
            self._circumstances[you.seat], self._values[you.seat] = now, {}
        return self._values[you.seat]


def hope(judge: Judge, option: Option) -> float:
    """The most that an option can be expected to gain, going by what is known without a trial."""
    card, target = judge.cards.get(option.source), judge.cards.get(option.target)
    if option.kind == ActionType.INVESTIGATE:
        return _hope_for_investigation(judge, option)
    if option.kind in (ActionType.FIGHT, ActionType.EVADE):
        return -math.inf if _is_outclassed(judge, option) else math.inf
    if option.kind == ActionType.ENGAGE and target is not None and target.exhausted and target.engaged is None:
        return math.inf if values.has_keyword(target, Keyword.ALOOF) else -math.inf
    if option.kind == "play" and card is not None and card.face.is_asset and not card.face.is_weakness:
        return _hope_for_asset(judge, option)
    if card is not None and not card.face.is_player_type and card.face.facts.type is not CardType.TREACHERY:
        return math.inf  # What a scenario's own cards are good for changes from moment to moment.
    return judge.recalled.get(option.key, math.inf) + _SURPRISE


def _hope_for_investigation(judge: Judge, option: Option) -> float:
    """Where there is no clue, a success may still lift a treachery."""
    if option.target is None or judge.provocation(option) >= scale.CLUE:
        return -math.inf
    if judge.cards[option.target].clues:
        return math.inf
    is_cursed = any(card.face.is_treachery and card.face.all(Forced) for card in judge.outlook.you.threat_area)
    return judge.recalled.get(option.key, math.inf) if is_cursed else -math.inf


def _is_outclassed(judge: Judge, option: Option) -> bool:
    """A basic fight where a weapon does better for nothing, or a long shot where the other way is a fair one."""
    enemy, means = judge.cards[option.target], judge.means
    hit = means.best_attempt(ActionType.FIGHT, values.fight(enemy)).chance
    dodge = means.best_attempt(ActionType.EVADE, values.evade(enemy)).chance
    if option.kind == ActionType.EVADE:
        return dodge < _LONG_SHOT and hit > _FAIR_CHANCE and enemy.face.health is not None
    on_offer = {other.source for other in judge.decision.options if other.target == option.target}
    tools = [tool for asset in means.assets if asset.handle in on_offer for tool in profile_of(asset.face).tools]
    usual = [tool for tool in tools if tool.action is ActionType.FIGHT and tool.skill == "combat" and tool.bonus >= 0]
    return any(tool.times == ENDLESS for tool in usual)


def _hope_for_asset(judge: Judge, option: Option) -> float:
    printed, means, you = judge.cards[option.source].face, judge.means, judge.outlook.you
    gain, profile = means.gain_from_playing(printed), profile_of(printed)
    if gain < -scale.ACTION:
        return -math.inf
    has_work = you.location.clues or any(enemy.at is you.at for enemy in judge.game.enemies)
    if has_work and (profile.tools or profile.skills or profile.edges):
        return judge.recalled.get(option.key, math.inf) + _SURPRISE
    return gain - means.worth_in_hand(printed) - judge.provocation(option) + _SURPRISE


def distinct(judge: Judge, options: list[Option]) -> list[Option]:
    """Whatever is done to a swarm is best begun with its most damaged swarm card."""
    if all(enemy.host is None for enemy in judge.game.enemies):
        return options
    best: dict[object, tuple[tuple[bool, int], Option]] = {}
    for option in options:
        target = judge.cards.get(option.target)
        if target is None or not target.face.is_enemy:
            best[option.key] = (False, 0), option
            continue
        deed = option.key.rsplit("#", 1)[0], (target.host or target).id
        merit = target.host is not None, target.damage
        if deed not in best or merit > best[deed][0]:
            best[deed] = merit, option
    return [option for _, option in best.values()]


def special_options(judge: Judge) -> list[Option]:
    """Of those at a test, the ones that may do more than add to the skill value, and could not as well wait."""

    def is_special(option: Option) -> bool:
        card = judge.cards.get(option.source)
        if card is None:
            return True
        if option.kind == "commit":
            return card.facts.type is CardType.SKILL and len(card.face.abilities) > len(card.face.all(CommitRule))
        if option.kind == "play":
            return card.face.is_event and not profile_of(card.face).suits_any_time
        is_pump = option.cost == (("resources", 1),) and bool(profile_of(card.face).pumps)
        return card.face.is_player_type and option.target is None and not is_pump

    return list(filter(is_special, judge.decision.options[:-1]))
