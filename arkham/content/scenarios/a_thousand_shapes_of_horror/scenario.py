"""The set-up, the endings, and the scenario card."""

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import has
from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import (
    CAT_AT_YOUR_SIDE,
    DOWNSTAIRS_ROOMS,
    ENDLESS_DESCENT,
    KEY,
    RANDOLPH,
    UNNAMABLE,
    UPSTAIRS_ROOMS,
)
from arkham.content.scenarios.a_thousand_shapes_of_horror.unnamable import unnamable
from arkham.content.scenarios.base import CardScenario, aside, aside_from_sets, put_out_at_random
from arkham.rules import can, do, piles, values
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.faces import face
from arkham.rules.remembering import remembers
from arkham.rules.scenario import NO_RESOLUTION
from arkham.rules.state import State
from arkham.rules.terms import Token, Zone


class AThousandShapesOfHorror(CardScenario, name="a-thousand-shapes-of-horror"):
    async def lay_out(self, game: State) -> None:
        for rooms in (DOWNSTAIRS_ROOMS, UPSTAIRS_ROOMS):
            await put_out_at_random(game, aside(game, *rooms), len(rooms))
        await super().lay_out(game)

    async def prepare(self, game: State) -> None:
        if CAT_AT_YOUR_SIDE in game.record:
            do.narrate(game, "The black cat tags along, and tells Randolph that only a fool outgrows his imagination.")
        gathered = aside_from_sets(game, *self.facts.sets)
        do.shuffle_in(game, [card for card in gathered if card.code != ENDLESS_DESCENT])
        piles.create(game, face(UNNAMABLE), Zone.SET_ASIDE)

    async def resolve(self, game: State, name: str) -> None:
        await super().resolve(game, name)
        if name == NO_RESOLUTION:
            await self.resolve(game, "R2")
        elif name == "R2":
            await self.resolve(game, "R3" if remembers(game, KEY) else "R4")
        elif name == "R4":
            await for_each([card for card in game.cards if card.printed.code == RANDOLPH], do.remove_from_campaign)


@card("06168")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1, or -3 at a Graveyard location. Hard and Expert: -2, or -4."""
        return TokenEffect(-(3 if has(self.you.location, "Graveyard") else 1) - self.game.is_hard)

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """Reveal another token. On a failure, The Unnamable attacks you from wherever in play it is."""
        return TokenEffect(reveal_another=True, on_failure=self._lash_out)

    async def _lash_out(self, _: SkillTest) -> None:
        if (creature := unnamable(self.game)) is not None:
            await do.attack(creature, self.you)

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """+2. Hard and Expert: +1.

        On a success the black cat lets you evade an enemy anywhere whose fight is no more than your margin.
        """
        return TokenEffect(2 - self.game.is_hard, on_success=self._distract)

    async def _distract(self, test: SkillTest) -> None:
        enemies = [
            enemy
            for enemy in self.game.enemies
            if enemy.host is None and enemy.facts.fight is not None and can.evade(enemy)
        ]
        if weak := [enemy for enemy in enemies if values.fight(enemy) <= test.succeeded_by]:
            await do.evade_enemy(self.you, await do.choose_card(self.you, "The cat distracts which enemy?", weak))

    @on_token(Token.ELDER_THING)
    def elder_thing(self, _: SkillTest) -> TokenEffect:
        """-2. Hard and Expert: -3. On a failure, leave one of your clues at your location or take 1 damage."""
        return TokenEffect(-2 - self.game.is_hard, on_failure=self._stumble)

    async def _stumble(self, _: SkillTest) -> None:
        you = self.you
        if you.clues and await do.choose(you, "You stumble.", {"Drop a clue": True, "Take 1 damage": False}):
            do.place_clues(you.location, 1, you)
        else:
            await do.take_damage(you, 1)
