"""The Mystic events and skills of The Forgotten Age."""

from arkham.content.common.selectors import token_can_be_cancelled
from arkham.content.common.spells import CHARGES, SCENARIO_SYMBOLS, is_mystic, revealed_here, shows_in_test
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, by_you, card, constant, forced, if_successful, play, when, would
from arkham.rules.events import TokenDraw, TokenRevealed
from arkham.rules.keywords import seal, uses
from arkham.rules.terms import ILL_OMENS, PLAY_AREA, ActionType, Token
from arkham.rules.tokens import CHAOS_BAG, Reveal, reveal_and_return
from arkham.rules.zones import discardable_assets


@card("04032")
class DarkProphecy(Script):
    @play(would(TokenDraw, by_you))
    def foretell(self, event: TokenDraw) -> None:
        """Play before you reveal a token, to draw five and resolve one.

        It has to be a symbol other than the elder sign, if any came out.
        """
        do.reveal_more(self, event, 4, favouring=ILL_OMENS)


@card("04110")
class Counterspell(Script):
    @play(when(TokenRevealed, shows_in_test(SCENARIO_SYMBOLS), revealed_here, token_can_be_cancelled))
    async def counter(self, event: TokenRevealed) -> None:
        """Play as a test here reveals a skull, cultist, tablet or elder thing, to cancel it. None replaces it."""
        await do.cancel_token(self, event)


def _kinds_held_by(asset: Card) -> dict[str, str]:
    return {f"A {kind[:-1]}": kind for kind in (CHARGES, "secrets") if uses.can_hold(asset, kind)}


def _vessels(this: Script, test: SkillTest) -> list[Card]:
    return list(filter(_kinds_held_by, this.you.assets)) if test.action is ActionType.INVESTIGATE else []


@card("04157")
class Enraptured(Script):
    @if_successful(_vessels)
    async def imbue(self, test: SkillTest) -> None:
        """If this is an investigation and it succeeds, put 1 charge or secret on one of your assets."""
        asset = await do.choose_card(self.you, "Put a charge or a secret on", _vessels(self, test))
        uses.place_uses(asset, await do.choose(self.you, f"Put what on {asset.name}?", _kinds_held_by(asset)), 1)


@card("04199")
class Premonition(Script):
    @play(only_if=lambda this: this.game.bags[CHAOS_BAG])
    async def glimpse(self) -> None:
        """In any player window, draw a token ahead of time. It waits sealed on this."""
        await do.enter_play(self.card, PLAY_AREA, self.you)
        for revealed in await reveal_and_return(Reveal(self.you)):
            do.seal_token(self.card, revealed.printed)
        if not self.card.sealed:
            await do.discard(self.card)

    @forced(would(TokenDraw, lambda this, event: this.card.sealed and can.replace_draw(event)))
    async def come_true(self, event: TokenDraw) -> None:
        """The next time that anyone would draw a token, they resolve what is sealed here instead. Then discard this."""
        foreseen = self.card.sealed
        seal.release_all(self.card)
        do.reveal_instead(event, *foreseen)
        await do.discard(self.card)

    @constant(stats.FORETOLD_TOKENS)
    def known(self, _: SkillTest) -> list[Token]:
        """The odds of a test allow for it."""
        return list(self.card.sealed)


@card("04234")
class Sacrifice(Script):
    @play(target=lambda this: list(filter(is_mystic, discardable_assets(this.you))))
    async def offer_up(self) -> None:
        """Discard one of your Mystic assets. Then take three things, each either a card drawn or a resource."""
        if self.target.in_play and await do.discard(self.target):
            prompt = "Draw how many cards? The rest of the 3 come as resources."
            count = await do.choose_number(self.you, prompt, 0, 3 * can.draw(self.you))
            do.gain_resources(self.you, 3 - count)
            await do.draw(self.you, count)
