"""How a scenario ended: the few facts that a campaign needs."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from arkham.catalog.campaigns import Resolution
from arkham.content import find_scenario
from arkham.content.scenarios.base import awards_experience
from arkham.rules import tokens
from arkham.rules.cards import Investigator
from arkham.rules.ending import scoring_cards
from arkham.rules.keywords import bonded, exile
from arkham.rules.rounds import OVER
from arkham.rules.state import State


@dataclass(frozen=True, slots=True)
class InvestigatorOutcome:
    code: str
    name: str
    fate: str | None
    """"resigned", "defeated", or None for one who was still in the scenario."""
    lost: str | None
    """"killed" or "insane", if a card or the resolution says so."""
    physical_trauma: int
    mental_trauma: int
    experience: int
    deck: Mapping[str, int]
    """The cards that they keep, by code: with the weaknesses drawn, and without bonded or exiled cards."""
    exiled: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    scenario: str
    resolution: str
    """"R1", "R2" and so on, or "no resolution"."""
    won: bool
    rounds: int
    stages: tuple[str, ...]
    """The codes of the acts and agendas that became current, in order."""
    victory_points: int
    score: int | None
    """A graded scenario's own count, such as signs of the gods."""
    record: tuple[str, ...]
    """The whole log: the entries that the game began with, and those that it added."""
    record_for_other_side: tuple[str, ...]
    tallies: Mapping[str, int]
    story_asset: str | None
    """The code of a card that one investigator may add to their deck."""
    story_asset_seat: int | None
    """The seat of the only investigator who may, or None if any one of them may."""
    chaos_bag: tuple[str, ...]
    investigators: tuple[InvestigatorOutcome, ...]


def outcome_of(game: State) -> Outcome | None:
    if game.step != OVER or game.resolution is None:
        return None
    scenario = find_scenario(game.scenario.name)
    resolution = scenario.facts.resolutions[game.resolution]
    victory = sum(card.facts.victory for card in scoring_cards(game))
    sealed = [token for card in game.cards if card.sealed for token in card.sealed]
    return Outcome(
        scenario=game.scenario.name,
        resolution=game.resolution,
        won=resolution.wins,
        rounds=game.round,
        stages=game.stages,
        victory_points=victory,
        score=scenario.score(game),
        record=game.record,
        record_for_other_side=resolution.record_for_other_side,
        tallies=dict(game.tallies),
        story_asset=resolution.story_asset,
        story_asset_seat=game.lead.seat if resolution.lead_earns_story_asset else None,
        chaos_bag=tuple(map(str, (*game.bags[tokens.CHAOS_BAG], *sealed))),
        investigators=tuple(_investigator(you, victory, resolution) for you in game.seats),
    )


def _experience(you: Investigator, victory: int, resolution: Resolution) -> int:
    """Cards alter the experience that a resolution awards, and so give none where it awards none."""
    if resolution.earns_victory:
        return max(0, victory + you.experience)
    return max(0, you.experience) if awards_experience(resolution, you) else 0


def _investigator(you: Investigator, victory: int, resolution: Resolution) -> InvestigatorOutcome:
    exiled = exile.exiled_cards(you)
    kept = [card for card in you.game.cards if card.owner is you and bonded.stays_in_deck(card) and card not in exiled]
    return InvestigatorOutcome(
        code=you.code,
        name=you.name,
        fate=None if you.fate is None else you.fate.value,
        lost=None if you.lost is None else you.lost.value,
        physical_trauma=you.physical_trauma,
        mental_trauma=you.mental_trauma,
        experience=_experience(you, victory, resolution),
        deck=dict(sorted(Counter([card.printed.code for card in kept]).items())),
        exiled=tuple(card.printed.code for card in exiled),
    )
