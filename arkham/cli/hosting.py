"""Choosing between the full-screen interface and plain play. Textual is imported only if it is used."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

import typer

from arkham.cli.output import FAULT_FOUND, warn

if TYPE_CHECKING:
    from arkham.session.campaigns import HostedCampaign
    from arkham.session.session import Session


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def open_app(session: Session | None = None, *, campaign: HostedCampaign | None = None) -> None:
    from arkham.session.settings import Settings
    from arkham.tui.app import ArkhamApp

    app = ArkhamApp(Settings.load() if session is None else session.settings, session or campaign)
    app.run()
    if app.fault is not None:
        warn(app.fault)
    if app.return_code:
        raise typer.Exit(FAULT_FOUND)
