import pytest

from arkham.rules import do, values
from arkham.rules.terms import Skill
from tests.content.player.guardian_props import BOSS, BRUTE, DAISY, HORROR, SKIDS, WEAKLING, duel
from tests.rules.props import names


@pytest.mark.parametrize(
    ("code", "token", "damage"), [("02016", 0, 1), ("02016", -4, 0), ("51002", 0, 2), ("51002", -4, 0)]
)
def test_a_blackjack_never_hits_the_engaged_investigator(table, code, token, damage):
    skids, daisy = table.seat(SKIDS, in_play=[code]), table.seat(DAISY)
    brute = table.spawn(BRUTE, engaged_with=daisy)
    skids.use(code, brute, token=token)
    assert (brute.damage, daisy.damage) == (damage, 0)


@pytest.mark.parametrize(("code", "cards", "damage"), [("02017", 0, 0), ("02019", 2, 0), ("60130", 2, 1)])
def test_taunt_engages_the_chosen_enemies(table, code, cards, damage):
    skids, daisy = table.seat(SKIDS, hand=[code]), table.seat(DAISY, hand=[code])
    first, second, third = [table.spawn(BRUTE, engaged_with=daisy) for _ in range(3)]
    skids.play(code)
    skids.choose(first, second)
    skids.decline()

    assert [enemy.engaged for enemy in (first, second, third)] == [skids.card, skids.card, daisy.card]
    assert (len(skids.hand), first.damage, second.damage, third.damage) == (cards, damage, damage, 0)
    assert daisy.can("play", code) == (code == "60130")


def test_teamwork_swaps_assets_without_overfilling_slots(table):
    skids = table.seat(SKIDS, hand=["Teamwork", "Knife"], in_play=["Shotgun", "True Grit"])
    daisy = table.seat(DAISY, in_play=["Lightning Gun", "Daisy's Tote Bag"])
    skids.play("Teamwork")
    assert len(table.labels) == 2  # By ruling, no card in hand. Nor a Talent.
    skids.choose("Shotgun", 3)
    assert len(table.labels) == 2  # A signature card cannot be given away.
    daisy.choose("Lightning Gun", 0)

    assert (names(skids.assets), skids.resources) == (["True Grit", "Lightning Gun"], 2)
    assert (names(daisy.assets), daisy.resources) == (["Daisy's Tote Bag", "Shotgun"], 8)


def test_teamwork_leaves_nobody_with_too_few_slots(table):
    skids = table.seat(SKIDS, hand=["Teamwork"], in_play=["Shotgun"], resources=0)
    daisy = table.seat(DAISY, in_play=["Knife"], resources=0)
    skids.play("Teamwork")
    skids.choose("Shotgun")
    daisy.decline()
    daisy.choose("Knife")
    assert names(daisy.assets) == ["Shotgun"]


def test_ruling_02105_the_patient_is_chosen_after_the_attack_of_opportunity(table):
    skids, _ = duel(table, hand=["Emergency Aid"], in_play=["Leo De Luca"])
    assert not skids.can("play", "Emergency Aid")
    skids.damage, leo = 3, skids.find("Leo De Luca")
    skids.play("Emergency Aid")
    skids.choose(leo, leo)
    assert (skids.damage, leo.damage) == (3, 0)


def test_emergency_aid_heals_two_damage(table):
    skids, daisy = table.seat(SKIDS, hand=["Emergency Aid"]), table.seat(DAISY, damage=3)
    skids.play("Emergency Aid")
    assert daisy.damage == 1


def test_brother_xavier_strikes_as_he_falls(table):
    skids, brute = duel(table, in_play=["Brother Xavier"])
    table.run(lambda: do.deal(skids.find("Brother Xavier"), 3))
    skids.use("Brother Xavier", brute)
    assert brute.damage == 2


def test_ruling_02147_losing_the_bandolier_costs_a_weapon(table):
    skids = table.seat(SKIDS, hand=["Machete"], in_play=["02147", "Shotgun"])
    skids.play("Machete")
    assert len(skids.assets) == 3
    table.run(lambda: do.discard(skids.find("02147")))
    skids.choose("Shotgun")
    assert names(skids.assets) == ["Machete"]


def test_the_better_bandolier_holds_two_weapons_and_steadies_you(table):
    skids = table.seat(SKIDS, hand=["Shotgun"], in_play=["51001", "Knife", "Flashlight"])
    assert values.skill(skids.card, Skill.WILLPOWER) == 2
    skids.play("Shotgun")
    assert (len(skids.assets), values.skill(skids.card, Skill.WILLPOWER)) == (4, 3)


