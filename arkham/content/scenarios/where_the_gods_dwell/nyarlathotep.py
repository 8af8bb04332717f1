"""Nyarlathotep: the copies that lurk in hands, and the True Shape that they combine into."""

from collections.abc import Collection
from functools import partial
from itertools import combinations

from arkham.catalog import CardFacts, catalog
from arkham.content.scenarios.where_the_gods_dwell.codes import AVATARS
from arkham.rules import can, do, piles, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, card, revelation
from arkham.rules.drawing import refill_encounter_deck
from arkham.rules.faces import define_later, face
from arkham.rules.state import State
from arkham.rules.terms import HAND, Zone


@card(*AVATARS)
class Nyarlathotep(Script):
    @revelation
    def lurk(self) -> None:
        """Add this to your hand in secret. Mentioning it before it is revealed means insanity, on your honor."""
        do.add_to_hand_secretly(self.card, self.you)


def avatars(cards: list[Card]) -> list[Card]:
    return [found for found in cards if found.code in AVATARS]


def reveal_avatars(you: Investigator) -> list[Card]:
    held = avatars(you.hand)
    for avatar in held:
        do.reveal_from_hand(avatar)
    return held


def shuffle_back(hidden: Card) -> None:
    refill_encounter_deck(hidden.game)  # The card being resolved may have been the deck's last.
    do.note(hidden.game, "zone", "{} is shuffled into the encounter deck.", hidden)
    do.shuffle_in(hidden.game, [hidden])


async def strike_and_vanish(avatar: Card, you: Investigator) -> bool:
    """A copy in a hand attacks you, and is shuffled into the encounter deck. True if it attacked."""
    if avatar.zone is not HAND:
        return False
    attacks = can.attack(avatar, you)
    await do.attack(avatar, you)
    shuffle_back(avatar)
    return attacks


def _shape_code(codes: Collection[str]) -> str:
    """Each combination of copies is a card of its own, so a save needs nothing but its code."""
    return f"993{sum(1 << AVATARS.index(code) for code in codes):02}"


def _combined_facts(codes: tuple[str, ...]) -> CardFacts:
    parts = [catalog()[code] for code in codes]
    return parts[0].model_copy(
        update={
            "code": _shape_code(codes),
            "subname": "True Shape",
            "fight": max(values.number(part.fight) for part in parts),
            "evade": max(values.number(part.evade) for part in parts),
            "health": sum(values.number(part.health) for part in parts),
            "damage": sum(part.damage for part in parts),
            "horror": sum(part.horror for part in parts),
            "victory": sum(part.victory for part in parts),
            "keywords": frozenset(keyword for part in parts for keyword in part.keywords),
        }
    )


_SHAPES = {_shape_code(codes): codes for size in range(2, len(AVATARS) + 1) for codes in combinations(AVATARS, size)}
for _code, _parts in _SHAPES.items():
    define_later(_code, partial(_combined_facts, _parts))


def is_true_shape(found: Card) -> bool:
    return found.code in _SHAPES


async def form_true_shape(game: State) -> Card:
    """Replace the copies in the victory display with the one enemy that they make, which is set aside."""
    parts = avatars(game.victory_display)
    shape = piles.create(game, face(_shape_code([part.code for part in parts])), Zone.SET_ASIDE)
    do.note(game, "zone", "These combine into {}: {}.", shape, parts)
    for part in parts:
        await do.remove_from_game(part)
    return shape
