def test_the_dark_young_goes_for_the_slowest_and_heals_each_round(table):
    table.seat("Skids O'Toole")
    tommy = table.seat("Tommy Muldoon")
    young = table.spawn("Relentless Dark Young", damage=3, exhausted=True)

    table.phase("upkeep")

    assert (young.engaged, young.damage) == (tommy.card, 1)


def test_a_dying_goat_spawn_horrifies_everyone_at_its_location(table):
    party = table.seat("Tommy Muldoon"), table.seat("Daisy Walker"), table.seat("Skids O'Toole", at="Study")
    goat = table.spawn("Goat Spawn", engaged_with=party[0], damage=2)

    party[0].fight(goat, token=0)

    assert ([seat.horror for seat in party], goat.in_play) == ([1, 1, 0], False)
