"""Carrying out the play of a card: its costs, attacks of opportunity, and then its effect."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arkham.kernel import Option
from arkham.rules import piles, stats
from arkham.rules.abilities.costs import pay_all
from arkham.rules.abilities.initiation import Use
from arkham.rules.abilities.manners import AS_PRINTED
from arkham.rules.actions.economy import Deed, plan, provoke, provokes_attacks
from arkham.rules.cards import Card
from arkham.rules.choices import choose_number, decide
from arkham.rules.events import CardPlayed, CostDue, Event
from arkham.rules.log import counted, note
from arkham.rules.pools import call_on_sponsors, spend_from_purses, spendable, sponsored
from arkham.rules.script import Script
from arkham.rules.terms import DISCARD, HAND, LIMBO, Prompt, Zone
from arkham.rules.timing import as_effect, happen, reactions_to
from arkham.rules.zones import discard

if TYPE_CHECKING:
    from arkham.rules.abilities.playing import Play


class Playing(Use):
    __slots__ = ("due", "manner", "origin", "resources", "x_discount")

    def __init__(
        self,
        ability: Play,
        this: Script,
        event: Event | None,
        target: Card | None,
        deed: Deed | None,
        resources: int,
        due: CostDue | None,
    ) -> None:
        super().__init__(ability, this, event, target, deed)
        self.resources, self.due, self.origin = resources, due, this.card.zone
        self.manner = AS_PRINTED
        self.x_discount: int | None = None
        """If the player is to name the cost, how much less than that they pay."""

    def _option(self, kind: str, key: str, title: str, text: str, price: tuple[tuple[str, int], ...]) -> Option:
        if self.manner != AS_PRINTED:
            key, title = f"{key}:{self.manner.wording}", f"{title} {self.manner.wording}"
        return Use._option(self, kind, key, title, text, price)

    def option(self, seat: int) -> Option:
        card = self.this.card
        cost = ("resources", self.resources) if self.x_discount is None else ("X resources", 1)
        price = (cost, *self.ability.price)
        if card.zone is DISCARD:
            return self._option(
                "play", f"play:{card.code}:discard", f"Play {card.name} from the discard pile", "", price
            )
        if card.zone is Zone.HUNCH_DECK:
            return self._option("play", f"play:{card.code}:hunch", f"Play {card.name} from the hunch deck", "", price)
        if card.host is not None:
            key, title = f"play:{card.code}:#{card.host.handle}", f"Play {card.name} from under {card.host.name}"
            return self._option("play", key, title, "", price)
        return self._option("play", f"play:{card.face.code}", f"Play {card.face.name}", "", price)

    async def carry_out(self) -> None:
        if self.x_discount is not None:
            await self._name_x(self.x_discount)
        if self.due is None or await self._settle(self.due):
            await super().carry_out()

    async def _name_x(self, discount: int) -> None:
        you = self.you
        most = max(0, spendable(you) + sponsored(you, self.this.card) + discount)
        self.this.paid = await choose_number(you, "What is X?", 0, most)
        self.resources = max(0, self.this.paid - discount)

    async def _settle(self, due: CostDue) -> bool:
        """Let a reaction take the place of the resource cost, before any cost is paid. False if the play is off."""
        you, card = self.you, self.this.card
        ways = [offer for offer in reactions_to(due, "would") if isinstance(offer, Use)]
        options = [way.option(you.seat) for way in ways]
        if self.resources + self.ability.resources <= spendable(you) + sponsored(you, card):
            options.append(Option("pass", "pass", f"Pay {counted(self.resources, 'resource')}"))
        position = await decide(you, Prompt.REACTION, f"Pay how for {card.name}?", options)
        if position == len(ways):
            return True
        origin, holder, host = card.zone, card.holder, card.host
        piles.place(card, LIMBO, you)
        granted, you.granted_actions = you.granted_actions, 0  # It is for this play, not for anything done meanwhile.
        await ways[position].carry_out()
        self.resources, you.granted_actions = 0, granted
        if card.zone is not LIMBO:
            return False
        if due.paid and self._is_still_possible():
            return True
        note(you.game, "play", "{} is not played.", card)
        if host is None or host.in_play:
            piles.place(card, origin, holder, host=host)
        else:
            await discard(card)
        return False

    def _is_still_possible(self) -> bool:
        ability, deed = self.ability, self.deed
        if self.you.eliminated or not ability.is_possible(self.this, self.event):
            return False
        if ability.target is not None and self.target not in ability.target(self.this):
            return False
        return deed is None or plan(self.you, deed.types, deed.source, deed.target) is not None

    async def _initiate(self) -> None:
        you, card, game = self.you, self.this.card, self.you.game
        self.this.played_from = self.origin
        borrowing = stats.BORROWING_COSTS.gather(you, card)
        # It leaves the hand first, so that it can neither pay its own cost nor be played twice.
        piles.place(card, LIMBO, you)
        if borrowing:
            await as_effect(game, pay_all(borrowing, self.this), card, you)
        if self.manner.aids:
            await self.manner.use_aids()
        owed = await call_on_sponsors(you, card, self.resources) if stats.SPONSORS in game.index else self.resources
        if stats.PURSES in game.index:
            owed = await spend_from_purses(you, owed)
        you.resources -= owed
        note(
            game, "play", "{} plays {} for {} (now {}).", you, card, counted(self.resources, "resource"), you.resources
        )
        if self.ability.costs:
            await as_effect(game, pay_all(self.ability.costs, self.this), card, you)
        if self.deed is not None and not await self._outlasts_attacks(self.deed):
            return
        if game.witness is not None:
            game.witness("played", card)
        played = CardPlayed(card, you, answering=self.event, boosts=self.manner.boosts if self.manner.aids else ())
        await (self._clear_away() if you.eliminated else happen(played, self._resolve))

    async def _outlasts_attacks(self, deed: Deed) -> bool:
        """The card is still in hand during attacks of opportunity. If it is lost to one, its costs were for nothing."""
        you, card = self.you, self.this.card
        if self.origin is not HAND or card.zone is not LIMBO or not provokes_attacks(deed):
            await provoke(deed)
            return True
        piles.place(card, HAND, you)
        handle = card.handle
        await provoke(deed)
        if card.handle != handle:
            note(you.game, "play", "{} is not played.", card)
            return False
        piles.place(card, LIMBO, you)
        return True

    async def _resolve(self, played: CardPlayed) -> None:
        card = self.this.card
        if not played.cancelled:
            if card.face.is_event:
                note(card.game, "ability", "{}: {}", card, self.ability.text)
            await as_effect(card.game, self.ability.resolve(self.this, self.event), card, self.you)
        await self._clear_away()

    async def _clear_away(self) -> None:
        card = self.this.card
        if card.zone is LIMBO:
            await discard(card, was_played=card.face.is_event)
