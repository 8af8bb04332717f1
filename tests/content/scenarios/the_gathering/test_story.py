import pytest

from arkham.cli.plain.board import ending
from arkham.rules import do
from arkham.rules.terms import Zone
from tests.content.scenarios.zealot import LITA, PRIEST_LIVES, STANDING, advance_act, advance_agenda, start


def skip_to_agenda_3(table):
    """The lead takes 2 horror, and the Ghoul drawn has nowhere to spawn."""
    advance_agenda(table)
    table.stack_encounters("Icy Ghoul")
    advance_agenda(table)


@pytest.mark.parametrize(("answer", "hand", "horror"), [("discards", 1, 0), ("horror", 2, 2)])
def test_agenda_1_costs_cards_or_the_leads_sanity(table, answer, hand, horror):
    tommy, skids = start(table, "1", players=2)
    skids.give("Knife")
    skids.give("Guts")

    advance_agenda(table)
    tommy.choose(answer)

    assert (len(skids.hand), tommy.horror, skids.horror) == (hand, horror, 0)


def test_agenda_1_must_deal_horror_if_nobody_has_a_card(table):
    [tommy] = start(table, "1")

    advance_agenda(table)

    assert (tommy.horror, table.game.agenda.code) == (2, "01106")


def test_agenda_2_digs_down_to_a_ghoul_for_the_lead(table):
    tommy, _ = start(table, "1", players=2)
    advance_agenda(table)
    rats, hands, ghoul = table.stack_encounters("Swarm of Rats", "Grasping Hands", "Ghoul Minion")

    advance_agenda(table)

    assert (table.game.encounter_discard, ghoul.engaged) == ([rats, hands], tommy.card)


def test_agenda_3_marches_unengaged_ghouls_to_the_parlor_and_counts_them(table):
    [tommy] = start(table, "1")
    skip_to_agenda_3(table)
    advance_act(table)
    table.put(tommy, "Cellar")
    enemies = [
        table.spawn("Ghoul Minion", at="Attic", exhausted=True),
        table.spawn("Ghoul Minion", at="Hallway"),
        table.spawn("Ghoul Minion", at="Parlor"),
        table.spawn("Ghoul Minion", engaged_with=tommy),
        table.spawn("Acolyte", at="Hallway"),
    ]

    table.phase("enemy")
    table.phase("upkeep")

    assert [enemy.at.name for enemy in enemies] == ["Hallway", "Parlor", "Parlor", "Cellar", "Hallway"]
    assert table.game.agenda.doom == 3


def test_ghouls_stay_in_the_study_while_there_is_no_parlor(table):
    start(table, "1")
    skip_to_agenda_3(table)
    ghoul = table.spawn("Ghoul Minion", exhausted=True)

    table.phase("enemy")
    table.phase("upkeep")

    assert (ghoul.at.name, table.game.agenda.doom) == ("Study", 0)


@pytest.mark.parametrize("act", [1, 2])
def test_agenda_3_kills_everyone_before_the_last_act(table, act):
    _, skids = start(table, "1", players=2)
    skip_to_agenda_3(table)
    if act == 2:
        advance_act(table)
        table.put(skids, "Attic")
        table.find("Attic").clues = 0
    skids.take(damage=8)

    advance_agenda(table)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.story_asset) == ("R3", False, LITA)
    assert outcome.story_asset_seat is None  # The lead is dead, so anyone may take her.
    assert outcome.record == ("Lita was forced to find others to help her cause", STANDING, PRIEST_LIVES)
    assert [(you.lost, you.experience) for you in outcome.investigators] == [("killed", 0)] * 2


def test_agenda_3_defeats_those_who_have_not_resigned_in_the_last_act(table):
    _, skids = start(table, "1", players=2)
    skip_to_agenda_3(table)
    advance_act(table)
    advance_act(table)
    table.run(lambda: do.resign(skids.card))

    advance_agenda(table)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.story_asset) == ("no resolution", False, LITA)
    assert (outcome.record, outcome.story_asset_seat) == ((STANDING, PRIEST_LIVES), 0)
    assert [(you.fate, you.physical_trauma, you.lost, you.experience) for you in outcome.investigators] == [
        ("defeated", 1, None, 2),
        ("resigned", 0, None, 2),
    ]


def test_act_1_trades_the_study_and_its_enemies_for_the_house(table):
    tommy, skids = start(table, "1", players=2)
    tommy.clues, skids.clues = 1, 2
    rats, study = table.spawn("Swarm of Rats", engaged_with=skids), tommy.at
    assert not tommy.can("use", "Trapped")

    tommy.clues = 2
    tommy.use("Trapped")

    assert {place.name for place in table.game.locations} == {"Hallway", "Attic", "Cellar", "Parlor"}
    assert [(seat.at.name, seat.clues) for seat in (tommy, skids)] == [("Hallway", 0)] * 2
    assert (rats.zone, study.zone) == (Zone.ENCOUNTER_DISCARD, Zone.REMOVED)


