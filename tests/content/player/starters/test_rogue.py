import pytest

from arkham.rules import do, values
from arkham.rules.terms import COMBAT, Zone
from tests.content.player.rogue_props import DAISY, SKIDS, THUG
from tests.rules import props
from tests.rules.props import names

CHUCK = "60332"
SLUG = props.enemy("Slug", fight=5, evade=1, health=20)


@pytest.mark.parametrize(
    ("gun", "margin", "answers", "ready", "resources", "damage"),
    [
        ("60306", 1, [], False, 5, 2),
        ("60306", 2, ["Ready"], True, 5, 2),
        ("60306", 4, ["Gain"], False, 6, 2),
        ("60321", 3, ["Gain"], False, 6, 2),
        ("60321", 4, [], True, 6, 2),
        ("60331", 1, [], False, 5, 2),
        ("60331", 2, ["Ready"], True, 5, 2),
        ("60331", 3, ["damage"], False, 5, 3),
        ("60331", 4, [], True, 5, 3),
    ],
)
def test_a_gun_that_exhausts_rewards_a_wide_margin(table, gun, margin, answers, ready, resources, damage):
    tony = table.seat("Tony Morgan", in_play=[gun])
    thug = table.spawn(THUG, engaged_with=tony)
    combat = 5 + {"60306": 1, "60321": 2, "60331": 4}[gun]

    tony.use(gun, token=3 + margin - combat)
    tony.choose(*answers)

    assert (not tony.find(gun).exhausted, tony.resources, thug.damage) == (ready, resources, damage)


def test_60309_ruling_lonnie_needs_a_damaged_item(table):
    skids = table.seat(SKIDS, in_play=["Lonnie Ritter"])
    daisy = table.seat(DAISY, in_play=["Leather Jacket"])
    lonnie, jacket = skids.find("Lonnie Ritter"), daisy.find("Leather Jacket")
    lonnie.horror = 2
    assert not skids.can("use", lonnie)
    jacket.damage = 1

    skids.use(lonnie)

    assert (jacket.damage, lonnie.horror, skids.resources, values.skill(skids.card, COMBAT)) == (0, 1, 4, 4)


@pytest.mark.parametrize(("way", "value", "difficulty"), [("agility", 6, 5), ("its evade", 5, 1), ("Both", 6, 1)])
def test_sharpshooter_changes_the_skill_or_the_difficulty(table, way, value, difficulty):
    skids = table.seat(SKIDS, in_play=["60327", ".45 Automatic", "Beat Cop"])
    slug = table.spawn(SLUG, engaged_with=skids)
    skids.fight(slug, token=0)

    skids.use(".45 Automatic", token=0)
    skids.use("60327")
    skids.choose(way)

    assert table.last_test[1:] == (value, difficulty)


def test_60327_ruling_combat_boosts_count_but_combat_icons_do_not(table):
    skids = table.seat(SKIDS, in_play=["60327", ".45 Automatic", "Physical Training"], hand=["Overpower"])
    table.spawn(SLUG, engaged_with=skids)
    skids.use(".45 Automatic", token=0, pause=True)
    skids.use("60327")
    skids.choose("agility")

    assert not skids.can("commit", "Overpower")
    skids.use("Physical Training")
    table.resume()

    assert table.last_test[1] == 6


