"""The Mystic events and skills of the Jacqueline Fine deck."""

from functools import partial

from arkham.content.common.player import one_per_test
from arkham.content.common.selectors import has
from arkham.content.common.spells import tempt_fate
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, after, card, forced, play, to_itself
from arkham.rules.events import CardCommitted
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import ILL_OMENS, Token, Zone


@card("60415")
class ParallelFates(Script):
    @play(only_if=lambda this: this.game.encounter_deck)
    async def weigh(self) -> None:
        """Look at the top 4 encounter cards and reveal a token.

        On any symbol but the elder sign, shuffle the encounter deck. Otherwise put those cards back in any order.
        """
        deck = self.game.encounter_deck
        do.look_at_top(self.you, deck, 4)
        if not await tempt_fate(self, self._scatter):
            await do.reorder_top(self.you, deck, 4)

    def _scatter(self) -> None:
        do.note(self.game, "zone", "The encounter deck is shuffled.")
        do.shuffle(self.game, None)


@card("60416")
class VoiceOfRa(Script):
    @play()
    async def invoke(self) -> None:
        """Reveal 3 tokens. Gain 1 resource, and 2 more for each symbol other than the elder sign."""
        do.gain_resources(self.you, 1)
        revealed = await do.reveal_outside_test(self.you, 3)
        do.gain_resources(self.you, 2 * sum(token in ILL_OMENS for token in revealed))


def _kind_of(token: Token) -> str:
    return ("Even", "Odd")[int(token) % 2] if token[-1].isdigit() else "Symbol"


@card("60419")
class Prescient(Script):
    limited = one_per_test()

    @forced(after(CardCommitted, to_itself), works_in=[Zone.COMMITTED])
    async def predict(self, event: CardCommitted) -> None:
        """After you commit this, name even, odd or symbol.

        If the test reveals such a token, you may afterwards take a Spell from your discard pile into your hand.
        """
        named = await do.choose(self.you, "Name which kind?", {kind: kind for kind in ("Even", "Odd", "Symbol")})
        do.note(self.game, "ability", "{} names: {}.", self.you, named.lower())
        event.test.afterwards.append(Result("Take back a Spell", self.card, self.you, partial(self._check, named)))

    async def _check(self, named: str, test: SkillTest) -> None:
        fitting = [revealed.token for revealed in test.reveal.resolved if _kind_of(revealed.token) == named]
        if fitting and self._spells():
            await do.resolve_for_tokens(self.card, self.you, fitting, self._take_back)

    def _spells(self) -> list[Card]:
        return [found for found in self.you.discard if has(found, "Spell") and can.leave(found)]

    async def _take_back(self) -> None:
        if spell := await do.maybe_choose_card(self.you, "Take back which Spell?", self._spells()):
            await do.return_to_hand(spell)
