import pytest

from arkham.rules import do
from arkham.rules.geography import connections
from arkham.rules.terms import Zone

PRIEST = "Priest of a Thousand Masks"


def hosts(table):
    return [(enemy.name, enemy.at.name, len(enemy.swarm)) for enemy in table.game.enemies if enemy.host is None]


def test_the_first_agenda_brings_in_the_corsairs_and_the_discards(table, dreamlands, in_deck):
    dreamlands()
    table.run(lambda: do.discard(table.game.encounter_deck[0]))

    table.run(lambda: do.advance_agenda(table.game))

    assert (in_deck("Corsair of Leng"), len(table.game.encounter_deck), table.game.agenda.code) == (2, 27, "06121")


def test_only_clues_at_the_port_pay_for_the_ship_and_only_as_the_round_ends(table, dreamlands):
    daisy, skids = dreamlands(players=2)
    table.put(daisy, "Dylath-Leen")
    daisy.clues, skids.clues = 3, 2
    table.phase("upkeep")
    assert table.prompt is None
    table.put(skids, "Dylath-Leen")
    assert not daisy.can("use", table.game.act)

    table.phase("upkeep")
    daisy.use(table.game.act)
    daisy.choose(2, "Oriab")

    assert (table.game.act.code, daisy.clues, skids.clues) == ("06123", 0, 0)


def test_the_group_is_asked_once_and_may_stay(table, dreamlands):
    daisy, _ = dreamlands("Oriab", players=2)

    table.phase("upkeep")
    daisy.decline()

    assert (table.prompt, table.game.act.code) == (None, "06123")


def test_sailing_on_needs_everyone_at_the_same_port(table, dreamlands):
    _, skids = dreamlands("Timeless", players=2)
    table.put(skids, "Serannian")

    table.phase("upkeep")

    assert table.prompt is None


def test_leaving_the_skai_removes_its_creatures_and_adds_the_priests(table, dreamlands, sail, unveil, in_deck):
    (daisy,) = dreamlands(temple="Force")
    unveil(daisy, "Ulthar")

    sail("Mnar")

    gone = [card for card in table.game.cards if card.code in ("06145", "06151") or card.facts.encounter_set == "zoogs"]
    assert [card.zone for card in gone] == [Zone.REMOVED] * 9
    # 25 cards, less a Pack of Vooniths and six Zoog cards, plus three Priests.
    assert (in_deck(PRIEST), len(table.game.encounter_deck)) == (3, 21)
    assert len(daisy.deck) == 19  # All swarm cards are back, but for the one under the Beings of Ib.


@pytest.mark.parametrize(
    ("region", "act", "port", "roads"),
    [
        ("Oriab", "06123", "Baharna", {"Baharna": 2, "Mt. Ngranek": 2, "Nameless Ruins": 2}),
        ("Mnar", "06124", "Kadatheron", {"Kadatheron": 2, "Sarnath": 2, "Ruins of Ib": 2}),
        ("Forbidden", "06125", "Ilek-Vad", {"Ilek-Vad": 1, "Forbidden Lands": 2, "Zulan-Thek": 1}),
        ("Timeless", "06126", "Celephaïs", {"Celephaïs": 2, "Serannian": 1, "Hazuth-Kleg": 1}),
    ],
)
def test_each_regions_map(table, dreamlands, region, act, port, roads):
    seats = dreamlands(region, players=2)

    assert (table.game.act.code, {seat.at.name for seat in seats}) == (act, {port})
    assert {place.name: len(connections(place)) for place in table.game.locations} == roads
    assert seats[0].at.clues == 2


@pytest.mark.parametrize(
    ("region", "players", "expected"),
    [
        ("Oriab", 2, [("Nightriders", "Mt. Ngranek", 1)]),
        ("Oriab", 3, [("Nightriders", "Mt. Ngranek", 1), ("Nightriders", "Nameless Ruins", 1)]),
        ("Mnar", 3, [("Beings of Ib", "Ruins of Ib", 3)]),
        ("Forbidden", 2, [("Stalking Manticore", "Forbidden Lands", 0), ("Horde of Night", "Zulan-Thek", 2)]),
        ("Timeless", 2, [(PRIEST, "Hazuth-Kleg", 0)]),
    ],
)
def test_each_regions_enemies(table, dreamlands, in_deck, region, players, expected):
    dreamlands(region, players=players)

    assert hosts(table) == expected
    assert in_deck("The Crawling Mist") == (region == "Timeless")


def test_a_large_group_is_met_by_a_priest_in_celephais(table, dreamlands):
    daisy, skids, _ = dreamlands(players=3)
    table.run(lambda: do.advance_act(table.game))

    daisy.choose("Timeless", skids)

    assert hosts(table) == [(PRIEST, "Hazuth-Kleg", 0), (PRIEST, "Celephaïs", 0)]


