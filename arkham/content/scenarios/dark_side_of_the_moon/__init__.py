"""Scenario III-A of The Dream-Eaters."""
