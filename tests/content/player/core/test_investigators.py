import pytest

from arkham.rules import do
from arkham.rules.terms import Zone

SKIDS = '"Skids" O\'Toole'


def names(cards):
    return [card.name for card in cards]


def end_scenario(table):
    table.run(lambda: do.reach_resolution(table.game, "R1"))


# Roland Banks.


def test_roland_discovers_a_clue_for_one_defeat_a_round(table):
    study = table.location("Study", clues=3)
    roland = table.seat("Roland Banks")
    first, second, third = [table.spawn("Swarm of Rats", engaged_with=roland) for _ in range(3)]

    roland.fight(first, token=0)
    roland.use("Roland Banks")
    roland.fight(second, token=0)
    assert (roland.clues, study.clues, table.prompt) == (1, 2, None)

    table.phase("upkeep")
    table.begin_turn(roland)
    roland.fight(third, token=0)
    roland.use("Roland Banks")
    assert (roland.clues, study.clues) == (2, 1)


def test_roland_is_not_asked_where_there_is_no_clue(table):
    roland = table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats", engaged_with=roland)

    roland.fight(rats, token=0)

    assert not rats.in_play
    assert table.prompt is None


def test_roland_gains_nothing_from_anothers_kill(table):
    table.location("Study", clues=1)
    skids, _ = table.seat(SKIDS), table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats", engaged_with=skids)

    skids.fight(rats, token=0)

    assert not rats.in_play
    assert table.prompt is None


def test_roland_counts_a_kill_by_his_guard_dog(table):
    table.location("Study", clues=1)
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    table.spawn("Swarm of Rats", engaged_with=roland)

    table.phase("enemy")
    roland.choose("Guard Dog")
    roland.use("Guard Dog")
    roland.use("Roland Banks")

    assert roland.clues == 1


@pytest.mark.parametrize("clues", [0, 3])
def test_rolands_elder_sign_counts_the_clues_on_his_location(table, clues):
    table.location("Study", clues=clues)
    roland = table.seat("Roland Banks", clues=2)

    roland.test("willpower", 3, token="elder sign")

    assert table.last_test == (True, 3 + clues, 3)


@pytest.mark.parametrize(("clues", "bonus"), [(0, 1), (1, 3), (2, 3)])
def test_rolands_special_is_better_near_undiscovered_clues(table, clues, bonus):
    table.location("Study", clues=clues)
    roland = table.seat("Roland Banks", in_play=["Roland's .38 Special"], clues=1)
    ghoul = table.spawn("Ravenous Ghoul", engaged_with=roland)

    roland.use("Roland's .38 Special", token=0)

    assert table.last_test == (True, 4 + bonus, 3)
    assert (ghoul.damage, roland.find("Roland's .38 Special").uses) == (2, 3)


def test_cover_up_takes_the_place_of_discoveries_until_it_is_empty(table):
    study = table.location("Study", clues=1)
    roland = table.seat("Roland Banks")
    cover_up = roland.draw_card("Cover Up")
    assert (roland.threat_area, cover_up.clues) == ([cover_up], 3)

    for left in (2, 1, 0):
        roland.investigate(token=0)
        roland.use(cover_up)
        assert (cover_up.clues, study.clues, roland.clues) == (left, 1, 0)

    roland.actions = 1
    roland.investigate(token=0)
    assert (study.clues, roland.clues, roland.threat_area) == (0, 1, [cover_up])


def test_cover_up_is_optional(table):
    table.location("Study", clues=1)
    roland = table.seat("Roland Banks")
    cover_up = roland.draw_card("Cover Up")

    roland.investigate(token=0)
    roland.decline()

    assert (cover_up.clues, roland.clues) == (3, 1)


@pytest.mark.parametrize(("clues", "left"), [(1, 2), (2, 1)])
def test_cover_up_loses_only_as_many_clues_as_could_be_discovered(table, clues, left):
    study = table.location("Study", clues=clues)
    roland = table.seat("Roland Banks", hand=["Deduction"])
    cover_up = roland.draw_card("Cover Up")

    roland.investigate(token=0, commit=["Deduction"])
    roland.use(cover_up)

    assert (cover_up.clues, study.clues) == (left, clues)


