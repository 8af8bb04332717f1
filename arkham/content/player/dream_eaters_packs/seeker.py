"""The Seeker cards of the Dream-Eaters packs, apart from the Dream Diaries."""

from collections.abc import Sequence
from functools import partial

from arkham.catalog import CardType, Keyword, Slot
from arkham.content.common.effects import for_each
from arkham.content.common.player import research
from arkham.content.common.selectors import (
    clues_here,
    current_test,
    has,
    investigators_here,
    is_elite,
    titled,
    you_can_draw,
)
from arkham.content.player.dream_eaters_packs.shared import add_success
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    delayed,
    forced,
    free,
    if_successful,
    lasting_constant,
    play,
    reaction,
    to_itself,
    when,
)
from arkham.rules.events import AbilityResolved, CardCommitted, CardsDrawn, CardsSearched, Discarded
from arkham.rules.terms import DECK, DISCARD, ENCOUNTER_DECK, HAND, PLAY_AREA, Period, Skill, Zone


@card("06158")
class OtherworldCodex(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=lambda this: this.game.encounter_deck)
    async def look_up(self) -> None:
        """Exhaust this and spend 1 secret to search the top 9 encounter cards for one that is not Elite.

        Discard a copy of it from play, and shuffle the encounter deck.
        """
        await do.look_through_encounter_deck(
            self.you, self._banish, lambda found: not is_elite(found) and bool(self._copies(found.name)), depth=9
        )

    def _copies(self, title: str) -> list[Card]:
        return [other for other in titled(self.game.cards_in_play(), title) if can.leave(other)]

    async def _banish(self, finds: list[Card]) -> None:
        for title in [found.name for found in finds]:
            if copies := self._copies(title):
                await do.discard(await do.choose_card(self.you, "Discard which copy?", copies))


def _drew_a_duplicate(this: Script, event: CardsDrawn) -> bool:
    """Handles grow, so a card with a lower one was in the hand earlier."""
    hand = this.you.hand
    return any(
        held.name == drawn.name and held.handle < drawn.handle
        for drawn in event.cards
        if drawn in hand
        for held in hand
        if held not in event.cards
    )


@card("06159")
class DreamEnhancingSerum(Script):
    @constant(stats.OUTSIDE_HAND_SIZE)
    def expand(self, you: Investigator) -> list[Card]:
        """Only one copy of each card counts toward your maximum hand size."""
        hand = you.hand if you is self.you else []
        return [held for position, held in enumerate(hand) if titled(hand[:position], held.name)]

    @reaction(after(CardsDrawn, by_you, _drew_a_duplicate, you_can_draw), cost=EXHAUST)
    async def recur(self, _: CardsDrawn) -> None:
        """After you draw a copy of a card that you already hold, exhaust this to draw a card."""
        await do.draw(self.you)


def _test_here(this: Script) -> bool:
    return this.game.test is not None and this.game.test.you.at is this.you.at


def _is_kept(this: Script, event: Discarded) -> bool:
    is_the_find = this.effect is not None and event.subject.handle == this.effect.target
    return is_the_find and current_test(this).succeeded


@card("06197")
class PracticeMakesPerfect(Script):
    @play(only_if=lambda this: _test_here(this) and this.you.deck)
    async def rehearse(self) -> None:
        """Play in a test at your location. Search your top 9 cards for a Practiced skill, and commit it.

        If the test succeeds, that skill goes to your hand instead of being discarded.
        """
        await do.search_deck(self.you, partial(for_each, effect=self._commit), self._is_suitable, depth=9)

    def _is_suitable(self, found: Card) -> bool:
        is_practiced_skill = found.facts.type is CardType.SKILL and has(found, "Practiced")
        return is_practiced_skill and can.commit(self.you, found, current_test(self))

    async def _commit(self, found: Card) -> None:
        # An earlier find of the same search may have been the only copy allowed.
        if not self._is_suitable(found):
            do.shuffle_in(self.game, [found], self.you)
            return
        await do.commit(self.you, found, current_test(self))
        do.begin(self, PracticeMakesPerfect.keep, Period.TEST, target=found)

    @delayed(when(Discarded, _is_kept))
    async def keep(self, event: Discarded) -> None:
        """The skill that was found goes to your hand instead of being discarded."""
        await do.add_to_hand(self.you, [event.subject])


@card("06198")
class ExtensiveResearch1(Script):
    @constant(stats.RESOURCE_COST, works_in=[HAND, DISCARD])
    def groundwork(self, you: Investigator, card: Card) -> int:
        """It costs 1 less for each other card in your hand."""
        return -len([held for held in you.hand if held is not card]) if card is self.card else 0

    @play(only_if=clues_here)
    async def conclude(self) -> None:
        """Discover 2 clues where you are."""
        await do.discover(self.you, 2)


