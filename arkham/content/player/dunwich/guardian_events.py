"""The Guardian events of The Dunwich Legacy."""

from arkham.catalog import CardType
from arkham.content.common.combat import digs_for
from arkham.content.common.effects import draw_and_gain
from arkham.content.common.protection import can_be_warded_off, your_hits
from arkham.content.common.selectors import (
    enemies_here,
    has,
    investigators_here,
    is_elite,
    others_here,
    you_defeat_an_enemy,
    your_turn,
)
from arkham.content.common.signatures import is_ally
from arkham.content.common.study import choose_up_to
from arkham.rules import can, do
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import FIGHT, Script, SkillTest, after, card, play, when
from arkham.rules.engagement import can_engage
from arkham.rules.events import Defeated, HarmDealt
from arkham.rules.script import Ability
from arkham.rules.skilltests.model import Result


def _tauntable(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if enemy.host is None and can_engage(enemy, this.you)]


async def _taunt(this: Script) -> list[Card]:
    """Engage one or more enemies. Returns those engaged, swarm cards first."""
    you, engaged = this.you, list[Card]()
    chosen = await do.choose_cards(you, "Engage which enemy?", _tauntable(this), 1)
    others = [enemy for enemy in _tauntable(this) if enemy not in chosen]
    for enemy in chosen + await choose_up_to(you, "Engage another enemy?", others, len(others)):
        members = [*enemy.swarm, enemy]
        if await do.engage(enemy, you):
            engaged += members
    return engaged


@card("02017")
class Taunt(Script):
    @play(only_if=lambda this: your_turn(this) and _tauntable(this))
    async def jeer(self) -> None:
        """In your turn, engage as many of the enemies here as you like."""
        await _taunt(self)


@card("02019")
class Taunt2(Script):
    @play(only_if=lambda this: your_turn(this) and _tauntable(this))
    async def jeer(self) -> None:
        """In your turn, engage as many of the enemies here as you like, and draw a card for each."""
        await do.draw(self.you, len(await _taunt(self)))


@card("60130")
class Taunt3(Script):
    @play(only_if=_tauntable)
    async def jeer(self) -> None:
        """Engage as many of the enemies here as you like. Deal each 1 damage, and draw a card for each."""
        engaged = await _taunt(self)
        await do.deal(engaged, 1)
        await do.draw(self.you, len(engaged))


def _heirs(asset: Card, party: list[Investigator]) -> list[Investigator]:
    return [
        you for you in party if you is not asset.holder and has(asset, "Item", "Ally") and can.take_control(asset, you)
    ]


def _has_goods_to_trade(this: Script) -> bool:
    party = investigators_here(this)
    return len(party) > 1 and any(
        you.resources or any(_heirs(asset, party) for asset in you.play_area) for you in party
    )


@card("02018")
class Teamwork(Script):
    @play(only_if=_has_goods_to_trade)
    async def trade(self) -> None:
        """The investigators here hand each other any Item assets, Ally assets and resources that they like."""
        party = investigators_here(self)
        for giver, goods in [(you, you.play_area.copy()) for you in party]:
            while asset := await do.maybe_choose_card(
                giver, "Give which asset?", [g for g in goods if _heirs(g, party)]
            ):
                goods.remove(asset)
                await do.hand_over(asset, await do.choose_card(giver, f"Give {asset.name} to", _heirs(asset, party)))
            for other in [other for other in party if other is not giver]:
                gift = await do.choose_number(giver, f"Give {other.name} how many resources?", 0, giver.resources)
                do.gain_resources(other, do.lose_resources(giver, gift), to_pool=True)


def _wounded(this: Script) -> list[Card]:
    return [one for you in investigators_here(this) for one in [you, *filter(is_ally, you.assets)] if one.damage]


@card("02105")
class EmergencyAid(Script):
    @play(only_if=_wounded)
    async def patch_up(self) -> None:
        """Heal 2 damage from an investigator here, or from one of their Allies."""
        # By ruling, the patient is chosen after any attack of opportunity.
        for patient in await do.choose_cards(self.you, "Heal whom?", _wounded(self), 1):
            await do.heal(patient, damage=2)


@card("60118")
class StandTogether(Script):
    @play(target=others_here)
    def rally(self) -> None:
        """You and another investigator here each gain 2 resources."""
        for you in (self.you, self.chosen_investigator):
            do.gain_resources(you, 2)


@card("02148")
class StandTogether3(Script):
    @play(target=others_here)
    async def rally(self) -> None:
        """You and another investigator here each draw 2 cards and gain 2 resources."""
        for you in (self.you, self.chosen_investigator):
            await draw_and_gain(you, 2, 2)


@card("02184")
class PreparedForTheWorst(Script):
    rummage = play(only_if=lambda this: this.you.deck, text="Take a Weapon asset from the top 9 cards of your deck.")(
        digs_for("Weapon", CardType.ASSET, 9)
    )


def _is_a_comfort(this: Script, event: Defeated) -> bool:
    is_anyone_shaken = any(can.healable_horror(you, this.you) for you in investigators_here(this))
    return "Monster" in event.traits and event.horror_value > 0 and is_anyone_shaken


@card("02225")
class IfItBleeds(Script):
    @play(after(Defeated, you_defeat_an_enemy, _is_a_comfort))
    async def take_heart(self, event: Defeated) -> None:
        """Play on defeating a Monster. Everyone here heals as much horror as its attacks dealt."""
        for you in investigators_here(self):
            await do.heal(you, horror=event.horror_value)


def _shrugs_off(most: int) -> Ability:
    async def shrug_off(this: Script, event: HarmDealt) -> None:
        hits, cancelled = your_hits(this, event), 0
        for hit in [event, *[hit for hit in hits if hit is not event]]:
            for kind in ("damage", "horror"):
                least = int(hit is event and not cancelled and (kind == "horror" or not hit.horror))
                prompt = f"Cancel how much {kind} to {hit.subject.name}?"
                amount = await do.choose_number(this.you, prompt, least, min(most - cancelled, getattr(hit, kind)))
                setattr(hit, kind, getattr(hit, kind) - amount)
                cancelled += amount
        await do.negated(this)
        do.gain_resources(this.you, cancelled)

    text = f"Play as you are dealt damage or horror. Cancel up to {most} of it, and gain a resource for each point."
    return play(when(HarmDealt, can_be_warded_off), text=text)(shrug_off)


@card("05315")
class IveHadWorse2(Script):
    shrug_off = _shrugs_off(2)


@card("02261")
class IveHadWorse4(Script):
    shrug_off = _shrugs_off(5)


@card("60116")
class MonsterSlayer(Script):
    @play(FIGHT)
    async def slay(self) -> None:
        """Fight with +1 damage."""
        await do.fight(self, damage=1)


@card("02300")
class MonsterSlayer5(Script):
    @play(FIGHT)
    async def slay(self) -> None:
        """Fight. A hit defeats the enemy outright, unless it is Elite."""
        await do.fight(self, begins=self._mark)

    def _mark(self, test: SkillTest) -> None:
        def is_doomed() -> bool:
            return test.target_remains and not is_elite(self.target) and can.defeat(self.target)

        slaying = Result("Defeat it", self.card, self.you, lambda _: do.defeat(self.target, self.you, test), is_doomed)
        test.on_success.append(slaying)
