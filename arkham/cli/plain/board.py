"""A view, a decision and an outcome as lines of text."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from arkham.catalog import catalog
from arkham.game.outcome import Outcome
from arkham.game.view import CardView, InvestigatorView, LogLine, View
from arkham.kernel import Decision
from arkham.rules.log import counted

_SKILLS = ("willpower", "intellect", "combat", "agility")
_HEADINGS = {"phase": "==", "turn": "--", "resolution": "=="}


def log_lines(lines: Iterable[LogLine]) -> Iterator[str]:
    for line in lines:
        if mark := _HEADINGS.get(line.kind):
            yield ""
            yield f"{mark} {line.text} {mark}"
        else:
            yield "  " * line.depth + line.text


def visible_cards(view: View) -> list[CardView]:
    cards = [
        *view.table,
        *view.locations,
        *view.enemies,
        *view.resolving,
        *view.encounter_discard,
        *view.victory_display,
    ]
    for you in view.investigators:
        cards += [you.card, *you.hand, *you.play_area, *you.threat_area, *you.discard, *you.bonded]
    return cards + [other for card in cards for other in (*card.attachments, *card.beneath, *card.swarm)]


def _namer(view: View) -> Callable[[CardView], str]:
    """Look-alikes on the map are told apart by their handles."""
    counts = Counter(card.name for card in (*view.locations, *view.enemies))
    return lambda card: f"{card.name} #{card.handle}" if counts[card.name] > 1 else card.name


def _amounts(amounts: Iterable[tuple[str, int]]) -> list[str]:
    return [f"{count} {_SINGULAR.get(name, name) if count == 1 else name}" for name, count in amounts]


_SINGULAR = {
    name + "s": name for name in ("action", "resource", "clue", "charge", "secret", "offering", "use", "asset")
}
_SINGULAR |= {"bounties": "bounty", "supplies": "supply", "cards from hand": "card from hand"}


def _condition(card: CardView) -> list[str]:
    tokens_left = dict(card.tokens)
    details = [
        f"{harm} {tokens_left.pop(harm, 0)}/{card.values[limit]}"
        for harm, limit in (("damage", "health"), ("horror", "sanity"))
        if limit in card.values
    ]
    details += _amounts(tokens_left.items())
    details += ["exhausted"] * card.exhausted
    details += [f"with {_brief(other)}" for other in card.attachments]
    return details + [f"{other.name} beneath" for other in card.beneath]


def _brief(card: CardView) -> str:
    details = _condition(card)
    return f"{card.name} ({', '.join(details)})" if details else card.name


def _enemy(enemy: CardView, view: View, name: str) -> str:
    numbers = [f"{value} {enemy.values[value]}" for value in ("fight", "evade") if value in enemy.values]
    numbers.append(f"hits for {enemy.values['damage']} damage and {enemy.values['horror']} horror")
    details = numbers + _condition(enemy) + list(enemy.keywords)
    details += [f"engaged with {view.investigators[seat].card.name}" for seat in enemy.engaged_with]
    details += [f"swarm card #{card.handle} ({', '.join(_condition(card))})" for card in enemy.swarm]
    return f"{name}: {', '.join(details)}"


def _map(view: View) -> Iterator[str]:
    name = _namer(view)
    names = {location.handle: name(location) for location in view.locations}
    for location in view.locations:
        details = [f"shroud {location.values['shroud']}" if "shroud" in location.values else "unrevealed"]
        details += _condition(location) + [f"victory {location.values.get('victory')}"] * ("victory" in location.values)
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
    yield f"{card.name}: {', '.join([*_condition(card), counted(you.resources, 'resource'), actions])}"
    skills = ", ".join(f"{skill} {card.values[skill]}" for skill in _SKILLS)
    yield f"    {skills}; deck {you.deck_size}, discard pile {len(you.discard)}"
    held = [card.name + (f" [{card.values['cost']}]" if "cost" in card.values else "") for card in you.hand]
    yield f"    Hand: {', '.join(held) or 'empty'}"
    for title, cards in (("In play", you.play_area), ("Threat area", you.threat_area)):
        if cards:
            yield f"    {title}: {', '.join(map(_brief, cards))}"


def _progress(view: View) -> Iterator[str]:
    for card in view.table:
        if card.kind == "agenda":
            yield f"Agenda: {card.name}, doom {view.doom}/{card.values.get('doom threshold', '–')}"
        elif card.kind == "act":
            clues = sum(you.card.tokens.get("clues", 0) for you in view.investigators)
            goals = [f"Clues {clues}/{card.values['clue threshold']}."] if "clue threshold" in card.values else []
            yield " ".join(
                [f"Act: {_brief(card)}.", *goals, *[text for text in card.text if text.startswith("Objective")]]
            )
        elif card.kind != "scenario" or card.tokens:
            yield f"In play: {_brief(card)}"
    yield from (f"In effect: {effect}" for effect in view.effects)
    yield from (f"Remember: {fact}" for fact in view.remembered)


def board(view: View) -> Iterator[str]:
    yield ""
    yield f"─── Round {view.round}, {view.phase} phase ───" if view.round else "─── Set-up ───"
    yield from _progress(view)
    yield from _map(view)
    for you in view.investigators:
        yield from _investigator(you)


def piles_and_bags(view: View) -> Iterator[str]:
    def names(cards: Iterable[CardView]) -> str:
        return ", ".join(card.name for card in cards) or "empty"

    def known(title: str, positions: Mapping[int, str]) -> list[str]:
        return [f"{title}, number {position + 1} from the top: {name}" for position, name in positions.items()]

    for bag, held in view.bags.items():
        yield f"Bag ({bag}): {', '.join(held)}"
    yield f"Encounter deck: {counted(view.encounter_deck_size, 'card')}"
    yield f"Encounter discard pile: {names(view.encounter_discard)}"
    yield from known("Encounter deck", view.known_in_encounter_deck)
    yield f"Victory display: {names(view.victory_display)}"
    for you in view.investigators:
        yield f"{you.card.name}'s discard pile: {names(you.discard)}. Bonded cards: {names(you.bonded)}"
        yield from known(f"{you.card.name}'s deck", you.known_in_deck)


def card_lines(card: CardView) -> Iterator[str]:
    numbers = [f"{name} {value}" for name, value in card.values.items()]
    yield f"{card.name} ({card.kind}): " + ", ".join([*card.traits, *card.keywords, *numbers])
    yield from (f"    {text}" for text in card.text)


def question(decision: Decision, view: View) -> Iterator[str]:
    yield ""
    if view.test is not None:
        test = view.test
        terms = ", ".join(f"{source} {amount:+}" for source, amount in test.terms)
        yield f"Test: {test.skill} {test.value} ({terms}) against difficulty {test.difficulty}"
    elif view.stack and decision.kind != "reaction":
        yield f"While: {' › '.join(view.stack)}"
    yield f"[{view.investigators[decision.seat].card.name}] {decision.prompt}"
    counts = Counter(option.label for option in decision.options)
    on_map = Counter(card.name for card in (*view.locations, *view.enemies))
    ambiguous = {card.handle for card in (*view.locations, *view.enemies) if on_map[card.name] > 1}
    for number, option in enumerate(decision.options, 1):
        handle = option.target or option.source
        mark = f" #{handle}" if handle and (counts[option.label] > 1 or handle in ambiguous) else ""
        price = [
            currency if currency.startswith(_UNCOUNTED) else _amounts([(currency, amount)])[0]
            for currency, amount in option.cost
        ]
        notes = "; ".join(filter(None, [", ".join(price), option.warning]))
        yield f"{number:>3}. {option.label}{mark}" + (f"  [{notes}]" if notes else "")


_UNCOUNTED = ("exhaust", "discard this", "remove this", "exile this", "shuffle this", "clue threshold")


def ending(outcome: Outcome) -> Iterator[str]:
    yield ""
    yield f"{'Won' if outcome.won else 'Lost'} in round {outcome.rounds}: {outcome.resolution}."
    for you in outcome.investigators:
        trauma = [
            f"{count} {kind} trauma"
            for count, kind in ((you.physical_trauma, "physical"), (you.mental_trauma, "mental"))
            if count
        ]
        yield f"{you.name}: {', '.join([you.fate or 'survived', f'{you.experience} experience', *trauma])}."
    if outcome.story_asset is not None:
        seat = outcome.story_asset_seat
        who = "one investigator" if seat is None else outcome.investigators[seat].name
        yield f"In a campaign, {who} may add {catalog()[outcome.story_asset].label} to their deck."
