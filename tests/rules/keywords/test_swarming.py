def test_excess_damage_spills_to_the_next_swarm_card(table):
    tony = table.seat("Tony Morgan", in_play=[".41 Derringer"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=tony, swarm=2)

    tony.use(".41 Derringer", target=zoog.swarm[0], token=0)
    tony.choose(zoog.swarm[0])

    assert zoog.in_play
    assert zoog.swarm == []
