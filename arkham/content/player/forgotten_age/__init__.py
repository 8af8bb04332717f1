"""Player cards of The Forgotten Age."""
