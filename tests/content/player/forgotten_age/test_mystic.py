import pytest

from arkham.rules import do, tokens, values
from arkham.rules.terms import Skill, Token
from tests.content.player.openings import begin_the_game
from tests.rules.props import enemy, names

BRUTE = enemy("Brute", health=9)
STONE = "The Chthonian Stone"


def in_bag(table, token):
    return table.game.bags[tokens.CHAOS_BAG].count(token)


def test_the_stone_seals_a_symbol_until_you_auto_fail(table):
    daisy = table.seat("Daisy Walker", hand=[STONE])

    daisy.play(STONE)
    assert table.labels == ["skull", "cultist", "tablet", "elder thing"]
    daisy.choose("tablet")
    assert in_bag(table, "tablet") == 1
    daisy.test("combat", 1, token="auto-fail")

    assert (names(daisy.hand), in_bag(table, "tablet")) == ([STONE], 2)


def test_04030_ruling_it_seals_however_it_enters_play_or_cannot_enter(table):
    table.game.bags[tokens.CHAOS_BAG] = (Token.PLUS_ONE, Token.ZERO)
    daisy = table.seat("Daisy Walker", hand=[STONE, "Crystalline Elder Sign"])
    stone, sign = daisy.hand

    table.run(lambda: do.put_into_play(stone, daisy.card))
    table.run(lambda: do.put_into_play(sign, daisy.card))

    assert (stone.in_play, daisy.can("play", STONE), sign.sealed) == (False, False, (Token.PLUS_ONE,))


@pytest.mark.parametrize(("charges", "zone"), [(3, "play_area"), (1, "hand")])
def test_the_stone_3_loses_a_charge_instead(table, charges, zone):
    daisy = table.seat("Daisy Walker", hand=["53008"])
    stone = daisy.hand[0]
    daisy.play(STONE)
    daisy.choose("skull")
    stone.uses = charges

    daisy.test("combat", 1, token="auto-fail")

    assert (stone.uses, stone.zone) == (charges - 1, zone)


@pytest.mark.parametrize(("answer", "resources", "left"), [("Yes", 3, 1), ("No", 4, 2)])
def test_protective_incantation_has_upkeep(table, answer, resources, left):
    daisy = table.seat("Daisy Walker", hand=["Protective Incantation"])
    daisy.play("Protective Incantation")
    assert "auto-fail" not in table.labels
    daisy.choose("-8")

    table.end_turn()
    daisy.choose(answer)

    assert (daisy.resources, in_bag(table, "-8")) == (resources, left)


def test_the_group_has_two_incantations_at_most(table):
    daisy = table.seat("Daisy Walker", hand=["Protective Incantation"], in_play=["Protective Incantation"])
    assert daisy.can("play", "Protective Incantation")

    table.seat("Agnes Baker", in_play=["Protective Incantation"])

    assert not daisy.can("play", "Protective Incantation")


@pytest.mark.parametrize(("in_campaign", "suffered"), [(False, 2), (True, 0)])
def test_04109_ruling_arcane_research_costs_a_standalone_deck_its_trauma(table, in_campaign, suffered):
    daisy = table.seat("Daisy Walker", deck=["Arcane Research"] * 2, deck_size=10)
    table.game.in_campaign = in_campaign

    begin_the_game(table)
    daisy.decline()

    assert (daisy.horror, daisy.mental_trauma, len(daisy.assets)) == (suffered, suffered, 2)
    assert daisy.assets[0].facts.deck_effect.mental_trauma == 1


@pytest.mark.parametrize(("token", "value", "exhausted"), [(-2, 3, True), (-1, 2, False)])
def test_recall_the_future(table, token, value, exhausted):
    daisy = table.seat("Daisy Walker", in_play=["Recall the Future"])

    daisy.test("willpower", 1, token=token)
    daisy.use("Recall the Future")
    daisy.choose("-2")

    assert (table.last_test, daisy.assets[0].exhausted) == ((True, value, 1), exhausted)


