from collections import Counter

import pytest

from arkham.content.scenarios.waking_nightmare.infestation import BAG, SET_ASIDE
from arkham.rules import do, piles, stats, values
from arkham.rules.geography import connections
from arkham.rules.script import Script
from arkham.rules.terms import Period, Zone

DOCTOR = "Dr. Shivani Maheswaran"
WARD = "Experimental Therapies Ward"
WITH_YOU = "Randolph escaped the hospital with the investigators"


def deck(table):
    return Counter(card.name for card in table.game.encounter_deck)


def test_agenda_1_lasts_two_doom_and_the_first_infestation_test_follows_at_once(table, hospital, infested):
    [tommy] = hospital()
    table.stack_encounters("Nothing")
    table.phase("mythos")
    assert (table.game.agenda.facts.stage, infested()) == (1, set())
    table.rig("tablet", BAG)

    # The new deck is shuffled, so leave the draw out of it.
    table.run(lambda: do.modify(Script(tommy.card, tommy.card), tommy.card, stats.SKIPS_ENCOUNTER, until=Period.ROUND))
    table.phase("mythos")

    assert (table.game.agenda.facts.stage, infested()) == (2, {"Waiting Room"})
    assert table.game.bags[SET_ASIDE] == ("tablet",)


def test_agenda_1_brings_in_the_spiders_the_outbreaks_and_the_discards(table, hospital):
    [tommy] = hospital()
    tommy.encounter("Nothing")
    before = deck(table)

    table.run(lambda: do.advance_agenda(table.game))

    assert deck(table) - before == {
        "Spider of Leng": 1,
        "Swarm of Spiders": 3,
        "Sickening Webs": 2,
        "Outbreak": 3,
        "Nothing": 1,
    }
    assert values.doom_threshold(table.game.agenda) == 6


@pytest.mark.parametrize("agenda", [2, 3])
def test_the_later_agendas_make_one_infestation_test_each_mythos_phase(table, hospital, agenda):
    hospital(agenda=agenda, players=2)
    table.stack_encounters("Nothing", "Nothing")
    table.rig("tablet", BAG)

    table.phase("upkeep")
    table.phase("mythos")

    assert table.game.bags[SET_ASIDE] == ("tablet",)


def test_agenda_2_corrupts_the_orderlies(table, hospital):
    [tommy] = hospital(agenda=2)
    old, other = [card for card in table.game.encounter_deck if card.name == "Suspicious Orderly"]
    table.run(lambda: do.resolve_drawn(tommy.card, old))
    old.exhausted, old.clues = True, 1
    attached = table.attach("Nothing", old)
    tommy.encounter("Nothing")
    before = deck(table)

    table.run(lambda: do.advance_agenda(table.game))

    [new] = table.game.enemies
    assert (new.name, new.engaged, new.exhausted, new.clues) == ("Corrupted Orderly", tommy.card, True, 1)
    assert new.attachments == [attached]
    assert old.zone is other.zone is Zone.REMOVED
    assert deck(table) - before == {
        "Corrupted Orderly": 1,
        "Grey Weaver": 2,
        "Will of the Spider-Mother": 2,
        "Nothing": 1,
    }
    assert Counter(table.game.bags[BAG]) == {"skull": 2, "tablet": 4, "cultist": 3}
    assert values.doom_threshold(table.game.agenda) == 8


def test_agenda_2_removes_discarded_orderlies_and_shuffles_in_both_corrupted_ones(table, hospital):
    hospital(agenda=2)
    orderly = next(card for card in table.game.encounter_deck if card.name == "Suspicious Orderly")
    piles.place(orderly, Zone.ENCOUNTER_DISCARD)

    table.run(lambda: do.advance_agenda(table.game))

    assert (deck(table)["Suspicious Orderly"], deck(table)["Corrupted Orderly"]) == (0, 2)
    assert len(table.game.encounter_deck) == 20 + 9 + 4


@pytest.mark.parametrize(
    ("agenda", "enemy", "at", "fight", "evade"),
    [
        (3, "Spider of Leng", "Waiting Room", 4, 4),
        (3, "Swarm of Spiders", "Waiting Room", 2, 2),
        (3, "Spider of Leng", "Records Office", 3, 3),
        (3, "Ghoul Minion", "Waiting Room", 2, 2),
        (2, "Spider of Leng", "Waiting Room", 3, 3),
    ],
)
def test_agenda_3_strengthens_spiders_at_infested_locations(table, hospital, agenda, enemy, at, fight, evade):
    hospital(agenda=agenda)

    foe = table.spawn(enemy, at=at)

    assert (values.fight(foe), values.evade(foe)) == (fight, evade)


def test_agenda_3_running_out_is_resolution_4_with_eight_steps(table, hospital):
    hospital(agenda=3, players=2)
    table.game.agenda.doom = 7

    table.phase("mythos")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies) == ("R4", False, {"Steps of the Bridge": 8})
    assert outcome.record[1:] == ("Dr. Maheswaran is missing", "Randolph escaped the hospital on his own")
    assert (outcome.story_asset, outcome.record_for_other_side) == ("06079", ())
    assert [(you.fate, you.mental_trauma) for you in outcome.investigators] == [(None, 1), (None, 0)]


