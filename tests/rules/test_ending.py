from arkham.rules import do
from arkham.rules.ending import scoring_cards
from tests.rules.props import asset, blank, earn, names, revelation, treachery

TRIAL = treachery("Trial", revelation(earn), victory=1)


def test_a_defeated_enemy_scores_and_a_discarded_one_does_not(table):
    table.seat("Roland Banks")
    slain, banished = table.spawn("Icy Ghoul", exhausted=True), table.spawn("Flesh-Eater", exhausted=True)

    table.run(lambda: do.deal(slain, 4))
    table.run(lambda: do.discard(banished))

    assert (table.game.victory_display, table.game.encounter_discard) == ([slain], [banished])


def test_an_enemy_defeated_while_blank_does_not_score(table):
    table.seat("Roland Banks")
    ghoul = table.spawn("Icy Ghoul", exhausted=True)
    blank(table, "Icy Ghoul")

    table.run(lambda: do.deal(ghoul, 4))

    assert table.game.encounter_discard == [ghoul]


def test_a_treachery_scores_once_it_has_resolved(table):
    roland = table.seat("Roland Banks")

    trial = roland.encounter(TRIAL)

    assert (table.game.victory_display, roland.resources) == ([trial], 6)


def test_a_cancelled_treachery_is_discarded_instead(table):
    roland = table.seat("Roland Banks", hand=["Ward of Protection"])

    trial = roland.encounter(TRIAL)
    roland.play("Ward of Protection")

    assert (table.game.victory_display, table.game.encounter_discard) == ([], [trial])


def test_a_defeated_asset_does_not_score(table):
    roland = table.seat("Roland Banks", in_play=[asset("Ward", health=1, victory=1)])

    table.run(lambda: do.deal(roland.play_area[0], 1))

    assert (table.game.victory_display, names(roland.discard)) == ([], ["Ward"])


def test_a_location_scores_only_if_revealed_and_without_clues(table):
    table.seat("Roland Banks")
    cleared = table.location("Attic")
    table.location("Cellar", clues=1)
    table.location("Morgue", revealed=False)

    assert scoring_cards(table.game) == [cleared]


def test_everyone_earns_the_whole_display_even_the_defeated(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    table.set_up("waking-nightmare")
    roland.choose("stays")
    priest = table.spawn("Ghoul Priest", exhausted=True)

    daisy.take(damage=5)
    table.run(lambda: do.deal(priest, 10))
    table.run(lambda: do.resign(roland.card))

    assert [you.experience for you in table.outcome.investigators] == [2, 2]


def test_game_end_abilities_resolve_for_those_still_there(table):
    roland = table.seat("Roland Banks")
    roland.draw_card("Cover Up")

    table.run(lambda: do.reach_resolution(table.game, "R1"))

    assert roland.mental_trauma == 1
