import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.stateful import invariant, run_state_machine_as_test

from arkham import Background, Game
from arkham.catalog import catalog
from arkham.decks import DeckError, check_deck, deck_experience, unplayable
from arkham.game import timeline
from arkham.game.invariants import BrokenInvariantError
from arkham.game.replays.trial import Probe
from arkham.testing import GameMachine, random_deck, strategies
from arkham.testing.fuzzing.dealing import deal, make_scope
from arkham.testing.fuzzing.frontier import Frontier
from arkham.testing.fuzzing.walking import Walk
from arkham.testing.random_decks import playable_investigators

quick = settings(
    max_examples=4,
    stateful_step_count=6,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)


def test_every_playable_investigator_gets_a_legal_upgraded_deck():
    decks = [random_deck(code, seed, 29) for seed, code in enumerate(playable_investigators())]

    assert {"Roland Banks", "Mandy Thompson", "Lola Hayes", "Joe Diamond"} <= {deck.name for deck in decks}
    assert [deck.name for deck in decks if not check_deck(deck).valid or unplayable(deck)] == []
    assert [deck.name for deck in decks if not 0 < deck_experience(deck) <= 29] == []


def test_a_seed_fixes_a_deck_and_without_experience_it_is_level_0():
    deck = random_deck("Roland Banks", 1)

    assert deck == random_deck("01001", 1) != random_deck("01001", 2)
    assert deck_experience(deck) == 0


def test_a_deck_holds_the_cards_asked_for_or_is_refused():
    assert random_deck(including=["Shotgun"]).cards["01029"] == 2
    with pytest.raises(DeckError, match="Daisy Walker cannot hold Shotgun"):
        random_deck("Daisy Walker", including=["Shotgun"])


@settings(quick, max_examples=6)
@given(strategies.decks(), strategies.bags())
def test_any_deck_and_bag_start_a_game(deck, bag):
    game = Game.start("the-gathering", [deck], seed=0, background=Background(bag=bag))

    assert check_deck(deck).valid
    assert game.decision is not None


@quick
@given(strategies.positions(["1b"], ["Guard Dog"], most_players=2, most_decisions=40))
def test_a_position_awaits_a_decision_in_the_scope_asked_for(game):
    assert game.decision is not None
    assert game.view(0).scenario == "waking-nightmare"
    assert "01021" in [card.printed.code for card in game._timeline.state.cards]


@pytest.mark.parametrize("name", ["Daisy Walker", "Cover Up", "Hope", "Amnesia", "Stealthy Zoog", "Beat Cop (2)"])
def test_any_kind_of_card_can_be_dealt_into_a_game(name):
    walk = Walk(deal(make_scope(cards=[name], players=1), 0))
    walk.play(30, 0)

    assert catalog().find(name).code in [card.printed.code for card in walk.trial.state.cards]


def test_a_later_game_goes_on_from_where_an_earlier_one_got_to():
    frontier, scope = Frontier(), make_scope(["the-gathering"], players=1)
    walks = (Walk(deal(scope, seed)) for seed in range(20))
    position = next(walk for walk in walks if walk.play(80, 0) or walk.milestones).milestones[0]
    frontier.add(position)
    later = Walk(frontier.resume(1))
    later.take(Probe("reload"))

    assert len(position.stages) > 2
    assert later.trial.state.stages[: len(position.stages)] == position.stages


class Solo(GameMachine):
    scenarios = ("the-gathering",)
    most_players = 1


def test_the_machine_plays_and_a_subclass_can_watch():
    rounds = set()

    class Watching(Solo):
        @invariant()
        def note_the_round(self):
            rounds.add(self.game.view(0).round)

    run_state_machine_as_test(Watching, settings=quick)

    assert max(rounds) > 1


def test_the_machine_catches_a_fork_that_differs(monkeypatch):
    sound = timeline.Timeline.fork

    def planted(self):
        twin = sound(self)
        twin.state.actions_taken += 1
        return twin

    monkeypatch.setattr(timeline.Timeline, "fork", planted)
    with pytest.raises(BrokenInvariantError, match="gone its own way"):
        run_state_machine_as_test(Solo, settings=quick)


@pytest.mark.parametrize(
    ("probe", "target", "planted", "fault"),
    [
        (Probe("secrets"), "arkham.game.replays.trial.look", lambda game, _: game.seats[0].deck[0].code, "cannot know"),
        pytest.param(
            Probe("options"),
            "arkham.rules.setup.piles.shuffle_in",
            lambda *_: 1 / 0,
            "cannot be carried out",
            marks=pytest.mark.interpreted,
        ),
        (Probe("look"), "arkham.game.replays.trial.look", lambda game, _: game.next_serial(), "looked at"),
        (
            Probe("undo", 1),
            "arkham.game.timeline.Timeline.at",
            lambda self, _: self.begin(self.snapshots[0].state.copy()),
            "undone",
        ),
    ],
)
def test_each_probe_can_fail(monkeypatch, probe, target, planted, fault):
    walk = Walk(deal(make_scope(["the-gathering"], ["Roland Banks"], 1), 0))
    walk.take(walk.trial.decision.options[0].key)
    monkeypatch.setattr(target, planted)

    with pytest.raises(BrokenInvariantError, match=fault):
        [walk.take(probe._replace(number=probe.number + seed)) for seed in range(3)]
