import pytest

from arkham.rules import do
from arkham.rules.terms import Zone

NIGHTMARE = "Your Worst Nightmare"


def names(cards):
    return [card.name for card in cards]


def afflicted(table, weakness, **rest):
    """Tommy, whose turn it is, has drawn the weakness. Daisy is beside him."""
    tommy, daisy = table.seat("Tommy Muldoon", **rest), table.seat("Daisy Walker")
    return tommy, daisy, tommy.draw_card(weakness)


def test_the_self_centered_commit_only_to_their_own_tests(table):
    tommy, daisy, weakness = afflicted(table, "Self-Centered", hand=["Guts"])
    assert tommy.threat_area == [weakness]

    daisy.test("willpower", 3, token=0, pause=True)
    assert table.prompt is None

    tommy.test("willpower", 5, token=0, commit=["Guts"])
    assert table.last_test == (True, 5, 5)


def test_others_still_help_the_self_centered(table):
    tommy, daisy, _ = afflicted(table, "Self-Centered", damage=1)
    daisy.give("Unexpected Courage")
    daisy.give("First Aid", Zone.PLAY_AREA)

    tommy.test("willpower", 5, token=0, pause=True)
    daisy.commit("Unexpected Courage")
    table.begin_turn(daisy)

    assert table.last_test == (True, 5, 5)
    assert daisy.can("use", "First Aid", target=tommy)


@pytest.mark.parametrize("asset", ["First Aid", "Old Book of Lore", "Encyclopedia (2)", "Patrice's Violin"])
def test_the_self_centered_aim_their_assets_only_at_themselves(table, asset):
    tommy, daisy, _ = afflicted(table, "Self-Centered", in_play=[asset], hand=["Knife"], damage=1)
    daisy.damage = 1

    assert tommy.can("use", asset, target=tommy)
    assert not tommy.can("use", asset, target=daisy)


def test_the_self_centered_swear_no_vow_and_dodge_for_nobody(table):
    tommy, daisy, _ = afflicted(table, "Self-Centered", hand=["Solemn Vow", "Dodge"])
    table.spawn("Swarm of Rats", engaged_with=daisy)

    assert not tommy.can("play", "Solemn Vow")
    table.phase("enemy")

    assert daisy.damage == 1


def test_a_self_centered_mandy_widens_no_search_of_anothers(table):
    daisy = table.seat("Daisy Walker", in_play=["Arcane Initiate"])
    table.seat("Mandy Thompson", in_play=["Self-Centered"])

    daisy.use("Arcane Initiate")

    assert table.prompt is None


def test_the_self_centered_keep_the_stars_for_themselves(table):
    tommy, _, _ = afflicted(table, "Self-Centered")

    tommy.draw_card("The Stars Are Right")
    tommy.gain_resource()

    assert tommy.resources == 7


def test_the_self_centered_still_hurt_others(table):
    tommy, daisy, _ = afflicted(table, "Self-Centered", hand=["Dynamite Blast"])

    tommy.play("Dynamite Blast")

    assert daisy.damage == 3


@pytest.mark.parametrize("who", [0, 1])
def test_anyone_here_ends_self_centered_for_two_actions(table, who):
    tommy, _, weakness = afflicted(table, "Self-Centered")
    seat = table.seats[who]
    table.begin_turn(seat)

    seat.use(weakness)

    assert (tommy.discard, seat.actions) == ([weakness], 1)


