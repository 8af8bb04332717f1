"""The set-up, the dreamers' last choice, and the scenario card."""

from arkham.content.scenarios.base import CardScenario, aside_from_sets
from arkham.content.scenarios.where_the_gods_dwell.codes import (
    ANOTHER_PATH,
    AVATARS,
    CARRIED,
    HIGH_PRIEST,
    NYARLATHOTEP,
    TRAVELED,
)
from arkham.content.scenarios.where_the_gods_dwell.interlude import HELD_BACK
from arkham.content.scenarios.where_the_gods_dwell.nyarlathotep import avatars, strike_and_vanish
from arkham.rules import do
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.state import State
from arkham.rules.terms import Token


class WhereTheGodsDwell(CardScenario, name="where-the-gods-dwell"):
    removed_by_lot = (NYARLATHOTEP,)

    async def prepare(self, game: State) -> None:
        if CARRIED in game.record:
            do.narrate(game, "The winged creatures that bore you here set you down in the snow, and bar the way back.")
        elif TRAVELED in game.record:
            do.narrate(game, "The White Ship's captain begs you to think again, then lands you and sails for good.")
        later = (HIGH_PRIEST, *AVATARS, *HELD_BACK)
        do.shuffle_in(game, [found for found in aside_from_sets(game, *self.facts.sets) if found.code not in later])

    async def resolve(self, game: State, name: str) -> None:
        """The outcome names the resolution that the act reached. The choice that follows it is in the log."""
        await super().resolve(game, name)
        if name in ("R1", "R2"):
            fates = {"Wake up": "R3", "Stay in the Dreamlands": "R4"}
            if ANOTHER_PATH in game.record:
                fates["Go down into the Underworld after your friends"] = "R5"
            await super().resolve(game, await do.choose(game.lead, "What do the dreamers do now?", fates))
            game.resolution = name


@card("06286")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """Subtract the act's number. Hard and Expert: the agenda's too."""
        game = self.game
        stages = [game.act, game.agenda] if game.is_hard else [game.act]
        return TokenEffect(-sum(stage.facts.stage or 0 for stage in stages))

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """Reveal another token. Failure adds 1 doom to the agenda. Hard and Expert: that can advance it."""
        game = self.game
        return TokenEffect(
            reveal_another=True,
            on_failure=lambda _: do.place_doom_and_check(game) if game.is_hard else do.place_doom(game.agenda),
        )

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """-4 (Hard and Expert: -6). On a failure, a Nyarlathotep in your hand attacks you and returns to the deck."""
        return TokenEffect(-6 if self.game.is_hard else -4, on_failure=self._lash_out)

    async def _lash_out(self, _: SkillTest) -> None:
        if held := avatars(self.you.hand):
            avatar = await do.choose_card(self.you, "Reveal which copy?", held)
            do.reveal_from_hand(avatar)
            await strike_and_vanish(avatar, self.you)

    @on_token(Token.ELDER_THING)
    def elder_thing(self, _: SkillTest) -> TokenEffect:
        """0. Hard and Expert: -1."""
        return TokenEffect(-1 if self.game.is_hard else 0)
