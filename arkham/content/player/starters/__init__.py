"""Player cards of the investigator starter decks."""
