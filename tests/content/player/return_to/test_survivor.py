from tests.content.player.survivor_props import SKIDS
from tests.rules.props import names


def test_the_better_rabbits_foot_searches_as_deep_as_you_failed_by(table):
    skids = table.seat(SKIDS, in_play=["50010"], deck=["Knife", "Guts", "Flashlight"])

    skids.test("combat", 5, token=0)
    skids.use("50010")
    assert sorted(table.labels) == ["Guts", "Knife"]
    skids.choose("Guts")

    assert (names(skids.hand), skids.find("50010").exhausted) == (["Guts"], True)
