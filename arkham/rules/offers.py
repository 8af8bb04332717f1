"""Something that an investigator can do right now."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from arkham.kernel import Option
from arkham.rules.cards import Investigator
from arkham.rules.choices import decide
from arkham.rules.terms import ActionType, Prompt

if TYPE_CHECKING:
    from arkham.rules.actions.economy import Deed


class Offer:
    """Making an offer changes nothing; taking it carries out the whole initiation sequence."""

    __slots__ = ("deed", "you")

    you: Investigator
    deed: Deed | None
    """The action that it takes, if it takes one at once."""

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        """The types of action that taking it would perform."""
        return ()

    @property
    def takes_an_action(self) -> bool:
        return any(currency == "actions" for currency, _ in self.option(self.you.seat).cost)

    @abstractmethod
    def option(self, seat: int) -> Option:
        """How it reads to the seat that decides."""

    @abstractmethod
    async def take(self) -> None: ...


async def take_one(
    you: Investigator,
    prompt: str,
    offers: list[Offer],
    kind: Prompt = Prompt.CHOICE,
    decline: Option | None = None,
    *,
    at_rest: bool = False,
) -> bool:
    """Have the investigator take one of the offers. False if they declined."""
    if not offers and decline is not None:
        return False
    offers, options = as_options(offers, you.seat)
    if decline is not None:
        options.append(decline)
    position = await decide(you, kind, prompt, options, at_rest=at_rest)
    if position == len(offers):
        return False
    await offers[position].take()
    return True


def as_options(offers: list[Offer], seat: int) -> tuple[list[Offer], list[Option]]:
    """The offers and their options, keeping one of those that are the same choice."""
    options: dict[str, Option] = {}
    kept = []
    for offer in offers:
        option = offer.option(seat)
        if option.key not in options:
            options[option.key] = option
            kept.append(offer)
    return kept, list(options.values())
