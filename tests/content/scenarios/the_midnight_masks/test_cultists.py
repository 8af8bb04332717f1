import pytest

from arkham.rules import can, values
from arkham.rules.terms import Zone
from tests.content.scenarios.zealot import CULTISTS

DREW, HERMAN, PETER, VICTORIA, RUTH, _ = CULTISTS
HUNTER = "01121b"


@pytest.mark.parametrize(
    ("cultist", "lair"),
    [(DREW, "01130"), (DREW, "01131"), (HERMAN, "01133"), (PETER, "01129"), (VICTORIA, "01134"), (RUTH, "01128")],
)
def test_each_cultist_has_a_haunt(table, cultist, lair):
    tommy = table.seat("Tommy Muldoon")
    haunt = table.location(lair, revealed=False)

    assert tommy.encounter(cultist).at is haunt


@pytest.mark.parametrize(
    ("cultist", "means", "too_little"),
    [
        (HERMAN, {"hand": ["Filler"] * 4}, {"hand": ["Filler"] * 3}),
        (PETER, {"clues": 2}, {"clues": 1}),
        (VICTORIA, {"resources": 5}, {"resources": 4}),
    ],
)
def test_a_parley_has_its_price_and_is_no_defeat(table, cultist, means, too_little):
    daisy = table.seat("Daisy Walker", at=table.location("Rivertown", clues=1), **too_little)
    roland = table.seat("Roland Banks", **{"resources": 0} | means)
    enemy = table.spawn(cultist, engaged_with=roland)
    assert not daisy.can("use", enemy)

    table.begin_turn(roland)
    roland.use(enemy)

    assert (enemy.zone, roland.hand, roland.clues, roland.resources, roland.damage) == (Zone.VICTORY, [], 0, 0, 0)


def test_ruth_turner_is_caught_by_evading_her(table):
    skids = table.seat("Skids O'Toole")
    ruth = table.spawn(RUTH, engaged_with=skids)

    skids.evade(ruth, token=1)

    assert table.game.victory_display == [ruth]


def test_drew_heals_when_he_attacks_unless_he_is_dodged(table):
    tommy = table.seat("Tommy Muldoon", hand=["Dodge"])
    drew = table.spawn(DREW, engaged_with=tommy, damage=2)

    tommy.gain_resource()
    tommy.play("Dodge")
    assert (drew.damage, tommy.damage) == (2, 0)
    tommy.gain_resource()

    assert (drew.damage, tommy.damage) == (1, 2)


def test_the_masked_hunter_stops_only_his_victim_finding_and_spending_clues(table):
    tommy = table.seat("Tommy Muldoon", at=table.location("Rivertown", clues=1), clues=3)
    daisy = table.seat("Daisy Walker", clues=1)
    hunter = table.spawn(HUNTER, engaged_with=tommy)

    tommy.investigate(token=0)

    assert (values.health(hunter), tommy.clues, can.discover(daisy.card)) == (8, 3, True)
    assert [can.spend_clues(table.game.investigators, count) for count in (1, 2)] == [True, False]
