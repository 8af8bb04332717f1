"""The set-up, and the scenario card."""

from collections.abc import Awaitable

from arkham.content.common.selectors import has, titled
from arkham.content.scenarios.base import CardScenario
from arkham.content.scenarios.beyond_the_gates_of_sleep.codes import WOODS
from arkham.content.scenarios.beyond_the_gates_of_sleep.dreams import dream
from arkham.rules import do
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.keywords import swarming
from arkham.rules.state import State
from arkham.rules.terms import ENEMIES, Token


class BeyondTheGatesOfSleep(CardScenario, name="beyond-the-gates-of-sleep"):
    async def prepare(self, game: State) -> None:
        await dream(game)


@card("06039")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 per two cards in your hand, rounded up. Hard and Expert: -1 per card."""
        held = len(self.you.hand)
        return TokenEffect(-held if self.game.is_hard else -((held + 1) // 2))

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """-1 per revealed Enchanted Woods. Hard and Expert: -1 per revealed Woods location."""
        revealed = [place for place in self.game.locations if place.revealed]
        woods = [place for place in revealed if has(place, "Woods")] if self.game.is_hard else titled(revealed, WOODS)
        return TokenEffect(-len(woods))

    @on_token(Token.TABLET)
    def tablet(self, test: SkillTest) -> TokenEffect:
        """-2. A swarming enemy that you fail to fight or evade gains a swarm card. Hard and Expert: fail or not."""
        enemy = test.target
        if enemy is None or enemy.zone is not ENEMIES or not swarming.is_swarming(enemy):
            return TokenEffect(-2)

        def grow(_: SkillTest) -> Awaitable[None]:
            return do.add_swarm(enemy, 1, self.you)

        return TokenEffect(-2, now=grow) if self.game.is_hard else TokenEffect(-2, on_failure=grow)
