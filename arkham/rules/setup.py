"""Setting up investigators: their cards, opening hands and mulligans."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Final

from arkham.catalog import Keyword
from arkham.rules import index, piles, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card, maybe_choose_card
from arkham.rules.entering import put_into_play, put_into_threat_area
from arkham.rules.events import OpeningHand
from arkham.rules.faces import Face, face, face_under
from arkham.rules.frames import perform
from arkham.rules.keywords import permanent
from arkham.rules.log import note
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import HAND, Prompt, Zone
from arkham.rules.timing import happen_together

STARTING_RESOURCES: Final = 5
OPENING_HAND: Final = 5


class Opening(Ability):
    """How an investigator, or a card in a deck, alters the set-up. It resolves before opening hands are drawn."""

    def __init__(self, effect: Callable[[Any], object], text: str | None = None) -> None:
        super().__init__(text or effect.__doc__)
        self.effect = effect


def add_investigator(game: State, printed: Face) -> Investigator:
    """The first is the lead. A game can be copied only if its investigators were added before any other card."""
    you = Investigator(game, len(game.cards), printed, len(game.seats))
    you.zone, you.handle = Zone.INVESTIGATORS, game.next_serial()
    game.cards.append(you)
    game.seats.append(you)
    game.piles[Zone.INVESTIGATORS].append(you)
    game.investigators = [*game.investigators, you]
    game.lead = game.seats[0]
    index.add_card(you)
    return you


def add_cards(you: Investigator, zone: Zone, codes: Iterable[str], taboo: int | None = None) -> None:
    faces = map(face, codes) if taboo is None else [face_under(code, taboo) for code in codes]
    piles.create_all(you.game, faces, zone, you)


@cache
def _bears_on_set_up(printed: Face) -> bool:
    return Keyword.PERMANENT in printed.keywords or bool(printed.all(Opening))


async def _settle_unique_permanents(game: State) -> None:
    """Of a unique permanent card that several decks hold, the group picks one copy. The others sit the game out."""
    rivals: dict[str, list[Card]] = {}
    for you in game.investigators if len(game.investigators) > 1 else ():
        for card in you.deck:
            if card.face.facts.unique and permanent.begins_in_play(card):
                rivals.setdefault(card.name, []).append(card)
    for title, copies in rivals.items():
        owners = [you for you in game.investigators if any(card.owner is you for card in copies)]
        keeper = await choose_card(game.lead, f"Whose {title} begins in play?", owners)
        for card in copies:
            if card.owner is not keeper:
                piles.place(card, Zone.SET_ASIDE, card.owner)


async def prepare_investigators(game: State) -> None:
    await _settle_unique_permanents(game)
    for you in game.investigators:
        any_may = stats.BEGINS_IN_PLAY in game.index or stats.GAINS_KEYWORD in game.index
        for card in [card for card in (you, *you.deck) if any_may or _bears_on_set_up(card.face)]:
            if permanent.begins_in_play(card) or (any_may and stats.BEGINS_IN_PLAY.holds(you, card)):
                await (put_into_play if card.face.is_asset else put_into_threat_area)(card, you)
                if card.zone is Zone.DECK and permanent.begins_in_play(card):
                    piles.place(card, Zone.SET_ASIDE, you)  # It could not enter play, and is never in a deck.
            for ability in card.face.all(Opening):
                await perform(ability.effect, card.face.script(card, you))
        piles.shuffle(game, you)
        you.resources = max(0, STARTING_RESOURCES + stats.STARTING_RESOURCES.total(you))
    drawing = [OpeningHand(you, you) for you in game.investigators]
    await happen_together(game, drawing, _draw_opening_hands)


async def _draw_opening_hands(events: list[OpeningHand]) -> None:
    game = events[0].subject.game
    drawers = [event.you for event in events if event.you is not None]
    aside = [_draw_opening_cards(you, OPENING_HAND + stats.OPENING_HAND.total(you)) for you in drawers]
    for you, weaknesses in zip(drawers, aside, strict=True):
        returned = await _mulligan(you)
        piles.shuffle_in(game, weaknesses + returned + _draw_opening_cards(you, len(returned)), you)


def _draw_opening_cards(you: Investigator, count: int) -> list[Card]:
    """Returns the weaknesses that were set aside, unresolved, along the way."""
    drawn: list[Card] = []
    weaknesses: list[Card] = []
    while len(drawn) < count and you.deck:
        card = you.deck[0]
        is_replaced = card.face.is_weakness and not stats.STAYS_IN_OPENING_HAND.holds(card)
        (weaknesses if is_replaced else drawn).append(card)
        piles.place(card, Zone.SET_ASIDE if is_replaced else HAND, you)
    if drawn:
        note(you.game, "draw", "{} draws {}.", you, drawn)
    for card in weaknesses:
        piles.show(card)
        note(you.game, "draw", "{} is a weakness, so it is replaced and will be shuffled back.", card)
    return weaknesses


async def _mulligan(you: Investigator) -> list[Card]:
    returned = []
    replaceable = [card for card in you.hand if not stats.STAYS_IN_OPENING_HAND.holds(card)]
    while card := await maybe_choose_card(
        you, "Mulligan: replace which card?", replaceable, "Keep the rest", Prompt.MULLIGAN
    ):
        replaceable.remove(card)
        piles.place(card, Zone.SET_ASIDE, you)
        returned.append(card)
    if returned:
        note(you.game, "draw", "{} mulligans {}.", you, returned)
    return returned


def enlarge_opening_hand(you: Investigator, count: int) -> None:
    piles.shuffle_in(you.game, _draw_opening_cards(you, count), you)
