"""The Circle Undone's basic weaknesses."""

from arkham.content.common.encounter import enters_threat_area, two_actions_to_discard
from arkham.content.common.tarot import stays_in_opening_hand
from arkham.rules import stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import Script, SkillTest, card, constant
from arkham.rules.terms import HAND


@card("05041")
class The13thVision(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @constant(stats.FAILS_TIES)
    def ill_omen(self, test: SkillTest) -> bool:
        """At your location, a tie is a failure."""
        return test.you.at is self.you.at


@card("05042")
class TheTower(Script):
    fated = stays_in_opening_hand()

    @constant(stats.CANNOT_COMMIT, works_in=[HAND])
    def ruin(self, you: Investigator, *_: object) -> bool:
        """While you hold this, you cannot commit cards."""
        return you is self.you
