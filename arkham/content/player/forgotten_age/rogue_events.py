"""The Forgotten Age's Rogue events and skills, with their later levels."""

from functools import partial

from arkham.content.common.margins import Recoverable
from arkham.content.common.player import misses_next_upkeep, one_per_test
from arkham.content.common.selectors import (
    can_change_hands,
    damageable_enemies_here,
    enemies_here,
    is_affected,
    is_elite,
    other_investigators,
    your_turn,
)
from arkham.rules import can, do, values
from arkham.rules.actions.economy import turn_is_cut_short
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EVADE,
    Script,
    SkillTest,
    by_you,
    card,
    delayed,
    if_successful,
    play,
    when,
)
from arkham.rules.defeats import fell_to_this_effect
from arkham.rules.engagement import engaged_investigators
from arkham.rules.events import EncounterDrawn, HarmDealt
from arkham.rules.history import actions_this_turn
from arkham.rules.terms import INTELLECT, ActionType, Period


def _unwary_enemies(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if enemy.facts.evade is not None and not engaged_investigators(enemy)]


@card("04027")
class Eavesdrop(Script):
    @play(target=_unwary_enemies)
    async def listen(self) -> None:
        """Test intellect against the evade of an unengaged enemy here, to discover 2 clues."""
        enemy, handle, evade = self.target, self.target.handle, values.evade(self.target)
        await do.test(
            self,
            INTELLECT,
            lambda _: values.evade(enemy) if enemy.handle == handle else evade,
            success=lambda _: do.discover(self.you, 2),
        )


@card("04028")
class YouHandleThisOne(Script):
    @play(when(EncounterDrawn, by_you, can_change_hands), target=other_investigators)
    def pass_the_buck(self, event: EncounterDrawn) -> None:
        """Play as you draw an encounter card with no peril. Another investigator draws it, and you gain 1 resource."""
        do.redirect_draw(event, self.chosen_investigator)
        do.gain_resources(self.you, 1)


@card("04155")
class HatchetMan(Script):
    @if_successful(lambda _, test: test.action is ActionType.EVADE and test.target_remains)
    def mark(self, test: SkillTest) -> None:
        """If this evasion succeeds, the next damage to that enemy this turn is 1 more."""
        do.begin(self, HatchetMan.chop, Period.TURN, target=test.target)

    @delayed(when(HarmDealt, lambda this, event: event.damage and is_affected(this, event.subject)))
    def chop(self, event: HarmDealt) -> None:
        """The evaded enemy takes 1 more damage."""
        if self.effect is not None:
            do.end(self.game, self.effect)
            event.damage += 1


class _Slippery(Script):
    stay_down = misses_next_upkeep("The evaded enemy stays exhausted through this upkeep phase.")

    def _leave_behind(self, margin: int, test: SkillTest) -> None:
        enemy = self.target
        if test.succeeded_by >= margin and enemy.in_play and not is_elite(enemy):
            do.begin(self, _Slippery.stay_down, target=enemy.host or enemy)


@card("04232")
class SlipAway(_Slippery):
    @play(EVADE)
    async def slip(self) -> None:
        """Evade with your intellect added. By 2 or more, the enemy sleeps through the next upkeep unless Elite."""
        await do.evade(self, added=INTELLECT, once_evaded=partial(self._leave_behind, 2))


@card("60324")
class SlipAway2(_Slippery, Recoverable):
    @play(EVADE)
    async def slip(self) -> None:
        """Evade with your intellect added. By 1 or more, the enemy sleeps through the next upkeep unless Elite.

        Succeeding by 3 or more brings this back.
        """
        await do.evade(self, added=INTELLECT, once_evaded=partial(self._leave_behind, 1), begins=self.recovered_by(3))


@card("04233")
class PayDay(Script):
    @play(only_if=lambda this: your_turn(this) and not turn_is_cut_short(this.game))
    def collect(self) -> None:
        """Gain 1 resource for each action that you have performed this turn, and end the turn if it is yours."""
        do.gain_resources(self.you, actions_this_turn(self.you))
        do.end_turn(self.you)


@card("04269")
class CoupDeGrace(Script):
    @play(provokes=False, target=damageable_enemies_here)
    async def finish(self) -> None:
        """With no attack of opportunity, deal an enemy here 1 damage, and draw a card if it falls. Your turn ends."""
        await do.deal(self.target, 1)
        if fell_to_this_effect(self.target):
            await do.draw(self.you)
        do.end_turn(self.you)


@card("04309")
class AllIn(Script):
    limited = one_per_test()

    @if_successful(lambda this, test: test.succeeded_by and can.draw(this.you))
    async def rake_in(self, test: SkillTest) -> None:
        """Draw a card for each point of success, up to 5. Weaknesses among them are shuffled back unresolved."""
        await do.draw(self.you, min(5, test.succeeded_by), dodges_weaknesses=True)
