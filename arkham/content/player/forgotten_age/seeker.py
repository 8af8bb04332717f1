"""The Forgotten Age's Seeker assets and skills, with their other levels."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Unpack

from arkham.catalog import Slot
from arkham.content.common.effects import for_each
from arkham.content.common.log_entries import stone_difficulty, stone_entry
from arkham.content.common.margins import reward
from arkham.content.common.selectors import (
    clues_here,
    current_test,
    damageable_enemies_here,
    has,
    in_your_test,
    investigators_here,
    is_affected,
    is_scenario_card,
    you_can_draw,
)
from arkham.content.common.setbacks import tested_here
from arkham.content.common.study import DROP_A_CLUE, cards_here, revealed, room_in_hand, spend_uses, use_up
from arkham.rules import can, do, stats
from arkham.rules.abilities.triggered import Declared
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    INVESTIGATE,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    commit_rule,
    constant,
    delayed,
    free,
    if_successful,
    reaction,
    to_itself,
    when,
    without_abilities,
    would,
)
from arkham.rules.drawing import is_in_revelation
from arkham.rules.events import CardsDrawn, EntersPlay, TestBegins, TestSucceeded
from arkham.rules.geography import connections
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, INTELLECT, WILLPOWER, Period, Skill

without_abilities("04106")  # Shrewd Analysis acts between games, through its `deck_effect`.


@card("04021")
class DrElliHorowitz(Script):
    @reaction(after(EntersPlay, to_itself), only_if=lambda this: this.you.deck)
    async def curate(self, _: EntersPlay) -> None:
        """After she enters play, search your top 9 cards for a Relic asset, attach it to her, and shuffle."""
        await do.search_deck(self.you, partial(for_each, effect=self._mount), self._is_an_exhibit, depth=9)

    def _is_an_exhibit(self, found: Card) -> bool:
        return found.face.is_asset and has(found, "Relic") and can.attach_asset(found, self.you)

    async def _mount(self, found: Card) -> None:
        # An earlier find of the same search may have been the only copy allowed.
        if not (self._is_an_exhibit(found) and await do.attach(found, self.card)):
            do.shuffle_in(self.game, [found], self.you)

    @constant(stats.NEEDS_NO_SLOT)
    def carry(self, asset: Card, _: Slot, __: Sequence[Card]) -> bool:
        """A Relic attached to her takes up no slots."""
        return asset.host is self.card and has(asset, "Relic")


@card("04022")
class AncientStone(Script):
    @action(INVESTIGATE)
    async def examine(self) -> None:
        """Investigate with +3 shroud.

        A success finds 1 more clue, discards this, and logs the stone as identified, with the test's difficulty.
        """
        await do.investigate(self, shroud=3, clues=1, begins=reward(self, 0, "Identify the stone", self._identify))

    async def _identify(self, test: SkillTest) -> None:
        do.record(self.game, stone_entry(test.difficulty))
        if self.card.in_play:
            await do.discard(self.card)


class IdentifiedStone(Script):
    @constant(stats.STARTING_USES)
    def secrets(self, card: Card) -> int:
        """It starts with as many secrets as the difficulty at which the log says that the stone was identified."""
        return max(filter(None, map(stone_difficulty, self.game.record)), default=0) if card is self.card else 0


def _on_drawing(
    reward: str, effect: Callable[[Script, int], Awaitable[object]], **declared: Unpack[Declared]
) -> Ability:
    async def answer(this: Script, event: CardsDrawn) -> None:
        await spend_uses(event.count).pay(this)
        await effect(this, event.count)

    declared["text"] = f"When you draw cards, spend that many secrets to {reward}."
    return reaction(when(CardsDrawn, by_you, lambda this, event: 0 < event.count <= this.card.uses), **declared)(answer)


def _shaken_cards_here(this: Script) -> list[Card]:
    return [found for found in cards_here(this) if can.healable_horror(found, this.you)]


async def _wander(this: Script, steps: int) -> None:
    for _ in range(steps):
        if places := can.destinations(this.you):
            await do.move(this.you, await do.choose_card(this.you, "Move where?", places))


@card("04230")
class KnowledgeOfTheElders(IdentifiedStone):
    smite = _on_drawing(
        "deal that much damage to an enemy at your location",
        lambda this, count: do.deal(this.target, count),
        target=damageable_enemies_here,
    )


@card("04231")
class MindsInHarmony(IdentifiedStone):
    soothe = _on_drawing(
        "heal that much horror from a card at your location",
        lambda this, count: do.heal(this.target, horror=count),
        target=_shaken_cards_here,
    )


@card("53004")
class TransientThoughts(IdentifiedStone):
    wander = _on_drawing("move that many times", _wander, only_if=lambda this: can.destinations(this.you))


def _faces_a_treachery(you: Investigator) -> bool:
    test, source = you.game.test, you.game.frame.source
    if test is not None:
        return test.you is you and test.source.face.is_treachery
    return source is not None and source.face.is_treachery and source.holder is you


@card("04023")
class ToothOfEztli(Script):
    @constant(stats.SKILL)
    def ward(self, you: Investigator, skill: Skill) -> int:
        """You have +1 willpower and +1 agility while you resolve a treachery's ability."""
        return int(you is self.you and skill in (WILLPOWER, AGILITY) and _faces_a_treachery(you))

    @reaction(
        after(TestSucceeded, by_you, you_can_draw), only_if=lambda this: _faces_a_treachery(this.you), cost=EXHAUST
    )
    async def learn(self, _: TestSucceeded) -> None:
        """After you succeed in a test on a treachery, exhaust this to draw a card."""
        await do.draw(self.you)


