"""The investigator starter decks."""

from arkham.content.common.selectors import your_turn
from arkham.content.player.starters.rogue import chucks_help
from arkham.content.player.starters.rogue_events import Daredevil
from arkham.content.player.taboo.shared import LATEST, SYMBOLS, effect_of
from arkham.rules import do
from arkham.rules.cards import Card
from arkham.rules.declare import EXHAUST, Easing, Script, SkillTest, after, forced, play, play_aid, to_itself
from arkham.rules.events import CardCommitted
from arkham.rules.faces import rewritten
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import DISCARD, Zone


@rewritten("60318", 6, LATEST)
class TabooDaredevil(Daredevil):
    improvise = forced(
        after(CardCommitted, to_itself),
        works_in=[Zone.COMMITTED],
        only_if=lambda this: this.you.deck,
        text="After you commit this, discard your deck down to a Rogue skill that you can commit, and commit it."
        " Once the test is over, draw the weaknesses discarded on the way.",
    )(effect_of(Daredevil.improvise))

    def face_up_to(self, weaknesses: list[Card], test: SkillTest) -> None:
        async def draw_them(_: SkillTest) -> None:
            if waiting := [card for card in weaknesses if card.zone is DISCARD]:
                await do.draw_these(self.you, waiting)

        test.afterwards.append(Result("Draw the weaknesses", self.card, self.you, draw_them))


@rewritten("60332", 9, LATEST)
class TabooChuckFergus(Script):
    @play_aid(cost=EXHAUST)
    def drive(self, played: Card, _: bool) -> list[Easing]:
        """Exhaust him as you play a Tactic or Trick event, for two of: fast in your turn, 2 cheaper, +2 skill value."""
        return [easing for easing in chucks_help(played) if your_turn(self) or not easing.fast]


@rewritten("60416", 5, LATEST)
class TabooVoiceOfRa(Script):
    @play()
    async def invoke(self) -> None:
        """Reveal 3 tokens. Gain 1 resource, and 2 more for each symbol."""
        do.gain_resources(self.you, 1)
        do.gain_resources(self.you, 2 * sum(token in SYMBOLS for token in await do.reveal_outside_test(self.you, 3)))
