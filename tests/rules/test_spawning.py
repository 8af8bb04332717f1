from arkham.rules import do
from arkham.rules.declare import after, spawn
from arkham.rules.events import Engaged
from tests.rules.props import TEXT, enemy, forced, lay_map, rule


def test_without_an_instruction_it_engages_the_drawer_whatever_its_prey(table):
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker")

    assert daisy.encounter("Ghoul Priest").engaged is daisy.card


def test_an_instruction_sends_it_to_a_location_without_revealing_that(table):
    roland = table.seat("Roland Banks")
    cellar = table.location("Cellar", revealed=False)

    ghoul = roland.encounter("Icy Ghoul")

    assert (ghoul.at, ghoul.engaged, cellar.revealed) == (cellar, None, False)


def test_it_engages_whoever_is_where_it_spawns(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", at="Cellar")

    assert roland.encounter("Icy Ghoul").engaged is daisy.card


def test_with_nowhere_to_go_it_is_discarded_and_scores_nothing(table):
    ghoul = table.seat("Roland Banks").encounter("Icy Ghoul")

    assert (table.game.encounter_discard, table.game.victory_display) == ([ghoul], [])


def test_the_drawer_chooses_among_locations(table):
    _, _, c = lay_map(table, "ABC")
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker")

    drifter = daisy.encounter(enemy("Drifter", spawn(lambda this: this.game.locations, TEXT)))
    daisy.choose(c)

    assert drifter.at is c


def test_an_effect_that_names_a_location_overrides_the_instruction(table):
    roland = table.seat("Roland Banks", at="Cellar")
    study, ghoul = table.location("Study"), table.set_aside("Icy Ghoul")

    table.run(lambda: do.spawn(ghoul, roland.card, [study]))

    assert ghoul.at is study


def test_spawning_engaged_counts_as_engaging_once(table):
    roland, heard = table.seat("Roland Banks"), []
    rule(table, forced(after(Engaged), lambda _, event: heard.append(event.you)))

    roland.encounter("Ghoul Minion")

    assert heard == [roland.card]
