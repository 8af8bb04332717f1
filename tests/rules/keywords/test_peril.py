import pytest

from arkham.catalog import Keyword
from arkham.rules import do
from arkham.rules.declare import when
from arkham.rules.events import EncounterDrawn
from arkham.rules.terms import WILLPOWER
from tests.rules.props import asset, both_ways_to_lose, earn, free, gain, reaction, revelation, treachery

ORDEAL = revelation(lambda this: do.test(this, WILLPOWER, 3))
PERILOUS = treachery("Ordeal", ORDEAL, keywords={Keyword.PERIL})
PURSE = asset("Purse", free(earn))


def test_others_can_neither_commit_nor_use_abilities(table):
    roland = table.seat("Roland Banks")
    table.seat("Daisy Walker", hand=["Guts"], in_play=[PURSE])

    roland.encounter(PERILOUS, token=0, pause=True)

    assert (table.prompt, table.last_test) == (None, (True, 3, 3))


def test_others_cannot_react(table):
    roland = table.seat("Roland Banks")
    table.seat("Daisy Walker", hand=["Dodge"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.encounter(treachery("Ambush", revelation(lambda this: do.attack(ghoul, this.you)), keywords={Keyword.PERIL}))

    assert (table.prompt, roland.damage) == (None, 1)


def test_the_drawer_can_still_help_themselves(table):
    roland = table.seat("Roland Banks", hand=["Unexpected Courage"])

    roland.encounter(PERILOUS, token=0, commit=["Unexpected Courage"])

    assert table.last_test == (True, 5, 3)


def test_others_may_commit_to_their_own_test_but_play_and_use_nothing(table):
    roland = table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", hand=["Unexpected Courage", "Magnifying Glass", "Lucky!"], in_play=[PURSE])
    spreads = revelation(lambda this: do.test(this, WILLPOWER, 6, by=daisy.card))

    roland.encounter(treachery("Contagion", spreads, keywords={Keyword.PERIL}), token=0, pause=True)
    assert [option.kind for option in table.prompt.options] == ["commit", "pass"]
    daisy.commit("Unexpected Courage")

    assert (table.prompt, table.last_test) == (None, (False, 5, 6))


@pytest.fixture
def helped(table):
    """Draws a card, has a second investigator commit 2 icons to its test, and returns the skill value."""
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", hand=["Unexpected Courage"])

    def draw(name):
        roland.encounter(name, token=0, pause=True)
        if table.prompt is not None:
            daisy.commit("Unexpected Courage")
        return table.last_test[1]

    return draw


def test_it_does_not_reach_the_card_that_surge_brings(table, helped):
    table.stack_encounters("Rotting Remains")

    assert helped(treachery("Omen", keywords={Keyword.PERIL, Keyword.SURGE})) == 5


def test_gained(table, helped):
    gain(table, "Rotting Remains", Keyword.PERIL)

    assert helped("Rotting Remains") == 3


@both_ways_to_lose
def test_lost(table, strip):
    roland = table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker", in_play=[asset("Witness", reaction(when(EncounterDrawn), earn))])
    omen = treachery("Omen", keywords={Keyword.PERIL})
    roland.encounter(omen)
    assert table.prompt is None

    strip(table, "Omen", Keyword.PERIL)
    roland.encounter(omen)
    daisy.use("Witness")

    assert daisy.resources == 6
