import pytest

from arkham.rules import declare, do
from arkham.rules.events import Engaged
from arkham.rules.terms import COMBAT, Zone
from tests.content.player.survivor_props import BOSS, BRUTE, DAISY, FRIGHT, HOUND, SKIDS, THUG, skills
from tests.rules import props
from tests.rules.props import lay_map, names


def test_a_hiding_spot_keeps_a_hunter_off_for_one_enemy_phase(table):
    room, hall = lay_map(table, "AB")
    skids = table.seat(SKIDS, hand=["Hiding Spot"])
    skids.play("Hiding Spot", room)

    table.phase("enemy")
    assert names(room.attachments) == ["Hiding Spot"]
    hound = table.spawn(HOUND, at=hall)
    table.phase("enemy")

    assert (skids.damage, hound.engaged, names(skids.discard)) == (0, skids.card, ["Hiding Spot"])


def test_an_enemy_drawn_at_a_hiding_spot_spawns_unengaged(table):
    skids = table.seat(SKIDS)
    table.attach("Hiding Spot", skids.at, owner=skids)

    thug = skids.encounter(THUG)

    assert (thug.at, thug.engaged) == (skids.at, None)


def test_a_hiding_spot_fools_no_elite(table):
    _, hall = lay_map(table, "AB")
    skids = table.seat(SKIDS, hand=["Hiding Spot"])
    thug, boss = table.spawn(THUG, at=hall), table.spawn(BOSS, at=hall)

    skids.play("Hiding Spot", hall)
    skids.move(hall)

    assert (thug.engaged, boss.engaged) == (None, skids.card)


def test_03155_ruling_fight_or_flight_follows_your_horror_for_the_round(table):
    skids = table.seat(SKIDS, hand=["Fight or Flight"], horror=2)

    skids.play("Fight or Flight")
    skids.take(horror=1)
    assert skills(skids) == (2, 3, 6, 7)
    table.phase("upkeep")

    assert skills(skids) == (2, 3, 3, 4)


@pytest.mark.parametrize(
    ("code", "step", "horror", "zone"),
    [
        ("60513", {"token": 1}, 0, Zone.DISCARD),
        ("60513", {"token": 0}, 2, Zone.DISCARD),
        ("03156", {}, 0, Zone.EXILED),
        ("60523", {"token": 1}, 0, Zone.DISCARD),
        ("60523", {"token": 0}, 0, Zone.EXILED),
    ],
)
def test_a_test_of_will_cancels_a_friends_treachery(table, code, step, horror, zone):
    skids, daisy = table.seat(SKIDS, hand=[code]), table.seat(DAISY)

    daisy.encounter(FRIGHT)
    skids.play(code, **step)

    assert (daisy.horror, skids.find(code).zone) == (horror, zone)


def test_a_test_of_will_stops_neither_weaknesses_nor_distant_draws(table):
    _, hall = lay_map(table, "AB")
    skids, daisy = table.seat(SKIDS, hand=["03156"]), table.seat(DAISY, at=hall)

    daisy.encounter(FRIGHT)
    skids.draw_card("Paranoia")

    assert (daisy.horror, skids.resources, table.prompt) == (2, 0, None)


def test_a_treachery_drawn_within_a_test_waits_for_the_test_of_will(table):
    skids = table.seat(SKIDS, hand=["60513"])
    table.stack_encounters(FRIGHT)
    this = declare.Script(skids.card, skids.card)

    skids.undergo(lambda: do.test(this, COMBAT, 0, success=lambda _: do.draw_encounter(skids.card)), token=0)
    skids.play("60513", token=1)

    assert (table.last_test, skids.horror) == ((True, 3, 3), 0)


def test_devils_luck_cancels_up_to_ten(table):
    skids = table.seat(SKIDS, hand=["03157"])

    skids.take(damage=7, horror=5)
    skids.play("03157")
    skids.choose(6)
    assert table.labels[-1] == "4"
    skids.choose(4)

    assert (skids.damage, skids.horror, skids.find("03157").zone) == (1, 1, Zone.EXILED)


