from collections import Counter

import pytest

from arkham.game.background import Background
from arkham.game.resampling import deal_afresh
from arkham.rules import do, values
from arkham.rules.geography import connections
from arkham.testing import Table

SURVIVED = "Randolph survived the descent"
WAY_OUT = "the investigators found a way out of the Underworld"


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, bridge, players):
    seats = bridge(players=players)

    game = table.game
    first, second, third, last = game.locations
    assert [connections(place) for place in game.locations] == [[second], [first, third], [second, last], [third]]
    assert [place.revealed for place in game.locations] == [True, False, False, False]
    assert ({seat.at for seat in seats}, first.clues) == ({first}, 2 * players)
    assert (game.act.code, game.agenda.code, game.scenario_card.code) == ("06337", "06334", "06333")
    assert Counter(card.facts.encounter_set for card in game.encounter_deck) == {
        "weaver_of_the_cosmos": 9,
        "agents_of_atlach_nacha": 4,
        "spiders": 6,
        "ancient_evils": 3,
        "chilling_cold": 4,
    }
    assert Counter(card.name for card in game.set_aside) == {
        "The Great Web": 11,
        "Atlach-Nacha": 1,
        "Legs of Atlach-Nacha": 4,
        "The Spinner in Darkness": 2,
    }
    assert game.record == ("Randolph did not survive the descent",)
    assert game.bags["chaos"].count("skull") == 3


@pytest.mark.parametrize(
    ("steps", "placed"), [(2, 0), (3, 1), (5, 1), (6, 2), (8, 2), (9, 3), (11, 3), (12, 4), (20, 4)]
)
def test_steps_of_the_bridge_put_doom_at_the_bottom(bridge, doom, steps, placed):
    bridge(tallies={"Steps of the Bridge": steps})

    assert doom() == [0, 0, 0, placed]


def test_the_column_is_random():
    def column(seed):
        table = Table(seed)
        table.seat("Roland Banks")
        table.set_up("4b", background=Background())
        return tuple(place.code for place in table.game.locations)

    assert len({column(seed) for seed in range(5)}) > 1


def test_unrevealed_webs_look_the_same_however_they_are_dealt(table, bridge):
    [roland] = bridge(act=2)
    before, dealt = table.view(roland), set()

    for seed in range(5):
        deal_afresh(table.game, 0, seed)
        dealt.add(tuple(place.code for place in table.game.locations))
        assert table.view(roland) == before
    assert len(dealt) > 1


def test_the_webs_are_named_by_their_positions(table, bridge):
    [roland] = bridge()
    hidden = [f"Position {number}: The Great Web" for number in range(2, 9)]
    assert [place.name for place in table.view(roland).locations] == [
        "Position 1: The Great Web (Tangled Web)",
        *hidden[:3],
    ]

    table.put(roland, table.game.locations[-1])
    table.run(lambda: do.advance_act(table.game))

    assert [place.name for place in table.view(roland).locations] == ["Position 1: The Great Web (Vast Web)", *hidden]


@pytest.mark.parametrize(
    ("difficulty", "token", "modifier"),
    [
        ("easy", "skull", -2),
        ("standard", "skull", -2),
        ("hard", "skull", -3),
        ("standard", "tablet", 0),
        ("expert", "tablet", -1),
        ("standard", "elder thing", -3),
        ("hard", "elder thing", -4),
    ],
)
def test_token_modifiers(table, bridge, difficulty, token, modifier):
    [roland] = bridge(difficulty=difficulty, bag=[token])
    table.game.locations[1].doom, table.game.locations[2].doom, table.game.agenda.doom = 2, 1, 4

    roland.test("combat", 9, token=token, commit=[roland.give("Knife")])

    assert table.last_test == (False, 5 + modifier, 9)


@pytest.mark.parametrize(("position", "difficulty", "harm"), [(1, 4, 1), (1, 3, 0), (0, 4, 0)])
def test_failing_with_a_cultist_draws_an_attack_from_an_ancient_one_here(table, bridge, position, difficulty, harm):
    [roland] = bridge(act=2)
    table.put(roland, table.game.locations[position])
    table.spawn("Grey Weaver", engaged_with=roland)

    roland.test("combat", difficulty, token=["cultist", -1])

    assert (roland.damage, roland.horror) == (harm, harm)


