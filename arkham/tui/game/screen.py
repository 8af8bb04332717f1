"""The game screen: what each key and click does."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from time import monotonic

from textual import events

from arkham.errors import ArkhamError
from arkham.session.settings import Habit
from arkham.tui.game import pages
from arkham.tui.game.options import Options
from arkham.tui.game.stage import Stage
from arkham.tui.help import help_page
from arkham.tui.panel import Panel
from arkham.tui.settings import SettingsScreen

_NEXT_HABIT = dict(pairwise([None, *Habit, None]))
_CURSOR_STEPS = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5}


class GameScreen(Stage):
    """Dismissed with the outcome, or with None if the player leaves first. The session has saved either way."""

    CSS_PATH = "screen.tcss"

    def on_key(self, event: events.Key) -> None:
        event.stop()
        is_sign = event.character is not None and event.is_printable and event.key != "space"
        self._press(event.character if is_sign and event.character else event.key)

    def on_panel_clicked(self, event: Panel.Clicked) -> None:
        shows = self.shows
        if event.kind == "key" or shows.telling is not None:
            self._press(event.value if event.kind == "key" else "enter")
            return
        is_again = False
        if event.kind == "card":
            is_again = shows.table.is_browsing and shows.table.focus == event.value
            self._look_at(event.value)
        elif shows.options is not None:
            is_again = shows.options.cursor == event.value and not shows.options.is_aside
            shows.options.cursor = event.value
            shows.follow_cursor()
        shows.message = ""
        if is_again and shows.options is not None:
            self._press("enter")
        else:
            self._redraw()

    def on_mouse_scroll_down(self) -> None:
        self._press("down")

    def on_mouse_scroll_up(self) -> None:
        self._press("up")

    def _press(self, key: str) -> None:
        shows = self.shows
        shows.message = ""
        if not self.is_active or (key in ("enter", "space") and monotonic() < self._deaf_until):
            return
        try:
            if shows.telling is not None and key in ("enter", "space", "escape"):
                self._ask() if key == "escape" else self._hurry(shows.telling)
                return
            if shows.options is not None and self._choose_by(key, shows.options):
                self._take()
                return
            if shows.options is None or shows.options.current.key != key:
                self._command(key)
        except ArkhamError as error:
            shows.message = str(error)
        self._redraw()

    def _choose_by(self, key: str, options: Options) -> bool:
        """True if the key takes the highlighted option."""
        if key == "enter":
            return not options.is_aside
        if key in _CURSOR_STEPS:
            step = _CURSOR_STEPS[key]
            moved = options.cursor + step
            options.cursor = moved % len(options.rows) if abs(step) == 1 else max(0, min(moved, len(options.rows) - 1))
        elif (takes := options.press(key)) is None:
            return False
        elif takes:
            return True
        elif options.current.key == key:
            self.shows.message = "Press it again, or Enter, to go ahead."
        self.shows.follow_cursor()
        return False

    def _command(self, key: str) -> None:
        shows, show = self.shows, self.app.push_screen
        anytime: dict[str, Callable[[], object]] = {
            "?": lambda: show(help_page()),
            "f1": lambda: show(help_page()),
            "q": lambda: self.dismiss(self.session.game.outcome),
            "l": lambda: show(pages.log_page(shows.table, self.session.game.log(shows.table.view.seat))),
            "b": lambda: show(pages.piles_page(shows.table)),
            "z": lambda: show(pages.map_page(shows.table)),
            "x": self._read,
            "w": self._hold,
            "left": partial(self._browse, -1),
            "right": partial(self._browse, 1),
            "tab": partial(self._browse, 1, by_area=True),
            "shift+tab": partial(self._browse, -1, by_area=True),
            "escape": shows.follow_cursor,
            "u": self._undo,
            "U": partial(self._undo, whole_action=True),
        }
        at_a_prompt: dict[str, Callable[[], object]] = {
            "h": self._hint,
            "o": self._change_habit,
            "T": self._switch_bag,
            "S": lambda: show(SettingsScreen(self.session.settings), self._apply_settings),
        }
        if key in anytime:
            anytime[key]()
        elif key in at_a_prompt and shows.options is not None:
            at_a_prompt[key]()
        elif key == "enter" and shows.is_over:
            self.dismiss(self.session.game.outcome)

    def _look_at(self, handle: int) -> None:
        self.shows.table.focus, self.shows.table.is_browsing = handle, True
        if self.shows.options is not None:
            self.shows.options.is_aside = not self.shows.options.point_at(handle)

    def _browse(self, step: int, *, by_area: bool = False) -> None:
        table = self.shows.table
        stops = table.areas if by_area else [[handle] for area in table.areas for handle in area]
        here = next((at for at, stop in enumerate(stops) if table.focus in stop), None)
        if here is None or (by_area and not table.is_browsing):
            here = -1 if step > 0 else 0
        self._look_at(stops[(here + step) % len(stops)][0])

    def _read(self) -> None:
        if (card := self.shows.card_in_focus()) is not None:
            self.app.push_screen(pages.reading_page(self.shows.table.name(card), self.shows.paragraphs()))

    def _hold(self) -> None:
        prompter = self.session.prompter
        prompter.holds = not prompter.holds
        self.shows.message = "The next window in which you can do anything will open." * prompter.holds

    def _undo(self, *, whole_action: bool = False) -> None:
        self.session.undo(whole_action=whole_action)
        self.shows.old, self.shows.news, self.shows.message = self.session.public_log(), [], "Undone."
        self._ask()

    def _hint(self) -> None:
        choice, reason = self.session.hint()
        if (options := self.shows.options) is not None:
            options.cursor = [row.choice for row in options.rows].index(choice)
            self.shows.follow_cursor()
            self.shows.message = f"Hint: {self._translator(reason)}"

    def _change_habit(self) -> None:
        if (options := self.shows.options) is not None:
            choice = options.current.choice
            habit = _NEXT_HABIT[self.session.settings.habits.get(options.menu.ability(choice) or "")]
            self.session.set_habit(choice, habit)
            self.shows.message = f"From now on: {habit or 'ask when it seems to matter'}."

    def _switch_bag(self) -> None:
        settings = self.session.settings
        settings.real_bag = not settings.real_bag
        self.shows.message = "You will be asked for each token." if settings.real_bag else "arkham draws the tokens."
        settings.save()

    def _apply_settings(self, _: None) -> None:
        self._translator = self._make_translator()
        self._ask()
