"""Dreamer's Curse."""

from collections.abc import Awaitable, Callable

from arkham.content.common.encounter import enters_threat_area, two_actions_to_discard
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, after, by_you, card, constant, forced, revelation
from arkham.rules.events import CardsDrawn
from arkham.rules.script import Ability
from arkham.rules.terms import WILLPOWER, Skill
from arkham.rules.zones import exceeds_hand_size


def _dream_icons(card: Card, _: Skill) -> int:
    return sum(values.icons(card, kind) for kind in (*Skill, WILLPOWER, None, None))


def _nightmare(kind: str, take: Callable[[Investigator, int], Awaitable[object]]) -> Ability:
    async def endure(this: Script) -> None:
        await do.test(
            this, WILLPOWER, 5, icons=_dream_icons, failure=lambda test: take(this.you, min(test.failed_by, 3))
        )

    text = "Test willpower (5); any icon matches, and willpower and wild count twice."
    return revelation(endure, f"{text} Take 1 {kind} per point that you fail by, up to 3.")


@card("06093")
class DreamersCurse(Script):
    pain = _nightmare("damage", do.take_damage)


@card("06094")
class Somniphobia(Script):
    dread = _nightmare("horror", do.take_horror)


@card("06095")
class DeeperSlumber(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @constant(stats.HAND_SIZE)
    def heavy(self, you: Investigator) -> int:
        """Your maximum hand size is 3 lower."""
        return -3 if you is self.you else 0

    @forced(after(CardsDrawn, by_you), only_if=lambda this: exceeds_hand_size(this.you))
    async def let_go(self, _: CardsDrawn) -> None:
        """Your hand size is checked after each draw."""
        await do.check_hand_size(self.you)
