"""The Mystic assets of The Dunwich Legacy, with their upgrades."""

from arkham.content.common.effects import heal_among
from arkham.content.common.player import skill_bonus
from arkham.content.common.selectors import current_test, in_your_test, investigators_here
from arkham.content.common.spells import (
    DOOM_ITSELF,
    SCENARIO_SYMBOLS,
    Backlash,
    choose_deck,
    horror_on,
    revealed_here,
    shows_in_test,
    spell_attack,
    spell_investigation,
    visible_decks,
)
from arkham.rules import can, do
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    free,
    once_per,
    reaction,
)
from arkham.rules.events import TokenRevealed
from arkham.rules.script import Ability
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import COMBAT, ILL_OMENS, INTELLECT, WILLPOWER, Period, Skill, Token


def _end_turn_afterwards(this: Script) -> None:
    current_test(this).afterwards.append(Result("End your turn", this.card, this.you, lambda _: do.end_turn(this.you)))


_TRANCE = Backlash(ILL_OMENS, "the rest of your turn, once the test is over", _end_turn_afterwards)


@card("02028")
class RiteOfSeeking(Script):
    seek = spell_investigation(0, 1, _TRANCE)


@card("51007")
class RiteOfSeeking2(Script):
    seek = spell_investigation(2, 1, _TRANCE)


@card("02233")
class RiteOfSeeking4(Script):
    seek = spell_investigation(2, 2, _TRANCE)


@card("02154")
class Shrivelling3(Script):
    wither = spell_attack(2, 1, horror_on(ILL_OMENS, 1))


@card("02306")
class Shrivelling5(Script):
    wither = spell_attack(3, 2, horror_on(ILL_OMENS, 2))


@card("02029")
class RitualCandles(Script):
    @reaction(after(TokenRevealed, by_you, shows_in_test(SCENARIO_SYMBOLS)))
    def flare(self, _: TokenRevealed) -> None:
        """After your test reveals a skull, cultist, tablet or elder thing, take +1 skill value for it."""
        current_test(self).boost(self.card, 1)


def _troubled(this: Script) -> list[Investigator]:
    return [other for other in investigators_here(this) if can.healable_horror(other, this.you)]


@card("02030")
class ClarityOfMind(Script):
    @action(cost=SPEND_USE, target=_troubled)
    async def soothe(self) -> None:
        """For 1 charge, someone here recovers 1 horror."""
        await do.heal(self.target, horror=1)


@card("51008")
class ClarityOfMind3(Script):
    @action(cost=SPEND_USE, only_if=_troubled)
    async def soothe(self) -> None:
        """Spend 1 charge to heal 2 horror, shared as you like among the investigators at your location."""
        await heal_among(self, investigators_here(self), horror=2)


@card("02112")
class SongOfTheDead(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def sing(self) -> None:
        """Spend 1 charge to fight with willpower at +1. If a skull is revealed, the attack deals +2 damage."""
        await do.fight(self, WILLPOWER, bonus=1, on_symbol=([Token.SKULL], self._swell))

    def _swell(self, test: SkillTest) -> None:
        test.extra_damage += 2


def _blood_price(skill: Skill) -> Ability:
    text = f"Once a test, put 1 doom on this for +3 {skill} in that test."
    # It is offered in a test of any skill, since the doom may be wanted for itself.
    declare = free(cost=DOOM_ITSELF, only_if=in_your_test, limit=once_per(Period.TEST), text=text)
    return declare(lambda this: current_test(this).boost_skill(this.card, skill, 3))


@card("02191")
class BloodPact(Script):
    willpower = _blood_price(WILLPOWER)
    combat = _blood_price(COMBAT)


@card("02232")
class AlyssaGraham(Script):
    insight = skill_bonus(INTELLECT)

    @free(cost=EXHAUST, only_if=visible_decks)
    async def commune(self) -> None:
        """Exhaust her to see the top card of any deck. You may put 1 doom on her to move that card to the bottom."""
        for top in do.look_at_top(self.you, await choose_deck(self), 1):
            if await do.confirm(self.you, f"Put 1 doom on her to move {top.name} to the bottom?"):
                await do.place_doom(self.card)
                await do.put_on_deck(top, bottom=True)


@card("02269")
class JewelOfAureolus(Script):
    @reaction(after(TokenRevealed, shows_in_test(ILL_OMENS), revealed_here), cost=EXHAUST)
    async def glint(self, _: TokenRevealed) -> None:
        """After a test here reveals any symbol but the elder sign, exhaust this to draw a card or gain 2 resources."""
        gifts = {"Draw 1 card": True, "Gain 2 resources": False}
        if can.draw(self.you) and await do.choose(self.you, "Take which gift?", gifts):
            await do.draw(self.you)
        else:
            do.gain_resources(self.you, 2)
