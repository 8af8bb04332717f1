"""The Seeker cards of The Dream-Eaters."""

from collections.abc import Awaitable, Callable
from functools import partial

from arkham.content.common.effects import for_each
from arkham.content.common.player import research
from arkham.content.common.selectors import titled
from arkham.rules import can, do
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import DISCARD_ITSELF, EXHAUST, SPEND_USE, Script, card, condition, free
from arkham.rules.events import CardsSearched
from arkham.rules.geography import enemies_at
from arkham.rules.keywords import bonded, uses

SEGMENT = "Segment of Onyx"


@card("06021")
class SegmentOfOnyx(Script):
    @free(only_if=lambda this: len(segments := titled(this.you.assets, SEGMENT)) >= 3 and this.card in segments)
    async def assemble(self) -> None:
        """With 3 of these in play, set them aside and put Pendant of the Queen into play from your bonded cards."""
        await for_each(titled(self.you.assets, SEGMENT)[:3], do.set_aside)
        for pendant in bonded.bonded(self.you, "Pendant of the Queen")[:1]:
            await do.put_into_play(pendant, self.you)


def _powers_at(you: Investigator, location: Card) -> dict[str, Callable[[], Awaitable[object]]]:
    async def evade_one() -> None:
        await do.evade_enemy(you, await do.choose_card(you, "Evade which enemy?", enemies))

    enemies = [enemy for enemy in enemies_at(location) if enemy.host is None and can.evade(enemy)]
    powers: dict[str, Callable[[], Awaitable[object]]] = {}
    if can.destinations(you, [location]):
        powers["Move there"] = partial(do.move, you, location)
    if can.discover(you, location):
        powers["Discover a clue"] = partial(do.discover, you, 1, location)
    if enemies:
        powers["Evade an enemy"] = evade_one
    return powers


@card("06022")
class PendantOfTheQueen(Script):
    @condition(lambda this: not this.card.uses)
    async def shatter(self) -> None:
        """With no charges left, set this aside and shuffle 3 set-aside Segments of Onyx into your deck."""
        owner = self.card.owner or self.you
        await do.set_aside(self.card)
        segments = bonded.bonded(owner, SEGMENT)[:3]
        if can.shuffle_in(len(segments), owner):
            do.shuffle_in(self.game, segments, owner)

    @free(
        cost=[EXHAUST, SPEND_USE],
        target=lambda this: [place for place in this.game.locations if place.revealed and _powers_at(this.you, place)],
    )
    async def reach(self) -> None:
        """Exhaust this and spend 1 charge to pick a revealed location.

        Move there, discover 1 clue there, or evade an enemy there with no test.
        """
        power = await do.choose(self.you, f"Do what at {self.target.name}?", _powers_at(self.you, self.target))
        await power()


@card("06023")
class AstoundingRevelation(Script):
    """It has no `play` ability, because it cannot be played."""

    @research(DISCARD_ITSELF)
    async def insight(self, _: CardsSearched) -> None:
        """Research: when your search of your deck covers this, discard it.

        Gain 2 resources, or put 1 secret on an asset of yours. Only one Research ability answers each search.
        """
        holders = [asset for asset in self.you.assets if uses.bears(asset, "secrets")]
        if asset := await do.maybe_choose_card(self.you, "Put a secret on", holders, "Gain 2 resources instead"):
            do.add_uses(asset, 1)
        else:
            do.gain_resources(self.you, 2)
