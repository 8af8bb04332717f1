import pytest

SKIDS = '"Skids" O\'Toole'
LOOK = '"Look what I found!"'


def names(cards):
    return [card.name for card in cards]


def test_the_leather_coat_absorbs_two_damage_and_no_horror(table):
    skids = table.seat(SKIDS, in_play=["Leather Coat"])

    skids.take(damage=3, horror=1)
    skids.choose("Leather Coat", "Leather Coat")

    assert (skids.damage, skids.horror, names(skids.discard)) == (1, 1, ["Leather Coat"])


def test_scavenging_recovers_an_item_even_where_there_is_no_clue(table):
    daisy = table.seat("Daisy Walker", in_play=["Scavenging"], discard=["Knife", "Guard Dog", "Flashlight"])

    daisy.investigate(token=-1)
    assert not daisy.can("use", "Scavenging", "Guard Dog")
    daisy.use("Scavenging", "Knife")
    daisy.investigate(token=0)

    assert (names(daisy.hand), table.prompt) == (["Knife"], None)


def test_scavenging_needs_your_own_investigation_won_by_two(table):
    daisy = table.seat("Daisy Walker", in_play=["Scavenging"], discard=["Knife"])
    roland = table.seat("Roland Banks")

    daisy.investigate(token=-2)
    daisy.test("intellect", 1, token=0)
    table.begin_turn(roland)
    roland.investigate(token=1)

    assert table.prompt is None


def test_scavenging_cannot_recover_an_item_committed_to_that_test(table):
    daisy = table.seat("Daisy Walker", in_play=["Scavenging"], hand=["Flashlight"])

    daisy.investigate(token=0, commit=["Flashlight"])

    assert (names(daisy.discard), table.prompt) == (["Flashlight"], None)


