"""Drawing cards, from a player's deck or the encounter deck, and resolving what is drawn."""

from collections.abc import Callable
from functools import partial
from typing import Any

from arkham.rules import history, piles, stats, values
from arkham.rules.cards import EVERYONE, Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.events import CardsDrawn, DeckRunsOut, EncounterDrawn, EncounterDue, Event
from arkham.rules.frames import Frame, perform, run_task
from arkham.rules.harm import take_horror
from arkham.rules.keywords import peril, surge
from arkham.rules.log import note
from arkham.rules.script import Ability
from arkham.rules.spawning import spawn
from arkham.rules.state import State
from arkham.rules.terms import DECK, ENCOUNTER_DECK, HAND, LIMBO, Prompt, Zone
from arkham.rules.timing import as_effect, happen
from arkham.rules.zones import add_to_victory_display, discard, send


class Revelation(Ability):
    heading = "Revelation"

    def __init__(self, effect: Callable[[Any], object], text: str | None = None) -> None:
        super().__init__(text or effect.__doc__)
        self.effect = effect


def can_draw(you: Investigator) -> bool:
    return bool(you.deck or (you.discard and not stats.DISCARD_PILE_IS_SHUT.holds(you)))


async def draw(
    you: Investigator, count: int = 1, *, into: list[Card] | None = None, dodges_weaknesses: bool = False
) -> bool:
    """Draw from the investigator's deck, all at once. An empty deck is remade, at the price of 1 horror.

    The cards drawn are added to `into`. With `dodges_weaknesses`, those are shuffled back unresolved.
    """
    if count <= 0 or you.eliminated:
        return False

    async def impact(event: CardsDrawn) -> None:
        ran_dry = False
        event.cards += _take(you, you.deck[:count])
        if len(event.cards) < count:
            await announce_empty_decks(you.game)
            if you.eliminated:
                return
        if len(event.cards) < count and not stats.DISCARD_PILE_IS_SHUT.holds(you):
            note(you.game, "draw", "{} shuffles the discard pile into a new deck.", you)
            piles.shuffle_in(you.game, you.discard, you)
            event.cards += _take(you, you.deck[: count - len(event.cards)])
            ran_dry = True
        if dodges_weaknesses and (weaknesses := [card for card in event.cards if card.face.is_weakness]):
            note(you.game, "draw", "{} shuffles {} back, unresolved.", you, weaknesses)
            event.cards[:] = [card for card in event.cards if card not in weaknesses]
            piles.shuffle_in(you.game, weaknesses, you)
        await _resolve_revelations(you, event.cards)
        if ran_dry:
            await take_horror(you, 1)

    due = min(count, len(you.deck) + len(you.discard))
    return await happen(CardsDrawn(you, you, [] if into is None else into, count=due), impact)


async def draw_these(you: Investigator, cards: list[Card]) -> bool:
    """Draw particular cards of the investigator's own, as a search does."""

    async def impact(event: CardsDrawn) -> None:
        if not you.eliminated:
            await _resolve_revelations(you, _take(you, event.cards))

    cards = [card for card in cards if not piles.is_shut_in(card)]
    from_deck = any(card.zone in (DECK, LIMBO) for card in cards)  # A search has lifted its finds out by now.
    drawing = CardsDrawn(you, you, cards, from_deck, len(cards))
    return bool(cards) and not you.eliminated and await happen(drawing, impact)


def _take(you: Investigator, cards: list[Card]) -> list[Card]:
    for card in cards:
        piles.place(card, HAND, you)
    if cards:
        note(you.game, "draw", "{} draws {}.", you, cards)
    return cards


async def add_to_hand(you: Investigator, cards: list[Card]) -> None:
    """Not a draw, though a weakness still resolves as if drawn."""
    added = [card for card in cards if await send(card, HAND, you) and card.zone is HAND]
    if added:
        note(you.game, "draw", "{} takes {} into hand.", you, added)
    await _resolve_revelations(you, added)


async def return_to_hand(card: Card) -> None:
    if card.owner is not None:
        await add_to_hand(card.owner, [card])
    else:
        await send(card, HAND)


async def announce_empty_decks(game: State) -> None:
    while game.emptied_decks:
        you = game.emptied_decks.pop(0)
        if not you.eliminated:
            await happen(DeckRunsOut(you, you))


def _resolves_when_drawn(card: Card) -> bool:
    return not card.face.is_player_type or card.face.first(Revelation) is not None


async def _resolve_revelations(you: Investigator, cards: list[Card]) -> None:
    waiting = [card for card in cards if _resolves_when_drawn(card)]
    while waiting := [card for card in waiting if card.zone is HAND and card.holder is you]:
        card = await choose_card(you, "Resolve which card first?", waiting, Prompt.ORDER)
        waiting.remove(card)
        await resolve_drawn(you, card)


