"""The Vale locations, each with the story on its back."""

from arkham.content.common.effects import for_each, search_and_spawn
from arkham.content.encounter.terror_of_the_vale import dhole_among, has_tunnel
from arkham.content.scenarios.point_of_no_return.codes import DHOLE, DHOLE_TUNNEL, HUNTING_NIGHTGAUNT, VALE_OF_PNATH
from arkham.content.scenarios.point_of_no_return.exploring import (
    Waypoint,
    is_unread,
    location_of,
    seek_the_way,
)
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import decider
from arkham.rules.declare import (
    Script,
    SkillTest,
    action,
    after,
    at_most,
    back,
    card,
    constant,
    forced,
    in_phase,
    lasting_constant,
    to_itself,
    when,
)
from arkham.rules.events import CluesDiscovered, EncounterDrawn, Moved
from arkham.rules.geography import investigators_at
from arkham.rules.keywords.veiled import Veiled, flip_over
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, Period, Phase


def _treachery_drawn_here(this: Script, event: EncounterDrawn) -> bool:
    return event.subject.face.is_treachery and this.you.at is this.card


@card("06258")
class CragOfTheGhouls(Veiled):
    @forced(when(EncounterDrawn, in_phase(Phase.MYTHOS), _treachery_drawn_here), limit=at_most(1, Period.PHASE))
    def exposed(self, event: EncounterDrawn) -> None:
        """Each mythos phase, the first treachery that anyone here draws has surge."""
        do.gain_surge(event.subject)

    @lasting_constant(stats.BLANK)
    def scouted(self, card: Card, ability: Ability | None) -> bool:
        """It no longer gives surge."""
        return card is self.card and ability is not None


@card("06258b")
class ScoutingTheVale(Script):
    @back("From up here you can see pale fungi, then a waste of bones, and something burrowing through it.")
    async def survey(self) -> None:
        """Look at the top 2 encounter cards per investigator, discard up to half, and put the rest back in any order.

        The Crag's own text no longer applies.
        """
        you, deck = self.you, self.game.encounter_deck
        seen = do.look_at_top(you, deck, 2 * self.game.player_count)
        for _ in range(len(seen) // 2):
            if (unwanted := await do.maybe_choose_card(you, "Discard which card?", seen)) is None:
                break
            seen.remove(unwanted)
            await do.discard(unwanted)
            do.note(self.game, "discard", "{} discards {}.", you, unwanted)
        await do.reorder_top(you, deck, len(seen))
        do.begin(self, CragOfTheGhouls.scouted)


@card("06259")
class SeaOfBones(Script):
    @forced(after(CluesDiscovered, to_itself), only_if=is_unread)
    async def disturb(self, _: CluesDiscovered) -> None:
        """The first investigator to discover clues here flips this and resolves its story."""
        await flip_over(self.card, self.you)


@card("06259b")
class SomethingBelow(Script):
    @back("The bones heave underfoot, and slide away into a pit that something enormous has dug.")
    async def rouse(self) -> None:
        """This location gets a Dhole Tunnel from the encounter cards, unless it has one.

        The Slithering Dhole comes here and gains 2 clues. If it is not in play, it spawns exhausted.
        """
        you, game, here = self.you, self.game, self.card
        if not has_tunnel(here):
            await do.search_encounter_cards(
                you,
                lambda found: for_each(found, lambda tunnel: do.attach(tunnel, here)),
                lambda found: found.code == DHOLE_TUNNEL,
            )
        if dhole := dhole_among(game.enemies):
            await do.move_enemy(dhole, here)
            do.place_clues(dhole, 2)
        elif dhole := dhole_among(game.victory_display):
            do.shuffle(game, None)  # The search for it takes in the whole deck too.
            await do.spawn(dhole, you, [here], exhausted=True, clues=2)
        else:
            await search_and_spawn(you, lambda found: found.code == DHOLE, [here], exhausted=True, clues=2)


@card("06260")
class PeaksOfThok(Script):
    @action(only_if=is_unread)
    async def climb(self) -> None:
        """Test agility (5) to reach the summit. Success flips this and resolves its story."""
        await do.test(self, AGILITY, 5, success=lambda _: flip_over(self.card, self.you))

    @forced(when(Moved, lambda this, event: event.you is not None and event.origin is this.card))
    async def climb_down(self, _: Moved) -> None:
        """As you leave, pass agility (2) or take 1 damage."""
        await do.test(self, AGILITY, 2, failure=lambda _: do.take_damage(self.you, 1))


@card("06260b")
class InhabitantsOfTheVale(Script):
    @back("From the summit you watch how the vale's creatures move. Faceless fliers wheel around you.")
    async def observe(self) -> None:
        """A Hunting Nightgaunt from the encounter cards spawns exhausted at the Vale of Pnath.

        Everyone here may draw 2 cards, and an enemy of your choice gains 2 clues.
        """
        game = self.game
        vale = location_of(game, VALE_OF_PNATH)
        await search_and_spawn(self.you, lambda found: found.code == HUNTING_NIGHTGAUNT, [vale], exhausted=True)
        for climber in investigators_at(self.card):
            if can.draw(climber) and await do.confirm(climber, "Draw 2 cards?"):
                await do.draw(climber, 2)
        if game.enemies:
            chooser = decider(self.you, self.card)
            do.place_clues(await do.choose_card(chooser, "Which enemy gains 2 clues?", game.enemies), 2)


@card(VALE_OF_PNATH)
class ValeOfPnath(Waypoint):
    @constant(stats.CANNOT_PLAY)
    def lightless(self, you: Investigator, _: Card) -> bool:
        """Nobody here can play cards until its clues are gone."""
        return self._is_groping(you)

    @constant(stats.CANNOT_COMMIT)
    def helpless(self, you: Investigator, _card: Card, _test: SkillTest) -> bool:
        """Nobody here can commit cards until its clues are gone."""
        return self._is_groping(you)

    def _is_groping(self, you: Investigator) -> bool:
        return you.at is self.card and self.card.clues > 0


@card("06261b")
class TheWayOut(Script):
    @back("You feel your way along the floor of the vale.")
    async def search(self) -> None:
        """The group spends 3 clues per investigator to advance the act. With fewer, flip this again later."""
        await seek_the_way(
            self,
            lost="The dark leads you in circles. You need to know more of this place.",
            found="What you seek must lie deeper still. A reek of tar draws you to a gap in the far wall.",
        )
