"""The Guardian events of The Circle Undone."""

from arkham.catalog import Slot
from arkham.content.common.bonds import POTENCY
from arkham.content.common.combat import (
    ammo_on,
    is_an_awkward_shot,
    is_in_sight,
    lacking_a_copy,
    shoot_from_afar,
    your_assets,
)
from arkham.content.common.effects import for_each, heal_among
from arkham.content.common.protection import (
    can_be_warded_off,
    healable_horror_here,
    patients_here,
    people_here,
    your_hits,
)
from arkham.content.common.selectors import enemies_here, has, investigators_here, is_elite, your_turn
from arkham.content.common.study import discoverable
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    PARLEY,
    Cost,
    Script,
    SkillTest,
    after,
    by_you,
    card,
    constant,
    forced,
    in_phase,
    play,
    reaction,
    when,
    would,
)
from arkham.rules.engagement import engaged_enemies, is_engaged
from arkham.rules.events import Discarded, HarmDealt, PhaseEnds, TakingAim
from arkham.rules.geography import connections
from arkham.rules.terms import ATTACHED, COMBAT, DISCARD, Phase


def _informants(this: Script) -> list[Card]:
    if not discoverable(this.you, this.game.locations):
        return []
    return [enemy for enemy in enemies_here(this) if has(enemy, "Humanoid")]


@card("05020")
class Interrogate(Script):
    @play(PARLEY, target=_informants)
    async def lean_on(self) -> None:
        """Parley with a Humanoid here: test combat against 3 plus its damage.

        If you succeed, discover 1 clue here and 1 at any other location.
        """
        await do.test(self, COMBAT, 3 + values.enemy_damage(self.target), success=self._learn)

    async def _learn(self, _: SkillTest) -> None:
        you = self.you
        await do.discover(you)
        elsewhere = [place for place in discoverable(you, self.game.locations) if place is not you.at]
        for place in await do.choose_cards(you, "Discover a clue where?", elsewhere, 1):
            await do.discover(you, 1, place)


@card("05021")
class DelayTheInevitable(Script):
    @play(only_if=your_turn, target=investigators_here)
    async def brace(self) -> None:
        """In your turn, attach this to an investigator here, who then controls it."""
        do.note(self.game, "zone", "{} attaches to {}.", self.card, self.target)
        await do.enter_play(self.card, ATTACHED, self.chosen_investigator, host=self.target)

    @reaction(when(HarmDealt, can_be_warded_off))
    async def ward_off(self, event: HarmDealt) -> None:
        """When you are dealt damage or horror, discard this to cancel all of it."""
        await do.discard(self.card)
        for hit in your_hits(self, event):
            hit.cancel()
        await do.negated(self)

    @forced(when(PhaseEnds, in_phase(Phase.MYTHOS)))
    async def upkeep(self, _: PhaseEnds) -> None:
        """As the mythos phase ends, pay 2 resources or discard this."""
        if can.spendable(self.you) >= 2 and await do.confirm(self.you, f"Pay 2 resources to keep {self.card.name}?"):
            await do.spend(self.you, 2)
        else:
            await do.discard(self.card)


def _can_be_mended(this: Script, event: Discarded) -> bool:
    return this.card in event.attachments and event.subject.zone is DISCARD and can.leave(event.subject)


@card("05152")
class WellMaintained(Script):
    @play(only_if=your_turn, target=lambda this: lacking_a_copy(this, your_assets("Item")(this)))
    async def oil(self) -> None:
        """In your turn, attach this to one of your Items. One to an Item."""
        await do.attach(self.card, self.target)

    # By then this has been discarded along with its host.
    @reaction(after(Discarded, _can_be_mended), works_in=[DISCARD])
    async def mend(self, event: Discarded) -> None:
        """After that Item is discarded, it goes back to hand, and so do the other Upgrades that were on it."""
        upgrades = [other for other in event.attachments if other is not self.card and has(other, "Upgrade")]
        await for_each([lost for lost in [event.subject, *upgrades] if lost.zone is DISCARD], do.return_to_hand)


def _loaded_firearms(this: Script) -> list[Card]:
    return list(filter(ammo_on, your_assets("Firearm")(this)))


async def _fire_in_the_air(this: Script) -> None:
    await do.spend_uses(await do.choose_card(this.you, "Spend ammo from", _loaded_firearms(this)), this.you)


def _startled(this: Script, toward: Card) -> list[Card]:
    enemies = [enemy for enemy in enemies_here(this) if enemy.host is None and not is_elite(enemy)]
    return [enemy for enemy in enemies if can.move_enemy(enemy, toward)]


@card("05229")
class WarningShot(Script):
    @play(
        provokes=False,
        cost=Cost("ammo", 1, lambda this: bool(_loaded_firearms(this)), _fire_in_the_air),
        target=lambda this: [place for place in connections(this.you.location) if _startled(this, place)],
    )
    async def scatter(self) -> None:
        """Spend 1 ammo from a Firearm to move every enemy here that is not Elite to one connecting location.

        This provokes no attack of opportunity.
        """
        for enemy in _startled(self, self.target):
            await do.move_enemy(enemy, self.target)


def _long_guns(this: Script) -> list[Card]:
    return [gun for gun in your_assets("Firearm")(this) if gun.face.slots.count(Slot.HAND) == 2]


def _has_a_clear_view(this: Script, event: TakingAim) -> bool:
    return event.subject is this.card.host and not engaged_enemies(this.you)


@card("05230")
class TelescopicSight(Script):
    @play(target=_long_guns)
    async def mount(self) -> None:
        """Attach this to a two-handed Firearm of yours."""
        await do.attach(self.card, self.target)

    @constant(stats.CANNOT_BE_USED_AGAINST)
    def unwieldy(self, weapon: Card, you: Investigator, enemy: Card) -> bool:
        """It cannot attack an enemy that is engaged with you."""
        return weapon is self.card.host and is_engaged(enemy, you)

    @reaction(would(TakingAim, by_you, _has_a_clear_view, is_in_sight, is_an_awkward_shot), cost=EXHAUST)
    async def snipe(self, event: TakingAim) -> None:
        """As you fight with it while unengaged, exhaust this to ignore aloof and retaliate.

        The attack can reach an enemy at a connecting location, unless that enemy is Elite.
        """
        await shoot_from_afar(self, event)


@card("05314")
class SoothingMelody(Script):
    @play(only_if=patients_here)
    async def hum(self) -> None:
        """Heal 2 damage or horror, in any mix, among the investigators and Allies here. Draw a card."""
        people = people_here(self)
        wounds, fears = sum(patient.damage for patient in people), healable_horror_here(self)
        total = min(2 + POTENCY.total(self.card), wounds + fears)
        prompt = f"How much of the {total} to heal is damage?"
        damage = await do.choose_number(self.you, prompt, max(0, total - fears), min(total, wounds))
        await heal_among(self, people, damage, total - damage)
        await do.draw(self.you)
