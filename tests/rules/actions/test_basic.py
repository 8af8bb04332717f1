import pytest

from tests.rules.props import enemy, lay_map, names


def test_three_actions_and_no_fourth(table):
    roland = table.seat("Roland Banks")

    for _ in range(3):
        roland.gain_resource()

    assert (roland.resources, roland.can("resource")) == (8, False)


def test_draw_takes_the_top_card(table):
    roland = table.seat("Roland Banks", deck=["Knife"])

    roland.draw()

    assert (names(roland.hand), roland.actions) == (["Knife"], 2)


@pytest.mark.parametrize(("token", "found"), [(-1, 1), (-2, 0)])
def test_investigating_tests_intellect_against_shroud(table, token, found):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=2))

    roland.investigate(token=token)

    assert (roland.clues, roland.at.clues) == (found, 2 - found)


def test_a_location_without_clues_can_be_investigated_successfully(table):
    roland = table.seat("Roland Banks", in_play=["Dr. Milan Christopher"])

    roland.investigate(token=0)
    roland.use("Dr. Milan Christopher")

    assert (roland.clues, roland.resources) == (0, 6)


def test_a_move_goes_to_a_connecting_location_only(table):
    a, b, c = lay_map(table, "ABC")
    roland = table.seat("Roland Banks", at=a)

    assert [roland.can("move", target=place) for place in (a, b, c)] == [False, True, False]


def test_a_location_gets_its_clues_on_the_first_entry_only(table):
    roland = table.seat("Roland Banks", at="Hallway")
    table.seat("Daisy Walker")
    cellar = table.location("Cellar", revealed=False)

    roland.move(cellar)
    assert (cellar.revealed, cellar.clues) == (True, 4)
    roland.move("Hallway")
    roland.move(cellar)

    assert cellar.clues == 4


def test_engaged_enemies_come_along_even_if_exhausted(table):
    a, b = lay_map(table, "AB")
    roland = table.seat("Roland Banks", at=a)
    engaged = table.spawn("Ghoul Minion", engaged_with=roland, exhausted=True)
    loose = table.spawn("Swarm of Rats", exhausted=True)

    roland.move(b)

    assert (engaged.at, loose.at) == (b, a)


@pytest.mark.parametrize(("token", "damage"), [(-2, 1), (-3, 0)])
def test_fighting_tests_combat_against_fight(table, token, damage):
    roland = table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.fight(ghoul, token=token)

    assert (ghoul.damage, roland.damage) == (damage, 0)


def test_a_miss_deals_the_weapons_damage_to_the_engaged_investigator(table):
    roland = table.seat("Roland Banks", in_play=[".45 Automatic"], hand=["Vicious Blow"])
    daisy = table.seat("Daisy Walker")
    ghoul = table.spawn("Ghoul Minion", engaged_with=daisy)

    roland.use(".45 Automatic", token="auto-fail", commit=["Vicious Blow"])

    assert (daisy.damage, ghoul.damage) == (2, 0)


def test_who_can_be_fought_evaded_and_engaged(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    his, hers = table.spawn("Ghoul Minion", engaged_with=roland), table.spawn("Ghoul Minion", engaged_with=daisy)
    loose, far = table.spawn("Ghoul Minion", exhausted=True), table.spawn("Ghoul Minion", at="Study")

    def targets(kind):
        return [card for card in (his, hers, loose, far) if roland.can(kind, target=card)]

    assert (targets("fight"), targets("evade"), targets("engage")) == ([his, hers, loose], [his], [hers, loose])


def test_a_dash_cannot_be_tested_against(table):
    roland = table.seat("Roland Banks")
    table.spawn(enemy("Fog", fight=None, evade=None), engaged_with=roland)

    assert (roland.can("fight"), roland.can("evade")) == (False, False)


@pytest.mark.parametrize(("token", "evaded"), [(0, True), (-1, False)])
def test_evading_tests_agility_against_evade(table, token, evaded):
    roland = table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.evade(ghoul, token=token)

    assert (ghoul.exhausted, ghoul.engaged is None) == (evaded, evaded)


def test_engaging_takes_an_enemy_from_another_and_that_enemy_does_not_attack(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    ghoul = table.spawn("Ghoul Minion", engaged_with=daisy)

    roland.engage(ghoul)

    assert (ghoul.engaged, roland.damage, daisy.damage) == (roland.card, 0, 0)


def test_an_asset_stays_and_an_event_is_discarded(table):
    roland = table.seat("Roland Banks", hand=["Machete", "Emergency Cache", "Guts"])

    roland.play("Machete")
    roland.play("Emergency Cache")

    assert (names(roland.play_area), names(roland.discard), roland.resources) == (["Machete"], ["Emergency Cache"], 5)
    assert (roland.actions, roland.can("play", "Guts")) == (1, False)


def test_whose_abilities_can_be_activated(table):
    roland = table.seat("Roland Banks")
    near = table.seat("Daisy Walker", in_play=["Haunted", "Old Book of Lore"])
    far = table.seat("Agnes Baker", at="Study", in_play=["Psychosis"])
    corsairs = table.attach("Hunted by Corsairs", table.game.act)

    cards = (near.find("Haunted"), corsairs, near.find("Old Book of Lore"), far.find("Psychosis"))
    assert [roland.can("use", card) for card in cards] == [True, True, False, False]
