"""The cards that an investigator must have, and that nobody else may."""

from collections.abc import Iterator

from arkham.catalog import Keyword, Signature, catalog
from arkham.decks.build import Build, Entry, Pile
from arkham.decks.cards import Role
from arkham.decks.checks.problem import Problem
from arkham.decks.deck import TRANSFORMED
from arkham.decks.phrases import copies, either, every

_CARDS_PER_EXTRA_COPY = 10


def signature_problems(build: Build, pile: Pile, players: int | None) -> Iterator[Problem]:
    held = [entry for entry in pile.entries if entry.card.role is Role.SIGNATURE]
    groups = signature_groups(pile)
    claimed: set[str] = set()
    for group in groups:
        # An advanced version may be newer than the investigator's list.
        found = [entry for entry in held if {entry.card.code, entry.card.facts.alternate_of} & {*group.codes}]
        claimed.update(entry.card.code for entry in found)
        if group.choose:
            yield from _chosen_problems(build, group, found)
        elif found or not _is_usurped(build):
            yield from _required_problems(build, pile, group, found, _required_copies(pile, group, players))

    for card, _, _ in held:
        if card.code not in claimed:
            owner = catalog().original(card.facts.signature_of[0])
            if owner.code == build.investigator.code:
                message = f"{card.label} is not among the requirements of this version of {owner.name}'s {pile.name}."
            else:
                message = f"{card.label} is a signature card of {owner.name} ({owner.code}), and of nobody else."
            yield Problem("signature", message, (card.code,))


def signature_groups(pile: Pile) -> list[Signature]:
    return [*pile.rules.signatures, *(group for effect in pile.effects for group in effect.rules.signatures)]


def _is_usurped(build: Build) -> bool:
    """Whether a card of the deck has turned into its investigator, which costs the signature cards."""
    into = build.deck.choices.get(TRANSFORMED)
    return into is not None and any(entry.card.facts.back == into for entry in build.main.entries)


def _required_copies(pile: Pile, group: Signature, players: int | None) -> range:
    low = high = group.copies
    if group.scales_with == "investigators":
        low, high = players or 1, players or group.copies
    elif group.scales_with == "disciplines":
        codes = {code for other in pile.rules.signatures if other.choose for code in other.codes}
        low = high = max(1, sum(entry.card.code in codes for entry in pile.entries))
    elif group.scales_with == "deck_size" and pile.rules.size_choices:
        # No ruling says whether "deck size" is the one chosen or the one that other cards make of it; both pass.
        steps = ((size - pile.rules.size_choices[0]) // _CARDS_PER_EXTRA_COPY for size in (pile.base_size, pile.size))
        low, high = sorted(min(max(1, 1 + step), group.copies) for step in steps)
    return range(low, high + 1)


def _required_problems(
    build: Build, pile: Pile, group: Signature, found: list[Entry], required: range
) -> Iterator[Problem]:
    """A replacement may stand in for the usual card or join it; an advanced version only stands in."""
    replacements = [entry for entry in found if Keyword.REPLACEMENT in entry.card.facts.keywords]
    for card, count, _ in replacements:
        if count > card.limit:
            message = f"There are {copies(count)} of {card.label}; the limit is {card.limit}."
            yield Problem("signature", message, (card.code,))

    usual = [entry for entry in found if entry not in replacements]
    total = sum(entry.copies for entry in usual)
    if total in required or (replacements and not total):
        return
    first = catalog()[group.codes[0]]
    wanted = copies(required[0]) if len(required) == 1 else f"{required[0]} to {required[-1]} copies"
    versions = ", usual or advanced" if len(usual) > 1 else ""
    yield Problem(
        "signature",
        f"{build.back.name}'s {pile.name} needs {wanted} of {first.label}{versions}; it has {total or 'none'}.",
        tuple(entry.card.code for entry in usual) or (first.code,),
    )


def _chosen_problems(build: Build, group: Signature, found: list[Entry]) -> Iterator[Problem]:
    least = 1 if group.scales_with else group.copies
    if least <= len(found) <= group.copies and all(entry.copies == 1 for entry in found):
        return
    cards = [catalog()[code] for code in group.codes]
    wanted = f"{least} to {group.copies}" if group.scales_with else str(least)
    have = every(f"{entry.copies}x {entry.card.facts.subname}" for entry in found) or "none"
    yield Problem(
        "signature",
        f"{build.front.name} needs {wanted} different {cards[0].name} cards "
        f"(from {either(str(card.subname) for card in cards)}); the deck has {have}.",
        tuple(entry.card.code for entry in found) or group.codes,
    )
