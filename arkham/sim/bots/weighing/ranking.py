"""Which options of each kind of decision deserve a thought, and how each is judged."""

from collections.abc import Callable, Iterator

from arkham.content.scenarios import goals
from arkham.kernel import Option
from arkham.rules import values
from arkham.rules.events import Harm
from arkham.rules.terms import ActionType, Prompt, Zone
from arkham.sim.bots import scale
from arkham.sim.bots.board.errands import of_kind
from arkham.sim.bots.cards.chances import Boost, Wager
from arkham.sim.bots.trying.reflexes import is_a_gift
from arkham.sim.bots.weighing.appraisal import Score
from arkham.sim.bots.weighing.judging import Judge, Verdict, cost_in
from arkham.sim.bots.weighing.moves import moving_to
from arkham.sim.bots.weighing.shortlist import distinct, hope, special_options

_WORTH_DOING = 0.1
"""What an option that takes no action has to gain, to be better than passing."""
_MOST_TRIALS = 6
_NO_WEAKNESS = 0.8
"""What is left of a draw's worth after the risk of a weakness."""
_LATER = 0.7
"""What is left of an event's or a skill's worth in an opening hand, where assets come first."""
_USUAL_DIFFICULTY = 3
_RECKONED = (ActionType.MOVE, ActionType.RESOURCE, ActionType.DRAW)


def rank(judge: Judge) -> list[Verdict]:
    """Best first. There is always at least one."""
    return sorted(_BY_KIND.get(judge.decision.kind, _choices)(judge), key=lambda verdict: -scale.rounded(verdict.value))


def _actions(judge: Judge) -> Iterator[Verdict]:
    *options, stop = judge.decision.options
    # Stopping early forfeits actions, but so would spending them on nothing.
    forfeit = scale.ACTION - _WORTH_DOING + _exposure(judge) if judge.outlook.you.actions else 0.0
    known = [Verdict(stop, -forfeit)]
    known += [judge.by_reckoning(option, _reckon(judge, option)) for option in options if option.kind in _RECKONED]
    known = [_with_its_ending(judge, verdict) for verdict in known]
    others = distinct(judge, [option for option in options if option.kind not in _RECKONED])
    verdicts = [*known, *_best_first(judge, others, max([verdict.value for verdict in known]))]
    deeds = [verdict for verdict in verdicts if not _is_preparation(verdict)]
    yield from deeds
    for verdict in filter(_is_preparation, verdicts):
        left = judge.outlook.you.resources - cost_in("resources", verdict.option)
        then = [deed.value for deed in deeds if cost_in("resources", deed.option) <= left]
        yield verdict._replace(value=verdict.value + max([0.0, *then]))


def _with_its_ending(judge: Judge, verdict: Verdict) -> Verdict:
    """A move to where the scenario wants the investigator is tried after all, in case it ends the act."""
    target = judge.cards.get(verdict.option.target)
    if verdict.option.kind != ActionType.MOVE or target is None or not target.revealed or not judge.game.enemies:
        return verdict
    if not any(aim.location is target and aim.worth > goals.IDLE for aim in of_kind(judge.outlook.aims, goals.Reach)):
        return verdict
    tried = judge.by_trial(verdict.option)
    return tried if tried.change.progress >= scale.ADVANCE or tried.change.ending > 0 else verdict


def _is_preparation(verdict: Verdict) -> bool:
    """It takes no action, so the best action can still follow, and may be the better for it."""
    change = verdict.change
    is_instead_of_one = change.progress >= scale.CLUE or change.assets < 0 or change.ending
    return verdict.value > _WORTH_DOING and not change.actions and not is_instead_of_one


def _exposure(judge: Judge) -> float:
    """What more the enemies would cost if no further action were taken against them."""
    outlook = judge.outlook
    if not outlook.actions_before_attacks(outlook.you) or not judge.game.enemies or not outlook.is_laid_out:
        return 0.0
    return max(0.0, outlook.threats.given(0).total(judge.game) + judge.appraisal.baseline.enemies)


def _reckon(judge: Judge, option: Option) -> Score:
    you, means = judge.outlook.you, judge.means
    if option.kind == ActionType.MOVE:
        return moving_to(judge.outlook, judge.appraisal.baseline, judge.cards[option.target])
    if option.kind == ActionType.RESOURCE:
        return Score(resources=means.worth_of_resources(you.resources + 1) - means.worth_of_resources(you.resources))
    has_room = len(you.hand) + 1 < values.hand_size(you) and len(you.deck) > 2
    worth = min(scale.ACTION, _NO_WEAKNESS * means.next_card) - scale.crowding(len(you.hand) + 1)
    return Score(cards=worth if has_room else -scale.CARD)


def _best_first(judge: Judge, options: list[Option], to_beat: float) -> Iterator[Verdict]:
    """Try the options that might beat the best so far. One that takes no action has to be worth doing in itself."""
    for most, option in sorted([(hope(judge, option), option) for option in options], key=lambda pair: -pair[0]):
        if most > (to_beat if cost_in("actions", option) else _WORTH_DOING):
            verdict = judge.by_trial(option)
            judge.recalled[option.key] = verdict.value
            if verdict.change.actions < 0 or verdict.value > _WORTH_DOING:
                to_beat = max(to_beat, verdict.value)
                yield verdict


