"""Chilling Cold."""

from arkham.content.common.selectors import titled
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, after, card, constant, forced, investigating, revelation
from arkham.rules.events import TestSucceeded
from arkham.rules.terms import WILLPOWER


@card("01167")
class CryptChill(Script):
    @revelation
    async def chill(self) -> None:
        """Test willpower (4). If you fail, discard one of your assets, or take 2 damage if you cannot."""
        await do.test(self, WILLPOWER, 4, failure=self._freeze)

    async def _freeze(self, _: SkillTest) -> None:
        if not await do.choose_and_discard_asset(self.you):
            await do.take_damage(self.you, 2)


@card("01168")
class ObscuringFog(Script):
    @revelation
    async def roll_in(self) -> None:
        """Attach this to your location, unless it has a copy already."""
        if not titled(self.you.location.attachments, self.card.name):
            await do.attach(self.card, self.you.location)

    @constant(stats.SHROUD)
    def obscure(self, location: Card) -> int:
        """Shroud here is 2 higher."""
        return 2 if location is self.card.host else 0

    @forced(after(TestSucceeded, investigating, lambda this, event: event.test.target is this.card.host))
    async def lift(self, _: TestSucceeded) -> None:
        """Discard this after a successful investigation of the attached location."""
        await do.discard(self.card)
