"""The forms in which decks arrive and leave."""
