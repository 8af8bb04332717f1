"""The shell around every screen: theme, characters and settings."""

import locale
import os
from collections.abc import Sequence
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from arkham.session.campaigns import HostedCampaign
from arkham.session.faults import report_fault
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.tui.ascii_only import AsciiOnly
from arkham.tui.campaign.screen import CampaignScreen
from arkham.tui.game.screen import GameScreen
from arkham.tui.home import HomeScreen
from arkham.tui.themes import THEMES, theme_name


class ArkhamApp(App[None]):
    """Opens at the home screen, or at a session's game or a campaign, in which case it closes when that is left."""

    TITLE = "arkham"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True)]

    def __init__(self, settings: Settings, session: Session | HostedCampaign | None = None) -> None:
        self._ascii = AsciiOnly()
        super().__init__()
        self.settings, self._session = settings, session
        self.fault: str | None = None
        """What to tell the player, if the interface itself has failed during a game."""
        self._warned_of: str | None = None
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self._apply_settings()

    def on_mount(self) -> None:
        if self._session is None:
            self.push_screen(HomeScreen(self.settings))
        elif isinstance(self._session, HostedCampaign):
            self.push_screen(CampaignScreen(self._session, self.settings), lambda _: self.exit())
        else:
            self.push_screen(GameScreen(self._session), lambda _: self.exit())

    async def action_quit(self) -> None:
        """A campaign that cannot be saved is put to the player once, before any of it is lost."""
        host = next((screen for screen in self.screen_stack if isinstance(screen, CampaignScreen)), None)
        if host is None or host.campaign.unsaved in (None, self._warned_of):
            self.exit()
            return
        self._warned_of = host.campaign.unsaved
        for _ in self.screen_stack[self.screen_stack.index(host) + 1 :]:
            await self.pop_screen()
        host.perform(host.leave)

    def on_settings_changed(self) -> None:
        self._apply_settings()
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()

    def _apply_settings(self) -> None:
        self.theme = theme_name(self.settings.theme)
        characters = self.settings.characters
        self._ascii.enabled = characters == "ascii" or (characters == "auto" and not _has_unicode())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self._ascii] * self._ascii.enabled]

    def _handle_exception(self, error: Exception) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, GameScreen) and self.fault is None:
                self.fault = str(report_fault(screen.session.game, None, error))
        if self.fault is None or self.is_headless:
            super()._handle_exception(error)
        else:
            self.exit(return_code=1)  # Textual's own report would spill every hidden card, and the replay has it all.


def _has_unicode() -> bool:
    if os.name == "nt":
        return True
    # Python itself turns the C locale into UTF-8, so the variables say more than it does.
    if os.environ.get("LC_ALL") in ("C", "POSIX") or os.environ.get("TERM") in ("dumb", "vt100", "vt220"):
        return False
    return "utf" in locale.getencoding().casefold()
