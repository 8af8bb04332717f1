"""Resources, clues, doom and other counters."""

from collections.abc import Sequence

from arkham.rules import stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_number
from arkham.rules.events import CluesDiscovered, DoomPlaced
from arkham.rules.log import counted, note
from arkham.rules.terms import Period
from arkham.rules.timing import happen

_TURN = Period.TURN


def gain_resources(you: Investigator, amount: int) -> None:
    if amount > 0 and not you.eliminated:
        you.resources += amount
        note(you.game, "resources", "{} gains {} (now {}).", you, counted(amount, "resource"), you.resources)


def lose_resources(you: Investigator, amount: int) -> int:
    lost = min(amount, you.resources)
    if lost:
        you.resources -= lost
        note(you.game, "resources", "{} gives up {} (now {}).", you, counted(lost, "resource"), you.resources)
    return lost


def add_counters(card: Card, counter: str, amount: int) -> None:
    """Place counters, or with a negative amount remove them. `counter` is a plural, such as "bounties"."""
    if card.in_play:
        total = max(0, card.count(counter) + amount)
        card.counters = {name: count for name, count in {**card.counters, counter: total}.items() if count}
        note(card.game, "counters", "{} now has {}: {}.", card, counter, total)


def can_discover(you: Investigator, location: Card | None = None) -> bool:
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
        if event.amount and you.game.active is not None:
            you.game.used.setdefault(_TURN, {})[_discovery(you, location)] = 1
        note(you.game, "clues", "{} discovers {} at {}.", you, counted(event.amount, "clue"), location)


def can_spend_clues(group: Sequence[Investigator], amount: int) -> bool:
    return sum([you.clues for you in group]) >= amount


async def spend_clues(chooser: Investigator, group: Sequence[Investigator], amount: int) -> None:
    """Spend clues as a group, asking who pays only where that is open."""
    holders = [you for you in group if you.clues]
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
    return card.in_play and await happen(DoomPlaced(card, None, amount), _place_doom)


async def _place_doom(event: DoomPlaced) -> None:
    card = event.subject
    card.doom += event.amount
    note(card.game, "doom", "{} doom is placed on {} (now {}).", event.amount, card, card.doom)
