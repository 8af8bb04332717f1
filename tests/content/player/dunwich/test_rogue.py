import pytest

from arkham.rules import do
from arkham.rules.terms import Fate, Zone
from tests.content.player.rogue_props import DAISY, RUNT, SKIDS, THUG
from tests.rules import props
from tests.rules.props import names, play_on

DOUBLE = "Double or Nothing"
QUICK = "Quick Thinking"
WATCH = "The Gold Pocket Watch"
OUTTA = '"I\'m outta here!"'


@pytest.mark.parametrize(
    ("flask", "token", "horror", "hand"),
    [("Liquid Courage", -1, 1, 1), ("Liquid Courage", -2, 2, 0), ("60320", -1, 2, 2), ("60320", -2, 1, 0)],
)
def test_liquid_courage_heals_and_then_tests_the_drinker(table, flask, token, horror, hand):
    skids = table.seat(SKIDS, in_play=[flask])
    daisy = table.seat(DAISY, horror=3, hand=["Filler"])
    assert not skids.can("use", flask, skids)

    skids.use(flask, daisy, token=token)

    assert (daisy.horror, len(daisy.hand), skids.find(flask).uses) == (horror, hand, 3)


@pytest.mark.parametrize(("ally", "skill"), [("Hired Muscle", "combat"), ("Treasure Hunter", "intellect")])
@pytest.mark.parametrize(("answer", "resources"), [("Yes", 5), ("No", 6)])
def test_a_hireling_helps_for_a_wage(table, ally, skill, answer, resources):
    skids = table.seat(SKIDS, in_play=[ally])
    skids.test(skill, 1, token=0)
    assert table.last_test[1] == 4

    table.phase("upkeep")
    skids.choose(answer)

    assert (skids.resources, skids.find(ally).in_play) == (resources, answer == "Yes")


@pytest.mark.parametrize(("token", "damage"), [(-1, 1), (0, 2)])
def test_the_upgraded_switchblade(table, token, damage):
    skids = table.seat(SKIDS, in_play=["Switchblade (2)"])
    thug = table.spawn(THUG)

    skids.use("Switchblade", token=token)

    assert (table.last_test[1], thug.damage) == (5 + token, damage)


def test_lone_wolf_pays_only_the_solitary_and_is_limited(table):
    first, second = props.lay_map(table, "AB")
    skids, daisy = table.seat(SKIDS, at=first, in_play=["Lone Wolf"], hand=["Lone Wolf"]), table.seat(DAISY)
    assert not skids.can("play", "Lone Wolf")
    table.begin_turn(skids)
    assert table.prompt is None

    table.put(daisy, second)
    table.begin_turn(skids)
    skids.use("Lone Wolf")

    assert skids.resources == 6


@pytest.mark.parametrize(
    ("talent", "skill", "value", "left"),
    [
        ("02189", "intellect", 6, 3),
        ("02189", "agility", 7, 3),
        ("60311", "intellect", 5, 3),
        ("60311", "agility", 6, 3),
        ("50005", "combat", 4, 4),
        ("50005", "agility", 5, 4),
        ("Moxie (1)", "willpower", 3, 4),
        ("Moxie (1)", "agility", 5, 4),
    ],
)
def test_a_talent_sells_skill(table, talent, skill, value, left):
    skids = table.seat(SKIDS, in_play=[talent])

    skids.test(skill, 1, token=0, pause=True)
    skids.use(skids.find(talent))
    table.resume()

    assert (table.last_test[1], skids.resources) == (value, left)


def test_02230_ruling_the_dice_can_be_rolled_again_and_again(table):
    skids = table.seat(SKIDS, in_play=["Lucky Dice (2)"])

    skids.test("combat", 3, token=[-4, -3, 1])
    skids.use("Lucky Dice")
    skids.use("Lucky Dice")

    assert (table.last_test, skids.resources, names(skids.assets)) == ((True, 4, 3), 1, ["Lucky Dice"])


def test_the_dice_are_lost_to_an_auto_fail_that_nothing_can_cancel(table):
    wendy = table.seat("Wendy Adams", in_play=["Lucky Dice (2)"], hand=["Filler"])

    wendy.test("combat", 1, token=[-4, "auto-fail"])
    wendy.use("Lucky Dice")

    assert (table.last_test[0], wendy.find("Lucky Dice (2)").zone) == (False, Zone.REMOVED)


