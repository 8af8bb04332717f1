"""The Dunwich Legacy."""

from functools import partial

from arkham.content.common.combat import is_an_awkward_shot, shoot_from_afar
from arkham.content.common.player import one_per_test
from arkham.content.common.selectors import clues_here, is_elite, titled
from arkham.content.common.spells import revealed_here, shows_in_test, tempt_fate
from arkham.content.player.dunwich.guardian import Springfield
from arkham.content.player.dunwich.mystic import JewelOfAureolus, RitualCandles
from arkham.content.player.dunwich.mystic_events import ATTACK_HERE, DelveTooDeep, HypnoticGaze2
from arkham.content.player.dunwich.rex import RexMurphy
from arkham.content.player.dunwich.rogue_events import AceInTheHole, QuickThinking
from arkham.content.player.taboo.shared import LATEST, SYMBOLS, count_toward, effect_of, is_within
from arkham.rules import can, do, stats, values
from arkham.rules.actions.economy import is_taking_turn
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    at_most,
    by_you,
    constant,
    if_successful,
    investigating,
    once_per,
    play,
    reaction,
    would,
)
from arkham.rules.events import EnemyAttacks, TakingAim, TestSucceeded, TokenRevealed
from arkham.rules.faces import rewritten
from arkham.rules.geography import connections
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import Period

_QUICK_THINKING = at_most(1, Period.ROUND, "Quick Thinking")


@rewritten("02002", 1, LATEST)
class TabooRex(RexMurphy):
    scoop = reaction(
        after(TestSucceeded, by_you, investigating, clues_here, lambda _, event: event.test.succeeded_by >= 2),
        limit=once_per(Period.ROUND),
        text="Once a round, after you investigate and succeed by 2 or more, discover 1 clue at your location.",
    )(effect_of(RexMurphy.scoop))


@rewritten("02029", 5, LATEST)
class TabooCandles(Script):
    flare = reaction(
        after(TokenRevealed, by_you, shows_in_test(SYMBOLS)),
        text="After your test reveals any symbol, take +1 skill value for it.",
    )(effect_of(RitualCandles.flare))


@rewritten("02111", 1, LATEST)
class TabooDelve(DelveTooDeep):
    delve = play(
        only_if=lambda this: can.draw_encounter(this.game),
        text="Everyone draws an encounter card. Then this goes to the victory display, unless 2 copies are there.",
    )(effect_of(DelveTooDeep.delve))

    def has_room(self) -> bool:
        return len(titled(self.game.victory_display, self.card.name)) < 2


@rewritten("02153", 6, LATEST)
class TabooGaze(Script):
    @play(ATTACK_HERE)
    async def mesmerize(self, event: EnemyAttacks) -> None:
        """Play to cancel an enemy's attack on an investigator at your location, and reveal a token.

        On any symbol, the enemy deals its damage to itself.
        """
        await do.cancel(self, event)
        await tempt_fate(self, lambda: do.deal(event.subject, values.enemy_damage(event.subject)), SYMBOLS)


@rewritten("60423", 7, LATEST)
class TabooGaze2(HypnoticGaze2):
    @play(ATTACK_HERE)
    async def mesmerize(self, event: EnemyAttacks) -> None:
        """Play to cancel an enemy's attack on an investigator at your location, and reveal a token.

        On any symbol, deal the enemy damage equal to its damage or its horror.
        """
        await do.cancel(self, event)
        await tempt_fate(self, partial(self.turn_against, event.subject), SYMBOLS)


def _is_a_long_shot(this: Script, event: TakingAim) -> bool:
    is_near = event.target.at in [this.you.location, *connections(this.you.location)]
    return event.subject is this.card and is_near and not is_elite(event.target)


@rewritten("02226", 4, LATEST)
class TabooSpringfield(Springfield):
    @reaction(would(TakingAim, by_you, _is_a_long_shot, is_an_awkward_shot))
    async def snipe(self, event: TakingAim) -> None:
        """It can attack an enemy up to 1 location away that is not Elite, ignoring aloof and retaliate."""
        await shoot_from_afar(self, event)

    @constant(stats.EXTRA_RANGE)
    def long_barrel(self, weapon: Card, enemy: Card) -> int:
        """Whatever extends its range extends it 1 further, against an enemy that is not Elite."""
        return int(weapon is self.card and not is_elite(enemy))


@rewritten("02229", 1, 2)
class EarlyTabooQuickThinking(QuickThinking):
    limited = one_per_test()


@rewritten("02229", 3, LATEST)
class TabooQuickThinking(Script):
    @if_successful(lambda this, test: test.succeeded_by >= 2 and is_within(_QUICK_THINKING, this))
    def seize(self, test: SkillTest) -> None:
        """If the test succeeds by 2 or more, you may take an action straight after it. All copies: once a round."""
        test.afterwards.append(Result("Take an action", self.card, self.you, self._act))

    async def _act(self, _: SkillTest) -> None:
        if is_within(_QUICK_THINKING, self) and await do.confirm(self.you, "Take an action now?"):
            count_toward(_QUICK_THINKING, self)
            await do.take_immediate_action(self.you)


@rewritten("02263", 5, LATEST)
class TabooIchor(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def splash(self) -> None:
        """Spend 1 supply to fight with a base combat of 6 and +1 damage."""
        await do.fight(self, base=6, damage=1)


@rewritten("02266", 1, LATEST)
class TabooAceInTheHole(Script):
    reveal = play(
        only_if=lambda this: is_taking_turn(this.you),
        limit=at_most(1, Period.ROUND),
        text="Play in your turn, for 3 more actions in it. All copies: once a round.",
    )(effect_of(AceInTheHole.reveal))


@rewritten("02269", 5, LATEST)
class TabooJewel(Script):
    glint = reaction(
        after(TokenRevealed, shows_in_test(SYMBOLS), revealed_here),
        cost=EXHAUST,
        text="After a test here reveals any symbol, exhaust this to draw a card or gain 2 resources.",
    )(effect_of(JewelOfAureolus.glint))
