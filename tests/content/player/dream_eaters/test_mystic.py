import pytest

from arkham.rules import do
from arkham.rules.terms import Phase, Zone

STARS = "The Stars Are Right"
GATE = "Open Gate"


def align(seat):
    """Put the investigator's The Stars Are Right on top of the encounter deck."""
    stars = seat.give(STARS, Zone.BONDED)
    do.shuffle_into_top(stars, 0)
    return stars


def test_stargazing_shuffles_the_stars_into_the_top_ten(table):
    agnes = table.seat("Agnes Baker", hand=["Stargazing"], bonded=[STARS] * 2)
    stars, deck = agnes.bonded[0], table.game.encounter_deck
    top, rest = deck[:10], deck[10:]

    agnes.play("Stargazing")

    assert (set(deck[:11]), deck[11:]) == ({stars, *top}, rest)
    assert len(agnes.bonded) == 1
    assert table.view(agnes).known_in_encounter_deck == {}


@pytest.mark.parametrize(("cards", "playable"), [(9, False), (10, True)])
def test_stargazing_needs_ten_encounter_cards(table, cards, playable):
    agnes = table.seat("Agnes Baker", hand=["Stargazing"], bonded=[STARS])
    for card in table.game.encounter_deck[cards:]:
        table.run(lambda card=card: do.discard(card))

    assert agnes.can("play", "Stargazing") is playable


def test_stargazing_needs_a_bonded_copy(table):
    agnes = table.seat("Agnes Baker", hand=["Stargazing"])

    assert not agnes.can("play", "Stargazing")


def test_stargazing_is_played_twice_a_game_among_all_players(table):
    agnes = table.seat("Agnes Baker", hand=["Stargazing"] * 2, bonded=[STARS] * 2)
    daisy = table.seat("Daisy Walker", hand=["Stargazing"], bonded=[STARS] * 2)
    agnes.play("Stargazing")
    agnes.play("Stargazing")

    table.phase("upkeep")
    table.begin_turn(daisy)

    assert not daisy.can("play", "Stargazing")


def test_the_stars_in_the_mythos_phase_give_a_card_a_resource_and_an_action(table):
    roland, agnes = table.seat("Roland Banks"), table.seat("Agnes Baker")
    stars = align(agnes)

    table.phase("mythos")
    roland.choose(agnes)
    agnes.gain_resource()

    assert (len(agnes.hand), agnes.resources, agnes.actions) == (1, 7, 3)
    assert (roland.hand, roland.resources) == ([], 5)
    assert (stars.zone, table.game.active) == (Zone.REMOVED, None)
    assert len(table.game.encounter_discard) == 1  # The stars were Roland's card for the round.


def test_the_action_is_optional(table):
    agnes = table.seat("Agnes Baker")
    align(agnes)

    table.phase("mythos")
    agnes.decline()

    assert (agnes.resources, agnes.actions) == (6, 3)


def test_the_action_can_play_the_card_just_drawn_with_the_resource_just_gained(table):
    agnes = table.seat("Agnes Baker", deck=["Knife"], resources=0)
    align(agnes)

    table.phase("mythos")
    agnes.play("Knife")

    assert agnes.find("Knife").in_play


def test_the_action_provokes_attacks_of_opportunity(table):
    agnes = table.seat("Agnes Baker")
    table.spawn("Swarm of Rats", engaged_with=agnes)
    align(agnes)

    table.phase("mythos")
    agnes.draw()

    assert agnes.damage == 1


def test_the_action_is_one_action_and_spares_an_additional_one(table):
    tony = table.seat("Tony Morgan", in_play=["Haunted"])
    priest = table.spawn("Ghoul Priest", engaged_with=tony)
    do.add_counters(priest, "bounties", 1)
    align(tony)

    table.phase("mythos")
    assert not tony.can("use", "Haunted")
    tony.fight(priest, token=0)
    table.begin_turn(tony)
    tony.fight(priest, token=0)

    assert (priest.damage, tony.actions) == (2, 3)


def test_during_the_action_it_counts_as_your_turn(table):
    daisy = table.seat("Daisy Walker", hand=["Magnifying Glass (1)"])
    align(daisy)

    table.phase("mythos")
    daisy.investigate(token=0, pause=True)
    daisy.play("Magnifying Glass (1)")
    table.resume()

    assert table.last_test == (True, 6, 2)


def test_the_stars_in_anothers_turn_hand_the_turn_back(table):
    agnes, roland = table.seat("Agnes Baker", hand=["Drawn to the Flame"]), table.seat("Roland Banks")
    agnes.location.clues = 2
    align(agnes)

    agnes.play("Drawn to the Flame")
    agnes.choose(roland)
    roland.investigate(token=0)

    assert (roland.clues, roland.actions, agnes.clues, agnes.actions) == (1, 3, 1, 2)
    assert table.game.active is agnes.card


@pytest.mark.parametrize("phase", [Phase.ENEMY, Phase.UPKEEP])
def test_the_stars_give_an_action_in_a_window_of_the_later_phases(table, phase):
    patrice = table.seat("Patrice Hathaway", in_play=["Patrice's Violin"], hand=["Knife"], deck=[STARS])
    rats = table.spawn("Swarm of Rats", engaged_with=patrice)
    patrice.actions = 0

    table.phase(phase, pause=True)
    patrice.use("Patrice's Violin")
    patrice.choose("A card")
    assert table.game.phase is phase
    patrice.fight(rats, token=0)
    table.resume()

    assert (rats.in_play, patrice.damage, table.game.active) == (False, 0, None)


def test_the_stars_in_the_upkeep_draw(table):
    agnes = table.seat("Agnes Baker", deck=[STARS])

    table.phase("upkeep")
    agnes.gain_resource()

    assert (agnes.resources, len(agnes.hand), agnes.actions) == (8, 1, 3)


