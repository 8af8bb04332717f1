import pytest

from tests.rules.props import names


@pytest.mark.parametrize(("token", "damage"), [(0, 1), (-4, 0)])
def test_self_destructive_hurts_once_for_each_blow_dealt(table, token, damage):
    roland = table.seat("Roland Banks", in_play=["Self-Destructive", "Machete"])
    table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use("Machete", token=token)

    assert roland.damage == damage


def test_obsessive_discards_a_card_that_is_no_weakness_as_your_turn_begins(table):
    roland = table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", in_play=["Obsessive"], hand=[*["Dark Memory"] * 5, "Knife"])
    table.begin_turn(roland)
    assert daisy.discard == []

    table.begin_turn(daisy)
    table.begin_turn(daisy)

    assert names(daisy.discard) == ["Knife"]


@pytest.mark.parametrize(("token", "zone"), [(0, "discard"), (-1, "hand")])
def test_reckless_is_committed_alone_and_comes_back_after_a_failure(table, token, zone):
    roland = table.seat("Roland Banks", hand=["Reckless", "Guts"])
    table.seat("Daisy Walker", hand=["Guts"])

    roland.test("willpower", 3, token=token, pause=True)
    roland.commit("Reckless")

    assert (table.prompt, roland.find("Reckless").zone) == (None, zone)


def test_reckless_goes_neither_after_another_card_nor_to_anothers_test(table):
    roland = table.seat("Roland Banks", hand=["Reckless", "Guts"])
    daisy = table.seat("Daisy Walker")

    daisy.test("combat", 9, token=0, pause=True)
    assert table.prompt is None
    roland.test("willpower", 9, token=0, pause=True)
    roland.commit("Guts")

    assert table.prompt is None


@pytest.mark.parametrize(("zone", "resources"), [("hand", 3), ("discard", 5)])
def test_reckless_costs_two_resources_while_it_is_held(table, zone, resources):
    roland = table.seat("Roland Banks", **{zone: ["Reckless"]})

    table.end_turn()

    assert roland.resources == resources


@pytest.mark.parametrize(("token", "harm"), [("auto-fail", 1), (-8, 0)])
def test_nihilism_answers_the_auto_fail_token(table, token, harm):
    roland = table.seat("Roland Banks", in_play=["Nihilism"])

    roland.test("combat", 2, token=token)

    assert (roland.damage, roland.horror) == (harm, harm)


def test_nihilism_hurts_once_for_a_cancelled_auto_fail(table):
    wendy = table.seat("Wendy Adams", in_play=["Nihilism"], hand=["Filler"])

    wendy.test("agility", 2, token=["auto-fail", 0])
    wendy.use(wendy)

    assert (table.last_test[0], wendy.damage, wendy.horror) == (True, 1, 1)


def test_nihilism_hurts_for_an_ignored_auto_fail(table):
    roland = table.seat("Roland Banks", in_play=["Nihilism", "Grotesque Statue (4)"])

    roland.test("combat", 2, token=["auto-fail", 0])
    roland.use("Grotesque Statue")
    roland.choose("0")

    assert (table.last_test[0], roland.damage, roland.horror) == (True, 1, 1)


@pytest.mark.parametrize(("token", "horror"), [(0, 0), (-1, 1)])
def test_atychiphobia_answers_your_failures(table, token, horror):
    roland, daisy = table.seat("Roland Banks", in_play=["Atychiphobia"]), table.seat("Daisy Walker")

    daisy.test("combat", 9, token=0)
    roland.test("combat", 4, token=token)

    assert roland.horror == horror
