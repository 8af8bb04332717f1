"""The game log. Entries are built only when someone listens."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from arkham.catalog import catalog
from arkham.rules import stats
from arkham.rules.cards import EVERYONE, Card
from arkham.rules.terms import ENEMIES, LOCATIONS

if TYPE_CHECKING:
    from arkham.rules.state import State

UNSEEN: Final = "an unseen card"


class Entry(NamedTuple):
    kind: str
    depth: int
    """How many effects and tests it happened inside."""
    text: str
    secret_text: str = ""
    """What the seats in `seen_by` read instead, when the entry names a card that only they know."""
    seen_by: int = 0
    figures: tuple[int, ...] = ()
    """For a verdict: 1 or 0 for success or failure, the skill value, and the difficulty."""


def label(card: Card) -> str:
    """The card's name, with what tells it from others of that name."""
    if stats.ALSO_CALLED in card.game.index and card.zone is LOCATIONS and (names := stats.ALSO_CALLED.gather(card)):
        return ": ".join([*names, card.face.label if card.revealed else card.face.unrevealed_name])
    if not card.revealed:
        return card.face.unrevealed_name
    if card.host is not None and card.zone is ENEMIES:
        return f"{card.face.name} (swarm card)"
    if card.face.has_twins and card.seen_by == EVERYONE and card.facts.back is not None:
        return f"{card.face.name} ({catalog()[card.facts.back].name})"
    return card.face.label


def label_for(card: Card, seat: int) -> str:
    return label(card) if card.known_to(seat) else UNSEEN


def fill(template: str, parts: tuple[object, ...], seats: int) -> str:
    """Fill a template for readers in `seats`, naming only the cards that all of them know."""

    def word(part: object) -> object:
        if isinstance(part, Card):
            return label(part) if part.visible_to & seats == seats else UNSEEN
        if isinstance(part, list):
            return ", ".join(str(word(item)) for item in part)
        return part

    # Some titles end in their own punctuation.
    text = template.format(*map(word, parts)).replace("!.", "!").replace("?.", "?")
    return text[0].upper() + text[1:] if text.startswith(UNSEEN) and text.endswith(".") else text


def note(game: State, kind: str, template: str, *parts: object, figures: tuple[int, ...] = ()) -> None:
    """Log what has happened. Cards among `parts`, alone or in lists, are named only to the seats that know them."""
    if game.log is None:
        return
    seen_by = EVERYONE
    for part in parts:
        for item in part if isinstance(part, list) else [part]:
            if isinstance(item, Card) and item.visible_to:
                seen_by &= item.visible_to
    entry = Entry(kind, game.frame.depth, fill(template, parts, EVERYONE), figures=figures)
    if seen_by not in (EVERYONE, 0):
        entry = entry._replace(secret_text=fill(template, parts, seen_by), seen_by=seen_by)
    game.log.append(entry)


def counted(amount: int, singular: str, plural: str | None = None) -> str:
    return f"{amount} {singular if amount == 1 else plural or singular + 's'}"
