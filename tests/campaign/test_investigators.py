import pytest

from arkham import ArkhamError
from arkham.campaign import Campaign, CampaignError, Stage
from arkham.catalog import catalog
from arkham.decks import load_deck
from tests.campaign.helpers import at_table, books, deck, play_through, start

BEAT_COP, BEAT_COP_2 = "01018", "01028"


def basic_weaknesses(member):
    return [code for code in member.deck.cards if catalog()[code].weakness == "basic"]


def test_the_prologue_comes_before_the_investigators():
    campaign = Campaign.new("The Dream-Eaters")

    assert (campaign.stage, campaign.story[0].text) == (Stage.INVESTIGATORS, "Prologue")
    with pytest.raises(CampaignError, match="investigators are still to be chosen"):
        campaign.begin()


@pytest.mark.parametrize(
    ("a", "b", "fault"),
    [
        (["roland-banks"], ["roland-banks"], "Roland Banks is already in The Dream-Quest"),
        (["roland-banks"], [], "each of its two sides"),
        (["roland-banks", "wendy-adams", "agnes-baker", "tony-morgan", "luke-robinson"], ["daisy-walker"], "at most 4"),
    ],
)
def test_a_refused_party_leaves_no_trace(a, b, fault):
    campaign = Campaign.new("dream-eaters")

    with pytest.raises(CampaignError, match=fault):
        campaign.seat(a, b)
    assert [side.members for side in campaign.sides.values()] == [[], []]


def test_at_random_each_player_gets_one_deck_on_each_side():
    parties = set()
    for seed in range(16):
        campaign = Campaign.new("dream-eaters", seed=seed)
        campaign.seat(
            [deck("roland-banks"), deck("wendy-adams")], [deck("daisy-walker"), deck("tony-morgan")], at_random=True
        )
        parties.add(tuple(member.name.split()[0] for member in campaign.sides["A"].party))

    assert parties == {("Roland", "Wendy"), ("Roland", "Tony"), ("Daisy", "Wendy"), ("Daisy", "Tony")}


def test_the_random_weakness_is_drawn_once_and_survives_a_new_deck_file():
    campaign = Campaign.new("dream-quest", seed=5)
    campaign.seat(["roland-banks"])
    drawn = basic_weaknesses(campaign.investigator())
    at_table(campaign, "1a", "R1")

    quote = campaign.upgrade(deck=load_deck("roland-banks"))

    assert (len(drawn), "01000" in drawn, basic_weaknesses(campaign.investigator())) == (1, False, drawn)
    assert (quote.xp, "06059" in campaign.investigator().deck.cards) == (0, True)


def test_a_lost_investigator_is_replaced_by_a_fresh_one_and_never_returns():
    campaign = start()
    at_table(campaign, "1a", "none", "killed", "1", victory=3)

    for name, fault in (("roland-banks", "was killed"), ("daisy-walker", "is already in The Web")):
        with pytest.raises(CampaignError, match=fault):
            campaign.join(name)
    with pytest.raises(CampaignError, match="nobody left"):
        campaign.leave("Roland")
    campaign.join(deck("wendy-adams"))

    [wendy] = campaign.sides["A"].party
    assert (wendy.name, wendy.experience, wendy.physical_trauma) == ("Wendy Adams", 0, 0)


def test_a_player_can_sit_out_and_come_back():
    campaign = start("dream-quest", a=("roland-banks", "wendy-adams"))
    campaign.leave("wendy")
    at_table(campaign, "1a", "R1", victory=3)

    campaign.rejoin("wendy")

    assert [member.experience for member in campaign.sides["A"].party] == [3, 0]


@pytest.fixture
def rich():
    campaign = start("dream-quest")
    at_table(campaign, "1a", "R1", victory=5)
    return campaign


def test_a_higher_level_replaces_the_lower_and_the_change_can_be_revised(rich):
    rich.upgrade(add=["Beat Cop (2)"])
    cards = rich.investigator().deck.cards
    assert (cards[BEAT_COP], cards[BEAT_COP_2], rich.investigator().experience) == (1, 1, 3)

    rich.upgrade(add=["Beat Cop"], remove=["Beat Cop (2)"])

    assert (rich.investigator().deck.cards[BEAT_COP], rich.investigator().experience) == (2, 5)


def test_once_a_scenario_has_been_played_an_upgrade_stands(rich):
    rich.upgrade(add=["Beat Cop (2)"])
    at_table(rich, "2a", "R1")

    assert rich.upgrade(add=["Beat Cop"], remove=["Beat Cop (2)"]).xp == 1
    assert rich.investigator().experience == 2


