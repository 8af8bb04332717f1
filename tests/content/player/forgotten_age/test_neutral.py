import pytest

from arkham.rules import do, values
from arkham.rules.terms import Skill
from tests.rules.props import names


@pytest.mark.parametrize(("backpack", "depth"), [("04037", 6), ("53011", 12)])
def test_a_backpack_holds_up_to_three_items_or_supplies_from_the_top_of_the_deck(table, backpack, depth):
    top = ["Knife", "Emergency Cache", "Guard Dog", "Flashlight", *["Filler"] * (depth - 5), "Kukri", "Machete"]
    roland = table.seat("Roland Banks", hand=[backpack], deck=top)

    roland.play("Backpack")
    roland.use("Backpack")
    assert sorted(table.labels) == ["Done", "Emergency Cache", "Flashlight", "Knife", "Kukri"]
    roland.choose("Knife", "Kukri", "Emergency Cache")

    assert names(roland.find(backpack).beneath) == ["Knife", "Kukri", "Emergency Cache"]


@pytest.mark.parametrize(("backpack", "resources"), [("04037", 5), ("53011", 6)])
def test_packed_cards_are_played_as_usual_and_the_empty_backpack_is_discarded(table, backpack, resources):
    roland = table.seat("Roland Banks", hand=[backpack], deck=["Knife", "Emergency Cache"])
    roland.play("Backpack")
    roland.use("Backpack")
    roland.choose("Knife", "Emergency Cache")

    roland.play("Knife")
    assert names(roland.play_area) == ["Backpack", "Knife"]
    roland.play("Emergency Cache")

    assert (names(roland.play_area), roland.resources, roland.actions) == (["Knife"], resources, 0)


def test_ruling_04037_you_see_the_packed_cards_but_they_are_not_in_your_hand(table):
    roland = table.seat("Roland Banks", hand=["04037"], deck=["Knife"])
    roland.play("Backpack")
    roland.use("Backpack")
    roland.choose("Knife")

    roland.test("combat", 1, token=0, pause=True)

    assert table.prompt is None
    assert names(table.view(roland).investigators[0].play_area[0].beneath) == ["Knife"]


def test_a_backpack_that_is_not_packed_is_discarded(table):
    roland = table.seat("Roland Banks", hand=["04037"])

    roland.play("Backpack")
    roland.decline()

    assert names(roland.discard) == ["Backpack"]


def test_trench_coat_helps_only_in_evading(table):
    roland = table.seat("Roland Banks", in_play=["Trench Coat"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.test("agility", 2, token=0)
    assert table.last_test == (True, 2, 2)
    roland.evade(ghoul, token=0)
    assert table.last_test == (True, 3, 2)


def test_ornate_bow_shoots_with_agility_and_is_reloaded_by_an_action(table):
    roland = table.seat("Roland Banks", in_play=["Ornate Bow"])
    ghoul, bow = table.spawn("Icy Ghoul", exhausted=True), roland.find("Ornate Bow")
    assert not roland.can("use", bow, ability="nock")

    roland.use(bow, token=0)
    assert (table.last_test, ghoul.damage, bow.uses) == ((True, 4, 3), 3, 0)
    roland.use(bow, ability="nock")
    table.run(lambda: do.add_uses(bow, 2))

    assert (bow.uses, roland.actions) == (1, 1)


@pytest.mark.parametrize(("trauma", "healed"), [(1, 1), (2, 2)])
@pytest.mark.parametrize(("ability", "harm", "kind"), [("mend", "damage", "physical"), ("soothe", "horror", "mental")])
def test_thermos_heals_more_for_someone_with_two_trauma(table, ability, harm, kind, trauma, healed):
    roland, daisy = table.seat("Roland Banks", in_play=["Thermos"]), table.seat("Daisy Walker", damage=3, horror=3)
    setattr(daisy, f"{kind}_trauma", trauma)

    roland.use("Thermos", daisy, ability)

    assert (getattr(daisy, harm), daisy.damage + daisy.horror) == (3 - healed, 6 - healed)
    assert (roland.find("Thermos").uses, roland.can("use", "Thermos")) == (2, False)


@pytest.mark.parametrize(("ways", "bonus"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_hemispheric_map_counts_the_connections_of_your_location(table, ways, bonus):
    roland = table.seat("Roland Banks", at="Rivertown", in_play=["Hemispheric Map"])
    for name in ["Your House", "Easttown", "Graveyard", "Miskatonic University", "01126"][:ways]:
        table.location(name)

    assert [values.skill(roland.card, skill) for skill in Skill] == [3 + bonus, 3 + bonus, 4, 2]


def test_timeworn_brand_has_an_attack_for_while_it_is_ready(table):
    roland = table.seat("Roland Banks", in_play=["Timeworn Brand"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use("Timeworn Brand", ability="slash", token=0)

    assert (table.last_test, ghoul.damage) == ((True, 6, 3), 2)


@pytest.mark.parametrize(
    ("name", "damage", "cards"), [("Ghoul Priest", 1, 3), ("Ghoul Priest", 0, 0), ("Icy Ghoul", 0, 0)]
)
def test_timeworn_brands_great_blow_comes_once_and_draws_for_a_slain_elite(table, name, damage, cards):
    roland = table.seat("Roland Banks", in_play=["Timeworn Brand"])
    enemy = table.spawn(name, engaged_with=roland, damage=damage)
    table.spawn("Swarm of Rats", exhausted=True)

    roland.use("Timeworn Brand", enemy, "smite", token=0)

    assert (table.last_test[1], len(roland.hand)) == (7, cards)
    assert not roland.can("use", "Timeworn Brand")
    roland.give("Timeworn Brand", "play_area")
    assert roland.can("use", "Timeworn Brand", ability="slash")
    assert not roland.can("use", "Timeworn Brand", ability="smite")


def test_timeworn_brand_draws_for_a_swarm_card_of_an_elite(table):
    roland = table.seat("Roland Banks", in_play=["Timeworn Brand"])
    horde = table.spawn("Horde of Night", engaged_with=roland, swarm=1)

    roland.use("Timeworn Brand", horde.swarm[0], "smite", token=0)
    roland.decline()

    assert len(roland.hand) == 3
