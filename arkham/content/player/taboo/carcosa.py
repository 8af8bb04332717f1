"""The Path to Carcosa."""

from collections.abc import Callable

from arkham.catalog import Slot
from arkham.content.common.selectors import your_turn
from arkham.content.player.carcosa.lola import CrisisOfIdentity, LolaHayes, is_of_role, switch_role
from arkham.content.player.carcosa.mystic import DavidRenfield
from arkham.content.player.carcosa.neutral import KeyOfYs
from arkham.content.player.carcosa.rogue_events import SleightOfHand, items_up_your_sleeve
from arkham.content.player.taboo.shared import LATEST, effect_of
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import EXHAUST, action, free, play, revelation
from arkham.rules.faces import rewritten
from arkham.rules.script import Ability

rewritten("03315", 1, LATEST)(KeyOfYs)  # It is only made Exceptional.


@rewritten("03006", 5, LATEST)
class TabooLola(LolaHayes):
    @action(provokes=False)
    async def rehearse(self) -> None:
        """Switch your role. This provokes no attack of opportunity."""
        await switch_role(self.you)


@rewritten("03019", 5, LATEST)
class TabooCrisisOfIdentity(CrisisOfIdentity):
    @revelation
    async def lose_yourself(self) -> None:
        """Discard 1 card of your role from hand or play. Then discard your top card, and take its class as your role.

        A weakness makes your role neutral.
        """
        you = self.you
        cards = [card for card in you.hand + you.play_area if is_of_role(card, you) and can.leave(card)]
        if cards and await do.discard(await do.choose_card(you, "Discard which card?", cards)):
            await self.recast()


def _sleight(text: str, fits: Callable[[Card], bool]) -> Ability:
    return play(
        only_if=your_turn,
        target=lambda this: list(filter(fits, items_up_your_sleeve(this))),
        text=f"Play in your turn, to put an Item asset {text} from your hand into play until that turn ends.",
    )(effect_of(SleightOfHand.conjure))


@rewritten("03029", 1, 2)
class EarlyTabooSleightOfHand(SleightOfHand):
    conjure = _sleight("that needs at most one hand", lambda item: item.facts.slots.count(Slot.HAND) < 2)


@rewritten("03029", 3, LATEST)
class TabooSleightOfHand(SleightOfHand):
    conjure = _sleight("of level 0 to 3", lambda item: item.facts.level is not None and item.facts.level <= 3)


@rewritten("03112", 6, LATEST)
class TabooRenfield(DavidRenfield):
    @free(cost=EXHAUST)
    async def prophesy(self) -> None:
        """Exhaust him to put 1 doom on him if you wish, and gain a resource for each doom that he has, up to 3."""
        if await do.confirm(self.you, "Put 1 doom on him?"):
            await do.place_doom(self.card)
        do.gain_resources(self.you, min(3, self.card.doom))
