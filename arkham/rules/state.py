"""Everything that is true of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from arkham.catalog import CardType
from arkham.kernel import Randomness
from arkham.rules.cards import Card, Investigator
from arkham.rules.frames import ROOT, Frame, Parked
from arkham.rules.terms import (
    ATTACHED,
    ENCOUNTER_DECK,
    ENCOUNTER_DISCARD,
    ENEMIES,
    IN_PLAY,
    LOCATIONS,
    SHARED_ZONES,
    TABLE,
    Difficulty,
    Period,
    Phase,
    Token,
    Zone,
)

if TYPE_CHECKING:
    from arkham.rules.events import Event
    from arkham.rules.index import Index
    from arkham.rules.lasting import Effect
    from arkham.rules.log import Entry
    from arkham.rules.scenario import Scenario
    from arkham.rules.script import Ability
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.watching import Watcher, Witness


_ACT: Final = CardType.ACT
_AGENDA: Final = CardType.AGENDA
_SCENARIO: Final = CardType.SCENARIO


class State:
    """At a rest point, the fields down to `actions_taken` are the whole game."""

    __slots__ = (
        "actions_taken",
        "active",
        "bags",
        "cards",
        "conditions_tried",
        "difficulty",
        "draws_by_hand",
        "effects",
        "emptied_decks",
        "encounter_deck",
        "encounter_discard",
        "enemies",
        "event",
        "floors",
        "frame",
        "in_campaign",
        "index",
        "investigators",
        "keeps_places",
        "lead",
        "links",
        "locations",
        "log",
        "memory",
        "parked",
        "phase",
        "piles",
        "random",
        "record",
        "resolution",
        "rigged",
        "round",
        "scenario",
        "seats",
        "serial",
        "stages",
        "step",
        "tallies",
        "test",
        "turned_down",
        "used",
        "watcher",
        "witness",
    )  # fmt: skip

    lead: Investigator

    def __init__(self, scenario: Scenario, difficulty: Difficulty, random: Randomness) -> None:
        self.scenario = scenario
        self.difficulty = difficulty
        self.random = random
        self.cards: list[Card] = []
        self.piles: dict[Zone, list[Card]] = {zone: [] for zone in SHARED_ZONES}
        self.enemies = self.piles[ENEMIES]
        """Every enemy in play, engaged or not, swarm cards included."""
        self.locations = self.piles[LOCATIONS]
        self.encounter_deck = self.piles[ENCOUNTER_DECK]
        self.encounter_discard = self.piles[ENCOUNTER_DISCARD]
        self.seats: list[Investigator] = []
        """Everyone who started the scenario."""
        self.investigators: list[Investigator] = []
        """Those still in it, in player order. Replaced, never changed, so a loop over it survives an elimination."""
        self.active: Investigator | None = None
        self.round = 0
        self.phase = Phase.SETUP
        self.step = "setup"
        self.serial = 0
        """The last handle given out."""
        self.bags: dict[str, tuple[Token, ...]] = {}
        self.rigged: dict[str, tuple[Token, ...]] = {}
        """For each bag, the tokens that will come out next."""
        self.draws_by_hand = False
        """The players draw chaos tokens from a real bag, and are asked for each."""
        self.effects: tuple[Effect, ...] = ()
        self.used: dict[Period, dict[str, int]] = {}
        """Counts against limits."""
        self.floors: dict[int, int] = {}
        """For a card shuffled into only the top of a deck, how many cards are known to lie below it."""
        self.turned_down: tuple[str, ...] = ()
        """The codes of the locations that everyone saw, and so knows to be among the face-down ones in play."""
        self.in_campaign = False
        """It is played in Campaign Mode, and not standalone."""
        self.keeps_places = False
        """Player decks are shuffled so that games with slightly different decks draw alike."""
        self.tallies: dict[str, int] = {}
        """The counts that have been recorded in the campaign log."""
        self.record: tuple[str, ...] = ()
        """What has been recorded in the campaign log."""
        self.memory: dict[str, int] = {}
        """The scenario's own notes. Only those made by `remember` are shown, and `resample` leaves all alone."""
        self.stages: tuple[str, ...] = ()
        """The codes of the acts and agendas that have been current."""
        self.resolution: str | None = None
        self.actions_taken = 0

        # Derived from the above.
        self.index: Index = {}
        self.links: dict[int, tuple[int, ...]] | None = None
        """Which locations the printed symbols connect."""

        # What is being resolved. All of it is empty at a rest point.
        self.frame: Frame = ROOT
        self.event: Event | None = None
        """The innermost open event; its parents are the rest of the stack."""
        self.test: SkillTest | None = None
        self.parked: list[Parked] = []
        self.conditions_tried: list[tuple[int, Ability]] = []
        self.emptied_decks: list[Investigator] = []
        """Whose decks have run out since that was last announced."""

        self.log: list[Entry] | None = None
        self.watcher: Watcher | None = None
        self.witness: Witness | None = None

    @property
    def player_count(self) -> int:
        """What "per investigator" multiplies by."""
        return len(self.seats)

    @property
    def is_hard(self) -> bool:
        """The scenario card lies with its Hard/Expert side up."""
        return self.difficulty in (Difficulty.HARD, Difficulty.EXPERT)

    @property
    def set_aside(self) -> list[Card]:
        return self.piles[Zone.SET_ASIDE]

    @property
    def victory_display(self) -> list[Card]:
        return self.piles[Zone.VICTORY]

    @property
    def act(self) -> Card:
        return self._on_table(_ACT)

    @property
    def agenda(self) -> Card:
        return self._on_table(_AGENDA)

    @property
    def scenario_card(self) -> Card:
        return self._on_table(_SCENARIO)

    def _on_table(self, kind: CardType) -> Card:
        for card in self.piles[TABLE]:
            if card.printed.kind is kind or card.face.kind is kind:  # One card can be act and agenda.
                return card
        raise LookupError(f"no {kind} card is in play")

    def cards_in_play(self) -> list[Card]:
        piles = self.piles
        found = [*self.investigators, *piles[TABLE], *piles[LOCATIONS], *self.enemies, *piles[ATTACHED]]
        for you in self.investigators:
            found += you.play_area
            found += you.threat_area
        return found

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def copy(self) -> State:
        """An independent copy, without the log. Only meaningful at a rest point."""
        twin = State(self.scenario, self.difficulty, self.random.copy())
        cards, seats = twin.cards, twin.seats
        # Investigators are the first cards, in seat order.
        seats += [_copy_investigator(twin, you) for you in self.seats]
        cards += seats
        same: dict[Investigator | None, Investigator] = dict(zip(self.seats, seats, strict=True))
        cards += [
            Card(
                twin, old.id, old.printed, old.zone, old.handle, old.seen_by, same.get(old.owner), same.get(old.holder)
            )
            for old in self.cards[len(seats) :]
        ]
        for old in self.seats + [card for card in self.cards[len(seats) :] if card.zone in _STATEFUL_ZONES]:
            _copy_table_state(old, cards[old.id])
        _copy_piles(self.piles, twin.piles, cards)
        for you in self.seats:
            _copy_piles(you.piles, seats[you.seat].piles, cards)

        twin.investigators = [seats[you.seat] for you in self.investigators]
        twin.lead = seats[self.lead.seat]
        twin.active = None if self.active is None else seats[self.active.seat]
        twin.round, twin.phase, twin.step, twin.serial = self.round, self.phase, self.step, self.serial
        twin.bags, twin.rigged, twin.floors = self.bags.copy(), self.rigged.copy(), self.floors.copy()
        twin.draws_by_hand = self.draws_by_hand
        twin.in_campaign, twin.keeps_places = self.in_campaign, self.keeps_places
        twin.used = {period: counts.copy() for period, counts in self.used.items()}
        twin.effects, twin.tallies, twin.record = self.effects, self.tallies.copy(), self.record
        twin.resolution, twin.actions_taken = self.resolution, self.actions_taken
        twin.memory, twin.turned_down = self.memory.copy(), self.turned_down
        twin.stages, twin.index, twin.links = self.stages, self.index.copy(), self.links
        return twin