def test_02230_erratum_the_dice_cannot_ignore_an_auto_fail(table):
    skids = table.seat(SKIDS, in_play=["Lucky Dice (2)"])

    skids.test("combat", 1, token="auto-fail")

    assert (table.prompt, skids.resources) == (None, 5)


def test_02265_ruling_joey_saves_the_action_but_no_other_cost(table):
    skids = table.seat(SKIDS, in_play=["02265"], hand=["Knife"])

    skids.use("02265", "Knife")

    assert (skids.resources, skids.actions, skids.find("Knife").in_play) == (3, 3, True)


@pytest.mark.parametrize(("answers", "value", "actions"), [(["No"], 5, 2), (["Yes", "No"], 7, 1), (["Yes"] * 2, 9, 0)])
def test_the_typewriter_turns_actions_into_combat(table, answers, value, actions):
    skids = table.seat(SKIDS, in_play=["02304"])
    thug = table.spawn(THUG)

    skids.use("02304", token=0)
    skids.choose(*answers)

    assert (table.last_test[1], skids.actions, thug.damage) == (value, actions, 3)


def test_02305_ruling_a_skipped_phase_neither_begins_nor_ends(table):
    skids = table.seat(SKIDS, in_play=["02305", "Hired Muscle (1)"])
    skids.actions = 0

    table.phase("upkeep")
    skids.use(WATCH)

    assert (skids.resources, skids.hand, names(skids.assets)) == (5, [], ["Hired Muscle"])
    assert (skids.actions, skids.had_turn) == (3, False)


@pytest.mark.parametrize("phase", ["mythos", "enemy"])
def test_the_watch_skips_a_phase(table, phase):
    skids = table.seat(SKIDS, in_play=["02305"])
    table.spawn(THUG, engaged_with=skids)

    table.phase(phase)
    skids.use(WATCH)

    assert (table.game.agenda.doom, skids.damage, skids.find("02305").zone) == (0, 0, Zone.REMOVED)


@pytest.mark.parametrize(("phase", "doom", "resources", "rounds"), [("mythos", 2, 5, 2), ("upkeep", 0, 7, 1)])
def test_the_watch_repeats_a_phase_within_its_round(table, phase, doom, resources, rounds):
    skids = table.seat(SKIDS, in_play=["02305"])

    table.phase(phase)
    skids.decline()
    skids.use(WATCH)

    assert (table.game.agenda.doom, skids.resources, table.game.round) == (doom, resources, rounds)


def test_02305_ruling_a_repeated_investigation_phase_brings_full_turns(table):
    skids = table.seat(SKIDS, in_play=["02305"])
    table.end_turn()

    play_on(table, "investigation ends", "action")
    skids.use(WATCH)

    assert (table.game.active, skids.actions, table.game.round) == (skids.card, 3, 1)


@pytest.mark.parametrize("level", ["02025", "51006"])
def test_think_on_your_feet_leaves_the_spawning_enemy_behind(table, level):
    first, second = props.lay_map(table, "AB")
    skids = table.seat(SKIDS, at=first, hand=[level])

    thug = skids.encounter(THUG)
    skids.play(level, second)

    assert (skids.at, thug.at, thug.engaged) == (second, first, None)


@pytest.mark.parametrize("carried", [False, True])
def test_only_the_upgraded_think_on_your_feet_answers_an_enemy_that_moves_in(table, carried):
    first, second, third = props.lay_map(table, "ABC")
    skids, daisy = table.seat(SKIDS, at=second, hand=["02025", "51006"]), table.seat(DAISY, at=first)
    thug = table.spawn(THUG, engaged_with=daisy)

    table.run(lambda: do.move(daisy.card, second) if carried else do.move_enemy(thug, second))
    assert not skids.can("play", "02025")
    skids.play("51006", third)

    assert (skids.at, thug.at) == (third, second)


@pytest.mark.parametrize(("token", "clues"), [(1, 2), (0, 0)])
def test_double_or_nothing_doubles_the_difficulty_and_the_result(table, token, clues):
    skids = table.seat(SKIDS, hand=[DOUBLE])
    skids.at.clues = 3

    skids.investigate(commit=[DOUBLE], token=token - 1)

    assert (table.last_test, skids.clues) == ((bool(clues), 3 + token, 4), clues)


def test_02026_ruling_committed_effects_are_doubled_but_reactions_are_not(table):
    daisy = table.seat(DAISY, hand=[DOUBLE, "Perception"], in_play=["Dr. Milan Christopher"])

    daisy.investigate(commit=[DOUBLE, "Perception"], token=0)
    daisy.use("Dr. Milan Christopher")

    assert (len(daisy.hand), daisy.resources) == (2, 6)


