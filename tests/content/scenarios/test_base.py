import pytest

from arkham.content import find_scenario
from arkham.content.scenarios.base import UnknownScenarioError

DREAM_QUEST = "cultist, tablet, tablet, auto-fail, elder sign"
WEB_OF_DREAMS = "skull, skull, cultist, elder thing, elder thing, auto-fail, elder sign"
FIRST_CHOICE = {"1a": "First neutral", "1b": "stays"}


@pytest.mark.parametrize(
    ("scenario", "difficulty", "numbers", "symbols"),
    [
        ("1a", "easy", "+1 +1 0 0 0 -1 -1 -2 -2", DREAM_QUEST),
        ("1a", "standard", "+1 0 0 -1 -1 -2 -2 -3 -4", DREAM_QUEST),
        ("1a", "hard", "0 0 -1 -1 -2 -2 -3 -3 -4 -5", DREAM_QUEST),
        ("1a", "expert", "0 -1 -1 -2 -2 -3 -4 -4 -5 -6 -8", DREAM_QUEST),
        ("1b", "easy", "+1 +1 0 0 0 -1 -1 -1 -2 -2", WEB_OF_DREAMS),
        ("1b", "standard", "+1 0 0 -1 -1 -1 -2 -2 -3 -4", WEB_OF_DREAMS),
        ("1b", "hard", "0 0 0 -1 -1 -2 -2 -3 -3 -4 -5", WEB_OF_DREAMS),
        ("1b", "expert", "0 -1 -1 -2 -2 -3 -3 -4 -4 -5 -6 -8", WEB_OF_DREAMS),
    ],
)
def test_the_chaos_bag_at_set_up(table, scenario, difficulty, numbers, symbols):
    tommy = table.seat("Tommy Muldoon")

    table.set_up(scenario, difficulty)
    tommy.choose(FIRST_CHOICE[scenario])

    assert sorted(table.game.bags["chaos"]) == sorted(numbers.split() + symbols.split(", "))


@pytest.mark.parametrize("name", ["1b", "1B", "Waking Nightmare", "waking-nightmare"])
def test_a_scenario_is_found_by_number_or_title(name):
    assert find_scenario(name).facts.title == "Waking Nightmare"


def test_a_scenario_that_is_not_playable_is_refused_by_name():
    with pytest.raises(UnknownScenarioError, match=r"'The Miskatonic Museum'.*waking-nightmare \(1b\)"):
        find_scenario("The Miskatonic Museum")
