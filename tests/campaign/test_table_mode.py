import pytest

from arkham.campaign import Campaign, Stage
from arkham.campaign.guide import guides
from arkham.catalog import catalog
from arkham.sim.bots import make_bot
from arkham.sim.playout import play_out
from tests.campaign.helpers import added, at_table, deck, play_through, start

RANDOLPH, LITA = "06059", "01117"


def set_up_of(campaign, scenario, *answers):
    told = len(campaign.story)
    campaign.begin(scenario, table=True)
    for answer in answers:
        campaign.choose(answer)
    assert campaign.stage is Stage.TABLE
    return " ".join(line.text for line in campaign.story[told:])


@pytest.mark.parametrize(("act", "skulls"), [("1", 0), ("2", 1), ("3", 2), ("4", 3)])
def test_each_act_passed_beyond_the_gates_adds_a_skull(act, skulls):
    campaign = start()

    at_table(campaign, "1a", "none", "physical", act)

    assert campaign.sides["A"].bag.count("skull") == skulls
    assert added(campaign.sides["B"]) == {}


@pytest.mark.parametrize(
    ("zoogs", "answers", "evidence", "experience"),
    [("R1", [], 1, 0), ("R2", ["no"], 0, 0), ("R2", ["yes"], 2, 2), ("none", ["yes"], 1, 0)],
)
def test_the_visit_to_atal(zoogs, answers, evidence, experience):
    campaign = play_through(start("dream-quest"), 1, s1a=[zoogs] + ["1"] * (zoogs == "none"))

    set_up_of(campaign, "2a", *answers)

    side = campaign.sides["A"]
    assert (side.tallies.get("Evidence of Kadath", 0), side.party[0].experience) == (evidence, experience)


def test_the_captured_start_in_the_galley_and_hand_on_randolph():
    campaign = play_through(start("dream-quest", a=("roland-banks", "wendy-adams")), 1)

    at_table(campaign, "2a", "none", "mental", "standing", "7")
    text = set_up_of(campaign, "3a")

    side = campaign.sides["A"]
    assert [RANDOLPH in member.deck.cards for member in side.party] == [False, True]
    assert side.tallies == {"Evidence of Kadath": 1 + 7}
    assert "Roland Banks was captured, and starts in the Moon-Beast Galley" in text
    assert "Wendy Adams starts in the Moon-Forest" in text
    assert "Roland Banks starts with 1 horror" in text


@pytest.mark.parametrize(
    ("hospital", "steps", "damage"),
    [(["R3"], 0, ""), (["none", "4"], 4, "1 damage"), (["defeated", "5"], 5, "2 damage"), (["R4"], 8, "2 damage")],
)
def test_steps_of_the_bridge_set_the_distortion(hospital, steps, damage):
    campaign = play_through(start("web-of-dreams"), 2, s1b=["stays", *hospital])

    text = set_up_of(campaign, "3b")

    assert campaign.sides["B"].tallies.get("Steps of the Bridge", 0) == steps
    assert f"Put {damage} on the scenario card" in text if damage else "on the scenario card" not in text


def test_burning_the_house_costs_only_the_lead_and_gives_only_the_lead_lita():
    campaign = start("night-of-the-zealot", a=("roland-banks", "wendy-adams"))

    at_table(campaign, "1", "R1", "Wendy Adams", victory=4)

    party = campaign.sides["A"].party
    assert [(each.experience, each.mental_trauma, LITA in each.deck.cards) for each in party] == [
        (6, 0, False),
        (6, 1, True),
    ]
    assert "Everyone starts at Rivertown" in set_up_of(campaign, "2")


def test_those_who_did_not_resign_die_in_the_house_and_a_successor_can_take_lita():
    campaign = start("night-of-the-zealot", a=("roland-banks", "wendy-adams"))

    at_table(campaign, "1", "R3", "no", "yes")
    assert campaign.vacancies == [("A", "Roland Banks")]
    campaign.join(deck("agnes-baker"))
    campaign.choose("Agnes Baker")

    assert [(each.name, each.experience, LITA in each.deck.cards) for each in campaign.sides["A"].party] == [
        ("Wendy Adams", 0, False),
        ("Agnes Baker", 0, True),
    ]


