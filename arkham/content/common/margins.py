"""Cards that care by how much a test succeeds."""

from collections.abc import Callable

from arkham.rules import do
from arkham.rules.declare import Script, SkillTest, at, by_you, delayed
from arkham.rules.events import TurnEnds
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import ATTACHED, DISCARD, Zone


def reward(this: Script, margin: int, label: str, apply: Callable[[SkillTest], object]) -> Callable[[SkillTest], None]:
    """Adds to a test a simple gain for succeeding by at least `margin`. Pass it as `begins=`, or call it."""

    def add(test: SkillTest) -> None:
        result = Result(label, this.card, this.you, apply, lambda: test.succeeded_by >= margin, is_routine=True)
        test.on_success.append(result)

    return add


def short_of_two(penalty: Callable[[], object]) -> Callable[[SkillTest], object]:
    """For `afterwards=`: the penalty for not succeeding by 2 or more."""
    return lambda test: penalty() if test.succeeded_by < 2 else None


class Recoverable(Script):
    """An event that a wide enough success brings back at the end of its player's turn."""

    def recovered_by(self, margin: int) -> Callable[[SkillTest], None]:
        return reward(self, margin, "It will return.", lambda _: do.begin(self, Recoverable.come_back))

    @delayed(at(TurnEnds, by_you))
    async def come_back(self, _: TurnEnds) -> None:
        """At the end of your turn this returns to your hand, if it can still be told where it is."""
        if self.effect is not None:
            do.end(self.game, self.effect)
            if self.card.zone in (DISCARD, ATTACHED, Zone.BENEATH) and self.card.face is self.effect.face:
                await do.return_to_hand(self.card)
