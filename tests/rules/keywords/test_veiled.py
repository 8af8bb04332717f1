from arkham.catalog import CardFacts, CardType, Keyword
from arkham.rules import do, stats
from arkham.rules.declare import Script, back
from arkham.rules.faces import define
from arkham.rules.keywords import veiled
from arkham.rules.terms import Period
from tests.rules.props import outcome


class Cache(Script):
    @back("Something was hidden here.")
    async def find(self) -> None:
        """Gain 1 resource."""
        do.gain_resources(self.you, 1)


GROVE = define(
    CardFacts(
        code="99870",
        name="Veiled Grove",
        pack="practice",
        type=CardType.LOCATION,
        shroud=2,
        keywords=frozenset({Keyword.VEILED}),
        back="99870b",
    ),
    veiled.Veiled,
).code
define(CardFacts(code="99870b", name="Cache", pack="practice", type=CardType.STORY), Cache)


def test_a_location_with_no_clues_is_flipped_for_no_action_and_only_once(table):
    grove = table.location(GROVE, clues=1)
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    assert not roland.can("use", grove)
    roland.investigate(token=0)

    daisy.use(grove)

    assert (daisy.resources, daisy.actions, roland.resources, grove.name) == (6, 3, 5, "Veiled Grove")
    assert not daisy.can("use", grove)
    assert not roland.can("use", grove)


def test_it_cannot_be_flipped_from_elsewhere(table):
    roland = table.seat("Roland Banks")

    assert not roland.can("use", table.location(GROVE))


def test_a_story_may_allow_another_flip(table):
    grove = table.location(GROVE)
    roland = table.seat("Roland Banks")
    roland.use(grove)

    veiled.allow_another_flip(grove)
    roland.use(grove)

    assert roland.resources == 7


def test_losing_the_keyword_leaves_other_ways_to_flip_it(table):
    grove = table.location(GROVE)
    roland = table.seat("Roland Banks")
    do.modify(Script(roland.card, roland.card), grove, stats.LOSES_KEYWORD, until=Period.ROUND)
    assert not roland.can("use", grove)

    table.run(lambda: veiled.flip_over(grove, roland.card))

    assert roland.resources == 6


def test_a_location_that_cannot_be_flipped_is_flipped_by_nothing(table):
    grove = table.location(GROVE)
    roland = table.seat("Roland Banks")
    do.modify(Script(roland.card, roland.card), grove, stats.CANNOT_FLIP, until=Period.ROUND)
    assert not roland.can("use", grove)

    table.run(lambda: veiled.flip_over(grove, roland.card))

    assert roland.resources == 5


def test_an_effect_flips_it_once_and_only_in_play(table):
    roland = table.seat("Roland Banks", at=table.location(GROVE))
    places = [table.set_aside(GROVE), roland.at, roland.at]

    flipped = [outcome(table, lambda place=place: veiled.flip_over(place, roland.card)) for place in places]

    assert (flipped, roland.at.count(veiled.FLIPPED), roland.resources) == ([False, True, False], 1, 6)
    assert table.log[0] == "Roland Banks flips Veiled Grove over."
