"""Leo Anderson and his signature cards."""

from functools import partial

from arkham.catalog import Slot
from arkham.content.common.player import extra_slots
from arkham.content.common.selectors import at_hand
from arkham.content.common.signatures import is_ally
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, TokenEffect, after, by_you, card, on_token, reaction, revelation
from arkham.rules.events import TurnBegins
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import Token


def _recruits(this: Script) -> list[Card]:
    you = this.you
    return [card for card in at_hand(you) if is_ally(card) and can.play(you, card, discount=1)]


@card("04001")
class LeoAnderson(Script):
    @reaction(after(TurnBegins, by_you), target=_recruits)
    async def recruit(self, _: TurnBegins) -> None:
        """After your turn begins, play an Ally for 1 less."""
        await do.play_card(self.you, self.target, discount=1)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2. Search your top 3 cards for an Ally, and draw it."""
        return TokenEffect(
            2, now=lambda _: do.search_deck(self.you, partial(do.draw_these, self.you), is_ally, depth=3)
        )


@card("04006")
class MitchBrown(Script):
    room = extra_slots(
        "You have 2 more ally slots, for allies that are not unique.", *[ExtraSlot(Slot.ALLY, holds_unique=False)] * 2
    )


@card("04007")
class BoughtInBlood(Script):
    @revelation
    async def pay_the_price(self) -> None:
        """Discard one of your Allies in play, or every Ally in your hand. If none goes, shuffle this into your deck."""
        you = self.you
        in_play = [ally for ally in you.assets if is_ally(ally) and can.leave(ally)]
        in_hand = [ally for ally in you.hand if is_ally(ally) and can.leave(ally)]
        prompt = "Discard which Ally?"
        if in_play and in_hand:
            chosen = await do.maybe_choose_card(you, prompt, in_play, "Every Ally in your hand")
        else:
            chosen = await do.choose_card(you, prompt, in_play) if in_play else None
        handles = [ally.handle for ally in in_play + in_hand]
        await (do.discard_these(you, in_hand) if chosen is None else do.discard(chosen))
        if handles == [ally.handle for ally in in_play + in_hand]:
            await do.shuffle_away(self.card)
