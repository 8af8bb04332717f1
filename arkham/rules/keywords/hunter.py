"""Hunter."""

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card
from arkham.rules.choices import best, choose_card
from arkham.rules.engagement import not_ignored, preferred
from arkham.rules.geography import distances
from arkham.rules.movement import move_enemy, steps_toward
from arkham.rules.state import State
from arkham.rules.terms import ENEMIES
from arkham.rules.timing import as_effect


async def move_hunters(game: State) -> None:
    """Each ready, unengaged hunter takes one step. A swarm steps once, as one."""
    for enemy in [enemy for enemy in game.enemies if enemy.host is None]:
        await move_hunter(enemy)


async def move_hunter(enemy: Card) -> None:
    if enemy.zone is ENEMIES and not enemy.exhausted and values.has_keyword(enemy, Keyword.HUNTER):
        await as_effect(enemy.game, hunt(enemy), enemy, None)


async def hunt(enemy: Card) -> None:
    """Move along a shortest path toward the nearest investigator. If that way is blocked, stay."""
    game, here = enemy.game, enemy.location
    hunted = not_ignored(enemy, game.investigators)
    if enemy.engaged is not None or any(you.at is here for you in hunted):
        return
    table = distances(game, for_enemies=True, mover=enemy)
    reach = table.get(here.id, {})
    closest = best([you for you in hunted if you.location.id in reach], lambda you: -reach[you.location.id])
    steps = steps_toward(enemy, [you.location for you in preferred(enemy, closest)], table)
    if steps:
        await move_enemy(enemy, await choose_card(game.lead, f"{enemy.name} hunts. Where does it move?", steps))
