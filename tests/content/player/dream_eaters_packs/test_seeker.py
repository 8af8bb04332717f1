import pytest

from arkham.catalog import Keyword
from arkham.rules import do
from arkham.rules.terms import INTELLECT, WILLPOWER, Zone
from tests.rules import props
from tests.rules.props import names

CODEX = "Otherworld Codex"
SERUM = "Dream-Enhancing Serum"
PRACTICE = "Practice Makes Perfect"
FIND = "Surprising Find"
BOOK = "Old Book of Lore (3)"
ABIGAIL = "Abigail Foreman"
SCROLL = "Scroll of Prophecies"
EYE = "The Eye of Truth"


def test_the_codex_discards_a_copy_of_a_card_among_the_top_nine(table):
    roland = table.seat("Roland Banks", in_play=[CODEX])
    ghoul, rats = table.spawn("Ghoul Minion", at="Study"), table.spawn("Swarm of Rats", at="Study")
    priest = table.spawn("Ghoul Priest", at="Study")
    table.stack_encounters("Ghoul Priest", *["Nothing"] * 7, "Ghoul Minion", "Swarm of Rats")

    roland.use(CODEX)

    assert (table.game.encounter_discard, rats.in_play, priest.in_play) == ([ghoul], True, True)
    assert (roland.find(CODEX).uses, roland.find(CODEX).exhausted, len(table.game.encounter_deck)) == (2, True, 22)
    assert not any(card.known_to(0) for card in table.game.encounter_deck)


def test_the_codex_ignores_the_encounter_discard_pile(table):
    roland = table.seat("Roland Banks", in_play=[CODEX, "Dissonant Voices"])
    table.run(lambda: do.discard(table.set_aside("Dissonant Voices")))

    roland.use(CODEX)

    assert names(roland.threat_area) == ["Dissonant Voices"]


def test_mandy_makes_the_codex_discard_two_cards(table):
    mandy = table.seat("Mandy Thompson", in_play=[CODEX, "Dissonant Voices"])
    table.spawn("Ghoul Minion", at="Study")
    table.stack_encounters("Ghoul Minion", "Dissonant Voices")

    mandy.use(CODEX)
    mandy.use("Mandy Thompson")
    mandy.choose("1 more target")

    assert (table.game.enemies, mandy.threat_area) == ([], [])


SEVEN_TITLES = ["Knife", "Flashlight", "Guts", "Machete", "Dodge", "Overpower", "Perception"]


def test_the_serum_counts_each_title_once(table):
    roland = table.seat("Roland Banks", in_play=[SERUM], hand=SEVEN_TITLES * 2)

    table.phase("upkeep")

    assert len(roland.hand) == 15


def test_discarding_a_second_copy_does_not_meet_the_hand_size(table):
    roland = table.seat("Roland Banks", in_play=[SERUM], hand=[*SEVEN_TITLES, "Knife", "Evidence!"])

    table.phase("upkeep")
    roland.choose("Knife", "Guts")

    assert names(roland.discard) == ["Knife", "Guts"]


def test_the_serum_draws_after_a_duplicate(table):
    roland = table.seat("Roland Banks", in_play=[SERUM], hand=["Knife"], deck=["Guts", "Knife", "Dodge"])

    roland.draw()
    roland.draw()
    roland.use(SERUM)

    assert (names(roland.hand), roland.find(SERUM).exhausted) == (["Knife", "Guts", "Knife", "Dodge"], True)


def test_two_copies_drawn_together_were_not_already_in_hand(table):
    roland = table.seat("Roland Banks", in_play=[SERUM], deck=["Knife", "Knife"])

    table.run(lambda: do.draw(roland.card, 2))

    assert table.prompt is None


def test_a_second_hidden_card_does_not_wake_the_serum(table):
    roland = table.seat("Roland Banks", in_play=[SERUM])
    hide = props.revelation(lambda this: do.add_to_hand_secretly(this.card, this.you))
    whisper = props.treachery("Whisper", hide, keywords=frozenset({Keyword.HIDDEN}))

    roland.encounter(whisper)
    roland.encounter(whisper)

    assert (table.prompt, len(roland.hand)) == (None, 2)


@pytest.mark.parametrize(("token", "zone"), [(0, Zone.HAND), (-3, Zone.DISCARD)])
def test_practice_commits_a_practiced_skill_and_keeps_it_on_a_success(table, token, zone):
    deck = ["Unexpected Courage", "Vicious Blow", *["Filler"] * 6, "Deduction", "Perception"]
    roland = table.seat("Roland Banks", hand=[PRACTICE], deck=deck)
    assert not roland.can("play", PRACTICE)

    roland.test(INTELLECT, 4, token=token, pause=True)
    roland.play(PRACTICE)
    table.resume()

    assert (table.last_test[1], roland.find("Deduction").zone, len(roland.deck)) == (4 + token, zone, 19)


