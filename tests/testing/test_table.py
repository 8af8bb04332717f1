"""The table refuses whatever a test has not accounted for."""

import pytest

from arkham.testing import Table


@pytest.fixture
def loose():
    """A table that is not checked when the test ends."""
    return Table()


def test_a_token_must_be_named(loose):
    with pytest.raises(AssertionError, match="named none"):
        loose.seat("Roland Banks").investigate()


def test_a_named_token_must_be_drawn(loose):
    loose.seat("Roland Banks").gain_resource(token=0)
    with pytest.raises(AssertionError, match="never drawn"):
        loose.finish()


def test_an_open_prompt_fails_with_its_options_the_stack_and_the_log(loose):
    roland = loose.seat("Roland Banks", in_play=["Guard Dog"])
    loose.spawn("Swarm of Rats", engaged_with=roland)
    loose.phase("enemy")

    with pytest.raises(AssertionError, match=r"(?s)not been answered.*Guard Dog.*Stack: Swarm of Rats attacks.*Log:"):
        loose.finish()


def test_a_step_that_the_rules_do_not_offer_fails(loose):
    with pytest.raises(AssertionError, match="0 of Roland Banks's options match play Shotgun"):
        loose.seat("Roland Banks", hand=["Shotgun"], resources=4).play("Shotgun")


def test_an_answer_to_no_prompt_fails(loose):
    with pytest.raises(AssertionError, match="not being asked"):
        loose.seat("Roland Banks").decline()


def test_a_card_that_cannot_be_committed_fails(loose):
    with pytest.raises(AssertionError, match="on offer"):
        loose.seat("Roland Banks", hand=["Guts"]).investigate(commit=["Guts"], token=0)
