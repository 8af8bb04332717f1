"""The Rogue cards of The Dream-Eaters."""

from arkham.content.common.player import chain_a_copy
from arkham.content.common.selectors import titled
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    by_you,
    card,
    condition,
    constant,
    forced,
    play,
    prey,
    reaction,
    shuffle_in_bonded,
    to_itself,
    when,
)
from arkham.rules.events import Discarded, EntersPlay
from arkham.rules.terms import ANYWHERE, DECK

CRYSTALLIZER = "Crystallizer of Dreams"


@card("06024")
class CrystallizerOfDreams(Script):
    @play(cost=shuffle_in_bonded("Guardian of the Crystallizer", 1), only_if=can.fits_in_play)
    async def take_up(self) -> None:
        """To play this, also shuffle a Guardian of the Crystallizer from your bonded cards into your deck."""
        await do.enter_your_play_area(self)

    @reaction(when(Discarded, by_you, lambda this, event: event.was_played and len(this.card.beneath) < 5))
    async def crystallize(self, event: Discarded) -> None:
        """An event that you play may go under this, up to 5 of them, instead of being discarded."""
        await do.put_beneath(event.subject, self.card)

    @constant(stats.ALSO_COMMITTABLE)
    def replay(self, you: Investigator) -> list[Card]:
        """The events under this can be committed as if from your hand."""
        return self.card.beneath if you is self.you else []


@card("06025")
class GuardianOfTheCrystallizer(Script):
    prey = prey(
        "Its only prey is whoever has a Crystallizer of Dreams.",
        lambda _, you: len(titled(you.assets, CRYSTALLIZER)),
        only=True,
    )

    # Straight from a deck, it enters play only as a face-down swarm card, which has none of this text.
    @forced(when(EntersPlay, to_itself), works_in=ANYWHERE - {DECK})
    def stir(self, event: EntersPlay) -> None:
        """It enters play exhausted."""
        event.exhausted = True

    @condition(lambda this: not titled(this.game.cards_in_play(), CRYSTALLIZER))
    async def fade(self) -> None:
        """Set it aside if no Crystallizer of Dreams is in play."""
        await do.set_aside(self.card)


@card("06026")
class EasyMark(Script):
    another = chain_a_copy()

    @play()
    async def fleece(self) -> None:
        """Gain 2 resources and draw a card."""
        do.gain_resources(self.you, 2)
        await do.draw(self.you)
