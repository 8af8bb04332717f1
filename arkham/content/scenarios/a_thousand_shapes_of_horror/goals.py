"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import (
    ATTIC,
    BONES,
    KEY,
    MIRROR,
    PORTRAIT,
    TOMB,
    UNNAMABLE,
    UPSTAIRS_HALLWAY,
    UPSTAIRS_ROOMS,
)
from arkham.content.scenarios.a_thousand_shapes_of_horror.stairs import staircase
from arkham.content.scenarios.goals import (
    IDLE,
    Avoid,
    Clear,
    Clues,
    Exit,
    Goal,
    Raise,
    Reach,
    enemies,
    goals_of,
    places,
    short_of,
)
from arkham.rules import stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.remembering import remembers
from arkham.rules.state import State

_ENTRYWAY, _LIBRARY, _HAUNTED_STAIRS = "06175", "06179", "06187"


@goals_of("a-thousand-shapes-of-horror")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    yield from [Avoid("keep away from The Unnamable", creature.location, 3) for creature in enemies(game, UNNAMABLE)]
    if game.act.facts.stage == 1:
        yield from _search_the_house(game, you)
    else:
        yield Exit("get to the bottom of the stairs", staircase(game)[-1], wins=True)
        if stats.CANNOT_MOVE.holds(you):
            yield from _get_unstuck(game, you.location)


def _discoveries(any_card: Card) -> int:
    """How many of the four things that clues buy have been found: the way upstairs, the Attic, the key and the tomb."""
    game = any_card.game
    is_upstairs_open = any(hallway.revealed for hallway in places(game, UPSTAIRS_HALLWAY))
    return is_upstairs_open + len(places(game, ATTIC, TOMB)) + remembers(game, KEY)


def _insights(any_card: Card) -> int:
    return sum([remembers(any_card.game, fact) for fact in (MIRROR, PORTRAIT, BONES)])


def _where_to_look(game: State) -> list[Card]:
    [hallway] = places(game, UPSTAIRS_HALLWAY)
    if not hallway.revealed:
        return places(game, _ENTRYWAY)
    sites = [] if remembers(game, KEY) else places(game, ATTIC) or [hallway]
    if not places(game, TOMB):
        rooms = places(game, *UPSTAIRS_ROOMS)
        known = [room for room in rooms if room.revealed and room.code == _LIBRARY]
        sites += known or [room for room in rooms if not room.revealed]
    return sites


def _search_the_house(game: State, you: Investigator) -> Iterator[Goal]:
    price = game.player_count
    to_come = 4 - _discoveries(you)
    at_hand = sum([other.clues for other in game.investigators if other.at is you.at])
    wanted = to_come + (max(0, 2 - _insights(you)) if to_come else 0)
    more = max(short_of(game, price * wanted), price * bool(to_come) - at_hand)
    yield Clues("find clues to the key and the tomb", more)
    yield Raise("learn the creature's weaknesses", you, _insights, worth=1 + 3.5 * price)
    yield Raise("find the key and the tomb", you, _discoveries, worth=6 + 6 * price)
    sites = _where_to_look(game)
    for site in sites:
        can_pay = you.clues + sum(
            [other.clues for other in game.investigators if other.at is site and other is not you]
        )
        yield Reach("search for the key and the tomb", site, 8 if you.clues and can_pay >= price else IDLE)
    if not sites:
        yield Reach("unlock the tomb", places(game, TOMB)[0])


def _get_unstuck(game: State, stairs: Card) -> Iterator[Goal]:
    reason = "clear the way down"
    yield Clear(reason, stairs)
    yield Raise(reason, stairs, lambda card: -sum(card.counters.values()), stairs, worth=10)
    for creature in enemies(game, UNNAMABLE):
        if creature.at is stairs and stairs.code == _HAUNTED_STAIRS:
            yield Raise(reason, creature, _wounding, stairs, worth=15)


def _wounding(creature: Card) -> int:
    """It stands aloof, so engaging it is the first step."""
    needed = creature.game.player_count
    return 2 * min(creature.damage, needed) + 2 * (creature.damage >= needed or creature.engaged is not None)
