from functools import partial

from arkham.rules import do, piles
from arkham.rules.declare import when
from arkham.rules.events import CardsSearched
from arkham.rules.terms import Phase, Zone
from tests.rules.props import forced, names, rule


def search(table, seat, title, **how):
    take = partial(do.add_to_hand, seat.card)
    table.run(lambda: do.search_deck(seat.card, take, lambda card: card.name == title, **how))


def test_an_eligible_card_must_be_found_and_the_deck_is_shuffled(table):
    roland = table.seat("Roland Banks", deck=["Guts", "Knife"])
    rest = [card for card in roland.deck if card.name != "Knife"]

    search(table, roland, "Knife")

    assert (names(roland.hand), set(roland.deck)) == (["Knife"], set(rest))
    assert roland.deck != rest


def test_a_fruitless_search_shuffles_too_and_leaves_nothing_known(table):
    roland = table.seat("Roland Banks")
    before = list(roland.deck)

    search(table, roland, "Knife")

    assert roland.deck != before
    assert table.view(roland).investigators[0].known_in_deck == {}


def test_a_search_reaches_only_its_depth(table):
    roland = table.seat("Roland Banks", deck=["Guts", "Guts", "Guts", "Knife"])

    search(table, roland, "Knife", depth=3)

    assert roland.hand == []


def test_a_short_deck_is_searched_as_far_as_it_goes_and_not_remade(table):
    roland = table.seat("Roland Banks", deck=["Knife"], deck_size=1, discard=["Knife"])

    search(table, roland, "Knife", depth=3)

    assert (len(roland.hand), len(roland.discard), roland.horror) == (1, 1, 0)


def test_searched_cards_stay_in_the_deck_and_only_the_searcher_sees_them(table):
    roland = table.seat("Roland Banks", in_play=["Old Book of Lore"], deck=["Knife", "Paranoia"])
    daisy = table.seat("Daisy Walker")

    roland.use("Old Book of Lore", target=roland)
    assert (len(roland.deck), table.view(daisy).investigators[0].known_in_deck) == (20, {})
    roland.choose("Knife")

    assert roland.resources == 5


def test_an_encounter_search_covers_the_discard_pile_without_shuffling_it_in(table):
    roland = table.seat("Roland Banks")
    ghoul, evils = table.stack_encounters("Ghoul Minion", "Ancient Evils")
    for card in (ghoul, evils):
        piles.place(card, Zone.ENCOUNTER_DISCARD)

    def take(found):
        return do.resolve_drawn(roland.card, found[0])

    table.run(lambda: do.search_encounter_cards(roland.card, take, lambda card: card.face.is_enemy))

    assert (ghoul.engaged, table.game.encounter_discard) == (roland.card, [evils])


def test_looking_is_not_searching_and_does_not_shuffle(table):
    mandy = table.seat("Mandy Thompson", deck=["Knife", "Shocking Discovery", "Guts"])
    below = mandy.deck[3:]

    table.run(lambda: do.reorder_top(mandy.card, mandy.deck, 3))
    mandy.choose("Guts", "Knife")

    assert (names(mandy.deck[:3]), mandy.deck[3:]) == (["Guts", "Knife", "Shocking Discovery"], below)


def test_nothing_answers_a_search_during_set_up(table):
    mandy = table.seat("Mandy Thompson", deck=["Shocking Discovery", "Knife"])
    table.game.round, table.game.phase = 0, Phase.SETUP

    search(table, mandy, "Knife")

    assert (names(mandy.hand), mandy.discard) == (["Knife"], [])


def test_a_cancelled_search_finds_nothing(table):
    roland = table.seat("Roland Banks", deck=["Knife"])
    rule(table, forced(when(CardsSearched), lambda _, searched: searched.cancel()))

    search(table, roland, "Knife")

    assert (roland.hand, len(roland.deck)) == ([], 20)
