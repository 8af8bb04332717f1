"""Triggered abilities: their timing, costs and limits, and the initiation sequence."""
