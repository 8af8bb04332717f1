from textual.widgets import TextArea

from arkham.decks import check_deck, export_deck, load_deck
from arkham.decks.editing import with_card, without_card
from arkham.decks.library import decks_folder, keep_deck, kept_decks
from arkham.session.settings import Settings
from piloting import playing

MACHETE, KNIFE = "01020", "01086"


def words(player):
    """What a form says, however its lines are broken."""
    return " ".join(player.text().replace("│", "").split())


async def test_a_pasted_deck_is_kept_edited_with_live_problems_and_offered_for_play():
    roland = load_deck("roland-banks").model_copy(update={"name": "[red]Mine"})
    async with playing(Settings()) as player:
        await player.open("Decks")
        await player.press("i")
        await player.fill("-")
        assert "neither a file nor a bundled deck" in words(player)
        player.app.screen.query_one(TextArea).text = export_deck(roland)
        await player.fill("")
        assert "[red]Mine (Roland Banks)" in player.text()

        await player.press("enter")
        await player.type("/machete")
        await player.press("enter", "+")
        assert "There are 3 copies of Machete" in player.text()
        await player.press("-", "-")
        assert "has 29 cards and needs 30" in player.text()
        await player.type("/knife 0 neutral core")
        await player.press("enter", "+")
        assert "No problems" in player.text()
        await player.press("escape")
        await player.open("Save and leave")
        assert "1× Machete" in player.text()

        await player.press("escape")
        await player.open("Single scenario")
        assert "[red]Mine (Roland Banks)" in [
            str(label) for label, _ in player.app.screen.query_one("#deck-0")._options
        ]

    kept = load_deck("red-mine")
    assert (kept.cards[MACHETE], kept.cards[KNIFE]) == (1, roland.cards.get(KNIFE, 0) + 1)
    assert check_deck(kept).valid


async def test_a_new_deck_starts_with_what_is_required_and_a_broken_file_is_named():
    decks_folder().mkdir()
    (decks_folder() / "torn.json").write_text('{"investigator_code"', encoding="utf-8")
    async with playing(Settings()) as player:
        await player.open("Decks")
        assert "torn.json" in words(player).replace(" ", "")
        await player.press("n", "r")
        await player.open("Roland Banks")
        await player.press("s", "d")
        await player.open("Delete it")

    assert list(kept_decks()) == ["torn"]
    assert load_deck(decks_folder() / "deleted" / "roland-banks-2.json").cards == {"01000": 1, "01006": 1, "01007": 1}


async def test_a_decks_options_change_what_it_may_hold():
    path = keep_deck(load_deck("tony-morgan").model_copy(update={"name": "Tony"}))
    keep_deck(load_deck("roland-banks"))
    async with playing(Settings()) as player:
        await player.open("Decks")
        await player.press("down", "enter", "o")
        player.app.screen.query_one("#faction_selected").value = "seeker"
        await player.fill("Tony the scholar")
        await player.type("/deduction 0")
        assert "Seeker skill" in player.text()
        await player.press("enter", "s", "up", "enter", "o")
        player.app.screen.query_one("#back").value = "90024"
        await player.fill("Roland by the book")
        await player.press("v")
        assert "Deduction is a level 0 Seeker skill, but" in words(player)  # The parallel back has no Seeker cards.

    assert (load_deck(path).name, load_deck(path).choices["faction_selected"]) == ("Tony the scholar", "seeker")


async def test_a_single_scenario_offers_to_leave_out_unplayable_cards():
    runic_axe = "09022"
    path = keep_deck(with_card(without_card(load_deck("roland-banks"), MACHETE), runic_axe))
    async with playing(Settings(pace="instant")) as player:
        await player.open("Single scenario")
        player.app.screen.query_one("#deck-0").value = str(path)
        await player.press("enter")
        assert "1x Runic Axe" in words(player)

        await player.pilot.pause(0.25)  # A button ignores a second press while it shows the first.
        await player.press("enter")
        assert player.session.game.view(0).scenario == "the-gathering"


async def test_the_browser_searches_filters_and_says_what_is_playable():
    async with playing(Settings(characters="ascii")) as player:
        await player.open("Cards")
        await player.type("runic axe")
        assert "The engine cannot play this card yet" in player.text()
        await player.press("shift+tab", "right")
        assert "No card fits" in player.text()

        await player.press("escape")
        await player.type("ally 2 core text:+1 combat")
        assert "1 card;" in player.text()
        assert "Beat Cop (2)" in player.text()
