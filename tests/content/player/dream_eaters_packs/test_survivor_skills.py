import pytest

from arkham.rules.terms import AGILITY, COMBAT, INTELLECT
from tests.rules.props import names

FORCE, VISION, RETREAT = "Brute Force", "Sharp Vision", "Expeditious Retreat"
PARASITE = "Dream Parasite"


@pytest.mark.parametrize(("token", "damage"), [(-1, 3), (-2, 1)])
def test_brute_force_in_a_basic_fight(table, token, damage):
    roland = table.seat("Roland Banks", hand=[FORCE])
    ghoul = table.spawn("Flesh-Eater", engaged_with=roland)

    roland.fight(ghoul, commit=[FORCE], token=token)

    assert (table.last_test[1], ghoul.damage) == (7 + token, damage)


def test_brute_force_is_one_icon_with_a_weapon(table):
    roland = table.seat("Roland Banks", hand=[FORCE], in_play=[".45 Automatic"])
    ghoul = table.spawn("Flesh-Eater", engaged_with=roland)

    roland.use(".45 Automatic", commit=[FORCE], token=0)

    assert (table.last_test[1], ghoul.damage) == (6, 2)


@pytest.mark.parametrize(("token", "clues"), [(-2, 2), (-3, 1)])
def test_sharp_vision_in_a_basic_investigation(table, token, clues):
    table.location("Study", clues=3)
    roland = table.seat("Roland Banks", hand=[VISION])

    roland.investigate(commit=[VISION], token=token)

    assert (table.last_test[1], roland.clues) == (6 + token, clues)


def test_sharp_vision_is_one_icon_with_a_flashlight(table):
    table.location("Study", clues=3)
    roland = table.seat("Roland Banks", hand=[VISION], in_play=["Flashlight"])

    roland.use("Flashlight", commit=[VISION], token=0)

    assert (table.last_test[1], roland.clues) == (4, 1)


def test_expeditious_retreat_evades_a_second_enemy_with_no_test(table):
    roland, daisy = table.seat("Roland Banks", hand=[RETREAT]), table.seat("Daisy Walker")
    ghoul, priest = table.spawn("Ghoul Minion", engaged_with=roland), table.spawn("Ghoul Priest", engaged_with=daisy)

    roland.evade(ghoul, commit=[RETREAT], token=-1)
    roland.choose(RETREAT)
    assert table.labels == ["Ghoul Priest", "None"]
    roland.choose(priest)

    assert (table.last_test, ghoul.exhausted, priest.exhausted, priest.engaged) == ((True, 4, 2), True, True, None)


def test_expeditious_retreat_needs_a_margin_of_two_and_a_basic_action(table):
    roland = table.seat("Roland Banks", hand=[RETREAT, RETREAT], in_play=["Hope"])
    first, second, third = [table.spawn("Ghoul Minion", engaged_with=roland) for _ in range(3)]

    roland.evade(first, commit=[RETREAT], token=-2)
    roland.use("Hope", target=second, commit=[RETREAT], token=0)
    roland.choose("Exhaust")

    assert (table.last_test[1], third.exhausted) == (6, False)


@pytest.mark.parametrize(("card", "skill"), [(FORCE, COMBAT), (VISION, INTELLECT), (RETREAT, AGILITY)])
def test_one_copy_to_a_test(table, card, skill):
    roland = table.seat("Roland Banks", hand=[card, card, "Unexpected Courage"])

    roland.test(skill, 3, commit=[card], token=0, pause=True)

    assert not roland.can("commit", card)
    table.resume()


@pytest.mark.parametrize(("difficulty", "harm"), [(2, 0), (3, 1)])
def test_a_parasite_joins_your_next_test_and_feeds_on_a_failure(table, difficulty, harm):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    roland.draw_card(PARASITE)
    daisy.test(COMBAT, 2, token=0)

    roland.test(COMBAT, difficulty, token=0)

    assert (table.last_test[1], roland.damage, roland.horror, names(roland.discard)) == (2, harm, harm, [PARASITE])


def test_every_parasite_joins_even_one_drawn_during_the_test(table):
    roland = table.seat("Roland Banks", hand=[PARASITE, "Cryptic Research"], deck=[PARASITE])

    roland.test(COMBAT, 1, token=0, pause=True)
    roland.play("Cryptic Research")
    table.resume()

    assert (table.last_test, roland.damage, roland.horror) == ((False, 0, 1), 2, 2)


def test_a_parasite_waits_while_you_cannot_commit(table):
    roland = table.seat("Roland Banks", hand=[PARASITE])
    table.spawn("Grey Weaver", engaged_with=roland)

    roland.encounter("Will of the Spider-Mother", token=0)

    assert (table.last_test, names(roland.hand)) == ((True, 3, 3), [PARASITE])
