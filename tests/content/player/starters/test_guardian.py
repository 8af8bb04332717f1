import pytest

from arkham.rules import do
from tests.content.player.guardian_props import BOSS, BRUTE, DAISY, SHY, SKIDS, SPITEFUL, WEAKLING, corridor, duel
from tests.rules.props import names


@pytest.mark.parametrize(
    ("code", "combat", "above", "found"),
    [("60105", 4, 5, 1), ("60105", 4, 6, 0), ("60127", 5, 8, 1), ("60127", 5, 9, 0)],
)
def test_boxing_gloves_help_to_fight_and_find_a_spirit_event(table, code, combat, above, found):
    skids, weakling = duel(table, WEAKLING, in_play=[code], deck=["01088"] * above + ["60116"])
    skids.test("combat", 1, token=0)
    assert table.last_test[1] == 3
    skids.fight(weakling, token=0)
    skids.use(code)
    assert (table.last_test[1], names(skids.hand)) == (combat, ["Monster Slayer"] * found)


def test_flesh_ward_cancels_a_point_of_an_attack_only(table):
    skids, _ = duel(table, in_play=["Flesh Ward"])
    skids.take(1)
    skids.choose(skids)
    skids.gain_resource()
    skids.use("Flesh Ward")
    assert (skids.damage, skids.find("Flesh Ward").uses, table.prompt) == (1, 3, None)


@pytest.mark.parametrize(("code", "room"), [("60107", 0), ("60128", 1)])
def test_grete_finds_a_clue_after_a_kill(table, code, room):
    rooms = corridor(table)
    skids, weakling = duel(table, WEAKLING, in_play=[code])
    rooms[room].clues = rooms[2].clues = 1
    skids.fight(weakling, token=0)
    skids.use(code)
    assert (skids.clues, rooms[room].clues, skids.find(code).damage) == (1, 0, 1)


def test_relentless_banks_excess_damage(table):
    skids, weakling = duel(table, WEAKLING, in_play=["Relentless", "Lightning Gun"])
    assert not skids.can("use", "Relentless")
    skids.use("Lightning Gun", weakling, token=0)
    skids.use("Relentless")
    skids.use("Relentless")
    assert (weakling.in_play, skids.resources, names(skids.discard)) == (False, 7, ["Relentless"])


def test_safeguard_follows_one_move(table):
    rooms = corridor(table)
    skids, daisy = table.seat(SKIDS), table.seat(DAISY, in_play=["60110"])
    skids.move(rooms[1])
    daisy.use("60110")
    skids.move(rooms[2])
    assert (daisy.at, table.prompt) == (rooms[1], None)


@pytest.mark.parametrize("dodges", [False, True])
def test_counterpunch_answers_even_a_cancelled_attack(table, dodges):
    skids, brute = duel(table, hand=["60112"] + ["Dodge"] * dodges)
    skids.gain_resource()
    if dodges:
        skids.play("Dodge")
    skids.play("60112", token=0)
    assert (skids.damage, brute.damage) == (1 - dodges, 1)


@pytest.mark.parametrize(("health_lost", "wounds"), [(6, 1), (7, 0)])
def test_the_better_counterpunch_comes_before_even_a_retaliation(table, health_lost, wounds):
    skids, enemy = duel(table, SPITEFUL, hand=["60122"])
    enemy.damage = health_lost
    skids.fight(enemy, token=-4)
    skids.play("60122", token=0)
    assert (table.last_test[1], skids.damage, enemy.in_play) == (5, wounds, bool(wounds))


@pytest.mark.parametrize(("code", "reach", "actions"), [("60114", 1, 2), ("60123", 2, 3)])
def test_get_over_here_hauls_an_enemy_in(table, code, reach, actions):
    rooms = corridor(table)
    skids, _ = duel(table, hand=[code])
    shy = table.spawn(SHY, at=rooms[reach])
    for out_of_reach in (table.spawn(BRUTE, at=rooms[reach + 1]), table.spawn(BOSS, at=rooms[1])):
        assert not skids.can("play", code, out_of_reach)
    skids.play(code, shy, token=0)
    assert (shy.at, shy.engaged, shy.damage, skids.damage, skids.actions) == (rooms[0], skids.card, 1, 0, actions)


def test_glory_draws_two_cards(table):
    skids, weakling = duel(table, WEAKLING, hand=["Glory"])
    skids.fight(weakling, token=0)
    skids.play("Glory")
    assert names(skids.hand) == ["Filler"] * 2


def test_one_two_punch_follows_up_only_on_a_hit(table):
    skids, brute = duel(table, hand=["60117", "60117"])
    skids.play("60117", brute, token=-2)
    assert (table.last_test[1], table.prompt) == (2, None)
    skids.play("60117", brute, token=[0, -1])
    skids.choose("Yes")
    assert (table.last_test[1], brute.damage) == (4, 3)


def test_the_better_one_two_punch_cannot_miss_and_may_switch_targets(table):
    skids, brute = duel(table, hand=["60132"])
    boss = table.spawn(BOSS, engaged_with=skids)
    skids.play("60132", brute, token=0)
    skids.choose(boss)
    assert (brute.damage, boss.damage, table.last_test[1]) == (2, 3, 6)


@pytest.mark.parametrize(("second", "clues"), [("Ghoul Minion", 1), ("Ravenous Ghoul", 2)])
def test_the_better_evidence_adds_up_printed_health(table, second, clues):
    skids, weakling = duel(table, WEAKLING, hand=["60120"], in_play=["Lightning Gun"])
    ghoul, skids.at.clues = table.spawn(second, engaged_with=skids), 3
    skids.fight(weakling, token=0)
    skids.decline()
    skids.use("Lightning Gun", ghoul, token=0)
    skids.play("60120")
    assert skids.clues == clues


def test_galvanize_readies_a_guardian_asset_and_gives_a_fight(table):
    skids, brute = duel(table, hand=["Galvanize"], in_play=["Guard Dog", "Flashlight"])
    dog, light = skids.assets
    dog.exhausted = light.exhausted = True
    skids.actions = 0
    skids.play("Galvanize")
    assert (dog.exhausted, light.exhausted, skids.can("evade")) == (False, True, False)
    skids.fight(brute, token=0)
    assert (brute.damage, skids.can("fight")) == (1, False)


def test_lesson_learned_needs_damage_from_an_attack(table):
    skids, brute = duel(table, hand=["60124"])
    skids.at.clues = 3
    skids.take(1)
    table.run(lambda: do.attack(brute, skids.card))
    skids.play("60124")
    assert skids.clues == 2


@pytest.mark.parametrize(("difficulty", "cards"), [(5, 1), (4, 2)])
def test_the_better_overpower_draws_by_the_margin(table, difficulty, cards):
    skids = table.seat(SKIDS, hand=["60126"])
    skids.test("combat", difficulty, token=0, commit=["60126"])
    assert len(skids.hand) == cards


def test_the_best_physical_training_refills_each_round(table):
    training = table.seat(SKIDS, in_play=["60131"]).find("60131")
    training.uses = 0
    table.phase("mythos")
    assert training.uses == 2
