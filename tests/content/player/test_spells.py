"""The spells that fight, investigate or evade with willpower. Daisy's is 3, and a practice symbol adds nothing."""

import pytest

from arkham.rules import do
from tests.rules.props import enemy, lay_map

BRUTE = enemy("Brute", health=9)
OMENS = ["skull", "cultist", "tablet", "elder thing", "auto-fail"]


@pytest.mark.parametrize(
    ("spell", "token", "value", "damage", "suffered"),
    [
        ("Shrivelling (3)", 0, 5, 2, (0, 0)),
        ("Shrivelling (3)", "skull", 5, 2, (0, 1)),
        ("Shrivelling (5)", "tablet", 6, 3, (0, 2)),
        ("Azure Flame", "skull", 3, 2, (0, 0)),
        ("Azure Flame", 0, 3, 2, (1, 0)),
        ("Azure Flame (3)", 1, 6, 2, (1, 0)),
        ("Azure Flame (5)", 0, 6, 3, (2, 0)),
        ("Song of the Dead", "cultist", 4, 1, (0, 0)),
        ("Song of the Dead", "skull", 4, 3, (0, 0)),
    ],
)
def test_attack_spells(table, spell, token, value, damage, suffered):
    daisy = table.seat("Daisy Walker", in_play=[spell])
    brute, asset = table.spawn(BRUTE, engaged_with=daisy), daisy.assets[0]
    charges = asset.uses

    daisy.use(asset, token=token)

    assert (table.last_test, brute.damage, asset.uses) == ((True, value, 3), damage, charges - 1)
    assert (daisy.damage, daisy.horror) == suffered


@pytest.mark.parametrize(
    ("spell", "token", "value", "clues", "horror", "actions"),
    [
        ("Rite of Seeking", 0, 3, 2, 0, 2),
        ("Rite of Seeking", "skull", 3, 2, 0, 0),
        ("Rite of Seeking (2)", "cultist", 5, 2, 0, 0),
        ("Rite of Seeking (4)", "tablet", 5, 3, 0, 0),
        ("Clairvoyance", -1, 2, 2, 0, 2),
        ("Clairvoyance", 0, 3, 2, 1, 2),
        ("Clairvoyance (3)", 1, 6, 2, 1, 2),
        ("Clairvoyance (5)", 0, 6, 3, 2, 2),
    ],
)
def test_investigation_spells(table, spell, token, value, clues, horror, actions):
    daisy = table.seat("Daisy Walker", in_play=[spell])
    daisy.location.clues = 5

    daisy.use(daisy.assets[0], token=token)

    assert (table.last_test, daisy.clues, daisy.horror, daisy.actions) == ((True, value, 2), clues, horror, actions)


def test_02028_ruling_the_rite_ends_no_turn_when_it_is_used_outside_one(table):
    daisy = table.seat("Daisy Walker", in_play=["Rite of Seeking"])
    table.game.active, daisy.had_turn = None, False

    table.run(lambda: do.take_immediate_action(daisy.card))
    daisy.use("Rite of Seeking", token="skull")

    assert daisy.actions == 3


@pytest.mark.parametrize(
    ("spell", "token", "value", "damage", "resources"),
    [
        ("Ineffable Truth", "skull", 3, 1, 5),
        ("Ineffable Truth", 0, 3, 1, 4),
        ("Ineffable Truth (3)", 1, 6, 1, 4),
        ("Ineffable Truth (5)", 0, 6, 2, 3),
    ],
)
def test_ineffable_truth(table, spell, token, value, damage, resources):
    daisy = table.seat("Daisy Walker", in_play=[spell])
    brute = table.spawn(BRUTE, engaged_with=daisy)

    daisy.use(daisy.assets[0], token=token)

    assert (table.last_test, brute.exhausted) == ((True, value, 3), True)
    assert (brute.damage, daisy.resources) == (damage, resources)


@pytest.mark.parametrize(("spell", "value"), [("04029", 3), ("53007", 4), ("04271", 6)])
def test_mists_of_rlyeh_evade_and_move_and_a_symbol_costs_a_card(table, spell, value):
    first, second = lay_map(table, "AB")
    daisy = table.seat("Daisy Walker", in_play=[spell], hand=["Filler"])
    brute = table.spawn(BRUTE, engaged_with=daisy)

    daisy.use(spell, token="skull")
    daisy.choose(second)

    assert (table.last_test, brute.at, daisy.at, daisy.hand) == ((True, value, 3), first, second, [])


@pytest.mark.parametrize("omen", OMENS)
def test_a_failed_spell_still_has_its_price(table, omen):
    daisy = table.seat("Daisy Walker", in_play=["Mists of R'lyeh"], hand=["Filler"])
    priest = table.spawn("Ghoul Priest", engaged_with=daisy)

    daisy.use("Mists of R'lyeh", token=omen)

    assert (priest.exhausted, daisy.hand) == (False, [])


@pytest.mark.parametrize(
    ("spell", "token", "gain", "damage"),
    [
        ("03032", 0, 2, 0),
        ("03032", 1, 3, 0),
        ("03032", "skull", 2, 1),
        ("52007", 0, 3, 0),
        ("52007", "auto-fail", 0, 1),
    ],
)
def test_alchemical_transmutation(table, spell, token, gain, damage):
    daisy = table.seat("Daisy Walker", in_play=[spell])

    daisy.use(spell, token=token)

    assert (daisy.resources, daisy.damage, daisy.can("use", spell)) == (5 + gain, damage, False)


@pytest.mark.parametrize(("spell", "most"), [("03032", 3), ("52007", 4)])
def test_alchemical_transmutation_has_a_ceiling(table, spell, most):
    agnes = table.seat("Agnes Baker", in_play=[spell])

    agnes.use(spell, token=1)

    assert agnes.resources == 5 + most


def test_the_elder_sign_is_a_good_omen_too(table):
    daisy = table.seat("Daisy Walker", in_play=["Azure Flame"])
    table.spawn(enemy("Giant", fight=9), engaged_with=daisy)

    daisy.use("Azure Flame", token="elder sign")

    assert daisy.damage == 1
