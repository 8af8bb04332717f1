"""A card as a row and in full, and a list of cards that narrows as you type."""

from collections.abc import Callable, Iterable

from rich.text import Text

from arkham.catalog import CardFacts, CardType, printed_wording
from arkham.printable import printable
from arkham.session.card_facts import fact_rows
from arkham.session.card_search import CardIndex, is_playable
from arkham.session.settings import Settings
from arkham.tui.dialogs import Pager
from arkham.tui.lines import clipped, joined, rule, spread, styled
from arkham.tui.sheets import Cursor, filled, paragraphs

UNPLAYABLE = "×"
_LONGEST_QUERY = 60
_WORDY = 52
"""A row at least this wide has room for the card's class."""
_HEADLINE = ("Type", "Traits")
_BRIEF = ("Level", "Cost", "Health", "Sanity", "Fight", "Evade", "Shroud", "Clues", "Doom", "Swarming", "Damage")
_BRIEF_TOO = ("Horror", "Victory", "Icons", "Skills", "Slots", "Uses", "Keywords")


def card_index(cards: Iterable[CardFacts], settings: Settings) -> CardIndex:
    return CardIndex(cards, printed_wording() if settings.printed_text else {})


def card_row(index: CardIndex, card: CardFacts, width: int, copies: int | None = None) -> Text:
    count = "" if copies is None else f"{copies or '':>2} "
    name = styled(index.name(card), "name" * bool(copies), "quiet" * (not is_playable(card)))
    kind = "weakness" if card.weakness else card.type.value
    words = f"{'/'.join(card.classes) * (width >= _WORDY)} {kind} {f'${card.cost}' * (card.cost is not None):3}"
    mark = styled(" " if is_playable(card) else UNPLAYABLE, "harm")
    return spread(Text(count) + name, styled(words.lstrip(), "quiet") + mark, width)


def card_paragraphs(index: CardIndex, card: CardFacts) -> list[Text]:
    """The most pressing first."""
    facts, playable = dict(fact_rows(card)), is_playable(card)
    headline = ". ".join(facts.pop(title) for title in _HEADLINE if title in facts)
    numbers = [
        styled(f"{title.lower()} ", "quiet") + Text(facts.pop(title))
        for title in (*_BRIEF, *_BRIEF_TOO)
        if title in facts
    ]
    texts = [Text(line) for line in index.text(card)]
    if not texts and not playable:
        texts = [styled("arkham cards sync adds its printed wording.", "quiet")]
    return [
        *([] if playable else [styled(f"{UNPLAYABLE} The engine cannot play this card yet.", "harm")]),
        joined([styled(headline, "accent"), *numbers], "; "),
        *texts,
        *[styled(f"{title}: {printable(value)}", "quiet") for title, value in facts.items()],
    ]


def card_pane(index: CardIndex, card: CardFacts | None, width: int, height: int, more: str) -> list[Text]:
    """`more` names the key that shows the rest."""
    if card is None:
        return filled([rule("", width)], height)
    rows = paragraphs(card_paragraphs(index, card), width)
    note = f"{more}: more" if len(rows) >= height else ""
    return filled([rule(index.name(card), width, note, keep_note=bool(note)), *rows], height)


def card_page(index: CardIndex, card: CardFacts) -> Pager:
    return Pager(index.name(card), lambda width, _: paragraphs(card_paragraphs(index, card), width))


def by_title(card: CardFacts) -> tuple[str, int, str]:
    return card.name.lstrip('".').casefold(), card.level or 0, card.code


def is_player_card(card: CardFacts) -> bool:
    return card.encounter_set is None or card.type is CardType.INVESTIGATOR


class CardList:
    def __init__(self, index: CardIndex) -> None:
        self.index, self.query, self.cursor = index, "", Cursor("card")
        self.found = index.cards
        self._keeps: Callable[[CardFacts], bool] = lambda _: True

    @property
    def current(self) -> CardFacts | None:
        return self.found[min(self.cursor.at, len(self.found) - 1)] if self.found else None

    def narrow(self, query: str | None = None, keeps: Callable[[CardFacts], bool] | None = None) -> None:
        self.query = self.query if query is None else printable(query)[:_LONGEST_QUERY]
        self._keeps = keeps or self._keeps
        self.found, self.cursor.at = list(filter(self._keeps, self.index.search(self.query))), 0

    def type(self, key: str) -> bool:
        """False if the key is no part of typing."""
        edits = {"space": f"{self.query} ", "backspace": self.query[:-1], "ctrl+u": ""}
        if len(key) == 1 or key in edits:
            self.narrow(edits.get(key, self.query + key))
        return len(key) == 1 or key in edits

    def search_line(self, width: int, *, is_typing: bool, example: str) -> Text:
        caret = styled(" ", "focus") if is_typing else Text()
        shown = Text(self.query[-max(1, width - 10) :]) + caret + styled(example * (not self.query), "quiet")
        return clipped(styled(" Search ", "name" if is_typing else "quiet") + shown, width)
