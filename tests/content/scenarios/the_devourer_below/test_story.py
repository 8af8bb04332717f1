import pytest

from arkham.catalog import catalog
from arkham.rules import do, values
from arkham.rules.terms import Zone
from tests.content.scenarios.zealot import CULTISTS, LITA, advance_act, advance_agenda, got_away, quiet_mythos, start


def madnesses(codes):
    """How many of these are basic Madness weaknesses."""
    cards = [catalog()[code] for code in codes if code in catalog()]
    return sum(card.weakness == "basic" and "Madness" in card.traits for card in cards)


def owned(seat):
    return [card.code for card in seat.game.cards if card.owner is seat.card]


def summon(table):
    table.on_table("Vengeance Awaits")
    advance_agenda(table)
    return table.find("Umôrdhoth")


def test_agenda_1_sets_a_monster_on_the_main_path_and_agenda_2_strengthens_it(table):
    [tommy] = start(table, "3")
    acolyte, ghoul = table.stack_encounters("Acolyte", "Ghoul Minion")

    advance_agenda(table)

    assert (table.game.encounter_discard, ghoul.engaged, ghoul.doom) == ([acolyte], tommy.card, 1)
    assert (values.fight(ghoul), values.evade(ghoul)) == (3, 3)


def test_agenda_2_maddens_those_who_fail(table):
    tommy, skids = start(table, "3", players=2)
    table.stack_encounters("Ghoul Minion")
    advance_agenda(table)
    tommy.choose(tommy)

    advance_agenda(table, token=[1, 1], commit=[tommy.give("Guts")])

    assert (madnesses(owned(tommy)), madnesses(owned(skids))) == (0, 1)
    [weakness] = [card for card in table.game.cards if card.owner is skids.card and card.face.is_weakness]
    assert weakness.zone in (Zone.DISCARD, Zone.THREAT_AREA, Zone.PLAY_AREA)  # It has resolved as if drawn.


def test_anothers_peril_does_not_stop_you_committing_to_your_own_test(table):
    tommy, skids = start(table, "3", players=2)
    table.on_table("The Ritual Begins").doom = 3
    skids.give("Guts")
    skids.give("Unexpected Courage")

    tommy.encounter("Offer of Power", token=[0, 0], pause=True)
    tommy.choose("Draw")
    skids.commit("Guts")
    skids.commit("Unexpected Courage")
    table.resume()

    assert (table.last_test, madnesses(owned(tommy)), madnesses(owned(skids))) == ((True, 6, 6), 1, 0)


def test_agenda_3_in_act_1_brings_the_site_and_becomes_the_act(table):
    start(table, "3")

    devourer = summon(table)

    game = table.game
    assert (devourer.at.name, devourer.at.revealed) == ("Ritual Site", False)
    assert (game.act is game.agenda, game.act.name, game.piles[Zone.ACT_DECK]) == (True, "The Devourer Below", [])


def test_agenda_3_in_a_later_act_clears_the_site_first(table):
    start(table, "3")
    advance_act(table)
    there, elsewhere = table.spawn("Acolyte", at="Ritual Site"), table.spawn("Acolyte")

    devourer = summon(table)

    assert (there.zone, table.game.enemies) == (Zone.ENCOUNTER_DISCARD, [elsewhere, devourer])


def test_doom_no_longer_advances_anything_once_umordhoth_has_come(table):
    [tommy] = start(table, "3")
    summon(table)
    table.game.agenda.doom = 9

    quiet_mythos(table)
    tommy.encounter("Ancient Evils")

    assert (table.game.agenda.doom, table.outcome) == (11, None)


def test_defeating_umordhoth(table):
    start(table, "3")
    devourer = summon(table)

    table.run(lambda: do.deal(devourer, 9))
    assert table.outcome is None
    table.run(lambda: do.deal(devourer, 1))

    outcome, [tommy] = table.outcome, table.outcome.investigators
    assert (outcome.resolution, outcome.won, outcome.record) == ("R2", True, ("the investigators repelled Umôrdhoth",))
    assert (tommy.experience, tommy.physical_trauma, tommy.mental_trauma) == (10, 2, 2)


def test_dying_with_umordhoth_may_still_repel_it(table):
    [tommy] = start(table, "3")
    devourer = summon(table)
    table.put(tommy, "Ritual Site")
    devourer.damage, devourer.exhausted, tommy.damage = 7, True, 5

    tommy.play(tommy.give("Dynamite Blast"), "Ritual Site")
    tommy.choose("The objective")

    assert (table.outcome.resolution, tommy.physical_trauma, tommy.lost) == ("R2", 3, None)


def test_sacrificing_lita(table):
    tommy, skids = start(table, "3", players=2)
    tommy.give("Lita Chantler", Zone.PLAY_AREA).owner = tommy.card
    summon(table).exhausted = True
    table.put(tommy, "Ritual Site")
    table.run(lambda: do.resign(skids.card))

    tommy.use("Umôrdhoth")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won) == ("R3", False)
    assert outcome.record == ("the investigators sacrificed Lita Chantler to Umôrdhoth",)
    for you in outcome.investigators:
        assert (you.physical_trauma, you.mental_trauma, madnesses(you.deck), LITA in you.deck) == (2, 2, 1, False)


def test_act_1_brings_the_site_and_the_cultists_who_got_away(table):
    [tommy] = start(table, "3", record=got_away(CULTISTS[1], CULTISTS[5]))
    tommy.clues = 3

    tommy.use("Investigating the Trail")

    assert [(enemy.name, enemy.at.name) for enemy in table.game.enemies] == [
        ("Herman Collins", "Main Path"),
        ("The Masked Hunter", "Main Path"),
    ]
    assert tommy.can("move", target="Ritual Site")


@pytest.mark.parametrize(("players", "guards"), [(2, 1), (3, 2)])
def test_entering_the_site_calls_its_guards(table, players, guards):
    tommy, *_ = start(table, "3", players)
    advance_act(table)
    table.stack_encounters("Rotting Remains", "Acolyte", "Rotting Remains", "Ghoul Minion", "Ravenous Ghoul")

    tommy.move("Ritual Site")

    assert [(enemy.name, enemy.engaged) for enemy in table.game.enemies] == [
        ("Acolyte", tommy.card),
        ("Ghoul Minion", tommy.card),
    ][:guards]
    assert table.game.act.code == "01148"


def test_an_eliminated_investigator_draws_no_second_guard(table):
    tommy, _, daisy = start(table, "3", players=3)
    advance_act(table)
    table.run(lambda: do.resign(daisy.card))
    table.stack_encounters("Ghoul Minion", "Ravenous Ghoul")

    tommy.move("Ritual Site")

    assert [enemy.name for enemy in table.game.enemies] == ["Ghoul Minion"]
    assert tommy.at.clues == 6  # She still counts for a value that is per investigator.


def test_disrupting_the_ritual_costs_a_clue_from_anywhere_even_in_failure(table):
    tommy, _ = start(table, "3", players=2)
    act = table.on_table("Disrupting the Ritual")
    tommy.clues, act.clues = 2, 2

    tommy.use(act, token=0)
    tommy.choose("Agility")
    tommy.use(act, token=0)
    tommy.choose("Willpower")

    assert (tommy.clues, act.clues, tommy.can("use", act), table.outcome) == (0, 3, False, None)
