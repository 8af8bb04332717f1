"""The game screen: keys and clicks go to a session, and what comes of them is told and shown."""

import gc
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.timer import Timer

from arkham.errors import ArkhamError
from arkham.game import Outcome
from arkham.game.view import ONLOOKER
from arkham.session.session import Session
from arkham.session.settings import Habit
from arkham.session.translating import Translator
from arkham.tui.dialogs import HandOver, Pager
from arkham.tui.game import pages, story
from arkham.tui.game.arranging import arrange
from arkham.tui.game.display import Display
from arkham.tui.game.options import Options
from arkham.tui.help import help_page
from arkham.tui.panel import Panel
from arkham.tui.settings import SettingsScreen
from arkham.tui.table import Table

_NEXT_HABIT = dict(pairwise([None, *Habit, None]))
_CURSOR_STEPS = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5}
_USUALLY, _RARELY = gc.get_threshold(), (10_000, 40, 10)
_LATE_KEY_SECONDS = 0.3
"""A key that was meant to hurry the news along must not answer the prompt that has just replaced it."""


class GameScreen(Screen[Outcome | None]):
    """Dismissed with the outcome, or with None if the player leaves first. The session has saved either way."""

    CSS_PATH = "screen.tcss"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._translator = self._make_translator()
        self.shows = Display(session, self._table(ONLOOKER))
        if session.game.choices:
            self.shows.old = session.public_log()
        names = ("status", "map", "party", "log", "prompt", "detail", "keys", "page")
        self._panels = {name: Panel(getattr(self.shows, name), id=name) for name in names}
        self._timer: Timer | None = None
        self._page_size = Size()
        self._has_begun = False
        self._deaf_until = 0.0
        self._bot_has_moved = False
        self._private_to: int | None = None
        """The seat whose secrets may be on the screen."""

    def compose(self) -> ComposeResult:
        yield from self._panels.values()

    def on_resize(self, event: events.Resize) -> None:
        self._page_size = arrange(self, self._panels["page"], event.size, len(self.shows.table.view.investigators))
        if not self._has_begun:
            self._has_begun = True
            self.call_after_refresh(self._carry_on)

    def on_mount(self) -> None:
        # Left alone, the garbage collector takes a quarter of each key's time, and now and then a tenth of a second.
        gc.freeze()
        gc.set_threshold(*_RARELY)

    def on_unmount(self) -> None:
        gc.unfreeze()
        gc.set_threshold(*_USUALLY)

    @property
    def is_busy(self) -> bool:
        """It is setting up, or a bot is deciding."""
        return self.shows.options is None and self.shows.telling is None and not self.shows.is_over

    def _make_translator(self) -> Translator:
        try:
            return Translator(self.session.settings.printed_text)
        except ArkhamError as error:
            self.session.notices.append(str(error))
            return Translator(wanted=False)

    def _table(self, seat: int) -> Table:
        return Table(self.session.game.view(seat), self.session.viewer, self._translator)

    def _redraw(self) -> None:
        if self._panels["page"].visible != self.shows.is_paging:
            self._panels["page"].visible = self.shows.is_paging
            self.refresh(layout=True)  # At once, so that it goes into the same frame as the rest.
        for name, panel in self._panels.items():
            if not self.shows.is_paging or name not in ("log", "prompt"):
                panel.redraw()

    def _later(self, seconds: float, then: Callable[[], None]) -> None:
        self._stop_timer()
        self._timer = self.set_timer(seconds, then)

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.stop()

    # From one choice to the next prompt: the session moves on, the news is told, and the keyboard changes hands.

    def _take(self) -> None:
        if self.shows.options is not None:
            self.session.choose(self.shows.options.current.choice)
            self.shows.options = None
            self._carry_on()

    def _carry_on(self) -> None:
        session, shows = self.session, self.shows
        self._bot_has_moved |= session.bot_to_move
        session.advance()
        if not session.is_waiting:
            self._bot_has_moved = True
            self._redraw()
            self._later(0.001, self._carry_on)
            return
        news = session.public_log(len(shows.old) + len(shows.news))
        if news:
            shows.old, shows.news = shows.old + shows.news, news
        is_news = bool(news) and (self._bot_has_moved or story.needs_telling(shows.old, news))
        self._bot_has_moved = False
        if not is_news:
            self._ask()
        elif self._private_to is not None and any(line.kind == "phase" for line in news):
            self._hand_over(None, self._tell)
        else:
            self._tell()

    def _hand_over(self, seat: int | None, then: Callable[[], None]) -> None:
        self._private_to, self.shows.table = seat, self._table(ONLOOKER)
        self._redraw()
        name = None if seat is None else self.shows.table.name(self.shows.table.view.investigators[seat].card)
        self.app.push_screen(HandOver(name), lambda _: then())

    def _tell(self) -> None:
        shows, menu = self.shows, self.session.menu
        self._translator.meet(() if menu is None else menu.cards.values())
        width, height = self._panels["log"].size
        height -= (height > 4) + 2 * (menu is not None and menu.view.test is not None)
        if not shows.table.view.locations:
            shows.table = self._table(ONLOOKER)  # Otherwise the table waits, so as not to spoil the news.
        shows.telling = story.Telling(shows.news, self._translator)
        shows.is_paging = not story.news_fits(shows.news, self._translator, width, height)
        self._go_on_telling()

    def _page_end(self, telling: story.Telling) -> int:
        width, height = self._page_size
        return telling.page_end(width, height - 1) if self.shows.is_paging else len(telling.lines)

    def _go_on_telling(self, more: int = 0) -> None:
        telling, pace = self.shows.telling, self.session.settings.pace
        if telling is None:
            return
        self._stop_timer()
        end = self._page_end(telling)
        telling.told = end if pace == "instant" else min(end, telling.told + more)
        if telling.told < end:
            self._later(telling.pause(pace), partial(self._go_on_telling, 1))
        elif telling.is_done and not self.shows.is_paging:
            if more == 1:
                self._deaf_until = monotonic() + _LATE_KEY_SECONDS
            self._ask()
            return
        elif telling.is_done:
            self.shows.table = self._table(ONLOOKER if self.session.seating.shared else self.session.viewer)
        self._redraw()

    def _hurry(self, telling: story.Telling) -> None:
        if telling.told < self._page_end(telling):
            self._go_on_telling(len(telling.lines))
        elif telling.is_done:
            self._ask()
        else:
            telling.turn_page()
            self._go_on_telling()

    def _ask(self) -> None:
        session, shows, menu = self.session, self.shows, self.session.menu
        self._stop_timer()
        shows.telling, shows.is_paging, shows.is_over, shows.options = None, False, menu is None, None
        private_to = session.viewer if menu is not None and session.has_secrets(session.viewer) else None
        if private_to != self._private_to:
            self._hand_over(private_to, self._ask)
            return
        if menu is None:
            shows.table = self._table(session.viewer)
        else:
            shows.table = Table(menu.view, session.viewer, self._translator, menu.cards)
            shows.options = Options(menu, shows.table, session.settings)
        shows.follow_cursor()
        self._redraw()
        if notices := session.take_notices():
            self.app.push_screen(Pager.of_text("Something went wrong", notices))

    # Keys and clicks.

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
