"""Reading a deck from a file, a link or pasted text."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Input, Label, TextArea

from arkham.decks import DeckError, ImportedDeck, import_deck, parse_deck
from arkham.decks.loading import STANDARD_INPUT
from arkham.errors import ArkhamError
from arkham.tui.files import typed_path
from arkham.tui.forms import Form, field

_NOTE = "ArkhamDB and arkham.build links and exports all work, as do OCTGN files and plain lists of cards."


class ImportScreen(Form[ImportedDeck]):
    """It stays open, and says why, for as long as the deck cannot be read or `accept` refuses it."""

    heading = "Import a deck"
    DEFAULT_CSS = "ImportScreen .field.tall, ImportScreen TextArea { height: 8; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "read", "Import", priority=True)]

    def __init__(self, accept: Callable[[ImportedDeck], object]) -> None:
        super().__init__()
        self._accept = accept

    def fields(self) -> ComposeResult:
        yield field("A file or a link", Input(max_length=1000, compact=True))
        paste = TextArea(placeholder="Roland Banks\n2x Machete\n1x Beat Cop (2)", compact=True)
        yield field("Or paste it here", paste).add_class("tall", "gap")
        yield Button("Import", variant="primary", compact=True, classes="gap")
        yield Label(_NOTE, classes="note")

    def on_input_submitted(self) -> None:
        self.action_read()

    def on_button_pressed(self) -> None:
        self.action_read()

    def action_read(self) -> None:
        source, pasted = self.query_one(Input).value.strip().strip("\"'"), self.query_one(TextArea).text
        self.complain("")
        self.query_one(".note", Label).update("Reading it…")
        self.run_worker(self._read(partial(_deck_from, source, pasted)), exclusive=True)

    async def _read(self, read: Callable[[], ImportedDeck]) -> None:
        try:
            imported = await asyncio.to_thread(read)  # A link can take a while, and Esc must still work.
            if self.is_active:
                self._accept(imported)
                self.dismiss(imported)
        except ArkhamError as error:
            self.complain(str(error))
        finally:
            for note in self.query(".note").results(Label):
                note.update(_NOTE)


def _deck_from(source: str, pasted: str) -> ImportedDeck:
    if bool(source) == bool(pasted.strip()):
        raise DeckError("Give either a file or a link, or else pasted text.")
    if not source:
        return parse_deck(pasted)
    return import_deck(typed_path(source) if source == STANDARD_INPUT or source.startswith("~") else source)
