from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkham.kernel import Randomness
from arkham.parlour.errors import ParlourError
from arkham.parlour.remo import bot
from arkham.parlour.remo.cards import CHAMELEON, EXCHANGE, FISH, SKIP, make_deck
from arkham.parlour.remo.game import MOST_TURNS, RemO


class Staged(RemO):
    """Seat 0 starts, and play goes up the seats. Hands are filled out with 9s, and the draw pile gives 8s."""

    def __init__(self, *hands, heights=(0, 0, 0)):
        self._staged = hands, heights
        super().__init__(3, seed=0)
        self.driver.answer("1")

    def _find_starter(self):
        hands, heights = self._staged
        self.stacks = [[str(number + 1) for number in range(height)] for height in heights]
        dealt = [card for hand in (*hands, [], [])[:3] for card in [*hand, *["9"] * 9][:9]]
        self.draw_pile += ["8"] * 30 + dealt[::-1]
        return 0

    @property
    def keys(self):
        return [option.key for option in self.driver.decision.options]

    @property
    def heights(self):
        return [len(stack) for stack in self.stacks]

    def play(self, *keys):
        for key in keys:
            self.driver.answer(key)

    def finish_turn(self):
        """Returns whose turn is next."""
        turn = self.turns
        while self.turns == turn:
            self.play("draw" if self.driver.decision.kind == "draw" else "8")
        return self.driver.decision.seat


def test_the_usual_deck():
    assert Counter(make_deck(6, {})) == {
        **dict.fromkeys("123456789", 10),
        CHAMELEON: 6,
        SKIP: 6,
        "-1": 6,
        FISH: 6,
        "-2": 4,
        EXCHANGE: 4,
        "-4": 2,
    }


@pytest.mark.parametrize("counts", [{"joker": 1}, {"-": 1}, {"5": 0}, {"skip": 100}, dict.fromkeys("123456789", 1)])
def test_bad_counts_are_refused(counts):
    with pytest.raises(ParlourError):
        make_deck(6, counts)


def test_the_next_number_must_be_played_unless_a_skip_or_a_minus_is():
    assert Staged(["1", CHAMELEON, FISH, EXCHANGE, "-2"]).keys == ["1", "-2"]
    assert Staged(["1", SKIP]).keys == ["1", SKIP]


def test_a_chameleon_may_be_held_back_and_running_on_is_optional():
    game = Staged([CHAMELEON, "2", "3"])
    assert game.keys == [CHAMELEON, "pass"]

    game.play(CHAMELEON, "2", "stop")

    assert (game.finish_turn(), game.heights, len(game.hands[0])) == (1, [2, 0, 0], 9)


def test_the_first_to_nine_wins():
    game = Staged([SKIP], heights=(8, 8, 8))

    game.play("9")

    assert (game.winner, game.driver.decision) == (0, None)


def test_a_skip_passes_over_the_next_player_once():
    game = Staged([SKIP])

    game.play(SKIP)

    assert [game.finish_turn() for _ in range(3)] == [2, 0, 1]


@pytest.mark.parametrize(("card", "height"), [("-1", 2), ("-2", 1), ("-4", 0)])
def test_a_minus_card_buries_the_next_players_cards(card, height):
    game = Staged([card], ["-4"], heights=(0, 3, 3))

    game.play(card)

    assert (game.finish_turn(), game.heights, len(game.buried)) == (1, [0, height, 3], 3 - height)


@pytest.mark.parametrize("card", ["-1", "-2"])
def test_the_same_minus_cancels_it_and_uses_the_defenders_turn(card):
    game = Staged([card], ["-1", "-2"], heights=(0, 3, 0))

    game.play(card)
    assert game.keys == [card, "suffer"]
    game.play(card)

    assert (game.finish_turn(), game.heights, list(map(len, game.hands))) == (2, [0, 3, 0], [9, 9, 9])


def test_exchange_replaces_the_whole_hand():
    game = Staged([EXCHANGE])

    game.play(EXCHANGE, "draw")

    assert game.hands[0] == ["8"] * 9


@pytest.mark.parametrize("holds", [True, False])
def test_fish_and_switch_takes_the_number_if_it_is_held_and_turns_play_round(holds):
    game = Staged([FISH], ["3"] * holds, heights=(2, 0, 0))

    game.play(FISH)

    assert (game.finish_turn(), "3" in game.hands[0], "3" in game.hands[1]) == (2, holds, False)
    assert (game.heights[0], len(game.hands[1])) == (2, 9)


def test_the_combinations_reach_any_player():
    swapping = Staged([CHAMELEON, FISH, EXCHANGE, SKIP], heights=(1, 0, 7))
    swapping.play("swap:2")
    sending = Staged(["-1", "-2", "-4"], [], ["-1", "-2"], heights=(0, 0, 8))
    sending.play("back:2")

    assert (swapping.finish_turn(), swapping.heights) == (1, [7, 0, 1])
    assert (sending.finish_turn(), sending.heights) == (1, [0, 0, 1])


@pytest.mark.parametrize("card", [SKIP, FISH, "-1", "-2", "-4"])
def test_a_face_up_attack_locks_the_discards_until_a_card_covers_it(card):
    game = Staged([card, "5"])

    game.play(card)
    assert game.driver.decision.kind == "discard"
    game.play("5")
    seat = game.driver.decision.seat
    game.play("discard")

    assert "5" in game.hands[seat]


def test_the_lowest_card_gives_every_seat_its_chance_to_start():
    starters = Counter(RemO(4, seed).driver.decision.seat for seed in range(400))

    assert all(70 <= starters[seat] <= 130 for seat in range(4))


def every_card(game):
    piles = [game.draw_pile, game.buried, [discard.card for discard in game.discards], *game.hands, *game.stacks]
    return Counter(card for pile in piles for card in pile)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    players=st.integers(2, 6),
    seed=st.integers(0, 10**6),
    counts=st.dictionaries(st.sampled_from(["1", "5", "9", "cham", "skip", "-4", "fish"]), st.integers(1, 20)),
    is_sensible=st.booleans(),
)
def test_hands_return_to_nine_no_card_is_lost_and_games_end(players, seed, counts, is_sensible):
    game, random, deck = RemO(players, seed, counts), Randomness(seed), Counter(make_deck(players, counts))
    while (decision := game.driver.decision) is not None:
        if decision.kind == "play":
            assert list(map(len, game.hands)) == [9] * players
            assert every_card(game) == deck
        key = bot.choose(game.view(decision.seat), decision) if is_sensible else random.pick("", decision.options).key
        game.driver.answer(key)

    assert (every_card(game), game.turns <= MOST_TURNS) == (deck, True)
    assert len(game.stacks[game.winner]) == max(map(len, game.stacks))


def test_the_bot_beats_random_play():
    wins = 0
    for seed in range(60):
        game, random = RemO(2, seed), Randomness(seed)
        while (decision := game.driver.decision) is not None:
            sensible = bot.choose(game.view(decision.seat), decision)
            game.driver.answer(random.pick("", decision.options).key if decision.seat else sensible)
        wins += game.winner == 0

    assert wins >= 45
