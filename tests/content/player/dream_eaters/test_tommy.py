import pytest


def names(cards):
    return [card.name for card in cards]


def test_tommy_is_paid_for_a_defeated_asset_and_shuffles_it_in(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"])
    dog = tommy.find("Guard Dog")
    dog.damage = 2

    tommy.take(horror=1)
    tommy.choose(dog)
    tommy.use("Tommy Muldoon")

    assert tommy.resources == 5 + 3
    assert dog in tommy.deck
    assert (dog.damage, dog.horror) == (0, 0)


def test_tommy_may_let_the_asset_be_discarded(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"])

    tommy.take(horror=1)
    tommy.choose("Guard Dog")
    tommy.decline()

    assert tommy.resources == 5
    assert names(tommy.discard) == ["Guard Dog"]


def test_tommy_is_paid_for_each_asset_that_falls_at_once(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog", "Leather Coat"])

    tommy.take(damage=2, horror=1)
    tommy.choose("Leather Coat", "Leather Coat", "Guard Dog")
    tommy.use("Tommy Muldoon")
    tommy.use("Tommy Muldoon")

    assert tommy.resources == 5 + 3
    assert len(tommy.deck) == 22


def test_tommy_gets_nothing_for_an_asset_that_is_only_discarded(table):
    tommy = table.seat("Tommy Muldoon", in_play=["01018"])
    cop = tommy.find("01018")
    cop.damage = 1
    ghoul = table.spawn("Ghoul Minion", engaged_with=tommy)

    tommy.use(cop, target=ghoul)

    assert tommy.resources == 5
    assert tommy.discard == [cop]


def test_tommy_gets_nothing_for_the_asset_of_another(table):
    tommy = table.seat("Tommy Muldoon")
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])

    roland.take(horror=1)
    roland.choose("Guard Dog")

    assert tommy.resources == 5
    assert names(roland.discard) == ["Guard Dog"]


def test_with_an_empty_deck_tommy_is_paid_but_the_asset_is_discarded(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"], deck_size=0)

    tommy.take(horror=1)
    tommy.choose("Guard Dog")
    tommy.use("Tommy Muldoon")

    assert tommy.resources == 6
    assert names(tommy.discard) == ["Guard Dog"]


def test_a_dying_guard_dog_bites_and_then_pays_tommy(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=tommy)

    table.phase("enemy")
    tommy.choose("Guard Dog", "Guard Dog")
    tommy.use("Guard Dog")
    tommy.use("Tommy Muldoon")

    assert ghoul.damage == 1
    assert tommy.resources == 5 + 2


def test_tommys_elder_sign_is_plus_two_with_nothing_to_move(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Knife"], damage=2)

    tommy.test("combat", 6, token="elder sign")

    assert table.last_test == (True, 6, 6)
    assert tommy.damage == 2


@pytest.mark.parametrize(
    ("move", "on_tommy", "on_dog"),
    [
        ("1 damage to Guard Dog", (2, 2), (2, 0)),
        ("1 damage from Guard Dog", (4, 2), (0, 0)),
        ("Nothing", (3, 2), (1, 0)),
    ],
)
def test_tommys_elder_sign_moves_harm_either_way(table, move, on_tommy, on_dog):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"], damage=3, horror=2)
    dog = tommy.find("Guard Dog")
    dog.damage = 1

    tommy.test("combat", 1, token="elder sign")
    tommy.choose(move)

    assert (tommy.damage, tommy.horror) == on_tommy
    assert (dog.damage, dog.horror) == on_dog


def test_tommys_elder_sign_moves_two_at_most_and_no_more_than_fits(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"], damage=3, horror=3)

    tommy.test("combat", 1, token="elder sign")

    assert sorted(table.labels) == [
        "1 damage and 1 horror to Guard Dog",
        "1 damage to Guard Dog",
        "1 horror to Guard Dog",
        "2 damage to Guard Dog",
        "Nothing",
    ]
    tommy.choose("1 damage and 1 horror")
    tommy.use("Tommy Muldoon")
    assert (tommy.damage, tommy.horror, tommy.resources) == (2, 2, 7)


def test_becky_spends_ammo_for_two_combat_and_a_damage(table):
    tommy = table.seat("Tommy Muldoon", hand=["Becky"])
    tommy.play("Becky")
    priest = table.spawn("Ghoul Priest", engaged_with=tommy)

    tommy.use("Becky", target=priest, token=-2)

    assert table.last_test == (True, 4, 4)
    assert (priest.damage, tommy.find("Becky").uses, tommy.resources) == (2, 1, 3)


def test_becky_needs_ammo(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Becky"])
    table.spawn("Ghoul Minion", engaged_with=tommy)
    tommy.find("Becky").uses = 0

    assert not tommy.can("use", "Becky")


@pytest.mark.parametrize("ammo", [0, 2, 3])
def test_becky_takes_any_share_of_tommys_pay(table, ammo):
    tommy = table.seat("Tommy Muldoon", in_play=["Becky", "Guard Dog"])
    tommy.find("Guard Dog").damage = 2

    tommy.take(horror=1)
    tommy.choose("Guard Dog")
    tommy.use("Tommy Muldoon")
    tommy.choose(ammo)

    assert tommy.find("Becky").uses == 2 + ammo
    assert tommy.resources == 5 + 3 - ammo


def test_rookie_mistake_discards_each_hurt_asset_and_pays_nothing(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog", "Holy Rosary", "Leather Coat"])
    tommy.find("Guard Dog").damage = 1
    tommy.find("Holy Rosary").horror = 1

    tommy.draw_card("Rookie Mistake")

    assert names(tommy.assets) == ["Leather Coat"]
    assert names(tommy.discard) == ["Guard Dog", "Holy Rosary", "Rookie Mistake"]
    assert tommy.resources == 5


def test_rookie_mistake_returns_to_the_deck_if_it_discards_nothing(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"], damage=1)
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    roland.find("Guard Dog").damage = 1

    mistake = tommy.draw_card("Rookie Mistake")

    assert mistake in tommy.deck
    assert names(tommy.assets) == names(roland.assets) == ["Guard Dog"]


def test_rookie_mistake_cannot_return_to_an_empty_deck(table):
    tommy = table.seat("Tommy Muldoon", deck_size=0)

    mistake = tommy.draw_card("Rookie Mistake")

    assert tommy.discard == [mistake]


def test_miss_doyle_recalls_her_cats_as_tommy_shuffles_her_in(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Miss Doyle", "Zeal"], deck=["Hope", "Augur"])
    doyle = tommy.find("Miss Doyle")

    tommy.take(damage=2)
    tommy.choose(doyle, doyle)
    tommy.use("Tommy Muldoon")

    assert (tommy.resources, doyle.zone) == (7, "deck")
    assert sorted(names(tommy.bonded)) == ["Augur", "Hope", "Zeal"]
