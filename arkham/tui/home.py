"""The first screen."""

import time
from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Label, OptionList

from arkham.errors import ArkhamError
from arkham.session.saves import SavedGame, games_in_progress, resumed_session
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.tui.forms import Form, literal
from arkham.tui.game.screen import GameScreen
from arkham.tui.new_game import NewGameScreen
from arkham.tui.settings import SettingsScreen

_BANNER = """\
╭─╮ ┬─╮ ┬ ╭ ┬ ┬ ╭─╮ ╭┬╮
├─┤ ├┬╯ ├┬╯ ├─┤ ├─┤ │││
┴ ┴ ┴╰─ ┴╰─ ┴ ┴ ┴ ┴ ┴ ┴"""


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
        width = max((len(entry.title) for entry in self._entries), default=0) + 2
        menu = self.query_one(OptionList)
        menu.set_options(
            Text.assemble(literal(f" {entry.title.ljust(width)}"), (literal(entry.about).plain, "not bold italic"))
            for entry in self._entries
        )
        menu.highlighted = 0

    def action_open(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.complain("")
        try:
            self._entries[event.option_index].run()
        except ArkhamError as error:
            self.complain(str(error))


class SavedGamesScreen(MenuScreen):
    heading = "Saved games"

    def __init__(self, resume: Callable[[SavedGame], object]) -> None:
        super().__init__()
        self._resume = resume

    def entries(self) -> list[Entry]:
        return [
            Entry(
                time.strftime("%d %b %H:%M", time.localtime(saved.saved_at)),
                saved.summary,
                partial(self._resume, saved),
            )
            for saved in games_in_progress()
        ]


class HomeScreen(MenuScreen):
    heading = "arkham"
    DEFAULT_CSS = """
    HomeScreen #banner { width: 100%; text-align: center; color: $primary; }
    HomeScreen #tagline { width: 100%; text-align: center; color: $text-muted; margin-bottom: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "app.quit", "Quit")]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    def fields(self) -> ComposeResult:
        yield Label(_BANNER, id="banner")
        yield Label("An unofficial way to play Arkham Horror: The Card Game", id="tagline")
        yield from super().fields()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "leave"

    def entries(self) -> list[Entry]:
        show, settings, saved = self.app.push_screen, self._settings, games_in_progress(most=2)
        return [
            *[Entry("Continue", game.summary, partial(self._resume, game)) for game in saved[:1]],
            Entry("Single scenario", "Decks are provided", lambda: show(NewGameScreen(settings), self._play)),
            *[
                Entry("Saved games", "Go on with another", lambda: show(SavedGamesScreen(self._resume)))
                for _ in saved[1:]
            ],
            Entry("Settings", "Theme, pace, prompts and undo", lambda: show(SettingsScreen(settings))),
            Entry("Help", "Keys and signs", self.action_help),
            Entry("Quit", "", self.app.exit),
        ]

    def _resume(self, saved: SavedGame) -> None:
        self._play(resumed_session(saved.path, self._settings))

    def _play(self, session: Session | None) -> None:
        if session is not None:
            self.app.push_screen(GameScreen(session))
