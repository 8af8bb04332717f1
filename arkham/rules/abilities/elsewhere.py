"""Playing an event as if at another location."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, Final

from arkham.kernel import Option
from arkham.rules.abilities.limits import Limit
from arkham.rules.cards import Card
from arkham.rules.choices import choose_card
from arkham.rules.events import Event
from arkham.rules.keywords import fast
from arkham.rules.log import note
from arkham.rules.modifiers import is_blank
from arkham.rules.movement import pretend_at, stop_pretending
from arkham.rules.offers import Offer, take_one
from arkham.rules.script import Ability, Script
from arkham.rules.terms import ActionType

if TYPE_CHECKING:
    from arkham.rules.abilities.playing import Play

REMOTE_KEY: Final = "remote play"


class RemotePlay(Ability):
    """Permission to play an event as if at another location, and engaged with each enemy there."""

    key: Hashable = REMOTE_KEY

    def __init__(self, places: Callable[[Any], Sequence[Card]], limit: Limit) -> None:
        super().__init__(places.__doc__)
        self.places = places
        self.limit = limit


def remote_offers(play: Play, this: Script, event: Event | None) -> list[Offer]:
    you, game = this.you, this.game
    offers: list[Offer] = []
    for _, ability, script, card_id, _ in game.index[REMOTE_KEY]:
        card = game.cards[card_id]
        if not isinstance(ability, RemotePlay) or you not in (card, card.controller) or you.really_at is not None:
            continue
        permission = script(card, you)
        if ability.limit.is_reached(ability, permission, None) or is_blank(card, ability):
            continue
        came_along = [enemy for enemy in game.enemies if enemy.engaged is you]
        places = []
        for place in ability.places(permission):
            pretend_at(you, place)
            if play.offers_here(this, event):
                places.append(place)
            stop_pretending(you, came_along)
        if places:
            offers.append(_PlayingElsewhere(play, this, event, ability, permission, places))
    return offers


class _PlayingElsewhere(Offer):
    def __init__(
        self, play: Play, this: Script, event: Event | None, ability: RemotePlay, permission: Script, places: list[Card]
    ) -> None:
        self.you, self.deed = this.you, None
        self.play, self.this, self.event = play, this, event
        self.ability, self.permission, self.places = ability, permission, places

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        return () if fast.is_fast(self.this.card) else self.play.types

    def option(self, seat: int) -> Option:
        card = self.this.card
        wording = f"Play {card.name} as if at another location"
        price: tuple[tuple[str, int], ...] = (("resources", self.play.resource_cost(self.this) or 0),)
        if not fast.is_fast(card):
            price = (("actions", 1), *price)
        return Option(f"play elsewhere:{card.code}:{card.zone}", "play elsewhere", wording, card.handle, None, price)

    async def take(self) -> None:
        you, card = self.you, self.this.card
        place = await choose_card(you, f"Play {card.name} as if at", self.places)
        self.ability.limit.count_use(self.ability, self.permission, None)
        note(you.game, "ability", "{} acts as if at {}.", you, place)
        came_along = [enemy for enemy in you.game.enemies if enemy.engaged is you]
        pretend_at(you, place)
        await take_one(you, f"Play {card.name} how?", self.play.offers_here(self.this, self.event))
        stop_pretending(you, came_along)
        if you.game.frame.waiting is None:
            await you.game.scenario.recheck(you.game)
