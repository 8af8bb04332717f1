from arkham.game.records import fingerprint
from arkham.rules import do
from tests.rules.props import enemy, lay_map, names

BRUTE = enemy("Brute", keywords={"retaliate"}, fight=9)


def test_03311_ruling_it_undoes_a_failed_attack_and_all_that_went_into_it(table):
    roland = table.seat("Roland Banks", in_play=[".45 Automatic"], hand=["Time Warp", "Overpower"])
    table.spawn(BRUTE, engaged_with=roland)

    roland.use(".45 Automatic", token=0, commit=["Overpower"])
    assert (roland.damage, roland.actions) == (1, 2)
    roland.play("Time Warp")

    assert (roland.damage, roland.actions, roland.assets[0].uses, roland.resources) == (0, 3, 4, 4)
    assert (names(roland.hand), names(roland.discard)) == (["Overpower"], ["Time Warp"])


def test_03311_ruling_a_turn_that_was_ended_goes_on(table):
    daisy = table.seat("Daisy Walker", in_play=["Rite of Seeking"], hand=["Time Warp"])
    daisy.location.clues = 2

    daisy.use("Rite of Seeking", token="skull")
    daisy.play("Time Warp")

    assert (daisy.actions, daisy.clues, daisy.location.clues, daisy.can("investigate")) == (3, 0, 2, True)


def test_03311_ruling_a_drawn_card_goes_back_on_top_and_is_known(table):
    daisy = table.seat("Daisy Walker", hand=["Time Warp"], deck=["Knife"])

    daisy.draw()
    daisy.play("Time Warp")

    assert (daisy.hand, daisy.deck[0].name, daisy.deck[0].known_to(0)) == ([], "Knife", True)


def test_03311_ruling_a_searched_deck_stays_unknown(table):
    daisy = table.seat("Daisy Walker", hand=["Time Warp"], in_play=["Old Book of Lore"], deck=["Knife"])

    daisy.use("Old Book of Lore")
    daisy.choose("Knife")
    daisy.play("Time Warp")

    assert (len(daisy.deck), any(card.known_to(0) for card in daisy.deck)) == (20, False)


def test_03311_ruling_quantum_flux_is_undone(table):
    daisy = table.seat("Daisy Walker", hand=["Time Warp", "Quantum Flux"], discard=["Knife"])

    daisy.play("Quantum Flux")
    daisy.play("Time Warp")

    assert (names(daisy.hand), names(daisy.discard), daisy.resources) == (["Quantum Flux"], ["Knife", "Time Warp"], 4)


def test_03311_ruling_it_cannot_follow_an_action_that_eliminates_its_taker(table):
    roland = table.seat("Roland Banks", damage=8)
    table.seat("Daisy Walker", hand=["Time Warp"])
    table.spawn(BRUTE, engaged_with=roland)

    roland.gain_resource()

    assert (roland.eliminated, table.prompt) == (True, None)


def test_it_undoes_anothers_move_only_where_that_move_ends(table):
    first, second = lay_map(table, "AB")
    roland = table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", at=second, hand=["Time Warp"])

    roland.move(second)
    daisy.play("Time Warp")

    assert (roland.at, roland.actions, roland.resources, daisy.resources) == (first, 3, 5, 4)


def test_it_cannot_be_paid_for_with_what_the_action_brought_in(table):
    daisy = table.seat("Daisy Walker", hand=["Time Warp"], resources=0)

    daisy.gain_resource()

    assert table.prompt is None


def test_it_does_not_follow_a_free_ability_or_an_action_outside_the_turn(table):
    roland = table.seat("Roland Banks", in_play=["Forbidden Knowledge"])
    daisy = table.seat("Daisy Walker", hand=["Time Warp"])

    roland.use("Forbidden Knowledge")
    table.run(lambda: do.take_immediate_action(daisy.card))
    daisy.gain_resource()

    assert table.prompt is None


def test_played_from_dayana_it_stays_with_her_and_her_costs_stay_paid(table):
    daisy = table.seat("Daisy Walker", hand=["Time Warp"], in_play=["Dayana Esperence"])
    dayana = daisy.assets[0]
    daisy.use(dayana, "Time Warp")

    daisy.gain_resource()
    daisy.play("Time Warp")

    assert (names(dayana.beneath), dayana.exhausted, dayana.uses) == (["Time Warp"], True, 2)
    assert (daisy.resources, daisy.actions) == (4, 3)


def test_a_limit_is_restored(table):
    daisy = table.seat("Daisy Walker", at="Your House", hand=["Time Warp"])

    daisy.use("Your House")
    daisy.play("Time Warp")

    assert daisy.can("use", "Your House")


def test_declining_it_changes_nothing(table):
    daisy = table.seat("Daisy Walker", hand=["Time Warp"])

    daisy.gain_resource()
    before = fingerprint(table.game)
    daisy.decline()

    assert fingerprint(table.game) == before


def test_03311_ruling_scryed_cards_go_back_in_their_old_order(table):
    daisy = table.seat("Daisy Walker", hand=["Time Warp"], in_play=["Scrying"])
    stacked = table.stack_encounters("Ancient Evils", "Crypt Chill", "Nothing")

    daisy.use("Scrying")
    daisy.choose("encounter", "Nothing", "Crypt Chill")
    daisy.play("Time Warp")

    assert (table.game.encounter_deck[:3], daisy.assets[0].uses, daisy.assets[0].exhausted) == (stacked, 3, False)


def test_it_can_undo_the_action_that_drew_it(table):
    daisy = table.seat("Daisy Walker", deck=["Time Warp"])

    daisy.draw()
    daisy.play("Time Warp")

    assert (daisy.actions, daisy.resources, names(daisy.discard)) == (3, 4, ["Time Warp"])
