"""A card's facts in words, away from any game."""

from collections.abc import Iterator

from arkham.catalog import CardFacts, CardType, DeckOption, DeckRules, Wording, catalog
from arkham.decks.options import describe
from arkham.decks.phrases import either, times

_NUMBERS = ("level", "cost", "health", "sanity", "fight", "evade", "shroud", "clues", "doom", "swarming")
_NUMBERS_UNLESS_ZERO = ("damage", "horror", "victory")


def fact_rows(card: CardFacts) -> list[tuple[str, str]]:
    """Titles and values."""
    return [(title, value) for title, value in (*_facts(card), *_relations(card)) if value]


def _facts(card: CardFacts) -> Iterator[tuple[str, str]]:
    weakness = {"basic": "basic weakness", "other": "weakness", None: ""}[card.weakness]
    kind = f"{'/'.join(map(str.title, card.classes))} {card.type}".strip()
    yield "Type", ", ".join(filter(None, [kind, weakness, "unique" if card.unique else ""]))
    yield "Traits", ", ".join(sorted(card.traits))
    yield "Keywords", ", ".join(keyword.replace("_", " ") for keyword in sorted(card.keywords))
    for field in (*_NUMBERS, *_NUMBERS_UNLESS_ZERO):
        if (value := getattr(card, field)) or (value == 0 and field in _NUMBERS):
            scales = getattr(card, f"{field}_per_investigator", False)
            yield field.title(), f"{value} per investigator" if scales else str(value)
    icons = ", ".join(f"{count} {skill}" for skill, count in card.icons if count)
    yield "Skills" if card.type is CardType.INVESTIGATOR else "Icons", icons
    yield "Slots", ", ".join(card.slots)
    if uses := card.uses:
        yield "Uses", f"{uses.count} {uses.kind}" + (" per investigator" if uses.per_investigator else "")
    if rules := card.deck_rules:
        yield from _deckbuilding(rules)


def _deckbuilding(rules: DeckRules) -> Iterator[tuple[str, str]]:
    yield "Deck size", either(map(str, rules.size_choices or [rules.size]))
    yield "Options", "; ".join(_option(option) for option in rules.options if option.effect == "allow")
    yield "Never", "; ".join(describe(option) for option in rules.options if option.effect == "forbid")
    needs = [
        ("up to " if group.scales_with else "") + times(group.copies, catalog()[group.codes[0]].name)
        for group in rules.signatures
    ]
    needs.append(times(rules.random_weaknesses, "random basic weakness"))
    needs += [f"at least {quota.cards} {describe(quota.among)}" for quota in rules.quotas]
    needs += [
        f"at least {option.at_least.cards} cards from each of {option.at_least.classes} classes"
        for option in rules.options
        if option.at_least
    ]
    yield "Requires", "; ".join(needs)


def _option(option: DeckOption) -> str:
    if option.alternatives:
        return f"a choice of {either(map(describe, option.alternatives))}"
    chosen = f" of a chosen class ({either(map(str.title, option.class_choices))})" if option.class_choices else ""
    return describe(option, with_limit=True) + chosen


def _relations(card: CardFacts) -> Iterator[tuple[str, str]]:
    cards = catalog()
    yield "Signature of", ", ".join(dict.fromkeys(cards[code].name for code in card.signature_of))
    if only := card.restricted_to:
        yield "Only for", either([*only.traits, *map(str.title, only.classes)]) + " investigators"
    yield "Bonded to", card.bonded_to or ""
    yield "Other side", f"{cards[card.back].label} [{card.back}]" if card.back else ""
    namesakes = cards.titled(card.name)
    printings = [other for other in namesakes if (other.reprint_of or other.code) == card.code]
    yield "Printings", ", ".join(f"{cards.pack(other.pack).name} [{other.code}]" for other in printings)
    others = [other for other in namesakes if not other.reprint_of and other.code not in (card.code, card.back)]
    yield "Same title", ", ".join(f"{other.label} [{other.code}]" for other in others)
    latest = cards.taboos[-1]
    if entry := latest.entries.get(card.code):
        changes = [f"{entry.xp_change:+} experience"] if entry.xp_change else []
        changes += ["forbidden"] if entry.forbidden else ["changed text"] if entry.changes_text else []
        yield f"Taboo {latest.id}", ", ".join(changes) or "changed deckbuilding"


def printed_lines(card: CardFacts, wording: Wording) -> list[str]:
    fields = ["text", "customization_text", "flavor", "back_name", "back_text", "back_flavor"]
    if wording.name != card.name or wording.subname != card.subname:
        fields = ["name", "subname", "traits", *fields]
    return [line for field in fields for line in wording.plain(field).splitlines()]
