"""Physical cards and investigators: plain data, and the questions that need no rule to answer."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Final

from arkham.catalog import CardFacts
from arkham.rules.terms import (
    ATTACHED,
    DECK,
    DISCARD,
    ENEMIES,
    HAND,
    IN_PLAY,
    LIMBO,
    LOCATIONS,
    PERSONAL_ZONES,
    PLAY_AREA,
    THREAT_AREA,
    ActionType,
    Fate,
    Loss,
    Token,
    Zone,
)

if TYPE_CHECKING:
    from arkham.rules.faces import Face
    from arkham.rules.state import State

EVERYONE: Final = -1
NO_ONE: Final = 0
NO_COUNTERS: Final[Mapping[str, int]] = MappingProxyType({})


class Card:
    """One physical card, in one zone."""

    __slots__ = (
        "at", "clues", "counters", "damage", "doom", "drawn_by", "engaged", "exhausted", "face", "game", "handle",
        "holder", "horror", "host", "id", "owner", "printed", "revealed", "sealed", "seen_by", "uses", "zone",
    )  # fmt: skip

    def __init__(
        self,
        game: State,
        card_id: int,
        printed: Face,
        zone: Zone = LIMBO,
        handle: int = 0,
        seen_by: int = EVERYONE,
        owner: Investigator | None = None,
        holder: Investigator | None = None,
    ) -> None:
        """The arguments are all that there is to a card out of play, so that one call makes or copies it."""
        self.game = game
        self.id = card_id
        """Its place in `State.cards`. Never shown, since it would follow the card through a shuffle."""
        self.handle = handle
        """Its public name, new on each change of zone. Limits and lasting effects go by it too."""
        self.printed = printed
        self.face = printed
        """What it counts as now: its front, its back, or the host that it swarms under."""
        self.zone = zone
        self.seen_by = seen_by
        """A bit for each seat that knows which card this is."""
        self.owner = owner
        self.holder = holder
        """Whose area it is in, or who played, drew or committed it."""
        self.host: Card | None = None
        self.at: Card | None = None
        """For an investigator or an enemy, its location."""
        self.engaged: Investigator | None = None
        self.drawn_by: Investigator | None = None
        """For a card that its own revelation put into play, who resolved that."""
        self.exhausted = False
        self.revealed = True
        """False for an unrevealed location, and for an act or agenda while its back is being resolved."""
        self.damage = 0
        self.horror = 0
        self.clues = 0
        self.doom = 0
        self.uses = 0
        self.counters = NO_COUNTERS
        """Resources that stand for something else, such as bounties. Replaced, never changed, so copies share it."""
        self.sealed: tuple[Token, ...] = ()

    def __repr__(self) -> str:
        return f"<{self.name} #{self.handle} in {self.zone}>"

    @property
    def facts(self) -> CardFacts:
        return self.face.facts

    @property
    def code(self) -> str:
        return self.face.code

    @property
    def name(self) -> str:
        """The title on the side that is up."""
        return self.face.name if self.revealed else self.face.unrevealed_name

    @property
    def in_play(self) -> bool:
        return self.zone in IN_PLAY

    @property
    def controller(self) -> Investigator | None:
        """Nobody controls an enemy or a treachery, even one that is their weakness."""
        return self.holder if self.face.is_player_type else None

    @property
    def place(self) -> Card | None:
        """The location this card is at, if any."""
        if self.at is not None:
            return self.at
        if self.zone is LOCATIONS:
            return self
        if self.host is not None:
            return self.host.place
        return None if self.holder is None else self.holder.at

    @property
    def location(self) -> Card:
        """The location of a card that must be at one."""
        place = self.at or self.place
        if place is None:
            raise LookupError(f"{self!r} is at no location")
        return place

    @property
    def attachments(self) -> list[Card]:
        return [card for card in self.game.piles[Zone.ATTACHED] if card.host is self]

    @property
    def beneath(self) -> list[Card]:
        return [card for card in self.game.piles[Zone.BENEATH] if card.host is self]

    @property
    def swarm(self) -> list[Card]:
        return [card for card in self.game.enemies if card.host is self]

    @property
    def is_swarm_card(self) -> bool:
        return self.host is not None and self.zone is ENEMIES

    def count(self, counter: str) -> int:
        return self.counters.get(counter, 0)

    @property
    def visible_to(self) -> int:
        """A bit for each seat that may read `name`. In play that is everyone, whatever a face-down side hides."""
        return EVERYONE if self.zone in IN_PLAY else self.seen_by

    def known_to(self, seat: int) -> bool:
        return bool(self.visible_to >> seat & 1)

    def clear_tokens(self) -> None:
        self.damage = self.horror = self.clues = self.doom = self.uses = 0
        self.counters = NO_COUNTERS


class Investigator(Card):
    """An investigator card, with its player's areas and pools."""

    __slots__ = (
        "actions", "deck", "discard", "experience", "fate", "granted_actions", "had_turn", "hand",
        "is_out_of_turn", "keeps_distance",
        "last_action", "lost", "mental_trauma", "performed", "physical_trauma", "piles", "play_area",
        "really_at", "resources", "seat", "spent_additional", "threat_area",
    )  # fmt: skip

    def __init__(self, game: State, card_id: int, printed: Face, seat: int) -> None:
        super().__init__(game, card_id, printed)
        self.seat = seat
        self.piles: dict[Zone, list[Card]] = {zone: [] for zone in PERSONAL_ZONES}
        self.deck = self.piles[DECK]
        """The top card comes first, here and in every other deck."""
        self.hand = self.piles[HAND]
        self.discard = self.piles[DISCARD]
        """The card discarded last comes last."""
        self.play_area = self.piles[PLAY_AREA]
        self.threat_area = self.piles[THREAT_AREA]
        """Its treacheries and assets. Engaged enemies are in `State.enemies`."""
        self.resources = 0
        self.actions = 3
        self.spent_additional: tuple[int, ...] = ()
        """The handles of the cards whose additional action has been used this round."""
        self.granted_actions = 0
        """An action that an effect has just given, to be taken at once."""
        self.is_out_of_turn = False
        """They are acting only as if it were their turn, so their own actions cannot be spent."""
        self.performed: tuple[ActionType, ...] = ()
        """The types of the actions performed this round, in order."""
        self.last_action: tuple[ActionType, ...] = ()
        """The types of the latest of them."""
        self.had_turn = False
        self.really_at: Card | None = None
        """While acting as if elsewhere, the true location; `at` is then the pretended one."""
        self.keeps_distance = False
        """While acting as if elsewhere, they do not count as engaged with the enemies there."""
        self.fate: Fate | None = None
        self.lost: Loss | None = None
        self.physical_trauma = 0
        self.mental_trauma = 0
        self.experience = 0
        """Experience won or lost in this scenario, apart from victory points."""

    @property
    def eliminated(self) -> bool:
        return self.fate is not None

    @property
    def true_location(self) -> Card:
        """Where the investigator is, whatever they are acting as if."""
        return self.really_at or self.location

    @property
    def bonded(self) -> list[Card]:
        return self.piles[Zone.BONDED]

    @property
    def hunch_deck(self) -> list[Card]:
        return self.piles[Zone.HUNCH_DECK]

    @property
    def assets(self) -> list[Card]:
        held = [card for card in self.play_area + self.threat_area if card.face.is_asset]
        return held + [card for card in self.game.piles[ATTACHED] if card.holder is self and card.face.is_asset]
