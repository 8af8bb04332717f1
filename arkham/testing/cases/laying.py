"""Putting a case's position on its table."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from arkham.catalog import CardType
from arkham.game.background import Background
from arkham.game.invariants import BrokenInvariantError, check_state
from arkham.rules import piles, tokens
from arkham.rules.cards import Card, Investigator
from arkham.rules.engagement import pack
from arkham.rules.keywords import seal
from arkham.rules.terms import DECK, DISCARD, ENCOUNTER_DISCARD, HAND, LOCATIONS, PLAY_AREA, Difficulty, Token, Zone
from arkham.testing.cases.answering import answer
from arkham.testing.cases.model import Case
from arkham.testing.cases.naming import Stage
from arkham.testing.cases.position import (
    AttachmentEntry,
    CardEntry,
    Change,
    EnemyEntry,
    Holdings,
    InvestigatorEntry,
    Layout,
    LocationEntry,
    Marks,
    Pools,
    ScenarioEntry,
)
from arkham.testing.seat import Seat

Entry = TypeVar("Entry", bound=CardEntry)

_HOLDINGS = {"hand": HAND, "in_play": PLAY_AREA, "deck": DECK, "discard": DISCARD, "bonded": Zone.BONDED}
_SHARED_PILES = {"encounter_discard": ENCOUNTER_DISCARD, "victory_display": Zone.VICTORY, "set_aside": Zone.SET_ASIDE}
_HELD = (CardType.ASSET, CardType.EVENT, CardType.SKILL, CardType.TREACHERY, CardType.ENEMY)


def lay_out_case(stage: Stage, case: Case) -> None:
    stage.game.difficulty = Difficulty(case.difficulty)
    if case.scenario is None:
        _lay_locations(stage, case)
    for entry in _each(stage, "investigators", case.investigators):
        _seat(stage, entry, in_real_scenario=case.scenario is not None)
    if case.scenario is not None:
        with stage.at("scenario"):
            _set_up(stage, case.scenario, case.difficulty)
        _lay_locations(stage, case)
        for seat, entry in zip(stage.table.seats, _each(stage, "investigators", case.investigators), strict=True):
            if entry.at is not None:
                stage.table.put(seat, _location(stage, entry.at))
    _lay_the_rest(stage, case)


def lay_out(stage: Stage, layout: Layout) -> None:
    _lay_locations(stage, layout)
    _lay_the_rest(stage, layout)


def _each(stage: Stage, key: str, entries: Sequence[Entry], *, last_first: bool = False) -> Iterator[Entry]:
    numbered = list(enumerate(entries))
    for position, entry in reversed(numbered) if last_first else numbered:
        with stage.at(key, position):
            yield entry


def _seat(stage: Stage, entry: InvestigatorEntry, *, in_real_scenario: bool) -> None:
    printed = stage.face(entry.name, CardType.INVESTIGATOR)
    if any(you.name == printed.name for you in stage.game.seats):
        raise stage.mistake(f"{printed.name} is seated twice.")
    place = None if in_real_scenario or entry.at is None else _location(stage, entry.at)
    filler = max(0, entry.deck_size - len(entry.deck))
    seat = stage.table.seat(printed.code, at=place, deck_size=filler, resources=entry.resources)
    seat.card.actions = entry.actions
    _finish(stage, seat.card, entry)
    _give(stage, seat, entry)


def _give(stage: Stage, seat: Seat, holdings: Holdings) -> None:
    for key, zone in _HOLDINGS.items():
        types = (CardType.ASSET, CardType.TREACHERY, CardType.EVENT) if zone is PLAY_AREA else _HELD
        for entry in _each(stage, key, getattr(holdings, key), last_first=zone is DECK):
            printed = stage.face(entry.name, *types, *([CardType.LOCATION] if zone is Zone.BONDED else []))
            card = seat.give(printed.code, zone)
            if zone is PLAY_AREA and printed.is_event and not printed.is_weakness:
                piles.place(card, PLAY_AREA, seat.card)
            _finish(stage, card, entry)


def _set_up(stage: Stage, scenario: ScenarioEntry, difficulty: str) -> None:
    if scenario.token:
        stage.table.rig(scenario.token)
    stage.table.set_up(scenario.name, difficulty, Background(record=scenario.record, tallies=scenario.tallies))
    answer(stage, scenario.choose)
    if stage.table.prompt is not None:
        stage.table.fail("the scenario's set-up asks something that its `choose` does not answer")
    _seal_again(stage)


def _seal_again(stage: Stage) -> None:
    """Take the tokens that are already sealed on cards out of a new bag."""
    for card in stage.game.cards_in_play():
        sealed, card.sealed = card.sealed, ()
        _seal(stage, card, sealed)


def _seal(stage: Stage, card: Card, sealed: Sequence[Token]) -> None:
    if not all(seal.seal_token(card, token) for token in sealed):
        raise stage.mistake(f"the chaos bag does not hold all the tokens that are sealed on {card.name}.")


def _location(stage: Stage, name: str) -> Card:
    """A location in play. It is put there if need be."""
    if any(card.zone is LOCATIONS for card in stage.copies(name)):
        return stage.card(name, "location in play")
    return _new_location(stage, name, revealed=True)


def _new_location(stage: Stage, name: str, *, revealed: bool) -> Card:
    aside = [
        card for card in stage.copies(name) if card.zone is Zone.SET_ASIDE and card.facts.type is CardType.LOCATION
    ]
    if not aside:
        return stage.table.location(stage.face(name, CardType.LOCATION).code, revealed=revealed)
    piles.place(aside[0], LOCATIONS)
    if revealed:
        piles.turn_over(aside[0])
    return aside[0]


def _lay_locations(stage: Stage, layout: Layout) -> None:
    already = list(stage.game.locations)
    for entry in _each(stage, "locations", layout.locations):
        _finish(stage, _lay_location(stage, entry, already), entry)


def _lay_location(stage: Stage, entry: LocationEntry, already: list[Card]) -> Card:
    """One that the scenario has put out is used, and not doubled."""
    for card in stage.copies(entry.name):
        if card in already:
            already.remove(card)
            if entry.revealed and not card.revealed:
                piles.turn_over(card)
            return card
    return _new_location(stage, entry.name, revealed=entry.revealed)


def _lay_the_rest(stage: Stage, layout: Layout) -> None:
    table, game = stage.table, stage.game
    if "chaos_bag" in layout.model_fields_set:
        game.bags[tokens.CHAOS_BAG] = ()
        tokens.put(game, tokens.CHAOS_BAG, *layout.chaos_bag)
        _seal_again(stage)
    if "round" in layout.model_fields_set:
        game.round = layout.round
    for name, holdings in layout.give.items():
        with stage.at("give", name):
            _give(stage, stage.seat(name), holdings)
    for entry in _each(stage, "table", layout.table):
        _finish(stage, table.on_table(stage.face(entry.name).code), entry)
    for enemy in _each(stage, "enemies", layout.enemies):
        _finish(stage, _spawn(stage, enemy), enemy)
    for attached in _each(stage, "attachments", layout.attachments):
        _finish(stage, _attach(stage, attached), attached)
    for attached in _each(stage, "beneath", layout.beneath):
        card, host = _attach(stage, attached), stage.card(attached.to)
        piles.place(card, Zone.BENEATH, host if isinstance(host, Investigator) else host.holder, host=host)
        _finish(stage, card, attached)
    for entry in _each(stage, "encounter_deck", layout.encounter_deck, last_first=True):
        _finish(stage, table.stack_encounters(stage.face(entry.name).code)[0], entry)
    for key, zone in _SHARED_PILES.items():
        for entry in _each(stage, key, getattr(layout, key)):
            card = table.set_aside(stage.face(entry.name).code)
            piles.place(card, zone)
            _finish(stage, card, entry)
    for name, change in layout.set.items():
        with stage.at("set", name):
            _change(stage, stage.card(name), change)
    try:
        check_state(game)
    except BrokenInvariantError as error:
        raise stage.mistake(f"this position cannot arise in a game: {error}.") from error


def _spawn(stage: Stage, entry: EnemyEntry) -> Card:
    enemy = stage.table.spawn(
        stage.face(entry.name, CardType.ENEMY).code,
        engaged_with=None if entry.engaged_with is None else stage.seat(entry.engaged_with),
        at=None if entry.at is None else _location(stage, entry.at),
        swarm=entry.swarm,
        bearer=None if entry.bearer is None else stage.seat(entry.bearer),
    )
    if len(enemy.swarm) < entry.swarm:
        raise stage.mistake(f"the deck has too few cards for a swarm of {entry.swarm}.")
    return enemy


def _attach(stage: Stage, entry: AttachmentEntry) -> Card:
    printed, host = stage.face(entry.name, *_HELD), stage.card(entry.to, "card in play")
    if entry.owner is None and printed.facts.encounter_set is None:
        raise stage.mistake(f"{printed.name} is a player's card, so it needs an `owner`.")
    return stage.table.attach(printed.code, host, owner=None if entry.owner is None else stage.seat(entry.owner))


def _change(stage: Stage, card: Card, change: Change) -> None:
    for key in change.model_fields_set.intersection(Pools.model_fields):
        if not isinstance(card, Investigator):
            raise stage.mistake(f"only an investigator has {key}.")
        setattr(card, key, getattr(change, key))
    if change.owner is not None:
        card.owner = stage.seat(change.owner).card
    if change.at is not None and isinstance(card, Investigator):
        stage.table.put(stage.table.seats[card.seat], _location(stage, change.at))
    elif change.at is not None:
        if card.at is None:
            raise stage.mistake("only an investigator or an enemy in play can be put at a location.")
        for member in pack(card):
            member.at, member.engaged = _location(stage, change.at), None
    _mark(stage, card, change)


def _finish(stage: Stage, card: Card, entry: CardEntry) -> None:
    _mark(stage, stage.enrol(card, entry.nickname), entry)


def _mark(stage: Stage, card: Card, marks: Marks) -> None:
    for key, value in marks.given().items():
        if key not in Marks.model_fields:
            continue
        if not card.in_play:
            raise stage.mistake(f"{card.name} is not in play, so `{key}` means nothing for it.")
        if key == "sealed":
            _seal(stage, card, value)
        else:
            for member in pack(card) if key == "exhausted" else [card]:
                setattr(member, key, value)
