from arkham.rules import declare, stats
from arkham.rules.terms import Zone
from tests.rules.props import TEXT, skill


def test_an_option_counts_the_icons_that_a_card_will_gain(table):
    roland = table.seat("Roland Banks", hand=["Brute Force", "Overpower"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.fight(ghoul, pause=True)

    assert table.labels[:2] == ["Commit Brute Force (+3)", "Commit Overpower (+2)"]
    table.resume(token=0)


def test_an_option_counts_wild_icons_that_a_card_will_gain_and_no_other_number(table):
    def once_committed(stat, answer):
        return declare.constant(stat, TEXT, works_in=[Zone.COMMITTED])(answer)

    gains = once_committed(stats.ICONS, lambda _, __, kind: 2 * (kind is None))
    roland = table.seat(
        "Roland Banks", hand=[skill("Knack", gains, once_committed(stats.SHROUD, lambda *_: 7), wild=1)]
    )

    roland.test("combat", 1, token=0, pause=True)
    roland.choose("Commit Knack (+3)")

    assert table.last_test == (True, 4 + 3, 1)
