import pytest

from arkham.rules import do, values
from arkham.rules.terms import AGILITY, Zone
from tests.content.player.rogue_props import BOSS, DAISY, RUNT, SKIDS, THUG
from tests.rules import props
from tests.rules.props import names, play_on

DOUBLE = "05320"
OWE = '"You owe me one!"'


def test_05028_ruling_well_connected_follows_your_resources(table):
    skids = table.seat(SKIDS, in_play=["05028", "Hard Knocks"], hand=["54006"], resources=20)
    assert not skids.can("play", "54006")

    skids.test("agility", 1, token=0, pause=True)
    skids.use("05028")
    skids.use("Hard Knocks")
    table.resume()

    assert table.last_test[1] == 4 + 1 + 3


def test_the_upgraded_well_connected_can_be_readied_once_a_round(table):
    skids = table.seat(SKIDS, in_play=["54006"], hand=["05028"], resources=10)
    assert not skids.can("play", "05028")

    skids.test("agility", 1, token=0, pause=True)
    for _ in range(3):
        skids.use("54006")
    assert not skids.can("use", "54006")
    table.resume()

    assert (table.last_test[1], skids.resources) == (4 + 2 + 2, 8)


@pytest.mark.parametrize(("tarot", "agility"), [("05031", 5), ("54005", 4)])
def test_a_tarot_enters_play_from_the_opening_hand(table, tarot, agility):
    skids = table.seat(SKIDS, deck=[tarot], deck_size=5)
    table.game.round = 0

    play_on(table, "setup", "investigation")
    skids.decline()
    skids.use(tarot)

    assert (skids.find(tarot).in_play, values.skill(skids.card, AGILITY)) == (True, agility)


def test_another_day_another_dollar_adds_to_the_starting_resources(table):
    skids = table.seat(SKIDS, deck=["05278", "05278"])
    table.game.round = 0

    play_on(table, "setup", "investigation")
    skids.decline()

    assert skids.resources == 9


@pytest.mark.parametrize(("answer", "value"), [("No", 5), ("Yes", 7)])
def test_the_knight_of_swords_widens_a_success(table, answer, value):
    skids = table.seat(SKIDS, in_play=["54005"])

    skids.test("agility", 4, token=0)
    skids.use("54005")
    skids.choose(answer)

    assert (table.last_test[1], skids.find("54005").in_play) == (value, answer == "No")


@pytest.mark.parametrize(
    ("last", "answers", "gains"), [("elder sign", ["No", "Draw", "Gain"], (1, 6)), ("skull", [], (0, 5))]
)
def test_henry_wan_pays_for_each_token_unless_an_ill_omen_shows(table, last, answers, gains):
    skids = table.seat(SKIDS, in_play=["Henry Wan"])
    bag = table.game.bags["chaos"]

    skids.use("Henry Wan", token=[-1, last])
    assert len(table.game.bags["chaos"]) == len(bag) - 1
    skids.choose("Yes", *answers)

    assert ((len(skids.hand), skids.resources), table.game.bags["chaos"]) == (gains, bag)


@pytest.mark.parametrize(("token", "second", "ammo"), [(1, 2, 3), (0, 0, 4)])
def test_the_thompson_hits_a_second_enemy_whose_fight_is_within_the_margin(table, token, second, ammo):
    skids = table.seat(SKIDS, in_play=["05187"])
    thug, boss = table.spawn(THUG, engaged_with=skids), table.spawn(BOSS, engaged_with=skids)

    skids.use("05187", thug, token=token)
    if second:
        skids.choose("another enemy", boss)

    assert (thug.damage, boss.damage, skids.find("05187").uses) == (2, second, ammo)


def test_the_rogues_sour_mash_steadies_and_then_smashes(table):
    skids = table.seat(SKIDS, in_play=["05190"])
    skids.encounter("Rotting Remains", token=0, pause=True)
    skids.use("05190")
    table.resume()
    assert table.last_test[1] == 5
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use("05190", token=0)

    assert (table.last_test[1], thug.damage, skids.assets) == (6, 2, [])


def test_investments_grow_to_ten_and_are_cashed_when_ready(table):
    skids = table.seat(SKIDS, in_play=["Investments"], hand=["Contraband"])
    fund = skids.find("Investments")
    fund.uses = 6
    skids.use(fund, ability="grow")
    assert (fund.uses, skids.can("use", fund)) == (7, False)
    skids.play("Contraband")
    fund.exhausted = False

    skids.use(fund)

    assert (skids.resources, fund.zone) == (1 + 10, Zone.DISCARD)


def test_double_double_plays_an_event_again_at_its_cost_but_for_no_action(table):
    skids = table.seat(SKIDS, in_play=[DOUBLE], hand=["50006"])

    skids.play("50006")
    skids.use(DOUBLE)

    assert (skids.resources, skids.actions, names(skids.discard)) == (15, 2, ["Hot Streak"])


def test_05320_ruling_an_event_can_answer_its_trigger_twice(table):
    first, second, third = props.lay_map(table, "ABC")
    skids = table.seat(SKIDS, at=first, in_play=[DOUBLE], hand=["02025"])

    thug = skids.encounter(THUG)
    skids.play("02025", second)
    skids.use(DOUBLE)
    skids.choose("Room C")

    assert (skids.at, thug.at, skids.resources) == (third, first, 3)


