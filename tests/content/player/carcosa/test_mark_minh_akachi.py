import pytest

from arkham.rules import can, do, values
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import COMBAT, Zone

SOPHIE = "03009"
MINH = "Minh Thi Phan"
KING = "03011"


def test_03009_ruling_sophie_is_in_play_before_the_opening_hand(table):
    mark = table.seat("Mark Harrigan", deck=[SOPHIE])

    table.run(lambda: prepare_investigators(table.game))
    assert mark.find(SOPHIE).in_play
    mark.decline()

    assert not can.leave(mark.find(SOPHIE))


def test_sophie_trades_damage_for_skill_and_mark_draws_once_a_phase(table):
    mark = table.seat("Mark Harrigan", in_play=[SOPHIE])

    mark.test("intellect", 6, token=0, pause=True)
    mark.use("Sophie")
    mark.use("Mark Harrigan")
    mark.use("Sophie")
    table.resume()

    assert (table.last_test, mark.damage, len(mark.hand)) == ((True, 6, 6), 2, 1)


def test_mark_draws_for_damage_on_an_ally_but_not_for_horror(table):
    mark = table.seat("Mark Harrigan", in_play=["Beat Cop"])

    mark.take(horror=1)
    mark.choose("Beat Cop")
    mark.take(damage=1)
    mark.choose("Beat Cop")
    mark.use("Mark Harrigan")

    assert len(mark.hand) == 1


def test_sophie_flips_at_five_damage_and_back_at_four(table):
    mark = table.seat("Mark Harrigan", in_play=[SOPHIE], damage=4)
    sophie = mark.find(SOPHIE)

    mark.take(damage=1)
    mark.decline()
    assert (sophie.code, values.skill(mark.card, COMBAT), can.leave(sophie)) == ("03009b", 4, False)

    table.run(lambda: do.heal(mark.card, damage=1))
    assert (sophie.code, values.skill(mark.card, COMBAT)) == (SOPHIE, 5)


def test_the_home_front_moves_a_wound_and_marks_elder_sign_counts_them(table):
    mark = table.seat("Mark Harrigan", hand=["The Home Front"], damage=3)
    priest = table.spawn("Ghoul Priest", engaged_with=mark)

    mark.fight(priest, commit=["The Home Front"], token="elder sign")
    mark.choose("Home Front")

    assert (table.last_test, mark.damage, priest.damage) == ((True, 12, 4), 2, 2)


def test_shell_shock(table):
    mark = table.seat("Mark Harrigan", damage=5)

    mark.draw_card("Shell Shock")

    assert mark.horror == 2


def test_minh_adds_an_icon_once_a_round_for_each_investigator(table):
    minh = table.seat(MINH, hand=["Knife", "Knife"])
    roland = table.seat("Roland Banks", hand=["Knife"])

    minh.test("combat", 7, token=0, pause=True)
    minh.commit("Knife")
    minh.use(MINH)
    minh.commit("Knife")
    roland.commit("Knife")
    minh.use(MINH)
    table.resume()

    assert table.last_test == (True, 7, 7)


def test_minhs_elder_sign_returns_a_skill_to_its_owner(table):
    minh = table.seat(MINH)
    roland = table.seat("Roland Banks", hand=["Vicious Blow"])

    minh.test("combat", 1, token="elder sign", pause=True)
    roland.commit("Vicious Blow")
    minh.decline()
    table.resume()
    minh.choose("Vicious Blow")

    assert (table.last_test, [card.name for card in roland.hand]) == ((True, 4, 1), ["Vicious Blow"])


def test_analytical_mind_commits_one_card_from_afar_and_draws_too_late_to_commit_more(table):
    roland = table.seat("Roland Banks", at="Rivertown")
    minh = table.seat(MINH, at="Northside", in_play=["Analytical Mind"], hand=["Knife", "Knife"], deck=["Knife"])

    roland.test("combat", 5, token=0, pause=True)
    minh.commit("Knife")
    minh.decline()
    minh.use("Analytical Mind")

    assert (table.last_test, len(minh.hand)) == ((True, 5, 5), 2)


def test_analytical_mind_draws_nothing_for_two_cards(table):
    minh = table.seat(MINH, in_play=["Analytical Mind"], hand=["Knife", "Knife"])

    minh.test("combat", 1, token=0, commit=["Knife", "Knife"])
    minh.decline()
    minh.decline()

    assert minh.hand == []


@pytest.mark.parametrize("hand", [["Guts", "Unexpected Courage"], ["Guts", "Guts", "Unexpected Courage"]])
def test_the_king_in_yellow_bars_commits_that_cannot_reach_three(table, hand):
    minh = table.seat(MINH, hand=hand)
    king = minh.draw_card(KING)

    minh.test("willpower", 1, token=0, pause=True)

    assert table.last_test == (True, 4, 1)
    assert (king.zone, can.leave(king)) == (Zone.THREAT_AREA, False)


@pytest.mark.parametrize(("assists", "zone"), [(True, Zone.DISCARD), (False, Zone.PLAY_AREA)])
def test_the_king_in_yellow_takes_three_cards_and_leaves_for_six_icons(table, assists, zone):
    minh = table.seat(MINH, in_play=[KING], hand=["Overpower", "Unexpected Courage", "Knife"])

    minh.test("combat", 1, token=0, commit=["Knife"])
    minh.use(MINH) if assists else minh.decline()
    assert len(table.labels) == 2
    minh.commit("Overpower")
    if assists:
        minh.use(KING)
    else:
        minh.decline()
        minh.decline()

    assert (table.last_test[1], minh.find(KING).zone) == (7 + assists, zone)


def test_akachis_assets_get_a_charge_on_entering_and_from_her_elder_sign(table):
    akachi = table.seat("Akachi Onyele", hand=["Shrivelling", "Flashlight"])

    akachi.play("Shrivelling")
    akachi.play("Flashlight")
    assert [asset.uses for asset in akachi.assets] == [5, 3]

    akachi.test("combat", 1, token="elder sign")
    assert (table.last_test, [asset.uses for asset in akachi.assets]) == ((True, 4, 1), [6, 3])


@pytest.mark.parametrize(("way", "zone", "resources"), [("Return", Zone.HAND, 5), ("Cash", Zone.DISCARD, 10)])
def test_spirit_speaker(table, way, zone, resources):
    akachi = table.seat("Akachi Onyele", in_play=["Spirit-Speaker", "Shrivelling", "Flashlight"])

    akachi.use("Spirit-Speaker")
    akachi.choose(way)

    assert (akachi.find("Shrivelling").zone, akachi.resources) == (zone, resources)


@pytest.mark.parametrize(("offerings", "trauma"), [(3, 1), (4, 0)])
def test_angered_spirits_want_four_charges(table, offerings, trauma):
    akachi = table.seat("Akachi Onyele", in_play=["Shrivelling"])
    spirits, spell = akachi.draw_card("Angered Spirits"), akachi.find("Shrivelling")

    for _ in range(offerings):
        akachi.use(spirits)
        assert not akachi.can("use", spirits)
        spell.exhausted = False
    assert spell.uses == 5 - offerings
    table.run(lambda: do.resign(akachi.card))

    assert akachi.physical_trauma == trauma
