"""Creatures of the Underworld."""

from arkham.content.common.selectors import has
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, after, card, delayed, forced, in_phase, prey, to_itself, when
from arkham.rules.events import Exhausted, Moved, PhaseBegins, Spawned
from arkham.rules.geography import enemies_at
from arkham.rules.terms import Period, Phase


def _gugs_with(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_at(this.card.location) if has(enemy, "Gug")]


def _moves_or_follows(this: Script, event: Moved) -> bool:
    return this.card is event.subject or this.card in event.carried


@card("06091")
class HuntingGhast(Script):
    prey = prey("Its prey is whoever has the most damage.", lambda _, you: you.damage)

    @forced(after(Moved, _moves_or_follows), only_if=_gugs_with)
    async def blunder_in(self, _: Moved) -> None:
        """After it moves to a location with a Gug, every Gug there readies, and it takes 1 damage."""
        await self._rouse_gugs()

    @forced(after(Spawned, to_itself), only_if=_gugs_with)
    async def turn_up(self, _: Spawned) -> None:
        """After it spawns at a location with a Gug, every Gug there readies, and it takes 1 damage."""
        await self._rouse_gugs()

    async def _rouse_gugs(self) -> None:
        for gug in _gugs_with(self):
            await do.ready_enemy(gug)
        await do.deal(self.card, 1)


@card("06092")
class LumberingGug(Script):
    @forced(after(Exhausted, to_itself))
    def tire(self, _: Exhausted) -> None:
        """Once it exhausts, it will not ready in the next upkeep phase."""
        do.begin(self, LumberingGug.rests_next_upkeep, target=self.card)

    @delayed(when(PhaseBegins, in_phase(Phase.UPKEEP)))
    def rests_next_upkeep(self, _: PhaseBegins) -> None:
        """It does not ready in this upkeep phase."""
        for effect in self.game.effects:
            if effect.card_id == self.card.id and effect.ability is LumberingGug.rests_next_upkeep:
                do.end(self.game, effect)
        do.modify(self, self.card, stats.CANNOT_READY, until=Period.PHASE)
