"""Effects whose investigator or object has gone by the time that they resolve. As much resolves as still can."""

import pytest

from arkham.rules import do, stats
from arkham.rules.declare import EVADE, FIGHT, by_you, to_itself, when, would
from arkham.rules.events import (
    CardsDrawn,
    DeckRunsOut,
    Discarded,
    EntersPlay,
    Evaded,
    GameEnds,
    LeavesPlay,
    LosesCards,
    Searching,
    TokenRevealed,
)
from arkham.rules.terms import COMBAT, Fate, Loss, Zone
from tests.rules.props import action, asset, constant, enemy, forced, lay_map, names, outcome, rule, treachery


@pytest.fixture
def roland(table):
    roland = table.seat("Roland Banks", hand=["Knife"])
    table.seat("Daisy Walker")
    return roland


def resigns(trigger):
    return forced(trigger, lambda _, event: do.resign(event.you))


def cancels(trigger):
    return forced(trigger, lambda _, event: event.cancel())


def test_one_who_has_resigned_cannot_be_defeated(table, roland):
    table.run(lambda: do.resign(roland.card))
    table.run(lambda: do.defeat_investigator(roland.card, physical=1))

    assert (roland.fate, roland.physical_trauma) == (Fate.RESIGNED, 0)


def test_one_who_is_defeated_cannot_resign(table, roland):
    table.run(lambda: do.defeat_investigator(roland.card))
    table.run(lambda: do.resign(roland.card))

    assert roland.fate is Fate.DEFEATED


def test_a_defeat_by_a_game_end_ability_overtakes_resigning(table, roland):
    fatal = []

    async def strike(_, event):
        if not fatal:
            fatal.append(event)
            await do.defeat_investigator(event.you)

    rule(table, forced(when(GameEnds), strike))

    table.run(lambda: do.resign(roland.card))

    assert roland.fate is Fate.DEFEATED


def test_an_investigator_is_lost_only_once(table, roland):
    table.run(lambda: [do.lose_investigator(roland.card, how) for how in (Loss.KILLED, Loss.INSANE)])

    assert roland.lost is Loss.KILLED


def test_the_eliminated_neither_search_nor_investigate_nor_gain_a_card(table, roland):
    card, secret = table.set_aside("Flashlight"), table.set_aside(treachery("Secret"))
    table.run(lambda: do.resign(roland.card))
    logged = len(table.log)

    table.run(lambda: do.search_deck(roland.card, lambda _: True))
    table.run(lambda: do.take_investigate_action(roland.card))
    table.run(lambda: do.put_into_threat_area(card, roland.card))
    table.run(lambda: do.add_to_hand_secretly(secret, roland.card))

    assert (card.zone, secret.zone, table.log[logged:]) == ("set_aside", "set_aside", [])


def test_a_search_finds_nothing_for_one_who_falls_as_it_begins(table, roland):
    rule(table, resigns(when(Searching)))

    assert not outcome(table, lambda: do.search_deck(roland.card, lambda _: True))


def test_a_chosen_card_is_not_drawn_by_one_who_falls_first(table, roland):
    card = roland.give("Amnesia", "deck")
    rule(table, resigns(when(CardsDrawn)))

    table.run(lambda: do.draw_these(roland.card, [card]))

    assert (card.zone, any("Amnesia" in line for line in table.log)) == ("removed", False)


def test_one_who_falls_as_the_deck_runs_out_takes_no_horror_for_it(table):
    roland = table.seat("Roland Banks", deck_size=1, discard=["Knife"])
    table.seat("Daisy Walker")
    rule(table, resigns(when(DeckRunsOut)))

    table.run(lambda: do.draw(roland.card, 2))

    assert (roland.fate, roland.horror) == (Fate.RESIGNED, 0)


def test_an_effect_stops_at_a_choice_for_someone_who_is_eliminated(table, roland):
    reached = []

    async def effect():
        await do.resign(roland.card)
        reached.append("before")
        await do.confirm(roland.card, "Go on?")
        reached.append("after")

    table.run(effect)

    assert (reached, table.prompt, table.game.event) == (["before"], None, None)


def test_a_test_that_waits_never_begins_once_the_scenario_is_over(table, roland):
    table.stack_encounters("Rotting Remains")

    async def draw_and_end(this, _):
        await do.draw_encounter(this.you)

    rule(table, forced(when(TokenRevealed), draw_and_end))
    last = asset(
        "Last", action(lambda this: do.test(this, COMBAT, 1, success=lambda _: do.reach_resolution(this.game, "R1")))
    )
    roland.give(last, "play_area")

    roland.use(last, token=0)

    assert (table.game.resolution, table.game.parked, roland.horror) == ("R1", [], 0)


def test_nothing_attaches_to_a_card_out_of_play(table, roland):
    card = table.set_aside(treachery("Burr"))

    assert not outcome(table, lambda: do.attach(card, roland.hand[0]))
    assert card.zone == "set_aside"


def test_counters_go_only_on_a_card_in_play(table, roland):
    table.run(lambda: do.add_counters(roland.hand[0], "secrets", 2))

    assert roland.hand[0].count("secrets") == 0


