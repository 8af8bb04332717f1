"""Assets that bring three copies of a bonded event into the game."""

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import is_affected
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, after, by_you, delayed, forced, reaction, to_itself, when
from arkham.rules.events import CardPlayed, Discarded, EntersPlay, LeavesPlay
from arkham.rules.keywords import bonded
from arkham.rules.modifiers import Amount
from arkham.rules.script import Ability
from arkham.rules.terms import DECK, Period, Zone

POTENCY: Amount[Card] = Amount("potency")
"""Added to each 2 on a bonded event that is being played."""


def summons(title: str) -> Ability:
    async def deal_out(this: Script, _: EntersPlay) -> None:
        first, *rest = bonded.bonded(this.you, title)[:3]
        await do.add_to_hand(this.you, [first])
        if can.shuffle_in(len(rest), this.you):
            do.shuffle_in(this.game, rest, this.you)

    text = f"After this enters play, one bonded {title} goes to your hand, and the other two into your deck."
    return forced(after(EntersPlay, to_itself), only_if=lambda this: bonded.bonded(this.you, title), text=text)(
        deal_out
    )


def recalls(title: str) -> Ability:
    def abroad(this: Script) -> list[Card]:
        copies = [found for found in this.game.cards if found.printed.name == title and found.owner is this.card.owner]
        return [copy for copy in copies if copy.zone is not Zone.BONDED and can.leave(copy)]

    async def gather(this: Script, _: LeavesPlay) -> None:
        copies = abroad(this)
        await for_each([copy for copy in copies if copy.is_swarm_card], do.discard)  # That puts it under the deck.
        was_in_deck = any(copy.zone is DECK for copy in copies)
        for copy in copies:
            do.show(copy)
            await do.set_aside(copy)
        if was_in_deck:
            do.shuffle(this.game, this.card.owner)

    text = f"When this leaves play, each {title} is set aside again, wherever it is."
    return forced(when(LeavesPlay, to_itself), only_if=abroad, text=text)(gather)


class Enhancer(Script):
    """The base of an asset that declares `enhances`."""

    @delayed(when(Discarded, lambda this, event: is_affected(this, event.subject)))
    async def recur(self, event: Discarded) -> None:
        """The event is shuffled into your deck instead of being discarded."""
        await do.shuffle_away(event.subject)


def enhances(title: str) -> Ability:
    async def enhance(this: Script, event: CardPlayed) -> None:
        if await do.choose(this.you, "Which?", {"Make each 2 a 3": True, "Shuffle it into your deck": False}):
            do.modify(this, event.subject, POTENCY, until=Period.PHASE)
        else:
            do.begin(this, Enhancer.recur, Period.PHASE, target=event.subject)

    text = f"When you play {title}, either its 2s become 3s, or it is shuffled into your deck and not discarded."
    return reaction(when(CardPlayed, by_you, lambda _, event: event.subject.name == title), text=text)(enhance)
