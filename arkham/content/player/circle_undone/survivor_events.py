"""The Survivor events of The Circle Undone, with their later levels."""

from operator import methodcaller

from arkham.catalog import Slot
from arkham.content.common.selectors import has, is_scenario_card, takes_up, token_can_be_cancelled, your_turn
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import FIGHT, Cost, Script, after, at_most, by_you, card, lasting_constant, play, when, would
from arkham.rules.events import DoomPlaced, TestSucceeded, TokenRevealed
from arkham.rules.keywords import exile
from arkham.rules.skilltests.symbols import modifier, token_effect
from arkham.rules.terms import ActionType, Period, Skill, Token
from arkham.rules.zones import discardable, discardable_assets


def _throwable(this: Script) -> list[Card]:
    held = [one for one in discardable(this.you) + discardable_assets(this.you) if one is not this.card]
    return [one for one in held if one.face.is_asset and has(one, "Item") and takes_up(one, Slot.HAND)]


@card("05037")
class ActOfDesperation(Script):
    worth = 0
    was_in_play = False

    async def pay(self) -> None:
        places = {"My hand": False, "My play area": True}
        places = {where: held for where, held in places.items() if any(x.in_play is held for x in _throwable(self))}
        self.was_in_play = await do.choose(self.you, "Throw an item from where?", places)
        items = [item for item in _throwable(self) if item.in_play is self.was_in_play]
        item = await do.choose_card(self.you, "Throw which item?", items)
        self.worth = item.face.printed_cost or 0
        await do.discard(item)

    @play(FIGHT, cost=Cost("hand items", 1, lambda this: bool(_throwable(this)), methodcaller("pay")))
    async def throw(self) -> None:
        """Discard a hand-slot Item from your hand or from play, to fight with +1 damage and its cost as a combat bonus.

        If it was in play and you succeed, gain that many resources.
        """
        if self.was_in_play and self.worth:
            await do.fight(self, bonus=self.worth, damage=1, success=lambda _: do.gain_resources(self.you, self.worth))
        else:
            await do.fight(self, bonus=self.worth, damage=1)


def _lair(this: Script, event: TestSucceeded) -> Card | None:
    """Where the enemy is, if you have evaded it by 2 or more and could discover a clue there."""
    test = event.test
    if test.action is not ActionType.EVADE or test.succeeded_by < 2 or test.target is None or not test.target.in_play:
        return None
    return test.target.at if can.discover(this.you, test.target.at) else None


@card("05160")
class BellyOfTheBeast(Script):
    @play(after(TestSucceeded, by_you, _lair))
    async def glimpse(self, event: TestSucceeded) -> None:
        """Play after you evade an enemy by 2 or more, to discover 1 clue where it is."""
        if place := _lair(self, event):
            await do.discover(self.you, 1, place)


def _falls_on_a_scenario_card(_: Script, event: DoomPlaced) -> bool:
    return event.amount > 0 and is_scenario_card(event.subject)


@card("05237")
class FortuneOrFate(Script):
    @play(would(DoomPlaced, _falls_on_a_scenario_card), limit=at_most(1, Period.GAME))
    async def defer(self, event: DoomPlaced) -> None:
        """At most once a game, cancel 1 doom as it would be placed on a scenario card. Exile this."""
        event.amount -= 1
        await (do.negated(self) if event.amount else do.cancel(self, event))
        await exile.exile_card(self.card)


_SKILLS: dict[str, Skill | None] = {skill.title(): skill for skill in Skill}


@card("05281")
class TrialByFire(Script):
    @play(only_if=your_turn)
    async def steel(self) -> None:
        """Play in your turn. For the rest of it, a skill of your choice has a base value of 5."""
        skill = await do.choose(self.you, "Which skill has a base value of 5?", _SKILLS)
        do.begin(self, TrialByFire.tempered, Period.TURN, amount=5, detail=skill)

    @lasting_constant(stats.BASE_SKILL)
    def tempered(self, you: Investigator, skill: Skill) -> list[int]:
        """Your base value is replaced."""
        effect = self.effect
        return [effect.amount] if effect and you is self.you and effect.detail in (None, skill) else []


@card("54010")
class TrialByFire3(TrialByFire):
    @play(only_if=your_turn)
    async def steel(self) -> None:
        """Play in your turn. For the rest of it, one skill has a base value of 7, or all have one of 5."""
        skill = await do.choose(self.you, "Which skill has a base value of 7?", {**_SKILLS, "All four at 5": None})
        do.begin(self, TrialByFire.tempered, Period.TURN, amount=5 if skill is None else 7, detail=skill)


def _would_leave_nothing(this: Script, event: TokenRevealed) -> bool:
    test, revealed = event.reveal.test, event.token
    if test is None:
        return False
    if token_effect(test, revealed.token).automatic is False:
        return True
    value = sum([amount for _, amount in test.terms()] + [modifier(test, earlier) for earlier in event.reveal.resolved])
    return test.automatic is not False and 0 < value <= -modifier(test, revealed)


CATASTROPHE = when(TokenRevealed, by_you, token_can_be_cancelled, _would_leave_nothing)


@card("05324")
class Eucatastrophe(Script):
    @play(CATASTROPHE)
    async def overturn(self, event: TokenRevealed) -> None:
        """Play as you reveal a token that would take your skill value to 0. Cancel it and treat it as an elder sign."""
        await do.cancel_token(self, event)
        await do.treat_as_revealed(event.reveal, Token.ELDER_SIGN)
