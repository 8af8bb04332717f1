import pytest

from arkham.rules import can, do, values
from arkham.rules.terms import Fate, Skill, Zone
from tests.content.player.guardian_props import BOSS, BRUTE, DAISY, SHY, SKIDS, SPITEFUL, corridor, duel
from tests.rules.props import names, play_on


def test_the_better_colt_returns_to_hand(table):
    skids = table.seat(SKIDS, in_play=["52001"])
    skids.use("52001", ability="holster")
    assert (names(skids.hand), skids.resources) == ([".32 Colt"], 4)


def test_combat_training_takes_horror_first_and_is_limited(table):
    skids = table.seat(SKIDS, hand=["03107"], in_play=["03107"])
    assert not skids.can("play", "03107")
    skids.take(horror=1)
    assert (skids.horror, skids.assets) == (0, [])


def test_the_trench_knife_engages_safely_and_counts_enemies(table):
    skids, brute = duel(table, in_play=["Trench Knife"])
    skids.engage(table.spawn(SHY))
    skids.use("Trench Knife", brute, token=0)
    assert (skids.damage, table.last_test[1]) == (0, 5)


def test_the_better_automatic_ignores_retaliate(table):
    skids, enemy = duel(table, SPITEFUL, in_play=["03190"])
    skids.use("03190", enemy, token=-4)
    assert skids.damage == 0
    skids.fight(enemy, token=-4)
    assert skids.damage == 1


def test_inspiring_presence_readies_and_heals_an_ally(table):
    skids = table.seat(SKIDS, hand=["03228"])
    dog = table.seat(DAISY, in_play=["Guard Dog"]).find("Guard Dog")
    dog.exhausted, dog.damage = True, 2
    skids.test("combat", 1, token=0, commit=["03228"])
    assert (dog.exhausted, dog.damage) == (False, 1)


def test_the_better_first_aid_heals_both_kinds_from_an_ally(table):
    skids = table.seat(SKIDS, in_play=["03230", "Brother Xavier"])
    ally, skids.find("03230").uses = skids.find("Brother Xavier"), 1
    ally.damage = ally.horror = 2
    skids.use("03230")
    assert (ally.damage, ally.horror, names(skids.discard)) == (1, 1, ["First Aid"])


def test_stick_to_the_plan_keeps_different_events_to_play_one_a_round(table):
    skids = table.seat(SKIDS, deck=["03264", "01088", "01088", "02184", "Knife", "01022"])
    table.game.round, skids.had_turn = 0, False
    play_on(table, "setup", "action")
    assert len(table.labels) == 3
    skids.choose("Emergency Cache")
    assert len(table.labels) == 2
    skids.choose("Prepared")
    skids.decline()
    plan = skids.find("03264")
    assert names(plan.beneath) == ["Emergency Cache", "Prepared for the Worst"]

    skids.play(plan.beneath[0])

    assert (skids.resources, plan.exhausted, skids.can("play", "02184")) == (8, True, False)


def test_the_armor_cancels_one_of_the_damage_assigned_to_it(table):
    skids = table.seat(SKIDS, in_play=["03305"])
    armor = skids.find("03305")
    skids.take(2)
    skids.choose(armor, armor)
    skids.use(armor)
    assert (armor.damage, armor.exhausted, skids.damage) == (1, True, 0)


def test_let_me_handle_this_takes_a_treachery_with_a_bonus(table):
    skids, daisy = table.seat(SKIDS, hand=["03022"]), table.seat(DAISY)
    daisy.encounter("Rotting Remains", token=-2)
    skids.play("03022")
    assert (table.last_test, skids.horror, daisy.horror) == ((False, 2, 3), 1, 0)
    assert values.skill(skids.card, Skill.WILLPOWER) == 2


def test_ruling_03022_a_weakness_cannot_be_handled(table):
    table.seat(SKIDS, hand=["03022"])
    daisy = table.seat(DAISY)
    daisy.draw_card("Paranoia")
    assert (table.prompt, daisy.resources) == (None, 0)


