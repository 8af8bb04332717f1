import math
from collections import Counter

import pytest

from arkham.sim.statistics import Z, mean_interval, paired_interval, paired_p_value, wilson


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(5, 10, (0.2366, 0.7634)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_means_interval_is_students():
    # 1 to 10 have a mean of 5.5 and a variance of 55/6, and t is 2.262 with 9 degrees of freedom.
    spread = 2.262 * math.sqrt(55 / 6 / 10)

    assert mean_interval(Counter(range(1, 11))) == pytest.approx((5.5 - spread, 5.5 + spread), abs=0.01)
    assert mean_interval(Counter([1, 2])) is None


def test_pairs_that_all_agree_still_leave_room_for_a_difference():
    assert paired_interval(0, 0, 50) == pytest.approx((-(Z**2) / (50 + Z**2), Z**2 / (50 + Z**2)))


def test_the_paired_interval_agrees_with_mcnemar():
    # (15 - 5) squared, over 20, is a chi-square of 5.
    assert paired_p_value(15, 5) == pytest.approx(0.02535, abs=1e-5)
    for gained in range(16):
        for lost in range(16):
            low, high = paired_interval(gained, lost, 30)
            assert -1 <= low <= (gained - lost) / 30 <= high <= 1
            assert (low > 0 or high < 0) == (paired_p_value(gained, lost) < 0.05)


@pytest.mark.parametrize(("only_b", "only_a"), [(0.25, 0.25), (0.1, 0.1), (0.3, 0.1)])
def test_the_paired_interval_misses_the_truth_about_one_time_in_twenty(only_b, only_a):
    """Summed exactly, over every way in which 60 pairs can fall."""
    missed = 0
    for gained in range(61):
        for lost in range(61 - gained):
            ways = math.comb(60, gained) * math.comb(60 - gained, lost)
            chance = ways * only_b**gained * only_a**lost * (1 - only_a - only_b) ** (60 - gained - lost)
            if chance > 1e-6:
                low, high = paired_interval(gained, lost, 60)
                missed += chance * (not low <= only_b - only_a <= high)

    assert 0.04 < missed < 0.06