def test_four_clues_each_open_the_basement_and_hurry_the_agenda(table, hospital, infested):
    tommy, skids = hospital(players=2)
    table.put(skids, "Emergency Room")
    table.game.agenda.doom, tommy.at.clues, tommy.clues, skids.clues = 1, 3, 4, 3
    assert not tommy.can("use", table.game.act)
    skids.clues = 4

    tommy.use(table.game.act)

    assert (tommy.clues, skids.clues, tommy.actions) == (0, 0, 3)
    assert (table.game.act.facts.stage, table.game.agenda.facts.stage, table.game.agenda.doom) == (2, 2, 0)
    assert (infested(), len(table.game.bags[BAG])) == ({"Waiting Room"}, 7)
    stairwell = table.find("Stairwell")
    assert Counter(place.name for place in connections(stairwell)) == {WARD: 1, "Basement Door": 3}
    for room in ("Morgue", "Operating Room", "Private Room"):
        assert connections(table.find(room)) == [stairwell]
        assert room not in repr(table.view(tommy)) + " ".join(table.log)


@pytest.mark.parametrize("agenda", [2, 3])
def test_opening_the_basement_late_makes_an_infestation_test_instead(table, hospital, agenda):
    [tommy] = hospital(agenda=agenda)
    tommy.clues = 4
    table.rig("tablet", BAG)

    tommy.use(table.game.act)

    assert (table.game.agenda.facts.stage, table.game.bags[SET_ASIDE]) == (agenda, ("tablet",))


def test_winning_randolph_over_advances_act_2(table, hospital):
    [tommy] = hospital(act=2)
    table.put(tommy, table.find("Private Room"))
    tommy.clues = 1
    discarded = tommy.encounter("Nothing")
    assert table.game.act.facts.stage == 2

    tommy.use("Private Room", token=[0, 0])
    tommy.choose(tommy)

    assert table.game.act.facts.stage == 3
    assert discarded in table.game.encounter_deck


@pytest.mark.parametrize(("token", "left"), [(0, {WARD}), (-1, {WARD, "Waiting Room"})])
def test_a_rift_is_sealed_by_willpower_against_the_shroud(table, hospital, infested, token, left):
    [tommy] = hospital(act=3)
    table.find(WARD).damage = 1

    tommy.use(table.game.act, token=token)

    assert (table.last_test[2], infested(), table.outcome) == (3, left, None)
    assert tommy.can("use", table.game.act) is ("Waiting Room" in left)


def test_sealing_goes_by_the_modified_shroud_and_the_clues_may_be_kept(table, hospital):
    [tommy] = hospital(act=3)
    tommy.clues = 1
    table.attach("Obscuring Fog", tommy.at)

    tommy.use(table.game.act, token=0)
    tommy.choose("No")

    assert (table.last_test, tommy.clues) == ((False, 3, 5), 1)


def test_only_clues_at_the_rift_can_seal_it_without_a_token(table, hospital, infested):
    tommy, skids = hospital(act=3, players=2)
    table.put(skids, WARD)
    skids.at.damage, tommy.clues, skids.clues = 1, 1, 1
    tommy.use(table.game.act, token=-1)
    table.put(skids, "Waiting Room")

    tommy.use(table.game.act)
    tommy.choose("Yes")

    assert (infested(), tommy.clues, skids.clues) == ({WARD}, 0, 0)


@pytest.mark.parametrize(
    ("doctor", "resolution", "fate", "for_the_dreamers", "trauma"),
    [
        ("safe", "R1", "alive", ("the dreamers grow weaker",), 0),
        ("lost", "R2", "missing", ("the dreamers grow weaker",), 1),
        ("stayed", "R3", "alive", (), 0),
    ],
)
def test_sealing_the_last_rift_wins(table, hospital, doctor, resolution, fate, for_the_dreamers, trauma):
    tommy, _ = hospital(act=3, players=2, doctor=doctor != "stayed")
    if doctor == "lost":
        table.run(lambda: do.discard(table.find(DOCTOR)))

    tommy.use(table.game.act, token=0)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies, outcome.story_asset) == (resolution, True, {}, "06079")
    assert outcome.record[1:] == (f"Dr. Maheswaran is {fate}", WITH_YOU)
    assert outcome.record_for_other_side == for_the_dreamers
    assert [you.mental_trauma for you in outcome.investigators] == [trauma, 0]


def test_the_doctor_is_lost_with_the_lead_and_the_new_lead_suffers_for_it(table, hospital):
    tommy, skids = hospital(act=3, players=2, doctor=True)
    table.run(lambda: do.defeat_investigator(tommy.card))
    table.begin_turn(skids)

    skids.use(table.game.act, token=+1)

    assert table.outcome.resolution == "R2"
    assert [you.mental_trauma for you in table.outcome.investigators] == [0, 1]