@pytest.mark.parametrize(("code", "cards"), [("60118", 0), ("02148", 2)])
def test_ruling_02148_stand_together_needs_and_helps_two(table, code, cards):
    skids, daisy = table.seat(SKIDS, hand=[code]), table.seat(DAISY, at="Cellar")
    assert not skids.can("play", code)
    table.put(daisy, skids.at)
    skids.play(code, daisy)
    assert [(len(you.hand), you.resources) for you in (skids, daisy)] == [(cards, 7)] * 2


@pytest.mark.parametrize(("above", "found"), [(8, ["Knife"]), (9, [])])
def test_prepared_for_the_worst_searches_nine_cards(table, above, found):
    skids = table.seat(SKIDS, hand=["02184"], deck=["Flashlight"] * above + ["Knife"])
    skids.play("02184")
    assert names(skids.hand) == found


@pytest.mark.parametrize("skill", [Skill.INTELLECT, Skill.COMBAT])
def test_keen_eye_stacks_until_the_phase_ends(table, skill):
    skids = table.seat(SKIDS, in_play=["02185"])
    skids.use("02185", ability=skill)
    skids.use("02185", ability=skill)
    assert (values.skill(skids.card, skill), skids.resources) == (5, 1)
    table.end_investigation_phase()
    assert values.skill(skids.card, skill) == 3


def test_if_it_bleeds_heals_everyone_by_the_monsters_horror(table):
    skids, monster = duel(table, HORROR, hand=["02225"], horror=3)
    daisy = table.seat(DAISY, horror=1)
    skids.fight(table.spawn(WEAKLING, engaged_with=skids), token=0)
    assert table.prompt is None
    skids.fight(monster, token=0)
    skids.play("02225")
    assert (skids.horror, daisy.horror) == (1, 0)


def test_the_springfield_shoots_only_what_is_not_engaged_with_you(table):
    skids, near = duel(table, in_play=["Springfield M1903"])
    apart = table.spawn(BRUTE, exhausted=True)
    assert not skids.can("use", "Springfield M1903", near)
    skids.use("Springfield M1903", apart, token=0)
    assert (table.last_test[1], apart.damage) == (6, 3)


def test_leadership_is_worth_more_to_others(table):
    skids, daisy = table.seat(SKIDS, hand=["02260", "02260"]), table.seat(DAISY)
    skids.test("willpower", 1, token=0, commit=["02260"])
    assert table.last_test[1] == 3
    skids.expect({"commit": ["02260"]})
    daisy.test("willpower", 1, token=0)
    assert (table.last_test[1], skids.resources) == (6, 5)


@pytest.mark.parametrize(
    ("code", "answers", "harm", "gain"), [("05315", [1, 1], (2, 2), 2), ("02261", [3, 2], (0, 1), 5)]
)
def test_ive_had_worse_turns_harm_into_resources(table, code, answers, harm, gain):
    skids = table.seat(SKIDS, hand=[code])
    skids.take(3, 3)
    skids.play(code)
    skids.choose(*answers)
    assert ((skids.damage, skids.horror), skids.resources) == (harm, 5 + gain)


def test_ruling_02261_damage_to_your_asset_is_dealt_to_you(table):
    skids = table.seat(SKIDS, hand=["02261"], in_play=["Guard Dog"])
    dog = skids.find("Guard Dog")
    table.run(lambda: do.deal([dog, skids.card], 1, direct=True))
    skids.choose(skids.options("play")[0], 1)
    assert (dog.damage, skids.damage, skids.resources) == (0, 0, 7)


@pytest.mark.parametrize(("token", "damage"), [(0, 3), (-1, 2), (-3, 0)])
def test_the_better_vicious_blow_rewards_a_margin(table, token, damage):
    skids, brute = duel(table, hand=["02299"])
    skids.fight(brute, token=token, commit=["02299"])
    assert brute.damage == damage


def test_monster_slayer_defeats_all_but_the_elite(table):
    skids, brute = duel(table, hand=["02300", "02300"])
    boss = table.spawn(BOSS, engaged_with=skids)
    skids.play("02300", brute, token=0)
    skids.choose("Defeat it")
    skids.play("02300", boss, token=0)
    assert (brute.in_play, boss.in_play, boss.damage) == (False, True, 1)
