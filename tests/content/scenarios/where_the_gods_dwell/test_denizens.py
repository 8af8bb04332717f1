import pytest

from arkham.rules import do, piles, values
from arkham.rules.terms import Zone

PRIEST = "High Priest Not to Be Described"
LIAR = "Liar with No Face"
DHOLE = "Dhole of the Wastes"


def test_the_priest_attacks_in_the_enemy_phase_but_takes_no_opportunity(table):
    daisy = table.seat("Daisy Walker")
    table.spawn(PRIEST)

    daisy.gain_resource()
    assert (daisy.damage, daisy.horror) == (0, 0)
    table.phase("enemy")

    assert (daisy.damage, daisy.horror) == (1, 1)


def test_one_investigator_pays_to_stun_the_exhausted_priest_for_good(table):
    daisy, _ = table.seat("Daisy Walker", clues=2), table.seat("Roland Banks", clues=2)
    priest = table.spawn(PRIEST)
    assert not daisy.can("use", PRIEST)
    priest.exhausted, daisy.clues = True, 1
    assert not daisy.can("use", PRIEST)
    daisy.clues = 2

    daisy.use(PRIEST)
    table.phase("upkeep")

    assert (daisy.clues, values.fight(priest)) == (0, 2)


def test_stuns_add_up_until_the_priest_has_no_fight(table):
    daisy = table.seat("Daisy Walker", clues=3)
    priest = table.spawn(PRIEST, exhausted=True)

    daisy.use(PRIEST)
    daisy.use(PRIEST)

    assert values.fight(priest) == 0
    assert not daisy.can("use", PRIEST)


@pytest.mark.parametrize(("act", "place"), [(1, "Cold Wastes"), (4, "The Great Hall")])
def test_the_dhole_spawns_in_the_wastes_and_later_the_hall(kadath, act, place):
    [daisy] = kadath(act=act)

    assert daisy.encounter(DHOLE).at.name == place


def test_the_dhole_preys_on_the_least_agile(table):
    skids, daisy = table.seat("Skids O'Toole", at="Cold Wastes"), table.seat("Daisy Walker")

    assert skids.encounter(DHOLE).engaged is daisy.card


def test_the_liar_preys_on_the_fullest_hand(table):
    _, roland = table.seat("Daisy Walker", at="Cold Wastes"), table.seat("Roland Banks", hand=["Filler"])
    liar = table.spawn(LIAR, at="Plateau of Leng")

    table.phase("enemy")

    assert (liar.engaged, roland.damage, roland.horror) == (roland.card, 0, 2)


def test_the_liar_reveals_one_whisper_of_its_victim_for_two_more_damage(table):
    daisy, roland = table.seat("Daisy Walker"), table.seat("Roland Banks", hand=["06314", "06315"])
    for seat in (daisy, roland):
        table.spawn(LIAR, engaged_with=seat)

    table.phase("enemy")
    roland.choose("East")

    assert [(seat.damage, seat.horror) for seat in (daisy, roland)] == [(0, 2), (2, 2)]
    assert [held.code for held in table.view(daisy).investigators[1].hand] == [None, "06315"]


def test_myriad_forms_looses_every_copy_in_your_hand_alone(table):
    daisy, roland = table.seat("Daisy Walker", hand=["06306", "06310"]), table.seat("Roland Banks", hand=["06307"])

    forms = daisy.encounter("Myriad Forms")
    daisy.choose("Stalker")

    assert (daisy.damage, daisy.horror, daisy.hand, len(roland.hand)) == (1, 2, [], 1)
    assert (len(table.game.encounter_deck), table.game.encounter_discard) == (12 + 2, [forms])


def test_myriad_forms_surges_when_nothing_attacks(table):
    table.seat("Daisy Walker").encounter("Myriad Forms")

    assert [card.name for card in table.game.encounter_discard] == ["Myriad Forms", "Nothing"]


