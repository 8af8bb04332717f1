import pytest

from arkham.rules import declare, do
from arkham.rules.events import TestSucceeded
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, Zone
from tests.rules import props
from tests.rules.props import names

STAMINA, ALACRITY, ACUITY = "06241", "06242", "06243"
TWILA = "Twila Katherine Price"
HOUND, BEAST = "Summoned Hound", "Unbound Beast"
EYE = "Mind's Eye"
JEWEL = "Shining Trapezohedron"


def test_the_scroll_draws_three_and_discards_one(table):
    agnes = table.seat("Agnes Baker", in_play=["Scroll of Prophecies"])
    roland, daisy = table.seat("Roland Banks", hand=["Knife"]), table.seat("Daisy Walker", at="Study")
    assert not agnes.can("use", "Scroll of Prophecies", target=daisy)

    agnes.use("Scroll of Prophecies", target=roland)
    roland.choose("Knife")

    assert (names(roland.hand), agnes.find("Scroll of Prophecies").uses) == (["Filler"] * 3, 3)


def test_the_scroll_resolves_in_full_before_reactions_to_its_draw(table):
    roland = table.seat(
        "Roland Banks", in_play=["Scroll of Prophecies", "Dream-Enhancing Serum"], hand=["Knife"], deck=["Knife"]
    )

    roland.use("Scroll of Prophecies")
    roland.choose("Knife")

    assert (table.prompt, len(roland.hand)) == (None, 3)


def test_healing_words_heal_one_damage_here(table):
    agnes, roland = table.seat("Agnes Baker", in_play=["Healing Words"], horror=1), table.seat("Roland Banks", damage=2)
    table.seat("Daisy Walker", at="Study", damage=1)

    agnes.use("Healing Words")

    assert (roland.damage, agnes.find("Healing Words").uses) == (1, 2)


def test_three_empowers_share_an_arcane_slot(table):
    agnes = table.seat("Agnes Baker", in_play=[STAMINA, "Shrivelling"], hand=[ALACRITY, ACUITY], resources=6)

    agnes.play(ALACRITY)
    agnes.play(ACUITY)

    assert len(agnes.assets) == 4


def test_the_shared_slot_is_free_only_once_all_of_them_are_gone(table):
    agnes = table.seat("Agnes Baker", in_play=[STAMINA, ALACRITY, "Shrivelling"], hand=["Scrying"])

    agnes.play("Scrying")
    agnes.choose(agnes.find(STAMINA), agnes.find(ALACRITY))

    assert names(agnes.assets) == ["Shrivelling", "Scrying"]


@pytest.mark.parametrize(
    ("card", "skill", "value"), [(STAMINA, COMBAT, 4), (ALACRITY, AGILITY, 5), (ACUITY, INTELLECT, 4)]
)
def test_each_empower_boosts_its_own_skill(table, card, skill, value):
    agnes = table.seat("Agnes Baker", in_play=[card])
    agnes.test(WILLPOWER, 3, token=0, pause=True)
    assert table.prompt is None

    agnes.test(skill, 3, token=0, pause=True)
    agnes.use(card)

    assert (table.last_test[1], agnes.find(card).exhausted) == (value, True)


def test_stamina_lets_shrivelling_use_combat(table):
    roland = table.seat("Roland Banks", in_play=[STAMINA, "Shrivelling"])
    ghoul = table.spawn("Flesh-Eater", engaged_with=roland)

    roland.use("Shrivelling", token=0)
    roland.choose("Combat")

    assert (table.last_test, ghoul.damage) == ((True, 4, 4), 2)


def test_alacrity_lets_blinding_light_use_agility(table):
    agnes = table.seat("Agnes Baker", in_play=[ALACRITY], hand=["01066"])
    table.spawn("Ghoul Minion", engaged_with=agnes)

    agnes.play("01066", token=0)
    agnes.choose("Agility")

    assert table.last_test == (True, 3, 2)


def test_acuity_lets_a_willpower_investigation_use_intellect(table):
    seance = props.asset("Seance", props.action(lambda this: do.investigate(this, WILLPOWER), declare.INVESTIGATE))
    daisy = table.seat("Daisy Walker", in_play=[ACUITY, seance])

    daisy.use("Seance", token=0)
    daisy.choose("Intellect")

    assert table.last_test == (True, 5, 2)


def test_twila_gives_back_a_spells_last_charge(table):
    agnes = table.seat("Agnes Baker", in_play=[TWILA, "Healing Words"], damage=2)
    agnes.find("Healing Words").uses = 1

    agnes.use("Healing Words")
    agnes.use(TWILA)

    assert (agnes.find("Healing Words").uses, agnes.damage, agnes.find(TWILA).exhausted) == (1, 1, True)


