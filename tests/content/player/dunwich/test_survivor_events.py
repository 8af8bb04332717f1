import pytest

from arkham.rules.terms import Zone
from tests.content.player.survivor_props import BOSS, BRUTE, DAISY, HOUND, SKIDS, THUG
from tests.rules import props
from tests.rules.props import lay_map, names


@pytest.mark.parametrize("code", ["02034", "05282"])
@pytest.mark.parametrize(("foe", "moves"), [(THUG, True), (BOSS, False)])
def test_bait_and_switch_sends_an_evaded_enemy_away_unless_elite(table, code, foe, moves):
    _, hall = lay_map(table, "AB")
    skids = table.seat(SKIDS, hand=[code])
    enemy = table.spawn(foe, engaged_with=skids)

    skids.play(code, enemy, token=0)

    assert (enemy.exhausted, enemy.engaged, enemy.at is hall) == (True, None, moves)


def test_the_better_bait_and_switch_changes_places_with_a_neighbour(table):
    room, hall, attic = lay_map(table, "ABC")
    skids = table.seat(SKIDS, hand=["05282"])
    thug, boss, far = table.spawn(THUG, at=hall), table.spawn(BOSS, at=hall), table.spawn(BRUTE, at=attic)

    assert not skids.can("play", "05282", boss)
    assert not skids.can("play", "05282", far)
    skids.play("05282", thug, token=0)

    assert (skids.at, thug.at, thug.exhausted, boss.engaged) == (hall, room, True, skids.card)


@pytest.mark.parametrize(("weapon", "token", "damage"), [("01016", -3, 2), ("01047", -4, 1), ("01029", -5, 1)])
def test_02113_ruling_oops_deals_what_the_failed_attack_would(table, weapon, token, damage):
    skids = table.seat(SKIDS, hand=["Oops!"], in_play=[weapon])
    thug, brute = table.spawn(THUG, engaged_with=skids), table.spawn(BRUTE, engaged_with=skids)

    skids.use(weapon, thug, token=token)
    assert not skids.can("play", "Oops!", thug)
    skids.play("Oops!", brute)

    assert (thug.damage, brute.damage) == (0, damage)


def test_02113_ruling_damage_that_needs_a_success_does_not_count(table):
    skids = table.seat(SKIDS, hand=["Oops!", "Vicious Blow"])
    thug, brute = table.spawn(THUG, engaged_with=skids), table.spawn(BRUTE, engaged_with=skids)

    skids.fight(thug, token=-2, commit=["Vicious Blow"])
    skids.play("Oops!", brute)

    assert brute.damage == 1


def test_oops_needs_a_near_miss_on_your_own_enemy(table):
    skids, daisy = table.seat(SKIDS, hand=["Oops!"]), table.seat(DAISY)
    thug, brute = table.spawn(THUG, engaged_with=skids), table.spawn(BRUTE, engaged_with=daisy)

    skids.fight(thug, token=-3)
    skids.fight(brute, token=-1)

    assert (table.prompt, daisy.damage) == (None, 1)


def test_51009_ruling_the_better_oops_turns_a_shotguns_miss_from_a_friend_to_the_enemy(table):
    skids, daisy = table.seat(SKIDS, hand=["51009"], in_play=["Shotgun (4)"]), table.seat(DAISY)
    thug = table.spawn(THUG, engaged_with=daisy)

    skids.use("Shotgun", thug, token=-6)
    skids.play("51009", thug)

    assert (thug.damage, daisy.damage) == (3, 0)


def test_a_flare_fired_at_an_enemy_provokes_nothing_and_is_exiled(table):
    skids = table.seat(SKIDS, hand=["02115"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.play("Flare", thug, token=-3)

    assert (table.last_test, thug.damage, skids.damage) == ((True, 3, 3), 3, 0)
    assert skids.find("02115").zone is Zone.EXILED


def test_a_flare_calls_an_ally_from_anothers_deck(table):
    skids = table.seat(SKIDS, hand=["02115"])
    daisy = table.seat(DAISY, deck=[*["Knife"] * 8, "Guard Dog"])
    table.spawn(THUG, engaged_with=skids)

    skids.play("Flare", daisy)

    assert (names(skids.assets), skids.damage, skids.find("02115").zone) == (["Guard Dog"], 1, Zone.EXILED)
    assert (skids.assets[0].owner, len(daisy.deck)) == (daisy.card, 19)


def test_02115_ruling_a_flare_that_finds_no_ally_is_only_discarded(table):
    skids = table.seat(SKIDS, hand=["02115"], deck=[*["Knife"] * 9, "Guard Dog"])

    skids.play("Flare", skids)

    assert (skids.assets, names(skids.discard)) == ([], ["Flare"])


@pytest.mark.parametrize("code", ["02156", "05323"])
def test_a_lure_draws_a_hunter_away_until_the_round_ends(table, code):
    a, b, c, d = lay_map(table, "ABCD")
    skids = table.seat(SKIDS, hand=[code], at=a)
    skids.play("Lure", a if code == "05323" else None)
    table.put(skids, d)
    near, there = table.spawn(HOUND, at=c), table.spawn(HOUND, at=a)

    table.phase("enemy")
    table.phase("upkeep")

    assert (near.at, there.at, names(skids.discard)) == (b, a, ["Lure"])


def test_the_better_lure_reaches_next_door_and_works_only_in_the_enemy_phase(table):
    a, b, c = lay_map(table, "ABC")
    skids = table.seat(SKIDS, hand=["05323", "02034"], at=a)

    assert not skids.can("play", "Lure", c)
    skids.play("Lure", b)
    table.put(skids, b)
    thug = table.spawn(THUG, engaged_with=skids)
    skids.play("Bait and Switch", thug, token=0)
    skids.choose(c)

    assert (names(b.attachments), thug.at) == (["Lure"], c)


def test_a_chance_encounter_borrows_an_ally_for_the_round(table):
    skids, daisy = table.seat(SKIDS, hand=["02270"], discard=["Guard Dog"]), table.seat(DAISY, discard=["Guard Dog"])

    skids.play("02270")
    skids.choose(daisy)
    assert (names(skids.assets), daisy.discard) == (["Guard Dog"], [])
    table.phase("upkeep")

    assert (skids.assets, names(daisy.discard), table.game.effects) == ([], ["Guard Dog"], ())


def test_02270_ruling_it_can_bring_back_the_ally_that_its_own_attack_of_opportunity_defeats(table):
    skids = table.seat(SKIDS, hand=["02270"], in_play=["Stray Cat"], discard=["Guard Dog"])
    table.spawn(THUG, engaged_with=skids)

    skids.play("02270")
    skids.choose("Stray Cat", "Stray Cat")

    assert names(skids.assets) == ["Stray Cat"]


def test_02270_ruling_it_cannot_take_anothers_signature_ally(table):
    skids = table.seat(SKIDS, hand=["02270"])
    table.seat(DAISY, discard=[props.asset("Pet", traits={"Ally"}, signature_of=["01002"])])

    assert not skids.can("play", "02270")


def test_the_better_chance_encounter_costs_what_the_ally_does_and_lasts(table):
    skids = table.seat(SKIDS, hand=["03238"], discard=["Guard Dog", "Beat Cop", "Knife"], resources=3)

    assert not skids.can("play", "03238", "Beat Cop")
    assert not skids.can("play", "03238", "Knife")
    skids.play("03238", "Guard Dog")
    assert skids.resources == 0
    table.phase("upkeep")

    assert names(skids.assets) == ["Guard Dog"]
