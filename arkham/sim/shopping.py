"""Spending experience between the scenarios of a simulated campaign."""

from collections import Counter
from typing import NamedTuple

from arkham.campaign import Campaign, Member
from arkham.catalog import catalog
from arkham.decks import legal_cards, unplayable
from arkham.game.invariants import BrokenInvariantError


class Purchase(NamedTuple):
    """One step of an upgrade list: the cards that go in and come out together, by code."""

    investigator: str
    add: tuple[str, ...]
    remove: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        old, new = (
            " + ".join(f"{copies}x " * (copies > 1) + catalog()[code].label for code, copies in Counter(codes).items())
            for codes in (self.remove, self.add)
        )
        return f"{old} -> {new}" if old else new


def shop(campaign: Campaign, member: Member, wanted: dict[int, Purchase]) -> None:
    """Buy in order, and save up for the first that is too dear. What is bought is taken out of `wanted`."""
    if member.deck.exiled:
        _replace_exiled(campaign, member)
    for place, (name, add, remove) in list(wanted.items()):
        if name == member.name and Counter(remove) <= Counter(campaign.investigator(name).deck.cards):
            quote = campaign.quote(name, add=add, remove=remove)
            # What experience alone cannot buy, such as a card that is not researched yet, waits and holds up nothing.
            if len(quote.problems) > (quote.xp > quote.available):
                continue
            if quote.problems:
                return
            campaign.upgrade(name, quote.deck)
            del wanted[place]


def _replace_exiled(campaign: Campaign, member: Member) -> None:
    """Buy the cards back if possible, and otherwise fill their places with level 0 cards."""
    held = {catalog()[code].name for code in member.deck.cards}
    fillers = [
        card.code
        for card in legal_cards(member.deck)
        if card.level == 0
        and card.name not in held
        and card.deck_effect is None
        and not unplayable(member.deck.model_copy(update={"cards": {card.code: 1}}))
    ]
    exiled = member.deck.exiled
    ways = [exiled, (), *(fillers[start : start + len(exiled)] for start in range(len(fillers)))]
    for add in ways:
        if not campaign.quote(member.name, add=add).problems:
            campaign.upgrade(member.name, add=add)
            return
    raise BrokenInvariantError(f"no legal card can replace those that {member.name} exiled")
