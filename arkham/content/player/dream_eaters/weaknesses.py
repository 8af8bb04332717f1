"""The basic weaknesses of The Dream-Eaters, all for multiplayer games only."""

from arkham.content.common.encounter import enters_threat_area, hunts_its_bearer, two_actions_to_discard
from arkham.content.common.selectors import has, others_here
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    forced,
    harms_you,
    revelation,
)
from arkham.rules.events import HarmDealt, TurnEnds
from arkham.rules.log import counted


@card("06035")
class SelfCentered(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @constant(stats.CANNOT_COMMIT)
    def no_help(self, you: Investigator, _: Card, test: SkillTest) -> bool:
        """You cannot commit cards to the tests of others."""
        return you is self.you and test.you is not you

    @constant(stats.CANNOT_AFFECT)
    def no_favours(self, you: Investigator, _: Investigator) -> bool:
        """Your player cards cannot affect other investigators, except with damage or horror."""
        return you is self.you


def _loot(this: Script, victim: Investigator) -> list[Card]:
    return [asset for asset in victim.assets if has(asset, "Item") and can.take_control(asset, this.you)]


@card("06036")
class Kleptomania(Script):
    @revelation
    async def begin(self) -> None:
        """Put this into your play area."""
        await do.put_into_play(self.card, self.you)

    @action(target=lambda this: [other for other in others_here(this) if other.resources or _loot(this, other)])
    async def steal(self) -> None:
        """Take an Item or 2 resources from another investigator at your location.

        If you got it in full, shuffle this into your deck.
        """
        victim = self.chosen_investigator
        loot = _loot(self, victim)
        if victim.resources:
            purse = counted(min(2, victim.resources), "resource")
            item = await do.maybe_choose_card(self.you, "Take what?", loot, purse)
        elif loot:
            item = await do.choose_card(self.you, "Take what?", loot)
        else:
            return
        if item is None:
            taken = do.lose_resources(victim, 2)
            do.gain_resources(self.you, taken, to_pool=True)
            is_sated = taken == 2
        else:
            is_sated = await do.take_control(item, self.you)
        if is_sated:
            await do.shuffle_away(self.card)

    @forced(at(TurnEnds, by_you))
    async def guilt(self, _: TurnEnds) -> None:
        """Take 1 horror at the end of your turn."""
        await do.take_horror(self.you, 1)


def _is_the_sleeper(this: Script, you: Investigator, _: object) -> bool:
    return you is this.you


@card("06037")
class Narcolepsy(Script):
    begin = enters_threat_area()
    no_actions = constant(stats.CANNOT_TAKE_ACTION, "You cannot take actions.")(_is_the_sleeper)
    no_abilities = constant(stats.CANNOT_TRIGGER, "You cannot trigger abilities.")(_is_the_sleeper)
    no_cards = constant(stats.CANNOT_PLAY, "You cannot play cards.")(_is_the_sleeper)

    @action()
    async def wake(self) -> None:
        """Wake the sleeper, and discard this."""
        await do.discard(self.card)

    @forced(after(HarmDealt, harms_you))
    async def jolt(self, _: HarmDealt) -> None:
        """Discard this after you take damage or horror."""
        await do.discard(self.card)


@card("06038")
class YourWorstNightmare(Script):
    prey = hunts_its_bearer()

    @constant(stats.CANNOT_ATTACK)
    def untouchable(self, attacker: Card, target: Card) -> bool:
        """Its bearer cannot attack it."""
        return target is self.card and attacker is self.card.owner

    @constant(stats.CANNOT_BE_DAMAGED)
    def invulnerable(self, target: Card, by: Investigator | None) -> bool:
        """Its bearer cannot damage it, and so cannot defeat it."""
        return target is self.card and by is self.card.owner
