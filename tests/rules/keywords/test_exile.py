from arkham.catalog import Keyword
from arkham.rules import do
from arkham.rules.declare import EXILE_ITSELF, REMOVE_ITSELF
from arkham.rules.keywords.exile import exile_card
from arkham.rules.terms import Zone
from tests.rules.props import asset, blank, earn, event, free, on_play, outcome

FLARE = asset("Signal", free(earn, cost=EXILE_ITSELF))


def test_an_ability_resolves_after_exiling_its_card(table):
    roland = table.seat("Roland Banks", in_play=[FLARE])

    roland.use(FLARE)

    assert (roland.find(FLARE).zone, roland.resources) == (Zone.EXILED, 6)


def test_an_event_that_exiles_itself_is_not_discarded(table):
    spark = event("Spark", on_play(lambda this: exile_card(this.card)))
    roland = table.seat("Roland Banks", hand=[spark])

    roland.play(spark)

    assert (roland.find(spark).zone, roland.discard) == (Zone.EXILED, [])


def test_a_permanent_card_can_exile_itself(table):
    pact = asset("Pact", free(earn, cost=EXILE_ITSELF), keywords={Keyword.PERMANENT})
    roland = table.seat("Roland Banks", in_play=[pact])

    roland.use(pact)

    assert roland.find(pact).zone is Zone.EXILED


def test_an_exiled_card_leaves_the_deck_and_a_removed_one_does_not(table):
    match = asset("Match", free(earn, cost=REMOVE_ITSELF))
    roland = table.seat("Roland Banks", in_play=[FLARE, match], deck_size=1)
    table.seat("Daisy Walker")
    table.set_up("waking-nightmare")
    roland.choose("stays")

    roland.use(FLARE)
    roland.use(match)
    table.run(lambda: do.resign(roland.card))
    table.run(lambda: do.resign(table.game.lead))

    kept = table.outcome.investigators[0]
    assert (kept.exiled, kept.deck) == ((FLARE,), {match: 1, "99994": 1})


def test_a_blank_card_cannot_exile_itself(table):
    roland = table.seat("Roland Banks", in_play=[FLARE])
    assert roland.can("use")

    blank(table, "Signal")

    assert not roland.can("use")


def test_a_card_is_exiled_only_once(table):
    card = table.seat("Roland Banks", in_play=[FLARE]).find(FLARE)

    assert [outcome(table, lambda: exile_card(card)) for _ in range(2)] == [True, False]
    assert table.log == ["Signal is exiled."]
