"""Abilities that recur on investigators and their signature cards."""

from collections.abc import Callable

from arkham.content.common.selectors import has
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, constant
from arkham.rules.events import GameEnds
from arkham.rules.script import Ability


def begins_with(title: str) -> Ability:
    text = f"You start the game with {title} in play."
    return constant(stats.BEGINS_IN_PLAY, text)(lambda this, you, card: you is this.card and card.name == title)


def never_leaves_play() -> Ability:
    return constant(stats.CANNOT_LEAVE_PLAY, "Nothing can take this out of play.")(lambda this, card: card is this.card)


def ends_for_its_bearer(this: Script, event: GameEnds) -> bool:
    """For a weakness that lies in nobody's area."""
    return event.you is this.card.owner


def reclaimable(you: Investigator, matches: Callable[[Card], object] = lambda _: True) -> list[Card]:
    """The matching cards that could be taken from the investigator's discard pile."""
    return [card for card in you.discard if matches(card) and can.leave(card)]


async def reclaim(you: Investigator, matches: Callable[[Card], object] = lambda _: True) -> None:
    if cards := reclaimable(you, matches):
        await do.return_to_hand(await do.choose_card(you, "Return which card to your hand?", cards))


async def fail_on_purpose(test: SkillTest, reward: str) -> bool:
    """Offer the tester an automatic failure in place of their elder sign's bonus."""
    agrees = await do.confirm(test.you, f"Fail this test automatically, to {reward}?")
    if agrees:
        test.automatic = False
    return agrees


def is_ally(card: Card) -> bool:
    return card.face.is_asset and has(card, "Ally")


def controlled_cards(you: Investigator) -> list[Card]:
    """Those in play, the investigator card included."""
    return [card for card in you.game.cards_in_play() if card is you or card.controller is you]
