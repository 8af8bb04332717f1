"""Player cards, by cycle."""
