"""What one seat sees, as plain values."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, TypeAlias

ONLOOKER = 15
"""Stands for a seat, to see only what every seat knows."""

Terms: TypeAlias = tuple[tuple[str, int], ...]
"""The sources and amounts of a sum."""


@dataclass(frozen=True, slots=True)
class CardView:
    """A card as this seat knows it. `code` is None while its face is hidden."""

    handle: int
    name: str
    code: str | None
    kind: str
    text: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    values: Mapping[str, int] = field(default_factory=dict)
    """Its numbers with modifiers applied, such as fight, health or shroud; for a player card, its cost and icons."""
    tokens: Mapping[str, int] = field(default_factory=dict)
    """Damage, horror, clues, doom, uses and counters, by name."""
    exhausted: bool = False
    location: int | None = None
    engaged_with: tuple[int, ...] = ()
    """Seats."""
    connections: tuple[int, ...] = ()
    attachments: tuple[CardView, ...] = ()
    beneath: tuple[CardView, ...] = ()
    swarm: tuple[CardView, ...] = ()


@dataclass(frozen=True, slots=True)
class InvestigatorView:
    seat: int
    card: CardView
    fate: str | None
    resources: int
    actions: int
    additional_actions: tuple[str, ...]
    """The cards that give an additional action that is still unspent."""
    hand: tuple[CardView, ...]
    play_area: tuple[CardView, ...]
    threat_area: tuple[CardView, ...]
    discard: tuple[CardView, ...]
    bonded: tuple[CardView, ...]
    deck_size: int
    known_in_deck: Mapping[int, str]
    """Names by position, 0 being the top."""
    role: str | None = None
    """The class that the investigator is acting as, for one who has roles."""
    hunch_deck_size: int = 0
    known_hunches: Mapping[int, CardView] = field(default_factory=dict)
    """The cards of the hunch deck that have been seen, by position."""
    slots: Mapping[str, int] = field(default_factory=dict)
    """How many of each kind they have, filled or not."""


@dataclass(frozen=True, slots=True)
class SkillTestView:
    seat: int
    skill: str
    value: int
    difficulty: int
    terms: tuple[tuple[str, int], ...]
    tokens: tuple[str, ...]
    chance: Fraction | None = None
    """Of success, if nothing more is done. None once a token has been drawn."""


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    scenario: str
    difficulty: str
    round: int
    phase: str
    lead: int
    active: int | None
    investigators: tuple[InvestigatorView, ...]
    locations: tuple[CardView, ...]
    enemies: tuple[CardView, ...]
    table: tuple[CardView, ...]
    """The scenario card, agenda and act, and whatever lies beside them."""
    doom: int
    resolving: tuple[CardView, ...]
    encounter_deck_size: int
    known_in_encounter_deck: Mapping[int, str]
    encounter_discard: tuple[CardView, ...]
    victory_display: tuple[CardView, ...]
    bags: Mapping[str, tuple[str, ...]]
    effects: tuple[str, ...]
    """Lasting and delayed effects, in words."""
    record: tuple[str, ...]
    remembered: tuple[str, ...]
    """What the scenario has said to remember."""
    stack: tuple[str, ...]
    """The open events, outermost first."""
    test: SkillTestView | None
    source: CardView | None = None
    """The card whose effect or test is being resolved."""
    peril: int | None = None
    """The seat that must resolve it alone."""
    tallies: Mapping[str, int] = field(default_factory=dict)


class LogLine(NamedTuple):
    kind: str
    depth: int
    text: str
