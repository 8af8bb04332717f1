import pytest


def test_three_actions_in_kadatheron_draw_five_cards(dreamlands):
    (daisy,) = dreamlands("Mnar")

    daisy.use("Kadatheron", ability="study")

    assert (len(daisy.hand), daisy.actions) == (5, 0)


def test_the_cylinders_hold_a_sign_and_attract_a_nightgaunt(dreamlands, unveil, signs, in_deck):
    (daisy,) = dreamlands("Mnar")

    unveil(daisy, "Kadatheron")

    assert (signs(), in_deck("Tenebrous Nightgaunt")) == (1, 1)


def test_sarnath_makes_sense_only_after_ib(table, dreamlands, unveil, signs, in_deck):
    (daisy,) = dreamlands("Mnar")
    table.put(daisy, "Sarnath")
    daisy.at.clues = 0
    assert not daisy.can("use", "Sarnath")

    unveil(daisy, "Ruins of Ib")
    assert signs() == 0
    unveil(daisy, "Sarnath")

    assert (signs(), in_deck("Tenebrous Nightgaunt")) == (1, 0)


@pytest.mark.parametrize(("token", "horror"), [(0, 0), (-1, 1), (-2, 1), (-3, 0)])
def test_a_narrow_success_at_sarnath_costs_a_horror(table, dreamlands, token, horror):
    (daisy,) = dreamlands("Mnar")
    table.put(daisy, "Sarnath")

    daisy.investigate(token=token)
    daisy.choose(*[daisy] * horror)

    assert daisy.horror == horror


@pytest.mark.parametrize(("token", "is_lost"), [("skull", True), (["cultist", 0], True), ("tablet", False)])
def test_an_ill_omen_while_investigating_ib_costs_an_asset(table, dreamlands, token, is_lost):
    (daisy,) = dreamlands("Mnar", in_play=["Knife"])
    table.put(daisy, "Ruins of Ib")
    daisy.test("intellect", 1, token="skull")

    daisy.investigate(token=token)
    daisy.choose(*["Knife"] * is_lost)

    assert daisy.find("Knife").in_play is not is_lost
