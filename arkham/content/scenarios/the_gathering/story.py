"""The agendas and the acts."""

from arkham.content.common.effects import discard_encounters_until, discard_enemies_at, for_each
from arkham.content.common.encounter import clue_threshold, objective, spend_clues_to_advance
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_gathering.codes import ATTIC, CELLAR, GHOUL_PRIEST, HALLWAY, LITA, PARLOR, STUDY
from arkham.content.scenarios.the_gathering.denizens import is_ghoul, priest_is_slain
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, at, back, card, forced, in_phase, reaction, when
from arkham.rules.events import PhaseEnds, RoundEnds
from arkham.rules.geography import distances
from arkham.rules.movement import steps_toward
from arkham.rules.state import State
from arkham.rules.terms import Phase


def _rooms(game: State, *codes: str) -> list[Card]:
    return [room for room in game.locations if room.code in codes]


@card("01105")
class WhatsGoingOn(Script):
    story = "Chanting drifts in from the parlor, and something is digging under the floor."

    @back("The house is turning to earth and rot around you.")
    async def lapse(self) -> None:
        """The lead chooses: everyone discards a random card, or the lead takes 2 horror."""
        everyone = self.game.investigators
        prices = {"Everyone discards a card at random": True, "You take 2 horror": False}
        has_cards = any(can.leave(held) for you in everyone for held in you.hand)
        if has_cards and await do.choose(self.you, "What does the lapse cost?", prices):
            for you in everyone:
                await do.discard_at_random(you)
        else:
            await do.take_horror(self.you, 2)


@card("01106")
class RiseOfTheGhouls(Script):
    story = "The floor is giving way to tunnels, and shapes are moving in them."

    @back("One of the creatures hauls itself up out of the ground.")
    async def tunnels(self) -> None:
        """The discards are shuffled back in. Encounter cards are discarded until a Ghoul is, and the lead draws it."""
        do.shuffle_in(self.game, self.game.encounter_discard)
        if ghoul := await discard_encounters_until(self.game, is_ghoul):
            await do.resolve_drawn(self.you, ghoul)


def _roaming_ghouls(this: Script) -> list[Card]:
    return [enemy for enemy in this.game.enemies if is_ghoul(enemy) and enemy.engaged is None]


def _ghouls_near_the_door(this: Script) -> int:
    return sum(is_ghoul(enemy) and enemy.location.code in (HALLWAY, PARLOR) for enemy in this.game.enemies)


@card("01107")
class TheyreGettingOut(Script):
    story = "The ghouls have turned toward the front door, and the city beyond it."

    @forced(at(PhaseEnds, in_phase(Phase.ENEMY)), only_if=_roaming_ghouls)
    async def swarm(self, _: PhaseEnds) -> None:
        """As the enemy phase ends, every unengaged Ghoul takes one step toward the Parlor."""
        game = self.game
        for ghoul in _roaming_ghouls(self):
            if steps := steps_toward(ghoul, _rooms(game, PARLOR), distances(game, for_enemies=True)):
                await do.move_enemy(ghoul, await do.choose_card(game.lead, f"Where does {ghoul.name} move?", steps))

    @forced(at(RoundEnds), only_if=_ghouls_near_the_door)
    async def break_out(self, _: RoundEnds) -> None:
        """As the round ends, this takes 1 doom per Ghoul in the Hallway or the Parlor."""
        await do.place_doom(self.card, _ghouls_near_the_door(self))

    @back("The ghouls pour through the house in a flood.")
    async def overrun(self) -> None:
        """Before act 3: resolution 3. In act 3, everyone still here is defeated, with 1 physical trauma."""
        if self.game.act.facts.stage != 3:
            do.reach_resolution(self.game, "R3")
        # The lead goes last, so that nobody is asked to name a successor.
        for you in reversed(self.game.investigators):
            await do.defeat_investigator(you, physical=1)


@card("01108")
class Trapped(Script):
    story = "The study's door has become a blank wall. Find another way out."

    advance = spend_clues_to_advance()

    @back("The door is under the rug. You jump through it, and land in your own hallway.")
    async def trapdoor(self) -> None:
        """The rest of the house enters play. Everyone goes to the Hallway, and the Study is lost, enemies and all."""
        game = self.game
        await for_each(aside(game, HALLWAY, ATTIC, CELLAR, PARLOR), do.put_location_into_play)
        [study], [hallway] = _rooms(game, STUDY), _rooms(game, HALLWAY)
        await discard_enemies_at(study)
        for you in game.investigators:
            await do.relocate(you, hallway)
        await do.remove_from_game(study)


def _speaks_for_the_hallway(this: Script) -> bool:
    return [you for you in this.game.investigators if you.location.code == HALLWAY][:1] == [this.you]


@card("01109")
class TheBarrier(Script):
    story = "A burning barrier seals off the parlor. Something in the attic or the cellar may break it."

    @reaction(when(RoundEnds), only_if=_speaks_for_the_hallway, cost=clue_threshold("Hallway"))
    async def advance(self, _: RoundEnds) -> None:
        """Objective: when the round ends, those in the Hallway may spend this act's clues as a group to advance."""
        await do.advance_act(self.game)

    @back("You douse the barrier with ice and snow. The woman behind it is aghast: it was holding something in.")
    async def breach(self) -> None:
        """The Parlor is revealed, with Lita Chantler in it. The Ghoul Priest spawns in the Hallway."""
        game = self.game
        [parlor] = _rooms(game, PARLOR)
        await do.reveal_location(parlor)
        await do.attach(aside(game, LITA)[0], parlor)
        await do.spawn(aside(game, GHOUL_PRIEST)[0], self.you, _rooms(game, HALLWAY))


@card("01110")
class WhatHaveYouDone(Script):
    story = "A robed ghoul in a deer's skull has burst into the hallway. The woman with the torch may help you kill it."

    slain = objective(lambda this: priest_is_slain(this.game), "Objective: advance once the Ghoul Priest is defeated.")

    @back("The other ghouls flee underground. The woman says that they will be back unless the house burns.")
    async def decide(self) -> None:
        """The lead decides whether to burn the house (resolution 1) or keep it (resolution 2)."""
        fates = {"Burn it down": "R1", "Leave it standing": "R2"}
        do.reach_resolution(self.game, await do.choose(self.you, "What becomes of your house?", fates))
