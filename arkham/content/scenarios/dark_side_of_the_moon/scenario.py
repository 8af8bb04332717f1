"""The set-up, the resolutions, and the scenario card."""

from arkham.content.common.effects import for_each
from arkham.content.scenarios.base import CardScenario, aside, aside_from_sets
from arkham.content.scenarios.dark_side_of_the_moon.alarm import ALARM, alarm_level, give_away, half_alarm
from arkham.content.scenarios.dark_side_of_the_moon.codes import (
    EVIDENCE_OF_KADATH,
    FALSE_AWAKENING,
    FOREST,
    GALLEY,
    MOON_LIZARD,
    RANDOLPH,
    RANDOLPH_CAPTURED,
    WAS_CAPTURED,
)
from arkham.rules import do, piles
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, on_token
from arkham.rules.scenario import NO_RESOLUTION
from arkham.rules.setup import enlarge_opening_hand
from arkham.rules.state import State
from arkham.rules.terms import HAND, ActionType, Token, Zone
from arkham.rules.timing import as_effect


class DarkSideOfTheMoon(CardScenario, name="dark-side-of-the-moon"):
    async def lay_out(self, game: State) -> None:
        forest, galley = next(place for place in game.locations if place.code == FOREST), aside(game, GALLEY)[0]
        captives = [you for you in game.investigators if WAS_CAPTURED.format(you.name) in game.record]
        if captives:
            do.narrate(
                game,
                "Your old captain frees you from the brig, and dies for it. Outside is only void.",
            )
            await do.put_location_into_play(galley)
            do.place_clues(galley, 2 * len(captives))
        if len(captives) < game.player_count:
            do.narrate(game, "Those still free sail off the edge of the world, and land in a forest on the Moon.")
        for you in game.investigators:
            await do.arrive(you, galley if you in captives else forest)

    async def prepare(self, game: State) -> None:
        if RANDOLPH_CAPTURED in game.record:
            for randolph in _randolphs(game):
                _take_captive(randolph)
        do.narrate(
            game, "Your alarm level is how close you are to being found. It is not doom, but many cards here read it."
        )
        for you in game.investigators:
            do.add_counters(you, ALARM, 1)
        gathered = aside_from_sets(game, *self.facts.sets)
        do.shuffle_in(game, [card for card in gathered if card.code not in (MOON_LIZARD, FALSE_AWAKENING)])

    async def resolve(self, game: State, name: str) -> None:
        await super().resolve(game, name)
        if name != NO_RESOLUTION:
            do.tally(game, EVIDENCE_OF_KADATH, 3)
            return
        await for_each(_randolphs(game), do.remove_from_campaign)
        do.earn(game.lead, aside(game, FALSE_AWAKENING)[0])


def _randolphs(game: State) -> list[Card]:
    return [card for card in game.cards if card.printed.code == RANDOLPH and card.owner is not None]


def _take_captive(randolph: Card) -> None:
    """Opening hands are drawn before a scenario is set up, so one that held him gets another card."""
    game, you, was_in_hand = randolph.game, randolph.holder, randolph.zone is HAND
    piles.place(randolph, Zone.SET_ASIDE)
    do.show(randolph)
    do.note(game, "zone", "{} is a captive, and is set aside.", randolph)
    if you is not None and was_in_hand:
        enlarge_opening_hand(you, 1)
    elif you is not None:
        do.shuffle(game, you)


@card("06206")
class ScenarioCard(Script):
    @on_token(Token.SKULL)
    def skull(self, _: SkillTest) -> TokenEffect:
        """Minus half your alarm level, rounded up. Hard and Expert: minus all of it."""
        return TokenEffect(-(alarm_level(self.you) if self.game.is_hard else half_alarm(self.you)))

    @on_token(Token.CULTIST)
    def cultist(self, _: SkillTest) -> TokenEffect:
        """Reveal another token. Fail with a skill value below your alarm level, then draw an encounter card."""
        # Read now, so that what the same failure adds to it is not counted.
        level = alarm_level(self.you)

        async def be_found(test: SkillTest) -> None:
            if test.failed and level > test.value:
                await do.draw_encounter(test.bearer)

        return TokenEffect(reveal_another=True, afterwards=be_found)

    @on_token(Token.TABLET)
    def tablet(self, _: SkillTest) -> TokenEffect:
        """-1. Failing raises your alarm level by 1. Hard and Expert: -2."""
        return TokenEffect(-1 - self.game.is_hard, on_failure=give_away)

    @on_token(Token.ELDER_THING)
    def elder_thing(self, test: SkillTest) -> TokenEffect:
        """+1. If you succeed at evading, friendly cats help you deal that enemy 2 damage. Hard and Expert: 0."""

        async def pounce(_: SkillTest) -> None:
            if test.target is not None and test.target_remains:
                await as_effect(self.game, do.deal(test.target, 2), self.card, self.you)

        return TokenEffect(int(not self.game.is_hard), on_success=pounce if test.action is ActionType.EVADE else None)
