import pytest

SKIDS = '"Skids" O\'Toole'


def names(cards):
    return [card.name for card in cards]


def test_the_45_automatic_fires_four_times(table):
    roland = table.seat("Roland Banks", hand=[".45 Automatic"])
    roland.play(".45 Automatic")
    gun, ghoul = roland.find(".45 Automatic"), table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use(gun, token=0)
    assert (table.last_test, ghoul.damage, gun.uses) == ((True, 5, 3), 2, 3)

    gun.uses = 0
    assert not roland.can("use", gun)


@pytest.mark.parametrize(("skill", "base"), [("willpower", 3), ("combat", 4)])
def test_physical_training_boosts_one_test_as_often_as_it_is_paid_for(table, skill, base):
    roland = table.seat("Roland Banks", in_play=["Physical Training"], resources=2)

    roland.test(skill, 1, token=0, pause=True)
    roland.use("Physical Training")
    roland.use("Physical Training")
    assert (table.last_test[1], roland.resources) == (base + 2, 0)

    roland.test(skill, 1, token=0)
    assert table.last_test[1] == base


def test_physical_training_is_only_for_your_own_tests_of_its_skills(table):
    roland, daisy = table.seat("Roland Banks", in_play=["Physical Training"]), table.seat("Daisy Walker")
    assert not roland.can("use", "Physical Training")

    roland.test("agility", 1, token=0, pause=True)
    assert table.prompt is None

    daisy.test("combat", 1, token=0, pause=True)
    assert table.prompt is None


@pytest.mark.parametrize(
    ("asset", "skill", "value"),
    [
        ("Beat Cop", "combat", 5),
        ("Beat Cop (2)", "combat", 5),
        ("Beat Cop", "agility", 2),
        ("Police Badge", "willpower", 4),
        ("Police Badge", "combat", 4),
    ],
)
def test_a_skill_bonus_is_for_one_skill_of_its_controller(table, asset, skill, value):
    roland, skids = table.seat("Roland Banks", in_play=[asset]), table.seat(SKIDS)

    roland.test(skill, 1, token=0)
    assert table.last_test[1] == value

    skids.test(skill, 1, token=0)
    assert table.last_test[1] == {"willpower": 2, "combat": 3, "agility": 4}[skill]


def test_beat_cop_is_discarded_to_damage_an_enemy_here(table):
    roland, daisy = table.seat("Roland Banks", in_play=["Beat Cop"]), table.seat("Daisy Walker")
    near, far = table.spawn("Ghoul Minion", engaged_with=daisy), table.spawn("Icy Ghoul", at="Hallway")
    assert not roland.can("use", "Beat Cop", far)

    roland.use("Beat Cop", near)

    assert (near.damage, names(roland.discard), roland.actions) == (1, ["Beat Cop"], 3)


def test_beat_cop_cannot_strike_once_he_is_assigned_lethal_damage(table):
    roland = table.seat("Roland Banks", in_play=["Beat Cop"])
    roland.find("Beat Cop").damage = 1
    rats = table.spawn("Swarm of Rats", engaged_with=roland)

    roland.gain_resource(pause=True)
    roland.choose("Beat Cop")

    assert (table.prompt, names(roland.discard), rats.in_play) == (None, ["Beat Cop"], True)


def test_the_upgraded_beat_cop_exhausts_and_is_hurt_to_strike(table):
    roland = table.seat("Roland Banks", in_play=["Beat Cop (2)"])
    cop, ghoul = roland.find("Beat Cop (2)"), table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use(cop)

    assert (ghoul.damage, cop.damage, cop.exhausted) == (1, 1, True)
    assert not roland.can("use", cop)


def test_the_upgraded_beat_cop_strikes_with_his_last_health(table):
    roland = table.seat("Roland Banks", in_play=["Beat Cop (2)"])
    cop, ghoul = roland.find("Beat Cop (2)"), table.spawn("Icy Ghoul", engaged_with=roland)
    cop.damage = 2

    roland.use(cop)

    assert (ghoul.damage, roland.discard) == (1, [cop])


