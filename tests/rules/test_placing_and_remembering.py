"""Exhausting, placing, concealing and remembering, apart from the cards that use them."""

import pytest

from arkham.cli.plain.board import board
from arkham.rules import do, stats
from arkham.rules.declare import Script
from arkham.rules.terms import Period


def test_a_card_that_cannot_ready_stays_exhausted_with_its_swarm(table):
    daisy = table.seat("Daisy Walker")
    zoog = table.spawn("Stealthy Zoog", swarm=1, exhausted=True)
    do.modify(Script(zoog, daisy.card), zoog, stats.CANNOT_READY, until=Period.ROUND)

    table.run(lambda: do.ready(zoog.swarm[0]))
    table.phase("upkeep")

    assert [card.exhausted for card in (zoog, *zoog.swarm)] == [True, True]


def test_exhausting_outside_an_effect_is_refused_when_a_card_would_miss_it(table):
    table.seat("Daisy Walker")

    with pytest.raises(RuntimeError, match="outside any effect"):
        do.exhaust(table.spawn("Lumbering Gug"))


def test_being_set_down_leaves_enemies_behind_and_reveals_nothing(table):
    daisy = table.seat("Daisy Walker", at="Study")
    rats, attic = table.spawn("Swarm of Rats", engaged_with=daisy), table.location("Attic", revealed=False)

    table.run(lambda: do.set_down(daisy.card, attic))

    assert (daisy.at, attic.revealed, rats.at.name, rats.engaged) == (attic, False, "Study", None)


def test_a_concealed_location_loses_all_that_was_on_it_and_comes_last(table):
    hallway = table.location("Hallway", clues=2)
    daisy, fog = table.seat("Daisy Walker", at="Study"), table.attach("Obscuring Fog", hallway)

    table.run(lambda: do.conceal_location(hallway))

    assert (hallway.revealed, hallway.clues, fog.in_play) == (False, 0, False)
    assert table.game.locations == [daisy.at, hallway]


def test_what_is_remembered_is_shown_but_is_not_in_the_campaign_log(table):
    daisy = table.seat("Daisy Walker")
    table.game.memory["a private note"] = 1

    table.run(lambda: do.remember(table.game, "the door is open"))

    assert [line for line in board(table.view(daisy)) if "Remember" in line] == ["Remember: the door is open"]
    assert table.game.record == ()
