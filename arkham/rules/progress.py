"""Acts, agendas, story cards, the campaign log, and reaching a resolution."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from arkham.rules import piles, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Advances
from arkham.rules.faces import Face, face
from arkham.rules.frames import ScenarioEnded
from arkham.rules.log import note
from arkham.rules.pools import place_doom
from arkham.rules.script import Ability, Script
from arkham.rules.state import State
from arkham.rules.terms import TABLE, Zone
from arkham.rules.timing import as_effect, happen
from arkham.rules.zones import expel, remove_from_campaign


class Back(Ability):
    """What the other side of an act or agenda says, or a story card's game text."""

    def __init__(self, effect: Callable[..., Awaitable[object]], story: str) -> None:
        super().__init__(effect.__doc__)
        self.effect = effect
        self.story = story


class Escape(Ability):
    """An objective that is met when every undefeated investigator has resigned, and at least one has."""

    def __init__(self, effect: Callable[[Script], Awaitable[object]], text: str) -> None:
        super().__init__(text)
        self.effect = effect


def narrate(game: State, text: str) -> None:
    if text:
        note(game, "story", "{}", text)


def record(game: State, entry: str) -> None:
    if entry not in game.record:
        game.record += (entry,)
        note(game, "record", "Recorded in the campaign log: {}.", entry)


def cross_out(game: State, entry: str) -> None:
    if entry in game.record:
        game.record = tuple([other for other in game.record if other != entry])
        note(game, "record", "Crossed out of the campaign log: {}.", entry)


def tally(game: State, name: str, count: int) -> None:
    game.tallies[name] = game.tallies.get(name, 0) + count
    note(game, "record", "Recorded in the campaign log: {}, {}.", name, game.tallies[name])


def earn(you: Investigator, card: Card) -> None:
    """Add a set-aside card to an investigator's deck for the rest of the campaign."""
    card.owner = you
    note(you.game, "record", "{} is added to {}'s deck.", card, you)
    piles.shuffle_in(you.game, [card], you)


async def exchange(card: Card, code: str, zone: Zone) -> None:
    """Swap a card of a deck, for the rest of the campaign, with one from the collection. In a deck it goes last."""
    you = card.owner
    if you is not None:
        await remove_from_campaign(card)
        successor = piles.create(card.game, face(code), Zone.REMOVED if you.eliminated else zone, you)
        note(card.game, "record", "{} takes its place among {}'s cards.", successor, you)


def reach_resolution(game: State, resolution: str) -> NoReturn:
    game.resolution = resolution
    if game.witness is not None:
        game.witness("resolution", game.lead)
    raise ScenarioEnded


async def resolve_story(card: Card, you: Investigator) -> None:
    """Show the story on a card, or on its other side, and carry out its game text."""
    side = card.face if card.facts.back is None else face(card.facts.back)
    for ability in side.all(Back):
        narrate(card.game, ability.story)
        note(card.game, "ability", "{}: {}", side.facts.back_name or side.name, ability.text)
        await as_effect(card.game, ability.effect(side.script(card, you)), card, None)


def turn_up_next(game: State, deck: Zone) -> None:
    """Make the top card of the act or agenda deck the current one."""
    if game.piles[deck]:
        card = game.piles[deck][0]
        piles.place(card, TABLE)
        game.stages += (card.code,)
        note(game, "progress", "{} {}: {}.", card.facts.type.title(), card.facts.stage, card)
        narrate(game, card.face.script.story)


async def advance_act(game: State) -> None:
    await happen(Advances(game.act, None), partial(_advance, Zone.ACT_DECK))


async def advance_agenda(game: State, *, by_doom: bool = False) -> None:
    await happen(Advances(game.agenda, None, by_doom), partial(_advance, Zone.AGENDA_DECK))


async def _advance(deck: Zone, event: Advances) -> None:
    card, game = event.subject, event.subject.game
    note(game, "progress", "{} advances.", card)
    card.clear_tokens()
    if deck is Zone.AGENDA_DECK:
        for other in game.cards_in_play():
            if other.doom and not stats.KEEPS_DOOM.holds(other):
                other.doom = 0
    piles.turn_over(card, revealed=False)
    await resolve_story(card, game.lead)
    if not card.revealed:
        await expel(card, Zone.REMOVED)
        turn_up_next(game, deck)


def start_over(card: Card) -> None:
    """From the back of an act or agenda, reset its deck to the front of that same card."""
    piles.turn_over(card)
    note(card.game, "progress", "{} begins again.", card)


async def become_act_and_agenda(agenda: Card, side: Face) -> None:
    """From an agenda's back: it stays, as the act `side`, and replaces the act deck. Doom no longer advances it."""
    game = agenda.game
    for act in [game.act, *game.piles[Zone.ACT_DECK]]:
        await expel(act, Zone.REMOVED)
    piles.turn_over(agenda, face=side)
    note(game, "progress", "Act and agenda: {}.", agenda)


def doom_is_enough(game: State) -> bool:
    agenda = game.agenda
    threshold = None if stats.THRESHOLD_IS_SUSPENDED.holds(agenda) else values.doom_threshold(agenda)
    return agenda.revealed and threshold is not None and values.doom_in_play(game) >= threshold


async def place_doom_and_check(game: State, amount: int = 1) -> None:
    """Place doom on the agenda, for an effect that says that it can advance it."""
    await place_doom(game.agenda, amount)
    if doom_is_enough(game):
        await advance_agenda(game, by_doom=True)
