"""A view, a decision and an outcome as lines of text."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from arkham.game.outcome import Outcome
from arkham.game.view import CardView, InvestigatorView, LogLine, View
from arkham.rules.log import counted
from arkham.session import wording
from arkham.session.menus import Menu
from arkham.session.settings import Habit
from arkham.session.wording import SKILLS, brief, condition, odds, percent, price, slots_in_use, sum_of

_HEADINGS = {"phase": "==", "turn": "--", "resolution": "=="}


def log_lines(lines: Iterable[LogLine]) -> Iterator[str]:
    for line in lines:
        if mark := _HEADINGS.get(line.kind):
            yield ""
            yield f"{mark} {line.text} {mark}"
        else:
            yield "  " * line.depth + line.text


def _namer(view: View) -> Callable[[CardView], str]:
    """Look-alikes on the map are told apart by their handles."""
    counts = Counter(card.name for card in (*view.locations, *view.enemies))
    return lambda card: f"{card.name} #{card.handle}" if counts[card.name] > 1 else card.name


def _enemy(enemy: CardView, view: View, name: str) -> str:
    numbers = [f"{value} {enemy.values[value]}" for value in ("fight", "evade") if value in enemy.values]
    numbers.append(f"hits for {enemy.values['damage']} damage and {enemy.values['horror']} horror")
    details = numbers + condition(enemy) + list(enemy.keywords)
    details += [f"engaged with {view.investigators[seat].card.name}" for seat in enemy.engaged_with]
    details += [f"swarm card #{card.handle} ({', '.join(condition(card))})" for card in enemy.swarm]
    return f"{name}: {', '.join(details)}"


def _map(view: View) -> Iterator[str]:
    name = _namer(view)
    names = {location.handle: name(location) for location in view.locations}
    for location in view.locations:
        details = [f"shroud {location.values['shroud']}" if "shroud" in location.values else "unrevealed"]
        details += condition(location) + [f"victory {location.values.get('victory')}"] * ("victory" in location.values)
        exits = ", ".join(names[handle] for handle in location.connections) or "nowhere"
        yield f"{name(location)}: {', '.join(details)} → {exits}"
        for you in view.investigators:
            if you.fate is None and you.card.location == location.handle:
                yield f"    @ {you.card.name}"
        for enemy in view.enemies:
            if enemy.location == location.handle:
                yield f"    ! {_enemy(enemy, view, name(enemy))}"


def _investigator(you: InvestigatorView) -> Iterator[str]:
    card = you.card
    if you.fate is not None:
        yield f"{card.name}: {you.fate}"
        return
    actions = " + ".join([counted(you.actions, "action"), *[f"1 from {source}" for source in you.additional_actions]])
    yield f"{card.name}: {', '.join([*condition(card), counted(you.resources, 'resource'), actions])}"
    skills = ", ".join(f"{skill} {card.values[skill]}" for skill in SKILLS)
    yield f"    {skills}; deck {you.deck_size}, discard pile {len(you.discard)}"
    held = [card.name + (f" [{card.values['cost']}]" if "cost" in card.values else "") for card in you.hand]
    yield f"    Hand: {', '.join(held) or 'empty'}"
    for title, cards in (("In play", you.play_area), ("Threat area", you.threat_area)):
        if cards:
            yield f"    {title}: {', '.join(map(brief, cards))}"
    if slots := slots_in_use(you.play_area + you.threat_area, you.slots):
        yield f"    Slots: {', '.join(slots)}"
    if you.hunch_deck_size:
        yield f"    Hunch deck: {wording.hunches(you)}"


def _progress(view: View) -> Iterator[str]:
    for card in view.table:
        if card.kind == "agenda":
            yield f"Agenda: {card.name}, doom {view.doom}/{card.values.get('doom threshold', '–')}"
        elif card.kind == "act":
            clues = sum(you.card.tokens.get("clues", 0) for you in view.investigators)
            goals = [f"Clues {clues}/{card.values['clue threshold']}."] if "clue threshold" in card.values else []
            yield " ".join(
                [f"Act: {brief(card)}.", *goals, *[text for text in card.text if text.startswith("Objective")]]
            )
        elif card.kind != "scenario" or card.tokens:
            yield f"In play: {brief(card)}"
    yield from (f"In effect: {effect}" for effect in view.effects)
    yield from (f"Remember: {fact}" for fact in view.remembered)


def board(view: View) -> Iterator[str]:
    yield ""
    yield f"─── Round {view.round}, {view.phase} phase ───" if view.round else "─── Set-up ───"
    yield from _progress(view)
    yield from _map(view)
    for you in view.investigators:
        yield from _investigator(you)


def piles(view: View) -> list[str]:
    return [f"{title}: {contents}" for title, contents in wording.piles_and_bags(view)]


def question(menu: Menu, habits: Mapping[str, Habit]) -> Iterator[str]:
    decision, view = menu.decision, menu.view
    yield ""
    if view.source is not None and view.source.kind != "investigator":
        yield f"From: {view.source.name}"
    if view.stack:
        yield f"While: {' › '.join(view.stack)}"
    if (test := view.test) is not None:
        yield f"Test: {test.skill} {odds(test)}. {test.value} = {sum_of(test.terms)}"
    yield f"[{', '.join(view.investigators[seat].card.name for seat in menu.games)}] {decision.prompt}"
    counts = Counter((choice.seat, choice.option.label) for choice in menu.choices)
    on_map = Counter(card.name for card in (*view.locations, *view.enemies))
    ambiguous = {card.handle for card in (*view.locations, *view.enemies) if on_map[card.name] > 1}
    for number, choice in enumerate(menu.choices, 1):
        option, coming = choice.option, menu.preview(choice)
        handle = option.target or option.source
        mark = f" #{handle}" if handle and (counts[choice.seat, option.label] > 1 or handle in ambiguous) else ""
        who = f"{view.investigators[choice.seat].card.name}: " if choice.seat != decision.seat else ""
        chance = None if coming is None or coming.chance is None else f"{percent(coming.chance)} to succeed"
        notes = [
            ", ".join(price(option.cost)),
            choice.note,
            chance,
            habits.get(menu.ability(choice) or ""),
            option.warning,
        ]
        yield f"{number:>3}. {who}{option.label}{mark}" + (
            f"  [{'; '.join(filter(None, notes))}]" if any(notes) else ""
        )


def ending(outcome: Outcome) -> list[str]:
    return ["", *wording.ending(outcome)]
