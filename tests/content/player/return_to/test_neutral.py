from tests.rules.props import names

FOOL = "The Fool • 0"


def test_moon_pendant_gives_a_tarot_slot(table):
    roland = table.seat("Roland Banks", in_play=["Moon Pendant", "The Tower • XVI"], hand=["Ace of Rods"])

    roland.play("Ace of Rods")

    assert len(roland.play_area) == 3


def test_moon_pendant_gives_two_wild_icons_to_tarots_that_are_not_weaknesses(table):
    roland = table.seat("Roland Banks", in_play=["Moon Pendant"], hand=["Ace of Rods", "The Devil • XV"])

    roland.test("agility", 4, token=0, pause=True)
    assert table.labels == ["Commit Ace of Rods (+2)", "Go on with the test"]
    roland.commit("Ace of Rods")

    assert table.last_test == (True, 4, 4)


def test_the_fool_takes_one_off_a_card_that_you_could_not_otherwise_afford(table):
    roland = table.seat("Roland Banks", in_play=[FOOL], hand=["Flashlight", "Knife"], resources=1)

    roland.play("Flashlight", how=f"with {FOOL} (1 cheaper)")

    assert (names(roland.play_area), roland.resources) == ([FOOL, "Flashlight"], 0)
    assert not roland.can("play", "Knife")
