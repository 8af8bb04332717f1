"""What may go into a deck, for the cards that shuffle in several at once."""

from arkham.rules.cards import Investigator


def can_shuffle_in(count: int, you: Investigator) -> bool:
    """No cards are no shuffle, and a single card cannot be shuffled into an empty deck."""
    return count >= (1 if you.deck else 2)
