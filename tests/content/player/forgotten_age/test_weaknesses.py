import pytest

from arkham.content.common.weakness_pool import draw_weakness
from arkham.kernel import Randomness
from arkham.rules import do
from tests.rules.props import names

DARK_PACT, PRICE, DOOMED, ACCURSED_FATE, BELL = "04038", "04039", "04040", "04041", "04042"
FILLER = "99994"


def alone_in_the_study(table, **cards):
    roland = table.seat("Roland Banks", **cards)
    table.set_up("the-gathering")
    return roland


def finish(table):
    table.run(lambda: do.reach_resolution(table.game, "R2"))
    return table.outcome.investigators[0]


def test_dark_pact_hurts_an_investigator_at_your_location(table):
    roland, daisy = table.seat("Roland Banks", hand=["Dark Pact"]), table.seat("Daisy Walker")

    roland.play("Dark Pact", daisy)

    assert (daisy.damage, roland.resources, names(roland.discard)) == (2, 3, ["Dark Pact"])


@pytest.mark.parametrize(("zone", "kept"), [("hand", PRICE), ("discard", DARK_PACT)])
def test_a_dark_pact_that_is_held_at_the_end_becomes_its_price(table, zone, kept):
    alone_in_the_study(table, **{zone: ["Dark Pact"]})

    assert finish(table).deck == {kept: 1, FILLER: 20}


def test_dark_pact_becomes_its_price_on_elimination(table):
    roland = alone_in_the_study(table, hand=["Dark Pact"])

    roland.take(damage=9)

    assert table.outcome.investigators[0].deck == {PRICE: 1, FILLER: 20}


def test_the_price_of_failure_hurts_can_advance_the_agenda_and_turns_back(table):
    roland = alone_in_the_study(table)
    table.game.agenda.doom = 2

    roland.draw_card("The Price of Failure")

    assert (roland.damage, roland.horror, table.game.agenda.facts.stage) == (2, 4, 2)
    assert names(roland.discard) == ["Dark Pact"]
    assert finish(table).deck == {DARK_PACT: 1, FILLER: 20}


def test_the_price_is_paid_even_if_it_defeats_you(table):
    roland = alone_in_the_study(table, damage=8)

    roland.draw_card("The Price of Failure")

    assert table.outcome.investigators[0].deck == {DARK_PACT: 1, FILLER: 20}


STAGES = [(DOOMED, 1, "doom approaches", ACCURSED_FATE), (ACCURSED_FATE, 2, "the hour is nigh", BELL)]


@pytest.mark.parametrize(("curse", "horror", "omen", "successor"), STAGES)
def test_a_curse_is_first_only_recorded_whatever_others_have_recorded(table, curse, horror, omen, successor):
    roland = alone_in_the_study(table)
    table.game.record = (f"{omen} for Daisy Walker",)

    roland.draw_card(curse)

    assert (roland.horror, finish(table).deck) == (horror, {curse: 1, FILLER: 20})
    assert f"{omen} for Roland Banks" in table.outcome.record


@pytest.mark.parametrize(("curse", "horror", "omen", "successor"), STAGES)
def test_a_curse_already_recorded_gives_way_to_the_next_under_the_deck(table, curse, horror, omen, successor):
    roland = alone_in_the_study(table)
    table.game.record = (f"{omen} for Roland Banks",)

    roland.draw_card(curse)

    assert (roland.horror, roland.deck[-1].code, roland.discard) == (horror, successor, [])
    assert finish(table).deck == {successor: 1, FILLER: 20}


def test_the_bell_tolls_kills(table):
    alone_in_the_study(table).draw_card("The Bell Tolls")

    roland = table.outcome.investigators[0]
    assert (roland.fate, roland.lost, roland.physical_trauma) == ("defeated", "killed", 0)


@pytest.mark.parametrize(
    ("held", "first_stage", "trait"),
    [(PRICE, DARK_PACT, "Pact"), (ACCURSED_FATE, DOOMED, "Curse"), (BELL, DOOMED, "Curse")],
)
def test_ruling_04038_04040_a_weakness_that_was_swapped_out_stays_out_of_the_pool(held, first_stage, trait):
    def drawn(taken):
        return {draw_weakness(Randomness(seed), "", 1, taken, trait=trait, campaign=True) for seed in range(80)}

    assert drawn([]) - drawn([held]) == {first_stage}
