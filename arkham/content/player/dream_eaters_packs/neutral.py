"""The neutral cards of the Dream-Eaters packs."""

from functools import partial

from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, constant, on_token, play, without_abilities
from arkham.rules.terms import Token

without_abilities("06167")  # Versatile, whose text is all deckbuilding.


def _models(this: Script) -> list[Card]:
    you = this.you
    attached = [asset for asset in you.assets if asset.host is not None]
    return [held for held in you.play_area + attached + you.hand if held is not this.card]


@card("06205")
class LucidDreaming(Script):
    @play(only_if=lambda this: this.you.deck and _models(this))
    async def conjure(self) -> None:
        """Pick a card in your play area or hand. Search your deck for another copy, draw it, and shuffle."""
        if models := _models(self):
            model = await do.choose_card(self.you, "Dream of which card?", models)
            do.show(model)
            title = model.name
            do.note(self.game, "search", "{} picks {}.", self.you, model)
            await do.search_deck(self.you, partial(do.draw_these, self.you), lambda found: found.name == title)


@card("06285")
class TheBlackCat(Script):
    @constant(stats.TOKEN_READERS)
    def prophesy(self, you: Investigator, token: Token) -> list[Card]:
        """In your tests, you may use its effect for a tablet, elder thing or elder sign instead of the normal one."""
        return [self.card] if you is self.you and token in (Token.TABLET, Token.ELDER_THING, Token.ELDER_SIGN) else []

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """-1. The Black Cat takes 1 direct damage."""
        return TokenEffect(-1, now=lambda _: do.deal(self.card, damage=1, direct=True))

    @on_token(Token.ELDER_THING)
    def elder_thing(self, _: SkillTest) -> TokenEffect:
        """-1. The Black Cat takes 1 direct horror."""
        return TokenEffect(-1, now=lambda _: do.deal(self.card, horror=1, direct=True))

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+5. Heal The Black Cat completely."""
        return TokenEffect(5, now=lambda _: do.heal(self.card, self.card.damage, self.card.horror))
