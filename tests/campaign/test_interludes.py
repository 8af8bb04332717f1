"""Each branch of the three interludes, with both logs and both bags as the guide gives them."""

import pytest

from arkham.campaign import Stage
from tests.campaign.helpers import CAT, KEY, added, play_through, start

HUNCH = "the black cat has a hunch"
SEARCHING = "the black cat is searching for the truth"
TRUTH = "the black cat knows the truth"
ASKED = "you asked for it"
NEWS = "the black cat delivered news of your plight"
WARNED = "the black cat warned the others"
DREAMLANDS = "the black cat shared knowledge of the Dreamlands"
UNDERWORLD = "the black cat shared knowledge of the Underworld"
AID = "the black cat requested aid from the others"
PATH = "the dreamers know of another path"
SILVER_KEY = "06189"
TOKENS = {"A": {"elder thing": 1}, "B": {"tablet": 1}, None: {}}


def from_interludes(side):
    return {entry.text for entry in side.log if entry.why.startswith("Interlude") and not entry.crossed_out}


def assert_cat_is_with(campaign, holder):
    for letter, side in campaign.sides.items():
        assert (CAT in side.record) == (letter == holder)
        assert {token: count for token, count in added(side).items() if token != "skull"} == TOKENS[holder]


def test_the_black_cat_delivers_news():
    campaign = play_through(start(), 1)
    a, b = campaign.sides.values()
    assert [(len(side.bag), side.bag.count("skull"), side.bag.count("elder thing")) for side in (a, b)] == [
        (17, 3, 0),
        (17, 2, 2),
    ]

    campaign.choose("news")

    a, b = campaign.sides.values()
    assert [(len(side.bag), side.bag.count("elder thing")) for side in (a, b)] == [(18, 1), (18, 3)]
    assert (from_interludes(a), from_interludes(b)) == ({NEWS, CAT}, set())
    campaign.begin("2a")
    while campaign.game.view(0).round == 0:
        campaign.choose(campaign.decision.options[-1])
    assert any("black cat" in line.text for line in campaign.game.log(0))


@pytest.mark.parametrize(
    ("message", "log_a", "log_b", "holder"),
    [
        ("news", {NEWS, CAT}, set(), "A"),
        ("knowledge", {DREAMLANDS, HUNCH}, {HUNCH}, None),
        ("warning", {WARNED}, {CAT}, "B"),
        ("threat", {"okay, fine, have it your way then", ASKED}, {ASKED}, None),
    ],
)
def test_the_first_interlude(message, log_a, log_b, holder):
    campaign = play_through(start(), 1, [message])

    assert [from_interludes(side) for side in campaign.sides.values()] == [log_a, log_b]
    assert_cat_is_with(campaign, holder)


@pytest.mark.parametrize(
    ("first", "results"),
    [("news", {}), ("warning", {}), ("knowledge", {"s2b": ["R2", "no"]})],
    ids=["A", "B", "neither"],
)
@pytest.mark.parametrize(
    ("message", "entry", "holder"), [("aid", AID, "B"), ("warning", WARNED, "A"), ("knowledge", UNDERWORLD, None)]
)
def test_the_second_interlude_moves_the_cat_from_wherever_it_is(first, results, message, entry, holder):
    campaign = play_through(start(), 2, [first, message], **results)

    a, b = campaign.sides.values()
    assert_cat_is_with(campaign, holder)
    assert entry in b.record
    assert (PATH in a.record, PATH in b.record) == (message == "knowledge", False)
    assert HUNCH not in a.record + b.record


@pytest.mark.parametrize(("kadath", "searching"), [(["R1"], True), (["R2", "physical"], False)])
def test_with_a_hunch_the_cat_takes_no_message_and_looks_for_the_other_randolph(kadath, searching):
    campaign = play_through(start(), 2, ["knowledge"], s2a=kadath)

    assert campaign.stage is Stage.READY
    for side in campaign.sides.values():
        assert (HUNCH in side.record, SEARCHING in side.record) == (True, searching)
    assert_cat_is_with(campaign, None)


def test_having_asked_for_it_you_get_no_message_and_no_key():
    campaign = play_through(start(), 3, ["threat"])

    a, b = campaign.sides.values()
    assert campaign.scenarios == {"A": "where-the-gods-dwell", "B": "weaver-of-the-cosmos"}
    assert (KEY in a.record, KEY in b.record, SILVER_KEY in b.party[0].deck.cards) == (False, True, True)
    assert_cat_is_with(campaign, None)


@pytest.mark.parametrize("second", ["aid", "warning", "knowledge"])
@pytest.mark.parametrize(
    ("message", "entry", "holder"),
    [("threats", "the black cat spoke of Nyarlathotep", "A"), ("okay", "the black cat spoke of Atlach-Nacha", "B")],
)
def test_the_third_interlude_moves_the_cat_and_the_key(second, message, entry, holder):
    campaign = play_through(start(), 3, ["news", second, message])

    a, b = campaign.sides.values()
    assert_cat_is_with(campaign, holder)
    assert (entry in a.record, entry in b.record) == (True, False)
    assert [(KEY in side.record, SILVER_KEY in side.party[0].deck.cards) for side in (a, b)] == [
        (True, True),
        (False, False),
    ]


def test_a_key_that_was_never_kept_does_not_cross():
    campaign = play_through(start(), 3, ["news", "aid", "okay"], s2b=["R2", "yes"])

    assert all(
        KEY not in side.record and SILVER_KEY not in side.party[0].deck.cards for side in campaign.sides.values()
    )


@pytest.mark.parametrize(("moon", "knows"), [(["R1"], True), (["none", "mental"], False)])
def test_the_cat_learns_the_truth_only_if_randolph_survives_the_voyage(moon, knows):
    campaign = play_through(start(), 3, ["knowledge"], s3a=moon)

    for side in campaign.sides.values():
        assert (SEARCHING in side.record, TRUTH in side.record) == (knows, knows)
    assert KEY in campaign.sides["A"].record
    assert_cat_is_with(campaign, None)


@pytest.mark.parametrize(
    ("difficulty", "token"), [("easy", "-3"), ("standard", "-4"), ("hard", "-5"), ("expert", "-7")]
)
def test_the_dreamers_grow_weaker_even_if_they_asked_for_it(difficulty, token):
    campaign = play_through(start(difficulty=difficulty), 2, ["threat"], s1b=["joins", "R1"])
    assert added(campaign.sides["A"]) == {"skull": 3}

    play_through(campaign, 3)

    assert [added(side) for side in campaign.sides.values()] == [{"skull": 3, token: 1}, {"skull": 1}]
    assert "the dreamers grow weaker" not in campaign.sides["B"].record


@pytest.mark.parametrize(("name", "entries"), [("dream-quest", set()), ("web-of-dreams", {"you are on your own"})])
def test_one_side_alone_reads_only_the_first_interlude(name, entries):
    campaign = play_through(start(name), 4, s1b=["joins", "R1"])

    [side] = campaign.sides.values()
    assert from_interludes(side) == entries
    assert "the dreamers grow weaker" not in side.record
    assert [line.text for line in campaign.story if line.text.startswith("Interlude")] == ["Interlude I: The Black Cat"]
    assert (campaign.result, campaign.epilogue) == ("won", None)
