"""One test for each distinct text that a taboo list gives a playable card."""

import pytest

from arkham import Game
from arkham.catalog import catalog, playable_codes
from arkham.catalog.playable import playable_keys
from arkham.catalog.taboos import taboo_key
from arkham.content.player.carcosa.lola import role_of, take_role
from arkham.decks import load_deck
from arkham.rules import values
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import COMBAT, WILLPOWER, Zone

RATS, MINION, PRIEST = "Swarm of Rats", "Ghoul Minion", "Ghoul Priest"


def taboo(name, number=10):
    return f"{name} (taboo {number})"


@pytest.fixture
def roland(table):
    """Willpower 3, intellect 3, combat 4 and agility 2, with 10 resources."""
    return table.seat("Roland Banks", resources=10)


def test_exactly_the_rewritten_texts_of_playable_cards_are_registered():
    wanted = {
        taboo_key(code, each.id) for each in catalog().taboos for code in playable_codes() if each.changes_text(code)
    }

    assert wanted == {key for key in playable_keys() if "@" in key}


@pytest.mark.parametrize(("number", "exhausts"), [(None, False), (1, True)])
def test_a_deck_is_played_by_its_own_list_and_saved_so(tmp_path, number, exhausts):
    Game.start("1", [load_deck("roland-banks", taboo=number), "daisy-walker"], seed=1).save(tmp_path / "game.json")

    cards = Game.load(tmp_path / "game.json")._timeline.state.cards

    texts = {(card.owner.seat, "exhaust" in card.face.abilities[1].text) for card in cards if card.code == "01033"}
    assert texts == {(0, exhausts), (1, False)}


def test_dr_milan_pays_once_until_he_readies(roland):
    milan = roland.give(taboo("Dr. Milan Christopher"), Zone.PLAY_AREA)

    roland.investigate(token=0)
    roland.use(milan)
    roland.investigate(token=0)

    assert (roland.resources, milan.exhausted) == (11, True)


def test_elusive_goes_only_next_door_even_unrevealed(table):
    attic, hallway = table.location("Attic"), table.location("Hallway", revealed=False)
    table.location("Study")
    you = table.seat("Roland Banks", at=attic, hand=[taboo("Elusive")])
    rats = table.spawn(RATS, engaged_with=you)

    you.play("Elusive")

    assert (you.at, rats.at) == (hallway, attic)


def test_the_pendant_leaves_the_game(table, roland):
    pendant = roland.give(taboo("Pendant of the Queen"), Zone.PLAY_AREA)
    pendant.uses, roland.at.clues = 1, 1

    roland.use(pendant)

    assert (pendant.zone, roland.clues) == (Zone.REMOVED, 1)


@pytest.mark.parametrize(("token", "damage"), [("+1", 3), ("tablet", 3), ("-1", 1)])
def test_the_winchester_counts_any_modifier_that_is_not_negative(table, roland, token, damage):
    roland.give(taboo(".35 Winchester"), Zone.PLAY_AREA)
    priest = table.spawn(PRIEST, engaged_with=roland)

    roland.use(".35 Winchester", target=priest, token=token)

    assert priest.damage == damage


@pytest.mark.parametrize(("first", "damage"), [("-1", 1), ("0", 3)])
def test_the_winchester_reads_a_token_that_rexs_curse_put_back_by_its_own_modifier(table, first, damage):
    rex = table.seat("Rex Murphy", in_play=[taboo(".35 Winchester")])
    rex.draw_card("Rex's Curse")
    target = table.spawn("Icy Ghoul", engaged_with=rex)

    rex.use(".35 Winchester", target=target, token=[first, "-1"])

    assert (table.last_test[0], target.damage) == (True, damage)


def test_three_aces_leave_the_game(roland):
    aces = [roland.give(taboo("Three Aces")) for _ in range(3)]

    roland.test("agility", 9, commit=aces)

    assert ([ace.zone for ace in aces], roland.resources) == ([Zone.REMOVED] * 3, 13)


def test_rex_gets_one_scoop_a_round(table):
    rex = table.seat(taboo("Rex Murphy"))
    rex.at.clues = 4

    rex.investigate(token="+1")
    rex.use("Rex Murphy")
    rex.investigate(token="+1")

    assert rex.clues == 3


def test_rex_keeps_his_elder_sign(table):
    rex = table.seat(taboo("Rex Murphy"))

    rex.test("willpower", 1, token="elder sign")
    rex.choose("Yes")

    assert (table.last_test[0], len(rex.hand)) == (False, 3)


