from arkham.catalog import Keyword
from arkham.rules.terms import Prompt
from tests.rules.props import both_ways_to_lose, earn, event, gain, lose, names, on_play


def test_it_costs_resources_but_no_action_and_provokes_nothing(table):
    roland = table.seat("Roland Banks", hand=["Switchblade"])
    table.spawn("Ghoul Minion", engaged_with=roland)

    roland.play("Switchblade")

    assert (names(roland.play_area), roland.resources, roland.actions, roland.damage) == (["Switchblade"], 4, 3, 0)


def test_it_is_not_a_play_action(table):
    roland = table.seat("Roland Banks", hand=["Switchblade"], in_play=["Prismatic Phenomenon"])

    roland.play("Switchblade")
    roland.draw()

    assert roland.actions == 1


def test_it_can_be_played_with_no_actions_left(table):
    roland = table.seat("Roland Banks", hand=["Switchblade", "Knife"])
    roland.actions = 0

    assert (roland.can("play", "Switchblade"), roland.can("play", "Knife")) == (True, False)


def test_an_asset_needs_its_owners_turn(table):
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", hand=["Switchblade"])
    assert not daisy.can("play")

    table.begin_turn(daisy)

    assert daisy.can("play")


def test_an_asset_can_be_played_in_the_middle_of_a_test(table):
    roland = table.seat("Roland Banks", hand=["01030"])

    roland.investigate(token=0, pause=True)
    roland.play("01030")

    assert table.last_test == (True, 4, 2)


def test_an_event_with_a_timing_point_is_offered_only_then(table):
    roland = table.seat("Roland Banks", hand=["Dodge"])
    table.spawn("Ghoul Minion", engaged_with=roland)
    assert not roland.can("play")

    roland.gain_resource()
    assert table.prompt.kind == Prompt.REACTION
    roland.play("Dodge")

    assert (roland.damage, roland.actions) == (0, 2)


def test_gained(table):
    roland = table.seat("Roland Banks", hand=["Knife"])
    table.spawn("Ghoul Minion", engaged_with=roland)
    gain(table, "Knife", Keyword.FAST)

    roland.play("Knife")

    assert (roland.actions, roland.damage) == (3, 0)


@both_ways_to_lose
def test_lost(table, strip):
    roland = table.seat("Roland Banks", hand=["Switchblade"])
    table.spawn("Ghoul Minion", engaged_with=roland)
    strip(table, "Switchblade", Keyword.FAST)

    roland.play("Switchblade")

    assert (roland.actions, roland.damage) == (2, 1)


def test_an_event_that_has_lost_it_cannot_answer_its_timing_point(table):
    table.seat("Roland Banks")
    agnes = table.seat("Agnes Baker", hand=["Ward of Protection"])
    lose(table, "Ward of Protection", Keyword.FAST)

    agnes.encounter("Ancient Evils")

    assert (table.prompt, table.game.agenda.doom) == (None, 1)


def test_an_event_that_gains_it_needs_its_owners_turn(table):
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", hand=["Emergency Cache", event("Whim", on_play(earn), keywords={Keyword.FAST})])
    gain(table, "Emergency Cache", Keyword.FAST)

    assert (daisy.can("play", "Emergency Cache"), daisy.can("play", "Whim")) == (False, True)


def test_one_card_gaining_it_lets_no_other_into_a_window(table):
    roland = table.seat("Roland Banks", hand=["Knife", "Flashlight"])
    gain(table, "Knife", Keyword.FAST)

    roland.test("combat", 1, token=0, pause=True)

    assert (roland.can("play", "Knife"), roland.can("play", "Flashlight")) == (True, False)
    table.resume()
