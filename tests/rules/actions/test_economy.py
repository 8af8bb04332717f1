from arkham.rules import do
from arkham.rules.actions.economy import actions_left, additional_actions
from arkham.rules.declare import additional_action
from tests.rules.props import TEXT, asset, names

LEO = "01048"


def test_an_additional_action_is_spent_first_and_so_outlives_its_card(table):
    roland = table.seat("Roland Banks", in_play=[LEO])

    roland.gain_resource()
    table.run(lambda: do.discard(roland.find(LEO)))

    assert actions_left(roland.card) == 3


def test_a_second_copy_brings_another_additional_action(table):
    roland = table.seat("Roland Banks", in_play=[LEO], hand=[LEO])
    roland.gain_resource()
    table.run(lambda: do.discard(roland.find(LEO)))

    roland.play(LEO)

    assert actions_left(roland.card) == 3


def test_a_restricted_action_serves_only_its_purpose(table):
    daisy = table.seat("Daisy Walker", in_play=["Old Book of Lore"])
    daisy.actions = 0

    assert (daisy.can("use", "Old Book of Lore"), daisy.can("resource")) == (True, False)


def test_the_player_chooses_between_a_restricted_action_and_an_unrestricted_one(table):
    daisy = table.seat("Daisy Walker", in_play=[LEO, "Old Book of Lore"])

    daisy.use("Old Book of Lore")
    daisy.choose("Daisy Walker")

    assert (names(additional_actions(daisy.card)), daisy.actions) == (["Leo De Luca"], 3)


def test_the_player_chooses_between_two_restricted_actions_that_both_fit(table):
    study = asset("Habit", additional_action(lambda _, deed: "activate" in deed.types, TEXT))
    daisy = table.seat("Daisy Walker", in_play=[study, "Old Book of Lore"])

    daisy.use("Old Book of Lore")
    daisy.choose("Daisy Walker")

    assert names(additional_actions(daisy.card)) == ["Habit"]


def test_an_additional_action_helps_pay_for_a_double_one(table):
    roland = table.seat("Roland Banks", in_play=["Haunted"])
    roland.actions = 1
    assert not roland.can("use", "Haunted")

    roland.give(LEO, "play_area")
    roland.use("Haunted")

    assert actions_left(roland.card) == 0


def test_ordinary_actions_are_lost_first_and_then_the_player_chooses(table):
    daisy = table.seat("Daisy Walker", in_play=[LEO])

    table.run(lambda: do.lose_actions(daisy.card, 2))
    assert (daisy.actions, actions_left(daisy.card)) == (1, 3)

    table.run(lambda: do.lose_actions(daisy.card, 2))
    daisy.choose("Daisy Walker")
    assert (daisy.actions, names(additional_actions(daisy.card))) == (0, ["Leo De Luca"])


def test_a_loss_is_not_carried_into_the_next_round(table):
    roland = table.seat("Roland Banks", in_play=[LEO])

    table.run(lambda: do.lose_actions(roland.card, 9))
    assert actions_left(roland.card) == 0
    table.phase("upkeep")

    assert actions_left(roland.card) == 4


def test_unused_actions_are_forfeited_when_the_turn_ends(table):
    roland = table.seat("Roland Banks", in_play=[LEO])

    table.end_turn()

    assert actions_left(roland.card) == 0


def test_two_surcharges_add_up_and_bar_what_cannot_be_afforded(table):
    roland = table.seat("Roland Banks", at="Hallway", in_play=["Frozen in Fear"] * 2)
    table.location("Attic")
    assert roland.can("move")

    roland.gain_resource()

    assert not roland.can("move")


def test_a_granted_action_provokes_and_uses_none_of_the_three(table):
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker")
    table.spawn("Swarm of Rats", engaged_with=daisy)

    table.run(lambda: do.take_immediate_action(daisy.card))
    daisy.gain_resource()

    assert (daisy.resources, daisy.damage, daisy.actions) == (6, 1, 3)


def test_on_their_own_turn_an_investigator_may_pay_the_surcharge_on_a_granted_action(table):
    roland = table.seat("Roland Banks", in_play=["Prismatic Phenomenon"])

    table.run(lambda: do.take_immediate_action(roland.card))
    roland.gain_resource()

    assert (roland.resources, roland.actions) == (6, 2)
