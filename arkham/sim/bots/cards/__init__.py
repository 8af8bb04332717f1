"""What cards are worth, learnt from the cards themselves."""
