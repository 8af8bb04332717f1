from arkham.rules import do
from arkham.rules.terms import Zone
from tests.rules.props import lay_map, names


def test_a_card_leaves_play_without_its_tokens_and_attachments(table):
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    dog = roland.find("Guard Dog")
    dog.damage, dog.doom, dog.exhausted = 2, 1, True
    threads = table.attach("Threads of Reality", dog)

    table.run(lambda: do.return_to_hand(dog))

    assert (dog.damage, dog.doom, dog.exhausted, table.game.encounter_discard) == (0, 0, False, [threads])


def test_clues_on_a_player_card_fall_to_its_location_when_it_leaves_play(table):
    roland = table.seat("Roland Banks", in_play=["Knife"])
    roland.find("Knife").clues = 2

    table.run(lambda: do.discard(roland.find("Knife")))

    assert roland.at.clues == 2


def test_a_single_card_is_not_shuffled_into_an_empty_deck(table):
    roland = table.seat("Roland Banks", in_play=["Knife"], deck_size=0)

    table.run(lambda: do.shuffle_away(roland.find("Knife")))
    roland.draw_card("Rookie Mistake")

    assert (names(roland.play_area), names(roland.discard), roland.deck) == (["Knife"], ["Rookie Mistake"], [])


def test_an_attachment_follows_the_control_of_its_host(table):
    roland, daisy = table.seat("Roland Banks", hand=["Barricade"]), table.seat("Daisy Walker", in_play=["Knife"])
    barricade, knife = roland.hand[0], daisy.play_area[0]

    table.run(lambda: do.attach(barricade, knife))
    assert barricade.controller is daisy.card

    table.run(lambda: do.take_control(knife, roland.card))
    assert barricade.controller is roland.card


def test_a_signature_card_cannot_change_hands(table):
    roland, daisy = table.seat("Roland Banks", in_play=["01006"]), table.seat("Daisy Walker")

    table.run(lambda: do.take_control(roland.play_area[0], daisy.card))

    assert daisy.play_area == []


def test_a_location_takes_its_enemies_and_connections_with_it(table):
    a, b = lay_map(table, "AB")
    roland = table.seat("Roland Banks", at=a)
    ghoul = table.spawn("Icy Ghoul", at=b)

    table.run(lambda: do.remove_from_game(b))

    assert (ghoul.zone, roland.can("move")) == (Zone.ENCOUNTER_DISCARD, False)
