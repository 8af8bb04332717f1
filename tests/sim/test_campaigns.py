import pytest

from arkham import ArkhamError
from arkham.decks import load_deck
from arkham.sim import simulate
from arkham.sim.shopping import Purchase, shop
from arkham.sim.subjects import Terms, prepare_next
from arkham.sim.upgrade_lists import read_upgrades
from tests.campaign.helpers import at_table, start

ROLAND, DAISY = "Roland Banks", "Daisy Walker"
COP = Purchase(ROLAND, ("01028",), ("01018",))
SHOTGUN = Purchase(ROLAND, ("01029",), ("01087",))
GLASS = Purchase(ROLAND, ("01040",), ("01030",))
LIST = "2x Beat Cop (2)\nFlashlight -> Shotgun\nMagnifying Glass (1)\n"


@pytest.fixture
def read(tmp_path):
    def read(text, *decks):
        path = tmp_path / "upgrades.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_upgrades([path], [load_deck(name) for name in decks or ["roland-banks"]])

    return read


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        LIST.upper().replace("\n", "\r\n").encode("utf-16"),
        f"\ufeffMy plan for the winter\n\nRoland:\n{LIST}",
        "# Roland Banks\n1. Beat Cop -> Beat Cop (2) x2\n2. 01087 => Shotgun (4) # yes\n# Later\n- magnifying glass •",
        "[roland]\nBeat Cop (2)\nbeat cop = Beat Cop (level 2)\nFlashlight → Shotgun\n1x Magnifying Glass (1)",
    ],
)
def test_a_list_is_read_however_it_is_written(read, text):
    assert read(text).purchases == (COP, COP, SHOTGUN, GLASS)


def test_a_list_can_serve_several_investigators_and_build_on_itself(read):
    text = "Daisy\nCharisma\n## For Roland Banks\nGuts + Dodge -> 2x Knife\nKnife -> Shotgun"

    assert read(text, "roland-banks", "daisy-walker").purchases == (
        Purchase(DAISY, ("02158",)),
        Purchase(ROLAND, ("01086", "01086"), ("01023", "01089")),
        Purchase(ROLAND, ("01029",), ("01086",)),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Shotgun", "line 1: Roland Banks could never buy this.*OLD -> NEW"),
        ("Guts -> Hot Streak (4)", "could never buy this"),
        ("3x Beat Cop (2)", "could never buy this"),
        ("Shotgunn", "Did you mean Shotgun"),
        ("Beat Cop (2)\nsomething else", "line 2: No player card"),
        ("Knife -> Shotgun", "has no 'Knife'"),
        ("2x Guard Dog -> Shotgun", "no copy of Guard Dog left"),
        ("Cover Up -> Shotgun", "can leave the deck only"),
        ("Guts -> Stakeout", "cannot play Stakeout"),
        ("Guts -> Guts", "changes nothing"),
        ("Guts ->", "Write OLD -> NEW"),
        ("Beat Cop 2", "write a level as"),
        ("Tony Morgan:\nCharisma", "not one of the investigators"),
        ("\n# soon\n", "lists no upgrade"),
        (b"PK\3\4\0\0", "not a text file"),
        pytest.param("Charisma\n" * 20_000, "too large", id="large"),
    ],
)
def test_a_line_that_could_never_be_bought_is_refused(read, text, cause):
    with pytest.raises(ArkhamError, match=cause):
        read(text)


def test_with_two_investigators_a_line_needs_a_name_above_it(read):
    with pytest.raises(ArkhamError, match="Roland Banks or Daisy Walker"):
        read(LIST, "roland-banks", "daisy-walker")


def test_purchases_are_made_in_order_and_the_rest_is_saved_up():
    campaign, wanted = start("night-of-the-zealot"), dict(enumerate([COP, SHOTGUN, GLASS]))
    campaign.correct_investigator(experience=5)

    shop(campaign, campaign.investigator(), wanted)

    # Beat Cop takes 2. The 3 that are left would pay for the Magnifying Glass, but the Shotgun comes first.
    assert (list(wanted), campaign.investigator().experience) == ([1, 2], 3)
    assert campaign.investigator().deck.cards["01028"] == 1


def test_a_card_that_is_not_researched_holds_up_nothing(read):
    purchases, notes = read("Deduction -> Strange Solution (Acidic Ichor)\nCharisma", "daisy-walker")
    campaign, wanted = start("night-of-the-zealot", ["daisy-walker"]), dict(enumerate(purchases))
    campaign.correct_investigator(experience=3)

    shop(campaign, campaign.investigator(), wanted)

    assert (list(wanted), campaign.investigator().experience) == ([0], 0)
    assert "Researched" in notes[0]


def test_the_eight_part_campaign_is_reported_by_side_and_epilogue(tmp_path):
    (tmp_path / "list").write_text(f"Roland\n{LIST}", encoding="utf-8")
    report = simulate(
        "dream-eaters",
        ["roland-banks"],
        decks_b=["tony-morgan"],
        upgrades=[tmp_path / "list"],
        bot="random",
        games=2,
        seed=1,
    )
    found = report.as_dict()

    assert (found["errors"], sum(found["outcomes"].values()), sum(found["epilogues"].values())) == (0, 2, 2)
    assert [len(scenarios) for scenarios in found["sides"].values()] == [4, 4]
    assert sum(found["sides"]["B"]["waking-nightmare"]["outcomes"].values()) == 2
    assert [each["purchase"] for each in found["upgrades"]][2] == "Flashlight -> Shotgun (4)"
    assert "Side B, The Web of Dreams: resolutions" in report.as_html()


def test_a_saved_campaign_lends_its_next_scenario_everything_and_is_left_alone(tmp_path):
    campaign = start()
    at_table(campaign, "1a", "R1")
    campaign.correct_investigator("Daisy", physical_trauma=2)
    campaign.save(path := tmp_path / "ours.json")
    before = path.read_bytes()

    job, _ = prepare_next(campaign, None, Terms("random"))
    found = simulate(campaign, side="b", bot="random", games=2, seed=1).as_dict()

    assert job.plan == campaign.plan()[0]
    assert (job.plan.scenario, job.plan.trauma, found["errors"]) == ("waking-nightmare", ((2, 0),), 0)
    assert found["investigators"][0]["physical_trauma"]["mean"] < 2, "only what the scenario adds is counted"
    assert path.read_bytes() == before
    with pytest.raises(ArkhamError, match="not due"):
        simulate(campaign, side="A")
