"""Mnar: its locations, and the stories on their backs."""

from arkham.content.common.selectors import you_can_draw
from arkham.content.scenarios.the_search_for_kadath.codes import KNOW_OF_IB
from arkham.content.scenarios.the_search_for_kadath.signs import investigating_here, reveals_a_sign
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, action, after, back, card, constant, forced
from arkham.rules.events import TestSucceeded, TokenRevealed
from arkham.rules.keywords.veiled import Veiled
from arkham.rules.remembering import remembers
from arkham.rules.terms import ActionType, Token
from arkham.rules.zones import discardable_assets


@card("06130")
class Kadatheron(Veiled):
    @action(actions=3, only_if=you_can_draw)
    async def study(self) -> None:
        """Spend three actions to draw 5 cards."""
        await do.draw(self.you, 5)


@card("06130b")
class CylindersOfKadatheron(Script):
    chronicle = reveals_a_sign("The city's brick cylinders record all history, the gods' included.", is_noticed=True)


@card("06131")
class Sarnath(Veiled):
    @constant(stats.CANNOT_FLIP)
    def inscrutable(self, location: Card) -> bool:
        """It cannot be flipped until the investigators know what happened to Ib."""
        return location is self.card and not remembers(self.game, KNOW_OF_IB)

    @forced(after(TestSucceeded, investigating_here, lambda _, event: event.test.succeeded_by <= 1))
    async def dread(self, _: TestSucceeded) -> None:
        """After you investigate here and succeed by no more than 1, take 1 horror."""
        await do.take_horror(self.you, 1)


@card("06131b")
class TheDoomOfSarnath(Script):
    doom = reveals_a_sign("Lightning shows you the ghost of Sarnath, which paid for Ib in a single night.")


def _ill_omen_here(this: Script, event: TokenRevealed) -> bool:
    test = event.reveal.test
    is_here = test is not None and test.action is ActionType.INVESTIGATE and test.target is this.card
    return is_here and event.token.token in (Token.SKULL, Token.CULTIST)


@card("06132")
class RuinsOfIb(Veiled):
    @forced(after(TokenRevealed, _ill_omen_here), only_if=lambda this: discardable_assets(this.you))
    async def plunder(self, _: TokenRevealed) -> None:
        """After you reveal a skull or a cultist while investigating here, discard one of your assets."""
        await do.choose_and_discard_asset(self.you)


@card("06132b")
class GhostsOfTheDead(Script):
    @back("Sarnath wiped out the harmless people of Ib, whose ghosts still hunt by the lake.")
    async def witness(self) -> None:
        """The investigators now know what happened to Ib."""
        do.remember(self.game, KNOW_OF_IB)
