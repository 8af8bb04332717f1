"""Converting ArkhamDB's deckbuilding notation."""

import re
from string import capwords

from arkham.catalog import (
    AtLeast,
    Customization,
    DeckEffect,
    DeckOption,
    DeckRules,
    Restriction,
    Signature,
    Slot,
)
from arkham.catalog.converter import prose
from arkham.catalog.converter.source import TAGS, Raw, parse_slots, parse_tags, parse_traits

# `error` and `name` are wording; `text` is a pattern for wording, which `tag` or `permanent` always repeats.
_OPTION_KEYS = {
    "atleast", "base_level", "error", "faction", "faction_select", "id", "ignore_match", "level", "limit", "name",
    "not", "option_select", "permanent", "size", "slot", "tag", "text", "trait", "type", "uses",
}  # fmt: skip

_SIZE_CHANGE = re.compile(
    r"you get (?P<signed>[+-]\d+) deck size"
    r"|(?:increase your deck size|your deck size is increased) by (?P<more>\d+)"
    r"|reduce your deck size by (?P<fewer>\d+)",
    re.IGNORECASE,
)


def main_deck_rules(card: Raw, cards: dict[str, Raw]) -> DeckRules | None:
    """The back of an investigator card, with what only its wording says."""
    rules = _deck_rules(card.get("deck_requirements"), card.get("deck_options"), cards)
    if rules is None:
        return None
    code, text = card.get("duplicate_of") or card["code"], card.get("back_text") or ""
    bonus = re.search(r"begin the campaign with (\d+) additional experience", text)
    says_other = not text or re.search(r"up to \w+ other", text)

    def as_worded(option: DeckOption) -> DeckOption:
        types = prose.OPTION_TYPES.get((code, option.traits), option.types)
        # A ban on every level is not worded by level, so it covers weaknesses too.
        levels = None if option.effect == "forbid" and option.levels == (0, 5) else option.levels
        counts_all = bool(option.limit and not says_other)
        return option.model_copy(update={"types": types, "levels": levels, "counts_every_match": counts_all})

    return rules.model_copy(
        update={
            "options": tuple(map(as_worded, rules.options)),
            "signatures": prose.CHOSEN_SIGNATURES.get(code, ()) + rules.signatures,
            "quotas": prose.QUOTAS.get(code, ()),
            "bonus_experience": int(bonus[1]) if bonus else 0,
        }
    )


def extra_deck_rules(card: Raw, cards: dict[str, Raw]) -> DeckRules | None:
    rules = _deck_rules(card.get("side_deck_requirements"), card.get("side_deck_options"), cards)
    if rules and re.search(r"\d+ different", card.get("back_text") or ""):
        return rules.model_copy(update={"copies_per_title": 1})
    return rules


def _deck_rules(requirements: str | None, options: list[Raw] | None, cards: dict[str, Raw]) -> DeckRules | None:
    """Read requirements such as "size:30, card:01006:98005, random:subtype:basicweakness"."""
    if not requirements:
        return None
    size, random_weaknesses = 0, 0
    versions: dict[str, list[str]] = {}
    for requirement in requirements.split(","):
        match requirement.strip().split(":"):
            case ["size", number]:
                size = int(number)
            case ["card", usual, *others]:
                versions.setdefault(usual, [usual]).extend(others)
            case ["random", "subtype", "basicweakness"]:
                random_weaknesses += 1
            case _:
                raise ValueError(f"field deck_requirements: cannot read {requirement!r}")
    signatures = [
        Signature.model_validate(
            {"codes": codes, "copies": cards[usual]["quantity"], **prose.SIGNATURES.get(usual, {})}
        )
        for usual, codes in versions.items()
    ]
    return DeckRules(
        size=size,
        size_choices=tuple(int(choice) for option in options or () for choice in option.get("deck_size_select", ())),
        signatures=tuple(signatures),
        random_weaknesses=random_weaknesses,
        options=deck_options(options),
    )


def deck_options(options: list[Raw] | None) -> tuple[DeckOption, ...]:
    return tuple(_option(option) for option in options or () if _can_match_a_card(option))


