"""Reading a position: where to go, and what the enemies will cost."""
