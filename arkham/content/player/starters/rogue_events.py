"""The events and skills of Winifred Habbamock's deck, apart from levels of earlier cycles' cards."""

from arkham.catalog import CardType
from arkham.content.common.margins import Recoverable
from arkham.content.common.selectors import other_investigators
from arkham.content.player.core.neutral import DrawingSkill2
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EVADE,
    FIGHT,
    INVESTIGATE,
    Script,
    SkillTest,
    after,
    card,
    forced,
    if_successful,
    play,
    to_itself,
)
from arkham.rules.events import CardCommitted
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import AGILITY, DISCARD, HAND, Zone
from arkham.rules.timing import as_effect


@card("60315")
class Pilfer(Script):
    @play(INVESTIGATE)
    async def rummage(self) -> None:
        """Investigate with agility, for 2 more clues."""
        await do.investigate(self, AGILITY, clues=2)


@card("60328")
class Pilfer3(Recoverable):
    @play(INVESTIGATE)
    async def rummage(self) -> None:
        """Investigate with agility, for 2 more clues. Succeeding by 2 or more brings this back."""
        await do.investigate(self, AGILITY, clues=2, begins=self.recovered_by(2))


@card("60329")
class Backstab3(Recoverable):
    @play(FIGHT)
    async def stab(self) -> None:
        """Fight with agility, and +2 damage. Succeeding by 2 or more brings this back."""
        await do.fight(self, AGILITY, damage=2, begins=self.recovered_by(2))


@card("60316")
class SneakBy(Script):
    @play(EVADE)
    async def sneak(self) -> None:
        """Gain 2 resources, and evade."""
        do.gain_resources(self.you, 2)
        await do.evade(self)


@card("60317")
class Nimble(Script):
    @if_successful(lambda _, test: test.succeeded_by, is_routine=True)
    def dash(self, test: SkillTest) -> None:
        """After the test, you may move once for each point of success, up to 3 times."""
        test.afterwards.append(Result("Move", self.card, self.you, self._run))

    async def _run(self, test: SkillTest) -> None:
        you = self.you
        for _ in range(min(3, test.succeeded_by)):
            if you.eliminated or not (place := await do.maybe_choose_card(you, "Move where?", can.destinations(you))):
                return
            await as_effect(self.game, do.move(you, place), self.card, you)


def _is_committable_skill(this: Script, found: Card, test: SkillTest) -> bool:
    return found.facts.type is CardType.SKILL and can.leave(found) and can.commit(this.you, found, test)


@card("60318")
class Daredevil(Script):
    @forced(after(CardCommitted, to_itself), works_in=[Zone.COMMITTED], only_if=lambda this: this.you.deck)
    async def improvise(self, event: CardCommitted) -> None:
        """After you commit this, discard your deck down to a Rogue skill that you can commit, and commit it.

        Weaknesses discarded on the way are shuffled back.
        """
        you, discarded = self.you, []
        while you.deck and await do.discard(top := you.deck[0]):
            discarded.append(top)
            if top.zone is DISCARD and "rogue" in top.facts.classes and _is_committable_skill(self, top, event.test):
                await do.commit(you, top, event.test)
                break
        weaknesses = [lost for lost in discarded if lost.zone is DISCARD and lost.face.is_weakness and can.leave(lost)]
        if weaknesses:
            self.face_up_to(weaknesses, event.test)

    def face_up_to(self, weaknesses: list[Card], test: SkillTest) -> None:
        if can.shuffle_in(len(weaknesses), self.you):
            do.note(self.game, "zone", "{} shuffles {} back.", self.you, weaknesses)
            do.shuffle_in(self.game, weaknesses, self.you)


card("60325")(DrawingSkill2)  # Manual Dexterity


def _imitable(this: Script, event: CardCommitted) -> list[Card]:
    discarded = [found for other in other_investigators(this) for found in other.discard]
    return [
        found for found in discarded if _is_committable_skill(this, found, event.test) and not found.facts.signature_of
    ]


@card("60330")
class Copycat(Script):
    @forced(after(CardCommitted, to_itself, _imitable), works_in=[Zone.COMMITTED])
    async def imitate(self, event: CardCommitted) -> None:
        """After you commit this, commit a skill from another's discard pile. It then goes under their deck."""
        copied = await do.choose_card(self.you, "Commit which skill?", _imitable(self, event))

        async def give_back(_: SkillTest) -> None:
            if copied.zone in (DISCARD, HAND):
                await do.put_under_deck(copied)

        event.test.afterwards.append(Result("Give the skill back", self.card, self.you, give_back))
        await do.commit(self.you, copied, event.test)
