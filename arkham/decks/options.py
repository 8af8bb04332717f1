"""Single lines of deckbuilding options: what they match, and how they read."""

from collections.abc import Mapping

from arkham.catalog import DeckOption, Tag
from arkham.decks.cards import DeckCard
from arkham.decks.phrases import either

_EVERY_CLASS = {"guardian", "seeker", "rogue", "mystic", "survivor"}
_TAGS = {
    Tag.FIREARM: "that mention Firearms",
    Tag.HEALS_DAMAGE: "that heal damage",
    Tag.HEALS_HORROR: "that heal horror",
    Tag.PARLEY: "that parley",
    Tag.SEALS: "that seal",
}


def chosen_option(option: DeckOption, choices: Mapping[str, str]) -> DeckOption | None:
    """The option as the player's pick leaves it; None if there is no valid pick."""
    if option.choice is None:
        return option
    pick = choices.get(option.choice)
    if pick in option.class_choices:
        return option.model_copy(update={"classes": (pick,)})
    return next((alternative for alternative in option.alternatives if alternative.name == pick), None)


def matches(option: DeckOption, card: DeckCard) -> bool:
    facts = card.facts
    if option.classes:
        for name in facts.classes:
            if name in option.classes:
                break
        else:
            return False
    if option.levels and (card.level is None or not option.levels[0] <= card.level <= option.levels[1]):
        return False
    return not (
        (option.traits and card.traits.isdisjoint(option.traits))
        or (option.types and facts.type not in option.types)
        or (option.tags and card.tags.isdisjoint(option.tags))
        or (option.uses and not (facts.uses and facts.uses.kind in option.uses))
        or (option.slots and set(card.slots).isdisjoint(option.slots))
        or (option.permanent is not None and option.permanent != card.permanent)
    )


def describe(option: DeckOption, *, with_limit: bool = False) -> str:
    """The cards that an option matches, as in "level 0-1 Guardian events or skills"."""
    words = []
    if with_limit and option.limit is not None:
        words.append(f"up to {option.limit}" + ("" if option.counts_every_match else " other"))
    if option.levels and option.levels != (0, 5):
        low, high = option.levels
        words.append(f"level {low}" if low == high else f"level {low}-{high}")
    if option.permanent is not None:
        words.append("permanent" if option.permanent else "non-permanent")
    any_class = set(option.classes) == _EVERY_CLASS
    if option.classes and not any_class:
        words.append(either(name.title() for name in option.classes))
    if option.traits:
        words.append(either(option.traits))
    words.append(either(f"{kind}s" for kind in option.types) or "cards")
    if any_class:
        words.append("of any class")
    words += (_TAGS[tag] for tag in option.tags)
    if option.uses:
        words.append(f"with uses ({either(option.uses)})")
    if option.slots:
        words.append(f"that take the {either(option.slots)} slot")
    return " ".join(words)