def test_a_snare_trap_holds_a_hunter_through_one_readying(table):
    _, hall = lay_map(table, "AB")
    skids = table.seat(SKIDS, hand=["03199", "03199"])
    hound = table.spawn(HOUND, at=hall)

    skids.play("03199")
    assert not skids.can("play", "03199")
    table.phase("enemy")
    assert (hound.engaged, skids.damage, names(hound.attachments)) == (None, 0, ["Snare Trap"])
    table.phase("upkeep")
    assert (hound.exhausted, names(skids.discard)) == (True, ["Snare Trap"])
    table.phase("upkeep")

    assert (hound.exhausted, hound.engaged) == (False, skids.card)


@pytest.mark.parametrize(("foe", "caught"), [(THUG, True), (BOSS, False)])
def test_a_snare_trap_catches_an_enemy_that_is_led_into_it_unless_elite(table, foe, caught):
    _, hall = lay_map(table, "AB")
    skids = table.seat(SKIDS)
    table.attach("03199", hall, owner=skids)
    enemy = table.spawn(foe, engaged_with=skids)

    skids.move(hall)

    assert (enemy.exhausted, enemy.engaged is None) == (caught, caught)


@pytest.mark.parametrize("first", ["Biter", "Snare Trap"])
def test_03199_ruling_a_spawning_enemy_engages_before_it_is_snared(table, first):
    bite = props.forced(declare.after(Engaged, declare.to_itself), lambda _, event: do.take_damage(event.you, 1))
    skids = table.seat(SKIDS)
    table.attach("03199", skids.at, owner=skids)

    biter = skids.encounter(props.enemy("Biter", bite))
    skids.choose(f"{first}:")

    assert (skids.damage, biter.exhausted, biter.engaged) == (1, True, None)


def test_03199_ruling_a_snare_does_not_stop_an_enemy_that_is_told_to_close_in(table):
    _, hall, far = lay_map(table, "ABC")
    skids = table.seat(SKIDS)
    table.attach("03199", hall, owner=skids)
    thug = table.spawn(THUG, at=far)

    table.run(lambda: do.close_in(thug, skids.card))

    assert (thug.exhausted, thug.engaged, names(thug.attachments)) == (True, skids.card, ["Snare Trap"])


@pytest.mark.parametrize(("token", "survives"), [(-1, False), (-2, True)])
def test_waylay_finishes_an_exhausted_enemy(table, token, survives):
    skids = table.seat(SKIDS, hand=["Waylay"])
    thug, boss = table.spawn(THUG, exhausted=True), table.spawn(BOSS, exhausted=True)
    brute = table.spawn(BRUTE, engaged_with=table.seat(DAISY))

    assert not skids.can("play", "Waylay", boss)
    assert not skids.can("play", "Waylay", brute)
    skids.play("Waylay", thug, token=token)

    assert thug.in_play == survives


def test_03273_ruling_true_survivor_returns_as_many_as_it_can(table):
    skids = table.seat(SKIDS, hand=["03273"], discard=["Guts", "Overpower", "Resourceful"])

    skids.play("03273")

    assert names(skids.hand) == ["Guts", "Resourceful"]


def test_true_survivor_returns_no_more_than_three(table):
    skids = table.seat(SKIDS, hand=["03273"], discard=["Guts"] * 4)

    skids.play("03273")

    assert names(skids.hand) == ["Guts"] * 3


def test_infighting_cancels_all_but_elite_attacks_on_you_for_the_phase(table):
    skids, daisy = table.seat(SKIDS, hand=["03314"]), table.seat(DAISY)
    thug = table.spawn(THUG, engaged_with=skids)
    table.spawn(BOSS, engaged_with=skids)
    table.spawn(BRUTE, engaged_with=daisy)

    table.phase("enemy")
    skids.play("03314")
    skids.choose(thug)

    assert (skids.damage, daisy.damage, thug.exhausted, table.game.effects) == (1, 1, True, ())
