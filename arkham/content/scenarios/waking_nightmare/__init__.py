"""Scenario I-B of The Dream-Eaters."""
