"""The set-up, the endings that no card reaches, and the scenario card."""

from collections.abc import Awaitable

from arkham.content.common.selectors import has
from arkham.content.scenarios.base import CardScenario, aside, aside_from_sets
from arkham.content.scenarios.waking_nightmare.codes import (
    CORRUPTED_ORDERLY,
    DOCTOR,
    DOCTOR_JOINED,
    DOCTOR_STAYED,
    OUTBREAK,
    STEPS_OF_THE_BRIDGE,
)
from arkham.content.scenarios.waking_nightmare.infestation import infested_locations, make_infestation_test
from arkham.rules import do
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.engagement import engaged_enemies
from arkham.rules.progress import tally
from arkham.rules.scenario import NO_RESOLUTION
from arkham.rules.state import State
from arkham.rules.terms import Fate, Token


class WakingNightmare(CardScenario, name="waking-nightmare"):
    async def prepare(self, game: State) -> None:
        plans = {"She comes with you": DOCTOR_JOINED, "She stays with her patients": DOCTOR_STAYED}
        do.record(game, await do.choose(game.lead, "What should Dr. Maheswaran do?", plans))
        if DOCTOR_JOINED in game.record:
            await do.put_into_play(aside(game, DOCTOR)[0], game.lead)
        gathered = aside_from_sets(game, *self.facts.sets)
        do.shuffle_in(game, [card for card in gathered if card.code not in (OUTBREAK, CORRUPTED_ORDERLY)])

    def resolution_reached(self, game: State) -> str:
        if game.resolution is not None:
            return game.resolution
        tally(game, STEPS_OF_THE_BRIDGE, len(infested_locations(game)))
        return NO_RESOLUTION if any(you.fate is Fate.RESIGNED for you in game.seats) else "R4"


@card("06063")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1, or -3 while you are engaged with a Staff enemy. Hard and Expert: -2, or -4."""
        is_confronted = any(has(enemy, "Staff") for enemy in engaged_enemies(self.you))
        return TokenEffect(-(3 if is_confronted else 1) - self.game.is_hard)

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """Reveal another token. From agenda 2 on, failing brings an infestation test. Hard and Expert: fail or not."""

        def spread(_: SkillTest) -> Awaitable[None]:
            return make_infestation_test(self.you)

        if self.game.agenda.facts.stage == 1:
            return TokenEffect(reveal_another=True)
        return (
            TokenEffect(reveal_another=True, now=spread)
            if self.game.is_hard
            else TokenEffect(reveal_another=True, on_failure=spread)
        )

    @on_token(Token.ELDER_THING)
    def elder_thing(self, _: SkillTest) -> TokenEffect:
        """-1 per infested location. Hard and Expert: a further -1."""
        return TokenEffect(-len(infested_locations(self.game)) - self.game.is_hard)
