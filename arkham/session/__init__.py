"""A game as people play it, whatever shows it: which prompts open, undo, bots in seats, autosave and settings."""
