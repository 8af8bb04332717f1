"""Scenario III of Night of the Zealot."""
