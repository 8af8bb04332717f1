"""Sealing chaos tokens. A sealed token is not in the bag."""

from collections.abc import Callable

from arkham.rules import tokens
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose
from arkham.rules.log import note
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import LIMBO, Token


class Seal(Ability):
    """The keyword: sealing one of the tokens that it allows is a cost for the card to enter play by any means."""

    def __init__(self, allows: Callable[[Card, Token], bool], text: str) -> None:
        super().__init__(text)
        self.allows = allows


def seals(*named: Token, text: str = "") -> Ability:
    text = text or f"To enter play, it must seal one {' or '.join(named)} token."
    return Seal(lambda _, token: token in named, text)


def _sealable(card: Card, keyword: Seal) -> list[Token]:
    return [token for token in card.game.bags[tokens.CHAOS_BAG] if keyword.allows(card, token)]


def can_pay(card: Card) -> bool:
    keyword = card.face.first(Seal)
    return keyword is None or bool(_sealable(card, keyword))


async def choose_payment(card: Card, you: Investigator) -> Token | None:
    """The token that a card is to seal as it enters play, if it has the keyword."""
    keyword = card.face.first(Seal)
    if keyword is None or not (found := _sealable(card, keyword)):
        return None
    return await choose(you, f"Seal which token on {card.name}?", {str(token): token for token in found})


def can_seal(game: State, token: Token) -> bool:
    return token in game.bags[tokens.CHAOS_BAG]


def seal_token(card: Card, token: Token) -> bool:
    if not (card.in_play or card.zone is LIMBO) or not can_seal(card.game, token):
        return False
    tokens.remove(card.game, tokens.CHAOS_BAG, token)
    card.sealed += (token,)
    note(card.game, "token", "{} is sealed on {}.", token, card)
    return True


def seal_revealed(card: Card, reveal: tokens.Reveal, token: Token) -> bool:
    """Seal a token that is out of the bag for a test or an ability. It still counts for that."""
    if not card.in_play or token not in reveal.drawn:
        return False
    reveal.drawn.remove(token)
    tokens.transfer(card.game, token, tokens.REVEALED, tokens.CHAOS_BAG)
    return seal_token(card, token)


def release_token(card: Card, token: Token) -> None:
    position = card.sealed.index(token)
    card.sealed = card.sealed[:position] + card.sealed[position + 1 :]
    note(card.game, "token", "{} releases {}.", card, token)
    tokens.put(card.game, tokens.CHAOS_BAG, token)


def release_all(card: Card) -> None:
    """Also happens whenever the card leaves play."""
    if card.sealed:
        note(card.game, "token", "{} releases {}.", card, list(card.sealed))
        tokens.put(card.game, tokens.CHAOS_BAG, *card.sealed)
        card.sealed = ()
