"""A whole campaign, played to its end by a bot."""

import time
import traceback
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from arkham.campaign import Campaign, Member, Side, Stage
from arkham.catalog import catalog
from arkham.decks import Deck, bundled_decks, legal_cards, load_deck, unplayable
from arkham.game.invariants import BrokenInvariantError
from arkham.kernel import Decision, Option, Randomness
from arkham.sim.bots import make_bot
from arkham.sim.playout import Playout, play_out


class Purchase(NamedTuple):
    """One line of an upgrade list: the cards that go in and come out together."""

    add: tuple[str, ...]
    remove: tuple[str, ...] = ()


class CampaignPlan(NamedTuple):
    name: str
    difficulty: str
    decks: tuple[Deck, ...]
    decks_b: tuple[Deck, ...] = ()
    upgrades: Mapping[str, Sequence[Purchase]] = {}
    """By investigator's name. They are bought in order, each as soon as it can be afforded."""


class CampaignPlayout(NamedTuple):
    seed: int
    result: str | None
    epilogue: int | None
    error: str | None
    games: tuple[Playout, ...]
    sides: tuple[Side, ...]
    seconds: float


def begin_campaign(plan: CampaignPlan, seed: int) -> Campaign:
    campaign = Campaign.new(plan.name, difficulty=plan.difficulty, seed=seed)
    campaign.seat(plan.decks, plan.decks_b)
    return campaign


def play_campaign(plan: CampaignPlan, seed: int, bot: str, *, check: bool = False) -> CampaignPlayout:
    started, campaign, random = time.perf_counter(), begin_campaign(plan, seed), Randomness(seed)
    wish_lists = {name: list(purchases) for name, purchases in plan.upgrades.items()}
    games: list[Playout] = []
    error = None
    try:
        while error is None and campaign.stage is not Stage.OVER:
            if (decision := campaign.decision) is not None:
                campaign.choose(_answer(decision, bot, random))
            elif campaign.stage is Stage.INVESTIGATORS:
                _fill_vacancy(campaign, random)
            else:
                side = random.pick("order", sorted(campaign.scenarios))
                for member in campaign.sides[side].party:
                    _shop(campaign, member, wish_lists.get(member.name, []))
                game_plan, game_seed = campaign.plan(side)
                games.append(play_out(game_plan, game_seed, make_bot(bot, game_seed), check=check))
                error = games[-1].error
                if games[-1].outcome is not None:
                    campaign.record(games[-1].outcome)
    except Exception:  # noqa: BLE001 - reported as this campaign's error, so that one fault does not end a batch
        error = traceback.format_exc()
    sides, seconds = tuple(campaign.sides.values()), time.perf_counter() - started
    return CampaignPlayout(seed, campaign.result, campaign.epilogue, error, tuple(games), sides, seconds)


def _answer(decision: Decision, bot: str, random: Randomness) -> Option:
    """No bot can judge a message for the cat, so that is left to chance. Only the random one turns down a card."""
    return random.pick("story", [option for option in decision.options if bot == "random" or option.key != "nobody"])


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


def _shop(campaign: Campaign, member: Member, wish_list: list[Purchase]) -> None:
    if member.deck.exiled:
        _replace_exiled(campaign, member)
    while wish_list:
        add, remove = wish_list[0]
        if Counter(remove) <= Counter(campaign.investigator(member.name).deck.cards):
            quote = campaign.quote(member.name, add=add, remove=remove)
            if quote.xp > quote.available:
                return
            if not quote.problems:
                campaign.upgrade(member.name, quote.deck)
        # What can never be bought, such as a card that was not researched, must not hold up the rest.
        del wish_list[0]


def _replace_exiled(campaign: Campaign, member: Member) -> None:
    """Buy the cards back if possible, and otherwise fill their places with level 0 cards."""
    held = {catalog()[code].name for code in member.deck.cards}
    fillers = [
        card.code
        for card in legal_cards(member.deck)
        if card.level == 0
        and card.name not in held
        and card.deck_effect is None
        and not unplayable(member.deck.model_copy(update={"cards": {card.code: 1}}))
    ]
    exiled = member.deck.exiled
    ways = [exiled, (), *(fillers[start : start + len(exiled)] for start in range(len(fillers)))]
    for add in ways:
        if not campaign.quote(member.name, add=add).problems:
            campaign.upgrade(member.name, add=add)
            return
    raise BrokenInvariantError(f"no legal card can replace those that {member.name} exiled")