def _windows(judge: Judge) -> Iterator[Verdict]:
    *options, decline = judge.decision.options
    if judge.decision.at_rest:
        yield Verdict(decline, 0.0)
        yield from _best_first(judge, distinct(judge, options), 0.0)
    else:
        yield from _answers(judge)


def _answers(judge: Judge) -> Iterator[Verdict]:
    """Something is under way, so even passing has to be tried."""
    *options, decline = judge.decision.options
    passing = judge.by_trial(decline)
    yield passing._replace(value=passing.value + _WORTH_DOING)
    yield from map(judge.by_trial, distinct(judge, options))


def _assignments(judge: Judge) -> Iterator[Verdict]:
    """An asset that would outlive the whole blow takes it."""
    instinct, blow = judge.reflex(judge.game, judge.decision), judge.game.event
    bearer = judge.cards[instinct.target]
    if isinstance(blow, Harm) and bearer is not judge.outlook.you:
        bears_damage = not bearer.face.health or values.remaining_health(bearer) > blow.damage
        if bears_damage and (not bearer.face.sanity or values.remaining_sanity(bearer) > blow.horror):
            yield Verdict(instinct, 0.0, Score(safety=1.0))
            return
    yield from _choices(judge)


def _reactions(judge: Judge) -> Iterator[Verdict]:
    gifts = [option for option in judge.decision.options if is_a_gift(option, judge.cards.get(option.source))]
    if len(gifts) == 1 and not gifts[0].cost:
        yield Verdict(gifts[0], 0.0)
    else:
        yield from _answers(judge)


def option_for(judge: Judge, boost: Boost) -> Option | None:
    """The option that gives a boost, if the deciding seat has it."""
    kind = "use" if boost.is_pump else "commit"
    for option in judge.decision.options if boost.seat == judge.decision.seat else ():
        if option.kind == kind and option.source in judge.cards and judge.cards[option.source].face is boost.source:
            return option
    return None


def first_step(judge: Judge, wager: Wager | None) -> Option:
    """The deciding seat's next part in a wager, or else to go on with the test."""
    options = [option_for(judge, boost) for boost in (() if wager is None else wager.boosts)]
    return next(filter(None, options), judge.decision.options[-1])


def _commitments(judge: Judge) -> Iterator[Verdict]:
    """Boosts are weighed together, as one wager. Whatever else is on offer is tried, with the best wager after it."""
    backed = judge.by_trial(judge.decision.options[-1])
    yield backed._replace(option=first_step(judge, backed.wager), value=backed.value + _WORTH_DOING)
    yield from map(judge.by_trial, special_options(judge))


def _mulligans(judge: Judge) -> Iterator[Verdict]:
    for option in judge.decision.options:
        gain = 0.0
        if (card := judge.cards.get(option.target)) is not None:
            gain = judge.means.next_card - judge.means.worth(card) * (1 if card.face.is_asset else _LATER)
        yield Verdict(option, gain, Score(cards=gain))


def _turn_order(judge: Judge) -> Iterator[Verdict]:
    """With enemies about, the best fighter goes first. Otherwise the best at finding clues does."""
    is_beset = bool(judge.game.enemies)
    action = ActionType.FIGHT if is_beset else ActionType.INVESTIGATE
    by_handle = {means.you.handle: means for means in judge.outlook.means.values()}
    for option in judge.decision.options:
        if option.target is not None:
            rate = by_handle[option.target].best_attempt(action, _USUAL_DIFFICULTY).rate
            yield Verdict(option, rate, Score(enemies=rate) if is_beset else Score(progress=rate))


def _as_listed(judge: Judge) -> Iterator[Verdict]:
    yield Verdict(judge.decision.options[0], 0.0)


def _at_random(judge: Judge) -> Iterator[Verdict]:
    """A bot has no real bag to draw from, and must not name the token that it would like."""
    yield Verdict(judge.decision.options[-1], 0.0)


def _choices(judge: Judge) -> Iterator[Verdict]:
    options = judge.decision.options
    labels = {option.label: option for option in options}
    if advised := [labels[answer] for answer in goals.advice_for(judge.game).answers if answer in labels]:
        yield Verdict(advised[0], 0.0, Score(progress=1.0))
        return
    instinct = judge.reflex(judge.game, judge.decision)
    picked = [judge.cards.get(option.target) for option in options]
    if all(card is not None and card.owner is not None and card.zone in (Zone.DECK, Zone.HAND) for card in picked):
        yield Verdict(instinct, 0.0, Score(cards=1.0))
        return
    others = [option for option in options if option is not instinct]
    # The last option is the one that declines, or the highest number.
    more = 0 if instinct.label.isdigit() else _MOST_TRIALS - 2
    shortlist = [*others[:-1][:more], others[-1]]
    yield from map(judge.by_trial, [instinct, *shortlist])


_BY_KIND: dict[str, Callable[[Judge], Iterator[Verdict]]] = {
    Prompt.ACTION: _actions,
    Prompt.WINDOW: _windows,
    Prompt.REACTION: _reactions,
    Prompt.COMMIT: _commitments,
    Prompt.MULLIGAN: _mulligans,
    Prompt.TURN_ORDER: _turn_order,
    Prompt.ASSIGN: _assignments,
    Prompt.ORDER: _as_listed,
    Prompt.TOKEN: _at_random,
}
