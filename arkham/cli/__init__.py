"""The `arkham` command."""

from arkham.cli.entry import main

__all__ = ["main"]
