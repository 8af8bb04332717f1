"""Investigating another location as if the investigator were there, from the start or part of the way through."""

from collections.abc import Callable

from arkham.kernel import park
from arkham.rules import stats, values
from arkham.rules.abilities.initiation import Use
from arkham.rules.abilities.triggered import Action
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose
from arkham.rules.events import Event, TestBegins, TestFailed, TestSucceeded, TokenRevealed
from arkham.rules.frames import Frame
from arkham.rules.log import note
from arkham.rules.movement import pretend_at, stop_pretending
from arkham.rules.offers import Offer
from arkham.rules.pools import discover
from arkham.rules.script import Script
from arkham.rules.skilltests.model import Result, SkillTest
from arkham.rules.timing import happen


def can_investigate_from_afar(you: Investigator, location: Card) -> bool:
    has_shroud = location.revealed and location.facts.shroud is not None
    return has_shroud and location is not you.at and not stats.CANNOT_INVESTIGATE.holds(you, location)


def _look_into(you: Investigator, location: Card) -> Callable[[], None]:
    """Act as if at a location, not engaged with its enemies. Returns what ends that and restores an outer pretence."""
    before = you.at, you.really_at, you.keeps_distance
    came_along = [enemy for enemy in you.game.enemies if enemy.engaged is you]
    pretend_at(you, location)
    you.really_at, you.keeps_distance = before[1] or before[0], True

    def look_away() -> None:
        if you.really_at is not None:  # A real move ends every pretence.
            you.really_at = before[0]
            stop_pretending(you, came_along)
            you.really_at, you.keeps_distance = before[1:]

    return look_away


async def _echo(test: SkillTest, location: Card, *events: Event) -> None:
    """Let a location, and what is attached to it, answer moments of the test as if it were the one investigated."""
    game, target, outer = test.game, test.target, test.game.frame
    look_away = _look_into(test.you, location)
    test.retarget(location)
    game.frame = Frame(outer, outer.source, outer.actor)
    for event in events:
        event.audience = location
        await happen(event)
    game.frame = outer
    test.retarget(target or location)
    look_away()


async def _offer_its_shroud(test: SkillTest, location: Card) -> None:
    you, shroud = test.you, values.shroud(location, test.shroud_change)
    current = test.difficulty if test.target is None else values.shroud(test.target)
    choices = {f"Keep shroud {current}": False, f"Use shroud {shroud}, from {location.name}": True}
    if shroud != current and await choose(you, "Which shroud value counts?", choices):
        test.replace_difficulty(lambda test: values.shroud(location, test.shroud_change))


async def investigate_instead(test: SkillTest, location: Card) -> None:
    """The rest of the test is made as if there, against either location's shroud."""
    you = test.you
    note(test.game, "test", "{} investigates {} instead.", you, location)
    await _echo(test, location, TestBegins(you, you, test))
    await _offer_its_shroud(test, location)
    look_away = _look_into(you, location)
    test.retarget(location)
    test.afterwards.insert(0, Result("Stop acting as if elsewhere", test.source, you, lambda _: look_away()))


async def investigate_as_well(test: SkillTest, location: Card) -> None:
    """One test, against either location's shroud, whose outcome applies at both."""
    you = test.you
    note(test.game, "test", "{} investigates {} as well.", you, location)
    reveals = [TokenRevealed(you, you, revealed, test.reveal) for revealed in test.reveal.resolved[-1:]]
    await _echo(test, location, TestBegins(you, you, test), *reveals)
    await _offer_its_shroud(test, location)

    async def succeed(_: SkillTest) -> None:
        await _echo(test, location, TestSucceeded(you, you, test))
        if test.instead_of_clues is None:
            await discover(you, 1 + stats.CLUES_DISCOVERED.total(test), location)

    async def fail(_: SkillTest) -> None:
        await _echo(test, location, TestFailed(you, test.you, test))

    label = f"The investigation of {location.name}"
    test.on_success.append(Result(label, test.source, you, succeed, lambda: location.in_play))
    test.on_failure.append(Result(label, test.source, you, fail, lambda: location.in_play))


class ActionAnywhere(Action):
    """From its costs to its last effect, it goes as if the investigator were at the location that is its target."""

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        offers = super().offers(this, event)
        for location in this.game.locations if self.is_possible(this, event) else ():
            if location.revealed and location is not this.you.at:
                look_away = _look_into(this.you, location)
                offers += [_UseFromAfar(self, this, event, location, use.deed) for use in super().offers(this, event)]
                look_away()
        return offers


class _UseFromAfar(Use):
    __slots__ = ()

    async def _initiate(self) -> None:
        you, location, game = self.you, self.this.target, self.you.game
        while game.test is not None:  # The test in progress must not be made as if there.
            await park()
        if you.eliminated or not location.in_play:
            return
        note(game, "ability", "{} acts as if at {}.", you, location)
        look_away = _look_into(you, location)
        await super()._initiate()
        look_away()
        if game.frame.waiting is None:
            await game.scenario.recheck(game)
