"""The Forgotten Age's Seeker events, with their other levels."""

from collections.abc import Iterable

from arkham.content.common.selectors import enemies_here, has, investigators_here, is_double_sided, is_elite
from arkham.content.common.study import SECRETS, a_clue_lies_here, placeable
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import INVESTIGATE, PARLEY, Script, SkillTest, after, card, play
from arkham.rules.events import EntersPlay, Event, LocationRevealed
from arkham.rules.keywords import uses
from arkham.rules.terms import INTELLECT, LOCATIONS, Period


def _buried_assets(this: Script) -> list[Card]:
    return [asset for asset in placeable(this.you) if "seeker" in asset.facts.classes]


@card("04024")
class UnearthTheAncients(Script):
    @play(INVESTIGATE, only_if=_buried_assets)
    async def dig(self) -> None:
        """Investigate against the printed cost of a Seeker asset in your hand.

        A success puts that into play instead of finding clues, and draws you a card if it is a Relic.
        """
        if assets := _buried_assets(self):
            asset = await do.choose_card(self.you, "Unearth which asset?", assets)
            await do.investigate(
                self,
                begins=lambda test: test.replace_difficulty(values.number(asset.facts.cost)),
                instead=lambda _: self._unearth(asset),
            )

    async def _unearth(self, asset: Card) -> None:
        if asset in self.you.hand and await do.put_into_play(asset, self.you) and has(asset, "Relic"):
            await do.draw(self.you)


def _persuadable(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if has(enemy, "Humanoid") and not enemy.face.is_weakness]


@card("04105")
class Persuasion(Script):
    @play(PARLEY, target=_persuadable)
    async def plead(self) -> None:
        """Parley with a Humanoid here that is no weakness: test intellect against 3 plus its horror value.

        A success shuffles it into the encounter deck, or evades it if it is Elite.
        """
        await do.test(self, INTELLECT, lambda _: 3 + values.enemy_horror(self.target), success=self._win_over)

    async def _win_over(self, _: SkillTest) -> None:
        enemy = self.target
        if enemy.in_play and is_elite(enemy):
            await do.evade_enemy(self.you, enemy)
        elif enemy.in_play and not is_double_sided(enemy):
            await do.shuffle_away(enemy)


def _secret_holders(investigators: Iterable[Investigator]) -> list[Card]:
    return [asset for you in investigators for asset in you.assets if uses.can_hold(asset, SECRETS)]


@card("04152")
class TruthFromFiction(Script):
    @play(only_if=a_clue_lies_here, target=lambda this: _secret_holders([this.you]))
    def sift(self) -> None:
        """If your location has a clue, put 2 secrets on an asset of yours."""
        uses.place_uses(self.target, SECRETS, 2)


@card("53003")
class TruthFromFiction2(Script):
    @play(only_if=lambda this: _secret_holders(investigators_here(this)))
    async def sift(self) -> None:
        """Share out 2 secrets among the assets of investigators at your location, or 3 if it has a clue."""
        if assets := _secret_holders(investigators_here(self)):
            for _ in range(2 + a_clue_lies_here(self)):
                uses.place_uses(await do.choose_card(self.you, "Put a secret on", assets), SECRETS, 1)


def _in_a_turn(this: Script, event: Event) -> bool:
    return this.game.active is not None and event.subject.zone is LOCATIONS


@card("04306")
class VantagePoint(Script):
    @play(after(LocationRevealed, _in_a_turn))
    async def on_reveal(self, event: LocationRevealed) -> None:
        """After a location is revealed in a turn, it has -1 shroud for that turn. You may move any 1 clue onto it."""
        await self._overlook(event.subject)

    @play(after(EntersPlay, _in_a_turn))
    async def on_entry(self, event: EntersPlay) -> None:
        """After a location enters play in a turn, it has -1 shroud for that turn. You may move any 1 clue onto it."""
        await self._overlook(event.subject)

    async def _overlook(self, location: Card) -> None:
        do.modify(self, location, stats.SHROUD, -1, until=Period.TURN)
        others = [other for other in self.game.locations if other.clues and other is not location]
        if origin := await do.maybe_choose_card(self.you, "Move a clue from", others, "Nowhere"):
            do.remove_clues(origin, 1)
            do.place_clues(location, 1)