@pytest.mark.parametrize(
    ("token", "value", "damage", "kept"),
    [(0, 5, 2, True), ("cultist", 5, 2, True), ("skull", 5, 2, False), ("auto-fail", 0, 0, False), (-3, 2, 0, True)],
)
def test_the_bat_breaks_after_a_skull_or_auto_fail(table, token, value, damage, kept):
    skids = table.seat(SKIDS, in_play=["Baseball Bat"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=skids)

    skids.use("Baseball Bat", token=token)

    assert (table.last_test[1], ghoul.damage, skids.find("Baseball Bat").in_play) == (value, damage, kept)


def test_a_cancelled_skull_does_not_break_the_bat(table):
    wendy = table.seat("Wendy Adams", in_play=["Baseball Bat"], hand=["Filler"])
    table.spawn("Icy Ghoul", engaged_with=wendy)

    wendy.use("Baseball Bat", token=["skull", 0])
    wendy.use("Wendy Adams")

    assert names(wendy.assets) == ["Baseball Bat"]


def test_the_rabbits_foot_draws_for_one_failure_of_your_own(table):
    skids, roland = table.seat(SKIDS, in_play=["Rabbit's Foot"]), table.seat("Roland Banks")
    roland.test("combat", 9, token=0)
    skids.test("combat", 1, token=0)

    skids.test("combat", 9, token=0)
    skids.use("Rabbit's Foot")
    skids.test("combat", 9, token=0)

    assert (len(skids.hand), table.prompt) == (1, None)


def test_the_rabbits_foot_draws_in_time_for_a_find_but_too_late_for_luck(table):
    table.location("Study", clues=2)
    skids = table.seat(SKIDS, in_play=["Rabbit's Foot"], hand=["Lucky!"], deck=[LOOK])

    skids.investigate(token=-2)
    skids.decline()
    skids.use("Rabbit's Foot")
    assert not skids.can("play", "Lucky!")
    skids.play(LOOK)

    assert skids.clues == 2


def test_the_stray_cat_evades_a_friends_enemy_with_no_test(table):
    skids, roland = table.seat(SKIDS, in_play=["Stray Cat", "Pickpocketing"]), table.seat("Roland Banks")
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    skids.use("Stray Cat")
    skids.use("Pickpocketing")

    assert (ghoul.exhausted, ghoul.engaged, names(skids.discard), skids.actions) == (True, None, ["Stray Cat"], 3)


def test_the_stray_cat_needs_an_enemy_here_that_is_not_elite_or_already_evaded(table):
    skids = table.seat(SKIDS, in_play=["Stray Cat"])
    table.spawn("Ghoul Priest", engaged_with=skids)
    table.spawn("Icy Ghoul", at="Hallway")
    table.spawn("Ghoul Minion", exhausted=True)

    assert not skids.can("use", "Stray Cat")


@pytest.mark.parametrize(("skill", "value"), [("willpower", 5), ("agility", 4)])
def test_dig_deep(table, skill, value):
    roland = table.seat("Roland Banks", in_play=["Dig Deep"], resources=2)

    roland.test(skill, 1, token=0, pause=True)
    roland.use("Dig Deep")
    roland.use("Dig Deep")

    assert (table.last_test[1], roland.resources) == (value, 0)


def test_cunning_distraction_evades_everything_here_unpunished(table):
    skids, roland = table.seat(SKIDS, hand=["Cunning Distraction"]), table.seat("Roland Banks")
    far = table.spawn("Icy Ghoul", at="Hallway")
    assert not skids.can("play", "Cunning Distraction")
    zoog = table.spawn("Stealthy Zoog", engaged_with=roland, swarm=1)
    here = [table.spawn("Ghoul Priest", engaged_with=skids), table.spawn("Ancient Zoog"), zoog, *zoog.swarm]

    skids.play("Cunning Distraction")

    assert [(enemy.exhausted, enemy.engaged) for enemy in here] == [(True, None)] * 4
    assert (far.exhausted, skids.damage, skids.actions) == (False, 0, 2)


@pytest.mark.parametrize(
    ("place", "clues", "token", "found"), [("Cellar", 3, -1, 2), ("Cellar", 1, 0, 1), ("Study", 3, "auto-fail", 2)]
)
def test_look_what_i_found_follows_a_near_miss(table, place, clues, token, found):
    table.location(place, clues=clues)
    skids = table.seat(SKIDS, hand=[LOOK])

    skids.investigate(token=token)
    skids.play(LOOK)

    assert (skids.clues, table.last_test[0]) == (found, False)


def test_look_what_i_found_needs_a_clue_and_your_own_investigation_lost_by_two(table):
    cellar = table.location("Cellar", clues=2)
    roland, skids = table.seat("Roland Banks"), table.seat(SKIDS, hand=[LOOK])

    roland.investigate(token=0)
    table.begin_turn(skids)
    skids.investigate(token=-2)
    skids.test("intellect", 4, token=0)
    cellar.clues = 0
    skids.investigate(token=0)

    assert table.prompt is None


@pytest.mark.parametrize(("lucky", "drawn"), [("Lucky!", 0), ("Lucky! (2)", 1)])
@pytest.mark.parametrize(("token", "value", "horror"), [(-2, 3, 0), (-3, 2, 1), (-8, 0, 3)])
def test_lucky_adds_two_to_the_whole_sum(table, lucky, drawn, token, value, horror):
    roland = table.seat("Roland Banks", hand=[lucky])

    roland.encounter("Rotting Remains", token=token)
    roland.play(lucky)

    assert (table.last_test, roland.horror, len(roland.hand)) == ((horror == 0, value, 3), horror, drawn)


def test_two_luckies_make_a_success_that_is_no_failure(table):
    table.location("Cellar", clues=1)
    skids = table.seat(SKIDS, hand=["Lucky!"] * 2, in_play=["Rabbit's Foot"])

    skids.investigate(token=-3)
    skids.play("Lucky!")
    skids.play("Lucky!")

    assert (table.last_test, skids.clues, table.prompt) == ((True, 4, 4), 1, None)


@pytest.mark.parametrize("lucky", ["Lucky!", "Lucky! (2)"])
def test_lucky_is_not_for_a_success_or_anothers_failure(table, lucky):
    skids, roland = table.seat(SKIDS, hand=[lucky]), table.seat("Roland Banks")

    skids.test("agility", 4, token=0)
    roland.test("agility", 3, token=0)

    assert table.prompt is None


def test_after_an_auto_fail_only_the_upgraded_lucky_does_anything(table):
    skids = table.seat(SKIDS, hand=["Lucky!", "Lucky! (2)"])

    skids.test("agility", 1, token="auto-fail")
    assert not skids.can("play", "01080")
    skids.play("Lucky! (2)")

    assert (table.last_test, names(skids.hand)) == ((False, 0, 1), ["Lucky!", "Filler"])


@pytest.mark.parametrize(("disengages", "left_at"), [("Yes", "Attic"), ("No", "Hallway")])
def test_survival_instinct_lets_the_evader_shed_all_other_enemies_and_move(table, disengages, left_at):
    skids, roland = table.seat(SKIDS, at="Attic"), table.seat("Roland Banks", hand=["Survival Instinct"])
    table.location("Hallway")
    evaded, *others = [table.spawn(name, engaged_with=skids) for name in ("Ghoul Minion", "Icy Ghoul", "Ghoul Priest")]

    skids.evade(evaded, token=0, pause=True)
    roland.commit("Survival Instinct")
    table.resume()
    skids.choose("Evade the enemy", disengages, "Hallway")

    assert (skids.at.name, roland.at.name, evaded.at.name, skids.damage) == ("Hallway", "Attic", "Attic", 0)
    assert [(enemy.at.name, enemy.exhausted) for enemy in others] == [(left_at, False)] * 2


def test_survival_instinct_lets_you_stay(table):
    roland = table.seat("Roland Banks", at="Attic", hand=["Survival Instinct"])
    table.location("Hallway")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.evade(ghoul, token=0, commit=["Survival Instinct"])
    roland.choose("Evade the enemy")
    roland.decline()

    assert (roland.at.name, ghoul.exhausted) == ("Attic", True)


def test_survival_instinct_needs_a_successful_evasion(table):
    roland = table.seat("Roland Banks", at="Attic", hand=["Survival Instinct"] * 2)
    table.location("Hallway")

    roland.evade(table.spawn("Icy Ghoul", engaged_with=roland), token=0, commit=["Survival Instinct"])
    roland.test("agility", 1, token=0, commit=["Survival Instinct"])

    assert table.prompt is None


def test_aquinnah_turns_the_damage_on_another_enemy_and_leaves_the_horror(table):
    skids = table.seat(SKIDS, in_play=["Aquinnah (1)"])
    aquinnah, priest = skids.assets[0], table.spawn("Ghoul Priest", engaged_with=skids)
    ghoul = table.spawn("Icy Ghoul", exhausted=True)

    skids.gain_resource()
    skids.use(aquinnah)
    skids.choose(skids, skids)

    assert (ghoul.damage, priest.damage, skids.damage, skids.horror) == (2, 0, 0, 2)
    assert (aquinnah.horror, aquinnah.exhausted) == (1, True)


def test_aquinnah_works_with_her_last_sanity(table):
    skids = table.seat(SKIDS, in_play=["Aquinnah (1)"])
    skids.assets[0].horror = 3
    table.spawn("Swarm of Rats", engaged_with=skids)
    ghoul = table.spawn("Icy Ghoul", exhausted=True)

    skids.gain_resource()
    skids.use("Aquinnah")

    assert (ghoul.damage, skids.damage, names(skids.discard)) == (1, 0, ["Aquinnah"])


def test_aquinnah_needs_a_second_enemy_here(table):
    skids = table.seat(SKIDS, in_play=["Aquinnah (1)"])
    table.spawn("Swarm of Rats", engaged_with=skids)
    table.spawn("Icy Ghoul", at="Hallway")

    skids.gain_resource()
    assert not skids.can("use", "Aquinnah")
    skids.choose(skids)

    assert skids.damage == 1


def test_aquinnah_does_not_shield_a_friend(table):
    roland, _ = table.seat("Roland Banks"), table.seat(SKIDS, in_play=["Aquinnah (1)"])
    table.spawn("Swarm of Rats", engaged_with=roland)
    table.spawn("Icy Ghoul", exhausted=True)

    roland.gain_resource()

    assert (roland.damage, table.prompt) == (1, None)


def test_close_call_shuffles_away_an_enemy_that_anyone_here_evades(table):
    skids, roland = table.seat(SKIDS), table.seat("Roland Banks", hand=["Close Call"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=skids, damage=2)

    skids.evade(ghoul, token=0)
    roland.play("Close Call")

    assert ghoul in table.game.encounter_deck
    assert (ghoul.damage, table.game.victory_display) == (0, [])


def test_close_call_on_a_host_takes_its_swarm_out_of_play(table):
    skids = table.seat(SKIDS, hand=["Close Call"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=skids, swarm=2)

    skids.evade(zoog, token=0)
    skids.play("Close Call")

    assert (table.game.enemies, len(skids.deck)) == ([], 20)


def test_close_call_comes_too_late_for_an_enemy_that_the_evasion_defeated(table):
    agnes = table.seat("Agnes Baker", hand=["Blinding Light", "Close Call"])
    rats = table.spawn("Swarm of Rats", engaged_with=agnes)

    agnes.play("Blinding Light", token=0)

    assert (table.game.encounter_discard, table.prompt) == ([rats], None)


@pytest.mark.parametrize(
    ("name", "place"), [("Ghoul Priest", "Practice Room"), ("Mob Enforcer", "Practice Room"), ("Icy Ghoul", "Hallway")]
)
def test_close_call_is_not_for_an_elite_a_weakness_or_a_far_enemy(table, name, place):
    skids, _ = table.seat(SKIDS), table.seat("Roland Banks", at=place, hand=["Close Call"])
    enemy = table.spawn(name, engaged_with=skids)

    skids.evade(enemy, token=0)

    assert (enemy.exhausted, table.prompt) == (True, None)


def test_will_to_survive_spares_your_tests_a_token_for_the_turn(table):
    skids, roland = table.seat(SKIDS, hand=["Will to Survive (3)"]), table.seat("Roland Banks")

    skids.play("Will to Survive")
    skids.investigate()
    assert (table.last_test, skids.actions) == ((True, 3, 2), 2)
    skids.test("willpower", 3)
    assert table.last_test == (False, 2, 3)

    roland.test("combat", 1, token=-1)
    assert table.last_test[1] == 3

    table.end_turn()
    skids.test("agility", 1, token=-1)
    assert table.last_test[1] == 3


def test_will_to_survive_is_only_for_your_turn(table):
    table.seat("Roland Banks")

    assert not table.seat(SKIDS, hand=["Will to Survive (3)"]).can("play", "Will to Survive")
