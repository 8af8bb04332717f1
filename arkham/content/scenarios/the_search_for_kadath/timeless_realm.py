"""The Timeless Realm: its locations, and the stories on their backs."""

from arkham.content.common.effects import for_each, search_and_spawn
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_search_for_kadath.codes import BESEECHED, PRIEST, TEMPLE, UNMAPPED_CITY
from arkham.content.scenarios.the_search_for_kadath.signs import (
    draw_a_nightgaunts_notice,
    investigating_here,
    uncover_signs,
)
from arkham.content.scenarios.the_search_for_kadath.voyage import location_of
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Cost, Script, after, back, card, constant, discard_from_hand, forced
from arkham.rules.events import TestFailed
from arkham.rules.geography import enemies_at, investigators_at
from arkham.rules.keywords.veiled import Veiled
from arkham.rules.remembering import remembers

_TOLL = discard_from_hand()


@card("06139")
class Celephais(Veiled):
    pass


@card("06139b")
class AdviceOfTheKing(Script):
    @back("King Kuranes hears you out, and directs you to the temple in Hazuth-Kleg.")
    async def audience(self) -> None:
        """You have beseeched the king. A set-aside Tenebrous Nightgaunt joins the encounter deck."""
        do.remember(self.game, BESEECHED)
        draw_a_nightgaunts_notice(self.game)


@card("06140")
class Serannian(Veiled):
    @constant(stats.ENTERING_COSTS)
    def ascent(self, _: Investigator, location: Card) -> list[Cost]:
        """Entering costs a card from your hand."""
        return [_TOLL] if location is self.card else []

    @constant(stats.LEAVING_COSTS)
    def descent(self, you: Investigator) -> list[Cost]:
        """Leaving costs a card from your hand."""
        return [_TOLL] if you.at is self.card else []


@card("06140b")
class TimelessBeauty(Script):
    @back("The city in the clouds restores you, and from it you can see a long way.")
    async def linger(self) -> None:
        """Everyone here heals 2 damage and gains 2 resources. Uncover a sign of the gods."""
        for you in investigators_at(self.card):
            await do.heal(you, damage=2)
            do.gain_resources(you, 2)
        await uncover_signs(self)


@card("06141")
class HazuthKleg(Veiled):
    pass


@card("06141b")
class UnattainableDesires(Script):
    @back("The city's alleys lead you to a barred temple.")
    async def find_the_temple(self) -> None:
        """The Temple of Unattainable Desires enters play."""
        await for_each(aside(self.game, TEMPLE), do.put_location_into_play)


@card(TEMPLE)
class TempleOfUnattainableDesires(Veiled):
    @constant(stats.CANNOT_ENTER)
    def barred(self, mover: Card, location: Card) -> bool:
        """You cannot enter until someone has beseeched the king."""
        return location is self.card and not mover.face.is_enemy and not remembers(self.game, BESEECHED)


@card("06142b")
class TheCityInside(Script):
    @back("The temple opens on a whole city, under a sky that is not this world's.")
    async def find_the_city(self) -> None:
        """The City-Which-Appears-On-No-Map enters play."""
        await for_each(aside(self.game, UNMAPPED_CITY), do.put_location_into_play)


@card(UNMAPPED_CITY)
class CityWhichAppearsOnNoMap(Veiled):
    @constant(stats.SHROUD)
    def congregation(self, location: Card) -> int:
        """It has -1 shroud per Priest of a Thousand Masks here."""
        return -sum(enemy.code == PRIEST for enemy in enemies_at(location)) if location is self.card else 0

    @forced(after(TestFailed, investigating_here))
    async def summon(self, _: TestFailed) -> None:
        """After you fail to investigate here, find a Priest among the encounter cards and spawn it here."""
        await search_and_spawn(self.you, lambda found: found.code == PRIEST, [self.card])


@card("06143b")
class TheBalefulStar(Script):
    @back("Under a red star you read a name from a monstrous statue, and the city collapses.")
    async def behold(self) -> None:
        """Uncover two signs of the gods. The enemies here are discarded, and everyone here moves to the Temple.

        This location goes to the victory display.
        """
        city = self.card
        await uncover_signs(self, 2)
        await for_each([enemy for enemy in enemies_at(city) if enemy.host is None], do.discard)
        for you in self.game.investigators:
            if city in (you.at, you.really_at):
                await do.relocate(you, location_of(self.game, TEMPLE))
        await do.add_to_victory_display(city)
