import pytest

from arkham.rules import do, values
from arkham.rules.terms import INTELLECT
from tests.rules.props import enemy, names

BRUTE = enemy("Brute", health=9, damage=2, horror=3)


def test_02029_ruling_the_candles_answer_each_resolved_symbol(table):
    daisy = table.seat("Daisy Walker", in_play=["Ritual Candles", "Olive McBride"])

    daisy.test("willpower", 5, token=["skull", "tablet", "elder thing"])
    daisy.use("Olive McBride")
    daisy.choose("elder thing")
    daisy.use("Ritual Candles")
    daisy.use("Ritual Candles")

    assert table.last_test == (True, 5, 5)


@pytest.mark.parametrize("token", [0, "auto-fail", "elder sign"])
def test_the_candles_ignore_other_tokens(table, token):
    daisy = table.seat("Daisy Walker", in_play=["Ritual Candles"])

    daisy.test("willpower", 9, token=token)

    assert table.prompt is None


def test_clarity_of_mind_heals_one_horror_here(table):
    daisy = table.seat("Daisy Walker", in_play=["Clarity of Mind"])
    roland = table.seat("Roland Banks", horror=2)
    assert not daisy.can("use", "Clarity of Mind", daisy)

    daisy.use("Clarity of Mind", roland)

    assert (roland.horror, daisy.assets[0].uses) == (1, 2)


@pytest.mark.parametrize(("picks", "left"), [((0, 1), (1, 1)), ((1, 1), (2, 0))])
def test_clarity_of_mind_3_shares_two(table, picks, left):
    daisy = table.seat("Daisy Walker", in_play=["Clarity of Mind (3)"], horror=2)
    roland = table.seat("Roland Banks", horror=2)

    daisy.use("Clarity of Mind")
    daisy.choose(*[table.seats[pick] for pick in picks])

    assert (daisy.horror, roland.horror) == left


@pytest.mark.parametrize(("skill", "value"), [("willpower", 6), ("combat", 5)])
def test_blood_pact_trades_doom_for_a_skill_once_a_test(table, skill, value):
    daisy = table.seat("Daisy Walker", in_play=["Blood Pact (3)"])

    daisy.test(skill, 1, token=0, pause=True)
    daisy.use("Blood Pact", ability=skill)
    assert not daisy.can("use", "Blood Pact", ability=skill)
    table.resume()

    assert (table.prompt, table.last_test, daisy.assets[0].doom) == (None, (True, value, 1), 1)


@pytest.mark.parametrize(("answer", "position", "doom"), [("Yes", -1, 1), ("No", 0, 0)])
def test_alyssa_may_bury_the_top_card(table, answer, position, doom):
    daisy = table.seat("Daisy Walker", in_play=["Alyssa Graham"])
    (evils,) = table.stack_encounters("Ancient Evils")

    daisy.use("Alyssa Graham")
    daisy.choose("encounter", answer)

    assert (table.game.encounter_deck[position], daisy.assets[0].doom) == (evils, doom)
    assert values.skill(daisy.card, INTELLECT) == 6
    assert not any("Ancient Evils" in line for line in table.log)


@pytest.mark.parametrize(("gift", "after"), [("Draw", (1, 5)), ("Gain", (0, 7))])
def test_02269_ruling_the_jewel_comes_after_a_spells_price_and_before_the_tokens_effect(table, gift, after):
    daisy = table.seat("Daisy Walker", in_play=["Shrivelling"])
    roland = table.seat("Roland Banks", in_play=["Jewel of Aureolus"])
    table.on_table("01104")
    table.spawn("Ghoul Minion", engaged_with=daisy)

    daisy.use("Shrivelling", token="tablet")
    assert (daisy.horror, daisy.damage) == (1, 0)
    roland.use("Jewel of Aureolus")
    roland.choose(gift)

    assert ((len(roland.hand), roland.resources), daisy.damage) == (after, 1)


@pytest.fixture
def bound(table):
    daisy = table.seat("Daisy Walker", hand=["Bind Monster"])
    brute = table.spawn(BRUTE, engaged_with=daisy)
    daisy.play("Bind Monster", token=0)
    return daisy, brute


@pytest.mark.parametrize(("token", "held"), [(0, True), (-1, False)])
def test_bind_monster_keeps_an_enemy_exhausted_on_a_success(table, bound, token, held):
    daisy, brute = bound

    table.phase("upkeep")
    daisy.use("Bind Monster", token=token)

    assert (brute.exhausted, bool(brute.attachments), bool(daisy.discard)) == (held, held, not held)


def test_bind_monster_answers_a_card_that_readies_the_enemy(table, bound):
    daisy, brute = bound

    table.run(lambda: do.ready_enemy(brute))
    daisy.use("Bind Monster", token=0)

    assert brute.exhausted


def test_bind_monster_evades_an_elite_enemy_but_does_not_attach(table):
    daisy = table.seat("Daisy Walker", hand=["Bind Monster"])
    priest = table.spawn("Ghoul Priest", engaged_with=daisy)

    daisy.play("Bind Monster", token=1)

    assert (priest.exhausted, names(daisy.discard)) == (True, ["Bind Monster"])


