import pytest

from arkham.rules import do, values
from arkham.rules.terms import INTELLECT, WILLPOWER, Fate, Zone
from tests.content.player.rogue_props import BOSS, DAISY, SKIDS, THUG, next_turn
from tests.rules import props
from tests.rules.props import names, play_on

WATCH_THIS = '"Watch this!"'
GIANT = props.enemy("Giant", keywords=frozenset({"massive"}))


@pytest.mark.parametrize(("stealth", "actions"), [("03028", 2), ("52005", 3)])
def test_stealth_shakes_off_a_ready_enemy_until_the_turn_ends(table, stealth, actions):
    skids = table.seat(SKIDS, in_play=[stealth])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use(stealth, token=-3)
    assert (table.last_test, thug.engaged, thug.exhausted, skids.actions) == ((True, 1, 1), None, False, actions)
    assert values.evade(thug) == 3
    table.end_turn()

    assert thug.engaged is skids.card


def test_03028_ruling_a_massive_enemy_still_counts_as_engaged(table):
    skids = table.seat(SKIDS, in_play=["Stealth"])
    table.spawn(GIANT)

    skids.use("Stealth", token=0)
    skids.gain_resource()

    assert skids.damage == 1


@pytest.mark.parametrize(("token", "kept"), [(-3, True), (-4, False), (-6, False)])
def test_lockpicks_add_agility_and_break_short_of_two(table, token, kept):
    skids = table.seat(SKIDS, in_play=["60305"])

    skids.use("60305", token=token)

    assert (table.last_test[1], skids.find("60305").in_play) == (7 + token, kept)


@pytest.mark.parametrize(("tool", "good", "value"), [("03031", -3, 4), ("52006", -1, 5), ("03268", -1, 5)])
@pytest.mark.parametrize("short", [0, 1])
def test_lockpicks_and_suggestion_lose_a_use_short_of_two(table, tool, good, value, short):
    skids = table.seat(SKIDS, in_play=[tool])
    if tool != "03031":
        table.spawn(THUG, engaged_with=skids)

    skids.use(tool, token=good - short)

    assert (table.last_test[1], skids.find(tool).uses) == (value - short, 3 - short)


@pytest.mark.parametrize(("tool", "stays"), [("03031", False), ("52006", False), ("03268", True)])
def test_which_of_them_go_when_empty(table, tool, stays):
    skids = table.seat(SKIDS, in_play=[tool])

    table.run(lambda: do.add_uses(skids.find(tool), -3))

    assert skids.find(tool).in_play is stays


def test_03031_ruling_the_added_skill_can_be_boosted(table):
    skids = table.seat(SKIDS, in_play=["03031", "Hard Knocks"])

    skids.use("03031", token=0, pause=True)
    skids.use("Hard Knocks")
    table.resume()

    assert table.last_test[1] == 8


def test_suggestion_cancels_an_attack_unless_it_is_an_elites(table):
    skids = table.seat(SKIDS, in_play=["03268"])
    thug, boss = table.spawn(THUG), table.spawn(BOSS)

    table.run(lambda: do.attack(thug, skids.card))
    skids.use("03268")
    table.run(lambda: do.attack(boss, skids.card))

    assert (skids.damage, skids.find("03268").uses) == (1, 2)


