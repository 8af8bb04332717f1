"""What a case says when the file is wrong, and when the game goes otherwise."""

import pytest

from arkham.rules import do

ROLAND = "investigators: [{name: Roland Banks, hand: [Dodge, Knife]}]\n"
GHOUL = ROLAND + "enemies: [{name: Ghoul Minion, engaged_with: Roland}]\n"
EXPECT = "\nexpect: {prompt: none}"

MISTAKES = {
    "no expectation": (ROLAND + "steps: [draw]", 1, "expects nothing, so it cannot fail"),
    "an empty expectation": (ROLAND + "expect:\n  Roland: {}", 3, "this expects nothing"),
    "an empty list of offers": (ROLAND + "expect:\n  not_offered: []", 3, "expects nothing"),
    "no mapping": ("- a\n- b", 1, "a case should be a mapping"),
    "nobody": ("title: x" + EXPECT, 1, "`investigators` is missing"),
    "five players": ("investigators: [a, b, c, d, e]" + EXPECT, 1, "1 to 4 investigators"),
    "a later format": ("future: 1\nformat: 2", 2, "only cases in format 1"),
    "a misspelt key": (ROLAND + "enemys: []" + EXPECT, 2, "Did you mean enemies?"),
    "a misspelt card": (
        "investigators:\n- name: Roland Banks\n  hand:\n  - Knife\n  - Machette" + EXPECT,
        5,
        "Machete",
    ),
    "a card with no level 0": (ROLAND + "give: {Roland: {hand: Hot Streak}}" + EXPECT, 2, "Hot Streak (4)"),
    "look-alikes": (ROLAND + "locations: [Arkham Woods]" + EXPECT, 2, "Use a code or a subtitle"),
    "an unplayable card": (ROLAND + "give: {Roland: {hand: Sledgehammer}}" + EXPECT, 2, "not playable yet"),
    "the wrong type": (ROLAND + "enemies: [Knife]" + EXPECT, 2, "Knife is an asset, which cannot go here"),
    "seated twice": ("investigators:\n- Roland Banks\n- Roland Banks" + EXPECT, 3, "seated twice"),
    "tokens in a hand": (ROLAND + "set: {Knife: {damage: 1}}" + EXPECT, 2, "not in play"),
    "no owner": (ROLAND + "attachments: [{name: Barricade, to: Roland}]" + EXPECT, 2, "needs an `owner`"),
    "an impossible position": (GHOUL.replace("Roland}", "Roland, at: Study}") + EXPECT, 1, "not there"),
    "an unknown scenario": (ROLAND + "scenario: the-gatherings" + EXPECT, 2, "no playable scenario"),
    "a word for a number": (ROLAND + "expect:\n  Roland:\n    clues: two", 4, "`clues` should be a whole number"),
    "a huge number": (ROLAND + "expect: {Roland: {clues: 1000000}}", 2, "less than or equal to 999"),
    "a misspelt verb": (ROLAND + "steps:\n- draw\n- investgate" + EXPECT, 4, "Did you mean investigate?"),
    "two verbs": (ROLAND + "steps:\n- draw:\n  play: Knife" + EXPECT, 4, "Start a new step with a dash"),
    "a stray key": (ROLAND + "steps:\n- draw:\n  amount: 2" + EXPECT, 4, "`amount` cannot go in the same step"),
    "no verb": (ROLAND + "steps:\n- token: 0" + EXPECT, 3, "does nothing"),
    "a name for a bare verb": (ROLAND + "steps:\n- draw: Roland" + EXPECT, 3, "use `by`"),
    "no difficulty": (ROLAND + "steps:\n- test: combat" + EXPECT, 3, "needs a `difficulty`"),
    "a misspelt token": (ROLAND + "steps:\n- investigate:\n  token: scull" + EXPECT, 4, "The tokens are"),
    "a misspelt effect": (ROLAND + "steps:\n- effect: exaust" + EXPECT, 3, "Did you mean exhaust?"),
    "an effect without a card": (ROLAND + "steps:\n- effect: exhaust" + EXPECT, 3, "needs `card`"),
    "an effect on the wrong card": (ROLAND + "steps:\n- {effect: attack, card: Knife}" + EXPECT, 3, "not an enemy"),
    "an unknown resolution": (ROLAND + "steps:\n- {effect: reach resolution, text: R99}" + EXPECT, 3, "R1"),
    "an unknown bag": (ROLAND + "steps:\n- {rig: 0, bag: caos}" + EXPECT, 3, "Did you mean chaos?"),
    "a misspelt option that is not offered": (ROLAND + "expect:\n  not_offered: play Dodje", 3, "Did you mean Dodge?"),
    "an unknown ability": (ROLAND + "expect:\n  not_offered: {use: Knife, ability: fly}", 3, "one ability of Knife"),
    "a misspelt card in a pile": (ROLAND + "expect:\n  Roland: {hand: [Knife, Dodje]}", 3, "Did you mean Dodge?"),
    "a misspelt expectation": (ROLAND + "expect:\n  ofered: draw", 3, "Did you mean offered"),
    "nobody's expectation": (ROLAND + "expect:\n  clues: 1", 3, "say whose this is"),
    "an enemy's hand": (GHOUL + "expect:\n  Ghoul Minion:\n    hand: 0", 5, "only an investigator"),
    "two of a name": (ROLAND + "enemies: [Acolyte, Acolyte]\nset: {Acolyte: {doom: 1}}" + EXPECT, 3, "nickname"),
    "too many cards": (
        ROLAND + f"steps: [&more {{place: {{set_aside: [{'Knife, ' * 200}]}}}}{', *more' * 10}]" + EXPECT,
        2,
        "2,000 cards",
    ),
    "a nickname twice": (
        ROLAND + "enemies:\n- {name: Acolyte, as: a}\n- {name: Acolyte, as: A}" + EXPECT,
        4,
        "already",
    ),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_gives_its_line_and_a_way_out(result, mistake):
    text, line, advice = MISTAKES[mistake]

    found = result(text)

    assert (found.status, found.line) == ("error", line), found.message
    assert found.message.startswith(f"{found.path}:{line}: ")
    assert advice in found.message
    assert "\n" not in found.message


FAILURES = {
    "not offered": (
        ROLAND + "steps:\n- play Dodge" + EXPECT,
        3,
        "`play Dodge` is not offered to Roland Banks, who can:",
    ),
    "a token left to chance": (ROLAND + "steps:\n- investigate" + EXPECT, 3, "named none"),
    "a token left over": (ROLAND + "steps:\n- {draw: , token: 0}" + EXPECT, 3, "never drawn: 0 from the chaos bag"),
    "a prompt left open": (GHOUL + "steps:\n- draw\nexpect: {prompt: reaction}", 4, "has not been answered"),
    "no such answer": (GHOUL + "steps:\n- draw\n- choose: Knife" + EXPECT, 5, "none of Roland Banks's options"),
    "no choice to be absent from": (ROLAND + "expect:\n  not_offered: choose Knife", 3, "not being asked"),
    "no test": (ROLAND + "expect:\n  test: {succeeded: false}", 3, "no test has been decided"),
    "one copy too few": (ROLAND + "expect:\n  Roland: {hand: [Knife, Knife]}", 3, "actual Dodge, Knife"),
    "one of two copies": (
        ROLAND + "enemies: [Acolyte, {name: Acolyte, doom: 1}]\nexpect: {Acolyte: {doom: 0}}",
        3,
        "actual 1",
    ),
    "the log's order": (ROLAND + "steps: [draw, play Knife]\nexpect:\n  log: [plays Knife, draws]", 4, "only earlier"),
    "an unanswered set-up": (ROLAND + "scenario: 1a" + EXPECT, 2, "`choose` does not answer"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_case_is_as_strict_as_the_table(result, failure):
    text, line, cause = FAILURES[failure]

    found = result(text)

    assert (found.status, found.line) == ("failed", line), found.message
    assert cause in found.message


def test_a_failure_shows_every_difference_the_prompt_and_the_log(result):
    found = result(GHOUL + "steps:\n- draw:\n  expect:\n    Roland:\n      damage: 1\n      clues: 0\n      hand: 3")

    lines = found.message.splitlines()
    assert lines[:2] == [
        f"{found.path}:7: Roland: damage: expected 1; actual 0",
        "line 9: Roland: hand: expected 3; actual 2: Dodge, Knife",
    ]
    assert lines[2].startswith("Prompt for Roland Banks (reaction)")
    assert "Dodge" in lines[3]
    assert "takes an action" in lines[lines.index("Log:") + 1]


def test_a_fault_in_the_engine_fails_the_case_with_its_traceback(result, monkeypatch):
    monkeypatch.setattr(do, "advance_act", lambda game: 1 / 0)

    found = result(ROLAND + "steps:\n- effect: advance act" + EXPECT)

    assert (found.status, found.line) == ("failed", 3)
    assert "the engine raised ZeroDivisionError" in found.message
    assert "Traceback" in found.message


def test_a_nickname_and_a_title_can_share_a_pile(result):
    position = "investigators: [{name: Roland Banks, hand: [{name: Knife, as: old one}, Knife]}]\n"

    assert result(position + "expect: {Roland: {hand: [Knife, old one]}}").passed