def test_05320_ruling_evidence_can_be_doubled(table):
    skids = table.seat(SKIDS, in_play=[DOUBLE], hand=["Evidence!"])
    skids.at.clues = 3

    skids.fight(table.spawn(RUNT, engaged_with=skids), token=0)
    skids.play("Evidence!")
    skids.use(DOUBLE)

    assert skids.clues == 2


def test_05320_ruling_the_second_play_can_bring_the_card_back(table):
    skids = table.seat(SKIDS, in_play=[DOUBLE], hand=["60324"])
    table.spawn(THUG, engaged_with=skids)

    skids.play("60324", token=[-5, 0])
    skids.use(DOUBLE)
    table.end_turn()

    assert names(skids.hand) == ["Slip Away"]


def test_05320_ruling_neither_pay_day_nor_a_removed_event_pays_twice(table):
    skids = table.seat(SKIDS, in_play=[DOUBLE], hand=["04233", "03310"])

    skids.play("04233")
    skids.take(damage=8)
    skids.play("03310")

    assert (table.prompt, skids.resources, skids.damage) == (None, 5, 6)


def test_05029_ruling_money_talks_replaces_any_test_and_takes_only_wild_icons(table):
    skids = table.seat(SKIDS, hand=["Money Talks", "Guts", "Unexpected Courage"], in_play=["Holy Rosary"], resources=9)

    skids.encounter("Rotting Remains", token=0, pause=True)
    skids.play("Money Talks")
    assert not skids.can("commit", "Guts")
    assert table.view(skids).test.skill == "resource"
    skids.commit("Unexpected Courage")
    table.resume()

    assert table.last_test == (True, 4 + 2, 3)


@pytest.mark.parametrize(("resources", "icons"), [(4, 1), (5, 2), (10, 3), (15, 3)])
def test_cunning_grows_with_your_resources_once_committed(table, resources, icons):
    skids = table.seat(SKIDS, hand=["Cunning"], resources=resources)
    assert values.icons(skids.find("Cunning"), AGILITY) == 1  # By ruling.

    skids.test("agility", 1, commit=["Cunning"], token=0)

    assert table.last_test[1] == 4 + icons


@pytest.mark.parametrize(
    ("how", "room", "clues", "cost"),
    [(None, 0, 1, 2), ("with 2 clues", 0, 2, 4), ("with reach", 1, 1, 4), ("with 2 clues and reach", 2, 2, 6)],
)
def test_intel_report_sells_clues_and_reach(table, how, room, clues, cost):
    rooms = props.lay_map(table, "ABCD")
    for each in rooms:
        each.clues = 3
    skids = table.seat(SKIDS, at=rooms[0], hand=["Intel Report"], resources=6)
    assert not skids.can("play", "Intel Report", rooms[3], "with reach")

    skids.play("Intel Report", rooms[room], how)

    assert (skids.clues, rooms[room].clues, skids.resources) == (clues, 3 - clues, 6 - cost)


def test_an_extra_that_cannot_be_paid_for_is_not_offered(table):
    skids = table.seat(SKIDS, hand=["Intel Report"], resources=3)
    skids.at.clues = 2

    assert (skids.can("play", "Intel Report"), skids.can("play", ability="with 2 clues")) == (True, False)


@pytest.mark.parametrize(("how", "room", "evaded"), [(None, 0, 1), ("with 2 enemies and reach", 1, 2)])
def test_decoy_evades_with_no_test(table, how, room, evaded):
    rooms = props.lay_map(table, "AB")
    skids = table.seat(SKIDS, at=rooms[0], hand=["Decoy"], resources=6)
    enemies = [table.spawn(kind, at=rooms[room]) for kind in (THUG, RUNT, BOSS)]

    skids.play("Decoy", enemies[0], how)

    assert ([enemy.exhausted for enemy in enemies], skids.damage) == ([True, evaded == 2, False], 0)


@pytest.mark.parametrize(("how", "room", "damage"), [(None, 0, 1), ("with 2 damage", 0, 2), ("with reach", 1, 1)])
def test_a_small_favor_hurts_any_but_an_elite(table, how, room, damage):
    rooms = props.lay_map(table, "AB")
    skids = table.seat(SKIDS, at=rooms[0], hand=["Small Favor"])
    thug, boss = [table.spawn(kind, at=rooms[room], exhausted=True) for kind in (THUG, BOSS)]
    assert not skids.can("play", "Small Favor", boss, how)

    skids.play("Small Favor", thug, how)

    assert thug.damage == damage


def test_swift_reflexes_takes_an_action_in_anothers_turn_but_not_during_an_action(table):
    skids, daisy = table.seat(SKIDS), table.seat(DAISY, hand=["Swift Reflexes"])
    skids.investigate(token=0, pause=True)
    skids.decline()
    assert table.prompt is None
    table.resume()

    daisy.play("Swift Reflexes")
    daisy.draw()

    assert (names(daisy.hand), daisy.actions, table.game.active) == (["Filler"], 3, skids.card)


def test_you_owe_me_one_borrows_a_card_that_stays_its_owners(table):
    skids = table.seat(SKIDS, hand=[OWE])
    daisy = table.seat(DAISY, hand=["Knife", "Daisy's Tote Bag", "Dark Memory", "Guts"])
    knife = daisy.find("Knife")

    skids.play(OWE, daisy)
    assert table.labels == ["Knife", "None"]
    skids.choose(knife)
    assert (skids.assets, skids.resources, len(skids.hand), len(daisy.hand)) == ([knife], 4, 1, 4)
    table.run(lambda: do.discard(knife))

    assert daisy.discard == [knife]
