import os
import subprocess
import sys
from pathlib import Path

import pytest

import arkham
from arkham import ArkhamError, Game, IllegalChoiceError
from arkham.catalog import catalog, playable_codes
from arkham.content import playable_codes as implemented_codes

PARTY = ["tony-morgan", "patrice-hathaway"]


def start(seed=4, **options):
    return Game.start("waking-nightmare", PARTY, seed=seed, **options)


def test_the_public_names_all_load():
    assert all(getattr(arkham, name).__name__ == name for name in arkham.__all__)


def test_the_list_that_deck_checks_read_is_up_to_date():
    tool = Path(arkham.__file__).parent.parent / "tools" / "list_playable.py"
    checked = subprocess.run([sys.executable, tool, "--check"], capture_output=True, text=True)

    assert (checked.returncode, checked.stderr) == (0, "")
    assert playable_codes() == implemented_codes()


def test_a_game_ends_in_an_outcome_with_the_decks_that_are_kept(play):
    game = start()
    assert game.outcome is None
    play(game)

    tony = game.outcome.investigators[0]
    # 30 cards, 4 signature cards and a basic weakness; the bonded Guardians are no part of it.
    assert (game.decision, sum(tony.deck.values())) == (None, 35)
    assert [catalog()[code].weakness for code in tony.deck].count("basic") == 1
    with pytest.raises(IllegalChoiceError):
        game.choose("pass")


def test_an_illegal_choice_changes_nothing(sight):
    game = start()
    before = sight(game)
    with pytest.raises(IllegalChoiceError, match="not an option"):
        game.choose("fly")

    assert sight(game) == before
    assert not game.undo()


def test_there_is_no_view_from_an_empty_seat():
    with pytest.raises(ArkhamError, match="0 to 1"):
        start().view(2)


@pytest.mark.parametrize("at_rest", [True, False])
def test_a_fork_goes_on_alike_and_leaves_the_original_alone(play, sight, at_rest):
    game = start()
    play(game, 25)
    play(game, until=lambda decision: decision.at_rest is at_rest)
    before, twin = sight(game), game.fork()

    keys = play(twin)
    assert sight(game) == before
    for key in keys:
        game.choose(key)
    assert sight(game) == sight(twin)


def test_undo_retraces_a_whole_game(play, sight):
    game, seen = Game.start("1a", ["wendy-adams"], seed=2), []
    while game.decision is not None:
        seen.append(sight(game))
        play(game, 1, seed=len(seen))

    while seen:
        assert game.undo()
        assert sight(game) == seen.pop()
    assert not game.undo()


def test_rigged_tokens_come_out_in_forks_too(play):
    game = Game.start("1b", ["roland-banks"], seed=1)
    play(game, until=lambda decision: decision.kind == "action")
    game.rig("auto-fail")
    game.choose(next(option for option in game.decision.options if option.kind == "investigate"))

    for branch in (game.fork(), game):
        while branch.decision.kind == "commit":
            branch.choose("pass")
        assert "Roland Banks reveals auto-fail." in [line.text for line in branch.log(0)]


def test_keeping_a_log_does_not_change_the_game(play):
    logged, silent = start(), start(log=False)

    assert play(logged) == play(silent)
    assert (logged.outcome, silent.log(0)) == (silent.outcome, [])


def test_different_seeds_give_different_games():
    assert start(1).view(0).investigators[0].hand != start(2).view(0).investigators[0].hand


def test_a_seed_gives_the_same_games_under_any_hash_seed():
    script = """
from arkham import Game
from arkham.content.scenarios.base import playable_scenarios
from arkham.sim.bots import random_bot
for seed, scenario in enumerate(playable_scenarios()):
    game = Game.start(scenario.name, ["luke-robinson", "mandy-thompson", "agnes-baker"], seed=seed)
    bot = random_bot(seed)
    while game.decision:
        print(ascii(game.decision))
        game.choose(bot(game.decision))
    print(ascii((game.log(0), game.view(0), game.outcome)))
"""

    def run(hash_seed):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        root = Path(arkham.__file__).parent.parent
        return subprocess.run(
            [sys.executable, "-c", script], env=environment, cwd=root, capture_output=True, check=True
        ).stdout

    first = run("1")
    assert b"Outcome(" in first
    assert first == run("2")
