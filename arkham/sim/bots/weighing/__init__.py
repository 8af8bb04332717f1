"""Putting a value on each option of a decision."""
