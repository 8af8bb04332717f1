import pytest

from arkham.catalog import Keyword
from arkham.rules import do, values
from arkham.rules.terms import Zone
from tests.content.player.rogue_props import DAISY, SKIDS, THUG
from tests.content.player.seeker_props import BOOK, CELLAR, FILLER, IDOL, clues_on, numbered, rooms
from tests.rules import props
from tests.rules.props import names

ELLI = "04021"
IDENTIFIED = "you have identified the stone"
ZEALOT = props.enemy("Zealot", traits=("Humanoid",), horror=2)
PRIEST = props.enemy("Priest", traits=("Humanoid", "Elite"))


def bring_elli(table, deck, **seat):
    daisy = table.seat(DAISY, hand=[ELLI], deck=deck, **seat)
    daisy.play(ELLI)
    daisy.use(ELLI)
    return daisy


def test_elli_holds_a_relic_that_needs_no_slot_and_can_be_defeated(table):
    daisy = bring_elli(table, [*numbered(8), IDOL], in_play=["Knife"])
    daisy.play(daisy.give("Flashlight"))
    idol = daisy.find(IDOL)
    assert (idol.host, len(daisy.assets), table.prompt) == (daisy.find(ELLI), 4, None)
    daisy.take(horror=1)
    daisy.choose(idol)
    assert idol.zone is Zone.DISCARD


def test_elli_searches_only_nine_cards(table):
    assert bring_elli(table, [*numbered(9), IDOL]).find(IDOL).zone is Zone.DECK


def test_elli_ruling_a_relic_still_seals(table):
    daisy = bring_elli(table, ["04030"])
    daisy.choose("skull")
    assert daisy.find("04030").sealed == ("skull",)


def test_identifying_the_stone_logs_the_difficulty(table):
    rooms(table, 3, 0)
    daisy = table.seat(DAISY, in_play=["04022"])
    daisy.use("04022", token=-1)
    assert table.game.record == ()
    daisy.use("04022", token=0)
    assert (daisy.clues, table.game.record, len(daisy.discard)) == (2, (f"{IDENTIFIED} (5)",), 1)


def with_stone(table, stone, **seat):
    table.game.record = (f"{IDENTIFIED} (3)", f"{IDENTIFIED} (2)")
    daisy = table.seat(DAISY, hand=[stone], **seat)
    daisy.play(stone)
    assert daisy.find(stone).uses == 3
    return daisy


def test_knowledge_of_the_elders_needs_a_secret_for_each_card(table):
    daisy = with_stone(table, "04230")
    thug = table.spawn(THUG)
    daisy.undergo(lambda: do.draw(daisy.card, 2))
    daisy.use("04230")
    daisy.undergo(lambda: do.draw(daisy.card, 2))
    assert (thug.damage, daisy.find("04230").uses, len(daisy.hand)) == (2, 1, 4)


def test_minds_in_harmony_ruling_it_heals_the_necronomicon(table):
    daisy = with_stone(table, "04231")
    book = daisy.draw_card("01009")
    daisy.undergo(lambda: do.draw(daisy.card, 2))
    daisy.use("04231", book)
    assert book.horror == 1


def test_transient_thoughts(table):
    *_, third = rooms(table, 0, 0, 0)
    daisy = with_stone(table, "53004")
    daisy.undergo(lambda: do.draw(daisy.card, 2))
    daisy.use("53004")
    daisy.choose(third)
    assert (daisy.at, daisy.find("53004").uses) == (third, 1)


@pytest.mark.parametrize("treachery", ["Rotting Remains", "Grasping Hands"])
def test_tooth_of_eztli_helps_against_treacheries_only(table, treachery):
    daisy = table.seat(DAISY, in_play=["04023"])
    daisy.test("willpower", 1, token=0)
    assert (table.last_test[1], table.prompt) == (3, None)
    daisy.encounter(treachery, token=0)
    daisy.use("04023")
    assert (table.last_test[1], len(daisy.hand)) == (4 if treachery == "Rotting Remains" else 3, 1)


def test_true_understanding_is_for_scenario_tests(table):
    rooms(table, 2, 0)
    daisy = table.seat(DAISY, hand=["04153"])
    daisy.investigate(token="auto-fail", pause=True)
    assert table.prompt is None
    daisy.encounter("Rotting Remains", token=0, commit=["04153"], pause=False)
    assert daisy.clues == 1


def test_quick_study(table):
    here, _ = rooms(table, 0, 0)
    daisy = table.seat(DAISY, in_play=["04154"], clues=2)
    daisy.test("combat", 1, token=0, pause=True)
    daisy.use("04154")
    assert (table.last_test[1], daisy.clues, here.clues) == (5, 1, 1)


@pytest.mark.parametrize(("revealed", "shroud"), [(True, 0), (False, 1)])
def test_otherworldly_compass_counts_revealed_neighbours(table, revealed, shroud):
    _, middle, last = rooms(table, 0, 0, 0)
    last.revealed = revealed
    table.seat(DAISY, in_play=["04194"], at=middle).use("04194", token=0)
    assert table.last_test[2] == shroud


