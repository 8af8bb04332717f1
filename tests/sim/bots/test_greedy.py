"""Positions in which any sound player would agree on what to do."""

from fractions import Fraction

import pytest

from arkham import Game
from arkham.catalog import CardFacts, CardType
from arkham.content.scenarios.base import playable_scenarios
from arkham.rules import do, piles
from arkham.rules.declare import FIGHT, Script, action, free
from arkham.rules.faces import define
from arkham.rules.progress import turn_up_next
from arkham.rules.terms import Zone
from arkham.sim.bots import Situation, hint, make_bot
from arkham.sim.bots.board.readiness import is_ready_for
from arkham.sim.bots.cards import kit, profiles
from arkham.sim.bots.cards.means import Means


class Cleaver(Script):
    @action(FIGHT)
    async def hack(self):
        """Fight with +2 combat and +2 damage."""
        await do.fight(self, bonus=2, damage=2)


class Cornucopia(Script):
    @free()
    def pour(self):
        """Gain 1 resource."""
        do.gain_resources(self.you, 1)


define(CardFacts(code="99871", name="Cleaver", pack="tests", type=CardType.ASSET, cost=2), Cleaver)
define(CardFacts(code="99872", name="Cornucopia", pack="tests", type=CardType.ASSET, cost=0), Cornucopia)


def choices(game, count=1):
    bot, labels = make_bot("greedy"), []
    while game.decision is not None and len(labels) < count:
        option = bot(Situation(game))
        labels.append(option.label)
        game.choose(option)
    return labels


def choice(table):
    return choices(table.as_game())[0]


def test_it_fights_with_its_weapon(table):
    roland = table.seat("Roland Banks", in_play=["Machete"])
    table.spawn("Ravenous Ghoul", engaged_with=roland)

    assert choice(table).startswith("Machete → Ravenous Ghoul")


def test_it_evades_what_it_cannot_beat(table):
    wendy = table.seat("Wendy Adams")
    table.spawn("Flesh-Eater", engaged_with=wendy)

    assert choice(table) == "Evade Flesh-Eater"


def test_it_takes_an_enemy_off_a_weaker_companion(table):
    table.seat("Roland Banks", in_play=["Machete"])
    table.spawn("Icy Ghoul", engaged_with=table.seat("Daisy Walker", damage=2))

    assert choice(table).startswith(("Engage Icy Ghoul", "Machete → Icy Ghoul"))


def test_it_plays_and_wields_a_card_that_it_has_never_met(table):
    tommy = table.seat("Tommy Muldoon", hand=["99871"], resources=2)
    table.spawn("Icy Ghoul", engaged_with=tommy)

    played, wielded = choices(table.as_game(), 2)

    assert (played, wielded.split(":")[0]) == ("Play Cleaver", "Cleaver → Icy Ghoul")


def test_it_deals_with_an_enemy_before_doing_what_can_wait(table):
    roland = table.seat("Roland Banks", in_play=["Machete"], hand=["Dr. Milan Christopher"])
    table.spawn("Ghoul Minion", engaged_with=roland)

    assert choice(table).startswith("Machete → Ghoul Minion")


def test_it_plays_a_fast_card_before_the_test_that_it_helps(table):
    daisy = table.seat("Daisy Walker", hand=["Mind over Matter"])
    table.spawn("Icy Ghoul", engaged_with=daisy)

    assert choice(table) == "Play Mind over Matter"


def test_it_saves_ammunition_for_a_swarm_since_a_machete_is_weak_in_a_crowd(table):
    roland = table.seat("Roland Banks", in_play=["Machete", ".45 Automatic"])
    table.spawn("Nightriders", engaged_with=roland, swarm=1)

    assert choice(table).startswith(".45 Automatic → Nightriders")


def test_it_does_not_go_round_an_endless_ability_for_ever(table):
    table.seat("Roland Banks", in_play=["99872"])
    game = table.as_game()

    choices(game, 150)

    assert game.view(0).round > 1


def test_it_commits_to_a_test_that_could_end_it(table):
    table.seat("Roland Banks", hand=["Guts"], horror=4)
    table.stack_encounters("Rotting Remains")
    game = table.as_game()
    game.choose("end turn")

    assert choices(game) == ["Commit Guts (+2)"]


def test_it_keeps_its_cards_when_they_would_add_nothing(table):
    daisy = table.seat("Daisy Walker", hand=["Unexpected Courage"], in_play=["Dr. Milan Christopher"])
    table.put(daisy, table.location("Attic", clues=2))
    game = table.as_game()
    game.choose(next(option for option in game.decision.options if option.kind == "investigate"))

    assert choices(game) == ["Go on with the test"]


