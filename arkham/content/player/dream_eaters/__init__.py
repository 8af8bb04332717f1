"""The player cards of The Dream-Eaters."""
