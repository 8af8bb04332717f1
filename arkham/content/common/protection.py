"""Pieces for cards that take, cancel or heal what befalls the party."""

from arkham.content.common.selectors import investigators_here, is_elite, others_here
from arkham.content.common.signatures import is_ally
from arkham.content.common.study import cards_here
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, constant, harms_you
from arkham.rules.events import EnemyAttacks, Harm, HarmDealt, HarmPlaced
from arkham.rules.script import Ability


def shields_others(harm: str = "damage and horror") -> Ability:
    """`harm` is only the wording. What the asset can take follows from its health and sanity."""
    text = f"Other investigators at your location may assign their {harm} to this."
    return constant(stats.ALSO_ASSIGNABLE, text)(lambda this, other: [this.card] if other in others_here(this) else [])


def can_be_warded_off(this: Script, event: Harm) -> bool:
    """It befalls you, and may be cancelled. Cancelling a cost would only leave it unpaid."""
    return harms_you(this, event) and can.cancel(event) and not this.game.frame.is_cost


def your_hits(this: Script, event: HarmDealt) -> list[HarmDealt]:
    """All that is being dealt to you and your assets along with this."""
    return [hit for hit in event.batch or [event] if harms_you(this, hit) and not hit.is_void()]


def an_attack_damages_you(this: Script, event: HarmPlaced) -> bool:
    """True of only one share of each attack, and of none if other players' cards took it all."""
    shares = [share for share in event.batch if harms_you(this, share) and share.damage and not share.cancelled]
    return isinstance(event.cause, EnemyAttacks) and shares[:1] == [event]


def is_rescuable(this: Script, event: EnemyAttacks) -> bool:
    return event.you not in (None, this.you) and not is_elite(event.subject)


async def take_the_blow(this: Script, event: EnemyAttacks) -> None:
    """Join the victim, engage the attacker and suffer its attack. Then deal it 1 damage."""
    event.cancel()
    event.is_replaced = True
    you, enemy, handle = this.you, event.subject, event.subject.handle
    if event.you is not None and event.you.at is not you.at:
        await do.move(you, event.you.location)
    if enemy.handle == handle:
        await do.engage(enemy, you)
    if enemy.handle == handle and await do.attack(enemy, you, event.reason):
        await do.deal(enemy, 1)


def allies_here(this: Script) -> list[Card]:
    return list(filter(is_ally, cards_here(this)))


def people_here(this: Script) -> list[Card]:
    """The investigators and Ally assets at your location."""
    return [*investigators_here(this), *allies_here(this)]


def is_hurt(this: Script, patient: Card) -> bool:
    return bool(patient.damage or can.healable_horror(patient, this.you))


def patients_here(this: Script) -> list[Card]:
    return [patient for patient in people_here(this) if is_hurt(this, patient)]


def healable_horror_here(this: Script) -> int:
    return sum(can.healable_horror(patient, this.you) for patient in people_here(this))
