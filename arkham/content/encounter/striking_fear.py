"""Striking Fear."""

from arkham.content.common.encounter import discarded_as_the_round_ends, enters_threat_area, first_action_costs_more
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, at, by_you, card, constant, forced, revelation
from arkham.rules.events import TurnEnds
from arkham.rules.terms import WILLPOWER, ActionType


@card("01163")
class RottingRemains(Script):
    @revelation
    async def recoil(self) -> None:
        """Test willpower (3). Take 1 horror per point that you fail by."""
        await do.test(self, WILLPOWER, 3, failure=lambda test: do.take_horror(self.you, test.failed_by))


@card("01164")
class FrozenInFear(Script):
    begin = enters_threat_area()
    hesitate = first_action_costs_more(ActionType.MOVE, ActionType.FIGHT, ActionType.EVADE)

    @forced(at(TurnEnds, by_you))
    async def thaw(self, _: TurnEnds) -> None:
        """As your turn ends, a successful willpower (3) test rids you of this."""
        await do.test(self, WILLPOWER, 3, success=lambda _: do.discard(self.card))


@card("01165")
class DissonantVoices(Script):
    begin = enters_threat_area()
    fade = discarded_as_the_round_ends()

    @constant(stats.CANNOT_PLAY)
    def distract(self, you: Investigator, _: Card) -> bool:
        """Your assets and events are unplayable."""
        return you is self.you
