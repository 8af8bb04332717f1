"""Dark Cult."""

from arkham.content.common.effects import doom_the_nearest, search_and_draw
from arkham.content.common.encounter import spawns_at_an_empty_location
from arkham.content.common.selectors import has
from arkham.rules import do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, after, at, card, forced, in_phase, revelation, to_itself
from arkham.rules.events import EntersPlay, PhaseEnds
from arkham.rules.terms import Phase


@card("01169")
class Acolyte(Script):
    lair = spawns_at_an_empty_location()

    @forced(after(EntersPlay, to_itself))
    async def begin_the_rite(self, _: EntersPlay) -> None:
        """It takes 1 doom after it enters play."""
        await do.place_doom(self.card)


@card("01170")
class WizardOfTheOrder(Script):
    lair = spawns_at_an_empty_location()

    @forced(at(PhaseEnds, in_phase(Phase.MYTHOS)))
    async def conjure(self, _: PhaseEnds) -> None:
        """It takes 1 doom as each mythos phase ends."""
        await do.place_doom(self.card)


def _is_cultist(found: Card) -> bool:
    return found.face.is_enemy and has(found, "Cultist")


@card("01171")
class MysteriousChanting(Script):
    @revelation
    async def chant(self) -> None:
        """The nearest Cultist enemy takes 2 doom. With none in play, draw one from the encounter deck or discards."""
        if cultists := [enemy for enemy in self.game.enemies if _is_cultist(enemy)]:
            await doom_the_nearest(cultists, self.you, 2)
        else:
            await search_and_draw(self.you, _is_cultist)