@pytest.mark.parametrize(("token", "dealt", "taken"), [(0, 2, 0), (-1, 0, 1)])
def test_the_knuckleduster_hits_hard_and_invites_retaliation(table, token, dealt, taken):
    skids = table.seat(SKIDS, in_play=["Knuckleduster"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use("Knuckleduster", token=token)
    skids.fight(thug, token=-1)

    assert (thug.damage, skids.damage) == (dealt, taken)


def test_a_composure_takes_horror_first_and_stands_alone(table):
    skids = table.seat(SKIDS, in_play=["03111"], hand=["03111"])
    assert not skids.can("play", "03111")
    table.run(lambda: do.take_horror(skids.card, 1, direct=True))
    assert (skids.horror, names(skids.assets)) == (1, ["Moxie"])

    skids.take(horror=2)

    assert (skids.horror, skids.assets) == (2, [])


def test_dario_pays_in_peace_and_helps_the_rich(table):
    skids = table.seat(SKIDS, in_play=["Dario El-Amin"], resources=8)
    thug = table.spawn(THUG, exhausted=True)
    assert not skids.can("use", "Dario El-Amin")
    assert values.skill(skids.card, WILLPOWER) == 2
    table.run(lambda: do.discard(thug))

    skids.use("Dario El-Amin")

    assert [values.skill(skids.card, skill) for skill in (WILLPOWER, INTELLECT)] == [3, 4]


@pytest.mark.parametrize(("token", "answers", "gains"), [(1, [], (1, 6)), (0, ["Draw"], (1, 5)), (0, ["Gain"], (0, 6))])
def test_the_upgraded_pickpocketing(table, token, answers, gains):
    skids = table.seat(SKIDS, in_play=["03195"])

    skids.evade(table.spawn(THUG, engaged_with=skids), token=token)
    skids.use("03195")
    skids.choose(*answers)

    assert (len(skids.hand), skids.resources) == gains


def test_03194_ruling_a_cheap_shots_evasion_is_not_a_successful_one(table):
    skids = table.seat(SKIDS, in_play=["03195"], hand=["Cheap Shot"])
    table.spawn(THUG, engaged_with=skids)

    skids.play("Cheap Shot", token=0)
    skids.choose("evade")
    skids.use("03195")
    skids.choose("Gain")

    assert (skids.hand, skids.resources) == ([], 4)


@pytest.mark.parametrize(("token", "damage", "actions"), [(-2, 1, 2), (-1, 2, 2), (0, 2, 2), (1, 2, 3)])
def test_the_upgraded_derringer(table, token, damage, actions):
    skids = table.seat(SKIDS, in_play=["03234"])
    thug = table.spawn(THUG)

    skids.use("03234", token=token)

    assert (thug.damage, skids.actions) == (damage, actions)


def test_03234_ruling_the_derringers_action_comes_once_a_turn_but_can_be_doubled(table):
    skids = table.seat(SKIDS, in_play=["03234"], hand=["Double or Nothing"])
    table.spawn(props.enemy("Oaf", fight=1, health=20))

    skids.use("03234", token=0, commit=["Double or Nothing"])
    assert skids.actions == 4
    skids.use("03234", token=0)

    assert skids.actions == 3


@pytest.mark.parametrize(("fate", "experience", "lost"), [(None, 4, None), ("resign", 4, None), ("fall", 2, "killed")])
def test_the_obol_pays_the_living_and_kills_the_defeated(table, fate, experience, lost):
    skids, daisy = table.seat(SKIDS, in_play=["03308"]), table.seat(DAISY)
    table.set_up("the gathering")
    if fate:
        table.run(lambda: do.resign(skids.card) if fate == "resign" else do.defeat_investigator(skids.card))

    table.run(lambda: do.resign(daisy.card) if fate else do.reach_resolution(table.game, "R1"))

    holder, other = table.outcome.investigators
    assert (holder.experience, holder.lost, other.experience, other.lost) == (experience, lost, 2, None)


@pytest.mark.parametrize("keeper", [0, 1])
def test_03308_ruling_the_group_picks_one_obol_and_the_other_is_neither_in_play_nor_in_the_deck(table, keeper):
    seats = table.seat(SKIDS, deck=["03308"]), table.seat(DAISY, deck=["03308"])
    table.game.round = 0

    play_on(table, "setup", "investigation")
    seats[0].choose(seats[keeper])
    for seat in seats:
        seat.decline()

    assert (seats[keeper].find("03308").zone, seats[1 - keeper].find("03308").zone) == (Zone.PLAY_AREA, Zone.SET_ASIDE)


def test_the_lupara_is_drawn_safely_and_is_best_that_turn(table):
    skids = table.seat(SKIDS, hand=["03309"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.play("03309")
    skids.use("03309", token=0)
    assert (skids.damage, table.last_test[1], thug.damage) == (0, 5, 3)
    next_turn(table, skids)
    skids.use("03309", token=0)

    assert (table.last_test[1], thug.damage) == (4, 5)


def test_sleight_of_hand_lends_an_item_for_the_turn(table):
    skids = table.seat(SKIDS, hand=["Sleight of Hand", ".45 Automatic", "Burglary"])
    assert not skids.can("play", "Sleight of Hand", "Burglary")

    skids.play("Sleight of Hand")
    assert (skids.find(".45 Automatic").uses, skids.resources, skids.actions) == (4, 4, 3)
    table.end_turn()

    assert names(skids.hand) == ["Burglary", ".45 Automatic"]


def test_sleight_of_hand_does_not_bring_back_an_item_that_has_left(table):
    skids = table.seat(SKIDS, hand=["Sleight of Hand", "Knife"])
    skids.play("Sleight of Hand")

    table.run(lambda: do.discard(skids.find("Knife")))
    table.end_turn()

    assert skids.hand == []


@pytest.mark.parametrize(("level", "value", "hand"), [("03030", 6, 0), ("60322", 7, 1)])
def test_daring_maneuver_widens_only_a_success(table, level, value, hand):
    skids = table.seat(SKIDS, hand=[level])
    skids.test("agility", 5, token=0)

    skids.test("agility", 4, token=0)
    skids.play(level)

    assert (table.last_test[1], len(skids.hand)) == (value, hand)


def test_the_upgraded_sneak_attack_hits_any_enemy_not_engaged_with_you(table):
    skids, daisy = table.seat(SKIDS, hand=["03152"]), table.seat(DAISY)
    yours, hers = table.spawn(THUG, engaged_with=skids, exhausted=True), table.spawn(THUG, engaged_with=daisy)
    assert not skids.can("play", "03152", yours)

    skids.play("03152", hers)

    assert hers.damage == 2


@pytest.mark.parametrize(
    ("level", "margin", "evades", "returns"),
    [("03194", 1, 0, 0), ("03194", 3, 1, 0), ("60323", 0, 0, 0), ("60323", 1, 1, 0), ("60323", 3, 1, 1)],
)
def test_cheap_shot(table, level, margin, evades, returns):
    skids = table.seat(SKIDS, hand=[level])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.play(level, token=margin - 4)
    skids.choose(*["damage"] * evades)
    assert (thug.damage, thug.exhausted, skids.hand) == (1, evades, [])
    table.end_turn()

    assert len(skids.hand) == returns


@pytest.mark.parametrize(("token", "resources"), [(0, 8), (-1, 2)])
def test_watch_this_doubles_the_stake_on_a_margin_of_one(table, token, resources):
    skids = table.seat(SKIDS, hand=[WATCH_THIS])

    skids.test("agility", 4, commit=[WATCH_THIS], token=token)
    skids.choose(3)

    assert skids.resources == resources


def test_narrow_escape_cancels_an_attack_of_opportunity_and_helps_one_test(table):
    skids = table.seat(SKIDS, hand=["Narrow Escape"])
    thug = table.spawn(THUG, engaged_with=skids)
    table.run(lambda: do.attack(thug, skids.card))

    skids.investigate(token=0)
    skids.play("Narrow Escape")
    assert (skids.damage, table.last_test[1]) == (1, 5)
    skids.fight(thug, token=0)

    assert table.last_test[1] == 3


def test_cheat_death_heals_and_flees(table):
    first, _, third = props.lay_map(table, "ABC")
    skids = table.seat(SKIDS, at=first, hand=["03310"], in_play=["Frozen in Fear"], damage=7, horror=3)
    thug = table.spawn(THUG, engaged_with=skids)

    skids.take(damage=2)
    skids.play("03310")
    skids.choose(third)

    assert (skids.fate, skids.damage, skids.horror, skids.physical_trauma) == (None, 7, 1, 0)
    assert (skids.at, thug.at, skids.threat_area, skids.actions) == (third, first, [], 0)
    assert skids.find("03310").zone is Zone.REMOVED


@pytest.mark.parametrize("blow", [lambda you: do.deal(you, 10), do.defeat_investigator])
def test_03310_ruling_cheat_death_does_not_cancel_a_defeat(table, blow):
    skids, _ = table.seat(SKIDS, hand=["03310"]), table.seat(DAISY)

    table.run(lambda: blow(skids.card))
    skids.play("03310")

    assert skids.fate is Fate.DEFEATED
