"""The cards, and how many there are of each."""

from collections.abc import Mapping

from arkham.parlour.errors import ParlourError

TOP = 9
HAND_SIZE = 9
NUMBERS = tuple(str(number) for number in range(1, TOP + 1))
CHAMELEON, SKIP, EXCHANGE, FISH = "Chameleon", "Skip", "Exchange", "Fish & Switch"
MINUSES = ("-1", "-2", "-4")
SWAP = (CHAMELEON, FISH, EXCHANGE, SKIP)
LOCKING = (SKIP, FISH, *MINUSES)
"""Face up on the discard pile, these cannot be drawn."""

USUAL_COUNTS = dict.fromkeys(NUMBERS, 10) | {CHAMELEON: 6, SKIP: 6, "-1": 6, FISH: 6, "-2": 4, EXCHANGE: 4, "-4": 2}
MOST_DRAWS = HAND_SIZE + 1
"""In one turn: a whole hand played, and the card that is drawn to be discarded."""
_MOST_COPIES = 99


def make_deck(players: int, counts: Mapping[str, int]) -> list[str]:
    """`counts` changes the usual numbers. A name may be cut short, in any case: "fish"."""
    wanted = dict(USUAL_COUNTS)
    for typed, count in counts.items():
        found = [card for card in wanted if card.casefold().startswith(typed.casefold().replace("−", "-"))]
        if len(found) != 1:
            raise ParlourError(f"{typed!r} does not name one card. They are {', '.join(wanted)}.")
        if not (least := int(found[0] in NUMBERS)) <= count <= _MOST_COPIES:
            raise ParlourError(f"There must be {least} to {_MOST_COPIES} copies of {found[0]}, not {count}.")
        wanted[found[0]] = count
    deck = [card for card, count in wanted.items() for _ in range(count)]
    if len(deck) < (needed := players * HAND_SIZE + MOST_DRAWS):
        raise ParlourError(f"{players} players need at least {needed} cards, and that makes {len(deck)}.")
    return deck


def rank(card: str) -> int:
    return int(card) if card in NUMBERS else TOP + 1
