from functools import partial

import pytest

from arkham.rules import do
from tests.rules.props import enemy, lay_map, names, revelation, treachery

BRUTE = enemy("Brute", health=9, damage=2, horror=1)
DENY, INSPIRATION = "Deny Existence", "Eldritch Inspiration"
DELAY = treachery("Delay", revelation(lambda this: do.lose_actions(this.you, 2)))
SNARE = treachery("Snare", revelation(lambda this: do.deal(this.you.assets, 1, direct=True)))


@pytest.mark.parametrize(
    ("deny", "aspect", "left"),
    [
        ("05032", "Damage", (2, 3)),
        ("05032", "Horror", (4, 2)),
        ("05280", "Damage", (0, 3)),
        ("05280", "Horror", (4, 1)),
    ],
)
def test_deny_ignores_one_aspect_of_an_attack(table, deny, aspect, left):
    daisy = table.seat("Daisy Walker", hand=[deny], damage=2, horror=2)
    table.spawn(BRUTE, engaged_with=daisy)

    daisy.gain_resource()
    daisy.play(DENY)
    daisy.choose(aspect)

    assert (daisy.damage, daisy.horror) == left


@pytest.mark.parametrize(("deny", "resources"), [("05032", 5), ("05280", 10)])
def test_deny_keeps_resources(table, deny, resources):
    daisy = table.seat("Daisy Walker", hand=[deny])

    daisy.draw_card("Paranoia")
    daisy.play(DENY)

    assert daisy.resources == resources


@pytest.mark.parametrize(("deny", "actions"), [("05032", 3), ("05280", 5)])
def test_deny_keeps_actions(table, deny, actions):
    daisy = table.seat("Daisy Walker", hand=[deny])

    daisy.encounter(DELAY)
    daisy.play(DENY)

    assert daisy.actions == actions


@pytest.mark.parametrize(("deny", "held"), [("05032", 3), ("05280", 6)])
def test_05032_ruling_several_discards_are_one_effect(table, deny, held):
    daisy = table.seat("Daisy Walker", hand=[deny, "Filler", "Filler", "Filler"])

    daisy.draw_card("Amnesia")
    daisy.play(DENY)

    assert len(daisy.hand) == held


def test_05032_ruling_an_ignored_loss_is_not_one_that_you_cannot_bear(table):
    daisy = table.seat("Daisy Walker", hand=[DENY])
    table.spawn("Yithian Observer", engaged_with=daisy)

    daisy.gain_resource()
    daisy.play(DENY)

    assert (daisy.damage, daisy.horror) == (1, 1)


def test_05280_ruling_it_heals_the_one_ally_whose_direct_damage_it_ignores(table):
    roland = table.seat("Roland Banks", hand=["05280"], in_play=["Guard Dog", "Bulletproof Vest"], damage=1)
    dog, vest = roland.assets
    dog.damage = 1

    roland.encounter(SNARE)
    roland.choose("[Guard Dog]")

    assert (dog.damage, vest.damage, roland.damage) == (0, 1, 1)


def test_05280_ruling_assignable_damage_may_be_healed_from_an_ally(table):
    roland = table.seat("Roland Banks", hand=["05280"], in_play=["Guard Dog"], damage=1)
    roland.assets[0].damage = 2

    roland.encounter("Grasping Hands", token=-1)
    roland.play(DENY)
    roland.choose("Guard Dog", "Guard Dog")

    assert (roland.assets[0].damage, roland.damage) == (0, 1)


def test_deny_answers_neither_a_player_card_nor_a_cost(table):
    daisy = table.seat("Daisy Walker", at="Experimental Therapies Ward", hand=[DENY], in_play=["Clairvoyance"])

    daisy.use("Clairvoyance", token=0)
    daisy.use("Experimental Therapies Ward")

    assert (daisy.horror, table.prompt) == (2, None)


@pytest.mark.parametrize(
    ("spell", "answer", "damage", "horror"), [("Shrivelling", "Cancel", 2, 0), ("Song of the Dead", "Repeat", 5, 0)]
)
def test_inspiration_cancels_or_repeats_a_spells_answer_to_a_symbol(table, spell, answer, damage, horror):
    daisy = table.seat("Daisy Walker", hand=[INSPIRATION], in_play=[spell])
    brute = table.spawn(BRUTE, engaged_with=daisy)

    daisy.use(spell, token="skull")
    daisy.play(INSPIRATION)
    daisy.choose(answer)

    assert (brute.damage, daisy.horror) == (damage, horror)


