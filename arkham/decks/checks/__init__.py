"""The deckbuilding rules. Each is a function that yields the problems it finds."""
