from arkham.rules import values
from arkham.rules.terms import WILLPOWER, Fate


def test_the_deep_one_horrifies_whoever_it_engages(table):
    tommy, daisy = table.seat("Tommy Muldoon"), table.seat("Daisy Walker")

    deep_one = tommy.encounter("Young Deep One")
    tommy.evade(deep_one, token=1)
    table.phase("upkeep")

    assert (deep_one.engaged, tommy.horror, daisy.horror) == (daisy.card, 1, 1)


def test_dreams_of_rlyeh_sap_you_until_you_shake_them_off(table):
    tommy, daisy = table.seat("Tommy Muldoon"), table.seat("Daisy Walker")

    dreams = tommy.encounter("Dreams of R'lyeh")
    assert [(values.skill(you.card, WILLPOWER), values.sanity(you.card)) for you in (tommy, daisy)] == [(2, 5), (3, 9)]
    tommy.use(dreams, token=0)
    assert dreams.in_play
    tommy.use(dreams, token=1)

    assert not dreams.in_play


def test_the_lost_sanity_can_defeat_you(table):
    tommy, _ = table.seat("Tommy Muldoon", horror=5), table.seat("Daisy Walker")

    tommy.encounter("Dreams of R'lyeh")

    assert (tommy.fate, tommy.mental_trauma) == (Fate.DEFEATED, 1)
