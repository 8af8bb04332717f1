import pytest

from arkham.rules import declare, do, stats, values
from arkham.rules.terms import Zone
from tests.content.player.survivor_props import DAISY, SKIDS, THUG, skills
from tests.rules import props
from tests.rules.props import lay_map, names


@pytest.mark.parametrize(("code", "ammo", "second"), [("60505", 0, 5), ("60522", 1, 6)])
def test_the_derringer_keeps_the_ammo_of_a_miss_and_the_better_one_aims_once(table, code, ammo, second):
    skids = table.seat(SKIDS, in_play=[code])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use(code, token=-3)
    skids.use(code, token=0)
    assert table.last_test[1] == second
    skids.use(code, token=0)

    assert (table.last_test[1], thug.damage, skids.find(code).uses) == (5, 4, ammo)


def test_grimms_fairy_tales_comfort_whoever_fails_by_two(table):
    skids, daisy = table.seat(SKIDS, horror=2), table.seat(DAISY, in_play=["60506"])

    skids.test("combat", 4, token=0)
    skids.test("combat", 5, token=0)
    daisy.use("60506")

    assert (skids.horror, daisy.find("60506").uses) == (1, 3)


def test_the_old_keyring_loses_a_key_only_on_a_success(table):
    skids = table.seat(SKIDS, in_play=["Old Keyring"])

    skids.use("Old Keyring", token="auto-fail")
    skids.use("Old Keyring", token=-8)
    assert (table.last_test, skids.find("Old Keyring").uses) == ((True, 0, 0), 1)
    skids.use("Old Keyring", token=0)

    assert names(skids.discard) == ["Old Keyring"]


def test_60507_ruling_other_abilities_see_the_lowered_shroud(table):
    skids = table.seat(SKIDS, in_play=["Old Keyring"], hand=["Perception"])

    skids.use("Old Keyring", token=0, pause=True)
    assert values.shroud(skids.at) == 0
    table.resume()

    assert values.shroud(skids.at) == 2


@pytest.mark.parametrize(("answer", "horror"), [("1 less", 0), ("1 more", 2)])
def test_granny_orne_changes_the_margin_but_not_the_failure(table, answer, horror):
    skids = table.seat(SKIDS)
    daisy = table.seat(DAISY, in_play=["60508"])

    skids.encounter("Rotting Remains", token=0)
    daisy.use("60508")
    daisy.choose(answer)

    assert (table.last_test[0], skids.horror, skills(daisy)) == (False, horror, (4, 5, 2, 2))


@pytest.mark.parametrize(("answer", "verdict"), [("+1", (True, 4, 4)), ("-1", (False, 2, 4))])
def test_the_better_granny_orne_changes_the_skill_value(table, answer, verdict):
    skids = table.seat(SKIDS, in_play=["60527"])

    skids.test("combat", 4, token=0)
    skids.use("60527")
    skids.choose(answer)

    assert (table.last_test, skills(skids)) == (verdict, (3, 4, 3, 4))


def test_the_raven_buys_a_clue_with_itself_and_a_horror(table):
    skids = table.seat(SKIDS, in_play=["60509"])
    assert not skids.can("use", "60509")
    skids.at.clues = 1

    skids.use("60509")

    assert (skids.clues, skids.horror, skids.assets) == (1, 1, [])


def test_the_plain_will_to_survive_spares_one_test_its_token(table):
    skids = table.seat(SKIDS, hand=["60512"])

    skids.play("60512")
    skids.investigate()
    assert table.last_test == (True, 3, 2)
    skids.investigate(token=-2)

    assert table.last_test == (False, 1, 2)


def test_grit_your_teeth_raises_every_skill_for_the_round_but_saves_no_test(table):
    skids = table.seat(SKIDS, hand=["60515"])

    skids.encounter("Rotting Remains", token=0)
    skids.play("60515")
    assert (skids.horror, skills(skids)) == (1, (3, 4, 4, 5))
    table.phase("upkeep")

    assert skills(skids) == (2, 3, 3, 4)


def test_the_better_look_what_i_found_reaches_next_door(table):
    rooms = lay_map(table, "ABC")
    for room, clues in zip(rooms, (1, 4, 4), strict=True):
        room.clues = clues
    skids = table.seat(SKIDS, hand=["60524"])
    props.modify(table, rooms[0], stats.SHROUD, 1)

    skids.investigate(token=-3)
    skids.play("60524")
    skids.choose(rooms[0])

    assert (skids.clues, [room.clues for room in rooms]) == (2, [0, 3, 4])


@pytest.mark.parametrize(("token", "zone"), [(0, Zone.DISCARD), (-1, Zone.HAND)])
def test_the_better_unexpected_courage_comes_back_from_a_failure(table, token, zone):
    skids = table.seat(SKIDS, hand=["60526"])

    skids.test("combat", 5, token=token, commit=["60526"])

    assert skids.find("60526").zone is zone


def test_the_best_lucky_saves_a_friend(table):
    skids, daisy = table.seat(SKIDS), table.seat(DAISY, hand=["60528"])

    skids.test("combat", 6, token=0)
    daisy.play("60528")

    assert (table.last_test, len(skids.hand), daisy.hand) == ((True, 6, 6), 1, [])


@pytest.mark.parametrize(("answer", "damage", "supplies"), [("supply", 3, 2), ("damage", 4, 1)])
def test_the_chainsaw_makes_something_of_a_miss(table, answer, damage, supplies):
    skids = table.seat(SKIDS, in_play=["60529"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use("Chainsaw", token=-2)
    skids.use("Chainsaw", token=-3)
    skids.choose(answer)

    assert (thug.damage, skids.find("60529").uses) == (damage, supplies)


def test_a_quick_learner_starts_slowly_and_ends_well(table):
    skids = table.seat(SKIDS, in_play=["60530"])
    difficulties = []

    for _ in range(3):
        skids.test("combat", 2, token=0)
        difficulties.append(table.last_test[2])
        skids.investigate(token=0)
        difficulties.append(table.last_test[2])
    skids.test("combat", 2, token=0)
    difficulties.append(table.last_test[2])
    table.end_turn()
    skids.test("combat", 2, token=0)

    assert [*difficulties, table.last_test[2]] == [3, 3, 2, 2, 2, 1, 1, 2]


def test_60530_ruling_actions_are_counted_as_performed_not_as_paid_for(table):
    slow = props.asset("Slow", declare.action(actions=2, text=props.TEXT)(props.earn))
    quick = props.asset("Quick", declare.free(declare.INVESTIGATE, text=props.TEXT)(do.investigate))
    skids = table.seat(SKIDS, in_play=["60530", slow, quick])

    skids.use("Slow")
    skids.use("Quick", token=0)
    assert table.last_test[2] == 2
    skids.investigate(token=0)

    assert table.last_test[2] == 1


def test_60530_ruling_a_repeated_test_is_part_of_the_same_action(table):
    skids = table.seat(SKIDS, in_play=["60530"], hand=["Live and Learn"])

    skids.investigate(token=-1)
    skids.play("Live and Learn", token=-1)

    assert table.last_test == (True, 4, 3)


def test_deja_vu_begins_the_game_in_play(table):
    skids = table.seat(SKIDS, deck=["60531"])
    table.game.round, skids.had_turn = 0, False

    props.play_on(table, "setup", "action")
    skids.decline()

    assert names(skids.assets) == ["Déjà Vu"]
