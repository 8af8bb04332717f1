from arkham.rules import values
from arkham.rules.terms import Fate
from tests.rules.props import names


def test_umordhoth_grows_with_the_party_and_readies_after_any_turn(table):
    table.seat("Tommy Muldoon")
    table.seat("Daisy Walker")
    devourer = table.spawn("Umôrdhoth", at="Main Path", exhausted=True)

    table.end_turn()

    assert (values.health(devourer), devourer.exhausted) == (14, False)


def test_only_litas_controller_can_give_her_up_and_must_survive_the_attempt(table):
    tommy, daisy = table.seat("Tommy Muldoon"), table.seat("Daisy Walker", in_play=["Lita Chantler"], damage=4)
    table.spawn("Umôrdhoth")
    assert not tommy.can("use", "Umôrdhoth")

    table.begin_turn(daisy)
    daisy.use("Umôrdhoth")
    daisy.choose(*[daisy] * 6)

    assert (daisy.fate, table.game.resolution) == (Fate.DEFEATED, None)


def test_the_wrath_is_paid_point_by_point(table):
    tommy = table.seat("Tommy Muldoon", hand=["Knife"])

    tommy.encounter("Umôrdhoth's Wrath", token=-1)
    tommy.choose("damage", "Discard")

    assert (names(tommy.discard), tommy.damage, tommy.horror) == (["Knife"], 2, 2)


def test_the_wrath_stops_once_it_has_defeated_you(table):
    tommy, daisy = table.seat("Tommy Muldoon"), table.seat("Daisy Walker", damage=4)

    wrath = daisy.encounter("Umôrdhoth's Wrath", token=-1)

    assert (daisy.fate, daisy.damage, daisy.horror, tommy.damage) == (Fate.DEFEATED, 5, 1, 0)
    assert table.game.encounter_discard == [wrath]


def test_the_wrath_passes_over_willpower_5(table):
    agnes = table.seat("Agnes Baker")

    agnes.encounter("Umôrdhoth's Wrath", token=0)

    assert (table.last_test, agnes.damage) == ((True, 5, 5), 0)