def test_cover_up_needs_a_clue_on_the_location(table):
    roland = table.seat("Roland Banks")
    cover_up = roland.draw_card("Cover Up")

    roland.investigate(token=0)

    assert (cover_up.clues, table.prompt) == (3, None)


def test_another_investigator_here_can_work_off_cover_up_with_a_card_effect(table):
    table.location("Study", clues=1)
    daisy, roland = table.seat("Daisy Walker", hand=["Working a Hunch"]), table.seat("Roland Banks")
    cover_up = roland.draw_card("Cover Up")

    daisy.play("Working a Hunch")
    daisy.use(cover_up)

    assert (cover_up.clues, daisy.clues) == (2, 0)


def test_an_investigator_elsewhere_cannot_work_off_cover_up(table):
    table.location("Study", clues=1)
    daisy, roland = table.seat("Daisy Walker"), table.seat("Roland Banks", at="Hallway")
    cover_up = roland.draw_card("Cover Up")

    daisy.investigate(token=0)

    assert (cover_up.clues, daisy.clues) == (3, 1)


@pytest.mark.parametrize(("clues", "trauma"), [(3, 1), (1, 1), (0, 0)])
def test_cover_up_scars_only_roland_when_the_game_ends(table, clues, trauma):
    daisy, roland = table.seat("Daisy Walker"), table.seat("Roland Banks")
    roland.draw_card("Cover Up").clues = clues

    end_scenario(table)

    assert (roland.mental_trauma, daisy.mental_trauma) == (trauma, 0)


def test_cover_up_scars_roland_once_if_he_resigns(table):
    _, roland = table.seat("Daisy Walker"), table.seat("Roland Banks")
    roland.draw_card("Cover Up")

    roland.undergo(lambda: do.resign(roland.card))
    assert roland.mental_trauma == 1

    end_scenario(table)
    assert roland.mental_trauma == 1


# Daisy Walker.


def test_daisys_first_tome_action_is_her_additional_one(table):
    daisy = table.seat("Daisy Walker", in_play=["Medical Texts"])

    daisy.use("Medical Texts", token=0)
    assert daisy.actions == 3

    daisy.use("Medical Texts", token=0)
    assert daisy.actions == 2


def test_daisys_additional_action_is_only_for_a_tomes_ability(table):
    daisy = table.seat("Daisy Walker", hand=["Old Book of Lore"], in_play=["Medical Texts", "Flashlight"])
    daisy.actions = 0

    assert daisy.can("use", "Medical Texts")
    assert not daisy.can("use", "Flashlight")
    assert not daisy.can("play", "Old Book of Lore")
    assert not daisy.can("investigate")


def test_daisy_loses_her_standard_actions_first(table):
    daisy = table.seat("Daisy Walker", in_play=["Medical Texts"])

    daisy.undergo(lambda: do.lose_actions(daisy.card, 2))
    daisy.use("Medical Texts", token=0)

    assert daisy.actions == 1


@pytest.mark.parametrize(
    ("assets", "difficulty", "drawn"),
    [
        (["Medical Texts", "Old Book of Lore"], 3, 2),
        (["Medical Texts", "Flashlight"], 3, 1),
        ([], 3, 0),
        (["Medical Texts"], 4, 0),
    ],
)
def test_daisys_elder_sign_draws_per_tome_on_a_success(table, assets, difficulty, drawn):
    daisy = table.seat("Daisy Walker", in_play=assets)
    table.seat("Roland Banks", in_play=["Medical Texts"])

    daisy.test("willpower", difficulty, token="elder sign")

    assert table.last_test[1] == 3
    assert len(daisy.hand) == drawn


