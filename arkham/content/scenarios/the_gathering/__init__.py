"""Scenario I of Night of the Zealot."""
