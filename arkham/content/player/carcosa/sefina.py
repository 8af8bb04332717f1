"""Sefina Rousseau and her signature cards."""

from arkham.catalog import Keyword
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    action,
    card,
    constant,
    forced,
    on_token,
    revelation,
    to_itself,
    would,
)
from arkham.rules.events import OpeningHand
from arkham.rules.setup import enlarge_opening_hand
from arkham.rules.terms import DISCARD, HAND, LIMBO, Token, Zone


def _events_beneath(you: Investigator) -> list[Card]:
    return [card for card in you.beneath if card.face.is_event]


@card("03003")
class SefinaRousseau(Script):
    @forced(would(OpeningHand, to_itself))
    async def stock_the_studio(self, event: OpeningHand) -> None:
        """Draw 13 cards, with no mulligan: up to 5 events go beneath Sefina, and you keep 8 of the rest."""
        event.cancel()
        you = self.you
        extra = stats.OPENING_HAND.total(you)
        enlarge_opening_hand(you, 13 + extra)
        for _ in range(5):
            events = [card for card in you.hand if card.face.is_event and card.name != "The Painted World"]
            if not (chosen := await do.maybe_choose_card(you, "Put which event beneath Sefina?", events)):
                break
            await do.put_beneath(chosen, you, face_up=True)
        await do.choose_and_discard(you, max(0, len(you.hand) - 8 - extra))

    @action(provokes=False, target=lambda this: _events_beneath(this.you))
    async def take_down(self) -> None:
        """Draw an event from beneath Sefina. This provokes no attack of opportunity."""
        await do.draw_these(self.you, [self.target])

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+3. You may draw an event from beneath Sefina."""
        return TokenEffect(3, now=self._inspiration)

    async def _inspiration(self, _: SkillTest) -> None:
        if chosen := await do.maybe_choose_card(self.you, "Draw which event?", _events_beneath(self.you), "None"):
            await do.draw_these(self.you, [chosen])


@card("03012")
class ThePaintedWorld(Script):
    @constant(stats.PLAYS_AS_COPY_OF, works_in=[HAND, DISCARD, LIMBO, Zone.BENEATH])
    def forgery(self, card: Card) -> list[Card]:
        """Play this as an exact copy of an event beneath Sefina that is not exceptional, then remove it from the game.

        It cannot be put beneath her.
        """
        events = _events_beneath(self.you) if card is self.card else []
        return [event for event in events if Keyword.EXCEPTIONAL not in event.face.keywords]


@card("03013")
class StarsOfHyades(Script):
    @revelation
    async def fade(self) -> None:
        """Remove a random event beneath Sefina from the game, or if there is none, take 1 damage and 1 horror.

        This is shuffled back into your deck if that has 5 or more cards.
        """
        if events := _events_beneath(self.you):
            await do.remove_from_game(self.game.random.pick(f"beneath {self.you.seat}", events))
        else:
            await do.deal(self.you, 1, 1)
        if len(self.you.deck) >= 5:
            await do.shuffle_away(self.card)