def test_the_tote_bag_holds_two_tomes(table):
    daisy = table.seat(
        "Daisy Walker",
        in_play=["Daisy's Tote Bag", "Knife", "Flashlight"],
        hand=["Medical Texts", "Old Book of Lore", "Encyclopedia (2)"],
        resources=7,
    )

    daisy.play("Medical Texts")
    daisy.play("Old Book of Lore")
    assert len(daisy.assets) == 5

    daisy.play("Encyclopedia")
    daisy.choose("Knife")
    assert names(daisy.discard) == ["Knife"]


def test_the_tote_bag_holds_nothing_but_tomes(table):
    daisy = table.seat("Daisy Walker", in_play=["Daisy's Tote Bag", "Knife", "Flashlight"], hand=["Magnifying Glass"])

    daisy.play("Magnifying Glass")
    daisy.choose("Knife")

    assert names(daisy.discard) == ["Knife"]


def test_the_tote_bag_is_no_use_to_another_investigator(table):
    roland = table.seat("Roland Banks", in_play=["Knife", "Flashlight"], hand=["Medical Texts"])
    table.seat("Daisy Walker", in_play=["Daisy's Tote Bag"])

    roland.play("Medical Texts")
    roland.choose("Knife")

    assert names(roland.discard) == ["Knife"]


def test_the_necronomicon_is_discarded_once_daisy_has_all_its_horror(table):
    daisy = table.seat("Daisy Walker")
    book = daisy.draw_card("The Necronomicon")
    assert (daisy.threat_area, book.horror) == ([book], 3)

    daisy.use(book)
    daisy.use(book)
    assert (book.in_play, book.horror, daisy.horror) == (True, 1, 2)

    daisy.use(book)
    assert (daisy.discard, daisy.horror, daisy.actions) == ([book], 3, 1)


def test_the_necronomicons_horror_is_neither_assigned_nor_taken(table):
    daisy = table.seat("Daisy Walker", in_play=["Holy Rosary", "Psychosis"])
    book = daisy.draw_card("The Necronomicon")

    daisy.use(book)

    assert (daisy.horror, daisy.damage, table.prompt) == (1, 0, None)


def test_the_necronomicon_takes_a_hand_and_cannot_be_displaced(table):
    daisy = table.seat("Daisy Walker", in_play=["Knife", "Flashlight"], hand=["Magnifying Glass", "Baseball Bat"])
    book = daisy.draw_card("The Necronomicon")
    daisy.choose("Knife")

    daisy.play("Magnifying Glass")
    daisy.undergo(lambda: do.discard(book))

    assert names(daisy.discard) == ["Knife", "Flashlight"]
    assert book.in_play
    assert not daisy.can("play", "Baseball Bat")


def test_the_necronomicon_spoils_only_daisys_elder_sign(table):
    daisy, skids = table.seat("Daisy Walker"), table.seat(SKIDS)
    daisy.draw_card("The Necronomicon")

    daisy.test("intellect", 0, token="elder sign")
    assert table.last_test == (False, 0, 0)

    daisy.test("intellect", 2, token=1)
    assert table.last_test == (True, 6, 2)

    skids.test("intellect", 2, token="elder sign")
    assert table.last_test == (True, 5, 2)


