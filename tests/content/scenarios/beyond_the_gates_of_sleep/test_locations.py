import pytest

from arkham.rules import do, values
from arkham.rules.geography import connections

PATH = "The Enchanted Path"
RING = ["Mystical Forest", "The Moon-Tree", "Village of Zoogs", "Stone Trapdoor", "Great Stone Circle", "Fungal Forest"]


def woods(table, subtitle, **state):
    return table.location(f"Enchanted Woods ({subtitle})", **state)


@pytest.mark.parametrize(
    ("stairs", "held", "horror"),
    [("Seventy Steps", 5, 0), ("Seventy Steps", 7, 2), ("Seven Hundred Steps", 3, 0), ("Seven Hundred Steps", 4, 1)],
)
def test_leaving_the_stairs_costs_horror_for_a_full_hand(table, stairs, held, horror):
    tommy = table.seat("Tommy Muldoon", at="The Cavern of Flame", hand=["Filler"] * held)
    table.location(stairs)

    tommy.move(stairs)
    assert tommy.horror == 0
    tommy.move("The Cavern of Flame")

    assert tommy.horror == horror


@pytest.mark.parametrize("stairs", ["Seventy Steps", "Seven Hundred Steps"])
def test_on_the_stairs_you_may_drop_cards_but_not_weaknesses(table, stairs):
    tommy = table.seat("Tommy Muldoon", at=stairs, hand=["Knife", "Dark Memory"])

    tommy.use(stairs)

    assert ([card.name for card in tommy.discard], tommy.actions) == (["Knife"], 3)
    assert not tommy.can("use", stairs)


@pytest.mark.parametrize(
    ("here", "there"),
    [
        ("Seventy Steps", "The Cavern of Flame"),
        ("Seven Hundred Steps", "Base of the Steps"),
        ("Base of the Steps", PATH),
    ],
)
def test_the_way_down_is_closed_until_the_clues_are_found_and_then_stays_open(table, here, there):
    tommy = table.seat("Tommy Muldoon", at=table.location(here, clues=1))
    below = table.location(there, revealed=False)
    assert not tommy.can("move")

    tommy.investigate(token=0)
    assert tommy.can("move", target=below)
    table.put(table.seat("Agnes Baker"), below)
    tommy.at.clues = 1

    assert tommy.can("move", target=below)


def test_the_cavern_burns_those_in_it_as_the_mythos_phase_ends(table):
    seats = [table.seat(name, at="The Cavern of Flame") for name in ("Tommy Muldoon", "Tony Morgan")]
    seats.append(table.seat("Daisy Walker", at="Seventy Steps"))

    table.phase("upkeep")
    table.phase("mythos")

    assert [seat.damage for seat in seats] == [1, 1, 0]


def test_the_base_of_the_steps_tests_against_the_hand_left_after_committing(table):
    tommy = table.seat("Tommy Muldoon", at="Seven Hundred Steps", hand=["Holy Rosary", "Filler", "Filler"])

    tommy.move(table.location("Base of the Steps", revealed=False), token=-2, commit=["Holy Rosary"])

    assert table.last_test == (True, 2, 2)
    assert (len(tommy.hand), tommy.horror) == (2, 0)


def test_failing_at_the_base_of_the_steps_costs_each_card_or_a_horror(table):
    tommy = table.seat("Tommy Muldoon", at="Seven Hundred Steps", hand=["Knife", "Machete", "Dark Memory"])

    tommy.move(table.location("Base of the Steps"), token=-1)
    assert not any("Dark Memory" in label for label in table.labels)
    tommy.choose("Knife")
    tommy.decline()

    assert (len(tommy.hand), tommy.horror) == (2, 2)


def test_the_base_of_the_steps_does_not_test_an_empty_hand(table):
    tommy = table.seat("Tommy Muldoon", at="Seven Hundred Steps")

    tommy.move(table.location("Base of the Steps"))

    assert not any("tests" in line for line in table.log)


def test_the_path_leads_to_all_woods_and_is_darker_for_the_unrevealed(table):
    tommy = table.seat("Tommy Muldoon", at=PATH)
    all_woods = [woods(table, name, revealed=name == "Fungal Forest") for name in RING[2:]]

    assert set(connections(tommy.at)) == set(all_woods)
    assert values.shroud(tommy.at) == 2 + 3
    assert values.shroud(all_woods[-1]) == 5


def test_waiting_on_the_path_takes_a_whole_turn_for_one_clue(table):
    tommy = table.seat("Tommy Muldoon", at=PATH)
    table.seat("Agnes Baker")

    tommy.use(PATH)

    assert (tommy.at.clues, tommy.clues, tommy.actions) == (1, 0, 0)


def test_revealed_woods_link_in_a_ring_without_the_lost_woods(table):
    path = table.seat("Tommy Muldoon", at=PATH).at
    ring, lost = [woods(table, name) for name in RING], woods(table, "Lost Woods")

    for position, place in enumerate(ring):
        assert set(connections(place)) == {path, ring[position - 1], ring[(position + 1) % 6]}
    assert connections(lost) == [path]


def test_unrevealed_woods_link_only_to_the_path(table):
    path = table.seat("Tommy Muldoon", at=PATH).at
    known, unknown = woods(table, RING[0]), woods(table, RING[1], revealed=False)

    assert connections(known) == connections(unknown) == [path]


def test_leaving_the_mystical_forest_costs_a_card_per_clue(table):
    tommy = table.seat("Tommy Muldoon", at=woods(table, "Mystical Forest", clues=2), hand=["Knife", "Dark Memory"])
    table.location(PATH)
    assert not tommy.can("move")
    tommy.give("Guts")

    tommy.move(PATH)

    assert [card.name for card in tommy.hand] == ["Dark Memory"]


