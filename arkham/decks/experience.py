"""What a deck's experience comes to, and what that costs in a standalone game."""

from arkham.catalog import Keyword
from arkham.decks.build import Build
from arkham.decks.deck import Deck, DeckError

STANDALONE_LIMIT = 50
EXPERIENCE_PER_WEAKNESS = 10


def deck_experience(deck: Deck, *, less_bonus: bool = False) -> int:
    """The experience in a deck's cards, at the prices of its taboo list.

    With `less_bonus`, experience that the investigator or a card gives at deck creation is taken off, as it is for
    Standalone Mode's table.
    """
    build = Build(deck)
    return max(0, total_experience(build) - (bonus_experience(build) if less_bonus else 0))


def total_experience(build: Build) -> int:
    total = 0
    myriad_prices: dict[tuple[str, int | None], int] = {}
    sheets: dict[str, int] = {}
    for pile in build.piles:
        for card, copies, _ in pile.entries:
            sheets[card.code] = card.boxes
            if Keyword.MYRIAD in card.facts.keywords:
                myriad_prices[card.name, card.level] = card.price
            else:
                total += card.price * copies
    return total + sum(myriad_prices.values()) + sum(sheets.values())


def bonus_experience(build: Build) -> int:
    return build.main.rules.bonus_experience + sum(effect.rules.bonus_experience for effect in build.main.effects)


def standalone_weaknesses(experience: int) -> int:
    """How many extra random basic weaknesses a standalone deck takes for its experience."""
    if experience < 0:
        raise DeckError(f"A deck cannot have {experience} experience.")
    if experience >= STANDALONE_LIMIT:
        raise DeckError(f"A standalone deck may have at most {STANDALONE_LIMIT - 1} experience; this has {experience}.")
    return experience // EXPERIENCE_PER_WEAKNESS
