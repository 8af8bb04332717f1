"""What a prompt says is happening. It names no card that its player has not seen."""

import pytest

from arkham.rules import do
from arkham.rules.declare import after, when
from arkham.rules.events import Defeated, Discarded, DoomPlaced, LeavesPlay, Readied
from arkham.rules.timing import happen
from tests.rules.props import asset, earn, enemy, forced, reaction, rule


def watch(trigger):
    return asset("Watch", reaction(trigger, earn))


@pytest.mark.parametrize(("point", "word"), [(when, "as"), (after, "after")])
def test_a_prompt_says_when_and_to_what(table, point, word):
    roland = table.seat("Roland Banks", in_play=[watch(point(DoomPlaced))])

    table.run(lambda: do.place_doom(table.game.agenda))

    assert table.prompt.prompt == f"React {word} doom is placed on Practice Agenda?"
    assert table.view(roland).stack == ("doom is placed on Practice Agenda",)
    roland.decline()


def test_the_stack_shows_an_event_while_it_happens(table):
    roland = table.seat("Roland Banks")

    table.run(lambda: happen(Readied(roland.at, None), lambda _: do.confirm(roland.card, "Go on?")))

    assert table.view(roland).stack == (f"{roland.at.name} readies",)
    roland.choose("Yes")


def test_an_effect_that_is_cut_short_leaves_nothing_on_the_stack(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    table.run(lambda: do.resign(daisy.card))

    table.run(lambda: happen(Readied(roland.at, None), lambda _: do.confirm(daisy.card, "Go on?")))

    assert table.view(roland).stack == ()


@pytest.mark.parametrize(("zone", "holder"), [("hand", 0), ("hand", 1), ("deck", 1)])
def test_a_card_is_named_only_to_a_player_who_knows_it(table, zone, holder):
    seats = [table.seat(name, in_play=[watch(when(Discarded))]) for name in ("Roland Banks", "Daisy Walker")]
    card = seats[holder].give("06087", zone)
    do.show(card, card.holder)

    table.run(lambda: happen(Discarded(card, card.holder, card.zone)))

    for seat in seats:
        name = card.face.label if seat is seats[holder] else "an unseen card"
        assert table.prompt.prompt == f"React as {name} is discarded?"
        seat.decline()


@pytest.mark.parametrize(("kind", "words"), [(Defeated, "is defeated"), (LeavesPlay, "leaves play")])
def test_a_fallen_swarm_card_is_called_an_enemy(table, kind, words):
    daisy = table.seat("Daisy Walker", in_play=[watch(after(kind))])
    host = table.spawn(enemy("Hive"), swarm=1, exhausted=True)

    table.run(lambda: do.defeat(host.swarm[0]))

    assert table.prompt.prompt == f"React after an enemy {words}?"
    daisy.decline()


def test_a_fallen_enemy_that_everyone_saw_keeps_its_name(table):
    daisy = table.seat("Daisy Walker", in_play=[watch(after(Defeated))])

    table.run(lambda: do.defeat(table.spawn(enemy("Foe"), exhausted=True)))

    assert table.prompt.prompt == "React after Foe is defeated?"
    daisy.decline()


def test_a_card_lost_from_a_deck_during_an_enemys_defeat_is_not_called_an_enemy(table):
    daisy = table.seat("Daisy Walker", in_play=[watch(when(Discarded, lambda _, event: event.origin == "deck"))])
    rule(table, forced(when(Defeated), lambda *_: do.discard(daisy.deck[0])))

    table.run(lambda: do.defeat(table.spawn(enemy("Foe"), exhausted=True)))

    assert table.prompt.prompt == "React as an unseen card is discarded?"
    daisy.decline()


def test_a_defeated_asset_that_goes_into_a_deck_is_not_called_an_enemy(table):
    daisy = table.seat("Daisy Walker", in_play=[watch(after(Defeated)), "Beat Cop"])
    cop = daisy.find("Beat Cop")
    rule(table, forced(after(Defeated), lambda *_: do.shuffle_away(cop)))

    table.run(lambda: do.defeat(cop))

    assert table.prompt.prompt == "React after an unseen card is defeated?"
    daisy.decline()
