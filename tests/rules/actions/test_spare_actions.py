from arkham.rules import can, declare, do
from arkham.rules.actions.economy import actions_left
from arkham.rules.terms import ActionType, Period
from tests.rules import props

DRAWING = declare.additional_action(lambda _, deed: ActionType.DRAW in deed.types, props.TEXT, lasting=True)
SPUR = props.event("Spur", DRAWING, props.on_play(lambda this: do.begin(this, DRAWING, Period.TURN)))
WHILE_RICH = declare.additional_action(lambda *_: True, props.TEXT, only_if=lambda this: this.you.resources > 5)
BUTLER = props.asset("Butler", WHILE_RICH)


def test_each_lasting_additional_action_is_spent_once_on_what_it_allows(table):
    roland = table.seat("Roland Banks", hand=[SPUR, SPUR])
    roland.play(SPUR)
    roland.play(SPUR)
    roland.gain_resource()

    assert not roland.can("resource")
    roland.draw()
    roland.draw()
    assert not roland.can("draw")


def test_a_conditional_additional_action_counts_only_while_it_is_there(table):
    roland = table.seat("Roland Banks", in_play=[BUTLER])
    assert actions_left(roland.card) == 3

    roland.resources = 6
    assert actions_left(roland.card) == 4


def test_actions_can_be_gained_until_the_turn_is_over(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    assert can.gain_actions(roland.card)

    table.end_turn()

    assert (can.gain_actions(roland.card), can.gain_actions(daisy.card)) == (False, True)
