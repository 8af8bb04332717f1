"""Abilities and cards that are used because another card says so, or paid for in another way."""

import pytest

from arkham.rules import declare, do, stats
from arkham.rules.declare import INVESTIGATE, Easing, Extra, after, once_per, spend_resources, would
from arkham.rules.events import AbilityResolved, CardPlayed, CostDue, DoomPlaced
from arkham.rules.terms import ActionType, Period
from tests.rules.props import (
    TEXT,
    action,
    asset,
    constant,
    earn,
    enemy,
    event,
    forced,
    free,
    lay_map,
    names,
    on_play,
    reaction,
    rule,
)

LENS = asset("Lens", action(do.investigate, INVESTIGATE))
QUICK_LENS = asset("Quick Lens", free(do.investigate, designator=INVESTIGATE))


@pytest.mark.parametrize("use", [do.activate, do.resolve_ignoring_costs])
def test_an_action_that_cannot_be_taken_is_not_taken_by_an_effect(table, use):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=1), in_play=[LENS, QUICK_LENS])
    rule(table, constant(stats.CANNOT_TAKE_ACTION, lambda _, you, types: ActionType.INVESTIGATE in types))

    table.run(lambda: use(roland.card, roland.find(LENS)))

    assert (roland.clues, roland.can("use", QUICK_LENS)) == (0, False)


def test_an_ability_is_not_resolved_again_once_it_has_no_target(table):
    wand = asset("Wand", action(lambda this: do.discard(this.target), target=lambda this: this.game.enemies))
    roland = table.seat("Roland Banks", in_play=[wand])
    rats = table.spawn("Swarm of Rats", exhausted=True)
    rule(table, forced(after(AbilityResolved), lambda this, resolved: do.resolve_again(resolved, this.you)))

    roland.use(wand)

    assert (table.game.encounter_discard, table.prompt) == ([rats], None)


def test_an_ability_without_a_target_is_resolved_again_at_no_cost(table):
    mint = asset("Mint", action(lambda this: do.gain_resources(this.you, 3), cost=spend_resources(1)))
    roland = table.seat("Roland Banks", in_play=[mint])
    rule(table, forced(after(AbilityResolved), lambda this, resolved: do.resolve_again(resolved, this.you)))

    roland.use(mint)

    assert (roland.resources, roland.actions) == (5 - 1 + 3 + 3, 2)


def echo():
    return forced(after(CardPlayed), lambda this, played: do.play_again(played, this.you), limit=once_per(Period.TURN))


def test_an_event_that_can_no_longer_be_played_is_not_played_again(table):
    alms = event("Alms", on_play(earn, only_if=lambda this: this.you.resources < 6))
    roland = table.seat("Roland Banks", hand=[alms])
    rule(table, echo())

    roland.play(alms)

    assert (roland.resources, names(roland.discard)) == (6, ["Alms"])


def test_an_event_that_has_left_the_game_is_not_played_again(table):
    async def earn_and_vanish(this):
        earn(this)
        await do.remove_from_game(this.card)

    roland = table.seat("Roland Banks", hand=[alms := event("Alms", on_play(earn_and_vanish))])
    rule(table, echo())

    roland.play(alms)

    assert (roland.resources, roland.discard) == (6, [])


def test_an_event_does_not_answer_again_what_it_has_cancelled(table):
    def stop(this, doom):
        doom.cancel()
        earn(this)

    roland = table.seat(
        "Roland Banks", hand=[ward := event("Ward", on_play(stop, would(DoomPlaced)), keywords=["fast"])]
    )
    rule(table, echo())

    table.run(lambda: do.place_doom(table.game.agenda))
    roland.play(ward)

    assert (roland.resources, table.game.agenda.doom) == (6, 0)


def test_an_aid_to_playing_keeps_its_limit(table):
    coupon = declare.play_aid(text=TEXT, limit=once_per(Period.TURN))(lambda *_: [Easing(discount=1)])
    roland = table.seat("Roland Banks", in_play=[asset("Coupon", coupon)], hand=["Knife", "Flashlight"])

    roland.play("Knife", how="with Coupon (1 cheaper)")

    assert (roland.resources, roland.can("play", "Flashlight", ability="with Coupon (1 cheaper)")) == (5, False)


def test_one_who_cannot_trigger_a_cards_abilities_cannot_buy_its_extras(table):
    report = event("Report", on_play(earn, extras=[Extra("more", 2)]))
    roland = table.seat("Roland Banks", hand=[report])
    assert len([option for option in roland.options() if option.kind == "play"]) == 2

    rule(table, constant(stats.CANNOT_TRIGGER, lambda *_: True))

    assert len([option for option in roland.options() if option.kind == "play"]) == 1


def barter(effect):
    async def pay(this, due):
        due.paid = True
        await effect(this, due)

    return asset("Barter", reaction(would(CostDue), pay))


def test_a_card_that_is_discarded_while_it_is_paid_for_is_not_played(table):
    trade = barter(lambda _, due: do.discard(due.subject))
    roland = table.seat("Roland Banks", in_play=[trade], hand=["Knife"])

    roland.play("Knife")
    roland.use(trade)

    assert (names(roland.discard), roland.resources, roland.actions) == (["Knife"], 5, 3)


@pytest.mark.parametrize("declared", ["only_if", "target"])
def test_a_card_that_loses_its_purpose_while_it_is_paid_for_stays_in_hand(table, declared):
    trade = barter(lambda *_: do.discard(rats))
    needs = {"only_if": lambda _: rats.in_play, "target": lambda this: this.game.enemies}
    bolt = event("Bolt", on_play(earn, **{declared: needs[declared]}), cost=1)
    roland = table.seat("Roland Banks", in_play=[trade], hand=[bolt])
    rats, _ = table.spawn("Swarm of Rats", exhausted=True), table.spawn(enemy("Foe"), exhausted=True)

    roland.play(bolt, rats if declared == "target" else None)
    roland.use(trade)

    assert (names(roland.hand), roland.resources, roland.actions) == (["Bolt"], 5, 3)


@pytest.mark.parametrize("stat", [stats.INVESTIGATING_COSTS, stats.ENTERING_COSTS])
def test_an_effect_does_not_waive_an_additional_cost(table, stat):
    here, there = lay_map(table, "AB")
    effect = do.investigate if stat is stats.INVESTIGATING_COSTS else lambda this: do.move(this.you, there)
    roland = table.seat("Roland Banks", at=here, in_play=[guide := asset("Guide", free(effect))], resources=1)
    rule(table, constant(stat, lambda *_: [spend_resources(2)]))
    here.clues = 1

    roland.use(guide)

    assert (roland.at, roland.clues, roland.resources) == (here, 0, 1)


def test_a_real_move_ends_acting_as_if_elsewhere(table):
    here, there, beyond = lay_map(table, "ABC")
    sight = declare.action_anywhere(INVESTIGATE, text=TEXT)(
        lambda this: do.investigate(this, afterwards=lambda _: do.relocate(this.you, beyond))
    )
    roland = table.seat("Roland Banks", at=here, in_play=[glass := asset("Glass", sight)])
    there.clues = 1

    roland.use(glass, there, token=0)

    assert (roland.at, roland.really_at, roland.clues) == (beyond, None, 1)
