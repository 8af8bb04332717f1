"""Ancient Evils."""

from arkham.rules import do
from arkham.rules.declare import Script, card, revelation


@card("01166")
class AncientEvils(Script):
    @revelation
    async def stir(self) -> None:
        """Put 1 doom on the agenda, which may make it advance."""
        await do.place_doom_and_check(self.game)