def test_twila_ignores_charges_on_other_assets(table):
    agnes = table.seat("Agnes Baker", in_play=[TWILA, "Grotesque Statue (4)"])

    agnes.test(WILLPOWER, 3, token=[0, 0])
    agnes.use("Grotesque Statue")

    assert (table.prompt, agnes.find("Grotesque Statue (4)").uses) == (None, 3)


def test_the_hound_costs_a_beast_in_your_deck(table):
    agnes = table.seat("Agnes Baker", hand=[HOUND])
    assert not agnes.can("play", HOUND)
    agnes.give(BEAST, Zone.BONDED)

    agnes.play(HOUND)

    assert (names(agnes.assets), BEAST in names(agnes.deck)) == ([HOUND], True)


@pytest.mark.parametrize("ability", ["maul", "track"])
def test_the_hound_fights_or_investigates_at_five_for_no_action(table, ability):
    table.location("Study", clues=1)
    agnes = table.seat("Agnes Baker", in_play=[HOUND])
    ghoul = table.spawn("Ghoul Minion", engaged_with=agnes)

    agnes.use(HOUND, ability=ability, token=0)

    assert (table.last_test, agnes.actions, agnes.damage, agnes.can("use", HOUND)) == ((True, 5, 2), 3, 0, False)
    assert (ghoul.damage, agnes.clues) == ((1, 0) if ability == "maul" else (0, 1))


def test_the_hound_works_neither_during_an_action_nor_out_of_turn(table):
    agnes, roland = table.seat("Agnes Baker", in_play=[HOUND]), table.seat("Roland Banks", in_play=[HOUND])
    assert not roland.can("use", HOUND)

    agnes.investigate(token=0, pause=True)

    assert table.prompt is None


def test_the_beast_replaces_anyones_hound(table):
    agnes, roland = table.seat("Agnes Baker"), table.seat("Roland Banks", at="Study", in_play=[HOUND])

    beast = agnes.draw_card(BEAST)

    assert (beast.engaged, names(roland.bonded), roland.assets) == (roland.card, [HOUND], [])


def test_with_no_hound_the_beast_is_set_aside(table):
    agnes = table.seat("Agnes Baker")

    agnes.draw_card(BEAST)

    assert (names(agnes.bonded), table.game.enemies) == ([BEAST], [])


def test_the_beast_prefers_its_bearer(table):
    table.seat("Roland Banks")
    agnes = table.seat("Agnes Baker")
    beast = table.spawn(BEAST, bearer=agnes)

    table.run(lambda: None)

    assert beast.engaged is agnes.card


@pytest.mark.parametrize("skill", [INTELLECT, COMBAT, AGILITY])
def test_minds_eye_tests_willpower_instead(table, skill):
    agnes = table.seat("Agnes Baker", in_play=[EYE], hand=["Guts"])

    agnes.test(skill, 3, token=0, commit=["Guts"])
    agnes.use(EYE)

    assert (table.last_test[1], agnes.find(EYE).uses) == (7, 2)


def test_minds_eye_loses_a_bonus_to_the_other_skill_but_not_one_to_the_skill_value(table):
    agnes = table.seat("Agnes Baker", in_play=[EYE, "Machete"], hand=["Spectral Razor"])
    table.spawn("Lumbering Gug", engaged_with=agnes)

    agnes.use("Machete", token=0)
    agnes.use(EYE)
    assert table.last_test[1] == 5
    agnes.play("Spectral Razor", token=0)
    agnes.use(EYE)
    assert table.last_test[1] == 10


def test_minds_eye_is_refilled_by_a_copy(table):
    agnes = table.seat("Agnes Baker", in_play=[EYE], hand=[EYE, "Knife"])

    agnes.use(EYE)
    agnes.test(WILLPOWER, 3, token=0)

    assert (agnes.find(EYE).uses, names(agnes.discard), agnes.can("use", EYE)) == (5, [EYE], False)


def test_the_trapezohedron_pays_for_a_spell_with_a_test(table):
    agnes = table.seat("Agnes Baker", in_play=[JEWEL], hand=["Shrivelling"])

    agnes.play("Shrivelling", token=-2)
    agnes.use(JEWEL)

    assert (table.last_test, agnes.find("Shrivelling").in_play) == ((True, 3, 3), True)
    assert (agnes.resources, agnes.actions, agnes.find(JEWEL).exhausted) == (5, 2, True)


