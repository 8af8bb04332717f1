import pytest

from arkham import Background
from arkham.campaign import Campaign, Stage
from arkham.rules import do, piles
from arkham.rules.terms import Zone
from tests.campaign.helpers import added, at_table, play_through, start

DREAMERS = [["none", "mental"], ["R1", "R3"], ["R1", "R4"], ["R1", "R5"]]
BRIDGE_COMPLETED, RETURNED, NEVER_ESCAPED, STILL_THERE = range(4)
RESULTS = {1: "lost", **dict.fromkeys([2, 3, 4, 5, 9, 13], "half won")}
DREAMERS_LOST = {1: "killed", 5: "killed", 13: "insane"}


@pytest.fixture(scope="module")
def before_the_end(tmp_path_factory):
    """For each of side B's endings, a save in which the dreamers know of another path."""
    paths = []
    for column in range(4):
        descent = ["R1"] if column == NEVER_ESCAPED else ["R2", "no"]
        underworld = ["R1", "yes"] if column == RETURNED else ["R1"]
        campaign = play_through(start(), 3, ["news", "knowledge", "okay"], s2b=descent, s3b=underworld)
        paths.append(tmp_path_factory.mktemp("saves") / "campaign.json")
        campaign.save(paths[-1])
    return paths


@pytest.mark.parametrize("row", range(4))
@pytest.mark.parametrize("column", range(4))
def test_each_epilogue(before_the_end, tmp_path, row, column):
    (tmp_path / "copy.json").write_bytes(before_the_end[column].read_bytes())
    campaign = Campaign.load(tmp_path / "copy.json")

    play_through(campaign, 4, s4a=DREAMERS[row], s4b=["R2" if column == BRIDGE_COMPLETED else "R1"])

    number = 4 * row + column + 1
    a, b = campaign.sides.values()
    assert (campaign.stage, campaign.epilogue, campaign.result) == (Stage.OVER, number, RESULTS.get(number, "won"))
    assert a.members[0].status == DREAMERS_LOST.get(number, "playing")
    assert b.members[0].status == ("insane" if column in (BRIDGE_COMPLETED, NEVER_ESCAPED) else "playing")
    assert added(a) == {"skull": 3, "tablet": 1}
    assert added(b) == {"tablet": 1} | ({"skull": 1, "-4": 1} if column == NEVER_ESCAPED else {})


def test_whoever_broke_the_law_of_ulthar_is_killed_after_the_epilogue():
    campaign = start(a=("roland-banks", "wendy-adams"))

    play_through(campaign, 4, ["threat"], s2a=["R1", "yes", "no", "yes"])

    assert [member.status for member in campaign.sides["A"].members] == ["playing", "killed"]
    assert campaign.result == "won"


def test_the_log_of_an_eight_part_campaign_brings_out_the_true_shape(table):
    plan, _ = play_through(start(), 3, ["knowledge"]).plan("4a")
    table.seat("Roland Banks")
    table.set_up("4a", background=Background(bag=plan.bag, tallies=plan.tallies))
    table.game.record = plan.record
    while table.game.act.facts.stage < 4:
        for priest in list(table.game.enemies):
            piles.place(priest, Zone.REMOVED)
        table.run(lambda: do.advance_act(table.game))

    table.run(lambda: [piles.place(table.find(code), Zone.VICTORY) for code in ("06306", "06307")])

    assert (table.game.act.facts.stage, [enemy.name for enemy in table.game.enemies]) == (5, ["Nyarlathotep"])


@pytest.mark.parametrize(("message", "offered"), [(["knowledge"], True), (["threat"], False)])
def test_the_table_offers_to_banish_nyarlathotep_only_with_the_truth_and_the_key(message, offered):
    campaign = play_through(start(), 3, message)
    campaign.begin("4a", table=True)
    campaign.report()

    assert ("R2" in [option.key for option in campaign.decision.options]) == offered


@pytest.mark.parametrize(("name", "results"), [("dream-quest", ["none", "mental"]), ("web-of-dreams", ["none"])])
def test_one_side_alone_can_be_lost(name, results):
    assert play_through(start(name), 4, s4a=results, s4b=results).result == "lost"


@pytest.mark.parametrize(("ending", "result"), [("R1", "won"), ("R2", "won"), ("R3", "survived"), ("none", "lost")])
def test_how_the_night_of_the_zealot_ends(ending, result):
    campaign = start("night-of-the-zealot")
    for scenario, answer in (("1", "R1"), ("2", "R1"), ("3", ending)):
        at_table(campaign, scenario, answer)

    assert (campaign.result, added(campaign.sides["A"])) == (result, {"elder thing": 1})