def test_ritual_candles_answer_the_elder_sign(table, roland):
    roland.give(taboo("Ritual Candles"), Zone.PLAY_AREA)

    roland.test("willpower", 4, token="elder sign")
    roland.use("Ritual Candles")

    assert table.last_test == (True, 4, 4)


def test_only_two_delves_reach_the_victory_display(table, roland):
    delves = [roland.give(taboo("Delve Too Deep")) for _ in range(3)]

    for _ in delves:
        roland.play("Delve Too Deep")

    assert sorted(delve.zone for delve in delves) == sorted([Zone.VICTORY, Zone.VICTORY, Zone.DISCARD])


@pytest.mark.parametrize("name", ["Hypnotic Gaze", "Hypnotic Gaze (2)"])
def test_hypnotic_gaze_works_on_the_elder_sign(table, roland, name):
    gaze, minion = roland.give(taboo(name)), table.spawn(MINION, engaged_with=roland)

    roland.gain_resource()
    roland.play(gaze, token="elder sign")

    assert (minion.damage, roland.damage) == (1, 0)


@pytest.mark.parametrize(("sight", "enemy", "where", "reaches"), [
    (False, MINION, "Hallway", True), (False, PRIEST, "Hallway", False), (False, MINION, "Cellar", False),
    (True, MINION, "Cellar", True),
])  # fmt: skip
def test_the_springfield_reaches_one_location_further(table, sight, enemy, where, reaches):
    places = {name: table.location(name) for name in ("Attic", "Hallway", "Cellar")}
    you = table.seat("Daisy Walker", at=places["Attic"], in_play=[taboo("Springfield M1903")])
    if sight:
        table.attach("Telescopic Sight", you.find("Springfield M1903"), owner=you)
    target = table.spawn(enemy, at=places[where])

    assert you.can("use", "Springfield M1903", target) == reaches
    if reaches:
        you.use("Springfield M1903", target=target, token=0)
        assert not target.in_play


def test_the_springfield_still_cannot_hit_an_engaged_enemy(table, roland):
    rifle = roland.give(taboo("Springfield M1903"), Zone.PLAY_AREA)

    assert not roland.can("use", rifle, table.spawn(RATS, engaged_with=roland))


def test_at_first_only_one_quick_thinking_could_be_committed(roland):
    first, second = (roland.give(taboo("Quick Thinking", 2)) for _ in range(2))
    roland.give("Guts")

    roland.test("willpower", 9, pause=True)
    roland.commit(first)

    assert not roland.can("commit", second)
    roland.expect({"token": 0})
    roland.decline()


def test_at_first_quick_thinking_gave_an_action_every_time(roland):
    for _ in range(2):
        roland.test("willpower", 1, commit=[roland.give(taboo("Quick Thinking", 2))], token=0)
        roland.gain_resource()

    assert (roland.resources, roland.actions) == (12, 3)


def test_quick_thinking_gives_one_action_a_round(roland):
    copies = [roland.give(taboo("Quick Thinking")) for _ in range(2)]

    roland.test("willpower", 1, commit=copies[:1], token=0)
    roland.choose("Yes")
    roland.gain_resource()
    roland.test("willpower", 1, commit=copies[1:], token=0)

    assert (roland.resources, roland.actions) == (11, 3)


def test_acidic_ichor_deals_two(table, roland):
    roland.give(taboo("02263"), Zone.PLAY_AREA)
    priest = table.spawn(PRIEST, engaged_with=roland)

    roland.use("Strange Solution", target=priest, token=0)

    assert priest.damage == 2


def test_one_ace_in_the_hole_a_round(roland):
    first, second = (roland.give(taboo("Ace in the Hole")) for _ in range(2))

    roland.play(first)

    assert (roland.actions, roland.can("play", second)) == (6, False)


def test_the_jewel_answers_the_elder_sign(roland):
    roland.give(taboo("Jewel of Aureolus"), Zone.PLAY_AREA)

    roland.test("willpower", 1, token="elder sign")
    roland.use("Jewel of Aureolus")
    roland.choose("Gain 2")

    assert roland.resources == 12


def test_the_key_of_ys_plays_as_printed(roland):
    key = roland.give(taboo("Key of Ys"), Zone.PLAY_AREA)

    roland.take(horror=1)
    roland.choose("Roland Banks")

    assert (key.horror, values.skill(roland.card, COMBAT)) == (1, 5)


