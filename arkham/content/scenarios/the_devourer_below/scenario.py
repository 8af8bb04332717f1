"""The set-up, the costs of the two worst endings, and the scenario card."""

from arkham.content.common.effects import doom_the_nearest, for_each, search_and_draw
from arkham.content.common.selectors import enemies_here, has, titled
from arkham.content.scenarios.base import CardScenario, aside_from_sets, draw_secret_set, put_out_at_random
from arkham.content.scenarios.the_devourer_below.codes import UMORDHOTH
from arkham.content.scenarios.the_devourer_below.denizens import escaped_cultists, is_monster, random_madness
from arkham.content.scenarios.the_gathering.codes import LITA
from arkham.content.scenarios.the_gathering.denizens import surviving_priest
from arkham.content.scenarios.the_midnight_masks.codes import PAST_MIDNIGHT
from arkham.rules import do
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.scenario import NO_RESOLUTION
from arkham.rules.state import State
from arkham.rules.terms import Loss, Token

_WOODS_IN_PLAY = 4


class TheDevourerBelow(CardScenario, name="the-devourer-below"):
    secret_sets = ("agents_of_yog", "agents_of_shub", "agents_of_cthulhu", "agents_of_hastur")

    async def lay_out(self, game: State) -> None:
        await put_out_at_random(game, titled(game.set_aside, "Arkham Woods"), _WOODS_IN_PLAY)
        await super().lay_out(game)

    async def prepare(self, game: State) -> None:
        gathered = [card for card in aside_from_sets(game, *self.facts.sets) if card.code != UMORDHOTH]
        do.shuffle_in(game, gathered + draw_secret_set(game) + surviving_priest(game))
        if escaped := len(escaped_cultists(game)):
            await do.place_doom(game.agenda, (escaped + 1) // 2)
        do.add_to_chaos_bag(game, Token.ELDER_THING)
        if PAST_MIDNIGHT in game.record:
            for you in game.investigators:
                await do.discard_at_random(you, 2)

    async def resolve(self, game: State, name: str) -> None:
        await super().resolve(game, name)
        if name == NO_RESOLUTION:
            for you in game.seats:
                do.lose_investigator(you, Loss.KILLED)
        elif name == "R3":
            await for_each([card for card in game.cards if card.printed.code == LITA], do.remove_from_campaign)
            for you in game.seats:
                do.earn(you, random_madness(you))


@card("01142")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 per Monster in play.

        Hard and Expert: -3 instead, and after a failed test, draw a Monster from the encounter deck or discards.
        """
        if self.game.is_hard:
            return TokenEffect(-3, afterwards=lambda test: test.failed and search_and_draw(test.bearer, is_monster))
        return TokenEffect(-sum(map(is_monster, self.game.enemies)))

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """-2, and the nearest enemy takes 1 doom. Hard and Expert: -4, and 2 doom."""
        doom = 1 + self.game.is_hard
        return TokenEffect(-2 * doom, now=lambda _: doom_the_nearest(self.game.enemies, self.you, doom))

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """-3, and 1 damage if a Monster is at your location. Hard and Expert: -5, and 1 horror with the damage."""
        horror = int(self.game.is_hard)
        is_mauled = any(map(is_monster, enemies_here(self)))
        return TokenEffect(-3 - 2 * horror, now=lambda _: is_mauled and do.deal(self.you, 1, horror))

    @on_token(Token.ELDER_THING)
    def elder_thing(self, _: SkillTest) -> TokenEffect:
        """-5, or on Hard and Expert -7. With an Ancient One in play, reveal another token."""
        is_risen = any(has(enemy, "Ancient One") for enemy in self.game.enemies)
        return TokenEffect(-7 if self.game.is_hard else -5, reveal_another=is_risen)
