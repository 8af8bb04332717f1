"""Scenario IV-B of The Dream-Eaters."""
