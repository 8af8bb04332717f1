"""The scenario's own ally, enemy and treacheries."""

from arkham.content.common.encounter import extra_health_per_investigator
from arkham.content.common.selectors import enemies_here, has
from arkham.content.scenarios.point_of_no_return.codes import GUG_SENTINEL, PICKMAN
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    Script,
    SkillTest,
    action,
    after,
    card,
    forced,
    free,
    revelation,
    to_itself,
)
from arkham.rules.events import Readied
from arkham.rules.geography import investigators_at, nearest
from arkham.rules.terms import AGILITY, INTELLECT, WILLPOWER
from arkham.rules.timing import as_effect


def _ghouls_here(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if has(enemy, "Ghoul") and can.leave(enemy)]


@card(PICKMAN)
class RichardUptonPickman(Script):
    @free(cost=EXHAUST, target=_ghouls_here)
    async def recruit(self) -> None:
        """Exhaust him to put a Ghoul enemy at your location face down under him."""
        await do.put_beneath(self.target, self.card)

    @action(FIGHT, cost=EXHAUST)
    async def lead_the_pack(self) -> None:
        """Exhaust him to fight with a base combat of 5. The usual 1 damage becomes 1 per card under him."""
        await do.fight(self, base=5, damage=lambda _: len(self.card.beneath) - 1)


@card(GUG_SENTINEL)
class GugSentinel(Script):
    hulking = extra_health_per_investigator(2)

    @forced(after(Readied, to_itself), only_if=lambda this: investigators_at(this.card.location))
    async def loom(self, _: Readied) -> None:
        """Whenever it readies, everyone at its location takes 1 horror."""
        await do.deal(investigators_at(self.card.location), horror=1)


@card("06268")
class TasteOfLifeblood(Script):
    @revelation
    async def sicken(self) -> None:
        """Test willpower (3).

        Per point that you fail by, take 1 damage or put one of your clues on your location or the nearest enemy.
        """
        await do.test(self, WILLPOWER, 3, failure=self._bleed)

    async def _bleed(self, test: SkillTest) -> None:
        you = self.you
        for _ in range(test.failed_by):
            losses: dict[str, list[Card]] = {"Take 1 damage": []}
            if you.clues:
                losses["Put a clue on your location"] = [you.location]
                if self.game.enemies:
                    losses["Put a clue on the nearest enemy"] = nearest(self.game.enemies, you)
            if places := await do.choose(you, "What do you lose?", losses):
                do.place_clues(await do.choose_card(self.game.lead, "Which enemy gets the clue?", places), 1, giver=you)
            else:
                await do.take_damage(you, 1)


@card("06269")
class LitByDeathFire(Script):
    @revelation
    async def flicker(self) -> None:
        """Everyone loses 1 resource. The Vale costs a card from hand as well, and the Depths a card and an action."""
        game = self.game
        for you in game.investigators:
            await do.drain_resources(you, 1)
        for you in game.investigators:
            if has(you.location, "Vale", "Depths"):
                await do.choose_and_discard(you)
        for you in game.investigators:
            if has(you.location, "Depths"):
                await do.lose_actions(you, 1)


@card("06270")
class UnexpectedAmbush(Script):
    @revelation
    async def spring(self) -> None:
        """With no enemy in play, take 1 damage and 1 horror. Otherwise test intellect or agility (4).

        On a failure the nearest enemy readies, makes its way to you and engages you. Fail by 3 or more, and it attacks.
        """
        if self.game.enemies:
            await do.test(self, (INTELLECT, AGILITY), 4, failure=self._pounce)
        else:
            await do.deal(self.you, 1, 1)

    async def _pounce(self, test: SkillTest) -> None:
        you = self.you
        if closest := nearest([enemy for enemy in self.game.enemies if enemy.host is None], you):
            enemy = await do.choose_card(self.game.lead, f"Which enemy ambushes {you.name}?", closest)
            await as_effect(self.game, do.ready_enemy(enemy), self.card, None)  # It is heard before it sets off.
            if await do.close_in(enemy, you) and test.failed_by >= 3:
                await do.attack(enemy, you)
