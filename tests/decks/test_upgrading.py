"""Prices, each worked out from the cards' text, the Rules Reference and its rulings."""

import pytest

from arkham.catalog import catalog
from arkham.decks import Deck, price_upgrade

RABBIT_HOLE, ADAPTABLE, RESEARCH = {"Down the Rabbit Hole": 1}, {"Adaptable": 1}, {"Arcane Research": 1}


def deck(cards, investigator="01004", **fields):
    held = {catalog().find(name).code: copies for name, copies in cards.items()}
    return Deck(name="Test", investigator=investigator, cards=held, **fields)


def price(kept, out, into, *, before=None, **after):
    """Pricing does not need whole decks. `kept` is in both versions."""
    shared = {key: after[key] for key in ("taboo", "back", "investigator") if key in after}
    return price_upgrade(deck(kept | out, **shared, **(before or {})), deck(kept | into, **after))


def sheet(marks):
    return {"choices": {"cus_09021": marks}}


PRICES = {
    "a new card costs its level": (4, {}, {"Knife": 2}, {"Beat Cop (2)": 2}, {}),
    "level 0 costs 1": (2, {}, {"Knife": 2}, {"Machete": 2}, {}),
    "an upgrade costs the difference": (2, {}, {"Shrivelling (3)": 1}, {"Shrivelling (5)": 1}, {}),
    "the dearest copy is the one upgraded": (
        2,
        {},
        {"Shrivelling": 1, "Shrivelling (3)": 1},
        {"Shrivelling (5)": 1},
        {},
    ),
    "a lower level is a new card": (3, {}, {"Shrivelling (5)": 1}, {"Shrivelling (3)": 1}, {}),
    "Exceptional doubles": (6, {}, {"Knife": 1}, {"Ace in the Hole": 1}, {}),
    "Myriad brings three": (1, {}, {"Knife": 2, "Guts": 1}, {"Easy Mark": 3}, {}),
    "story cards and weaknesses are free": (0, {}, {}, {"Lita Chantler": 1, "Amnesia": 1}, {}),
    "exile leaves a free place": (0, {}, {"Flare": 1}, {"Knife": 1}, {"exiled": ("02115",)}),
    "an exiled card is bought again": (2, {"Flare": 2}, {}, {}, {"exiled": ("02115", "02115")}),
    "Déjà Vu takes 1 off three": (
        1,
        {"Déjà Vu": 1, "Flare": 2, "Fire Extinguisher (1)": 2},
        {},
        {},
        {"exiled": ("02115", "02115", "02114", "02114")},
    ),
    "a chained card": (2, {}, {"Knife": 1}, {"Machete": 1}, {"taboo": 1}),
    "an unchained card costs at least 1": (1, ADAPTABLE, {"Knife": 1}, {"Signum Crucis": 1}, {"taboo": 7}),
    "Adaptable swaps two": (1, ADAPTABLE, {"Knife": 2, "Guts": 1}, {"Machete": 2, "Dodge": 1}, {}),
    "Adaptable works once bought": (1, {}, {"Knife": 2}, {"Machete": 2} | ADAPTABLE, {}),
    "Adaptable needs a level 0 card to go": (1, ADAPTABLE, {"Shotgun": 1}, {"Machete": 1}, {}),
    "Adaptable does not unchain": (2, ADAPTABLE, {"Knife": 1}, {"Machete": 1}, {"taboo": 1}),
    "Versatile opens five places": (2, {}, {}, {"Versatile": 1, "Knife": 2, "Guts": 2, "Machete": 1}, {}),
    "a banned card leaves a free place": (6, {}, {"Stray Cat": 2}, {"53010": 1, "Knife": 2}, {}),
    "Arcane Research, once": (5, RESEARCH, {"Shrivelling": 2}, {"Shrivelling (3)": 2}, {}),
    "two of it, on the same Spell": (1, {"Arcane Research": 2}, {"Shrivelling": 1}, {"Shrivelling (3)": 1}, {}),
    "it can make an upgrade free": (0, {"Arcane Research": 2}, {"Shrivelling (3)": 1}, {"Shrivelling (5)": 1}, {}),
    "it does not work when just bought": (4, {}, {"Shrivelling": 1}, {"Shrivelling (3)": 1} | RESEARCH, {}),
    "nor on what only becomes a Spell": (3, RESEARCH, {"Archaic Glyphs": 1}, {"03192": 1}, {}),
    "the Rabbit Hole takes 1 off two upgrades": (
        6,
        RABBIT_HOLE,
        {"Shrivelling": 2, "Fearless": 1},
        {"Shrivelling (3)": 2, "Fearless (2)": 1},
        {},
    ),
    "it adds 1 to a new card": (5, RABBIT_HOLE, {"Knife": 1}, {"Grotesque Statue (4)": 1}, {}),
    "a level 0 one too": (2, RABBIT_HOLE, {"Knife": 1}, {"Living Ink": 1}, {}),
    "but not to one that fills a place": (0, RABBIT_HOLE, {"Flare": 1}, {"Knife": 1}, {"exiled": ("02115",)}),
    "it discounts a sheet once": (2, RABBIT_HOLE | {"Hunter's Armor": 2}, {}, {}, sheet("0|1,1|2")),
    "Shrewd Analysis": (4, {"Shrewd Analysis": 1}, {"Strange Solution": 2}, {"02262": 1, "02263": 1}, {}),
    "a Researched card by way of level 0": (5, {}, {"02262": 1}, {"02263": 1}, {}),
    "boxes, for all copies": (2, {"Hunter's Armor": 2}, {}, {}, sheet("0|1,1|2") | {"before": sheet("0|1")}),
    "new copies come with their boxes": (3, {}, {"Knife": 2}, {"Hunter's Armor": 2}, sheet("0|1,1|2")),
    "parallel Agnes keeps the lower level": (
        5,
        {"Shrivelling (3)": 1},
        {},
        {"Shrivelling (5)": 1},
        {"back": "90017", "uncounted": {"02154": 1}},
    ),
    "whichever copy is marked": (
        5,
        {"Shrivelling (3)": 1},
        {},
        {"Shrivelling (5)": 1},
        {"back": "90017", "uncounted": {"02306": 1}},
    ),
}


