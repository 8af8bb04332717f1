import pytest

from arkham.rules import do, values
from arkham.rules.terms import Zone

NATHANIEL, HARVEY, WINIFRED = "Nathaniel Cho", "60201", "Winifred Habbamock"
JACQUELINE, STELLA, SNOW = "Jacqueline Fine", "Stella Clark", "Neither Rain nor Snow"


def names(cards):
    return [card.name for card in cards]


def test_nathaniel_adds_damage_to_an_event_once_a_phase(table):
    nathaniel = table.seat(NATHANIEL, hand=["01052", "01052"])
    table.seat("Roland Banks")
    priest = table.spawn("Ghoul Priest", exhausted=True)

    nathaniel.fight(priest, token=0)
    nathaniel.play("Sneak Attack")
    nathaniel.use(NATHANIEL)
    nathaniel.play("Sneak Attack")

    assert priest.damage == 1 + 3 + 2


def test_nathaniel_adds_damage_to_an_events_attack(table):
    nathaniel = table.seat(NATHANIEL, hand=["Backstab", "Unexpected Courage"])
    priest = table.spawn("Ghoul Priest", exhausted=True)

    nathaniel.play("Backstab", commit=["Unexpected Courage"], token=0)
    nathaniel.use(NATHANIEL)

    assert priest.damage == 4


def test_nathaniels_elder_sign_returns_an_event_only_in_an_attack(table):
    nathaniel = table.seat(NATHANIEL, discard=["Knife", "Dodge"])

    nathaniel.test("combat", 1, token="elder sign")
    assert nathaniel.hand == []
    nathaniel.fight(table.spawn("Ghoul Priest", engaged_with=nathaniel), token="elder sign")
    nathaniel.choose("damage")

    assert (table.last_test, names(nathaniel.hand)) == ((True, 6, 4), ["Dodge"])


def test_randall_heals(table):
    nathaniel = table.seat(NATHANIEL, hand=["Randall Cho"], damage=4)

    nathaniel.play("Randall Cho")
    nathaniel.use("Randall Cho")
    nathaniel.choose("Heal")

    assert nathaniel.damage == 1


@pytest.mark.parametrize(("weapon", "left"), [("Knife", 2), ("Machete", 0)])
def test_randall_finds_an_affordable_weapon_in_deck_or_discard_pile(table, weapon, left):
    nathaniel = table.seat(NATHANIEL, hand=["Randall Cho"], deck=["Knife", "01016", "Flashlight"], discard=["Machete"])

    nathaniel.play("Randall Cho")
    nathaniel.use("Randall Cho")
    assert table.labels == ["Machete", "Knife"]
    nathaniel.choose(weapon)

    assert (names(nathaniel.assets), nathaniel.resources) == (["Randall Cho", weapon], left)


def test_tommy_malloy_takes_one_damage_at_a_time(table):
    nathaniel = table.seat(NATHANIEL, hand=["Backstab"])
    tommy = nathaniel.draw_card("Tommy Malloy")

    nathaniel.play("Backstab", token=0)
    nathaniel.use(NATHANIEL)

    assert tommy.damage == 1


def test_harvey_doubles_one_draw_a_round_in_the_investigation_phase(table):
    roland = table.seat("Roland Banks")
    harvey = table.seat(HARVEY)

    roland.draw()
    harvey.use(HARVEY)
    roland.draw()
    assert len(roland.hand) == 3

    table.phase("upkeep")
    assert len(harvey.hand) == 1


def test_harvey_ignores_a_draw_that_is_not_from_a_deck(table):
    harvey = table.seat(HARVEY, discard=["Knife"])

    table.run(lambda: do.draw_these(harvey.card, harvey.discard.copy()))

    assert names(harvey.hand) == ["Knife"]


def test_harveys_elder_sign_and_vault_draw_cards(table):
    harvey = table.seat(HARVEY, in_play=["Vault of Knowledge"])
    roland = table.seat("Roland Banks")

    harvey.investigate(token="elder sign")
    harvey.use(HARVEY)
    harvey.use("Vault of Knowledge", target=roland)

    assert (table.last_test, len(harvey.hand), len(roland.hand)) == ((True, 6, 2), 2, 1)
    assert (values.hand_size(harvey.card), values.hand_size(roland.card)) == (10, 8)


def test_thrice_damned_curiosity_does_not_count_itself(table):
    harvey = table.seat(HARVEY, hand=["Filler"] * 8)

    harvey.draw_card("Thrice-Damned Curiosity")
    harvey.decline()

    assert harvey.damage == 2


def test_winifred_draws_for_two_different_cards_too_late_to_commit_it(table):
    winifred = table.seat(WINIFRED, hand=["Knife", "Anything You Can Do, Better"], deck=["Overpower"])

    winifred.test("combat", 1, token=0, commit=["Knife", "Anything You Can Do, Better"], pause=True)
    winifred.use(WINIFRED)

    assert (table.last_test, names(winifred.hand)) == ((True, 10, 1), ["Overpower"])


def test_copies_and_weaknesses_are_not_two_different_cards(table):
    winifred = table.seat(WINIFRED, hand=["Knife", "Knife", "Arrogance"])

    winifred.test("combat", 4, token=0, commit=["Knife", "Knife"], pause=True)

    assert (table.last_test, names(winifred.hand)) == ((True, 4, 4), ["Arrogance"])


def test_arrogance_is_discarded_by_a_failure(table):
    winifred = table.seat(WINIFRED, hand=["Arrogance"])

    winifred.test("combat", 3, token=0)

    assert (table.last_test, names(winifred.discard)) == ((False, 2, 3), ["Arrogance"])


