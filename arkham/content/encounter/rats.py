"""Rats."""

from arkham.rules.declare import without_abilities

without_abilities("01159")
