"""Abilities that are initiated: action, free, reaction and forced abilities, and standing conditions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypedDict, Unpack

from arkham.catalog import CardType
from arkham.kernel import Option, Task
from arkham.rules import piles, stats
from arkham.rules.abilities.costs import Cost, pay_all
from arkham.rules.abilities.limits import Limit
from arkham.rules.abilities.triggers import Trigger
from arkham.rules.actions.economy import Deed, plan, provoke, take_action
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card, confirm, distinct, reference
from arkham.rules.events import AbilityResolved, Event
from arkham.rules.frames import perform, run_task
from arkham.rules.keywords import peril
from arkham.rules.lasting import Effect
from arkham.rules.log import label, note
from arkham.rules.modifiers import is_blank
from arkham.rules.offers import Offer
from arkham.rules.script import Ability, Script
from arkham.rules.state import State
from arkham.rules.terms import IN_PLAY, LOCATIONS, TABLE, ActionType, Zone
from arkham.rules.timing import as_effect, happen

ACTION_KEY = "action"
FREE_KEY = "free"
CONDITION_KEY = "condition"


class Declared(TypedDict, total=False):
    """What any initiated ability may declare apart from its effect."""

    cost: Cost | list[Cost]
    only_if: Callable[[Script], object]
    """Its restrictions, and whether it could change the game."""
    target: Callable[[Script], Sequence[Card]]
    """What can be chosen on initiating it. With nothing to choose, it is not offered."""
    limit: Limit
    works_in: Iterable[Zone]
    text: str


class Designator(NamedTuple):
    """A bold action word, with what the action needs in order to be performed."""

    type: ActionType
    target: Callable[[Script], Sequence[Card]] | None = None


class Triggered(Ability):
    action_type = ActionType.ACTIVATE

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
        if trigger is not None:
            self.key = trigger.key
        cost = declared.get("cost", [])
        self.costs = cost if isinstance(cost, list) else [cost]
        self.price = tuple((cost.currency, cost.amount) for cost in self.costs)
        self.resources = sum(amount for currency, amount in self.price if currency == "resources")
        """Costs are paid at once, so those in resources have to be added up."""
        self.only_if = declared.get("only_if")
        self.target = declared.get("target") or (None if designator is None else designator.target)
        self.limit = declared.get("limit")
        self.types = (self.action_type,) if designator is None else (self.action_type, designator.type)
        """The types of action that it is, if it takes one."""

    def is_possible(self, this: Script, event: Event | None) -> bool:
        """The confirmations that come before initiating, apart from targets and actions."""
        if self.trigger is not None and not self.trigger.is_met(this, event):
            return False
        if self.resources > this.you.resources:
            return False
        if self.only_if is not None and not self.only_if(this):
            return False
        if self.limit is not None and self.limit.is_reached(self, this, event):
            return False
        for cost in self.costs:  # noqa: SIM110 - a hot path
            if not cost.can_pay(this):
                return False
        return True

    def targets(self, this: Script) -> Sequence[Card | None]:
        return (None,) if self.target is None else distinct(self.target(this))

    def resolve(self, this: Script, event: Event | None) -> Task:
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
        return (card.holder or (event and event.you) or card.game.lead,)


class Condition(Triggered):
    """ "If ...", with no timing point: it resolves as soon as it is true. Objectives are of this kind."""

    key = CONDITION_KEY


class Optional(Triggered):
    """An ability that a player chooses to trigger."""

    def users(self, card: Card, event: Event | None, effect: Effect | None) -> Iterable[Investigator]:
        return [you for you in card.game.investigators if _has_access(you, card, effect)]

    def is_possible(self, this: Script, event: Event | None) -> bool:
        return (
            Triggered.is_possible(self, this, event)
            and may_act(this.you)
            and not stats.CANNOT_TRIGGER.holds(this.you, this.card)
        )


class Reaction(Optional):
    """Its key is its trigger's."""

    heading = "Reaction"


class Free(Optional):
    """With a designator it performs that action, and so costs whatever actions are added to one of its type."""

    key = FREE_KEY
    heading = "Free"

    def is_possible(self, this: Script, event: Event | None) -> bool:
        return Optional.is_possible(self, this, event) and not stats.CANNOT_TRIGGER_FREE.holds(this.you, this.card)

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        if len(self.types) == 1:
            return Triggered.offers(self, this, event)
        offers: list[Offer] = []
        for target in self.targets(this) if self.is_possible(this, event) else ():
            if (deed := plan(this.you, self.types[1:], this.card, target, 0, provokes=False)) is not None:
                offers.append(Use(self, this, event, target, deed))
        return offers


class Action(Optional):
    key = ACTION_KEY
    heading = "Action"
    actions = 1
    provokes = True

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        if not self.is_possible(this, event):
            return []
        offers: list[Offer] = []
        for target in self.targets(this):
            if (deed := plan(this.you, self.types, this.card, target, self.actions, self.provokes)) is not None:
                offers.append(Use(self, this, event, target, deed))
        return offers


