"""Spot checks of the bundled facts."""

import json

import pytest

from arkham.catalog import CardType, CatalogError, Icons, Keyword, Slot, UnrevealedSide, Uses, catalog, data_folder
from arkham.catalog.files import json_schema

cards = catalog()


def test_the_exported_schema_is_current():
    exported = json.loads((data_folder("cards") / "schema.json").read_text(encoding="utf-8"))
    assert exported == json_schema(), "run tools/convert_cards.py"


def test_an_investigators_icons_are_base_skills():
    roland = cards["01001"]
    assert roland.icons == Icons(willpower=3, intellect=3, combat=4, agility=2)
    assert (roland.health, roland.sanity, roland.classes) == (9, 5, ("guardian",))
    assert roland.traits == {"Agency", "Detective"}


def test_a_two_handed_weapon():
    shotgun = cards["01029"]
    assert (shotgun.level, shotgun.cost, shotgun.slots) == (4, 5, (Slot.HAND, Slot.HAND))
    assert shotgun.uses == Uses(kind="ammo", count=2)


@pytest.mark.parametrize(
    ("name", "keywords"),
    [
        ("Bounty Contracts", {Keyword.PERMANENT}),
        ("Watcher from Another Dimension", {Keyword.PERIL, Keyword.HIDDEN, Keyword.HUNTER}),
        ("Stealthy Zoog", {Keyword.ALERT, Keyword.SWARMING}),
        ("Narcolepsy", {Keyword.MULTIPLAYER_ONLY}),
        ("Flare (1)", {Keyword.EXILE}),
        # These only mention or grant keywords.
        ("Ancient Zoog", {Keyword.ALOOF}),
        ("False Lead", set()),
        ("Alice Luxley (2)", set()),
    ],
)
def test_keywords(name, keywords):
    assert cards.find(name).keywords == keywords


@pytest.mark.parametrize(
    ("name", "value", "per_investigator"),
    [("Swarm of Spiders", 2, False), ("Horde of Night", 1, True), ("Cats from Saturn", "X", False)],
)
def test_swarming(name, value, per_investigator):
    card = cards.find(name)
    assert (card.swarming, card.swarming_per_investigator) == (value, per_investigator)


def test_x_and_dashes():
    assert (cards["06102"].evade, cards["06215"].shroud, cards["06034"].cost) == ("X", "X", "X")
    assert (cards["06081"].fight, cards["06081"].health) == (None, None)


def test_clues_are_per_investigator_unless_fixed():
    assert cards.find("Study").clues_per_investigator
    assert not cards.find("Moon-Beast Galley", CardType.LOCATION).clues_per_investigator


def test_an_unrevealed_side_hides_the_name_and_subtitle():
    assert cards["06075"].unrevealed.name == "Basement Door"
    assert cards["01150"].unrevealed == UnrevealedSide(
        name="Arkham Woods", traits={"Woods"}, symbol="square", connections={"squiggle"}
    )


def test_every_location_has_an_unrevealed_side_or_another_face():
    assert [
        card.code for card in cards if card.type is CardType.LOCATION and not card.unrevealed and not card.back
    ] == []


def test_the_two_faces_of_a_card_name_each_other():
    for card in cards:
        if card.back:
            other = cards[card.back]
            assert (other.back, other.is_back) == (card.code, not card.is_back)


def test_an_encounter_set_holds_fronts_only():
    assert [(card.name, card.quantity) for card in cards.encounter_set("rats")] == [("Swarm of Rats", 3)]
    codes = {card.code for card in cards.encounter_set("arkham")}
    assert "01121a" in codes
    assert "01121b" not in codes
    with pytest.raises(CatalogError, match="Did you mean zoogs"):
        cards.encounter_set("zogs")


def test_a_chain_of_reprints_leads_to_the_first_printing():
    reprint = cards["60169"]
    assert (reprint.reprint_of, reprint.name, reprint.icons) == ("01025", "Vicious Blow", Icons(combat=1))
    assert reprint.pack != "core"
    assert cards.original("60169") is cards["01025"]


def test_a_parallel_card_is_an_alternate_and_not_a_reprint():
    assert (cards["90024"].alternate_of, cards.original("90024").code) == ("01001", "90024")
    assert cards["90031"].alternate_of == "01007"
    assert (cards["01501"].alternate_of, cards.original("01501").code) == (None, "01001")


def test_packs_are_in_order():
    codes = [pack.code for pack in cards.packs]
    assert codes[0] == "core"
    assert [pack.code for pack in cards.packs if pack.cycle == "tde"] == [
        "tde",
        "sfk",
        "tsh",
        "dsm",
        "pnr",
        "wgd",
        "woc",
    ]


def test_deckbuilding_facts():
    mandy = cards["06002"].deck_rules
    assert mandy.size_choices == (30, 40, 50)
    assert (mandy.options[-1].class_choices, mandy.options[-1].limit) == (("mystic", "rogue", "survivor"), 10)
    assert cards.find("Versatile").deck_effect.size_change == 5
    assert cards.find("Underworld Support").deck_effect.size_change == -5


def test_taboo_lists_cover_every_printing():
    assert [taboo.id for taboo in cards.taboos] == list(range(1, 11))
    first = cards.taboo(1)
    assert first.entries["01020"].xp_change == first.entries["01520"].xp_change == 2
    assert first.changes_text("01033")
    assert first.changes_text("01533")
    assert not first.changes_text("01020")
    assert not first.changes_text("01016")
    assert cards.taboo(10).entries["02026"].forbidden
    with pytest.raises(CatalogError, match="no taboo list 99"):
        cards.taboo(99)