def test_entering_the_mystical_forest_is_free_and_so_is_leaving_it_cleared(table):
    tommy = table.seat("Tommy Muldoon", at=PATH, hand=["Knife"])

    tommy.move(woods(table, "Mystical Forest", revealed=False))
    tommy.investigate(token=+1)
    tommy.move(PATH)

    assert (tommy.clues, len(tommy.hand)) == (1, 1)


@pytest.mark.parametrize(("enemy", "swarm"), [("Furtive Zoog", 2), ("Ancient Zoog", 0), ("Swarm of Spiders", 2)])
def test_the_village_adds_a_card_to_a_swarming_zoog_that_spawns_there(table, enemy, swarm):
    tommy = table.seat("Tommy Muldoon", at=woods(table, "Village of Zoogs"))

    assert len(tommy.encounter(enemy).swarm) == swarm


@pytest.mark.parametrize(("revealed", "swarm"), [(True, 3), (False, 2)])
def test_the_village_works_from_afar_but_only_once_revealed(table, revealed, swarm):
    tommy = table.seat("Tommy Muldoon", at=PATH)
    woods(table, "Village of Zoogs", revealed=revealed)

    assert len(tommy.encounter("Inconspicuous Zoog").swarm) == swarm
    assert len(tommy.encounter("Furtive Zoog").swarm) == 1


def test_revealing_the_stone_circle_wakes_the_gug(table):
    tommy = table.seat("Tommy Muldoon", at=PATH)
    gug = table.set_aside("Laboring Gug")

    tommy.move(woods(table, "Great Stone Circle", revealed=False))

    assert gug.engaged is tommy.card


def test_the_trapdoor_is_darker_for_each_card_that_the_investigator_still_holds(table):
    tommy = table.seat("Tommy Muldoon", at=woods(table, "Stone Trapdoor"), hand=["Flashlight", "Filler", "Filler"])
    table.seat("Agnes Baker", hand=["Filler"] * 5)
    assert values.shroud(tommy.at) == 2

    tommy.investigate(token=0, commit=["Flashlight"])

    assert table.last_test == (True, 4, 4)


@pytest.mark.parametrize(("choice", "horror", "actions"), [("horror", 2, 2), ("actions", 0, 0)])
def test_the_moon_tree_takes_horror_or_your_actions(table, choice, horror, actions):
    tommy = table.seat("Tommy Muldoon", at=PATH)

    tommy.move(woods(table, "The Moon-Tree", revealed=False))
    tommy.choose(choice)

    assert (tommy.horror, tommy.actions) == (horror, actions)


def test_the_moon_tree_takes_horror_from_someone_with_no_action_to_lose(table):
    tommy = table.seat("Tommy Muldoon", at=PATH)
    tommy.actions = 1

    tommy.move(woods(table, "The Moon-Tree"))

    assert tommy.horror == 2


def test_the_moon_tree_takes_additional_actions_too(table):
    daisy = table.seat("Daisy Walker", at=PATH, in_play=["Old Book of Lore"])
    daisy.actions = 1

    daisy.move(woods(table, "The Moon-Tree"))
    daisy.choose("actions")

    assert daisy.horror == 0
    assert not daisy.can("use", "Old Book of Lore")


@pytest.mark.parametrize(
    ("token", "harm"),
    [("skull", 1), ("cultist", 1), ("tablet", 1), ("elder thing", 1), ("auto-fail", 1), ("elder sign", 0), (-8, 0)],
)
def test_the_fungal_forest_poisons_on_a_bad_symbol(table, token, harm):
    tommy = table.seat("Tommy Muldoon", at=PATH)
    skids = table.seat("Skids O'Toole", at=woods(table, "Fungal Forest"))

    table.begin_turn(tommy)
    table.begin_turn(skids, token=token)

    assert (skids.damage, skids.actions) == (harm, 3 - harm)
    assert (tommy.damage, tommy.actions) == (0, 3)


def test_staying_in_the_lost_woods_places_one_doom_once(table):
    tommy = table.seat("Tommy Muldoon", at=PATH)

    tommy.move(woods(table, "Lost Woods", revealed=False))
    assert table.game.agenda.doom == 0
    table.phase("upkeep")
    assert table.game.agenda.doom == 1
    table.phase("upkeep")

    assert table.game.agenda.doom == 1


def test_leaving_the_lost_woods_in_time_is_enough_even_if_you_return(table):
    tommy = table.seat("Tommy Muldoon", at=PATH)
    lost = woods(table, "Lost Woods", revealed=False)

    tommy.move(lost)
    tommy.move(PATH)
    tommy.move(lost)
    table.phase("upkeep")

    assert table.game.agenda.doom == 0


def test_only_the_one_who_revealed_the_lost_woods_can_find_the_way_out(table):
    tommy, agnes = table.seat("Tommy Muldoon", at=PATH), table.seat("Agnes Baker")
    lost = woods(table, "Lost Woods", revealed=False)
    tommy.move(lost)

    table.begin_turn(agnes)
    agnes.move(lost)
    agnes.move(PATH)
    table.phase("upkeep")

    assert table.game.agenda.doom == 1


def test_someone_who_is_defeated_in_the_lost_woods_places_no_doom(table):
    table.seat("Agnes Baker", at=PATH)
    tommy = table.seat("Tommy Muldoon")
    table.begin_turn(tommy)
    tommy.move(woods(table, "Lost Woods", revealed=False))

    table.run(lambda: do.defeat_investigator(tommy.card))
    table.phase("upkeep")

    assert table.game.agenda.doom == 0
