import pytest

from arkham.rules import do, values
from arkham.rules.terms import AGILITY, COMBAT
from tests.content.scenarios.zealot import start
from tests.rules import props
from tests.rules.props import names

LET_GOD = '"Let God sort them out..."'
GREGORY = "Gregory Gry"
GARROTE = "Garrote Wire"
DELILAH = "Delilah O'Rourke"
JOEY = "06326"
SHOTGUN = "Sawed-Off Shotgun"


@pytest.mark.parametrize(("damage", "value"), [(0, 3), (2, 5), (7, 8)])
def test_followed_gains_from_the_enemys_wounds_and_does_not_provoke_it(table, damage, value):
    table.location("Study", clues=3)
    roland = table.seat("Roland Banks", hand=["Followed"])
    assert not roland.can("play", "Followed")
    brute = table.spawn(props.enemy("Brute", health=9), engaged_with=roland, damage=damage)

    roland.play("Followed", target=brute, token=0)

    assert (table.last_test, roland.clues, roland.damage) == ((True, value, 2), 2, 0)


def test_followed_still_provokes_the_other_enemies(table):
    roland = table.seat("Roland Banks", hand=["Followed"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)
    table.spawn("Swarm of Rats", engaged_with=roland)

    roland.play("Followed", target=ghoul, token=0)

    assert (roland.damage, roland.horror) == (1, 0)


def slay(table, seat, *enemies):
    for name in enemies:
        enemy = table.spawn(name, engaged_with=seat)
        enemy.damage = values.health(enemy) - 1
        seat.fight(enemy, token=0)


def test_let_god_sort_them_out_ends_the_turn_for_one_experience(table):
    roland = table.seat("Roland Banks")
    roland.actions = 5
    slay(table, roland, "Flesh-Eater", "Ghoul Minion")

    roland.play(roland.give(LET_GOD))
    props.play_on(table, "action", "next turn")

    assert (roland.experience, roland.actions, table.game.active) == (1, 0, None)
    assert names(table.game.victory_display) == ["Flesh-Eater", LET_GOD]


def test_five_health_is_not_enough(table):
    roland = table.seat("Roland Banks", hand=[LET_GOD])

    slay(table, roland, "Flesh-Eater", "Swarm of Rats")

    assert not roland.can("play", LET_GOD)


def test_the_kills_of_an_earlier_turn_do_not_count(table):
    roland = table.seat("Roland Banks", hand=[LET_GOD])
    slay(table, roland, "Flesh-Eater", "Ghoul Minion")

    table.end_turn()
    table.begin_turn(roland)
    roland.actions = 3

    assert not roland.can("play", LET_GOD)


def test_swift_reload_refills_a_firearm_in_your_turn(table):
    roland = table.seat("Roland Banks", hand=["Swift Reload (2)"], in_play=[".45 Automatic", "Flashlight"])
    agnes = table.seat("Agnes Baker", hand=["Swift Reload (2)"], in_play=[".45 Automatic"])
    roland.find("Flashlight").uses = agnes.find(".45 Automatic").uses = 0
    assert (roland.can("play", "Swift Reload"), agnes.can("play", "Swift Reload")) == (False, False)
    roland.find(".45 Automatic").uses = 1

    roland.play("Swift Reload")

    assert (roland.find(".45 Automatic").uses, roland.actions, roland.resources) == (4, 3, 2)


@pytest.mark.parametrize(("stake", "token", "resources"), [(3, 0, 8), (3, -1, 5), (1, 0, 6), (1, -4, 5)])
def test_gregory_pays_out_if_you_succeed_by_the_stake(table, stake, token, resources):
    roland = table.seat("Roland Banks", in_play=[GREGORY])

    roland.test(COMBAT, 1, token=token)
    roland.use(GREGORY)
    assert table.labels == ["1", "2", "3"]
    roland.choose(stake)

    assert (roland.resources, roland.find(GREGORY).uses) == (resources, 9 - stake)


@pytest.mark.parametrize(("token", "gained"), [(-4, 0), (-3, 2), (-1, 4), (1, 5)])
def test_burglary_pays_by_the_margin_instead_of_clues(table, token, gained):
    table.location("Study", clues=1)
    daisy = table.seat("Daisy Walker", in_play=["Burglary (2)"])

    daisy.use("Burglary", token=token)

    assert (daisy.resources, daisy.clues, daisy.find("Burglary (2)").exhausted) == (5 + gained, 0, True)


def test_haste_gives_a_third_action_of_the_type(table):
    roland = table.seat("Roland Banks", in_play=["Haste"])

    roland.gain_resource()
    roland.gain_resource()
    roland.use("Haste")

    assert (roland.resources, roland.actions, roland.find("Haste").exhausted) == (8, 1, True)


def test_haste_needs_the_two_in_a_row_and_in_one_round(table):
    roland = table.seat("Roland Banks", in_play=["Haste"])

    roland.gain_resource()
    roland.draw()
    roland.gain_resource()
    table.phase("upkeep")
    table.begin_turn(roland)
    roland.gain_resource()

    assert table.prompt is None


def test_two_flashlights_haste_an_activation_or_an_investigation(table):
    roland = table.seat("Roland Banks", in_play=["Haste", "Flashlight", "Scroll of Prophecies"])
    roland.use("Flashlight", token=0)
    roland.use("Flashlight", token=0)

    roland.use("Haste")

    assert (roland.can("investigate"), roland.can("use", "Scroll of Prophecies")) == (True, True)
    assert (roland.can("draw"), roland.can("resource")) == (False, False)
    roland.investigate(token=0)
    assert roland.actions == 1


def test_the_action_from_haste_provokes(table):
    roland = table.seat("Roland Banks", in_play=["Haste"])
    table.spawn("Swarm of Rats", engaged_with=roland)

    roland.draw()
    roland.draw()
    roland.use("Haste")

    assert roland.damage == 3


def test_haste_is_not_offered_with_no_such_action_left_to_take(table):
    roland = table.seat("Roland Banks", in_play=["Haste"], hand=["Knife", "Flashlight"])

    roland.play("Knife")
    roland.play("Flashlight")

    assert table.prompt is None


def test_one_haste_per_investigator(table):
    roland = table.seat("Roland Banks", hand=["Haste", "Haste"], resources=9)
    table.seat("Agnes Baker", in_play=["Haste"])

    roland.play("Haste")

    assert (names(roland.assets), roland.can("play", "Haste")) == (["Haste"], False)


def test_the_garrote_finishes_an_enemy_for_no_action(table):
    roland, agnes = table.seat("Roland Banks", in_play=[GARROTE]), table.seat("Agnes Baker", in_play=[GARROTE])
    healthy = table.spawn("Ghoul Minion", engaged_with=roland)
    dying = table.spawn("Ravenous Ghoul", engaged_with=roland, damage=2)
    roland.actions = 0
    assert (roland.can("use", GARROTE, target=healthy), agnes.can("use", GARROTE)) == (False, False)

    roland.use(GARROTE, target=dying, token=0)

    assert (table.last_test, dying.in_play, roland.damage) == ((True, 6, 3), False, 0)
    assert roland.find(GARROTE).exhausted


def test_frozen_in_fear_charges_an_action_for_the_garrote(table):
    roland = table.seat("Roland Banks", in_play=[GARROTE, "Frozen in Fear"])
    table.spawn("Swarm of Rats", engaged_with=roland)

    roland.use(GARROTE, token=0)

    assert roland.actions == 2


def test_the_garrote_used_in_a_test_waits_for_it(table):
    roland = table.seat("Roland Banks", in_play=[GARROTE])
    ghoul, rats = table.spawn("Ghoul Minion", engaged_with=roland), table.spawn("Swarm of Rats", engaged_with=roland)

    roland.fight(ghoul, token=[0, -1], pause=True)
    roland.use(GARROTE, target=rats)
    table.resume()

    assert (ghoul.damage, rats.in_play, table.last_test) == (1, False, (True, 5, 1))


def test_the_garrotes_fight_counts_for_haste(table):
    roland = table.seat("Roland Banks", in_play=[GARROTE, "Haste"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.fight(ghoul, token=0)
    roland.use(GARROTE, token="auto-fail")
    roland.use("Haste", token=0)

    assert (ghoul.in_play, roland.actions) == (False, 2)


@pytest.mark.parametrize(("exhausted", "damage"), [(False, 1), (True, 2)])
def test_delilah_deals_damage_for_the_evade_value(table, exhausted, damage):
    roland = table.seat("Roland Banks", in_play=[DELILAH])
    ghoul = table.spawn("Ravenous Ghoul", engaged_with=roland, exhausted=exhausted)

    roland.use(DELILAH)

    assert (ghoul.damage, roland.resources, roland.find(DELILAH).exhausted) == (damage, 2, True)
    assert (values.skill(roland.card, COMBAT), values.skill(roland.card, AGILITY)) == (5, 3)


def test_delilah_needs_an_evade_value_that_you_can_pay_here(table):
    roland = table.seat("Roland Banks", in_play=[DELILAH], resources=2)
    table.spawn("Ravenous Ghoul", engaged_with=roland)
    table.spawn(props.enemy("Leech", evade=None), engaged_with=roland)
    table.spawn("Ghoul Minion", at="Study")

    assert not roland.can("use", DELILAH)


def test_joey_plays_an_item_for_one_more_resource_and_no_action(table):
    roland = table.seat("Roland Banks", in_play=[JOEY], hand=["Machete", ".45 Automatic", "Guard Dog"], resources=4)
    assert not roland.can("use", JOEY, target=".45 Automatic")
    assert not roland.can("use", JOEY, target="Guard Dog")

    roland.use(JOEY, target="Machete")

    assert (roland.find("Machete").in_play, roland.resources, roland.actions) == (True, 0, 3)


def test_joey_buys_your_items_only(table):
    roland = table.seat("Roland Banks", in_play=[JOEY, "Knife", "Haste"])
    table.seat("Agnes Baker", in_play=["Flashlight"])

    roland.use(JOEY)

    assert (names(roland.discard), roland.resources) == (["Knife"], 7)


@pytest.mark.parametrize(("fight", "damage"), [(9, 1), (6, 3), (1, 6)])
def test_the_sawed_off_deals_its_margin(table, fight, damage):
    tony = table.seat("Tony Morgan", in_play=[SHOTGUN], hand=["Unexpected Courage", "Overpower"])
    brute = table.spawn(props.enemy("Brute", health=9, fight=fight), engaged_with=tony)

    tony.use(SHOTGUN, commit=["Unexpected Courage", "Overpower"], token=0)
    tony.choose("damage")

    assert (brute.damage, tony.find(SHOTGUN).uses) == (damage, 1)


@pytest.mark.parametrize(("fight", "damage"), [(3, 3), (8, 6), (0, 1)])
def test_a_missed_sawed_off_hits_a_friend_by_its_margin(table, fight, damage):
    tony, roland = table.seat("Tony Morgan", in_play=[SHOTGUN]), table.seat("Roland Banks")
    table.spawn(props.enemy("Brute", fight=fight), engaged_with=roland)

    tony.use(SHOTGUN, token="auto-fail")

    assert roland.damage == damage


@pytest.mark.parametrize(("resolution", "experience"), [("R3", 0), ("no resolution", 2 + 1)])
def test_let_god_sort_them_out_adds_only_to_experience_that_is_earned(table, resolution, experience):
    [tommy] = start(table, "1")
    brute = table.spawn(props.enemy("Brute", health=6, fight=0), engaged_with=tommy, damage=5)
    tommy.fight(brute, token=0)
    tommy.play(tommy.give(LET_GOD))

    table.run(lambda: do.reach_resolution(table.game, resolution))

    assert [you.experience for you in table.outcome.investigators] == [experience]
