"""The first screen."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Label

from arkham.campaign import Campaign, saved_campaigns
from arkham.campaign.reports import progress
from arkham.campaign.saves import saved_at
from arkham.errors import ArkhamError
from arkham.session.campaigns import HostedCampaign
from arkham.session.saves import games_in_progress, resumed_session
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.tui.campaign.screen import CampaignScreen
from arkham.tui.campaign.starting import NewCampaignScreen
from arkham.tui.cards.browser import CardBrowser
from arkham.tui.decks.library import DecksScreen
from arkham.tui.game.screen import GameScreen
from arkham.tui.menus import Entry, MenuScreen
from arkham.tui.new_game import NewGameScreen
from arkham.tui.settings import SettingsScreen

_BANNER = """\
╭─╮ ┬─╮ ┬ ╭ ┬ ┬ ╭─╮ ╭┬╮
├─┤ ├┬╯ ├┬╯ ├─┤ ├─┤ │││
┴ ┴ ┴╰─ ┴╰─ ┴ ┴ ┴ ┴ ┴ ┴"""


class _Saved(NamedTuple):
    saved_at: float
    path: Path
    game_summary: str | None = None
    """None for a campaign, which must be opened to be summed up."""

    def summary(self) -> str:
        if self.game_summary is not None:
            return self.game_summary
        try:
            campaign = Campaign.load(self.path)
        except ArkhamError:
            return f"{self.path.name} (cannot be opened)"
        return f"{campaign.title if self.path.stem == campaign.name else self.path.stem}. {progress(campaign)}"


def _saves() -> list[_Saved]:
    """Games and campaigns, the latest first."""
    games = [_Saved(game.saved_at, game.path, game.summary) for game in games_in_progress()]
    campaigns = [_Saved(saved_at(path), path) for path in saved_campaigns()]
    return sorted([*games, *campaigns], key=lambda saved: -saved.saved_at)


class SavedGamesScreen(MenuScreen):
    heading = "Saved games and campaigns"

    def __init__(self, resume: Callable[[_Saved], object]) -> None:
        super().__init__()
        self._resume = resume

    def entries(self) -> list[Entry]:
        return [
            Entry(
                time.strftime("%d %b %H:%M", time.localtime(saved.saved_at)),
                saved.summary(),
                partial(self._resume, saved),
            )
            for saved in _saves()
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
        show, settings, saved = self.app.push_screen, self._settings, _saves()
        return [
            *[Entry("Continue", latest.summary(), partial(self._resume, latest)) for latest in saved[:1]],
            Entry("New campaign", "Here, or with real cards", lambda: show(NewCampaignScreen(), self._run)),
            Entry("Single scenario", "Decks are provided", lambda: show(NewGameScreen(settings), self._play)),
            *[
                Entry("Saved games", "Go on with another", lambda: show(SavedGamesScreen(self._resume)))
                for _ in saved[1:2]
            ],
            Entry("Decks", "Import, check and edit", lambda: show(DecksScreen(settings))),
            Entry("Cards", "Search and read", lambda: show(CardBrowser(settings))),
            Entry("Settings", "Theme, pace, prompts and undo", lambda: show(SettingsScreen(settings))),
            Entry("Help", "Keys and signs", self.action_help),
            Entry("Quit", "", self.app.exit),
        ]

    def _resume(self, saved: _Saved) -> None:
        if saved.game_summary is None:
            self._run(HostedCampaign.load(saved.path))
        else:
            self._play(resumed_session(saved.path, self._settings))

    def _play(self, session: Session | None) -> None:
        if session is not None:
            self.app.push_screen(GameScreen(session))

    def _run(self, campaign: HostedCampaign | None) -> None:
        if campaign is not None:
            self.app.push_screen(CampaignScreen(campaign, self._settings))
