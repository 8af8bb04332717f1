from collections import Counter

import pytest

from arkham import ArkhamError, Background, Game, SetupError
from arkham.catalog import catalog
from arkham.content.common.weakness_pool import draw_weakness, playable_basic_weaknesses
from arkham.decks import bundled_decks, load_deck
from arkham.game.starting import make_plan, starting_state
from arkham.kernel import Randomness

MULTIPLAYER_ONLY = {"Self-Centered", "Kleptomania", "Narcolepsy", "Your Worst Nightmare"}


def roland(**changes):
    deck = load_deck("roland-banks")
    return deck.model_copy(update={**changes, "cards": deck.cards | changes.get("cards", {})})


def basic_weaknesses(decks, seed=0, **options):
    state = starting_state(make_plan("1b", decks, **options), seed)
    return [card.name for you in state.seats for card in you.deck if card.facts.weakness == "basic"]


@pytest.mark.parametrize("deck", bundled_decks())
def test_every_bundled_deck_starts_with_five_cards_and_five_resources(deck):
    you = Game.start("waking-nightmare", [deck], seed=1).view(0).investigators[0]

    assert (len(you.hand), you.resources) == (5, 5)


@pytest.mark.parametrize("name", ["1b", "1B", "1-B", "waking-nightmare", "Waking Nightmare"])
def test_a_scenario_goes_by_title_or_number(name):
    assert Game.start(name, ["roland-banks"]).view(0).scenario == "waking-nightmare"


def test_a_solo_game_draws_from_all_the_pool_but_the_multiplayer_weaknesses():
    solo = Counter(catalog()[code].name for code in playable_basic_weaknesses(1))
    drawn = {name for seed in range(40) for name in basic_weaknesses([roland()], seed)}

    assert {catalog()[code].name for code in playable_basic_weaknesses(2)} - set(solo) == MULTIPLAYER_ONLY
    assert (solo["Amnesia"], solo["Haunted"], solo["Indebted"], solo["Doomed"]) == (2, 1, 2, 0)
    assert len(drawn) > 10
    assert drawn <= set(solo)


def test_no_physical_card_is_drawn_twice():
    pool, drawn, random = playable_basic_weaknesses(2), [], Randomness(0)
    for _ in pool:
        drawn.append(draw_weakness(random, "weaknesses", 2, drawn))

    assert sorted(drawn) == sorted(pool)


def test_two_players_draw_from_the_multiplayer_weaknesses_too_and_never_the_same_physical_card():
    decks = [roland(), load_deck("tony-morgan")]
    drawn = [basic_weaknesses(decks, seed) for seed in range(80)]
    copies = Counter(catalog()[code].name for code in playable_basic_weaknesses(2))

    assert MULTIPLAYER_ONLY & {name for pair in drawn for name in pair}
    assert all(Counter(pair) <= copies for pair in drawn)


def test_a_campaign_only_weakness_cannot_be_fixed_for_a_standalone_game():
    with pytest.raises(SetupError, match="'Doomed' is not a playable basic weakness"):
        basic_weaknesses([roland()], weaknesses=["Doomed"])


def test_weaknesses_can_be_fixed_in_seat_order():
    assert basic_weaknesses([roland(), "tony-morgan"], weaknesses=["haunted", "06037"]) == ["Haunted", "Narcolepsy"]


@pytest.mark.parametrize(
    ("upgrades", "count"),
    [({"01029": 2, "01026": 1}, 1), ({"01029": 2, "01026": 2}, 2), ({"01029": 2, "01094": 2, "01095": 2}, 3)],
    ids=["9 experience", "10 experience", "20 experience"],
)
def test_each_ten_experience_adds_a_weakness(upgrades, count):
    assert len(basic_weaknesses([roland(cards=upgrades)])) == count


def test_a_reprint_plays_as_its_original():
    state = starting_state(make_plan("1b", [roland(investigator="01501", cards={"01529": 1})]), 0)

    assert state.seats[0].code == "01001"
    assert "01029" in {card.code for card in state.seats[0].deck}


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"cards": {"09021": 1}}, catalog()["09021"].name),
        ({"front": "90024"}, "Roland Banks.*parallel front"),
        ({"cards": {"01160": 1}}, "Ghoul Minion"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(changes, named):
    with pytest.raises(ArkhamError, match=named):
        Game.start("1b", [roland(**changes)])


@pytest.mark.parametrize(
    ("decks", "options", "message"),
    [
        ([], {}, "1 to 4"),
        ("roland-banks", {}, "list"),
        (list(bundled_decks())[:5], {}, "1 to 4"),
        (["roland-banks"] * 2, {}, "different investigator"),
        (["roland-banks"], {"difficulty": "nightmare"}, "easy, standard, hard, expert"),
        (["roland-banks"], {"weaknesses": ["Narcolepsy"]}, "for 1 investigator"),
        (["roland-banks"], {"weaknesses": ["Machete"]}, "not a playable basic weakness"),
        (["roland-banks"], {"weaknesses": ["Haunted", "Amnesia"]}, "2 cannot be fixed"),
        (["roland-banks"], {"background": Background(record=["the cat sat"])}, "does not read"),
        (["roland-banks"], {"background": Background(tallies={"Steps": 1})}, "does not read"),
        (["roland-banks"], {"background": Background(bag=["-9"])}, "no token called '-9'"),
        (["roland-banks"], {"background": Background(bag=[])}, "1 to 100"),
        (["roland-banks"], {"background": Background(story_cards={"Machete": 0})}, "story cards"),
        (["roland-banks"], {"background": Background(story_cards={"06079": 1})}, "No investigator"),
    ],
)
def test_a_bad_request_names_its_cause(decks, options, message):
    with pytest.raises(SetupError, match=message):
        Game.start("1b", decks, **options)


def test_a_background_gives_the_bag_and_story_cards():
    background = Background(bag=["Elder_Sign", "-1", "auto fail", "-1"], story_cards={"Randolph Carter": 1})
    state = starting_state(make_plan("1b", ["roland-banks", "tony-morgan"], background=background), 0)

    assert Counter(state.bags["chaos"]) == {"-1": 2, "elder sign": 1, "auto-fail": 1}
    assert [sum(card.code == "06079" for card in you.deck) for you in state.seats] == [0, 1]


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("You have identified the stone(05).", "you have identified the stone (5)"),
        ("you have interpreted the dreams", "you have interpreted the dreams"),
        ("Doom approaches for roland banks", "doom approaches for Roland Banks"),
        ("the hour is nigh for Roland Banks", "the hour is nigh for Roland Banks"),
        ("the council’s coffer was opened", "the Council's Coffer was opened"),
    ],
)
def test_a_standalone_game_takes_the_entries_that_player_cards_read(typed, entry):
    assert make_plan("1b", ["roland-banks"], background=Background(record=[typed])).record == (entry,)


@pytest.mark.parametrize("typed", ["you have identified the stone", "doom approaches for Daisy Walker"])
def test_an_entry_that_no_card_could_read_is_refused(typed):
    with pytest.raises(SetupError, match=r"Player cards read: you have identified the stone \(N\)"):
        make_plan("1b", ["roland-banks"], background=Background(record=[typed]))
