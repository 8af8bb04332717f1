"""The initiation sequence: limits, costs, attacks of opportunity, and then the effect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arkham.kernel import Option
from arkham.rules import piles, stats
from arkham.rules.abilities.costs import pay_all
from arkham.rules.actions.economy import Deed, provoke, take_action
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card, confirm, reference
from arkham.rules.events import AbilityResolved, Event, Negated, UseCounted
from arkham.rules.frames import run_task
from arkham.rules.log import label, note
from arkham.rules.offers import Offer
from arkham.rules.script import Script
from arkham.rules.terms import IN_PLAY, ActionType
from arkham.rules.timing import as_effect, happen

if TYPE_CHECKING:
    from arkham.rules.abilities.triggered import Triggered


class Use(Offer):
    """One way to initiate an ability."""

    __slots__ = ("ability", "event", "target", "this")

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
            price, warning = (("actions", deed.cost), *price), deed.warning
        if target is None:
            return Option(key, kind, title + text, self.this.card.handle, None, price, warning)
        wording = f"{title} → {label(target)}{text}"
        return Option(f"{key}>{reference(target)}", kind, wording, self.this.card.handle, target.handle, price, warning)

    async def take(self) -> None:
        game = self.you.game
        if stats.MAY_IGNORE not in game.index or not await self._is_ignored():
            await (self.carry_out() if self.ability.holds_up_trigger else run_task(game, self.carry_out()))

    async def _is_ignored(self) -> bool:
        card = self.this.card
        if self.ability.is_forced and self.this.effect is None:
            for source, you in [(source, you) for source, able in stats.MAY_IGNORE.answers(card) for you in able]:
                if await confirm(you, f"Ignore this ability of {card.name}? {self.ability.text}"):
                    note(card.game, "ability", "{} ignores an ability of {}.", you, card)
                    await happen(Negated(source, you))
                    return True
        return False

    async def carry_out(self) -> None:
        """As part of the caller's task, so that if this has to wait for a test to end, the caller waits too."""
        if self.target is not None:
            self.this.target = self.target
        if self.ability.limit is not None and (
            UseCounted.would not in self.you.game.index or await happen(UseCounted(self.this.card, self.you))
        ):
            self.ability.limit.count_use(self.ability, self.this, self.event)
        if self.deed is None:
            await self._initiate()
        else:
            await take_action(self.deed, self._initiate)

    async def _initiate(self) -> None:
        this, ability, game = self.this, self.ability, self.you.game
        is_optional = ability.is_optional
        actor = self.you if is_optional else this.card.controller
        self._announce(is_optional)
        if ability.costs:
            await as_effect(game, pay_all(ability.costs, this), this.card, actor)
        if self.deed is not None:
            await provoke(self.deed)
        if not is_optional or self.you.fate is None:
            await as_effect(game, ability.resolve(this, self.event), this.card, actor)
            if AbilityResolved.after in game.index and ability.is_action:
                await happen(AbilityResolved(this.card, self.you, ability))

    def _announce(self, is_optional: bool) -> None:
        this, text = self.this, self.ability.text
        if this.effect is not None:
            note(this.game, "ability", "{}: {}", this.effect.face.label, text)
            return
        piles.show(this.card)
        if is_optional:
            if this.game.witness is not None and not this.is_basic_action:
                this.game.witness("used", this.card)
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
