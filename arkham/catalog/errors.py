"""What can go wrong in loading or looking up cards."""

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
