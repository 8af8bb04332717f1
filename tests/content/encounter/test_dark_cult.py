import pytest

from arkham.rules import do
from arkham.rules.terms import Zone

WIZARD = "Wizard of the Order"
CHANTING = "Mysterious Chanting"


@pytest.fixture
def house(table):
    """Skids, the lead, and Tommy are in the Hallway, which leads to the Attic and the Cellar."""
    seats = table.seat("Skids O'Toole", at="Hallway"), table.seat("Tommy Muldoon")
    return *seats, table.location("Attic"), table.location("Cellar", revealed=False)


@pytest.mark.parametrize(("name", "doom"), [("Acolyte", 1), (WIZARD, 0)])
def test_whoever_draws_a_cultist_picks_an_empty_location_revealed_or_not(table, house, name, doom):
    _, tommy, _, cellar = house

    cultist = tommy.encounter(name)
    assert table.labels == ["Attic", "Cellar"]
    tommy.choose(cellar)

    assert (cultist.at, cultist.engaged, cultist.doom) == (cellar, None, doom)


@pytest.mark.parametrize("name", ["Acolyte", WIZARD])
def test_a_cultist_is_discarded_when_enemies_and_investigators_fill_the_map(table, house, name):
    skids, _, attic, cellar = house
    for place in (attic, cellar):
        table.spawn("Swarm of Rats", at=place)

    assert skids.encounter(name).zone is Zone.ENCOUNTER_DISCARD


def test_an_acolyte_that_an_effect_spawns_also_takes_doom(table, house):
    skids, _, attic, _ = house
    acolyte = table.set_aside("Acolyte")

    table.run(lambda: do.spawn(acolyte, skids.card, [attic]))

    assert acolyte.doom == 1


def test_the_wizard_takes_doom_only_as_the_mythos_phase_ends_and_too_late_for_the_agenda(table, house):
    wizard = table.spawn(WIZARD, at=house[2])
    agenda = table.on_table("Halls of St. Mary's")
    agenda.doom = agenda.facts.doom - 2

    table.phase("enemy")
    assert wizard.doom == 0
    table.phase("mythos")

    assert (wizard.doom, table.game.agenda) == (1, agenda)


def test_chanting_puts_two_doom_on_the_nearest_cultist_and_fetches_none(table, house):
    skids, tommy, attic, cellar = house
    table.put(tommy, attic)
    table.spawn("Swarm of Rats", engaged_with=tommy)
    near, far = table.spawn("Acolyte", engaged_with=skids), table.spawn(WIZARD, at=cellar)
    [unfetched] = table.stack_encounters("Acolyte")

    tommy.encounter(CHANTING)

    assert (near.doom, far.doom, unfetched.zone) == (2, 0, Zone.ENCOUNTER_DECK)


def test_the_lead_breaks_a_tie_for_the_nearest_cultist(table, house):
    skids, tommy, attic, cellar = house
    acolyte, wizard = table.spawn("Acolyte", at=attic), table.spawn(WIZARD, at=cellar)

    tommy.encounter(CHANTING)
    skids.choose(wizard)

    assert (acolyte.doom, wizard.doom) == (0, 2)


def test_a_cultist_that_no_path_reaches_can_still_be_the_nearest(table, house):
    acolyte = table.spawn("Acolyte", at="Study")

    house[0].encounter(CHANTING)

    assert acolyte.doom == 2


@pytest.mark.parametrize(("name", "doom"), [("Acolyte", 1), (WIZARD, 0)])
def test_with_no_cultist_in_play_chanting_draws_one_from_the_deck_or_discards(table, house, name, doom):
    _, tommy, attic, _ = house
    table.stack_encounters("Swarm of Rats", "Acolyte")
    wizard = table.spawn(WIZARD, at=attic)
    table.run(lambda: do.discard(wizard))

    tommy.encounter(CHANTING)
    assert table.labels == ["Acolyte", WIZARD]
    tommy.choose(name, attic)

    assert [(enemy.name, enemy.at, enemy.doom) for enemy in table.game.enemies] == [(name, attic, doom)]
    assert table.view(tommy).known_in_encounter_deck == {}


def test_chanting_with_no_cultist_anywhere_does_nothing(table, house):
    chanting = house[0].encounter(CHANTING)

    assert (table.game.enemies, table.game.encounter_discard) == ([], [chanting])
