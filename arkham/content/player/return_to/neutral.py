"""The neutral cards of the Return To boxes."""

from arkham.catalog import Slot
from arkham.content.common.player import extra_slots
from arkham.content.common.selectors import has
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.rules import stats
from arkham.rules.cards import Card
from arkham.rules.declare import EXHAUST, Easing, Script, card, constant, play_aid
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import HAND, Skill, Zone


@card("54011")
class TheFool(Script):
    fated = enters_from_opening_hand()

    @play_aid(cost=EXHAUST)
    def luck(self, *_: object) -> list[Easing]:
        """As you play a card, exhaust this to make it 1 cheaper."""
        return [Easing(discount=1)]


@card("54012")
class MoonPendant(Script):
    room = extra_slots("You have another tarot slot.", ExtraSlot(Slot.TAROT))
    fated = enters_from_opening_hand()

    @constant(stats.ICONS)
    def moonlight(self, held: Card, skill: Skill | None) -> int:
        """Tarots other than weaknesses have 2 more wild icons, while you hold them and once they are committed."""
        is_lit = held.zone is Zone.COMMITTED or (held.zone is HAND and held.holder is self.you)
        return 2 * (
            skill is None and is_lit and held.face.is_asset and has(held, "Tarot") and not held.face.is_weakness
        )