def _can_match_a_card(option: Raw) -> bool:
    # The source has two tags that no card carries; any other would stop the conversion in `_option`.
    return "deck_size_select" not in option and option.get("tag") not in (["st"], ["uc"])


def _option(option: Raw, name: str | None = None) -> DeckOption:
    if unknown := option.keys() - _OPTION_KEYS:
        raise ValueError(f"field deck_options: unknown key {min(unknown)!r}")
    choice = None
    if "faction_select" in option:
        choice = option.get("id", "faction_selected")
    elif "option_select" in option:
        choice = option.get("id", "option_selected")
    at_least = option.get("atleast")
    return DeckOption(
        classes=option.get("faction", ()),
        levels=_levels(option.get("level")),
        starting_levels=_levels(option.get("base_level")),
        types=option.get("type", ()),
        traits=tuple(map(capwords, option.get("trait", ()))),
        tags=tuple(TAGS[tag] for tag in option.get("tag", ())),
        # Kinds of uses are always plural here, so the source's singular duplicates go.
        uses=tuple(kind for kind in option.get("uses", ()) if kind + "s" not in option["uses"]),
        slots=tuple(Slot(slot.lower()) for slot in option.get("slot", ())),
        permanent=option.get("permanent"),
        effect="forbid" if option.get("not") else "count" if option.get("ignore_match") else "allow",
        limit=option.get("limit"),
        at_least=AtLeast(classes=at_least["factions"], cards=at_least["min"]) if at_least else None,
        deck_size_change=option.get("size", 0),
        choice=choice,
        class_choices=option.get("faction_select", ()),
        alternatives=tuple(_option(other, other["id"]) for other in option.get("option_select", ())),
        name=name,
    )


def _levels(levels: Raw | None) -> tuple[int, int] | None:
    return (levels["min"], levels["max"]) if levels else None


def restriction_values(card: Raw, kind: str) -> tuple[str, ...]:
    """The values of one kind in restrictions such as "investigator:07004:98016, trait:scholar"."""
    entries = (entry.strip().split(":") for entry in (card.get("restrictions") or "").split(","))
    return tuple(value for entry in entries if entry[0] == kind for value in entry[1:])


def restriction(card: Raw) -> Restriction | None:
    traits, classes = restriction_values(card, "trait"), restriction_values(card, "faction")
    return Restriction(traits=tuple(map(capwords, traits)), classes=classes) if traits or classes else None


def deck_effect(card: Raw) -> DeckEffect | None:
    known = prose.EFFECTS.get(card.get("duplicate_of") or card["code"])
    if card["type_code"] == "investigator":
        return known
    text = card.get("text") or ""
    size = _SIZE_CHANGE.search(text)
    trait = re.search(r"Limit 1 \[\[(\w+)\]\] per deck", text)
    effect = DeckEffect(
        size_change=int(size["signed"] or size["more"] or f"-{size['fewer']}") if size else 0,
        options=deck_options(card.get("deck_options")),
        at_creation_only=bool(re.search(r"Purchase (only )?at deck creation", text)),
        one_per_trait=trait[1] if trait else None,
        one_per_subname=bool(re.search(r"Limit 1 [^.]*\(.+\)</i> per deck", text)),
    )
    if known:
        return effect.model_copy(update={field: getattr(known, field) for field in known.model_fields_set})
    return None if effect == DeckEffect() else effect


def customizations(rows: list[Raw]) -> tuple[Customization, ...]:
    return tuple(
        Customization(
            boxes=row["xp"],
            cost_change=row.get("cost", 0),
            health_change=row.get("health", 0),
            sanity_change=row.get("sanity", 0),
            traits=parse_traits(row["real_traits"]) if "real_traits" in row else None,
            slots=parse_slots(row["real_slot"]) if "real_slot" in row else None,
            tags=parse_tags(row.get("tags")),
            deck_limit=row.get("deck_limit"),
            choice=row.get("choice"),
            choice_count=row.get("quantity", 1),
            choice_among=_option(row["card"]) if "card" in row else None,
        )
        for row in rows
    )
