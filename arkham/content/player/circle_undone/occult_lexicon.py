"""The Occult Lexicons, and Blood-Rite."""

from collections.abc import Callable
from functools import partial

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import damageable_enemies_here, is_affected
from arkham.content.common.study import discard_up_to
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, after, by_you, card, delayed, forced, play, reaction, to_itself, when
from arkham.rules.events import CardPlayed, Discarded, EntersPlay, LeavesPlay
from arkham.rules.frames import perform
from arkham.rules.keywords import bonded
from arkham.rules.modifiers import Amount
from arkham.rules.terms import DECK, Period, Zone

RITE = "Blood-Rite"
_POTENCY: Amount[Card] = Amount("potency of a rite")
"""Added to each 2 on a Blood-Rite that is being played."""


class _Lexicon(Script):
    @forced(after(EntersPlay, to_itself), only_if=lambda this: bonded.bonded(this.you, RITE))
    async def open(self, _: EntersPlay) -> None:
        """After this enters play, one of your 3 bonded Blood-Rites goes to your hand, and the others into your deck."""
        first, *rest = bonded.bonded(self.you, RITE)[:3]
        await do.add_to_hand(self.you, [first])
        if can.shuffle_in(len(rest), self.you):
            do.shuffle_in(self.game, rest, self.you)


def _rites_abroad(this: Script) -> list[Card]:
    rites = [found for found in this.game.cards if found.printed.name == RITE and found.owner is this.you]
    return [rite for rite in rites if rite.zone is not Zone.BONDED and can.leave(rite)]


@card("05316")
class OccultLexicon(_Lexicon):
    @forced(when(LeavesPlay, to_itself), only_if=_rites_abroad)
    async def close(self, _: LeavesPlay) -> None:
        """When this leaves play, your Blood-Rites are set aside again, wherever they are."""
        rites = _rites_abroad(self)
        await for_each([rite for rite in rites if rite.is_swarm_card], do.discard)  # That puts it under the deck.
        was_in_deck = any(rite.zone is DECK for rite in rites)
        for rite in rites:
            do.show(rite)
            await do.set_aside(rite)
        if was_in_deck:
            do.shuffle(self.game, self.you)


@card("54004")
class OccultLexicon3(_Lexicon):
    @reaction(when(CardPlayed, by_you, lambda _, event: event.subject.name == RITE))
    async def annotate(self, event: CardPlayed) -> None:
        """When you play Blood-Rite, either its 2s become 3s, or it is shuffled into your deck and not discarded."""
        if await do.choose(self.you, "Which?", {"Make each 2 a 3": True, "Shuffle it into your deck": False}):
            do.modify(self, event.subject, _POTENCY, until=Period.PHASE)
        else:
            do.begin(self, OccultLexicon3.recur, Period.PHASE, target=event.subject)

    @delayed(when(Discarded, lambda this, event: is_affected(this, event.subject)))
    async def recur(self, event: Discarded) -> None:
        """Blood-Rite is shuffled into your deck instead of being discarded."""
        await do.shuffle_away(event.subject)


@card("05317")
class BloodRite(Script):
    @play(provokes=False, only_if=lambda this: can.draw(this.you) or len(can.discardable(this.you)) > 1)
    async def chant(self) -> None:
        """Draw 2 cards, and discard up to 2. This provokes no attack of opportunity.

        For each one discarded, you may gain 1 resource, or pay 1 to deal 1 damage to an enemy at your location.
        """
        count = 2 + _POTENCY.total(self.card)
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
