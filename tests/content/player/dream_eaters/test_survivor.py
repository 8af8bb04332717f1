import pytest

from arkham.rules import do
from arkham.rules.terms import Zone
from arkham.testing import Table

CATS = ["Augur", "Hope", "Zeal"]
DISCOVERY = "Fortuitous Discovery"


def names(cards):
    return sorted(card.name for card in cards)


def cats(cards):
    return [name for name in names(cards) if name in CATS]


def test_miss_doyle_brings_one_cat_and_shuffles_in_the_others(table):
    wendy = table.seat("Wendy Adams", hand=["Miss Doyle"], bonded=CATS)

    wendy.play("Miss Doyle")

    assert (len(cats(wendy.assets)), len(cats(wendy.deck)), wendy.bonded) == (1, 2, [])
    assert (wendy.find("Miss Doyle").in_play, wendy.resources) == (True, 2)


def test_any_of_the_cats_may_come_first():
    firsts = set()
    for seed in range(20):
        wendy = Table(seed).seat("Wendy Adams", hand=["Miss Doyle"], bonded=CATS)
        wendy.play("Miss Doyle")
        firsts.update(cats(wendy.assets))

    assert sorted(firsts) == CATS


@pytest.mark.parametrize("zone", ["hand", "deck", "discard"])
def test_the_cats_leave_with_miss_doyle_wherever_they_are(table, zone):
    patrice = table.seat("Patrice Hathaway", in_play=["Miss Doyle", "Hope"], **{zone: ["Zeal", "Augur"]})

    patrice.take(damage=2)
    patrice.choose("Miss Doyle", "Miss Doyle")

    assert (names(patrice.bonded), names(patrice.discard), patrice.assets) == (CATS, ["Miss Doyle"], [])


def test_finding_the_cats_is_not_a_search(table):
    mandy = table.seat("Mandy Thompson", in_play=["Miss Doyle"], deck=["Shocking Discovery", *CATS])

    table.run(lambda: do.discard(mandy.find("Miss Doyle")))

    assert (names(mandy.bonded), names(mandy.discard)) == (CATS, ["Miss Doyle"])


def test_miss_doyle_brings_the_cats_again_when_she_returns(table):
    wendy = table.seat("Wendy Adams", in_play=["Miss Doyle", "Hope"], discard=["Zeal", "Augur"])
    table.run(lambda: do.return_to_hand(wendy.find("Miss Doyle")))

    wendy.play("Miss Doyle")

    assert (len(cats(wendy.assets)), len(cats(wendy.deck))) == (1, 2)