def test_only_daisy_can_read_the_necronomicon(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")

    assert not roland.can("use", daisy.draw_card("The Necronomicon"))


# "Skids" O'Toole.


def test_skids_buys_one_action_a_turn(table):
    skids = table.seat(SKIDS)

    skids.use(SKIDS)
    assert (skids.actions, skids.resources) == (4, 3)
    assert not skids.can("use", SKIDS)

    table.end_turn()
    table.phase("upkeep")
    table.begin_turn(skids)
    assert skids.actions == 3
    assert skids.can("use", SKIDS)


def test_skids_needs_two_resources(table):
    assert not table.seat(SKIDS, resources=1).can("use", SKIDS)


def test_skids_cannot_buy_an_action_in_anothers_turn(table):
    table.seat("Roland Banks")

    assert not table.seat(SKIDS).can("use", SKIDS)


@pytest.mark.parametrize(("difficulty", "resources"), [(4, 7), (5, 5)])
def test_skids_elder_sign_pays_on_a_success(table, difficulty, resources):
    skids = table.seat(SKIDS)

    skids.test("willpower", difficulty, token="elder sign")

    assert (table.last_test[1], skids.resources) == (4, resources)


def lie_low(table, skids):
    table.begin_turn(skids)
    skids.play("On the Lam")


def test_on_the_lam_stops_every_kind_of_attack_for_the_round(table):
    skids = table.seat(SKIDS, hand=["On the Lam"])
    table.spawn("Ghoul Minion", engaged_with=skids)
    zoog = table.spawn("Furtive Zoog", engaged_with=skids)
    lie_low(table, skids)
    assert (skids.resources, skids.actions) == (4, 3)

    skids.gain_resource()
    skids.fight(zoog, token=-1)
    table.phase("enemy")
    assert (skids.damage, skids.horror) == (0, 0)

    table.run(lambda: do.discard(zoog))
    table.phase("upkeep")
    table.phase("enemy")
    assert (skids.damage, skids.horror) == (1, 1)


def test_on_the_lam_stops_no_elite_and_shields_no_friend(table):
    skids, roland = table.seat(SKIDS, hand=["On the Lam"]), table.seat("Roland Banks")
    table.spawn("Ghoul Priest", engaged_with=skids)
    table.spawn("Ghoul Minion", engaged_with=roland)
    lie_low(table, skids)

    table.phase("enemy")

    assert (skids.damage, roland.damage) == (2, 1)


def test_on_the_lam_is_only_for_the_start_of_your_own_turn(table):
    skids, roland = table.seat(SKIDS, hand=["On the Lam"]), table.seat("Roland Banks")
    assert not skids.can("play", "On the Lam")

    table.begin_turn(roland)
    assert table.prompt is None


def test_hospital_debts_take_two_payments_a_round_from_each_investigator_here(table):
    table.location("Study")
    skids, roland, daisy = table.seat(SKIDS), table.seat("Roland Banks"), table.seat("Daisy Walker", at="Hallway")
    debts = skids.draw_card("Hospital Debts")
    assert skids.threat_area == [debts]

    skids.use(debts)
    skids.use(debts)
    roland.use(debts)
    assert (debts.count("resources"), skids.resources, roland.resources, skids.actions) == (3, 3, 4, 3)
    assert not skids.can("use", debts)
    assert not daisy.can("use", debts)

    table.phase("upkeep")
    assert skids.can("use", debts)


def test_hospital_debts_cannot_be_paid_with_nothing(table):
    assert not table.seat(SKIDS, in_play=["Hospital Debts"], resources=0).can("use", "Hospital Debts")


@pytest.mark.parametrize(("paid", "change"), [(5, -2), (6, 0)])
@pytest.mark.parametrize("resigns", [False, True])
def test_unpaid_hospital_debts_cost_skids_experience(table, paid, change, resigns):
    roland, skids = table.seat("Roland Banks"), table.seat(SKIDS, in_play=["Hospital Debts"])
    do.add_counters(skids.find("Hospital Debts"), "resources", paid)

    if resigns:
        skids.undergo(lambda: do.resign(skids.card))
    end_scenario(table)

    assert (skids.experience, roland.experience) == (change, 0)


# Agnes Baker.


def test_agnes_lashes_out_for_one_damage_once_a_phase(table):
    agnes = table.seat("Agnes Baker")
    ghoul = table.spawn("Ravenous Ghoul", engaged_with=agnes)

    agnes.take(horror=2)
    agnes.use("Agnes Baker")
    agnes.take(horror=1)
    assert (ghoul.damage, table.prompt) == (1, None)

    table.end_investigation_phase()
    table.phase("enemy")
    agnes.use("Agnes Baker")
    assert ghoul.damage == 2


def test_agnes_needs_the_horror_on_her_own_card(table):
    agnes, roland = table.seat("Agnes Baker", in_play=["Holy Rosary"]), table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=agnes)

    agnes.take(horror=1)
    agnes.choose("Holy Rosary")
    agnes.take(damage=1)
    roland.take(horror=1)

    assert (ghoul.damage, table.prompt) == (0, None)


