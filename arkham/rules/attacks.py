"""Enemies attacking investigators."""

from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.engagement import engaged_investigators, exhaust, is_engaged, pack
from arkham.rules.events import EnemyAttacks
from arkham.rules.harm import deal
from arkham.rules.keywords import massive
from arkham.rules.log import note
from arkham.rules.terms import AttackReason, Prompt
from arkham.rules.timing import as_effect, happen


def can_attack(enemy: Card, you: Investigator) -> bool:
    return not you.eliminated and not stats.CANNOT_ATTACK.holds(enemy, you)


async def attack(enemy: Card, you: Investigator, reason: AttackReason = AttackReason.ABILITY) -> bool:
    """The one routine for an enemy's attack. It does not exhaust the enemy."""
    if not can_attack(enemy, you):
        return False
    event = EnemyAttacks(enemy, you, values.enemy_damage(enemy), values.enemy_horror(enemy), reason)
    note(you.game, "attack", "{} attacks {} ({}).", enemy, you, reason)
    await as_effect(you.game, happen(event, _strike), enemy, None)
    return not event.cancelled


async def _strike(event: EnemyAttacks) -> None:
    if event.you is not None:
        await deal(event.you, event.damage, event.horror, cause=event)


def threats(you: Investigator) -> list[Card]:
    """The ready, engaged enemies that are able to attack an investigator."""
    return [
        enemy for enemy in you.game.enemies if not enemy.exhausted and is_engaged(enemy, you) and can_attack(enemy, you)
    ]


async def _next_attacker(you: Investigator, done: set[int]) -> Card | None:
    """The attacked investigator sets the order. Cards of one swarm attack alike, so they are offered as one."""
    waiting = {(enemy.host or enemy).id: enemy for enemy in reversed(threats(you)) if enemy.handle not in done}
    if not waiting:
        return None
    enemy = await choose_card(you, "Which enemy attacks next?", list(waiting.values())[::-1], Prompt.ORDER)
    done.add(enemy.handle)
    return enemy


async def attacks_of_opportunity(you: Investigator) -> None:
    done: set[int] = set()
    while enemy := await _next_attacker(you, done):
        await attack(enemy, you, AttackReason.OPPORTUNITY)


async def enemy_phase_attacks(you: Investigator) -> None:
    """Each of the investigator's enemies attacks, then exhausts along with its swarm."""
    done: set[int] = set()
    attackers: list[Card] = []
    while enemy := await _next_attacker(you, done):
        attackers.append(enemy.host or enemy)
        victims = engaged_investigators(enemy)
        while victims and enemy.in_play and not enemy.exhausted:
            await attack(enemy, await massive.next_victim(enemy, victims), AttackReason.ENEMY_PHASE)
            victims = [victim for victim in victims if not victim.eliminated and is_engaged(enemy, victim)]
        if all(member.handle in done for member in pack(attackers[-1])):
            exhaust(attackers.pop())
    # A swarm whose attacks were cut short, because its victim fell, has still attacked.
    for host in attackers:
        exhaust(host)
