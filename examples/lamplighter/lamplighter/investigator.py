"""The Lamplighter, with a signature asset and a weakness."""

from arkham.extending import (
    INVESTIGATE,
    SPEND_USE,
    Period,
    Script,
    SkillTest,
    Token,
    TokenEffect,
    action,
    after,
    by_you,
    card,
    do,
    events,
    on_token,
    once_per,
    reaction,
    revelation,
)


@card("95001")
class TheLamplighter(Script):
    @reaction(after(events.CluesDiscovered, by_you), limit=once_per(Period.ROUND))
    def wages(self, _: events.CluesDiscovered) -> None:
        """Once a round, after you discover clues, gain 1 resource."""
        do.gain_resources(self.you, 1)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. If you succeed, draw a card."""
        return TokenEffect(1, on_success=lambda _: do.draw(self.you))


@card("95002")
class LongTaper(Script):
    @action(INVESTIGATE, cost=SPEND_USE)
    async def light_the_way(self) -> None:
        """Spend 1 supply: investigate with +2 intellect."""
        await do.investigate(self, bonus=2)


@card("95003")
class GutteringFlame(Script):
    @revelation
    async def gutter(self) -> None:
        """Take 1 horror, or 2 if an enemy is at your location."""
        is_hunted = any(enemy.at is self.you.at for enemy in self.game.enemies)
        await do.take_horror(self.you, 2 if is_hunted else 1)
