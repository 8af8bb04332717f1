import pytest

SONG = "Song of the Magah Bird"


@pytest.mark.parametrize(("doom", "agenda", "left"), [(5, "06120", 6), (6, "06121", 0)])
def test_walking_away_from_the_song_costs_horror_and_time(table, dreamlands, doom, agenda, left):
    (daisy,) = dreamlands("Mnar")
    song = daisy.encounter(SONG)
    table.game.agenda.doom = doom

    daisy.move("Sarnath")
    daisy.choose(daisy)

    assert (daisy.horror, song.in_play, table.game.agenda.code, table.game.agenda.doom) == (1, False, agenda, left)


@pytest.mark.parametrize(
    ("skill", "token", "remains"), [("Combat", 0, False), ("Willpower", +1, False), ("Willpower", 0, True)]
)
def test_the_birds_can_be_resisted_or_driven_off(table, skill, token, remains):
    tommy = table.seat("Tommy Muldoon")
    song = tommy.encounter(SONG)

    tommy.use(song, token=token)
    tommy.choose(skill)

    assert song.in_play is remains


def test_wondrous_lands_surges_where_there_are_no_clues(table):
    lands = table.seat("Tommy Muldoon").encounter("Wondrous Lands")

    assert [card.name for card in table.game.encounter_discard] == [lands.name, "Nothing"]


def test_wondrous_lands_eases_the_search_but_success_costs_horror_and_time(table, dreamlands):
    (daisy,) = dreamlands("Mnar")
    lands = daisy.encounter("Wondrous Lands")
    table.game.agenda.doom = 6
    daisy.investigate(token=-3)
    assert lands.in_play

    daisy.investigate(token=-2)
    daisy.choose(daisy)

    assert (table.last_test, daisy.clues, daisy.horror, lands.in_play) == ((True, 3, 3), 1, 1, False)
    assert table.game.agenda.code == "06121"
