"""The Circle Undone's neutral cards."""

from functools import partial

from arkham.catalog import Slot
from arkham.content.common.effects import for_each
from arkham.content.common.log_entries import COFFER_OPENED
from arkham.content.common.player import extra_slots
from arkham.content.common.selectors import has
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.rules import can, do, stats
from arkham.rules.actions.economy import deeds_under_way, is_taking_turn
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    REMOVE_ITSELF,
    Script,
    action,
    additional_action,
    after,
    card,
    condition,
    constant,
    free,
    lasting_constant,
    reaction,
    to_itself,
)
from arkham.rules.events import EntersPlay
from arkham.rules.keywords import exile
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import Period, Skill


@card("05040")
class AceOfRods(Script):
    fated = enters_from_opening_hand()
    step = additional_action(lambda *_: True, "You have an additional action.", lasting=True)

    @free(cost=REMOVE_ITSELF, only_if=lambda this: is_taking_turn(this.you))
    def seize(self) -> None:
        """In your turn, remove this from the game for an additional action, with +2 to every skill during it."""
        do.begin(self, AceOfRods.step, Period.TURN)
        do.begin(self, AceOfRods.resolve, Period.TURN)

    @lasting_constant(stats.SKILL)
    def resolve(self, you: Investigator, _: Skill) -> int:
        """You have +2 to every skill during the additional action."""
        return 2 * any(self.card in deed.paid_by for deed in deeds_under_way(you))


async def _help_yourself(you: Investigator) -> None:
    def is_playable(found: Card) -> bool:
        return can.leave(found) and can.play(you, found, free=True)

    discarded = list(filter(is_playable, you.discard))
    if discarded and (found := await do.maybe_choose_card(you, "Play which card?", discarded, "Search your deck")):
        await do.play_card(you, found, free=True)
    else:
        await do.search_deck(you, lambda cards: for_each(cards, partial(do.play_card, you, free=True)), is_playable)


@card("05196")
class TheCouncilsCoffer(Script):
    @condition(lambda this: not this.card.uses and COFFER_OPENED not in this.game.record)
    async def open_up(self) -> None:
        """Once in a campaign, with no locks left: everyone plays a card from their deck or discard pile for free.

        Then this is exiled.
        """
        do.record(self.game, COFFER_OPENED)
        for you in self.game.investigators:
            if not you.eliminated and can.affect(self.you, you):
                await _help_yourself(you)
        await exile.exile_card(self.card)

    @action(actions=2, only_if=lambda this: this.card.uses)
    async def pick_lock(self) -> None:
        """Spend two actions to test a skill of your choice (5). On a success, remove 1 lock."""
        await do.test(self, list(Skill), 5, success=lambda _: do.add_uses(self.card, -1))

    @constant(stats.MAY_ACTIVATE)
    def shared(self, you: Investigator, asset: Card) -> bool:
        """Anyone at your location can try the locks."""
        return asset is self.card and you.at is self.you.at


@card("05283")
class AnnaKaslow(Script):
    room = extra_slots("You have 2 more tarot slots.", ExtraSlot(Slot.TAROT), ExtraSlot(Slot.TAROT))
    fated = enters_from_opening_hand()

    @reaction(after(EntersPlay, to_itself), only_if=lambda this: this.you.deck)
    async def read_the_cards(self, _: EntersPlay) -> None:
        """After she enters play, put a Tarot asset from your deck into play."""
        you = self.you
        await do.search_deck(
            you,
            lambda found: for_each(found, partial(do.put_into_play, you=you)),
            lambda found: found.face.is_asset and has(found, "Tarot") and can.put_into_play(found, you),
        )
