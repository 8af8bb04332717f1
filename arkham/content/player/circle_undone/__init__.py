"""Player cards of The Circle Undone."""
