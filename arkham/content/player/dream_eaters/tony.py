"""Tony Morgan and his signature cards."""

from arkham.content.common.player import chain_a_copy
from arkham.content.common.selectors import titled, you_defeat_an_enemy
from arkham.rules import do, values
from arkham.rules.cards import Card
from arkham.rules.declare import (
    FIGHT,
    SPEND_USE,
    Deed,
    Script,
    SkillTest,
    TokenEffect,
    action,
    additional_action,
    after,
    card,
    forced,
    on_token,
    reaction,
    spawn,
    to_itself,
)
from arkham.rules.engagement import pack
from arkham.rules.events import Defeated, EntersPlay
from arkham.rules.geography import farthest_spawn_locations
from arkham.rules.state import State
from arkham.rules.terms import ENEMIES, ActionType, Token

BOUNTIES = "bounties"


def _post_a_bounty(game: State) -> None:
    for contracts in titled(game.cards_in_play(), "Bounty Contracts"):
        do.add_uses(contracts, 1)


@card("06003")
class TonyMorgan(Script):
    @additional_action
    def hunt(self, deed: Deed) -> bool:
        """You have an additional action each turn, only to engage or fight an enemy that has a bounty."""
        if deed.target is None:
            return False
        if ActionType.ENGAGE in deed.types:
            # A swarm is engaged as one, so a bounty on any of its cards will do.
            return any(enemy.count(BOUNTIES) for enemy in pack(deed.target))
        return ActionType.FIGHT in deed.types and deed.target.count(BOUNTIES) > 0

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2. Put 1 bounty on Bounty Contracts."""
        return TokenEffect(2, now=lambda _: _post_a_bounty(self.game))


def _most_bounties(this: Script, event: EntersPlay) -> int:
    enemy = event.subject
    return min(3, this.card.uses, values.health(enemy) or 0) if enemy.zone is ENEMIES else 0


@card("06010")
class BountyContracts(Script):
    @reaction(after(EntersPlay, _most_bounties))
    async def post(self, event: EntersPlay) -> None:
        """After an enemy enters play, move 1 to 3 bounties from here to it, but no more than its health."""
        amount = await do.choose_number(self.you, "How many bounties?", 1, _most_bounties(self, event))
        do.add_uses(self.card, -amount)
        do.add_counters(event.subject, BOUNTIES, amount)

    @forced(after(Defeated, you_defeat_an_enemy, lambda _, event: BOUNTIES in event.counters))
    def collect(self, event: Defeated) -> None:
        """After you defeat an enemy, take its bounties as resources."""
        do.gain_resources(self.you, event.counters[BOUNTIES], to_pool=True)


@card("06011")
class TonysLongColt(Script):
    pair = chain_a_copy()

    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +1 damage, and +1 combat per bounty on the target.

        If that defeats an enemy that has a bounty, put 1 bounty on Bounty Contracts.
        """
        await do.fight(self, bonus=lambda _: self.target.count(BOUNTIES), damage=1, on_defeat=self._claim)

    def _claim(self, defeats: list[Defeated]) -> None:
        if any(BOUNTIES in defeat.counters for defeat in defeats):
            _post_a_bounty(self.game)


@card("06012")
class TonysQuarry(Script):
    @spawn
    def far_away(self) -> list[Card]:
        """It spawns at the location farthest from Tony Morgan."""
        return farthest_spawn_locations(self.card.owner or self.you)

    @forced(after(EntersPlay, to_itself))
    async def wanted(self, _: EntersPlay) -> None:
        """After this enters play, it gets 1 doom and then 1 bounty."""
        if await do.place_doom(self.card):
            do.add_counters(self.card, BOUNTIES, 1)
