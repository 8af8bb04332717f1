def test_swarm_of_rats_hunts(table):
    skids = table.seat("Skids O'Toole", at="Waiting Room")
    rats = table.spawn("Swarm of Rats", at="Records Office")

    table.phase("enemy")

    assert (rats.engaged, skids.damage) == (skids.card, 1)
