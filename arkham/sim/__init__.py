"""Bots, and batches of games."""
