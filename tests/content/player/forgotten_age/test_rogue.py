import pytest

from arkham.rules import do, stats, values
from arkham.rules.terms import AGILITY, INTELLECT, Zone
from tests.content.player.rogue_props import BOSS, DAISY, RUNT, SKIDS, THUG, next_turn
from tests.rules import props
from tests.rules.props import names

HANDLE = '"You handle this one!"'
FAST = "with Fence (fast)"
KEY = "04270"


def test_the_skull_feeds_on_enemies_allies_and_investigators_that_fall_here(table):
    first, second = props.lay_map(table, "AB")
    skids = table.seat(SKIDS, at=first, in_play=["04026", "Guard Dog", "Leather Jacket"])
    daisy = table.seat(DAISY)
    for unfit in (table.spawn(RUNT, at=second), skids.find("Leather Jacket")):
        table.run(lambda unfit=unfit: do.defeat(unfit))

    for fit in (table.spawn(RUNT, engaged_with=skids), skids.find("Guard Dog"), daisy.card):
        table.run(lambda fit=fit: do.deal(fit, 5, direct=True))
        skids.use("04026")
    skids.use("04026")

    assert (skids.find("04026").uses, len(skids.hand), skids.resources) == (2, 1, 6)


def test_the_upgraded_skull_cashes_up_to_three_charges(table):
    skids = table.seat(SKIDS, in_play=["53005"])
    skids.find("53005").uses = 3
    runt = table.spawn(RUNT, engaged_with=skids)
    table.run(lambda: do.defeat(runt))
    skids.use("53005")

    skids.use("53005")
    assert table.labels == ["1", "2", "3"]
    skids.choose(3)

    assert (skids.find("53005").uses, len(skids.hand), skids.resources) == (1, 3, 8)


def test_the_cigarette_case_draws_on_a_margin_of_two(table):
    skids = table.seat(SKIDS, in_play=["04107"])
    skids.test("agility", 3, token=0)

    skids.test("agility", 2, token=0)
    skids.use("04107")

    assert len(skids.hand) == 1


def test_the_upgraded_cigarette_case_searches_as_deep_as_the_margin(table):
    skids = table.seat(SKIDS, in_play=["60326"], deck=["Knife", "Guts", "Dodge"])
    skids.test("agility", 4, token=0)

    skids.test("agility", 2, token=0)
    skids.use("60326")
    assert sorted(table.labels) == ["Guts", "Knife"]
    skids.choose("Guts")

    assert names(skids.hand) == ["Guts"]


def test_04108_ruling_the_fence_makes_an_illicit_card_fast_even_with_no_action_left(table):
    skids = table.seat(SKIDS, in_play=["04108"], hand=["Burglary", "Burglary", "Knife"])
    table.spawn(THUG, engaged_with=skids)
    skids.actions = 0
    assert not skids.can("play", "Burglary")
    assert not skids.can("play", "Knife", ability=FAST)

    skids.play("Burglary", how=FAST)

    assert (skids.find("Burglary").in_play, skids.resources, skids.damage) == (True, 4, 0)
    assert not skids.can("play", "Burglary", ability=FAST)


def test_the_fence_cheapens_what_is_already_fast_in_your_turn_alone(table):
    skids = table.seat(SKIDS, in_play=["04108"], hand=["Switchblade"], resources=0)
    daisy = table.seat(DAISY, in_play=["04108"], hand=["Burglary"])
    assert not daisy.can("play", "Burglary", ability=FAST)

    skids.play("Switchblade", how="with Fence (1 cheaper)")

    assert (skids.find("Switchblade").in_play, skids.resources) == (True, 0)


def test_two_fences_make_a_card_fast_and_cheaper(table):
    skids = table.seat(SKIDS, in_play=["04108", "04108"], hand=["Burglary"])

    skids.play("Burglary", how=f"{FAST} and Fence (1 cheaper)")

    assert (skids.actions, skids.resources, [card.exhausted for card in skids.assets]) == (3, 5, [True, True, False])


@pytest.mark.parametrize(("token", "resources"), [(0, 5), (-1, 2)])
def test_high_roller_wins_back_its_stake(table, token, resources):
    skids = table.seat(SKIDS, in_play=["04156"])

    skids.test("agility", 6, token=token, pause=True)
    skids.use("04156")
    table.resume()

    assert (table.last_test[1], skids.resources) == (6 + token, resources)


def test_lola_buys_a_clue_for_the_shroud(table):
    skids = table.seat(SKIDS, in_play=["04196"], resources=1)
    skids.at.clues = 2
    assert not skids.can("use", "04196")
    skids.resources = 2

    skids.use("04196")

    assert (skids.clues, skids.resources, skids.actions) == (1, 0, 3)
    assert [values.skill(skids.card, skill) for skill in (INTELLECT, AGILITY)] == [4, 5]


def test_04196_ruling_lola_pays_the_shroud_as_an_investigation_has_lowered_it(table):
    skids = table.seat(SKIDS, in_play=["04196", "Flashlight"])
    skids.at.clues = 2

    skids.use("Flashlight", token=0, pause=True)
    skids.use("04196")
    table.resume()

    assert (skids.clues, skids.resources) == (2, 5)


@pytest.mark.parametrize(("colt", "value", "lasts_unfired"), [("04268", 4, False), ("53006", 5, True)])
@pytest.mark.parametrize("shots", [0, 2])
def test_the_vest_pocket_colt_is_gone_by_the_end_of_the_round(table, colt, value, lasts_unfired, shots):
    skids = table.seat(SKIDS, in_play=[colt])
    thug = table.spawn(THUG, engaged_with=skids)
    for _ in range(shots):
        skids.use(colt, token=0)
        assert table.last_test[1] == value

    table.phase("upkeep")

    assert (thug.damage, skids.find(colt).in_play) == (2 * shots, lasts_unfired and not shots)


