"""Which enemies an investigator can attack, and the reactions that extend a weapon's range."""

from arkham.rules import stats
from arkham.rules.cards import Card
from arkham.rules.engagement import engaged_investigators
from arkham.rules.events import TakingAim
from arkham.rules.frames import Frame
from arkham.rules.keywords import aloof
from arkham.rules.offers import take_one
from arkham.rules.script import Script
from arkham.rules.skilltests.model import Result, SkillTest
from arkham.rules.terms import ENEMIES
from arkham.rules.timing import happen, is_heard, reactions_to


def stands_aloof(enemy: Card) -> bool:
    return enemy.engaged is None and aloof.escapes_attack(enemy, engaged=bool(engaged_investigators(enemy)))


def _is_allowed(this: Script, enemy: Card) -> bool:
    return (
        enemy.face.facts.fight is not None
        and not stats.CANNOT_ATTACK.holds(this.you, enemy)
        and not stats.CANNOT_BE_USED_AGAINST.holds(this.card, this.you, enemy)
    )


def can_strike(this: Script, enemy: Card) -> bool:
    """For an attack that names its target, which may then be at any location."""
    return enemy.zone is ENEMIES and not stands_aloof(enemy) and _is_allowed(this, enemy)


def _within_reach(this: Script) -> list[Card]:
    you = this.you
    enemies = [enemy for enemy in this.game.enemies if enemy.at is you.at and not stands_aloof(enemy)]
    return [enemy for enemy in enemies + stats.ALSO_CONFRONTABLE.gather(you) if _is_allowed(this, enemy)]


def attackable(this: Script) -> list[Card]:
    enemies = _within_reach(this)
    if TakingAim.would in this.game.index and this.card.face.is_asset:
        others = [enemy for enemy in this.game.enemies if enemy not in enemies and _is_allowed(this, enemy)]
        enemies += [enemy for enemy in others if reactions_to(TakingAim(this.card, this.you, enemy), "would")]
    return enemies


async def take_aim(this: Script, test: SkillTest) -> bool:
    """Let abilities answer an attack with an asset. False if `this.target` cannot be attacked after all."""
    game, you, enemy = this.game, this.you, this.target
    if not this.card.face.is_asset or not is_heard(game, TakingAim):
        return enemy in _within_reach(this)
    aim, outer = TakingAim(this.card, you, enemy), game.frame
    game.frame = Frame(outer, outer.source, outer.actor)  # What these reactions set off does not wait for the attack.
    if enemy.in_play and enemy not in _within_reach(this) and (ways := reactions_to(aim, "would")):
        await take_one(you, f"Reach {enemy.name} how?", ways)
    await happen(aim)
    game.frame = outer
    test.on_beginning += [Result("Take aim", this.card, you, prepare) for prepare in aim.preparations]
    return enemy in _within_reach(this) or (aim.is_in_range and enemy.in_play and _is_allowed(this, enemy))