def test_the_barrier_takes_only_the_clues_in_the_hallway_and_only_as_the_round_ends(table):
    tommy, skids = start(table, "1", players=2)
    advance_act(table)
    table.put(tommy, "Attic")
    tommy.clues, skids.clues = 6, 5

    table.phase("upkeep")
    assert table.game.act.code == "01109"
    skids.clues = 6
    assert not skids.can("use", "The Barrier")
    table.phase("upkeep")
    skids.use("The Barrier")

    assert (tommy.clues, skids.clues, table.game.act.code) == (6, 0, "01110")
    assert table.find("Ghoul Priest").engaged is skids.card
    assert (table.find("Lita Chantler").place.name, table.find("Parlor").revealed) == ("Parlor", True)


def test_the_priest_arrives_in_time_to_add_doom_to_agenda_3(table):
    [tommy] = start(table, "1")
    skip_to_agenda_3(table)
    advance_act(table)
    tommy.clues = 3

    table.phase("upkeep")
    tommy.use("The Barrier")

    assert table.game.agenda.doom == 1


def test_tony_may_put_bounties_on_the_priest_though_it_was_not_drawn(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    table.set_up("1")
    advance_act(table)

    advance_act(table)
    tony.use("Bounty Contracts")
    assert table.labels == ["1", "2", "3"]
    tony.choose(3)

    assert table.find("Ghoul Priest").count("bounties") == 3


def test_keeping_the_house_earns_the_lead_experience_but_not_lita(table):
    tommy, _ = start(table, "1", players=2)
    advance_act(table)
    advance_act(table)

    table.run(lambda: do.deal(table.find("Ghoul Priest"), 10))
    tommy.choose("standing")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.record, outcome.story_asset) == ("R2", True, (STANDING,), None)
    assert [(you.experience, you.mental_trauma) for you in outcome.investigators] == [(5, 0), (4, 0)]


def test_lita_is_earned_by_whoever_leads_as_the_house_burns(table):
    tommy, skids = start(table, "1", players=2)
    advance_act(table)
    advance_act(table)
    table.run(lambda: do.resign(tommy.card))

    table.run(lambda: do.deal(table.find("Ghoul Priest"), 10))
    skids.choose("Burn")

    outcome = table.outcome
    assert (outcome.story_asset, outcome.story_asset_seat) == (LITA, 1)
    assert [you.mental_trauma for you in outcome.investigators] == [0, 1]
    assert list(ending(outcome))[-1].startswith(f"In a campaign, {skids.card.name} may add Lita Chantler")


def test_the_objective_comes_before_rolands_reaction(table):
    roland = table.seat("Roland Banks")
    table.set_up("1")
    advance_act(table)
    advance_act(table)
    table.find("Ghoul Priest").damage, roland.at.clues = 4, 1

    roland.fight("Ghoul Priest", token=0)
    roland.choose("standing")

    assert (table.outcome.resolution, roland.clues) == ("R2", 0)


@pytest.mark.parametrize("clues", [0, 1])
def test_the_objective_is_met_at_once_when_a_guard_dog_fells_the_priest(table, clues):
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    table.set_up("1")
    advance_act(table)
    advance_act(table)
    dog = table.find("Guard Dog")
    table.find("Ghoul Priest").damage, roland.at.clues, roland.horror = 4, clues, 4

    table.phase("enemy")
    roland.choose(dog, dog, roland, roland)
    roland.use(dog)
    roland.choose("standing")

    # The scenario is over before Roland can react, and before the attack's horror is placed on him.
    [survivor] = table.outcome.investigators
    assert (table.outcome.resolution, roland.clues, survivor.fate, survivor.mental_trauma) == ("R2", 0, None, 0)


@pytest.mark.parametrize(
    ("answers", "resolution"), [(("The objective", "standing"), "R2"), (("The defeat",), "no resolution")]
)
def test_one_who_dynamites_the_priest_and_themselves_chooses_the_ending(table, answers, resolution):
    [tommy] = start(table, "1")
    advance_act(table)
    advance_act(table)
    table.find("Ghoul Priest").damage, tommy.damage = 2, 3

    tommy.play(tommy.give("Dynamite Blast"), "Hallway")
    tommy.choose(*answers)

    [survivor] = table.outcome.investigators
    assert (table.outcome.resolution, survivor.fate, survivor.physical_trauma) == (resolution, "defeated", 1)
