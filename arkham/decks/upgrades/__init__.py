"""Pricing the change from one version of a deck to the next."""
