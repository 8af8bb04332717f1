"""Which options of each kind of decision deserve a thought, and how each is judged."""

from collections.abc import Callable, Iterator

from arkham.catalog import CardType
from arkham.content.scenarios.goals import advice_for
from arkham.kernel import Option
from arkham.rules import values
from arkham.rules.engagement import engaged_enemies
from arkham.rules.terms import ActionType, Prompt, Zone
from arkham.sim.bots import scale
from arkham.sim.bots.appraisal import Score
from arkham.sim.bots.chances import Boost, Wager
from arkham.sim.bots.judging import Judge, Verdict, actions_for
from arkham.sim.bots.reflexes import is_a_gift

_WORTH_DOING = 0.1
"""What an option that takes no action has to gain, to be better than passing."""
_MOST_TRIALS = 6
_USUAL_DIFFICULTY = 3


def rank(judge: Judge) -> list[Verdict]:
    """Best first. There is always at least one."""
    return sorted(_BY_KIND.get(judge.decision.kind, _choices)(judge), key=lambda verdict: -verdict.value)


def _actions(judge: Judge) -> Iterator[Verdict]:
    you, means = judge.outlook.you, judge.means
    *options, stop = judge.decision.options
    # Stopping early forfeits actions, but so would spending them on nothing.
    yield Verdict(stop, -scale.ACTION - _WORTH_DOING if you.actions else 0.0)
    for option in options:
        if option.kind == ActionType.MOVE:
            yield judge.by_reckoning(option, judge.appraisal.moving_to(judge.cards[option.target]))
        elif option.kind == ActionType.RESOURCE:
            gain = means.worth_of_resources(you.resources + 1) - means.worth_of_resources(you.resources)
            yield judge.by_reckoning(option, Score(resources=gain))
        elif option.kind == ActionType.DRAW:
            has_room = len(you.hand) + 1 < values.hand_size(you) and len(you.deck) > 2
            yield judge.by_reckoning(option, Score(cards=means.next_card if has_room else -scale.CARD))
        elif _is_promising(judge, option):
            verdict = judge.by_trial(option)
            if verdict.change.actions < 0 or verdict.value > _WORTH_DOING:
                yield verdict


def _is_promising(judge: Judge, option: Option) -> bool:
    """Whether it is worth the time that a trial takes."""
    if option.kind == ActionType.INVESTIGATE:
        return judge.outlook.you.location.clues > 0 and judge.provocation(option) < scale.CLUE
    card = judge.cards.get(option.source)
    if option.kind == "play" and card is not None and card.face.is_asset:
        return judge.means.gain_from_playing(card.face) > -scale.ACTION * actions_for(option)
    return True


def _windows(judge: Judge) -> Iterator[Verdict]:
    *options, decline = judge.decision.options
    if decline.kind != "pass":
        yield from _choices(judge)
        return
    worthwhile = [option for option in options if _is_promising(judge, option)]
    passing = judge.by_trial(decline) if worthwhile and not judge.decision.at_rest else Verdict(decline, 0.0)
    yield passing._replace(value=passing.value + _WORTH_DOING)
    yield from map(judge.by_trial, worthwhile)


def _reactions(judge: Judge) -> Iterator[Verdict]:
    gifts = [option for option in judge.decision.options if is_a_gift(option, judge.cards.get(option.source))]
    if len(gifts) == 1 and not gifts[0].cost:
        yield Verdict(gifts[0], 0.0)
    else:
        yield from _windows(judge)


def option_for(judge: Judge, boost: Boost) -> Option | None:
    """The option that gives a boost, if the deciding seat has it."""
    kind = "use" if boost.is_pump else "commit"
    for option in judge.decision.options if boost.seat == judge.decision.seat else ():
        if option.kind == kind and option.source in judge.cards and judge.cards[option.source].face is boost.source:
            return option
    return None


def special_options(judge: Judge) -> list[Option]:
    """Of those at a test, the ones that may do more than add to the skill value."""

    def is_special(option: Option) -> bool:
        card = judge.cards.get(option.source)
        if card is None:
            return True
        if option.kind == "commit":
            return card.facts.type is CardType.SKILL and bool(card.face.abilities)
        is_for_later = option.kind == "play" and card.face.is_asset
        return not is_for_later and option.cost != (("resources", 1),)

    return list(filter(is_special, judge.decision.options[:-1]))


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
        gain = 0.0 if option.target is None else judge.means.next_card - judge.means.worth(judge.cards[option.target])
        yield Verdict(option, gain, Score(cards=gain))


def _turn_order(judge: Judge) -> Iterator[Verdict]:
    """With enemies about, the best fighter goes first. Otherwise the best at finding clues does."""
    is_beset = any(engaged_enemies(you) for you in judge.game.investigators)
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
    if advised := [labels[answer] for answer in advice_for(judge.game).answers if answer in labels]:
        yield Verdict(advised[0], 0.0, Score(progress=1.0))
        return
    instinct = judge.reflex(judge.game, judge.decision)
    picked = [judge.cards.get(option.target) for option in options]
    if all(card is not None and card.owner is not None and card.zone in (Zone.DECK, Zone.HAND) for card in picked):
        yield Verdict(instinct, 0.0, Score(cards=1.0))
        return
    others = [option for option in options if option is not instinct]
    # The last option is the one that declines, if any does.
    shortlist = others if len(others) < _MOST_TRIALS else [*others[: _MOST_TRIALS - 2], others[-1]]
    yield from map(judge.by_trial, [instinct, *shortlist])


_BY_KIND: dict[str, Callable[[Judge], Iterator[Verdict]]] = {
    Prompt.ACTION: _actions,
    Prompt.WINDOW: _windows,
    Prompt.REACTION: _reactions,
    Prompt.COMMIT: _commitments,
    Prompt.MULLIGAN: _mulligans,
    Prompt.TURN_ORDER: _turn_order,
    Prompt.ORDER: _as_listed,
    Prompt.TOKEN: _at_random,
}