def test_a_cat_that_is_a_swarm_card_cannot_be_found(table):
    wendy = table.seat("Wendy Adams", in_play=["Miss Doyle", "Hope"], deck=["Zeal", "Augur"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=wendy, swarm=1)

    table.run(lambda: do.discard(wendy.find("Miss Doyle")))

    assert (names(wendy.bonded), len(zoog.swarm)) == (["Augur", "Hope"], 1)


def test_a_lone_spare_cat_is_not_shuffled_into_an_empty_deck(table):
    wendy = table.seat("Wendy Adams", hand=["Miss Doyle"], bonded=["Hope", "Zeal"], deck_size=0)

    wendy.play("Miss Doyle")

    assert (len(cats(wendy.assets)), wendy.deck, len(wendy.bonded)) == (1, [], 1)


@pytest.mark.parametrize(("old", "new"), [("Hope", "Zeal"), ("Zeal", "Augur"), ("Augur", "Hope")])
def test_a_cat_is_fast_and_drives_out_the_last(table, old, new):
    wendy = table.seat("Wendy Adams", in_play=["Miss Doyle", old], hand=CATS)

    wendy.play(new)

    assert (names(wendy.assets), names(wendy.discard)) == (sorted(["Miss Doyle", new]), [old])
    assert (wendy.actions, wendy.resources, len(wendy.hand)) == (3, 4, 2)


def test_hope_evades_from_a_base_of_five(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Hope"], discard=["Zeal"])
    priest = table.spawn("Ghoul Priest", engaged_with=patrice)

    patrice.use("Hope", token=-1)
    patrice.choose("Exhaust")

    assert table.last_test == (True, 4, 4)
    assert (priest.exhausted, patrice.find("Hope").exhausted) == (True, True)


def test_zeal_fights_from_a_base_of_five_with_modifiers_on_top(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Zeal", "01018"])
    gug = table.spawn("Laboring Gug", engaged_with=patrice)

    patrice.use("Zeal", token=-1)
    patrice.choose("Exhaust")

    assert table.last_test == (True, 5, 5)
    assert gug.damage == 1


def test_augur_investigates_from_a_base_of_five_and_can_fail(table):
    patrice = table.seat("Patrice Hathaway", at=table.location("Cellar", clues=1), in_play=["Augur"])

    patrice.use("Augur", token=-2)
    patrice.choose("Exhaust")

    assert table.last_test == (False, 3, 4)
    assert not patrice.can("use", "Augur")  # Once exhausted, she cannot be discarded either.


def test_hope_and_zeal_need_an_enemy(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Hope", "Zeal"])

    assert not patrice.can("use")


@pytest.mark.parametrize(
    ("cat", "outcome"), [("Hope", (True, 0, 0)), ("Zeal", (False, 1, 0)), ("Augur", (False, 0, 1))]
)
def test_a_discarded_cat_succeeds_with_no_token(table, cat, outcome):
    patrice = table.seat("Patrice Hathaway", at=table.location("Cellar", clues=1), in_play=[cat])
    ghoul = table.spawn("Icy Ghoul", engaged_with=patrice)

    patrice.use(cat)
    patrice.choose("Discard")

    assert table.last_test == (True, 5, 0)
    assert (ghoul.exhausted, ghoul.damage, patrice.clues) == outcome
    assert patrice.damage == (2 if cat == "Augur" else 0)
    assert names(patrice.discard) == [cat]


def test_a_discarded_cat_brings_back_another_even_one_committed_to_its_test(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Augur"], hand=["Hope"], discard=["Zeal"])

    patrice.use("Augur", commit=["Hope"])
    patrice.choose("Discard", "Hope")

    assert table.last_test == (True, 6, 0)
    assert (names(patrice.assets), cats(patrice.deck), names(patrice.discard)) == (["Hope"], ["Augur"], ["Zeal"])
    assert patrice.resources == 5


def test_bringing_back_a_cat_is_optional(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Augur"], discard=["Zeal"])

    patrice.use("Augur")
    patrice.choose("Discard", "Neither")

    assert names(patrice.discard) == ["Augur", "Zeal"]


def test_a_cat_cannot_be_shuffled_into_an_empty_deck(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Augur"], discard=["Zeal"], deck_size=0)

    patrice.use("Augur")
    patrice.choose("Discard")

    assert names(patrice.discard) == ["Augur", "Zeal"]


def test_augur_finishes_her_investigation_after_miss_doyle_falls(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Miss Doyle", "Augur"], discard=["Hope", "Zeal"])
    patrice.location.clues = patrice.find("Miss Doyle").damage = 1
    table.spawn("Swarm of Rats", engaged_with=patrice)

    patrice.use("Augur")
    patrice.choose("Discard", "Miss Doyle")

    assert (patrice.clues, names(patrice.bonded)) == (1, CATS)


@pytest.mark.parametrize("cat", ["Hope", "Zeal"])
def test_a_cat_sees_off_the_watcher(table, cat):
    patrice = table.seat("Patrice Hathaway", in_play=[cat])
    watcher = patrice.draw_card("Watcher from Another Dimension")

    patrice.use(cat)
    patrice.choose("Discard")

    assert watcher.zone is Zone.DISCARD


@pytest.mark.parametrize("x", [0, 1, 2])
def test_fortuitous_discovery_grows_with_the_copies_discarded(table, x):
    patrice = table.seat("Patrice Hathaway", hand=[DISCOVERY], discard=[DISCOVERY] * x)
    table.seat("Daisy Walker", discard=[DISCOVERY])
    patrice.location.clues = 4

    patrice.play(DISCOVERY, token=0)

    assert table.last_test == (True, 2 + x, 2)
    assert (patrice.resources, patrice.clues, patrice.actions) == (5 - x, 1 + x, 2)


def test_fortuitous_discovery_must_be_paid_in_full(table):
    patrice = table.seat("Patrice Hathaway", hand=[DISCOVERY], discard=[DISCOVERY] * 2, resources=1)

    assert not patrice.can("play", DISCOVERY)


def test_a_failed_fortuitous_discovery_finds_nothing(table):
    patrice = table.seat("Patrice Hathaway", hand=[DISCOVERY], discard=[DISCOVERY] * 2)
    patrice.location.clues = 4

    patrice.play(DISCOVERY, token=-3)

    assert patrice.clues == 0


def test_fortuitous_discovery_played_from_the_discard_pile_does_not_count_itself(table):
    wendy = table.seat("Wendy Adams", in_play=["Wendy's Amulet"], discard=[DISCOVERY] * 2)
    wendy.location.clues = 4

    wendy.play(DISCOVERY, token=0)

    assert (wendy.resources, wendy.clues) == (4, 2)


def test_x_is_fixed_before_the_test(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Patrice's Violin"], hand=[DISCOVERY] * 2)
    patrice.location.clues = 4

    patrice.play(DISCOVERY, token=0, pause=True)
    patrice.use("Patrice's Violin")
    patrice.choose("A resource")

    assert table.last_test == (True, 2, 2)
    assert patrice.clues == 1
