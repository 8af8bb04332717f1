"""The set-up, the roll of cultists that every ending records, and the scenario card."""

from arkham.content.common.effects import doom_the_nearest, for_each
from arkham.content.common.selectors import has, titled
from arkham.content.scenarios.base import CardScenario, aside, aside_from_sets, put_out_at_random
from arkham.content.scenarios.the_gathering.codes import HOUSE_BURNED, LITA_FOUND_OTHERS, PRIEST_LIVES
from arkham.content.scenarios.the_gathering.denizens import priest_is_slain, surviving_priest
from arkham.content.scenarios.the_midnight_masks.codes import (
    ACOLYTE,
    CONSPIRATORS,
    DOWNTOWNS,
    GOT_AWAY,
    INTERROGATED,
    MASKED_HUNTER,
    RIVERTOWN,
    SOUTHSIDES,
    YOUR_HOUSE,
)
from arkham.content.scenarios.the_midnight_masks.cultists import unmasked
from arkham.rules import do, piles, values
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.faces import face
from arkham.rules.state import State
from arkham.rules.terms import Token, Zone

_ACOLYTE_POSTS = ("Southside", "Downtown", "Graveyard")
"""One is manned for each investigator after the first."""


class TheMidnightMasks(CardScenario, name="the-midnight-masks"):
    async def lay_out(self, game: State) -> None:
        for versions in (SOUTHSIDES, DOWNTOWNS):
            await put_out_at_random(game, aside(game, *versions), 1)
        is_burned = HOUSE_BURNED in game.record
        [house] = aside(game, YOUR_HOUSE)
        do.show(house)
        await (do.remove_from_game(house) if is_burned else do.put_location_into_play(house))
        start = next(place for place in game.locations if place.code == (RIVERTOWN if is_burned else YOUR_HOUSE))
        for you in game.investigators:
            await do.arrive(you, start)

    async def prepare(self, game: State) -> None:
        if LITA_FOUND_OTHERS in game.record:
            do.narrate(game, "She is a stranger to you. She came from a house near Rivertown, where the ghouls rose.")
        for post in _ACOLYTE_POSTS[: game.player_count - 1]:
            await do.spawn(aside(game, ACOLYTE)[0], game.lead, titled(game.locations, post))
        do.shuffle_in(game, aside_from_sets(game, *self.facts.sets) + surviving_priest(game))
        piles.create(game, face(MASKED_HUNTER), Zone.SET_ASIDE)

    async def resolve(self, game: State, name: str) -> None:
        await super().resolve(game, name)
        for cultist in unmasked(game):
            do.record(game, INTERROGATED.format(cultist.name))
        for cultist in game.set_aside + game.enemies:
            if cultist.code in CONSPIRATORS:
                do.record(game, GOT_AWAY.format(cultist.name))
        if priest_is_slain(game):
            do.cross_out(game, PRIEST_LIVES)

    def score(self, game: State) -> int:
        return len(unmasked(game))


@card("01120")
class ScenarioCard(Script):
    def _cultists(self) -> list[Card]:
        return [enemy for enemy in self.game.enemies if has(enemy, "Cultist")]

    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 per doom on the Cultist that has the most. Hard and Expert: per doom in play."""
        if self.game.is_hard:
            return TokenEffect(-values.doom_in_play(self.game))
        return TokenEffect(-max((enemy.doom for enemy in self._cultists()), default=0))

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """-2, and the nearest Cultist takes 1 doom. Hard and Expert: each does; with none, reveal another token."""
        cultists = self._cultists()
        if self.game.is_hard:
            return TokenEffect(-2, reveal_another=not cultists, now=lambda _: for_each(cultists, do.place_doom))
        return TokenEffect(-2, now=lambda _: doom_the_nearest(cultists, self.you, 1))

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """-3. If you fail, drop 1 of your clues at your location. Hard and Expert: -4, and drop them all."""
        return TokenEffect(-3 - self.game.is_hard, on_failure=self._drop_clues)

    def _drop_clues(self, _: SkillTest) -> None:
        you = self.you
        do.place_clues(you.location, you.clues if self.game.is_hard else 1, you)
