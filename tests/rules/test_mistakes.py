"""A card writer's mistake is named, and never played as a blank."""

import pytest

from arkham.catalog import catalog
from arkham.rules import declare, do, piles
from arkham.rules.faces import UnplayableError, face, is_playable
from arkham.rules.modifiers import Amount
from arkham.rules.script import Script
from arkham.rules.terms import Zone
from tests.rules.props import earn


def test_a_card_cannot_have_two_scripts():
    code = face("01086").code

    with pytest.raises(ValueError, match="card 01086 already has the script"):
        declare.card(code)(Script)


def test_a_card_without_a_script_has_no_face():
    code = next(facts.code for facts in catalog() if not is_playable(facts.code))

    with pytest.raises(UnplayableError, match=f"{code}. is not playable yet"):
        face(code)


def test_an_ability_needs_words():
    with pytest.raises(ValueError, match="needs a docstring or a text"):
        declare.free()(lambda this: earn(this))


def test_two_stats_cannot_share_a_name():
    with pytest.raises(ValueError, match="already a stat called 'skill'"):
        Amount("skill")


def test_a_card_in_hand_has_no_location_to_ask_for(table):
    card = table.set_aside("Knife")

    with pytest.raises(LookupError, match="is at no location"):
        _ = card.location


def test_a_card_with_one_face_cannot_be_flipped(table):
    with pytest.raises(ValueError, match="has no other face"):
        do.flip(table.set_aside("Knife"))


def test_only_an_investigator_can_be_the_chosen_investigator(table):
    roland = table.seat("Roland Banks")
    this = Script(roland.card, roland.card)
    this.target = roland.at

    with pytest.raises(TypeError, match="is not an investigator"):
        _ = this.chosen_investigator


def test_a_choice_needs_something_to_choose(table):
    roland = table.seat("Roland Banks")

    with pytest.raises(ValueError, match="nothing to choose from: Which"):
        table.run(lambda: do.choose(roland.card, "Which?", {}))


def test_a_missing_agenda_is_named(table):
    piles.place(table.game.agenda, Zone.REMOVED)

    with pytest.raises(LookupError, match="no agenda card is in play"):
        _ = table.game.agenda
