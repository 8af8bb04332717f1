"""The core set and The Dream-Eaters."""

from dataclasses import replace

from arkham.content.common.effects import flee, holds_enemies
from arkham.content.common.selectors import titled, your_turn
from arkham.content.player.core.seeker import DrMilanChristopher
from arkham.content.player.dream_eaters.seeker import PendantOfTheQueen
from arkham.content.player.dream_eaters_packs.rogue_skills import ThreeAces
from arkham.content.player.taboo.shared import LATEST, effect_of
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    after_test,
    by_you,
    condition,
    investigating,
    play,
    reaction,
)
from arkham.rules.events import TestSucceeded
from arkham.rules.faces import rewritten
from arkham.rules.geography import connections, enemies_at
from arkham.rules.skilltests.symbols import modifier, token_effect


@rewritten("01033", 1, LATEST)
class TabooMilan(DrMilanChristopher):
    publish = reaction(
        after(TestSucceeded, by_you, investigating),
        cost=EXHAUST,
        text="After you investigate successfully, exhaust him to gain 1 resource.",
    )(effect_of(DrMilanChristopher.publish))


def _ways_out(this: Script) -> list[Card]:
    return can.destinations(this.you, [place for place in connections(this.you.location) if not enemies_at(place)])


@rewritten("01050", 4, LATEST)
class TabooElusive(Script):
    @play(only_if=lambda this: your_turn(this) and (holds_enemies(this.you) or _ways_out(this)))
    async def slip_away(self) -> None:
        """Play in your turn. Disengage from every enemy, and move to a connecting location that has none."""
        await flee(self.you, _ways_out(self))


@rewritten("06022", 4, LATEST)
class TabooPendant(PendantOfTheQueen):
    @condition(lambda this: not this.card.uses)
    async def shatter(self) -> None:
        """With no charges left, remove this from the game."""
        await do.remove_from_game(self.card)


def _shows_no_minus(test: SkillTest) -> bool:
    """The auto-fail has no modifier, and neither has a symbol that only calls for another token."""
    for revealed in test.reveal.resolved:
        effect = token_effect(test, revealed.token, revealed.read_by)
        has_modifier = effect.automatic is not False and bool(effect.modifier or not effect.reveal_another)
        if has_modifier and modifier(test, replace(revealed, is_muted=False)) >= 0:
            return True
    return False


@rewritten("06195", 3, LATEST)
class TabooWinchester(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat, and +2 damage if you reveal a token whose modifier is 0 or more."""
        await do.fight(self, bonus=2, damage=lambda test: 2 * _shows_no_minus(test))


@rewritten("06199", 4, LATEST)
class TabooThreeAces(ThreeAces):
    @after_test()
    async def fold(self, test: SkillTest) -> None:
        """If 3 copies were committed, they are removed from the game."""
        if len(titled(test.committed, self.card.name)) >= 3:
            await do.remove_from_game(self.card)
