import pytest

from arkham.rules import do
from arkham.rules.keywords import uses
from tests.rules.props import asset, blank, names


def test_uses_arrive_with_the_card_and_are_not_resources(table):
    roland = table.seat("Roland Banks", hand=["Flashlight"])

    roland.play("Flashlight")

    assert (roland.find("Flashlight").uses, roland.resources) == (3, 3)


def test_an_empty_card_stays_in_play_but_cannot_be_used(table):
    roland = table.seat("Roland Banks", in_play=["Flashlight"])
    light = roland.find("Flashlight")
    light.uses = 1

    roland.use(light, token=0)

    assert (light.uses, light.in_play, roland.can("use")) == (0, True, False)


def test_an_empty_card_that_says_so_is_discarded_and_its_last_use_still_works(table):
    roland = table.seat("Roland Banks", in_play=["First Aid"], damage=1)
    roland.find("First Aid").uses = 1

    roland.use("First Aid")

    assert (roland.damage, names(roland.discard)) == (0, ["First Aid"])


def test_a_card_bears_only_its_own_type(table):
    roland = table.seat("Roland Banks", in_play=["Flashlight", "Knife"])
    light, knife = roland.play_area

    table.run(lambda: do.add_uses(knife, 2))

    assert (uses.bears(light, "supplies"), uses.bears(light, "ammo"), knife.uses) == (True, False, 0)


def test_uses_may_exceed_the_printed_number_and_start_afresh_on_replay(table):
    roland = table.seat("Roland Banks", in_play=[".45 Automatic"], hand=["Extra Ammunition"], resources=6)
    gun = roland.find(".45 Automatic")

    roland.play("Extra Ammunition")
    assert gun.uses == 7

    table.run(lambda: do.return_to_hand(gun))
    roland.play(gun)
    assert gun.uses == 4


def test_uses_per_investigator(table):
    rations = asset("Rations", uses={"kind": "supplies", "count": 2, "per_investigator": True})
    roland = table.seat("Roland Banks", hand=[rations])
    table.seat("Daisy Walker")

    roland.play(rations)

    assert roland.find(rations).uses == 4


def test_a_card_that_enters_blank_gets_none(table):
    roland = table.seat("Roland Banks", hand=["Flashlight"])
    blank(table, "Flashlight")

    roland.play("Flashlight")

    assert roland.find("Flashlight").uses == 0


def test_a_card_blanked_for_a_while_keeps_its_tokens(table):
    roland = table.seat("Roland Banks", in_play=["Flashlight"])
    cause = blank(table, "Flashlight")
    assert not roland.can("use")

    table.run(lambda: do.remove_from_game(cause))

    assert (roland.can("use"), roland.find("Flashlight").uses) == (True, 3)


def test_uses_are_added_only_in_play_and_the_log_gives_the_total(table):
    roland = table.seat("Roland Banks", in_play=["Flashlight"], hand=["Flashlight"])

    table.run(lambda: [do.add_uses(card, 2) for card in roland.hand + roland.play_area])

    assert (roland.hand[0].uses, table.log) == (0, ["Flashlight now has supplies: 5."])


def test_a_blank_card_bears_no_type(table):
    light = table.seat("Roland Banks", in_play=["Flashlight"]).find("Flashlight")
    blank(table, "Flashlight")

    assert not uses.bears(light, "supplies")


@pytest.mark.parametrize(("name", "left"), [("Shrivelling", 4 + 3 - 1), ("Knife", 3 - 1), ("Flashlight", 0)])
def test_charges_go_on_a_card_of_that_type_or_of_none(table, name, left):
    roland = table.seat("Roland Banks", in_play=[name])
    card = roland.find(name)

    uses.place_uses(card, "charges", 3)
    table.run(lambda: uses.spend_held(card, roland.card, "charges", 1))

    assert uses.held(card, "charges") == left
