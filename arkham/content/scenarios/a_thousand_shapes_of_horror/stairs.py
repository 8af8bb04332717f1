"""The Mysterious Stairs, and the treachery that lengthens them. The column is their order among the locations."""

from collections.abc import Callable

from arkham.content.common.effects import search_and_spawn
from arkham.content.common.selectors import has
from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import ENDLESS_DESCENT, STAIRS
from arkham.content.scenarios.a_thousand_shapes_of_horror.unnamable import is_wounded, unnamable
from arkham.rules import can, do, stats, values
from arkham.rules.actions.economy import actions_left
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import best
from arkham.rules.declare import (
    RESIGN,
    Cost,
    Script,
    action,
    after,
    at,
    card,
    constant,
    enters_here,
    forced,
    revelation,
    to_itself,
)
from arkham.rules.events import LocationRevealed, Moved
from arkham.rules.geography import enemies_at
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Skill

_RUBBLE = "resources"
# A revealed side is not yet there for "when", and "after" would wait for the whole effect that revealed it.
_ON_REVEAL = at(LocationRevealed, to_itself)


def staircase(game: State) -> list[Card]:
    """The stairs in play, from the top down."""
    return [place for place in game.locations if place.code in STAIRS]


def _neighbours(this: Script, location: Card) -> list[Card]:
    if location is not this.card:
        return []
    column = staircase(this.game)
    level = column.index(location)
    return column[max(0, level - 1) : level] + column[level + 1 : level + 2]


def _way_out(*costs: Cost) -> Ability:
    return action(
        RESIGN,
        cost=list(costs),
        only_if=lambda this: this.card is staircase(this.game)[-1],
        text="Resign, if these are the bottom stairs.",
    )(lambda this: do.resign(this.you))


def _traps(is_sprung: Callable[[Script], object], while_: str) -> tuple[Ability, Ability]:
    """The two halves of "investigators here cannot move or resign"."""

    def holds(this: Script, mover: Card) -> bool:
        return mover.at is this.card and not mover.face.is_enemy and bool(is_sprung(this))

    return (
        constant(stats.CANNOT_MOVE, f"No investigator here can move while {while_}.")(holds),
        constant(stats.CANNOT_TAKE_ACTION, "Nor can they resign.")(
            lambda this, you, types: ActionType.RESIGN in types and holds(this, you)
        ),
    )


class Stairs(Script):
    _LINKED = "It connects to the stairs just above it and just below it."

    unseen_steps = constant(stats.CONNECTIONS, _LINKED, unrevealed=True)(_neighbours)
    steps = constant(stats.CONNECTIONS, _LINKED)(_neighbours)
    escape = _way_out()


@card("06183")
class LongStairs(Stairs):
    @forced(after(Moved, enters_here), only_if=lambda this: actions_left(this.you))
    async def trudge(self, _: Moved) -> None:
        """Entering here loses you 1 action."""
        await do.lose_actions(self.you, 1)


@card("06184")
class PuzzlingStairs(Stairs):
    no_moving, no_resigning = _traps(lambda this: this.card.clues, "clues are left here")


@card("06185")
class GuardedStairs(Stairs):
    no_moving, no_resigning = _traps(
        lambda this: any(not enemy.exhausted for enemy in enemies_at(this.card)), "a ready enemy is here"
    )

    @forced(_ON_REVEAL)
    async def ambush(self, _: LocationRevealed) -> None:
        """When this is revealed, a Ghoul from the encounter deck or its discard pile spawns here."""
        await search_and_spawn(self.you, lambda found: found.face.is_enemy and has(found, "Ghoul"), [self.card])


@card("06186")
class BlockedStairs(Stairs):
    no_moving, no_resigning = _traps(lambda this: this.card.count(_RUBBLE), "resources are on this location")

    @forced(_ON_REVEAL)
    def collapse(self, _: LocationRevealed) -> None:
        """When this is revealed, it gets 1 resource per investigator."""
        do.add_counters(self.card, _RUBBLE, self.game.player_count)

    @action(only_if=lambda this: this.card.count(_RUBBLE))
    async def clear(self) -> None:
        """Test your lowest skill (2) to take 1 resource off this location."""
        lowest = best(list(Skill), lambda skill: -values.skill(self.you, skill))
        await do.test(self, lowest, 2, success=lambda _: do.add_counters(self.card, _RUBBLE, -1))


def _is_barred(this: Script) -> bool:
    creature = unnamable(this.game)
    return creature is not None and creature.at is this.card and not is_wounded(this.game, 1)


@card("06187")
class HauntedStairs(Stairs):
    no_moving, no_resigning = _traps(_is_barred, "The Unnamable is here with less than 1 damage per investigator")

    @forced(_ON_REVEAL)
    async def summon(self, _: LocationRevealed) -> None:
        """When this is revealed, The Unnamable moves here."""
        if (creature := unnamable(self.game)) is not None:
            await do.move_enemy(creature, self.card)


def _icons(skill: Skill, *cards: Card) -> int:
    """A wild icon stands for whichever icon its player names."""
    return sum(held.face.icons.get(skill, 0) + held.face.wild_icons for held in cards)


def _repeated_icons(*cards: Card) -> list[Skill]:
    return [skill for skill in Skill if _icons(skill, *cards) > 1]


async def _discard_matching_icons(this: Script) -> None:
    you, left = this.you, can.discardable(this.you)
    wanted, chosen = _repeated_icons(*left), list[Card]()
    while not _repeated_icons(*chosen):
        useful = [held for held in left if any(_icons(skill, held) for skill in wanted)]
        chosen.append(await do.choose_card(you, "Two matching icons are needed. Discard which card?", useful))
        left.remove(chosen[-1])
        wanted = [skill for skill in wanted if _icons(skill, *chosen)]
    while extra := await do.maybe_choose_card(you, "That is enough. Discard another card?", left, "No more"):
        chosen.append(extra)
        left.remove(extra)
    for held in chosen:
        await do.discard(held)


_TOLL = Cost(
    "matching icons", 2, lambda this: bool(_repeated_icons(*can.discardable(this.you))), _discard_matching_icons
)


@card("06188")
class GreedyStairs(Stairs):
    escape = _way_out(_TOLL)

    @constant(stats.LEAVING_COSTS)
    def toll(self, you: Investigator) -> list[Cost]:
        """To move or resign from here, discard cards from your hand that show one skill icon twice between them."""
        return [_TOLL] if you.at is self.card else []


@card(ENDLESS_DESCENT)
class EndlessDescent(Script):
    @revelation
    async def lengthen(self) -> None:
        """Everything on the top stairs moves down, and those stairs go face down to the bottom.

        The unrevealed stairs are shuffled, and this goes to the victory display.
        """
        game = self.game
        top, below = staircase(game)[:2]
        for enemy in [enemy for enemy in enemies_at(top) if enemy.engaged is None and enemy.host is None]:
            await do.move_enemy(enemy, below)
        await do.relocate_together([you for you in game.investigators if top in (you.at, you.really_at)], below)
        for straggler in enemies_at(top):
            do.set_down(straggler, below)
        await do.conceal_location(top)
        do.shuffle_unrevealed([place for place in staircase(game) if not place.revealed])
        await do.add_to_victory_display(self.card)