@card("06278")
class SurprisingFind(Script):
    @research()
    async def turn_up(self, _: CardsSearched) -> None:
        """Research: when your search of your deck covers this, put it into play for your next test.

        Only one Research ability answers each search.
        """
        await do.enter_play(self.card, PLAY_AREA, self.you)
        test = self.game.test
        if test is not None and test.you is self.you and not test.is_settled:
            await do.commit_compulsory(test)

    @constant(stats.MUST_COMMIT)
    def insist(self, you: Investigator) -> list[Card]:
        """While this is in play, you must commit it to the next test of yours that allows it."""
        return [self.card] if you is self.you else []

    @forced(at(CardCommitted, to_itself, lambda _, event: event.origin is PLAY_AREA), works_in=[Zone.COMMITTED])
    def pay_off(self, event: CardCommitted) -> None:
        """Committed from play, it draws you a card if the test succeeds."""
        add_success(self, event.test, "Draw a card.", lambda _: do.draw(self.you))


@card("06279")
class OldBookOfLore3(Script):
    @action(cost=EXHAUST, target=lambda this: [you for you in investigators_here(this) if you.deck])
    async def consult(self) -> None:
        """Exhaust this: an investigator at your location searches their top 3 cards, draws one, and shuffles.

        You may then spend 1 secret to have them play it at once, for 2 less.
        """
        await do.search_deck(self.chosen_investigator, self._draw_and_play, depth=3)

    async def _draw_and_play(self, finds: list[Card]) -> None:
        reader = self.chosen_investigator
        if not await do.draw_these(reader, finds):
            return
        for found in finds:
            is_playable = self.card.uses and found in reader.hand and can.play(reader, found, discount=2)
            if is_playable and await do.confirm(self.you, f"Spend 1 secret to have {found.name} played?"):
                await do.spend_uses(self.card, self.you)
                await do.play_card(reader, found, discount=2)


def _loose_tomes(this: Script) -> list[Card]:
    tomes = [asset for asset in this.you.play_area if asset.face.is_asset and has(asset, "Tome")]
    return [tome for tome in tomes if not values.has_keyword(tome, Keyword.PERMANENT)]


def _can_be_reread(this: Script, event: AbilityResolved) -> bool:
    return event.subject.host is this.card and has(event.subject, "Tome") and can.resolve_again(event, this.you)


@card("06324")
class AbigailForeman(Script):
    @free(target=_loose_tomes)
    async def shelve(self) -> None:
        """Attach a Tome in your play area to her, in place of any that she has."""
        for held in self.card.attachments:
            if held.face.is_asset:
                do.detach(held)
        await do.attach(self.target, self.card)

    @constant(stats.NEEDS_NO_SLOT)
    def carry(self, asset: Card, slot: Slot, _: Sequence[Card]) -> bool:
        """The attached asset takes up no hand slots."""
        return asset.host is self.card and slot is Slot.HAND

    @reaction(after(AbilityResolved, by_you, _can_be_reread), cost=EXHAUST)
    async def reread(self, event: AbilityResolved) -> None:
        """After you resolve an action ability of the attached Tome, exhaust her to resolve its effects again."""
        await do.resolve_again(event, self.you)


def _is_on_a_treachery(_: Script, test: SkillTest) -> bool:
    """One that has been shuffled into a deck is beyond reach."""
    source = test.source
    return source.zone not in (DECK, ENCOUNTER_DECK) and source.face.is_treachery and can.leave(source)


@card("06325")
class TheEyeOfTruth(Script):
    @if_successful(_is_on_a_treachery)
    async def pierce(self, test: SkillTest) -> None:
        """If this succeeds in a treachery's test, both go to the victory display, where this is attached to it."""
        treachery = test.source
        if treachery.zone is Zone.VICTORY or await do.add_to_victory_display(treachery):
            await do.add_to_victory_display(self.card)
            do.begin(self, TheEyeOfTruth.foresee, target=treachery, detail=treachery.name)

    @lasting_constant(stats.SKILL)
    def foresee(self, you: Investigator, skill: Skill) -> int:
        """It adds its icons to every test on a copy of the attached treachery."""
        test = self.game.test
        if test is None or self.effect is None or you is not test.you or skill is not test.skill:
            return 0
        return test.count_icons(self.card, skill) if test.source.name == self.effect.detail else 0
