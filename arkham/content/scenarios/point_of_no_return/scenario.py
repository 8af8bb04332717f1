"""The set-up, the endings, and the scenario card."""

from arkham.content.scenarios.base import CardScenario, aside, aside_from_sets
from arkham.content.scenarios.point_of_no_return.codes import (
    ACT_1_ALONE,
    ACT_1_WITH_RANDOLPH,
    FALSE_AWAKENING,
    GUG_SENTINEL,
    RANDOLPH_SURVIVED,
    STONE_TRAPDOOR,
)
from arkham.content.scenarios.point_of_no_return.distortion import distort, distortion
from arkham.content.scenarios.waking_nightmare.codes import STEPS_OF_THE_BRIDGE
from arkham.rules import can, do, piles
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.faces import face
from arkham.rules.geography import connections
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Token, Zone


class PointOfNoReturn(CardScenario, name="point-of-no-return"):
    async def lay_out(self, game: State) -> None:
        await super().lay_out(game)
        piles.create(game, face(STONE_TRAPDOOR), Zone.SET_ASIDE)
        unused = ACT_1_ALONE if RANDOLPH_SURVIVED in game.record else ACT_1_WITH_RANDOLPH
        piles.place(next(act for act in game.piles[Zone.ACT_DECK] if act.code == unused), Zone.REMOVED)

    async def prepare(self, game: State) -> None:
        if steps := game.tallies[STEPS_OF_THE_BRIDGE]:
            distort(game, 2 if steps >= 5 else 1)
        gathered = aside_from_sets(game, *self.facts.sets)
        do.shuffle_in(game, [card for card in gathered if card.code not in (GUG_SENTINEL, FALSE_AWAKENING)])

    def resolution_reached(self, game: State) -> str:
        return game.resolution or "R2"

    async def resolve(self, game: State, name: str) -> None:
        await super().resolve(game, name)
        if name == "R2":
            do.earn(game.lead, aside(game, FALSE_AWAKENING)[0])
        do.tally(game, STEPS_OF_THE_BRIDGE, distortion(game))


@card("06247")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 per damage on the scenario card. Hard and Expert: a further -1."""
        return TokenEffect(-distortion(self.game) - self.game.is_hard)

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """Reveal another token. Failure brings you an encounter card once the test is over."""
        return TokenEffect(reveal_another=True, afterwards=self._stumble)

    @on_token(Token.TABLET)
    def tablet(self, test: SkillTest) -> TokenEffect:
        """+1, or 0 on Hard and Expert. A successful investigation also draws you a card."""
        reward = (lambda _: do.draw(self.you)) if test.action is ActionType.INVESTIGATE else None
        return TokenEffect(0 if self.game.is_hard else 1, on_success=reward)

    @on_token(Token.ELDER_THING)
    def elder_thing(self, _: SkillTest) -> TokenEffect:
        """-3, or -4 on Hard and Expert. Fail by 2 or more, and a ready enemy here or next door engages and attacks."""
        return TokenEffect(-3 - self.game.is_hard, on_failure=self._attract)

    async def _stumble(self, test: SkillTest) -> None:
        if test.failed:
            await do.draw_encounter(test.bearer)

    async def _attract(self, test: SkillTest) -> None:
        you, here = self.you, self.you.location
        near = [
            enemy
            for enemy in self.game.enemies
            if enemy.host is None
            and not enemy.exhausted
            and (enemy.at is here or (enemy.at in connections(here) and can.move_enemy(enemy, here)))
        ]
        if test.failed_by >= 2 and near:
            enemy = await do.choose_card(you, "Which enemy comes for you?", near)
            if await do.close_in(enemy, you, directly=True):
                await do.attack(enemy, you)
