import pytest

from arkham import Game
from arkham.rules import do, values
from arkham.rules.terms import Phase, Skill
from tests.content.player.guardian_props import BOSS, BRUTE, DAISY, SHY, SKIDS, SPITEFUL, WEAKLING, corridor, duel
from tests.rules.props import names


def test_the_survival_knife_answers_damage_only_in_the_enemy_phase(table):
    skids, brute = duel(table, in_play=["04017"])
    skids.gain_resource()
    assert table.prompt is None
    table.phase("enemy")
    skids.use("04017", token=0)
    assert (skids.damage, table.last_test[1], brute.damage) == (2, 5, 2)


def test_the_survival_knife_ignores_damage_that_another_players_card_took(table):
    skids, _ = duel(table, in_play=["04017"])
    grit = table.seat(DAISY, in_play=["True Grit"]).find("True Grit")
    table.phase("enemy")
    skids.choose(grit)
    assert table.prompt is None


def test_ruling_04017_the_knife_reaches_an_attacker_elsewhere(table):
    skids = table.seat(SKIDS, in_play=["04017"])
    brute = table.spawn(BRUTE, at="Cellar")
    table.game.phase = Phase.ENEMY
    table.run(lambda: do.attack(brute, skids.card))
    skids.use("04017", token=0)
    assert brute.damage == 2


@pytest.mark.parametrize(("health_lost", "wounds"), [(6, 1), (7, 0)])
def test_the_better_survival_knife_strikes_first(table, health_lost, wounds):
    skids, brute = duel(table, in_play=["53002"])
    brute.damage = health_lost
    table.phase("enemy")
    skids.use("53002", token=0)
    assert (table.last_test[1], skids.damage, brute.in_play) == (5, wounds, bool(wounds))


def test_the_venturer_hands_out_supplies_or_ammo(table):
    skids = table.seat(SKIDS, in_play=["Venturer", "03020", "Shrivelling"])
    assert not skids.can("use", "Venturer", "Shrivelling")
    skids.use("Venturer", "03020")
    assert [asset.uses for asset in skids.assets] == [2, 7, 4]


def test_trusted_toughens_an_ally(table):
    skids = table.seat(SKIDS, hand=["Trusted"], in_play=["Guard Dog"])
    dog = skids.find("Guard Dog")
    skids.play("Trusted", dog)
    assert (values.health(dog), values.sanity(dog), values.health(skids.card)) == (4, 2, 8)


def test_reliable_helps_only_with_its_item(table):
    skids, brute = duel(table, hand=["Reliable"], in_play=["03020"])
    skids.play("Reliable", "03020")
    skids.use("03020", brute, token=0)
    assert table.last_test[1] == 4
    skids.fight(brute, token=0)
    assert table.last_test[1] == 3


@pytest.mark.parametrize("enemies", [0, 1])
def test_scene_of_the_crime_finds_more_with_an_enemy_present(table, enemies):
    skids = table.seat(SKIDS, hand=["04103", "04103"])
    skids.at.clues = 3
    if enemies:
        table.spawn(BRUTE, engaged_with=skids)
    skids.play("04103")
    assert (skids.clues, skids.damage, skids.can("play", "04103")) == (1 + enemies, 0, False)


def test_marksmanship_reaches_one_connection_and_is_then_compulsory(table):
    rooms = corridor(table)
    skids = table.seat(SKIDS, hand=["Marksmanship"], in_play=["03020", "Knife"])
    near, far = table.spawn(SHY, at=rooms[1]), table.spawn(BRUTE, at=rooms[2])
    assert (skids.can("use", "03020", far), skids.can("use", "Knife", near)) == (False, False)
    skids.use("03020", near, token=0)
    assert (near.damage, skids.resources, skids.can("use", "03020", near)) == (3, 3, False)


@pytest.mark.parametrize(("token", "damage"), [(0, 2), (-4, 0)])
def test_marksmanship_up_close_only_ignores_retaliate(table, token, damage):
    skids, enemy = duel(table, SPITEFUL, hand=["Marksmanship"], in_play=["03020"])
    skids.use("03020", enemy, token=token)
    skids.play("Marksmanship")
    assert (enemy.damage, skids.damage) == (damage, 0)


def test_ruling_04104_grenades_at_range_give_the_bonus_to_the_target_alone(table):
    rooms = corridor(table)
    skids, daisy = table.seat(SKIDS, hand=["Marksmanship"], in_play=["05273"]), table.seat(DAISY, at=rooms[1])
    target, other = [table.spawn(SHY, at=rooms[1]) for _ in range(2)]
    skids.use("05273", target, token=0)
    assert (target.damage, other.damage, daisy.damage, skids.damage) == (3, 2, 2, 0)


@pytest.mark.parametrize(("treachery", "damage", "left", "cards"), [(0, 3, 2, 1), (1, 3, 1, 1), (1, 1, 0, 0)])
def test_second_wind_heals_more_after_a_treachery(table, treachery, damage, left, cards):
    skids = table.seat(SKIDS, hand=["Second Wind"], damage=damage)
    if treachery:
        skids.encounter("Rotting Remains", token=1)
    skids.play("Second Wind")
    assert (skids.damage, len(skids.hand)) == (left, cards)