def test_agnes_cannot_reach_another_location(table):
    agnes = table.seat("Agnes Baker")
    table.spawn("Ghoul Minion", at="Hallway")

    agnes.take(horror=1)

    assert table.prompt is None


@pytest.mark.parametrize("horror", [0, 3])
def test_agnes_elder_sign_counts_her_own_horror(table, horror):
    agnes = table.seat("Agnes Baker", horror=horror, in_play=["Elder Sign Amulet"])
    agnes.find("Elder Sign Amulet").horror = 2

    agnes.test("combat", 2, token="elder sign")

    assert table.last_test == (True, 2 + horror, 2)


def test_the_heirloom_draws_once_a_spell_asset_is_in_play(table):
    agnes = table.seat("Agnes Baker", in_play=["Heirloom of Hyperborea"], hand=["Scrying"])

    agnes.play("Scrying")
    assert agnes.find("Scrying").in_play
    agnes.use("Heirloom of Hyperborea")

    assert names(agnes.hand) == ["Filler"]


def test_the_heirloom_draws_once_a_spell_event_is_discarded(table):
    agnes = table.seat("Agnes Baker", in_play=["Heirloom of Hyperborea"], hand=["Dark Memory"])

    agnes.play("Dark Memory")
    assert names(agnes.discard) == ["Dark Memory"]
    agnes.use("Heirloom of Hyperborea")

    assert names(agnes.hand) == ["Filler"]


def test_the_heirloom_ignores_other_cards_and_other_players(table):
    agnes = table.seat("Agnes Baker", in_play=["Heirloom of Hyperborea"], hand=["Knife"])
    daisy = table.seat("Daisy Walker", hand=["Scrying"])

    agnes.play("Knife")
    table.begin_turn(daisy)
    daisy.play("Scrying")

    assert (agnes.hand, table.prompt) == ([], None)


def test_dark_memory_costs_an_action_two_resources_and_a_doom(table):
    agnes = table.seat("Agnes Baker")
    memory = agnes.draw_card("Dark Memory")

    agnes.play(memory)
    assert (table.game.agenda.doom, agnes.resources, agnes.actions) == (1, 3, 2)

    table.end_turn()
    assert agnes.horror == 0


def test_dark_memory_can_advance_the_agenda(table):
    agnes = table.seat("Agnes Baker", hand=["Dark Memory"])
    table.on_table("Hospital of Horrors").doom = 7

    agnes.play("Dark Memory")

    assert table.game.resolution == "R4"


def test_dark_memory_hurts_only_as_your_own_turn_ends(table):
    roland, agnes = table.seat("Roland Banks"), table.seat("Agnes Baker")
    memory = agnes.draw_card("Dark Memory")

    table.end_turn()
    assert (roland.horror, agnes.horror) == (0, 0)

    table.begin_turn(agnes)
    table.end_turn()
    assert (agnes.horror, agnes.hand) == (2, [memory])


# Wendy Adams.


def test_wendy_redraws_one_token_a_test(table):
    wendy = table.seat("Wendy Adams", hand=["Filler", "Filler"])

    wendy.test("agility", 3, token=["auto-fail", -2])
    wendy.use("Wendy Adams")
    assert (table.last_test, len(wendy.hand), table.prompt) == ((False, 2, 3), 1, None)

    wendy.test("agility", 3, token=[-4, 0])
    wendy.use("Wendy Adams")
    assert (table.last_test, len(wendy.discard)) == ((True, 4, 3), 2)


def test_wendy_can_redraw_the_very_token_that_she_put_back(table):
    wendy = table.seat("Wendy Adams", hand=["Filler"])
    table.game.bags["chaos"] = table.game.bags["chaos"][:1]

    wendy.test("agility", 3, token=[1, 1])
    wendy.use("Wendy Adams")

    assert table.last_test == (True, 5, 3)