def test_a_failure_costs_nothing_but_bars_that_title_for_the_round(table):
    agnes = table.seat("Agnes Baker", in_play=[JEWEL], hand=["Shrivelling", "Shrivelling", "Scrying"])
    table.spawn("Swarm of Rats", engaged_with=agnes)

    agnes.play("Shrivelling", token=-3)
    agnes.use(JEWEL)

    assert (len(agnes.hand), agnes.resources, agnes.actions, agnes.damage) == (3, 5, 3, 0)
    assert (agnes.can("play", "Shrivelling"), agnes.can("play", "Scrying")) == (False, True)
    table.phase("upkeep")
    table.begin_turn(agnes)
    assert agnes.can("play", "Shrivelling")


def test_the_trapezohedron_makes_only_spells_affordable(table):
    agnes = table.seat("Agnes Baker", in_play=[JEWEL], hand=["Shrivelling", "Scrying", "Knife"], resources=0)
    assert not agnes.can("play", "Knife")

    agnes.play("Shrivelling", token=0)

    assert (agnes.find("Shrivelling").in_play, agnes.can("play", "Scrying")) == (True, False)


def test_the_trapezohedron_can_be_declined(table):
    agnes = table.seat("Agnes Baker", in_play=[JEWEL], hand=["Shrivelling"])

    agnes.play("Shrivelling")
    agnes.decline()

    assert (agnes.resources, agnes.find(JEWEL).exhausted) == (2, False)


def test_the_trapezohedron_pays_for_a_fast_spell_in_time(table):
    agnes = table.seat("Agnes Baker", in_play=[JEWEL], hand=["Ward of Protection"], resources=0)

    agnes.encounter("Ancient Evils", token=0)
    agnes.play("Ward of Protection")

    assert (table.game.agenda.doom, agnes.horror) == (0, 1)


def test_a_spell_is_not_played_if_the_test_took_the_action_for_it(table):
    agnes = table.seat("Agnes Baker", in_play=[JEWEL], hand=["Shrivelling"], resources=0)
    props.rule(table, props.forced(declare.after(TestSucceeded), lambda this, _: do.lose_actions(this.you, 3)))

    agnes.play("Shrivelling", token=0)

    assert (names(agnes.hand), agnes.actions) == (["Shrivelling"], 0)


OLD_HOUSE = "01152"


def test_the_hounds_base_intellect_is_no_help_where_willpower_is_tested(table):
    table.location(OLD_HOUSE)
    roland = table.seat("Roland Banks", in_play=[HOUND])

    roland.use(HOUND, ability="track", token=0)

    assert table.last_test == (True, 3, 2)


@pytest.mark.parametrize(("skill", "value"), [("Intellect", 3 + 2), ("Willpower", 3)])
def test_acuity_keeps_an_intellect_bonus_where_willpower_is_called_for(table, skill, value):
    table.location(OLD_HOUSE)
    roland = table.seat("Roland Banks", in_play=[ACUITY], hand=["Followed"])
    table.spawn("Flesh-Eater", engaged_with=roland, damage=2)

    roland.play("Followed", token=0)
    roland.choose(skill)

    assert table.last_test[1] == value


def hasten_a_spell(agnes, **test):
    agnes.play("Knife")
    agnes.play("Flashlight")
    agnes.use("Haste")
    agnes.play("Scrying", **test)
    agnes.use(JEWEL)


def test_a_failed_trapezohedron_leaves_the_action_from_haste_unspent(table):
    hand = ["Knife", "Flashlight", "Scrying", "Leather Coat"]
    agnes = table.seat("Agnes Baker", in_play=[JEWEL, "Haste"], hand=hand)

    hasten_a_spell(agnes, token="auto-fail")

    assert (names(agnes.hand), agnes.find("Leather Coat").in_play, agnes.actions) == (["Scrying"], True, 1)


def test_a_free_fight_during_the_trapezohedrons_test_does_not_use_up_the_action_from_haste(table):
    hand = ["Knife", "Flashlight", "Scrying", "Leather Coat"]
    jab = props.asset("Jab", declare.free(declare.FIGHT, cost=declare.EXHAUST, text="Fight.")(do.fight))
    agnes = table.seat("Agnes Baker", in_play=[JEWEL, "Haste", jab], hand=hand)
    rats = table.spawn("Swarm of Rats", exhausted=True)

    hasten_a_spell(agnes, token=[0, 0], pause=True)
    agnes.use("Jab")
    table.resume()

    assert (agnes.find("Scrying").in_play, rats.in_play, agnes.actions) == (True, False, 1)


def test_a_failed_trapezohedron_leaves_an_immediate_action_unspent(table):
    table.seat("Roland Banks")
    agnes = table.seat("Agnes Baker", in_play=[JEWEL], hand=["Scrying"])

    table.run(lambda: do.take_immediate_action(agnes.card))
    agnes.play("Scrying", token="auto-fail")
    agnes.use(JEWEL)
    agnes.gain_resource()

    assert (agnes.resources, agnes.actions, table.prompt) == (6, 3, None)
