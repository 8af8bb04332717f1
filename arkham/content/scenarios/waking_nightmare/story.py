"""The agendas and the acts."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import objective, spend_clues_to_advance
from arkham.content.common.selectors import has
from arkham.content.scenarios.base import aside, aside_from_sets, put_out_at_random
from arkham.content.scenarios.waking_nightmare.codes import (
    BASEMENT,
    CORRUPTED_ORDERLY,
    DOCTOR,
    DOCTOR_JOINED,
    INFESTATION,
    OUTBREAK,
    RANDOLPH,
    STAIRWELL,
    STEPS_OF_THE_BRIDGE,
    SUSPICIOUS_ORDERLY,
)
from arkham.content.scenarios.waking_nightmare.infestation import (
    BAG,
    infested_locations,
    is_infested,
    make_infestation_test,
    seal,
)
from arkham.rules import can, do, stats, tokens, values
from arkham.rules.cards import Card
from arkham.rules.declare import Script, action, at, back, card, constant, forced, in_phase
from arkham.rules.events import PhaseEnds
from arkham.rules.geography import investigators_at
from arkham.rules.log import counted
from arkham.rules.progress import tally
from arkham.rules.terms import WILLPOWER, Phase, Token


@card("06064")
class HallsOfStMarys(Script):
    story = "The hospital is too quiet tonight, and its staff do not want you wandering."

    @back("Spiders are everywhere now, and the doctors and nurses are nowhere.")
    async def unsettling(self) -> None:
        """The Spiders set, the Outbreaks and the discard pile join the encounter deck. The infestation begins."""
        game = self.game
        do.shuffle_in(game, aside_from_sets(game, "spiders") + aside(game, OUTBREAK) + game.encounter_discard)
        await do.resolve_story(aside(game, INFESTATION)[0], self.you)


class Infesting(Script):
    @forced(at(PhaseEnds, in_phase(Phase.MYTHOS)))
    async def spread(self, _: PhaseEnds) -> None:
        """Every mythos phase ends with an infestation test."""
        await make_infestation_test(self.you)


@card("06065")
class TheInfestationSpreads(Infesting):
    story = "Webs choke the rooms, and something waits behind the plaster."

    @back("The orderlies are no longer entirely human.")
    async def hell_breaks_loose(self) -> None:
        """Corrupted Orderlies replace the Suspicious ones.

        The Agents of Atlach-Nacha set and the discard pile join the encounter deck,
        and a skull and a cultist join the infestation bag.
        """
        game = self.game
        for orderly in [enemy for enemy in game.enemies if enemy.code == SUSPICIOUS_ORDERLY]:
            do.replace_enemy(orderly, aside(game, CORRUPTED_ORDERLY)[0])
        for orderly in game.encounter_deck + game.encounter_discard:
            if orderly.code == SUSPICIOUS_ORDERLY:
                do.show(orderly)
                await do.remove_from_game(orderly)
        newcomers = aside_from_sets(game, "agents_of_atlach_nacha") + aside(game, CORRUPTED_ORDERLY)
        do.shuffle_in(game, newcomers + game.encounter_discard)
        tokens.put(game, BAG, Token.SKULL, Token.CULTIST)


def _is_nesting(_: Script, enemy: Card) -> int:
    return int(is_infested(enemy.at) and has(enemy, "Spider"))


@card("06066")
class HospitalOfHorrors(Infesting):
    story = "St. Mary's is becoming a nest."

    fiercer = constant(stats.FIGHT, "Spider enemies at infested locations have +1 fight.")(_is_nesting)
    quicker = constant(stats.EVADE, "Spider enemies at infested locations have +1 evade.")(_is_nesting)

    @back("The webs have taken the whole building. All that is left is to run.")
    async def overrun(self) -> None:
        """Record 8 Steps of the Bridge. Resolution 4."""
        tally(self.game, STEPS_OF_THE_BRIDGE, 8)
        do.reach_resolution(self.game, "R4")


@card("06067")
class LookingForAnswers(Script):
    story = "Someone here may know why your friends will not wake."

    advance = spend_clues_to_advance()

    @back("Another patient slept as your friends do, and has just woken. He is being held in the basement.")
    async def a_lead(self) -> None:
        """The Stairwell and the basement enter play. Agenda 1 advances; a later one brings an infestation test."""
        game = self.game
        await for_each(aside(game, STAIRWELL), do.put_location_into_play)
        await put_out_at_random(game, aside(game, *BASEMENT), len(BASEMENT))
        if game.agenda.facts.stage == 1:
            await do.advance_agenda(game)
        else:
            await make_infestation_test(self.you)


@card("06068")
class SearchForThePatient(Script):
    story = "Find the patient's room, and win his trust."

    found = objective(
        lambda this: any(asset.code == RANDOLPH for you in this.game.investigators for asset in you.assets),
        "Objective: advance once an investigator controls Randolph Carter.",
    )

    @back("He is Randolph Carter. The Dreamlands are leaking into the hospital, he says, and he can help stop it.")
    async def statement(self) -> None:
        """The discarded encounter cards are shuffled back in."""
        do.shuffle_in(self.game, self.game.encounter_discard)


@card("06069")
class ContainingTheOutbreak(Script):
    story = "Seal every rift in the hospital."

    contained = objective(
        lambda this: not infested_locations(this.game), "Objective: advance once no location is infested."
    )

    @action(only_if=lambda this: is_infested(this.you.at))
    async def seal_the_rift(self) -> None:
        """At an infested location, test willpower against its shroud to seal it for good.

        The investigators there may spend 1 clue per investigator to succeed automatically.
        """
        location, price = self.you.location, self.game.player_count
        group = investigators_at(location)
        pays = can.spend_clues(group, price) and await do.confirm(
            self.you, f"Spend {counted(price, 'clue')} to succeed automatically?"
        )
        if pays:
            await do.spend_clues(self.you, group, price)
        await do.test(
            self, WILLPOWER, lambda _: values.shroud(location), automatic=pays or None, success=lambda _: seal(location)
        )

    @back("The last rift closes, and the spiders are gone as if they had never been.")
    async def the_next_step(self) -> None:
        """The resolution depends on what became of Dr. Maheswaran."""
        game = self.game
        if DOCTOR_JOINED not in game.record:
            do.reach_resolution(game, "R3")
        do.reach_resolution(game, "R1" if any(card.code == DOCTOR for card in game.cards_in_play()) else "R2")
