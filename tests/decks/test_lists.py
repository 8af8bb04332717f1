"""Decks that arrive as names: text exports, lists typed by hand, and OCTGN files."""

import pytest

from arkham.catalog import catalog
from arkham.decks import DeckError, check_deck, export_deck, load_deck, parse_deck


def cards(lines, investigator="Roland Banks"):
    return parse_deck(f"{investigator}\n{lines}").deck.cards


def names_only(deck):
    return "\n".join(f"{copies} {catalog()[code].label}" for code, copies in deck.cards.items())


@pytest.mark.parametrize(
    ("line", "code", "copies"),
    [
        ("2x Machete", "01020", 2),
        ("Machete x2", "01020", 2),
        ("2 machete", "01020", 2),
        ("  2 × MACHETE  // for now", "01020", 2),
        ("Machete (x2)", "01020", 2),
        ("2\tMachete", "01020", 2),
        ("Machete,2", "01020", 2),
        ("Machete 2", "01020", 2),
        ("- Machete\n- Machete", "01020", 2),
        ("\x1b[32m2x Machete\x1b[0m", "01020", 2),
        ("Beat Cop", "01018", 1),
        ("Beat Cop (2)", "01028", 1),
        ("Beat Cop(2)x2", "01028", 2),
        ("2 beat cop level 2", "01028", 2),
        ("2x Beat Cop 2", "01028", 2),
        ("Beat Cop ••", "01028", 1),
        ('Count,Name\n2,"Beat Cop (2)"', "01028", 2),
        ("* 2x [Beat Cop](https://arkhamdb.com/card/01028) _(Core Set)_", "01028", 2),
        ("45 automatic", "01016", 1),
        ("2 45 automatic", "01016", 2),
        ("2 21 or Bust", "08048", 2),
        ("“I’ve got a plan!”", "02107", 1),
        ("deja vu", "60531", 1),
        ("De\u0301ja\u0300 Vu", "60531", 1),
        ("2x Strange Solution: Acidic Ichor", "02263", 2),
        (".45 Thompson (3) (Rogue)", "05187", 1),
        ("Cover Up (advanced)", "90031", 1),
        ("2x 05187", "05187", 2),
        ("2x 60169", "01025", 2),
        ("01020 Machete", "01020", 1),
        ("1020", "01020", 1),
        ("1 basic weakness", "01000", 1),
        ("Basic weakness\nAmnesia", "01096", 1),
        ("Weakness: Amnesia", "01096", 1),
        ("Jim Culver", "12060", 1),
    ],
)
def test_a_card_line(line, code, copies):
    assert cards(line) == {code: copies}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("2x Machette\nKnif", "line 2: .*Did you mean Machete.* line 3: .*Did you mean Knife"),
        ("2x Zzzz", "line 2: no card is called 'Zzzz'"),
        ("- Zzzz", "line 2: no card is called 'Zzzz'"),
        ("01020 Knife", "line 2: no card"),
        ("2x Ghoul Minion", "no card is called"),
        ("Beat Cop (4)", r"With that title: Beat Cop, asset; Beat Cop \(2\)"),
        ("Beat Cop 2", "copies or a level"),
        ("Strange Solution (4)", "several cards.*02262.*02263.*02264"),
        (".45 Thompson (3)", "05186 .*guardian.*05187 .*rogue"),
        ("100x Machete", "line 2: more than 99 copies"),
        ("60x Machete\n60x Machete", "more than 99 copies"),
        ("99 Knife\n99 Guts\n99 Dodge\n99 Lucky!\n99 Elusive\n99 Machete", "more than 500 cards"),
        ("Knife\n" * 1000, "more than 1000 lines"),
        ("Knife\n" + "zzzz\n" * 900, "Later lines may have faults too"),
        ("2x Knife\nDaisy Walker", "line 3: 'Daisy Walker' is a second investigator"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_line_is_named(lines, message):
    with pytest.raises(DeckError, match=message):
        cards(lines)


@pytest.mark.parametrize(
    ("text", "investigator"),
    [
        ("Tommy Muldoon\nBecky\nRookie Mistake", "06001"),
        ("Tommy Muldoon\nBecky\nLoose Cannon", "60151"),
        ("2x Knife\nCover Up", "01001"),
        ("Roland Banks solo\nCover Up", "01001"),
        ("Knife\nGuts\nskids otoole", "01003"),
        ("Jim Culver\nKnife", "02004"),
        ("Hank Samson\nKnife", "10015"),
        ("Agatha Crane (Mystic)", "11008"),
        ("Investigator: 60251", "60251"),
    ],
)
def test_the_investigator(text, investigator):
    assert parse_deck(text).deck.investigator == investigator


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Tommy Muldoon\nBecky", "06001.*60151"),
        ("Rolnd Banks\nCover Up", "line 1: .*Did you mean Roland Banks"),
        ("2x Knife", "names no investigator"),
        ("Cover Up\nOn the Lam", "signature cards of Roland Banks and"),
    ],
)
def test_an_investigator_is_never_guessed(text, message):
    with pytest.raises(DeckError, match=message):
        parse_deck(text)


def test_a_shared_title_means_the_investigators_own_card():
    assert cards("The Necronomicon", "Daisy Walker") == {"01009": 1}
    assert cards("The Necronomicon", "12010") == {"12012": 1}


def test_the_two_agathas_are_told_apart_by_what_is_legal(build):
    deck = build("11008", {"Shrivelling (5)": 1}, size=35)
    assert parse_deck("Agatha Crane\n" + names_only(deck)).deck.investigator == "11008"


