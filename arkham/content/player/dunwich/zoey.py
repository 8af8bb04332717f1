"""Zoey Samaras and her signature cards."""

from arkham.content.common.effects import discard_encounters_until
from arkham.content.common.signatures import ends_for_its_bearer
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    TokenEffect,
    after,
    by_you,
    card,
    forced,
    lasting_constant,
    on_token,
    reaction,
    revelation,
    spend_resources,
    when,
)
from arkham.rules.engagement import pack
from arkham.rules.events import Engaged, GameEnds
from arkham.rules.geography import farthest_spawn_locations
from arkham.rules.terms import Period, Token


@card("02001")
class ZoeySamaras(Script):
    @reaction(after(Engaged, by_you))
    def take_heart(self, event: Engaged) -> None:
        """After an enemy becomes engaged with you, gain 1 resource. Each card of a swarm counts."""
        do.gain_resources(self.you, len(pack(event.subject)))

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1, and a successful attack deals +1 damage."""
        return TokenEffect(1, now=lambda _: do.begin(self, ZoeySamaras.zeal, Period.TEST))

    @lasting_constant(stats.ATTACK_DAMAGE)
    def zeal(self, test: SkillTest) -> int:
        """A successful attack deals +1 damage."""
        return int(test.succeeded)


def _within_reach(this: Script, event: Engaged) -> list[Card]:
    return [enemy for enemy in pack(event.subject) if can.damage(enemy, this.you)]


@card("02006")
class ZoeysCross(Script):
    @reaction(after(Engaged, by_you, _within_reach), cost=[EXHAUST, spend_resources(1)])
    async def sear(self, event: Engaged) -> None:
        """Exhaust this and pay 1 resource to deal 1 damage to an enemy that has just engaged you."""
        await do.deal(await do.choose_card(self.you, "Damage which enemy?", _within_reach(self, event)), 1)


@card("02007")
class SmiteTheWicked(Script):
    @revelation
    async def name_the_wicked(self) -> None:
        """Discard encounter cards until one is an enemy. It spawns as far from you as it can, with this attached."""
        enemy = await discard_encounters_until(self.game, lambda top: top.face.is_enemy)
        if enemy is not None and await do.spawn(enemy, self.you, farthest_spawn_locations(self.you)):
            await do.attach(self.card, enemy)

    @forced(when(GameEnds, ends_for_its_bearer))
    def unpunished(self, _: GameEnds) -> None:
        """If that enemy is still in play when the game ends, Zoey suffers 1 mental trauma."""
        do.suffer_trauma(self.you, mental=1)
