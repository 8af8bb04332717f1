"""Umôrdhoth, its wrath, and those who come to serve it."""

from arkham.content.common.encounter import extra_health_per_investigator
from arkham.content.common.selectors import has
from arkham.content.common.weakness_pool import gain_random_weakness
from arkham.content.scenarios.the_devourer_below.codes import UMORDHOTH
from arkham.content.scenarios.the_gathering.codes import LITA
from arkham.content.scenarios.the_midnight_masks.codes import CONSPIRATORS, GOT_AWAY
from arkham.rules import can, do
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, action, at, card, forced, revelation
from arkham.rules.events import TurnEnds
from arkham.rules.faces import Face, face
from arkham.rules.state import State
from arkham.rules.terms import WILLPOWER, Zone


def is_monster(found: Card) -> bool:
    return found.face.is_enemy and has(found, "Monster")


def escaped_cultists(game: State) -> list[Face]:
    return [cultist for cultist in map(face, CONSPIRATORS) if GOT_AWAY.format(cultist.name) in game.record]


def random_madness(you: Investigator) -> Card:
    """A new basic Madness weakness, set aside, that is the investigator's from now on."""
    return gain_random_weakness(you, Zone.SET_ASIDE, trait="Madness")


@card(UMORDHOTH)
class Umordhoth(Script):
    vast = extra_health_per_investigator(4)

    @forced(at(TurnEnds), only_if=lambda this: this.card.exhausted)
    async def tireless(self, _: TurnEnds) -> None:
        """It readies at the end of every turn."""
        await do.ready_enemy(self.card)

    @action(only_if=lambda this: any(asset.code == LITA for asset in this.you.assets))
    async def sacrifice(self) -> None:
        """If you control Lita Chantler, give her to it and end the scenario: resolution 3."""
        do.reach_resolution(self.game, "R3")


@card("01158")
class UmordhothsWrath(Script):
    @revelation
    async def rage(self) -> None:
        """Test willpower (5). For every point that you fail by, discard a card or take 1 damage and 1 horror."""
        await do.test(self, WILLPOWER, 5, failure=self._suffer)

    async def _suffer(self, test: SkillTest) -> None:
        you, prices = self.you, {"Discard a card": True, "Take 1 damage and 1 horror": False}
        for left in range(test.failed_by, 0, -1):
            if bool(can.discardable(you)) and await do.choose(you, f"Pay how? ({left} left)", prices):
                await do.choose_and_discard(you)
            else:
                await do.deal(you, 1, 1)
