import pytest

from arkham.rules.terms import Zone
from tests.content.player.survivor_props import BRUTE, DAISY, SKIDS, THUG, skills
from tests.rules.props import lay_map, names


@pytest.mark.parametrize(("resources", "damage"), [(3, 2), (4, 1)])
def test_the_fire_axe_takes_three_boosts_and_hits_harder_with_an_empty_pool(table, resources, damage):
    skids = table.seat(SKIDS, in_play=["Fire Axe"], resources=resources, hand=["Knife"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use("Fire Axe", ability="swing", token=0, pause=True)
    for _ in range(3):
        skids.use("Fire Axe")
    assert not skids.can("use", "Fire Axe")
    table.resume()

    assert (table.last_test, thug.damage, skids.resources) == ((True, 9, 3), damage, resources - 3)


def test_the_fire_axe_boosts_no_other_attack(table):
    skids = table.seat(SKIDS, in_play=["Fire Axe"], hand=["Knife"])

    skids.fight(table.spawn(THUG, engaged_with=skids), token=0, pause=True)

    assert not skids.can("use", "Fire Axe")
    table.resume()


@pytest.mark.parametrize(("peter", "expected"), [("02033", (2, 3, 3, 5)), ("02035", (3, 3, 3, 5))])
def test_peter_sylvestre_lends_skills_and_recovers_after_your_turn(table, peter, expected):
    skids = table.seat(SKIDS, in_play=[peter])
    skids.find(peter).horror = 1

    table.end_turn()
    skids.use(peter)

    assert (skills(skids), skids.find(peter).horror) == (expected, 0)


def test_02033_ruling_peter_heals_the_horror_dealt_at_the_end_of_the_turn(table):
    skids = table.seat(SKIDS, in_play=["02033"], hand=["Dark Memory"])

    table.end_turn()
    skids.choose("Peter", skids)
    skids.use("02033")

    assert (skids.horror, skids.find("02033").horror) == (1, 0)


def test_the_fire_extinguisher_is_a_club_until_it_is_exiled_to_evade_everyone(table):
    skids = table.seat(SKIDS, in_play=["02114"])
    thug, brute = table.spawn(THUG, engaged_with=skids), table.spawn(BRUTE, engaged_with=skids)

    skids.use("02114", thug, "bash", token=-1)
    assert (table.last_test, thug.damage) == ((True, 3, 3), 1)
    skids.use("02114", thug, "spray", token=-4)
    skids.choose("Evade the enemy")

    assert table.last_test == (True, 3, 3)
    assert [(enemy.exhausted, enemy.engaged) for enemy in (thug, brute)] == [(True, None)] * 2
    assert skids.find("02114").zone is Zone.EXILED


@pytest.mark.parametrize(("clues", "value"), [(0, 5), (1, 3)])
def test_the_newspaper_helps_only_to_investigate_without_clues(table, clues, value):
    skids = table.seat(SKIDS, in_play=["Newspaper"], clues=clues)

    skids.investigate(token=0)

    assert (table.last_test[1], skills(skids)[1]) == (value, 3)


def test_the_better_newspaper_adds_a_clue_to_your_first(table):
    skids = table.seat(SKIDS, in_play=["Newspaper (2)"])
    skids.at.clues = 5

    skids.investigate(token=-3)
    skids.use("Newspaper")
    skids.investigate(token=0)

    assert (skids.clues, table.prompt) == (3, None)


@pytest.mark.parametrize(
    ("code", "difficulty", "value"),
    [("02192", 3, None), ("02192", 4, 5), ("51010", 2, None), ("51010", 3, 5), ("51010", 9, 7)],
)
def test_rise_to_the_occasion_goes_by_the_base_skill(table, code, difficulty, value):
    skids = table.seat(SKIDS, hand=[code, "Guts"], in_play=["Holy Rosary"])

    skids.test("willpower", difficulty, token=-1, pause=True)
    assert skids.can("commit", code) == (value is not None)
    if value is not None:
        skids.commit(code)
    table.resume()

    assert table.last_test[1] == (value or 2)


def test_02192_ruling_a_doubled_difficulty_does_not_let_it_be_committed(table):
    skids = table.seat(SKIDS, hand=["02192", "Double or Nothing", "Guts"])

    skids.test("willpower", 3, token=0, commit=["Double or Nothing"], pause=True)

    assert not skids.can("commit", "02192")
    table.resume()


@pytest.mark.parametrize("code", ["02192", "51010", "Stroke of Luck (2)"])
def test_some_skills_help_only_their_own_holder(table, code):
    skids = table.seat(SKIDS)
    daisy = table.seat(DAISY, hand=[code, "Guts"])

    skids.test("willpower", 8, token=0, pause=True)
    skids.decline()

    assert not daisy.can("commit", code)
    table.resume()


@pytest.mark.parametrize(
    ("code", "skill", "value"),
    [
        ("Scrapper", "combat", 4),
        ("Scrapper (3)", "agility", 5),
        ("Plucky (1)", "willpower", 3),
        ("Plucky (1)", "intellect", 4),
        ("Dig Deep (2)", "willpower", 3),
        ("Dig Deep (2)", "agility", 5),
    ],
)
def test_a_booster_sells_a_point_for_a_resource(table, code, skill, value):
    skids = table.seat(SKIDS, in_play=[code], resources=1)

    skids.test(skill, 1, token=0, pause=True)
    skids.use(code)
    table.resume()

    assert (table.last_test[1], skids.resources) == (value, 0)


@pytest.mark.parametrize(("answer", "resources", "expected"), [("No", 0, (3, 4, 4, 5)), ("Yes", 1, (2, 3, 3, 4))])
def test_dark_horse_rewards_going_without(table, answer, resources, expected):
    skids = table.seat(SKIDS, in_play=["Dark Horse"], resources=0)

    table.phase("upkeep")
    skids.choose(answer)

    assert (skids.resources, skills(skids)) == (resources, expected)


@pytest.mark.parametrize("code", ["Dark Horse", "04236", "Track Shoes", "Plucky (1)"])
def test_a_limited_asset_keeps_a_second_out_of_play(table, code):
    skids = table.seat(SKIDS, hand=[code, code], resources=9)

    skids.play(code)

    assert not skids.can("play", code)


def test_02234_ruling_an_untested_skill_can_be_boosted_to_empty_the_pool(table):
    skids = table.seat(SKIDS, in_play=["Dark Horse", "Scrapper"], resources=1)

    skids.test("willpower", 3, token=0, pause=True)
    skids.use("Scrapper", ability="combat")
    table.resume()

    assert table.last_test == (True, 3, 3)


def test_02234_ruling_the_last_resource_spent_on_lucky_is_worth_one_more(table):
    skids = table.seat(SKIDS, in_play=["Dark Horse"], hand=["Lucky!"], resources=1)

    skids.test("willpower", 5, token=0)
    skids.play("Lucky!")

    assert table.last_test == (True, 5, 5)


@pytest.mark.parametrize(("answer", "evaded"), [("Yes", True), ("No", False)])
def test_02235_ruling_survival_instinct_evades_all_the_others_or_none(table, answer, evaded):
    _, hall = lay_map(table, "AB")
    skids = table.seat(SKIDS, hand=["Survival Instinct (2)"])
    thug, *others = [table.spawn(code, engaged_with=skids) for code in (THUG, BRUTE, BRUTE)]

    skids.evade(thug, token=0, commit=["Survival Instinct"])
    skids.choose("Evade the enemy", answer, hall)

    assert skids.at is hall
    assert [(enemy.exhausted, enemy.at is hall) for enemy in others] == [(evaded, not evaded)] * 2


@pytest.mark.parametrize(("token", "verdict"), [(-8, (True, 0, 0)), ("auto-fail", (False, 0, 9))])
def test_02271_ruling_stroke_of_luck_is_exiled_even_if_the_auto_fail_undoes_it(table, token, verdict):
    skids = table.seat(SKIDS, hand=["02271"])

    skids.test("combat", 9, token=token, commit=["02271"])
    skids.use("02271")

    assert (table.last_test, skids.find("02271").zone) == (verdict, Zone.EXILED)


def test_the_better_aquinnah_turns_an_attack_on_the_attacker_but_not_its_horror(table):
    skids = table.seat(SKIDS, in_play=["02308"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.gain_resource()
    skids.use("Aquinnah")
    skids.choose(skids)

    assert (thug.damage, skids.damage, skids.horror, skids.find("02308").horror) == (1, 0, 1, 1)


@pytest.mark.parametrize(("code", "stays"), [("02309", True), ("04159", False)])
def test_try_and_try_again_takes_back_a_skill_from_anyones_failed_test(table, code, stays):
    skids = table.seat(SKIDS)
    daisy = table.seat(DAISY, in_play=[code], hand=["Guts"])
    talent = daisy.find(code)
    talent.uses = min(talent.uses, 1)

    skids.test("willpower", 9, token=0, pause=True)
    daisy.commit("Guts")
    table.resume()
    daisy.use(code, "Guts")

    assert (names(daisy.hand), talent.in_play, talent.exhausted) == (["Guts"], stays, stays)


def test_try_and_try_again_ignores_other_kinds_of_card(table):
    skids = table.seat(SKIDS, in_play=["02309"], hand=["Knife"])

    skids.test("combat", 9, token=0, commit=["Knife"])

    assert (table.prompt, names(skids.discard)) == (None, ["Knife"])
