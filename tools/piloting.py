"""Playing the text UI by key presses alone, for the tests, the benchmark and the screenshot."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from textual import events
from textual.pilot import Pilot
from textual.screen import Screen
from textual.widgets import OptionList

from arkham.game import Game
from arkham.session.menus import Choice, Menu
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.sim.bots import Bot, Situation
from arkham.tui.app import ArkhamApp
from arkham.tui.dialogs import HandOver, Pager
from arkham.tui.game.screen import GameScreen

SMALL, LARGE = (80, 24), (140, 45)


class Player:
    def __init__(self, app: ArkhamApp, pilot: Pilot[None]) -> None:
        self.app, self.pilot = app, pilot
        self.presses = 0

    @property
    def screen(self) -> GameScreen:
        return next(screen for screen in self.app.screen_stack if isinstance(screen, GameScreen))

    @property
    def session(self) -> Session:
        return self.screen.session

    @property
    def menu(self) -> Menu:
        options = self.screen.shows.options
        if options is None:
            raise LookupError(f"no prompt is showing:\n{self.text()}")
        return options.menu

    def text(self) -> str:
        """What is on the terminal, without its colours."""
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips) + "\n"

    async def press(self, *keys: str) -> None:
        """Each key is sent as a terminal sends it, and is answered and painted before the next."""
        for key in keys:
            self.presses += 1
            self.app.post_message(events.Key(key, " " if key == "space" else key if len(key) == 1 else None))
            await self.settle()

    async def settle(self) -> None:
        """`Pilot.press` waits until the process looks idle, which is slow, and is a guess on a busy machine."""
        while self.app.return_code is None:
            screen = self.app.screen
            # The key passes through the app to the screen, whose widgets then ask for what must be painted.
            for pumps in ([self.app], [screen], list(screen.children)):
                await self._until_called([pump.call_later for pump in pumps], screen)
            await self._until_called([screen.call_after_refresh], screen)
            if self.app.return_code is None and not isinstance(self.app.screen, GameScreen | Pager | HandOver):
                await self.pilot.pause()  # Textual's own widgets pass messages among themselves.
            if self._shows(screen) and not (isinstance(screen, GameScreen) and screen.is_busy):
                return

    def _shows(self, screen: Screen[object]) -> bool:
        return self.app.return_code is None and self.app.screen is screen

    async def _until_called(
        self, queues: Sequence[Callable[[Callable[[], None]], bool]], screen: Screen[object]
    ) -> None:
        called: list[None] = []
        expected = sum(queue(lambda: called.append(None)) for queue in queues)
        await asyncio.sleep(0)
        while len(called) < expected and self._shows(screen):
            await asyncio.sleep(0.002)

    async def open(self, title: str) -> None:
        """Take an entry of the menu that is showing."""
        menu = self.app.screen.query_one(OptionList)
        position = next(at for at, option in enumerate(menu.options) if title in str(option.prompt))
        await self.press(*["down"] * (position - (menu.highlighted or 0)), "enter")

    async def read_on(self) -> None:
        """Press Enter through news and hand-overs, up to a prompt or the end."""
        while self.screen.shows.options is None and not self.screen.shows.is_over:
            await self.press("enter")

    async def take(self, choice: Choice) -> None:
        """By its own key if it has one, or else by the arrows."""
        options = self.screen.shows.options
        if options is None:
            raise LookupError(f"no prompt is showing:\n{self.text()}")
        position = [row.choice for row in options.rows].index(choice)
        if key := options.rows[position].key:
            await self.press(key)
        if self.screen.shows.options is options:
            await self.press(*["down"] * ((position - options.cursor) % len(options.rows)), "enter")

    async def take_labelled(self, words: str) -> None:
        await self.take(next(choice for choice in self.menu.choices if words in choice.option.label))

    async def follow(self, bot: Bot) -> None:
        """Answer one prompt as a bot would."""
        await self.take(choice_of(bot, self.menu))


def choice_of(bot: Bot, menu: Menu) -> Choice:
    """The first seat on the screen that wants to do anything has its way."""
    wanted = [menu.choice_for(seat, bot(Situation(game))) for seat, game in menu.games.items()]
    return min(wanted, key=lambda choice: choice.option.kind == "pass")


def unsaved(game: Game, settings: Settings | None = None) -> Session:
    return Session(game, lambda *_: None, settings or Settings(pace="instant", characters="unicode"))


@asynccontextmanager
async def playing(session: Session | Settings, size: tuple[int, int] = SMALL) -> AsyncIterator[Player]:
    """The app at a session's game, or given only settings, at its home screen."""
    app = ArkhamApp(session) if isinstance(session, Settings) else ArkhamApp(session.settings, session)
    async with app.run_test(size=size) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player
