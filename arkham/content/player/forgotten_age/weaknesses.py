"""The Forgotten Age's basic weaknesses, and what they turn into over a campaign.

Each changes the deck and the log before it does harm, since that harm may end the scenario.
"""

from arkham.content.common.log_entries import DOOM_APPROACHES, HOUR_IS_NIGH, omen_entry
from arkham.rules import do
from arkham.rules.declare import Script, by_you, card, forced, play, revelation, when
from arkham.rules.events import GameEnds
from arkham.rules.geography import investigators_at
from arkham.rules.script import Ability
from arkham.rules.terms import DECK, DISCARD, HAND, Loss

DARK_PACT, THE_PRICE_OF_FAILURE = "04038", "04039"
ACCURSED_FATE, THE_BELL_TOLLS = "04041", "04042"


@card(DARK_PACT)
class DarkPact(Script):
    @play(target=lambda this: investigators_at(this.you.location))
    async def betray(self) -> None:
        """Someone here, who may be you, takes 2 damage."""
        await do.deal(self.target, 2)

    @forced(when(GameEnds, by_you), works_in=[HAND])
    async def default(self, _: GameEnds) -> None:
        """If you hold this when the game ends for you, The Price of Failure takes its place in your deck."""
        await do.exchange(self.card, THE_PRICE_OF_FAILURE, DECK)


@card(THE_PRICE_OF_FAILURE)
class ThePriceOfFailure(Script):
    @revelation
    async def collect(self) -> None:
        """Take 2 damage and 2 horror, and add 1 doom to the agenda, which may advance. Dark Pact replaces this."""
        await do.exchange(self.card, DARK_PACT, DISCARD)
        await do.deal(self.you, 2, 2)
        await do.place_doom_and_check(self.game)


def _draws_nearer(horror: int, omen: str, successor: str, title: str) -> Ability:
    async def toll(this: Script) -> None:
        entry = omen_entry(omen, this.you.name)
        if entry in this.game.record:
            await do.exchange(this.card, successor, DECK)
        do.record(this.game, entry)
        await do.take_horror(this.you, horror)

    text = f"Take {horror} horror, and log that {omen}. The second time, {title} replaces this, under your deck."
    return revelation(toll, text)


@card("04040")
class Doomed(Script):
    toll = _draws_nearer(1, DOOM_APPROACHES, ACCURSED_FATE, "Accursed Fate")


@card(ACCURSED_FATE)
class AccursedFate(Script):
    toll = _draws_nearer(2, HOUR_IS_NIGH, THE_BELL_TOLLS, "The Bell Tolls")


@card(THE_BELL_TOLLS)
class TheBellTolls(Script):
    @revelation
    async def toll(self) -> None:
        """You die."""
        do.lose_investigator(self.you, Loss.KILLED)
        await do.defeat_investigator(self.you)
