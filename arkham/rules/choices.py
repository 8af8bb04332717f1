"""Asking an investigator. A choice with one option is taken unasked."""

from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from arkham.kernel import Decision, Option, ask
from arkham.rules.cards import Card, Investigator
from arkham.rules.frames import Interrupted
from arkham.rules.log import label_for
from arkham.rules.terms import IN_PLAY, Phase, Prompt

T = TypeVar("T")
C = TypeVar("C", bound=Card)

_CHOICE: Final = Prompt.CHOICE


def reference(card: Card) -> str:
    """How an option's key names a card: by handle in play, and by code elsewhere, where copies are alike."""
    return f"#{card.handle}" if card.zone in IN_PLAY else card.face.code


def distinct(cards: Sequence[C]) -> Sequence[C]:
    """One of each, where the copies of a card in a hand or a pile would be the same option."""
    if len(cards) < 2:
        return cards
    seen: dict[object, C] = {}
    for card in cards:
        seen.setdefault(card.id if card.zone in IN_PLAY else card.face.code, card)
    return list(seen.values())


def decider(you: Investigator | None, card: Card) -> Investigator:
    """Who makes a choice about a card that cannot go unmade: `you` if still in the game, else the lead."""
    return card.game.lead if you is None or you.eliminated else you


async def decide(
    you: Investigator, kind: Prompt, prompt: str, options: Sequence[Option], *, at_rest: bool = False
) -> int:
    """The position of the option that `you` take. Eliminated players have a say again in the resolution."""
    if you.fate is not None and you.game.phase is not Phase.RESOLUTION:
        raise Interrupted
    if len(options) == 1:
        return 0
    if not options:
        raise ValueError(f"nothing to choose from: {prompt}")
    return await ask(Decision(you.seat, kind, prompt, tuple(options), at_rest))


async def choose(you: Investigator, prompt: str, choices: dict[str, T], kind: Prompt = _CHOICE) -> T:
    """Choose among values by their labels."""
    options = [Option(f"say:{label.lower()}", "say", label) for label in choices]
    return list(choices.values())[await decide(you, kind, prompt, options)]


async def confirm(you: Investigator, prompt: str) -> bool:
    return await choose(you, prompt, {"Yes": True, "No": False})


async def choose_number(you: Investigator, prompt: str, lowest: int, highest: int) -> int:
    return await choose(you, prompt, {str(number): number for number in range(lowest, highest + 1)})


def _card_options(you: Investigator, cards: Sequence[Card]) -> list[Option]:
    return [Option(f"pick:{reference(card)}", "pick", label_for(card, you.seat), None, card.handle) for card in cards]


async def choose_card(you: Investigator, prompt: str, cards: Sequence[C], kind: Prompt = _CHOICE) -> C:
    if len(cards) == 1 and you.fate is None:
        return cards[0]
    cards = distinct(cards)
    return cards[await decide(you, kind, prompt, _card_options(you, cards))]


async def maybe_choose_card(
    you: Investigator, prompt: str, cards: Sequence[C], decline: str = "Done", kind: Prompt = _CHOICE
) -> C | None:
    cards = distinct(cards)
    position = await decide(you, kind, prompt, [*_card_options(you, cards), Option("done", "done", decline)])
    return cards[position] if position < len(cards) else None


async def choose_cards(you: Investigator, prompt: str, cards: Sequence[C], count: int) -> list[C]:
    """Choose exactly `count`, one at a time; or all of them, unasked, if there are no more than that."""
    left = list(cards)
    if len(left) <= count:
        return left
    chosen: list[C] = []
    while len(chosen) < count:
        progress = f" ({len(chosen) + 1} of {count})" if count > 1 else ""
        chosen.append(await choose_card(you, prompt + progress, left))
        left.remove(chosen[-1])
    return chosen


def best(items: Sequence[T], score: Callable[[T], int]) -> list[T]:
    """Those tied for the highest score."""
    scores = [score(item) for item in items]
    top = max(scores, default=0)
    return [item for item, value in zip(items, scores, strict=True) if value == top]
