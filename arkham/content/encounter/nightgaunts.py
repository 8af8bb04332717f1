"""Nightgaunts."""

from arkham.content.common.selectors import has
from arkham.rules import do, stats
from arkham.rules.declare import Script, SkillTest, card, constant, revelation
from arkham.rules.engagement import engaged_enemies
from arkham.rules.movement import can_enter
from arkham.rules.terms import AGILITY, ActionType


@card("01172")
class HuntingNightgaunt(Script):
    @constant(stats.TOKEN_MODIFIER)
    def clutch(self, test: SkillTest, modifier: int) -> int:
        """In an attempt to evade it, every token's negative modifier counts twice."""
        return min(0, modifier) if test.action is ActionType.EVADE and test.target is self.card else 0


@card("01173")
class OnWingsOfDarkness(Script):
    @revelation
    async def swoop(self) -> None:
        """Test agility (4). Failure costs 1 damage and 1 horror, and then carries you to a Central location.

        Of your enemies, only Nightgaunts come along.
        """
        await do.test(self, AGILITY, 4, failure=self._carry_off)

    async def _carry_off(self, _: SkillTest) -> None:
        you = self.you
        if not await do.suffer_in_full(you, 1, 1) or you.eliminated:
            return
        for enemy in engaged_enemies(you):
            if not has(enemy, "Nightgaunt"):
                do.disengage(enemy)
        if places := [place for place in self.game.locations if has(place, "Central") and can_enter(you, place)]:
            await do.move(you, await do.choose_card(you, "Where are you carried?", places))
