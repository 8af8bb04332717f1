"""Which assets and events can be played, and in what ways."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache
from typing import Any, ClassVar, Final

from arkham.rules import piles, stats
from arkham.rules.abilities.card_play import Playing
from arkham.rules.abilities.copying import copiers, copy_offers
from arkham.rules.abilities.elsewhere import REMOTE_KEY, remote_offers
from arkham.rules.abilities.manners import PLAY_AID_KEY, Extra, Manner, manners
from arkham.rules.abilities.triggered import Triggered, may_act
from arkham.rules.actions.economy import is_first_action, plan
from arkham.rules.cards import Card, Investigator
from arkham.rules.entering import can_put_into_play, enter_play
from arkham.rules.events import CostDue, Event
from arkham.rules.faces import Face
from arkham.rules.keywords import fast
from arkham.rules.lasting import Effect
from arkham.rules.offers import Offer, take_one
from arkham.rules.pools import spendable, sponsored
from arkham.rules.script import Script
from arkham.rules.terms import DISCARD, HAND, PLAY_AREA, ActionType, Zone
from arkham.rules.timing import reactions_to

_PRICE_KEYS: Final = (stats.RESOURCE_COST, CostDue.would, stats.SPONSORS, PLAY_AID_KEY)


def _is_at_hand(card: Card, you: Investigator) -> bool:
    return card.holder is you and (card.zone is HAND or card in stats.ALSO_PLAYABLE.gather(you))


def _is_opening_play(card: Card, you: Investigator) -> bool:
    return not fast.is_fast(card) and is_first_action(you)


class Play(Triggered):
    """What playing a card does. With a trigger, it is a fast event that answers it."""

    action_type: ClassVar[ActionType] = ActionType.PLAY
    x_cost: Callable[[Any], int] | None = None
    """The resource cost, where the card prints an X."""
    provokes = True
    spares_target = False
    """It provokes no attack of opportunity from the enemy that it chooses."""
    first_action_only = False
    """It has to cost an action, and the first of its player's turn."""
    extras: Sequence[Extra] = ()

    def zones(self, face: Face) -> frozenset[Zone]:
        # Not only the hand, because another card may let it be played from elsewhere.
        return frozenset() if self.trigger is None else frozenset({HAND, DISCARD, Zone.BENEATH, Zone.HUNCH_DECK})

    def users(self, card: Card, event: Event | None, effect: Effect | None) -> Iterable[Investigator]:
        you = card.holder
        users = [you] if you is not None and may_act(you) and _is_at_hand(card, you) else []
        if stats.PLAYS_AS_COPY_OF in card.game.index:
            others = [other for other in card.game.investigators if other not in users]
            users += [other for other in others if may_act(other) and copiers(other, card)]
        return users

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        if event is not None and (cards := copiers(this.you, this.card)):
            copies = copy_offers(cards[0], this.card, self, this.you, event)
            return copies + self.offers_here(this, event) if _is_at_hand(this.card, this.you) else copies
        offers = self.offers_here(this, event)
        if REMOTE_KEY in this.game.index and this.card.face.is_event:
            offers += remote_offers(self, this, event)
        return offers

    def resource_cost(self, this: Script) -> int | None:
        """None for a card whose cost is a dash, which cannot be played."""
        printed = this.card.face.printed_cost if self.x_cost is None else self.x_cost(this)
        if printed is None or stats.RESOURCE_COST not in this.game.index:
            return printed
        return max(0, printed + stats.RESOURCE_COST.total(this.you, this.card))

    def offers_here(
        self, this: Script, event: Event | None, *, by_effect: bool = False, free: bool = False, discount: int = 0
    ) -> list[Offer]:
        you, card = this.you, this.card
        cost = 0 if free else self.resource_cost(this)
        if cost is None:
            return []
        if this.extras is None and (self.extras or PLAY_AID_KEY in this.game.index):
            return [
                offer
                for manner in manners(this, self.extras, max(0, cost - discount), by_effect=by_effect)
                for offer in self._offers_in(manner, this, event, by_effect, free, discount)
            ]
        if discount:
            cost = max(0, cost - discount)
        due = CostDue(card, you, cost) if CostDue.would in this.game.index and not free else None
        means = spendable(you) + sponsored(you, card) if stats.SPONSORS in this.game.index else spendable(you)
        if cost + self.resources > means and (due is None or not reactions_to(due, "would")):
            return []
        if not self.is_possible(this, event):
            return []
        if card.zone is DISCARD and piles.is_shut_in(card):
            return []
        if stats.CANNOT_PLAY in this.game.index and stats.CANNOT_PLAY.holds(you, card):
            return []
        if self.first_action_only and not this.is_replay and (by_effect or not _is_opening_play(card, you)):
            return []
        if by_effect or fast.is_fast(card):
            return [Playing(self, this, event, target, None, cost, due) for target in self.targets(this)]
        if self.trigger is not None:
            return []
        offers: list[Offer] = []
        for target in self.targets(this):
            if (deed := plan(you, self.types, card, target, 1, self.provokes)) is not None:
                if self.spares_target:
                    deed.spared = target
                offers.append(Playing(self, this, event, target, deed, cost, due))
        return offers

    def _offers_in(
        self, manner: Manner, this: Script, event: Event | None, by_effect: bool, free: bool, discount: int
    ) -> list[Offer]:
        by_effect, discount = by_effect or manner.hastens, discount + (0 if free else manner.discount)
        offers = self.offers_here(manner.reading(this), event, by_effect=by_effect, free=free, discount=discount)
        for offer in offers:
            if isinstance(offer, Playing):
                offer.manner = manner
            if offer.deed is not None and any(aid.easing.is_safe for aid in manner.aids):
                offer.deed.provokes = False
        return offers


