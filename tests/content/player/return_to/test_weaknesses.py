import pytest

from arkham.content.common.weakness_pool import gain_random_weakness, playable_basic_weaknesses
from arkham.game.resampling import deal_afresh
from arkham.rules import do
from arkham.rules.terms import Zone
from tests.rules.props import names

BLOODTHIRST, CURIOSITY, COWARDICE = OATHS = "52011", "52012", "52013"
OFFER, FINE_PRINT, SELL_YOUR_SOUL = "53013", "53014", "53015"


def test_through_the_gates_removes_the_card_drawn_and_every_copy_that_you_own(table):
    cop, upgraded = "Beat Cop", "Beat Cop (2)"
    roland = table.seat("Roland Banks", deck=[cop, "Knife", upgraded], hand=[cop], in_play=[cop], discard=[cop])
    daisy = table.seat("Daisy Walker", in_play=[cop])

    roland.draw_card("Through the Gates")

    assert names(table.game.piles[Zone.REMOVED]) == [cop] * 5
    assert (len(roland.deck), roland.hand, names(daisy.play_area)) == (18, [], [cop])


def test_through_the_gates_only_draws_a_weakness(table):
    roland = table.seat("Roland Banks", deck=["Paranoia", "Paranoia"])

    roland.draw_card("Through the Gates")

    assert (roland.resources, roland.deck[0].name, table.game.piles[Zone.REMOVED]) == (0, "Paranoia", [])


@pytest.mark.parametrize("oath", OATHS)
def test_an_oath_is_held_in_secret_and_costs_two_experience(table, oath):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    table.set_up("the-gathering")

    roland.draw_card(oath)
    assert [card.code for card in table.view(daisy).investigators[0].hand] == [None]
    assert not any("Oath" in line for line in table.log)
    table.run(lambda: do.reach_resolution(table.game, "R1"))

    assert [you.experience for you in table.outcome.investigators] == [0, 2]


def test_a_resampled_oath_is_still_a_hidden_card_of_that_deck(table):
    roland = table.seat("Roland Banks", deck=["Knife"])
    table.seat("Daisy Walker")
    roland.draw_card(CURIOSITY)

    deal_afresh(table.game, 1, 7)

    assert [card.code for card in roland.hand] == [CURIOSITY]


@pytest.mark.parametrize(("enemy", "is_kept"), [("Swarm of Rats", True), ("Ghoul Minion", False)])
def test_bloodthirst_needs_excess_damage(table, enemy, is_kept):
    roland = table.seat("Roland Banks", in_play=["Machete"])
    table.spawn(enemy, engaged_with=roland)
    oath = roland.draw_card(BLOODTHIRST)

    roland.use("Machete", token=0)
    if is_kept:
        roland.use(oath)

    assert (roland.discard, table.game.enemies) == ([oath] * is_kept, [])


def test_curiosity_needs_a_location_that_had_no_clues(table):
    roland = table.seat("Roland Banks")
    roland.at.clues = 1
    oath = roland.draw_card(CURIOSITY)

    roland.investigate(token=0)
    roland.investigate(token=-2)
    roland.investigate(token=0)
    roland.use(oath)

    assert roland.discard == [oath]


@pytest.mark.parametrize(("token", "zone"), [(0, "discard"), (-1, "hand")])
def test_cowardice_needs_an_exhausted_unengaged_enemy_to_evade(table, token, zone):
    roland = table.seat("Roland Banks")
    oath = roland.draw_card(COWARDICE)
    table.spawn("Swarm of Rats", engaged_with=roland, exhausted=True)
    assert not roland.can("use", oath)
    table.spawn("Ghoul Minion", exhausted=True)

    roland.use(oath, token=token)
    if zone == "discard":
        roland.choose("Evade the enemy")

    assert oath.zone == zone


