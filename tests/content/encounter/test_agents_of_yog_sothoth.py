import pytest

from tests.rules.props import names


def test_the_observer_goes_for_the_smallest_hand(table):
    table.seat("Tommy Muldoon", hand=["Filler"])
    daisy = table.seat("Daisy Walker")
    observer = table.spawn("Yithian Observer", exhausted=True)

    table.phase("upkeep")

    assert observer.engaged is daisy.card


@pytest.mark.parametrize(("hand", "harm"), [(["Knife"], 1), ([], 2)])
def test_the_observer_takes_a_card_or_hits_harder(table, hand, harm):
    tommy = table.seat("Tommy Muldoon", hand=hand)
    table.spawn("Yithian Observer", engaged_with=tommy)

    table.phase("enemy")

    assert (names(tommy.discard), tommy.damage, tommy.horror) == (hand, harm, harm)


def test_a_dodged_observer_takes_nothing(table):
    tommy = table.seat("Tommy Muldoon", hand=["Dodge", "Knife"])
    table.spawn("Yithian Observer", engaged_with=tommy)

    table.phase("enemy")
    tommy.play("Dodge")

    assert (names(tommy.hand), tommy.damage) == (["Knife"], 0)


def test_the_observer_can_take_the_very_card_that_provoked_it(table):
    tommy = table.seat("Tommy Muldoon", hand=["Machete"])
    table.spawn("Yithian Observer", engaged_with=tommy)

    tommy.play("Machete")

    assert (names(tommy.discard), tommy.assets, tommy.resources, tommy.damage) == (["Machete"], [], 2, 1)


@pytest.mark.parametrize(("answer", "cards", "doom", "horror"), [("Draw", 2, 2, 0), ("horror", 0, 0, 2)])
def test_the_offer_of_power(table, answer, cards, doom, horror):
    tommy = table.seat("Tommy Muldoon")

    tommy.encounter("Offer of Power")
    tommy.choose(answer)

    assert (len(tommy.hand), table.game.agenda.doom, tommy.horror) == (cards, doom, horror)


def test_accepting_the_offer_can_advance_the_agenda(table):
    tommy = table.seat("Tommy Muldoon")
    table.set_up("2")
    table.game.agenda.doom = 4

    tommy.encounter("Offer of Power")
    tommy.choose("Draw")

    assert (table.game.agenda.code, table.game.agenda.doom) == ("01122", 0)
