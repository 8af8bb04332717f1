"""The agendas, the acts, and the interlude between the first two acts."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import objective, spend_clues_to_advance
from arkham.content.common.selectors import damageable_enemies_here
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.weaver_of_the_cosmos.codes import (
    ATLACH_NACHA,
    CAT_KNOWS_THE_TRUTH,
    LEGS,
    RANDOLPH,
    RANDOLPH_SURVIVED,
    SPINNER_IN_DARKNESS,
    TRAPPED,
)
from arkham.content.scenarios.weaver_of_the_cosmos.spider_god import ancient_ones, plant_legs, spin, stalk
from arkham.content.scenarios.weaver_of_the_cosmos.web import weave_ring, webs
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.choices import best
from arkham.rules.declare import Script, action, back, card, constant, forced, in_phase, spend_own_clues, when
from arkham.rules.events import PhaseBegins
from arkham.rules.state import State
from arkham.rules.terms import LOCATIONS, Difficulty, Phase, Token

_BETRAYAL_TOKENS = {
    Difficulty.EASY: Token.MINUS_THREE,
    Difficulty.STANDARD: Token.MINUS_FOUR,
    Difficulty.HARD: Token.MINUS_FIVE,
    Difficulty.EXPERT: Token.MINUS_SEVEN,
}


class Agenda(Script):
    @constant(stats.DOOM_THRESHOLD)
    def vast(self, agenda: Card) -> int:
        """Its doom threshold is 2 higher per investigator."""
        return 2 * self.game.player_count if agenda is self.card else 0


class EarlyAgenda(Agenda):
    @constant(stats.KEEPS_DOOM)
    def woven_for_good(self, holder: Card) -> bool:
        """Doom on locations stays when this agenda advances."""
        return holder.zone is LOCATIONS


@card("06334")
class TheBridgeOfWebs(EarlyAgenda):
    story = "A spider god is weaving a bridge from the Dreamlands to Earth, and her brood waits to cross it."

    @back("Something rips, and wind pours into a place that had no air. The two worlds have begun to touch.")
    async def fresh_air(self) -> None:
        """The discarded encounter cards are shuffled back in."""
        do.shuffle_in(self.game, self.game.encounter_discard)


@card("06335")
class ATrailOfTwists(EarlyAgenda):
    story = "The spiders never rest, and the gap that they have left to span keeps shrinking."

    @back("A distant star bursts, and its light runs down every strand. The bridge is all but whole.")
    async def stars_and_webs(self) -> None:
        """The discarded encounter cards are shuffled back in."""
        do.shuffle_in(self.game, self.game.encounter_discard)


@card("06336")
class RealitiesInterwoven(Agenda):
    story = "The web now throbs in time with the stars of other worlds."

    @back("The last strand locks into place. Daylight shows at the far end, and the spiders run for it.")
    async def worlds_collide(self) -> None:
        """Resolution 2."""
        do.reach_resolution(self.game, "R2")


def _all_at_the_bottom(this: Script) -> bool:
    bottom = webs(this.game)[-1]
    return all(you.at is bottom and you.true_location is bottom for you in this.game.investigators)


async def _unmask_randolph(game: State) -> None:
    if CAT_KNOWS_THE_TRUTH in game.record:
        do.narrate(
            game,
            "The black cat catches Randolph with a knife drawn: this was never Randolph Carter. "
            "The impostor says that you will do his errand all the same, and steps off into the void.",
        )
    else:
        do.narrate(
            game,
            "As you climb down, Randolph cuts the web above you. Whatever wears his face wants Earth for itself, "
            "and has brought you here only to be rid of a rival. There is no way back up.",
        )
        do.record(game, TRAPPED)
        do.add_to_chaos_bag(game, _BETRAYAL_TOKENS[game.difficulty])
    await for_each([found for found in game.cards if found.printed.code == RANDOLPH], do.remove_from_campaign)


@card("06337")
class JourneyAcrossTheBridge(Script):
    story = "This is neither dream nor waking. Get everyone to the bottom of the web, with clues enough to go on."

    advance = spend_clues_to_advance(only_if=_all_at_the_bottom, proviso="Everyone must be at the bottommost location.")

    @back("From a ledge you see her at last: Atlach-Nacha, astride her bridge, with dream and fact breaking round her.")
    async def the_spider_queen(self) -> None:
        """Only your location stays, as the top of a ring of eight, with a leg of Atlach-Nacha on every second one.

        The Spinner in Darkness and the discard pile join the encounter deck.
        """
        game = self.game
        if RANDOLPH_SURVIVED in game.record:
            await _unmask_randolph(game)
        await weave_ring(game)
        await plant_legs(game)
        do.shuffle_in(game, aside(game, SPINNER_IN_DARKNESS) + game.encounter_discard)


_MYTHOS_BEGINS = when(PhaseBegins, in_phase(Phase.MYTHOS))


class Battle(Script):
    @action(cost=spend_own_clues(1), target=lambda this: ancient_ones(damageable_enemies_here(this)))
    async def unravel(self) -> None:
        """Spend 1 clue to deal an Ancient One enemy at your location 3 damage."""
        await do.deal(self.target, 3)

    async def draw_steps(self) -> int:
        return max(0, -await do.reveal_modifier(self.you))


@card("06338")
class TheWeaverOfTheCosmos(Battle):
    story = "She is too busy weaving to heed you. Hack off her legs, or cut the web from under them."

    crippled = objective(
        lambda this: sum(found.code in LEGS for found in this.game.victory_display) == len(LEGS),
        "Objective: advance once all four Legs of Atlach-Nacha are in the victory display.",
    )

    @forced(_MYTHOS_BEGINS)
    async def whirl(self, _: PhaseBegins) -> None:
        """Each mythos phase opens with a chaos token. A negative number spins the legs that far clockwise."""
        if steps := await self.draw_steps():
            await spin(self.game, steps)

    @back("She topples, sprouts new legs, and catches hold of a ledge. Now you have her attention.")
    async def wrath(self) -> None:
        """Atlach-Nacha herself appears, at the location with the most doom."""
        game = self.game
        await do.spawn(aside(game, ATLACH_NACHA)[0], self.you, best(webs(game), lambda web: web.doom))


@card("06339")
class TheSchemesDemise(Battle):
    story = "Nothing else stands between her and your world."

    felled = objective(
        lambda this: any(found.code == ATLACH_NACHA for found in this.game.victory_display),
        "Objective: advance once Atlach-Nacha is defeated.",
    )

    @forced(_MYTHOS_BEGINS)
    async def rampage(self, _: PhaseBegins) -> None:
        """Each mythos phase opens with a chaos token. A negative number walks Atlach-Nacha that far clockwise."""
        await stalk(self.game, await self.draw_steps())

    @back("The bridge comes apart, and all that hung from it. The spider god drops into the dark, and so do you.")
    async def falling_down(self) -> None:
        """Resolution 1."""
        do.reach_resolution(self.game, "R1")