@pytest.mark.parametrize(
    ("spell", "token", "held", "horror"),
    [("60209", 0, 9, 0), ("60209", -3, 7, 0), ("04267", 0, 11, 3), ("04267", -4, 7, 0)],
)
def test_feed_the_mind(table, spell, token, held, horror):
    daisy = table.seat(DAISY, in_play=[spell], hand=[FILLER] * 6)
    daisy.use(spell, token=token)
    assert (len(daisy.hand), daisy.horror) == (held, horror)


def test_pnakotic_manuscripts_spare_a_revelation_test_its_token(table):
    daisy, skids = table.seat(DAISY, in_play=["04307"]), table.seat(SKIDS)
    skids.test("agility", 1, token=0)
    skids.encounter("Grasping Hands")
    daisy.use("04307")
    assert (table.last_test, daisy.find("04307").uses) == ((True, 4, 3), 2)


def test_pnakotic_manuscripts_spare_the_next_test_only(table):
    daisy, skids = table.seat(DAISY, in_play=["04307"]), table.seat(SKIDS)
    daisy.use("04307", skids)
    daisy.test("combat", 1, token=0)
    skids.test("combat", 3)
    assert table.last_test == (True, 3, 3)
    skids.test("combat", 3, token=-1)
    assert table.last_test == (False, 2, 3)


def test_shrewd_analysis_is_permanent(table):
    assert values.has_keyword(table.seat(DAISY, in_play=["04106"]).find("04106"), Keyword.PERMANENT)


@pytest.mark.parametrize(("asset", "difficulty", "drawn"), [(BOOK, 3, []), (IDOL, 2, [FILLER])])
def test_unearth_the_ancients(table, asset, difficulty, drawn):
    rooms(table, 1, 0)
    daisy = table.seat(DAISY, hand=["04024", "Knife"])
    assert not daisy.can("play", "04024")
    buried = daisy.give(asset)
    daisy.play("04024", token=0)
    assert (table.last_test[2], buried.in_play, daisy.clues) == (difficulty, True, 0)
    assert names(daisy.hand) == ["Knife", *drawn]


@pytest.mark.parametrize(("enemy", "difficulty", "zone"), [(ZEALOT, 5, Zone.ENCOUNTER_DECK), (PRIEST, 3, Zone.ENEMIES)])
def test_persuasion(table, enemy, difficulty, zone):
    daisy = table.seat(DAISY, hand=["04105"])
    table.spawn(THUG)
    table.spawn("Mob Enforcer")
    assert not daisy.can("play", "04105")
    heard = table.spawn(enemy, engaged_with=daisy)
    daisy.play("04105", token=0)
    assert (table.last_test[2], heard.zone, heard.exhausted) == (difficulty, zone, enemy == PRIEST)
    assert daisy.damage == 0


def test_persuasion_ruling_an_enemy_needs_an_encounter_back(table):
    daisy = table.seat(DAISY, hand=["04105"])
    enemy = table.spawn(props.enemy("Turncoat", traits=("Humanoid",), is_back=True))
    daisy.play("04105", token=0)
    assert (table.last_test[0], enemy.in_play) == (True, True)


def test_truth_from_fiction_ruling_no_secrets_on_other_uses(table):
    here, _ = rooms(table, 0, 0)
    daisy = table.seat(DAISY, hand=["04152"], in_play=["03027", "Flashlight"])
    assert not daisy.can("play", "04152")
    here.clues = 1
    assert not daisy.can("play", "04152", "Flashlight")
    daisy.play("04152")
    assert daisy.find("03027").uses == 5


@pytest.mark.parametrize("clues", [0, 1])
def test_the_upgraded_truth_from_fiction(table, clues):
    rooms(table, clues, 0)
    daisy, skids = table.seat(DAISY, hand=["53003"], in_play=["03027"]), table.seat(SKIDS, in_play=["04307"])
    daisy.play("53003")
    daisy.choose("In the Know", *["Pnakotic"] * (1 + clues))
    assert (daisy.find("03027").uses, skids.find("04307").uses) == (4, 4 + clues)


def test_vantage_point_after_a_reveal(table):
    hallway, attic = table.location("Hallway", clues=1), table.location("Attic", revealed=False)
    daisy = table.seat(DAISY, hand=["04306"])
    daisy.undergo(lambda: do.reveal_location(attic))
    daisy.play("04306")
    daisy.choose(hallway)
    assert (clues_on([hallway, attic]), values.shroud(attic)) == ([0, 3], 0)


def test_vantage_point_after_an_entry_lasts_for_the_turn(table):
    daisy = table.seat(DAISY, hand=["04306", "04306"])
    cellar = table.set_aside(CELLAR)
    daisy.undergo(lambda: do.put_location_into_play(cellar))
    daisy.play("04306")
    daisy.decline()
    assert values.shroud(cellar) == 3
    table.end_turn()
    daisy.undergo(lambda: do.put_location_into_play(table.set_aside("Attic")))
    assert (values.shroud(cellar), table.prompt) == (4, None)
