"""Skill tests: their state, committing cards, chaos token effects, and the eight steps."""