class PlayAtTargetsCost(Play):
    """An event whose X cost is the printed cost of the card that it chooses."""

    def resource_cost(self, this: Script) -> int:
        """Until a target is chosen, the least that it could cost."""
        printed = min([target.face.printed_cost or 0 for target in self.targets(this) if target], default=0)
        return max(0, printed + stats.RESOURCE_COST.total(this.you, this.card))

    def targets(self, this: Script) -> Sequence[Card | None]:
        return (this.target,) if hasattr(this, "target") else super().targets(this)

    def offers_here(self, this: Script, event: Event | None, **terms: Any) -> list[Offer]:
        offers: list[Offer] = []
        for target in filter(None, self.targets(this)):
            aimed = copy(this)
            aimed.target = target
            offers += super().offers_here(aimed, event, **terms)
        return offers


class PlayAtChosenCost(Play):
    """A card whose X cost is up to its player. Its effect finds X, which no discount changes, in `Script.paid`."""

    def resource_cost(self, this: Script) -> int:
        """The least that it could cost."""
        return max(0, stats.RESOURCE_COST.total(this.you, this.card))

    def offers_here(self, this: Script, event: Event | None, **terms: Any) -> list[Offer]:
        offers = super().offers_here(this, event, **terms)
        for offer in () if terms.get("free") else offers:
            if isinstance(offer, Playing) and offer.x_discount is None:
                offer.x_discount = terms.get("discount", 0) - stats.RESOURCE_COST.total(this.you, this.card)
        return offers


def fits_in_play(this: Script) -> bool:
    return can_put_into_play(this.card, this.you)


async def enter_your_play_area(this: Script) -> None:
    if fits_in_play(this):
        await enter_play(this.card, PLAY_AREA, this.you)


_PLAY_ASSET: Final = Play(enter_your_play_area, only_if=fits_in_play, text="Put this asset into play.")


@cache
def _untriggered_plays(printed: Face) -> tuple[Play, ...]:
    """An event has several if it offers a choice among different actions. Their targets tell them apart."""
    abilities = printed.all(Play) or ((_PLAY_ASSET,) if printed.is_asset else ())
    return tuple(ability for ability in abilities if ability.trigger is None)


def play_offers(you: Investigator, *, with_actions: bool, only: int | None = None) -> list[Offer]:
    """The cards that can be played in a player window, and if it is time for an action, those that take one.

    With `only`, the offers of all but the card with that handle may be left out.
    """
    offers: list[Offer] = []
    listening = you.game.index
    cards = you.hand + stats.ALSO_PLAYABLE.gather(you) if stats.ALSO_PLAYABLE in listening else you.hand
    if only is not None:
        cards = [card for card in cards if card.handle == only]
    if not with_actions and PLAY_AID_KEY in listening and you.game.active is you:
        offers += _hastened_offers(you, cards)
    # Every window asks, so most cards have to be ruled out without a call.
    any_may_do = with_actions or stats.GAINS_KEYWORD in listening
    for card in cards:
        if not (any_may_do or card.face.is_fast) or not (with_actions or fast.suits_window(card, you)):
            continue
        if (card.face.printed_cost or 0) > you.resources and _is_beyond_means(you, card):
            continue
        for ability in _untriggered_plays(card.face):
            offers += ability.offers(card.face.script(card, you), None)
    if stats.PLAYS_AS_COPY_OF in listening:
        for card in you.hand:
            offers += [offer for offer in _copying(you, card) if with_actions or offer.deed is None]
    return offers


def _is_beyond_means(you: Investigator, card: Card) -> bool:
    """The printed cost is too high, and no ability could lower it or help to pay it."""
    return you.game.index.keys().isdisjoint(_PRICE_KEYS) and (card.face.printed_cost or 0) > spendable(you)


def _copying(you: Investigator, card: Card, **terms: Any) -> list[Offer]:
    return [
        offer
        for original in stats.PLAYS_AS_COPY_OF.gather(card)
        if terms or not fast.is_fast(original) or fast.suits_window(original, you)
        for ability in _untriggered_plays(original.face)
        for offer in copy_offers(card, original, ability, you, None, **terms)
    ]


def _hastened_offers(you: Investigator, cards: list[Card]) -> list[Offer]:
    """The cards that suit a player window only because another card would make them fast."""
    return [
        offer
        for card in cards
        for ability in _untriggered_plays(card.face)
        for offer in ability.offers_here(card.face.script(card, you), None)
        if isinstance(offer, Playing) and offer.manner.hastens
    ]


def _instructed_offers(you: Investigator, card: Card, free: bool, discount: int) -> list[Offer]:
    if stats.PLAYS_AS_COPY_OF.gather(card):
        return _copying(you, card, by_effect=True, free=free, discount=discount)
    return [
        offer
        for ability in _untriggered_plays(card.face)
        for offer in ability.offers_here(
            card.face.script(card, you), None, by_effect=True, free=free, discount=discount
        )
    ]


def can_play(you: Investigator, card: Card, *, free: bool = False, discount: int = 0) -> bool:
    """Whether an effect that says "play it" could."""
    return bool(_instructed_offers(you, card, free, discount))


async def play_card(you: Investigator, card: Card, *, free: bool = False, discount: int = 0) -> bool:
    """Play a card because an effect says so, from wherever it is, for no action."""
    offers = _instructed_offers(you, card, free, discount)
    if offers:
        await take_one(you, f"Play {card.name} how?", offers)
    return bool(offers)
