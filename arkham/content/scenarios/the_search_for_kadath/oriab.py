"""The isle of Oriab: its locations, and the stories on their backs."""

from arkham.content.common.selectors import has
from arkham.content.scenarios.the_search_for_kadath.codes import SUPPLIED
from arkham.content.scenarios.the_search_for_kadath.signs import reveals_a_sign
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, after, back, card, enters_here, forced, to_itself
from arkham.rules.events import CluesDiscovered, Moved, TurnEnds
from arkham.rules.geography import investigators_at
from arkham.rules.keywords.veiled import Veiled
from arkham.rules.remembering import remembers
from arkham.rules.terms import AGILITY, COMBAT


@card("06136")
class Baharna(Veiled):
    pass


@card("06136b")
class WaresOfBaharna(Script):
    @back("The markets have all that a climb into the mountains needs.")
    async def stock_up(self) -> None:
        """Everyone here may take back an Item or Supply card from their discard pile. You now have supplies."""
        for you in investigators_at(self.card):
            wares = [found for found in you.discard if has(found, "Item", "Supply")]
            if not you.eliminated and (chosen := await do.maybe_choose_card(you, "Take back which card?", wares)):
                await do.return_to_hand(chosen)
        do.remember(self.game, SUPPLIED)


def _is_unprepared(this: Script) -> bool:
    return not remembers(this.game, SUPPLIED) and not this.you.eliminated


@card("06137")
class MtNgranek(Veiled):
    @forced(after(Moved, enters_here), only_if=_is_unprepared)
    async def ascend(self, _: Moved) -> None:
        """Without supplies from Baharna, test combat or agility (3) after you enter. Failing ends your turn."""
        await self._climb()

    @forced(after(CluesDiscovered, to_itself), only_if=_is_unprepared)
    async def press_on(self, _: CluesDiscovered) -> None:
        """Without supplies, test combat or agility (3) after you discover clues here. Failing ends your turn."""
        await self._climb()

    async def _climb(self) -> None:
        await do.test(self, (COMBAT, AGILITY), 3, failure=lambda _: do.end_turn(self.you))


@card("06137b")
class TheLikenessOfOld(Script):
    face = reveals_a_sign("The far side of the peak is carved into the face of a god.", is_noticed=True)


def _allies(this: Script) -> list[Card]:
    return [asset for asset in this.you.assets if has(asset, "Ally") and can.damage(asset, None)]


@card("06138")
class NamelessRuins(Veiled):
    @forced(after(TurnEnds, lambda this, event: event.subject.at is this.card), only_if=_allies)
    async def prowl(self, _: TurnEnds) -> None:
        """After you end your turn here, one of your Ally assets takes 1 direct damage."""
        await do.deal(await do.choose_card(self.you, "Which ally is hurt?", _allies(self)), 1, direct=True)


@card("06138b")
class WhatRemainsOfTyrrhia(Script):
    relics = reveals_a_sign("A shadow leads you through the maze below to a tomb of lost Tyrrhia.")
