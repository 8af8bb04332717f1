"""What a view shows, and what `resample` deals afresh."""

from collections import Counter

from arkham import Game
from arkham.game.looking import look, read_log
from arkham.game.resampling import deal_afresh
from arkham.rules import do


def codes(cards):
    return [card.printed.code for card in cards]


def test_a_resample_looks_the_same_but_has_another_future(play, sight):
    game = Game.start("1b", ["roland-banks"], seed=1)
    play(game, until=lambda decision: decision.kind == "action")
    drawn = set()
    for seed in range(8):
        twin = game.resample(seed)
        assert sight(twin) == sight(game)
        twin.choose("draw")
        drawn.add(next(line.text for line in twin.log(0, len(game.log(0))) if "draws" in line.text))

    assert len(drawn) > 1


def test_a_resample_can_be_forked_in_mid_action(play, sight):
    game = Game.start("1b", ["roland-banks"], seed=1)
    play(game, until=lambda decision: decision.kind == "commit")
    twin = game.resample(9)
    fork = twin.fork()

    assert play(twin) == play(fork)
    assert sight(twin) == sight(fork)


def test_the_new_deal_owes_nothing_to_the_true_order(table):
    roland = table.seat("Roland Banks", deck=["Machete", "Guts", "Knife", "Dodge"], deck_size=6)
    deal_afresh(table.game, 0, 1)
    first = codes(roland.deck)
    roland.deck.reverse()
    deal_afresh(table.game, 0, 1)

    assert codes(roland.deck) == first


def test_cards_that_were_looked_at_stay_put_for_that_seat_alone(table):
    agnes = table.seat("Agnes Baker", deck=["Machete", "Guts"])
    roland = table.seat("Roland Banks")
    table.run(lambda: do.reorder_top(agnes.card, agnes.deck, 2))
    agnes.choose("Guts")

    assert table.view(agnes).investigators[0].known_in_deck == {0: "Guts", 1: "Machete"}
    assert table.view(roland).investigators[0].known_in_deck == {}
    deal_afresh(table.game, 0, 3)
    assert [card.name for card in agnes.deck[:2]] == ["Guts", "Machete"]
    tops = set()
    for seed in range(5):
        deal_afresh(table.game, 1, seed)
        tops.add(agnes.deck[0].name)
    assert "Filler" in tops


def test_a_hidden_card_is_named_only_to_its_holder(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    roland.encounter("06087")

    assert "Ygiroth" in repr((table.view(roland), read_log(table.game.log, 0)))
    assert "Ygiroth" not in repr((table.view(daisy), read_log(table.game.log, 1)))
    assert len(table.view(daisy).investigators[0].hand) == 1


def test_anothers_hidden_card_may_become_any_other_hidden_card(table):
    roland, _ = table.seat("Roland Banks"), table.seat("Daisy Walker")
    roland.encounter("06087")
    table.stack_encounters("06088", "Ghoul Minion")
    held = set()
    for seed in range(12):
        deal_afresh(table.game, 1, seed)
        held.update(codes(roland.hand))

    assert held == {"06087", "06088"}


def test_swarm_cards_are_dealt_with_their_owners_deck(table):
    roland = table.seat("Roland Banks", deck=["Machete", "Guts"], deck_size=2)
    zoog = table.spawn("Stealthy Zoog", engaged_with=roland, swarm=1)
    beneath = set()
    for seed in range(8):
        deal_afresh(table.game, 0, seed)
        beneath.add(zoog.swarm[0].printed.name)

    assert (beneath, zoog.swarm[0].name) == ({"Machete", "Guts"}, "Stealthy Zoog")
    assert "Machete" not in repr(table.view(roland))


def test_unrevealed_look_alikes_trade_places_and_show_no_code(table):
    table.seat("Roland Banks")
    woods = [table.location(code, revealed=False) for code in ("06050", "06051")]
    orders = Counter()
    for seed in range(10):
        deal_afresh(table.game, 0, seed)
        orders[tuple(codes(woods))] += 1

    assert len(orders) == 2
    assert [(place.name, place.code) for place in look(table.game, 0).locations[1:]] == [("Enchanted Woods", None)] * 2


def test_a_card_shuffled_into_the_top_ten_stays_in_the_top(table):
    agnes = table.seat("Agnes Baker", hand=["Stargazing"], bonded=["The Stars Are Right"])
    table.stack_encounters(*["Nothing"] * 20)
    agnes.play("Stargazing")
    depths = set()
    for seed in range(150):
        deal_afresh(table.game, 0, seed)
        depths.add([card.name for card in table.game.encounter_deck].index("The Stars Are Right"))

    assert depths == set(range(11))
