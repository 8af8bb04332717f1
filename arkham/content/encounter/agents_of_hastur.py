"""Agents of Hastur."""

from functools import partial

from arkham.content.common.selectors import has
from arkham.rules import do, stats, values
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, card, constant, prey, revelation
from arkham.rules.engagement import engaged_investigators
from arkham.rules.terms import WILLPOWER


def _scents_madness(this: Script, enemy: Card) -> int:
    return int(enemy is this.card and any(values.remaining_sanity(you) <= 4 for you in engaged_investigators(enemy)))


@card("01175")
class ScreechingByakhee(Script):
    prey = prey("Its prey is whoever has the least sanity left.", lambda _, you: -values.remaining_sanity(you))
    fiercer = constant(stats.FIGHT, "It has +1 fight if its victim has at most 4 sanity left.")(_scents_madness)
    quicker = constant(stats.EVADE, "It has +1 evade if its victim has at most 4 sanity left.")(_scents_madness)


@card("01176")
class TheYellowSign(Script):
    @revelation
    async def behold(self) -> None:
        """Test willpower (4). If you fail, draw a Madness weakness from your deck and take 2 horror."""
        await do.test(self, WILLPOWER, 4, failure=self._madden)

    async def _madden(self, _: SkillTest) -> None:
        you = self.you
        # By ruling, a weakness drawn here is in play in time to answer this horror.
        await do.search_deck(
            you, partial(do.draw_these, you), lambda found: found.face.is_weakness and has(found, "Madness")
        )
        await do.take_horror(you, 2)
