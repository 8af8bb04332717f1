import pytest

from arkham.game.looking import read_log
from arkham.rules import do, values

VIOLIN = "Patrice's Violin"
WATCHER = "Watcher from Another Dimension"


def names(cards):
    return sorted(card.name for card in cards)


def knows_of_the_watcher(table, seat):
    log = [line.text for line in read_log(table.game.log, seat.card.seat)]
    return "Watcher" in repr(table.view(seat)) or any("Watcher" in line for line in log)


def test_only_patrices_hand_size_is_five(table):
    patrice, roland = table.seat("Patrice Hathaway"), table.seat("Roland Banks")

    assert (values.hand_size(patrice.card), values.hand_size(roland.card)) == (5, 8)


def test_patrice_trades_her_hand_for_five_cards_in_upkeep(table):
    patrice = table.seat("Patrice Hathaway", hand=["Knife", "Guts"])
    roland = table.seat("Roland Banks", hand=["Knife"])

    table.phase("upkeep")

    assert (names(patrice.hand), names(patrice.discard)) == (["Filler"] * 5, ["Guts", "Knife"])
    assert patrice.resources == 6
    assert names(roland.hand) == ["Filler", "Knife"]


def test_weaknesses_and_hidden_cards_stay_and_count_toward_the_five(table):
    patrice = table.seat("Patrice Hathaway", hand=["Dark Memory", "Knife"])
    hidden = [patrice.draw_card(WATCHER), patrice.encounter("Law of 'Ygiroth (Chaos)")]

    table.phase("upkeep")

    assert names(patrice.discard) == ["Knife"]
    assert set(hidden) < set(patrice.hand)
    assert (len(patrice.hand), len(patrice.deck)) == (5, 18)


def test_patrice_draws_all_five_before_a_weakness_resolves_and_does_not_top_up(table):
    patrice = table.seat("Patrice Hathaway", deck=["Amnesia"])

    table.phase("upkeep")

    assert names(patrice.hand) == ["Filler"]
    assert names(patrice.discard) == ["Amnesia", "Filler", "Filler", "Filler"]


def test_patrices_old_hand_is_part_of_a_remade_deck(table):
    patrice = table.seat("Patrice Hathaway", hand=["Knife"] * 4, deck_size=2)

    table.phase("upkeep")

    assert names(patrice.hand) == ["Filler"] * 2 + ["Knife"] * 3
    assert (len(patrice.deck), patrice.horror) == (1, 1)


def test_patrices_other_draws_are_ordinary(table):
    patrice = table.seat("Patrice Hathaway", hand=["Knife"])

    patrice.draw()

    assert names(patrice.hand) == ["Filler", "Knife"]


def test_patrices_elder_sign_recycles_all_but_one_card_after_the_test(table):
    patrice = table.seat("Patrice Hathaway", hand=["Knife"], discard=["Guts", "Dodge"])

    patrice.test("combat", 4, token="elder sign", commit=["Knife"])
    patrice.choose("Dodge")

    assert table.last_test == (True, 2 + 1 + 1, 4)
    assert names(patrice.discard) == ["Dodge"]
    assert {"Guts", "Knife"} < set(names(patrice.deck))


def test_patrices_elder_sign_is_optional_and_needs_no_success(table):
    patrice = table.seat("Patrice Hathaway", discard=["Guts", "Dodge"])

    patrice.test("combat", 9, token="elder sign")
    patrice.decline()

    assert len(patrice.discard) == 2


@pytest.mark.parametrize(("discard", "deck_size"), [(["Guts"], 20), (["Guts", "Dodge"], 0)])
def test_patrices_elder_sign_needs_a_card_to_shuffle_and_two_for_an_empty_deck(table, discard, deck_size):
    patrice = table.seat("Patrice Hathaway", discard=discard, deck_size=deck_size)

    patrice.test("combat", 1, token="elder sign")

    assert table.prompt is None
    assert len(patrice.discard) == len(discard)


def test_the_violin_turns_a_card_into_a_resource(table):
    patrice = table.seat("Patrice Hathaway", in_play=[VIOLIN], hand=["Knife", "Guts"])

    patrice.use(VIOLIN)
    patrice.choose("Knife", "A resource")

    assert (patrice.resources, patrice.actions, names(patrice.discard)) == (6, 3, ["Knife"])
    assert not patrice.can("use", VIOLIN)


def test_the_violin_plays_to_those_at_her_location(table):
    patrice = table.seat("Patrice Hathaway", in_play=[VIOLIN], hand=["Knife"])
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", at="Study")

    assert not patrice.can("use", VIOLIN, target=daisy)
    patrice.use(VIOLIN, target=roland)
    patrice.choose("A card")

    assert (len(roland.hand), patrice.hand) == (1, [])


def test_the_violin_cannot_discard_a_weakness(table):
    patrice = table.seat("Patrice Hathaway", in_play=[VIOLIN], hand=["Dark Memory", WATCHER])

    assert not patrice.can("use", VIOLIN)


def test_the_watcher_hides_in_her_hand_where_only_she_sees_it(table):
    patrice, roland = table.seat("Patrice Hathaway"), table.seat("Roland Banks")

    watcher = patrice.draw_card(WATCHER)

    assert patrice.hand == [watcher]
    assert knows_of_the_watcher(table, patrice)
    assert not knows_of_the_watcher(table, roland)


