"""The Path to Carcosa's neutral cards."""

from functools import partial

from arkham.content.common.effects import for_each
from arkham.content.common.player import one_per_test
from arkham.content.common.selectors import has, restockable
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, card, commit_rule, constant, forced, play, to_itself, when, would
from arkham.rules.events import HarmPlaced, LeavesPlay
from arkham.rules.log import counted
from arkham.rules.terms import Skill


@card("03116", "03117", "03118", "03119")
class DesperateSkill(Script):
    """Say Your Prayers, Desperate Search, Reckless Assault and Run For Your Life."""

    limited = one_per_test()

    @commit_rule
    def desperate(self, _: SkillTest) -> bool:
        """You can commit it only with 3 or less sanity remaining."""
        return values.remaining_sanity(self.you) <= 3


def _is_ally(found: Card) -> bool:
    return found.face.is_asset and has(found, "Ally")


@card("03158")
class CallingInFavors(Script):
    @play(target=lambda this: [asset for asset in this.you.assets if _is_ally(asset) and can.leave(asset)])
    async def call(self) -> None:
        """Take back one of your Allies. Play an Ally from your top 9 cards, for less by the first one's cost."""
        you, discount = self.you, self.target.face.printed_cost or 0
        if self.target.in_play:
            await do.return_to_hand(self.target)
            await do.search_deck(
                you,
                lambda found: for_each(found, partial(do.play_card, you, discount=discount)),
                lambda found: _is_ally(found) and can.play(you, found, discount=discount),
                depth=9,
            )


@card("03239")
class EmergencyCache3(Script):
    @play()
    async def unpack(self) -> None:
        """Split 4 tokens between your resources and supplies on the assets of investigators at your location."""
        left = 4
        while left and (
            asset := await do.maybe_choose_card(
                self.you, "Put a supply on", restockable(self, "supplies"), f"Gain {counted(left, 'resource')}"
            )
        ):
            do.add_uses(asset, 1)
            left -= 1
        do.gain_resources(self.you, left)


@card("03315")
class KeyOfYs(Script):
    @constant(stats.SKILL)
    def power(self, you: Investigator, _: Skill) -> int:
        """You have +1 to every skill for each horror on this."""
        return self.card.horror if you is self.you else 0

    @forced(would(HarmPlaced, lambda this, event: event.subject is this.you and event.horror))
    def absorb(self, event: HarmPlaced) -> None:
        """When horror would go on your investigator, 1 of it goes on this."""
        do.divert_harm(event, self.card, horror=1)

    @forced(when(LeavesPlay, to_itself), only_if=lambda this: this.you.deck)
    async def flood(self, _: LeavesPlay) -> None:
        """As this leaves play, discard your top 10 cards."""
        await for_each(self.you.deck[:10], do.discard)
