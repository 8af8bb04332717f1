"""What tarot cards, and the cards that go with them, have in common."""

from arkham.rules import can, do, stats
from arkham.rules.declare import Script, constant, reaction, when
from arkham.rules.events import GameBegins
from arkham.rules.script import Ability
from arkham.rules.terms import DECK, HAND


def enters_from_opening_hand() -> Ability:
    def was_dealt(this: Script, event: GameBegins) -> bool:
        return this.card in event.opening_hands

    text = "As the game begins, you may put this into play from your opening hand."
    declare = reaction(when(GameBegins, was_dealt), works_in=[HAND], only_if=can.fits_in_play, text=text)
    return declare(lambda this, _: do.put_into_play(this.card, this.you))


def stays_in_opening_hand() -> Ability:
    text = "If it comes in your opening hand, it stays there, whether or not you mulligan."
    return constant(stats.STAYS_IN_OPENING_HAND, text, works_in=[DECK, HAND])(lambda this, card: card is this.card)
