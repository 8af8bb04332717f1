import pytest

from arkham.rules import do, values
from arkham.rules.terms import Skill
from tests.content.player.guardian_props import BOSS, BRUTE, DAISY, SHY, SKIDS, WEAKLING, corridor, duel
from tests.rules.props import names

MELODY = "Soothing Melody"


def test_interrogate_finds_a_clue_here_and_one_elsewhere(table):
    rooms = corridor(table)
    skids, brute = duel(table, hand=["Interrogate"])
    rooms[0].clues = rooms[3].clues = 2
    skids.play("Interrogate", brute, token=1)
    assert (table.last_test, rooms[0].clues, rooms[3].clues, skids.damage) == ((True, 4, 4), 1, 1, 0)


def test_ruling_05021_delay_cancels_what_its_bearer_and_their_assets_are_dealt(table):
    skids, daisy = table.seat(SKIDS, hand=["05021"]), table.seat(DAISY, in_play=["Guard Dog"])
    dog = daisy.find("Guard Dog")
    skids.play("05021", daisy)
    table.run(lambda: do.deal([skids.card, daisy.card, dog], 2, 1, direct=True))
    daisy.choose(daisy.options("use")[0])
    assert (skids.damage, daisy.damage, daisy.horror, dog.damage, len(skids.discard)) == (2, 0, 0, 0, 1)


@pytest.mark.parametrize(("answer", "resources"), [("Yes", 1), ("No", 3)])
def test_delay_has_a_price_each_mythos_phase(table, answer, resources):
    skids = table.seat(SKIDS, hand=["05021"])
    skids.play("05021", skids)
    table.phase("mythos")
    skids.choose(answer)
    assert (skids.resources, skids.find("05021").in_play) == (resources, answer == "Yes")


@pytest.mark.parametrize(("damage", "horror", "icons"), [(4, 0, 3), (5, 0, 2), (5, 4, 2), (5, 5, 1)])
def test_steadfast_follows_your_health_and_sanity(table, damage, horror, icons):
    skids = table.seat(SKIDS, hand=["Steadfast"], damage=damage, horror=horror)
    assert values.icons(skids.hand[0], Skill.COMBAT) == 1  # By ruling, it gains none until it is committed.
    skids.test("combat", 1, token=0, commit=["Steadfast"])
    assert table.last_test[1] == 3 + icons


def test_the_star_toughens_your_assets(table):
    skids, daisy = table.seat(SKIDS, in_play=["54001", "Guard Dog", "True Grit"]), table.seat(DAISY, in_play=["01021"])
    cards = [*skids.assets[1:], *daisy.assets, skids.card]
    assert [(values.health(card), values.sanity(card)) for card in cards] == [(4, 2), (4, None), (3, 1), (8, 6)]


def test_alice_shoots_after_a_clue(table):
    skids = table.seat(SKIDS, in_play=["Alice Luxley"])
    shy, skids.at.clues = table.spawn(SHY), 1
    skids.investigate(token=0)
    skids.use("Alice Luxley", shy)
    assert (shy.damage, skids.find("Alice Luxley").exhausted) == (1, True)


def test_well_maintained_returns_the_item_and_its_other_upgrades(table):
    skids = table.seat(SKIDS, hand=["05152", "05152", "Reliable"], in_play=["Flashlight"])
    skids.play("05152", "Flashlight")
    skids.play("Reliable", "Flashlight")
    assert not skids.can("play", "05152")
    table.run(lambda: do.discard(skids.find("Flashlight")))
    skids.use("05152")
    assert (names(skids.hand[1:]), names(skids.discard)) == (["Flashlight", "Reliable"], ["Well-Maintained"])


def test_the_thompson_turns_all_spent_ammo_into_resources(table):
    skids, brute = duel(table, hand=["52002"], in_play=["05186"], resources=0)
    skids.use("05186", brute, token=[0, -1])
    skids.play("52002")  # Paid for with the first round.
    skids.choose("0")
    assert (skids.resources, skids.find("05186").uses) == (1, 3)