def test_02229_ruling_double_or_nothing_doubles_quick_thinking(table):
    skids = table.seat(SKIDS, hand=[DOUBLE, QUICK])

    skids.test("agility", 2, commit=[DOUBLE, QUICK], token=0)
    skids.gain_resource()
    skids.gain_resource()

    assert (skids.resources, skids.actions) == (7, 3)


@pytest.mark.parametrize(("token", "resources"), [(0, 6), (-1, 5)])
def test_quick_thinking_gives_a_helper_one_action_out_of_turn(table, token, resources):
    skids, daisy = table.seat(SKIDS), table.seat(DAISY, hand=[QUICK])
    daisy.expect({"commit": [QUICK]})

    skids.test("agility", 3, token=token)
    if table.prompt:
        daisy.gain_resource()

    assert (daisy.resources, daisy.actions, table.game.active) == (resources, 3, skids.card)


def test_contraband_doubles_ammo_or_supplies_but_not_charges(table):
    skids = table.seat(SKIDS, hand=["Contraband"], in_play=["Shrivelling"])
    daisy = table.seat(DAISY, in_play=["Flashlight"])
    assert not skids.can("play", "Contraband", "Shrivelling")

    skids.play("Contraband", "Flashlight")

    assert daisy.find("Flashlight").uses == 6


@pytest.mark.parametrize(("answer", "ammo", "hand"), [("Double", 8, 0), ("Add 2", 6, 1)])
def test_the_upgraded_contraband_offers_a_choice(table, answer, ammo, hand):
    skids = table.seat(SKIDS, hand=["51005"], in_play=[".45 Automatic"])

    skids.play("51005")
    skids.choose(answer)

    assert (skids.find(".45 Automatic").uses, len(skids.hand)) == (ammo, hand)


def test_outta_here_needs_a_way_to_resign_somewhere(table):
    skids, _ = table.seat(SKIDS, hand=[OUTTA]), table.seat(DAISY)
    table.spawn(RUNT, engaged_with=skids)
    table.location("Parlor", revealed=False)
    assert not skids.can("play", OUTTA)
    table.location("Parlor")

    skids.play(OUTTA)

    assert (skids.fate, skids.damage) == (Fate.RESIGNED, 0)


@pytest.mark.parametrize(("token", "kept"), [(0, True), (-1, False)])
def test_the_upgraded_opportunist_returns_on_a_margin_of_two(table, token, kept):
    skids = table.seat(SKIDS, hand=["02231"])

    skids.test("agility", 3, commit=["02231"], token=token)

    assert bool(skids.hand) is kept


def test_02266_ruling_the_ace_adds_actions_without_interrupting(table):
    skids = table.seat(SKIDS, hand=["02266"])
    daisy = table.seat(DAISY, hand=["02266"])
    assert not daisy.can("play", "02266")

    skids.test("agility", 3, token=0, pause=True)
    skids.play("02266")
    table.resume()

    assert skids.actions == 6


def test_the_cheaper_hot_streak(table):
    skids = table.seat(SKIDS, hand=["50006"])

    skids.play("50006")

    assert skids.resources == 10


def test_taking_control_twice_as_a_doubled_parley_does_keeps_the_ally(table):
    daisy = table.seat(DAISY)
    lita = table.set_aside("Lita Chantler")
    daisy.undergo(lambda: do.put_into_play(lita, daisy.card))

    daisy.undergo(lambda: do.take_control(lita, daisy.card))

    assert daisy.assets == [lita]


def test_a_doubled_success_posts_one_sentry(table):
    skids = table.seat(SKIDS, hand=[DOUBLE])
    city, sentinel = table.location("06255"), table.set_aside("Gug Sentinel")

    skids.undergo(lambda: do.resolve_story(city, skids.card), commit=[DOUBLE], token=1)

    assert (table.last_test, sentinel.at, sentinel.exhausted, sentinel.clues) == ((True, 6, 6), city, True, 1)


def test_joey_plays_an_item_from_a_backpack(table):
    skids = table.seat(SKIDS, in_play=["02265"], hand=["04037"], deck=["Knife"])
    skids.play("Backpack")
    skids.use("Backpack")
    skids.choose("Knife")

    skids.use("02265", "Knife")

    assert (skids.find("Knife").in_play, skids.resources, skids.actions) == (True, 5 - 2 - 1 - 1, 2)
