"""A whole campaign, played to its end by a bot."""

import time
import traceback
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from arkham.campaign import Campaign, Member, Stage
from arkham.campaign.guide import Letter
from arkham.catalog import catalog
from arkham.decks import Deck, bundled_decks, load_deck
from arkham.kernel import Decision, Option, Randomness
from arkham.sim.observing import Observer
from arkham.sim.players import BotMaker, bot_for
from arkham.sim.playout import Playout, play_out
from arkham.sim.results import Career, Leg, Result, leg_of
from arkham.sim.shopping import Purchase, shop


class CampaignPlan(NamedTuple):
    name: str
    difficulty: str
    decks: tuple[Deck, ...]
    decks_b: tuple[Deck, ...] = ()
    upgrades: tuple[Purchase, ...] = ()


def begin_campaign(plan: CampaignPlan, seed: int) -> Campaign:
    campaign = Campaign.new(plan.name, difficulty=plan.difficulty, seed=seed)
    campaign.seat(plan.decks, plan.decks_b)
    return campaign


def play_campaign(
    plan: CampaignPlan, seed: int, bot: str | BotMaker, *, check: bool = False, with_courses: bool = False
) -> Result:
    """It stops at the first error, whether in a game or between two."""
    started, wanted = time.perf_counter(), dict(enumerate(plan.upgrades))
    games: list[Playout] = []
    legs: list[Leg] = []
    usage: Counter[tuple[str, str, str]] = Counter()
    try:
        campaign = begin_campaign(plan, seed)
        for side in _sides_to_play(campaign, seed, wanted, is_fussy=bot == "random"):
            (game_plan, game_seed), observer = campaign.plan(side), Observer()
            games.append(game := play_out(game_plan, game_seed, bot_for(bot, game_seed), check=check, witness=observer))
            if game.outcome is None:
                result = Result(seed, error=game.error)
                break
            campaign.record(game.outcome)
            legs.append(leg_of(game.outcome, observer))
            usage.update(observer.usage)
        else:
            careers = tuple(_career(member) for side in campaign.sides.values() for member in side.members)
            bought = tuple(place for place in range(len(plan.upgrades)) if place not in wanted)
            ending = campaign.result
            result = Result(seed, ending == "won", ending, None, campaign.epilogue, tuple(legs), careers, usage, bought)
    except Exception:  # noqa: BLE001 - reported as this campaign's error, so that one fault does not end a batch
        result = Result(seed, error=traceback.format_exc())
    return result._replace(
        actions=sum(game.actions for game in games),
        decisions=sum(game.decisions for game in games),
        seconds=time.perf_counter() - started,
        courses=tuple(game.course for game in games if with_courses or game.error),
    )


def _sides_to_play(campaign: Campaign, seed: int, wanted: dict[int, Purchase], *, is_fussy: bool) -> Iterator[Letter]:
    """Do all that comes between games, pausing whenever a side is ready for its next."""
    random = Randomness(seed)
    while campaign.stage is not Stage.OVER:
        if (decision := campaign.decision) is not None:
            campaign.choose(_answer(decision, random, is_fussy=is_fussy))
        elif campaign.stage is Stage.INVESTIGATORS:
            _fill_vacancy(campaign, random)
        else:
            side = random.pick("order", sorted(campaign.scenarios))
            for member in campaign.sides[side].party:
                shop(campaign, member, wanted)
            yield side


def _answer(decision: Decision, random: Randomness, *, is_fussy: bool) -> Option:
    """No bot can judge a message for the cat, so that is left to chance. Only the random one turns down a card."""
    return random.pick("story", [option for option in decision.options if is_fussy or option.key != "nobody"])


def _career(member: Member) -> Career:
    fate = member.status if member.status in ("killed", "insane") else "survived"
    return Career(member.name, member.earned, member.physical_trauma, member.mental_trauma, fate)


@cache
def _spare_decks() -> dict[str, Deck]:
    return {catalog()[deck.investigator].name: deck for deck in map(load_deck, bundled_decks())}


def _fill_vacancy(campaign: Campaign, random: Randomness) -> None:
    """A lost investigator's player takes a bundled deck, while there are any that the campaign has not used."""
    side, lost = campaign.vacancies[0]
    used = {member.name for each in campaign.sides.values() for member in each.members}
    others = bool(campaign.sides[side].party) or any(letter == side for letter, _ in campaign.vacancies[1:])
    if spare := [deck for name, deck in _spare_decks().items() if name not in used]:
        campaign.join(random.pick("successors", spare), side)
    elif lost is not None and others:
        campaign.leave(lost)
    else:
        campaign.give_up()
