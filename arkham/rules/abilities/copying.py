"""Playing an event as an exact copy of another. It wears the other's face until it has resolved or leaves play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from arkham.kernel import Option
from arkham.rules import index, stats
from arkham.rules.abilities.initiation import Use
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Event
from arkham.rules.faces import Face
from arkham.rules.frames import run_task
from arkham.rules.log import note
from arkham.rules.offers import Offer
from arkham.rules.terms import ActionType
from arkham.rules.zones import remove_from_game

if TYPE_CHECKING:
    from arkham.rules.abilities.playing import Play


def copiers(you: Investigator, original: Card) -> list[Card]:
    """The cards in hand that can be played as this one."""
    if stats.PLAYS_AS_COPY_OF not in you.game.index:
        return []
    return [card for card in you.hand if original in stats.PLAYS_AS_COPY_OF.gather(card)]


def copy_offers(
    card: Card, original: Card, play: Play, you: Investigator, event: Event | None, **terms: Any
) -> list[Offer]:
    if stats.CANNOT_PLAY.holds(you, card):  # It has to be allowed both as itself and as the other.
        return []
    _wear(card, original.face)
    uses = [use for use in play.offers_here(card.face.script(card, you), event, **terms) if isinstance(use, Use)]
    offers: list[Offer] = [_PlayingACopy(use, original, use.option(you.seat)) for use in uses]
    _wear(card, card.printed)
    return offers


class _PlayingACopy(Offer):
    def __init__(self, use: Use, original: Card, plain: Option) -> None:
        self.use, self.original, self.plain = use, original, plain
        self.you, self.deed = use.you, use.deed

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        return self.use.action_types

    def option(self, seat: int) -> Option:
        plain, title = self.plain, self.use.this.card.name
        wording = plain.label.replace("Play ", f"Play {title} as ", 1)
        key, holder = f"{plain.key}:copy", self.original.holder
        if holder is not None and holder is not self.you:
            key, wording = f"{key}:seat {holder.seat}", f"{wording} ({holder.name}'s)"
        return plain._replace(key=key, label=wording, warning=self.deed.warning if self.deed else "")

    async def take(self) -> None:
        await run_task(self.you.game, self._play())

    async def _play(self) -> None:
        card = self.use.this.card
        note(card.game, "play", "{} becomes a copy of {}.", card, self.original.name)
        if stats.USES_UP_ORIGINAL.holds(card):
            await remove_from_game(self.original)
        _wear(card, self.original.face)
        try:
            await self.use.carry_out()
        finally:  # The scenario may end meanwhile.
            if not card.in_play:
                _wear(card, card.printed)


def _wear(card: Card, face: Face) -> None:
    index.remove_card(card)
    card.face = face
    index.add_card(card)
