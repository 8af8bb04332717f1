"""Which cards an investigator may take, and how many under each limited option."""

from collections.abc import Iterator

from arkham.catalog import DeckOption
from arkham.decks.build import Build, Entry, Pile
from arkham.decks.cards import DeckCard, Role
from arkham.decks.checks.problem import Problem
from arkham.decks.options import describe, matches
from arkham.decks.phrases import either, every, times


def card_problems(build: Build, pile: Pile) -> Iterator[Problem]:
    limited: list[tuple[Entry, list[int]]] = []
    shares_slots = any(option.counts_every_match for option in pile.options)
    for entry in pile.entries:
        card = entry.card
        if problem := _barred(build, pile, card):
            yield problem
        elif card.role is Role.CHOSEN:
            match _admission(pile.options, card, shares_slots):
                case Problem() as problem:
                    yield problem
                case []:
                    yield _no_access(build, pile, card)
                case [*places]:
                    limited.append((entry, places))
        elif card.role is Role.BASIC_WEAKNESS:
            # It needs no option to admit it, but a ban holds: Subject 5U-21 cannot be Indebted.
            bans = [option for option in pile.options if option.effect == "forbid"]
            if isinstance(ban := _admission(bans, card, shares_slots=False), Problem):
                yield ban
    if limited:
        yield from _overflows(pile.options, limited)


def may_take(build: Build, card: DeckCard) -> bool:
    """Whether a first copy of the card could be chosen for the main deck."""
    if card.role is not Role.CHOSEN or _barred(build, build.main, card):
        return False
    admission = _admission(build.main.options, card, shares_slots=False)
    return admission != [] and not isinstance(admission, Problem)


def _barred(build: Build, pile: Pile, card: DeckCard) -> Problem | None:
    """What keeps a card out whatever the deckbuilding options say."""
    if card.forbidden:
        return Problem("taboo", f"Taboo list {build.deck.taboo} forbids {card.label}.", (card.code,))
    if (only := card.facts.restricted_to) is not None:
        front = build.front
        if front.traits.isdisjoint(only.traits) and set(front.classes).isdisjoint(only.classes):
            kinds = either([*only.traits, *map(str.title, only.classes)])
            message = f"{card.label} is only for {kinds} investigators, and {front.name} is not one."
            return Problem("restricted", message, (card.code,))
    if card.role is Role.CHOSEN:
        return None
    if card.role is Role.BONDED:
        message = f"{card.label} is bonded to {card.facts.bonded_to}: it is set aside, never put in the {pile.name}."
        return Problem("bonded", message, (card.code,))
    if card.role is Role.NEVER:
        what = "the back of a card" if card.facts.is_back else "not a card that can be in a deck"
        return Problem("not_a_deck_card", f"{card.code} {card.label} is {what}.", (card.code,))
    if pile is not build.main and card.role is not Role.SIGNATURE:
        return _no_access(build, pile, card)
    return None


def _admission(options: list[DeckOption], card: DeckCard, shares_slots: bool) -> Problem | list[int] | None:
    """None if the card is freely allowed; else the ban on it, or the places of the limited options it may use."""
    places = []
    for place, option in enumerate(options):
        if option.effect == "count" or not matches(option, card):
            continue
        if option.effect == "forbid":
            message = f"{card.label} is not allowed: {option.name or 'the investigator'} rules out {describe(option)}."
            return Problem("forbidden", message, (card.code,))
        if option.limit is not None:
            places.append(place)
        elif not (shares_slots and any(other.counts_every_match and matches(other, card) for other in options)):
            return None
    return places


def _no_access(build: Build, pile: Pile, card: DeckCard) -> Problem:
    kind = f"{'/'.join(map(str.title, card.facts.classes))} {card.facts.type}"
    level = "" if card.level is None else f"level {card.level} "
    kind += " as customized" if card.boxes else ""
    allowed = "; ".join(_option_wording(option) for option in pile.options if option.effect == "allow")
    message = f"{card.facts.label} is a {level}{kind}, but {build.back.name}'s {pile.name} takes only: {allowed}."
    return Problem("access", message, (card.code,))


def _overflows(options: list[DeckOption], limited: list[tuple[Entry, list[int]]]) -> Iterator[Problem]:
    """Seat the copies in the limited options, moving earlier ones aside, and report the groups that cannot fit."""
    seated: dict[int, list[list[int]]] = {place: [] for _, places in limited for place in places}

    def seat(places: list[int], tried: set[int]) -> bool:
        for place in places:
            if place in tried:
                continue
            tried.add(place)
            held = seated[place]
            if len(held) < (options[place].limit or 0):
                held.append(places)
                return True
            for index, other in enumerate(held):
                if seat(other, tried):
                    held[index] = places
                    return True
        return False

    crowded: list[set[int]] = []
    for entry, places in limited:
        for _ in range(entry.counted):
            tried: set[int] = set()
            if not seat(places, tried):
                joined = tried.union(*(group for group in crowded if group & tried))
                crowded = [group for group in crowded if not group & tried] + [joined]
                break

    for group in sorted(crowded, key=min):
        entries = [entry for entry, places in limited if entry.counted and group.issuperset(places)]
        total, room = sum(entry.counted for entry in entries), sum(options[place].limit or 0 for place in group)
        rules = every(_option_wording(options[place]) for place in sorted(group))
        names = ", ".join(times(entry.counted, entry.card.label) for entry in entries)
        message = f"{total} cards depend on limited options ({rules}); remove {total - room} of: {names}."
        yield Problem("option_limit", message, tuple(entry.card.code for entry in entries))


def _option_wording(option: DeckOption) -> str:
    return describe(option, with_limit=True) + (f" from {option.name}" if option.name else "")
