"""The infestation and its bag. Damage on a location marks it as infested, and horror as sealed."""

from functools import partial

from arkham.content.common.effects import search_and_spawn
from arkham.content.common.selectors import has
from arkham.content.scenarios.waking_nightmare.codes import INFESTATION
from arkham.rules import do, tokens
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import best, decider
from arkham.rules.declare import Script, back, card
from arkham.rules.events import Event
from arkham.rules.geography import connections, nearest
from arkham.rules.state import State
from arkham.rules.terms import TABLE, Token
from arkham.rules.timing import as_effect, happen

BAG = "infestation"
SET_ASIDE = "infestation, set aside"


class Infested(Event):
    summary = "{0} becomes infested"


class InfestationRevealed(Event):
    """Not a chaos token, so abilities about those do not hear it."""

    summary = "{1} reveals an infestation token"

    def __init__(self, subject: Card, you: Investigator | None, token: Token) -> None:
        super().__init__(subject, you)
        self.token = token


def is_infested(location: Card | None) -> bool:
    return location is not None and location.damage > 0


def infested_locations(game: State) -> list[Card]:
    return [location for location in game.locations if location.damage]


async def infest(location: Card) -> None:
    async def mark(_: Infested) -> None:
        location.damage = 1
        do.note(location.game, "infestation", "{} becomes infested.", location)

    await happen(Infested(location, None), mark)


def seal(location: Card) -> None:
    location.damage, location.horror = 0, 1
    do.note(location.game, "infestation", "The rift at {} is sealed.", location)


@card(INFESTATION)
class TheInfestationBegins(Script):
    @back("Webs thicken along the corridors. Something is crawling through from the other side of sleep.")
    async def begin(self) -> None:
        """The location with the most clues is infested; with 3 or 4 investigators, the two with the most.

        An infestation test draws from a bag of 1 skull, 4 tablets and 2 cultists, and sets the token aside.
        Skull: a Spider from the encounter cards spawns at the infested location nearest to an investigator.
        Cultist: the infestation spreads one connection; with two cultists set aside, all tokens return to the bag.
        """
        game = self.game
        for _ in range(2 if len(game.investigators) >= 3 else 1):
            richest = best([place for place in game.locations if not is_infested(place)], lambda place: place.clues)
            await infest(await do.choose_card(game.lead, "Where does the infestation begin?", richest))
        tokens.put(game, BAG, Token.SKULL, *[Token.TABLET] * 4, *[Token.CULTIST] * 2)
        await do.put_on_table(self.card)


async def make_infestation_test(you: Investigator, *, tablets_are_skulls: bool = False) -> None:
    game = you.game
    story = next(card for card in game.piles[TABLE] if card.code == INFESTATION)
    await as_effect(game, _reveal(decider(you, story), story, tablets_are_skulls), story, None)


async def _reveal(you: Investigator, story: Card, tablets_are_skulls: bool) -> None:
    game = you.game
    drawn = tokens.draw(game, BAG, SET_ASIDE)
    token = Token.SKULL if tablets_are_skulls and drawn is Token.TABLET else drawn
    do.note(game, "infestation", "Infestation test: {}{}.", drawn, "" if token is drawn else f", treated as a {token}")
    if not await happen(InfestationRevealed(story, you, token), partial(_resolve, you)):
        tokens.transfer(game, drawn, SET_ASIDE, BAG)


async def _resolve(you: Investigator, event: InfestationRevealed) -> None:
    game = you.game
    infested = infested_locations(game)
    if event.token is Token.SKULL and infested:
        nests = nearest(infested, *game.investigators)
        await search_and_spawn(you, lambda found: found.face.is_enemy and has(found, "Spider"), nests)
    elif event.token is Token.CULTIST:
        frontier = [
            place
            for place in game.locations
            if not place.damage and not place.horror and any(place in connections(source) for source in infested)
        ]
        if frontier:
            await infest(await do.choose_card(you, "Which location becomes infested?", frontier))
        if game.bags[SET_ASIDE].count(Token.CULTIST) >= 2:
            do.note(game, "infestation", "The set-aside infestation tokens return to their bag.")
            tokens.transfer_all(game, SET_ASIDE, BAG)
