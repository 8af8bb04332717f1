"""What bots work out about cards, tests and enemies."""

import pytest

from arkham.catalog import CardType, catalog
from arkham.content import playable_codes
from arkham.rules.faces import face
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, ActionType
from arkham.sim.bots.board import duel
from arkham.sim.bots.cards.chances import Boost, Curve, best_wager
from arkham.sim.bots.cards.kit import Kit, gain_from
from arkham.sim.bots.cards.profiles import ENDLESS, Tool, profile_of
from arkham.sim.bots.scale import ACTION, RESOURCE

FIGHT, INVESTIGATE = ActionType.FIGHT, ActionType.INVESTIGATE
MACHETE, SHRIVELLING, BEAT_COP, GUARD_DOG, ROLAND, AGNES = map(
    face, ("01020", "01060", "01018", "01021", "01001", "01004")
)


@pytest.mark.parametrize(
    ("code", "part", "expected"),
    [
        ("01016", "tools", (Tool(FIGHT, COMBAT, 1, 2, None),)),  # .45 Automatic
        ("01016", "uses", 4),
        ("01060", "tools", (Tool(FIGHT, WILLPOWER, 0, 2, None),)),  # Shrivelling
        ("01086", "tools", (Tool(FIGHT, COMBAT, 1, 1, ENDLESS), Tool(FIGHT, COMBAT, 2, 2, 1))),  # Knife
        ("01087", "tools", (Tool(INVESTIGATE, INTELLECT, 2, 1, None),)),  # Flashlight
        ("01020", "tools", (Tool(FIGHT, COMBAT, 1, 2, ENDLESS, lost_in_a_crowd=1),)),  # Machete
        ("01033", "dividends", ((INVESTIGATE, RESOURCE),)),  # Dr. Milan Christopher
        ("01030", "edges", ((INVESTIGATE, 1),)),  # Magnifying Glass
        ("01033", "skills", ((INTELLECT, 1),)),  # Dr. Milan Christopher
        ("01034", "pumps", {INTELLECT, AGILITY}),  # Hyperawareness
        ("01037", "suits_any_time", True),  # Working a Hunch
        ("01023", "suits_any_time", False),  # Dodge
    ],
)
def test_trying_a_card_shows_what_its_text_says(code, part, expected):
    assert getattr(profile_of(face(code)), part) == expected


def test_every_playable_card_can_be_tried():
    kinds = (CardType.ASSET, CardType.EVENT)
    profiles = [profile_of(face(code)) for code in sorted(playable_codes()) if catalog()[code].type in kinds]

    assert sum(bool(profile.tools) for profile in profiles) > 30


def test_a_second_weapon_adds_less_than_the_first():
    bare = Kit(ROLAND, ())

    assert gain_from(bare.plus(MACHETE), MACHETE) == 0 < gain_from(bare, MACHETE)


def test_a_spell_is_worth_more_to_the_one_who_can_cast_it():
    assert gain_from(Kit(AGNES, ()), SHRIVELLING) > gain_from(Kit(ROLAND, ()), SHRIVELLING)


def test_an_ally_that_would_push_out_a_better_one_is_a_loss():
    assert gain_from(Kit(ROLAND, ()).plus(BEAT_COP), GUARD_DOG) < 0


COIN = Curve((0.0,) * 10 + (0.5,) + (1.0,) * 10)
"""Even odds at a margin of 0, and certainty either side of it."""


@pytest.mark.parametrize(
    ("value", "stake", "amounts"),
    [(3, 10, [1]), (3, 1, []), (1, 10, [1, 2]), (1, 4, []), (4, 10, [])],
)
def test_a_wager_buys_only_the_boosts_that_pay(value, stake, amounts):
    boosts = [Boost(1, 1.0, 0, MACHETE), Boost(2, 3.5, 0, BEAT_COP)]

    assert [boost.amount for boost in best_wager(COIN, value, 3, stake, boosts).boosts] == amounts


def test_a_wager_leaves_a_boost_for_the_next_test_of_a_fight():
    steps = Curve((0.0,) * 10 + (0.3, 0.8) + (0.9,) * 9)
    boosts = [Boost(1, 0.5, 0, MACHETE), Boost(1, 0.5, 0, BEAT_COP)]

    assert [len(best_wager(steps, 3, 3, 20, boosts, rivals).boosts) for rivals in (0, 1)] == [2, 1]


@pytest.mark.parametrize(
    ("blows", "lives", "retaliates", "expected"),
    [
        (1, 1, True, 1 / 2),  # The first miss is fatal.
        (1, 1, False, 7 / 8),  # There are three tries before it attacks.
        (2, 1, False, 1 / 2),  # Two hits or more in three.
        (1, 2, True, 3 / 4),
        (4, 1, False, 0),
    ],
)
def test_the_chance_of_winning_a_fight_at_even_odds(blows, lives, retaliates, expected):
    assert duel.chance_of_winning(0.5, blows, lives, retaliates) == expected


def test_a_massive_enemy_costs_no_more_than_walking_away_from_it():
    giant = duel.Duel(hit=0.1, damage=1, dodge=0.1, attack=5.0, retaliates=True, is_alert=True, flight=ACTION + 5.0)

    assert duel.engaged(giant, 9, 3, 0.0) == ACTION + 5.0


def test_a_sure_fight_costs_its_actions_and_any_attack_that_comes_first():
    sure = duel.Duel(hit=1.0, damage=2, dodge=0.01, attack=5.0, retaliates=True, is_alert=False)

    assert duel.engaged(sure, 4, 3, 10.0) == 2 * ACTION
    assert duel.engaged(sure, 4, 1, 10.0) == 2 * ACTION + 5.0


def test_an_enemy_that_can_be_left_behind_costs_one_sure_evasion():
    nimble = duel.Duel(hit=0.1, damage=1, dodge=1.0, attack=5.0, retaliates=False, is_alert=False)

    assert duel.engaged(nimble, 4, 2, 0.0) == ACTION
