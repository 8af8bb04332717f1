"""Swarming X. A swarm card is a player's card in the enemy zone, wearing its host's face.

The keyword matters only as the host enters play; the rest holds for any enemy with swarm cards.
That host and swarm move, engage and exhaust as one is `engagement.pack`.
"""

from arkham.catalog import Keyword
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import decider, maybe_choose_card
from arkham.rules.terms import ENEMIES


def is_swarming(enemy: Card) -> bool:
    return values.has_keyword(enemy, Keyword.SWARMING)


def starting_swarm(enemy: Card) -> int:
    if not is_swarming(enemy):
        return 0
    facts = enemy.facts
    printed = values.number(facts.swarming) * (enemy.game.player_count if facts.swarming_per_investigator else 1)
    return max(0, printed + stats.SWARMING.total(enemy))


async def fall_in(card: Card, host: Card) -> None:
    """A new swarm card shares its host's position."""
    card.at, card.engaged, card.exhausted = host.at, host.engaged, host.exhausted


def shields(card: Card) -> bool:
    """A host cannot be defeated while swarm cards remain."""
    return card.zone is ENEMIES and bool(card.swarm)


async def spill_target(host: Card, excess: int, by: Investigator | None) -> Card | None:
    """Where the excess damage from defeating a swarm card goes, if anywhere: another swarm card, or the host."""
    if excess <= 0 or host.zone is not ENEMIES:
        return None
    standing = [card for card in [*host.swarm, host] if values.remaining_health(card) > 0]
    return await maybe_choose_card(decider(by, host), f"Deal the {excess} excess damage to", standing, "Nobody")
