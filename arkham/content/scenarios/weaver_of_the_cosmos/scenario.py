"""The set-up, the endings, and the scenario card."""

from arkham.content.common.selectors import enemies_here, has
from arkham.content.scenarios.base import CardScenario, aside_from_sets
from arkham.content.scenarios.weaver_of_the_cosmos.codes import (
    ATLACH_NACHA,
    FOUND_A_WAY_OUT,
    LEGS,
    SPINNER_IN_DARKNESS,
    STEPS_OF_THE_BRIDGE,
    TRAPPED,
)
from arkham.content.scenarios.weaver_of_the_cosmos.spider_god import ancient_ones
from arkham.content.scenarios.weaver_of_the_cosmos.web import hang_column, is_web, neighbours, position, webs
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, constant, on_token
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Token

_STEPS_PER_DOOM = 3
_MOST_STARTING_DOOM = 4


class WeaverOfTheCosmos(CardScenario, name="weaver-of-the-cosmos"):
    async def lay_out(self, game: State) -> None:
        await hang_column(game)
        for you in game.investigators:
            await do.arrive(you, webs(game)[0])

    async def prepare(self, game: State) -> None:
        if doom := min(game.tallies[STEPS_OF_THE_BRIDGE] // _STEPS_PER_DOOM, _MOST_STARTING_DOOM):
            await do.place_doom(webs(game)[-1], doom)
        held_back = (ATLACH_NACHA, *LEGS, SPINNER_IN_DARKNESS)
        do.shuffle_in(game, [card for card in aside_from_sets(game, *self.facts.sets) if card.code not in held_back])

    async def resolve(self, game: State, name: str) -> None:
        await super().resolve(game, name)
        if name == "R1":
            await super().resolve(
                game, "R3" if FOUND_A_WAY_OUT in game.record else "R4" if TRAPPED in game.record else "R5"
            )


@card("06333")
class ScenarioCard(Script):
    @constant(stats.CONNECTIONS)
    def strands(self, location: Card) -> list[Card]:
        """Each part of The Great Web connects to those next to it, in the column and later in the ring."""
        return neighbours(location) if is_web(location) else []

    @constant(stats.ALSO_CALLED)
    def numbering(self, location: Card) -> list[str]:
        """They are numbered from the top: down the column, and clockwise round the ring."""
        return [f"Position {position(location) + 1}"] if is_web(location) else []

    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 per doom on the location that has most. Hard and Expert: per doom on all locations."""
        doom = [place.doom for place in self.game.locations]
        return TokenEffect(-(sum(doom) if self.game.is_hard else max(doom)))

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """Reveal another token. Fail, and an Ancient One enemy at your location attacks you."""
        return TokenEffect(reveal_another=True, on_failure=self._lash_out)

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """0, or -1 on Hard and Expert. Succeed by 2 or more, and the black cat claws 1 doom off your location."""
        return TokenEffect(-self.game.is_hard, on_success=self._claw)

    @on_token(Token.ELDER_THING)
    def elder_thing(self, test: SkillTest) -> TokenEffect:
        """-3, or -4 on Hard and Expert. Fail an attack on a Spider enemy, and its location gets 1 doom."""
        is_attack = test.action is ActionType.FIGHT
        return TokenEffect(-3 - self.game.is_hard, on_failure=self._mend if is_attack else None)

    async def _lash_out(self, _: SkillTest) -> None:
        for enemy in ancient_ones(enemies_here(self)):
            await do.attack(enemy, self.you)

    def _claw(self, test: SkillTest) -> None:
        if test.succeeded_by >= 2:
            do.remove_doom(self.you.location)

    async def _mend(self, test: SkillTest) -> None:
        if test.target is not None and test.target_remains and has(test.target, "Spider"):
            await do.place_doom(test.target.location)
