"""The first four locations, each with the story on its back."""

from arkham.content.common.effects import search_and_spawn
from arkham.content.common.selectors import has
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.point_of_no_return.codes import (
    CITY_OF_GUGS,
    FOUND_A_WAY_OUT,
    GUG_SENTINEL,
    STONE_TRAPDOOR,
)
from arkham.content.scenarios.point_of_no_return.exploring import (
    Waypoint,
    is_unread,
    location_of,
    seek_the_way,
)
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, action, after, back, card, constant, enters_here, forced, would
from arkham.rules.events import Moved, Spawned
from arkham.rules.keywords.veiled import Veiled, flip_over
from arkham.rules.terms import AGILITY, COMBAT

card("06254")(Veiled)  # Vaults of Zin


@card("06254b")
class GhastlyTunnels(Script):
    @back("The tunnels branch without end, hissing as you pass. When you find your way back, you have company.")
    async def followed(self) -> None:
        """A Ghast from the encounter cards spawns here, exhausted and holding 1 clue."""
        await search_and_spawn(
            self.you, lambda found: found.face.is_enemy and has(found, "Ghast"), [self.card], exhausted=True, clues=1
        )


@card(CITY_OF_GUGS)
class CityOfGugs(Script):
    @forced(after(Moved, enters_here), only_if=is_unread)
    async def trespass(self, _: Moved) -> None:
        """The first investigator to enter flips this and resolves its story."""
        await flip_over(self.card, self.you)


@card("06255b")
class TheSentry(Script):
    @back("Blind grey towers crowd behind the great wall. You have not gone far when you meet the watch.")
    async def sneak(self) -> None:
        """The Gug Sentinel spawns here with 1 clue per investigator.

        Test agility (3): it arrives exhausted if you succeed, and engaged with you if not.
        """
        test = await do.test(self, AGILITY, 3, success=self._post_the_sentry, failure=self._post_the_sentry)
        await self._post_the_sentry(test)  # In case the test ended with your elimination.

    async def _post_the_sentry(self, test: SkillTest) -> None:
        you, game = self.you, self.game
        is_caught = not test.succeeded and not you.eliminated and you.at is self.card
        place = you if is_caught else self.card
        for sentinel in aside(game, GUG_SENTINEL):
            await do.spawn(sentinel, you, [place], exhausted=test.succeeded, clues=game.player_count)


@card("06256")
class TowerOfKoth(Script):
    @action(only_if=is_unread)
    async def heave(self) -> None:
        """Test combat (5) to raise the trapdoor. Success flips this and resolves its story."""
        await do.test(self, COMBAT, 5, success=lambda _: flip_over(self.card, self.you))


@card("06256b")
class AnotherPath(Script):
    @back("The slab shifts, and daylight pours in. Above you are trees, mist and a cool wind.")
    async def surface(self) -> None:
        """The Enchanted Woods (Stone Trapdoor) enter play revealed. Record that you found a way out."""
        woods = aside(self.game, STONE_TRAPDOOR)[0]
        await do.put_location_into_play(woods)
        await do.reveal_location(woods)
        do.record(self.game, FOUND_A_WAY_OUT)


def _is_gug(card: Card) -> bool:
    return card.face.is_enemy and has(card, "Gug")


@card("06257")
class PlainOfTheGhouls(Waypoint):
    @constant(stats.CANNOT_ENTER)
    def shunned(self, mover: Card, location: Card) -> bool:
        """Gug enemies cannot come here."""
        return location is self.card and _is_gug(mover)

    @forced(would(Spawned, lambda this, event: event.location is this.card and _is_gug(event.subject)))
    async def turn_away(self, event: Spawned) -> None:
        """A Gug that would spawn here spawns at the City of Gugs."""
        event.cancel()
        await do.spawn(event.subject, self.you, [location_of(self.game, CITY_OF_GUGS)])


@card("06257b")
class AStrangeGhoul(Script):
    @back("You approach the ghouls of the plain.")
    async def parley(self) -> None:
        """The group spends 3 clues per investigator to advance the act. With fewer, flip this again later."""
        await seek_the_way(
            self,
            lost="You know too little of their world to get anywhere with them.",
            found="By now you can follow their grunts. One who wears a man's clothes steps up and asks your business.",
        )
