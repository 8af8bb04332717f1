"""The Guardian events of The Forgotten Age."""

from arkham.content.common.combat import is_in_sight, lacking_a_copy, shoot_from_afar, your_assets
from arkham.content.common.selectors import clues_here, enemies_here, has, investigators_here, your_turn
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import FIGHT, Cost, Script, SkillTest, by_you, card, constant, lasting_constant, play, would
from arkham.rules.engagement import is_engaged
from arkham.rules.events import TakingAim
from arkham.rules.frames import Frame
from arkham.rules.history import drew_a_treachery_this_round
from arkham.rules.keywords import uses
from arkham.rules.terms import WILLPOWER, Period, Skill


@card("04019")
class Trusted(Script):
    @play(only_if=your_turn, target=your_assets("Ally"))
    async def confide(self) -> None:
        """In your turn, attach this to one of your Allies."""
        await do.attach(self.card, self.target)

    sturdy = constant(stats.HEALTH, "It has +1 health.")(lambda this, asset: int(asset is this.card.host))
    steady = constant(stats.SANITY, "It has +1 sanity.")(lambda this, asset: int(asset is this.card.host))


@card("04020")
class Reliable(Script):
    @play(only_if=your_turn, target=your_assets("Item"))
    async def break_in(self) -> None:
        """In your turn, attach this to one of your Items."""
        await do.attach(self.card, self.target)

    @constant(stats.SKILL)
    def familiar(self, you: Investigator, _: Skill) -> int:
        """You have +1 to each skill while you resolve one of that Item's triggered abilities."""
        frame: Frame | None = self.game.frame
        while frame is not None and not (frame.source is self.card.host and frame.actor is you):
            frame = frame.parent
        return int(you is self.you and frame is not None)


@card("04103")
class SceneOfTheCrime(Script):
    @play(first_action_only=True, provokes=False, only_if=clues_here)
    async def comb(self) -> None:
        """As your first action, discover 1 clue here, or 2 if an enemy is here. This provokes no attack."""
        await do.discover(self.you, 1 + bool(enemies_here(self)))


@card("04104")
class Marksmanship(Script):
    @play(would(TakingAim, by_you, is_in_sight, lambda _, event: has(event.subject, "Firearm", "Ranged")))
    async def snipe(self, event: TakingAim) -> None:
        """Play as you fight with a Firearm or Ranged asset. It reaches connecting locations.

        Ignore aloof and retaliate. A hit on an enemy that is not engaged with you deals +1 damage.
        """
        event.preparations.append(lambda _: do.begin(self, Marksmanship.clean_shot, Period.TEST))
        await shoot_from_afar(self, event)

    @lasting_constant(stats.ATTACK_DAMAGE)
    def clean_shot(self, test: SkillTest) -> int:
        """A hit on an enemy that is not engaged with you deals +1 damage."""
        return int(test.succeeded and test.target is not None and not is_engaged(test.target, self.you))


@card("04149")
class SecondWind(Script):
    @play(first_action_only=True, only_if=lambda this: this.you.damage)
    async def rally(self) -> None:
        """As your first action, heal 1 damage, or 2 if you have drawn a treachery this round. Then draw a card."""
        amount = 1 + drew_a_treachery_this_round(self.you)
        is_in_full = self.you.damage >= amount
        if await do.heal(self.you, damage=amount) and is_in_full:
            await do.draw(self.you)


def _unmodified_firearms(this: Script) -> list[Card]:
    assets = [asset for you in investigators_here(this) for asset in you.assets]
    return lacking_a_copy(this, [asset for asset in assets if has(asset, "Firearm")])


@card("04193")
class CustomAmmunition(Script):
    @play(only_if=your_turn, target=_unmodified_firearms)
    async def load(self) -> None:
        """In your turn, attach this to a Firearm of an investigator here, and give it 2 ammo. One to a Firearm."""
        if await do.attach(self.card, self.target) and uses.bears(self.target, "ammo"):
            do.add_uses(self.target, 2)

    @constant(stats.ATTACK_DAMAGE)
    def silver(self, test: SkillTest) -> int:
        """Its attacks on Monsters deal +1 damage."""
        return int(test.source is self.card.host and test.target is not None and has(test.target, "Monster"))


def _bleeds(least: int, most: int) -> Cost:
    async def bleed(this: Script) -> None:
        this.paid = await do.choose_number(this.you, "Take how much damage?", least, most)
        await do.take_damage(this.you, this.paid)

    return Cost("damage", least or most, lambda _: True, bleed)


@card("53001")
class BloodEclipse1(Script):
    @play(FIGHT, cost=_bleeds(2, 2))
    async def rend(self) -> None:
        """Take 2 damage to fight with willpower at +2, and +2 damage."""
        await do.fight(self, WILLPOWER, bonus=2, damage=2)


@card("04266")
class BloodEclipse3(Script):
    @play(FIGHT, cost=_bleeds(0, 3))
    async def rend(self) -> None:
        """Take up to 3 damage to fight with willpower. Each point gives +1 willpower and +1 damage."""
        await do.fight(self, WILLPOWER, bonus=self.paid, damage=self.paid)