def can_draw_encounter(game: State) -> bool:
    return bool(game.encounter_deck or game.encounter_discard)


def refill_encounter_deck(game: State) -> None:
    if not game.encounter_deck and game.encounter_discard:
        note(game, "draw", "The encounter deck is empty, so its discard pile is shuffled to form a new one.")
        piles.shuffle_in(game, game.encounter_discard)


async def draw_encounter(you: Investigator, *, surges: bool = False) -> bool:
    """Draw and resolve the top card of the encounter deck."""
    game = you.game
    refill_encounter_deck(game)
    if EncounterDue.would in game.index and game.encounter_deck and not await happen(EncounterDue(you, you)):
        return False
    if you.eliminated or not game.encounter_deck:
        return False
    await resolve_drawn(you, game.encounter_deck[0], surges=surges)
    return True


def deal_encounter(card: Card, to: Investigator) -> None:
    """In place of the mythos phase's usual draws, give an investigator an encounter card to draw."""
    piles.place(card, Zone.DEALT, to)
    note(card.game, "encounter", "{} is dealt {}.", to, card)


async def draw_dealt(game: State) -> None:
    """In player order, and each investigator's in the order of dealing."""
    for you in game.investigators:
        while waiting := [card for card in game.piles[Zone.DEALT] if card.holder is you]:
            # A card that has been dealt is still due after a draw has been replaced.
            if EncounterDue.would not in game.index or await happen(EncounterDue(you, you)):
                await resolve_drawn(you, waiting[0])


async def resolve_drawn(you: Investigator, card: Card, *, surges: bool = False, found_in_deck: bool = False) -> None:
    """The steps for a drawn encounter card or weakness: peril, revelation, spawn or discard, surge.

    `found_in_deck` is for one that a search has already lifted out of the encounter deck.
    """
    event = EncounterDrawn(card, you, surges=surges, from_encounter_deck=found_in_deck or card.zone is ENCOUNTER_DECK)
    from_hand = card.zone is HAND
    piles.place(card, LIMBO, you)
    if not from_hand:
        note(you.game, "encounter", "{} draws {}.", you, card)
    await run_task(you.game, _resolve_encounter(event, you))


async def _resolve_encounter(event: EncounterDrawn, you: Investigator) -> None:
    game, card = you.game, event.subject
    outer = game.frame
    # It shares the outer effect's list, so "after you draw" still waits for that effect to end.
    game.frame = Frame(outer, card, None, outer.waiting)
    peril.isolate(card, you)
    if not await happen(event, partial(_reveal_and_place, you)):
        event.surges = False  # A keyword that it has gained is cancelled with the rest.
        if card.zone is LIMBO:
            await discard(card)
    game.frame, you = outer, event.you or you
    if card.face.is_treachery:
        history.record_treachery(you)
    if event.surges and not you.eliminated:
        note(game, "encounter", "Surge: {} draws again.", you)
        await draw_encounter(you)
    if event.is_replaced:
        await draw_encounter(you)


def redirect_draw(event: EncounterDrawn, to: Investigator) -> None:
    """Another investigator counts as having drawn an encounter card that has yet to resolve."""
    card, event.you, event.redirected_by = event.subject, to, to.game.frame.source
    if card.zone is LIMBO:
        card.holder = to
        piles.show(card, to)
    note(to.game, "encounter", "{} counts as having drawn {}.", to, card)


async def _reveal_and_place(you: Investigator, event: EncounterDrawn) -> None:
    game, card, you = you.game, event.subject, event.you or you
    actor = you if card.face.is_player_type else None
    if not event.revelation_cancelled:
        event.is_revealing = True
        for ability in card.face.all(Revelation):
            if card.visible_to == EVERYONE:
                note(game, "ability", "{}: {}", card, ability.text)
            await as_effect(game, perform(ability.effect, card.face.script(card, you)), card, actor)
        event.is_revealing = False
    event.surges = event.surges or surge.applies(card)
    if card.zone is not LIMBO:
        if card.in_play:
            card.drawn_by = you
        return
    if card.face.is_enemy:
        await as_effect(game, spawn(card, you, stats.SPAWNS_WHEN_DRAWN_AT.gather(card) or None), card, None)
    elif card.face.is_weakness and card.face.is_player_type:
        await send(card, HAND, you)
    elif values.victory(card) and not event.revelation_cancelled:
        await add_to_victory_display(card)
    else:
        await discard(card)


def is_in_revelation(event: Event | None) -> bool:
    """Whether something happens inside a revelation effect."""
    while event is not None and not (isinstance(event, EncounterDrawn) and event.is_revealing):
        event = event.parent
    return event is not None
