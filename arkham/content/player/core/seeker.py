"""The core set's Seeker cards."""

from functools import partial

from arkham.content.common.player import paid_boost, skill_bonus
from arkham.content.common.selectors import clues_here, has, investigators_here, is_attempting, is_elite, your_turn
from arkham.content.common.study import raise_a_skill
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    constant,
    forced,
    free,
    investigating,
    lasting_constant,
    play,
    reaction,
    to_itself,
    when,
)
from arkham.rules.events import EntersPlay, Moved, Spawned, TestSucceeded
from arkham.rules.geography import investigators_at
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, ActionType, Period, Skill, Zone


@card("01030")
class MagnifyingGlass(Script):
    @constant(stats.SKILL)
    def scrutiny(self, you: Investigator, skill: Skill) -> int:
        """You have +1 intellect while you investigate."""
        return int(you is self.you and skill is INTELLECT and is_attempting(you, ActionType.INVESTIGATE))


@card("01040")
class MagnifyingGlass1(MagnifyingGlass):
    @free(only_if=lambda this: not this.you.location.clues)
    async def pocket(self) -> None:
        """Return this to your hand if your location has no clues."""
        await do.return_to_hand(self.card)


@card("01031")
class OldBookOfLore(Script):
    @action(cost=EXHAUST, target=lambda this: [you for you in investigators_here(this) if you.deck])
    async def consult(self) -> None:
        """Exhaust this: an investigator at your location searches their top 3 cards, draws one, and shuffles."""
        reader = self.chosen_investigator
        await do.search_deck(reader, partial(do.draw_these, reader), depth=3)


@card("01032")
class ResearchLibrarian(Script):
    @reaction(after(EntersPlay, to_itself), only_if=lambda this: this.you.deck)
    async def fetch(self, _: EntersPlay) -> None:
        """After this enters play, fetch a Tome asset from your deck into your hand, and shuffle."""
        take = partial(do.add_to_hand, self.you)
        await do.search_deck(self.you, take, lambda found: found.face.is_asset and has(found, "Tome"))


@card("01033")
class DrMilanChristopher(Script):
    expertise = skill_bonus(INTELLECT)

    @reaction(after(TestSucceeded, by_you, investigating))
    def publish(self, _: TestSucceeded) -> None:
        """After you investigate successfully, gain 1 resource."""
        do.gain_resources(self.you, 1)


@card("01034")
class Hyperawareness(Script):
    intellect = paid_boost(INTELLECT)
    agility = paid_boost(AGILITY)


@card("01035")
class MedicalTexts(Script):
    @action(target=lambda this: investigators_at(this.you.location))
    async def operate(self) -> None:
        """Test intellect (2) for an investigator at your location: heal them 1 damage, or on a failure deal them 1."""
        patient = self.chosen_investigator
        await do.test(
            self,
            INTELLECT,
            2,
            success=lambda _: can.affect(self.you, patient) and do.heal(patient, damage=1),
            failure=lambda _: do.take_damage(patient, 1),
        )


@card("01036")
class MindOverMatter(Script):
    @play(only_if=your_turn)
    def focus(self) -> None:
        """Play in your turn. For the rest of the round you may test intellect in place of combat or agility."""
        do.begin(self, MindOverMatter.reason, Period.ROUND)

    @lasting_constant(stats.SUBSTITUTE_SKILLS)
    def reason(self, you: Investigator, skill: Skill) -> list[Skill]:
        """You may test intellect in place of combat or agility."""
        return [INTELLECT] if you is self.you and skill in (COMBAT, AGILITY) else []


@card("01037")
class WorkingAHunch(Script):
    @play(only_if=lambda this: your_turn(this) and clues_here(this))
    async def guess(self) -> None:
        """Play in your turn, to discover 1 clue where you are."""
        await do.discover(self.you)


@card("01038")
class Barricade(Script):
    @play()
    async def build(self) -> None:
        """Attach this to your location."""
        await do.attach(self.card, self.you.location)

    @constant(stats.CANNOT_ENTER)
    def keep_out(self, mover: Card, location: Card) -> bool:
        """Only Elite enemies can move into the attached location."""
        return location is self.card.host and mover.face.is_enemy and not is_elite(mover)

    @forced(when(Moved, lambda this, event: event.you is not None and event.origin is this.card.host))
    async def dismantle(self, _: Moved) -> None:
        """Discard this when an investigator leaves the attached location."""
        await do.discard(self.card)


@card("01039")
class Deduction(Script):
    @constant(stats.CLUES_DISCOVERED, works_in=[Zone.COMMITTED])
    def infer(self, _: SkillTest) -> int:
        """A successful investigation discovers 1 more clue."""
        return 1


def _lesser_enemy_spawns_here(this: Script, event: Spawned) -> bool:
    return event.location is this.you.at and not is_elite(event.subject)


@card("01041")
class DiscOfItzamna(Script):
    @reaction(when(Spawned, _lesser_enemy_spawns_here), cost=DISCARD_ITSELF)
    async def repel(self, event: Spawned) -> None:
        """When an enemy that is not Elite spawns at your location, discard this to discard it."""
        await do.discard(event.subject)


@card("01042")
class Encyclopedia(Script):
    @action(cost=EXHAUST, target=investigators_here)
    async def look_up(self) -> None:
        """Exhaust this to give an investigator at your location +2 to a skill of your choice for the phase."""
        await raise_a_skill(self)


@card("01043")
class CrypticResearch(Script):
    @play(only_if=your_turn, target=lambda this: [you for you in investigators_here(this) if can.draw(you)])
    async def decipher(self) -> None:
        """Play in your turn. An investigator at your location draws 3 cards."""
        await do.draw(self.chosen_investigator, 3)
