import pytest

from arkham.rules import values
from arkham.rules.modifiers import is_blank
from arkham.rules.terms import COMBAT, Zone


def test_night_terrors_draws_weaknesses_and_removes_the_rest_after_a_failure(table):
    skids = table.seat("Skids O'Toole", deck=["Knife", "Paranoia", "Guts", "Flashlight"])
    knife, _, guts, flashlight = skids.deck[:4]
    skids.encounter("Night Terrors")

    skids.test("agility", 5, token=0)

    assert knife.zone is guts.zone is Zone.REMOVED
    assert skids.resources == 0
    assert skids.deck[0] is flashlight


def test_night_terrors_ignores_successes_and_other_peoples_failures(table):
    tommy = table.seat("Tommy Muldoon")
    skids = table.seat("Skids O'Toole", in_play=["Night Terrors"])

    skids.test("agility", 4, token=0)
    tommy.test("agility", 4, token=0)

    assert len(skids.deck) == len(tommy.deck) == 20
    assert not tommy.can("use", "Night Terrors")


def test_night_terrors_takes_what_a_short_deck_has(table):
    skids = table.seat("Skids O'Toole", in_play=["Night Terrors"], deck_size=2, discard=["Knife"])

    skids.test("agility", 5, token=0)

    assert (skids.deck, len(skids.discard), skids.horror) == ([], 1, 0)


@pytest.mark.parametrize(("token", "deck"), [(+1, 20), (0, 17)])
def test_facing_night_terrors_discards_it_only_after_a_failure_has_been_paid_for(table, token, deck):
    tommy = table.seat("Tommy Muldoon")
    terrors = tommy.encounter("Night Terrors")

    tommy.use(terrors, token=token)

    assert len(tommy.deck) == deck
    assert table.game.encounter_discard == [terrors]


@pytest.mark.parametrize(("dealt", "taken"), [((1, 0), (2, 0)), ((0, 2), (0, 3))])
def test_glimpse_adds_one_of_the_kind_you_are_taking(table, dealt, taken):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    skids.encounter("Glimpse of the Underworld")

    skids.take(*dealt)
    tommy.take(*dealt)

    assert (skids.damage, skids.horror) == taken
    assert (tommy.damage, tommy.horror) == dealt


def test_glimpse_adds_only_one_to_damage_and_horror_together(table):
    skids = table.seat("Skids O'Toole", in_play=["Glimpse of the Underworld"])

    skids.take(1, 1)
    skids.choose("Horror")

    assert (skids.damage, skids.horror) == (1, 2)


def test_looking_away_is_free_and_is_not_made_worse_by_that_glimpse(table):
    skids = table.seat("Skids O'Toole")
    glimpse = skids.encounter("Glimpse of the Underworld")

    skids.use(glimpse)

    assert (skids.damage, skids.horror, skids.actions) == (1, 1, 3)
    assert table.game.encounter_discard == [glimpse]


def test_a_second_glimpse_makes_looking_away_worse(table):
    skids = table.seat("Skids O'Toole", in_play=["Glimpse of the Underworld"] * 2)

    skids.use(skids.threat_area[0])
    skids.choose("Damage")

    assert (skids.damage, skids.horror) == (2, 1)


def test_threads_of_reality_blanks_the_costliest_asset_but_for_its_traits(table):
    skids = table.seat("Skids O'Toole", in_play=["Knife", "Beat Cop"])
    cop = skids.find("Beat Cop")
    table.spawn("Swarm of Rats", engaged_with=skids)

    threads = skids.encounter("Threads of Reality")

    assert threads.host is cop
    assert values.skill(skids.card, COMBAT) == 3
    assert not skids.can("use", cop)
    assert skids.can("use", "Knife")
    assert values.has_trait(cop, "Ally")
    assert values.health(cop) == 2


def test_threads_of_reality_leaves_forced_abilities(table):
    skids = table.seat("Skids O'Toole", in_play=["Arcane Initiate"])
    initiate = skids.find("Arcane Initiate")

    skids.encounter("Threads of Reality")

    assert {ability.is_forced for ability in initiate.face.abilities} == {True, False}
    for ability in initiate.face.abilities:
        assert is_blank(initiate, ability) is not ability.is_forced


def test_the_lead_picks_between_equally_costly_assets(table):
    tommy = table.seat("Tommy Muldoon")
    skids = table.seat("Skids O'Toole", in_play=["Knife", "Magnifying Glass"])

    threads = skids.encounter("Threads of Reality")
    tommy.choose("Knife")

    assert threads.host.name == "Knife"


@pytest.mark.parametrize("in_play", [[], ["Bounty Contracts"], ["Kleptomania"], ["Dr. Shivani Maheswaran"]])
def test_threads_of_reality_surges_without_an_ordinary_asset_that_has_a_cost(table, in_play):
    skids = table.seat("Skids O'Toole", in_play=in_play)

    skids.encounter("Threads of Reality")

    assert [card.name for card in table.game.encounter_discard] == ["Threads of Reality", "Nothing"]


def test_threads_of_reality_takes_an_asset_that_costs_zero_and_does_not_surge(table):
    skids = table.seat("Skids O'Toole", in_play=["Leather Coat"])

    threads = skids.encounter("Threads of Reality")

    assert threads.host.name == "Leather Coat"
    assert table.game.encounter_discard == []


@pytest.mark.parametrize(("payment", "combat"), [("Knife", 4), ("Beat Cop", 3)])
def test_discarding_any_asset_cuts_the_threads(table, payment, combat):
    skids = table.seat("Skids O'Toole", in_play=["Knife", "Beat Cop"])
    threads = skids.encounter("Threads of Reality")

    skids.use(threads)
    skids.choose(payment)

    assert table.game.encounter_discard == [threads]
    assert [card.name for card in skids.discard] == [payment]
    assert values.skill(skids.card, COMBAT) == combat
