"""Playing the text UI by key presses alone, for the tests, the benchmark and the screenshot."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from textual import events
from textual.pilot import Pilot
from textual.screen import Screen
from textual.widgets import Input, OptionList

from arkham.game import Game
from arkham.session.campaigns import HostedCampaign
from arkham.session.menus import Choice, Menu
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.sim.bots import Bot, Situation
from arkham.tui.app import ArkhamApp
from arkham.tui.campaign.screen import CampaignScreen
from arkham.tui.dialogs import HandOver, Pager
from arkham.tui.game.screen import GameScreen
from arkham.tui.sheets import Sheet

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
            if self.app.return_code is None and not isinstance(self.app.screen, GameScreen | Pager | HandOver | Sheet):
                await self.pilot.pause()  # Textual's own widgets pass messages among themselves.
            if self._shows(screen) and not (isinstance(screen, GameScreen) and screen.is_busy):
                return

    def _shows(self, screen: Screen[object]) -> bool:
        return self.app.return_code is None and self.app.screen is screen

    async def _until_called(
        self, queues: Sequence[Callable[[Callable[[], None]], bool]], screen: Screen[object]
    ) -> None:
        called = asyncio.Semaphore(0)
        waiting = sum(queue(called.release) for queue in queues)
        while waiting and self._shows(screen):
            with suppress(TimeoutError):  # A screen that has gone calls nothing.
                await asyncio.wait_for(called.acquire(), 0.05)
                waiting -= 1

    async def open(self, title: str) -> None:
        """Take an entry of the menu that is showing."""
        menu = self.app.screen.query_one(OptionList)
        position = next(at for at, option in enumerate(menu.options) if str(option.prompt).strip().startswith(title))
        await self.press(*["down"] * (position - (menu.highlighted or 0)), "enter")

    async def type(self, text: str) -> None:
        await self.press(*["space" if letter == " " else letter for letter in text])

    async def fill(self, text: str) -> None:
        """Answer the line that is asking for text."""
        self.app.screen.query_one(Input).value = text
        await self.press("enter")
        await self.app.workers.wait_for_complete()
        await self.settle()

    async def take_step(self, words: str | None) -> None:
        """On a campaign's screen, read on to the options, and take one by its words or its number."""
        while "read on" in self.text():
            await self.press("enter")
        screen = self.app.screen
        if not isinstance(screen, CampaignScreen):
            raise LookupError(f"no campaign is showing:\n{self.text()}")
        if words is not None and words.isdecimal():
            await self.press(*words, "enter")
        elif words is not None:
            await self.press(str(1 + [words in option.title for option in screen.options].index(True)))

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
async def playing(session: Session | HostedCampaign | Settings, size: tuple[int, int] = SMALL) -> AsyncIterator[Player]:
    """The app at a session's game or a campaign, or given only settings, at its home screen."""
    if isinstance(session, Settings):
        app = ArkhamApp(session)
    else:
        app = ArkhamApp(session.settings if isinstance(session, Session) else Settings(pace="instant"), session)
    async with app.run_test(size=size) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player
