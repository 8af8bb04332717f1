"""Activating an action ability because an effect says so."""

from arkham.rules.abilities.initiation import Use
from arkham.rules.abilities.triggered import Action
from arkham.rules.actions.economy import plan
from arkham.rules.cards import Card, Investigator
from arkham.rules.modifiers import is_blank
from arkham.rules.offers import Offer, take_one


def _offers(you: Investigator, card: Card) -> list[Offer]:
    offers: list[Offer] = []
    for ability in card.face.all(Action) if card.in_play else ():
        this = card.face.script(card, you)
        for target in ability.targets(this) if ability.is_possible(this, None) and not is_blank(card, ability) else ():
            if (deed := plan(you, ability.types, card, target, 0, provokes=False)) is not None:
                offers.append(Use(ability, this, None, target, deed))
    return offers


def can_activate(you: Investigator, card: Card) -> bool:
    return bool(_offers(you, card))


async def activate(you: Investigator, card: Card) -> None:
    """Its other costs are paid, but not its printed actions, and so it provokes no attack of opportunity."""
    if offers := _offers(you, card):
        await take_one(you, f"Use {card.name} how?", offers)
