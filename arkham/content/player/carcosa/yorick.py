"""William Yorick and his signature cards."""

from arkham.content.common.encounter import hunts_its_bearer
from arkham.content.common.selectors import you_defeat_an_enemy
from arkham.content.common.signatures import reclaim, reclaimable
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    after,
    card,
    constant,
    on_token,
    once_per,
    play,
    reaction,
)
from arkham.rules.engagement import is_engaged
from arkham.rules.events import Defeated
from arkham.rules.terms import DISCARD, ENCOUNTER_DISCARD, Period, Token


def _buried_assets(this: Script) -> list[Card]:
    return reclaimable(this.you, lambda card: card.face.is_asset and can.play(this.you, card))


@card("03005")
class WilliamYorick(Script):
    @reaction(after(Defeated, you_defeat_an_enemy), target=_buried_assets, limit=once_per(Period.ROUND))
    async def dig_up(self, _: Defeated) -> None:
        """Once a round, a kill of yours lets you play one of your discarded assets, at its usual cost."""
        await do.play_card(self.you, self.target)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2. On a success, take back any one of your discarded cards."""
        return TokenEffect(2, on_success=lambda _: reclaim(self.you))


def _lesser_enemy_falls_here(this: Script, event: Defeated) -> bool:
    return event.was_enemy and event.location is this.you.at and "Elite" not in event.traits


@card("03016")
class BuryThemDeep(Script):
    @play(after(Defeated, _lesser_enemy_falls_here))
    async def bury(self, event: Defeated) -> None:
        """Play once an enemy that is not Elite has fallen here. It and this go to the victory display."""
        if event.subject.zone in (DISCARD, ENCOUNTER_DISCARD):
            await do.add_to_victory_display(event.subject)
        await do.add_to_victory_display(self.card)


@card("03017")
class GraveyardGhouls(Script):
    hunt = hunts_its_bearer()

    @constant(stats.DISCARD_PILE_IS_SHUT)
    def squat(self, you: Investigator) -> bool:
        """No card can leave the discard pile of an investigator engaged with this."""
        return is_engaged(self.card, you)
