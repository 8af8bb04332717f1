"""Scenarios that the engine plays: what a side gives to a game, and what it takes from the outcome."""

from collections import Counter

from arkham.campaign.ledger import Ledger
from arkham.campaign.state import CampaignState, Member, Played, Side
from arkham.catalog.campaigns import scenario_facts
from arkham.game.background import Background
from arkham.game.outcome import InvestigatorOutcome, Outcome
from arkham.game.starting import Plan, make_plan
from arkham.kernel import Randomness

_SEEDS = 1_000_000_000


def seed_for(state: CampaignState, scenario: str) -> int:
    """It depends on neither the order of play nor on how many groups there are."""
    return Randomness(state.seed).below(scenario, _SEEDS)


def plan_for(state: CampaignState, side: Side, scenario: str, lead: Member | None = None) -> Plan:
    party = side.party
    first = party.index(lead) if lead else 0
    party = party[first:] + party[:first]
    background = Background(bag=side.bag, trauma=[(each.physical_trauma, each.mental_trauma) for each in party])
    plan = make_plan(scenario, [each.deck for each in party], state.difficulty, background=background, in_campaign=True)
    # Player cards read the log too, so a game gets all of it.
    return plan._replace(record=side.record, tallies=plan.tallies | side.tallies)


def take_outcome(state: CampaignState, side: Side, outcome: Outcome) -> None:
    facts = scenario_facts(outcome.scenario)
    ledger = Ledger(state, side, f"{facts.title}, {outcome.resolution}")
    ledger.tell(f"{outcome.resolution.capitalize()}. {facts.resolutions[outcome.resolution].summary}", "story")
    for entry in side.record:
        if entry not in outcome.record:
            ledger.cross_out(entry)
    for entry in outcome.record:
        ledger.record(entry)
    for entry in outcome.record_for_other_side:
        ledger.record_for_other_side(entry)
    for name, marks in outcome.tallies.items():
        ledger.tally(name, marks - side.tallies.get(name, 0))
    tokens = Counter(outcome.chaos_bag)
    tokens.subtract(side.bag)
    for token, change in tokens.items():
        ledger.change_bag(token, change)
    members = {member.name: member for member in side.party}
    for result in outcome.investigators:
        _take_result(ledger, members[result.name], result)
    if outcome.story_asset is not None:
        seat = outcome.story_asset_seat
        ledger.offer(outcome.story_asset, None if seat is None else members[outcome.investigators[seat].name])
    side.played.append(
        Played(
            scenario=facts.name, resolution=outcome.resolution, won=outcome.won, victory_points=outcome.victory_points
        )
    )
    state.current = None


def _take_result(ledger: Ledger, member: Member, result: InvestigatorOutcome) -> None:
    member.close_upgrades()
    changes = Counter(result.deck) + Counter(result.exiled)
    changes.subtract(member.deck.cards)
    for code, copies in changes.items():
        if copies:
            ledger.change_deck(member, code, copies)
    for code in result.exiled:
        ledger.exile(member, code)
    ledger.earn(member, result.experience)
    if result.lost is not None:
        ledger.lose(member, "killed" if result.lost == "killed" else "insane")
    ledger.suffer(member, result.physical_trauma - member.physical_trauma, result.mental_trauma - member.mental_trauma)
