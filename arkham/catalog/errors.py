"""What can go wrong in loading or looking up cards."""

from collections.abc import Sequence
from typing import Self

from arkham.catalog.facts import CardFacts
from arkham.errors import ArkhamError


class CatalogError(ArkhamError):
    """A data file is faulty, or a look-up has no single answer."""


class UnknownCardError(CatalogError):
    """No card has this code or name."""


class AmbiguousCardError(CatalogError):
    """Several different cards have this name."""

    def __init__(self, message: str, candidates: tuple[CardFacts, ...] = ()) -> None:
        super().__init__(message)
        self.candidates = candidates

    @classmethod
    def among(cls, name: str, candidates: Sequence[CardFacts]) -> Self:
        alike = len({card.label for card in candidates}) < len(candidates)
        listed = "; ".join(
            f"{card.code} {card.label}" + (f", {'/'.join(card.classes)} {card.type} in {card.pack}" if alike else "")
            for card in candidates
        )
        return cls(f"{name!r} could be several cards; use a code: {listed}.", tuple(candidates))
