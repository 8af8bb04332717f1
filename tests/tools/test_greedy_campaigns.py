from pathlib import Path

import pytest

import greedy_campaigns
from arkham.sim import simulate

LISTS = Path(greedy_campaigns.__file__).parent / "upgrades"


def test_a_checked_campaign_with_upgrades_has_no_error(capsys):
    assert greedy_campaigns.main(["--campaigns", "1", "--seed", "5"]) == 0

    totals = capsys.readouterr().out.splitlines()[-1]
    assert totals.startswith("campaigns: 1, errors: 0, scenarios played: ")
    assert not totals.endswith("upgrades bought: 0")


@pytest.mark.parametrize("upgrades", sorted(LISTS.iterdir()), ids=lambda path: path.stem)
def test_each_list_suits_its_deck(upgrades):
    report = simulate("night-of-the-zealot", [upgrades.stem], upgrades=[upgrades], games=1, bot="random", seed=1)

    assert (report.games, report.errors) == (1, 0)
    assert len(report.as_dict()["upgrades"]) >= len(upgrades.read_text(encoding="utf-8").splitlines()) - 1
