"""What a replay compares: what players could read off the table, with no wording and none of the engine's own notes.

These are part of the replay format. To add or reword one would make every stored replay differ.
"""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from arkham.kernel import Decision
from arkham.rules import tokens
from arkham.rules.cards import Card
from arkham.rules.state import State
from arkham.rules.terms import DECK, ENCOUNTER_DECK

Facts: TypeAlias = dict[str, str]
"""A card goes by its place in `State.cards`. An empty fact is left out."""

_CARD_COUNTS = ("damage", "horror", "clues", "doom", "uses")
_SEAT_COUNTS = ("resources", "actions", "physical_trauma", "mental_trauma", "experience")


def facts_of(game: State) -> Facts:
    verdicts = (entry.figures for entry in reversed(game.log or ()) if entry.kind == "verdict" and entry.figures)
    verdict = next(verdicts, None)
    facts = {
        "round": str(game.round),
        "phase": game.phase.value,
        "bag": " ".join(sorted(game.bags.get(tokens.CHAOS_BAG, ()) + game.bags.get(tokens.REVEALED, ()))),
        "test": "" if verdict is None else f"{'passed' if verdict[0] else 'failed'} {verdict[1]} v {verdict[2]}",
        "log": "; ".join(game.record),
        "tallies": _counted(game.tallies.items()),
        "resolution": game.resolution or "",
    }
    for you in game.seats:
        facts[f"seat {you.seat + 1}"] = _counted((name, getattr(you, name)) for name in _SEAT_COUNTS)
    facts |= {str(card.id): _card(card) for card in game.cards if card.zone not in (DECK, ENCOUNTER_DECK)}
    return {name: fact for name, fact in facts.items() if fact}


def _counted(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts if count)


def _card(card: Card) -> str:
    links = (("of", card.holder), ("at", card.at), ("on", card.host), ("engaging", card.engaged))
    parts = [
        " ".join(
            [
                card.zone.value,
                *[f"{word} @{other.id}" for word, other in links if other is not None and other is not card],
            ]
        ),
        "" if card.face is card.printed else f"as {card.code}",
        "" if card.revealed else "unrevealed",
        "exhausted" if card.exhausted else "",
        _counted([*[(name, getattr(card, name)) for name in _CARD_COUNTS], *sorted(card.counters.items())]),
        *[f"sealing {token}" for token in card.sealed],
    ]
    return ", ".join(filter(None, parts))


def asked(decision: Decision | None) -> str:
    return "" if decision is None else f"{decision.seat + 1} {decision.kind}"


def changes(before: Mapping[str, str], after: Mapping[str, str]) -> Facts:
    return {name: after.get(name, "") for name in {**after, **before} if before.get(name, "") != after.get(name, "")}


class Offers:
    """The options of each seat's last decision of each kind. The next such decision is stored as a change from it."""

    def __init__(self) -> None:
        self._last: dict[str, frozenset[str]] = {}

    def pack(self, asks: str, keys: frozenset[str]) -> tuple[str, ...]:
        last, self._last[asks] = self._last.get(asks, frozenset()), keys
        return (*[f"+{key}" for key in sorted(keys - last)], *[f"-{key}" for key in sorted(last - keys)])

    def unpack(self, asks: str, packed: Iterable[str]) -> frozenset[str]:
        keys = self._last[asks] = self._last.get(asks, frozenset()) ^ {change[1:] for change in packed}
        return keys
