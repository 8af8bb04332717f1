"""Rules that count cards: deck size, copies, and "at least" requirements."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from arkham.catalog import Keyword, catalog
from arkham.decks.build import Build, Entry, Pile
from arkham.decks.cards import MYRIAD_COPIES, USUAL_LIMIT, Role
from arkham.decks.checks.problem import Problem
from arkham.decks.deck import RANDOM_WEAKNESS, listed_codes
from arkham.decks.options import describe, matches
from arkham.decks.phrases import copies, counted, every
from arkham.decks.sheets import MOST_BOXES

_LIMITED_SINGLY = (Role.STORY, Role.BASIC_WEAKNESS)


def size_problems(build: Build, pile: Pile) -> Iterator[Problem]:
    count, size = pile.counted, pile.size
    if count != size:
        terms = "".join(f", {change:+} for {cause}" for cause, change in pile.size_changes)
        yield Problem(
            "deck_size",
            f"The {pile.name} has {counted(count, 'card')} and needs {size}{terms and f' ({pile.base_size}{terms})'}: "
            f"{'add' if count < size else 'remove'} {abs(count - size)}. "
            "Signature cards, weaknesses, story cards and permanents do not count.",
        )


def copy_problems(build: Build, pile: Pile) -> Iterator[Problem]:
    titles: dict[str, list[Entry]] = defaultdict(list)
    for entry in pile.entries:
        card = entry.card
        if card.role is Role.CHOSEN:
            titles[card.name].append(entry)
        elif card.role in _LIMITED_SINGLY and entry.counted > card.limit and card.code != RANDOM_WEAKNESS:
            yield _too_many([entry], card.label, card.limit, "")

    # A limit on every title is under None.
    imposed: dict[str | None, tuple[int, str]] = {}
    if pile.rules.copies_per_title:
        imposed[None] = pile.rules.copies_per_title, f" in the {pile.name}"
    for source, effect, _ in pile.effects:
        if effect.copies_per_title:
            imposed[None] = effect.copies_per_title, f" with {source.name}"
        if effect.copies_of_attached:
            for code in listed_codes(build.deck, f"attachments_{source.code}"):
                if code in catalog():
                    imposed[catalog()[code].name] = effect.copies_of_attached, f" with {source.name}"

    for title, entries in titles.items():
        # Nearly every title is one card within its own limit, and this loop is the costliest part of a check.
        if len(entries) == 1 and not imposed and entries[0].counted <= entries[0].card.limit:
            continue
        total = sum(entry.counted for entry in entries)
        limit, why = min(map(_title_limit, entries)), ""
        if (other := imposed.get(title) or imposed.get(None)) and other[0] < limit:
            limit, why = other
        if total > limit:
            yield _too_many(entries, title, limit, why)
        else:
            yield from (
                _too_many([entry], entry.card.label, entry.card.limit, "")
                for entry in entries
                if entry.counted > entry.card.limit
            )


def _title_limit(entry: Entry) -> int:
    """A card limited by subtitle leaves its title the usual limit."""
    facts = entry.card.facts
    if facts.deck_effect and facts.deck_effect.one_per_subname:
        return MYRIAD_COPIES if Keyword.MYRIAD in facts.keywords else USUAL_LIMIT
    return entry.card.limit


def _too_many(entries: list[Entry], name: str, limit: int, why: str) -> Problem:
    total = sum(entry.counted for entry in entries)
    versions = ", counting every level and subtitle" if len(entries) > 1 else ""
    message = f"There are {copies(total)} of {name}{versions}; the limit{why} is {limit}."
    return Problem("copies", message, tuple(entry.card.code for entry in entries))


def trait_limit_problems(build: Build, pile: Pile) -> Iterator[Problem]:
    for trait in sorted({effect.rules.one_per_trait for effect in pile.effects if effect.rules.one_per_trait}):
        cards = [entry.card for entry in pile.entries if trait in entry.card.traits]
        if len(cards) > 1:
            message = f"A deck may hold only one {trait}; this has {every(card.label for card in cards)}."
            yield Problem("copies", message, tuple(card.code for card in cards))


def quota_problems(build: Build, pile: Pile) -> Iterator[Problem]:
    quotas = [(build.back.name, quota) for quota in pile.rules.quotas]
    quotas += [(effect.source.name, quota) for effect in pile.effects for quota in effect.rules.quotas]
    for source, quota in quotas:
        aside = {code for signature in pile.rules.signatures if signature.set_aside for code in signature.codes}
        found = [entry for entry in pile.entries if entry.card.code not in aside and matches(quota.among, entry.card)]
        if (total := sum(entry.copies for entry in found)) < quota.cards:
            message = f"{source} needs at least {quota.cards} {describe(quota.among)}; the deck has {total}."
            yield Problem("at_least", message, tuple(entry.card.code for entry in found))

    for option in pile.options:
        if needed := option.at_least:
            totals = Counter[str]()
            for card, count, _ in pile.entries:
                if card.role is Role.CHOSEN:
                    for name in card.facts.classes:
                        totals[name] += count
            if sum(totals[name] >= needed.cards for name in option.classes) < needed.classes:
                have = ", ".join(f"{totals[name]} {name.title()}" for name in option.classes)
                yield Problem(
                    "at_least",
                    f"{build.back.name} needs at least {needed.cards} cards from each of {needed.classes} classes; "
                    f"the deck has {have}.",
                )


def sheet_problems(build: Build, pile: Pile) -> Iterator[Problem]:
    for card, _, _ in pile.entries:
        if not card.marks:
            continue
        if card.boxes > MOST_BOXES:
            message = f"{card.name} has {card.boxes} boxes marked; an upgrade sheet allows {MOST_BOXES}."
            yield Problem("customization", message, (card.code,))
        for index, mark in sorted(card.marks.items()):
            if mark.boxes > (boxes := card.rows[index].boxes if index < len(card.rows) else 0):
                message = f"Row {index} of {card.name}'s upgrade sheet has {counted(boxes, 'box')}, not {mark.boxes}."
                yield Problem("customization", message, (card.code,))
