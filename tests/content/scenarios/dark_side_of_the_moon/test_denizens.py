import pytest

from arkham.content.scenarios.dark_side_of_the_moon.alarm import raise_alarm
from arkham.rules import do, values
from arkham.rules.terms import Zone

VIRGIL, CATS, BYAKHEE = "06224", "Cats from Saturn", "Moonbound Byakhee"
CITY, TEMPLE, FOREST, CRATER = "City of the Moon-Beasts", "Temple of the Moon Lizard", "Moon-Forest", "The Dark Crater"
DARK_CAVERNS = "06219"


@pytest.mark.parametrize(("boon", "result"), [("Draw", (1, 5, 1)), ("resource", (0, 6, 1)), ("Heal", (0, 5, 0))])
def test_virgil_rewards_a_raised_alarm(table, moon, boon, result):
    (tommy,) = moon()
    virgil = tommy.give(VIRGIL, "play_area")
    virgil.horror = 1

    table.run(lambda: raise_alarm(tommy.card))
    tommy.use(virgil)
    tommy.choose(boon)

    assert (len(tommy.hand), tommy.resources, virgil.horror, virgil.controller) == (*result, tommy.card)


def test_virgil_hears_only_his_controllers_alarm_and_then_moves_on(table, moon):
    tommy, skids = moon(1, 1)
    virgil = tommy.give(VIRGIL, "play_area")
    table.put(skids, CITY)
    table.run(lambda: raise_alarm(skids.card))
    assert table.prompt is None

    table.run(lambda: raise_alarm(tommy.card))
    tommy.use(virgil)
    tommy.choose("resource")

    assert (virgil.controller, table.prompt) == (skids.card, None)


def test_virgil_can_answer_each_of_several_alarms_raised_together_once(table, moon):
    tommy, skids = moon(1, 1)
    virgil = tommy.give(VIRGIL, "play_area")

    table.run(lambda: raise_alarm(tommy.card, skids.card))
    for seat in (tommy, skids):
        seat.use(virgil)
        seat.choose("resource")

    assert (tommy.resources, skids.resources, virgil.controller, table.prompt) == (6, 6, tommy.card, None)


@pytest.mark.parametrize("leave", [do.discard, do.return_to_hand, do.shuffle_away])
def test_virgil_is_removed_from_the_game_however_he_leaves_play(table, moon, leave):
    (tommy,) = moon(at=CITY)
    table.run(lambda: do.advance_act(table.game))
    (virgil,) = tommy.assets

    table.run(lambda: leave(virgil))

    assert virgil.zone is Zone.REMOVED


@pytest.mark.parametrize(("token", "resolution"), [(0, None), (1, "R1")])
def test_the_captain_sails_once_all_are_aboard_and_he_is_convinced(table, moon, token, resolution):
    tommy, skids = moon(1, 4, act=4, at="Light Side of the Moon")
    tommy.move("The White Ship")
    assert not tommy.can("use", "The Captain")
    table.put(skids, "The White Ship")

    tommy.use("The Captain", token=token)
    tommy.choose("Willpower")

    assert (table.last_test[2], table.game.resolution) == (4, resolution)


def test_the_lizard_is_as_strong_as_its_quarrys_alarm_and_keeps_to_the_caves(table, moon):
    tommy, _ = moon(2, 7, act=3)
    lizard = table.find("Moon Lizard")
    table.phase("upkeep")
    table.put(tommy, DARK_CAVERNS)
    assert (values.fight(lizard), values.evade(lizard), values.health(lizard)) == (5, 5, 8)

    table.phase("enemy")
    assert (values.fight(lizard), values.evade(lizard), lizard.engaged) == (2, 2, tommy.card)

    table.begin_turn(tommy)
    tommy.move(FOREST)
    table.phase("enemy")
    assert (lizard.at.code, lizard.engaged) == (DARK_CAVERNS, None)


def test_the_byakhee_spawns_at_the_nearest_surface_location(table, moon):
    (tommy,) = moon(act=4, at="06221")

    assert tommy.encounter(BYAKHEE).at.name == "Light Side of the Moon"


def test_the_byakhee_ignores_you_until_your_alarm_level_reaches_three(table, moon):
    (tommy,) = moon(2, at=CRATER)
    byakhee = table.spawn(BYAKHEE, at=FOREST)

    tommy.move(FOREST)
    table.phase("enemy")
    assert (byakhee.engaged, tommy.damage) == (None, 0)

    table.run(lambda: raise_alarm(tommy.card))
    assert (byakhee.engaged, values.doom_in_play(table.game)) == (tommy.card, 0)


def test_the_byakhee_hunts_past_the_quiet_and_takes_the_loudest(table, moon):
    tommy, skids, daisy = moon(2, 3, 4, at=CRATER)
    table.put(tommy, FOREST)
    byakhee = table.spawn(BYAKHEE, at=FOREST)

    table.phase("enemy")

    assert (byakhee.engaged, daisy.damage, skids.damage) == (daisy.card, 3, 0)


def test_the_cats_swarm_by_your_alarm_in_your_turn_and_otherwise_by_the_highest(table, moon):
    tommy, _ = moon(2, 4)
    assert len(tommy.encounter(CATS).swarm) == 2

    table.end_turn()
    assert len(tommy.encounter(CATS).swarm) == 4


def test_the_cats_lose_one_of_their_number_as_they_hunt(table, moon):
    (tommy,) = moon()
    cats = table.spawn(CATS, at=CRATER, swarm=3)

    table.phase("enemy")

    assert (len(cats.swarm), tommy.damage) == (2, 3)


def test_the_cats_lose_one_when_dragged_along_but_not_when_walked_into(table, moon):
    (tommy,) = moon()
    cats = table.spawn(CATS, at=CRATER, swarm=2)

    tommy.move(CRATER)
    assert len(cats.swarm) == 2
    tommy.move(FOREST)

    assert (len(cats.swarm), cats.at.name) == (1, FOREST)


@pytest.mark.parametrize("evades_the_host", [True, False])
def test_evading_the_cats_discards_a_swarm_card_of_your_choice(table, moon, evades_the_host):
    (tommy,) = moon()
    cats = table.spawn(CATS, engaged_with=tommy, swarm=2)
    hurt, whole = cats.swarm
    hurt.damage = 1

    tommy.evade(cats if evades_the_host else hurt, token=0)
    tommy.choose(whole)

    assert (cats.swarm, tommy.deck[-1]) == ([hurt], whole)


def test_a_moon_beast_raises_every_alarm_and_defeating_it_reduces_them(table, moon, alarms):
    tommy, _ = moon(1, 3)

    beast = tommy.encounter("Moon-Beast")
    assert alarms() == [2, 4]

    beast.damage = 4
    tommy.fight(beast, token=1)
    assert (alarms(), beast.zone) == ([1, 3], Zone.VICTORY)


def test_a_moon_beast_that_no_investigator_defeats_changes_nothing(table, moon, alarms):
    moon(2)
    beast = table.spawn("Moon-Beast", at=CITY)

    table.run(lambda: do.deal(beast, 5))

    assert (alarms(), beast.in_play) == ([2], False)
