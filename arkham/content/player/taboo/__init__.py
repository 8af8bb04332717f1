"""Cards as the taboo lists rewrite them. A list that is newer than these is refused for the cards that it rewrites."""
