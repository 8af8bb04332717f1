"""How much use the bot made of each card."""

from collections import Counter
from typing import NamedTuple

from arkham.catalog import CardType, Keyword, catalog
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.rules.abilities.triggered import Optional
from arkham.rules.faces import face
from arkham.sim.subjects import Entrant
from arkham.sim.tallies import InvestigatorTally

SIGHTINGS = ("drawn", "played", "committed", "used")
_FEWEST_CHANCES = 5


class CardUse(NamedTuple):
    """Totals over `games` scenarios."""

    investigator: str
    code: str
    name: str
    copies: int
    """In the deck as it was given."""
    games: int
    drawn: int
    played: int
    committed: int
    used: int
    flag: str | None


def card_uses(entrant: Entrant, tally: InvestigatorTally) -> list[CardUse]:
    """The deck's cards, and any that it gained. Basic weaknesses that were left to chance share one row."""
    counts: dict[str, Counter[str]] = {code: Counter() for code in entrant.cards}
    for sighting, by_code in tally.cards.items():
        for code, times in by_code.items():
            is_random = code not in entrant.cards and face(code).facts.weakness == "basic"
            counts.setdefault(RANDOM_WEAKNESS if is_random else code, Counter())[sighting] += times
    uses = [
        CardUse(
            entrant.name,
            code,
            catalog()[code].label if code == RANDOM_WEAKNESS else _label(code),
            entrant.cards[code],
            tally.scenarios,
            seen["drawn"],
            seen["played"],
            seen["committed"],
            seen["used"],
            _flag(code, seen, tally.scenarios if code in entrant.cards else 0),
        )
        for code, seen in counts.items()
    ]
    return sorted(uses, key=lambda use: (_rank(use.code), use.name.casefold(), use.code))


def _label(code: str) -> str:
    facts = face(code).facts
    return f"{facts.name} ({facts.level})" if facts.level else facts.name


def _rank(code: str) -> int:
    order = [CardType.INVESTIGATOR, CardType.ASSET, CardType.EVENT, CardType.SKILL]
    if code == RANDOM_WEAKNESS or face(code).is_weakness or face(code).facts.type not in order:
        return len(order)
    return order.index(face(code).facts.type)


def _flag(code: str, seen: Counter[str], games_in_deck: int) -> str | None:
    """A card is flagged only once the bot has had a few chances to use it."""
    if code == RANDOM_WEAKNESS or (printed := face(code)).is_weakness:
        return None
    if seen["drawn"] >= _FEWEST_CHANCES and not (seen["played"] or seen["used"]):
        if not seen["committed"]:
            return "never used"
        return None if printed.facts.type is CardType.SKILL else "only committed"
    times_in_play = games_in_deck if Keyword.PERMANENT in printed.keywords else seen["played"]
    has_ability = printed.is_asset and printed.first(Optional) is not None
    return "ability never used" if has_ability and times_in_play >= _FEWEST_CHANCES and not seen["used"] else None
