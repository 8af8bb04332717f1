"""Cards, away from any game."""
