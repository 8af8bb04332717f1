"""From what a user asks for to a job, checked whole before any game is played."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from arkham.campaign import Campaign, CampaignError, Stage
from arkham.campaign.games import plan_for
from arkham.campaign.guide import Guide, guides
from arkham.campaign.reports import progress
from arkham.campaign.roster import embedded
from arkham.campaign.state import CampaignState
from arkham.catalog import catalog
from arkham.catalog.campaigns import scenario_facts
from arkham.catalog.names import did_you_mean, fold
from arkham.content import find_scenario
from arkham.content.scenarios.base import UnknownScenarioError, playable_scenarios
from arkham.decks import Deck, load_deck
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.decks.playability import skip_unplayable
from arkham.game.background import Background, SetupError
from arkham.game.starting import Plan, make_plan, read_difficulty
from arkham.sim.campaigns import CampaignPlan, begin_campaign
from arkham.sim.jobs import CampaignJob, PairJob, ScenarioJob
from arkham.sim.pairing import aligned, with_same_weaknesses, with_swaps
from arkham.sim.players import BotMaker, name_of
from arkham.sim.shopping import Purchase
from arkham.sim.upgrade_lists import read_upgrades

DeckSource: TypeAlias = Deck | str | Path


class Terms(NamedTuple):
    """How the games are to be played. None of it is checked yet."""

    bot: str | BotMaker
    difficulty: str | None = None
    weaknesses: Sequence[str] = ()
    background: Background | None = None
    check: bool = False
    skips_unplayable: bool = False

    @property
    def sets_the_scene(self) -> bool:
        return bool(self.weaknesses) or self.background not in (None, Background())


class Entrant(NamedTuple):
    name: str
    deck_name: str
    cards: Counter[str]
    side: str | None = None


class Subject(NamedTuple):
    """What a report is about."""

    name: str
    title: str
    difficulty: str
    bot: str
    entrants: tuple[Entrant, ...]
    guide: Guide | None = None
    """For a whole campaign."""
    upgrades: tuple[Purchase, ...] = ()
    left_out: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def campaign_named(name: str) -> Guide | None:
    return next((guide for guide in guides().values() if fold(name) in (fold(guide.name), fold(guide.title))), None)


def prepare(
    name: str,
    decks: Sequence[DeckSource],
    decks_b: Sequence[DeckSource],
    upgrades: Sequence[str | Path],
    terms: Terms,
) -> tuple[ScenarioJob | CampaignJob, Subject]:
    """A scenario or a whole campaign."""
    sides, left_out = [_loaded(decks), _loaded(decks_b)], []
    for side in sides if terms.skips_unplayable else ():
        side[:], notes = skip_unplayable(side)
        left_out += notes
    job: ScenarioJob | CampaignJob
    if (guide := campaign_named(name)) is not None:
        job, subject = _whole_campaign(guide, sides, upgrades, terms)
    else:
        plan = _plan(name, sides[0], terms)
        if decks_b or upgrades:
            raise SetupError(f"{'Side B' if decks_b else 'An upgrade list'} is for a campaign, not for one scenario.")
        job, subject = ScenarioJob(plan, terms.bot, terms.check), _subject_of(plan, sides[0], terms)
    return job, subject._replace(left_out=tuple(left_out))


def prepare_next(campaign: Campaign, which: str | None, terms: Terms) -> tuple[ScenarioJob, Subject]:
    """The scenario that a campaign has reached, from its set-up. `which` is a side or a scenario, if two are due."""
    if terms.sets_the_scene or terms.difficulty is not None:
        raise SetupError("A saved campaign has its own difficulty, weaknesses, log and bag.")
    if campaign.stage not in (Stage.READY, Stage.GAME, Stage.TABLE):
        raise CampaignError(f"That campaign has no scenario ready to play. {progress(campaign)}")
    due = campaign.scenarios
    wanted = which if which is None or which.upper() in ("A", "B") else find_scenario(which).name
    letter = next((letter for letter in due if wanted in (None, letter, letter.lower(), due[letter])), None)
    if letter is None:
        raise CampaignError(f"{which!r} is not due. {progress(campaign)}")
    side, left_out = campaign.sides[letter], []
    for member in side.party if terms.skips_unplayable else ():
        [member.deck], notes = skip_unplayable([member.deck])
        left_out += notes
    state = CampaignState(name=campaign.name, difficulty=read_difficulty(campaign.difficulty), seed=0, sides={})
    plan = plan_for(state, side, due[letter])
    notes = [f"It is played with the decks, trauma, log and chaos bag of your campaign, {campaign.title}."]
    notes += [f"{member.name} has not replaced exiled cards yet." for member in side.party if member.deck.exiled]
    subject = _subject_of(plan, [member.deck for member in side.party], terms)
    return ScenarioJob(plan, terms.bot, terms.check), subject._replace(left_out=tuple(left_out), notes=tuple(notes))


def prepare_pair(
    scenario: str,
    a: DeckSource,
    b: DeckSource | None,
    swaps: Sequence[str],
    partners: Sequence[DeckSource],
    terms: Terms,
    *,
    same_luck: bool = True,
) -> tuple[PairJob, Subject, Subject]:
    if campaign_named(scenario) is not None:
        raise SetupError(f"Decks are compared on one scenario, and {scenario} is a campaign.")
    if isinstance(swaps, str) or (b is None) != bool(swaps):
        raise SetupError("Give either a second deck, or a list of swaps that make one from the first.")
    [first], others, notes = _loaded([a]), _loaded(partners), []
    if b is None:
        pair = first, with_swaps(first, swaps)
    else:
        given = first, *_loaded([b])
        pair = with_same_weaknesses(given[0], given[1]) if same_luck else (given[0], given[1])
        notes += ["The decks list different basic weaknesses, so both draw the same random ones."] * (pair != given)
    plans = [_plan(scenario, [deck, *others], terms) for deck in pair]
    owed = [plan.lineups[0].deck.count(RANDOM_WEAKNESS) for plan in plans]
    if owed[0] != owed[1]:
        notes.append(f"Deck A draws {owed[0]} basic weaknesses and deck B {owed[1]}. Each 10 experience adds one.")
    plan_a, plan_b = aligned(*plans) if same_luck else plans
    subject_a, subject_b = (
        _subject_of(plan, [deck, *others], terms)._replace(notes=tuple(notes))
        for plan, deck in zip(plans, pair, strict=True)
    )
    return PairJob(plan_a, plan_b, terms.bot, terms.check, same_luck), subject_a, subject_b


def _loaded(decks: Sequence[DeckSource]) -> list[Deck]:
    if isinstance(decks, Deck | str | Path):
        raise SetupError("Give a list of decks, one for each investigator.")
    return [deck if isinstance(deck, Deck) else load_deck(deck) for deck in decks]


def _plan(scenario: str, decks: list[Deck], terms: Terms) -> Plan:
    try:
        return make_plan(scenario, decks, terms.difficulty or "standard", terms.weaknesses, terms.background)
    except UnknownScenarioError as error:
        hint = did_you_mean(scenario, [*guides(), *(each.name for each in playable_scenarios())])
        raise UnknownScenarioError(f"{error} The campaigns are {', '.join(guides())}.{hint}") from error


def _subject_of(plan: Plan, decks: Sequence[Deck], terms: Terms) -> Subject:
    entrants = tuple(
        Entrant(catalog()[lineup.investigator].name, deck.name, Counter(lineup.deck))
        for lineup, deck in zip(plan.lineups, decks, strict=True)
    )
    title = scenario_facts(plan.scenario).title
    return Subject(plan.scenario, title, plan.difficulty.value, name_of(terms.bot), entrants)


def _whole_campaign(
    guide: Guide, sides: list[list[Deck]], upgrades: Sequence[str | Path], terms: Terms
) -> tuple[CampaignJob, Subject]:
    if terms.sets_the_scene:
        raise SetupError("A campaign makes its own log and bag. To fix a weakness, name it in the deck's list.")
    if len(guide.sides) == 1 and sides[1]:
        raise SetupError(f"{guide.title} has one side, so it takes no deck for side B.")
    if len(guide.sides) == 2 and not sides[1]:
        raise SetupError(f"{guide.title} has two sides, so it needs a deck for side B too (--deck-b).")
    difficulty, seated = (
        read_difficulty(terms.difficulty or "standard").value,
        list(zip(guide.sides, sides, strict=False)),
    )
    for letter, decks in seated:
        make_plan(guide.scenarios(letter)[0], decks, in_campaign=True)  # It refuses what cannot be played.
    purchases, notes = read_upgrades(upgrades, sides[0] + sides[1])
    plan = CampaignPlan(guide.name, difficulty, tuple(map(embedded, sides[0])), tuple(map(embedded, sides[1])))
    begin_campaign(plan, 0)
    entrants = tuple(
        Entrant(catalog()[deck.investigator].name, deck.name, Counter(embedded(deck).cards), letter)
        for letter, decks in seated
        for deck in decks
    )
    notes += () if purchases else ("No upgrade list was given, so no experience is spent.",)
    subject = Subject(guide.name, guide.title, difficulty, name_of(terms.bot), entrants, guide, purchases, notes=notes)
    return CampaignJob(plan._replace(upgrades=purchases), terms.bot, terms.check), subject
