import json
from pathlib import Path

import pytest

from arkham.campaign import CampaignError, Stage
from tests.campaign.helpers import at_table, books, play_through, start

SAMPLE = Path(__file__).parent / "saves" / "message-format-1.json"


def groups(code="ulthar"):
    return start(group="A", code=code), start(group="B", code=code)


@pytest.fixture
def at_first_interlude():
    a, b = groups()
    play_through(a, 1, ["news"])
    play_through(b, 1, s1b=["joins", "R1"])
    return a, b


def test_each_group_waits_for_the_other(at_first_interlude):
    for group in at_first_interlude:
        assert group.stage is Stage.WAITING
        with pytest.raises(CampaignError, match="message is still to come"):
            group.begin()


def test_a_message_holds_only_what_the_interlude_needs(at_first_interlude):
    a, b = (json.loads(group.message()) for group in at_first_interlude)

    assert (a["entries"], a["answers"], a["for_your_log"]) == ([], ["news"], [])
    assert (b["entries"], b["answers"]) == ([], [])
    assert [entry["text"] for entry in b["for_your_log"]] == ["the dreamers grow weaker"]


def test_a_message_of_format_1_is_still_read(at_first_interlude):
    a, _ = at_first_interlude

    a.receive(SAMPLE.read_bytes())

    assert (a.stage, "the dreamers grow weaker" in a.sides["A"].record) == (Stage.READY, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_message_survives_being_saved_again(at_first_interlude, encoding):
    a, b = at_first_interlude

    b.receive(a.message().replace("\n", "\r\n").encode(encoding))

    assert b.sides["B"].bag.count("elder thing") == 3


def edited(message, **changes):
    return json.dumps(json.loads(message) | changes)


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda a, b: b.message(), "your own"),
        (lambda a, b: edited(a.message(), code="kadath"), "another campaign"),
        (lambda a, b: edited(a.message(), meeting=2), "message 1 first"),
        (lambda a, b: edited(a.message(), answers=[]), "lacks the other group's decision"),
        (lambda a, b: edited(a.message(), answers=["news", "news"]), "does not ask for"),
        (lambda a, b: edited(a.message(), entries=["the dreamers awoke"]), "does not use"),
        (lambda a, b: edited(a.message(), for_your_log=[{"text": "you won", "why": ""}]), "does not use"),
        (lambda a, b: edited(a.message(), format=2), "format 2"),
        (lambda a, b: edited(a.message(), side="C"), "damaged at side"),
        (lambda a, b: a.message()[:-20], "cut short"),
        (lambda a, b: "[]", "not a message"),
        (lambda a, b: " " * 30_000, "too large"),
    ],
)
def test_a_wrong_message_changes_nothing(at_first_interlude, tmp_path, make, fault):
    a, b = at_first_interlude
    b.save(tmp_path / "b.json")
    saved = b.path.read_bytes()

    with pytest.raises(CampaignError, match=fault):
        b.receive(make(a, b))
    assert (b.stage, b.path.read_bytes()) == (Stage.WAITING, saved)


def test_a_repeated_or_stale_message_is_refused(at_first_interlude):
    a, b = at_first_interlude
    first = a.message()
    b.receive(first)
    play_through(b, 2, ["aid"])
    before = books(b.sides["B"])
    with pytest.raises(CampaignError, match="received already"):
        b.receive(first)

    # Side A changes its mind after sending, and plays on from that.
    a.undo()
    a.choose("warning")
    with pytest.raises(CampaignError, match="stale"):
        b.receive(a.message())
    a.receive(b.message(1))
    play_through(a, 2)
    with pytest.raises(CampaignError, match="another version of message 1"):
        b.receive(a.message())
    assert books(b.sides["B"]) == before


def test_a_message_waits_until_your_own_scenario_is_over():
    a, b = groups()
    play_through(a, 1, ["news"])

    with pytest.raises(CampaignError, match="not reached that interlude"):
        b.receive(a.message())


def test_the_deciding_group_may_hear_from_the_other_first():
    a, b = groups()
    at_table(a, "1a", "R1")
    play_through(b, 1)

    a.receive(b.message())
    a.choose("warning")
    b.receive(a.message())

    assert [(group.stage, "tablet" in side.bag) for group in (a, b) for side in group.sides.values()] == [
        (Stage.READY, True)
    ] * 2