def stars_inside_an_investigation(table):
    """Mandy's elder sign turns up Shocking Discovery, which draws the stars; she gives them to Roland."""
    mandy = table.seat("Mandy Thompson", deck=["Shocking Discovery"])
    roland = table.seat("Roland Banks")
    mandy.location.clues = 1
    align(roland)
    mandy.investigate(token="elder sign")
    mandy.decline()
    mandy.choose(roland)
    return mandy, roland


def test_an_action_with_no_test_happens_inside_the_test_in_progress(table):
    mandy, roland = stars_inside_an_investigation(table)

    roland.gain_resource()

    assert (roland.resources, mandy.clues, table.game.active) == (7, 1, mandy.card)


def test_the_actions_own_test_waits_for_the_one_in_progress(table):
    mandy, roland = stars_inside_an_investigation(table)

    roland.investigate(token=0)

    assert table.last_test == (True, 3, 2)
    assert (mandy.clues, roland.clues) == (1, 0)
    assert (mandy.actions, roland.actions, table.game.active) == (2, 3, mandy.card)


def test_while_the_action_waits_the_turn_is_still_the_testers(table):
    mandy, roland = stars_inside_an_investigation(table)
    mandy.give("Lucky! (2)")
    table.game.test.boost(mandy.card, -4)

    roland.investigate(token=0)

    assert mandy.can("play", "Lucky! (2)")
    assert table.game.active is mandy.card
    mandy.decline()


def test_playing_elsewhere_with_the_action_leaves_luke_his_own_turns_use(table):
    luke = table.seat("Luke Robinson", at="Hallway", hand=["Emergency Cache"] * 2)
    table.location("Attic")
    align(luke)

    table.phase("mythos")
    luke.play_elsewhere("Emergency Cache")
    table.begin_turn(luke)

    assert luke.can("play elsewhere", "Emergency Cache")


def test_the_stars_outlast_their_owner(table):
    roland, agnes = table.seat("Roland Banks"), table.seat("Agnes Baker")
    stars = align(agnes)
    agnes.take(damage=6)

    table.phase("mythos")
    roland.gain_resource()

    assert (roland.resources, stars.zone) == (7, Zone.REMOVED)


def test_an_investigator_whom_the_draw_defeats_takes_no_action(table):
    roland = table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", deck_size=0, discard=["Knife"], horror=8)
    align(roland)

    table.phase("mythos")
    roland.choose(daisy)

    assert daisy.eliminated
    assert table.prompt is None


def test_the_stars_discarded_from_the_encounter_deck_go_to_their_owner(table):
    agnes = table.seat("Agnes Baker")
    stars = align(agnes)

    table.run(lambda: do.discard(stars))

    assert agnes.discard == [stars]
    assert not agnes.can("play", STARS)


def test_open_gate_is_fast_and_attaches_to_your_location(table):
    agnes = table.seat("Agnes Baker", hand=[GATE])

    agnes.play(GATE)

    assert (agnes.find(GATE).host, agnes.actions, agnes.resources) == (agnes.location, 3, 4)


def test_open_gate_is_for_your_own_turn(table):
    table.seat("Roland Banks")
    agnes = table.seat("Agnes Baker", hand=[GATE])

    assert not agnes.can("play", GATE)


def test_three_gates_are_the_limit_for_the_group(table):
    agnes, daisy = table.seat("Agnes Baker", hand=[GATE] * 2), table.seat("Daisy Walker")
    for name in ("Attic", "Cellar"):
        table.attach(GATE, table.location(name), owner=daisy)

    agnes.play(GATE)

    assert not agnes.can("play", GATE)


def test_anyone_moves_between_gates_and_only_between_gates(table):
    roland, agnes = table.seat("Roland Banks", at="Study"), table.seat("Agnes Baker")
    hallway, attic = table.location("Hallway"), table.location("Attic")
    study = roland.location
    for place in (study, study, hallway):
        table.attach(GATE, place, owner=agnes)

    assert not roland.can("move", target=attic)
    roland.move(hallway)
    assert roland.can("move", target=study)
    roland.move(attic)
    assert not roland.can("move", target=study)


def test_gates_do_not_connect_locations_for_hunters_or_other_cards(table):
    luke = table.seat("Luke Robinson", at="Study", hand=["Emergency Cache"])
    rats = table.spawn("Swarm of Rats", at="Attic")
    for place in table.game.locations:
        table.attach(GATE, place, owner=luke)

    assert not luke.can("play elsewhere")
    table.phase("enemy")

    assert rats.at.name == "Attic"


def test_gates_serve_a_card_that_moves_you_to_a_connecting_location(table):
    skids = table.seat("01003", at="Study", in_play=["Cat Burglar"])
    for place in (skids.location, table.location("Hallway")):
        table.attach(GATE, place, owner=skids)

    skids.use("Cat Burglar")

    assert skids.location.name == "Hallway"


def test_gates_leave_the_game_with_their_owner(table):
    roland, agnes = table.seat("Roland Banks", at="Study"), table.seat("Agnes Baker")
    for place in (roland.location, table.location("Hallway")):
        table.attach(GATE, place, owner=agnes)

    agnes.take(damage=6)

    assert not roland.can("move")


def test_a_gate_in_the_dream_gate_admits_nobody_and_closes_with_it(table):
    luke = table.seat("Luke Robinson", at="Study", in_play=["Gate Box"], bonded=["06015a"], hand=[GATE] * 2)
    roland = table.seat("Roland Banks")
    luke.play(GATE)
    luke.use("Gate Box")
    luke.play(GATE)

    table.begin_turn(roland)
    assert not roland.can("move")
    table.end_investigation_phase()

    assert [card.name for card in luke.discard] == [GATE]
