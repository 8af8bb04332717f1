import pytest

from arkham.rules import do, values

TEMPLE = "Temple of Unattainable Desires"
CITY = "City-Which-Appears-On-No-Map"
PRIEST = "Priest of a Thousand Masks"


def test_entering_and_leaving_serannian_each_cost_a_card(dreamlands):
    (daisy,) = dreamlands("Timeless")
    assert not daisy.can("move", target="Serannian")
    daisy.give("Knife")

    daisy.move("Serannian")
    assert not daisy.can("move")
    daisy.give("Flashlight")
    daisy.move("Celephaïs")

    assert [card.name for card in daisy.discard] == ["Knife", "Flashlight"]


def test_serannian_restores_those_who_are_there_and_holds_a_sign(dreamlands, unveil, signs):
    daisy, skids = dreamlands("Timeless", players=2)
    daisy.damage = skids.damage = 3

    unveil(daisy, "Serannian")

    assert (daisy.damage, daisy.resources, skids.damage, skids.resources, signs()) == (1, 7, 3, 5, 1)


def test_the_temple_is_found_in_hazuth_kleg_and_opened_by_the_king(table, dreamlands, unveil, in_deck, signs):
    (daisy,) = dreamlands("Timeless")
    table.run(lambda: do.discard(table.find(PRIEST)))
    unveil(daisy, "Hazuth-Kleg")
    assert table.find(TEMPLE).clues == 1
    assert not daisy.can("move", target=TEMPLE)

    unveil(daisy, "Celephaïs")
    daisy.move("Hazuth-Kleg")
    daisy.move(TEMPLE)

    assert (daisy.at.name, in_deck("Tenebrous Nightgaunt"), signs()) == (TEMPLE, 1, 0)


def test_there_are_only_two_nightgaunts_to_attract(dreamlands, sail, unveil, in_deck):
    (daisy,) = dreamlands("Mnar")
    unveil(daisy, "Kadatheron")
    sail("Timeless")
    unveil(daisy, "Celephaïs")
    sail("Oriab")

    unveil(daisy, "Mt. Ngranek")

    assert in_deck("Tenebrous Nightgaunt") == 2


@pytest.fixture
def pilgrims(table, dreamlands, unveil):
    """Daisy and Skids in the city inside the temple."""
    daisy, skids = dreamlands("Timeless", players=2)
    table.run(lambda: do.discard(table.find(PRIEST)))
    for place in ("Celephaïs", "Hazuth-Kleg", TEMPLE):
        unveil(daisy, place)
    table.put(daisy, CITY)
    table.put(skids, CITY)
    return daisy, skids


def test_failing_to_investigate_the_city_summons_a_priest_who_lowers_its_shroud(table, pilgrims):
    daisy, skids = pilgrims
    assert (daisy.at.clues, values.shroud(daisy.at)) == (4, 6)

    daisy.investigate(token=0)
    daisy.choose(skids)

    assert [(enemy.name, enemy.at.name) for enemy in table.game.enemies] == [(PRIEST, CITY)]
    assert (values.shroud(daisy.at), values.shroud(table.find(TEMPLE))) == (5, 3)


def test_the_baleful_star_gives_two_signs_and_casts_everyone_out(table, pilgrims, unveil, signs):
    daisy, skids = pilgrims
    priest = table.spawn(PRIEST, engaged_with=skids)

    unveil(daisy, CITY)

    assert (signs(), daisy.at.name, skids.at.name) == (2, TEMPLE, TEMPLE)
    assert priest in table.game.encounter_discard
    assert [card.name for card in table.game.victory_display] == [CITY]
