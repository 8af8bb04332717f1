"""Converting the taboo lists to facts, without their wording."""

from arkham.catalog import DeckRules, TabooEntry
from arkham.catalog.converter.deckbuilding import customizations, main_deck_rules
from arkham.catalog.converter.source import Raw, faults_at
from arkham.catalog.files import TabooFile


def convert_taboo(taboo: Raw, cards: dict[str, Raw]) -> TabooFile:
    with faults_at(f"taboo list {taboo.get('code')}"):
        entries = sorted((_entry(change, cards) for change in taboo["cards"]), key=lambda entry: entry.code)
        # The older lists have no `id`; every list's `code` is the same number.
        return TabooFile(format=1, id=int(taboo["code"]), start=taboo["date_start"], cards=tuple(entries))


def _entry(change: Raw, cards: dict[str, Raw]) -> TabooEntry:
    forbidden = change.get("deck_limit") == 0
    rows = change.get("customization_options")
    # For a change of deckbuilding requirements, `text` only words what `deck_rules` then holds.
    wordings = ("replacement_text", "customization_text", *(() if "deck_requirements" in change else ("text",)))
    return TabooEntry(
        code=change["code"],
        xp_change=change.get("xp", 0),
        forbidden=forbidden,
        changes_text=not forbidden and any(change.get(key) for key in wordings),
        deck_limit=change.get("deck_limit"),
        exceptional=change.get("exceptional"),
        deck_rules=_deck_rules(change, cards),
        customizations=customizations(rows) if rows else None,
    )


def _deck_rules(change: Raw, cards: dict[str, Raw]) -> DeckRules | None:
    if "deck_options" not in change and "deck_requirements" not in change:
        return None
    card = cards[change["code"]]
    rules = main_deck_rules(card | {"deck_options": change.get("deck_options", card["deck_options"])}, cards)
    if rules and "deck_requirements" in change:
        return rules.model_copy(update={"size": change["deck_requirements"]["size"]})
    return rules
