"""The Return To boxes' Rogue cards that differ from a core card only in their facts."""

from arkham.content.player.core.rogue import HardKnocks, HotStreak
from arkham.rules.declare import card

card("50005")(HardKnocks)
card("50006")(HotStreak)