def test_inspiration_repeats_a_reaction(table):
    daisy = table.seat("Daisy Walker", hand=[INSPIRATION], in_play=["Ritual Candles"])

    daisy.test("willpower", 1, token="skull")
    daisy.use("Ritual Candles")
    daisy.play(INSPIRATION)
    daisy.choose("Repeat")

    assert table.last_test == (True, 5, 1)


def test_inspiration_saves_an_asset_from_recharge(table):
    daisy = table.seat("Daisy Walker", hand=[INSPIRATION, "Recharge (2)"], in_play=["Shrivelling"])

    daisy.play("Recharge", token="skull")
    daisy.play(INSPIRATION)
    daisy.choose("Cancel")

    assert daisy.assets[0].uses == 4


def test_only_inspiration_1_answers_a_number(table):
    daisy = table.seat("Daisy Walker", hand=["05033", "60420"], in_play=["Clairvoyance"])

    daisy.use("Clairvoyance", token=0)
    assert not daisy.can("play", "05033")
    daisy.play("60420")
    daisy.choose("Cancel")

    assert daisy.horror == 0


def test_inspiration_leaves_other_classes_alone(table):
    daisy = table.seat("Daisy Walker", hand=[INSPIRATION], in_play=["Baseball Bat"])
    table.spawn(BRUTE, engaged_with=daisy)

    daisy.use("Baseball Bat", token="skull")

    assert names(daisy.discard) == ["Baseball Bat"]


@pytest.mark.parametrize(("doom", "icons"), [(2, 1), (3, 2), (5, 2), (6, 3), (9, 3)])
def test_prophesy_grows_with_doom(table, doom, icons):
    daisy = table.seat("Daisy Walker", hand=["Prophesy"])
    table.game.agenda.doom = doom

    daisy.test("agility", 1, token=0, commit=["Prophesy"])

    assert table.last_test == (True, 2 + icons, 1)


@pytest.mark.parametrize(("token", "stays_down"), [(0, False), ("skull", True)])
def test_banish_sends_an_enemy_anywhere(table, token, stays_down):
    far = lay_map(table, "ABC")[2]
    daisy = table.seat("Daisy Walker", hand=["Banish"])
    brute, priest = table.spawn(BRUTE, engaged_with=daisy), table.spawn("Ghoul Priest", engaged_with=daisy)
    assert not daisy.can("play", "Banish", priest)

    daisy.play("Banish", brute, token=token)
    daisy.choose(far)
    table.phase("upkeep")
    assert (brute.at, brute.exhausted) == (far, stays_down)
    table.phase("upkeep")

    assert not brute.exhausted


def test_05032_ruling_denying_the_offer_keeps_it_from_turning_into_fine_print(table):
    daisy = table.seat("Daisy Walker", hand=[DENY], resources=4)

    daisy.draw_card("Offer You Cannot Refuse")
    daisy.play(DENY)

    assert (daisy.resources, names(daisy.discard)) == (4, [DENY, "Offer You Cannot Refuse"])


def test_05032_ruling_it_ignores_only_one_of_terrible_secrets_choices(table):
    diana = table.seat("Diana Stanley", hand=[DENY], discard=["Knife", "Dodge"])
    for secret in list(diana.discard):
        table.run(partial(do.put_beneath, secret, diana.card))

    diana.draw_card("Terrible Secret")
    diana.choose("horror")
    diana.play(DENY)
    diana.decline()
    diana.choose("horror")

    assert diana.horror == 1


def test_05004_ruling_a_muted_symbol_stays_muted_when_diana_takes_defiance(table):
    diana = table.seat("Diana Stanley", hand=["Defiance (2)"])
    table.on_table("01104")

    diana.test("combat", 3, token="tablet", commit=["Defiance"])
    diana.use("Diana Stanley")

    assert (table.last_test, names(diana.beneath)) == ((True, 3, 3), ["Defiance"])


def test_deny_is_not_offered_for_resources_that_you_do_not_have(table):
    daisy = table.seat("Daisy Walker", hand=[DENY], resources=0)

    daisy.encounter(treachery("Toll", revelation(lambda this: do.drain_resources(this.you, 2))))

    assert table.prompt is None


def test_a_banished_enemy_waits_for_an_upkeep_phase_that_is_really_played(table):
    lay_map(table, "AB")
    daisy = table.seat("Daisy Walker", hand=["Banish"], in_play=["02305"])
    brute = table.spawn(BRUTE, engaged_with=daisy)
    daisy.play("Banish", token="skull")
    table.phase("upkeep")
    daisy.use("The Gold Pocket Watch")

    table.phase("upkeep")

    assert brute.exhausted
