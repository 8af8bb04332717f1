"""Scenario II of Night of the Zealot."""
