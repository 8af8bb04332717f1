from arkham.rules import values
from arkham.rules.terms import Fate
from tests.rules.props import names


def test_a_warded_treachery_still_surges(table):
    agnes = table.seat("Agnes Baker", at="06051", hand=["Ward of Protection"])
    [rats] = table.stack_encounters("Swarm of Rats")

    lost = agnes.encounter("Lost in the Woods")
    agnes.play("Ward of Protection")

    assert (agnes.horror, agnes.resources, agnes.actions) == (1, 4, 3)
    assert table.game.encounter_discard == [lost]
    assert rats.engaged is agnes.card


def test_dynamite_is_paid_for_but_never_lit_if_the_ghoul_strikes_first(table):
    roland = table.seat("Roland Banks", at="Study", hand=["Dynamite Blast"], damage=8)
    daisy = table.seat("Daisy Walker", at="Hallway")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.play("Dynamite Blast")

    assert any("Dynamite Blast for 5 resources" in line for line in table.log)
    assert (roland.fate, roland.physical_trauma) == (Fate.DEFEATED, 1)
    assert (ghoul.damage, ghoul.at.name) == (0, "Study")
    assert table.game.investigators == [daisy.card]


def test_frozen_in_fear_taxes_a_fight_event_once_and_then_no_more(table):
    agnes = table.seat("Agnes Baker", at="Hallway", in_play=["Frozen in Fear"], hand=["Backstab"])
    cellar = table.location("Cellar")
    ghoul = table.spawn("Ravenous Ghoul", engaged_with=agnes)

    agnes.play("Backstab", token=0)
    assert (agnes.actions, agnes.damage, ghoul.in_play) == (1, 0, False)

    agnes.move(cellar)
    assert (agnes.at, agnes.actions) == (cellar, 0)


def test_prismatic_phenomenon_taxes_only_the_first_of_its_three_actions(table):
    roland = table.seat("Roland Banks", in_play=["Prismatic Phenomenon"])

    roland.draw()
    assert roland.actions == 1
    roland.gain_resource()

    assert (len(roland.hand), roland.resources, roland.actions) == (1, 6, 0)


def test_a_treachery_drawn_during_an_investigation_is_tested_after_it(table):
    mandy = table.seat("Mandy Thompson", at=table.location("Study", clues=1), deck=["Shocking Discovery"])
    table.stack_encounters("Rotting Remains")

    mandy.investigate(token=["elder sign", -1])
    mandy.decline()  # Her reaction to the elder sign's search.

    kinds = [entry.figures or entry.kind for entry in table.game.log if entry.kind in ("verdict", "clues")]
    assert kinds == [(1, 5, 2), "clues", (0, 2, 3)]
    assert (mandy.clues, mandy.horror) == (1, 1)
    assert names(table.game.encounter_discard) == ["Rotting Remains"]


def test_the_toll_for_leaving_the_steps_comes_before_the_test_for_arriving(table):
    agnes = table.seat("Agnes Baker", at="Seven Hundred Steps", hand=["Guts"] * 5)
    base = table.location("Base of the Steps", revealed=False)

    agnes.move(base, token=0, pause=True)
    assert (agnes.horror, agnes.at) == (2, base)
    table.resume()

    assert table.last_test == (True, 5, 5)
    assert (agnes.horror, len(agnes.hand)) == (2, 5)


def test_only_those_in_the_woods_get_lost_but_the_drawer_takes_the_surge(table):
    roland = table.seat("Roland Banks", at="The Enchanted Path")
    daisy = table.seat("Daisy Walker", at="06051")
    _, ghoul = table.stack_encounters("Lost in the Woods", "Ghoul Minion")

    table.phase("mythos", token=-1)

    assert table.last_test == (False, 2, 3)
    assert (daisy.horror, daisy.actions, roland.horror, roland.actions) == (1, 2, 0, 3)
    assert ghoul.engaged is roland.card
    assert values.doom_in_play(table.game) == 1
