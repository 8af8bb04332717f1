import pytest

from arkham.rules import do
from arkham.rules.terms import Zone

CRYSTALLIZER = "Crystallizer of Dreams"
GUARDIAN = "Guardian of the Crystallizer"
MARK = "Easy Mark"


def names(cards):
    return [card.name for card in cards]


def crystallize(seat, event):
    card = seat.give(event)
    seat.play(card)
    seat.use(CRYSTALLIZER)
    return card


def test_the_crystallizer_costs_one_guardian_in_the_deck(table):
    tony = table.seat("Tony Morgan", hand=[CRYSTALLIZER], bonded=[GUARDIAN] * 2)

    tony.play(CRYSTALLIZER)

    assert (names(tony.assets), tony.resources) == ([CRYSTALLIZER], 4)
    assert (names(tony.deck).count(GUARDIAN), names(tony.bonded)) == (1, [GUARDIAN])


def test_the_crystallizer_cannot_be_played_without_a_guardian(table):
    tony = table.seat("Tony Morgan", hand=[CRYSTALLIZER])

    assert not tony.can("play", CRYSTALLIZER)


def test_the_crystallizer_cannot_be_paid_for_with_an_empty_deck(table):
    tony = table.seat("Tony Morgan", hand=[CRYSTALLIZER], bonded=[GUARDIAN], deck_size=0)

    assert not tony.can("play", CRYSTALLIZER)


def test_a_played_event_is_kept_and_later_committed(table):
    tony = table.seat("Tony Morgan", in_play=[CRYSTALLIZER])

    mark = crystallize(tony, MARK)
    assert (tony.resources, tony.discard) == (7, [])
    assert not tony.can("play", MARK)

    tony.test("agility", 3, token=0, commit=[mark])
    assert table.last_test == (True, 3, 3)
    assert tony.discard == [mark]


def test_the_crystallizer_is_optional(table):
    tony = table.seat("Tony Morgan", in_play=[CRYSTALLIZER], hand=[MARK])

    tony.play(MARK)
    tony.decline()

    assert names(tony.discard) == [MARK]


def test_the_crystallizer_holds_five_events(table):
    tony = table.seat("Tony Morgan", in_play=[CRYSTALLIZER])
    tony.actions = 6
    for _ in range(5):
        crystallize(tony, "Emergency Cache")

    tony.play(tony.give("Emergency Cache"))

    assert (len(tony.find(CRYSTALLIZER).beneath), len(tony.discard)) == (5, 1)


def test_the_crystallizer_ignores_others_events_and_those_that_stay_in_play(table):
    tony = table.seat("Tony Morgan", in_play=[CRYSTALLIZER], hand=["Barricade"])
    roland = table.seat("Roland Banks", hand=["Emergency Cache"])

    tony.play("Barricade")
    table.run(lambda: do.discard(tony.find("Barricade")))
    table.begin_turn(roland)
    roland.play("Emergency Cache")

    assert (names(tony.discard), names(roland.discard)) == (["Barricade"], ["Emergency Cache"])


def test_only_its_controller_commits_a_kept_event_and_only_one_to_anothers_test(table):
    tony, roland = table.seat("Tony Morgan", in_play=[CRYSTALLIZER]), table.seat("Roland Banks")
    crystallize(tony, MARK)
    crystallize(tony, MARK)

    roland.test("agility", 3, token=0, pause=True)
    assert tony.can("commit", MARK)
    tony.commit(MARK)

    assert table.last_test == (True, 3, 3)
    assert len(tony.find(CRYSTALLIZER).beneath) == 1


def test_kept_events_are_discarded_with_the_crystallizer(table):
    tony = table.seat("Tony Morgan", in_play=[CRYSTALLIZER])
    crystallize(tony, MARK)

    tony.encounter("Crypt Chill", token=0)

    assert sorted(names(tony.discard)) == [CRYSTALLIZER, MARK]


def test_the_guardian_arrives_engaged_and_exhausted(table):
    tony = table.seat("Tony Morgan", in_play=[CRYSTALLIZER])

    guardian = tony.draw_card(GUARDIAN)
    table.phase("enemy")

    assert (guardian.engaged, guardian.exhausted, tony.damage) == (tony.card, True, 0)


def test_the_guardian_hunts_and_engages_only_a_crystallizer(table):
    tony = table.seat("Tony Morgan", at="Attic", in_play=[CRYSTALLIZER])
    roland = table.seat("Roland Banks", at="Hallway")
    guardian = table.spawn(GUARDIAN, at="Cellar")

    table.phase("enemy")
    assert (guardian.at, guardian.engaged) == (roland.location, None)

    table.phase("enemy")
    assert (guardian.engaged, tony.damage, tony.horror) == (tony.card, 1, 1)


def test_the_guardian_is_set_aside_once_the_last_crystallizer_goes(table):
    tony = table.seat("Tony Morgan", in_play=[CRYSTALLIZER])
    skids = table.seat("01003", in_play=[CRYSTALLIZER])
    guardian = tony.draw_card(GUARDIAN)

    table.run(lambda: do.discard(tony.find(CRYSTALLIZER)))
    assert guardian.in_play

    skids.take(horror=6)
    assert tony.bonded == [guardian]


def test_a_guardian_drawn_with_no_crystallizer_in_play_is_set_aside(table):
    tony = table.seat("Tony Morgan")

    guardian = tony.draw_card(GUARDIAN)

    assert tony.bonded == [guardian]


def test_the_guardian_as_a_swarm_card_is_not_given_away(table):
    tony = table.seat("Tony Morgan", deck=[GUARDIAN])

    zoog = tony.encounter("Stealthy Zoog")

    assert [card.exhausted for card in zoog.swarm] == [False]
    assert not any("Guardian" in line or "exhausted" in line for line in table.log)


def test_easy_mark_gives_two_resources_and_a_card(table):
    tony = table.seat("Tony Morgan", hand=[MARK])

    tony.play(MARK)

    assert (tony.resources, names(tony.hand), tony.actions) == (7, ["Filler"], 2)


def test_easy_marks_chain_for_one_action_even_into_a_copy_just_drawn(table):
    tony = table.seat("Tony Morgan", hand=[MARK, MARK], deck=["Filler", MARK])
    table.spawn("Swarm of Rats", engaged_with=tony)

    tony.play(MARK)
    tony.use(MARK)
    tony.use(MARK)

    assert (tony.resources, tony.actions, tony.damage) == (11, 2, 1)
    assert names(tony.discard) == [MARK] * 3


def test_the_next_easy_mark_may_be_kept(table):
    tony = table.seat("Tony Morgan", hand=[MARK, MARK])

    tony.play(MARK)
    tony.decline()

    assert (tony.resources, names(tony.hand)) == (7, [MARK, "Filler"])


@pytest.mark.parametrize(("holder", "zone"), [("Wendy's Amulet", Zone.DECK), (CRYSTALLIZER, Zone.BENEATH)])
def test_easy_mark_chains_from_wherever_it_went(table, holder, zone):
    wendy = table.seat("Wendy Adams", in_play=[holder], hand=[MARK, MARK])
    marks = list(wendy.hand)

    wendy.play(MARK)
    if holder == CRYSTALLIZER:
        wendy.use(CRYSTALLIZER)
    wendy.choose("another copy")
    if holder == CRYSTALLIZER:
        wendy.use(CRYSTALLIZER)

    assert (wendy.resources, [mark.zone for mark in marks]) == (9, [zone, zone])
