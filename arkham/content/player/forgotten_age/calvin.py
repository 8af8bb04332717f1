"""Calvin Wright and his signature cards."""

from functools import partial

from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, TokenEffect, card, constant, on_token, revelation
from arkham.rules.terms import INTELLECT, WILLPOWER, Loss, Skill, Token


@card("04005")
class CalvinWright(Script):
    @constant(stats.SKILL)
    def hardened(self, you: Investigator, skill: Skill) -> int:
        """Each horror on you gives +1 willpower and intellect, and each damage +1 combat and agility."""
        if you is not self.card:
            return 0
        return you.horror if skill in (WILLPOWER, INTELLECT) else you.damage

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+0. You may heal 1 damage or horror, or take 1 of either directly."""
        return TokenEffect(now=self._bargain)

    async def _bargain(self, _: SkillTest) -> None:
        you = self.you
        ways = [
            ("Heal 1 damage", you.damage, partial(do.heal, you, damage=1)),
            ("Heal 1 horror", can.healable_horror(you, you), partial(do.heal, you, horror=1)),
            ("Take 1 direct damage", True, partial(do.take_damage, you, 1, direct=True)),
            ("Take 1 direct horror", True, partial(do.take_horror, you, 1, direct=True)),
        ]
        open_ways = {wording: way for wording, is_open, way in ways if is_open}
        if chosen := await do.choose(you, "Heal, or take harm?", {**open_ways, "Neither": None}):
            await chosen()


@card("04015")
class UntilTheEndOfTime(Script):
    @constant(stats.BEARS_DIRECT_HARM)
    def endure(self, you: Investigator) -> list[Card]:
        """Even direct damage and horror can be assigned to this."""
        return [self.card] if you is self.you else []


@card("04016")
class VoiceOfTheMessenger(Script):
    @revelation
    async def collect(self) -> None:
        """Take 1 direct damage and 1 physical trauma, or 1 direct horror and 1 mental trauma."""
        physical = await do.choose(
            self.you, "Suffer which?", {"Damage and physical trauma": 1, "Horror and mental trauma": 0}
        )
        you = self.you
        do.suffer_trauma(you, physical, 1 - physical)
        trauma, limit = (you.physical_trauma, you.face.health) if physical else (you.mental_trauma, you.face.sanity)
        is_fatal = limit is not None and trauma >= limit
        if is_fatal:
            do.lose_investigator(you, Loss.KILLED if physical else Loss.INSANE)
        await do.deal(you, physical, 1 - physical, direct=True)
        if is_fatal:
            await do.defeat_investigator(you)
