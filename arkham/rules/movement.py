"""Moving investigators and enemies, and revealing locations."""

from collections.abc import Iterable

from arkham.rules import piles, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.engagement import check_engagement, disengage, disengage_all, engage, is_engaged, pack
from arkham.rules.events import Arrived, LocationRevealed, Moved
from arkham.rules.geography import Distances, connections, distances
from arkham.rules.log import counted, note
from arkham.rules.script import Script
from arkham.rules.terms import ENEMIES, LOCATIONS
from arkham.rules.timing import as_effect, happen, happen_together


def can_enter(mover: Card, location: Card) -> bool:
    if location.zone is not LOCATIONS or location is mover.at or stats.CANNOT_ENTER.holds(mover, location):
        return False
    return not (mover.face.is_enemy and stats.CLOSED_TO_ENEMIES.holds(location))


def can_leave_location(you: Investigator) -> bool:
    if you.fate is not None or stats.CANNOT_MOVE.holds(you):
        return False
    costs = stats.LEAVING_COSTS.gather(you)
    return not costs or all(cost.can_pay(Script(you.location, you)) for cost in costs)


def _defies_player_cards(you: Investigator, destination: Card) -> bool:
    if stats.CLOSED_TO_PLAYER_CARDS not in you.game.index:
        return False
    return any(map(stats.CLOSED_TO_PLAYER_CARDS.holds, (you.location, you.true_location, destination)))


def destinations(you: Investigator, among: Iterable[Card] | None = None, *, on_foot: bool = False) -> list[Card]:
    """Where the investigator could choose to move: among connecting locations, unless others are given.

    `on_foot` is for a move that no player card makes, such as the move action.
    """
    if not can_leave_location(you):
        return []
    if among is None:
        among = connections(you.location)
        if stats.ALSO_REACHABLE in you.game.index:
            further = stats.ALSO_REACHABLE.gather(you)
            among += [place for place in further if place not in among and not _defies_player_cards(you, place)]
    if not on_foot:
        among = [location for location in among if not _defies_player_cards(you, location)]
    return [location for location in among if can_enter(you, location) and _can_pay_to_enter(you, location)]


def _can_pay_to_enter(you: Investigator, location: Card) -> bool:
    if stats.ENTERING_COSTS not in you.game.index:
        return True
    return all(cost.can_pay(Script(location, you)) for cost in stats.ENTERING_COSTS.gather(you, location))


async def move(you: Investigator, destination: Card, *, disengaging: bool = False, on_foot: bool = False) -> bool:
    """Move an investigator, who first disengages if told to. Extra costs are waived when the scenario moves them."""
    by_choice = you.game.frame.actor is not None
    free_to_go = can_leave_location(you) if by_choice else not (you.eliminated or stats.CANNOT_MOVE.holds(you))
    if disengaging:
        disengage_all(you)
    if not free_to_go or not can_enter(you, destination):
        return False
    source = you.game.frame.source
    by_player_card = not on_foot and source is not None and source.face.is_player_type
    if by_player_card and _defies_player_cards(you, destination):
        return False
    if by_choice:
        if not _can_pay_to_enter(you, destination):
            return False
        for cost in stats.LEAVING_COSTS.gather(you):
            await cost.pay(Script(you.location, you))
        for cost in stats.ENTERING_COSTS.gather(you, destination):
            await cost.pay(Script(destination, you))
    return await relocate(you, destination)


async def relocate(you: Investigator, destination: Card) -> bool:
    """Move whatever forbids it, for when the investigator would otherwise be at no location."""
    return await happen(Moved(you, you, you.location, destination), _investigator_moves)


async def relocate_together(party: list[Investigator], destination: Card) -> None:
    """Relocate some investigators at once: all are there before it is revealed, and before any enemy engages."""
    moves = [Moved(you, you, you.location, destination) for you in party]
    await happen_together(destination.game, moves, _party_moves)


async def _party_moves(events: list[Moved]) -> None:
    arrived = [you for event in events if (you := _cross(event)) is not None]
    for you in arrived:
        await reveal_location(you.location, you)
    for you in arrived:
        await _pause_on_arrival(you)
    await check_engagement(events[0].subject.game)


async def _investigator_moves(event: Moved) -> None:
    if (you := _cross(event)) is not None:
        await reveal_location(event.destination, you)
        await _pause_on_arrival(you)
        for follower in event.followers:
            await as_effect(you.game, move(follower, event.destination), you.game.frame.source, follower)
        await check_engagement(you.game)


async def _pause_on_arrival(you: Investigator) -> None:
    if Arrived.at in you.game.index and not you.eliminated:
        await happen(Arrived(you.location, you))


