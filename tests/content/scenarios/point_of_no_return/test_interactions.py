"""The scenario's cards against the player cards and encounter sets that bend them."""

from arkham.rules import do
from arkham.rules.terms import Zone

BONES, PEAKS, VALE, PLAIN = "Sea of Bones", "Peaks of Thok", "Vale of Pnath", "Plain of the Ghouls"
DHOLE, TUNNEL = "Slithering Dhole", "Dhole Tunnel"


def test_the_climb_down_does_not_undo_the_wings_disengaging(table, underworld):
    [skids] = underworld(act=2, at=PEAKS)
    rats, nightgaunt = (table.spawn(name, engaged_with=skids) for name in ("Swarm of Rats", "Hunting Nightgaunt"))

    skids.encounter("On Wings of Darkness", token=[-1, -3])

    assert [(enemy.at.name, enemy.engaged) for enemy in (rats, nightgaunt)] == [(PEAKS, None), (PLAIN, skids.card)]


def test_the_climb_down_does_not_undo_elusives_disengaging(table, underworld):
    [skids] = underworld(act=2, at=PEAKS)
    rats = table.spawn("Swarm of Rats", engaged_with=skids)
    skids.give("Elusive")

    skids.play("Elusive", token=-3)
    skids.choose(VALE)

    assert (skids.at.name, skids.damage, rats.at.name, rats.engaged) == (VALE, 1, PEAKS, None)


def test_a_climb_down_that_waits_for_an_evasion_does_not_undo_survival_instinct(table, underworld):
    [skids] = underworld(act=2, at=PEAKS)
    rats, ghoul = (table.spawn(name, engaged_with=skids) for name in ("Swarm of Rats", "Ghoul Minion"))
    skids.give("Survival Instinct")

    skids.evade(rats, commit=["Survival Instinct"], token=[0, 0])
    skids.choose("Survival Instinct", "Yes", VALE)

    assert (skids.at.name, ghoul.at.name, ghoul.engaged) == (VALE, PEAKS, None)


def test_mandys_extra_target_digs_a_second_tunnel_among_the_bones(table, underworld):
    mandy = table.seat("Mandy Thompson")
    underworld(act=2, players=0)
    table.put(mandy, BONES)

    mandy.investigate(token=0)
    mandy.use("Mandy Thompson")

    assert ([card.name for card in mandy.at.attachments], table.game.encounter_discard) == ([TUNNEL] * 2, [])


def test_fetching_the_dhole_from_the_victory_display_shuffles_the_encounter_deck(table, underworld):
    [skids] = underworld(act=2, at=BONES)
    deck, dhole = table.game.encounter_deck, table.find(DHOLE)
    table.attach(TUNNEL, skids.at)
    table.run(lambda: do.add_to_victory_display(dhole))
    order = list(deck)

    skids.investigate(token=0)

    assert (dhole.at, set(deck)) == (skids.at, set(order))
    assert deck != order


def test_a_slain_dhole_called_to_the_dream_gate_is_discarded(table, underworld):
    luke = table.seat("Luke Robinson")
    underworld(act=2, players=0)
    dhole = table.find(DHOLE)
    table.run(lambda: do.add_to_victory_display(dhole))
    table.put(luke, table.location("06015a"))

    luke.encounter(TUNNEL)

    assert dhole.zone is Zone.ENCOUNTER_DISCARD


def test_luke_in_the_dark_vale_can_play_an_event_as_if_next_door(table, underworld):
    luke = table.seat("Luke Robinson")
    underworld(act=2, players=0)
    table.put(luke, VALE)
    table.find("Crag of the Ghouls").clues = 0
    luke.give("Working a Hunch")

    luke.play_elsewhere("Working a Hunch")

    assert (luke.clues, table.find(BONES).clues, table.find(VALE).clues) == (1, 0, 1)


def test_tommy_cannot_shuffle_pickman_into_his_deck(table, underworld):
    skids, tommy = underworld(players=2, randolph=True)
    table.run(lambda: do.advance_act(table.game))
    skids.choose(tommy)
    pickman = table.find("Richard Upton Pickman")

    table.run(lambda: do.deal(pickman, 3))
    tommy.use("Tommy Muldoon")

    assert (pickman.zone, tommy.resources) == (Zone.REMOVED, 5 + 3)


def test_a_gug_stopped_short_of_the_plain_engages_whoever_is_there(table, underworld):
    skids, tommy = underworld(players=2, at=PLAIN)
    table.put(tommy, "City of Gugs")
    gug = table.spawn("Lumbering Gug", at="Tower of Koth")

    skids.encounter("Unexpected Ambush", token=-4)
    skids.choose("Agility")

    assert (gug.engaged, skids.damage, tommy.damage) == (tommy.card, 0, 0)


def test_a_treachery_that_leaves_the_game_during_its_own_test_stays_gone(table, underworld):
    [skids] = underworld(at=PLAIN)
    skids.clues, skids.at.clues = 3, 0

    remains = skids.encounter("Rotting Remains", token=-1, pause=True)
    skids.use(PLAIN)
    table.resume()

    assert (table.game.act.code, remains.zone, skids.horror) == ("06252", Zone.REMOVED, 2)
