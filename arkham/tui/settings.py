"""The settings screen. Each change takes effect, and is stored, at once."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.message import Message
from textual.widgets import Label, Select

from arkham.catalog import catalog
from arkham.errors import ArkhamError
from arkham.session.settings import Habit, Settings
from arkham.tui.forms import Form, Picker, field

_FIELDS: dict[str, tuple[str, dict[object, str]]] = {
    "theme": ("Theme", {"dark": "Dark", "light": "Light"}),
    "characters": ("Characters", {"auto": "Whatever the terminal has", "unicode": "Unicode", "ascii": "ASCII only"}),
    "pace": ("Pace of events", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "A page at once"}),
    "windows": ("Player windows", {"relevant": "Open when they matter", "all": "Open whenever I can act"}),
    "strict_undo": ("Undo", {False: "Goes back any distance", True: "Strict: stops at revealed information"}),
    "real_bag": ("Chaos tokens", {False: "arkham draws them", True: "I draw them from a real bag"}),
    "printed_text": ("Card text", {True: "As printed, if cards are synced", False: "arkham's own wording"}),
}
_HABITS: dict[Habit | None, str] = {None: "When it matters", **{habit: habit.capitalize() for habit in Habit}}


class SettingsChanged(Message):
    """For the app, which owns the theme and the characters."""


class SettingsScreen(Form[None]):
    heading = "Settings"
    DEFAULT_CSS: ClassVar[str] = "SettingsScreen .habit > .label { width: 44; }"

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._abilities = {f"habit-{number}": ability for number, ability in enumerate(settings.habits)}

    def fields(self) -> ComposeResult:
        for name, (label, choices) in _FIELDS.items():
            options = [(words, value) for value, words in choices.items()]
            yield field(label, Picker(options, getattr(self._settings, name), id=name))
        yield Label("In a game, o sets the highlighted ability to always, ask or never.", classes="note")
        for name, ability in self._abilities.items():
            code, _, called = ability.partition(":")
            label = f"{catalog()[code].name if code in catalog() else code}: {called.replace('_', ' ')}"
            options = [(words, habit) for habit, words in _HABITS.items()]
            yield field(label, Picker(options, self._settings.habits[ability], id=name)).add_class("habit")

    def on_select_changed(self, event: Select.Changed) -> None:
        settings, name = self._settings, event.select.id or ""
        try:
            if name in self._abilities:
                habit = event.value if isinstance(event.value, Habit) else None
                if settings.habits.get(self._abilities[name]) != habit:
                    settings.set_habit(self._abilities[name], habit)
            elif getattr(settings, name) != event.value:
                setattr(settings, name, event.value)
                self.app.post_message(SettingsChanged())
                settings.save()
        except ArkhamError as error:
            self.complain(str(error))
