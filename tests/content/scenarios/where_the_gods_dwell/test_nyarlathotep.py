import subprocess
import sys

import pytest

from arkham import Game
from arkham.decks import bundled_decks
from arkham.game.auditing import Audit
from arkham.game.background import Background
from arkham.game.resampling import deal_afresh
from arkham.game.starting import make_plan, starting_state
from arkham.game.timeline import Timeline
from arkham.kernel import Driver
from arkham.rules import do, piles
from arkham.rules.terms import Zone
from arkham.sim.bots import random_bot

AVATARS = ("06306", "06307", "06308", "06309", "06310")


@pytest.mark.parametrize("code", AVATARS)
def test_a_copy_in_hand_is_secret_and_does_nothing(table, code):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")

    avatar = roland.encounter(code)
    roland.gain_resource()
    assert not any(roland.can(kind) for kind in ("fight", "evade"))
    table.phase("enemy")
    table.begin_turn(daisy)

    assert (roland.hand, roland.damage, roland.horror, daisy.damage, daisy.horror) == ([avatar], 0, 0, 0, 0)
    assert not any(daisy.can(kind) for kind in ("fight", "engage", "evade"))
    assert "Nyarlathotep" not in repr(table.view(daisy)) + repr(table.log)


def test_its_holder_sees_its_numbers(table):
    roland = table.seat("Roland Banks", hand=["06306"])

    [held] = table.view(roland).investigators[0].hand

    assert held.values == {"fight": 5, "health": 5, "evade": 2, "damage": 0, "horror": 1, "victory": 2}


@pytest.mark.parametrize(
    ("copies", "numbers", "keywords"),
    [
        (("06306", "06307"), (5, 3, 8, 1, 1, 4), {"hunter", "retaliate"}),
        (("06310", "06308"), (3, 4, 11, 1, 2, 4), {"alert", "massive"}),
        (AVATARS, (5, 5, 25, 3, 3, 10), {"hunter", "retaliate", "alert", "massive"}),
    ],
)
def test_the_true_shape_takes_the_best_ratings_the_sums_and_every_keyword(table, true_shape, copies, numbers, keywords):
    _, daisy, *_ = true_shape(*copies)

    [shape] = table.view(daisy).enemies

    assert tuple(shape.values[name] for name in ("fight", "evade", "health", "damage", "horror", "victory")) == numbers
    assert set(shape.keywords) == keywords | {"hidden", "peril"}
    assert (shape.name, shape.traits) == ("Nyarlathotep (True Shape)", ("Ancient One", "Elite"))


def test_dealing_afresh_changes_which_copies_and_towers_are_in_the_game_but_not_how_many(table, kadath):
    kadath(act=4)
    game, copies, northern = table.game, set(), set()
    left_over = game.piles[Zone.REMOVED]
    for blank in [card for card in left_over if card.name == "Nothing"]:
        piles.show(blank)

    for seed in range(40):
        deal_afresh(game, 0, seed)
        in_deck = [card.code for card in game.encounter_deck if card.code in AVATARS]
        assert (len(in_deck), len(game.encounter_deck)) == (2, 27 + 2 + 7)
        copies.update(in_deck)
        northern.add(game.locations[1].code)

    assert (copies, len(northern)) == (set(AVATARS), 6)


@pytest.fixture
def about_to_combine():
    """A real game in act 4, whose next effect finds enough copies in the victory display."""
    background = Background(record=["the black cat knows the truth", "the investigators possess the Silver Key"])
    setting_up = Timeline.begin(starting_state(make_plan("4a", list(bundled_decks())[:1], background=background), 1))
    while setting_up.driver.decision.kind != "action":
        setting_up.apply(setting_up.driver.decision.options[-1].key)
    state = setting_up.state.copy()
    for _ in range(3):
        assert Driver(lambda: do.advance_act(state)).decision is None
    for avatar in [card for card in state.encounter_deck if card.code in AVATARS]:
        piles.place(avatar, Zone.VICTORY)
    return Timeline.begin(state)


def test_every_fork_and_save_agrees_as_the_true_shape_forms_and_fights(about_to_combine):
    timeline, bot = about_to_combine, random_bot(0)
    audit = Audit(timeline)

    while timeline.driver.decision is not None and len(timeline.journal) < 45:
        audit.check()
        audit.choose(bot(timeline.driver.decision).key)

    assert timeline.state.act.code == "06294"
    assert "Nyarlathotep (True Shape)" in [enemy.face.label for enemy in timeline.state.enemies]


def test_another_process_loads_the_true_shape_from_a_save(about_to_combine, tmp_path):
    game, path = Game(about_to_combine), tmp_path / "save.json"
    game.choose(next(option for option in game.decision.options if option.kind == "resource"))
    [shape] = game.view(0).enemies
    game.save(path)

    program = "import sys; from arkham import Game; print(Game.load(sys.argv[1]).view(0).enemies)"
    loaded = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True, check=True)

    assert loaded.stdout.strip() == repr((shape,))
    assert game.fork().view(0).enemies == game.resample(1).view(0).enemies == (shape,)