@pytest.mark.parametrize("practice_first", [True, False])
def test_practice_is_on_top_of_the_one_card_that_a_helper_may_commit(table, practice_first):
    daisy = table.seat("Daisy Walker")
    roland = table.seat("Roland Banks", hand=[PRACTICE, "Unexpected Courage"], deck=["Deduction"])
    steps = [lambda: roland.play(PRACTICE), lambda: roland.commit("Unexpected Courage")]

    daisy.test(INTELLECT, 4, token=0, pause=True)
    for step in steps if practice_first else steps[::-1]:
        step()
    table.resume()

    assert (table.last_test[1], names(roland.hand)) == (8, ["Deduction"])


def test_practice_needs_a_test_at_your_location(table):
    daisy = table.seat("Daisy Walker")
    table.seat("Roland Banks", at="Study", hand=[PRACTICE])

    daisy.test(INTELLECT, 4, token=0, pause=True)

    assert table.prompt is None


def test_a_second_find_that_cannot_be_committed_goes_back(table):
    mandy = table.seat("Mandy Thompson", hand=[PRACTICE], deck=["Perception", "Perception"])

    mandy.test(INTELLECT, 9, token=0, pause=True)
    mandy.play(PRACTICE)
    mandy.use("Mandy Thompson")
    mandy.choose("1 more target")
    table.resume()

    assert (table.last_test[1], names(mandy.deck).count("Perception")) == (7, 1)


@pytest.mark.parametrize(("others", "left"), [(5, 0), (7, 2), (12, 5)])
def test_extensive_research_is_cheaper_for_each_other_card(table, others, left):
    table.location("Study", clues=3)
    roland = table.seat("Roland Banks", hand=["Extensive Research (1)", *["Filler"] * others])

    roland.play("Extensive Research")

    assert (roland.resources, roland.clues) == (left, 2)


def test_extensive_research_does_not_count_itself(table):
    table.location("Study", clues=3)
    roland = table.seat("Roland Banks", hand=["Extensive Research (1)", *["Filler"] * 4])

    assert not roland.can("play", "Extensive Research")


@pytest.mark.parametrize(("token", "hand"), [(0, 2), (-1, 1)])
def test_a_surprising_find_must_join_your_next_test_and_draws_on_a_success(table, token, hand):
    roland = table.seat("Roland Banks", in_play=["01031"], deck=[FIND, FIND])
    daisy = table.seat("Daisy Walker")
    roland.use("01031", target=roland)
    roland.use(FIND)
    roland.choose("Filler")
    daisy.test(WILLPOWER, 3, token=0)
    assert names(roland.play_area).count(FIND) == 1

    roland.test(WILLPOWER, 4, token=token)

    assert (table.last_test[1], len(roland.hand), names(roland.discard)) == (4 + token, hand, [FIND])


def test_a_surprising_find_from_hand_draws_nothing(table):
    roland = table.seat("Roland Banks", hand=[FIND])

    roland.test(WILLPOWER, 4, commit=[FIND], token=0)

    assert (table.last_test, roland.hand) == ((True, 4, 4), [])


def test_a_surprising_find_made_during_a_test_joins_that_test(table):
    roland = table.seat("Roland Banks", hand=[PRACTICE], deck=[FIND])

    roland.test(WILLPOWER, 4, token=0, pause=True)
    roland.play(PRACTICE)
    roland.use(FIND)
    table.resume()

    assert (table.last_test, names(roland.hand)) == ((True, 4, 4), ["Filler"])


@pytest.mark.parametrize(("answer", "state"), [("Yes", (Zone.PLAY_AREA, 0, 1)), ("No", (Zone.HAND, 2, 2))])
def test_the_old_book_has_the_find_played_for_two_less(table, answer, state):
    roland = table.seat("Roland Banks", in_play=[BOOK])
    agnes = table.seat("Agnes Baker", deck=[".45 Automatic"], resources=2)

    roland.use(BOOK, target=agnes)
    agnes.choose(".45 Automatic")
    roland.choose(answer)

    assert (agnes.find(".45 Automatic").zone, agnes.resources, roland.find(BOOK).uses) == state
    assert (roland.find(BOOK).exhausted, agnes.actions) == (True, 3)


def test_without_secrets_the_old_book_only_draws(table):
    roland = table.seat("Roland Banks", in_play=[BOOK], deck=["Knife"])
    roland.find(BOOK).uses = 0

    roland.use(BOOK)
    roland.choose("Knife")

    assert names(roland.hand) == ["Knife"]


