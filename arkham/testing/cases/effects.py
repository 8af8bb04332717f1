"""What a step can have the scenario do, each by the engine's one routine for it."""

from collections.abc import Callable
from typing import NamedTuple

from arkham.rules import do
from arkham.rules.cards import Card, Investigator
from arkham.rules.setup import prepare_investigators


class Details(NamedTuple):
    """A card or a target that the effect does not take is the investigator."""

    you: Investigator
    card: Card
    target: Card
    amount: int
    text: str


class Effect(NamedTuple):
    takes: tuple[str, ...]
    resolve: Callable[[Details], object]
    card_is: str = "card"
    """What its card has to be: a key of `naming.KINDS`."""


def _on_card(routine: Callable[[Card], object], card_is: str = "card in play") -> Effect:
    return Effect(("card",), lambda given: routine(given.card), card_is)


def _on_card_by_amount(routine: Callable[[Card, int], object], card_is: str = "card in play") -> Effect:
    return Effect(("card", "amount"), lambda given: routine(given.card, given.amount), card_is)


def _on_card_and_you(routine: Callable[[Card, Investigator], object], card_is: str) -> Effect:
    return Effect(("card",), lambda given: routine(given.card, given.you), card_is)


def _on_you(routine: Callable[[Investigator], object]) -> Effect:
    return Effect((), lambda given: routine(given.you))


def _on_you_by_amount(routine: Callable[[Investigator, int], object]) -> Effect:
    return Effect(("amount",), lambda given: routine(given.you, given.amount))


def _move(given: Details) -> object:
    card = given.card
    return do.move(card, given.target) if isinstance(card, Investigator) else do.move_enemy(card, given.target)


def _defeat(card: Card) -> object:
    return do.defeat_investigator(card) if isinstance(card, Investigator) else do.defeat(card)


_MOVABLE = "card other than an investigator"

EFFECTS: dict[str, Effect] = {
    "damage": _on_card_by_amount(lambda card, amount: do.deal(card, amount)),
    "horror": _on_card_by_amount(lambda card, amount: do.deal(card, 0, amount)),
    "direct damage": _on_card_by_amount(lambda card, amount: do.deal(card, amount, direct=True)),
    "direct horror": _on_card_by_amount(lambda card, amount: do.deal(card, 0, amount, direct=True)),
    "heal damage": _on_card_by_amount(lambda card, amount: do.heal(card, amount)),
    "heal horror": _on_card_by_amount(lambda card, amount: do.heal(card, 0, amount)),
    "place doom": _on_card_by_amount(do.place_doom),
    "add swarm": _on_card_by_amount(do.add_swarm, "enemy in play"),
    "defeat": _on_card(_defeat),
    "exhaust": _on_card(do.exhaust),
    "ready": _on_card(do.ready),
    "discard": _on_card(do.discard, _MOVABLE),
    "return to hand": _on_card(do.return_to_hand, _MOVABLE),
    "shuffle away": _on_card(do.shuffle_away, _MOVABLE),
    "remove from game": _on_card(do.remove_from_game, _MOVABLE),
    "add to victory display": _on_card(do.add_to_victory_display, _MOVABLE),
    "disengage": _on_card(do.disengage, "enemy in play"),
    "reveal": _on_card(do.reveal_location, "location in play"),
    "spawn": _on_card_and_you(do.spawn, "enemy"),
    "engage": _on_card_and_you(do.engage, "enemy in play"),
    "attack": _on_card_and_you(do.attack, "enemy in play"),
    "put into play": _on_card_and_you(do.put_into_play, "asset"),
    "take control": _on_card_and_you(do.take_control, "asset"),
    "resolve story": _on_card_and_you(do.resolve_story, "card"),
    "move": Effect(("card", "target"), _move, "investigator or enemy in play"),
    "draw": _on_you_by_amount(do.draw),
    "discover": _on_you_by_amount(do.discover),
    "gain resources": _on_you_by_amount(do.gain_resources),
    "gain actions": _on_you_by_amount(do.gain_actions),
    "lose actions": _on_you_by_amount(do.lose_actions),
    "choose and discard": _on_you_by_amount(do.choose_and_discard),
    "discard at random": _on_you(do.discard_at_random),
    "draw encounter": _on_you(do.draw_encounter),
    "take an action": _on_you(do.take_immediate_action),
    "reveal token": _on_you(do.reveal_outside_test),
    "resign": _on_you(do.resign),
    "advance act": _on_you(lambda you: do.advance_act(you.game)),
    "advance agenda": _on_you(lambda you: do.advance_agenda(you.game)),
    "opening hands": _on_you(lambda you: prepare_investigators(you.game)),
    "remember": Effect(("text",), lambda given: do.remember(given.you.game, given.text)),
    "record": Effect(("text",), lambda given: do.record(given.you.game, given.text)),
    "reach resolution": Effect(("text",), lambda given: do.reach_resolution(given.you.game, given.text)),
}
