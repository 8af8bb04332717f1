"""Ways in which a card can bend the rules for doom, moving and paying."""

import pytest

from arkham.rules import can, do, stats
from arkham.rules.declare import after, to_itself, when
from arkham.rules.events import Moved
from arkham.rules.terms import ActionType, Zone
from tests.rules import props


def test_doom_that_is_kept_survives_the_agenda(table):
    roland = table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats", exhausted=True)
    roland.at.doom, rats.doom = 2, 1
    props.modify(table, roland.at, stats.KEEPS_DOOM)

    table.run(lambda: do.advance_agenda(table.game))

    assert (roland.at.doom, rats.doom) == (2, 0)


@pytest.mark.parametrize(("amount", "left"), [(1, 1), (3, 0)])
def test_no_more_doom_is_removed_than_there_is(table, amount, left):
    room = table.seat("Roland Banks").at
    room.doom = 2

    do.remove_doom(room, amount)

    assert room.doom == left


def test_relocating_an_enemy_overrides_cannot_move(table):
    here, there = props.lay_map(table, "AB")
    table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats", exhausted=True)
    props.modify(table, rats, stats.CANNOT_MOVE)

    table.run(lambda: do.move_enemy(rats, there))
    assert rats.at is here
    table.run(lambda: do.relocate_enemy(rats, there))
    assert rats.at is there


def test_an_enemy_that_leaves_play_as_it_sets_out_never_arrives(table):
    _, there = props.lay_map(table, "AB")
    roland = table.seat("Roland Banks")
    mayfly = table.spawn(
        props.enemy("Mayfly", props.forced(when(Moved, to_itself), lambda this, _: do.discard(this.card)))
    )
    props.rule(table, props.forced(after(Moved), props.earn))

    table.run(lambda: do.move_enemy(mayfly, there))

    assert (mayfly.zone, mayfly.at, roland.resources) == (Zone.ENCOUNTER_DISCARD, None, 5)


@pytest.mark.parametrize(
    ("name", "in_play", "able"), [("Roland Banks", ["Leo De Luca (0)"], True), ("Daisy Walker", [], False)]
)
def test_only_an_additional_action_that_fits_can_be_spent_as_a_cost(table, name, in_play, able):
    you = table.seat(name, in_play=in_play)
    you.actions = 0

    assert can.spend_action(you.card, ActionType.INVESTIGATE) is able
    if able:
        table.run(lambda: do.spend_action(you.card, ActionType.INVESTIGATE))
        assert (you.actions, can.spend_action(you.card, ActionType.INVESTIGATE)) == (0, False)


def test_actions_cannot_be_spent_in_anothers_turn(table):
    table.seat("Roland Banks")

    assert not can.spend_action(table.seat("Wendy Adams").card, ActionType.INVESTIGATE)
