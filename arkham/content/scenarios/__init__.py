"""The scenarios, a package for each."""

from arkham.content.scenarios.base import find_scenario

__all__ = ["find_scenario"]
