from collections import Counter

import pytest

from arkham import Game
from arkham.game.background import Background
from arkham.game.resampling import deal_afresh
from arkham.rules import do, piles
from arkham.rules.engagement import engaged_enemies
from arkham.rules.terms import Zone
from tests.content.scenarios.zealot import CULTISTS, MIDNIGHT, PRIEST_LIVES, acting, got_away, start

AGENTS = {
    "agents_of_hastur": ["01175", "01175", "01176", "01176"],
    "agents_of_yog": ["01177", "01177", "01178", "01178"],
    "agents_of_shub": ["01179", "01180", "01180", "01180"],
    "agents_of_cthulhu": ["01181", "01181", "01182", "01182"],
}


def agents_in(state):
    """The one Agents set that the encounter deck holds, which must be whole."""
    cards = [card for card in state.encounter_deck if card.facts.encounter_set in AGENTS]
    assert sorted(card.code for card in cards) == AGENTS[cards[0].facts.encounter_set]
    return cards[0].facts.encounter_set


def test_set_up(table):
    seats = start(table, "3", players=4)

    game = table.game
    assert Counter((place.name, place.revealed) for place in game.locations) == {
        ("Main Path", True): 1,
        ("Arkham Woods", False): 4,
    }
    assert ({seat.at.name for seat in seats}, game.agenda.doom) == ({"Main Path"}, 0)
    assert game.bags["chaos"].count("elder thing") == 1
    assert {card.name for card in game.set_aside} == {"Ritual Site", "Umôrdhoth"}
    assert Counter(card.facts.encounter_set for card in game.encounter_deck) == {
        "tentacles": 2,
        "ancient_evils": 3,
        "striking_fear": 7,
        "ghouls": 7,
        "pentagram": 6,
        agents_in(game): 4,
    }