def test_04158_ruling_two_of_the_named_token_count_once(table):
    daisy = table.seat("Daisy Walker", in_play=["Recall the Future", "Olive McBride"])

    daisy.test("willpower", 1, token=[-1, -1, -5])
    daisy.use("Recall the Future")
    daisy.choose("-1")
    daisy.use("Olive McBride")
    daisy.choose("-5")

    assert table.last_test == (True, 3 - 2 + 2, 1)


def test_04197_ruling_the_statue_replaces_one_of_olives_three(table):
    daisy = table.seat("Daisy Walker", in_play=["Olive McBride", "Grotesque Statue (2)"])
    bag = table.game.bags[tokens.CHAOS_BAG]

    daisy.test("intellect", 1, token=[-8, 1, -2, -7])
    daisy.use("Olive McBride")
    daisy.use("Grotesque Statue")
    assert table.labels == ["-8", "+1"]
    daisy.choose("+1", "-7")

    assert (table.last_test, table.game.bags[tokens.CHAOS_BAG]) == ((True, 5 + 1 - 2, 1), bag)


def test_04197_ruling_olives_two_count_as_one_of_the_statues(table):
    daisy = table.seat("Daisy Walker", in_play=["Olive McBride", "Grotesque Statue (2)"])

    daisy.test("intellect", 1, token=[-8, 1, -2, -7])
    daisy.use("Grotesque Statue")
    daisy.use("Olive McBride")
    daisy.choose("-8")
    assert table.labels == ["+1 and -2", "-7"]
    daisy.choose("+1 and -2")

    assert (table.last_test, daisy.assets[1].uses) == ((True, 4, 1), 2)


def test_the_crystalline_elder_sign_raises_every_skill(table):
    daisy = table.seat("Daisy Walker", hand=["Crystalline Elder Sign"])

    daisy.play("Crystalline Elder Sign")
    assert table.labels == ["+1", "elder sign"]
    daisy.choose("+1")

    assert [values.skill(daisy.card, skill) for skill in Skill] == [4, 6, 3, 3]


@pytest.mark.parametrize(
    ("ability", "token", "value", "damage", "charges", "sealed"),
    [("hurl", -1, 4, 2, 2, 1), ("hurl", 0, 7, 3, 2, 2), ("shatter", 1, 4, 2, 3, 0)],
)
def test_shards_of_the_void(table, ability, token, value, damage, charges, sealed):
    daisy = table.seat("Daisy Walker", hand=["Shards of the Void"])
    daisy.play("Shards of the Void")
    shards, brute = daisy.assets[0], table.spawn(BRUTE, engaged_with=daisy)

    daisy.use(shards, ability=ability, token=token)

    assert (table.last_test, brute.damage, shards.uses) == ((True, value, 3), damage, charges)
    assert (len(shards.sealed), in_bag(table, "0")) == (sealed, 2 - sealed)


@pytest.fixture
def seventh(table):
    daisy = table.seat("Daisy Walker", hand=["Seal of the Seventh Sign"])
    daisy.play("Seal of the Seventh Sign")
    return daisy.assets[0]


@pytest.mark.parametrize(("charges", "token", "left"), [(7, "skull", 6), (7, -1, 7), (1, "tablet", 0)])
def test_the_seventh_sign_wears_out_in_anyones_tests(table, seventh, charges, token, left):
    seventh.uses = charges

    table.seat("Roland Banks", at="Attic").test("combat", 1, token=token)

    assert (seventh.uses, seventh.zone == "removed", in_bag(table, "auto-fail")) == (left, not left, 1 if left else 2)


@pytest.mark.parametrize("remove", [do.discard, do.return_to_hand, do.shuffle_away])
def test_the_seventh_sign_is_removed_however_it_leaves(table, seventh, remove):
    table.run(lambda: remove(seventh))

    assert (seventh.zone, in_bag(table, "auto-fail")) == ("removed", 2)


