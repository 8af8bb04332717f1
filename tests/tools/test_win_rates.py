import win_rates
from win_rates import Result, difference, main, table

WIN, LOSS = Result(True, None, 0.0), Result(False, None, 0.0)
FAILURE = Result(False, None, 0.0, "it crashed")


def test_the_table_counts_wins_and_averages_scores():
    signs = [Result(False, 3, 0.0), Result(False, 6, 0.0)]

    lines = table({("tony-morgan", "waking-nightmare"): [WIN, LOSS], ("tony-morgan", "the-search-for-kadath"): signs})

    # The Wilson interval for 1 win in 4 is 4.6% to 69.9%.
    assert lines.splitlines()[2] == "| tony-morgan | 1 | 0 [4.5] | 25% (5–70) |"


def test_only_games_that_end_differently_count_in_a_difference():
    text = difference([WIN, WIN, WIN, LOSS, LOSS], [WIN, LOSS, LOSS, WIN, LOSS])

    assert "2 games gained and 1 lost: +20 points" in text


def test_a_small_run_prints_a_table_and_a_speed(capsys):
    status = main(["--games", "1", "--scenario", "the-gathering", "--party", "wendy-adams", "--against", "random"])

    printed = capsys.readouterr().out
    assert "| wendy-adams |" in printed
    assert "chess moves" in printed
    assert "Against random, which won 0%" in printed
    assert (status, printed.splitlines()[-1]) == (0, "0 of 2 games failed.")


def test_a_failed_game_is_not_a_loss():
    lines = table({("tony-morgan", "waking-nightmare"): [WIN, FAILURE]})

    # The Wilson interval for 1 win in 1 is 20.7% to 100%.
    assert lines.splitlines()[2] == "| tony-morgan | 1, 1 failed | 100% (21–100) |"
    assert "1 games gained and 0 lost: +100 points" in difference([WIN, WIN, FAILURE], [LOSS, FAILURE, WIN])


def test_a_run_goes_on_past_failed_games_and_lists_them(capsys, monkeypatch):
    monkeypatch.setattr(win_rates, "make_bot", lambda *_: lambda situation: 1 / 0)

    status = main(["--games", "2", "--scenario", "the-gathering", "--party", "wendy-adams", "--against", "random"])

    printed, progress = capsys.readouterr()
    assert status == 1
    assert "4 of 4 games failed." in printed
    assert "the-gathering, wendy-adams, easy, greedy, seed 243420001: ZeroDivisionError" in printed
    assert "2 of 2 played, 0 won, 2 failed" in progress
