import pytest

from arkham.catalog import Keyword
from arkham.rules import stats, values
from arkham.rules.terms import Zone
from tests.content.player.survivor_props import BOSS, BRUTE, DAISY, FRIGHT, SKIDS, THUG
from tests.rules import props
from tests.rules.props import names

from_either_pile = pytest.mark.parametrize(
    ("pile", "extra", "ends_in"), [("hand", 0, "discard"), ("discard", 1, "deck")]
)


@from_either_pile
def test_an_improvised_weapon_hits_harder_from_the_discard_pile(table, pile, extra, ends_in):
    skids = table.seat(SKIDS, **{pile: ["04033"]})
    thug = table.spawn(THUG, engaged_with=skids)

    skids.play("04033", token=-1)

    assert (table.last_test, thug.damage, values.fight(thug)) == ((True, 2, 2), 1 + extra, 3)
    assert skids.find("04033").zone == ends_in


@from_either_pile
def test_winging_it_finds_more_from_the_discard_pile(table, pile, extra, ends_in):
    skids = table.seat(SKIDS, **{pile: ["04272"]})
    skids.at.clues = 3

    skids.play("04272", token=-2)

    assert (table.last_test, skids.clues, skids.find("04272").zone) == ((True, 1, 1), 1 + extra, ends_in)


@pytest.mark.parametrize(
    ("pile", "token", "second", "ends_in"),
    [("hand", 1, False, "discard"), ("discard", 1, True, "deck"), ("discard", 0, False, "deck")],
)
def test_an_impromptu_barrier_from_the_discard_pile_stops_a_second_enemy(table, pile, token, second, ends_in):
    skids = table.seat(SKIDS, **{pile: ["04312"]})
    thug, brute = table.spawn(THUG, engaged_with=skids), table.spawn(BRUTE, engaged_with=skids)

    skids.play("04312", thug, token=token)
    if second:
        skids.choose(brute)

    assert (table.last_test, thug.exhausted, brute.exhausted) == ((True, 4 + token, 2), True, second)
    assert skids.find("04312").zone == ends_in


@pytest.mark.parametrize(("code", "token", "position"), [("04034", -3, 0), ("60525", -4, -1)])
def test_dumb_luck_returns_the_enemy_to_the_encounter_deck(table, code, token, position):
    skids = table.seat(SKIDS, hand=[code])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.evade(table.spawn(BOSS, engaged_with=skids), token=token)
    skids.evade(thug, token=token)
    skids.play(code)

    assert table.game.encounter_deck[position] is thug


def test_dumb_luck_needs_a_near_miss(table):
    skids = table.seat(SKIDS, hand=["04034"])

    skids.evade(table.spawn(THUG, engaged_with=skids), token=-4)

    assert table.prompt is None


def test_04034_ruling_a_weakness_goes_on_its_owners_deck_and_a_two_sided_enemy_stays(table):
    skids = table.seat(SKIDS, hand=["04034"])
    enforcer = table.spawn("Mob Enforcer", engaged_with=skids)

    skids.evade(table.spawn(props.enemy("Janus", is_back=True), engaged_with=skids), token=-2)
    skids.evade(enforcer, token=-2)
    skids.play("04034")

    assert skids.deck[0] is enforcer


def test_04111_ruling_perseverance_cancels_the_whole_of_a_fatal_blow(table):
    skids = table.seat(SKIDS, hand=["Perseverance"], damage=5)

    skids.take(damage=1)
    skids.take(damage=5)
    skids.play("Perseverance")
    skids.choose(4)

    assert (skids.damage, skids.eliminated) == (7, False)


def test_perseverance_splits_its_four_between_damage_and_horror(table):
    skids = table.seat(SKIDS, hand=["Perseverance"], horror=3)

    skids.take(damage=3, horror=3)
    skids.play("Perseverance")
    skids.choose(2, 2)

    assert (skids.damage, skids.horror) == (1, 4)


