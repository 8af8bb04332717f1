"""From cards known only by name, as text and OCTGN files give them, to a deck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from arkham.catalog import AmbiguousCardError, CardFacts, CardType, catalog
from arkham.catalog.names import fold
from arkham.decks.build import deck_rules
from arkham.decks.cards import Role, role_of
from arkham.decks.checking import check_deck, choice_note, forced_choices, legal_cards
from arkham.decks.choosing import choose, names_a_side, parallel_versions, with_taboo
from arkham.decks.deck import (
    EXTRA_DECK,
    MOST_COPIES,
    RANDOM_WEAKNESS,
    Deck,
    DeckError,
    ImportedDeck,
    empty_deck,
    with_choices,
)
from arkham.decks.phrases import every, quoted
from arkham.decks.sanity import refuse_if_absurd
from arkham.errors import ArkhamError

MOST_FAULTS = 5

_PLACEHOLDER_NAMES = {"basicweakness", "randomweakness", "rbw"}

Use = Literal["deck", "extra", "uncounted", "exiled"]


class Listed(NamedTuple):
    place: str
    copies: int
    name: str
    use: Use = "deck"


@dataclass
class Listing:
    """What a file says, before its names are settled."""

    name: str
    # Written by ArkhamDB, whose text cannot tell apart two cards that differ only in class.
    is_export: bool = False
    investigator: Listed | None = None
    cards: list[Listed] = field(default_factory=list)
    taboo: str | None = None
    choices: list[str] = field(default_factory=list)
    # A choice only for an investigator who has one.
    size: str | None = None
    notes: list[str] = field(default_factory=list)


def named_investigators(name: str) -> list[CardFacts]:
    return catalog().matches(name, CardType.INVESTIGATOR, among=_has_deck)


def named_cards(name: str, owner: CardFacts | None = None) -> list[CardFacts]:
    """The cards that a name could mean. The owner's signature cards come first, and other investigators' last."""
    cards = catalog()
    if fold(name) in _PLACEHOLDER_NAMES:
        return [cards[RANDOM_WEAKNESS]]
    # A spreadsheet drops a code's leading zero.
    name = name.zfill(5) if len(name) == 4 and name.isdecimal() else name
    found = cards.matches(name, among=_fits_a_deck)
    if owner:
        found = (
            cards.matches(name, among=lambda card: _fits_a_deck(card) and _is_signature(card, owner))
            or cards.matches(name, among=lambda card: _fits_a_deck(card) and not card.signature_of)
            or found
        )
    return [card for card in found if card.type is not CardType.INVESTIGATOR or card.bonded_to]


def card_suggestions(name: str) -> str:
    return catalog().suggestions(name, among=_fits_a_deck)


def investigator_suggestions(name: str) -> str:
    return catalog().suggestions(name, among=_has_deck)


def resembles_investigator(text: str) -> bool:
    """Whether the text is close to an investigator's name without holding one, as "Roland Banks solo" does."""
    holds_a_name = any(fold(card.name) in fold(text) for card in catalog() if _has_deck(card))
    return not holds_a_name and bool(investigator_suggestions(text))


def deck_from_listing(listing: Listing, taboo: int | str | None, choices: Sequence[str]) -> ImportedDeck:
    """`taboo` and `choices` are what the player says beside the file, and outrank it."""
    _refuse_faults([fault for listed in listing.cards if (fault := _quantity_fault(listed))])
    candidates = _investigators(listing)
    if len(candidates) == 1:
        return _complete(listing, candidates[0], taboo, choices)
    # The two Agatha Cranes share their signature cards, too.
    versions = [_complete(listing, candidate, taboo, choices) for candidate in candidates]
    legal = [version for version in versions if check_deck(version.deck).valid]
    if len(legal) != 1:
        raise AmbiguousCardError.among(candidates[0].name, candidates)
    card = catalog()[legal[0].deck.investigator]
    note = (
        f"Several investigators are called {card.name}; the deck is legal only for {card.code}, the {card.classes[0]}."
    )
    return ImportedDeck(legal[0].deck, (note, *legal[0].notes))


def _has_deck(card: CardFacts) -> bool:
    return card.deck_rules is not None


def _fits_a_deck(card: CardFacts) -> bool:
    return role_of(card) is not Role.NEVER


def _is_signature(card: CardFacts, investigator: CardFacts) -> bool:
    return any(
        catalog().original(code).code == (investigator.alternate_of or investigator.code) for code in card.signature_of
    )


def _quantity_fault(listed: Listed) -> str | None:
    if listed.copies > MOST_COPIES:
        return f"{listed.place}: more than {MOST_COPIES} copies of {quoted(listed.name)}."
    return None


def _refuse_faults(faults: list[str]) -> None:
    if faults:
        rest = " Later lines may have faults too." if len(faults) >= MOST_FAULTS else ""
        raise DeckError(" ".join(faults[:MOST_FAULTS]) + rest)


def refuse_unknown(unknown: list[Listed]) -> None:
    _refuse_faults([_unknown_fault(listed) for listed in unknown])


def _unknown_fault(listed: Listed) -> str:
    return f"{listed.place}: no card is called {quoted(listed.name)}.{card_suggestions(listed.name)}"


