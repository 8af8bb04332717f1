"""The basic weaknesses of the Return To boxes, and what they turn into over a campaign."""

from collections.abc import Awaitable, Callable

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import enters_threat_area, hides_in_your_hand
from arkham.content.common.selectors import enemies_here, titled
from arkham.content.common.tarot import stays_in_opening_hand
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EVADE,
    Cost,
    Script,
    action,
    after,
    by_you,
    card,
    constant,
    forced,
    free,
    investigating,
    reaction,
    revelation,
    when,
)
from arkham.rules.events import GameEnds, HarmPlaced, TestSucceeded
from arkham.rules.script import Ability
from arkham.rules.terms import DISCARD, HAND, Loss

FINE_PRINT, SELL_YOUR_SOUL = "53014", "53015"


@card("51011")
class ThroughTheGates(Script):
    @revelation
    async def banish(self) -> None:
        """Draw a card. Unless it is a weakness, remove it from the game, along with every copy that you own."""
        you = self.you
        drawn: list[Card] = []
        await do.draw(you, into=drawn)
        for lost in drawn:
            if not lost.printed.is_weakness and await do.remove_from_game(lost):
                await self.remove_copies(lost.printed.name)

    async def remove_copies(self, title: str) -> None:
        you = self.you
        in_play = self.game.cards_in_play()
        stowed = [under for host in in_play for under in host.beneath]
        at_large = titled(you.discard + you.hand + in_play + stowed, title)
        await for_each([copy for copy in at_large if copy.owner is you], do.remove_from_game)
        await do.search_deck(
            you,
            lambda found: for_each(found, do.remove_from_game),
            lambda found: found.name == title,
            targets=len(you.deck),
        )


class UnspeakableOath(Script):
    """What the three oaths share. Each has its own way to be kept."""

    begin = hides_in_your_hand()

    @forced(when(GameEnds, by_you))
    def forsworn(self, _: GameEnds) -> None:
        """If you hold this when the game ends for you, you earn 2 less experience."""
        self.you.experience -= 2


def _is_overkill(_: Script, event: HarmPlaced) -> bool:
    enemy = event.subject
    return enemy.face.is_enemy and enemy.face.health is not None and event.damage > values.remaining_health(enemy)


@card("52011")
class OathOfBloodthirst(UnspeakableOath):
    @reaction(when(HarmPlaced, by_you, _is_overkill))
    async def keep(self, _: HarmPlaced) -> None:
        """When you deal an enemy more damage than it has health left, discard this."""
        await do.discard(self.card)


@card("52012")
class OathOfCuriosity(UnspeakableOath):
    @reaction(
        after(TestSucceeded, by_you, investigating, lambda _, event: not (event.test.target or event.subject).clues)
    )
    async def keep(self, _: TestSucceeded) -> None:
        """After you succeed in investigating a location that has no clues, discard this."""
        await do.discard(self.card)


def _helpless_enemies(this: Script) -> list[Card]:
    return [
        enemy
        for enemy in enemies_here(this)
        if enemy.exhausted and enemy.engaged is None and enemy.facts.evade is not None
    ]


@card("52013")
class OathOfCowardice(UnspeakableOath):
    @action(EVADE, target=_helpless_enemies)
    async def keep(self) -> None:
        """To be rid of this, evade an enemy here that is already exhausted and engaged with nobody."""
        await do.evade(self, from_afar=True, success=lambda _: do.discard(self.card))


@card("53012")
class Dendromorphosis(Script):
    begin = enters_threat_area()

    @constant(stats.CANNOT_LEAVE_PLAY)
    def rooted(self, asset: Card) -> bool:
        """Until it is damaged, it cannot leave play."""
        return asset is self.card and not asset.damage

    @free(cost=Cost("direct damage", 1, lambda _: True, lambda this: do.take_damage(this.you, 1, direct=True)))
    async def tear_off(self) -> None:
        """Take 1 direct damage to deal this 1 damage."""
        await do.deal(self.card, 1)


def _falls_due(amount: int, penalty: Callable[[Script], Awaitable[object]], otherwise: str) -> Ability:
    async def collect(this: Script) -> None:
        if not await do.drain_resources(this.you, amount, all_or_none=True):
            await penalty(this)

    return revelation(collect, f"Lose {amount} resources. If you have too few, {otherwise}.")


@card("53013")
class OfferYouCannotRefuse(Script):
    """The experience for bearing it is given by whoever draws it for a deck: see `bearer_experience`."""

    collect = _falls_due(
        5, lambda this: do.exchange(this.card, FINE_PRINT, DISCARD), "Fine Print replaces this in your discard pile"
    )


@card(FINE_PRINT)
class FinePrint(Script):
    collect = _falls_due(
        7,
        lambda this: do.exchange(this.card, SELL_YOUR_SOUL, DISCARD),
        "Sell Your Soul replaces this in your discard pile",
    )


async def _lose_your_mind(this: Script) -> None:
    do.lose_investigator(this.you, Loss.INSANE)
    await do.defeat_investigator(this.you)


@card(SELL_YOUR_SOUL)
class SellYourSoul(Script):
    collect = _falls_due(10, _lose_your_mind, "you go insane")


@card("54015")
class TheDevil(Script):
    fated = stays_in_opening_hand()

    @constant(stats.CANNOT_PLAY, works_in=[HAND])
    def hunger(self, you: Investigator, played: Card) -> bool:
        """While you hold this, it is the only asset that you can play."""
        return you is self.you and played.face.is_asset and played.name != self.card.name
