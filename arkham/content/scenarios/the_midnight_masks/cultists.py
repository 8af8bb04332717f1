"""The six conspirators."""

from arkham.content.common.encounter import extra_health_per_investigator, spawns_at
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_midnight_masks.codes import CONSPIRATORS, MASKED_HUNTER
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    PARLEY,
    Cost,
    Script,
    action,
    after,
    back,
    card,
    constant,
    discard_from_hand,
    forced,
    prey,
    spawn,
    spend_own_clues,
    spend_resources,
    to_itself,
    when,
)
from arkham.rules.engagement import is_engaged, preferred
from arkham.rules.events import EnemyAttacks, Evaded
from arkham.rules.script import Ability
from arkham.rules.state import State


def unmasked(game: State) -> list[Card]:
    return [cultist for cultist in game.victory_display if cultist.code in CONSPIRATORS]


def _talks_for(price: str, cost: Cost) -> Ability:
    text = f"Parley: {price} to add this enemy to the victory display."
    return action(PARLEY, cost=cost, text=text)(lambda this: do.add_to_victory_display(this.card))


def _is_stalked(this: Script, you: Investigator) -> bool:
    return is_engaged(this.card, you)


@card(MASKED_HUNTER)
class TheMaskedHunter(Script):
    lair = spawn(lambda this: preferred(this.card, this.game.investigators), "It spawns engaged with its prey.")
    prey = prey("Its prey is whoever has the most clues.", lambda _, you: you.clues)
    tough = extra_health_per_investigator(2)
    blinds = constant(stats.CANNOT_DISCOVER, "While engaged with it, you discover no clues.")(_is_stalked)
    binds = constant(stats.CANNOT_SPEND_CLUES, "While engaged with it, you spend no clues.")(_is_stalked)

    @back("Someone has been following you all night, and now steps out of the dark.")
    async def ambush(self) -> None:
        """The Masked Hunter spawns."""
        # By ruling, an enemy on the back of an agenda is not drawn, so nothing that answers a draw can stop it.
        await do.spawn(aside(self.game, MASKED_HUNTER)[0], self.you)


@card("01137")
class WolfManDrew(Script):
    lair = spawns_at("Downtown")

    @forced(when(EnemyAttacks, to_itself), only_if=lambda this: this.card.damage)
    async def feed(self, _: EnemyAttacks) -> None:
        """He heals 1 damage when he attacks."""
        await do.heal(self.card, damage=1)


@card("01138")
class HermanCollins(Script):
    lair = spawns_at("Graveyard")
    talk = _talks_for("discard 4 cards from your hand", discard_from_hand(4))


@card("01139")
class PeterWarren(Script):
    lair = spawns_at("Miskatonic University")
    talk = _talks_for("spend 2 clues", spend_own_clues(2))


@card("01140")
class VictoriaDevereux(Script):
    lair = spawns_at("Northside")
    talk = _talks_for("spend 5 resources", spend_resources(5))


@card("01141")
class RuthTurner(Script):
    lair = spawns_at("St. Mary's Hospital")

    @forced(after(Evaded, to_itself))
    async def cornered(self, _: Evaded) -> None:
        """Once evaded, she goes to the victory display."""
        await do.add_to_victory_display(self.card)
