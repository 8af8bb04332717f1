import pytest

from arkham.rules import do
from arkham.rules.terms import Zone
from tests.content.player.survivor_props import BRUTE, SKIDS, THUG, skills
from tests.rules.props import names


@pytest.mark.parametrize(
    ("code", "harm", "zone"),
    [
        ("03114", {"horror": 2}, Zone.DISCARD),
        ("60520", {"horror": 3}, Zone.PLAY_AREA),
        ("60520", {"horror": 4}, Zone.EXILED),
        ("60521", {"damage": 4}, Zone.EXILED),
        ("05236", {"horror": 3}, Zone.EXILED),
    ],
)
def test_the_upgraded_keepsakes_are_exiled_once_worn_out(table, code, harm, zone):
    asset = table.seat(SKIDS, in_play=[code]).find(code)

    table.run(lambda: do.deal(asset, **harm))

    assert asset.zone is zone


def test_a_keepsake_defeated_by_anything_else_is_only_discarded(table):
    keepsake = table.seat(SKIDS, in_play=["60520"]).find("60520")

    table.run(lambda: do.defeat(keepsake))

    assert keepsake.zone is Zone.DISCARD


@pytest.mark.parametrize(("code", "left", "intellect"), [("Plucky (1)", 3, 3), ("Guiding Spirit (1)", 1, 4)])
def test_some_assets_must_take_horror_before_you_do(table, code, left, intellect):
    skids = table.seat(SKIDS, in_play=[code])
    assert skills(skids)[1] == intellect

    skids.take(horror=4)

    assert (skids.horror, skids.assets) == (left, [])


@pytest.mark.parametrize(
    ("code", "ability", "damage", "zone"),
    [("03036", "hurl", 1, Zone.DISCARD), ("52009", "hurl", 1, Zone.DISCARD), ("52009", "shatter", 2, Zone.REMOVED)],
)
def test_the_lantern_lowers_shroud_and_can_be_thrown_unpunished(table, code, ability, damage, zone):
    skids = table.seat(SKIDS, in_play=[code])

    skids.use(code, ability="shine", token=-2)
    thug = table.spawn(THUG, engaged_with=skids)
    skids.use(code, thug, ability)

    assert (table.last_test, thug.damage, skids.damage, skids.find(code).zone) == ((True, 1, 1), damage, 0, zone)


@pytest.mark.parametrize(
    ("code", "ability", "clues", "zone"),
    [("03037", "dig", 1, Zone.DISCARD), ("52010", "dig", 1, Zone.DISCARD), ("52010", "dig_deep", 2, Zone.REMOVED)],
)
def test_the_shovel_fights_and_digs_up_clues(table, code, ability, clues, zone):
    skids = table.seat(SKIDS, in_play=[code])
    thug = table.spawn(THUG, exhausted=True)

    skids.use(code, thug, token=-2)
    assert not skids.can("use", code, ability=ability)
    skids.at.clues = 3
    skids.use(code, ability=ability)

    assert (table.last_test, thug.damage, skids.clues, skids.find(code).zone) == ((True, 3, 3), 1, clues, zone)


@pytest.mark.parametrize(("token", "hand"), [(0, ["Lucky!"]), (-1, [])])
def test_resourceful_recovers_a_survivor_card_of_another_title(table, token, hand):
    skids = table.seat(SKIDS, hand=["Resourceful"], discard=["Resourceful", "Knife", "Lucky!"])

    skids.test("combat", 4, token=token, commit=["Resourceful"])

    assert names(skids.hand) == hand


def test_madame_labranche_provides_whichever_you_lack(table):
    skids = table.seat(SKIDS, in_play=["03198"], resources=0)

    skids.use("03198", ability="provide")
    assert not skids.can("use", "03198")
    skids.find("03198").exhausted = False
    skids.use("03198")
    skids.find("03198").exhausted = False

    assert (skids.resources, len(skids.hand), skids.can("use", "03198")) == (1, 1, False)


def test_not_without_a_fight_grows_with_your_enemies(table):
    skids = table.seat(SKIDS, hand=["03272", "Guts"])

    skids.test("willpower", 1, token=0, pause=True)
    assert not skids.can("commit", "03272")
    table.resume()
    for code in (THUG, BRUTE):
        table.spawn(code, engaged_with=skids)
    skids.test("willpower", 1, token=0, commit=["03272"])

    assert table.last_test[1] == 2 + 3
