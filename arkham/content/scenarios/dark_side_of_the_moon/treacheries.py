"""The scenario's own treacheries."""

from arkham.content.common.encounter import discarded_by_testing
from arkham.content.scenarios.dark_side_of_the_moon.alarm import alarm_level, raise_alarm
from arkham.rules import do, values
from arkham.rules.choices import best
from arkham.rules.declare import Script, SkillTest, by_you, card, forced, revelation, when
from arkham.rules.events import Moved
from arkham.rules.terms import AGILITY, WILLPOWER
from arkham.rules.zones import discardable_assets


@card("06230")
class CloseWatch(Script):
    @revelation
    async def watched(self) -> None:
        """Test agility (4). If you fail, discard your asset of highest printed cost or raise your alarm level by 1."""
        await do.test(self, AGILITY, 4, failure=self._spotted)

    async def _spotted(self, _: SkillTest) -> None:
        you = self.you
        priced = [asset for asset in discardable_assets(you) if asset.facts.cost is not None]
        dearest = best(priced, lambda asset: values.number(asset.facts.cost))
        if dropped := await do.maybe_choose_card(
            you, "Discard which asset?", dearest, "Raise your alarm level instead"
        ):
            await do.discard(dropped)
        else:
            await raise_alarm(you)


@card("06231")
class ForcedIntoHiding(Script):
    @revelation
    async def cower(self) -> None:
        """Test willpower against your alarm level. Fail, and lose 1 action; by 3 or more, 2; by 5 or more, 3."""
        await do.test(
            self,
            WILLPOWER,
            lambda test: alarm_level(test.you),
            failure=lambda test: do.lose_actions(test.you, 1 + (test.failed_by >= 3) + (test.failed_by >= 5)),
        )


@card("06232")
class LunarPatrol(Script):
    lose_them = discarded_by_testing((AGILITY,), 3)

    @revelation
    async def close_in(self) -> None:
        """Attach this to your location."""
        await do.attach(self.card, self.you.location)

    @forced(when(Moved, by_you, lambda this, event: event.origin is this.card.host))
    async def give_chase(self, _: Moved) -> None:
        """Leaving this location raises your alarm level by 1."""
        await raise_alarm(self.you)