@pytest.mark.parametrize("take_away", [do.discard, do.conceal_location])
def test_an_attachment_goes_with_its_host_even_if_its_discard_is_cancelled(table, roland, take_away):
    burr = table.attach(treachery("Burr", cancels(would(Discarded, to_itself))), attic := table.location("Attic"))

    table.run(lambda: take_away(attic))

    assert burr.zone == "encounter_discard"


def test_a_card_that_is_kept_in_play_is_not_shuffled_away(table, roland):
    charm = roland.give(asset("Charm", cancels(would(LeavesPlay, to_itself))), "play_area")

    assert not outcome(table, lambda: do.shuffle_away(charm))
    assert charm.in_play


def test_a_discard_that_is_cancelled_does_not_count_as_done(table, roland):
    rule(table, cancels(would(LosesCards)))

    assert not outcome(table, lambda: do.choose_and_discard(roland.card))
    table.run(lambda: do.discard_these(roland.card, roland.hand))
    assert names(roland.hand) == ["Knife"]


def test_a_card_that_has_left_the_hand_is_spared_the_discard(table, roland):
    knife, light = roland.hand[0], roland.give("Flashlight")
    rule(table, forced(when(Discarded), lambda *_: do.put_into_play(light, roland.card)))

    table.run(lambda: do.discard_these(roland.card, [knife, light]))

    assert (names(roland.discard), light.in_play) == (["Knife"], True)


def test_an_enemy_whose_arrival_is_cancelled_is_discarded(table, roland):
    rule(table, cancels(would(EntersPlay)))

    assert roland.encounter("Swarm of Rats").zone == "encounter_discard"


def test_what_follows_an_evasion_needs_the_evasion(table, roland):
    roland.give(trick := asset("Trick", action(lambda this: do.evade(this, damage=1), EVADE)), "play_area")
    foe = table.spawn(enemy("Foe", evade=1), engaged_with=roland)
    rule(table, cancels(would(Evaded, by_you)))

    roland.use(trick, token=0)

    assert (foe.damage, foe.exhausted, foe.engaged) == (0, False, roland.card)


def test_an_enemy_that_has_left_and_come_back_is_not_the_one_attacked(table, roland):
    foe = table.spawn(enemy("Foe", fight=1), engaged_with=roland)

    async def blink(this, _):
        await do.set_aside(foe)
        await do.spawn(foe, this.you)

    rule(table, forced(when(TokenRevealed), blink))

    roland.fight(foe, token=0)

    assert (table.last_test, foe.in_play, foe.damage) == ((True, 4, 1), True, 0)


def test_a_location_that_has_left_and_come_back_is_not_the_one_investigated(table):
    here, there = lay_map(table, "AB")
    roland = table.seat("Roland Banks", at=here)

    async def blink(*_):
        await do.relocate(roland.card, there)
        await do.set_aside(here)
        await do.put_location_into_play(here)
        here.clues = 1

    here.clues = 1
    rule(table, forced(when(TokenRevealed), blink))

    roland.investigate(token=0)

    assert (table.last_test, roland.clues) == ((True, 3, 2), 0)


def test_harm_for_nobody_is_not_dealt(table, roland):
    assert not outcome(table, lambda: do.deal([], 1))


def test_an_attack_that_is_spread_over_nobody_hurts_nobody(table, roland):
    async def nobody(_):
        return {}

    roland.give(gun := asset("Gun", action(lambda this: do.fight(this, spread=nobody), FIGHT)), "play_area")
    foe = table.spawn(enemy("Foe"), engaged_with=roland)

    roland.use(gun, token=0)

    assert (table.last_test, foe.damage) == ((True, 4, 3), 0)


def test_an_asset_that_cannot_leave_stays_in_an_overfull_slot(table, roland):
    rule(table, constant(stats.CANNOT_LEAVE_PLAY, lambda _, card: card.name == "Holy Rosary"))
    first, second = roland.give("Holy Rosary", "play_area"), table.set_aside("Holy Rosary")

    table.run(lambda: do.put_into_play(second, roland.card))

    assert (first.in_play, second.in_play) == (True, False)


def test_a_hand_within_its_size_is_left_alone(table, roland):
    table.run(lambda: do.check_hand_size(roland.card))

    assert (table.prompt, table.log, names(roland.hand)) == (None, [], ["Knife"])


def test_the_campaign_log_takes_an_entry_once_and_crosses_out_only_what_is_there(table, roland):
    table.run(lambda: [do.record(table.game, "the door is shut") for _ in range(2)])
    table.run(lambda: do.cross_out(table.game, "the door is open"))

    assert (table.game.record, len(table.log)) == (("the door is shut",), 1)


def test_a_card_in_nobodys_deck_is_not_exchanged(table, roland):
    card = table.set_aside(treachery("Burr"))

    table.run(lambda: do.exchange(card, roland.hand[0].code, Zone.HAND))

    assert (card.zone, names(roland.hand)) == ("set_aside", ["Knife"])
