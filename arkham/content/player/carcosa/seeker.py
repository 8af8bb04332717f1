"""The Path to Carcosa's Seeker assets and skills, with their other levels."""

from functools import partial

from arkham.content.common.composure import Composure
from arkham.content.common.player import paid_boost
from arkham.content.common.selectors import has, investigators_here
from arkham.content.common.study import SECRETS, placeable, use_up
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    INVESTIGATE,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    action_anywhere,
    after,
    by_you,
    card,
    condition,
    constant,
    delayed,
    discard_from_hand,
    free,
    if_successful,
    lasting_constant,
    once_per,
    reaction,
    when,
    would,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import CardPlayed, Moved, TestBegins
from arkham.rules.terms import COMBAT, INTELLECT, Period


@card("03024")
class Fieldwork(Script):
    @reaction(after(Moved, by_you, lambda _, event: event.destination.clues), cost=EXHAUST)
    def survey(self, _: Moved) -> None:
        """After you move to a location with a clue, exhaust this for +2 skill value in your next test of the phase."""
        do.begin(self, Fieldwork.prepared, Period.PHASE)

    @delayed(when(TestBegins, by_you))
    def prepared(self, event: TestBegins) -> None:
        """Your next test has +2 skill value."""
        use_up(self)
        event.test.boost(self.card, 2)


@card("03025")
class ArchaicGlyphs(Script):
    @action(
        cost=discard_from_hand(matches=lambda held: values.icons(held, INTELLECT) + values.icons(held, None) > 0),
        only_if=lambda this: this.card.in_play,
    )
    def pore_over(self) -> None:
        """Discard a card with an intellect or wild icon from your hand, to put 1 secret on this."""
        do.add_counters(self.card, SECRETS, 1)

    @condition(lambda this: this.card.count(SECRETS) >= 3)
    async def translate(self) -> None:
        """With its third secret, discard this, gain 5 resources, and log the glyphs as translated."""
        await do.discard(self.card)
        do.gain_resources(self.you, 5)
        do.record(self.game, "you have translated the glyphs")


@card("03192")
class GuidingStones(Script):
    @action(INVESTIGATE, cost=SPEND_USE)
    async def read(self) -> None:
        """Spend 1 charge to investigate, finding 1 more clue for every 2 points that you succeed by."""
        await do.investigate(self, clues=lambda test: test.succeeded_by // 2)


@card("03193")
class ProphecyForetold(Script):
    @action(INVESTIGATE, cost=SPEND_USE, provokes=False)
    async def read(self) -> None:
        """Spend 1 charge to investigate, provoking no attack. On a success you may evade an enemy engaged with you."""
        await do.investigate(self, success=self._slip_away)

    async def _slip_away(self, _: SkillTest) -> None:
        if enemy := await do.maybe_choose_card(self.you, "Evade which enemy?", engaged_enemies(self.you), "None"):
            await do.evade_enemy(self.you, enemy)


@card("52004")
class MarkingsOfIsis(Script):
    @action(INVESTIGATE, cost=SPEND_USE)
    async def read(self) -> None:
        """Spend 1 charge to investigate.

        On a success you may put an asset from your hand into play, if its printed cost is no more than your margin.
        """
        await do.investigate(self, success=self._conjure)

    async def _conjure(self, test: SkillTest) -> None:
        assets = [asset for asset in placeable(self.you) if values.number(asset.facts.cost) <= test.succeeded_by]
        if asset := await do.maybe_choose_card(self.you, "Put which asset into play?", assets, "None"):
            await do.put_into_play(asset, self.you)


@card("03027")
class InTheKnow(Script):
    @action_anywhere(INVESTIGATE, cost=SPEND_USE)
    async def call_in_a_favour(self) -> None:
        """Spend 1 secret to investigate any revealed location, as if you were there."""
        await do.investigate(self)


@card("03109")
class ScientificTheory(Composure):
    intellect = paid_boost(INTELLECT)
    combat = paid_boost(COMBAT)


def _is_an_item_bought_here(this: Script, buyer: Investigator | None, bought: Card) -> bool:
    is_item = bought.face.is_asset and has(bought, "Item")
    return is_item and not this.you.eliminated and buyer in investigators_here(this)


@card("03149")
class CharlesRoss(Script):
    @constant(stats.SPONSORS)
    def foot_the_bill(self, buyer: Investigator, bought: Card) -> list[Investigator]:
        """You may pay toward the Item assets that others play at your location."""
        return [self.you] if buyer is not self.you and _is_an_item_bought_here(self, buyer, bought) else []

    @free(cost=EXHAUST)
    def haggle(self) -> None:
        """Exhaust him: the next Item asset that anyone plays at your location costs 1 less."""
        do.begin(self, CharlesRoss.discount)
        do.begin(self, CharlesRoss.close_the_deal)

    @lasting_constant(stats.RESOURCE_COST)
    def discount(self, buyer: Investigator, bought: Card) -> int:
        """The next Item asset played at your location costs 1 less."""
        return -_is_an_item_bought_here(self, buyer, bought)

    @delayed(would(CardPlayed, lambda this, event: _is_an_item_bought_here(this, event.you, event.subject)))
    def close_the_deal(self, _: CardPlayed) -> None:
        """The discount is spent once an Item is played."""
        do.end_all_from(self.card)


@card("03231")
class Eureka(Script):
    @if_successful(lambda this, test: test.you.deck and can.affect(this.you, test.you))
    async def inspire(self, test: SkillTest) -> None:
        """If the test succeeds, the tester searches their top 3 cards, draws one, and shuffles."""
        await do.search_deck(test.you, partial(do.draw_these, test.you), depth=3)


def _could_be_clearer(this: Script) -> bool:
    here = this.you.location
    return this.game.active is not None and here.revealed and here.facts.shroud is not None


@card("03266")
class ArcaneInsight(Script):
    @free(cost=SPEND_USE, only_if=_could_be_clearer, limit=once_per(Period.TURN))
    def illuminate(self) -> None:
        """Once in anyone's turn, spend 1 charge: your location has -2 shroud for the rest of that turn."""
        do.modify(self, self.you.location, stats.SHROUD, -2, until=Period.TURN)
