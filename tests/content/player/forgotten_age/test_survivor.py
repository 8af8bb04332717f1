import pytest

from arkham.rules.terms import Zone
from tests.content.player.survivor_props import DAISY, SKIDS, THUG
from tests.rules.props import names


@pytest.mark.parametrize(
    ("top", "value"),
    [("Overpower", 5), ("Unexpected Courage", 3), ("Guts", 3), ("Able Bodied", 4), ("03272", 4)],
)
def test_04035_ruling_yaotl_counts_the_printed_matching_icons_on_top_of_the_discard_pile(table, top, value):
    skids = table.seat(SKIDS, in_play=["04035"], deck=[top], discard=["Knife"])
    table.spawn(THUG, engaged_with=skids)

    skids.test("combat", 1, token=0, pause=True)
    skids.use("Yaotl", ability="forget")
    skids.use("Yaotl", ability="recall")
    table.resume()

    assert (table.last_test[1], skids.can("use", "Yaotl"), table.game.effects) == (value, False, ())


@pytest.mark.parametrize(("held", "icons"), [(0, 5), (2, 3), (7, 0)])
def test_last_chance_loses_an_icon_for_each_card_in_hand(table, held, icons):
    skids = table.seat(SKIDS, hand=["Last Chance", *["Filler"] * held])

    skids.test("combat", 1, token=0, commit=["Last Chance"])

    assert table.last_test[1] == 3 + icons


@pytest.mark.parametrize(("first", "second"), [("Last Chance", "Guts"), ("Guts", "Last Chance")])
def test_last_chance_is_committed_alone(table, first, second):
    skids = table.seat(SKIDS, hand=[first, second], in_play=["Dig Deep"])

    skids.test("willpower", 9, token=0, commit=[first], pause=True)

    assert not skids.can("commit", second)
    table.resume()


def test_stunning_blow_evades_the_enemy_that_an_attack_hits(table):
    skids = table.seat(SKIDS, hand=["Stunning Blow"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.fight(thug, token=-1, commit=["Stunning Blow"])
    skids.choose("Stunning Blow")

    assert (thug.damage, thug.exhausted, thug.engaged) == (1, True, None)


def test_cornered_trades_one_card_a_test_for_two_points(table):
    skids = table.seat(SKIDS, in_play=["04160"], hand=["Knife", "Knife"])

    skids.test("combat", 1, token=0, pause=True)
    skids.use("Cornered")
    assert not skids.can("use", "Cornered")
    table.resume()

    assert (table.last_test[1], names(skids.discard)) == (5, ["Knife"])


@pytest.mark.parametrize(("token", "gain"), [(0, 0), (-1, 2)])
def test_take_heart_consoles_whoever_fails(table, token, gain):
    skids, daisy = table.seat(SKIDS), table.seat(DAISY, hand=["Take Heart"])

    skids.test("combat", 3, token=token, pause=True)
    daisy.commit("Take Heart")
    table.resume()

    assert (len(skids.hand), skids.resources, daisy.resources) == (gain, 5 + gain, 5)


@pytest.mark.parametrize("code", ["Take Heart", "Unexpected Courage (2)"])
def test_only_one_copy_goes_to_a_test(table, code):
    skids = table.seat(SKIDS, hand=[code, code, "Knife"])

    skids.test("combat", 0, token=0, commit=[code], pause=True)

    assert not skids.can("commit", code)
    table.resume()


@pytest.mark.parametrize("code", ["04236", "53010"])
def test_04236_ruling_on_your_own_pays_for_a_survivor_event_from_an_empty_pool(table, code):
    skids = table.seat(SKIDS, in_play=[code], hand=["01079", "01079", "Working a Hunch"], resources=0)
    skids.at.clues = 5

    assert not skids.can("play", "Working a Hunch")
    skids.investigate(token=-2)
    skids.play("01079", how="with On Your Own (2 cheaper)")
    skids.investigate(token=-2)

    assert (skids.clues, skids.find(code).exhausted, table.prompt) == (2, True, None)


@pytest.mark.parametrize(("code", "zone"), [("04236", Zone.DISCARD), ("53010", Zone.PLAY_AREA)])
def test_an_ally_ends_on_your_own_unless_it_is_the_permanent_one(table, code, zone):
    skids = table.seat(SKIDS, in_play=[code], hand=["Guard Dog"])

    skids.play("Guard Dog")

    assert skids.find(code).zone is zone


@pytest.mark.parametrize("token", ["skull", "auto-fail"])
def test_the_old_hunting_rifle_jams_until_it_is_cleared(table, token):
    skids = table.seat(SKIDS, in_play=["04273"])
    thug = table.spawn(THUG, exhausted=True)

    skids.use("04273", thug, token=token)
    assert (table.last_test, skids.can("use", "04273", thug)) == ((False, 0, 3), False)
    skids.use("04273", ability="clear")
    skids.use("04273", thug, token=-3)

    assert (table.last_test, thug.damage, skids.find("04273").uses) == ((True, 3, 3), 3, 1)
