from dataclasses import replace

import pytest

from arkham import ArkhamError
from arkham.campaign import CampaignError, Stage
from arkham.game.starting import starting_state
from arkham.rules.terms import Zone
from arkham.sim.bots import Situation, make_bot
from arkham.sim.playout import play_out
from tests.campaign.helpers import at_table, books, deck, play_through, start


def finish_game(campaign):
    bot = make_bot("random", 1)
    while campaign.stage is Stage.GAME:
        campaign.choose(bot(Situation(campaign.game)))


def outcome_with(campaign, scenario, **changes):
    """A random game's outcome, with its only investigator's part replaced."""
    outcome = play_out(*campaign.plan(scenario), make_bot("random", 1)).outcome
    member = campaign.investigator(outcome.investigators[0].name)
    calm = {"lost": None, "experience": 0, "exiled": (), "deck": member.deck.cards}
    calm |= {"physical_trauma": member.physical_trauma, "mental_trauma": member.mental_trauma}
    return replace(outcome, story_asset=None, investigators=(replace(outcome.investigators[0], **calm | changes),))


@pytest.mark.parametrize("order", [("3a", "3b"), ("3b", "3a")])
def test_the_two_sides_stay_separate(order):
    campaign = play_through(start(), 1, ["threat"])
    at_table(campaign, "2b", "R1", victory=4)
    at_table(campaign, "2a", "R1", "physical", victory=6)
    assert [campaign.quote(name).available for name in ("Roland", "Daisy")] == [6, 4]

    for scenario in order:
        side = campaign.sides[scenario[1].upper()]
        campaign.begin(scenario)
        view = campaign.game.view(0)

        [you] = view.investigators
        expected = ("Roland Banks", 1) if scenario == "3a" else ("Daisy Walker", 0)
        assert (you.card.name, you.card.tokens.get("damage", 0)) == expected
        assert (view.bags["chaos"], view.record) == (side.bag, side.record)
        finish_game(campaign)


def test_a_games_outcome_goes_into_its_own_side():
    campaign = start()
    other = books(campaign.sides["A"])
    campaign.begin("B")
    game = campaign.game

    finish_game(campaign)

    outcome, side = game.outcome, campaign.sides["B"]
    assert (side.record, side.bag, side.played[0].resolution) == (outcome.record, outcome.chaos_bag, outcome.resolution)
    assert side.members[0].mental_trauma == outcome.investigators[0].mental_trauma
    assert books(campaign.sides["A"]) == other


def test_undo_goes_back_into_the_game_that_has_just_ended():
    campaign = start()
    before = books(campaign.sides["A"])
    campaign.begin("A")
    finish_game(campaign)

    assert campaign.undo() == "the end of Beyond the Gates of Sleep"
    assert (campaign.stage, books(campaign.sides["A"])) == (Stage.GAME, before)
    while campaign.stage is Stage.GAME:
        campaign.undo()
    assert (campaign.stage, books(campaign.sides["A"])) == (Stage.READY, before)


def test_an_earlier_game_is_taken_back_whole():
    campaign = start()
    campaign.begin("A")
    finish_game(campaign)
    campaign.choose("nobody")
    campaign.begin("B")

    undone = [campaign.undo() for _ in range(3)]

    assert undone[-1] == "the whole of Beyond the Gates of Sleep"
    assert (campaign.stage, campaign.sides["A"].played) == (Stage.READY, [])


def test_the_chosen_lead_sits_first():
    campaign = start(a=("roland-banks", "wendy-adams", "agnes-baker"))

    campaign.begin("1a", lead="wendy")

    assert [you.card.name for you in campaign.game.view(0).investigators] == [
        "Wendy Adams",
        "Agnes Baker",
        "Roland Banks",
    ]


def test_a_bonded_weakness_is_set_aside_again_for_the_next_scenario():
    campaign = start("dream-quest")
    campaign.correct_investigator(experience=1)
    campaign.upgrade(add=["The Hungering Blade (1)"], remove=["Guard Dog"])
    state = starting_state(*campaign.plan())
    assert [card.name for card in state.seats[0].piles[Zone.BONDED]] == ["Bloodlust"] * 3

    campaign.begin()
    finish_game(campaign)
    campaign.choose("nobody")

    [you] = starting_state(*campaign.plan()).seats
    assert [card.name for card in you.bonded] == ["Bloodlust"] * 3
    assert "Bloodlust" not in [card.name for card in you.deck]


def test_experience_adds_no_weakness_in_a_campaign():
    campaign = start("dream-quest")
    campaign.correct_investigator(experience=12)
    campaign.upgrade(add=["Shotgun (4)"] * 2 + ["Beat Cop (2)"] * 2, remove=["Machete"] * 2)

    assert "01000" not in campaign.plan()[0].lineups[0].deck


def test_trauma_that_reaches_health_kills():
    campaign = start()

    campaign.record(outcome_with(campaign, "1b", physical_trauma=5))

    assert (campaign.investigator("Daisy").status, campaign.vacancies) == ("killed", [("B", "Daisy Walker")])


def test_an_exiled_card_must_be_replaced_and_costs_its_price_again():
    campaign = start("dream-quest", a=("wendy-adams",))
    kept = campaign.investigator().deck.cards
    campaign.correct_investigator(experience=2)
    campaign.upgrade(add=["Flare (1)"], remove=["Stray Cat"])
    campaign.record(
        outcome_with(campaign, "1a", deck={code: kept[code] for code in kept if code != "01076"}, exiled=("02115",))
    )

    with pytest.raises(CampaignError, match="must first replace exiled cards"):
        campaign.begin()
    assert [campaign.quote(add=[card]).xp for card in ("Flare (1)", "Stray Cat")] == [1, 0]
    campaign.upgrade(add=["Stray Cat"])
    campaign.begin()
    assert campaign.stage is Stage.GAME


def test_what_a_card_records_reaches_later_games_on_its_side_only():
    campaign, entry = start(), "you have interpreted the dreams"
    outcome = outcome_with(campaign, "1b")

    campaign.record(replace(outcome, record=(*outcome.record, entry)))
    at_table(campaign, "1a", "R1")
    campaign.choose("threat")

    assert [entry in campaign.plan(side)[0].record for side in "AB"] == [False, True]


def test_only_a_scenario_that_is_due_can_be_played():
    campaign = start()
    at_table(campaign, "1a", "R1")

    for scenario in ("1a", "2a", "A"):
        with pytest.raises(CampaignError, match=r"is not due\. Next is Waking Nightmare"):
            campaign.begin(scenario)


def test_an_outcome_of_other_investigators_is_refused():
    outcome = outcome_with(start(a=("wendy-adams",)), "1a")

    with pytest.raises(CampaignError, match="not played by the investigators of The Dream-Quest"):
        start().record(outcome)


def test_a_deck_that_the_engine_cannot_play_is_still_good_at_the_table():
    later = deck("roland-banks")
    later = later.model_copy(update={"cards": {**later.cards, "07020": 1}})
    campaign = start("dream-quest", a=("wendy-adams",))

    assert any("table mode only" in warning for warning in campaign.join(later))
    with pytest.raises(ArkhamError, match="cannot be played yet"):
        campaign.begin()
    at_table(campaign, "1a", "R1")
    assert campaign.scenarios == {"A": "the-search-for-kadath"}