@pytest.mark.parametrize(
    ("region", "natives"),
    [
        ("Mnar", ["Beings of Ib"]),
        ("Forbidden", ["Horde of Night", "Stalking Manticore"]),
        ("Timeless", ["The Crawling Mist"]),
    ],
)
def test_a_regions_own_enemies_leave_the_game_with_it(table, dreamlands, sail, region, natives):
    dreamlands(region)

    sail("Oriab")

    assert {table.find(name).zone for name in natives} == {Zone.REMOVED}


def test_sailing_scores_cleared_locations_and_discards_what_was_left_there(table, dreamlands):
    (daisy,) = dreamlands("Oriab")
    baharna, mountain = table.find("Baharna"), table.find("Mt. Ngranek")
    daisy.investigate(token=0)
    song = daisy.encounter("Song of the Magah Bird")
    rats = table.spawn("Swarm of Rats", engaged_with=daisy)

    table.run(lambda: do.advance_act(table.game))
    assert len(table.labels) == 3
    assert not any("Oriab" in label for label in table.labels)
    daisy.choose("Mnar")

    assert (table.game.victory_display, mountain.zone) == ([baharna], Zone.REMOVED)
    assert {song, rats} <= set(table.game.encounter_discard)
    assert (daisy.clues, daisy.horror, table.game.agenda.doom) == (0, 0, 0)


def test_a_defeated_native_stays_in_the_victory_display(table, dreamlands, sail):
    dreamlands("Forbidden")
    manticore = table.find("Stalking Manticore")
    table.run(lambda: do.defeat(manticore))

    sail("Oriab")

    assert table.game.victory_display == [manticore]


@pytest.mark.parametrize(
    ("region", "place"),
    [("Oriab", "Nameless Ruins"), ("Mnar", "Kadatheron"), ("Forbidden", "Zulan-Thek"), ("Timeless", "Serannian")],
)
def test_the_tenth_sign_wins_at_once(table, dreamlands, unveil, region, place):
    (daisy,) = dreamlands(region, signs=9)
    assert table.outcome is None

    unveil(daisy, place)

    assert (table.outcome.resolution, table.outcome.won, table.outcome.score) == ("R1", True, 10)


@pytest.mark.parametrize("last", range(4))
def test_each_region_can_be_the_last(table, dreamlands, sail, last):
    first, second, third = [name for n, name in enumerate(("Oriab", "Mnar", "Forbidden", "Timeless")) if n != last]
    (daisy,) = dreamlands(first)
    sail(second)
    sail(third)
    table.run(lambda: do.advance_act(table.game))
    assert table.game.act.code == f"0612{3 + last}"

    table.phase("upkeep")
    daisy.use(table.game.act)

    assert (table.outcome.resolution, table.outcome.score) == ("R1", 0)


def test_luke_is_taken_along_from_his_gate_which_is_lost_with_the_region(table, sail):
    luke = table.seat("Luke Robinson", in_play=["Gate Box"], bonded=["06015a"])
    table.set_up("2a")
    luke.choose("Leave")
    luke.use("Gate Box")
    gate = luke.at

    sail("Mnar")

    assert (luke.at.name, gate.name, gate.zone) == ("Kadatheron", "Dream-Gate", Zone.REMOVED)
    assert any("Luke proposes" in line for line in table.log)


def test_the_horde_is_won_even_if_the_crypt_holds_the_tenth_sign(table, dreamlands, unveil):
    (daisy,) = dreamlands("Forbidden", signs=9)

    unveil(daisy, "Zulan-Thek")

    assert (table.outcome.won, table.outcome.victory_points) == (True, 1)


def test_luke_does_without_a_gate_that_was_lost(table, sail):
    luke = table.seat("Luke Robinson", in_play=["Gate Box"], bonded=["06015a"], deck=["Filler"] * 5)
    table.set_up("2a")
    luke.choose("Leave")
    luke.use("Gate Box")
    sail("Oriab")
    weakness = luke.give("Detached from Reality")

    table.run(lambda: do.shuffle_away(weakness))
    table.run(lambda: do.draw(luke.card, 6))

    assert (luke.at.name, weakness.zone) == ("Baharna", Zone.DISCARD)


def test_the_eliminated_count_for_clues_but_not_towards_a_second_patrol(table, dreamlands, sail):
    daisy, _, tommy = dreamlands(players=3)
    table.run(lambda: do.resign(tommy.card))

    sail("Oriab")

    assert (hosts(table), daisy.at.clues) == ([("Nightriders", "Mt. Ngranek", 1)], 3)
