import pytest

from arkham.rules import do, piles, values
from arkham.rules.terms import Zone
from tests.content.player.survivor_props import BOSS, FRIGHT, SKIDS, THUG, skills
from tests.rules.props import lay_map, names, play_on


@pytest.mark.parametrize(("token", "escapes"), [(-2, True), (-3, False)])
def test_track_shoes_carry_you_past_an_enemy(table, token, escapes):
    _, hall, far = lay_map(table, "ABC")
    skids = table.seat(SKIDS, in_play=["Track Shoes"])
    thug = table.spawn(THUG, at=hall)

    skids.move(hall)
    skids.use("Track Shoes", token=token)
    if escapes:
        skids.choose(far)

    assert (skids.at, thug.at, thug.engaged) == ((far, hall, None) if escapes else (hall, hall, skids.card))


@pytest.mark.parametrize(("token", "escapes"), [(0, True), (-3, False)])
def test_05036_ruling_after_a_move_within_a_test_enemies_wait_for_the_shoes_test(table, token, escapes):
    _, hall, far = lay_map(table, "ABC")
    skids = table.seat(SKIDS, in_play=["Track Shoes"], hand=["Survival Instinct"])
    lurker = table.spawn(BOSS, at=hall)

    skids.evade(table.spawn(THUG, engaged_with=skids), token=0, commit=["Survival Instinct"])
    skids.choose("Evade the enemy", hall)
    skids.use("Track Shoes", token=token)
    if escapes:
        skids.choose(far)

    assert (lurker.at, lurker.engaged) == (hall, None if escapes else skids.card)


def test_05036_ruling_the_shoes_need_no_enemy(table):
    room, hall = lay_map(table, "AB")
    skids = table.seat(SKIDS, in_play=["Track Shoes"])

    skids.move(hall)
    skids.use("Track Shoes", token=0)

    assert skids.at is room


@pytest.mark.parametrize(("items", "icons"), [(0, 3), (1, 3), (2, 2), (3, 1)])
def test_able_bodied_is_best_with_few_items(table, items, icons):
    skids = table.seat(SKIDS, hand=["Able Bodied"], in_play=["Knife", "Flashlight", "Leather Coat"][:items])

    skids.test("agility", 1, token=0, commit=["Able Bodied"])

    assert table.last_test[1] == 4 + icons


def test_the_five_of_pentacles_adds_health_and_sanity(table):
    skids = table.seat(SKIDS, in_play=["05039"])

    assert (values.health(skids.card), values.sanity(skids.card)) == (9, 7)


@pytest.mark.parametrize("code", ["05039", "54009"])
def test_a_tarot_enters_play_from_the_opening_hand(table, code):
    skids = table.seat(SKIDS, deck=[code], deck_size=5)
    table.game.round, skids.had_turn = 0, False

    play_on(table, "setup", "action")
    skids.decline()
    skids.use(code)

    assert (skids.find(code).in_play, skids.resources) == (True, 5)


@pytest.mark.parametrize(
    ("ability", "horror", "value", "damage"), [("chop", 2, 4, 1), ("chop", 3, 5, 1), ("butcher", 2, 5, 2)]
)
def test_the_meat_cleaver_feeds_on_horror(table, ability, horror, value, damage):
    skids = table.seat(SKIDS, in_play=["Meat Cleaver"], horror=horror)
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use("Meat Cleaver", ability=ability, token=0)

    assert (table.last_test[1], thug.damage) == (value, damage)


def test_a_kill_with_the_meat_cleaver_heals_a_horror(table):
    skids = table.seat(SKIDS, in_play=["Meat Cleaver"], horror=2)
    table.spawn(THUG, engaged_with=skids, damage=8)

    skids.use("Meat Cleaver", ability="chop", token=0)
    skids.choose("Yes")

    assert skids.horror == 1


@pytest.mark.parametrize(("reward", "resources", "cards"), [("resources", 7, 0), ("card", 5, 1)])
def test_drawing_thin_is_paid_for_one_harder_test(table, reward, resources, cards):
    skids = table.seat(SKIDS, in_play=["Drawing Thin"])

    skids.investigate(token=0)
    skids.use("Drawing Thin")
    skids.choose(reward)
    assert (table.last_test, skids.resources, len(skids.hand)) == ((False, 3, 4), resources, cards)
    skids.investigate(token=0)

    assert table.last_test == (True, 3, 2)


@pytest.mark.parametrize(("foe", "evaded"), [(THUG, True), (BOSS, False)])
def test_sour_mash_steadies_the_nerves_and_dazes_all_but_an_elite(table, foe, evaded):
    skids = table.seat(SKIDS, in_play=["05191"])

    skids.encounter("Rotting Remains", token=-1, pause=True)
    skids.use("05191")
    table.resume()
    assert (table.last_test, skids.find("05191").uses) == ((True, 3, 3), 2)
    enemy = table.spawn(foe, engaged_with=skids)
    skids.use("05191", enemy, token=-3)
    skids.choose("damage")

    assert (table.last_test, enemy.damage, enemy.exhausted, skids.assets) == ((True, 3, 3), 1, evaded, [])


