import pytest


@pytest.mark.parametrize(("token", "horror"), [(0, 0), (-1, 1), (-8, 3)])
def test_rotting_remains_deal_horror_by_the_margin(table, token, horror):
    tommy = table.seat("Tommy Muldoon")

    tommy.encounter("Rotting Remains", token=token)

    assert (tommy.damage, tommy.horror) == (0, horror)


@pytest.mark.parametrize(
    "act",
    [
        lambda you: you.move("Records Office"),
        lambda you: you.fight("Ghoul Minion", token=0),
        lambda you: you.evade("Ghoul Minion", token=-4),
        lambda you: you.use("Machete", token=-4),
    ],
    ids=["move", "fight", "evade", "weapon"],
)
def test_frozen_in_fear_taxes_only_the_first_move_fight_or_evade(table, act):
    skids = table.seat("Skids O'Toole", at="Waiting Room", in_play=["Machete"])
    table.location("Records Office")
    ghoul = table.spawn("Ghoul Minion", engaged_with=skids)
    skids.encounter("Frozen in Fear")

    act(skids)
    assert skids.actions == 1
    skids.evade(ghoul, token=0)

    assert skids.actions == 0


def test_two_frozen_in_fears_stack_and_are_tested_apart(table):
    tommy = table.seat("Tommy Muldoon", at="Waiting Room", in_play=["Frozen in Fear"] * 2)

    tommy.move(table.location("Records Office"))
    assert tommy.actions == 0
    table.end_turn(token=[0, -1])

    assert len(tommy.threat_area) == 1


def test_frozen_in_fear_leaves_other_actions_and_other_turns_alone(table):
    tommy = table.seat("Tommy Muldoon", at="Waiting Room")
    skids = table.seat("Skids O'Toole", in_play=["Frozen in Fear"])

    tommy.move(table.location("Records Office"))
    assert tommy.actions == 2
    table.end_turn()
    table.begin_turn(skids)
    skids.draw()

    assert (skids.actions, len(skids.threat_area)) == (2, 1)


def test_dissonant_voices_forbid_you_alone_to_play_cards_for_the_round(table):
    skids = table.seat("Skids O'Toole", hand=["Knife", "Emergency Cache", "Magnifying Glass", "Unexpected Courage"])
    tommy = table.seat("Tommy Muldoon", hand=["Knife"])
    voices = skids.encounter("Dissonant Voices")

    assert not skids.can("play")
    skids.test("combat", 5, token=0, commit=["Unexpected Courage"])
    assert table.last_test == (True, 5, 5)
    table.begin_turn(tommy)
    assert tommy.can("play", "Knife")
    table.phase("upkeep")

    assert table.game.encounter_discard == [voices]
