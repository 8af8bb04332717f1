"""The Path to Carcosa's Rogue assets, with their later levels."""

from arkham.catalog import Keyword
from arkham.content.common.composure import Composure
from arkham.content.common.effects import draw_and_gain, prefers_a_card
from arkham.content.common.margins import reward, short_of_two
from arkham.content.common.player import discard_when_empty, paid_boost
from arkham.content.common.selectors import enemies_here, is_affected, is_attempting, is_elite, your_turn
from arkham.rules import can, do, stats
from arkham.rules.actions.economy import is_taking_turn
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EVADE,
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    constant,
    forced,
    free,
    lasting_constant,
    once_per,
    play,
    reaction,
    when,
    would,
)
from arkham.rules.engagement import pack
from arkham.rules.entering import entered_this_turn
from arkham.rules.events import EnemyAttacks, Evaded, GameEnds
from arkham.rules.terms import AGILITY, INTELLECT, WILLPOWER, ActionType, Fate, Period, Skill


class _Stealthy(Script):
    async def _slink(self) -> None:
        enemy = self.target
        await do.evade(
            self,
            exhausts=False,
            begins=lambda _: do.modify(self, enemy, stats.EVADE, -2, until=Period.TEST),
            once_evaded=lambda _: do.begin(self, _Stealthy.unseen, Period.TURN, target=enemy.host or enemy),
        )

    @lasting_constant(stats.CANNOT_ENGAGE)
    def unseen(self, enemy: Card, you: Investigator) -> bool:
        """The evaded enemy cannot engage you."""
        return you is self.you and is_affected(self, enemy)


@card("03028")
class Stealth(_Stealthy):
    @action(EVADE, cost=EXHAUST)
    async def sneak(self) -> None:
        """Exhaust this to evade an enemy at -2 evade. It does not exhaust, but cannot engage you this turn."""
        await self._slink()


@card("52005")
class Stealth3(_Stealthy):
    @free(EVADE, cost=EXHAUST, only_if=your_turn)
    async def sneak(self) -> None:
        """In your turn, exhaust this to evade at -2 evade. The enemy stays ready, but cannot engage you this turn."""
        await self._slink()


@card("60305")
class Lockpicks(Script):
    @action(INVESTIGATE, cost=EXHAUST)
    async def pick(self) -> None:
        """Exhaust this to investigate with your agility added. Discard it unless you succeed by 2 or more."""
        await do.investigate(self, added=AGILITY, afterwards=short_of_two(self._snap))

    async def _snap(self) -> None:
        if self.card.in_play:
            await do.discard(self.card)


@card("03031")
class Lockpicks1(Script):
    spent = discard_when_empty("supplies")

    @action(INVESTIGATE, cost=EXHAUST)
    async def pick(self) -> None:
        """Exhaust this to investigate with your agility added. It loses 1 supply unless you succeed by 2 or more."""
        await do.investigate(self, added=AGILITY, afterwards=short_of_two(lambda: do.add_uses(self.card, -1)))


@card("03110")
class Knuckleduster(Script):
    @action(FIGHT)
    async def punch(self) -> None:
        """Fight with +1 damage. The enemy has retaliate against this attack."""
        await do.fight(self, damage=1, begins=self._enrage)

    def _enrage(self, _: SkillTest) -> None:
        do.modify(self, self.target, stats.GAINS_KEYWORD, detail=Keyword.RETALIATE, until=Period.TEST)


@card("03111")
class Moxie(Composure):
    willpower = paid_boost(WILLPOWER)
    agility = paid_boost(AGILITY)


@card("03151")
class DarioElAmin(Script):
    @constant(stats.SKILL)
    def confidence(self, you: Investigator, skill: Skill) -> int:
        """With 10 or more resources, you have +1 willpower and +1 intellect."""
        return int(you is self.you and you.resources >= 10 and skill in (WILLPOWER, INTELLECT))

    @action(cost=EXHAUST, only_if=lambda this: not enemies_here(this))
    def invest(self) -> None:
        """With no enemy here, exhaust him to gain 2 resources."""
        do.gain_resources(self.you, 2)


@card("03195")
class Pickpocketing2(Script):
    @reaction(after(Evaded, by_you), cost=EXHAUST)
    async def lift(self, event: Evaded) -> None:
        """After you evade an enemy, exhaust this for a card or a resource, or both if you succeeded by 2 or more."""
        you, test = self.you, self.game.test
        is_attempt = test is not None and is_attempting(you, ActionType.EVADE) and test.target in pack(event.subject)
        takes_both = test is not None and is_attempt and test.succeeded_by >= 2
        draws = takes_both or await prefers_a_card(you)
        await draw_and_gain(you, int(draws), int(takes_both or not draws))


_SECOND_WIND = once_per(Period.TURN)


@card("03234")
class Derringer41Level2(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat, and +1 damage if you succeed by 1 or more.

        Once a turn, succeeding by 3 or more gives you another action.
        """
        await do.fight(self, bonus=2, damage=lambda test: int(test.succeeded_by >= 1), begins=self._promise)

    def _promise(self, test: SkillTest) -> None:
        # The limit is looked at once for the attack, so a doubled success gives two actions, as ruled.
        if not _SECOND_WIND.is_reached(Derringer41Level2.shoot, self, None):
            reward(self, 3, "Gain an action.", self._hurry)(test)

    def _hurry(self, _: SkillTest) -> None:
        if is_taking_turn(self.you):
            _SECOND_WIND.count_use(Derringer41Level2.shoot, self, None)
            do.gain_actions(self.you, 1)


class _Suggestive(Script):
    @action(EVADE, cost=EXHAUST)
    async def suggest(self) -> None:
        """Exhaust this to evade with your willpower added. It loses 1 charge unless you succeed by 2 or more."""
        await do.evade(self, added=WILLPOWER, afterwards=short_of_two(lambda: do.add_uses(self.card, -1)))


@card("52006")
class Suggestion1(_Suggestive):
    spent = discard_when_empty("charges")


@card("03268")
class Suggestion4(_Suggestive):
    @reaction(would(EnemyAttacks, by_you, lambda _, event: not is_elite(event.subject)), cost=SPEND_USE)
    async def dissuade(self, event: EnemyAttacks) -> None:
        """Spend 1 charge to cancel an attack on you by an enemy that is not Elite."""
        await do.cancel(self, event)


@card("03308")
class CharonsObol(Script):
    # The card itself has left with its eliminated owner by the time of the resolution.
    @forced(when(GameEnds, by_you), limit=once_per(Period.GAME))
    def fare(self, _: GameEnds) -> None:
        """When the resolution awards experience, you earn 2 more, or are killed if you were defeated."""
        do.begin(self, CharonsObol.reward)
        do.begin(self, CharonsObol.crossing)

    @lasting_constant(stats.BONUS_EXPERIENCE)
    def reward(self, you: Investigator) -> int:
        """You earn 2 more experience, unless you were defeated."""
        return 2 * (you is self.you and you.fate is not Fate.DEFEATED)

    @lasting_constant(stats.KILLED_ON_EARNING)
    def crossing(self, you: Investigator) -> bool:
        """You are killed if you were defeated."""
        return you is self.you and you.fate is Fate.DEFEATED


@card("03309")
class Lupara(Script):
    @play(provokes=False, only_if=can.fits_in_play)
    async def whip_out(self) -> None:
        """Playing this provokes no attack of opportunity."""
        await do.enter_your_play_area(self)

    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +1 combat and +1 damage, or +2 of each in the turn that this entered play."""
        edge = 1 + entered_this_turn(self.card)
        await do.fight(self, bonus=edge, damage=edge)
