"""Lights Out. Its sets, map and resolutions are data, under campaigns/."""

from arkham.extending import (
    Card,
    CardScenario,
    Script,
    SkillTest,
    State,
    Token,
    TokenEffect,
    aside_from_sets,
    back,
    card,
    constant,
    do,
    on_token,
    spend_clues_to_advance,
    stats,
    without_abilities,
)

without_abilities("95013", "95014")


class LightsOut(CardScenario, name="lights-out"):
    async def prepare(self, game: State) -> None:
        do.shuffle_in(game, aside_from_sets(game, *self.facts.sets))


@card("95010")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 for each enemy in play. Hard and Expert: -2 for each."""
        return TokenEffect(-len(self.game.enemies) * (2 if self.game.is_hard else 1))


@card("95011")
class DuskDeepens(Script):
    @back("The last lamp goes out.")
    async def darkness(self) -> None:
        """The scenario ends with no resolution."""
        do.reach_resolution(self.game, "no resolution")


@card("95012")
class FindTheLeak(Script):
    advance = spend_clues_to_advance()

    @back("The main valve is furred with wings.")
    async def valve(self) -> None:
        """Resolution 1."""
        do.reach_resolution(self.game, "R1")


@card("95015")
class SootMoth(Script):
    @constant(stats.SHROUD)
    def smother(self, location: Card) -> int:
        """While it is ready, its location has +1 shroud."""
        return int(location is self.card.at and not self.card.exhausted)
