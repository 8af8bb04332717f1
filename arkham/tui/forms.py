"""What the screens outside a game are made of."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Label, Select

from arkham.printable import printable
from arkham.tui.help import help_page

T = TypeVar("T")


def literal(text: str) -> Text:
    """A user's text, which must act neither as markup nor as terminal codes."""
    return Text(printable(text))


class Picker(Select[T]):
    """A drop-down of one line. Left and right change it in place, and up and down leave it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Change", key_display="←→"),
        Binding("right", "step(1)", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    def __init__(self, choices: Iterable[tuple[str, T]], value: T, *, id: str) -> None:
        labelled = [(literal(label), choice) for label, choice in choices]
        self._choices = [choice for _, choice in labelled]
        super().__init__(labelled, value=value, allow_blank=False, compact=True, id=id)

    @property
    def picked(self) -> T:
        return next(choice for choice in self._choices if choice == self.value)

    def action_step(self, step: int) -> None:
        self.value = self._choices[(self._choices.index(self.picked) + step) % len(self._choices)]


def field(label: str, *widgets: Widget) -> Horizontal:
    return Horizontal(Label(literal(label), classes="label"), *widgets, classes="field")


class Form(Screen[T | None]):
    """A titled column of fields, which Esc leaves. Subclasses give `heading` and `fields`."""

    DEFAULT_CSS = """
    Form { align: center middle; }
    Form > VerticalScroll {
        width: 78; max-width: 100%; height: auto; max-height: 100%; padding: 1 2;
        border: round $secondary; border-title-color: $primary; border-title-style: bold;
    }
    Form .field { height: 1; }
    Form .field > * { width: 1fr; margin-left: 1; }
    Form .field > .label { width: 18; margin: 0; }
    Form .field:focus-within > .label { text-style: bold reverse; }
    Form .gap { margin-top: 1; }
    Form .note { color: $text-muted; width: 100%; margin-top: 1; }
    Form .problem { color: $error; width: 100%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave", "Back"),
        Binding("up", "app.focus_previous", "Move", key_display="↑↓"),
        Binding("down", "app.focus_next", show=False),
        Binding("question_mark,f1", "help", "Help"),
    ]

    heading = ""

    def fields(self) -> ComposeResult:
        return ()

    def compose(self) -> ComposeResult:
        with _Column() as column:
            column.border_title = literal(self.heading)
            yield from self.fields()
            yield Label(classes="problem")
        yield Footer()

    def complain(self, problem: str) -> None:
        self.query_one(".problem", Label).update(literal(problem))

    def action_leave(self) -> None:
        self.dismiss(None)

    def action_help(self) -> None:
        self.app.push_screen(help_page())


class _Column(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It scrolls with the focus, and leaves the arrow keys to the form."""
