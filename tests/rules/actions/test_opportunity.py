import pytest

from arkham.rules import do
from arkham.rules.declare import when
from arkham.rules.events import EnemyAttacks
from tests.rules.props import action, asset, earn, forced, free, lay_map, rule

PROVOKING = {
    "draw": lambda you: you.draw(),
    "resource": lambda you: you.gain_resource(),
    "move": lambda you: you.move("Room B"),
    "investigate": lambda you: you.investigate(token=0),
    "play": lambda you: you.play("Knife"),
    "engage": lambda you: you.engage("Swarm of Rats"),
    "an ability that costs two actions": lambda you: you.use("Haunted"),
}
SAFE = {
    "fight": lambda you: you.fight("Mob Enforcer", token="auto-fail"),
    "evade": lambda you: you.evade("Mob Enforcer", token="auto-fail"),
    "parley": lambda you: you.use("Mob Enforcer"),
    "a fight ability": lambda you: you.use("Machete", target="Mob Enforcer", token="auto-fail"),
    "an evade event": lambda you: you.play("Blinding Light", token=-4),
    "a free ability": lambda you: you.use("Purse"),
}
PURSE = asset("Purse", free(earn))


@pytest.fixture
def roland(table):
    lay_map(table, "AB")
    roland = table.seat("Roland Banks", hand=["Knife", "Blinding Light"], in_play=["Haunted", "Machete", PURSE])
    table.spawn("Mob Enforcer", engaged_with=roland)
    table.spawn("Swarm of Rats", exhausted=True)
    return roland


@pytest.mark.parametrize("deed", PROVOKING)
def test_one_attack_is_provoked_and_it_does_not_exhaust(table, roland, deed):
    PROVOKING[deed](roland)

    assert (roland.damage, table.find("Mob Enforcer").exhausted) == (1, False)


@pytest.mark.parametrize("deed", SAFE)
def test_no_attack_is_provoked(roland, deed):
    SAFE[deed](roland)

    assert roland.damage == 0


def test_the_attack_comes_after_the_costs_and_before_the_effect(table, roland):
    seen = []
    rule(table, forced(when(EnemyAttacks), lambda *_: seen.append((roland.actions, roland.resources, knife.in_play))))
    knife = roland.find("Knife")

    roland.play(knife)

    assert (seen, knife.in_play) == ([(2, 4, False)], True)


def test_an_ally_being_played_cannot_take_the_blow(table):
    roland = table.seat("Roland Banks", hand=["Guard Dog"])
    table.spawn("Ghoul Minion", engaged_with=roland)

    roland.play("Guard Dog")

    assert (roland.damage, roland.find("Guard Dog").damage) == (1, 0)


def test_each_ready_enemy_attacks_in_the_victims_order(table):
    roland = table.seat("Roland Banks")
    table.spawn("Ghoul Minion", engaged_with=roland)
    table.spawn("Ghoul Priest", engaged_with=roland, exhausted=True)
    table.spawn("Swarm of Rats", engaged_with=roland)

    roland.gain_resource()
    assert len(table.labels) == 2
    roland.choose("Swarm of Rats")

    assert (roland.damage, roland.horror, roland.resources) == (2, 1, 6)


def test_an_enemy_removed_by_an_earlier_attack_makes_none(table):
    roland = table.seat("Roland Banks")
    rats, ghoul = table.spawn("Swarm of Rats", engaged_with=roland), table.spawn("Ghoul Minion", engaged_with=roland)
    rule(table, forced(when(EnemyAttacks), lambda *_: do.discard(ghoul)))

    roland.gain_resource()
    roland.choose(rats)

    assert (roland.damage, roland.horror) == (1, 0)


def test_an_ability_resolves_though_the_attack_defeats_its_card(table):
    a, b = lay_map(table, "AB")
    guide = asset("Guide", action(lambda this: do.move(this.you, b)), health=1)
    roland = table.seat("Roland Banks", at=a, in_play=[guide])
    table.spawn("Swarm of Rats", engaged_with=roland)

    roland.use(guide)
    roland.choose("Guide")

    assert (roland.at, roland.play_area) == (b, [])
