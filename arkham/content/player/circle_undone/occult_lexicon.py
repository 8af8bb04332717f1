"""The Occult Lexicons, and Blood-Rite."""

from collections.abc import Callable
from functools import partial

from arkham.content.common.bonds import POTENCY, Enhancer, enhances, recalls, summons
from arkham.content.common.selectors import damageable_enemies_here
from arkham.content.common.study import discard_up_to
from arkham.rules import can, do
from arkham.rules.declare import Script, card, play
from arkham.rules.frames import perform

RITE = "Blood-Rite"


@card("05316")
class OccultLexicon(Script):
    open = summons(RITE)
    close = recalls(RITE)


@card("54004")
class OccultLexicon3(Enhancer):
    open = summons(RITE)
    annotate = enhances(RITE)


@card("05317")
class BloodRite(Script):
    @play(provokes=False, only_if=lambda this: can.draw(this.you) or len(can.discardable(this.you)) > 1)
    async def chant(self) -> None:
        """Draw 2 cards, and discard up to 2. This provokes no attack of opportunity.

        For each one discarded, you may gain 1 resource, or pay 1 to deal 1 damage to an enemy at your location.
        """
        count = 2 + POTENCY.total(self.card)
        await do.draw(self.you, count)
        for _ in range(await discard_up_to(self.you, count)):
            await self._offer_up()

    async def _offer_up(self) -> None:
        boons: dict[str, Callable[[], object]] = {"Gain 1 resource": partial(do.gain_resources, self.you, 1)}
        if can.spendable(self.you) and damageable_enemies_here(self):
            boons["Pay 1 to deal 1 damage"] = self._lash_out
        await perform(await do.choose(self.you, "What does this offering bring?", boons | {"Neither": lambda: None}))

    async def _lash_out(self) -> None:
        await do.spend(self.you, 1)
        await do.deal(await do.choose_card(self.you, "Damage which enemy?", damageable_enemies_here(self)), 1)
