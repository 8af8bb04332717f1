from arkham.content.scenarios.waking_nightmare import infestation
from arkham.rules import do, tokens


def test_infesting_the_stairwell_brings_exactly_one_more_test(table):
    wendy = table.seat("Wendy Adams", at=table.location("Experimental Therapies Ward", clues=1), hand=["Guts"])
    stairwell, morgue = table.location("Stairwell"), table.location("Morgue")
    table.location("Waiting Room")
    story = table.set_aside("06078")
    table.run(lambda: do.resolve_story(story, wendy.card))
    chaos_bag = table.game.bags[tokens.CHAOS_BAG]

    table.rig(["cultist", "cultist"], infestation.BAG)
    table.run(lambda: infestation.make_infestation_test(wendy.card))
    wendy.choose(stairwell, morgue)  # Her reaction to chaos tokens would be asked first, if it applied.

    assert infestation.infested_locations(table.game) == [wendy.at, stairwell, morgue]
    assert len(table.game.bags[infestation.BAG]) == 7
    assert table.game.bags[tokens.CHAOS_BAG] == chaos_bag


def test_webs_forbid_both_the_move_action_and_elusive_until_they_are_cleared(table):
    skids = table.seat("01003", at="Attic", hand=["Elusive"])
    table.location("Hallway")
    webs = table.attach("Sickening Webs", skids.at)
    assert (skids.can("move"), skids.can("play", "Elusive")) == (False, False)

    skids.use(webs, token=0)
    skids.choose("Agility")

    assert (skids.can("move"), skids.can("play", "Elusive")) == (True, True)


def test_an_enemy_ignores_an_investigator_until_he_becomes_its_only_kind_of_prey(table):
    roland = table.seat("Roland Banks", at="Attic")
    table.seat("Daisy Walker", at="Study", in_play=["Crystallizer of Dreams"])
    hallway = table.location("Hallway")
    guardian = table.spawn("Guardian of the Crystallizer", at=hallway)

    roland.move(hallway)
    table.phase("enemy")
    assert (guardian.engaged, roland.damage) == (None, 0)

    crystallizer = roland.give("Crystallizer of Dreams")
    table.run(lambda: do.put_into_play(crystallizer, roland.card))
    assert guardian.engaged is roland.card
