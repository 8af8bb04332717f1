"""Enemies attacking investigators."""

from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.engagement import exhaust, is_engaged, pack
from arkham.rules.events import AttackOver, EnemyAttacks, Exhausted
from arkham.rules.frames import perform
from arkham.rules.harm import deal
from arkham.rules.keywords import massive
from arkham.rules.log import note
from arkham.rules.terms import AttackReason, Prompt
from arkham.rules.timing import as_effect, happen


def can_attack(enemy: Card, you: Investigator) -> bool:
    return you.fate is None and not stats.CANNOT_ATTACK.holds(enemy, you)


async def attack(enemy: Card, you: Investigator, reason: AttackReason = AttackReason.ABILITY) -> bool:
    """The one routine for an enemy's attack. It does not exhaust the enemy."""
    if not can_attack(enemy, you):
        return False
    event = EnemyAttacks(enemy, you, values.enemy_damage(enemy), values.enemy_horror(enemy), reason)
    note(you.game, "attack", "{} attacks {} ({}).", enemy, you, reason)
    await as_effect(you.game, _make(event), enemy, None)
    return not event.cancelled


async def _make(event: EnemyAttacks) -> None:
    await happen(event, _strike)
    if AttackOver.after in event.subject.game.index and not event.is_replaced:
        await happen(AttackOver(event.subject, event.you))


async def _strike(event: EnemyAttacks) -> None:
    if event.you is not None:
        await deal(event.you, event.damage, event.horror, cause=event)


def threats(you: Investigator) -> list[Card]:
    """The ready, engaged enemies that are able to attack an investigator."""
    return [
        enemy for enemy in you.game.enemies if not enemy.exhausted and is_engaged(enemy, you) and can_attack(enemy, you)
    ]


def enemy_phase_threats(you: Investigator) -> list[Card]:
    if stats.ATTACKS_ALL_PRESENT not in you.game.index:
        return threats(you)
    return [
        enemy for enemy in you.game.enemies if not enemy.exhausted and _reaches(enemy, you) and can_attack(enemy, you)
    ]


def _reaches(enemy: Card, you: Investigator) -> bool:
    """Whether the enemy's attack in the enemy phase falls on this investigator."""
    return is_engaged(enemy, you) or (enemy.at is you.at and stats.ATTACKS_ALL_PRESENT.holds(enemy))


async def _next_attacker(you: Investigator, able: list[Card], done: set[int]) -> Card | None:
    """The attacked investigator sets the order. Cards of one swarm attack alike, so they are offered as one."""
    waiting = {(enemy.host or enemy).id: enemy for enemy in reversed(able) if enemy.handle not in done}
    if not waiting:
        return None
    enemy = await choose_card(you, "Which enemy attacks next?", list(waiting.values())[::-1], Prompt.ORDER)
    done.add(enemy.handle)
    return enemy


def opportunists(you: Investigator, spared: Card | None = None) -> list[Card]:
    return [enemy for enemy in threats(you) if enemy is not spared and not stats.IGNORES_OPPORTUNITIES.holds(enemy)]


async def attacks_of_opportunity(you: Investigator, spared: Card | None = None) -> None:
    done: set[int] = set()
    while enemy := await _next_attacker(you, opportunists(you, spared), done):
        await attack(enemy, you, AttackReason.OPPORTUNITY)


async def _attack_everyone_in_reach(enemy: Card) -> None:
    victims = [victim for victim in enemy.game.investigators if _reaches(enemy, victim) and can_attack(enemy, victim)]
    while victims and enemy.in_play and not enemy.exhausted:
        await attack(enemy, await massive.next_victim(enemy, victims), AttackReason.ENEMY_PHASE)
        victims = [victim for victim in victims if not victim.eliminated and _reaches(enemy, victim)]


async def attack_as_in_the_enemy_phase(enemy: Card) -> bool:
    """One enemy, with no swarm, makes the attacks that it would make in that phase, and exhausts if it made any."""
    attacks = any(enemy in enemy_phase_threats(you) for you in enemy.game.investigators)
    if attacks:
        await _attack_everyone_in_reach(enemy)
        await _exhaust_attacker(enemy)
    return attacks


async def enemy_phase_attacks(you: Investigator) -> None:
    """Each of the investigator's enemies attacks, then exhausts along with its swarm."""
    done: set[int] = set()
    attackers: list[Card] = []
    while enemy := await _next_attacker(you, enemy_phase_threats(you), done):
        attackers.append(enemy.host or enemy)
        await _attack_everyone_in_reach(enemy)
        if all(member.handle in done for member in pack(attackers[-1])):
            await _exhaust_attacker(attackers.pop())
    # A swarm whose attacks were cut short, because its victim fell, has still attacked.
    for host in attackers:
        await _exhaust_attacker(host)


async def _exhaust_attacker(enemy: Card) -> None:
    if Exhausted.after in enemy.game.index:
        await as_effect(enemy.game, perform(exhaust, enemy), None, None)
    else:
        exhaust(enemy)
