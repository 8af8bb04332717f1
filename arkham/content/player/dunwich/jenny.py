"""Jenny Barnes and her signature cards."""

from arkham.content.common.signatures import ends_for_its_bearer
from arkham.content.common.weapons import shot
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    INVESTIGATE,
    Script,
    SkillTest,
    TokenEffect,
    action,
    card,
    constant,
    forced,
    on_token,
    play_at_chosen_cost,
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


@card("02010")
class JennysTwin45s(Script):
    @play_at_chosen_cost(only_if=can.fits_in_play)
    async def load(self) -> None:
        """You choose its cost, X. It enters play with X ammo."""
        await do.enter_your_play_area(self)
        do.add_uses(self.card, self.paid)

    shoot = shot(2, 1)


@card("02011")
class SearchingForIzzie(Script):
    @revelation
    async def pick_up_the_trail(self) -> None:
        """This attaches to a location as far away as there is."""
        places = farthest(self.game.locations, self.you)
        await do.attach(self.card, await do.choose_card(self.game.lead, "Where does the trail lead?", places))

    @action(INVESTIGATE, actions=2)
    async def follow(self) -> None:
        """Spend two actions to investigate here. Success discards this, instead of discovering clues."""
        await do.investigate(self, instead=lambda _: do.discard(self.card))

    @forced(when(GameEnds, ends_for_its_bearer))
    def gone_cold(self, _: GameEnds) -> None:
        """If this is in play when the game ends, Jenny suffers 1 mental trauma."""
        do.suffer_trauma(self.you, mental=1)
