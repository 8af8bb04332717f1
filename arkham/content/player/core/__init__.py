"""The core set's player cards."""
