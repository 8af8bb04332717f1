"""The choices that an investigator's card asks for: a class, a deck size or an option."""

from collections.abc import Iterator
from itertools import product

from arkham.catalog import DeckRules
from arkham.decks.build import SIZE_CHOICE, Build
from arkham.decks.checks.problem import Problem
from arkham.decks.phrases import either, quoted

_NAMES = {
    SIZE_CHOICE: "deck size",
    "faction_selected": "secondary class",
    "faction_1": "first class",
    "faction_2": "second class",
    "option_selected": "option",
}


def offered_picks(rules: DeckRules) -> dict[str, list[str]]:
    """The values that each choice may take, under its key in `Deck.choices`."""
    offered = {SIZE_CHOICE: list(map(str, rules.size_choices))} if rules.size_choices else {}
    for option in rules.options:
        if option.choice:
            offered[option.choice] = [*option.class_choices, *(str(other.name) for other in option.alternatives)]
    return offered


def pick_name(key: str) -> str:
    return _NAMES.get(key, key)


def completions(build: Build) -> list[dict[str, str]]:
    """Every different way to make the choices that the deck leaves out; empty if it leaves none out."""
    offered = offered_picks(build.main.rules)
    missing = [key for key in offered if key not in build.deck.choices]
    if not missing:
        return []
    taken = {build.deck.choices.get(key) for key in offered}
    ways: dict[frozenset[str], dict[str, str]] = {}
    for values in product(*(offered[key] for key in missing)):
        if len({*values} - taken) == len(values):
            ways.setdefault(frozenset(values), dict(zip(missing, values, strict=True)))
    return list(ways.values())


def pick_problems(build: Build) -> Iterator[Problem]:
    seen = set()
    for key, values in offered_picks(build.main.rules).items():
        pick = build.deck.choices[key]
        if pick not in values:
            message = f"{build.back.name}'s {pick_name(key)} must be {either(values)}, not {quoted(pick)}."
            yield Problem("choice", message, (build.back.code,))
        elif pick in seen:
            yield Problem("choice", f"{build.back.name} has chosen {pick} twice.", (build.back.code,))
        seen.add(pick)
