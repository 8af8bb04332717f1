"""Trying an option on a private copy of a game."""
