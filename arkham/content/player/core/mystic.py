"""The core set's Mystic cards, with the later levels that build on them."""

from functools import partial

from arkham.catalog import Slot
from arkham.content.common.effects import cancel_revelation
from arkham.content.common.player import discard_when_empty, extra_slots, paid_boost, skill_bonus
from arkham.content.common.selectors import enemies_here, has, is_elite, is_wardable
from arkham.content.common.spells import CHARGES, chargeable_spells, choose_deck, horror_on, spell_attack, visible_decks
from arkham.content.common.talents import boost_from_its_resources, replenished_each_round
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EVADE,
    EXHAUST,
    SPEND_USE,
    TAKE_HORROR,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    forced,
    free,
    if_successful,
    once_per,
    play,
    reaction,
    to_itself,
    when,
    would,
)
from arkham.rules.events import EncounterDrawn, EntersPlay, PhaseBegins, TokenDraw
from arkham.rules.keywords import uses
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import ILL_OMENS, INTELLECT, WILLPOWER, Period


@card("01058")
class ForbiddenKnowledge(Script):
    used_up = discard_when_empty("secrets")

    @free(cost=[EXHAUST, TAKE_HORROR], only_if=lambda this: this.card.uses)
    def delve(self) -> None:
        """Exhaust this and take 1 horror to turn 1 of its secrets into a resource."""
        do.add_uses(self.card, -1)
        do.gain_resources(self.you, 1, to_pool=True)


@card("01059")
class HolyRosary(Script):
    faith = skill_bonus(WILLPOWER)


@card("01060")
class Shrivelling(Script):
    wither = spell_attack(0, 1, horror_on(ILL_OMENS, 1))


@card("01061")
class Scrying(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=visible_decks)
    async def gaze(self) -> None:
        """Exhaust this and spend 1 charge to see and reorder the top 3 cards of a player's or the encounter deck."""
        await do.reorder_top(self.you, await choose_deck(self), 3)


@card("01062", "50007")
class ArcaneStudies(Script):
    willpower = paid_boost(WILLPOWER)
    intellect = paid_boost(INTELLECT)


@card("60428")
class ArcaneStudies4(ArcaneStudies):
    refill = replenished_each_round()
    stored_willpower = boost_from_its_resources(WILLPOWER)
    stored_intellect = boost_from_its_resources(INTELLECT)


@card("01063")
class ArcaneInitiate(Script):
    @forced(after(EntersPlay, to_itself))
    async def omen(self, _: EntersPlay) -> None:
        """This gets 1 doom after it enters play."""
        await do.place_doom(self.card)

    @free(cost=EXHAUST, only_if=lambda this: this.you.deck)
    async def seek(self) -> None:
        """Exhaust this to search your top 3 cards for a Spell, draw it, and shuffle."""
        await do.search_deck(self.you, partial(do.draw_these, self.you), lambda found: has(found, "Spell"), depth=3)


@card("03271")
class ArcaneInitiate3(ArcaneInitiate):
    @forced(after(EntersPlay, to_itself))
    async def omen(self, _: EntersPlay) -> None:
        """She arrives bearing your choice of 1 doom or 2 horror."""
        if await do.choose(self.you, "Put what on her?", {"1 doom": True, "2 horror": False}):
            await do.place_doom(self.card)
        else:
            await do.place_harm(self.card, horror=2)


@card("01064")
class DrawnToTheFlame(Script):
    @play(only_if=lambda this: can.draw_encounter(this.game))
    async def tempt_fate(self) -> None:
        """Draw and resolve an encounter card, then discover 2 clues where you are."""
        if await do.draw_encounter(self.you):
            await do.discover(self.you, 2)


@card("01065")
class WardOfProtection(Script):
    @play(when(EncounterDrawn, by_you, is_wardable))
    async def ward(self, event: EncounterDrawn) -> None:
        """As you draw a treachery that is not a weakness, play this to cancel its revelation and take 1 horror."""
        await cancel_revelation(self, event)
        await do.take_horror(self.you, 1)


@card("01066")
class BlindingLight(Script):
    @play(EVADE)
    async def dazzle(self) -> None:
        """Evade with willpower, and deal the evaded enemy 1 damage. Any symbol but the elder sign costs an action."""
        await do.evade(self, WILLPOWER, damage=1, on_symbol=(ILL_OMENS, lambda _: do.lose_actions(self.you, 1)))


@card("01069")
class BlindingLight2(Script):
    @play(EVADE)
    async def dazzle(self) -> None:
        """Evade with willpower, and deal the evaded enemy 2 damage.

        Any symbol but the elder sign costs an action and 1 horror.
        """
        await do.evade(self, WILLPOWER, damage=2, on_symbol=(ILL_OMENS, self._backlash))

    async def _backlash(self, _: SkillTest) -> None:
        await do.lose_actions(self.you, 1)
        await do.take_horror(self.you, 1)


@card("01067")
class Fearless(Script):
    @if_successful(lambda this, _: can.healable_horror(this.you, this.you))
    async def steady(self, _: SkillTest) -> None:
        """If the test succeeds, heal 1 horror."""
        await do.heal(self.you, horror=1)


def _weak_minds(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if not is_elite(enemy)]


@card("01068")
class MindWipe(Script):
    @play(after(PhaseBegins), target=_weak_minds)
    def erase(self, _: PhaseBegins) -> None:
        """Play as a phase starts: until it ends, an enemy here that is not Elite has no text but its traits."""
        do.modify(self, self.target, stats.BLANK, until=Period.PHASE)


@card("50008")
class MindWipe3(Script):
    @play(after(PhaseBegins), target=_weak_minds)
    def erase(self, _: PhaseBegins) -> None:
        """Play as a phase starts: until it ends, an enemy here that is not Elite has no text but its traits.

        It also deals 1 less damage and 1 less horror.
        """
        do.modify(self, self.target, stats.BLANK, until=Period.PHASE)
        for harm in (stats.ENEMY_DAMAGE, stats.ENEMY_HORROR):
            do.modify(self, self.target, harm, -1, until=Period.PHASE)


@card("01070")
class BookOfShadows(Script):
    room = extra_slots("You have 1 more arcane slot.", ExtraSlot(Slot.ARCANE))

    @action(cost=EXHAUST, target=chargeable_spells)
    def recharge(self) -> None:
        """Exhaust this to put 1 charge on one of your Spell assets."""
        uses.place_uses(self.target, CHARGES, 1)


@card("01071", "60421")
class GrotesqueStatue(Script):
    used_up = discard_when_empty("charges")

    # The limit is not printed. It is the ruling of September 2023.
    @reaction(would(TokenDraw, by_you), cost=SPEND_USE, limit=once_per(Period.TEST))
    def bend_fate(self, event: TokenDraw) -> None:
        """Once a test, before you reveal a token, spend 1 charge to draw two and pick the one that counts."""
        do.reveal_more(self, event, 1)
