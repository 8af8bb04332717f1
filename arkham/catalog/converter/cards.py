"""Choosing which of ArkhamDB's records to keep, and turning each into CardFacts."""

from typing import Literal

from arkham.catalog import CardFacts, CardType, Icons, Keyword, Pack, UnrevealedSide
from arkham.catalog.converter import deckbuilding
from arkham.catalog.converter.keywords import parse_keywords
from arkham.catalog.converter.source import Raw, faults_at, parse_slots, parse_tags, parse_traits

ENCOUNTER_PACKS = {"core", "tde", "sfk", "tsh", "dsm", "pnr", "wgd", "woc"}

_X = -2  # The source's code for a printed X; other negative numbers are stars and question marks.
_MISSING_BACK_LINKS = {"10016a": "10016b"}  # Hank Samson's bonded card is one card with two faces.
_WEAKNESSES: dict[str, Literal["basic", "other"]] = {"basicweakness": "basic", "weakness": "other"}
# The source has a field for each of these. Exile, a cost or an effect, is found in no other way.
_FLAGGED_KEYWORDS = (Keyword.EXCEPTIONAL, Keyword.EXILE, Keyword.MYRIAD, Keyword.PERMANENT)


def convert_cards(source: dict[str, Raw], packs: list[Pack], locations: dict[str, Raw]) -> list[CardFacts]:
    return link_versions([convert_card(card, source, locations) for card in wanted_cards(source)], packs)


def wanted_cards(source: dict[str, Raw]) -> list[Raw]:
    """The records to keep, in order of code, each with its `back` and `is_back`."""
    kept = {code: card for code, card in source.items() if _is_wanted(card)}
    backs = _backs(kept)
    fronts = {back: front for front, back in backs.items()}
    return [
        card | {"back": backs.get(code) or fronts.get(code), "is_back": code in fronts}
        for code, card in sorted(kept.items())
    ]


def convert_card(card: Raw, source: dict[str, Raw], locations: dict[str, Raw]) -> CardFacts:
    with faults_at(f"{card['file']}: card {card['code']}"):
        return CardFacts.model_validate(_fields(card, source) | _map_fields(card, locations))


def _is_wanted(card: Raw) -> bool:
    if card.get("pack_code") in ENCOUNTER_PACKS or card.get("subtype_code") or not card.get("encounter_code"):
        return True
    return card.get("faction_code") != "mythos" and card.get("type_code") not in ("story", "key")


def _backs(cards: dict[str, Raw]) -> dict[str, str]:
    """The code of each front's back, where both sides are kept. The source marks backs as `hidden`."""
    backs = {}
    for code, card in cards.items():
        if (other := card.get("back_link", _MISSING_BACK_LINKS.get(code))) in cards:
            if card.get("hidden") and not cards[other].get("hidden"):
                backs[other] = code
            else:
                backs[code] = other
    return backs


def _fields(card: Raw, source: dict[str, Raw]) -> Raw:
    printed = parse_keywords(card.get("text") or "")
    keywords = printed.keywords | {keyword for keyword in _FLAGGED_KEYWORDS if card.get(keyword.value)}
    classes = (card.get(key) for key in ("faction_code", "faction2_code", "faction3_code"))
    is_location = card["type_code"] == CardType.LOCATION
    return {
        "code": card["code"],
        "name": card["name"],
        "subname": card.get("subname") or None,
        "pack": card["pack_code"],
        "type": card["type_code"],
        "classes": [name for name in classes if name not in (None, "mythos")],
        "traits": parse_traits(card.get("traits")),
        "keywords": keywords,
        "unique": bool(card.get("is_unique")),
        "quantity": card["quantity"],
        "level": card.get("xp"),
        "cost": _number_or_x(card.get("cost")),
        "icons": {skill: _number(card.get(f"skill_{skill}")) or 0 for skill in Icons.model_fields},
        "health": _number(card.get("health")),
        "health_per_investigator": bool(card.get("health_per_investigator")),
        "sanity": _number(card.get("sanity")),
        "slots": parse_slots(card.get("slot")),
        "uses": printed.uses,
        "swarming": printed.swarming,
        "swarming_per_investigator": printed.swarming_per_investigator,
        "victory": card.get("victory") or 0,
        "weakness": _WEAKNESSES[card["subtype_code"]] if card.get("subtype_code") else None,
        "bonded_to": card.get("bonded_to") or printed.bonded_to,
        "signature_of": deckbuilding.restriction_values(card, "investigator"),
        "fight": _number_or_x(card.get("enemy_fight")),
        "evade": _number_or_x(card.get("enemy_evade")),
        "damage": card.get("enemy_damage") or 0,
        "horror": card.get("enemy_horror") or 0,
        "shroud": _number_or_x(card.get("shroud")),
        "clues": _number(card.get("clues")),
        "clues_per_investigator": bool(card.get("clues")) and not card.get("clues_fixed"),
        "doom": _number(card.get("doom")),
        "stage": card.get("stage"),
        "encounter_set": card.get("encounter_code"),
        "back": card["back"],
        "is_back": card["is_back"],
        "back_name": None if is_location else card.get("back_name"),
        "reprint_of": card.get("duplicate_of"),
        # The source calls the Revised Core investigators alternates too, but their rules are the same.
        "alternate_of": None if card.get("alternate_of") == card.get("duplicate_of") else card.get("alternate_of"),
        "deck_limit": card.get("deck_limit"),
        "tags": parse_tags(card.get("tags")),
        "restricted_to": deckbuilding.restriction(card),
        "deck_effect": deckbuilding.deck_effect(card),
        "customizations": deckbuilding.customizations(card.get("customization_options") or []),
        "deck_rules": deckbuilding.main_deck_rules(card, source),
        "extra_deck_rules": deckbuilding.extra_deck_rules(card, source),
    }


def _number(value: object) -> object:
    return None if isinstance(value, int) and value < 0 else value


def _number_or_x(value: object) -> object:
    return "X" if value == _X else _number(value)


def _map_fields(card: Raw, locations: dict[str, Raw]) -> Raw:
    if card["type_code"] != CardType.LOCATION:
        return {}
    if card["code"] not in locations:
        raise ValueError("no symbols are known for this location")
    sides = locations[card["code"]]
    fields = dict(sides["revealed"] or {})
    if card.get("double_sided"):
        fields["unrevealed"] = UnrevealedSide(
            name=card.get("back_name") or card["name"],
            subname=card.get("back_subname"),
            traits=parse_traits(card.get("back_traits", card.get("traits"))),
            **(sides["unrevealed"] or {}),
        )
    return fields


def link_versions(cards: list[CardFacts], packs: list[Pack]) -> list[CardFacts]:
    """Add the links that the source leaves out: promotional printings, and advanced signature cards."""
    promotional = {pack.code for pack in packs if pack.cycle == "promotional"}
    boxed = [card for card in cards if card.pack not in promotional and not card.reprint_of and not card.alternate_of]

    def linked(card: CardFacts) -> CardFacts:
        if Keyword.ADVANCED in card.keywords:
            field = "alternate_of"
            same = [other for other in boxed if other.name == card.name and other.signature_of == card.signature_of]
        elif card.pack in promotional and not card.reprint_of:
            field = "reprint_of"
            same = [other for other in boxed if (other.label, other.type) == (card.label, card.type)]
        else:
            return card
        # Cards come in order of code, so the first is the oldest.
        return card.model_copy(update={field: same[0].code}) if same and same[0] is not card else card

    return [linked(card) for card in cards]
