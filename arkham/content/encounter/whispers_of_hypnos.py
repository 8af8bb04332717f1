"""Whispers of Hypnos."""

from arkham.rules import do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import Script, card, lasting_constant, revelation
from arkham.rules.terms import Period, Skill


@card("06090")
class WhispersOfHypnos(Script):
    @revelation
    async def whisper(self) -> None:
        """Pick a skill that no copy of this has picked this round. Everyone has -2 to it for the rest of the round."""
        taken = {effect.detail for effect in self.game.effects if effect.ability is WhispersOfHypnos.drowsy}
        if skills := {skill.title(): skill for skill in Skill if skill not in taken}:
            skill = await do.choose(self.you, "Which skill is weakened?", skills)
            do.note(self.game, "ability", "Every investigator has -2 {} this round.", skill)
            do.begin(self, WhispersOfHypnos.drowsy, Period.ROUND, detail=skill)

    @lasting_constant(stats.SKILL)
    def drowsy(self, _: Investigator, skill: Skill) -> int:
        """Everyone has -2 to the chosen skill."""
        return -2 if self.effect is not None and self.effect.detail == skill else 0