@pytest.mark.parametrize(("earlier", "icons"), [(0, 3), (2, 1)])
def test_take_the_initiative_fades_with_each_completed_action(table, earlier, icons):
    skids = table.seat(SKIDS, hand=["04150"])
    for _ in range(earlier):
        skids.gain_resource()
    skids.investigate(token=0, commit=["04150"])
    assert table.last_test[1] == 3 + icons


def test_take_the_initiative_is_for_your_own_tests(table):
    table.seat(SKIDS, hand=["04150"])
    table.seat(DAISY).test("combat", 1, token=0, pause=True)
    assert not any("Initiative" in label for label in table.labels)
    table.resume()


def test_well_prepared_adds_an_assets_matching_icons(table):
    skids = table.seat(SKIDS, in_play=["Well Prepared", "Flamethrower"])
    skids.test("combat", 1, token=0, pause=True)
    skids.use("Well Prepared", "Flamethrower")
    table.resume()
    assert table.last_test[1] == 6


def test_intrepid_is_an_asset_for_the_round(table):
    skids = table.seat(SKIDS, hand=["Intrepid"])
    skids.test("willpower", 1, token=0, commit=["Intrepid"])
    assert (names(skids.assets), [values.skill(skids.card, skill) for skill in Skill]) == (["Intrepid"], [2, 4, 4, 5])
    table.phase("upkeep")
    assert (skids.assets, [card.facts.type for card in skids.discard]) == ([], ["skill"])


def test_custom_ammunition_loads_a_firearm_against_monsters(table):
    skids, brute = duel(table, hand=["04193", "04193"], in_play=["03020"], resources=6)
    monster = table.spawn("Icy Ghoul", engaged_with=skids)
    skids.play("04193", "03020")
    assert (skids.find("03020").uses, skids.can("play", "04193")) == (8, False)
    skids.use("03020", brute, token=0)
    skids.use("03020", monster, token=0)
    assert (brute.damage, monster.damage) == (2, 3)


def test_the_bar_fires_as_much_as_you_choose(table):
    skids, brute = duel(table, in_play=["M1918 BAR"])
    skids.use("M1918 BAR", brute, token=0)
    assert table.labels == list("12345")
    skids.choose(4)
    assert (table.last_test[1], brute.damage, skids.find("M1918 BAR").uses) == (7, 4, 4)


@pytest.mark.parametrize(("kind", "is_held"), [(BRUTE, True), (BOSS, False)])
def test_handcuffs_hold_a_humanoid_that_is_not_elite(table, kind, is_held):
    skids, enemy = duel(table, kind, in_play=["Handcuffs"])
    assert not skids.can("use", "Handcuffs", table.spawn(WEAKLING, engaged_with=skids))
    skids.use("Handcuffs", enemy, token=0)
    assert (table.last_test[1], names(enemy.attachments)) == (3, ["Handcuffs"])
    table.run(lambda: do.place_doom(enemy))
    table.phase("upkeep")
    assert (enemy.exhausted, enemy.doom) == (is_held, int(not is_held))


def test_ruling_04265_a_cuffed_cultist_takes_the_chanting_for_nothing(table):
    skids, acolyte = duel(table, "Acolyte", in_play=["Handcuffs"])
    skids.use("Handcuffs", acolyte, token=0)
    skids.encounter("Mysterious Chanting")
    assert (acolyte.doom, table.game.enemies) == (0, [acolyte])


def test_the_better_blood_eclipse_is_as_strong_as_its_price(table):
    skids, brute = duel(table, hand=["04266"])
    skids.play("04266", brute, token=0)
    skids.choose(3)
    assert (skids.damage, table.last_test[1], brute.damage) == (3, 5, 4)


def test_kerosene_needs_an_enemy_to_have_fallen_here(table):
    skids, weakling = duel(table, WEAKLING, in_play=["Kerosene"], horror=3)
    skids.find("Kerosene").uses = 1
    assert not skids.can("use", "Kerosene")
    skids.fight(weakling, token=0)
    skids.use("Kerosene")
    skids.choose(2)
    assert (skids.horror, names(skids.discard)) == (1, ["Kerosene"])


def test_the_flamethrower_aims_at_the_toughest_and_shares_its_damage(table):
    skids, brute = duel(table, hand=["01025"], in_play=["Flamethrower"])
    toughest = table.spawn("Flesh-Eater", engaged_with=skids)
    assert not skids.can("use", "Flamethrower", brute)
    skids.use("Flamethrower", toughest, token=0, commit=["01025"])
    skids.choose(3)
    assert table.labels == list("012")
    skids.choose(2)
    assert (table.last_test[1], brute.damage, toughest.damage) == (8, 3, 2)


def test_intrepid_is_still_an_asset_in_a_saved_game(table, tmp_path):
    table.seat(SKIDS, hand=["Intrepid"]).test("willpower", 1, token=0, commit=["Intrepid"])
    table.as_game().save(tmp_path / "game.json")
    assert "04192a" in repr(Game.load(tmp_path / "game.json").view(0))
