"""The Guardian cards of the earlier cycles that differ from one another only in their numbers."""

import pytest

from tests.content.player.guardian_props import DAISY, SKIDS, duel
from tests.rules.props import play_on


@pytest.mark.parametrize(
    ("weapon", "combat", "damage", "uses"),
    [
        ("02016", 1, 1, 0),  # Blackjack
        ("51002", 2, 1, 0),
        ("02301", 5, 3, 2),  # Lightning Gun
        ("03020", 0, 2, 5),  # .32 Colt
        ("52001", 0, 2, 5),
        ("03147", 1, 1, 0),  # Trench Knife
        ("03190", 2, 2, 3),  # .45 Automatic
        ("04017", 1, 1, 0),  # Survival Knife
        ("53002", 2, 1, 0),
        ("05186", 2, 2, 4),  # .45 Thompson
        ("05273", 2, 2, 2),  # Mk 1 Grenades
    ],
)
def test_a_weapon_attacks(table, weapon, combat, damage, uses):
    skids, brute = duel(table, in_play=[weapon])
    skids.use(weapon, brute, token=0)
    assert (table.last_test[1], brute.damage, skids.find(weapon).uses) == (3 + combat, damage, uses)


@pytest.mark.parametrize(
    ("code", "value", "damage", "resources", "wounds"),
    [("60111", 4, 1, 7, 0), ("60116", 4, 2, 5, 0), ("53001", 5, 3, 4, 2)],
    ids=["Clean Them Out", "Monster Slayer", "Blood Eclipse (1)"],
)
def test_an_event_attacks(table, code, value, damage, resources, wounds):
    skids, brute = duel(table, hand=[code])
    skids.play(code, brute, token=1)
    assert (table.last_test[1], brute.damage, skids.resources, skids.damage) == (value, damage, resources, wounds)


@pytest.mark.parametrize(
    ("code", "skill", "value"),
    [
        ("02106", "willpower", 3),
        ("05023", "combat", 4),
        ("05151", "intellect", 4),
        ("60107", "combat", 4),
        ("60107", "intellect", 3),
        ("60128", "combat", 4),
        ("60128", "intellect", 4),
    ],
)
def test_an_asset_raises_a_skill(table, code, skill, value):
    table.seat(SKIDS, in_play=[code]).test(skill, 1, token=0)
    assert table.last_test[1] == value


@pytest.mark.parametrize(
    ("code", "ability", "value", "resources"),
    [
        ("03107", "combat", 4, 4),
        ("03107", "agility", 5, 4),
        ("50001", "combat", 4, 4),
        ("50001", "willpower", 3, 4),
        ("60131", "combat", 4, 4),
        ("60131", "willpower", 3, 4),
        ("60131", "own_combat", 4, 5),
        ("60131", "own_willpower", 3, 5),
    ],
)
def test_a_talent_boosts_one_test(table, code, ability, value, resources):
    skids = table.seat(SKIDS, in_play=[code])
    skids.test(ability.removeprefix("own_"), 1, token=0, pause=True)
    skids.use(code, ability=ability)
    table.resume()
    assert (table.last_test[1], skids.resources) == (value, resources)


@pytest.mark.parametrize(
    ("code", "damage", "horror"), [("02106", 1, 1), ("05274", 1, 1), ("03021", 1, 0), ("05109", 0, 1)]
)
def test_an_asset_takes_the_harm_of_another_investigator(table, code, damage, horror):
    guard = table.seat(SKIDS, in_play=[code]).find(code)
    daisy = table.seat(DAISY)
    daisy.take(1, 1)
    daisy.choose(*[guard] * (damage + horror))
    assert (guard.damage, guard.horror, daisy.damage, daisy.horror) == (damage, horror, 1 - damage, 1 - horror)


@pytest.mark.parametrize("code", ["05023", "54001"])
def test_a_tarot_enters_play_from_the_opening_hand(table, code):
    skids = table.seat(SKIDS, deck=[code], deck_size=5)
    table.game.round, skids.had_turn = 0, False
    play_on(table, "setup", "action")
    skids.decline()
    skids.use(code)
    assert (skids.find(code).in_play, skids.resources) == (True, 5)


@pytest.mark.parametrize(("code", "provokes"), [("50002", 0), ("60129", 0), ("01024", 1)])
def test_the_dynamite_upgrades_provoke_no_attack(table, code, provokes):
    skids, brute = duel(table, hand=[code])
    skids.play(code, skids.at)
    assert (brute.damage, skids.damage, skids.actions) == (3, 3 + provokes, 3 if code == "60129" else 2)
