import pytest

from arkham.rules import do
from arkham.rules.terms import Zone

CAROLYN, PRESTON, INHERITANCE = "Carolyn Fern", "Preston Fairmont", "Family Inheritance"


def test_carolyn_pays_whoever_her_cards_heal_of_horror(table):
    carolyn = table.seat(CAROLYN, in_play=["01019"])
    roland = table.seat("Roland Banks", horror=2, damage=1)

    carolyn.use("First Aid")
    carolyn.choose("Damage")
    carolyn.use("First Aid")
    carolyn.use(CAROLYN)

    assert (roland.damage, roland.horror, roland.resources, carolyn.resources) == (0, 1, 6, 5)


def test_05001_ruling_healing_by_another_players_card_or_a_location_pays_nothing(table):
    roland = table.seat("Roland Banks", in_play=["01019"], at="01131")
    carolyn = table.seat(CAROLYN, horror=5)

    roland.use("First Aid")
    table.begin_turn(carolyn)
    carolyn.use(carolyn.location)

    assert (carolyn.horror, carolyn.resources) == (1, 5)


def test_carolyns_elder_sign_heals_an_ally(table):
    carolyn = table.seat(CAROLYN)
    roland = table.seat("Roland Banks", in_play=["Beat Cop"])
    cop = roland.find("Beat Cop")
    cop.horror = 1

    carolyn.test("combat", 1, token="elder sign")
    carolyn.choose(cop)
    carolyn.use(CAROLYN)

    assert (table.last_test, cop.horror, roland.resources) == ((True, 3, 1), 0, 6)


def test_hypnotic_therapy_heals_and_then_offers_a_card(table):
    carolyn = table.seat(CAROLYN, in_play=["Hypnotic Therapy"])
    roland = table.seat("Roland Banks", horror=2)

    carolyn.use("Hypnotic Therapy", token=-2)
    roland.choose("Yes")
    carolyn.decline()

    assert (table.last_test, roland.horror, len(roland.hand)) == ((True, 2, 2), 1, 1)


def test_05001_ruling_additional_healing_pays_only_once(table):
    carolyn = table.seat(CAROLYN, in_play=["Hypnotic Therapy", "01019"], horror=3)

    carolyn.use("First Aid")
    carolyn.use("Hypnotic Therapy")
    carolyn.use(CAROLYN)

    assert (carolyn.horror, carolyn.resources) == (1, 6)


def test_rational_thought_takes_all_of_carolyns_healing_and_pays_nothing(table):
    carolyn = table.seat(CAROLYN, in_play=["01019"], horror=1)
    roland = table.seat("Roland Banks", horror=2)
    doubt = carolyn.draw_card("Rational Thought")

    assert not carolyn.can("use", "First Aid", target=roland)
    carolyn.use("First Aid")

    assert (doubt.horror, carolyn.horror, carolyn.resources) == (3, 1, 5)


def test_another_healer_chooses_and_rational_thought_goes_with_its_last_horror(table):
    roland = table.seat("Roland Banks", in_play=["01019"])
    carolyn = table.seat(CAROLYN, horror=1)
    doubt = carolyn.draw_card("Rational Thought")
    doubt.horror = 1

    roland.use("First Aid")
    roland.choose(doubt)

    assert (doubt.zone, carolyn.horror) == (Zone.DISCARD, 1)


def heir(table, **seating):
    preston = table.seat(PRESTON, **seating)
    inheritance = preston.give(INHERITANCE, Zone.PLAY_AREA)
    table.begin_turn(preston)
    return preston, inheritance


def test_preston_gains_from_cards_onto_the_inheritance_but_otherwise_into_his_pool(table):
    preston, inheritance = heir(table, hand=["Emergency Cache"])

    preston.play("Emergency Cache")
    preston.gain_resource()
    assert (preston.resources, inheritance.count("resources")) == (6, 7)

    table.end_turn()
    table.phase("upkeep")
    assert (preston.resources, inheritance.count("resources")) == (7, 0)


def test_the_inheritance_can_be_withdrawn(table):
    preston, inheritance = heir(table)

    preston.use(INHERITANCE)

    assert (preston.resources, inheritance.count("resources"), preston.actions) == (9, 0, 2)


def test_the_inheritance_pays_for_cards_in_the_share_that_preston_chooses(table):
    preston, inheritance = heir(table, hand=['Lodge "Debts"'], resources=7)

    preston.play('Lodge "Debts"')
    assert table.labels == ["3", "4"]
    preston.choose(3)

    assert (preston.resources, inheritance.count("resources")) == (0, 1)
    assert preston.find('Lodge "Debts"').zone is Zone.REMOVED


def test_the_inheritance_pays_for_abilities(table):
    preston, inheritance = heir(table, in_play=["01049"], resources=0)

    preston.test("combat", 2, token=0, pause=True)
    preston.use("Hard Knocks")
    table.resume()

    assert (table.last_test, inheritance.count("resources")) == ((True, 2, 2), 3)


def test_05011_ruling_paranoia_spares_the_inheritance(table):
    preston, inheritance = heir(table)

    preston.draw_card("Paranoia")

    assert (preston.resources, inheritance.count("resources")) == (0, 4)


@pytest.mark.parametrize(("answer", "succeeds", "left"), [("Yes", True, 2), ("No", False, 4)])
def test_prestons_elder_sign(table, answer, succeeds, left):
    preston, inheritance = heir(table, resources=0)

    preston.test("combat", 9, token="elder sign")
    preston.choose(answer)

    assert (table.last_test[0], inheritance.count("resources")) == (succeeds, left)


def test_lodge_debts_left_in_hand_are_a_trauma(table):
    preston = table.seat(PRESTON, hand=['Lodge "Debts"'])

    table.run(lambda: do.resign(preston.card))

    assert preston.mental_trauma == 1


def test_05001_ruling_liquid_courage_pays_once_for_its_two_points(table):
    carolyn = table.seat(CAROLYN, in_play=["02024"], horror=3)

    carolyn.use("Liquid Courage", token=0)
    carolyn.use(CAROLYN)

    assert (carolyn.horror, carolyn.resources) == (1, 6)
