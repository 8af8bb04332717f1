import pytest

from arkham.rules import do
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Zone

PETE = '"Ashcan" Pete'


def test_zoey_gains_a_resource_and_her_cross_burns_an_engaging_enemy(table):
    zoey = table.seat("Zoey Samaras", in_play=["Zoey's Cross"], resources=0)

    ghoul = zoey.encounter("Ghoul Minion")
    zoey.use("Zoey Samaras")
    zoey.use("Zoey's Cross")

    assert (zoey.resources, ghoul.damage, zoey.find("Zoey's Cross").exhausted) == (0, 1, True)


def test_02001_ruling_each_swarm_card_that_engages_zoey_pays(table):
    zoey = table.seat("Zoey Samaras")
    zoog = table.spawn("Stealthy Zoog", swarm=2, exhausted=True)

    zoey.engage(zoog)
    zoey.use("Zoey Samaras")

    assert zoey.resources == 8


def test_02006_ruling_a_massive_enemy_never_becomes_engaged(table):
    zoey = table.seat("Zoey Samaras", in_play=["Zoey's Cross"])
    giant = table.set_aside("Umôrdhoth")

    table.run(lambda: do.spawn(giant, zoey.card, [zoey.location]))

    assert giant.in_play
    assert table.prompt is None


def test_zoeys_elder_sign_adds_damage_to_a_hit(table):
    zoey = table.seat("Zoey Samaras")
    priest = table.spawn("Ghoul Priest", engaged_with=zoey)

    zoey.fight(priest, token="elder sign")

    assert (table.last_test, priest.damage) == ((True, 5, 4), 2)


def smitten(table, zoey):
    table.location("Miskatonic University")
    table.location("Northside")
    _, ghoul = table.stack_encounters("Rotting Remains", "Flesh-Eater")
    return zoey.draw_card("Smite the Wicked"), ghoul


def test_02007_ruling_smite_the_wicked_overrides_where_the_enemy_spawns(table):
    smite, ghoul = smitten(table, table.seat("Zoey Samaras", at="Rivertown"))

    assert (ghoul.at.name, smite.host) == ("Northside", ghoul)
    assert [card.name for card in table.game.encounter_discard] == ["Rotting Remains"]


@pytest.mark.parametrize(("slain", "trauma"), [(False, 1), (True, 0)])
def test_02007_ruling_zoey_suffers_on_resigning_unless_anyone_slew_the_wicked(table, slain, trauma):
    roland = table.seat("Roland Banks", at="Rivertown")
    zoey = table.seat("Zoey Samaras")
    _, ghoul = smitten(table, zoey)
    if slain:
        table.run(lambda: do.defeat(ghoul, roland.card))

    table.run(lambda: do.resign(roland.card))
    table.run(lambda: do.resign(zoey.card))

    assert (roland.mental_trauma, zoey.mental_trauma) == (0, trauma)


def test_02007_ruling_with_no_enemy_in_the_deck_smite_is_discarded(table):
    assert table.seat("Zoey Samaras").draw_card("Smite the Wicked").zone is Zone.DISCARD


@pytest.mark.parametrize(("token", "clues"), [(0, 2), (-1, 1)])
def test_rex_finds_another_clue_by_a_margin_of_two(table, token, clues):
    rex = table.seat("Rex Murphy")
    rex.location.clues = 3

    rex.investigate(token=token)
    if clues == 2:
        rex.use("Rex Murphy")

    assert rex.clues == clues


def test_02002_ruling_rex_finds_a_clue_even_while_burgling(table):
    rex = table.seat("Rex Murphy", in_play=["Burglary"])
    rex.location.clues = 3

    rex.use("Burglary", token=0)
    rex.use("Rex Murphy")

    assert (rex.clues, rex.resources) == (1, 8)


@pytest.mark.parametrize(("answer", "result", "cards"), [("No", (True, 5, 4), 0), ("Yes", (False, 0, 4), 3)])
def test_rexs_elder_sign(table, answer, result, cards):
    rex = table.seat("Rex Murphy")

    rex.test("willpower", 4, token="elder sign")
    rex.choose(answer)

    assert (table.last_test, len(rex.hand)) == (result, cards)


@pytest.mark.parametrize(("clues", "cards"), [(2, 2), (7, 5)])
def test_search_for_the_truth(table, clues, cards):
    rex = table.seat("Rex Murphy", hand=["Search for the Truth"], clues=clues)

    rex.play("Search for the Truth")

    assert len(rex.hand) == cards


@pytest.mark.parametrize(
    ("tokens", "result", "zone"),
    [
        ([1, -1], (True, 2, 2), Zone.THREAT_AREA),
        ([0, -2], (False, 1, 2), Zone.DECK),
        ([-2], (False, 1, 2), Zone.THREAT_AREA),
    ],
)
def test_rexs_curse_makes_him_succeed_twice(table, tokens, result, zone):
    rex = table.seat("Rex Murphy")
    curse = rex.draw_card("Rex's Curse")

    rex.test("willpower", 2, token=tokens)

    assert (table.last_test, curse.zone) == (result, zone)


def test_02002_ruling_failing_on_purpose_with_the_second_token_lifts_the_curse(table):
    rex = table.seat("Rex Murphy", in_play=["Rex's Curse"])

    rex.test("willpower", 2, token=[0, "elder sign"])
    rex.choose("Yes")

    assert (len(rex.hand), rex.find("Rex's Curse").zone) == (3, Zone.DECK)