@pytest.mark.parametrize("case", PRICES)
def test_price(case):
    xp, kept, out, into, fields = PRICES[case]
    assert price(kept, out, into, **fields).xp == xp


USURPED = {"choices": {"transform_into": "11068b"}}
FAULTS = {
    "permanent": ({}, {"Charisma": 1}, {}, {}),
    "weakness_removed": ({}, {"Amnesia": 1}, {}, {}),
    "deck_creation": ({}, {}, {"In the Thick of It": 1}, {}),
    "exile": ({"Flare": 1}, {}, {}, {"exiled": ("02115", "02115")}),
    "customization": ({"Hunter's Armor": 1}, {}, {}, {"before": sheet("0|1")}),
    "investigator": ({}, {}, {}, {"front": "90017"}),
    "frozen": ({"The Great Work": 1}, {"Knife": 1}, {"Guts": 1}, USURPED | {"before": USURPED}),
    "choice": (
        {},
        {},
        {},
        {
            "investigator": "06003",
            "choices": {"faction_selected": "seeker"},
            "before": {"choices": {"faction_selected": "guardian"}},
        },
    ),
}


@pytest.mark.parametrize("rule", FAULTS)
def test_a_change_that_is_not_allowed(rule):
    kept, out, into, fields = FAULTS[rule]
    assert rule in [problem.rule for problem in price(kept, out, into, **fields).problems]
    assert rule not in [problem.rule for problem in price(kept | out, {}, {}).problems]


def test_the_bill_goes_line_by_line(build):
    old = build("Roland Banks", {"Beat Cop": 2, "Dodge": 1})
    new = build("Roland Banks", {"Beat Cop (2)": 2, "Shotgun": 1})
    upgrade = price_upgrade(old, new, available=8)
    assert [step[:4] for step in upgrade.steps] == [
        ("upgrade", 4, 2, ("01018", "01028")),
        ("buy", 4, 1, ("01029",)),
        ("remove", 0, 1, ("01023",)),
    ]
    assert upgrade.problems == ()
    assert [problem.rule for problem in price_upgrade(old, new, available=7).problems] == ["experience"]
