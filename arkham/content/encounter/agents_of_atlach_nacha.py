"""Agents of Atlach-Nacha."""

from arkham.content.common.encounter import preys_on_lowest
from arkham.content.common.selectors import enemies_here, has
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, card, constant, revelation
from arkham.rules.terms import AGILITY, LIMBO, WILLPOWER, ActionType, Period


@card("06084")
class GreyWeaver(Script):
    prey = preys_on_lowest(AGILITY)

    @constant(stats.CANNOT_TAKE_ACTION)
    def ensnare(self, you: Investigator, types: tuple[ActionType, ...]) -> bool:
        """Unless it is exhausted, nobody here can take a move action."""
        return ActionType.MOVE in types and you.at is self.card.at and not self.card.exhausted


@card("06085")
class WillOfTheSpiderMother(Script):
    @revelation
    async def command(self) -> None:
        """Test willpower (3). Failure bars you from attacking and investigating this round."""
        await do.test(self, WILLPOWER, 3, failure=self._submit)

    @constant(stats.CANNOT_COMMIT, works_in=[LIMBO])
    def overawe(self, you: Investigator, _: Card, test: SkillTest) -> bool:
        """While a Spider enemy is here, none of your own cards can help in that test."""
        return (
            you is self.you and test.source is self.card and any(has(enemy, "Spider") for enemy in enemies_here(self))
        )

    def _submit(self, _: SkillTest) -> None:
        do.modify(self, self.you, stats.CANNOT_ATTACK, until=Period.ROUND)
        do.modify(self, self.you, stats.CANNOT_INVESTIGATE, until=Period.ROUND)
