"""The set-up, the deaths in resolution 3, and the scenario card."""

from arkham.content.common.effects import search_and_draw
from arkham.content.common.selectors import enemies_here
from arkham.content.scenarios.base import CardScenario, aside_from_sets
from arkham.content.scenarios.the_gathering.codes import GHOUL_PRIEST
from arkham.content.scenarios.the_gathering.denizens import is_ghoul
from arkham.rules import do
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.state import State
from arkham.rules.terms import Fate, Loss, Token


class TheGathering(CardScenario, name="the-gathering"):
    async def prepare(self, game: State) -> None:
        do.shuffle_in(game, [card for card in aside_from_sets(game, *self.facts.sets) if card.code != GHOUL_PRIEST])

    async def resolve(self, game: State, name: str) -> None:
        await super().resolve(game, name)
        if name == "R3":
            for you in game.seats:
                if you.fate is not Fate.RESIGNED:
                    do.lose_investigator(you, Loss.KILLED)


@card("01104")
class ScenarioCard(Script):
    def _ghouls_here(self) -> int:
        return sum(map(is_ghoul, enemies_here(self)))

    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 per Ghoul at your location.

        Hard and Expert: -2 instead, and after a failed test, draw a Ghoul from the encounter deck or discards.
        """
        if self.game.is_hard:
            return TokenEffect(-2, afterwards=lambda test: test.failed and search_and_draw(test.bearer, is_ghoul))
        return TokenEffect(-self._ghouls_here())

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """-1, and 1 horror if you fail. Hard and Expert: reveal another token instead, and 2 horror if you fail."""
        if self.game.is_hard:
            return TokenEffect(reveal_another=True, on_failure=lambda _: do.take_horror(self.you, 2))
        return TokenEffect(-1, on_failure=lambda _: do.take_horror(self.you, 1))

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """-2, and 1 damage if a Ghoul is at your location. Hard and Expert: -4, and 1 horror with the damage."""
        is_hard = self.game.is_hard
        return TokenEffect(
            -4 if is_hard else -2, now=lambda _: self._ghouls_here() and do.deal(self.you, 1, int(is_hard))
        )
