"""The Dunwich Legacy's Seeker events, with their other levels."""

from collections import Counter
from functools import partial
from typing import ClassVar

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import (
    affected,
    enemies_here,
    investigators_here,
    is_affected,
    you_can_draw,
    your_turn,
)
from arkham.content.common.study import a_clue_lies_here, discover_among, revealed, use_up
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    MOVE,
    Script,
    SkillTest,
    card,
    constant,
    delayed,
    free,
    play,
    when,
)
from arkham.rules.events import TestBegins
from arkham.rules.geography import connections
from arkham.rules.script import Ability
from arkham.rules.terms import INTELLECT, ActionType, Period


@card("02022")
class Shortcut(Script):
    @play(only_if=your_turn, target=lambda this: [you for you in investigators_here(this) if can.destinations(you)])
    async def lead_the_way(self) -> None:
        """Play in your turn. An investigator at your location moves to a connecting one."""
        mover = self.chosen_investigator
        if places := can.destinations(mover):
            await do.move(mover, await do.choose_card(self.you, f"Move {mover.name} where?", places))


@card("03232")
class Shortcut2(Script):
    @play(only_if=your_turn)
    async def find(self) -> None:
        """Play in your turn, and attach this to your location."""
        await do.attach(self.card, self.you.location)

    @constant(stats.MAY_ACTIVATE)
    def open_to_all(self, _: Investigator, card: Card) -> bool:
        """Any investigator at the attached location can use it."""
        return card is self.card

    @free(
        MOVE,
        cost=EXHAUST,
        only_if=lambda this: this.you.at is this.card.host,
        target=lambda this: can.destinations(this.you),
    )
    async def take(self) -> None:
        """Exhaust this to move from the attached location to a connecting one."""
        await do.move(self.you, self.target)


@card("02023")
class SeekingAnswers(Script):
    clues: ClassVar = 1

    @play(INVESTIGATE)
    async def ask_around(self) -> None:
        """Investigate. A success finds its clue at a connecting location instead of yours."""
        await do.investigate(self, instead=self.gather)

    def sources(self, here: Card) -> list[Card]:
        return connections(here)

    async def gather(self, test: SkillTest) -> None:
        """Only the usual clue is replaced. Additional ones still come from the investigated location."""
        here = test.target or self.you.location
        additional = Counter({here: stats.CLUES_DISCOVERED.total(test)})
        await discover_among(self.you, self.sources(here), self.clues, additional)


@card("60227")
class SeekingAnswers2(SeekingAnswers):
    clues = 2

    @play(INVESTIGATE)
    async def ask_around(self) -> None:
        """Investigate. A success finds 2 clues in place of 1, from your location and connecting ones as you choose."""
        await do.investigate(self, instead=self.gather)

    def sources(self, here: Card) -> list[Card]:
        return [here, *connections(here)]


def _planned_attack(bonus: int) -> Ability:
    text = f"Fight with intellect{f' at +{bonus}' if bonus else ''}, and +1 damage for each of your clues, up to +3."
    return play(FIGHT, text=text)(
        lambda this: do.fight(this, INTELLECT, bonus=bonus, damage=lambda _: min(3, this.you.clues))
    )


@card("02107")
class IveGotAPlan(Script):
    attack = _planned_attack(0)


@card("60225")
class IveGotAPlan2(Script):
    attack = _planned_attack(2)


@card("02186", "51003")
class PreposterousSketches(Script):
    @play(only_if=lambda this: a_clue_lies_here(this) and you_can_draw(this))
    async def study(self) -> None:
        """If your location has a clue, draw 3 cards."""
        await do.draw(self.you, 3)


def _enemies_with_a_fight_value(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if enemy.facts.fight is not None]


def _is_attacked(this: Script, event: TestBegins) -> bool:
    test = event.test
    return test.action is ActionType.FIGHT and test.target is not None and is_affected(this, test.target)


class _Exposing(Script):
    async def probe(self, weakened: Ability, least_margin: int) -> None:
        enemy, handle = self.target, self.target.handle

        def expose(test: SkillTest) -> None:
            if enemy.handle == handle and test.succeeded_by >= least_margin:
                do.begin(self, weakened, Period.PHASE, target=enemy, amount=test.succeeded_by)

        await do.test(self, INTELLECT, lambda _: values.fight(enemy), success=expose)


@card("02228")
class ExposeWeakness(_Exposing):
    @play(target=_enemies_with_a_fight_value)
    async def observe(self) -> None:
        """Test intellect against the fight of an enemy at your location.

        For the next attack on it in this phase, its fight is lower by the margin of your success.
        """
        await self.probe(ExposeWeakness.exposed, least_margin=1)

    @delayed(when(TestBegins, _is_attacked))
    def exposed(self, _: TestBegins) -> None:
        """The enemy's fight is lower for this attack."""
        do.modify(self, affected(self), stats.FIGHT, -self.effect.amount if self.effect else 0, until=Period.TEST)
        use_up(self)


@card("04195")
class ExposeWeakness3(_Exposing):
    @play(target=_enemies_with_a_fight_value)
    async def observe(self) -> None:
        """Test intellect against the fight of an enemy at your location, and draw a card.

        On a success, its fight counts as 0 for the next attack on it in this phase.
        """
        await self.probe(ExposeWeakness3.exposed, least_margin=0)
        await do.draw(self.you)

    @delayed(when(TestBegins, _is_attacked))
    def exposed(self, _: TestBegins) -> None:
        """The enemy's fight counts as 0 for this attack."""
        do.modify(self, affected(self), stats.FIGHT_IS_ZERO, until=Period.TEST)
        use_up(self)


def _highest_shroud(test: SkillTest) -> int:
    return max(map(values.shroud, revealed(test.game.locations)), default=0)


@card("02303")
class DecipheredReality(Script):
    @play(INVESTIGATE)
    async def decipher(self) -> None:
        """Investigate against the highest revealed shroud. A success also finds 1 clue at each revealed location."""
        await do.investigate(self, begins=lambda test: test.replace_difficulty(_highest_shroud), success=self._harvest)

    async def _harvest(self, _: SkillTest) -> None:
        await for_each(revealed(self.game.locations), partial(do.discover, self.you, 1))