def test_anything_you_can_do_is_not_for_others(table):
    roland = table.seat("Roland Banks")
    table.seat(WINIFRED, hand=["Anything You Can Do, Better"])

    roland.test("combat", 1, token=0, pause=True)

    assert table.last_test == (True, 4, 1)


def test_winifreds_elder_sign_returns_a_card_for_every_two_points(table):
    winifred = table.seat(WINIFRED, hand=["Knife"] * 3, discard=["Machete"])

    winifred.test("combat", 2, token="elder sign", commit=["Knife"] * 3)

    assert (table.last_test, names(winifred.hand)) == ((True, 7, 2), ["Knife"] * 2)


def test_jacqueline_cancels_two_tokens_of_three_once_a_round(table):
    roland = table.seat("Roland Banks")
    jacqueline = table.seat(JACQUELINE)

    roland.test("combat", 1, token=[-4, 1, -2])
    jacqueline.use(JACQUELINE)
    jacqueline.choose("-2 and -4")
    assert table.last_test == (True, 5, 1)

    roland.test("combat", 1, token=0)
    assert table.prompt is None


def test_cancelling_the_auto_fail_leaves_both_other_tokens(table):
    jacqueline = table.seat(JACQUELINE)

    jacqueline.test("willpower", 1, token=["auto-fail", "elder sign", -2])
    jacqueline.use(JACQUELINE)
    jacqueline.choose("auto-fail")

    assert (table.last_test, jacqueline.hand) == ((True, 4, 1), [])


def test_jacquelines_cancelled_elder_sign_draws_a_card(table):
    jacqueline = table.seat(JACQUELINE)

    jacqueline.test("willpower", 1, token=[0, "elder sign", -2])
    jacqueline.use(JACQUELINE)
    jacqueline.choose("-2 and elder sign")

    assert (table.last_test, len(jacqueline.hand)) == ((True, 5, 1), 1)


def test_60402_ruling_the_arbiter_gives_a_second_use_but_not_for_the_same_draw(table):
    jacqueline = table.seat(JACQUELINE, in_play=["Arbiter of Fates"])

    jacqueline.test("willpower", 1, token=[0, -1, -2])
    jacqueline.use(JACQUELINE)
    jacqueline.use("Arbiter of Fates")
    jacqueline.choose("-1 and -2")
    jacqueline.test("willpower", 1, token=[0, -1, -2])
    jacqueline.use(JACQUELINE)
    jacqueline.choose("-1 and -2")
    jacqueline.test("willpower", 1, token=-1)

    assert table.last_test == (True, 4, 1)


def test_dark_future_keeps_symbols_from_being_cancelled(table):
    jacqueline = table.seat(JACQUELINE)
    jacqueline.draw_card("Dark Future")

    jacqueline.test("willpower", 1, token=["auto-fail", "skull", -2])
    jacqueline.use(JACQUELINE)

    assert table.last_test == (False, 0, 1)


@pytest.mark.parametrize(("last", "zone"), [("elder sign", Zone.DISCARD), ("skull", Zone.THREAT_AREA)])
def test_dark_future_ends_with_an_elder_sign(table, last, zone):
    jacqueline = table.seat(JACQUELINE, in_play=["Dark Future"])

    table.end_turn(token=[0, 1, -1, -2, last])
    jacqueline.decline()

    assert jacqueline.find("Dark Future").zone is zone


def test_stella_gains_an_action_for_her_first_failure_of_the_round(table):
    stella = table.seat(STELLA)

    stella.investigate(token=-1)
    stella.use(STELLA)
    stella.investigate(token=-1)

    assert stella.actions == 2


def test_stellas_elder_sign(table):
    stella = table.seat(STELLA, damage=2, horror=2)

    stella.test("combat", 1, token="elder sign")
    stella.choose("No")
    assert table.last_test == (True, 4, 1)

    stella.test("combat", 1, token="elder sign")
    stella.choose("Yes")
    stella.decline()
    assert (table.last_test, stella.damage, stella.horror) == ((False, 0, 1), 1, 1)


def test_neither_rain_nor_snow_cancels_a_treacherys_failure_for_anyone(table):
    roland = table.seat("Roland Banks")
    stella = table.seat(STELLA, hand=[SNOW])

    roland.encounter("Rotting Remains", token="auto-fail", pause=True)
    stella.commit(SNOW)

    assert (table.last_test[0], roland.horror) == (False, 0)


def test_60502_ruling_it_cancels_retaliate_and_a_tokens_penalty(table):
    stella = table.seat(STELLA, hand=[SNOW])
    table.on_table("01104")

    stella.fight(table.spawn("Ghoul Priest", engaged_with=stella), commit=[SNOW], token="auto-fail")
    stella.use(STELLA)
    stella.give(SNOW)
    stella.test("combat", 9, commit=[SNOW], token="cultist")

    assert (stella.damage, stella.horror, stella.actions) == (0, 0, 3)


def test_60502_ruling_it_can_cancel_a_forced_ability_that_answers_the_failure(table):
    stella = table.seat(STELLA, hand=[SNOW], in_play=["Atychiphobia"])

    stella.test("combat", 9, commit=[SNOW], token=0)
    stella.choose("Yes")
    stella.decline()

    assert stella.horror == 0


@pytest.mark.parametrize(("difficulty", "damage"), [(3, 0), (4, 1)])
def test_called_by_the_mists(table, difficulty, damage):
    stella = table.seat(STELLA)
    mists = stella.draw_card("Called by the Mists")

    stella.test("agility", difficulty, token=0)
    stella.use(mists)

    assert (stella.damage, mists.zone, stella.actions) == (damage, Zone.DISCARD, 1)
