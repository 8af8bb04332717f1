from collections import Counter

import pytest

import check_compare
from arkham import ArkhamError, Game
from arkham.decks import load_deck
from arkham.game.starting import starting_state
from arkham.game.timeline import Timeline
from arkham.rules import piles
from arkham.sim import compare
from arkham.sim.pairing import with_swaps, with_weaknesses_drawn
from arkham.sim.subjects import Terms, prepare_pair
from tests.campaign.helpers import deck

MACHETE, KNIFE, GUTS, BEAT_COP_2 = "01020", "01086", "01089", "01028"


def plans(b=None, swaps=(), a="roland-banks", partners=(), **terms):
    job, *_ = prepare_pair("the-gathering", a, b, swaps, partners, Terms("random", **terms))
    return job.a, job.b


def opened(plan, seed, mulligans=0):
    """The first hand, and the deck after so many of its cards were replaced."""
    game = Game(Timeline.begin(starting_state(plan, seed)))
    you = game._timeline.state.seats[0]
    hand = [card.code for card in you.hand]
    for _ in range(mulligans):
        game.choose(game.decision.options[0])
    game.choose("done")
    return hand, you


def weaknesses(plan, seed):
    state = starting_state(plan, seed)
    return [[card.code for card in you.deck if card.facts.weakness == "basic"] for you in state.seats]


@pytest.mark.parametrize("seed", range(4))
def test_a_swapped_card_lies_just_where_the_old_one_did(seed):
    a, b = with_weaknesses_drawn(*plans(swaps=["Machete=Knife"]), seed)
    (first_hand, first), (second_hand, second) = opened(a, seed), opened(b, seed)

    order = [KNIFE if code == MACHETE else code for code in first_hand + [card.code for card in first.deck]]
    assert order == second_hand + [card.code for card in second.deck]


@pytest.mark.parametrize("seed", range(4))
def test_the_other_cards_keep_their_order_though_only_one_player_mulligans(seed):
    a, b = with_weaknesses_drawn(*plans(swaps=["Machete=Knife"], weaknesses=["Amnesia"]), seed)
    (_, keeper), (_, changer) = opened(a, seed), opened(b, seed, mulligans=3)
    # Only the cards that were seen and shuffled back have new places: three, and any weakness.
    kept = [card.id for card in keeper.deck if not card.face.is_weakness]
    changed = [card.id for card in changer.deck if card.id in kept]

    assert changed == kept[3:]


def test_a_shuffle_that_keeps_places_is_fair():
    """Of four cards, one on top has been seen. Each should lie in each place a quarter of the time."""
    state = starting_state(plans("roland-banks")[0], 0)
    [you], places = state.seats, Counter()
    cards = you.deck[:4]
    for _ in range(2000):
        you.deck[:] = cards
        for card in cards:
            piles.show(card)
        piles.shuffle(state, you)
        piles.show(seen := you.deck[0])
        piles.shuffle(state, you)
        places.update([("seen", you.deck.index(seen)), *((card.id, at) for at, card in enumerate(you.deck))])

    assert len(places) == 20
    assert all(420 < count < 580 for count in places.values())


def test_everyone_draws_the_same_weaknesses_though_one_deck_owes_more():
    costly = ["Machete=Shotgun", "Beat Cop=Beat Cop (2)"]
    a, b = plans(swaps=costly, partners=["daisy-walker"])
    for seed in range(20):
        first, second = (weaknesses(plan, seed) for plan in with_weaknesses_drawn(a, b, seed))

        assert (len(first[0]), len(second[0])) == (1, 2)
        assert (first[0][0], first[1]) == (second[0][0], second[1])


def test_decks_that_list_different_weaknesses_draw_the_same_one_instead():
    a, b = deck("roland-banks", "01096"), deck("roland-banks", "01097")
    found = compare("1b", a, b, bot="random", games=3, seed=1).as_dict()

    assert "different basic weaknesses" in found["notes"][0]
    assert found["a"]["cards"] == found["b"]["cards"]
    assert (found["difference"], found["better"], found["measures"]["rounds"]["difference"]) == (0, None, 0)


def test_independent_luck_gives_other_games():
    found = compare("1b", "roland-banks", "roland-banks", bot="random", games=3, seed=1, same_luck=False).as_dict()

    assert found["a"]["cards"] != found["b"]["cards"]


def test_paired_games_survive_forks_and_saves():
    assert compare("1b", "roland-banks", swaps=["Guts=Knife"], bot="random", games=1, seed=1, check=True).errors == 0


@pytest.mark.parametrize(
    ("swap", "change"),
    [
        ("machete = knife", {MACHETE: -2, KNIFE: 2}),
        ("1x Machete=Knife", {MACHETE: -1, KNIFE: 1}),
        ("Guts -> 1x Beat Cop (2)", {GUTS: -1, BEAT_COP_2: 1}),
        ("01089=nothing", {GUTS: -2}),
    ],
)
def test_swaps(swap, change):
    roland = load_deck("roland-banks")
    cards = Counter(with_swaps(roland, [swap]).cards)
    cards.subtract(roland.cards)

    assert {code: copies for code, copies in cards.items() if copies} == change


@pytest.mark.parametrize(
    ("swap", "cause"),
    [
        ("Machete", "OLD=NEW"),
        ("Machette=Knife", "Did you mean Machete"),
        ("Machete=Knive", "Did you mean Knife"),
        ("3x Machete=Knife", "has 2 of Machete"),
        ("Machete=Machete", "changes nothing"),
        ("Machete=Beat Cop 2", r"a level as \(2\)"),
    ],
)
def test_a_bad_swap_is_refused(swap, cause):
    with pytest.raises(ArkhamError, match=cause):
        with_swaps(load_deck("roland-banks"), [swap])


def test_taking_out_the_weapons_is_detected(capsys):
    """With this bag, Roland seldom hits the Ghoul Priest unless he is armed."""
    assert check_compare.main(["weapons", "--bot", "hasty", "--bag=+1,-1,-1", "--games", "45", "--workers", "1"]) == 0
    assert "Deck A wins more" in capsys.readouterr().out


@pytest.mark.parametrize(("rigged", "status"), [(False, 0), (True, 1)])
def test_the_check_for_noise_fails_if_differences_are_found_too_often(monkeypatch, capsys, rigged, status):
    if rigged:
        monkeypatch.setattr("arkham.sim.reports.comparison.paired_interval", lambda *_: (0.1, 0.2))

    assert (
        check_compare.main(["noise", "--bot", "random", "--comparisons", "2", "--games", "2", "--workers=1"]) == status
    )
    assert f"{2 * rigged} of 2 comparisons" in capsys.readouterr().out
