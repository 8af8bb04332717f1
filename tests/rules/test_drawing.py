from arkham.game.records import to_record
from arkham.rules import do, piles
from arkham.rules.declare import after, when
from arkham.rules.events import CardsDrawn, EncounterDrawn
from arkham.rules.terms import Zone
from tests.rules.props import forced, names, rule


def test_drawing_the_last_card_costs_nothing(table):
    roland = table.seat("Roland Banks", deck_size=1, discard=["Knife"])

    roland.draw()

    assert (roland.horror, roland.deck, names(roland.discard)) == (0, [], ["Knife"])


def test_an_empty_deck_is_remade_mid_draw_for_one_horror(table):
    roland = table.seat("Roland Banks", deck_size=1, discard=["Knife"] * 4)

    table.run(lambda: do.draw(roland.card, 3))

    assert (names(roland.hand), len(roland.deck), roland.horror) == (["Filler", "Knife", "Knife"], 2, 1)


def test_an_event_that_draws_is_not_shuffled_in_by_its_own_draw(table):
    roland = table.seat("Roland Banks", hand=["Cryptic Research"], deck_size=0, discard=["Knife"] * 3)

    roland.play("Cryptic Research")

    assert (names(roland.discard), roland.deck) == (["Cryptic Research"], [])


def test_several_cards_are_one_draw_and_all_in_hand_before_a_weakness_resolves(table):
    roland, draws = table.seat("Roland Banks", deck=["Amnesia"]), []
    rule(table, forced(after(CardsDrawn), lambda _, drawn: draws.append(len(drawn.cards))))

    table.run(lambda: do.draw(roland.card, 3))

    assert (draws, names(roland.hand)) == ([3], ["Filler"])


def test_a_treachery_weakness_goes_to_its_bearers_discard_pile(table):
    roland = table.seat("Roland Banks")

    roland.draw_card("Paranoia")

    assert (roland.resources, names(roland.discard), table.game.encounter_discard) == (0, ["Paranoia"], [])


def test_an_enemy_weakness_spawns_and_returns_to_its_bearer_whoever_defeats_it(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    thug = daisy.draw_card("Mob Enforcer")
    assert (thug.engaged, thug.controller) == (daisy.card, None)
    thug.damage = 2

    roland.fight(thug, token=0)

    assert daisy.discard == [thug]


def test_an_event_weakness_waits_in_hand(table):
    agnes = table.seat("Agnes Baker")

    memory = agnes.draw_card("Dark Memory")

    assert (agnes.hand, agnes.can("play", memory)) == ([memory], True)


def test_a_weakness_added_to_the_hand_resolves_as_if_drawn(table):
    roland = table.seat("Roland Banks", discard=["Paranoia"])

    table.run(lambda: do.add_to_hand(roland.card, list(roland.discard)))

    assert (roland.resources, roland.hand) == (0, [])


def test_a_weakness_returned_to_the_hand_resolves_as_if_drawn(table):
    roland = table.seat("Roland Banks")
    thug = table.spawn("Mob Enforcer", exhausted=True, damage=2)

    table.run(lambda: do.return_to_hand(thug))

    assert (roland.hand, thug.engaged, thug.damage) == ([], roland.card, 0)


def test_the_encounter_deck_is_remade_as_soon_as_it_is_empty(table):
    roland = table.seat("Roland Banks")
    for card in table.game.encounter_deck[:]:
        piles.place(card, Zone.ENCOUNTER_DISCARD)

    evils = roland.encounter("Ancient Evils")

    assert (len(table.game.encounter_deck), table.game.encounter_discard) == (12, [evils])


def test_with_no_encounter_cards_at_all_nothing_is_drawn(table):
    table.seat("Roland Banks")
    for card in table.game.encounter_deck[:]:
        piles.place(card, Zone.REMOVED)

    table.phase("mythos")

    assert (table.game.round, table.game.encounter_discard) == (2, [])


def test_when_and_after_drawing_an_enemy_lie_either_side_of_its_spawning(table):
    roland, seen = table.seat("Roland Banks"), []
    rule(
        table,
        *[forced(point(EncounterDrawn), lambda _, it: seen.append(it.subject.in_play)) for point in (when, after)],
    )

    roland.encounter("Ghoul Minion")

    assert seen == [False, True]


def test_a_wholly_cancelled_treachery_is_still_discarded(table):
    roland = table.seat("Roland Banks")
    rule(table, forced(when(EncounterDrawn), lambda _, drawn: drawn.cancel()))

    evils = roland.encounter("Ancient Evils")

    assert (table.game.agenda.doom, table.game.encounter_discard) == (0, [evils])


def test_a_card_that_its_revelation_puts_into_play_remembers_who_drew_it(table):
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker")
    table.set_up("the-gathering")
    fog = daisy.encounter("Obscuring Fog")

    for game in (table.game, table.game.copy()):
        assert game.cards[fog.id].drawn_by is game.seats[1]
    assert to_record(table.game).cards[fog.id].drawn_by == daisy.id

    table.run(lambda: do.discard(fog))
    assert fog.drawn_by is None
