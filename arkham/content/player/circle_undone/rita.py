"""Rita Young and her signature cards."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import hunts_its_bearer
from arkham.content.common.selectors import enemies_here, your_turn
from arkham.rules import can, do, stats
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    after,
    by_you,
    card,
    forced,
    on_token,
    once_per,
    play,
    reaction,
    to_itself,
    when,
)
from arkham.rules.events import Evaded
from arkham.rules.terms import Period, Token


def _can_hurt(this: Script, event: Evaded) -> bool:
    return can.damage(event.subject, this.you)


@card("05005")
class RitaYoung(Script):
    @reaction(
        after(Evaded, by_you, lambda this, event: _can_hurt(this, event) or can.destinations(this.you)),
        limit=once_per(Period.ROUND),
    )
    async def hit_and_run(self, event: Evaded) -> None:
        """Once a round, after you evade an enemy, deal it 1 damage or move to a connecting location."""
        you, places = self.you, can.destinations(self.you)
        if _can_hurt(self, event):
            place = await do.maybe_choose_card(you, "Move, or strike?", places, "Deal it 1 damage")
        else:
            place = await do.choose_card(you, "Move where?", places)
        await (do.deal(event.subject, 1) if place is None else do.move(you, place))

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2. Your reaction has no limit for the rest of the round."""
        return TokenEffect(2, now=lambda _: do.modify(self, self.card, stats.LIMITS_ARE_WAIVED, until=Period.ROUND))


@card("05016")
class ImDoneRunnin(Script):
    @play(only_if=your_turn)
    async def stand_your_ground(self) -> None:
        """In your turn, ready and engage every enemy here. For the rest of it, evading can deal damage instead."""
        enemies = [enemy for enemy in enemies_here(self) if enemy.host is None]
        await for_each(enemies, do.ready_enemy)
        await for_each(enemies, lambda enemy: do.engage(enemy, self.you))
        do.begin(self, ImDoneRunnin.hit_back, Period.TURN)

    @reaction(when(Evaded, by_you, _can_hurt, lambda _, event: event.disengages), works_in=())
    async def hit_back(self, event: Evaded) -> None:
        """When you evade an enemy, you may deal it 1 damage instead of exhausting it and disengaging."""
        event.exhausts = event.disengages = False
        await do.deal(event.subject, 1)


@card("05017")
class Hoods(Script):
    hunt = hunts_its_bearer()

    @forced(after(Evaded, to_itself))
    async def parting_blow(self, _: Evaded) -> None:
        """After you evade this, it attacks you."""
        await do.attack(self.card, self.you)
