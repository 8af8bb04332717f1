import pytest


@pytest.mark.parametrize(("name", "harm"), [("Dreamer's Curse", "damage"), ("Somniphobia", "horror")])
@pytest.mark.parametrize(("token", "amount"), [(0, 0), (-1, 1), (-3, 3), ("auto-fail", 3)])
def test_a_nightmare_harms_by_the_margin_up_to_three(table, name, harm, token, amount):
    agnes = table.seat("Agnes Baker")

    agnes.encounter(name, token=token)

    assert getattr(agnes, harm) == agnes.damage + agnes.horror == amount


@pytest.mark.parametrize("name", ["Dreamer's Curse", "Somniphobia"])
@pytest.mark.parametrize(
    ("card", "icons"), [("Knife", 1), ("Barricade", 4), ("Holy Rosary", 2), ("Unexpected Courage", 4), ("Becky", 4)]
)
def test_every_icon_matches_a_nightmare_and_willpower_and_wild_count_twice(table, name, card, icons):
    tommy = table.seat("Tommy Muldoon", hand=[card])

    tommy.encounter(name, token=+1, commit=[card])

    assert table.last_test == (True, 3 + icons + 1, 5)


def test_deeper_slumber_checks_a_hand_size_of_five_after_each_draw(table):
    skids = table.seat("Skids O'Toole", hand=["Filler"] * 4, deck=["Knife", "Guts"])
    skids.encounter("Deeper Slumber")

    skids.draw()
    assert len(skids.hand) == 5
    skids.draw()
    skids.choose("Knife")

    assert len(skids.hand) == 5
    assert [card.name for card in skids.discard] == ["Knife"]


def test_deeper_slumber_waits_for_a_draw_of_your_own(table):
    tommy = table.seat("Tommy Muldoon", hand=["Filler"] * 7)
    skids = table.seat("Skids O'Toole", hand=["Filler"] * 7)
    skids.encounter("Deeper Slumber")

    tommy.draw()

    assert (len(tommy.hand), len(skids.hand)) == (8, 7)


def test_two_deeper_slumbers_leave_a_hand_of_two(table):
    skids = table.seat("Skids O'Toole", hand=["Filler"] * 5, in_play=["Deeper Slumber"] * 2)

    skids.draw()

    assert len(skids.hand) == 2


def test_anyone_here_can_spend_two_actions_to_end_a_deeper_slumber(table):
    tommy = table.seat("Tommy Muldoon")
    slumber = table.seat("Skids O'Toole").encounter("Deeper Slumber")

    tommy.use(slumber)

    assert tommy.actions == 1
    assert table.game.encounter_discard == [slumber]
