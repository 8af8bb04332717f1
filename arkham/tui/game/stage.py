"""From one choice to the next prompt: the session moves on, the news is told, and the keyboard changes hands."""

import gc
from collections.abc import Callable
from functools import partial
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
from arkham.session.translating import Translator
from arkham.tui.dialogs import HandOver, Pager
from arkham.tui.game import story
from arkham.tui.game.arranging import arrange
from arkham.tui.game.display import Display
from arkham.tui.game.options import Options
from arkham.tui.panel import Panel
from arkham.tui.table import Table

_USUALLY, _RARELY = gc.get_threshold(), (200_000, 10, 10)
_WORTH_COLLECTING, _OFTEN = 5_000, 20
_LULL_SECONDS = 0.1
_LATE_KEY_SECONDS = 0.3
"""A key that was meant to hurry the news along must not answer the prompt that has just replaced it."""


class Stage(Screen[Outcome | None]):
    """The panels, and what keeps them up with the game. `GameScreen` adds the keys and clicks."""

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
        self._tidying: Timer | None = None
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
        # Left alone, the garbage collector takes a quarter of each key's time, so it runs between keys instead.
        gc.freeze()
        gc.set_threshold(*_RARELY)
        self._tidying = self.set_interval(_LULL_SECONDS, self._collect_garbage)

    def on_unmount(self) -> None:
        gc.unfreeze()
        gc.set_threshold(*_USUALLY)

    def _collect_garbage(self) -> None:
        if self._tidying is not None:
            self._tidying.pause()  # Until the next redraw.
        young, collections, _ = gc.get_count()
        if young > _WORTH_COLLECTING:
            gc.collect(2 if collections > _OFTEN else 0)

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
        if self._tidying is not None:
            self._tidying.reset()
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
