"""Weapons whose attack is nothing but a cost and some bonuses."""

from arkham.rules import do
from arkham.rules.declare import FIGHT, SPEND_USE, Cost, Script, SkillTest, action
from arkham.rules.script import Ability


def attack(
    combat: int = 0, damage: int = 0, *, margin: int = 0, cost: Cost | list[Cost] | None = None, paying: str = ""
) -> Ability:
    """A Fight action. With `margin`, the extra damage needs a success by that much. `paying` words the cost."""
    bonuses = " and ".join(f"+{amount} {kind}" for amount, kind in ((combat, "combat"), (damage, "damage")) if amount)
    text = f"{paying} to fight with {bonuses}." if paying else f"Fight with {bonuses}."
    if margin:
        text += f" The extra damage needs a success by {margin} or more."

    def extra_damage(test: SkillTest) -> int:
        return damage if test.succeeded_by >= margin else 0

    async def strike(this: Script) -> None:
        await do.fight(this, bonus=combat, damage=extra_damage)

    return action(FIGHT, cost=cost or [], text=text)(strike)


def shot(combat: int = 0, damage: int = 0, *, margin: int = 0) -> Ability:
    """A firearm's attack, for 1 ammo."""
    return attack(combat, damage, margin=margin, cost=SPEND_USE, paying="Spend 1 ammo")
