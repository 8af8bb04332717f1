"""Resources, clues, doom and other counters."""

from collections.abc import Sequence
from typing import Final

from arkham.rules import stats
from arkham.rules.cancelling import is_averted
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_number
from arkham.rules.events import CluesDiscovered, DoomPlaced, LosesResources
from arkham.rules.log import counted, note
from arkham.rules.terms import Period
from arkham.rules.timing import happen

_TURN: Final = Period.TURN
RESOURCES: Final = "resources"
"""The counter for resources that lie on a card."""


def gain_resources(you: Investigator, amount: int, *, to_pool: bool = False) -> None:
    """`to_pool` is for resources that no card effect gives: those of an action or of upkeep, and moved ones."""
    if amount > 0 and not you.eliminated:
        if not to_pool and (receivers := stats.GAINS_GO_TO.gather(you)):
            add_counters(receivers[0], RESOURCES, amount)
            return
        you.resources += amount
        if you.game.log is not None:
            note(you.game, "resources", "{} gains {} (now {}).", you, counted(amount, "resource"), you.resources)


def lose_resources(you: Investigator, amount: int) -> int:
    lost = min(amount, you.resources)
    if lost:
        you.resources -= lost
        note(you.game, "resources", "{} gives up {} (now {}).", you, counted(lost, "resource"), you.resources)
    return lost


async def drain_resources(you: Investigator, amount: int, *, all_or_none: bool = False) -> bool:
    """Lose resources to an effect, which a card may ignore. False if they fell short, as "if you cannot" asks."""
    if await is_averted(LosesResources, you, amount, has_penalty=all_or_none):
        return True
    return not (all_or_none and you.resources < amount) and lose_resources(you, amount) == amount


def spendable(you: Investigator) -> int:
    """The resources in the pool, and those that may be spent as if they were."""
    if stats.PURSES not in you.game.index:
        return you.resources
    return you.resources + sum([purse.count(RESOURCES) for purse in stats.PURSES.gather(you)])


async def spend_from_purses(you: Investigator, amount: int) -> int:
    """Pay the investigator's chosen share of an amount from cards. Returns what is left for the pool to pay."""
    elsewhere = spendable(you)
    for purse in stats.PURSES.gather(you):
        held = purse.count(RESOURCES)
        elsewhere -= held
        most, prompt = min(amount, held), f"{counted(amount, 'resource')} to spend. How many from {purse.name}?"
        if share := await choose_number(you, prompt, min(most, max(0, amount - elsewhere)), most):
            add_counters(purse, RESOURCES, -share)
            amount -= share
    return amount


async def spend(you: Investigator, amount: int) -> None:
    lose_resources(you, await spend_from_purses(you, amount) if stats.PURSES in you.game.index else amount)


def sponsored(you: Investigator, card: Card) -> int:
    """The most that others could pay toward a card that the investigator plays."""
    return sum(map(spendable, set(stats.SPONSORS.gather(you, card))))


async def call_on_sponsors(you: Investigator, card: Card, amount: int) -> int:
    """Each gives what they choose, but at least what nobody else could. Returns what is left for the investigator."""
    elsewhere = spendable(you) + sponsored(you, card)
    for sponsor in dict.fromkeys(stats.SPONSORS.gather(you, card)):
        elsewhere -= spendable(sponsor)
        most, prompt = min(amount, spendable(sponsor)), f"Pay how much of the {amount} for {you.name}'s {card.name}?"
        share = await choose_number(sponsor, prompt, min(most, max(0, amount - elsewhere)), most)
        await spend(sponsor, share)
        amount -= share
    return amount


def add_counters(card: Card, counter: str, amount: int) -> None:
    """Place counters, or with a negative amount remove them. `counter` is a plural, such as "bounties"."""
    if card.in_play:
        total = max(0, card.count(counter) + amount)
        card.counters = {name: count for name, count in {**card.counters, counter: total}.items() if count}
        note(card.game, "counters", "{} now has {}: {}.", card, counter, total)