def test_ever_vigilant_plays_three_assets_at_a_discount(table):
    skids = table.seat(SKIDS, hand=["03023", "Knife", "Flashlight", "Guard Dog", "02147"], resources=4)
    skids.play("03023")
    skids.choose("Knife", "Flashlight", "Guard Dog")
    assert (len(skids.assets), skids.resources, skids.actions, table.prompt) == (3, 1, 2, None)


def test_heroic_rescue_takes_the_attack_and_leaves_nothing_to_counter(table):
    skids, daisy = table.seat(SKIDS, hand=["03106"]), table.seat(DAISY, hand=["60112"])
    brute = table.spawn(BRUTE, engaged_with=daisy)
    table.run(lambda: do.attack(brute, daisy.card))
    skids.play("03106")
    assert (brute.engaged, brute.damage, skids.damage, daisy.damage, table.prompt) == (skids.card, 1, 1, 0, None)


def test_an_ambush_hurts_what_spawns_and_needs_someone_to_keep_it(table):
    rooms = corridor(table)
    skids = table.seat(SKIDS, hand=["Ambush", "Ambush"])
    skids.play("Ambush")
    skids.move(rooms[1])
    assert names(skids.discard) == ["Ambush"]
    skids.play("Ambush")
    assert (skids.encounter(BRUTE).damage, len(skids.discard)) == (2, 2)


def test_ill_see_you_in_hell_takes_all_but_the_elite_along(table):
    skids, boss = duel(table, BOSS, hand=["03189"])
    table.seat(DAISY)
    table.spawn(BRUTE, engaged_with=skids, swarm=2)
    skids.play("03189")
    assert (table.game.enemies, skids.fate, skids.physical_trauma, skids.damage) == ([boss], Fate.DEFEATED, 1, 0)


def test_ruling_03189_death_cannot_be_cheated(table):
    skids = table.seat(SKIDS, hand=["03189", "Cheat Death"])
    table.seat(DAISY)
    skids.play("03189")
    skids.play("Cheat Death")
    assert skids.fate is Fate.DEFEATED


@pytest.mark.parametrize(("code", "damage"), [("03229", 1), ("60125", 2)])
def test_mano_a_mano_is_only_for_the_first_action(table, code, damage):
    skids, brute = duel(table, hand=[code, code])
    assert not can.play(skids.card, skids.hand[0])
    skids.play(code, brute)
    assert (brute.damage, skids.damage, skids.can("play", code)) == (damage, 0, False)


def test_on_the_hunt_finds_an_enemy_and_engages_it_even_if_aloof(table):
    skids = table.seat(SKIDS, hand=["03263"])
    *_, shy = table.stack_encounters(*["Rotting Remains"] * 8, SHY)
    table.phase("mythos")
    skids.play("03263")
    assert (shy.engaged, table.game.encounter_discard) == (skids.card, [])


def test_on_the_hunt_draws_a_card_if_it_finds_nothing(table):
    skids = table.seat(SKIDS, hand=["03263"])
    skids.encounter("Nothing")  # It is not the mythos phase.
    table.phase("mythos")
    skids.play("03263")
    assert len(table.game.encounter_discard) == 2


def test_ruling_03263_a_card_dealt_by_first_watch_is_still_drawn(table):
    skids = table.seat(SKIDS, hand=["03263", "First Watch"])
    dealt, brute = table.stack_encounters("Nothing", BRUTE)
    table.phase("mythos")
    skids.play("First Watch")
    skids.play("03263")
    assert (brute.engaged, dealt.zone) == (skids.card, Zone.ENCOUNTER_DISCARD)


@pytest.mark.parametrize(("code", "answers", "tokens"), [("52002", [], [-4, 0]), ("03304", [2], [-4, -3, 0])])
def test_eat_lead_spends_ammo_for_a_choice_of_tokens(table, code, answers, tokens):
    skids, brute = duel(table, hand=[code], in_play=["03020"])
    skids.use("03020", brute, token=tokens)
    skids.play(code)
    skids.choose(*answers, "0")
    assert (brute.damage, skids.find("03020").uses) == (2, 6 - len(tokens))
