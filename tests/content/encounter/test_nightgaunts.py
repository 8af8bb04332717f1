import pytest

from arkham.catalog import CardFacts, CardType
from arkham.rules.declare import Script, forced, when
from arkham.rules.events import HarmDealt
from arkham.rules.faces import define

SQUARE, MARKET = (
    define(CardFacts(code=code, name=name, pack="practice", type=CardType.LOCATION, traits=frozenset({"Central"}))).code
    for code, name in (("97172", "Square"), ("97173", "Market"))
)
WINGS = "On Wings of Darkness"


class Talisman(Script):
    @forced(when(HarmDealt))
    def soothe(self, event):
        """Cancel all horror."""
        event.horror = 0


@pytest.mark.parametrize(("token", "value"), [(1, 5), (0, 4), (-1, 2), (-2, 0)])
def test_evading_a_nightgaunt_doubles_negative_modifiers(table, token, value):
    skids = table.seat("Skids O'Toole")
    nightgaunt = table.spawn("Hunting Nightgaunt", engaged_with=skids)

    skids.evade(nightgaunt, token=token)

    assert table.last_test == (value >= 1, value, 1)


def test_a_symbols_modifier_is_doubled_too(table):
    skids = table.seat("Skids O'Toole")
    table.on_table("06063")  # Its skull is -1.

    skids.evade(table.spawn("Hunting Nightgaunt", engaged_with=skids), token="skull")

    assert table.last_test == (True, 2, 1)


def test_a_nightgaunt_leaves_other_tests_alone(table):
    skids = table.seat("Skids O'Toole")
    nightgaunt, rats = (table.spawn(name, engaged_with=skids) for name in ("Hunting Nightgaunt", "Swarm of Rats"))

    skids.fight(nightgaunt, token=-1)
    assert table.last_test == (False, 2, 3)
    skids.evade(rats, token=-1)
    assert table.last_test == (True, 3, 3)


def test_a_modifier_made_positive_is_not_doubled(table):
    skids = table.seat("Skids O'Toole", hand=["Sure Gamble"])

    skids.evade(table.spawn("Hunting Nightgaunt", engaged_with=skids), token=-2)
    skids.play("Sure Gamble")

    assert table.last_test == (True, 6, 1)


def test_passing_the_wings_test_changes_nothing(table):
    skids = table.seat("Skids O'Toole")
    table.location(SQUARE)

    skids.encounter(WINGS, token=0)

    assert (skids.damage, skids.horror, skids.at.name) == (0, 0, "Practice Room")


def test_the_wings_carry_you_off_with_only_your_nightgaunts(table):
    skids = table.seat("Skids O'Toole")
    room, _, market = skids.at, table.location(SQUARE), table.location(MARKET)
    nightgaunt, rats = (table.spawn(name, engaged_with=skids) for name in ("Hunting Nightgaunt", "Swarm of Rats"))

    skids.encounter(WINGS, token=-1)
    skids.choose(market)

    assert (skids.damage, skids.horror, skids.at) == (1, 1, market)
    assert [(enemy.at, enemy.engaged) for enemy in (nightgaunt, rats)] == [(market, skids.card), (room, None)]


def test_at_the_only_central_location_you_stay_and_are_engaged_again(table):
    skids = table.seat("Skids O'Toole", at=SQUARE)
    rats = table.spawn("Swarm of Rats", engaged_with=skids)

    skids.encounter(WINGS, token=-1)

    assert (skids.damage, skids.at.name, rats.engaged) == (1, "Square", skids.card)


def test_cancelling_some_of_the_harm_keeps_you_on_the_ground(table):
    skids = table.seat("Skids O'Toole")
    table.location(SQUARE)
    ward = define(CardFacts(code="97174", name="Talisman", pack="practice", type=CardType.ASSET), Talisman)
    skids.give(ward.code, "play_area")

    skids.encounter(WINGS, token=-1)

    assert (skids.damage, skids.horror, skids.at.name) == (1, 0, "Practice Room")
