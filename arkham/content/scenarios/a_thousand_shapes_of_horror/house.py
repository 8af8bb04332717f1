"""The house and its burial ground."""

from collections.abc import Callable

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import has
from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import (
    ATTIC,
    BONES,
    KEY,
    MIRROR,
    PORTRAIT,
    TOMB,
    UPSTAIRS_HALLWAY,
)
from arkham.content.scenarios.a_thousand_shapes_of_horror.unnamable import is_wounded
from arkham.content.scenarios.base import aside
from arkham.rules import do, stats
from arkham.rules.actions.economy import actions_left
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Cost,
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    discard_from_hand,
    forced,
    free,
    investigating,
    lasting_constant,
    reaction,
    spend_clue_per_investigator,
)
from arkham.rules.events import RoundEnds, TestSucceeded
from arkham.rules.geography import investigators_at
from arkham.rules.remembering import remembers
from arkham.rules.script import Ability
from arkham.rules.terms import Period

_POOLED_CLUES = spend_clue_per_investigator(lambda this: investigators_at(this.card))


def _for_clues(purpose: str, is_open: Callable[[Script], object], effect: Callable[[Script], object]) -> Ability:
    text = f"Those here spend 1 clue per investigator between them to {purpose}."
    return free(cost=_POOLED_CLUES, only_if=is_open, text=text)(effect)


def _finds(purpose: str, fact: str) -> Ability:
    return _for_clues(purpose, lambda this: not remembers(this.game, fact), lambda this: do.remember(this.game, fact))


def _leads_to(purpose: str, code: str) -> Ability:
    return _for_clues(
        purpose, lambda this: aside(this.game, code), lambda this: do.put_location_into_play(aside(this.game, code)[0])
    )


@card("06174")
class BurialGround(Script):
    dig = _finds("notice the missing bones", BONES)

    @constant(stats.SPAWNS_WHEN_DRAWN_AT)
    def open_graves(self, enemy: Card) -> list[Card]:
        """A Ghoul that is drawn spawns here, and nowhere else."""
        return [self.card] if has(enemy, "Ghoul") else []


def _dark_hallway(this: Script) -> list[Card]:
    return [place for place in this.game.locations if not place.revealed and place.code == UPSTAIRS_HALLWAY]


@card("06175")
class Entryway(Script):
    look_upstairs = _for_clues(
        "reveal the Upstairs Hallway", _dark_hallway, lambda this: do.reveal_location(_dark_hallway(this)[0], this.you)
    )

    @free(only_if=lambda this: is_wounded(this.game, 1) and aside(this.game, TOMB))
    async def follow_the_smoke(self) -> None:
        """If The Unnamable has at least 1 damage per investigator, its trail puts the Unmarked Tomb into play."""
        await do.put_location_into_play(aside(self.game, TOMB)[0])


def _another_clue_could_follow(this: Script, event: TestSucceeded) -> bool:
    test = event.test
    return test.target is this.card and test.instead_of_clues is None and this.card.clues > 1


@card("06176")
class Den(Script):
    study = _finds("study the desecrated portrait", PORTRAIT)

    @reaction(after(TestSucceeded, by_you, investigating, _another_clue_could_follow), cost=discard_from_hand())
    def rummage(self, _: TestSucceeded) -> None:
        """After you succeed in investigating here, discard a card from your hand to find 1 more clue."""
        do.begin(self, Den.second_clue, Period.TEST)

    @lasting_constant(stats.CLUES_DISCOVERED)
    def second_clue(self, _: SkillTest) -> int:
        """This investigation finds 1 more clue."""
        return 1


@card("06177")
class Parlor(Script):
    @constant(stats.SHROUD)
    def crowded(self, location: Card) -> int:
        """It has +1 shroud per investigator here."""
        return len(investigators_at(location)) if location is self.card else 0

    @free(only_if=lambda this: is_wounded(this.game, 2) and not remembers(this.game, KEY))
    def look_in_the_mirror(self) -> None:
        """If The Unnamable has at least 2 damage per investigator, recover the strange key."""
        do.remember(self.game, KEY)


@card(UPSTAIRS_HALLWAY)
class UpstairsHallway(Script):
    climb = _leads_to("put the Attic into play", ATTIC)

    @constant(stats.CANNOT_ENTER, unrevealed=True)
    def stench(self, mover: Card, location: Card) -> bool:
        """Until this is revealed, a stench keeps investigators out."""
        return location is self.card and not mover.face.is_enemy


async def _pore_over_books(this: Script) -> None:
    you, prices = this.you, {"Lose 1 action": True, "Take 1 horror": False}
    if actions_left(you) and await do.choose(you, "Investigating the Library costs more.", prices):
        await do.lose_actions(you, 1)
    else:
        await do.take_horror(you, 1)


@card("06179")
class Library(Script):
    read = _leads_to("read a journal, which puts the Unmarked Tomb into play", TOMB)

    @constant(stats.INVESTIGATING_COSTS)
    def dense(self, _: Investigator, location: Card) -> list[Cost]:
        """To investigate here, you must also lose 1 action or take 1 horror."""
        return [Cost("action or horror", 1, lambda _: True, _pore_over_books)] if location is self.card else []


def _troubles(this: Script) -> list[Card]:
    return [held for held in this.you.threat_area if held.face.is_treachery and not held.face.is_weakness]


@card("06180")
class Bedroom(Script):
    search = _finds("find the cracked mirror", MIRROR)

    @action(actions=2, only_if=_troubles)
    async def rest(self) -> None:
        """Spend two actions to discard every treachery in your threat area that is not a weakness."""
        await for_each(_troubles(self), do.discard)


@card(ATTIC)
class Attic(Script):
    sift = _finds("recover the strange key from a heap of bones", KEY)


def _can_be_unlocked(this: Script) -> bool:
    return remembers(this.game, KEY) and all(you.at is this.card for you in this.game.investigators)


@card(TOMB)
class UnmarkedTomb(Script):
    @forced(at(RoundEnds), only_if=_can_be_unlocked)
    async def unlock(self, _: RoundEnds) -> None:
        """Objective: the act advances if a round ends with everyone here and the strange key recovered."""
        await do.advance_act(self.game)
