import pytest


def test_grey_weaver_hunts_the_lowest_agility(table):
    table.seat("Skids O'Toole", at="Waiting Room")
    tommy = table.seat("Tommy Muldoon")
    weaver = table.spawn("Grey Weaver", at="Records Office")

    table.phase("enemy")

    assert weaver.engaged is tommy.card
    assert (tommy.damage, tommy.horror) == (1, 2)


def test_grey_weaver_stops_move_actions_until_it_is_exhausted(table):
    skids = table.seat("Skids O'Toole", at="Waiting Room")
    table.location("Records Office")
    weaver = table.spawn("Grey Weaver", engaged_with=skids)
    assert not skids.can("move")

    skids.evade(weaver, token=0)

    assert skids.can("move")


def test_grey_weaver_also_holds_those_it_is_not_engaged_with(table):
    skids = table.seat("Skids O'Toole", at="Waiting Room")
    tommy = table.seat("Tommy Muldoon")
    table.location("Records Office")
    table.spawn("Grey Weaver", engaged_with=tommy)
    assert not skids.can("move")

    table.put(tommy, "Records Office")

    assert skids.can("move")


def test_grey_weaver_does_not_stop_a_move_that_is_no_move_action(table):
    skids = table.seat("Skids O'Toole", at="Waiting Room", hand=["Elusive"])
    office = table.location("Records Office")
    table.spawn("Grey Weaver", engaged_with=skids)

    skids.play("Elusive")

    assert skids.at is office


def test_failing_the_spider_mother_forbids_attacks_and_investigations_for_the_round(table):
    skids = table.seat("Skids O'Toole", in_play=["Knife", "Flashlight"])
    tommy = table.seat("Tommy Muldoon")
    table.spawn("Swarm of Rats", engaged_with=skids)

    skids.encounter("Will of the Spider-Mother", token=0)

    assert table.last_test == (False, 2, 3)
    assert not skids.can("fight")
    assert not skids.can("investigate")
    assert not skids.can("use", "Knife")
    assert not skids.can("use", "Flashlight")
    assert skids.can("evade")
    table.begin_turn(tommy)
    assert tommy.can("fight")
    assert tommy.can("investigate")

    table.phase("upkeep")
    table.begin_turn(skids)
    assert skids.can("fight")
    assert skids.can("investigate")


def test_resisting_the_spider_mother_forbids_nothing(table):
    skids = table.seat("Skids O'Toole")

    skids.encounter("Will of the Spider-Mother", token=+1)

    assert skids.can("investigate")


@pytest.mark.parametrize(
    ("enemy", "at", "may_commit"),
    [
        ("Spider of Leng", "Waiting Room", False),
        ("Spider of Leng", "Records Office", True),
        ("Ghoul Minion", "Waiting Room", True),
    ],
)
def test_only_a_spider_at_your_location_stops_you_committing(table, enemy, at, may_commit):
    skids = table.seat("Skids O'Toole", at="Waiting Room", hand=["Guts"])
    table.spawn(enemy, at=at, exhausted=True)

    skids.encounter("Will of the Spider-Mother", token=-4, pause=True)

    assert any("Guts" in label for label in table.labels) is may_commit
    table.resume()


def test_others_may_still_commit_against_the_spider_mother(table):
    skids = table.seat("Skids O'Toole")
    tommy = table.seat("Tommy Muldoon", hand=["Unexpected Courage"])
    table.spawn("Spider of Leng", exhausted=True)

    tommy.expect({"commit": ["Unexpected Courage"]})
    skids.encounter("Will of the Spider-Mother", token=0)

    assert table.last_test == (True, 4, 3)