def test_lola_can_spend_an_action_to_switch_roles_unharmed(table):
    lola = table.seat(taboo("Lola Hayes"))
    take_role(lola.card, "seeker")
    table.spawn(RATS, engaged_with=lola)

    lola.use("Lola Hayes", ability="rehearse")
    lola.choose("Rogue")

    assert (role_of(lola.card), lola.actions, lola.damage) == ("rogue", 2, 0)


def test_lola_still_takes_a_role_and_keeps_to_it(table):
    lola = table.seat(taboo("Lola Hayes"), in_play=["Old Book of Lore"])
    table.run(lambda: prepare_investigators(table.game))
    lola.decline()
    lola.choose("Guardian")
    table.begin_turn(lola)
    machete, glass, deduction = map(lola.give, ("Machete", "Magnifying Glass", "Deduction"))

    assert (lola.can("play", machete), lola.can("play", glass)) == (True, False)
    assert not lola.can("use", "Old Book of Lore")
    lola.investigate(token=0, pause=True)
    assert not lola.can("commit", deduction)
    lola.use("Lola Hayes", ability="quick_change")
    lola.choose("Seeker")
    lola.commit(deduction)
    table.resume()

    assert table.last_test == (True, 4, 2)


def test_lola_keeps_her_elder_sign(table):
    lola = table.seat(taboo("Lola Hayes"))
    take_role(lola.card, "guardian")

    lola.test("combat", 1, token="elder sign")
    lola.choose("Rogue")

    assert (table.last_test, role_of(lola.card)) == ((True, 5, 1), "rogue")


def test_a_crisis_of_identity_costs_one_card_from_hand_or_play(table):
    lola = table.seat(taboo("Lola Hayes"), hand=["Deduction"], in_play=["Magnifying Glass"], deck=["Machete"])
    take_role(lola.card, "seeker")

    lola.draw_card(taboo("Crisis of Identity"))
    lola.choose("Deduction")

    assert ([card.name for card in lola.play_area], lola.hand, role_of(lola.card)) == (
        ["Magnifying Glass"],
        [],
        "guardian",
    )


@pytest.mark.parametrize(("number", "allowed"), [(2, "Machete,Roland's .38 Special"), (3, "Baseball Bat,Machete")])
def test_what_sleight_of_hand_can_conjure_for_a_turn(table, roland, number, allowed):
    sleight = roland.give(taboo("Sleight of Hand", number))
    items = [roland.give(name) for name in ("Baseball Bat", "Machete", "Roland's .38 Special", "Shotgun")]

    assert [item.name for item in items if roland.can("play", sleight, item)] == allowed.split(",")
    roland.play(sleight, target=items[1])
    assert items[1].in_play
    table.end_turn()
    assert items[1].zone is Zone.HAND


def test_renfield_pays_at_most_three_and_still_lends_willpower(roland):
    renfield = roland.give(taboo("David Renfield"), Zone.PLAY_AREA)
    renfield.doom = 4

    roland.use(renfield)
    roland.choose("No")

    assert (roland.resources, values.skill(roland.card, WILLPOWER)) == (13, 4)


def test_dark_prophecy_still_passes_over_the_elder_sign(table, roland):
    prophecy = roland.give(taboo("Dark Prophecy"))

    roland.test("willpower", 1, token=["elder sign", "+1", "auto-fail", "0", "-1"])
    roland.play(prophecy)

    assert table.last_test == (False, 0, 1)


def test_persuasion_works_on_rats(table, roland):
    rats = table.spawn(RATS, engaged_with=roland)
    roland.give(taboo("Persuasion"))

    roland.play("Persuasion", target=rats, token=0)

    assert rats.zone is Zone.ENCOUNTER_DECK


def test_counterspell_can_cancel_the_elder_sign(table, roland):
    spell, roland.at.clues = roland.give(taboo("Counterspell")), 3

    roland.test("willpower", 4, token="elder sign")
    roland.play(spell)

    assert table.last_test == (False, 3, 4)


def test_pay_day_counts_the_actions_spent(table):
    you = table.seat("Roland Banks", resources=0, hand=[taboo("Pay Day")])
    you.draw_card("Haunted")

    you.use("Haunted")
    you.play("Pay Day")

    assert you.resources == 2 + 1


@pytest.mark.parametrize(("difficulty", "zone", "drawn"), [(3, Zone.REMOVED, 2), (9, Zone.DISCARD, 0)])
def test_all_in_leaves_the_game_if_it_succeeds(roland, difficulty, zone, drawn):
    all_in = roland.give(taboo("All In"))

    roland.test("willpower", difficulty, commit=[all_in], token=0)

    assert (all_in.zone, len(roland.hand)) == (zone, drawn)


