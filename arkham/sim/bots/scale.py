"""The scale on which bots weigh everything. Its unit is half an action."""

import math
from typing import Final

ACTION: Final = 2.0
STEP: Final = 2.1
"""A step toward the errand in hand, which is just worth its action."""
CLUE: Final = 3.2
"""One that is wanted."""
HASTE: Final = 1.15
"""A wanted clue is worth this many times what it takes to find."""
SPARE_CLUE: Final = 0.3
CARD: Final = 1.0
"""One of which nothing is known."""
FULL_HAND: Final = 4
SURPLUS_CARD: Final = 0.2
"""Beyond a full hand, each card is worth this much less than the one before, since there is no time to use them all."""
ICON: Final = 0.45
"""One on a card that could be committed."""
RESOURCE: Final = 0.6
"""One that a card in hand is waiting for."""
SPARE_RESOURCE: Final = 0.25
USE: Final = 0.5
"""Ammunition, a charge or the like."""
AFFLICTION: Final = 4.0
"""A treachery or weakness that stays in play or in hand."""
FAILURE: Final = 0.8
"""What a token's own effects add to a failed test, on average."""
DOOM: Final = 5.0
"""For each investigator."""
VICTORY_POINT: Final = 1.0
SCORE: Final = 8.0
"""A point of a graded scenario's own count."""
ADVANCE: Final = 8.0
TRAUMA: Final = 22.0
"""How much better it is to resign than to be defeated."""
DEFEAT: Final = 120.0
"""In place of whatever the investigator's wounds and enemies were costing."""
WIN: Final = 60.0

_BRINK, _MARGIN, _SCRATCH = 18.0, 2.6, 0.4


def rounded(worth: float) -> float:
    """For comparing. The last digits of a logarithm or a power differ between platforms, and must not break a tie."""
    return round(worth + 1e-7, 5)


def crowding(cards: int) -> float:
    """How much less the last card of a hand of this size is worth."""
    return SURPLUS_CARD * max(0, cards - FULL_HAND)


def peril(remaining: float) -> float:
    """What it costs to have only this much health, or sanity, left. Each point costs more than the one before."""
    return DEFEAT if remaining <= 0 else _BRINK * math.exp(-remaining / _MARGIN) - _SCRATCH * remaining