def test_jenny_collects_two_resources_and_her_elder_sign_counts_them(table):
    jenny = table.seat("Jenny Barnes")
    roland = table.seat("Roland Banks")

    table.phase("upkeep")
    jenny.test("combat", 1, token="elder sign")

    assert (jenny.resources, roland.resources, table.last_test) == (7, 6, (True, 10, 1))


def test_jennys_guns_hold_as_much_ammo_as_she_paid(table):
    jenny = table.seat("Jenny Barnes", hand=["Jenny's Twin .45s"])

    jenny.play("Jenny's Twin .45s")
    assert table.labels == ["0", "1", "2", "3", "4", "5"]
    jenny.choose(3)
    priest = table.spawn("Ghoul Priest", engaged_with=jenny)
    jenny.use("Jenny's Twin .45s", token=0)

    assert (jenny.resources, jenny.find("Jenny's Twin .45s").uses) == (2, 2)
    assert (table.last_test, priest.damage) == ((True, 5, 4), 2)


def test_02010_ruling_put_into_play_the_guns_are_empty(table):
    jenny = table.seat("Jenny Barnes")
    guns = jenny.give("Jenny's Twin .45s")

    table.run(lambda: do.put_into_play(guns, jenny.card))

    assert (guns.in_play, guns.uses) == (True, 0)


def test_02011_ruling_anyone_can_follow_izzies_trail(table):
    daisy = table.seat("Daisy Walker", at=table.location("Northside", clues=2))
    jenny = table.seat("Jenny Barnes", at="Rivertown")
    table.location("Miskatonic University")
    izzie = jenny.draw_card("Searching for Izzie")

    daisy.use(izzie, token=0)

    assert (jenny.discard, daisy.clues, daisy.actions) == ([izzie], 0, 1)


def test_02011_ruling_resigning_with_izzie_unfound_is_a_trauma(table):
    jenny = table.seat("Jenny Barnes")
    jenny.draw_card("Searching for Izzie")

    table.run(lambda: do.resign(jenny.card))

    assert jenny.mental_trauma == 1


def test_02004_ruling_jims_skull_is_zero_but_keeps_its_other_effects(table):
    jim = table.seat("Jim Culver", in_play=["Shrivelling"])
    table.on_table("01104")
    ghoul = table.spawn("Ghoul Priest", engaged_with=jim)

    jim.use("Shrivelling", token="skull")

    assert (table.last_test, ghoul.damage, jim.horror) == ((True, 4, 4), 2, 1)


def test_jim_may_make_his_elder_sign_a_skull_for_the_trumpet(table):
    jim = table.seat("Jim Culver", at="Rivertown", in_play=["Jim's Trumpet"])
    near = table.seat("Roland Banks", at="Miskatonic University", horror=2)
    far = table.seat("Daisy Walker", at="Northside", horror=2)

    jim.test("willpower", 1, token="elder sign")
    jim.choose("Elder sign")
    assert table.last_test == (True, 5, 1)

    jim.test("willpower", 1, token="elder sign")
    jim.choose("Skull")
    assert not jim.can("use", "Jim's Trumpet", target=far)
    jim.use("Jim's Trumpet", target=near)
    assert (table.last_test, near.horror) == ((True, 4, 1), 1)


def test_02013_ruling_final_rhapsody_reveals_five_at_once(table):
    jim = table.seat("Jim Culver")

    jim.draw_card("Final Rhapsody", token=["skull", "auto-fail", 0, "cultist", "skull"])

    assert (jim.damage, jim.horror) == (3, 3)


def test_02005_ruling_duke_begins_in_play_for_nothing(table):
    pete = table.seat(PETE, deck=["Duke"])

    table.run(lambda: prepare_investigators(table.game))
    pete.decline()

    assert (pete.find("Duke").in_play, pete.resources, len(pete.hand)) == (True, 5, 5)


def test_duke_bites_and_pete_readies_him_once_a_round(table):
    pete = table.seat(PETE, in_play=["Duke"], hand=["Knife", "Knife"])
    priest = table.spawn("Ghoul Priest", engaged_with=pete)

    pete.use("Duke", ability="bite", token=0)
    assert (table.last_test, priest.damage) == ((True, 4, 4), 2)
    pete.use(PETE, target="Duke")
    pete.use("Duke", ability="bite", token=0)

    assert (priest.damage, len(pete.hand)) == (4, 1)
    assert not pete.can("use", PETE)


def test_petes_elder_sign_readies_duke(table):
    pete = table.seat(PETE, in_play=["Duke"])

    pete.use("Duke", ability="sniff", token="elder sign")

    assert (table.last_test, pete.find("Duke").exhausted) == ((True, 6, 2), False)


def test_02014_ruling_duke_moves_then_investigates_unprovoked_by_what_waits_there(table):
    pete = table.seat(PETE, at="Rivertown", in_play=["Duke", "Frozen in Fear"])
    campus = table.location("Miskatonic University", revealed=False)
    ghoul = table.spawn("Ghoul Minion", at=campus)

    pete.use("Duke", target=campus, token=0)

    assert (pete.at, pete.clues, pete.actions, pete.damage) == (campus, 1, 2, 0)
    assert ghoul.engaged is pete.card


def test_02015_ruling_nightmares_keep_assets_exhausted_until_anyone_ends_them(table):
    roland = table.seat("Roland Banks")
    pete = table.seat(PETE, in_play=["Duke"])
    nightmares = pete.draw_card("Wracked by Nightmares")

    table.phase("upkeep")
    assert pete.find("Duke").exhausted
    table.begin_turn(roland)
    roland.use(nightmares)
    table.phase("upkeep")

    assert not pete.find("Duke").exhausted