@pytest.mark.parametrize(
    ("copies", "is_ready", "attacks"),
    [(("06306", "06307"), True, True), (("06306", "06307"), False, False), (("06307", "06308"), True, False)],
)
def test_myriad_forms_sends_a_ready_hunting_true_shape_after_you(table, true_shape, copies, is_ready, attacks):
    shape, daisy = true_shape(*copies)
    shape.exhausted = not is_ready
    [below] = table.stack_encounters("Nothing")

    daisy.encounter("Myriad Forms")

    assert (shape.at is daisy.at, daisy.damage, daisy.horror) == (attacks, attacks, attacks)
    assert (shape.exhausted, below.zone is Zone.ENCOUNTER_DECK) == (attacks or not is_ready, attacks)


def test_a_restless_journey_allows_its_holder_one_commit_each_round(table):
    daisy = table.seat("Daisy Walker", hand=["Guts", "Unexpected Courage"])
    roland = table.seat("Roland Banks", hand=["Guts", "Unexpected Courage"])
    daisy.encounter("06319")

    daisy.test("willpower", 9, token=0, pause=True)
    daisy.commit("Guts")
    assert not daisy.can("commit")
    table.resume()
    roland.test("willpower", 9, token=0, commit=["Guts", "Unexpected Courage"])
    table.phase("upkeep")
    daisy.test("willpower", 9, token=0, commit=["Unexpected Courage"])

    assert table.last_test == (False, 5, 9)


@pytest.mark.parametrize("code", ["06320", "06321"])
def test_a_commit_made_earlier_in_the_round_counts_against_a_restless_journey(table, code):
    daisy = table.seat("Daisy Walker", hand=["Guts", "Unexpected Courage"])
    daisy.test("willpower", 9, token=0, commit=["Guts"])
    daisy.encounter(code)

    daisy.test("willpower", 9, token=0, pause=True)

    assert not daisy.can("commit")
    table.resume()


@pytest.mark.parametrize(
    ("code", "value", "agenda"), [("06319", 3, "06287"), ("06320", 4, "06287"), ("06321", 2, "06288")]
)
def test_ending_a_restless_journey_risks_doom_that_can_advance_the_agenda(table, kadath, code, value, agenda):
    roland = table.seat("Roland Banks")
    kadath()
    table.game.agenda.doom = 6
    journey = roland.encounter(code)

    roland.use(journey, token=0)

    assert (table.last_test[1:], journey.zone, roland.actions) == ((value, 3), Zone.ENCOUNTER_DISCARD, 3)
    assert table.game.agenda.code == agenda


def test_a_restless_journey_ended_inside_another_test_waits_for_it(table, kadath):
    [daisy] = kadath()
    daisy.encounter("06319")

    daisy.investigate(token=[-1, -3], pause=True)
    daisy.use("06319")
    table.resume()

    verdicts = [entry.figures for entry in table.game.log if entry.kind == "verdict"]
    assert verdicts == [(True, 4, 3), (False, 2, 3)]
    assert (daisy.clues, table.game.agenda.doom) == (1, 1)


def test_abandoned_strips_every_hand_of_assets_and_events_at_the_named_costs(table):
    daisy = table.seat("Daisy Walker", hand=["Emergency Cache", "Knife", "Flashlight", "Guts"])
    roland = table.seat("Roland Banks", hand=["Working a Hunch", "Machete", "Dynamite Blast"], in_play=["Flashlight"])

    daisy.encounter("Abandoned by the Gods", token=-2)
    daisy.choose(0)
    assert table.labels == ["1", "2", "3", "4"]
    daisy.choose(2)

    assert [held.name for held in daisy.hand] == ["Knife", "Guts"]
    assert [held.name for held in roland.hand + roland.assets] == ["Machete", "Dynamite Blast", "Flashlight"]


def test_passing_abandoned_costs_nothing(table):
    daisy = table.seat("Daisy Walker", hand=["Knife"])

    daisy.encounter("Abandoned by the Gods", token=0)

    assert (table.last_test, len(daisy.hand)) == ((True, 3, 3), 1)


def test_a_copy_sent_back_by_the_decks_last_card_is_shuffled_in_with_the_discards(table):
    daisy = table.seat("Daisy Walker", hand=["06307"])
    [forms] = table.stack_encounters("Myriad Forms")
    for below in table.game.encounter_deck[1:]:
        piles.place(below, Zone.ENCOUNTER_DISCARD)

    table.run(lambda: do.draw_encounter(daisy.card))

    assert (len(table.game.encounter_deck), table.game.encounter_discard) == (12 + 1, [forms])