def test_interrogate_takes_any_enemy_that_is_not_elite(table, roland):
    rats, priest = (table.spawn(name, engaged_with=roland) for name in (RATS, PRIEST))
    card, roland.at.clues = roland.give(taboo("Interrogate")), 1

    assert not roland.can("play", card, priest)
    roland.play(card, target=rats, token=0)

    assert roland.clues == 1


def test_banish_dazes_on_the_elder_sign(table, roland):
    rats = table.spawn(RATS, engaged_with=roland)
    roland.give(taboo("Banish"))

    roland.play("Banish", target=rats, token="elder sign")
    table.phase("upkeep")

    assert rats.exhausted


@pytest.mark.parametrize("code", ["05116", "05188", "05189"])
def test_the_scrolls_take_no_action(table, roland, code):
    scroll = roland.give(taboo(code), Zone.PLAY_AREA)
    secrets = scroll.uses

    roland.use(scroll)
    while table.prompt is not None:
        roland.choose(table.labels[0])

    assert (roland.actions, scroll.uses) == (3, secrets - 1)


def test_mr_rook_takes_an_action(roland):
    rook = roland.give(taboo("05153"), Zone.PLAY_AREA)

    roland.use(rook)
    roland.choose("3")

    assert (roland.actions, len(roland.hand)) == (2, 1)


def test_swift_reflexes_twice_a_round(roland):
    copies = [roland.give(taboo("Swift Reflexes")) for _ in range(3)]

    for _ in range(2):
        roland.play("Swift Reflexes")
        roland.gain_resource()

    assert (roland.actions, any(roland.can("play", copy) for copy in copies if copy in roland.hand)) == (3, False)


@pytest.mark.parametrize(("name", "after_the_turn"), [("Wither", 4), ("Wither (4)", 3)])
def test_wither_works_on_the_elder_sign_and_at_level_4_for_the_phase(table, roland, name, after_the_turn):
    table.seat("Daisy Walker")
    roland.give(taboo(name), Zone.PLAY_AREA)
    priest, roland.at.clues = table.spawn(PRIEST, engaged_with=roland), 1

    roland.use("Wither", target=priest, token="elder sign")
    assert values.fight(priest) == 3
    table.end_turn()

    assert values.fight(priest) == after_the_turn


def test_the_sight_no_longer_stops_a_gun_at_close_quarters_and_still_reaches(table):
    attic, hallway = table.location("Attic"), table.location("Hallway")
    you = table.seat("Daisy Walker", at=attic, in_play=["Shotgun"], hand=[taboo("Telescopic Sight")])
    near, far = table.spawn(RATS, engaged_with=you), table.spawn(RATS, at=hallway)
    you.play("Telescopic Sight")

    for rats in (near, far):
        you.use("Shotgun", target=rats, token=0)

    assert table.game.enemies == []


def test_eucatastrophe_leaves_the_game(table, roland):
    card = roland.give(taboo("Eucatastrophe"))

    roland.test("willpower", 3, token="auto-fail")
    roland.play(card)

    assert (table.last_test[0], card.zone) == (True, Zone.REMOVED)


def test_daredevil_draws_the_weaknesses_after_the_test(table):
    you = table.seat("Roland Banks", hand=[taboo("60318")], deck=["Paranoia", "Opportunist"], resources=5)

    you.test("willpower", 9, commit=["Daredevil"], token=0)

    assert (table.last_test, you.resources) == ((False, 5, 9), 0)


def test_chuck_makes_an_event_fast_only_in_your_turn(table):
    first = table.seat("Daisy Walker")
    you = table.seat("Roland Banks", in_play=[taboo("60332")], hand=["Sneak Attack"])
    minion = table.spawn(MINION, at=you.at, exhausted=True)
    assert (first.actions, you.can("play", "Sneak Attack")) == (3, False)

    table.begin_turn(you)
    you.play("Sneak Attack", target=minion, how="with Chuck Fergus (fast, 2 cheaper)")

    assert (you.actions, minion.in_play) == (3, False)


def test_voice_of_ra_counts_the_elder_sign(roland):
    roland.give(taboo("Voice of Ra"))

    roland.play("Voice of Ra", token=["elder sign", "skull", "0"])

    assert roland.resources == 10 + 1 + 2 * 2