@pytest.mark.parametrize(("token", "zone"), [(0, Zone.DISCARD), (-1, Zone.HAND)])
def test_the_grisly_totem_repeats_an_icon_and_returns_the_card_on_a_failure(table, token, zone):
    skids = table.seat(SKIDS, in_play=["05195"], hand=["Knife"])

    skids.test("combat", 5, token=token, commit=["Knife"])
    skids.use("05195")

    assert (table.last_test[1], skids.find("Knife").zone) == (5 + token, zone)


@pytest.mark.parametrize(("pile", "resources"), [("hand", 5), ("in_play", 9)])
def test_an_act_of_desperation_throws_an_item_and_refunds_one_from_play(table, pile, resources):
    skids = table.seat(SKIDS, **{pile: [".45 Automatic"]})
    skids.give("05037")
    thug = table.spawn(THUG, engaged_with=skids)

    skids.play("05037", token=-4)
    if pile == "in_play":
        skids.choose("damage")

    assert (table.last_test, thug.damage, skids.resources) == ((True, 3, 3), 2, resources)
    assert names(skids.discard) == [".45 Automatic", "Act of Desperation"]


def test_an_act_of_desperation_needs_an_item_for_the_hands(table):
    skids = table.seat(SKIDS, hand=["05037", "Leather Coat", "Shrivelling"])
    table.spawn(THUG, engaged_with=skids)

    assert not skids.can("play", "05037")


def test_belly_of_the_beast_finds_a_clue_after_evading_by_two(table):
    skids = table.seat(SKIDS, hand=["05160"])
    skids.at.clues = 2

    skids.evade(table.spawn(BOSS, engaged_with=skids), token=0)
    skids.evade(table.spawn(THUG, engaged_with=skids), token=1)
    skids.play("05160")

    assert skids.clues == 1


@pytest.mark.parametrize("amount", [1, 2])
def test_fortune_or_fate_cancels_one_doom_once_a_game_and_none_on_a_player_card(table, amount):
    skids = table.seat(SKIDS, hand=["05237", "05237"], in_play=["Knife"])
    agenda = table.game.agenda

    table.run(lambda: do.place_doom(skids.find("Knife")))
    table.run(lambda: do.place_doom(agenda, amount))
    skids.play("05237")
    table.run(lambda: do.place_doom(agenda))

    assert (agenda.doom, names(table.game.piles[Zone.EXILED])) == (amount, ["Fortune or Fate"])


@pytest.mark.parametrize(
    ("code", "answer", "expected"),
    [("05281", "Willpower", (6, 3, 3, 4)), ("54010", "Willpower", (8, 3, 3, 4)), ("54010", "All", (6, 5, 5, 5))],
)
def test_trial_by_fire_replaces_base_values_for_the_turn(table, code, answer, expected):
    skids = table.seat(SKIDS, hand=[code], in_play=["Holy Rosary"])

    skids.play(code)
    skids.choose(answer)
    skids.test("willpower", 1, token=0)
    assert (skills(skids), table.last_test[1]) == (expected, expected[0])
    table.end_turn()

    assert skills(skids) == (3, 3, 3, 4)


@pytest.mark.parametrize("token", [-3, "auto-fail"])
def test_eucatastrophe_turns_a_ruinous_token_into_the_elder_sign(table, token):
    skids = table.seat(SKIDS, hand=["05324"])

    skids.test("combat", 5, token=-2)
    skids.test("combat", 5, token=token)
    skids.play("05324")

    assert (table.last_test, skids.resources) == ((True, 5, 5), 5 - 2 + 2)


def test_the_nine_of_rods_swaps_an_encounter_card_for_another(table):
    skids = table.seat(SKIDS, in_play=["54009"])
    skids.draw_card("Paranoia")

    fright = skids.encounter(FRIGHT)
    skids.use("54009")

    # The shuffle may bring the same card back, and then it resolves once.
    assert len(table.game.encounter_discard) == 1
    assert skids.horror == (2 if fright in table.game.encounter_discard else 0)
    assert len([line for line in table.log if "draws" in line]) == 3


def test_a_weakness_enemy_is_a_scenario_card_to_fortune_or_fate(table):
    skids = table.seat(SKIDS, hand=["05237"])
    acolyte = skids.draw_card("Silver Twilight Acolyte")

    table.run(lambda: do.place_doom(skids.card))
    assert table.prompt is None
    table.run(lambda: do.place_doom(acolyte))
    skids.play("05237")

    assert acolyte.doom == 0


def test_an_item_that_takes_up_no_slot_is_not_for_an_act_of_desperation(table):
    skids = table.seat(SKIDS, hand=["04021", "05037"], deck=["Otherworldly Compass"])
    skids.play("04021")
    skids.use("04021")
    table.spawn(THUG, engaged_with=skids)

    assert skids.find("Otherworldly Compass").in_play
    assert not skids.can("play", "05037")


@pytest.mark.parametrize("code", ["54009", "02302"])
def test_the_last_encounter_card_is_shuffled_back_with_the_discards(table, code):
    skids = table.seat(SKIDS, in_play=[code], clues=1)
    for found in table.game.encounter_deck.copy():
        piles.place(found, Zone.ENCOUNTER_DISCARD)
    table.stack_encounters(FRIGHT)

    table.run(lambda: do.draw_encounter(skids.card))
    skids.use(code)

    assert len([line for line in table.log if "draws" in line]) == 2
    assert len(table.game.encounter_discard) == 1