def test_first_aid_heals_either_kind_three_times_and_is_discarded(table):
    roland = table.seat("Roland Banks", in_play=["First Aid"], damage=2, horror=2)
    daisy = table.seat("Daisy Walker", damage=2)

    roland.use("First Aid", roland)
    roland.choose("Horror")
    roland.use("First Aid", roland)
    roland.choose("Damage")
    assert (roland.damage, roland.horror, roland.discard) == (1, 1, [])

    roland.use("First Aid", daisy)
    assert (daisy.damage, names(roland.discard)) == (1, ["First Aid"])


def test_first_aid_needs_a_hurt_investigator_here(table):
    roland = table.seat("Roland Banks", in_play=["First Aid", "Guard Dog"])
    roland.find("Guard Dog").damage = 1
    table.seat("Daisy Walker", at="Hallway", damage=2)

    assert not roland.can("use", "First Aid")


@pytest.mark.parametrize(
    ("engaged", "has_company", "damage"),
    [("you", False, 2), ("you", True, 1), ("friend", False, 1), ("friend", True, 1), ("nobody", False, 1)],
)
def test_the_machete_cuts_deeper_only_one_on_one(table, engaged, has_company, damage):
    roland, daisy = table.seat("Roland Banks", in_play=["Machete"]), table.seat("Daisy Walker")
    holder = {"you": roland, "friend": daisy, "nobody": None}[engaged]
    ghoul = table.spawn("Icy Ghoul", engaged_with=holder, exhausted=holder is None)
    if has_company:
        table.spawn("Swarm of Rats", engaged_with=roland)

    roland.use("Machete", ghoul, token=0)

    assert (table.last_test, ghoul.damage) == ((True, 5, 3), damage)


@pytest.mark.parametrize(("exhausted", "damage"), [(False, 2), (True, 1)])
def test_the_machete_counts_a_ready_massive_enemy_as_engaged(table, exhausted, damage):
    roland = table.seat("Roland Banks", in_play=["Machete"])
    mist = table.spawn("The Crawling Mist", exhausted=exhausted)

    roland.use("Machete", token=0)

    assert mist.damage == damage


