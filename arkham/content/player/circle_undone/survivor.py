"""The Survivor assets and skills of The Circle Undone."""

from arkham.content.common.composure import takes_horror_first
from arkham.content.common.player import limit_one, skill_bonus
from arkham.content.common.selectors import has, is_elite
from arkham.content.common.setbacks import exiled_when_defeated_by
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.content.player.circle_undone.multiclass import TOTEM_TRIGGER, GrislyTotem, dutch_courage
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    FIGHT,
    TAKE_HORROR,
    Script,
    SkillTest,
    action,
    at,
    by_you,
    card,
    constant,
    lasting_constant,
    reaction,
    when,
)
from arkham.rules.events import Arrived, CardCommitted, Defeated, TestBegins
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, Period, Skill, Zone


@card("05036")
class TrackShoes(Script):
    limited = limit_one("Footwear")
    fleet = skill_bonus(AGILITY)

    @reaction(at(Arrived, by_you), cost=EXHAUST)
    async def sprint(self, _: Arrived) -> None:
        """After you move, and before enemies engage you, exhaust this and test agility (3) to move on."""
        await do.test(self, AGILITY, 3, success=self._run_on)

    async def _run_on(self, _: SkillTest) -> None:
        if places := can.destinations(self.you):
            await do.move(self.you, await do.choose_card(self.you, "Move where?", places))


@card("05038")
class AbleBodied(Script):
    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def unburdened(self, card: Card, icon: Skill | None) -> int:
        """It has 1 more combat and agility icon while you control 2 Items, and 2 more while you control fewer."""
        if card is not self.card or icon not in (COMBAT, AGILITY):
            return 0
        items = len([asset for asset in self.you.assets if has(asset, "Item")])
        return 2 if items <= 1 else int(items == 2)


@card("05039")
class FiveOfPentacles(Script):
    foretold = enters_from_opening_hand()
    hale = constant(stats.HEALTH, "You have +1 health.")(lambda this, card: int(card is this.you))
    sound = constant(stats.SANITY, "You have +1 sanity.")(lambda this, card: int(card is this.you))


@card("05114")
class MeatCleaver(Script):
    @action(FIGHT)
    async def chop(self) -> None:
        """Fight with +1 combat, or +2 with 3 or less sanity left. If it defeats an enemy, you may heal 1 horror."""
        await self._attack(0)

    @action(FIGHT, cost=TAKE_HORROR)
    async def butcher(self) -> None:
        """Take 1 horror to make that attack with +1 damage."""
        await self._attack(1)

    async def _attack(self, damage: int) -> None:
        await do.fight(
            self, bonus=lambda _: 1 + (values.remaining_sanity(self.you) <= 3), damage=damage, on_defeat=self._relish
        )

    async def _relish(self, _: list[Defeated]) -> None:
        if can.healable_horror(self.you, self.you) and await do.confirm(self.you, "Heal 1 horror?"):
            await do.heal(self.you, horror=1)


@card("05159")
class DrawingThin(Script):
    @reaction(when(TestBegins, by_you), cost=EXHAUST)
    async def gamble(self, _: TestBegins) -> None:
        """As you begin a test, exhaust this to make it 2 harder, and gain 2 resources or draw a card."""
        do.begin(self, DrawingThin.handicap, Period.TEST)
        rewards = {"Gain 2 resources": False, "Draw a card": True}
        if can.draw(self.you) and await do.choose(self.you, "Take which reward?", rewards):
            await do.draw(self.you)
        else:
            do.gain_resources(self.you, 2)

    @lasting_constant(stats.DIFFICULTY)
    def handicap(self, _: SkillTest) -> int:
        """This test has +2 difficulty."""
        return 2


@card("05191")
class TennesseeSourMashSurvivor(Script):
    drink = dutch_courage(2)

    @action(FIGHT, cost=DISCARD_ITSELF)
    async def smash(self) -> None:
        """Discard this to fight with +3 combat. If you succeed, evade the enemy with no test, unless it is Elite."""
        await do.fight(self, bonus=3, success=self._daze)

    async def _daze(self, test: SkillTest) -> None:
        if test.target_remains and not is_elite(self.target):
            await do.evade_enemy(self.you, self.target)


@card("05195")
class GrislyTotemSurvivor(GrislyTotem):
    @reaction(TOTEM_TRIGGER, cost=EXHAUST)
    async def empower(self, event: CardCommitted) -> None:
        """After you commit a card, exhaust this to repeat one of its icons. If the test fails, take the card back."""
        committed = event.subject
        await self.repeat_an_icon(committed)
        event.test.on_failure.append(
            Result(
                f"{self.card.name}: Take back {committed.name}.",
                self.card,
                self.you,
                lambda _: do.return_to_hand(committed),
                lambda: committed.zone is Zone.COMMITTED,
            )
        )


@card("05236")
class GuidingSpirit(Script):
    insight = skill_bonus(INTELLECT)
    guard = takes_horror_first()
    fade = exiled_when_defeated_by("horror")
