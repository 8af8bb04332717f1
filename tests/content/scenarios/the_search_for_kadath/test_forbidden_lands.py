import pytest

from arkham.rules import do


def test_ilek_vad_cheapens_your_first_spell_or_relic_of_each_round(table, dreamlands):
    (daisy,) = dreamlands("Forbidden", hand=["Knife", "Shrivelling", "Scrying", "Grotesque Statue (4)"], resources=9)

    left = []
    for name in ("Knife", "Shrivelling", "Scrying"):
        daisy.play(name)
        left.append(daisy.resources)
    assert left == [8, 6, 5]
    table.phase("upkeep")
    daisy.decline()
    table.begin_turn(daisy)
    daisy.play("Grotesque Statue")

    assert daisy.resources == 5 + 1 - 1


def test_a_spell_played_elsewhere_costs_in_full_and_is_still_the_first(table, dreamlands):
    (daisy,) = dreamlands("Forbidden", hand=["Shrivelling", "Scrying"])
    table.run(lambda: do.discard(table.find("Stalking Manticore")))
    table.put(daisy, "Forbidden Lands")

    daisy.play("Scrying")
    daisy.move("Ilek-Vad")
    daisy.play("Shrivelling")

    assert daisy.resources == 1


def test_the_palace_soothes_those_who_are_there(table, dreamlands, unveil, signs):
    daisy, skids, tommy = seats = dreamlands("Forbidden", players=3)
    daisy.horror = skids.horror = tommy.horror = 3
    table.put(tommy, "Zulan-Thek")

    unveil(daisy, "Ilek-Vad")

    assert [(seat.horror, len(seat.hand)) for seat in seats] == [(1, 2), (1, 2), (3, 0)]
    assert signs() == 0


@pytest.fixture
def trekker(table, dreamlands):
    (daisy,) = dreamlands("Forbidden")
    table.run(lambda: do.discard(table.find("Stalking Manticore")))
    table.put(daisy, "Forbidden Lands")
    return daisy


def test_three_tests_cross_the_wastes_once(trekker, signs, in_deck):
    trekker.use("Forbidden Lands", token=[-1, 0, 0])
    trekker.decline()

    assert (signs(), in_deck("Tenebrous Nightgaunt"), trekker.actions) == (1, 1, 2)
    assert not trekker.can("use", "Forbidden Lands")


@pytest.mark.parametrize("tokens", [[-2], [0, -1], [0, 0, -1]])
def test_the_first_failure_ends_the_trek_with_a_damage(trekker, signs, tokens):
    trekker.use("Forbidden Lands", token=tokens)
    trekker.choose(trekker)

    assert (trekker.damage, signs()) == (1, 0)


def test_the_horde_grows_by_those_who_spend_the_night_in_zulan_thek(table, dreamlands):
    daisy, skids, _ = dreamlands("Forbidden", players=3)
    for seat in (daisy, skids):
        table.put(seat, "Zulan-Thek")

    table.phase("upkeep")

    assert len(table.find("Horde of Night").swarm) == 3 + 2


def test_the_crypt_holds_a_sign_and_banishes_the_horde(table, dreamlands, unveil, signs):
    (daisy,) = dreamlands("Forbidden")

    unveil(daisy, "Zulan-Thek")

    assert (signs(), [card.name for card in table.game.victory_display], len(daisy.deck)) == (1, ["Horde of Night"], 20)
