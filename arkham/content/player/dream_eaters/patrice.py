"""Patrice Hathaway and her signature cards."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import hides_in_your_hand
from arkham.content.common.selectors import investigators_here
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    TokenEffect,
    by_you,
    card,
    constant,
    discard_from_hand,
    forced,
    free,
    on_token,
    to_itself,
    when,
    would,
)
from arkham.rules.events import DeckRunsOut, TestBegins, UpkeepDraw
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import HAND, Token


@card("06005")
class PatriceHathaway(Script):
    @constant(stats.HAND_SIZE)
    def restless(self, you: Investigator) -> int:
        """Your maximum hand size is 3 lower."""
        return -3 if you is self.card else 0

    @forced(would(UpkeepDraw, to_itself))
    async def new_movement(self, event: UpkeepDraw) -> None:
        """In upkeep, instead of drawing a card, discard your hand except weaknesses, and draw up to 5 cards."""
        event.cancel()
        await for_each(can.discardable(self.you), do.discard)
        await do.draw(self.you, 5 - len(self.you.hand))

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. After the test, you may shuffle all but one card of your discard pile into your deck."""
        return TokenEffect(1, afterwards=self._reprise)

    async def _reprise(self, _: SkillTest) -> None:
        pile = self.you.discard
        prompt = "To shuffle your discard pile into your deck, pick the card that stays"
        if not can.shuffle_in(len(pile) - 1, self.you):
            return
        if kept := await do.maybe_choose_card(self.you, prompt, pile, "Leave the pile alone"):
            do.note(self.game, "zone", "{} shuffles all of the discard pile but {} into the deck.", self.you, kept)
            do.shuffle_in(self.game, [other for other in pile if other is not kept], self.you)


@card("06016")
class PatricesViolin(Script):
    @free(cost=[discard_from_hand(), EXHAUST], target=investigators_here)
    async def perform(self) -> None:
        """Discard a card and exhaust this: an investigator at your location gains 1 resource or draws a card."""
        listener = self.chosen_investigator
        if await do.choose(self.you, f"What does {listener.name} get?", {"A resource": False, "A card": True}):
            await do.draw(listener)
        else:
            do.gain_resources(listener, 1)


@card("06017")
class WatcherFromAnotherDimension(Script):
    lurk = hides_in_your_hand()

    @constant(stats.ALSO_CONFRONTABLE, works_in=[HAND])
    def within_reach(self, you: Investigator) -> list[Card]:
        """You can fight or evade it while it is in your hand."""
        return [self.card] if you is self.you else []

    @forced(when(TestBegins, lambda this, event: event.test.target is this.card), works_in=[HAND])
    def confronted(self, event: TestBegins) -> None:
        """If you fight or evade it in your hand, success discards it, and failure spawns it engaged with you."""
        test, watcher = event.test, self.card
        test.on_success.append(Result("Discard the Watcher", watcher, self.you, lambda _: do.discard(watcher)))
        test.on_failure.append(
            Result("Spawn the Watcher", watcher, None, lambda failed: do.spawn(watcher, failed.you, [failed.you]))
        )

    @forced(when(DeckRunsOut, by_you), works_in=[HAND])
    async def pounce(self, _: DeckRunsOut) -> None:
        """When your deck runs out while this is in your hand, it attacks you."""
        await do.attack(self.card, self.you)
