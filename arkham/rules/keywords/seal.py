"""Sealing chaos tokens. A sealed token is not in the bag."""

from arkham.rules import tokens
from arkham.rules.cards import Card
from arkham.rules.log import note
from arkham.rules.state import State
from arkham.rules.terms import Token


def can_seal(game: State, token: Token) -> bool:
    return token in game.bags[tokens.CHAOS_BAG]


def seal_token(card: Card, token: Token) -> bool:
    if not card.in_play or not can_seal(card.game, token):
        return False
    tokens.remove(card.game, tokens.CHAOS_BAG, token)
    card.sealed += (token,)
    note(card.game, "token", "{} is sealed on {}.", token, card)
    return True


def release_all(card: Card) -> None:
    """Also happens whenever the card leaves play."""
    if card.sealed:
        note(card.game, "token", "{} releases {}.", card, list(card.sealed))
        tokens.put(card.game, tokens.CHAOS_BAG, *card.sealed)
        card.sealed = ()
