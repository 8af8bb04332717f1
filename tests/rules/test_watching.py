"""What a watcher and a witness are told."""

import pytest

from arkham.rules import do
from arkham.rules.declare import after, when, would
from arkham.rules.events import DoomPlaced
from arkham.rules.watching import Response, Window
from tests.rules.props import asset, earn, forced, free, play_on, reaction, rule


def title(stretch):
    if isinstance(stretch, Response):
        return f"{'forced' if stretch.is_forced else 'reaction'} {stretch.point}"
    if isinstance(stretch, Window):
        return "window"
    return f"{len(stretch)} {title(stretch[0])}" if isinstance(stretch, list) else type(stretch).__name__


class Outline:
    """The stretches, indented as they nest."""

    def __init__(self, table):
        self.lines, self.open, self.changes = [], [], []
        table.game.watcher = self

    def opens(self, stretch):
        self.lines.append("  " * len(self.open) + title(stretch))
        self.open.append(stretch)

    def closes(self, stretch):
        assert self.open.pop() is stretch

    def modified(self, stat, _subject, _details, by):
        self.changes += [(stat, card.name, answer) for card, answer in by]

    def chosen(self, _decision, _key):
        pass


def test_interrupts_are_inside_an_event_and_after_abilities_follow_it(table):
    watch = asset("Watch", reaction(after(DoomPlaced), earn))
    roland = table.seat("Roland Banks", in_play=[watch])
    rule(table, forced(when(DoomPlaced), earn))
    outline = Outline(table)

    table.run(lambda: do.place_doom(table.game.agenda))
    roland.use(watch)

    assert (outline.lines, outline.open) == (["DoomPlaced", "  forced when", "reaction after"], [])
    assert roland.resources == 5 + 2


def test_a_cancelled_event_is_closed(table):
    table.seat("Roland Banks")
    rule(table, forced(would(DoomPlaced), lambda _, event: event.cancel()))
    outline = Outline(table)

    table.run(lambda: do.place_doom(table.game.agenda))

    assert (outline.lines, outline.open) == (["DoomPlaced", "  forced would"], [])


def test_simultaneous_events_are_one_stretch(table):
    both = [table.seat("Roland Banks").card, table.seat("Daisy Walker").card]
    outline = Outline(table)

    table.run(lambda: do.deal(both, 1))

    assert (outline.lines, outline.open) == (["2 HarmDealt", "  2 HarmPlaced"], [])


def test_a_skill_test_holds_its_steps_and_names_its_modifiers(table):
    roland = table.seat("Roland Banks", in_play=["Beat Cop"])
    outline = Outline(table)

    roland.test("combat", 1, token=0)

    assert (outline.lines, outline.open) == (
        ["SkillTest", "  window", "  TokenRevealed", "  TestSucceeded", "  TestEnds"],
        [],
    )
    assert set(outline.changes) == {("skill", "Beat Cop", 1)}


@pytest.fixture
def seen(table):
    seen = []
    table.game.witness = lambda what, card: seen.append((what, card.name))
    return seen


def test_a_witness_follows_a_card_from_the_deck_to_its_use(table, seen):
    purse = asset("Purse", free(earn))
    roland = table.seat("Roland Banks", deck=[purse, "Knife"])

    roland.undergo(lambda: do.draw(roland.card, 2))
    roland.play(purse)
    roland.use(purse)
    roland.investigate(token=0)
    roland.test("combat", 1, token=0, commit=["Knife"])

    assert seen == [
        ("drawn", "Purse"),
        ("drawn", "Knife"),
        ("played", "Purse"),
        ("used", "Purse"),
        ("committed", "Knife"),
    ]


def test_a_witness_hears_how_the_game_ends(table, seen):
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker")

    table.run(lambda: do.resign(daisy.card))
    table.run(lambda: do.reach_resolution(table.game, "R1"))

    assert seen == [("eliminated", "Daisy Walker"), ("resolution", "Roland Banks")]


def test_a_witness_hears_of_the_opening_hand_once_it_is_settled(table, seen):
    roland = table.seat("Roland Banks")
    table.game.round = 0

    play_on(table, "setup", "investigation")
    roland.choose("Filler")
    roland.decline()

    assert seen == [("drawn", "Filler")] * 5
