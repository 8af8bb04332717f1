"""Answers to what a player asks between choices."""

from collections.abc import Iterator

from pydantic import ValidationError

from arkham.catalog import catalog
from arkham.errors import ArkhamError
from arkham.game import Game, View
from arkham.game.looking import describe_card
from arkham.game.view import CardView
from arkham.rules.faces import is_playable
from arkham.session.menus import Menu
from arkham.session.settings import Settings
from arkham.session.translating import Translator
from arkham.session.wording import slots_of, sum_of

_SETTINGS = ("windows", "strict_undo", "real_bag", "printed_text")
"""Those that bear on plain play."""


def card_lines(card: CardView, view: View, say: Translator) -> Iterator[str]:
    numbers = [f"{name} {value}" for name, value in card.values.items()]
    slots = [f"{slot} slot" for slot in slots_of(card)]
    yield f"{say(card.name)} ({card.kind}): " + ", ".join([*card.traits, *card.keywords, *numbers, *slots])
    yield from (f"    {say(text)}" for text in say.text(card, view))


def hand(menu: Menu, say: Translator) -> Iterator[str]:
    for card in menu.view.investigators[menu.decision.seat].hand:
        yield from card_lines(card, menu.view, say)


def _in_sight(wanted: str, menu: Menu, say: Translator) -> list[CardView]:
    found = [
        card for card in menu.cards.values() if wanted in f"{card.name} #{card.handle} {say(card.name)}".casefold()
    ]
    return list({(card.name, card.code, card.location and card.handle): card for card in found}.values())


def cards_called(wanted: str, menu: Menu, game: Game, say: Translator) -> Iterator[str]:
    codes = {catalog().original(facts.code).code for facts in catalog().matches(wanted) if is_playable(facts.code)}
    # An encounter card that has not come up is not spoilt.
    found = _in_sight(wanted, menu, say) or [
        describe_card(code) for code in sorted(codes) if catalog()[code].encounter_set is None
    ]
    if not found:
        yield "No such card is in sight."
    for card in found:
        yield from card_lines(card, menu.view, say)
        for name, terms in game.explain(menu.view.seat, card.handle).items() if card.handle else ():
            yield say(f"    {name.capitalize()} {card.values.get(name, 0)} = {sum_of(terms)}")


def reasons(wanted: str, menu: Menu, say: Translator) -> list[str]:
    lines = [
        say(f"{card.name}: {' '.join(menu.why_not(card.handle)) or 'All that can be done with it is on offer.'}")
        for card in _in_sight(wanted, menu, say)
    ]
    return list(dict.fromkeys(lines)) or ["No such card is in sight."]


def change_setting(settings: Settings, words: str) -> list[str]:
    """With nothing to change, it only lists them."""
    name, _, value = words.rpartition(" ")
    name = "_".join(name.replace("-", " ").split())
    if words and name not in _SETTINGS:
        raise ArkhamError(f"Type set, one of {', '.join(_SETTINGS)}, and a value.")
    if words:
        try:
            setattr(settings, name, value)
        except ValidationError as error:
            allowed = "relevant or all" if name == "windows" else "yes or no"
            raise ArkhamError(f"{name} can be {allowed}.") from error
        settings.save()
    values = {name: getattr(settings, name) for name in _SETTINGS} | settings.habits
    return [f"{name}: {'yes' if value is True else value or 'no'}" for name, value in values.items()]
