"""Scenario I-A of The Dream-Eaters."""