def test_wendy_cannot_pay_with_a_weakness(table):
    wendy = table.seat("Wendy Adams", hand=["Dark Memory"])

    wendy.test("agility", 3, token=-4)

    assert (table.last_test, table.prompt) == ((False, 0, 3), None)


def test_wendy_cannot_redraw_anothers_token(table):
    roland, _ = table.seat("Roland Banks"), table.seat("Wendy Adams", hand=["Filler"])

    roland.test("combat", 3, token=-4)

    assert table.prompt is None


@pytest.mark.parametrize(("assets", "result"), [([], (False, 1, 9)), (["Wendy's Amulet"], (True, 1, 0))])
def test_wendys_elder_sign_succeeds_with_her_amulet(table, assets, result):
    wendy = table.seat("Wendy Adams", in_play=assets, discard=["Wendy's Amulet"])

    wendy.test("combat", 9, token="elder sign")

    assert table.last_test == result


def test_the_amulet_plays_the_topmost_event_and_puts_it_under_the_deck(table):
    discard = ["Emergency Cache", "Hot Streak (4)", "Knife"]
    wendy = table.seat("Wendy Adams", in_play=["Wendy's Amulet"], discard=discard)
    assert not wendy.can("play", "Emergency Cache")
    assert not wendy.can("play", "Knife")

    wendy.play("Hot Streak")

    assert (wendy.resources, wendy.actions, wendy.deck[-1].name) == (12, 2, "Hot Streak")
    assert wendy.can("play", "Emergency Cache")


def test_the_amulet_plays_a_fast_event_at_its_own_moment(table):
    wendy = table.seat("Wendy Adams", in_play=["Wendy's Amulet"], discard=["Lucky!"])

    wendy.test("combat", 3, token=0)
    wendy.play("Lucky!")

    assert (table.last_test, wendy.deck[-1].name) == ((True, 3, 3), "Lucky!")


def test_the_amulet_recycles_an_event_played_from_hand(table):
    wendy = table.seat("Wendy Adams", in_play=["Wendy's Amulet"], hand=["Emergency Cache"])

    wendy.play("Emergency Cache")

    assert (wendy.discard, wendy.deck[-1].name) == ([], "Emergency Cache")


def test_the_amulet_recycles_an_event_discarded_from_play(table):
    table.location("Attic")
    table.location("Hallway")
    wendy = table.seat("Wendy Adams", in_play=["Wendy's Amulet"], hand=["Barricade"])

    wendy.play("Barricade")
    assert wendy.find("Barricade").in_play
    wendy.move("Hallway")

    assert (wendy.discard, wendy.deck[-1].name) == ([], "Barricade")


def test_the_amulet_has_nothing_to_do_with_committing(table):
    wendy = table.seat("Wendy Adams", in_play=["Wendy's Amulet"], hand=["Backstab"], discard=["Elusive"])

    wendy.test("agility", 3, token=0, pause=True)
    assert not wendy.can("commit", "Elusive")
    wendy.commit("Backstab")
    table.resume()

    assert names(wendy.discard) == ["Elusive", "Backstab"]


def test_the_amulet_does_nothing_for_another_investigator(table):
    roland = table.seat("Roland Banks", hand=["Emergency Cache"])
    table.seat("Wendy Adams", in_play=["Wendy's Amulet"])

    roland.play("Emergency Cache")

    assert names(roland.discard) == ["Emergency Cache"]
    assert not roland.can("play", "Emergency Cache")


def test_abandoned_and_alone_is_direct_and_empties_the_discard_pile(table):
    wendy = table.seat("Wendy Adams", in_play=["Holy Rosary"], discard=["Knife", "Lucky!"])
    lost = list(wendy.discard)

    weakness = wendy.draw_card("Abandoned and Alone")

    assert (wendy.horror, wendy.discard) == (2, [weakness])
    assert [card.zone for card in lost] == [Zone.REMOVED] * 2
