from arkham.catalog import Keyword
from arkham.rules import do
from arkham.rules.declare import FIGHT, after, to_itself
from arkham.rules.events import Negated
from tests.rules.props import action, asset, blank, both_ways_to_lose, earn, forced, gain


def test_a_missed_attack_is_answered_without_exhausting(table):
    roland = table.seat("Roland Banks")
    priest = table.spawn("Ghoul Priest", engaged_with=roland)

    roland.fight(priest, token=-1)

    assert (roland.damage, roland.horror, priest.exhausted) == (2, 2, False)


def test_neither_a_hit_nor_a_failed_evasion_is_answered(table):
    roland = table.seat("Roland Banks")
    priest = table.spawn("Ghoul Priest", engaged_with=roland)

    roland.fight(priest, token=0)
    roland.evade(priest, token=0)

    assert roland.damage == 0


def test_an_exhausted_enemy_does_not_retaliate(table):
    roland = table.seat("Roland Banks")

    roland.fight(table.spawn("Ghoul Priest", exhausted=True), token=-1)

    assert roland.damage == 0


def test_the_stray_blow_lands_first_and_then_the_attacker_is_struck(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    priest = table.spawn("Ghoul Priest", engaged_with=daisy)

    roland.fight(priest, token=-1)

    harm = [entry.text for entry in table.game.log if entry.kind == "harm"]
    assert harm == ["Daisy Walker takes 1 damage.", "Roland Banks takes 2 damage and 2 horror."]


def test_gained_from_elsewhere_it_survives_blanking(table):
    roland = table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats", engaged_with=roland)
    gain(table, rats.name, Keyword.RETALIATE)
    blank(table, rats.name)

    roland.fight(rats, token="auto-fail")

    assert roland.damage == 1


@both_ways_to_lose
def test_lost(table, strip):
    roland = table.seat("Roland Banks")
    priest = table.spawn("Ghoul Priest", engaged_with=roland)
    strip(table, priest.name, Keyword.RETALIATE)

    roland.fight(priest, token=-1)

    assert roland.damage == 0


def test_a_card_that_ignores_it_counts_as_having_ignored_something(table):
    def snipe(this):
        return do.fight(this, begins=lambda test: setattr(test, "retaliate_ignored_by", this.card))

    rifle = asset("Rifle", action(snipe, FIGHT), forced(after(Negated, to_itself), earn))
    roland = table.seat("Roland Banks", in_play=[rifle])
    table.spawn("Ghoul Priest", engaged_with=roland)

    roland.use(rifle, token=-1)

    assert (roland.damage, roland.resources, "Rifle ignores retaliate." in table.log) == (0, 6, True)
