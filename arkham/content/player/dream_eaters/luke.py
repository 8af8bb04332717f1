"""Luke Robinson, his signature cards, and both sides of the Dream-Gate."""

from arkham.content.common.effects import flee, holds_enemies
from arkham.content.common.selectors import titled
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    SPEND_USE,
    Script,
    SkillTest,
    TokenEffect,
    after,
    at,
    by_you,
    card,
    constant,
    forced,
    free,
    in_phase,
    investigating,
    on_token,
    once_per,
    reaction,
    remote_play,
    revelation,
)
from arkham.rules.events import PhaseEnds, TestSucceeded
from arkham.rules.faces import face
from arkham.rules.geography import connections, investigators_at
from arkham.rules.keywords import bonded
from arkham.rules.movement import can_enter
from arkham.rules.terms import Period, Phase, Token

WONDROUS_JOURNEY = "06015a"
POINTLESS_REALITY = "06015b"


@card("06004")
class LukeRobinson(Script):
    @constant(stats.BEGINS_IN_PLAY)
    def packed(self, you: Investigator, card: Card) -> bool:
        """You start the game with Gate Box in play."""
        return you is self.card and card.name == "Gate Box"

    @remote_play(once_per(Period.TURN))
    def dreamwalk(self) -> list[Card]:
        """Once each turn, you may play an event as if at a connecting location and engaged with its enemies."""
        return [] if self.game.active is None else connections(self.you.location)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. Put 1 charge on Gate Box."""
        return TokenEffect(1, now=self._recharge)

    def _recharge(self, _: SkillTest) -> None:
        for box in titled(self.game.cards_in_play(), "Gate Box"):
            do.add_uses(box, 1)


def _waiting_gate(this: Script) -> list[Card]:
    return bonded.bonded(this.you, "Dream-Gate")


@card("06013")
class GateBox(Script):
    @free(cost=[EXHAUST, SPEND_USE], only_if=lambda this: _waiting_gate(this) or holds_enemies(this.you))
    async def open(self) -> None:
        """Exhaust this and spend 1 charge to disengage, put Dream-Gate (Wondrous Journey) into play, and move there."""
        do.disengage_all(self.you)
        for gate in _waiting_gate(self):
            await do.put_location_into_play(gate)
            await do.move(self.you, gate)


@card("06014")
class DetachedFromReality(Script):
    @revelation
    async def drift(self) -> None:
        """Put Dream-Gate into play, or flip it, with Pointless Reality up. Disengage, and move there."""
        for gate in titled(self.game.locations, "Dream-Gate"):
            if gate.code == WONDROUS_JOURNEY:
                do.flip(gate)
        for gate in _waiting_gate(self):
            await do.put_location_into_play(gate, face(POINTLESS_REALITY))
        await flee(self.you, titled(self.game.locations, "Dream-Gate"))


class DreamGate(Script):
    @constant(stats.CANNOT_ENTER)
    def private(self, mover: Card, location: Card) -> bool:
        """No investigator but Luke Robinson can enter."""
        return location is self.card and mover.name != "Luke Robinson"

    @constant(stats.CLOSED_TO_ENEMIES)
    def safe(self, location: Card) -> bool:
        """Enemies cannot enter."""
        return location is self.card

    async def _close(self, horror: int) -> None:
        for dreamer in investigators_at(self.card):
            exits = [place for place in self.game.locations if place.revealed and place is not self.card]
            # Having to be somewhere overrides "cannot enter" only if every way out is barred.
            exits = [place for place in exits if can_enter(dreamer, place)] or exits
            if exits:
                await do.relocate(dreamer, await do.choose_card(dreamer, "The gate closes. Wake where?", exits))
                await do.take_horror(dreamer, horror)
            else:
                await do.defeat_investigator(dreamer)
        await do.set_aside(self.card)


_INVESTIGATION_ENDS = at(PhaseEnds, in_phase(Phase.INVESTIGATION))


@card(WONDROUS_JOURNEY)
class WondrousJourney(DreamGate):
    @constant(stats.CONNECTIONS)
    def everywhere(self, location: Card) -> list[Card]:
        """It connects both ways with every revealed location."""
        if location is self.card:
            return [place for place in self.game.locations if place.revealed]
        return [self.card] if location.revealed else []

    @forced(_INVESTIGATION_ENDS)
    async def close(self, _: PhaseEnds) -> None:
        """Set this aside at the end of the investigation phase. If Luke is here, he moves to any revealed location."""
        await self._close(horror=0)


@card(POINTLESS_REALITY)
class PointlessReality(DreamGate):
    @reaction(after(TestSucceeded, by_you, investigating, lambda this, event: event.test.target is this.card))
    def make_sense(self, _: TestSucceeded) -> None:
        """After you investigate here successfully, flip this."""
        do.flip(self.card)

    @forced(_INVESTIGATION_ENDS)
    async def close(self, _: PhaseEnds) -> None:
        """Set this aside at the end of the investigation phase.

        If Luke is here, he moves to any revealed location and takes 2 horror.
        """
        await self._close(horror=2)
