def test_ancient_evils_places_a_doom(table):
    skids = table.seat("Skids O'Toole")

    skids.encounter("Ancient Evils")

    assert table.game.agenda.doom == 1


def test_ancient_evils_can_advance_the_agenda(table):
    skids = table.seat("Skids O'Toole")
    table.set_up("1b")
    skids.choose("stays")

    skids.encounter("Ancient Evils")
    assert table.game.agenda.facts.stage == 1
    skids.encounter("Ancient Evils")

    assert (table.game.agenda.facts.stage, table.game.agenda.doom) == (2, 0)
