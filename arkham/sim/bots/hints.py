"""The greedy bot's choice, with its reason in words."""

from arkham.game import Game
from arkham.kernel import Option
from arkham.rules.terms import Prompt
from arkham.sim.bots import scale
from arkham.sim.bots.greedy import position_of
from arkham.sim.bots.protocol import Hint, Situation
from arkham.sim.bots.weighing.appraisal import Score
from arkham.sim.bots.weighing.judging import Judge, Verdict
from arkham.sim.bots.weighing.ranking import rank

_NOTICEABLE = 0.05
_TO_DECLINE: dict[str, str] = {Prompt.MULLIGAN: "The rest are at least as good as a new card."}
_TO_ACCEPT: dict[str, str] = {
    Prompt.MULLIGAN: "A new card is likely to be better.",
    Prompt.COMMIT: "What it adds to the test is worth more than it costs.",
}
_GAINS = {
    "safety": "It spares you the most harm.",
    "resources": "The resources are of more use than anything else on offer.",
    "cards": "It leaves you the best hand.",
    "assets": "It will pay for itself in the rounds to come.",
    "afflictions": "It rids you of something that keeps costing you.",
    "actions": "It leaves you the most actions.",
    "enemies": "It does most about the enemies.",
    "doom": "It buys time against the agenda.",
    "progress": "It brings the objective closer.",
    "ending": "It is the best way left to end the scenario.",
}


def hint(game: Game) -> Hint:
    """A choice for the current decision. It goes only by what the deciding seat may know, and changes nothing."""
    judge = Judge(position_of(Situation(game), 0))
    best, *others = rank(judge)
    return Hint(best.option, f"{_reason(judge, best, others)}{_odds(best)}")


def _declines(option: Option) -> bool:
    return option.kind in ("pass", "done", "end turn")


def _reason(judge: Judge, best: Verdict, others: list[Verdict]) -> str:
    kind = judge.decision.kind
    if _declines(best.option):
        return _TO_DECLINE.get(kind, "Nothing else gains as much as it costs.")
    if kind in _TO_ACCEPT:
        return _TO_ACCEPT[kind]
    # An action is told from doing nothing, and any other option from the next best, since one has to be taken.
    rival = others[0].change if others and kind != Prompt.ACTION else Score()
    gains = {term: one - other for term, one, other in zip(Score._fields, best.change, rival, strict=True)}
    term = max(gains, key=gains.__getitem__)
    if gains[term] < _NOTICEABLE:
        return "It costs nothing." if kind == Prompt.REACTION and not others else "Nothing else is better."
    if term == "ending" and gains[term] >= scale.WIN:
        return "It can win the scenario."
    return (term == "progress" and _purpose(judge, best)) or _GAINS[term]


def _purpose(judge: Judge, best: Verdict) -> str | None:
    """The errand, if the option is a step toward it or a test made for it."""
    course = judge.outlook.course
    if course is None or judge.decision.kind != Prompt.ACTION:
        return None
    reason, site = course.errand.reason, course.errand.location
    if site is judge.outlook.you.at:
        return None if best.wager is None else f"It helps you to {reason}."
    if best.option.target != judge.game.cards[course.route[1]].handle:
        return None
    return (
        f"It is the way to {site.name}, where you can {reason}."
        if site.name not in reason
        else f"It helps you to {reason}."
    )


def _odds(best: Verdict) -> str:
    if best.wager is None:
        return ""
    names = sorted({boost.source.name for boost in best.wager.boosts})
    backing = f" with {' and '.join(names)}" if names else ""
    return f" The test has a chance of {best.wager.chance:.0%}{backing}."