def test_04200_ruling_live_and_learn_keeps_the_weapon_but_not_the_commits_and_follows_retaliation(table):
    skids = table.seat(SKIDS, hand=["Live and Learn", "Overpower"], in_play=[".45 Automatic"])
    foe = table.spawn(props.enemy("Avenger", keywords={Keyword.RETALIATE}), engaged_with=skids)

    skids.use(".45 Automatic", token=-4, commit=["Overpower"])
    assert skids.damage == 1
    skids.play("Live and Learn", token=-3)

    assert (table.last_test, foe.damage) == ((True, 3, 3), 2)
    assert (skids.find(".45 Automatic").uses, skids.actions, skids.hand) == (3, 2, [])


def test_a_treachery_failed_twice_hurts_twice(table):
    skids = table.seat(SKIDS, hand=["Live and Learn"])

    skids.encounter("Rotting Remains", token=-1)
    skids.play("Live and Learn", token=-2)

    assert skids.horror == 2 + 1


def test_a_bat_that_cracked_in_the_first_attempt_still_breaks(table):
    skids = table.seat(SKIDS, hand=["Live and Learn"], in_play=["Baseball Bat"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use("Baseball Bat", token="auto-fail")
    skids.play("Live and Learn", token=0)

    assert (thug.damage, skids.assets) == (2, [])


def test_a_rifle_can_jam_in_the_second_attempt(table):
    skids = table.seat(SKIDS, hand=["Live and Learn"], in_play=["04273"])
    thug = table.spawn(THUG, engaged_with=skids)

    skids.use("04273", token=-4)
    skids.play("Live and Learn", token="skull")

    assert (table.last_test, skids.can("use", "04273", thug)) == ((False, 0, 3), False)


def test_against_all_odds_picks_from_a_token_more_for_each_point_short(table):
    skids = table.seat(SKIDS, hand=["04202"], in_play=["Holy Rosary"])

    skids.test("willpower", 2, token=0)
    skids.test("willpower", 4, token=[-3, "auto-fail", 1])
    skids.play("04202")
    skids.choose("+1")

    assert table.last_test == (True, 4, 4)


@pytest.mark.parametrize(("code", "actions"), [("04313", 3), ("53009", 2)])
def test_alter_fate_discards_a_treachery_but_no_weakness_and_none_on_an_elite(table, code, actions):
    skids = table.seat(SKIDS, hand=[code], in_play=["Haunted"])
    fog = table.attach("Obscuring Fog", skids.at)
    ward = table.attach(props.treachery("Ward"), table.spawn(BOSS, exhausted=True))

    assert not skids.can("play", code, "Haunted")
    assert not skids.can("play", code, ward)
    skids.play(code, fog)

    assert (fog.zone, skids.actions, names(skids.threat_area)) == (Zone.ENCOUNTER_DISCARD, actions, ["Haunted"])


def test_an_improvised_event_stays_in_a_sealed_discard_pile(table):
    skids = table.seat(SKIDS, discard=["04272"])
    assert skids.can("play", "04272")

    props.modify(table, skids.card, stats.DISCARD_PILE_IS_SHUT)

    assert not skids.can("play", "04272")


def test_harm_that_cannot_be_cancelled_gets_past_perseverance_and_devils_luck(table):
    skids, _ = table.seat(SKIDS, hand=["Perseverance", "03157"], horror=4), table.seat(DAISY)
    props.rule(table, props.constant(stats.CANNOT_BE_CANCELLED, lambda _, card: card.name == "Fright"))

    skids.encounter(FRIGHT)

    assert (skids.eliminated, table.prompt) == (True, None)


def test_against_all_odds_is_not_offered_when_no_token_will_be_revealed(table):
    skids = table.seat(SKIDS, hand=["04202", "01085"])
    skids.play("01085")

    skids.test("willpower", 4)

    assert (table.prompt, table.last_test) == (None, (False, 2, 4))
