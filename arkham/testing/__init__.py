"""A strict table on which to set up a position and play it out. See docs/writing-cards.md."""

from arkham.testing.table import Table

__all__ = ["Table"]