def test_mandy_pays_the_old_book_a_secret_for_each_find(table):
    mandy = table.seat("Mandy Thompson", in_play=[BOOK], deck=["Holy Rosary", "Knife"])

    mandy.use(BOOK)
    mandy.use("Mandy Thompson")
    mandy.choose("1 more target", "Knife", "Holy Rosary", "Yes", "Yes")

    assert (len(mandy.assets), mandy.find(BOOK).uses, mandy.resources) == (3, 0, 5)


def test_abigails_tome_takes_no_hand_slot_and_is_still_yours(table):
    roland = table.seat("Roland Banks", in_play=[ABIGAIL, SCROLL, "Knife"], hand=["Flashlight"])
    assert not roland.can("use", ABIGAIL, target="Knife")

    roland.use(ABIGAIL, target=SCROLL)
    roland.play("Flashlight")

    assert sorted(names(roland.assets)) == [ABIGAIL, "Flashlight", "Knife", SCROLL]
    assert roland.find(SCROLL).uses == 4


def test_abigail_switches_tomes_and_takes_hers_with_her(table):
    roland = table.seat("Roland Banks", in_play=[ABIGAIL, SCROLL, "Medical Texts"])
    roland.use(ABIGAIL, target=SCROLL)

    roland.use(ABIGAIL, target="Medical Texts")
    assert names(roland.find(ABIGAIL).attachments) == ["Medical Texts"]
    table.run(lambda: do.deal(roland.find(ABIGAIL), 1))

    assert (names(roland.assets), names(roland.discard)) == ([SCROLL], ["Medical Texts", ABIGAIL])


def test_abigail_repeats_an_effect_at_no_cost_on_a_new_target(table):
    roland, agnes = table.seat("Roland Banks", in_play=[ABIGAIL, SCROLL]), table.seat("Agnes Baker")
    roland.use(ABIGAIL, target=SCROLL)

    roland.use(SCROLL, target=roland)
    roland.use(ABIGAIL)
    roland.choose(agnes)

    assert (len(roland.hand), len(agnes.hand), roland.find(SCROLL).uses, roland.actions) == (2, 2, 3, 2)
    assert roland.find(ABIGAIL).exhausted


def test_abigail_ignores_a_tome_that_she_does_not_hold(table):
    roland = table.seat("Roland Banks", in_play=[ABIGAIL, SCROLL])

    roland.use(SCROLL)

    assert table.prompt is None


def test_the_eye_takes_a_treachery_and_helps_anyone_against_its_copies(table):
    roland, daisy = table.seat("Roland Banks", hand=[EYE]), table.seat("Daisy Walker", at="Study")

    roland.encounter("Rotting Remains", commit=[EYE], token=0)
    assert names(table.game.victory_display) == ["Rotting Remains", EYE]

    daisy.encounter("Rotting Remains", token=0)
    assert table.last_test == (True, 7, 3)
    daisy.encounter("Grasping Hands", token=0)
    assert table.last_test == (False, 2, 3)


def test_the_eye_takes_nothing_on_a_failure_or_from_another_kind_of_test(table):
    roland = table.seat("Roland Banks", hand=[EYE, EYE])

    roland.encounter("Rotting Remains", commit=[EYE], token=-5)
    roland.investigate(commit=[EYE], token=0)

    assert (table.game.victory_display, names(roland.discard)) == ([], [EYE, EYE])


@pytest.mark.parametrize("first", [EYE, "The result from"])
def test_the_eye_keeps_a_treachery_that_the_success_would_discard(table, first):
    roland = table.seat("Roland Banks", hand=[EYE], in_play=["Frozen in Fear"])

    table.end_turn(commit=[EYE], token=0)
    roland.choose(first)

    assert names(table.game.victory_display) == ["Frozen in Fear", EYE]


def test_the_eye_treats_every_restless_journey_as_a_copy(table):
    roland = table.seat("Roland Banks", hand=[EYE, "06319"])
    roland.use("06319", commit=[EYE], token=0)

    roland.use(roland.give("06321"), token=0)

    assert table.last_test == (True, 6, 3)


def test_two_eyes_both_attach_to_the_treachery(table):
    roland = table.seat("Roland Banks", hand=[EYE, EYE])

    roland.encounter("Rotting Remains", commit=[EYE, EYE], token=0)
    roland.encounter("Rotting Remains", token=0)

    assert (names(table.game.victory_display), table.last_test) == (["Rotting Remains", EYE, EYE], (True, 11, 3))
