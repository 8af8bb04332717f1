import pytest

from arkham.rules import piles, values
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import WILLPOWER, Zone

DIANA, BLADE, INSIGHT = "Diana Stanley", "Twilight Blade", "Dark Insight"
PROPHECY = "Dark Prophecy"


def cultist(table, *beneath, **seating):
    diana = table.seat(DIANA, **seating)
    for name in beneath:
        piles.place(diana.give(name), Zone.BENEATH, diana.card, host=diana.card)
    return diana


def names(cards):
    return [card.name for card in cards]


def test_05014_ruling_dark_insight_joins_the_hand_after_the_mulligan(table):
    diana = table.seat(DIANA, deck=[INSIGHT], deck_size=6)

    table.run(lambda: prepare_investigators(table.game))
    assert INSIGHT not in table.labels
    diana.decline()

    assert names(diana.hand) == ["Filler"] * 5 + [INSIGHT]


def test_diana_keeps_a_card_that_cancels_once_a_phase(table):
    diana = cultist(table, hand=["01065", "01065"])

    diana.encounter("Rotting Remains")
    diana.play("Ward of Protection")
    diana.use(DIANA)
    diana.encounter("Rotting Remains")
    diana.play("Ward of Protection")

    assert (names(diana.beneath), values.skill(diana.card, WILLPOWER)) == (["Ward of Protection"], 2)
    assert (names(diana.hand), diana.resources) == (["Filler"], 4)


def test_five_cards_beneath_diana_are_her_limit(table):
    diana = cultist(table, *["Knife"] * 5, hand=["Dodge"])
    table.spawn("Ghoul Minion", engaged_with=diana)

    diana.gain_resource()
    diana.play("Dodge")

    assert (names(diana.discard), values.skill(diana.card, WILLPOWER)) == (["Dodge"], 6)


def test_05004_ruling_ignoring_a_token_counts(table):
    diana = cultist(table, in_play=["01071"])

    diana.test("combat", 1, token=[0, -4])
    diana.use("Grotesque Statue")
    diana.choose("0")
    diana.use(DIANA)

    assert names(diana.beneath) == ["Grotesque Statue"]


def test_dianas_elder_sign(table):
    diana = cultist(table, "Dodge")

    diana.test("combat", 1, token="elder sign")
    diana.choose("Dodge")

    assert (table.last_test, names(diana.hand)) == ((True, 5, 1), ["Dodge"])


@pytest.mark.parametrize(("skill", "value"), [("Willpower", 2), ("Combat", 3)])
def test_the_twilight_blade_attacks_with_either_skill(table, skill, value):
    diana = cultist(table, "Knife", in_play=[BLADE])
    table.spawn("Ghoul Minion", engaged_with=diana)

    diana.use(BLADE, token=0)
    diana.choose(skill)

    assert table.last_test == (True, value, 2)


def test_the_twilight_blade_replays_one_card_which_diana_cannot_keep(table):
    diana = cultist(table, "Dodge", "Dodge", in_play=[BLADE])
    table.spawn("Swarm of Rats", engaged_with=diana)

    diana.gain_resource()
    diana.play("Dodge")
    assert (diana.damage, names(diana.discard), diana.find(BLADE).exhausted) == (0, ["Dodge"], True)

    diana.gain_resource()
    assert (diana.damage, table.game.effects) == (1, ())


@pytest.mark.parametrize(("beneath", "hand", "may_keep"), [([], [PROPHECY], True), ([PROPHECY], [], False)])
def test_diana_cannot_keep_a_borrowed_event_for_the_tokens_it_ignores(table, beneath, hand, may_keep):
    diana = cultist(table, *beneath, hand=hand, in_play=[BLADE])

    diana.test("combat", 1, token=["auto-fail", "+1", "0", "-1", "-2"])
    diana.play(PROPHECY)

    assert diana.can("use", DIANA) is may_keep
    if may_keep:
        diana.decline()
    assert table.last_test == (False, 0, 1)


def test_the_twilight_blade_commits_one_card(table):
    diana = cultist(table, "Unexpected Courage", "Overpower", in_play=[BLADE])

    diana.test("combat", 1, token=0, pause=True)
    diana.commit("Unexpected Courage")

    assert (table.last_test, names(diana.beneath)) == ((True, 5, 1), ["Overpower"])


@pytest.mark.parametrize("name", ["Ghoul Minion", "False Lead"])
def test_dark_insight_sends_an_encounter_back_with_no_replacement(table, name):
    roland = table.seat("Roland Banks")
    diana = cultist(table, hand=[INSIGHT])

    drawn = roland.encounter(name)
    diana.play(INSIGHT)
    diana.use(DIANA)

    assert (drawn.zone, len(table.game.encounter_deck), names(diana.beneath)) == (Zone.ENCOUNTER_DECK, 13, [INSIGHT])


@pytest.mark.parametrize("name", ["Paranoia", "Dark Memory"])
def test_dark_insight_sends_a_weakness_back(table, name):
    diana = cultist(table, hand=[INSIGHT])

    drawn = diana.draw_card(name)
    diana.play(INSIGHT)
    diana.decline()

    assert (drawn.zone, diana.resources) == (Zone.DECK, 3)


def test_05014_ruling_dark_insight_cannot_reach_into_anothers_peril(table):
    roland = table.seat("Roland Banks")
    cultist(table, hand=[INSIGHT])

    roland.encounter("Offer of Power")
    assert table.prompt.seat == 0
    roland.choose("horror")

    assert roland.horror == 2


def test_05015_ruling_terrible_secret_asks_card_by_card_and_cannot_be_cancelled(table):
    diana = cultist(table, "Dodge", "Knife", hand=[INSIGHT])

    diana.draw_card("Terrible Secret")
    diana.choose("Discard", "horror")

    assert (names(diana.beneath), diana.horror, names(diana.discard)) == (["Knife"], 1, ["Dodge", "Terrible Secret"])


def test_terrible_secret_waits_for_a_secret(table):
    assert cultist(table).draw_card("Terrible Secret").zone is Zone.DECK


def test_05015_ruling_terrible_secrets_horror_cannot_be_cancelled_either(table):
    diana = cultist(table, "Knife", hand=["Devil's Luck"])

    diana.draw_card("Terrible Secret")
    diana.choose("horror")

    assert (diana.horror, table.prompt) == (1, None)