_STATEFUL_ZONES: Final = IN_PLAY | {Zone.BENEATH}
"""Anywhere else a card has no tokens, no host and no face but its own."""


def _copy_piles(old: dict[Zone, list[Card]], new: dict[Zone, list[Card]], cards: list[Card]) -> None:
    for zone, pile in old.items():
        if pile:
            new[zone] += [cards[card.id] for card in pile]


def _copy_investigator(twin: State, old: Investigator) -> Investigator:
    new = Investigator(twin, old.id, old.printed, old.seat)
    new.handle, new.zone, new.seen_by = old.handle, old.zone, old.seen_by
    new.resources, new.actions, new.had_turn, new.fate = old.resources, old.actions, old.had_turn, old.fate
    new.spent_additional, new.performed, new.experience = old.spent_additional, old.performed, old.experience
    new.physical_trauma, new.mental_trauma = old.physical_trauma, old.mental_trauma
    new.lost, new.last_action = old.lost, old.last_action
    return new


def _copy_table_state(old: Card, new: Card) -> None:
    twin = new.game
    new.face, new.exhausted, new.revealed, new.sealed = old.face, old.exhausted, old.revealed, old.sealed
    new.damage, new.horror, new.clues = old.damage, old.horror, old.clues
    new.doom, new.uses, new.counters = old.doom, old.uses, old.counters
    if old.host is not None:
        new.host = twin.cards[old.host.id]
    if old.at is not None:
        new.at = twin.cards[old.at.id]
    if old.engaged is not None:
        new.engaged = twin.seats[old.engaged.seat]
    if old.drawn_by is not None:
        new.drawn_by = twin.seats[old.drawn_by.seat]
