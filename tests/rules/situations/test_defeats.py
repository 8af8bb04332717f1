from arkham.rules import do, stats, tokens, values
from arkham.rules.declare import condition
from arkham.rules.terms import Fate, Zone
from tests.rules.props import TEXT, constant, enemy, rule


def test_resigning_leaves_clues_enemies_and_the_head_count_behind(table):
    roland = table.seat("Roland Banks", at="Parlor", hand=["06087"], clues=2)
    daisy = table.seat("Daisy Walker", at="Hallway")
    room, law = roland.at, roland.find("06087")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland, damage=1)

    roland.use(room)

    assert (roland.fate, roland.damage, room.clues) == (Fate.RESIGNED, 0, 2)
    assert (ghoul.at, ghoul.engaged, ghoul.damage) == (room, None, 1)
    assert law.zone is Zone.ENCOUNTER_DISCARD
    assert table.game.lead is daisy.card
    assert values.clue_value(table.location("Study")) == 4


def test_an_attack_ends_unresolved_when_its_token_defeats_the_attacker(table):
    roland = table.seat("Roland Banks", at="Study", in_play=["Shrivelling"], horror=4)
    daisy = table.seat("Daisy Walker", at="Hallway")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)
    bag = table.game.bags[tokens.CHAOS_BAG]

    roland.use("Shrivelling", token="tablet")

    assert (roland.fate, ghoul.damage, ghoul.in_play) == (Fate.DEFEATED, 0, True)
    assert table.game.bags[tokens.CHAOS_BAG] == bag
    table.end_turn()
    table.begin_turn(daisy)
    assert daisy.can("resource")


def test_a_lone_investigator_defeated_mid_test_ends_the_scenario(table):
    roland = table.seat("Roland Banks", in_play=["Shrivelling"], horror=4)
    table.spawn("Ghoul Minion", engaged_with=roland)

    roland.use("Shrivelling", token="tablet")

    assert table.game.resolution == "no resolution"


def test_a_clue_that_lowers_health_defeats_an_enemy_and_meets_the_objective(table):
    daisy = table.seat("Daisy Walker", at=table.location("Study", clues=1), clues=2)
    shrinking = constant(stats.HEALTH, lambda this, card: -this.you.clues * (card is this.card))
    horror = table.spawn(enemy("Shape", shrinking, health=8), at="Hallway", damage=5)
    rule(table, condition(lambda _: not horror.in_play, TEXT)(lambda this: do.reach_resolution(this.game, "R2")))
    assert table.game.resolution is None

    daisy.investigate(token=0)

    assert (horror.in_play, table.game.resolution) == (False, "R2")
