"""The Survivor assets and skills of The Path to Carcosa, with their later levels."""

from arkham.content.common.composure import Composure
from arkham.content.common.player import paid_boost
from arkham.content.common.selectors import clues_here, damageable_enemies_here
from arkham.content.common.setbacks import exiled_when_defeated_by
from arkham.content.common.weapons import attack
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    INVESTIGATE,
    REMOVE_ITSELF,
    Cost,
    Script,
    SkillTest,
    action,
    card,
    commit_rule,
    constant,
    free,
    if_successful,
    without_abilities,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, Skill, Zone

without_abilities("03114")  # Cherished Keepsake


@card("60520")
class CherishedKeepsake1(Script):
    lost = exiled_when_defeated_by("horror")


def _hurl(damage: int, cost: Cost, paying: str) -> Ability:
    text = f"{paying} to deal {damage} damage to an enemy here, without provoking attacks of opportunity."
    declare = action(cost=cost, target=damageable_enemies_here, provokes=False, text=text)
    return declare(lambda this: do.deal(this.target, damage))


@card("03036")
class Lantern(Script):
    @action(INVESTIGATE)
    async def shine(self) -> None:
        """Investigate with -1 shroud."""
        await do.investigate(self, shroud=-1)

    hurl = _hurl(1, DISCARD_ITSELF, "Discard this")


@card("52009")
class Lantern2(Lantern):
    shatter = _hurl(2, REMOVE_ITSELF, "Remove this from the game")


@card("03037")
class GravediggersShovel(Script):
    swing = attack(combat=2)

    @action(cost=DISCARD_ITSELF, only_if=clues_here)
    async def dig(self) -> None:
        """Discard this to discover 1 clue where you are."""
        await do.discover(self.you)


@card("52010")
class GravediggersShovel2(GravediggersShovel):
    @action(cost=REMOVE_ITSELF, only_if=clues_here)
    async def dig_deep(self) -> None:
        """Remove this from the game to discover 2 clues where you are."""
        await do.discover(self.you, 2)


def _survivor_discards(this: Script, _: SkillTest) -> list[Card]:
    others = [found for found in this.you.discard if found.name != this.card.name and can.leave(found)]
    return [found for found in others if "survivor" in found.facts.classes]


@card("03039")
class Resourceful(Script):
    @if_successful(_survivor_discards)
    async def make_do(self, test: SkillTest) -> None:
        """If the test succeeds, take a Survivor card of another title from your discard pile."""
        found = await do.choose_card(self.you, "Take back which card?", _survivor_discards(self, test))
        await do.add_to_hand(self.you, [found])


@card("03115")
class Plucky(Composure):
    willpower = paid_boost(WILLPOWER)
    intellect = paid_boost(INTELLECT)


@card("03198")
class MadameLabranche(Script):
    @free(cost=EXHAUST, only_if=lambda this: not this.you.hand and can.draw(this.you))
    async def advise(self) -> None:
        """With an empty hand, exhaust her to draw a card."""
        await do.draw(self.you)

    @free(cost=EXHAUST, only_if=lambda this: not this.you.resources)
    def provide(self) -> None:
        """With no resources, exhaust her to gain 1."""
        do.gain_resources(self.you, 1)


@card("03272")
class NotWithoutAFight(Script):
    @commit_rule
    def cornered(self, _: SkillTest) -> bool:
        """Commit this only while you are engaged with an enemy."""
        return bool(engaged_enemies(self.you))

    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def defy(self, card: Card, icon: Skill | None) -> int:
        """It has 1 more willpower, combat and agility icon for each enemy engaged with you."""
        return len(engaged_enemies(self.you)) if card is self.card and icon in (WILLPOWER, COMBAT, AGILITY) else 0
