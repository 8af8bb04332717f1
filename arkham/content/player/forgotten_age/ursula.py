"""Ursula Downs and her signature cards."""

from arkham.content.common.encounter import enters_threat_area
from arkham.content.common.selectors import you_add_a_location, you_can_draw
from arkham.content.common.study import offer_a_move
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    TokenEffect,
    after,
    at,
    by_you,
    card,
    constant,
    delayed,
    forced,
    investigating,
    on_token,
    once_per,
    reaction,
    to_itself,
    when,
)
from arkham.rules.events import EntersPlay, LocationRevealed, Moved, TestSucceeded, TurnBegins, TurnEnds
from arkham.rules.history import performed_this_turn
from arkham.rules.log import label
from arkham.rules.terms import ActionType, Period, Token

_INVESTIGATE = (ActionType.INVESTIGATE,)
_EXPLORING = frozenset({ActionType.MOVE, ActionType.INVESTIGATE})


@card("04002")
class UrsulaDowns(Script):
    @reaction(
        after(Moved, to_itself),
        only_if=lambda this: can.take_action_of(this.you, _INVESTIGATE),
        limit=once_per(Period.ROUND),
    )
    async def survey(self, _: Moved) -> None:
        """Once a round, after you move, take an investigate action of any kind."""
        await do.take_action_of(self.you, _INVESTIGATE)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. After the test, you may move to a connecting location."""
        return TokenEffect(1, afterwards=self._press_on)

    async def _press_on(self, _: SkillTest) -> None:
        await offer_a_move(self.you)


@card("04008")
class JakeWilliams(Script):
    @constant(stats.DOES_NOT_PROVOKE)
    def cover(self, you: Investigator, types: tuple[ActionType, ...]) -> bool:
        """Your first move or investigate action of each turn provokes no attack of opportunity."""
        if you is not self.you or self.game.active is None:
            return False
        return not _EXPLORING.isdisjoint(types) and _EXPLORING.isdisjoint(performed_this_turn(you))

    @reaction(after(LocationRevealed, by_you, you_can_draw), cost=EXHAUST)
    async def take_notes(self, _: LocationRevealed) -> None:
        """After you reveal a location, exhaust this to draw a card."""
        await do.draw(self.you)

    @reaction(after(EntersPlay, you_add_a_location, you_can_draw), cost=EXHAUST)
    async def extend_the_map(self, _: EntersPlay) -> None:
        """After you put a location into play, exhaust this to draw a card."""
        await do.draw(self.you)


def _answers_the_call(this: Script, event: TestSucceeded) -> bool:
    place = event.test.target
    return this.effect is not None and place is not None and place.handle == this.effect.amount


@card("04009")
class CallOfTheUnknown(Script):
    begin = enters_threat_area()

    @forced(at(TurnBegins, by_you), only_if=lambda this: len(this.game.locations) > 1)
    async def beckon(self, _: TurnBegins) -> None:
        """As your turn begins, pick another location. Unless you investigate it successfully in that turn,
        take 2 horror as the turn ends, and shuffle this into your deck.
        """
        places = [place for place in self.game.locations if place is not self.you.at]
        place = await do.choose_card(self.you, "Which location calls to you?", places)
        # By `amount`, since the effects must outlast a location that leaves play.
        for ability in (CallOfTheUnknown.answered, CallOfTheUnknown.unanswered):
            do.begin(self, ability, Period.TURN, amount=place.handle, detail=label(place))

    @delayed(at(TestSucceeded, by_you, investigating, _answers_the_call))
    def answered(self, _: TestSucceeded) -> None:
        """Investigating the chosen location successfully answers the call."""
        do.end_all_from(self.card)

    @delayed(when(TurnEnds, by_you))
    async def unanswered(self, _: TurnEnds) -> None:
        """When your turn ends with the call unanswered, take 2 horror and shuffle this into your deck."""
        await do.take_horror(self.you, 2)
        if self.card.in_play:
            await do.shuffle_away(self.card)