@card("04153")
class TrueUnderstanding(Script):
    @commit_rule
    def scenario_tests_only(self, test: SkillTest) -> bool:
        """Commit this only to a test that a scenario card's ability calls for."""
        return is_scenario_card(test.source)

    @if_successful(clues_here)
    async def understand(self, _: SkillTest) -> None:
        """If the test succeeds, discover 1 clue where you are."""
        await do.discover(self.you)


@card("04154")
class QuickStudy(Script):
    @free(cost=[DROP_A_CLUE, EXHAUST], only_if=in_your_test)
    def cram(self) -> None:
        """Exhaust this and put 1 of your clues on your location, for +3 skill value in this test."""
        current_test(self).boost(self.card, 3)


@card("04194")
class OtherworldlyCompass(Script):
    @action(INVESTIGATE, cost=EXHAUST)
    async def take_bearings(self) -> None:
        """Exhaust this to investigate, with -1 shroud for each revealed location connected to yours."""
        await do.investigate(self, shroud=-len(revealed(connections(self.you.location))))


@card("60209")
class FeedTheMind(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=you_can_draw)
    async def feed(self) -> None:
        """Exhaust this and spend 1 secret to test intellect (1). Draw a card for each point of your margin, up to 3."""
        await do.test(self, INTELLECT, 1, success=lambda test: do.draw(self.you, min(3, test.succeeded_by)))


@card("04267")
class FeedTheMind3(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=you_can_draw)
    async def feed(self) -> None:
        """Exhaust this and spend 1 secret to test intellect (0). Draw a card for each point of your margin.

        Then take 1 horror for each card that you hold beyond your maximum hand size.
        """
        await do.test(self, INTELLECT, 0, success=self._gorge)

    async def _gorge(self, test: SkillTest) -> None:
        if await do.draw(self.you, test.succeeded_by):
            await do.take_horror(self.you, max(0, -room_in_hand(self.you)))


def _is_a_revelation_test(_: Script, event: TestBegins) -> bool:
    return is_in_revelation(event) and can.reveal_for(event.test)


@card("04307")
class PnakoticManuscripts(Script):
    @reaction(would(TestBegins, tested_here, _is_a_revelation_test), cost=SPEND_USE)
    def recall(self, event: TestBegins) -> None:
        """When an investigator here would test in a revelation, spend 1 secret: that test reveals no chaos token."""
        do.modify(self, event.test.you, stats.REVEALS_NO_TOKEN, until=Period.TEST)

    @action(cost=SPEND_USE, target=investigators_here)
    def teach(self) -> None:
        """Spend 1 secret: an investigator at your location reveals no chaos token in their next test of the round."""
        do.begin(self, PnakoticManuscripts.certain, Period.ROUND, target=self.target)

    @delayed(would(TestBegins, lambda this, event: is_affected(this, event.test.you)))
    def certain(self, event: TestBegins) -> None:
        """This test reveals no chaos token."""
        use_up(self)
        do.modify(self, event.test.you, stats.REVEALS_NO_TOKEN, until=Period.TEST)
