"""What a rule reports."""

from typing import NamedTuple


class Problem(NamedTuple):
    """A broken rule: its stable name, a sentence for the player, and the codes of the cards involved."""

    rule: str
    message: str
    cards: tuple[str, ...] = ()
