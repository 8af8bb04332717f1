import pool_games


def test_a_small_sample_of_the_pool_plays_without_error(capsys):
    assert pool_games.main(["--games", "30", "--first", "400"]) == 0
    assert capsys.readouterr().out.startswith("30 games, 0 errors")