@pytest.mark.parametrize(
    ("drawn", "offered"),
    [([0, "skull", 1, "auto-fail", -1], ["skull", "auto-fail"]), ([0, 0, 1, 1, -1], ["0", "+1", "-1"])],
)
def test_dark_prophecy_must_take_a_symbol_if_it_can(table, drawn, offered):
    daisy = table.seat("Daisy Walker", hand=["Dark Prophecy"])

    daisy.test("willpower", 1, token=drawn)
    daisy.play("Dark Prophecy")
    assert table.labels == offered
    daisy.choose(offered[0])

    assert table.last_test == (True, 3, 1)


def test_04110_ruling_a_countered_token_was_never_revealed(table):
    daisy = table.seat("Daisy Walker", in_play=["Shrivelling"])
    agnes = table.seat("Agnes Baker", hand=["Counterspell"])
    table.on_table("01104")
    table.spawn("Icy Ghoul", engaged_with=daisy)

    daisy.use("Shrivelling", token="tablet")
    agnes.play("Counterspell")

    assert (table.last_test, daisy.damage, daisy.horror) == ((True, 3, 3), 0, 0)


def test_counterspell_cannot_stop_the_auto_fail(table):
    table.seat("Daisy Walker", hand=["Counterspell"]).test("combat", 1, token="auto-fail")

    assert table.last_test == (False, 0, 1)


def test_enraptured_charges_a_spell_but_never_a_gun(table):
    daisy = table.seat("Daisy Walker", hand=["Enraptured"], in_play=["Shrivelling", ".45 Automatic"])

    daisy.investigate(token=0, commit=["Enraptured"])

    assert [asset.uses for asset in daisy.assets] == [5, 4]


def test_04157_ruling_an_asset_without_uses_can_take_a_secret(table):
    daisy = table.seat("Daisy Walker", hand=["Enraptured"], in_play=["Machete"])

    daisy.investigate(token=0, commit=["Enraptured"])
    daisy.choose("secret")

    assert daisy.assets[0].count("secrets") == 1


def test_enraptured_needs_an_investigation(table):
    daisy = table.seat("Daisy Walker", hand=["Enraptured"], in_play=["Shrivelling"])

    daisy.test("intellect", 1, token=0, commit=["Enraptured"])

    assert daisy.assets[0].uses == 4


def test_premonition_is_the_next_token_of_whoever_draws_one(table):
    daisy, roland = table.seat("Daisy Walker", hand=["Premonition"]), table.seat("Roland Banks", hand=["Overpower"])
    daisy.play("Premonition", token=-3)
    assert in_bag(table, "-3") == 1

    roland.test("combat", 2, pause=True)
    assert table.view(roland).test.chance == 0
    roland.commit("Overpower")

    assert (table.last_test, names(daisy.discard), in_bag(table, "-3")) == ((True, 3, 2), ["Premonition"], 2)


def test_04199_ruling_with_olive_it_seals_and_resolves_two(table):
    daisy = table.seat("Daisy Walker", hand=["Premonition"], in_play=["Olive McBride"])
    daisy.play("Premonition", token=[-1, -2, -8])
    daisy.use("Olive McBride")
    daisy.choose("-8")

    daisy.test("intellect", 1)

    assert table.last_test == (True, 2, 1)


@pytest.mark.parametrize("cards", [0, 1, 3])
def test_sacrifice(table, cards):
    daisy = table.seat("Daisy Walker", hand=["Sacrifice"], in_play=["Scrying", "Knife"])
    assert not daisy.can("play", "Sacrifice", "Knife")

    daisy.play("Sacrifice", "Scrying")
    daisy.choose(cards)

    assert (names(daisy.assets), len(daisy.hand), daisy.resources) == (["Knife"], cards, 8 - cards)
