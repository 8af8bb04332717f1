"""The rooms of St. Mary's Hospital."""

from arkham.content.common.selectors import has
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.waking_nightmare.codes import RANDOLPH, STAIRWELL
from arkham.content.scenarios.waking_nightmare.infestation import Infested, is_infested, make_infestation_test
from arkham.rules import can, do, stats
from arkham.rules.actions.attempts import investigable
from arkham.rules.cards import Card
from arkham.rules.declare import (
    PARLEY,
    RESIGN,
    TAKE_HORROR,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    constant,
    enters_here,
    forced,
    investigating,
    reaction,
    to_itself,
    when,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import CluesDiscovered, Moved, TestBegins
from arkham.rules.geography import investigators_at
from arkham.rules.log import counted
from arkham.rules.terms import AGILITY, INTELLECT, WILLPOWER


@card("06070")
class WaitingRoom(Script):
    @action(RESIGN, only_if=lambda this: not is_infested(this.card))
    async def flee(self) -> None:
        """Resign, unless this room is infested."""
        await do.resign(self.you)


@card("06071")
class EmergencyRoom(Script):
    @constant(stats.DIFFICULTY)
    def commotion(self, test: SkillTest) -> int:
        """Your tests here are 1 harder per card committed to them."""
        return len(test.committed) if test.you.at is self.card else 0


@card("06072")
class ExperimentalTherapiesWard(Script):
    @reaction(
        when(TestBegins, by_you, investigating, lambda this, event: event.test.target is this.card), cost=TAKE_HORROR
    )
    def look_closely(self, event: TestBegins) -> None:
        """When you investigate here, take 1 horror for -2 shroud in that test."""
        event.test.shroud_change -= 2


@card("06073")
class RecordsOffice(Script):
    @action(actions=3, only_if=lambda this: not engaged_enemies(this.you) and investigable(this))
    async def comb_the_files(self) -> None:
        """While engaged with no enemy, spend three actions to take four basic investigate actions."""
        for _ in range(4):
            await do.take_investigate_action(self.you)


def _basement(this: Script) -> list[Card]:
    return can.destinations(this.you, [place for place in this.game.locations if has(place, "Basement")])


@card(STAIRWELL)
class Stairwell(Script):
    @reaction(after(Moved, by_you, enters_here, lambda _, event: not has(event.origin, "Basement")), target=_basement)
    async def leap(self, _: Moved) -> None:
        """On entering from outside the Basement, leap down into it; then pass agility (4) or take 2 damage."""
        if await do.move(self.you, self.target):
            await do.test(self, AGILITY, 4, failure=lambda _: do.take_damage(self.you, 2))

    @forced(after(Infested, to_itself))
    async def conduit(self, _: Infested) -> None:
        """Infesting this location brings a further infestation test."""
        await make_infestation_test(self.you)


@card("06075")
class Morgue(Script):
    @action()
    async def examine(self) -> None:
        """Test willpower (3) to discover 1 clue here. If you fail, take 1 horror."""
        await do.test(
            self,
            WILLPOWER,
            3,
            success=lambda _: do.discover(self.you, 1, self.card),
            failure=lambda _: do.take_horror(self.you, 1),
        )

    @forced(after(CluesDiscovered, to_itself), only_if=lambda this: not this.card.clues)
    async def disturbed(self, _: CluesDiscovered) -> None:
        """After the last clue here is discovered, make an infestation test."""
        await make_infestation_test(self.you)


@card("06076")
class OperatingRoom(Script):
    @action(actions=2, target=lambda this: investigators_at(this.card))
    async def operate(self) -> None:
        """Spend two actions and test intellect (4): heal an investigator here 3 damage, or on a failure deal them 1."""
        patient = self.target
        await do.test(
            self, INTELLECT, 4, success=lambda _: do.heal(patient, damage=3), failure=lambda _: do.deal(patient, 1)
        )


@card("06077")
class PrivateRoom(Script):
    @action(PARLEY, only_if=lambda this: aside(this.game, RANDOLPH))
    async def persuade(self) -> None:
        """Parley: test willpower (2), then intellect (2).

        Pass both, and the investigators here may spend 1 clue per investigator for one of them to take Randolph Carter.
        """
        for skill in (WILLPOWER, INTELLECT):
            if not (await do.test(self, skill, 2)).succeeded:
                return
        group, price = investigators_at(self.card), self.game.player_count
        prompt = f"Spend {counted(price, 'clue')} to give Randolph Carter to"
        if can.spend_clues(group, price) and (ally := await do.maybe_choose_card(self.you, prompt, group, "Nobody")):
            await do.spend_clues(self.you, group, price)
            await do.take_control(aside(self.game, RANDOLPH)[0], ally)