def test_the_machete_counts_swarm_cards_as_other_enemies(table):
    roland = table.seat("Roland Banks", in_play=["Machete"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=roland, swarm=1)

    roland.use("Machete", zoog.swarm[0], token=0)

    assert (zoog.swarm, zoog.in_play, zoog.damage) == ([], True, 0)


@pytest.mark.parametrize(("wounds", "survives"), [(0, True), (1, False)])
def test_the_guard_dog_bites_once_an_attack_even_as_it_dies(table, wounds, survives):
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    dog, ghoul = roland.find("Guard Dog"), table.spawn("Icy Ghoul", engaged_with=roland)
    dog.damage = wounds

    table.phase("enemy")
    roland.choose(dog, dog, roland)
    roland.use(dog)

    assert (ghoul.damage, dog.in_play, roland.damage) == (1, survives, 0)


def test_the_guard_dog_does_not_bite_for_horror_or_its_owners_wounds(table):
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    table.phase("enemy")
    roland.choose(roland, "Guard Dog")

    assert (ghoul.damage, table.prompt) == (0, None)


def test_the_guard_dog_does_not_bite_for_a_treachery(table):
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    table.spawn("Ghoul Minion", engaged_with=roland)

    roland.encounter("Grasping Hands", token=0)
    roland.choose("Guard Dog")

    assert (roland.find("Guard Dog").damage, table.prompt) == (1, None)


def test_evidence_answers_the_same_defeat_as_roland(table):
    table.location("Study", clues=3)
    roland = table.seat("Roland Banks", hand=["Evidence!"])
    assert not roland.can("play", "Evidence!")

    roland.fight(table.spawn("Swarm of Rats", engaged_with=roland), token=0)
    roland.use("Roland Banks")
    roland.play("Evidence!")

    assert (roland.clues, roland.resources, roland.actions) == (2, 4, 2)


@pytest.mark.parametrize(("clues", "holder"), [(0, 0), (1, 1)])
def test_evidence_needs_a_clue_and_your_own_kill(table, clues, holder):
    table.location("Study", clues=clues)
    skids, _ = table.seat(SKIDS), table.seat("Daisy Walker")
    table.seats[holder].give("Evidence!")
    rats = table.spawn("Swarm of Rats", engaged_with=skids)

    skids.fight(rats, token=0)

    assert (rats.in_play, table.prompt) == (False, None)


@pytest.mark.parametrize("attack", ["enemy phase", "opportunity", "retaliate"])
def test_dodge_cancels_any_attack(table, attack):
    roland = table.seat("Roland Banks", hand=["Dodge"])
    priest = table.spawn("Ghoul Priest", engaged_with=roland)

    if attack == "enemy phase":
        table.phase("enemy")
    elif attack == "opportunity":
        roland.draw()
    else:
        roland.fight(priest, token=-1)
    roland.play("Dodge")

    assert (roland.damage, roland.horror, roland.resources) == (0, 0, 4)
    assert priest.exhausted == (attack == "enemy phase")


def test_dodge_saves_a_friend_from_an_attack_and_what_follows_it(table):
    roland, daisy = table.seat("Roland Banks", hand=["Dodge"]), table.seat("Daisy Walker")
    table.spawn("Silver Twilight Acolyte", engaged_with=daisy)

    table.phase("enemy")
    roland.play("Dodge")

    assert (daisy.damage, table.game.agenda.doom) == (0, 0)


def test_dodge_does_not_reach_another_location(table):
    table.seat("Roland Banks", hand=["Dodge"])
    daisy = table.seat("Daisy Walker", at="Hallway")
    table.spawn("Swarm of Rats", engaged_with=daisy)

    table.phase("enemy")

    assert (daisy.damage, table.prompt) == (1, None)


def test_dodge_cancels_only_one_of_a_massive_enemys_attacks(table):
    roland, daisy = table.seat("Roland Banks", hand=["Dodge"]), table.seat("Daisy Walker")
    table.spawn("The Crawling Mist")

    table.phase("enemy")
    roland.choose(roland)
    roland.play("Dodge")

    assert (roland.damage, roland.horror) == (0, 0)
    assert daisy.damage + daisy.horror > 0


def test_dynamite_hits_everyone_at_a_connecting_location(table):
    table.location("Attic")
    roland = table.seat("Roland Banks", hand=["Dynamite Blast"])
    skids = table.seat(SKIDS, at="Hallway")
    priest, minion = table.spawn("Ghoul Priest", engaged_with=skids), table.spawn("Ghoul Minion", engaged_with=skids)
    far = table.spawn("Icy Ghoul", at="Cellar")
    assert not roland.can("play", "Dynamite Blast", "Cellar")

    roland.play("Dynamite Blast", "Hallway")

    assert (priest.damage, minion.in_play, skids.damage) == (3, False, 3)
    assert (far.damage, roland.damage, roland.resources) == (0, 0, 0)


def test_dynamite_at_your_feet_follows_the_attack_of_opportunity(table):
    roland = table.seat("Roland Banks", hand=["Dynamite Blast"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.play("Dynamite Blast")

    assert (ghoul.in_play, roland.damage, roland.horror) == (False, 4, 1)


def test_dynamite_does_not_go_off_if_the_attack_of_opportunity_defeats_you(table):
    roland, skids = table.seat("Roland Banks", hand=["Dynamite Blast"], damage=8), table.seat(SKIDS)
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.play("Dynamite Blast")

    assert (roland.eliminated, ghoul.in_play, skids.damage) == (True, True, 0)


def test_dynamite_that_defeats_you_defeats_the_enemy_too(table):
    roland = table.seat("Roland Banks", hand=["Dynamite Blast"], damage=6)
    priest = table.spawn("Ghoul Priest", damage=2, exhausted=True)

    roland.play("Dynamite Blast")

    assert (table.game.victory_display, roland.physical_trauma) == ([priest], 1)


@pytest.mark.parametrize("helper", [False, True])
def test_vicious_blow_adds_a_damage_whoever_commits_it(table, helper):
    roland, skids = table.seat("Roland Banks"), table.seat(SKIDS)
    committer = skids if helper else roland
    committer.give("Vicious Blow")
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    roland.fight(ghoul, token=0, pause=True)
    committer.commit("Vicious Blow")

    assert (table.last_test, ghoul.damage) == ((True, 5, 3), 2)


def test_vicious_blow_adds_nothing_to_a_miss(table):
    roland, skids = table.seat("Roland Banks", hand=["Vicious Blow"]), table.seat(SKIDS)
    ghoul = table.spawn("Icy Ghoul", engaged_with=skids)

    roland.fight(ghoul, token=-3, commit=["Vicious Blow"])

    assert (ghoul.damage, skids.damage) == (0, 1)


def test_extra_ammunition_loads_a_firearm_at_your_location(table):
    roland = table.seat("Roland Banks", hand=["Extra Ammunition"], in_play=["Flashlight", "Machete"])
    skids = table.seat(SKIDS, in_play=[".41 Derringer"])
    table.seat("Daisy Walker", at="Hallway", in_play=[".45 Automatic"])
    for other in ("Flashlight", "Machete", ".45 Automatic"):
        assert not roland.can("play", "Extra Ammunition", other)

    roland.play("Extra Ammunition", ".41 Derringer")

    assert skids.find(".41 Derringer").uses == 6


@pytest.mark.parametrize("holder", [0, 1])
def test_the_police_badge_gives_two_actions_to_whoever_is_taking_a_turn(table, holder):
    roland, skids = table.seat("Roland Banks"), table.seat(SKIDS)
    badge = table.seats[holder].give("Police Badge", "play_area")

    table.seats[holder].use(badge)

    assert (roland.actions, skids.actions, badge.in_play) == (5, 3, False)


def test_the_police_badge_needs_a_turn_at_its_location(table):
    table.seat(SKIDS)
    roland = table.seat("Roland Banks", at="Hallway", in_play=["Police Badge"])
    assert not roland.can("use", "Police Badge")

    table.put(roland, "Practice Room")
    table.end_turn()
    assert not roland.can("use", "Police Badge")


@pytest.mark.parametrize(("token", "damage"), [(-3, 1), (-2, 1), (-1, 2), (0, 3), (1, 4), (-4, 0)])
def test_the_shotgun_deals_the_margin_of_success(table, token, damage):
    roland = table.seat("Roland Banks", in_play=["Shotgun"])
    priest = table.spawn("Ghoul Priest", engaged_with=roland, exhausted=True)

    roland.use("Shotgun", token=token)

    assert table.last_test[1] == 7 + token
    assert (priest.damage, roland.find("Shotgun").uses) == (damage, 1)


@pytest.mark.parametrize(("card", "damage"), [("Unexpected Courage", 5), ("Vicious Blow", 6)])
def test_only_the_shotguns_own_damage_stops_at_five(table, card, damage):
    roland = table.seat("Roland Banks", in_play=["Shotgun"], hand=[card])
    zoog = table.spawn("Stealthy Zoog", engaged_with=roland, swarm=7)

    roland.use("Shotgun", zoog.swarm[0], token=0, commit=[card])
    while table.prompt is not None:
        roland.choose(zoog.swarm[0])

    assert len(zoog.swarm) == 7 - damage


@pytest.mark.parametrize(("token", "damage"), [(-3, 1), (-5, 3), ("auto-fail", 5)])
def test_a_missed_shotgun_blast_deals_a_friend_the_margin_of_failure(table, token, damage):
    roland, skids = table.seat("Roland Banks", in_play=["Shotgun"]), table.seat(SKIDS)
    table.spawn("Laboring Gug", engaged_with=skids)

    roland.use("Shotgun", token=token)

    assert skids.damage == damage


def test_self_centred_help_stays_at_home_but_dynamite_does_not(table):
    roland = table.seat("Roland Banks", in_play=["Self-Centered", "First Aid"], hand=["Dynamite Blast", "Dodge"])
    skids = table.seat(SKIDS, damage=1)
    assert not roland.can("use", "First Aid")

    roland.play("Dynamite Blast")
    assert skids.damage == 4

    roland.resources = 1
    table.spawn("Swarm of Rats", engaged_with=skids)
    table.phase("enemy")
    assert (skids.damage, table.prompt) == (5, None)


def test_dynamite_destroys_a_whole_swarm_at_once(table):
    roland = table.seat("Roland Banks", at="Attic", hand=["Dynamite Blast"])
    table.spawn("Stealthy Zoog", at="Hallway", swarm=3)

    roland.play("Dynamite Blast", "Hallway")

    assert (table.game.enemies, len(roland.deck), table.prompt) == ([], 20, None)