def test_04270_ruling_the_key_sets_the_shroud_whatever_else_changes_it(table):
    first, second = props.lay_map(table, "AB")
    skids = table.seat(SKIDS, at=first, in_play=[KEY, "Flashlight"])
    props.modify(table, first, stats.SHROUD, 3)

    skids.use(KEY)
    skids.use("Flashlight", token=0)
    assert (table.last_test[2], values.shroud(second)) == (1, 2)
    table.put(skids, second)
    assert not skids.can("use", KEY)
    table.put(skids, first)
    skids.use(KEY)

    assert (values.shroud(first), skids.find(KEY).zone) == (5, Zone.PLAY_AREA)


def test_borrowed_time_carries_up_to_three_actions_over(table):
    skids = table.seat(SKIDS, in_play=["04308"])
    table.spawn(THUG, engaged_with=skids)
    skids.actions = 4
    for _ in range(3):
        skids.use("04308")
    assert not skids.can("use", "04308")

    next_turn(table, skids)

    assert (skids.actions, skids.damage, skids.find("04308").counters) == (6, 0, {})


def test_eavesdrop_tests_against_an_unengaged_enemys_evade(table):
    skids, daisy = table.seat(SKIDS, hand=["Eavesdrop"]), table.seat(DAISY)
    skids.at.clues = 3
    busy, idle = table.spawn(THUG, engaged_with=daisy), table.spawn(THUG, exhausted=True)
    assert not skids.can("play", "Eavesdrop", busy)

    skids.play("Eavesdrop", idle, token=0)

    assert (table.last_test, skids.clues) == ((True, 3, 3), 2)


def test_you_handle_this_one_passes_an_encounter_anywhere(table):
    first, second = props.lay_map(table, "AB")
    skids, daisy = table.seat(SKIDS, at=first, hand=[HANDLE]), table.seat(DAISY, at=second)

    thug = skids.encounter(THUG)
    skids.play(HANDLE, daisy)

    assert (thug.engaged, thug.at, skids.resources) == (daisy.card, second, 6)


def test_04028_ruling_neither_a_weakness_nor_a_peril_can_be_passed_on(table):
    skids, _ = table.seat(SKIDS, hand=[HANDLE]), table.seat(DAISY)

    skids.encounter(props.treachery("Trap", keywords=frozenset({"peril"})))
    skids.draw_card("Paranoia")

    assert (table.prompt, skids.resources) == (None, 0)


def test_hatchet_man_adds_to_the_next_damage_alone(table):
    skids = table.seat(SKIDS, hand=["Hatchet Man"])
    thug = table.spawn(THUG, engaged_with=skids)
    skids.evade(thug, commit=["Hatchet Man"], token=0)
    skids.choose("Evade the enemy")

    skids.fight(thug, token=0)
    assert thug.damage == 2
    skids.fight(thug, token=0)

    assert thug.damage == 3


@pytest.mark.parametrize(
    ("level", "kind", "margin", "sleeps", "returns"),
    [
        ("04232", THUG, 1, False, False),
        ("04232", THUG, 2, True, False),
        ("04232", BOSS, 3, False, False),
        ("60324", THUG, 0, False, False),
        ("60324", THUG, 1, True, False),
        ("60324", BOSS, 3, False, True),
    ],
)
def test_slip_away_keeps_an_enemy_down_for_one_upkeep(table, level, kind, margin, sleeps, returns):
    skids = table.seat(SKIDS, hand=[level])
    enemy = table.spawn(kind, engaged_with=skids)

    skids.play(level, token=margin - 4)
    next_turn(table, skids)
    assert (enemy.exhausted, "Slip Away" in names(skids.hand)) == (sleeps, returns)
    next_turn(table, skids)

    assert not enemy.exhausted


def test_04233_ruling_pay_day_counts_actions_performed_and_not_those_spent(table):
    skids = table.seat(SKIDS, hand=["04233", "Switchblade"], in_play=["Psychosis", "06280"])
    skids.actions = 4
    skids.play("Switchblade")
    skids.use("Psychosis")
    skids.use("06280", table.spawn(RUNT, engaged_with=skids), token=0)

    skids.play("04233")

    assert (skids.resources, skids.actions) == (4 + 3, 0)


def test_a_fast_pay_day_does_not_count_itself(table):
    skids = table.seat(SKIDS, hand=["04233"], in_play=["04108"])
    for _ in range(3):
        skids.draw()

    skids.play("04233", how=FAST)

    assert skids.resources == 8


@pytest.mark.parametrize(("kind", "hand"), [(RUNT, 1), (THUG, 0)])
def test_the_coup_de_grace_draws_for_a_kill_and_ends_the_turn(table, kind, hand):
    skids = table.seat(SKIDS, hand=["04269"])
    enemy = table.spawn(kind, engaged_with=skids)

    skids.play("04269")

    assert (enemy.in_play, len(skids.hand), skids.damage, skids.actions) == (not hand, hand, 0, 0)


@pytest.mark.parametrize(("difficulty", "hand"), [(4, 1), (0, 4)])
def test_all_in_draws_the_margin_and_dodges_weaknesses(table, difficulty, hand):
    skids = table.seat(SKIDS, hand=["04309"], deck=["Paranoia"])

    skids.test("agility", difficulty, commit=["04309"], token=0)

    assert (len(skids.hand), skids.resources, skids.find("Paranoia").zone) == (hand, 5, Zone.DECK)