@pytest.mark.parametrize(("difficulty", "left"), [(2, 1), (3, 2), (5, 2)])
def test_succeeding_by_2_with_a_tablet_removes_doom(bridge, difficulty, left):
    [roland] = bridge(bag=["tablet"])
    roland.at.doom = 2

    roland.test("combat", difficulty, token="tablet")

    assert roland.at.doom == left


@pytest.mark.parametrize(
    ("enemy", "attempt", "placed"),
    [("Grey Weaver", "fight", 1), ("Grey Weaver", "evade", 0), ("Ghoul Minion", "fight", 0)],
)
def test_missing_a_spider_with_an_elder_thing_places_doom(table, bridge, enemy, attempt, placed):
    [roland] = bridge()

    getattr(roland, attempt)(table.spawn(enemy, engaged_with=roland), token="elder thing")

    assert (table.last_test[0], roland.at.doom) == (False, placed)


def test_everyone_is_killed_if_all_are_defeated(table, bridge):
    roland, skids = bridge(act=3, players=2)

    skids.take(damage=8)
    roland.take(horror=5)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.record[-1]) == ("no resolution", False, "the bridge was completed")
    assert [(you.lost, you.experience) for you in outcome.investigators] == [("killed", 0)] * 2


@pytest.mark.parametrize(
    ("record", "resolution", "entry", "trauma", "lost"),
    [
        ([WAY_OUT], "R3", "the investigators returned to reality", 2, None),
        ([WAY_OUT, SURVIVED], "R3", "the investigators returned to reality", 2, None),
        ([SURVIVED], "R4", "the investigators never escaped", 0, "insane"),
        ([SURVIVED, "the black cat knows the truth"], "R5", "the investigators are still in the Dreamlands", 2, None),
        ([], "R5", "the investigators are still in the Dreamlands", 2, None),
    ],
)
def test_the_log_decides_what_follows_a_win(table, bridge, record, resolution, entry, trauma, lost):
    bridge(act=3, players=2, record=record)

    table.run(lambda: do.defeat(table.find("Atlach-Nacha")))

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.record[-2:]) == (
        resolution,
        True,
        ("the bridge was destroyed", entry),
    )
    assert [(you.physical_trauma, you.lost, you.experience) for you in outcome.investigators] == [
        (trauma, lost, 10)
    ] * 2


def test_a_whole_game_is_won(table, bridge):
    [daisy] = bridge(party=["Daisy Walker"])
    game, overpower = table.game, daisy.give("Overpower")

    def next_round(encounter, *tokens):
        table.end_turn()
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")
        game.encounter_deck.sort(key=lambda card: card.name != encounter)
        table.phase("mythos", token=tokens)
        table.begin_turn(daisy)

    for below, encounter in zip(
        game.locations[1:], ["Crypt Chill", "Crypt Chill", "Will of the Spider-Mother"], strict=True
    ):
        daisy.investigate(token=0)
        daisy.investigate(token=0)
        daisy.move(below)
        next_round(encounter, +1)
    daisy.investigate(token=0)
    daisy.investigate(token=0)
    daisy.use(game.act)
    assert (game.act.code, daisy.clues, values.doom_in_play(game)) == ("06338", 5, 3)

    # She waits at the top, and each spin brings her another leg.
    next_round("Will of the Spider-Mother", -1, +1)
    daisy.use(game.act)
    for _ in range(3):
        next_round("Caught in a Web", -2)
        daisy.use(game.act)
    daisy.choose(daisy.at)
    daisy.use(game.act)
    daisy.fight("Atlach-Nacha", commit=[overpower], token=0)
    daisy.choose("Deal the attack's damage")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds, outcome.victory_points) == ("R5", True, 8, 5)
    assert (daisy.damage, daisy.horror, outcome.investigators[0].experience) == (2, 2, 10)