@pytest.mark.parametrize(
    ("easing", "actions", "resources", "value"),
    [("fast, 2 cheaper", 3, 4, 4), ("fast, +2 skill value", 3, 2, 6), ("2 cheaper, +2 skill value", 2, 4, 6)],
)
def test_chuck_does_two_favors_for_a_tactic(table, easing, actions, resources, value):
    skids = table.seat(SKIDS, in_play=[CHUCK], hand=["Backstab"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.play("Backstab", how=f"with Chuck Fergus ({easing})", token=0)
    assert (skids.actions, skids.resources, table.last_test[1]) == (actions, resources, value)
    skids.evade(thug, token=0)

    assert (table.last_test[1], skids.find(CHUCK).exhausted) == (4, True)


def test_chuck_pays_for_a_triggered_trick_and_offers_nothing_idle(table):
    first, _ = props.lay_map(table, "AB")
    skids = table.seat(SKIDS, at=first, in_play=[CHUCK], hand=["02025"], resources=0)

    skids.encounter(THUG)
    assert table.labels == ["Play Think on Your Feet with Chuck Fergus (1 cheaper, +2 skill value) → Room B", "Pass"]
    skids.decline()


@pytest.mark.parametrize(("level", "token", "returns"), [("60315", 0, 0), ("60328", -1, 0), ("60328", 0, 1)])
def test_pilfer_finds_three_clues_with_agility(table, level, token, returns):
    skids = table.seat(SKIDS, hand=[level])
    skids.at.clues = 4

    skids.play(level, token=token)
    table.end_turn()

    assert (table.last_test[1], skids.clues, len(skids.hand)) == (4 + token, 3, returns)


@pytest.mark.parametrize(("token", "returns"), [(0, 0), (1, 1)])
def test_the_upgraded_backstab_can_come_back(table, token, returns):
    skids = table.seat(SKIDS, hand=["60329"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.play("60329", token=token)
    table.end_turn()

    assert (thug.damage, len(skids.hand)) == (3, returns)


@pytest.mark.parametrize(
    ("send", "zone"),
    [
        (do.shuffle_away, Zone.DECK),
        (do.remove_from_game, Zone.REMOVED),
        (lambda event: do.put_beneath(event, event.owner.assets[0]), Zone.HAND),
    ],
)
def test_60328_ruling_an_event_returns_only_from_where_it_can_be_found(table, send, zone):
    skids = table.seat(SKIDS, hand=["60328"], in_play=["Knife"])
    pilfer = skids.find("60328")
    skids.play(pilfer, token=0)

    table.run(lambda: send(pilfer))
    table.end_turn()

    assert pilfer.zone is zone


def test_sneak_by_pays_even_if_the_evasion_fails(table):
    skids = table.seat(SKIDS, hand=["Sneak By"])
    table.spawn(THUG, engaged_with=skids)

    skids.play("Sneak By", token=-2)

    assert (table.last_test, skids.resources) == ((False, 2, 3), 7)


@pytest.mark.parametrize(("difficulty", "moves"), [(5, 0), (3, 2), (0, 3)])
def test_60317_ruling_nimble_moves_for_each_point_with_no_window_between(table, difficulty, moves):
    rooms = props.lay_map(table, "ABCDE")
    skids = table.seat(SKIDS, at=rooms[0], hand=["Nimble"])

    skids.test("agility", difficulty, commit=["Nimble"], token=0)
    skids.choose(*rooms[1 : moves + 1])

    assert (skids.at, table.prompt) == (rooms[moves], None)


def test_60318_ruling_daredevil_commits_a_second_card_to_anothers_test(table):
    daisy = table.seat(DAISY)
    skids = table.seat(SKIDS, hand=["60318"], deck=["Guts", "Paranoia", "Opportunist", "Quick Thinking"])
    skids.expect({"commit": ["60318"]})

    daisy.test("willpower", 5, token=0)

    assert (table.last_test[1], skids.find("Paranoia").zone, skids.resources) == (5, Zone.DECK, 5)
    assert names(skids.discard) == ["Guts", "Opportunist", "Daredevil", "Quick Thinking"]


@pytest.mark.parametrize(("difficulty", "hand"), [(8, 0), (6, 1), (5, 2)])
def test_the_upgraded_manual_dexterity(table, difficulty, hand):
    skids = table.seat(SKIDS, hand=["60325"])

    skids.test("agility", difficulty, commit=["60325"], token=0)

    assert len(skids.hand) == hand


def test_60330_ruling_copycat_borrows_a_skill_for_anothers_test(table):
    daisy = table.seat(DAISY, discard=["Guts", "Overpower", "Dodge"])
    skids = table.seat(SKIDS, hand=["60330"], discard=["Unexpected Courage"])
    skids.expect({"commit": ["60330"]})

    daisy.test("willpower", 3, token=0)

    assert (table.last_test[1], daisy.deck[-1].name, len(skids.hand)) == (3 + 1 + 2, "Guts", 1)


def test_chucks_bonus_is_not_for_a_second_play_of_the_event(table):
    skids = table.seat(SKIDS, in_play=[CHUCK, "05320"], hand=["Backstab"])
    table.spawn(THUG, engaged_with=skids)
    skids.play("Backstab", how="with Chuck Fergus (2 cheaper, +2 skill value)", token=[0, 0])

    skids.use("05320")

    assert table.last_test[1] == 4


@pytest.mark.parametrize(("weaknesses", "deck"), [(1, 0), (2, 2)])
def test_daredevil_cannot_shuffle_a_single_weakness_into_the_deck_that_it_emptied(table, weaknesses, deck):
    skids = table.seat(SKIDS, hand=["60318"], deck=["Paranoia"] * weaknesses, deck_size=3)

    skids.test("agility", 1, commit=["60318"], token=0)

    assert len(skids.deck) == deck