def place_clues(card: Card, amount: int, giver: Investigator | None = None) -> None:
    """Put clues on a card: from the token pool, or as many as `giver` has."""
    if giver is not None:
        amount = min(amount, giver.clues)
    if amount > 0 and card.in_play:
        card.clues += amount
        if giver is not None:
            giver.clues -= amount
        source = "" if giver is None else f" from {giver.name}"
        note(card.game, "clues", "{} gets {}{} (now {}).", card, counted(amount, "clue"), source, card.clues)


def remove_clues(card: Card, amount: int) -> None:
    """Return clues to the token pool, neither spent nor discovered."""
    if (removed := min(amount, card.clues)) > 0:
        card.clues -= removed
        note(card.game, "clues", "{} loses {} (now {}).", card, counted(removed, "clue"), card.clues)


def can_discover(you: Investigator, location: Card | None = None) -> bool:
    if stats.CANNOT_DISCOVER.holds(you):
        return False
    location = location or you.location
    return not you.eliminated and location.clues > 0 and not stats.CANNOT_DISCOVER_AT.holds(location)


def _discovery(you: Investigator, location: Card) -> str:
    return f"#{location.handle}/discovery/{you.seat}"


def has_discovered_this_turn(you: Investigator, location: Card) -> bool:
    return _discovery(you, location) in you.game.used.get(_TURN, ())


async def discover(you: Investigator, amount: int = 1, location: Card | None = None) -> bool:
    """Discover clues at a location, by default the investigator's own."""
    location = location or you.location
    if amount <= 0 or not can_discover(you, location):
        return False
    return await happen(CluesDiscovered(location, you, min(amount, location.clues)), _discover)


async def _discover(event: CluesDiscovered) -> None:
    location, you = event.subject, event.you
    if you is not None:
        event.amount = min(event.amount, location.clues)
        location.clues -= event.amount
        you.clues += event.amount
        event.was_last = event.amount > 0 and not location.clues
        if event.amount and you.game.active is not None:
            you.game.used.setdefault(_TURN, {})[_discovery(you, location)] = 1
        note(you.game, "clues", "{} discovers {} at {}.", you, counted(event.amount, "clue"), location)


def gain_clues(you: Investigator, amount: int) -> None:
    """Take clues from the token pool, which is not discovering them."""
    you.clues += amount
    note(you.game, "clues", "{} gains {} (now {}).", you, counted(amount, "clue"), you.clues)


def _spenders(group: Sequence[Investigator]) -> list[Investigator]:
    return [you for you in group if you.clues and not stats.CANNOT_SPEND_CLUES.holds(you)]


def can_spend_clues(group: Sequence[Investigator], amount: int) -> bool:
    return sum([you.clues for you in _spenders(group)]) >= amount


async def spend_clues(chooser: Investigator, group: Sequence[Investigator], amount: int) -> None:
    """Spend clues as a group, asking who pays only where that is open."""
    holders = _spenders(group)
    for position, you in enumerate(holders):
        least = max(0, amount - sum([other.clues for other in holders[position + 1 :]]))
        prompt = f"{counted(amount, 'clue')} left to spend. How many does {you.name} give?"
        share = await choose_number(chooser, prompt, least, min(amount, you.clues))
        if share:
            you.clues -= share
            amount -= share
            note(you.game, "clues", "{} spends {}.", you, counted(share, "clue"))


async def place_doom(card: Card, amount: int = 1) -> bool:
    """Doom alone never advances the agenda; a check of the threshold does."""
    return (
        card.in_play
        and not stats.CANNOT_TAKE_DOOM.holds(card)
        and await happen(DoomPlaced(card, None, amount), _place_doom)
    )


async def _place_doom(event: DoomPlaced) -> None:
    card = event.subject
    card.doom += event.amount
    note(card.game, "doom", "{} doom is placed on {} (now {}).", event.amount, card, card.doom)


def remove_doom(card: Card, amount: int = 1) -> bool:
    removed = min(amount, card.doom)
    if removed:
        card.doom -= removed
        note(card.game, "doom", "{} doom is removed from {} (now {}).", removed, card, card.doom)
    return removed == amount
