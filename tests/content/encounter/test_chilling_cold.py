import pytest


def test_crypt_chill_discards_an_asset_of_your_choice(table):
    skids = table.seat("Skids O'Toole", in_play=["Knife", "Flashlight"])

    skids.encounter("Crypt Chill", token=+1)
    skids.choose("Knife")

    assert table.last_test == (False, 3, 4)
    assert [card.name for card in skids.discard] == ["Knife"]
    assert skids.damage == 0


@pytest.mark.parametrize("in_play", [[], ["Bounty Contracts"]])
def test_crypt_chill_deals_damage_if_no_asset_can_be_discarded(table, in_play):
    skids = table.seat("Skids O'Toole", in_play=in_play, hand=["Knife"])

    skids.encounter("Crypt Chill", token=0)

    assert (skids.damage, skids.discard) == (2, [])


def test_crypt_chill_cannot_take_an_asset_that_cannot_leave_play(table):
    daisy = table.seat("Daisy Walker")
    book = daisy.draw_card("The Necronomicon (John Dee Translation)")

    daisy.encounter("Crypt Chill", token=0)

    assert book.in_play
    assert daisy.damage == 2


def test_crypt_chill_does_nothing_on_a_success(table):
    agnes = table.seat("Agnes Baker", in_play=["Knife"])

    agnes.encounter("Crypt Chill", token=-1)

    assert (agnes.damage, agnes.discard) == (0, [])


def test_obscuring_fog_adds_shroud_until_anyone_investigates_successfully(table):
    skids = table.seat("Skids O'Toole", at=table.location("Study", clues=1))
    fog = table.seat("Tommy Muldoon").encounter("Obscuring Fog")

    skids.investigate(token=0)
    assert table.last_test == (False, 3, 4)
    assert fog.host is skids.at
    skids.investigate(token=+1)

    assert skids.clues == 1
    assert table.game.encounter_discard == [fog]


def test_obscuring_fog_ignores_other_locations_and_other_tests(table):
    skids = table.seat("Skids O'Toole", at="Study")
    tommy = table.seat("Tommy Muldoon", at="Hallway")
    fog = tommy.encounter("Obscuring Fog")

    skids.investigate(token=0)
    assert table.last_test == (True, 3, 2)
    tommy.test("intellect", 1, token=0)

    assert fog.in_play


def test_a_second_obscuring_fog_at_one_location_is_discarded(table):
    skids = table.seat("Skids O'Toole")

    first, second = skids.encounter("Obscuring Fog"), skids.encounter("Obscuring Fog")

    assert skids.at.attachments == [first]
    assert table.game.encounter_discard == [second]
