"""What several cards of these packs have in common."""

from collections.abc import Callable

from arkham.content.common.selectors import has
from arkham.rules.cards import Card
from arkham.rules.declare import Cost, Script, SkillTest, discard_from_hand
from arkham.rules.skilltests.model import Result


def is_item_asset(card: Card) -> bool:
    return card.face.is_asset and has(card, "Item")


def discard_a_copy(title: str) -> Cost:
    return discard_from_hand(matches=lambda card: card.name == title)


def add_success(
    this: Script, test: SkillTest, label: str, apply: Callable[[SkillTest], object], least_margin: int = 0
) -> None:
    """Add a result to a test in progress, for if it succeeds by at least so much."""
    result = Result(f"{this.card.name}: {label}", this.card, this.you, apply, lambda: test.succeeded_by >= least_margin)
    test.on_success.append(result)
