"""Applying what a player says beside a deck list: the taboo list, parallel sides, and picks such as a class."""

import re
from collections.abc import Iterable

from arkham.catalog import CardFacts, catalog
from arkham.decks.build import SIZE_CHOICE, deck_rules
from arkham.decks.checks.picks import offered_picks, pick_name
from arkham.decks.deck import CHOICE_KEY, PICK_KEY, Deck, DeckError, with_choices
from arkham.decks.phrases import either, quoted

_SIDES = {
    "front": ["front"],
    "back": ["back"],
    "alternate_front": ["front"],
    "alternate_back": ["back"],
    "sides": ["front", "back"],
}
_PARALLEL = re.compile(r"parallel(?:[ _-](front|back))?")
_SHORT_KEYS = {"class": "faction_selected", "size": SIZE_CHOICE, "option": "option_selected"}


def with_taboo(deck: Deck, said: int | str | None) -> Deck:
    return deck if said is None else deck.model_copy(update={"taboo": _taboo_id(said)})


def _taboo_id(said: int | str) -> int | None:
    """The list that a number, a start date, "latest" or "none" means."""
    cards, word = catalog(), str(said).strip().lower()
    if word in ("0", "none", "no"):
        return None
    if word == "latest":
        return cards.taboos[-1].id
    if re.fullmatch(r"[0-9]{1,4}", word):
        return cards.taboo(int(word)).id
    for taboo in cards.taboos:
        if taboo.start.isoformat() in word:
            return taboo.id
    last = cards.taboos[-1].id
    raise DeckError(f"{quoted(word)} is not a taboo list; give 1 to {last}, a list's date, latest or none.")


def parallel_versions(investigator: CardFacts) -> list[CardFacts]:
    usual = catalog().original(investigator.code)
    return [card for card in catalog().titled(usual.name) if card.alternate_of == usual.code and not card.reprint_of]


def parallel_side(investigator: CardFacts, code: str) -> str | None:
    """The code of a parallel side; None for the usual side and its reprints."""
    usual, side = catalog().original(investigator.code), catalog().original(code)
    if side.code == usual.code:
        return None
    if side.alternate_of != usual.code:
        raise DeckError(f"{side.code} {side.name} is not a version of {investigator.name}.")
    return side.code


def choose(deck: Deck, words: Iterable[str]) -> Deck:
    """Apply choices, each a bare value such as "guardian", "40" or "parallel-back", or else "key=value"."""
    picks = []
    for key, value in map(_split, words):
        if key in _SIDES:
            for side in _SIDES[key]:
                deck = _with_side(deck, side, value.lower())
        else:
            picks.append((key, value))
    # The back decides what there is to pick, so picks wait for the sides.
    return with_choices(deck, _picked(deck, picks))


def names_a_side(word: str) -> bool:
    return _split(word)[0] in _SIDES


def _split(word: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in word.partition("="))
    if equals:
        return _SHORT_KEYS.get(key.lower(), key.lower()), value
    side = _PARALLEL.fullmatch(key.lower())
    return (side[1] or "sides", "parallel") if side else ("", key)


def _with_side(deck: Deck, side: str, value: str) -> Deck:
    investigator = catalog()[deck.investigator]
    if value == "parallel":
        if not (versions := parallel_versions(investigator)):
            raise DeckError(f"{investigator.name} ({investigator.code}) has no parallel version.")
        value = versions[0].code
    return deck.model_copy(update={side: None if value == "original" else parallel_side(investigator, value)})


def _picked(deck: Deck, picks: list[tuple[str, str]]) -> dict[str, str]:
    if not picks:
        return {}
    back = catalog().original(deck.back or deck.investigator)
    offered = offered_picks(deck_rules(back, deck.taboo))
    picked: dict[str, str] = {}
    for key, value in picks:
        if CHOICE_KEY.fullmatch(key) and not PICK_KEY.fullmatch(key):
            picked[key] = value
            continue
        fitting = [each for each in offered if key in ("", each) and value.lower() in offered[each]]
        if not fitting:
            offers = "; ".join(f"{pick_name(each)}: {either(values)}" for each, values in offered.items())
            said = f"{key}={value}" if key else value
            raise DeckError(f"{back.name} cannot choose {quoted(said)} ({offers or 'there is nothing to choose'}).")
        if not (free := [each for each in fitting if each not in picked]):
            raise DeckError(f"{back.name}'s {pick_name(fitting[-1])} is given twice.")
        picked[free[0]] = value.lower()
    return picked
