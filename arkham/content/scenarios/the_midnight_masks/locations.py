"""The districts of Arkham."""

from functools import partial

from arkham.content.common.effects import draw_and_gain
from arkham.content.common.selectors import has, titled, you_can_draw
from arkham.content.scenarios.the_gathering.codes import GHOUL_PRIEST
from arkham.content.scenarios.the_midnight_masks.codes import RIVERTOWN, YOUR_HOUSE
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    action,
    after,
    at_most,
    card,
    constant,
    enters_here,
    forced,
    once_per,
    spend_resources,
    when,
    without_abilities,
)
from arkham.rules.events import Moved, Spawned
from arkham.rules.terms import WILLPOWER, Period

_ONCE = once_per(Period.GAME)

without_abilities(RIVERTOWN)


def _has_a_deck(this: Script) -> bool:
    return bool(this.you.deck)


def _is_ally(found: Card) -> bool:
    return found.face.is_asset and has(found, "Ally")


@card(YOUR_HOUSE)
class YourHouse(Script):
    @forced(when(Spawned, lambda _, event: event.subject.code == GHOUL_PRIEST))
    def haunted(self, event: Spawned) -> None:
        """The Ghoul Priest spawns here, wherever it was going to."""
        event.location = self.card

    @action(limit=once_per(Period.TURN))
    async def rummage(self) -> None:
        """Once per turn, draw a card and gain a resource."""
        await draw_and_gain(self.you, 1, 1)


@card("01126")
class HistoricalSociety(Script):
    @action(limit=_ONCE, only_if=you_can_draw)
    async def browse(self) -> None:
        """Once per game, draw 3 cards."""
        await do.draw(self.you, 3)


@card("01127")
class MasBoardingHouse(Script):
    @action(limit=_ONCE, only_if=_has_a_deck)
    async def recruit(self) -> None:
        """Once per game, search your deck for an Ally asset, and take it into your hand."""
        await do.search_deck(self.you, partial(do.add_to_hand, self.you), _is_ally)


@card("01128")
class StMarysHospital(Script):
    @action(limit=_ONCE, only_if=lambda this: this.you.damage)
    async def be_treated(self) -> None:
        """Once per game, heal 3 of your damage."""
        await do.heal(self.you, damage=3)


@card("01129")
class MiskatonicUniversity(Script):
    @action(only_if=_has_a_deck)
    async def study(self) -> None:
        """Search your top 6 cards for a Tome or a Spell, and take it into your hand."""
        you = self.you
        await do.search_deck(you, partial(do.add_to_hand, you), lambda found: has(found, "Tome", "Spell"), depth=6)


@card("01130")
class FirstBankOfArkham(Script):
    @action(limit=_ONCE)
    def withdraw(self) -> None:
        """Once per game, gain 3 resources."""
        do.gain_resources(self.you, 3)


@card("01131")
class ArkhamAsylum(Script):
    @action(limit=_ONCE, only_if=lambda this: can.healable_horror(this.you, this.you))
    async def be_treated(self) -> None:
        """Once per game, heal 3 of your horror."""
        await do.heal(self.you, horror=3)


@card("01132")
class Easttown(Script):
    @constant(stats.RESOURCE_COST)
    def cheap_help(self, you: Investigator, played: Card) -> int:
        """Ally assets cost 2 less to play here."""
        return -2 if you.at is self.card and _is_ally(played) else 0


@card("01133")
class Graveyard(Script):
    @forced(after(Moved, enters_here))
    async def dread(self, _: Moved) -> None:
        """After you enter, test willpower (3). If you fail, take 2 horror or move to Rivertown."""
        await do.test(self, WILLPOWER, 3, failure=self._quail)

    async def _quail(self, _: SkillTest) -> None:
        you = self.you
        way_back = can.destinations(you, titled(self.game.locations, "Rivertown"))
        answers = {"Take 2 horror": False, "Move to Rivertown": True}
        if bool(way_back) and await do.choose(you, "Your nerve fails.", answers):
            await do.move(you, way_back[0])
        else:
            await do.take_horror(you, 2)


@card("01134")
class Northside(Script):
    @action(cost=spend_resources(5), limit=at_most(1, Period.GAME))
    def bribe(self) -> None:
        """Once per game for the whole group, spend 5 resources to gain 2 clues from the pool."""
        do.gain_clues(self.you, 2)
