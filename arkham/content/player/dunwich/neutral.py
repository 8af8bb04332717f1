"""The Dunwich Legacy's neutral cards."""

from arkham.catalog import Slot
from arkham.content.common.player import extra_slots
from arkham.content.common.selectors import enemies_here
from arkham.rules import can, do, stats
from arkham.rules.abilities.playing import Play
from arkham.rules.actions.economy import Deed, deeds_under_way
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    TAKE_DAMAGE,
    TAKE_HORROR,
    Script,
    SkillTest,
    action,
    after,
    at,
    card,
    constant,
    forced,
    free,
    in_phase,
    lasting_constant,
    play,
    reaction,
    to_itself,
)
from arkham.rules.events import EntersPlay, PhaseEnds
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import ActionType, Phase, Skill


@card("02036")
class Kukri(Script):
    @action(FIGHT)
    async def hack(self) -> None:
        """Fight with +1 combat. On a success, you may spend another action for +1 damage."""
        await do.fight(self, bonus=1, before_damage=self.follow_through)

    async def follow_through(self, test: SkillTest) -> None:
        you = self.you
        if can.spend_action(you, ActionType.FIGHT) and await do.confirm(you, "Spend an action for +1 damage?"):
            await do.spend_action(you, ActionType.FIGHT)
            test.extra_damage += 1


@card("02116")
class SmokingPipe(Script):
    @free(cost=[SPEND_USE, EXHAUST, TAKE_DAMAGE], only_if=lambda this: can.healable_horror(this.you, this.you))
    async def smoke(self) -> None:
        """Spend 1 supply, exhaust this and take 1 damage to heal 1 horror."""
        await do.heal(self.you, horror=1)


@card("02117")
class Painkillers(Script):
    @free(cost=[SPEND_USE, EXHAUST, TAKE_HORROR], only_if=lambda this: this.you.damage)
    async def swallow(self) -> None:
        """Spend 1 supply, exhaust this and take 1 horror to heal 1 damage."""
        await do.heal(self.you, damage=1)


@card("02157")
class RelicHunter(Script):
    room = extra_slots("You have another accessory slot.", ExtraSlot(Slot.ACCESSORY))


@card("02158")
class Charisma(Script):
    room = extra_slots("You have another ally slot.", ExtraSlot(Slot.ALLY))


@card("02194")
class EmergencyCache2(Script):
    @play()
    async def unpack(self) -> None:
        """You get 3 resources and a card."""
        do.gain_resources(self.you, 3)
        await do.draw(self.you)


@card("02272")
class FineClothes(Script):
    @constant(stats.DIFFICULTY)
    def impress(self, test: SkillTest) -> int:
        """Your tests during a parley have -2 difficulty."""
        # An event that another card plays, or makes fast, parleys without taking an action.
        doings: list[Deed | Play] = [*deeds_under_way(self.you), *test.source.face.all(Play)]
        return -2 * (test.you is self.you and any(ActionType.PARLEY in doing.types for doing in doings))


def _could_rest(this: Script) -> bool:
    return not enemies_here(this) and bool(can.healable_horror(this.you, this.you) or can.draw(this.you))


@card("02273")
class MomentOfRespite(Script):
    @play(only_if=_could_rest)
    async def rest(self) -> None:
        """Somewhere free of enemies, this is worth a card and 3 horror healed."""
        await do.heal(self.you, horror=3)
        await do.draw(self.you)


@card("02310")
class TheRedGlovedMan(Script):
    @reaction(after(EntersPlay, to_itself))
    async def arrive(self, _: EntersPlay) -> None:
        """After he enters play, pick two skills. They have a base value of 6 while he stays."""
        skills = {skill.title(): skill for skill in Skill}
        for _turn in range(2):
            skill = await do.choose(self.you, "Raise which skill to 6?", skills)
            del skills[skill.title()]
            do.begin(self, TheRedGlovedMan.mastery, target=self.card, detail=skill)

    @lasting_constant(stats.BASE_SKILL)
    def mastery(self, you: Investigator, skill: Skill) -> list[int]:
        """The skill's base value is raised to 6."""
        is_chosen = you is self.you and self.effect is not None and self.effect.detail == skill
        return [max(6, you.face.icons[skill])] if is_chosen else []

    @forced(at(PhaseEnds, in_phase(Phase.MYTHOS)))
    async def vanish(self, _: PhaseEnds) -> None:
        """Discard him as the mythos phase ends."""
        await do.discard(self.card)