def test_arkhamdbs_text_export():
    lines = [
        "Dark Horse",
        "",
        "Roland Banks",
        "Packs: From Core Set (2) to By the Book",
        "",
        "Assets",
        "2x Beat Cop [2] (Core Set)",
        "1x Dr. Milan Christopher :Professor of Entomology (Core Set (2026))",
        "1x .45 Thompson [3] (For the Greater Good)",
        "1x Knife (Some Later Box)",
        "",
        "Treachery",
        "1x Cover Up (By the Book)",
    ]
    deck, notes = parse_deck("\r\n".join(lines))
    assert (deck.name, deck.cards) == ("Dark Horse", {"01028": 2, "01033": 1, "05186": 1, "01086": 1, "90031": 1})
    assert "read as 05186" in notes[0]
    assert "--taboo" in notes[1]
    assert "parallel" in notes[2]


def test_a_markdown_export_keeps_its_sections_apart():
    text = """# Ghosts
Investigator: Jim Culver
Taboo: 2024-02-20
## Deck
**Asset** (3)
- Shrivelling (3) † x2
- The Beyond
- Living Ink
  - Shifting Ink
## Spirit deck
**Asset**
- Guard Dog
## Side deck
**Event**
- Dodge x2
"""
    deck, notes = parse_deck(text)
    assert (deck.name, deck.taboo, deck.front, deck.back) == ("Ghosts", 7, None, "90049")
    assert (deck.cards, deck.choices) == ({"02154": 2, "90052": 1, "09079": 1}, {"extra_deck": "01021"})
    assert "No upgrade sheet is given for Living Ink" in notes[-1]


def test_a_taboo_list_that_cannot_be_identified_is_mentioned():
    deck, notes = parse_deck("Tommy Muldoon [06001]\nTaboo: 2.3")
    assert deck.taboo is None
    assert "'2.3'" in notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_list_as_it_is_really_saved(tmp_path, encoding):
    path = tmp_path / "mine.txt"
    path.write_bytes(
        "My deck\r\nlast edited on Friday\r\n\r\nWENDY ADAMS\r\n\r\nAssets:\r\n1x Déjà Vu\r\n".encode(encoding)
    )
    deck = load_deck(path)
    assert (deck.name, deck.investigator, deck.cards) == ("My deck", "01005", {"60531": 1})


def test_a_list_gets_the_choice_that_makes_it_legal():
    deck, notes = parse_deck(names_only(load_deck("tony-morgan")))
    assert deck.choices == {"faction_selected": "seeker"}
    assert "seeker makes the deck legal" in notes[-1]


def test_what_the_player_says_outranks_the_file():
    deck = parse_deck(export_deck(load_deck("tony-morgan"), "text"), taboo="latest", choices=["Guardian"]).deck
    assert (deck.taboo, deck.choices) == (catalog().taboos[-1].id, {"faction_selected": "guardian"})
    assert not check_deck(deck).valid


@pytest.mark.parametrize(
    ("investigator", "choices", "back", "picked"),
    [
        ("Mandy Thompson", ["rogue", "size=40"], None, {"faction_selected": "rogue", "deck_size_selected": "40"}),
        ("Charlie Kane", ["mystic", "rogue"], None, {"faction_1": "mystic", "faction_2": "rogue"}),
        ("Wendy Adams", ["cursed", "parallel-back"], "90037", {"option_selected": "cursed"}),
        ("Roland Banks", ["cus_09021=0|1,1|2"], None, {"cus_09021": "0|1,1|2"}),
    ],
)
def test_choices(investigator, choices, back, picked):
    deck = parse_deck(investigator, choices=choices).deck
    assert (deck.front, deck.back, deck.choices) == (None, back, picked)


@pytest.mark.parametrize(
    ("choices", "message"),
    [(["mystic"], "guardian, seeker or survivor"), (["parallel"], "no parallel"), (["seeker", "guardian"], "twice")],
)
def test_a_choice_that_is_not_on_offer(choices, message):
    with pytest.raises(DeckError, match=message):
        parse_deck("Tony Morgan", choices=choices)


def octgn(assets):
    return f"""<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<deck game="made-up" sleeveid="0">
  <section name="Investigator"><card qty="1" id="a">&quot;Skids&quot; O&#039;Toole</card>
  <card qty="1" id="b">"Skids" O'Toole</card></section>
  <section name="Asset">{assets}</section>
  <section name="Weakness"><card qty="1" id="">Hospital Debts</card></section>
<notes><![CDATA[2x Machete]]></notes></deck>"""


def test_an_octgn_file_says_that_it_has_no_levels():
    deck, notes = parse_deck(octgn('<card qty="2" id="c">Beat Cop</card><card qty="1" id="d">Cat Burglar</card>'))
    assert (deck.investigator, deck.cards) == ("01003", {"01018": 2, "01055": 1, "01011": 1})
    assert "read as level 0: Beat Cop." in notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (octgn('<card qty="two">Knife</card>'), "'two' is not a number of copies"),
        (octgn('<card qty="999">Knife</card>'), "more than 99 copies"),
        (octgn('<card qty="1">Lucky Dice</card>'), "section 'Asset': 'Lucky Dice' could be several"),
        (octgn("<card>"), "not valid XML"),
        (octgn("<a>" * 50 + "</a>" * 50), "nested too deeply"),
        ('<!DOCTYPE deck [<!ENTITY a "b">]><deck>&a;</deck>', "DOCTYPE"),
        ("<?xml version='1.0'?><recipe/>", "not an OCTGN deck"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_faulty_octgn_file(text, message):
    with pytest.raises(DeckError, match=message):
        parse_deck(text)