@pytest.mark.parametrize(
    ("add", "remove", "fault"),
    [
        (["Shotgun (4)"] * 2, ["Machete"] * 2, "cost 8 experience, but only 5"),
        (["Shotgun (4)"], [], "31"),
        (["Shrivelling"], ["Machete"], "Shrivelling"),
        ([], ["Amnesia"], "only when the campaign or a card says so"),
        (["Knife"], ["Shotgun"], "has no 'Shotgun' left"),
        (["Machette"], ["Machete"], "Did you mean Machete"),
    ],
)
def test_a_change_that_breaks_a_rule_changes_nothing(rich, add, remove, fault):
    before = books(rich.sides["A"])

    with pytest.raises(ArkhamError, match=fault):
        rich.upgrade(add=add, remove=remove)
    assert books(rich.sides["A"]) == before


def test_a_researched_card_needs_its_entry_in_its_own_sides_log():
    campaign = start()
    campaign.correct_investigator("Daisy", experience=9)
    change = {"add": ["Dream Diary (Dreams of a Child)"], "remove": ["Emergency Cache"]}
    campaign.correct("A", record=["You have interpreted the dreams."])
    assert "is Researched" in campaign.quote("Daisy", **change).problems[0]

    campaign.correct("B", record=["You have interpreted the dreams."])

    assert campaign.upgrade("Daisy", **change).xp == 1 + 3


def test_an_unplayable_purchase_is_made_with_a_warning(rich):
    quote = rich.upgrade(add=["Riot Whistle"], remove=["Machete"])

    assert "cannot play Riot Whistle" in quote.warnings[0]


def test_a_file_cannot_make_a_card_free(rich):
    old = rich.investigator().deck
    new = old.model_copy(update={"cards": {**old.cards, "01029": 1}, "uncounted": {"01029": 1}})

    assert "must be bought" in rich.quote(deck=new).problems[-1]


def test_arcane_research_brings_its_trauma_with_it():
    campaign = start("dream-quest", a=("agnes-baker",))
    campaign.correct_investigator(experience=1)

    campaign.upgrade(add=["Arcane Research"])

    assert campaign.investigator().mental_trauma == 1


def test_corrections_keep_their_reason_and_can_be_undone():
    campaign = play_through(start(), 1, ["news"])
    before = books(campaign.sides["B"])

    warnings = campaign.correct(
        "b",
        record=["The black cat has a HUNCH.", "we ordered pizza"],
        cross_out=["dr. maheswaran is alive"],
        tallies={"steps of the bridge": 3},
        add_tokens=["-5"],
        remove_tokens=["Elder Thing"],
    )

    side = campaign.sides["B"]
    assert len(warnings) == 1
    assert side.record[-2:] == ("the black cat has a hunch", "we ordered pizza")
    assert [entry.text for entry in side.log if entry.crossed_out == "by hand"] == ["Dr. Maheswaran is alive"]
    assert (side.tallies, side.bag.count("-5"), side.bag.count("elder thing")) == ({"Steps of the Bridge": 3}, 1, 2)
    assert (campaign.undo(), books(campaign.sides["B"])) == ("a correction", before)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"cross_out": ["nothing"]}, "no entry"),
        ({"tallies": {"Steps of the Bridge": 1}}, "no tally"),
        ({"tallies": {"Evidence of Kadath": -1}}, "from 0 to 999"),
        ({"remove_tokens": ["skull"]}, "no skull token"),
        ({"record": ["x" * 201]}, "1 to 200"),
    ],
)
def test_a_bad_correction_is_refused(changes, fault):
    with pytest.raises(CampaignError, match=fault):
        start().correct("A", **changes)


def test_entries_that_player_cards_read_are_known_to_a_correction():
    campaign = start("dream-quest", a=("roland-banks",))
    typed = ["You have identified the Stone(4)", "doom approaches for roland banks", "The Council's Coffer was opened"]

    assert campaign.correct(record=typed) == []
    assert campaign.sides["A"].record[-3:] == (
        "you have identified the stone (4)",
        "doom approaches for Roland Banks",
        "the Council's Coffer was opened",
    )
    assert "stone (N)" in campaign.correct(record=["you have identified the stone"])[0]


def test_shrewd_analysis_frees_the_second_upgrade_only_for_the_versions_drawn():
    campaign = start("dream-quest", a=("daisy-walker",))
    campaign.correct(record=["you have translated the tome"])
    campaign.correct_investigator(experience=9, add_cards=["Shrewd Analysis", "60210", "60210"])
    pairs = [("60229", "60229"), ("60229", "60230"), ("60230", "60230")]

    quotes = {pair: campaign.quote(add=pair) for pair in pairs}

    assert sorted(quote.xp for quote in quotes.values()) == [3, 6, 6]
    drawn = min(pairs, key=lambda pair: quotes[pair].xp)
    assert quotes.pop(drawn).warnings == ()
    assert all(catalog()[code].label in quote.warnings[0] for quote in quotes.values() for code in drawn)
    assert campaign.upgrade(add=drawn).xp == 3