def test_it_spares_itself_a_fatal_blow_by_giving_up_an_ally(table):
    roland = table.seat("Roland Banks", in_play=["Research Librarian"], damage=8)
    table.spawn("Swarm of Rats", engaged_with=roland)
    game = table.as_game()
    game.choose("end turn")

    assert choices(game) == ["Research Librarian"]


def test_it_resigns_when_time_runs_out(table):
    table.seat("Roland Banks")
    table.set_up("the-midnight-masks")
    piles.place(table.game.agenda, Zone.REMOVED)
    turn_up_next(table.game, Zone.AGENDA_DECK)
    table.game.agenda.doom = 7
    game = table.as_game()

    choices(game, 12)

    assert [you.fate for you in game.outcome.investigators] == ["resigned"]


def test_a_hint_names_the_objective_and_the_odds(table):
    table.seat("Roland Banks", resources=0)
    table.set_up("the-gathering")

    option, reason = hint(table.as_game())

    assert option.label == "Investigate Study"
    # Intellect 3 against shroud 2 passes on +1, 0, 0, -1 × 3, both skulls, the cultist and the elder sign.
    assert reason == "It helps you to find clues for Trapped. The test has a chance of 62%."


def test_it_mulligans_for_a_weapon_and_keeps_one():
    kept_or_returned = set()
    for seed in range(12):
        game = Game.start("the-gathering", ["roland-banks"], seed=seed, weaknesses=["Paranoia"], log=False)
        bot, dealt, returned = make_bot("greedy"), [option.label for option in game.decision.options], []
        while game.decision.kind == "mulligan":
            option = bot(Situation(game))
            returned.append(option.label)
            game.choose(option)
        kept_or_returned |= {(name, name in returned) for name in ("Machete", "Evidence!") if name in dealt}

    assert kept_or_returned == {("Machete", False), ("Evidence!", True)}


def test_what_it_has_learnt_in_other_games_changes_nothing():
    def course():
        return choices(Game.start("the-gathering", ["agnes-baker"], seed=1, weaknesses=["Paranoia"], log=False), 30)

    for cache in (profiles.profile_of, kit.worth_of, kit.gain_from):
        cache.cache_clear()
    naive = course()
    choices(Game.start("waking-nightmare", ["luke-robinson"], seed=2, log=False), 20)

    assert course() == naive


@pytest.mark.parametrize("scenario", [scenario.name for scenario in playable_scenarios()])
def test_it_plays_every_scenario_to_its_end(scenario):
    game = Game.start(scenario, ["tony-morgan"], difficulty="hard", seed=1, log=False)

    choices(game, 2000)

    assert game.outcome is not None


def test_it_wins_the_gathering_far_more_often_than_chance():
    games = [
        Game.start("the-gathering", ["roland-banks"], difficulty="easy", seed=seed, log=False) for seed in range(8)
    ]
    for game in games:
        choices(game, 2000)

    assert sum(game.outcome.won for game in games) >= 3


@pytest.mark.parametrize("scenario", ["the-gathering", "dark-side-of-the-moon", "weaver-of-the-cosmos"])
def test_it_never_adds_floats_with_sum_whose_rounding_changed_in_python_3_12(scenario, monkeypatch):
    totals, plain_sum = [], sum
    game = Game.start(scenario, ["roland-banks", "daisy-walker"], seed=2, log=False)
    kit.worth_of.cache_clear()
    monkeypatch.setattr("builtins.sum", lambda *terms: totals.append(plain_sum(*terms)) or totals[-1])

    choices(game, 60)

    assert {type(total) for total in totals} - {Fraction} == {int}


@pytest.mark.parametrize(
    ("assets", "horror", "spare_rounds", "is_ready"),
    [
        (["Machete", "Beat Cop"], 0, 8, True),
        ([], 0, 8, False),
        (["Machete"], 4, 8, False),
        ([], 4, 0, True),
    ],
)
def test_it_begins_a_fight_when_it_is_likely_to_win_or_cannot_wait(table, assets, horror, spare_rounds, is_ready):
    table.seat("Roland Banks", in_play=assets, hand=["Vicious Blow", "Unexpected Courage"], horror=horror)
    table.set_up("the-gathering")
    [priest] = [card for card in table.game.set_aside if card.name == "Ghoul Priest"]

    assert is_ready_for(priest, [Means(table.game.seats[0], horizon=1)], spare_rounds) is is_ready
