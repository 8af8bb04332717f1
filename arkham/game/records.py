"""A state at a rest point as plain data, and back. Cards refer to one another by their place in `cards`."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any

from pydantic import Field

from arkham.catalog.plugins import plugins_with
from arkham.catalog.vocabulary import Count, Record
from arkham.content import find_scenario
from arkham.kernel import Randomness
from arkham.rules import index
from arkham.rules.cards import EVERYONE, Card, Investigator
from arkham.rules.faces import Face, face
from arkham.rules.lasting import Effect
from arkham.rules.modifiers import Stat
from arkham.rules.rounds import STEP_NAMES
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Difficulty, Fate, Loss, Period, Phase, Token, Zone


class CardRecord(Record):
    code: str
    handle: Count
    seen_by: int = EVERYONE
    face: str | None = None
    owner: Count | None = None
    holder: Count | None = None
    host: Count | None = None
    at: Count | None = None
    engaged: Count | None = None
    drawn_by: Count | None = None
    exhausted: bool = False
    revealed: bool = True
    damage: Count = 0
    horror: Count = 0
    clues: Count = 0
    doom: Count = 0
    uses: Count = 0
    counters: dict[str, Count] = Field(default_factory=dict)
    sealed: tuple[Token, ...] = ()


class SeatRecord(Record):
    piles: dict[Zone, list[Count]]
    resources: Count
    actions: Count
    spent_additional: tuple[int, ...]
    performed: tuple[ActionType, ...]
    last_action: tuple[ActionType, ...] = ()
    had_turn: bool
    fate: Fate | None
    lost: Loss | None
    physical_trauma: Count
    mental_trauma: Count
    experience: int


class EffectRecord(Record):
    serial: int
    face: str
    ability: str | None = None
    stat: str | None = None
    """Set instead of `ability` for a plain modifier."""
    card: Count
    seat: Count
    until: Period
    target: int | None = None
    amount: int = 0
    detail: str | None = None


class StateRecord(Record):
    scenario: str
    difficulty: Difficulty
    seed: int
    streams: dict[str, Count]
    cards: list[CardRecord]
    seats: list[SeatRecord] = Field(min_length=1)
    piles: dict[Zone, list[Count]]
    investigators: list[Count]
    lead: Count
    active: Count | None
    effects: list[EffectRecord]
    round: Count
    phase: Phase
    step: str
    serial: Count
    bags: dict[str, tuple[Token, ...]]
    rigged: dict[str, tuple[Token, ...]]
    draws_by_hand: bool = False
    used: dict[Period, dict[str, Count]]
    floors: dict[int, int]
    turned_down: tuple[str, ...] = ()
    in_campaign: bool = False
    keeps_places: bool = False
    tallies: dict[str, int]
    record: tuple[str, ...]
    stages: tuple[str, ...]
    memory: dict[str, int]
    resolution: str | None
    actions_taken: Count


_CARD_VALUES = ("handle", "seen_by", "exhausted", "revealed", "damage", "horror", "clues", "doom", "uses", "sealed")
_CARD_LINKS = ("owner", "holder", "host", "at", "engaged", "drawn_by")
_SEAT_VALUES = tuple(name for name in SeatRecord.model_fields if name != "piles")
_STATE_VALUES = (
    "round",
    "phase",
    "step",
    "serial",
    "bags",
    "rigged",
    "draws_by_hand",
    "used",
    "floors",
    "turned_down",
    "in_campaign",
    "keeps_places",
    "tallies",
    "record",
    "memory",
    "stages",
    "resolution",
    "actions_taken",
)


def _values(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _pile_ids(by_zone: dict[Zone, list[Card]]) -> dict[Zone, list[int]]:
    return {zone: [card.id for card in pile] for zone, pile in by_zone.items() if pile}


def to_record(game: State) -> StateRecord:
    return StateRecord(
        scenario=game.scenario.name,
        difficulty=game.difficulty,
        seed=game.random.seed,
        streams=game.random.counters,
        cards=[_card_record(card) for card in game.cards],
        seats=[SeatRecord(piles=_pile_ids(you.piles), **_values(you, _SEAT_VALUES)) for you in game.seats],
        piles=_pile_ids(game.piles),
        investigators=[you.seat for you in game.investigators],
        lead=game.lead.seat,
        active=None if game.active is None else game.active.seat,
        effects=[_effect_record(effect) for effect in game.effects],
        **_values(game, _STATE_VALUES),
    )


def plugins_of(game: State) -> tuple[str, ...]:
    """The names of the plugins without which a record of it cannot be opened."""
    return plugins_with((card.printed.code for card in game.cards), game.scenario.name)


def _card_record(card: Card) -> CardRecord:
    links = tuple([None if other is None else other.id for other in _card_links(card)])
    return _shared_card_record(_card_sides(card), tuple(card.counters.items()), _plain_values(card), links)


@lru_cache(maxsize=2048)
def _shared_card_record(
    sides: tuple[Face, Face], counters: tuple[tuple[str, int], ...], values: tuple[Any, ...], links: tuple[Any, ...]
) -> CardRecord:
    """Most cards are the same from one save to the next."""
    printed, shown = sides
    return CardRecord(
        code=printed.key,
        face=None if shown is printed else shown.key,
        counters=dict(counters),
        **dict(zip(_CARD_VALUES + _CARD_LINKS, values + links, strict=True)),
    )


def _effect_record(effect: Effect) -> EffectRecord:
    is_printed = effect.ability in effect.face.abilities
    return EffectRecord(
        face=effect.face.key,
        ability=effect.ability.name if is_printed else None,
        stat=None if is_printed else effect.ability.name,
        card=effect.card_id,
        **_values(effect, ("serial", "seat", "until", "target", "amount", "detail")),
    )


_card_values = attrgetter("printed", "face", "counters", *_CARD_VALUES)
_card_sides, _plain_values = attrgetter("printed", "face"), attrgetter(*_CARD_VALUES)
_card_links = attrgetter(*_CARD_LINKS)
_seat_values = attrgetter(*_SEAT_VALUES)
_state_values = attrgetter("effects", "random.seed", "random.counters", *_STATE_VALUES)


def fingerprint(game: State) -> tuple[object, ...]:
    """What a record would hold, in a form that is quick to make and compare, and works between rest points too."""
    cards = list(map(_card_values, game.cards))
    links = [other and other.id for other in chain.from_iterable(map(_card_links, game.cards))]
    seats = [(_pile_ids(you.piles), _seat_values(you)) for you in game.seats]
    return cards, links, seats, _pile_ids(game.piles), _state_values(game)


def from_record(record: StateRecord) -> State:
    """Raises LookupError if the record names something that does not exist."""
    if record.step not in STEP_NAMES:
        raise LookupError(f"there is no step called {record.step!r}")
    game = State(find_scenario(record.scenario), record.difficulty, Randomness(record.seed, dict(record.streams)))
    game.seats += [Investigator(game, seat, face(record.cards[seat].code), seat) for seat in range(len(record.seats))]
    game.cards += game.seats
    game.cards += [Card(game, at, face(card.code)) for at, card in enumerate(record.cards) if at >= len(game.seats)]
    for card, stored in zip(game.cards, record.cards, strict=True):
        _restore_card(card, stored)
    _fill_piles(game, game.piles, record.piles)
    for you, seat in zip(game.seats, record.seats, strict=True):
        _fill_piles(game, you.piles, seat.piles)
        _assign(you, _values(seat, _SEAT_VALUES))
    game.investigators = [game.seats[seat] for seat in record.investigators]
    game.lead = game.seats[record.lead]
    game.active = None if record.active is None else game.seats[record.active]
    game.effects = tuple(_restore_effect(game, effect) for effect in record.effects)
    _assign(game, _values(record, _STATE_VALUES))
    index.rebuild(game)
    return game


def _assign(target: object, fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        setattr(target, name, value)


def _fill_piles(game: State, by_zone: dict[Zone, list[Card]], stored: dict[Zone, list[int]]) -> None:
    for zone, ids in stored.items():
        by_zone[zone] += [game.cards[card_id] for card_id in ids]
        for card in by_zone[zone]:
            card.zone = zone


def _restore_card(card: Card, stored: CardRecord) -> None:
    game = card.game
    _assign(card, _values(stored, _CARD_VALUES))
    card.counters = stored.counters
    if stored.face is not None:
        card.face = face(stored.face)
    for name, other in _values(stored, _CARD_LINKS).items():
        if other is not None:
            setattr(card, name, (game.cards if name in ("host", "at") else game.seats)[other])


def _restore_effect(game: State, stored: EffectRecord) -> Effect:
    printed = face(stored.face)
    if stored.stat is not None:
        ability: Ability = Stat.by_name[stored.stat].lasting
    else:
        ability = {ability.name: ability for ability in printed.abilities}[stored.ability or ""]
    card_id, seat = game.cards[stored.card].id, game.seats[stored.seat].seat
    return Effect(
        stored.serial, ability, printed, card_id, seat, stored.until, stored.target, stored.amount, stored.detail
    )
