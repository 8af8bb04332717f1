"""Views and options in words that every interface shares."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from arkham.catalog import catalog
from arkham.game.outcome import Outcome
from arkham.game.view import CardView, InvestigatorView, SkillTestView, Terms, View
from arkham.kernel import Option
from arkham.rules.faces import face
from arkham.rules.log import counted

SKILLS = ("willpower", "intellect", "combat", "agility")

_SINGULAR = {
    name + "s": name for name in ("action", "resource", "clue", "charge", "secret", "offering", "use", "asset")
}
_SINGULAR |= {"bounties": "bounty", "supplies": "supply", "cards from hand": "card from hand"}
_UNCOUNTED = ("exhaust", "discard this", "remove this", "exile this", "shuffle this", "clue threshold")


def visible_cards(view: View) -> dict[int, CardView]:
    """By handle."""
    cards = [
        *view.table,
        *view.locations,
        *view.enemies,
        *view.resolving,
        *view.encounter_discard,
        *view.victory_display,
        *filter(None, [view.source]),
    ]
    for you in view.investigators:
        cards += [
            you.card,
            *you.hand,
            *you.play_area,
            *you.threat_area,
            *you.discard,
            *you.bonded,
            *you.known_hunches.values(),
        ]
    for card in cards:  # It grows, so attachments of attachments are found too.
        cards += (*card.attachments, *card.beneath, *card.swarm)
    return {card.handle: card for card in cards}


def amounts(counts: Iterable[tuple[str, int]]) -> list[str]:
    return [
        name if name == "flipped" else f"{count} {_SINGULAR.get(name, name) if count == 1 else name}"
        for name, count in counts
    ]


def price(cost: Iterable[tuple[str, int]]) -> list[str]:
    return [name if name.startswith(_UNCOUNTED) else amounts([(name, count)])[0] for name, count in cost]


def condition(card: CardView) -> list[str]:
    """Its damage, tokens and attachments."""
    tokens_left = dict(card.tokens)
    details = [
        f"{harm} {tokens_left.pop(harm, 0)}/{card.values[limit]}"
        for harm, limit in (("damage", "health"), ("horror", "sanity"))
        if limit in card.values
    ]
    details += amounts(tokens_left.items())
    details += ["exhausted"] * card.exhausted
    details += [f"with {brief(other)}" for other in card.attachments]
    return details + [f"{other.name} beneath" for other in card.beneath]


def brief(card: CardView) -> str:
    details = condition(card)
    return f"{card.name} ({', '.join(details)})" if details else card.name


def percent(chance: Fraction) -> str:
    """Only a certainty is 0% or 100%."""
    rounded = int(chance * 100 + Fraction(1, 2))
    return f"{rounded if chance in (0, 1) else min(99, max(1, rounded))}%"


def odds(test: SkillTestView) -> str:
    if test.chance is None:
        return f"{test.value} against {test.difficulty}"
    exactly = "" if test.chance in (0, 1) else f" ({test.chance.numerator} in {test.chance.denominator})"
    return f"{test.value} against {test.difficulty}, {percent(test.chance)} to succeed{exactly}"


def sum_of(terms: Terms) -> str:
    """Such as "3 (base intellect) + 1 (Deduction)"."""
    parts = [f"{'-' if amount < 0 else '+'} {abs(amount)} ({source})" for source, amount in terms]
    return " ".join(parts).removeprefix("+ ")


def subject(option: Option) -> int | None:
    """The handle of the card that an option is chiefly about."""
    return option.target if option.source is None else option.source


def ability_id(option: Option, cards: Mapping[int, CardView]) -> str | None:
    """What names an option's ability from one game to the next, if it uses an ability or plays a card."""
    card = cards.get(option.source or 0)
    if card is None or card.code is None or option.kind not in ("use", "play"):
        return None
    names = ["play"] if option.kind == "play" else re.split("[:>@]", option.key)[2:]
    return f"{card.code}:{names[0]}" if names else None


def slots_in_use(cards: Iterable[CardView], slots: Mapping[str, int]) -> list[str]:
    used = [slot for card in cards for slot in slots_of(card)]
    return [f"{slot} {used.count(slot)}/{count}" for slot, count in slots.items() if slot in used]


def slots_of(card: CardView) -> tuple[str, ...]:
    return () if card.code is None else face(card.code).slots


def hunches(you: InvestigatorView) -> str:
    top = f", with {you.known_hunches[0].name} on top" if 0 in you.known_hunches else ""
    return counted(you.hunch_deck_size, "card") + top


def piles_and_bags(view: View) -> Iterator[tuple[str, str]]:
    """Titles and contents."""

    def names(cards: Iterable[CardView]) -> str:
        return ", ".join(card.name for card in cards) or "empty"

    def known(title: str, positions: Mapping[int, str]) -> list[tuple[str, str]]:
        return [(f"{title}, number {position + 1} from the top", name) for position, name in positions.items()]

    for bag, held in view.bags.items():
        yield f"Bag ({bag})", ", ".join(held)
    yield "Encounter deck", counted(view.encounter_deck_size, "card")
    yield "Encounter discard pile", names(view.encounter_discard)
    yield from known("Encounter deck", view.known_in_encounter_deck)
    yield "Victory display", names(view.victory_display)
    for you in view.investigators:
        yield f"{you.card.name}'s discard pile", names(you.discard)
        if you.hunch_deck_size:
            yield f"{you.card.name}'s hunch deck", hunches(you)
        if you.bonded:
            yield f"{you.card.name}'s bonded cards", names(you.bonded)
        yield from known(f"{you.card.name}'s deck", you.known_in_deck)
    yield from (("In effect", effect) for effect in view.effects)
    yield from (("Remember", fact) for fact in view.remembered)
    yield from (("Campaign log", entry) for entry in view.record)
    yield from (("Campaign log", f"{name}: {count}") for name, count in view.tallies.items())


def ending(outcome: Outcome) -> Iterator[str]:
    yield f"{'Won' if outcome.won else 'Lost'} in round {outcome.rounds}: {outcome.resolution}."
    for you in outcome.investigators:
        trauma = [
            f"{count} {kind} trauma"
            for count, kind in ((you.physical_trauma, "physical"), (you.mental_trauma, "mental"))
            if count
        ]
        yield f"{you.name}: {', '.join([you.lost or you.fate or 'survived', f'{you.experience} experience', *trauma])}."
    if outcome.story_asset is not None:
        seat = outcome.story_asset_seat
        who = "one investigator" if seat is None else outcome.investigators[seat].name
        yield f"In a campaign, {who} may add {catalog()[outcome.story_asset].label} to their deck."
