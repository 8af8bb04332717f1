import pytest
from pydantic import ValidationError

from arkham.campaign import graph, guide
from arkham.campaign.guide import Reading, Step, guides, researched_entries
from arkham.catalog import Keyword, catalog
from arkham.content.scenarios.base import playable_scenarios


def test_every_step_is_reachable_and_every_entry_that_is_read_can_be_written():
    assert graph.faults(guides().values()) == []


def test_one_side_alone_cannot_reach_what_needs_the_other():
    faults = graph.faults([guides()["dream-quest"]])

    assert "where-the-gods-dwell/ending/1/R2 cannot be reached" in faults
    assert "where-the-gods-dwell reads 'the black cat knows the truth', which nothing before it writes" in faults


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ([{"side": "A", "if": ["the dreamers grow weeker"], "say": "Misspelt."}], "1"),
        ([{"side": "B", "if": ["the dreamers grow weaker"], "say": "It is in the other log."}], "1"),
        ([{"side": "A", "if": ["Virgil was captured"], "say": "It is written later."}], "1"),
        ([{"stop": True}, {"say": "It follows a stop."}], "2"),
        ([{"say": "It has no condition.", "else": [{"say": "So it has no else."}]}], "1/else/1"),
    ],
)
def test_the_check_finds_a_step_that_cannot_be_reached(monkeypatch, steps, fault):
    broken = Reading.model_validate({"format": 1, "title": "Broken", "steps": steps})
    name = "dream-eaters/the-black-cat"
    monkeypatch.setattr(graph, "reading", lambda wanted: broken if wanted == name else guide.reading(wanted))

    assert f"{name}/{fault} cannot be reached" in graph.faults([guides()["dream-eaters"]])


@pytest.mark.parametrize("step", [{"choose": "With no options?"}, {"tally": "By how much"}, {"recrod": "misspelt"}])
def test_a_malformed_step_is_refused(step):
    with pytest.raises(ValidationError):
        Step.model_validate(step)


def test_table_mode_can_reach_every_resolution():
    for scenario in playable_scenarios():
        steps = [step for step, _ in guide.walk(guide.table_guide(scenario.name).ending)]
        missing = set(scenario.facts.resolutions) - {step.resolution or step.sequel for step in steps}

        # There, no resolution only leads on to R2.
        assert missing == ({"no resolution"} if scenario.facts.number == "2b" else set())


def test_every_researched_card_has_its_entry():
    assert {card.name for card in catalog() if Keyword.RESEARCHED in card.keywords} == set(researched_entries())