def test_kleptomania_is_a_horror_at_the_end_of_your_own_turn(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania")
    assert tommy.play_area == [weakness]

    table.end_turn()
    table.begin_turn(daisy)
    assert not daisy.can("use", weakness)
    table.end_turn()

    assert (tommy.horror, daisy.horror) == (1, 0)


def test_kleptomania_takes_two_resources_and_goes_into_the_deck(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania")

    tommy.use(weakness)

    assert (tommy.resources, daisy.resources, tommy.actions, weakness.zone) == (7, 3, 2, Zone.DECK)


def test_kleptomania_takes_an_item_as_it_is_but_not_its_ownership(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania")
    flashlight = daisy.give("Flashlight", Zone.PLAY_AREA)
    flashlight.uses = 1

    tommy.use(weakness)
    tommy.choose(flashlight)

    assert (tommy.assets, flashlight.uses, weakness.zone, daisy.resources) == ([flashlight], 1, Zone.DECK, 5)
    table.run(lambda: do.discard(flashlight))
    assert daisy.discard == [flashlight]


def test_a_stolen_item_needs_a_slot(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania", in_play=["Rabbit's Foot"])
    daisy.give("Holy Rosary", Zone.PLAY_AREA)
    daisy.resources = 0

    tommy.use(weakness)

    assert (names(tommy.assets), names(tommy.discard)) == (["Holy Rosary"], ["Rabbit's Foot"])


def test_a_stolen_item_stays_when_its_owner_is_eliminated(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania")
    knife = daisy.give("Knife", Zone.PLAY_AREA)
    tommy.use(weakness)
    tommy.choose(knife)

    daisy.take(damage=5)

    assert tommy.assets == [knife]


def test_kleptomania_takes_no_signature_card_and_nothing_but_items(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania")
    daisy.resources = 0
    for name in ("Daisy's Tote Bag", "Research Librarian"):
        daisy.give(name, Zone.PLAY_AREA)

    assert not tommy.can("use", weakness)


def test_kleptomania_needs_a_victim_here(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania")

    table.put(daisy, "Study")

    assert not tommy.can("use", weakness)


def test_a_last_resource_can_be_taken_but_does_not_satisfy_kleptomania(table):
    tommy, daisy, weakness = afflicted(table, "Kleptomania")
    daisy.resources = 1

    tommy.use(weakness)

    assert (tommy.resources, daisy.resources, weakness.in_play) == (6, 0, True)


def test_kleptomania_stays_in_play_if_the_deck_is_empty(table):
    tommy, _, weakness = afflicted(table, "Kleptomania", deck_size=0)

    tommy.use(weakness)

    assert (tommy.resources, weakness.in_play) == (7, True)


def test_a_sleeper_takes_no_action_uses_no_ability_and_plays_no_card(table):
    tommy, _, weakness = afflicted(table, "Narcolepsy", hand=["Switchblade"], in_play=["Forbidden Knowledge"])

    assert tommy.threat_area == [weakness]
    assert not any(tommy.can(kind) for kind in ("resource", "draw", "investigate", "play", "use"))


def test_a_sleeper_still_commits_cards_but_plays_no_fast_event(table):
    tommy, _, _ = afflicted(table, "Narcolepsy", hand=["Unexpected Courage", "Lucky! (2)"])

    tommy.test("willpower", 6, token=0, commit=["Unexpected Courage"])

    assert table.last_test == (False, 5, 6)


def test_only_an_investigator_here_can_wake_the_sleeper(table):
    tommy, daisy, weakness = afflicted(table, "Narcolepsy")
    table.put(daisy, "Study")
    table.begin_turn(daisy)
    assert not daisy.can("use", weakness)

    table.put(daisy, tommy.location)
    daisy.use(weakness)

    assert (tommy.discard, daisy.actions) == ([weakness], 2)


@pytest.mark.parametrize("harm", ["damage", "horror"])
def test_the_sleepers_own_harm_wakes_them(table, harm):
    tommy, daisy, weakness = afflicted(table, "Narcolepsy")

    daisy.take(**{harm: 1})
    assert weakness.in_play

    tommy.take(**{harm: 1})
    assert tommy.discard == [weakness]


def test_harm_put_on_an_asset_wakes_the_sleeper_too_late_to_react(table):
    tommy, _, weakness = afflicted(table, "Narcolepsy", in_play=["Guard Dog"])

    tommy.take(horror=1)
    tommy.choose("Guard Dog")

    assert (names(tommy.discard), tommy.resources) == (["Guard Dog", weakness.name], 5)


def test_moved_harm_does_not_wake_the_sleeper(table):
    tommy, daisy = table.seat("Tommy Muldoon", hand=["Solemn Vow"]), table.seat("Daisy Walker", damage=1)
    tommy.play("Solemn Vow")
    weakness = tommy.draw_card("Narcolepsy")

    daisy.use("Solemn Vow")

    assert (tommy.damage, weakness.in_play) == (1, True)


def test_the_bearer_can_evade_the_nightmare_but_not_attack_it(table):
    tommy, _, nightmare = afflicted(table, NIGHTMARE, in_play=["Machete"])

    assert nightmare.engaged is tommy.card
    assert not tommy.can("fight")
    assert not tommy.can("use", "Machete")
    tommy.evade(nightmare, token=0)
    assert nightmare.exhausted


def test_the_bearers_cards_do_not_damage_the_nightmare(table):
    tommy, daisy, nightmare = afflicted(table, NIGHTMARE, hand=["Dynamite Blast"])
    nightmare.exhausted = True

    tommy.play("Dynamite Blast")
    tommy.give("01018", Zone.PLAY_AREA)

    assert (nightmare.in_play, nightmare.damage, daisy.damage) == (True, 0, 3)
    assert not tommy.can("use", "01018")


def test_another_investigator_defeats_the_nightmare(table):
    tommy, daisy, nightmare = afflicted(table, NIGHTMARE)
    nightmare.damage = 2
    table.begin_turn(daisy)

    daisy.fight(nightmare, token=0)

    assert tommy.discard == [nightmare]


def test_the_nightmare_hunts_only_its_bearer(table):
    tommy, daisy = table.seat("Tommy Muldoon", at="Attic"), table.seat("Daisy Walker", at="Hallway")
    nightmare = table.spawn(NIGHTMARE, at="Cellar", bearer=tommy)

    table.phase("enemy")
    assert (nightmare.at, nightmare.engaged) == (daisy.location, None)

    table.phase("enemy")
    assert (nightmare.engaged, tommy.horror) == (tommy.card, 2)


def test_the_nightmare_ends_with_its_bearer(table):
    tommy, _, nightmare = afflicted(table, NIGHTMARE)

    tommy.take(damage=8)

    assert nightmare.zone is Zone.REMOVED


def test_the_self_centered_cannot_lean_on_a_vow_or_steal(table):
    daisy, tommy = table.seat("Daisy Walker", hand=["Solemn Vow"]), table.seat("Tommy Muldoon", damage=1)
    daisy.play("Solemn Vow")
    tommy.draw_card("Kleptomania")
    table.begin_turn(tommy)
    assert tommy.can("use", "Solemn Vow")
    assert tommy.can("use", "Kleptomania")

    tommy.draw_card("Self-Centered")

    assert not tommy.can("use", "Solemn Vow")
    assert not tommy.can("use", "Kleptomania")
