"""arkham imports this when a game first needs one of these cards. Importing a module registers its scripts."""

from . import investigator, scenario

__all__ = ["investigator", "scenario"]
