"""Abilities that are initiated: action, free, reaction and forced abilities, and standing conditions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import ClassVar, Final, NamedTuple, TypedDict, Unpack

from arkham.catalog import CardType
from arkham.kernel import Task
from arkham.rules import piles, stats
from arkham.rules.abilities.costs import Cost
from arkham.rules.abilities.initiation import Use
from arkham.rules.abilities.limits import Limit
from arkham.rules.abilities.token_effects import resolve_for_tokens
from arkham.rules.abilities.triggers import Trigger, to_itself
from arkham.rules.actions.economy import plan
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import distinct
from arkham.rules.events import Event, TokenRevealed
from arkham.rules.frames import perform
from arkham.rules.keywords import peril
from arkham.rules.lasting import Effect
from arkham.rules.modifiers import BLANK, Flag, is_blank
from arkham.rules.offers import Offer
from arkham.rules.pools import spendable
from arkham.rules.script import Ability, Script
from arkham.rules.state import State
from arkham.rules.terms import IN_PLAY, INVESTIGATORS, LOCATIONS, TABLE, ActionType, Zone

ACTION_KEY: Final = "action"
FREE_KEY: Final = "free"
AFTER_COMMITS_KEY: Final = "free after commits"
CONDITION_KEY: Final = "condition"


class Declared(TypedDict, total=False):
    """What any initiated ability may declare apart from its effect."""

    cost: Cost | list[Cost]
    only_if: Callable[[Script], object]
    """Its restrictions, and whether it could change the game."""
    target: Callable[[Script], Sequence[Card]]
    """What can be chosen on initiating it. With nothing to choose, it is not offered."""
    limit: Limit
    works_in: Iterable[Zone]
    holds_up_trigger: bool
    """It makes a test that decides what becomes of its trigger, so if that test has to wait, the trigger waits too."""
    text: str


class Designator(NamedTuple):
    """A bold action word, with what the action needs in order to be performed."""

    type: ActionType
    target: Callable[[Script], Sequence[Card]] | None = None
    also: tuple[ActionType, ...] = ()
    """The bold words that come before it."""


class Triggered(Ability):
    action_type: ClassVar[ActionType] = ActionType.ACTIVATE
    is_optional = False
    is_action = False
    barred_by: tuple[Flag[Investigator, Card], ...] = ()

    def __init__(
        self,
        effect: Callable[..., object],
        trigger: Trigger | None = None,
        designator: Designator | None = None,
        **declared: Unpack[Declared],
    ) -> None:
        super().__init__(declared.get("text") or effect.__doc__, works_in=declared.get("works_in"))
        self.effect = effect
        self.trigger = trigger
        self.designator = designator
        self.declared = declared
        if trigger is not None:
            self.key, self.only_of_itself = trigger.key, to_itself in trigger.tests
        cost = declared.get("cost", [])
        self.costs = cost if isinstance(cost, list) else [cost]
        self.price = tuple((cost.currency, cost.amount) for cost in self.costs)
        self.resources = sum(amount for currency, amount in self.price if currency == "resources")
        """Costs are paid at once, so those in resources have to be added up."""
        self.only_if = declared.get("only_if")
        self.target = declared.get("target") or (None if designator is None else designator.target)
        self.limit = declared.get("limit")
        self.holds_up_trigger = declared.get("holds_up_trigger", False)
        self.types = (
            (self.action_type,) if designator is None else (self.action_type, *designator.also, designator.type)
        )
        """The types of action that it is, if it takes one."""

    def is_possible(self, this: Script, event: Event | None) -> bool:
        """The confirmations that come before initiating, apart from targets and actions."""
        if self.trigger is not None and not self.trigger.is_met(this, event):
            return False
        if self.only_if is not None and not self.only_if(this):
            return False
        if self.resources and self.resources > spendable(this.you):
            return False
        if self.limit is not None and self.limit.is_reached(self, this, event):
            return False
        for cost in self.costs:
            if not cost.can_pay(this):
                return False
        for ban in self.barred_by:
            if ban in this.game.index and ban.holds(this.you, this.card):
                return False
        return not self.is_optional or may_act(this.you)

    def targets(self, this: Script) -> Sequence[Card | None]:
        if self.target is None:
            return (None,)
        if stats.DISCARD_PILE_IS_SHUT in this.game.index:
            return distinct([card for card in self.target(this) if not piles.is_shut_in(card)])
        return distinct(self.target(this))

    def resolve(self, this: Script, event: Event | None) -> Task:
        if isinstance(event, TokenRevealed):
            return resolve_for_tokens(this.card, this.you, [event.token.token], partial(self.effect, this, event))
        return perform(self.effect, this) if self.trigger is None else perform(self.effect, this, event)

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        if not self.is_possible(this, event):
            return []
        if self.target is None:
            return [Use(self, this, event, None)]
        return [Use(self, this, event, target) for target in self.targets(this)]


class Forced(Triggered):
    is_forced = True
    heading = "Forced"

    def users(self, card: Card, event: Event | None, effect: Effect | None) -> Iterable[Investigator]:
        if effect is not None:
            return (card.game.seats[effect.seat],)
        if isinstance(card, Investigator):
            return (card,)
        return (card.holder or (event and event.you) or card.game.lead,)


class Condition(Triggered):
    """ "If ...", with no timing point: it resolves as soon as it is true. Objectives are of this kind."""

    key: Hashable = CONDITION_KEY

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        # Asked after every effect, and it has no cost, limit or target to look at.
        return [Use(self, this, None, None)] if self.only_if is None or self.only_if(this) else []


class Optional(Triggered):
    """An ability that a player chooses to trigger."""

    is_optional = True
    barred_by: tuple[Flag[Investigator, Card], ...] = (stats.CANNOT_TRIGGER,)

    def users(self, card: Card, event: Event | None, effect: Effect | None) -> Iterable[Investigator]:
        return [you for you in card.game.investigators if _has_access(you, card, effect)]


class Reaction(Optional):
    """Its key is its trigger's."""

    heading = "Reaction"