def _cross(event: Moved) -> Investigator | None:
    """The change of position alone. Returns who made it."""
    you = event.you
    if you is None or you.eliminated:
        return None
    note(you.game, "move", "{} moves to {}.", you, event.destination)
    you.really_at = None
    if you.game.enemies:
        engaged = [enemy for enemy in you.game.enemies if enemy.engaged is you]
        event.carried = tuple([enemy for enemy in engaged if can_enter(enemy, event.destination)])
    _carry(you, event.destination)
    return you


async def arrive(you: Investigator, location: Card) -> None:
    """Set an investigator down at a location, with the enemies that can follow."""
    _carry(you, location)
    await reveal_location(location, you)
    await check_engagement(you.game)


async def arrive_together(party: list[Investigator], location: Card) -> None:
    """As `arrive`, for several at once: all are there before it is revealed, and before any enemy engages."""
    for you in party:
        _carry(you, location)
    await reveal_location(location)
    await check_engagement(location.game)


def set_down(card: Card, location: Card) -> None:
    """Place an investigator or an enemy, disengaged. This is no move: nothing is entered, left or revealed."""
    if isinstance(card, Investigator):
        disengage_all(card)
    else:
        disengage(card)
    for member in pack(card):
        member.at = location
    note(card.game, "move", "{} is placed at {}.", card, location)


def _carry(you: Investigator, location: Card) -> None:
    you.at = location
    for enemy in you.game.enemies:
        if enemy.engaged is you and enemy.at is not location:
            if can_enter(enemy, location):
                enemy.at = location
            else:
                disengage(enemy)


async def reveal_location(location: Card, you: Investigator | None = None) -> bool:
    return not location.revealed and await happen(LocationRevealed(location, you), _reveal)


async def _reveal(event: LocationRevealed) -> None:
    location = event.subject
    piles.turn_over(location)
    location.clues += values.clue_value(location)
    note(location.game, "reveal", "{} is revealed, with {}.", location, counted(location.clues, "clue"))


def can_move_enemy(enemy: Card, destination: Card) -> bool:
    return enemy.zone is ENEMIES and not stats.CANNOT_MOVE.holds(enemy) and can_enter(enemy, destination)


async def move_enemy(enemy: Card, destination: Card) -> bool:
    if not can_move_enemy(enemy, destination):
        return False
    return await relocate_enemy(enemy, destination)


async def relocate_enemy(enemy: Card, destination: Card) -> bool:
    """Move it whatever forbids that, for the scenario's own exception to its "cannot move"."""
    if enemy.zone is not ENEMIES or enemy.at is destination:
        return False
    return await happen(Moved(enemy.host or enemy, None, enemy.location, destination), _enemy_moves)


async def _enemy_moves(event: Moved) -> None:
    await _enemy_passes(event)
    await check_engagement(event.subject.game)


async def _enemy_passes(event: Moved) -> None:
    enemy = event.subject
    disengage(enemy)
    note(enemy.game, "move", "{} moves to {}.", enemy, event.destination)
    for member in pack(enemy):
        member.at = event.destination


def steps_toward(enemy: Card, goals: list[Card], table: Distances) -> list[Card]:
    """The moves open to an enemy that begin a shortest path to any of these locations."""
    reach = table.get(enemy.location.id, {})
    return [
        step
        for step in connections(enemy.location, enemy)
        if any(goal.id in reach and table.get(step.id, {}).get(goal.id) == reach[goal.id] - 1 for goal in goals)
        and can_move_enemy(enemy, step)
    ]


async def close_in(enemy: Card, you: Investigator, *, directly: bool = False) -> bool:
    """Move an enemy to an investigator, a location at a time unless `directly`, and engage them. True if it got there.

    It engages nobody on its way, and stops where that way is blocked.
    """
    game = enemy.game
    while enemy.zone is ENEMIES and not you.eliminated and enemy.at is not you.at:
        origin, goal = enemy.location, you.location
        steps = [goal] if directly else steps_toward(enemy, [goal], distances(game, for_enemies=True, mover=enemy))
        if steps := [step for step in steps if can_move_enemy(enemy, step)]:
            step = await choose_card(game.lead, f"{enemy.name} closes in. Where does it move?", steps)
            await as_effect(game, happen(Moved(enemy, None, origin, step), _enemy_passes), enemy, None)
        if enemy.at is origin:
            return False
    await engage(enemy, you)
    return enemy.zone is ENEMIES and not you.eliminated and is_engaged(enemy, you)


def pretend_at(you: Investigator, location: Card) -> None:
    """Begin acting as if at a location, and engaged with each enemy there. Nothing is entered or left."""
    you.really_at, you.at, you.keeps_distance = you.at, location, False
    for enemy in you.game.enemies:
        if enemy.engaged is you:
            enemy.at = location


def stop_pretending(you: Investigator, came_along: list[Card]) -> None:
    """Enemies engaged beforehand never really left; those met since follow only if they could enter."""
    home = you.really_at
    if home is not None:
        you.really_at = None
        for enemy in came_along:
            if enemy.engaged is you:
                for member in pack(enemy):
                    member.at = home
        _carry(you, home)
