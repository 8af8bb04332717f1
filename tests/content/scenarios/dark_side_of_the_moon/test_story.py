import pytest

from arkham.rules import do
from arkham.rules.geography import connections
from arkham.rules.terms import Zone

CITY, TEMPLE, CORE = "City of the Moon-Beasts", "Temple of the Moon Lizard", "The Black Core"
FORCED = "the investigators forced their way into the temple"


@pytest.fixture
def advance_agenda(table):
    return lambda: table.run(lambda: do.advance_agenda(table.game))


def discard_an_encounter(table):
    table.run(lambda: do.discard(table.game.encounter_deck[0]))


def test_the_first_two_agendas_raise_every_alarm_and_reshuffle(table, moon, alarms, advance_agenda):
    moon(1, 3)

    for code, levels in (("06208", [2, 4]), ("06209", [3, 5])):
        discard_an_encounter(table)
        advance_agenda()
        assert (table.game.agenda.code, alarms(), len(table.game.encounter_deck)) == (code, levels, 28)
    assert table.game.enemies == []


def test_those_who_forced_the_temple_meet_cats_from_saturn(table, moon, advance_agenda):
    tommy, _ = moon(1, 2, record=[FORCED])
    table.end_turn()

    advance_agenda()
    advance_agenda()

    cats = table.find("Cats from Saturn")
    assert (cats.engaged, len(cats.swarm)) == (tommy.card, 4)


def test_the_last_agenda_deals_horror_and_begins_again_with_two_doom(table, moon, alarms, advance_agenda):
    tommy, skids = moon(0, 1)
    advance_agenda()
    advance_agenda()
    table.game.agenda.doom = 3
    table.stack_encounters(*["Nothing"] * 6)

    table.phase("mythos")
    assert (alarms(), tommy.horror, skids.horror) == ([3, 4], 2, 2)
    assert (table.game.agenda.code, table.game.agenda.doom) == ("06209", 2)

    table.phase("mythos")
    table.phase("mythos")
    assert (alarms(), tommy.horror, skids.horror, table.game.agenda.doom) == ([4, 5], 4, 5, 2)


def test_three_clues_each_spent_in_the_city_rescue_virgil(table, moon):
    tommy, skids = moon(1, 1)
    table.put(tommy, CITY)
    tommy.clues = skids.clues = 3
    assert not tommy.can("use", table.game.act)
    table.put(skids, CITY)

    tommy.use(table.game.act)
    tommy.choose(skids)

    assert ([card.code for card in skids.assets], tommy.clues + skids.clues) == (["06224"], 0)
    assert table.game.act.code == "06211"


def test_a_clue_spent_in_the_temple_opens_the_way_down(table, moon):
    (tommy,) = moon(act=2)
    tommy.clues = 1
    discard_an_encounter(table)
    assert not tommy.can("use", table.game.act)
    table.put(tommy, TEMPLE)

    tommy.use(table.game.act)

    lizard = table.find("Moon Lizard")
    assert (lizard.at.name, lizard.exhausted, table.game.encounter_discard) == (CORE, True, [])
    assert {place.name for place in connections(table.find("06219"))} == {"Moon-Forest", "The Dark Crater", CORE}


def test_only_investigating_finds_the_cores_clues(table, moon):
    tommy, _ = moon(1, 1, act=3, at=CORE)
    hunch, deduction = tommy.give("Working a Hunch"), tommy.give("Deduction")
    assert not tommy.can("play", hunch)
    tommy.undergo(lambda: do.discover(tommy.card))
    assert tommy.clues == 0

    tommy.investigate(token=0, commit=[deduction])

    assert (tommy.clues, table.game.act.code) == (2, "06213")


def test_the_core_is_crossed_once_the_last_investigator_reaches_it(table, moon):
    tommy, skids = moon(1, 1, act=3, at="06219")
    table.put(skids, CORE)
    skids.at.clues = 0
    table.run(lambda: None)
    assert table.find("The White Ship").zone is Zone.SET_ASIDE

    tommy.move(CORE)

    assert table.game.act.code == "06213"
    assert {place.code for place in connections(table.find("06221"))} == {"06220", "06222"}
    assert [place.code for place in connections(table.find("The White Ship"))] == ["06222"]