@pytest.mark.parametrize(("escaped", "doom"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_cultists_who_got_away_hasten_the_agenda(table, escaped, doom):
    start(table, "3", record=got_away(*CULTISTS[:escaped]))

    assert table.game.agenda.doom == doom


def test_past_midnight_hands_are_short_and_a_living_priest_returns():
    view = laid_out(1, [MIDNIGHT, PRIEST_LIVES]).view(0)

    assert [(len(you.hand), len(you.discard)) for you in view.investigators] == [(3, 2)] * 2
    assert view.encounter_deck_size == 30


def laid_out(seed, record=None):
    game = Game.start("3", ["roland-banks", "daisy-walker"], seed=seed, background=Background(record=record))
    game.choose("done")
    game.choose("done")
    return game


def redrawn(state, seat):
    """The Agents sets that resampling deals for a seat."""
    found = set()
    for seed in range(24):
        twin = state.copy()
        deal_afresh(twin, seat, seed)
        found.add(agents_in(twin))
    return found


def test_any_agents_may_come_and_nothing_shows_which():
    games = [laid_out(seed) for seed in range(24)]

    assert {agents_in(game._timeline.state) for game in games} == set(AGENTS)
    assert all(game.resample(5).view(0) == game.view(0) for game in games)
    names = {card.name for card in piles.of_secret_sets(games[0]._timeline.state)}
    assert not any(name in repr((game.log(0), game.view(0))) for game in games for name in names)


def test_a_resample_draws_the_agents_again_whichever_they_were():
    states = {agents_in(state): state for state in (laid_out(seed)._timeline.state for seed in range(24))}
    assert redrawn(states["agents_of_yog"], 0) == set(AGENTS)

    for state in states.values():
        deal_afresh(state, 0, 7)

    assert len({tuple(card.code for card in state.encounter_deck) for state in states.values()}) == 1


@pytest.mark.parametrize("is_shuffled_since", [False, True])
def test_the_agents_stay_known_to_a_seat_that_has_seen_one(is_shuffled_since):
    state = laid_out(0)._timeline.state
    piles.show(next(card for card in state.encounter_deck if card.facts.encounter_set in AGENTS), state.seats[1])
    if is_shuffled_since:
        piles.shuffle(state, None)

    assert (redrawn(state, 0), redrawn(state, 1)) == (set(AGENTS), {agents_in(state)})


@pytest.mark.parametrize(
    ("difficulty", "token", "here", "modifier", "harm", "doom"),
    [
        ("standard", "skull", "Ghoul Minion", -2, (0, 0), 0),
        ("standard", "skull", "Acolyte", -1, (0, 0), 0),
        ("hard", "skull", "Acolyte", -3, (0, 0), 0),
        ("standard", "cultist", "Ghoul Minion", -2, (0, 0), 1),
        ("hard", "cultist", "Ghoul Minion", -4, (0, 0), 2),
        ("standard", "tablet", "Acolyte", -3, (0, 0), 0),
        ("standard", "tablet", "Ghoul Minion", -3, (1, 0), 0),
        ("hard", "tablet", "Ghoul Minion", -5, (1, 1), 0),
        ("standard", "elder thing", "Acolyte", -5, (0, 0), 0),
        ("hard", "elder thing", "Acolyte", -7, (0, 0), 0),
        ("standard", ["elder thing", -1], "Umôrdhoth", -6, (0, 0), 0),
    ],
)
def test_the_symbols(table, difficulty, token, here, modifier, harm, doom):
    [tommy] = start(table, "3", difficulty=difficulty)
    near, far = table.spawn(here, engaged_with=tommy), table.spawn("Ghoul Minion", at=table.game.locations[1])

    tommy.test("combat", 0, token=token, commit=[tommy.give("Overpower"), tommy.give("Unexpected Courage")])

    assert (table.last_test[1], (tommy.damage, tommy.horror)) == (8 + modifier, harm)
    assert (near.doom, far.doom) == (doom, 0)


def test_a_hard_skull_brings_a_monster_after_a_failure(table):
    [tommy] = start(table, "3", difficulty="hard")

    tommy.test("combat", 2, token="skull")
    assert "Acolyte" not in table.labels
    tommy.choose("Ravenous Ghoul")

    assert table.find("Ravenous Ghoul").engaged is tommy.card


def test_with_no_resolution_even_those_who_fled_are_killed(table):
    tommy, skids = start(table, "3", players=2)
    ghoul = table.spawn("Icy Ghoul", exhausted=True)
    table.run(lambda: do.deal(ghoul, 4))

    skids.take(damage=8)
    tommy.use("Main Path")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, ghoul.zone) == ("no resolution", False, Zone.VICTORY)
    assert outcome.record == ("Arkham succumbed to Umôrdhoth's terrible vengeance",)
    assert [(you.lost, you.experience) for you in outcome.investigators] == [("killed", 0)] * 2


def test_a_win_from_set_up(table):
    tommy = table.seat("Tommy Muldoon", hand=["Machete"])
    table.set_up("3")
    table.rig([1] * 40)

    def unhindered():
        while engaged_enemies(acting(table, tommy).card):
            tommy.use("Machete", target=engaged_enemies(tommy.card)[0])
        return tommy

    tommy.play("Machete")
    for woods in table.game.locations[1:]:
        if tommy.clues < 3:
            unhindered().move(woods)
            if woods.clues:
                unhindered().investigate()
            unhindered().move("Main Path")
    tommy.use("Investigating the Trail")
    unhindered().move("Ritual Site")
    for _ in range(2):
        unhindered().investigate()
        unhindered().use("Disrupting the Ritual")
        tommy.choose("Willpower")
    table.game.rigged.clear()

    outcome, [survivor] = table.outcome, table.outcome.investigators
    assert (outcome.resolution, outcome.won) == ("R1", True)
    assert outcome.record == ("the ritual to summon Umôrdhoth was broken",)
    assert (survivor.experience - outcome.victory_points, survivor.mental_trauma) == (5, 2)
