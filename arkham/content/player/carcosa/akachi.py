"""Akachi Onyele and her signature cards."""

from arkham.content.common.encounter import enters_threat_area
from arkham.content.common.selectors import has
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    Cost,
    Script,
    SkillTest,
    TokenEffect,
    by_you,
    card,
    constant,
    forced,
    free,
    on_token,
    when,
)
from arkham.rules.events import GameEnds
from arkham.rules.keywords import uses
from arkham.rules.terms import Token

CHARGES = "charges"


def _charged_assets(this: Script) -> list[Card]:
    return [asset for asset in this.you.assets if uses.bears(asset, CHARGES)]


@card("03004")
class AkachiOnyele(Script):
    @constant(stats.STARTING_USES)
    def attuned(self, card: Card) -> int:
        """Your assets that use charges enter play with 1 more."""
        return int(card.controller is self.card and card.face.is_asset and uses.bears(card, CHARGES))

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. Add 1 charge to one of your assets that uses them."""
        return TokenEffect(1, now=self._recharge)

    async def _recharge(self, _: SkillTest) -> None:
        if assets := _charged_assets(self):
            do.add_uses(await do.choose_card(self.you, "Add a charge to which asset?", assets), 1)


@card("03014")
class SpiritSpeaker(Script):
    @free(cost=EXHAUST, target=lambda this: [asset for asset in _charged_assets(this) if can.leave(asset)])
    async def dismiss(self) -> None:
        """Exhaust this to take back an asset that uses charges, or to discard it and take its charges as resources."""
        asset, ways = self.target, {"Return it to your hand": True, "Cash in its charges": False}
        if await do.choose(self.you, f"What becomes of {asset.name}?", ways):
            await do.return_to_hand(asset)
        else:
            do.gain_resources(self.you, asset.uses, to_pool=True)
            do.add_uses(asset, -asset.uses)
            await do.discard(asset)


def _offerings(this: Script) -> list[Card]:
    return [asset for asset in _charged_assets(this) if has(asset, "Spell") and asset.uses and not asset.exhausted]


# Only the assets that can pay it are offered.
_EXHAUST_THE_SPELL = Cost("exhaust a Spell", 1, lambda _: True, lambda this: do.exhaust(this.target))


@card("03015")
class AngeredSpirits(Script):
    begin = enters_threat_area()

    @free(cost=_EXHAUST_THE_SPELL, target=_offerings)
    def appease(self) -> None:
        """Exhaust a Spell asset to move 1 of its charges onto this."""
        do.add_uses(self.target, -1)
        do.add_counters(self.card, CHARGES, 1)

    @forced(when(GameEnds, by_you), only_if=lambda this: this.card.count(CHARGES) < 4)
    def wrath(self, _: GameEnds) -> None:
        """If this has fewer than 4 charges when the game ends, suffer 1 physical trauma."""
        do.suffer_trauma(self.you, physical=1)
