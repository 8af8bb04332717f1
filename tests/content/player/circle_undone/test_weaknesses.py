import pytest

from tests.content.player.openings import begin_the_game
from tests.rules.props import names


@pytest.mark.parametrize(("place", "token", "succeeds"), [("Attic", 0, False), ("Attic", 1, True), ("Cellar", 0, True)])
def test_the_13th_vision_fails_ties_at_its_location(table, place, token, succeeds):
    roland = table.seat("Roland Banks", at=place)
    table.seat("Daisy Walker", at="Attic", in_play=["The 13th Vision"])

    roland.test("combat", 4, token=token)

    assert table.last_test == (succeeds, 4 + token, 4)


def test_the_odds_allow_for_failed_ties(table):
    roland = table.seat("Roland Banks", in_play=["The 13th Vision"], hand=["Overpower"])

    roland.test("combat", 4, token=0, pause=True)

    assert table.view(roland).test.chance == 1 / 16  # Of the sixteen kinds of token, only +1 will do.
    table.resume()


@pytest.mark.parametrize("tarot", ["The Tower • XVI", "The Devil • XV"])
def test_an_ill_fated_tarot_stays_in_the_opening_hand(table, tarot):
    roland = table.seat("Roland Banks", deck=[tarot, "Paranoia"] * 4, deck_size=12)

    begin_the_game(table)
    assert table.labels == ["Filler", "Keep the rest"]
    roland.decline()

    assert (len(roland.hand), set(names(roland.hand))) == (5, {"Filler", tarot})


def test_the_tower_stops_commits_until_it_is_played(table):
    roland = table.seat("Roland Banks", hand=["Guts"])
    roland.draw_card("The Tower • XVI")
    roland.test("willpower", 4, token=0, pause=True)
    assert table.prompt is None

    roland.play("The Tower • XVI", pause=False)
    roland.test("willpower", 4, token=0, commit=["Guts"])

    assert (table.last_test, roland.resources) == ((True, 5, 4), 1)
