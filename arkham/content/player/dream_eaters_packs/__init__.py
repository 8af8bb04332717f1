"""The player cards of the six Mythos packs of The Dream-Eaters."""
