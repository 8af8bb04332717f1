import pytest

from arkham.catalog import Keyword
from arkham.rules import do
from arkham.rules.declare import at, when
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import Discarded, EncounterDrawn
from arkham.rules.terms import Zone
from tests.rules.props import blank, forced, lose, names, rule

LAW = "06087"  # Forbids cards of odd cost; discarding one of even cost gets rid of it.
WATCHER = "Watcher from Another Dimension"


def test_it_joins_the_hand_unseen_by_the_others(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")

    law = roland.encounter(LAW)

    assert roland.hand == [law]
    assert [card.code for card in table.view(roland).investigators[0].hand] == [LAW]
    assert "Ygiroth" not in repr(table.view(daisy)) + "".join(table.log)


def test_a_treacherys_constant_ability_binds_its_holder_alone(table):
    roland = table.seat("Roland Banks", hand=[LAW, "Knife", "Flashlight"])
    daisy = table.seat("Daisy Walker", hand=["Knife"])
    assert (roland.can("play", "Knife"), roland.can("play", "Flashlight")) == (False, True)

    table.begin_turn(daisy)

    assert daisy.can("play", "Knife")


def test_only_the_holder_may_trigger_it(table):
    roland = table.seat("Roland Banks", hand=[LAW, "Flashlight"])
    daisy = table.seat("Daisy Walker", hand=["Flashlight"])
    assert roland.can("use", LAW)

    table.begin_turn(daisy)

    assert not daisy.can("use")


def test_its_own_ability_sends_a_treachery_to_the_encounter_discard_pile(table):
    roland = table.seat("Roland Banks", hand=[LAW, "Flashlight"])

    roland.use(LAW)

    assert (names(table.game.encounter_discard), names(roland.discard)) == (["Law of 'Ygiroth"], ["Flashlight"])


def test_its_own_ability_sends_a_weakness_to_its_owners_discard_pile(table):
    tony = table.seat("Tony Morgan", hand=[WATCHER])

    tony.fight(WATCHER, token=0)

    assert (names(tony.discard), table.game.encounter_discard) == ([WATCHER], [])


def test_an_enemy_in_hand_is_not_engaged_and_does_not_attack(table):
    roland = table.seat("Roland Banks")
    roland.draw_card(WATCHER)

    roland.gain_resource()
    table.phase("enemy")

    assert (engaged_enemies(roland.card), roland.threat_area, roland.damage) == ([], [], 0)


def test_an_enemy_in_hand_attacks_when_its_text_says_so(table):
    roland = table.seat("Roland Banks", hand=[WATCHER], deck_size=1)

    roland.draw()

    assert roland.damage == 3


def test_it_counts_toward_hand_size_but_is_not_what_goes(table):
    roland = table.seat("Roland Banks", hand=[LAW, *["Filler"] * 7])

    table.phase("upkeep")

    assert (len(roland.hand), names(roland.discard)) == (8, ["Filler"])


@pytest.mark.parametrize("remove", [do.discard, do.shuffle_away, do.remove_from_game, do.set_aside])
def test_no_other_effect_takes_it_from_the_hand(table, remove):
    law = table.seat("Roland Banks", hand=[LAW]).find(LAW)

    table.run(lambda: remove(law))

    assert law.zone is Zone.HAND


def test_discarding_the_rest_of_the_hand_neither_takes_nor_shows_it(table):
    roland = table.seat("Roland Banks", hand=[LAW, "Knife", "Knife"])

    roland.draw_card("Amnesia")

    assert LAW in [card.code for card in roland.hand]
    assert "Ygiroth" not in "".join(table.log)


def test_without_the_keyword_it_can_be_discarded(table):
    law = table.seat("Roland Banks", hand=[LAW]).find(LAW)
    lose(table, law.name, Keyword.HIDDEN)

    table.run(lambda: do.discard(law))

    assert law.zone is Zone.ENCOUNTER_DISCARD


def test_blank_it_binds_nobody(table):
    roland = table.seat("Roland Banks", hand=[LAW, "Knife"])

    blank(table, "Law of 'Ygiroth")

    assert roland.can("play", "Knife")


def test_the_log_says_that_a_card_was_added_and_names_it_once_it_is_revealed(table):
    roland = table.seat("Roland Banks")
    law = roland.encounter(LAW)
    assert table.log[-1] == "Roland Banks secretly adds an unseen card to their hand."

    table.run(lambda: do.reveal_from_hand(law))

    assert (table.log[-1], roland.hand) == (f"Roland Banks reveals {law.face.label} from their hand.", [law])


def test_the_keyword_holds_a_card_only_in_a_hand(table):
    table.seat("Roland Banks")
    law = table.set_aside(LAW)

    table.run(lambda: do.discard(law))

    assert law.zone is Zone.ENCOUNTER_DISCARD


def test_another_cards_discard_does_not_loosen_it(table):
    roland = table.seat("Roland Banks", hand=[LAW, "Knife"])
    law, knife = roland.hand
    rule(table, forced(when(Discarded, lambda _, event: event.subject is knife), lambda *_: do.discard(law)))

    table.run(lambda: do.discard(knife))

    assert roland.hand == [law]


def test_its_own_draw_does_not_loosen_it(table):
    roland = table.seat("Roland Banks")
    rule(table, forced(at(EncounterDrawn), lambda _, event: do.discard(event.subject)))

    law = roland.encounter(LAW)

    assert roland.hand == [law]
