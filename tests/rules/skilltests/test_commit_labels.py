def test_an_option_counts_the_icons_that_a_card_will_gain(table):
    roland = table.seat("Roland Banks", hand=["Brute Force", "Overpower"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.fight(ghoul, pause=True)

    assert table.labels[:2] == ["Commit Brute Force (+3)", "Commit Overpower (+2)"]
    table.resume(token=0)
