"""How each thing that a case can expect is read from the table."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any, TypeAlias

from arkham.catalog import Keyword
from arkham.game.outcome import Outcome, outcome_of
from arkham.rules import tokens, values
from arkham.rules.actions.economy import additional_actions
from arkham.rules.cards import Card, Investigator
from arkham.rules.engagement import engaged_enemies, engaged_investigators
from arkham.rules.geography import connections
from arkham.rules.remembering import remembered
from arkham.rules.state import State
from arkham.rules.terms import ATTACHED, Skill
from arkham.testing.cases.expectations import zone_name
from arkham.testing.cases.shapes import NONE

Actual: TypeAlias = int | str | Card | Sequence[Card] | Sequence[str] | Mapping[str, int] | None


def _engaged_with(card: Card) -> Sequence[Card]:
    if isinstance(card, Investigator):
        return [enemy for enemy in engaged_enemies(card) if not enemy.is_swarm_card]
    return engaged_investigators(card) if card in card.game.enemies else []


def _of_outcome(game: State, read: Callable[[Outcome], int]) -> int | None:
    outcome = outcome_of(game)
    return None if outcome is None else read(outcome)


def _attributes(*names: str) -> dict[str, Callable[[Any], Actual]]:
    return {name: attrgetter(name) for name in names}


def _skill(skill: Skill) -> Callable[[Investigator], int]:
    return lambda you: values.skill(you, skill)


OF_CARD: dict[str, Callable[[Card], Actual]] = {
    **_attributes("controller", "owner", "attachments", "beneath", "exhausted", "revealed"),
    **_attributes("damage", "horror", "clues", "doom", "uses", "counters", "sealed"),
    "zone": lambda card: zone_name(card.zone),
    "at": lambda card: card.place if card.in_play else None,
    "known_to": lambda card: [you for you in card.game.seats if card.known_to(you.seat)],
    "attached_to": lambda card: card.host if card.zone is ATTACHED else None,
    "health": values.health,
    "sanity": values.sanity,
    "keywords": lambda card: [keyword for keyword in Keyword if values.has_keyword(card, keyword)],
    "engaged_with": _engaged_with,
    "swarm": lambda card: len(card.swarm),
    "fight": lambda card: None if card.facts.fight is None else values.fight(card),
    "evade": lambda card: None if card.facts.evade is None else values.evade(card),
    "shroud": lambda card: None if card.facts.shroud is None else values.shroud(card),
    "connections": lambda card: connections(card) if card in card.game.locations else [],
}

OF_INVESTIGATOR: dict[str, Callable[[Investigator], Actual]] = {
    **_attributes("resources", "hand", "play_area", "threat_area", "deck", "discard", "bonded"),
    **_attributes("actions", "physical_trauma", "mental_trauma"),
    **{skill.value: _skill(skill) for skill in Skill},
    "additional_actions": lambda you: len(additional_actions(you)),
    "maximum_hand_size": values.hand_size,
    "deck_top": attrgetter("deck"),
    "deck_bottom": attrgetter("deck"),
    "fate": lambda you: you.fate or NONE,
    "experience": lambda you: _of_outcome(you.game, lambda outcome: outcome.investigators[you.seat].experience),
}

OF_GAME: dict[str, Callable[[State], Actual]] = {
    **_attributes("round", "phase", "act", "agenda", "locations", "record", "tallies"),
    **_attributes("encounter_deck", "encounter_discard", "victory_display", "set_aside"),
    "turn": attrgetter("active"),
    "doom": values.doom_in_play,
    "tests": lambda game: sum(entry.kind == "verdict" for entry in game.log or ()),
    "enemies": lambda game: [enemy for enemy in game.enemies if not enemy.is_swarm_card],
    "encounter_deck_top": attrgetter("encounter_deck"),
    "chaos_bag": lambda game: game.bags[tokens.CHAOS_BAG],
    "remembered": remembered,
    "resolution": lambda game: game.resolution or NONE,
    "won": lambda game: _of_outcome(game, attrgetter("won")),
    "victory_points": lambda game: _of_outcome(game, attrgetter("victory_points")),
}
