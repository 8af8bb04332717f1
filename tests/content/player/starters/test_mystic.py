import pytest

from arkham.rules import values
from tests.rules.props import enemy, lay_map, names, play_on

BRUTE = enemy("Brute", health=9)
ROBES = "Robes of Endless Night"


def test_the_mirror_reveals_the_token_before_cards_are_committed(table):
    roland = table.seat("Roland Banks", hand=["Overpower"])
    daisy = table.seat("Daisy Walker", in_play=["Scrying Mirror"])

    roland.test("combat", 4, token=-2, pause=True)
    daisy.use("Scrying Mirror")
    assert table.game.bags["revealed"] == ("-2",)
    roland.commit("Overpower")

    assert (table.last_test, daisy.assets[0].uses) == ((True, 4, 4), 3)


def test_after_the_mirror_a_symbols_effect_still_waits_for_the_cards(table):
    daisy = table.seat("Daisy Walker", in_play=["Scrying Mirror"], hand=["Defiance (2)"])
    table.on_table("01104")
    table.spawn("Ghoul Minion", exhausted=True)

    daisy.test("willpower", 4, token="tablet", commit=["Defiance"])
    daisy.use("Scrying Mirror")

    assert (table.last_test, daisy.damage) == ((True, 4, 4), 0)


@pytest.mark.parametrize(("token", "drawn"), [(0, 1), (-4, 1), (-1, 0)])
def test_the_pendulum_pays_for_the_right_margin_either_way(table, token, drawn):
    daisy = table.seat("Daisy Walker", in_play=["Crystal Pendulum"])

    daisy.test("willpower", 2, token=token)
    daisy.use("Crystal Pendulum")
    daisy.choose(2)

    assert (table.last_test[1], len(daisy.hand)) == (4 + token, drawn)


@pytest.mark.parametrize(("robes", "how", "damage"), [("60412", "", 1), ("60422", ", no attack of opportunity", 0)])
def test_60422_ruling_the_robes_make_a_spell_cheaper_and_at_level_2_safe(table, robes, how, damage):
    far = lay_map(table, "AB")[1]
    daisy = table.seat("Daisy Walker", in_play=[robes], hand=["Astral Travel"], resources=2)
    table.spawn(BRUTE, engaged_with=daisy)

    daisy.play("Astral Travel", far, how=f"with {ROBES} (1 cheaper{how})", token=0)
    daisy.choose(*[daisy] * damage)

    assert (daisy.at, daisy.resources, daisy.damage, daisy.assets[0].exhausted) == (far, 0, damage, True)


@pytest.mark.parametrize("robes", ["60412", "60422"])
def test_the_robes_are_for_spells_alone(table, robes):
    daisy = table.seat("Daisy Walker", in_play=[robes], hand=["Knife"], resources=0)

    assert not daisy.can("play", "Knife")


def test_parallel_fates_reorders_four(table):
    daisy = table.seat("Daisy Walker", hand=["Parallel Fates"])
    table.stack_encounters("Ancient Evils", "Nothing", "Nothing", "Crypt Chill")

    daisy.play("Parallel Fates", token=0)
    daisy.choose("Crypt Chill", "Nothing", "Nothing")

    assert names(table.game.encounter_deck[:4]) == ["Crypt Chill", "Nothing", "Nothing", "Ancient Evils"]


def test_parallel_fates_shuffles_on_an_ill_omen(table):
    daisy = table.seat("Daisy Walker", hand=["Parallel Fates"])

    daisy.play("Parallel Fates", token="skull")

    assert not any(card.known_to(0) for card in table.game.encounter_deck)


@pytest.mark.parametrize(("drawn", "gain"), [([0, "elder sign", -1], 1), (["skull", "auto-fail", 1], 5)])
def test_voice_of_ra(table, drawn, gain):
    daisy = table.seat("Daisy Walker", hand=["Voice of Ra"])

    daisy.play("Voice of Ra", token=drawn)

    assert daisy.resources == 5 + gain


@pytest.mark.parametrize(
    ("named", "token", "returns"),
    [("Even", 0, True), ("Odd", -3, True), ("Symbol", "auto-fail", True), ("Even", 1, False), ("Odd", "skull", False)],
)
def test_prescient(table, named, token, returns):
    daisy = table.seat("Daisy Walker", hand=["Prescient"], discard=["Shrivelling", "Knife"])

    daisy.test("willpower", 1, token=token, commit=["Prescient"])
    daisy.choose(named, *["Shrivelling"] * returns)

    assert names(daisy.hand) == ["Shrivelling"] * returns


@pytest.mark.parametrize(("difficulty", "drawn"), [(4, 2), (5, 1), (7, 0)])
def test_guts_2(table, difficulty, drawn):
    daisy = table.seat("Daisy Walker", hand=["Guts (2)"])

    daisy.test("willpower", difficulty, token=0, commit=["Guts"])

    assert len(daisy.hand) == drawn


@pytest.mark.parametrize(("skill", "base"), [("willpower", 3), ("intellect", 5)])
def test_arcane_studies_4_has_two_resources_of_its_own_each_round(table, skill, base):
    daisy = table.seat("Daisy Walker", in_play=["Arcane Studies (4)"], resources=1)

    daisy.test(skill, 1, token=0, pause=True)
    for ability in (f"stored_{skill}", f"stored_{skill}", skill):
        daisy.use("Arcane Studies", ability=ability)
    assert (table.last_test, daisy.resources, daisy.assets[0].uses) == ((True, base + 3, 1), 0, 0)
    play_on(table, "mythos", "investigation")

    assert daisy.assets[0].uses == 2


def test_arcane_studies_2_is_free_to_play(table):
    daisy = table.seat("Daisy Walker", hand=["Arcane Studies (2)"], resources=1)
    daisy.play("Arcane Studies")

    daisy.test("willpower", 1, token=0, pause=True)
    daisy.use("Arcane Studies")

    assert table.last_test == (True, 4, 1)


def test_mind_wipe_3_takes_one_off_each_icon_for_the_phase(table):
    daisy = table.seat("Daisy Walker", hand=["Mind Wipe (3)"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=daisy)

    table.phase("enemy", pause=True)
    daisy.play("Mind Wipe", ghoul)
    table.resume()

    assert (daisy.damage, daisy.horror, values.enemy_damage(ghoul)) == (1, 0, 2)


def test_50008_ruling_a_wiped_enemy_is_worth_no_victory(table):
    daisy = table.seat("Daisy Walker", hand=["Mind Wipe (3)"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=daisy, damage=3)
    play_on(table, "investigation", "next turn")
    daisy.play("Mind Wipe", ghoul)
    table.begin_turn(daisy)

    daisy.fight(ghoul, token=1)

    assert table.game.encounter_discard == [ghoul]
