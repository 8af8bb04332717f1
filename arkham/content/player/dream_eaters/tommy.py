"""Tommy Muldoon and his signature cards."""

from arkham.content.common.selectors import titled
from arkham.rules import can, do
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    TokenEffect,
    action,
    card,
    constant,
    on_token,
    reaction,
    revelation,
    when,
)
from arkham.rules.events import Defeated
from arkham.rules.harm import harm_in_words
from arkham.rules.modifiers import Flag
from arkham.rules.terms import Token

HOLDS_PAYOUT: "Flag[Investigator]" = Flag("holds payout")
"""Asked of the cards that can take, as uses, the resources from Tommy's reaction."""


def _your_asset_falls(this: Script, event: Defeated) -> bool:
    return event.subject.face.is_asset and event.subject.controller is this.you


@card("06001")
class TommyMuldoon(Script):
    @reaction(when(Defeated, _your_asset_falls))
    async def collect(self, event: Defeated) -> None:
        """When an asset of yours is defeated, gain a resource per damage and horror on it.

        It goes into your deck, which is shuffled, and not into your discard pile.
        """
        payout = event.subject.damage + event.subject.horror
        for gun, _ in HOLDS_PAYOUT.answers(self.you):
            ammo = await do.choose_number(self.you, f"Put how many of the {payout} on {gun.name}?", 0, payout)
            do.add_uses(gun, ammo)
            payout -= ammo
        do.gain_resources(self.you, payout)
        await do.shuffle_away(event.subject)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2. You may move up to 2 damage and horror between Tommy and one of your assets, in one direction."""
        return TokenEffect(2, now=self._share_the_burden)

    async def _share_the_burden(self, _: SkillTest) -> None:
        moves: dict[str, tuple[Card, Card, int, int] | None] = {}
        for asset in self.you.assets:
            name = asset.name if len(titled(self.you.assets, asset.name)) == 1 else f"{asset.name} #{asset.handle}"
            for source, destination, way in ((self.you, asset, "to"), (asset, self.you, "from")):
                most_damage, most_horror = can.movable_harm(source, destination)
                for damage, horror in ((1, 0), (2, 0), (0, 1), (0, 2), (1, 1)):
                    if damage <= most_damage and horror <= most_horror:
                        moves[f"{harm_in_words(damage, horror)} {way} {name}"] = source, destination, damage, horror
        if move := await do.choose(self.you, "Move what?", {**moves, "Nothing": None}):
            await do.move_harm(*move)


@card("06006")
class Becky(Script):
    @constant(HOLDS_PAYOUT)
    def reload(self, you: Investigator) -> bool:
        """Any of the resources from Tommy's reaction may go here instead, as ammo."""
        return you is self.you

    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat and +1 damage."""
        await do.fight(self, bonus=2, damage=1)


@card("06007")
class RookieMistake(Script):
    @revelation
    async def blunder(self) -> None:
        """Discard each of your assets that has damage or horror. If none goes, shuffle this back into your deck."""
        hurt = [asset for asset in self.you.assets if asset.damage or asset.horror]
        if not any([await do.discard(asset) for asset in hurt]):
            await do.shuffle_away(self.card)
