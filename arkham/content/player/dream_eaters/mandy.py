"""Mandy Thompson and her signature cards."""

from functools import partial

from arkham.content.common.player import is_searched, research
from arkham.content.common.selectors import investigators_here
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    card,
    forced,
    on_token,
    once_per,
    play,
    reaction,
    revelation,
    when,
    would,
)
from arkham.rules.events import CardsSearched, Searching
from arkham.rules.terms import DECK, Period, Token


@card("06002")
class MandyThompson(Script):
    @reaction(would(Searching, lambda this, event: event.you in investigators_here(this)), limit=once_per(Period.ROUND))
    async def dig_deeper(self, event: Searching) -> None:
        """Once a round, widen a search that an investigator at your location makes of their deck or the encounter deck.

        As they choose, it covers 3 more cards or finds 1 more.
        """
        ways = {"Find 1 more target": (event.depth, event.targets + 1)}
        if event.depth is not None:
            ways["Search 3 more cards"] = event.depth + 3, event.targets
        event.depth, event.targets = await do.choose(event.you or self.you, "Widen the search how?", ways)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+0. Search your top 3 cards for one, and draw it or commit it to this test."""
        return TokenEffect(now=lambda test: do.search_deck(self.you, partial(self._draw_or_commit, test), depth=3))

    async def _draw_or_commit(self, test: SkillTest, finds: list[Card]) -> None:
        drawn = []
        for found in finds:
            ways = {"Draw it": False, "Commit it": True} if can.commit(self.you, found, test) else {"Draw it": False}
            if await do.choose(self.you, f"What of {found.name}?", ways):
                await do.commit(self.you, found, test)
            else:
                drawn.append(found)
        await do.draw_these(self.you, drawn)


@card("06008")
class OccultEvidence(Script):
    @play(only_if=lambda this: this.you.deck)
    async def file_away(self) -> None:
        """Shuffle this into your deck."""
        await do.shuffle_away(self.card)

    @research()
    async def turn_up(self, _: CardsSearched) -> None:
        """Research: when your search of your deck covers this card, draw it and discover 1 clue at your location.

        Only one Research ability answers each search.
        """
        await do.draw_these(self.you, [self.card])
        await do.discover(self.you)


@card("06009")
class ShockingDiscovery(Script):
    @revelation
    async def sink_back(self) -> None:
        """This sinks back into your deck. With no deck left, it is discarded and you draw an encounter card."""
        if not await do.shuffle_away(self.card):
            await do.discard(self.card)
            await do.draw_encounter(self.you)

    @forced(when(CardsSearched, is_searched), works_in=[DECK])
    async def shock(self, event: CardsSearched) -> None:
        """When your search of your deck covers this card, discard it, cancel the search, and draw an encounter card."""
        await do.discard(self.card)
        event.cancel()
        do.shuffle(self.game, self.you)
        await do.draw_encounter(self.you)
