"""The Moon's surface, the way through its core, and the ship that leaves it."""

from arkham.content.common.selectors import between_your_actions, your_turn
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.dark_side_of_the_moon.alarm import alarm_level, give_away, hiding_place, highest_alarm
from arkham.content.scenarios.dark_side_of_the_moon.codes import (
    BLACK_CORE,
    CAPTAIN,
    CITY,
    DARK_CAVERNS,
    FOREST,
    LIGHT_CAVERNS,
    LIGHT_SIDE,
    WHITE_SHIP,
)
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EVADE,
    Script,
    action,
    after,
    at,
    card,
    constant,
    forced,
    free,
    investigating,
    once_per,
    to_itself,
)
from arkham.rules.events import CluesDiscovered, LocationRevealed, RoundEnds, TestFailed, TurnEnds
from arkham.rules.geography import investigators_at
from arkham.rules.log import counted
from arkham.rules.pools import has_discovered_this_turn
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, Period

DEPTH = "depth"


@card(CITY)
class CityOfTheMoonBeasts(Script):
    @constant(stats.SHROUD)
    def on_guard(self, location: Card) -> int:
        """Its shroud is the highest alarm level."""
        return highest_alarm(self.game) if location is self.card else 0

    @forced(at(RoundEnds), only_if=lambda this: investigators_at(this.card))
    async def curfew(self, _: RoundEnds) -> None:
        """At the end of the round everyone here tests agility (2). Failing raises your alarm level by 1."""
        for you in investigators_at(self.card):
            await do.test(self, AGILITY, 2, by=you, failure=give_away)


@card("06216")
class TheDarkCrater(Script):
    hide = hiding_place("Test intellect (5) to reduce your alarm level by 1.", INTELLECT, 5)

    @forced(
        at(TurnEnds), only_if=lambda this: this.you.at is this.card and has_discovered_this_turn(this.you, this.card)
    )
    async def linger(self, _: TurnEnds) -> None:
        """End your turn here after finding a clue here in it, and test willpower (3) or raise your alarm level by 1."""
        await do.test(self, WILLPOWER, 3, failure=give_away)


@card("06217")
class TempleOfTheMoonLizard(Script):
    hide = hiding_place("Test willpower (5) to reduce your alarm level by 1.", WILLPOWER, 5)

    @forced(after(CluesDiscovered, to_itself))
    async def forbidden_lore(self, event: CluesDiscovered) -> None:
        """After you discover clues here, take that much horror or discard that many cards."""
        you, amount = self.you, event.amount
        prices = {f"Take {amount} horror": False, f"Discard {counted(amount, 'card')}": True}
        if bool(can.discardable(you)) and await do.choose(you, "What does the knowledge cost you?", prices):
            await do.choose_and_discard(you, amount)
        else:
            await do.take_horror(you, amount)


@card(FOREST)
class MoonForest(Script):
    hide = hiding_place("Test agility (5) to reduce your alarm level by 1.", AGILITY, 5)

    @free(EVADE, only_if=between_your_actions, limit=once_per(Period.ROUND))
    async def melt_away(self) -> None:
        """Once per round, between the actions of your turn: evade. Failing raises your alarm level by 1."""
        await do.evade(self, failure=give_away)


@card(DARK_CAVERNS, LIGHT_CAVERNS)
class CavernsBeneathTheMoon(Script):
    @forced(after(TestFailed, investigating, lambda this, event: event.test.target is this.card), only_if=your_turn)
    def dead_end(self, _: TestFailed) -> None:
        """After you fail to investigate here, it has -2 shroud until your turn ends."""
        do.modify(self, self.card, stats.SHROUD, -2, until=Period.TURN)


def _lies_beyond(caverns: str, side: str) -> Ability:
    def bars_entry(this: Script, mover: Card, location: Card) -> bool:
        if location is not this.card or mover.face.is_enemy:
            return False
        return any(place.clues for place in this.game.locations if place.code == caverns)

    text = f"Closed while Caverns Beneath the Moon ({side}) has clues."
    return constant(stats.CANNOT_ENTER, text, unrevealed=True)(bars_entry)


@card(BLACK_CORE)
class TheBlackCore(Script):
    winding_path = _lies_beyond(DARK_CAVERNS, "Dark Side")

    @constant(stats.SHROUD)
    def murk(self, location: Card) -> int:
        """Its shroud is its depth."""
        return self.card.count(DEPTH) if location is self.card else 0

    @forced(after(LocationRevealed, to_itself))
    def fill(self, _: LocationRevealed) -> None:
        """Once revealed, it has 3 depth, and 3 more per investigator."""
        do.add_counters(self.card, DEPTH, 3 + 3 * self.game.player_count)

    @action()
    async def swim(self) -> None:
        """Test willpower or combat (2). Remove 1 depth per point that you succeed by."""
        await do.test(
            self, (WILLPOWER, COMBAT), 2, success=lambda test: do.add_counters(self.card, DEPTH, -test.succeeded_by)
        )


@card(LIGHT_SIDE)
class LightSideOfTheMoon(Script):
    winding_path = _lies_beyond(LIGHT_CAVERNS, "Light Side")
    hide = hiding_place(
        "Test intellect or agility (1). Reduce your alarm level by 1 per 3 points that you succeed by.",
        (INTELLECT, AGILITY),
        1,
        Period.ROUND,
        lambda test: test.succeeded_by // 3,
    )


def _is_pursued(this: Script, mover: Card, location: Card) -> bool:
    return location is this.card and alarm_level(mover) >= 5


@card(WHITE_SHIP)
class TheWhiteShip(Script):
    _TURNED_AWAY = "You cannot enter with an alarm level of 5 or more."

    stands_off = constant(stats.CANNOT_ENTER, _TURNED_AWAY, unrevealed=True)(_is_pursued)
    refuses = constant(stats.CANNOT_ENTER, _TURNED_AWAY)(_is_pursued)

    @forced(after(LocationRevealed, to_itself))
    async def welcome(self, _: LocationRevealed) -> None:
        """Once this is revealed, The Captain enters play here."""
        await do.attach(aside(self.game, CAPTAIN)[0], self.card)