def test_the_watcher_stays_secret_when_a_search_finds_it(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Old Book of Lore"], deck=[WATCHER])
    roland = table.seat("Roland Banks")

    patrice.use("Old Book of Lore", target=patrice)
    patrice.choose("Watcher")

    assert names(patrice.hand) == [WATCHER]
    assert not knows_of_the_watcher(table, roland)


def test_the_watcher_in_hand_neither_attacks_nor_hunts_nor_is_at_her_location(table):
    patrice = table.seat("Patrice Hathaway", in_play=["01018"])
    watcher = patrice.draw_card(WATCHER)

    assert not patrice.can("use")
    assert not patrice.can("engage")
    patrice.gain_resource()
    table.phase("enemy")

    assert (patrice.damage, patrice.hand) == (0, [watcher])


def test_nobody_else_can_confront_the_watcher_in_hand(table):
    roland, patrice = table.seat("Roland Banks"), table.seat("Patrice Hathaway")

    patrice.draw_card(WATCHER)

    assert not roland.can("fight")
    assert not roland.can("evade")


def test_amnesia_cannot_discard_the_watcher(table):
    patrice = table.seat("Patrice Hathaway", hand=["Knife"])
    watcher = patrice.draw_card(WATCHER)

    patrice.draw_card("Amnesia")

    assert patrice.hand == [watcher]


@pytest.mark.parametrize("action", ["fight", "evade"])
def test_any_success_discards_the_watcher_from_her_hand(table, action):
    patrice = table.seat("Patrice Hathaway", hand=["Unexpected Courage"])
    watcher = patrice.draw_card(WATCHER)

    getattr(patrice, action)(watcher, token=1, commit=["Unexpected Courage"])

    assert table.last_test == (True, 5, 5)
    assert watcher in patrice.discard


@pytest.mark.parametrize("action", ["fight", "evade"])
def test_a_failure_spawns_the_watcher_engaged_with_her(table, action):
    patrice, roland = table.seat("Patrice Hathaway"), table.seat("Roland Banks")
    watcher = patrice.draw_card(WATCHER)

    getattr(patrice, action)(watcher, token=0)

    assert (watcher.engaged, watcher.exhausted, patrice.damage) == (patrice.card, False, 0)
    assert knows_of_the_watcher(table, roland)


def test_a_weapon_reaches_the_watcher_in_hand(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Shrivelling"])
    watcher = patrice.draw_card(WATCHER)

    patrice.use("Shrivelling", target=watcher, token=1)

    assert patrice.discard == [watcher]


def test_once_spawned_the_watcher_is_an_ordinary_enemy(table):
    patrice = table.seat("Patrice Hathaway", hand=["Unexpected Courage"], deck_size=1)
    watcher = table.spawn(WATCHER, engaged_with=patrice)

    patrice.fight(watcher, token=1, commit=["Unexpected Courage"])
    patrice.undergo(lambda: do.draw(patrice.card))

    assert (watcher.in_play, watcher.damage, patrice.damage) == (True, 1, 0)


def test_the_watcher_attacks_as_the_last_card_leaves_her_deck(table):
    patrice = table.seat("Patrice Hathaway", deck_size=2)
    watcher = patrice.draw_card(WATCHER)

    patrice.draw()
    assert patrice.damage == 0

    patrice.draw()
    assert (patrice.damage, patrice.horror) == (3, 0)
    assert watcher in patrice.hand


def test_the_watcher_attacks_once_when_the_deck_runs_out_in_upkeep(table):
    patrice = table.seat("Patrice Hathaway", deck_size=2, discard=["Knife"] * 5)
    patrice.draw_card(WATCHER)

    table.phase("upkeep")

    assert (patrice.damage, patrice.horror, len(patrice.hand)) == (3, 1, 5)


def test_the_watcher_attacks_if_it_was_among_the_last_cards(table):
    patrice = table.seat("Patrice Hathaway", deck=[WATCHER], deck_size=2, discard=["Knife"] * 5)

    table.phase("upkeep")

    assert (patrice.damage, patrice.horror) == (3, 1)


def test_the_watcher_attacks_when_a_swarm_takes_her_last_card(table):
    patrice = table.seat("Patrice Hathaway", deck_size=1)
    patrice.draw_card(WATCHER)

    patrice.encounter("Stealthy Zoog")

    assert patrice.damage == 3


def test_the_watchers_attack_can_be_dodged(table):
    patrice = table.seat("Patrice Hathaway", hand=["Dodge"], deck_size=1)
    patrice.draw_card(WATCHER)

    patrice.draw()
    patrice.play("Dodge")

    assert patrice.damage == 0


def test_the_watcher_ignores_the_deck_of_another(table):
    roland, patrice = table.seat("Roland Banks", deck_size=1), table.seat("Patrice Hathaway")
    patrice.draw_card(WATCHER)

    roland.draw()

    assert (roland.damage, patrice.damage) == (0, 0)


def test_the_watcher_stays_secret_through_upkeep_and_her_other_tests(table):
    patrice, roland = table.seat("Patrice Hathaway", deck=[WATCHER]), table.seat("Roland Banks")

    table.phase("upkeep")
    table.phase("upkeep")
    table.begin_turn(patrice)
    patrice.investigate(token=0)

    assert WATCHER in names(patrice.hand)
    assert not knows_of_the_watcher(table, roland)


def test_the_watcher_is_not_given_away_by_the_order_of_revelations(table):
    roland, patrice = table.seat("Roland Banks"), table.seat("Patrice Hathaway", deck=[WATCHER, "Paranoia"])

    table.phase("upkeep")
    assert not knows_of_the_watcher(table, roland)
    patrice.choose("Paranoia")

    assert not knows_of_the_watcher(table, roland)


def test_the_watcher_spawns_on_whoever_bears_her_failure(table):
    patrice, roland = table.seat("Patrice Hathaway"), table.seat("Roland Banks", hand=["Self-Sacrifice"])
    watcher = patrice.draw_card(WATCHER)

    patrice.fight(watcher, token=0, pause=True)
    roland.commit("Self-Sacrifice")
    table.resume()
    roland.choose("Roland")

    assert watcher.engaged is roland.card
