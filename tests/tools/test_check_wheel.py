import pytest

from check_wheel import CheckError, check_play, check_simulation


@pytest.mark.parametrize("output", ['{"games": 3, "errors": 1}', '{"games": 0, "errors": 0}', "{}", "Traceback"])
def test_a_bad_simulation_fails_the_check(output):
    with pytest.raises(CheckError):
        check_simulation(output)


@pytest.mark.parametrize("answered", ["", "Tony Morgan\n1. Keep"])
def test_a_game_that_ignores_its_answers_fails_the_check(answered):
    with pytest.raises(CheckError):
        check_play("Tony Morgan\n1. Keep", answered)
