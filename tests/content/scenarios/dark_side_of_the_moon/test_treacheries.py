import pytest

from arkham.rules.terms import Zone


def test_close_watch_takes_your_dearest_asset(table, moon, alarms):
    (tommy,) = moon()
    knife, machete = tommy.give("Knife", "play_area"), tommy.give("Machete", "play_area")

    tommy.encounter("Close Watch", token=1)
    assert table.labels == ["Machete", "Raise your alarm level instead"]
    tommy.choose(machete)

    assert (tommy.assets, alarms()) == ([knife], [1])


def test_close_watch_may_raise_your_alarm_instead(moon, alarms):
    (tommy,) = moon()
    knife = tommy.give("Knife", "play_area")

    tommy.encounter("Close Watch", token=1)
    tommy.choose("Raise")

    assert (tommy.assets, alarms()) == ([knife], [2])


def test_close_watch_must_raise_the_alarm_of_one_who_fails_with_no_assets(moon, alarms):
    tommy, skids = moon(1, 1)

    tommy.encounter("Close Watch", token=0)
    skids.encounter("Close Watch", token=0)

    assert alarms() == [2, 1]


@pytest.mark.parametrize(("alarm", "actions"), [(3, 3), (4, 2), (5, 2), (6, 1), (7, 1), (8, 0)])
def test_forced_into_hiding_costs_actions_by_the_margin(moon, alarm, actions):
    (tommy,) = moon(alarm)

    tommy.encounter("Forced into Hiding", token=0)

    assert tommy.actions == actions


def test_the_patrol_notices_whoever_leaves_but_not_who_arrives(moon, alarms):
    tommy, skids = moon(1, 1)
    patrol = skids.encounter("Lunar Patrol")

    tommy.move("The Dark Crater")
    tommy.move("Moon-Forest")

    assert (alarms(), patrol.host) == ([2, 1], skids.at)


@pytest.mark.parametrize(("token", "zone"), [(0, Zone.ATTACHED), (1, Zone.ENCOUNTER_DISCARD)])
def test_the_patrol_is_lost_with_agility_three(moon, token, zone):
    (tommy,) = moon()
    patrol = tommy.encounter("Lunar Patrol")

    tommy.use(patrol, token=token)

    assert patrol.zone is zone
