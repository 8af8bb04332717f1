"""The set-up, the endings, and the scenario card."""

from arkham.content.scenarios.base import CardScenario, aside, aside_from_sets
from arkham.content.scenarios.the_search_for_kadath.codes import (
    BEINGS_OF_IB,
    CATS,
    CORSAIR,
    CRAWLING_MIST,
    DYLATH_LEEN,
    EVIDENCE,
    HORDE,
    MANTICORE,
    NIGHTGAUNT,
    PRIEST,
    RANDOLPH,
    SKAI_RIVER,
    VIRGIL,
    VOONITHS,
)
from arkham.content.scenarios.the_search_for_kadath.signs import signs
from arkham.content.scenarios.the_search_for_kadath.temple import visit_atal
from arkham.content.scenarios.the_search_for_kadath.voyage import is_large_group, location_of
from arkham.rules import do, stats
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, lasting_constant, on_token
from arkham.rules.scenario import NO_RESOLUTION
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Fate, Period, Token

_HELD_BACK = (CATS, MANTICORE, CRAWLING_MIST, HORDE, BEINGS_OF_IB, NIGHTGAUNT, CORSAIR, PRIEST)


class TheSearchForKadath(CardScenario, name="the-search-for-kadath"):
    async def prepare(self, game: State) -> None:
        await visit_atal(game)
        for code in (SKAI_RIVER, DYLATH_LEEN) if is_large_group(game) else (SKAI_RIVER,):
            await do.spawn(aside(game, VOONITHS)[0], game.lead, [location_of(game, code)])
        await do.put_into_play(aside(game, VIRGIL)[0], game.lead)
        do.shuffle_in(game, [card for card in aside_from_sets(game, *self.facts.sets) if card.code not in _HELD_BACK])

    def resolution_reached(self, game: State) -> str:
        return game.resolution or (NO_RESOLUTION if any(you.fate is Fate.RESIGNED for you in game.seats) else "R2")

    async def resolve(self, game: State, name: str) -> None:
        await _capture_the_defeated(game)
        await super().resolve(game, name)
        do.tally(game, EVIDENCE, signs(game))

    def score(self, game: State) -> int:
        return signs(game)


async def _capture_the_defeated(game: State) -> None:
    captives = [you for you in game.seats if you.fate is Fate.DEFEATED]
    # When an act ends the search with nobody resigned, those who sail home stand in for them.
    free = [you for you in game.seats if you.fate is Fate.RESIGNED] or game.investigators
    for you in captives:
        do.narrate(game, f"{you.name} wakes in ropes, in the hold of a galley.")
        do.record(game, f"{you.name} was captured")
    for randolph in game.cards:
        if randolph.printed.code == RANDOLPH and randolph.owner in captives and free:
            randolph.owner = await do.choose(
                game.lead, "Whose deck does Randolph Carter join?", {you.name: you for you in free}
            )
            do.note(game, "rule", "Randolph Carter joins {}'s deck.", randolph.owner)


@card("06119")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """-1 per sign of the gods. Hard and Expert: a further -1."""
        return TokenEffect(-signs(self.game) - self.game.is_hard)

    @on_token(Token.CULTIST)
    def cultist(self, test: SkillTest) -> TokenEffect:
        """Reveal another token. A failed investigation adds 1 to that shroud this round. Hard and Expert: 2."""
        location = test.target
        if test.action is not ActionType.INVESTIGATE or location is None:
            return TokenEffect(reveal_another=True)

        def obscure(_: SkillTest) -> None:
            do.modify(self, location, stats.SHROUD, 1 + self.game.is_hard, until=Period.ROUND)

        return TokenEffect(reveal_another=True, on_failure=obscure)

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """-2. If you fail, take 1 damage and 1 horror, or put 1 doom on the agenda. Hard and Expert: -3."""
        return TokenEffect(-2 - self.game.is_hard, on_failure=self._pay_for_failing)

    async def _pay_for_failing(self, _: SkillTest) -> None:
        prices = {"Take 1 damage and 1 horror": True, "Put 1 doom on the agenda": False}
        if await do.choose(self.you, "The tablet demands", prices):
            await do.deal(self.you, 1, 1)
        else:
            await do.place_doom(self.game.agenda)

    @on_token(Token.ELDER_THING)
    def elder_thing(self, _: SkillTest) -> TokenEffect:
        """+2. A successful investigation discovers 1 more clue. Hard and Expert: +1."""
        return TokenEffect(2 - self.game.is_hard, now=lambda _: do.begin(self, ScenarioCard.cats_hint, Period.TEST))

    @lasting_constant(stats.CLUES_DISCOVERED)
    def cats_hint(self, _: SkillTest) -> int:
        """After an elder thing token, an investigation discovers 1 more clue."""
        return 1
