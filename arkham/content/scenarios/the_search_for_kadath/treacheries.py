"""The scenario's own treacheries."""

from arkham.content.common.encounter import discarded_by_testing
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, after, card, constant, forced, investigating, revelation
from arkham.rules.events import Moved, TestSucceeded
from arkham.rules.terms import COMBAT, WILLPOWER


async def _lose_track_of_time(this: Script) -> None:
    await do.take_horror(this.you, 1)
    await do.discard(this.card)
    await do.place_doom_and_check(this.game)


@card("06153")
class SongOfTheMagahBird(Script):
    resist = discarded_by_testing((WILLPOWER, COMBAT), 4)

    @revelation
    async def sing(self) -> None:
        """Attach this to your location."""
        await do.attach(self.card, self.you.location)

    @forced(after(Moved, lambda this, event: event.you is not None and event.origin is this.card.host))
    async def lure(self, _: Moved) -> None:
        """After you move away, take 1 horror, discard this, and add 1 doom, which can advance the agenda."""
        await _lose_track_of_time(self)


@card("06154")
class WondrousLands(Script):
    @revelation
    async def unfold(self) -> None:
        """Attach this to your location. If there are no clues there, it surges instead."""
        if self.you.location.clues:
            await do.attach(self.card, self.you.location)
        else:
            do.gain_surge(self.card)

    @constant(stats.SHROUD)
    def vivid(self, location: Card) -> int:
        """This location has -2 shroud."""
        return -2 if location is self.card.host else 0

    @forced(after(TestSucceeded, investigating, lambda this, event: event.test.target is this.card.host))
    async def enthral(self, _: TestSucceeded) -> None:
        """After you investigate here successfully, take 1 horror, discard this, and add 1 doom.

        That can advance the agenda.
        """
        await _lose_track_of_time(self)
