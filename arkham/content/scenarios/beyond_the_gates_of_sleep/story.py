"""The agenda and the acts."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import objective, spend_clues_to_advance
from arkham.content.common.selectors import has, titled
from arkham.content.scenarios.base import aside, put_out_at_random
from arkham.content.scenarios.beyond_the_gates_of_sleep.codes import CAVERN, GUG, PATH, PRIESTS, RANDOLPH, WOODS
from arkham.rules import do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import Script, after, back, card, constant, forced, in_phase, to_itself, when
from arkham.rules.events import DoomPlaced, Moved
from arkham.rules.terms import WILLPOWER, Phase, Token

STRAYED = "the dreamers strayed from the path"


@card("06040")
class JourneyThroughTheGates(Script):
    story = "You are asleep, and the way to the Dreamlands lies down a long stair. Do not linger on it."

    @forced(
        when(DoomPlaced, to_itself, in_phase(Phase.MYTHOS)),
        only_if=lambda this: any(has(you.location, "Steps") for you in this.game.investigators),
    )
    def linger(self, event: DoomPlaced) -> None:
        """Doom placed here in the mythos phase brings 1 more, if anyone is at a Steps location."""
        event.amount += 1

    @back("The dream turns against you, and you lose your way in it.")
    async def lost(self) -> None:
        """Everyone is defeated, with 1 trauma: physical, unless you choose to test willpower (3) and pass.

        In act 4 it is always mental, and the log records that you strayed.
        """
        in_the_woods = self.game.act.facts.stage == 4
        if in_the_woods:
            do.record(self.game, STRAYED)
        lucid = [you for you in self.game.investigators if in_the_woods or await self._remembers_dreaming(you)]
        # The lead goes last, so that nobody is asked to name a successor.
        for you in reversed(self.game.investigators):
            await do.defeat_investigator(you, physical=int(you not in lucid), mental=int(you in lucid))

    async def _remembers_dreaming(self, you: Investigator) -> bool:
        if you.eliminated or not await do.confirm(
            you, "Test willpower (3), to suffer mental trauma instead of physical?"
        ):
            return False
        return (await do.test(self, WILLPOWER, 3, by=you)).succeeded


class OnTheStairs(Script):
    @constant(stats.SKIPS_ENCOUNTER)
    def quiet(self, _: Investigator) -> bool:
        """Nobody draws an encounter card in the mythos phase."""
        return True

    def _sleep_deeper(self) -> None:
        for you in self.game.investigators:
            you.clues = 0
        do.add_to_chaos_bag(self.game, Token.SKULL)


@card("06041")
class EnteringTheDreamlands(OnTheStairs):
    story = "Find your way down the first seventy steps, to the cavern at their foot."

    descend = objective(
        lambda this: any(you.true_location.code == CAVERN for you in this.game.investigators),
        "Objective: advance once an investigator enters The Cavern of Flame.",
    )

    @back("Two priests keep the cavern, and mean to judge whether you may pass.")
    async def priests(self) -> None:
        """Everyone loses their clues. Nasht and Kaman-Thah enter play in the cavern. Add a skull to the chaos bag."""
        self._sleep_deeper()
        cavern = [place for place in self.game.locations if place.code == CAVERN]
        await for_each(aside(self.game, *PRIESTS), lambda priest: do.spawn(priest, self.you, cavern))


@card("06042")
class TheTrialOfNashtAndKamanThah(OnTheStairs):
    story = "Satisfy both priests, by talk or by force."

    judged = objective(
        lambda this: not any(enemy.code in PRIESTS for enemy in this.game.enemies),
        "Objective: advance once neither Nasht nor Kaman-Thah is in play.",
    )

    @back("The priests let you by, with a warning to keep to the path in the woods below.")
    async def onward(self) -> None:
        """Everyone loses their clues. The lower steps and the path enter play. Add a skull to the chaos bag."""
        self._sleep_deeper()
        await for_each(aside(self.game, "06047", "06048", PATH), do.put_location_into_play)


@card("06043")
class TheFinalDescent(OnTheStairs):
    story = "Seven hundred more steps lead down to a forest."

    arrived = objective(
        lambda this: all(you.true_location.code == PATH for you in this.game.investigators),
        "Objective: advance once every investigator is at The Enchanted Path.",
    )

    @back("The stair is gone behind you. Small things watch from among the trees.")
    async def into_the_woods(self) -> None:
        """Everyone loses their clues. Add a skull to the chaos bag.

        Six Enchanted Woods replace the Steps locations, and the encounter deck is formed.
        """
        game = self.game
        self._sleep_deeper()
        await for_each([place for place in game.locations if has(place, "Steps")], do.remove_from_game)
        await put_out_at_random(game, titled(game.set_aside, WOODS), 6)
        do.shuffle_in(game, [card for card in game.set_aside if card.code not in (GUG, RANDOLPH)])


def _first_into_the_woods(this: Script, event: Moved) -> bool:
    return event.you is not None and event.destination.name == WOODS and STRAYED not in this.game.record


@card("06044")
class ThePath(Script):
    story = "You were told to keep to the path, but clues come faster among the trees."

    advance = spend_clues_to_advance("The Enchanted Path")

    @forced(after(Moved, _first_into_the_woods))
    def stray(self, _: Moved) -> None:
        """The first time anyone enters an Enchanted Woods, record that the dreamers strayed from the path."""
        do.record(self.game, STRAYED)

    @back("A band of cats arrives with a man named Randolph Carter, and their scarred leader confronts the Zoogs.")
    async def visitors(self) -> None:
        """Decide whether to leave the Zoogs to the cats."""
        endings = {"Leave it to the cats": "R1", "Speak to the Zoogs yourselves": "R2"}
        do.reach_resolution(self.game, await do.choose(self.you, "What do the investigators do?", endings))
