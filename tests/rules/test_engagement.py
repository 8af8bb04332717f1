from arkham.rules import do
from tests.rules.props import lay_map


def test_a_ready_enemy_engages_one_who_walks_in_and_an_exhausted_one_does_not(table):
    a, b = lay_map(table, "AB")
    roland = table.seat("Roland Banks", at=a)
    awake, asleep = table.spawn("Ghoul Minion", at=b), table.spawn("Swarm of Rats", at=b, exhausted=True)

    roland.move(b)
    assert (awake.engaged, asleep.engaged, roland.damage) == (roland.card, None, 0)

    table.run(lambda: do.ready(asleep))
    assert asleep.engaged is roland.card


def test_prey_picks_among_those_present_by_current_values(table):
    table.seat("Daisy Walker")
    roland = table.seat("Roland Banks", damage=5)
    ghoul = table.spawn("Ravenous Ghoul", exhausted=True)

    table.phase("upkeep")

    assert ghoul.engaged is roland.card


def test_the_lead_breaks_a_tie_between_the_best_prey(table):
    daisy, _, tommy = table.seat("Daisy Walker"), table.seat("Roland Banks"), table.seat("Tommy Muldoon")
    priest = table.spawn("Ghoul Priest", exhausted=True)

    table.phase("upkeep")
    assert table.labels == ["Roland Banks", "Tommy Muldoon"]
    daisy.choose(tommy)

    assert priest.engaged is tommy.card


def test_an_engaged_enemy_does_not_switch_to_better_prey(table):
    a, b = lay_map(table, "AB")
    roland, daisy = table.seat("Roland Banks", at=a), table.seat("Daisy Walker", at=b)
    priest = table.spawn("Ghoul Priest", engaged_with=daisy)

    roland.move(b)

    assert priest.engaged is daisy.card


def test_an_enemy_with_only_one_prey_walks_past_the_others(table):
    a, b, _ = lay_map(table, "ABC")
    roland, daisy = table.seat("Roland Banks", at=a), table.seat("Daisy Walker", at=b)
    thug = table.spawn("Mob Enforcer", at=b, bearer=roland)

    table.phase("enemy")

    assert (thug.engaged, daisy.damage) == (roland.card, 0)


def test_others_may_still_engage_it(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", at="Study")
    thug = table.spawn("Mob Enforcer", bearer=daisy)

    roland.engage(thug)
    table.phase("enemy")

    assert (thug.engaged, roland.damage) == (roland.card, 1)


def test_a_ready_enemy_that_is_merely_disengaged_engages_again(table):
    roland = table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    table.run(lambda: do.disengage(ghoul))

    assert ghoul.engaged is roland.card


def test_an_enemy_left_behind_turns_on_whoever_remains(table):
    lay_map(table, "AB")
    roland, daisy = table.seat("Roland Banks", hand=["Elusive"]), table.seat("Daisy Walker")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.play("Elusive")

    assert (roland.at.name, ghoul.engaged) == ("Room B", daisy.card)


def test_an_automatic_evasion_makes_no_test(table):
    roland = table.seat("Roland Banks", in_play=["Stray Cat"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.use("Stray Cat")

    assert (ghoul.exhausted, ghoul.engaged) == (True, None)
    assert "test" not in [entry.kind for entry in table.game.log]


def test_an_enemy_evaded_in_a_hand_counts_as_evaded(table):
    patrice = table.seat("Patrice Hathaway", in_play=["Pickpocketing"])
    watcher = patrice.draw_card("Watcher from Another Dimension")
    patrice.give("Unexpected Courage")

    patrice.evade(watcher, token=1, commit=["Unexpected Courage"])
    patrice.choose("Evade the enemy", "Pickpocketing")

    assert ([held.name for held in patrice.hand], watcher in patrice.discard) == (["Filler"], True)


def test_a_party_arrives_whole_before_an_enemy_there_engages(table):
    daisy, roland = table.seat("Daisy Walker", at="Study"), table.seat("Roland Banks")
    attic = table.location("Attic", revealed=False)
    waiting, follower = table.spawn("Ghoul Minion", at=attic), table.spawn("Swarm of Rats", engaged_with=daisy)

    table.run(lambda: do.arrive_together(table.game.investigators, attic))
    daisy.choose(roland)

    assert (waiting.engaged, follower.engaged, follower.at, attic.revealed) == (roland.card, daisy.card, attic, True)