def _investigators(listing: Listing) -> list[CardFacts]:
    """The investigators that fit the name given, if any, and have the most signature cards in the list."""
    cards = catalog()
    signatures = [
        cards.matches(name, among=lambda card: bool(card.signature_of))
        for name in {each.name for each in listing.cards}
    ]
    if named := listing.investigator:
        if not (candidates := named_investigators(named.name)):
            hint = investigator_suggestions(named.name)
            raise DeckError(f"{named.place}: no investigator is called {quoted(named.name)}.{hint}")
    else:
        owners = {cards.original(code).code for found in signatures for card in found for code in card.signature_of}
        if not (candidates := [cards[code] for code in sorted(owners)]):
            raise DeckError("names no investigator; put their name on a line of its own, as in 'Roland Banks'.")

    scores = [sum(any(_is_signature(card, each) for card in found) for found in signatures) for each in candidates]
    best = [each for each, score in zip(candidates, scores, strict=True) if score == max(scores)]
    if len({each.name for each in best}) > 1:
        raise DeckError(f"names no investigator, and has signature cards of {every(each.name for each in best)}.")
    if len(best) == 1 and (len(candidates) > 1 or not named):
        listing.notes.append(f"Going by the signature cards, the investigator is {best[0].label}, {best[0].code}.")
    return best


def _complete(listing: Listing, named: CardFacts, taboo: int | str | None, choices: Sequence[str]) -> ImportedDeck:
    notes = list(listing.notes)
    held = _codes(listing, named, notes)
    contents = {
        "name": listing.name,
        "cards": dict(held["deck"]),
        "choices": {EXTRA_DECK: ",".join(held["extra"].elements())} if held["extra"] else {},
        "uncounted": dict(held["uncounted"] & held["deck"]),
        "exiled": tuple(held["exiled"].elements()),
    }
    deck = empty_deck(named).model_copy(update=contents)
    refuse_if_absurd(deck)
    deck = _with_listed_taboo(deck, listing.taboo, notes) if taboo is None else with_taboo(deck, taboo)
    if not named.alternate_of and not any(map(names_a_side, (*listing.choices, *choices))):
        deck = _with_implied_sides(deck, notes)
    deck = choose(deck, filter(names_a_side, (*listing.choices, *choices)))
    sizes = deck_rules(catalog()[deck.back or deck.investigator], deck.taboo).size_choices
    picks = [word for word in listing.choices if not names_a_side(word)]
    try:
        deck = choose(deck, picks + [f"size={size}" for size in sizes if str(size) == listing.size])
    except DeckError as error:
        notes.append(f"The file's own choices are not used: {error}")
    deck = choose(deck, choices)

    if forced := forced_choices(deck):
        deck = with_choices(deck, forced)
        notes.append(choice_note(forced, "makes the deck legal"))
    blank = [
        card for code in deck.cards if (card := catalog()[code]).customizations and f"cus_{code}" not in deck.choices
    ]
    if blank:
        notes.append(
            f"No upgrade sheet is given for {every(card.name for card in blank)}, so no boxes are marked "
            f"(--choice 'cus_{blank[0].code}=ROW|BOXES,…')."
        )
    return ImportedDeck(deck, tuple(notes))


def _codes(listing: Listing, owner: CardFacts, notes: list[str]) -> dict[Use, Counter[str]]:
    held: dict[Use, Counter[str]] = {"deck": Counter(), "extra": Counter(), "uncounted": Counter(), "exiled": Counter()}
    faults: list[str] = []
    for listed in listing.cards:
        if len(faults) == MOST_FAULTS:
            break
        found = named_cards(listed.name, owner)
        if listing.is_export and len(found) > 1 and len(legal := _legal_for(owner, found)) == 1:
            found = legal
            notes.append(f"{legal[0].label} is read as {legal[0].code}, the only version that {owner.name} may take.")
        match found:
            case []:
                faults.append(_unknown_fault(listed))
            case [card]:
                held[listed.use] += Counter({card.code: listed.copies})
            case several:
                faults.append(f"{listed.place}: {AmbiguousCardError.among(listed.name, several)}")
    _refuse_faults(faults)
    return held


def _with_listed_taboo(deck: Deck, listed: str | None, notes: list[str]) -> Deck:
    if listed is None:
        notes.append("The file names no taboo list, so none is used (--taboo).")
        return deck
    try:
        return with_taboo(deck, listed)
    except ArkhamError:
        notes.append(f"The file's taboo list, {quoted(listed)}, is not a known number or date; none is used (--taboo).")
        return deck


def _legal_for(owner: CardFacts, cards: list[CardFacts]) -> list[CardFacts]:
    legal = {card.code for back in (owner, *parallel_versions(owner)) for card in legal_cards(empty_deck(back), cards)}
    return [card for card in cards if card.code in legal or card.level is None]


def _with_implied_sides(deck: Deck, notes: list[str]) -> Deck:
    """A card that only a parallel side asks for shows that the side is in use."""
    usual = catalog()[deck.investigator]
    for parallel in parallel_versions(usual):
        asked = {
            "front": parallel.deck_effect.signatures if parallel.deck_effect else (),
            "back": parallel.deck_rules.signatures if parallel.deck_rules else (),
        }
        common = {code for group in usual.deck_rules.signatures for code in group.codes} if usual.deck_rules else set()
        sides = [
            side
            for side, groups in asked.items()
            if any(code in deck.cards and code not in common for group in groups for code in group.codes)
        ]
        deck = deck.model_copy(update=dict.fromkeys(sides, parallel.code))
        used = f"its cards show the parallel {every(sides)}" if sides else "the usual ones are used"
        notes.append(f"The file names no sides for {usual.name}; {used} (--choice parallel-front or parallel-back).")
    return deck
