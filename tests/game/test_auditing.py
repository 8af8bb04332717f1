"""Each check fails when what it guards is broken."""

import pytest

from arkham.game import auditing, looking
from arkham.game.auditing import Audit
from arkham.game.invariants import BrokenInvariantError, check_rest, check_state
from arkham.game.starting import make_plan, starting_state
from arkham.game.timeline import Timeline
from arkham.rules.actions import basic
from arkham.rules.state import State


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda roland, rats: roland.discard.append(roland.hand[0]), "not where it says"),
        (lambda roland, rats: roland.hand.append(roland.hand[0]), "twice"),
        (lambda roland, rats: roland.hand.pop(), "zones hold"),
        (lambda roland, rats: setattr(rats, "damage", -1), "negative counter"),
        (lambda roland, rats: setattr(roland, "resources", -1), "negative resources"),
        (lambda roland, rats: setattr(rats, "at", None), "no location"),
        (lambda roland, rats: roland.game.index.clear(), "out of date"),
    ],
)
def test_a_spoilt_state_is_caught(table, spoil, message):
    roland = table.seat("Roland Banks", hand=["Guts"])
    rats = table.spawn("Swarm of Rats", engaged_with=roland)
    check_state(table.game)
    spoil(roland, rats)

    with pytest.raises(BrokenInvariantError, match=message):
        check_state(table.game)


def test_a_card_left_in_limbo_is_caught(table):
    table.seat("Roland Banks").give("Guts", "limbo")
    with pytest.raises(BrokenInvariantError, match="limbo"):
        check_rest(table.game)


def audit_a_game():
    audit = Audit(Timeline.begin(starting_state(make_plan("1b", ["roland-banks"]), 1)))
    for _ in range(12):
        audit.check()
        audit.choose(audit.driver.decision.options[-1].key)
        if audit.driver.decision is None:
            break


@pytest.mark.interpreted
def test_an_option_that_cannot_be_carried_out_is_caught(monkeypatch):
    monkeypatch.setattr(basic, "gain_resources", lambda *_: 1 / 0)
    with pytest.raises(BrokenInvariantError, match="'resource' cannot be carried out"):
        audit_a_game()


@pytest.mark.interpreted
def test_a_view_that_leaks_is_caught(monkeypatch):
    monkeypatch.setattr(looking, "_known", lambda deck, seat: dict(enumerate(card.name for card in deck)))
    with pytest.raises(BrokenInvariantError, match="cannot know"):
        audit_a_game()


@pytest.mark.interpreted
def test_a_copy_that_drops_something_is_caught(monkeypatch):
    copy = State.copy

    def forgetful(state):
        twin = copy(state)
        twin.actions_taken = 99
        return twin

    monkeypatch.setattr(State, "copy", forgetful)
    with pytest.raises(BrokenInvariantError, match="gone its own way"):
        audit_a_game()


def test_a_save_that_drops_something_is_caught(monkeypatch):
    loads = auditing.savefile.loads

    def forgetful(text):
        timeline = loads(text)
        timeline.state.seats[0].resources = 0
        return timeline

    monkeypatch.setattr(auditing.savefile, "loads", forgetful)
    with pytest.raises(BrokenInvariantError, match="reloaded save"):
        audit_a_game()
