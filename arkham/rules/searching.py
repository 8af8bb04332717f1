"""Searching and looking at decks."""

from collections.abc import Awaitable, Callable

from arkham.rules import piles
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card, choose_cards, maybe_choose_card
from arkham.rules.events import CardsSearched, Searching
from arkham.rules.log import note
from arkham.rules.terms import DECK, ENCOUNTER_DECK, LIMBO
from arkham.rules.timing import happen
from arkham.rules.zones import discard


async def search_deck(
    you: Investigator,
    take: Callable[[list[Card]], Awaitable[object]],
    matches: Callable[[Card], bool] = lambda card: True,
    *,
    depth: int | None = None,
    targets: int = 1,
    up_to: bool = False,
    deck_of: Investigator | None = None,
    with_discard: bool = False,
    and_one: Callable[[Card], bool] | None = None,
    different: bool = False,
) -> bool:
    """Search the investigator's deck, or another's, or its top `depth` cards, hand the finds to `take`, and shuffle.

    If `and_one` accepts any of the other cards searched, one of those has to be found as well. With `different`, no
    two finds share a title.
    """
    search = Searching(deck_of or you, you, DECK, depth, targets, with_discard)
    return await _search(search, you, take, matches, up_to, and_one=and_one, different=different)


async def search_encounter_cards(
    you: Investigator, take: Callable[[list[Card]], Awaitable[object]], matches: Callable[[Card], bool]
) -> bool:
    """Search the encounter deck and its discard pile, hand the finds to `take`, and shuffle the deck."""
    return await _search(Searching(you, you, ENCOUNTER_DECK, None, 1), you, take, matches, up_to=False)


async def look_through_encounter_deck(
    you: Investigator, use: Callable[[list[Card]], Awaitable[object]], matches: Callable[[Card], bool], depth: int
) -> bool:
    """Search the top of the encounter deck, show the finds to `use` where they lie, and shuffle."""
    return await _search(Searching(you, you, ENCOUNTER_DECK, depth, 1), you, use, matches, up_to=False, lifts=False)


async def _search(
    search: Searching,
    you: Investigator,
    take: Callable[[list[Card]], Awaitable[object]],
    matches: Callable[[Card], bool],
    up_to: bool,
    lifts: bool = True,
    and_one: Callable[[Card], bool] | None = None,
    different: bool = False,
) -> bool:
    game = you.game
    deck_owner = search.subject if search.zone is DECK and isinstance(search.subject, Investigator) else None
    # Abilities that answer a search cannot resolve before the game has begun.
    is_heard = game.round > 0
    found: list[Card] = []

    async def look(_: Searching) -> None:
        cards = (deck_owner.deck if deck_owner else game.encounter_deck)[: search.depth]
        if deck_owner is None and search.depth is None:
            cards += game.encounter_discard
        elif deck_owner is not None and search.with_discard:
            cards += [card for card in deck_owner.discard if not piles.is_shut_in(card)]
        handles = [card.handle for card in cards]
        for card in cards:
            piles.show(card, you)
        extent = "" if search.depth is None else f"the top {search.depth} cards of "
        whose = "the encounter" if deck_owner is None else "their" if deck_owner is you else f"{deck_owner.name}'s"
        note(game, "search", "{} searches {}{} deck.", you, extent, whose)
        if is_heard and not await happen(CardsSearched(you, you, cards, search.zone)):
            return
        eligible = [
            card for card, handle in zip(cards, handles, strict=True) if card.handle == handle and matches(card)
        ]
        if not you.eliminated:
            found.extend(
                await _pick(
                    you, sorted(eligible, key=lambda card: card.code), search.targets, up_to, different=different
                )
            )
            if and_one is not None:
                rest = [card for card in eligible if card not in found and and_one(card)]
                found.extend(await _pick(you, sorted(rest, key=lambda card: card.code), 1, up_to=False))
        if not found:
            note(game, "search", "Nothing is found.")

    if you.eliminated:
        return False
    await (happen(search, look) if is_heard else look(search))
    if not lifts:
        await take(found)
        piles.shuffle(game, deck_owner)
        return bool(found)
    # The finds are lifted out before the shuffle, so that what they go on to do meets a shuffled deck.
    for card in found:
        piles.place(card, LIMBO, you)
    piles.shuffle(game, deck_owner)
    if found:
        await take(found)
    for card in found:
        if card.zone is LIMBO and not _is_parked(card):
            await discard(card)
    return bool(found)


def _is_parked(card: Card) -> bool:
    return any(parked.frame.source is card for parked in card.game.parked)


async def _pick(
    you: Investigator, eligible: list[Card], targets: int, up_to: bool, *, different: bool = False
) -> list[Card]:
    if not up_to and not different:
        return await choose_cards(you, "Take which card?", eligible, targets)
    picked: list[Card] = []
    ask = maybe_choose_card if up_to else choose_card
    while eligible and len(picked) < targets and (card := await ask(you, "Take which card?", eligible)):
        picked.append(card)
        eligible = [other for other in eligible if other is not card and not (different and other.name == card.name)]
    return picked


def look_at_top(you: Investigator, deck: list[Card], count: int) -> list[Card]:
    """Look at the top cards of a deck, in order to rearrange them. This is not a search."""
    cards = deck[:count]
    piles.remember_secret_set(you.game)
    for card in cards:
        card.seen_by = 1 << you.seat  # Anyone else who knew them no longer knows their order.
    note(you.game, "search", "{} looks at {}.", you, list(cards))
    return cards


def look_at_bottom(you: Investigator, deck: list[Card], count: int) -> list[Card]:
    """Look at the bottom cards of a deck, in order to move them. This is not a search."""
    game, cards = you.game, deck[-count:]
    if deck is game.encounter_deck:
        game.floors = {card_id: max(0, floor - count) for card_id, floor in game.floors.items()}
    return look_at_top(you, cards, count)


async def reorder_top(you: Investigator, deck: list[Card], count: int) -> None:
    """Look at the top cards of a deck, and put them back in any order. This is not a search."""
    left = look_at_top(you, deck, count)
    ordered: list[Card] = []
    while left:
        ordered.append(await choose_card(you, f"Which card goes back as number {len(ordered) + 1} from the top?", left))
        left.remove(ordered[-1])
    deck[: len(ordered)] = ordered
