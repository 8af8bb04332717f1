"""The optional lists that reprice, rewrite or forbid cards."""

from datetime import date

from arkham.catalog.deckbuilding import Customization, DeckRules
from arkham.catalog.vocabulary import Code, Count, Record


class TabooEntry(Record):
    """What a list does to one card. A field that is None stays as printed."""

    code: Code
    xp_change: int = 0
    forbidden: bool = False
    changes_text: bool = False
    deck_limit: Count | None = None
    exceptional: bool | None = None
    deck_rules: DeckRules | None = None
    customizations: tuple[Customization, ...] | None = None


class TabooList(Record):
    """One edition of the list, with an entry for every printing of each card on it. The oldest has id 1."""

    id: int
    start: date
    entries: dict[str, TabooEntry]

    def changes_text(self, code: str) -> bool:
        """Whether this list rewrites any of the card's text."""
        return code in self.entries and self.entries[code].changes_text


def taboo_key(code: str, taboo: int) -> str:
    """Names a card as one list has rewritten it."""
    return f"{code}@{taboo}"


def code_in(key: str) -> str:
    return key.partition("@")[0]
