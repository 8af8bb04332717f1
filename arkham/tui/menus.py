"""Short lists and short questions."""

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Label, OptionList

from arkham.catalog.names import fold
from arkham.errors import ArkhamError
from arkham.tui.forms import Form, literal

_WIDEST_TITLE = 44
_LONGEST_ANSWER = 1000


class Entry(NamedTuple):
    """A line of a menu. An ArkhamError from `run` is shown under the menu."""

    title: str
    about: str
    run: Callable[[], object]


class MenuScreen(Form[None]):
    """A list of things to do, which subclasses give in `entries`. It is made anew whenever the screen comes back."""

    DEFAULT_CSS = """
    MenuScreen OptionList, MenuScreen OptionList:focus {
        height: auto; max-height: 14; border: none; padding: 0; background: $background; background-tint: 0%;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "open", "Open", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []

    def entries(self) -> list[Entry]:
        return []

    def fields(self) -> ComposeResult:
        yield OptionList()

    def on_screen_resume(self) -> None:
        self._entries = self.entries()
        titles = [literal(entry.title) for entry in self._entries]
        width = max((title.cell_len for title in titles if title.cell_len <= _WIDEST_TITLE), default=0)
        menu = self.query_one(OptionList)
        menu.set_options(
            Text.assemble(
                " ", title, " " * (max(0, width - title.cell_len) + 2), (literal(entry.about).plain, "not bold italic")
            )
            for title, entry in zip(titles, self._entries, strict=True)
        )
        menu.highlighted = 0

    def action_open(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.complain("")
        try:
            self.take(self._entries[event.option_index])
        except ArkhamError as error:
            self.complain(str(error))

    def take(self, entry: Entry) -> None:
        entry.run()


class Chooser(MenuScreen):
    """One choice among fixed entries. It closes, and then hands `perform` what was chosen."""

    DEFAULT_CSS = "Chooser .note { margin: 0 0 1 0; }"

    def __init__(
        self, heading: str, entries: Iterable[Entry], perform: Callable[[Callable[[], object]], object], note: str = ""
    ) -> None:
        super().__init__()
        self.heading, self._choices, self._perform, self._note = heading, list(entries), perform, note

    def fields(self) -> ComposeResult:
        if self._note:
            yield Label(literal(self._note), classes="note")
        yield from super().fields()

    def entries(self) -> list[Entry]:
        return self._choices

    def take(self, entry: Entry) -> None:
        self.dismiss(None)
        self._perform(entry.run)

    def on_key(self, event: events.Key) -> None:
        """A letter goes to the next entry that begins with it."""
        menu, letter, count = self.query_one(OptionList), fold(event.character or ""), len(self._choices)
        later = [((menu.highlighted or 0) + step + 1) % count for step in range(count) if letter]
        if found := [at for at in later if fold(self._choices[at].title).startswith(letter)]:
            menu.highlighted = found[0]


class Question(Form[None]):
    """One line of text. It stays open, and says why, for as long as `submit` refuses the answer."""

    DEFAULT_CSS = "Question .note { margin: 0 0 1 0; }"

    def __init__(self, heading: str, note: str, submit: Callable[[str], object], answer: str = "") -> None:
        super().__init__()
        self.heading, self._note, self._submit, self._answer = heading, note, submit, answer

    def fields(self) -> ComposeResult:
        yield Label(literal(self._note), classes="note")
        yield Input(self._answer, max_length=_LONGEST_ANSWER, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self._submit(event.value.strip())
        except ArkhamError as error:
            self.complain(str(error))
        else:
            self.dismiss(None)
