"""Instant answers to the small decisions that come up while an option is being tried."""

from collections.abc import Callable

from arkham.kernel import Decision, Option
from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import Prompt, Skill, Zone

_SKILLS = {skill.title(): skill for skill in Skill}
_GIVEN_UP_FROM = (Zone.HAND, Zone.PLAY_AREA)
"""A card that is picked from one of these is usually lost, and one from anywhere else is usually gained."""


def by_handle(game: State) -> dict[int | None, Card]:
    return {card.handle: card for card in game.cards}


def reflex(worth: Callable[[Card], float], game: State, decision: Decision) -> Option:
    """`worth` says how much a card is wanted."""
    options, you = decision.options, game.seats[decision.seat]
    match decision.kind:
        case Prompt.COMMIT | Prompt.WINDOW | Prompt.ACTION | Prompt.MULLIGAN:
            return options[-1]
        case Prompt.REACTION:
            cards = by_handle(game)
            return next((option for option in options if is_a_gift(option, cards.get(option.source))), options[-1])
        case Prompt.ASSIGN:
            cards, is_horror = by_handle(game), "horror" in decision.prompt
            return max(options, key=lambda option: _can_bear(cards[option.target], is_horror))
        case Prompt.CHOICE if all(option.label in _SKILLS for option in options):
            return max(options, key=lambda option: values.skill(you, _SKILLS[option.label]))
        case Prompt.CHOICE if options[0].kind == "pick":
            cards = by_handle(game)
            return max(options, key=lambda option: _appeal(cards.get(option.target), worth))
    return options[0]


def is_a_gift(option: Option, source: Card | None) -> bool:
    is_friendly = source is not None and source.face.is_player_type and not source.face.is_weakness
    return is_friendly and option.kind == "use" and all(currency == "exhaust" for currency, _ in option.cost)


def _can_bear(card: Card, is_horror: bool) -> int:
    """An asset comes first if it survives, and otherwise only to save an investigator who is near their end."""
    room = values.remaining_sanity(card) if is_horror else values.remaining_health(card)
    if isinstance(card, Investigator):
        return 2 if room > 3 else 0
    return 3 if room > 1 else 1


def _appeal(card: Card | None, worth: Callable[[Card], float]) -> float:
    if card is None:
        return 0.0
    if isinstance(card, Investigator) or not card.face.is_player_type:
        return 0.1
    return -worth(card) if card.zone in _GIVEN_UP_FROM else worth(card)
