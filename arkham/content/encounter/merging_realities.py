"""Merging Realities."""

from arkham.catalog import Keyword
from arkham.content.common.effects import choose_harm, for_each
from arkham.content.common.encounter import enters_threat_area
from arkham.rules import do, stats, values
from arkham.rules.cards import Card
from arkham.rules.choices import best
from arkham.rules.declare import (
    DISCARD_AN_ASSET,
    Script,
    action,
    after,
    by_you,
    card,
    constant,
    forced,
    free,
    harms_you,
    revelation,
    would,
)
from arkham.rules.events import HarmDealt, TestFailed
from arkham.rules.script import Ability
from arkham.rules.terms import WILLPOWER


@card("06098")
class NightTerrors(Script):
    begin = enters_threat_area()

    @forced(after(TestFailed, by_you), only_if=lambda this: this.you.deck)
    async def unravel(self, _: TestFailed) -> None:
        """After you fail a test, reveal your top 3 cards: draw the weaknesses, and remove the rest from the game."""
        revealed = self.you.deck[:3]
        for top in revealed:
            do.show(top)
        await for_each([top for top in revealed if not top.face.is_weakness], do.remove_from_game)
        await do.draw_these(self.you, [top for top in revealed if top.printed.is_weakness])

    @action(only_if=lambda this: this.card.holder is this.you)
    async def face_them(self) -> None:
        """If this is in your threat area, test willpower (4), and then discard it whatever the result."""
        await do.test(self, WILLPOWER, 4, afterwards=lambda _: do.discard(self.card))


@card("06099")
class GlimpseOfTheUnderworld(Script):
    begin = enters_threat_area()

    @forced(would(HarmDealt, harms_you))
    async def worsen(self, event: HarmDealt) -> None:
        """When you would take damage or horror, take 1 more of one kind that you are taking."""
        damage, horror = await choose_harm(self.you, "Take 1 more of what?", event.damage, event.horror)
        event.damage += damage
        event.horror += horror

    @free()
    async def look_away(self) -> None:
        """Be rid of this, at the price of 1 damage and 1 horror."""
        if await do.discard(self.card):
            await do.deal(self.you, 1, 1)


def _can_unravel(asset: Card) -> bool:
    is_permanent = values.has_keyword(asset, Keyword.PERMANENT)
    return not is_permanent and not asset.face.is_weakness and asset.face.printed_cost is not None


@card("06100")
class ThreadsOfReality(Script):
    @revelation
    async def entangle(self) -> None:
        """Attach this to your costliest asset that is neither permanent nor a weakness. With none, it surges."""
        assets = best(
            [asset for asset in self.you.assets if _can_unravel(asset)], lambda asset: asset.face.printed_cost or 0
        )
        if assets:
            await do.attach(self.card, await do.choose_card(self.game.lead, "Which asset unravels?", assets))
        else:
            do.gain_surge(self.card)

    @constant(stats.BLANK)
    def unravel(self, card: Card, ability: Ability | None) -> bool:
        """The attached asset has no text but its traits and forced abilities."""
        return card is self.card.host and (ability is None or not ability.is_forced)

    @action(cost=DISCARD_AN_ASSET)
    async def cut_loose(self) -> None:
        """Discard one of your assets to discard this."""
        await do.discard(self.card)
