"""Changing a deck card by card, with a verdict after every change."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events

from arkham.catalog import CardFacts, catalog
from arkham.decks import Deck, DeckError, legal_cards
from arkham.decks.editing import copies_of, with_card, without_card
from arkham.decks.summary import summarize
from arkham.printable import printable
from arkham.session.settings import Settings
from arkham.tui.cards.showing import CardList, card_index, card_page, card_pane, card_row
from arkham.tui.dialogs import Pager
from arkham.tui.lines import rule, styled
from arkham.tui.menus import Entry
from arkham.tui.sheets import Cursor, Hint, Sheet, beside, filled, paragraphs

_WIDE = 120
_DETAIL_ROWS, _VERDICT_ROWS = 6, 5
_EXAMPLE = "/ then a title, trait or 0-2"


class Review(NamedTuple):
    headline: str
    problems: Sequence[str]
    notes: Sequence[str] = ()
    bill: Sequence[str] = ()


class DeckEditor(Sheet):
    """Subclasses say what is on offer, judge the deck, and keep it."""

    keep_word = "save"

    def __init__(self, deck: Deck, settings: Settings) -> None:
        super().__init__()
        self._settings, self._kept = settings, deck
        self._earlier: list[Deck] = []
        self._held_cursor, self._in_pool, self._is_typing = Cursor("held"), True, False
        self._pool = CardList(card_index([], settings))
        self._pool_is_for: object = None
        self._show(deck)

    def heading(self) -> str:
        raise NotImplementedError

    def on_offer(self, legal: list[CardFacts]) -> list[CardFacts]:
        """In order, from the cards that the deck may hold."""
        raise NotImplementedError

    def review(self, deck: Deck) -> Review:
        raise NotImplementedError

    def keep(self) -> None:
        raise NotImplementedError

    def check_change(self, card: CardFacts) -> None:
        """Raise if its number of copies is not for the player to change."""

    def price_note(self, card: CardFacts) -> str:
        return ""

    def change(self, deck: Deck) -> None:
        before = self.deck
        self._show(deck)
        self._earlier.append(before)

    def _show(self, deck: Deck) -> None:
        self._review, self._summary = self.review(deck), summarize(deck)
        self.deck, self._copies = deck, copies_of(deck)
        self._held = [catalog()[code] for group in self._summary.groups.values() for code in group]
        # A card such as Versatile widens the options.
        rules = deck.back, deck.taboo, deck.choices, [card.code for card in self._held if card.deck_effect]
        if rules != self._pool_is_for:
            self._pool_is_for, query, current = rules, self._pool.query, self._pool.current
            self._pool = CardList(card_index(self.on_offer(legal_cards(deck)), self._settings))
            self._pool.narrow(query)
            self._pool.cursor.at = self._pool.found.index(current) if current in self._pool.found else 0

    @property
    def _current(self) -> CardFacts | None:
        if self._in_pool or not self._held:
            return self._pool.current if self._in_pool else None
        return self._held[min(self._held_cursor.at, len(self._held) - 1)]

    # Drawing

    def draw(self, width: int, height: int) -> list[Text]:
        top, index = rule(printable(self.heading()), width, self._review.headline, keep_note=True), self._pool.index
        if width < _WIDE:
            half, room = (width - 2) // 2, height - 1 - _DETAIL_ROWS - _VERDICT_ROWS
            lists = beside((self._deck_rows(half, room), half), (self._pool_rows(half, room), half))
            detail = card_pane(index, self._current, width, _DETAIL_ROWS, "x")
            return [top, *lists, *detail, *self._verdict(width, _VERDICT_ROWS)]
        third, room = (width - 4) // 3, height - 1
        last = width - 4 - 2 * third
        side = [*card_pane(index, self._current, last, room // 2, "x"), *self._verdict(last, room - room // 2)]
        return [
            top,
            *beside((self._deck_rows(third, room), third), (self._pool_rows(third, room), third), (side, last)),
        ]

    def _deck_rows(self, width: int, height: int) -> list[Text]:
        title = styled("In the deck", "quiet" if self._in_pool else "title")
        rows = self._rows(self._held_cursor, self._held, width, height - 1, active=not self._in_pool)
        return filled([rule(title, width, f"{self._summary.counted} of {self._summary.size}"), *rows], height)

    def _pool_rows(self, width: int, height: int) -> list[Text]:
        pool, title = self._pool, styled("On offer", "title" if self._in_pool else "quiet")
        price = "" if self._current is None else self.price_note(self._current)
        rows = self._rows(pool.cursor, pool.found, width, height - 2, active=self._in_pool)
        search = pool.search_line(width, is_typing=self._is_typing, example=_EXAMPLE * (not self._is_typing))
        top = rule(title, width, price or str(len(pool.found)))
        return filled([top, search, *(rows or [styled(" No card fits.", "quiet")])], height)

    def _rows(self, cursor: Cursor, cards: list[CardFacts], width: int, height: int, *, active: bool) -> list[Text]:
        def row(at: int, room: int) -> Text:
            return card_row(self._pool.index, cards[at], room, self._copies[cards[at].code])

        return cursor.rows(len(cards), row, width, height, active=active)

    def _verdict_lines(self) -> list[Text]:
        review = self._review
        return [
            *[styled(f"! {printable(line)}", "harm") for line in review.problems],
            *map(Text, review.bill),
            *[styled(printable(line), "quiet") for line in review.notes],
        ]

    def _verdict(self, width: int, height: int) -> list[Text]:
        rows, count = paragraphs(self._verdict_lines(), width), len(self._review.problems)
        title = styled(f"{count} problem{'s' * (count > 1)}", "bad") if count else styled("No problems", "good")
        return filled([rule(title, width, "v: more" * (len(rows) >= height)), *rows], height)

    def hints(self) -> list[Hint]:
        if self._is_typing:
            return [("↑↓", "choose", "down"), ("Enter", "done", "enter"), ("Esc", "clear", "escape")]
        return [
            ("+", "add", "+"),
            ("-", "remove", "-"),
            ("Tab", "switch", "tab"),
            ("/", "search", "/"),
            ("s", self.keep_word, "s"),
            *self.more_hints(),
            ("u", "undo", "u"),
            ("x", "read", "x"),
            ("v", "verdict", "v"),
            ("Esc", "back", "escape"),
        ]

    def more_hints(self) -> list[Hint]:
        return []

    # Keys

    def press(self, key: str) -> None:
        cursor, cards = (self._pool.cursor, self._pool.found) if self._in_pool else (self._held_cursor, self._held)
        if cursor.move(key, len(cards)) or (self._is_typing and self._type(key)):
            return
        actions = {
            **dict.fromkeys(["tab", "shift+tab"], self._switch),
            **dict.fromkeys(["+", "=", "right"], self._add),
            **dict.fromkeys(["-", "left", "backspace", "delete"], self._remove),
            "enter": self._add if self._in_pool else self._remove,
            "/": self._search,
            "u": self._undo,
            "x": self._read,
            "v": self._read_verdict,
            "s": self._keep,
            **dict.fromkeys(["escape", "q"], self._leave),
        }
        if key in actions:
            actions[key]()
        else:
            self.press_other(key)

    def press_other(self, key: str) -> None:
        """For a subclass's own keys."""

    def point(self, cursor: str, at: int) -> None:
        in_pool = cursor == self._pool.cursor.name
        clicked = self._pool.cursor if in_pool else self._held_cursor
        is_again = (in_pool, at) == (self._in_pool, clicked.at)
        self._in_pool, self._is_typing, clicked.at = in_pool, False, at
        if is_again:
            self.press("enter")

    def on_paste(self, event: events.Paste) -> None:
        self._search()
        self.perform(lambda: self._pool.narrow(event.text))

    def _type(self, key: str) -> bool:
        if self._pool.type(key):
            return True
        self._is_typing = False
        if key == "escape":
            self._pool.narrow("")
        return key in ("enter", "escape")

    def _switch(self) -> None:
        self._in_pool = not self._in_pool

    def _search(self) -> None:
        self._in_pool = self._is_typing = True
        self._pool.narrow("")

    def _add(self) -> None:
        if (card := self._current) is not None:
            self.check_change(card)
            before = self._copies
            self.change(with_card(self.deck, card.code))
            for code in before - self._copies:
                self.say(f"It replaces a copy of {catalog()[code].label}.")

    def _remove(self) -> None:
        if (card := self._current) is not None:
            self.check_change(card)
            self.change(without_card(self.deck, card.code))

    def _undo(self) -> None:
        if not self._earlier:
            raise DeckError("There is nothing to undo.")
        self._show(self._earlier.pop())

    def _read(self) -> None:
        if self._current is not None:
            self.app.push_screen(card_page(self._pool.index, self._current))

    def _read_verdict(self) -> None:
        costs = ", ".join(f"{count} at ${cost}" for cost, count in self._summary.costs.items() if count)
        icons = ", ".join(f"{count} {skill}" for skill, count in self._summary.icons.items())
        lines = [*self._verdict_lines(), Text(), Text(f"Costs: {costs or 'none'}"), Text(f"Icons: {icons}")]
        self.app.push_screen(Pager(self._review.headline, lambda width, _: paragraphs(lines, width)))

    def _keep(self) -> None:
        self.keep()
        self.dismiss()

    def _leave(self) -> None:
        if self.deck == self._kept:
            self.dismiss()
            return
        ways = [
            Entry("Go on editing", "", lambda: None),
            Entry(f"{self.keep_word.capitalize()} and leave", "", self._keep),
            Entry("Throw the changes away", "", self.dismiss),
        ]
        self.offer("The deck has changed", ways)
