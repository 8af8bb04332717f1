"""Jenny Barnes and her signature cards."""

from arkham.content.common.signatures import ends_for_its_bearer
from arkham.content.common.weapons import shot
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    INVESTIGATE,
    Cost,
    Script,
    SkillTest,
    TokenEffect,
    action,
    card,
    constant,
    forced,
    on_token,
    play,
    revelation,
    when,
)
from arkham.rules.events import GameEnds
from arkham.rules.geography import farthest
from arkham.rules.terms import Token


@card("02003")
class JennyBarnes(Script):
    @constant(stats.UPKEEP_RESOURCES)
    def allowance(self, you: Investigator) -> int:
        """You collect 1 more resource in each upkeep phase."""
        return int(you is self.card)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1 per resource in your pool."""
        return TokenEffect(self.you.resources)


async def _pay_for_ammo(this: Script) -> None:
    you = this.you
    discount = max(0, -stats.RESOURCE_COST.total(you, this.card))
    this.paid = await do.choose_number(you, "What is X?", 0, can.spendable(you) + discount)
    await do.spend(you, max(0, this.paid - discount))


@card("02010")
class JennysTwin45s(Script):
    @play(x_cost=lambda _: 0, cost=Cost("X resources", 1, lambda _: True, _pay_for_ammo), only_if=can.fits_in_play)
    async def load(self) -> None:
        """You choose its cost, X. It enters play with X ammo."""
        await do.enter_your_play_area(self)
        do.add_uses(self.card, self.paid)

    shoot = shot(2, 1)


@card("02011")
class SearchingForIzzie(Script):
    @revelation
    async def pick_up_the_trail(self) -> None:
        """Attach this to the location farthest from you."""
        places = farthest(self.game.locations, self.you)
        await do.attach(self.card, await do.choose_card(self.you, "Where does the trail lead?", places))

    @action(INVESTIGATE, actions=2)
    async def follow(self) -> None:
        """Spend two actions to investigate here. Success discards this, instead of discovering clues."""
        await do.investigate(self, instead=lambda _: do.discard(self.card))

    @forced(when(GameEnds, ends_for_its_bearer))
    def gone_cold(self, _: GameEnds) -> None:
        """If this is in play when the game ends, Jenny suffers 1 mental trauma."""
        do.suffer_trauma(self.you, mental=1)