@pytest.mark.parametrize(
    ("wounds", "answer", "charges", "reward"), [(7, "Yes", 2, 1), (6, "Yes", 2, 0), (8, "No", 3, 0)]
)
def test_the_enchanted_blade_rewards_an_empowered_kill(table, wounds, answer, charges, reward):
    skids, brute = duel(table, in_play=["05192"], horror=1)
    brute.damage = wounds
    skids.use("05192", brute, token=0)
    skids.choose(answer)
    assert (table.last_test[1], skids.find("05192").uses, brute.in_play) == (5, charges, wounds == 6)
    assert (len(skids.hand), skids.horror) == (reward, 1 - reward)


def test_a_warning_shot_drives_off_all_but_the_elite(table):
    rooms = corridor(table)
    skids, brute = duel(table, hand=["Warning Shot"])
    boss = table.spawn(BOSS, engaged_with=skids)
    assert not skids.can("play", "Warning Shot")
    colt = skids.give("03020", "play_area")
    skids.play("Warning Shot", rooms[1])
    assert (brute.at, brute.engaged, boss.at, colt.uses, skids.damage) == (rooms[1], None, rooms[0], 5, 0)


def test_the_telescopic_sight_trades_close_range_for_long(table):
    rooms = corridor(table)
    skids = table.seat(SKIDS, hand=["05230"], in_play=["Lightning Gun"])
    shy, boss = table.spawn(SHY, at=rooms[1]), table.spawn(BOSS, at=rooms[1])
    skids.play("05230", "Lightning Gun")
    assert not skids.can("use", "Lightning Gun", boss)
    skids.use("Lightning Gun", shy, token=0)
    assert (shy.damage, skids.can("use", "Lightning Gun")) == (3, False)

    skids.find("05230").exhausted = False
    table.spawn(BRUTE, engaged_with=skids)
    assert not skids.can("use", "Lightning Gun")


def test_ruling_05273_grenades_hit_everyone_else_and_extra_damage_only_the_target(table):
    skids, brute = duel(table, hand=["01025"], in_play=["05273"])
    daisy, shy, skids.find("05273").uses = table.seat(DAISY), table.spawn(SHY), 1
    skids.use("05273", brute, token=0, commit=["01025"])
    assert (brute.damage, shy.damage, daisy.damage, skids.damage, skids.assets) == (3, 2, 2, 0, [])


def test_agency_backup_shoots_or_searches(table):
    skids, weakling = duel(table, WEAKLING, in_play=["05274"])
    backup, skids.at.clues = skids.find("05274"), 1
    skids.use(backup, weakling)
    assert not skids.can("use", backup)
    backup.exhausted = False
    skids.use(backup, ability="canvass")
    assert (weakling.in_play, skids.clues, backup.damage, backup.horror) == (False, 1, 1, 1)


@pytest.mark.parametrize(("code", "set_aside"), [("05313", 3), ("54002", 0)])
def test_the_mirror_brings_its_melodies_and_only_the_first_takes_them_back(table, code, set_aside):
    skids = table.seat(SKIDS, hand=[code], bonded=[MELODY] * 3)
    skids.play(code)
    assert (names(skids.hand), names(skids.deck).count(MELODY)) == ([MELODY], 2)
    table.run(lambda: do.discard(skids.find(code)))
    assert len(skids.bonded) == set_aside


def test_soothing_melody_heals_any_mix(table):
    skids, daisy = table.seat(SKIDS, hand=[MELODY], damage=2), table.seat(DAISY, horror=2)
    skids.play(MELODY)
    skids.choose(1)
    assert (skids.damage, daisy.horror, names(skids.hand)) == (1, 1, ["Filler"])


@pytest.mark.parametrize(("answer", "damage", "discard"), [("Make each", 1, [MELODY]), ("Shuffle", 2, [])])
def test_the_better_mirror_enhances_a_melody(table, answer, damage, discard):
    skids = table.seat(SKIDS, hand=[MELODY], in_play=["54002"], damage=4)
    skids.play(MELODY)
    skids.use("54002")
    skids.choose(answer)
    assert (skids.damage, names(skids.discard)) == (damage, discard)