def test_escaped_cultists_start_the_ritual_and_the_sacrifice_brings_a_madness():
    campaign = start("night-of-the-zealot")
    at_table(campaign, "1", "none")
    at_table(campaign, "2", "R2", "caught", "caught", "gone", "free", "free", "free", "yes")
    before = campaign.investigator().deck.cards

    text = set_up_of(campaign, "3")
    campaign.undo()
    at_table(campaign, "3", "R3")

    after = campaign.investigator().deck.cards
    assert ("Put 2 doom" in text, "past midnight:" in text, "Shuffle in the Ghoul Priest" in text) == (
        True,
        True,
        False,
    )
    assert (LITA in before, LITA in after) == (True, False)
    assert ["Madness" in catalog()[code].traits for code in after if after[code] > before.get(code, 0)] == [True]


def what_the_guide_decides(campaign):
    side = next(iter(campaign.sides.values()))
    story_cards = {code for code in side.members[-1].deck.cards if catalog()[code].encounter_set}
    return set(side.record), side.tallies, side.bag, story_cards, side.played[-1].resolution, side.played[-1].won


def can_enter(campaign, wanted, outcome):
    """Whether some answers to the table's questions lead to what the engine's game did."""
    if campaign.stage is Stage.TABLE:
        campaign.report()
        return can_enter(campaign, wanted, outcome) or not campaign.undo()
    decision, [side] = campaign.decision, campaign.sides.values()
    if len(side.played) == wanted[0]:
        return what_the_guide_decides(campaign) == wanted[1]
    if not set(side.record) <= wanted[1][0] | {"the Ghoul Priest is still alive"}:
        return False
    keys = [option.key for option in decision.options]
    if "standing" in keys:
        keys = ["unharmed" if outcome.investigators[0].fate == "defeated" else "standing"]
    elif decision.kind == "number":
        gained = sum(wanted[1][1].values()) - sum(side.tallies.values())
        keys = ["0" if "victory" in decision.prompt else str(max(0, gained))]
    for key in keys:
        campaign.choose(key)
        if can_enter(campaign, wanted, outcome):
            return True
        campaign.undo()
    return False


@pytest.mark.parametrize("name", ["dream-quest", "web-of-dreams", "night-of-the-zealot"])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_engine_plays_can_be_entered_from_a_table(name, seed):
    campaign = Campaign.new(name, seed=seed)
    campaign.seat([deck("roland-banks")])
    [letter] = campaign.sides
    for number in range(1, 1 + len(guides()[name].scenarios(letter))):
        if campaign.vacancies:
            campaign.join(deck(["wendy-adams", "agnes-baker", "tony-morgan"][number - 2]))
        while campaign.decision is not None:
            campaign.choose(campaign.decision.options[0])
        outcome = play_out(*campaign.plan(), make_bot("random", seed)).outcome
        campaign.record(outcome)
        wanted = number, what_the_guide_decides(campaign)
        campaign.undo()
        campaign.begin(table=True)

        assert can_enter(campaign, wanted, outcome), wanted


def test_nobody_is_left_standing_when_everyone_was_defeated():
    campaign = play_through(start("dream-quest"), 1)
    campaign.begin(table=True)
    campaign.report()

    campaign.choose("R2")

    assert "standing" not in [option.key for option in campaign.decision.options]
    campaign.choose(campaign.decision.options[0])
    assert "Roland Banks was captured" in campaign.sides["A"].record


def test_the_set_up_lists_only_what_the_scenario_reads_of_the_log():
    campaign = play_through(start("dream-quest"), 2, s2a=["R2"])

    campaign.begin(table=True)

    [line] = [line.text for line in campaign.story[-3:] if "may ask about the log" in line.text]
    assert line.endswith(": Randolph was captured; Roland Banks was captured; Evidence of Kadath: 1.")


def test_a_researched_entry_may_carry_its_number():
    campaign = start("dream-quest")

    assert campaign.correct(record=["you have identified the stone (4)"]) == []
    assert "you have identified the stone (4)" in campaign.sides["A"].record