def test_moonlight_ritual_clears_one_of_your_own_cards(table):
    daisy = table.seat("Daisy Walker", hand=["Moonlight Ritual"], in_play=["David Renfield", "Blood Pact (3)"])
    david, pact = daisy.assets
    david.doom, pact.doom, table.game.agenda.doom = 3, 1, 1
    assert not daisy.can("play", "Moonlight Ritual", table.game.agenda)

    daisy.play("Moonlight Ritual", david)

    assert (david.doom, pact.doom) == (0, 1)


def test_delve_too_deep_has_everyone_draw_and_scores(table):
    daisy, roland = table.seat("Daisy Walker", hand=["Delve Too Deep"]), table.seat("Roland Banks")
    rats, minion = table.stack_encounters("Swarm of Rats", "Ghoul Minion")

    daisy.play("Delve Too Deep")

    assert (rats.engaged, minion.engaged) == (daisy.card, roland.card)
    assert [values.victory(card) for card in table.game.victory_display] == [1]


@pytest.mark.parametrize(
    ("gaze", "token", "answers", "damage"),
    [("02153", "skull", [], 2), ("02153", "elder sign", [], 0), ("60423", "auto-fail", ["3 damage"], 3)],
)
def test_hypnotic_gaze(table, gaze, token, answers, damage):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", hand=[gaze])
    brute = table.spawn(BRUTE, engaged_with=roland)

    roland.gain_resource()
    daisy.play(gaze, token=token)
    daisy.choose(*answers)

    assert (roland.damage, roland.horror, brute.damage) == (0, 0, damage)


def test_ward_2_protects_anyone_anywhere(table):
    roland = table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", at="Attic", hand=["Ward of Protection (2)"])

    roland.encounter("Ancient Evils")
    daisy.play("Ward of Protection")

    assert (table.game.agenda.doom, daisy.horror, roland.horror) == (0, 1, 0)


def test_03270_ruling_ward_2_cannot_reach_into_a_peril(table):
    roland = table.seat("Roland Banks")
    table.seat("Daisy Walker", hand=["Ward of Protection (2)"])

    roland.encounter("Offer of Power")

    assert table.prompt.seat == 0
    roland.choose("horror")


@pytest.mark.parametrize("drawn", ["Ghoul Minion", "Hunting Shadow", "False Lead"])
def test_ward_5_cancels_a_whole_card(table, drawn):
    daisy = table.seat("Daisy Walker", hand=["Ward of Protection (5)"])

    card = daisy.encounter(drawn)
    daisy.play("Ward of Protection")

    assert (table.game.encounter_discard, daisy.horror, daisy.damage) == ([card], 1, 0)


def test_ward_5_is_no_help_against_a_weakness(table):
    daisy = table.seat("Daisy Walker", hand=["Ward of Protection (5)"])

    daisy.draw_card("Paranoia")

    assert daisy.resources == 0


@pytest.mark.parametrize(("named", "value", "damage"), [("tablet", 4, 0), ("skull", 2, 1)])
def test_defiance_mutes_the_named_symbol(table, named, value, damage):
    daisy = table.seat("Daisy Walker", hand=["Defiance"])
    table.on_table("01104")
    table.spawn("Ghoul Minion", exhausted=True)

    daisy.test("willpower", 1, token="tablet", commit=["Defiance"])
    daisy.choose(named)

    assert (table.last_test, daisy.damage) == ((True, value, 1), damage)


def test_04198_ruling_a_muted_symbol_was_still_revealed(table):
    daisy = table.seat("Daisy Walker", in_play=["Shrivelling"], hand=["Defiance (2)"])
    table.on_table("01104")
    table.spawn("Icy Ghoul", engaged_with=daisy)

    daisy.use("Shrivelling", token="tablet", commit=["Defiance"])

    assert (table.last_test, daisy.damage, daisy.horror) == ((True, 4, 3), 0, 1)


def test_defiance_2_does_not_mute_the_auto_fail(table):
    daisy = table.seat("Daisy Walker", hand=["Defiance (2)"])

    daisy.test("willpower", 1, token="auto-fail", commit=["Defiance"])

    assert table.last_test == (False, 0, 1)


@pytest.mark.parametrize(("difficulty", "left"), [(3, 1), (4, 2), (6, 3)])
def test_fearless_2(table, difficulty, left):
    daisy = table.seat("Daisy Walker", hand=["Fearless (2)"], horror=3)

    daisy.test("willpower", difficulty, token=0, commit=["Fearless"])

    assert daisy.horror == left


def test_ward_5_cancels_a_surge_that_the_card_has_gained(table):
    daisy = table.seat("Daisy Walker", hand=["Ward of Protection (5)"])
    table.stack_encounters("Ancient Evils", "Ghoul Minion")
    daisy.draw_card("Overzealous")

    daisy.play("Ward of Protection")

    assert (table.game.agenda.doom, table.game.enemies) == (0, [])


def test_delve_too_deep_scores_nothing_unless_everyone_draws(table):
    daisy = table.seat("Daisy Walker", hand=["Delve Too Deep"], in_play=["Self-Centered"])
    table.seat("Roland Banks")
    table.stack_encounters("Ancient Evils", "Ancient Evils")

    daisy.play("Delve Too Deep")

    assert (table.game.agenda.doom, names(daisy.discard)) == (1, ["Delve Too Deep"])
