from win_rates import Result, difference, main, table

WIN, LOSS = Result(True, None, 0.0), Result(False, None, 0.0)


def test_the_table_counts_wins_and_averages_scores():
    signs = [Result(False, 3, 0.0), Result(False, 6, 0.0)]

    lines = table({("tony-morgan", "waking-nightmare"): [WIN, LOSS], ("tony-morgan", "the-search-for-kadath"): signs})

    # The Wilson interval for 1 win in 4 is 4.6% to 69.9%.
    assert lines.splitlines()[2] == "| tony-morgan | 1 | 0 [4.5] | 25% (5–70) |"


def test_only_games_that_end_differently_count_in_a_difference():
    text = difference([WIN, WIN, WIN, LOSS, LOSS], [WIN, LOSS, LOSS, WIN, LOSS])

    assert "2 games gained and 1 lost: +20 points" in text


def test_a_small_run_prints_a_table_and_a_speed(capsys):
    main(["--games", "1", "--scenario", "the-gathering", "--party", "wendy-adams", "--against", "random"])

    printed = capsys.readouterr().out
    assert "| wendy-adams |" in printed
    assert "chess moves" in printed
    assert "Against random, which won 0%" in printed