def _has_access(you: Investigator, card: Card, effect: Effect | None) -> bool:
    """Your own cards, scenario cards at your location, and those at no location, such as the act."""
    if effect is not None:
        return effect.seat == you.seat
    if card.zone is LOCATIONS:
        return card is you.at
    if card is you or card.zone is TABLE:
        return True
    if card.controller is not None or card.zone not in IN_PLAY or isinstance(card, Investigator):
        return card.holder is you
    return card.place in (None, you.at)


def may_act(you: Investigator) -> bool:
    """Nobody triggers abilities before the game has begun, or during another's peril."""
    return you.fate is None and you.game.round > 0 and not peril.shuts_out(you)


class Use(Offer):
    """One way to initiate an ability."""

    __slots__ = ("ability", "deed", "event", "target", "this", "you")

    def __init__(
        self, ability: Triggered, this: Script, event: Event | None, target: Card | None, deed: Deed | None = None
    ) -> None:
        self.ability, self.this, self.event, self.target, self.deed = ability, this, event, target, deed
        self.you = this.you

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        return () if self.deed is None else self.deed.types

    def option(self, seat: int) -> Option:
        card, ability = self.this.card, self.ability
        if self.this.effect is not None:
            effect = self.this.effect
            return Option(f"use:effect {effect.serial}", "use", f"{effect.face.label}: {ability.text}")
        if card.zone not in IN_PLAY and not card.known_to(seat):
            return Option(f"use:#{card.handle}", "use", f"A card that only {self.you.name} has seen")
        return self._option(
            "use", f"use:{reference(card)}:{ability.name}", label(card), f": {ability.text}", ability.price
        )

    def _option(self, kind: str, key: str, title: str, text: str, price: tuple[tuple[str, int], ...]) -> Option:
        target, deed, warning = self.target, self.deed, ""
        if deed is not None and deed.cost:
            price, warning = (("actions", deed.cost), *price), deed.warning()
        if target is None:
            return Option(key, kind, title + text, self.this.card.handle, None, price, warning)
        wording = f"{title} → {label(target)}{text}"
        return Option(f"{key}>{reference(target)}", kind, wording, self.this.card.handle, target.handle, price, warning)

    async def take(self) -> None:
        game = self.you.game
        if stats.MAY_IGNORE not in game.index or not await self._is_ignored():
            await run_task(game, self.carry_out())

    async def _is_ignored(self) -> bool:
        card = self.this.card
        if self.ability.is_forced and self.this.effect is None:
            for you in stats.MAY_IGNORE.gather(card):
                if await confirm(you, f"Ignore this ability of {card.name}? {self.ability.text}"):
                    note(card.game, "ability", "{} ignores an ability of {}.", you, card)
                    return True
        return False

    async def carry_out(self) -> None:
        """As part of the caller's task, so that if this has to wait for a test to end, the caller waits too."""
        if self.target is not None:
            self.this.target = self.target
        if self.ability.limit is not None:
            self.ability.limit.count_use(self.ability, self.this, self.event)
        if self.deed is None:
            await self._initiate()
        else:
            await take_action(self.deed, self._initiate())

    async def _initiate(self) -> None:
        this, ability, game = self.this, self.ability, self.you.game
        is_optional = isinstance(ability, Optional)
        actor = self.you if is_optional else this.card.controller
        self._announce(is_optional)
        if ability.costs:
            await as_effect(game, pay_all(ability.costs, this), this.card, actor)
        if self.deed is not None:
            await provoke(self.deed)
        if not is_optional or self.you.fate is None:
            await as_effect(game, ability.resolve(this, self.event), this.card, actor)
            if AbilityResolved.after in game.index and isinstance(ability, Action):
                await happen(AbilityResolved(this.card, self.you, ability))

    def _announce(self, is_optional: bool) -> None:
        this, text = self.this, self.ability.text
        if this.effect is not None:
            note(this.game, "ability", "{}: {}", this.effect.face.label, text)
            return
        piles.show(this.card)
        if is_optional:
            note(this.game, "ability", "{} uses {}: {}", self.you, this.card, text)
        else:
            note(this.game, "ability", "{}: {}", this.card, text)


def _targets_again(event: AbilityResolved, you: Investigator) -> tuple[Script, Sequence[Card | None]]:
    this, ability = event.subject.face.script(event.subject, you), event.ability
    return this, ability.targets(this) if ability.only_if is None or ability.only_if(this) else ()


def can_resolve_again(event: AbilityResolved, you: Investigator) -> bool:
    return bool(_targets_again(event, you)[1])


async def resolve_again(event: AbilityResolved, you: Investigator) -> None:
    """Resolve an ability's effects once more, at no cost, and with its target chosen afresh."""
    this, targets = _targets_again(event, you)
    if cards := [target for target in targets if target is not None]:
        this.target = await choose_card(you, f"Use {this.card.name} on", cards)
    if targets:
        await as_effect(you.game, event.ability.resolve(this, None), this.card, you)


def ability_offers(you: Investigator, key: str) -> list[Offer]:
    """The action abilities, or the free ones, that an investigator can use now."""
    game = you.game
    offers: list[Offer] = []
    for _, ability, script, card_id, effect in game.index.get(key, ()):
        card = game.cards[card_id]
        if _has_access(you, card, effect):
            found = ability.offers(script(card, you, effect), None)
            if found and (effect is not None or not is_blank(card, ability)):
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
