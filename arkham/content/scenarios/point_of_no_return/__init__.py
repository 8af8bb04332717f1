"""Scenario III-B of The Dream-Eaters."""
