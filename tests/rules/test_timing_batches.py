"""Simultaneous events go through each timing point together."""

import pytest

from arkham.rules import do
from arkham.rules.declare import after, at, when, would
from arkham.rules.events import DoomPlaced, HarmDealt, OpeningHand
from arkham.rules.timing import happen_together
from tests.rules.props import asset, earn, forced, outcome, play_on, reaction, rule


@pytest.fixture
def both(table):
    return [table.seat("Roland Banks").card, table.seat("Daisy Walker").card]


def test_each_point_is_reached_for_all_before_the_next(table, both):
    heard = []

    def listen(point):
        first_only = point(HarmDealt, lambda _, event: event.subject is both[0])
        return forced(first_only, lambda *_: heard.append((point, both[0].damage, both[1].damage)))

    rule(table, *map(listen, (after, at, when, would)))

    table.run(lambda: do.deal(both, 1))

    assert heard == [(would, 0, 0), (when, 0, 0), (at, 1, 1), (after, 1, 1)]


def test_no_events_are_no_batch(table, both):
    assert outcome(table, lambda: happen_together(table.game, [], None)) == []


@pytest.mark.parametrize(("skipped", "hands"), [(False, [(5, 5)]), (True, [])])
def test_a_batch_of_the_framework_is_answered_at_once_unless_it_is_cancelled(table, both, skipped, hands):
    heard = []
    rule(
        table,
        forced(would(OpeningHand, lambda *_: skipped), lambda _, event: event.cancel()),
        forced(
            after(OpeningHand, lambda _, event: event.you is both[0]),
            lambda *_: heard.append(tuple(len(you.hand) for you in both)),
        ),
    )
    table.game.round = 0

    play_on(table, "setup", "investigation")
    while table.prompt is not None:
        table.seats[table.prompt.seat].choose(table.prompt.options[0 if skipped else -1])

    assert heard == hands


def test_the_stack_shows_a_batch_inside_the_event_that_caused_it(table, both):
    roland = table.seats[0]
    roland.give("Beat Cop", "play_area")
    rule(table, forced(when(DoomPlaced), lambda *_: do.deal(both, 1)))

    table.run(lambda: do.place_doom(table.game.agenda))

    assert table.view(roland).stack == ("doom is placed on Practice Agenda", "Roland Banks is dealt damage or horror")
    roland.choose(roland)


def test_a_reaction_is_offered_for_each_event_of_a_batch(table, both):
    roland = table.seats[0]
    roland.give(asset("Watch", reaction(after(HarmDealt), earn)), "play_area")

    table.run(lambda: do.deal(both, 1))
    roland.choose("[Daisy Walker]")
    roland.use("Watch")

    assert roland.resources == 7
