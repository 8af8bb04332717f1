import pytest

from tests.rules.props import names

THOMPSON, SCROLL, SOUR_MASH, BLADE, TOTEM = "05115", "05116", "05117", "05118", "05119"


@pytest.mark.parametrize(
    ("weapon", "ability", "value", "damage", "uses"),
    [
        (THOMPSON, "shoot", 6, 2, 4),
        (SOUR_MASH, "smash", 7, 1, 0),
        (BLADE, "slash", 5, 1, 3),
        (BLADE, "empowered", 6, 2, 2),  # By the ruling on 05118, its two bonuses add up.
    ],
)
def test_attacks(table, weapon, ability, value, damage, uses):
    roland = table.seat("Roland Banks", in_play=[weapon])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use(weapon, ability=ability, token=0)

    assert (table.last_test[1], ghoul.damage, roland.find(weapon).uses) == (value, damage, uses)
    assert roland.find(weapon).in_play == (weapon != SOUR_MASH)


def test_sour_mash_steadies_you_against_a_treachery_only(table):
    roland = table.seat("Roland Banks", in_play=[SOUR_MASH])
    roland.test("willpower", 3, token=0, pause=True)
    assert table.prompt is None

    roland.encounter("Rotting Remains", token=-2, pause=True)
    roland.use(SOUR_MASH)

    assert (table.last_test, roland.find(SOUR_MASH).uses) == ((True, 3, 3), 1)


@pytest.mark.parametrize(
    ("fate", "pile", "position"),
    [("Discard it", "discard", 0), ("hand", "hand", 0), ("bottom", "deck", -1), ("top", "deck", 0)],
)
def test_scroll_of_secrets_moves_the_bottom_card_of_anyones_deck(table, fate, pile, position):
    roland = table.seat("Roland Banks", in_play=[SCROLL])
    daisy = table.seat("Daisy Walker", at="Attic", deck=["Guts", "Knife"], deck_size=2)

    roland.use(SCROLL)
    roland.choose("Daisy", fate)

    assert (getattr(daisy, pile)[position].name, roland.find(SCROLL).uses) == ("Knife", 2)


def test_an_encounter_card_seen_with_the_scroll_has_no_hand_to_go_to_and_stays_secret(table):
    roland, daisy = table.seat("Roland Banks", in_play=[SCROLL]), table.seat("Daisy Walker")

    roland.use(SCROLL)
    roland.choose("encounter")
    assert table.labels == ["Discard it", "Put it on the bottom", "Put it on top"]
    roland.choose("top")

    assert [table.view(seat).known_in_encounter_deck for seat in (roland, daisy)] == [{0: "Nothing"}, {}]
    assert not any("Nothing" in line for line in table.log)


def test_a_weakness_that_the_scroll_puts_in_a_hand_resolves(table):
    roland = table.seat("Roland Banks", in_play=[SCROLL], deck=["Paranoia"], deck_size=1)

    roland.use(SCROLL)
    roland.choose("Roland", "hand")

    assert (roland.resources, names(roland.discard)) == (0, ["Paranoia"])


@pytest.mark.parametrize(("committed", "value"), [("Guts", 6), ("Unexpected Courage", 6)])
def test_grisly_totem_repeats_an_icon_and_by_ruling_05119_only_for_that_test(table, committed, value):
    roland = table.seat("Roland Banks", in_play=[TOTEM], hand=[committed])

    roland.test("willpower", 9, token=0, commit=[committed])
    roland.use(TOTEM)

    assert (table.last_test[1], roland.find(TOTEM).exhausted, table.game.effects) == (value, True, ())


@pytest.mark.parametrize(("icon", "value"), [("Intellect", 5), ("Agility", 4)])
def test_grisly_totem_offers_the_icons_that_the_card_has(table, icon, value):
    roland = table.seat("Roland Banks", in_play=[TOTEM], hand=["Calling in Favors"])

    roland.test("intellect", 9, token=0, commit=["Calling in Favors"])
    roland.use(TOTEM)
    assert table.labels == ["Intellect", "Agility"]
    roland.choose(icon)

    assert table.last_test[1] == value
