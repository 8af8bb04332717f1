import pytest

from arkham.content.common.encounter import spend_clues_to_advance
from arkham.rules import do, piles, values
from arkham.rules.declare import back
from arkham.rules.terms import Zone
from tests.rules.props import make, names


@back("The night wears on.")
async def count_doom(this):
    """Gain a resource, and another for each doom in play."""
    do.gain_resources(this.you, 1 + values.doom_in_play(this.game))


FIRST_AGENDA, SECOND_AGENDA = (make("agenda", name, count_doom, doom=3) for name in ("Dusk", "Night"))
FIRST_ACT, SECOND_ACT = (
    make("act", name, count_doom, spend_clues_to_advance(), clues=2, clues_per_investigator=True)
    for name in ("Search", "Escape")
)


@pytest.fixture
def roland(table):
    roland = table.seat("Roland Banks")
    table.seat("Daisy Walker", at="Study")
    table.on_table(FIRST_AGENDA)
    table.on_table(FIRST_ACT)
    piles.place(table.set_aside(SECOND_AGENDA), Zone.AGENDA_DECK)
    piles.place(table.set_aside(SECOND_ACT), Zone.ACT_DECK)
    return roland


def test_the_agenda_waits_below_its_threshold(table, roland):
    table.game.agenda.doom = 1

    table.phase("mythos")

    assert (table.game.agenda.name, table.game.agenda.doom) == ("Dusk", 2)


def test_doom_anywhere_in_play_counts_and_all_goes_before_the_back_is_read(table, roland):
    first = table.game.agenda
    bearers = [roland.give("Knife", "play_area"), table.spawn("Ghoul Minion", engaged_with=roland), roland.at]
    for card in bearers:
        card.doom = 2

    table.phase("mythos")

    assert (table.game.agenda.name, first.zone) == ("Night", Zone.REMOVED)
    assert (values.doom_in_play(table.game), roland.resources) == (0, 6)


def test_the_agenda_advances_before_encounters_are_drawn(table, roland):
    table.game.agenda.doom = 2
    table.stack_encounters("Ancient Evils")

    table.phase("mythos")

    assert (table.game.agenda.name, table.game.agenda.doom) == ("Night", 1)


def test_doom_placed_at_another_time_advances_it_only_if_the_card_says_so(table, roland):
    table.run(lambda: do.place_doom(table.game.agenda, 5))
    assert table.game.agenda.name == "Dusk"

    roland.encounter("Ancient Evils")
    assert table.game.agenda.name == "Night"


def test_doom_leaves_play_with_its_card(table, roland):
    initiate = roland.give("Arcane Initiate")
    roland.play(initiate)
    assert values.doom_in_play(table.game) == 1

    table.run(lambda: do.discard(initiate))

    assert (values.doom_in_play(table.game), initiate.doom) == (0, 0)


def test_the_group_spends_clues_from_anywhere_for_no_action(table, roland):
    daisy = table.seats[1]
    roland.clues, table.game.agenda.doom = 3, 2
    assert not roland.can("use", table.game.act)
    daisy.clues = 3

    roland.use(table.game.act)
    roland.choose(1)

    assert (table.game.act.name, roland.clues, daisy.clues, roland.actions) == ("Escape", 2, 0, 3)
    assert table.game.agenda.doom == 2


def test_clues_are_not_spent_outside_a_turn(table, roland):
    roland.clues = 4
    assert roland.can("use", table.game.act)

    table.end_turn()

    assert not roland.can("use", table.game.act)


def test_an_attachment_hears_its_act_advance_and_then_goes(table, roland):
    table.attach("Hunted by Corsairs", table.game.act)

    table.run(lambda: do.advance_act(table.game))

    assert (roland.damage, names(table.game.encounter_discard)) == (2, ["Hunted by Corsairs"])


def test_a_resolution_stops_the_phase_where_it_is(table, roland):
    async def end(this):
        """The scenario ends."""
        do.reach_resolution(this.game, "R3")

    table.on_table(make("agenda", "Dawn", back("It is over.")(end), doom=1))

    table.phase("mythos")

    assert (table.game.resolution, table.game.encounter_discard) == ("R3", [])
