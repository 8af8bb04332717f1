"""The greedy bot's choice, with its reason in words."""

from arkham.game import Game
from arkham.kernel import Option
from arkham.rules.terms import Prompt
from arkham.sim.bots.greedy import position_of
from arkham.sim.bots.protocol import Hint, Situation
from arkham.sim.bots.weighing.judging import Judge, Verdict
from arkham.sim.bots.weighing.ranking import rank

_NOTICEABLE = 0.05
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
    if kind == Prompt.MULLIGAN:
        return (
            "The rest are at least as good as a new card."
            if _declines(best.option)
            else "A new card is likely to be better."
        )
    if _declines(best.option):
        return "Nothing else gains as much as it costs."
    if kind == Prompt.COMMIT:
        return "What it adds to the test is worth more than it costs."
    # An action is told from doing nothing. Any other option is told from the next best, since both have to be paid for.
    rival = others[0].change if others and kind != Prompt.ACTION else [0.0] * len(best.change)
    gain, term = max(
        (one - other, term) for one, other, term in zip(best.change, rival, best.change._fields, strict=True)
    )
    if gain < _NOTICEABLE:
        return "It costs nothing." if kind == Prompt.REACTION else "Nothing else is better."
    course = judge.outlook.course
    if term == "progress" and kind == Prompt.ACTION and course is not None:
        where = course.errand.location
        purpose = f"It helps you to {course.errand.reason}"
        return (
            f"{purpose}." if where is judge.outlook.you.at or where.name in purpose else f"{purpose}, at {where.name}."
        )
    return _GAINS[term]


def _odds(best: Verdict) -> str:
    if best.wager is None:
        return ""
    names = sorted({boost.source.name for boost in best.wager.boosts})
    backing = f" with {' and '.join(names)}" if names else ""
    return f" The test has a chance of {best.wager.chance:.0%}{backing}."
