"""Whether to begin a fight that can be put off."""

import math
from collections.abc import Sequence

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card
from arkham.rules.terms import COMBAT, ActionType
from arkham.sim.bots.board.duel import chance_of_winning
from arkham.sim.bots.cards.means import Means

_CONFIDENT = 0.85
"""The chance of winning that is worth waiting for, while there is plenty of time."""
_PLENTY_OF_ROUNDS = 8
_SECOND = 0.5
"""How much of the best fighter's work each companion adds."""
_WEAR = 0.5
"""The damage and the horror to be expected from other causes."""


def is_ready_for(enemy: Card, party: Sequence[Means], spare_rounds: int) -> bool:
    """Each round of waiting brings its own encounters, so the chance that will do falls as they go by."""
    if spare_rounds <= 0:
        return True
    if any(other.engaged is not None for other in enemy.game.enemies):
        return False
    health = math.ceil((values.health(enemy) or 1) / (1 + _SECOND * (len(party) - 1)))
    chance = max([_chance_against(enemy, health, means) for means in party])
    return chance >= _CONFIDENT * math.sqrt(min(1.0, spare_rounds / _PLENTY_OF_ROUNDS))


def _chance_against(enemy: Card, health: int, means: Means) -> float:
    facts, fight = enemy.facts, values.fight(enemy)
    blows = math.ceil(health / means.best_attempt(ActionType.FIGHT, fight, health).amount)
    bonus, odd = divmod(means.backing(COMBAT), blows + 1)
    difficulties = [fight - bonus - (swing < odd) for swing in range(blows + 1)]
    chances = [means.best_attempt(ActionType.FIGHT, difficulty, health).chance for difficulty in difficulties]
    reserves = ((means.health, facts.damage), (means.sanity, facts.horror))
    lives = min([math.ceil((reserve - _WEAR) / harm) for reserve, harm in reserves if harm], default=health)
    retaliates = Keyword.RETALIATE in enemy.face.keywords
    is_hampered = any(card.face.is_treachery and not card.clues for card in means.you.threat_area)
    return chance_of_winning(round(math.fsum(chances) / len(chances), 2), blows, lives - is_hampered, retaliates)
