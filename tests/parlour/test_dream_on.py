import pytest

from arkham.parlour.dream_on.game import BANDS, BEST_BAND, DreamOn, band, prompts


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def add_piece(game, seat, line="and then"):
    if game.decision.kind == "player":
        game.answer(str(seat))
    card = game.hands[seat][0]
    if game.decision.kind == "card":
        game.answer(card)
    game.answer("said", line)
    return card


def test_there_are_156_different_prompts():
    assert len(set(prompts())) == len(prompts()) == 156


def test_the_timer_starts_after_the_opening_and_a_late_piece_does_not_count(clock):
    game = DreamOn(["Ann", "Bo"], seed=1, clock=clock)
    clock.now = 500
    game.answer("said", "I was walking")
    clock.now += 119
    card = add_piece(game, 1)
    assert (game.seconds_left, len(game.hands[1]), card in game.hands[1]) == (1, 3, False)

    game.answer("0")
    game.answer(game.hands[0][0])
    clock.now += 1
    game.answer("said", "too late")

    assert [piece.line for piece in game.story] == ["I was walking", "and then"]
    assert (game.hands, game.decision.kind) == ([[], []], "recall")


def test_remembering_starts_with_the_last_to_play_and_goes_round(clock):
    game = DreamOn(["Ann", "Bo", "Cy"], seed=1, clock=clock)
    game.answer("said")
    for seat in (0, 0, 1):
        add_piece(game, seat)
    clock.now = 120
    game.answer("2")

    asked = []
    for piece, result in zip(game.story, ["alone", "alone", "helped", "missed"], strict=True):
        asked.append((game.decision.seat, piece.card in game.decision.prompt))
        game.answer("said")
        assert piece.card in game.decision.prompt
        game.answer(result)

    assert asked == [(1, False), (2, False), (0, False), (1, False)]
    assert (game.decision, game.score) == (None, 2 + 2 + 1 - 2)
    assert game.as_text().splitlines()[-1] == f"Score: 3. {BANDS[15]}"


def test_alone_nobody_can_help_and_the_deck_can_run_out(clock):
    game = DreamOn(["Ann"], seed=1, clock=clock)
    game.answer("said")
    while game.is_dreaming:
        add_piece(game, 0)
    game.answer("said")

    assert sorted(piece.card for piece in game.story) == sorted(prompts())
    assert [option.key for option in game.decision.options] == ["alone", "missed"]


def test_the_bands():
    edges = [(-8, 15), (16, 30), (31, 45), (46, 60), (61, 200)]

    assert [{band(low), band(high)} for low, high in edges] == [{text} for text in (*BANDS.values(), BEST_BAND)]
