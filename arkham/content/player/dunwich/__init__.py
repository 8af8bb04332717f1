"""Player cards of The Dunwich Legacy."""