def test_dendromorphosis_takes_both_hands_until_it_is_torn_off(table):
    roland = table.seat("Roland Banks", in_play=["Knife"], hand=["Flashlight"])

    growth = roland.draw_card("Dendromorphosis")
    table.run(lambda: do.discard(growth))
    assert (roland.threat_area, names(roland.discard)) == ([growth], ["Knife"])
    assert not roland.can("play", "Flashlight")
    roland.use(growth)

    assert (roland.damage, growth.zone, roland.actions) == (1, "discard", 3)


def test_dendromorphosis_can_be_assigned_damage(table):
    roland = table.seat("Roland Banks")
    growth = roland.draw_card("Dendromorphosis")

    roland.take(damage=1)
    roland.choose(growth)

    assert (roland.damage, growth.zone) == (0, "discard")


@pytest.mark.parametrize(("pact", "price"), [(OFFER, 5), (FINE_PRINT, 7), (SELL_YOUR_SOUL, 10)])
def test_a_pact_that_is_paid_stays_as_it_is(table, pact, price):
    roland = table.seat("Roland Banks", resources=price)

    drawn = roland.draw_card(pact)

    assert (roland.resources, roland.discard) == (0, [drawn])


@pytest.mark.parametrize(("pact", "price", "successor"), [(OFFER, 5, FINE_PRINT), (FINE_PRINT, 7, SELL_YOUR_SOUL)])
def test_a_pact_that_cannot_be_paid_takes_nothing_and_worsens(table, pact, price, successor):
    roland = table.seat("Roland Banks", resources=price - 1, deck_size=0)
    table.set_up("the-gathering")

    roland.draw_card(pact)
    assert (roland.resources, [card.code for card in roland.discard]) == (price - 1, [successor])
    table.run(lambda: do.reach_resolution(table.game, "R2"))

    assert table.outcome.investigators[0].deck == {successor: 1}


def test_ruling_53013_denying_the_loss_keeps_the_offer_from_worsening(table):
    roland = table.seat("Roland Banks", resources=4, hand=["05032"])

    offer = roland.draw_card(OFFER)
    roland.play("Deny Existence")

    assert (roland.resources, offer.zone, offer.owner) == (4, "discard", roland.card)


def test_a_soul_that_cannot_be_paid_for_is_lost(table):
    roland = table.seat("Roland Banks", resources=9)
    table.set_up("the-gathering")

    roland.draw_card(SELL_YOUR_SOUL)

    assert [(you.fate, you.lost) for you in table.outcome.investigators] == [("defeated", "insane")]


def test_only_a_campaign_draws_the_campaign_only_weaknesses():
    extra = set(playable_basic_weaknesses(1, campaign=True)) - set(playable_basic_weaknesses(1))

    assert extra == {"04038", "04040", *OATHS, OFFER}


def test_becoming_the_bearer_of_the_offer_gives_two_experience(table):
    roland = table.seat(
        "Roland Banks", deck=[code for code in playable_basic_weaknesses(1, campaign=True) if code != OFFER]
    )
    table.game.in_campaign = True

    assert (gain_random_weakness(roland.card, Zone.DECK).code, roland.experience) == (OFFER, 2)


def test_the_devil_must_be_played_before_any_other_asset(table):
    roland = table.seat("Roland Banks", hand=["Knife", "Emergency Cache"])
    roland.draw_card("The Devil • XV")
    assert (roland.can("play", "Knife"), roland.can("play", "Emergency Cache")) == (False, True)

    roland.play("The Devil • XV")

    assert (roland.can("play", "Knife"), roland.resources) == (True, 2)


def test_through_the_gates_finds_a_copy_in_a_backpack(table):
    roland = table.seat("Roland Banks", hand=["04037"], deck=["Knife", "Knife"], deck_size=2)
    roland.play("Backpack")
    roland.use("Backpack")
    roland.choose("Knife")
    roland.decline()

    roland.draw_card("Through the Gates")

    assert names(table.game.piles[Zone.REMOVED]) == ["Knife", "Knife"]