class Free(Optional):
    key: Hashable = FREE_KEY
    heading = "Free"
    barred_by: tuple[Flag[Investigator, Card], ...] = (stats.CANNOT_TRIGGER, stats.CANNOT_TRIGGER_FREE)


class FreeAfterCommits(Free):
    """It depends on the cards committed to a test, so only the window after that step can offer it."""

    key: Hashable = AFTER_COMMITS_KEY


class FreeDesignated(Free):
    """It performs an action without taking one, and so costs whatever actions are added to one of that type."""

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        offers: list[Offer] = []
        for target in self.targets(this) if self.is_possible(this, event) else ():
            if (deed := plan(this.you, self.types[1:], this.card, target, 0, provokes=False)) is not None:
                offers.append(Use(self, this, event, target, deed))
        return offers


class Action(Optional):
    key: Hashable = ACTION_KEY
    is_action = True
    heading = "Action"
    actions = 1
    cheaper_by: Callable[[Script], int] | None = None
    """How many of those actions are waived as things stand. One is always left."""
    provokes = True

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        if not self.is_possible(this, event):
            return []
        offers: list[Offer] = []
        actions = self.actions if self.cheaper_by is None else max(1, self.actions - self.cheaper_by(this))
        for target in self.targets(this):
            if (deed := plan(this.you, self.types, this.card, target, actions, self.provokes)) is not None:
                offers.append(Use(self, this, event, target, deed))
        return offers


def _has_access(you: Investigator, card: Card, effect: Effect | None) -> bool:
    """Your own cards, scenario cards at your location, and those at no location, such as the act."""
    if effect is not None:
        return effect.seat == you.seat
    zone, holder = card.zone, card.holder
    if zone is LOCATIONS:
        return card is you.at
    if card is you or zone is TABLE:
        return True
    if zone is INVESTIGATORS or (holder is not None and card.face.is_player_type) or zone not in IN_PLAY:
        return holder is you or (stats.MAY_ACTIVATE in you.game.index and stats.MAY_ACTIVATE.holds(you, card))
    return card.place in (None, you.at)


def may_act(you: Investigator) -> bool:
    """Nobody triggers abilities before the game has begun, or during another's peril."""
    return you.fate is None and you.game.round > 0 and not peril.shuts_out(you)


def ability_offers(you: Investigator, key: str) -> list[Offer]:
    """The action abilities, or the free ones, that an investigator can use now."""
    game = you.game
    offers: list[Offer] = []
    for _, ability, script, card_id, effect in game.index.get(key, ()):
        card = game.cards[card_id]
        if _has_access(you, card, effect):
            found = ability.offers(script(card, you, effect), None)
            if found and (effect is not None or BLANK not in game.index or not is_blank(card, ability)):
                offers += found
    return offers


def met_condition(game: State, tried: list[tuple[int, Ability]], only_on: CardType | None = None) -> Offer | None:
    """A condition that is true and not among those tried, to which it is then added."""
    for _, ability, script, card_id, effect in game.index.get(CONDITION_KEY, ()):
        card = game.cards[card_id]
        if only_on is not None and card.facts.type is not only_on:
            continue
        offers = ability.offers(script(card, card.holder or game.lead, effect), None)
        if offers and (card.handle, ability) not in tried and not is_blank(card, ability):
            tried.append((card.handle, ability))
            return offers[0]
    return None
