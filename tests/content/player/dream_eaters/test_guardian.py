import pytest

from arkham.rules import do
from arkham.rules.terms import Zone

BLADE = "The Hungering Blade"
VOW = "Solemn Vow"


def names(cards):
    return [card.name for card in cards]


def armed(table, *, offerings=0, bloodlust=0, **rest):
    tommy = table.seat("Tommy Muldoon", in_play=[BLADE, "Knife"], **rest)
    blade = tommy.find(BLADE)
    do.add_counters(blade, "offerings", offerings)
    for _ in range(bloodlust):
        table.attach("Bloodlust", blade, owner=tommy)
    return tommy, blade


def sworn(table, *, in_play=(), **rest):
    """Tommy has played a Vow under Daisy's control."""
    tommy = table.seat("Tommy Muldoon", hand=[VOW], in_play=in_play)
    daisy = table.seat("Daisy Walker", **rest)
    tommy.play(VOW, target=daisy)
    return tommy, daisy


def test_the_blade_costs_three_bloodlust_in_the_deck(table):
    tommy = table.seat("Tommy Muldoon", hand=[BLADE], bonded=["Bloodlust"] * 3)

    tommy.play(BLADE)

    assert (names(tommy.assets), tommy.resources) == ([BLADE], 2)
    assert (names(tommy.deck).count("Bloodlust"), tommy.bonded) == (3, [])


def test_the_blade_cannot_be_played_with_fewer(table):
    tommy = table.seat("Tommy Muldoon", hand=[BLADE], bonded=["Bloodlust"] * 2)

    assert not tommy.can("play", BLADE)


@pytest.mark.parametrize("bloodlust", [0, 2])
def test_the_blade_deals_two_with_a_combat_per_bloodlust(table, bloodlust):
    tommy, blade = armed(table, bloodlust=bloodlust)
    ghoul = table.spawn("Icy Ghoul", engaged_with=tommy)

    tommy.use(blade, target=ghoul, token=0)

    assert table.last_test == (True, 4 + bloodlust, 3)
    assert (ghoul.damage, blade.count("offerings")) == (2, 0)


def test_the_blade_gains_an_offering_for_a_kill(table):
    tommy, blade = armed(table)

    tommy.use(blade, target=table.spawn("Ghoul Minion", engaged_with=tommy), token=0)
    tommy.fight(table.spawn("Swarm of Rats", engaged_with=tommy), token=0)

    assert table.game.enemies == []
    assert blade.count("offerings") == 1


def test_one_attack_is_one_offering_however_many_swarm_cards_fall(table):
    tommy, blade = armed(table)
    zoog = table.spawn("Stealthy Zoog", engaged_with=tommy, swarm=1)

    tommy.use(blade, target=zoog.swarm[0], token=0)
    tommy.choose(zoog)

    assert not zoog.in_play
    assert blade.count("offerings") == 1


def test_bloodlust_attaches_for_two_offerings(table):
    tommy, blade = armed(table, offerings=3)

    bloodlust = tommy.draw_card("Bloodlust")

    assert (bloodlust.host, blade.count("offerings"), tommy.horror) == (blade, 1, 0)


def test_bloodlust_with_one_offering_is_a_horror_and_goes_back(table):
    tommy, blade = armed(table, offerings=1)

    bloodlust = tommy.draw_card("Bloodlust")

    assert (bloodlust.zone, blade.count("offerings"), tommy.horror) == (Zone.DECK, 1, 1)


@pytest.mark.parametrize(("deck_size", "zone"), [(20, Zone.DECK), (0, Zone.DISCARD)])
def test_bloodlust_without_the_blade(table, deck_size, zone):
    tommy = table.seat("Tommy Muldoon", deck_size=deck_size)

    bloodlust = tommy.draw_card("Bloodlust")

    assert (bloodlust.zone, tommy.horror) == (zone, 1)


def test_bloodlust_follows_the_blade_into_other_hands(table):
    tommy, blade = armed(table, offerings=2)
    roland = table.seat("Roland Banks")
    table.run(lambda: do.take_control(blade, roland.card))

    bloodlust = tommy.draw_card("Bloodlust")

    assert (bloodlust.host, tommy.horror) == (blade, 0)


def test_bloodlust_trades_its_combat_for_a_damage_once_per_attack(table):
    tommy, blade = armed(table, bloodlust=2, hand=["Overpower"])
    gug = table.spawn("Laboring Gug", engaged_with=tommy)
    first, second = blade.attachments

    tommy.use(blade, target=gug, token=0, pause=True)
    tommy.use(first)
    assert not tommy.can("use", second)
    table.resume()

    assert table.last_test == (True, 4 + 1, 5)
    assert (gug.damage, first.zone) == (3, Zone.DECK)

    tommy.use(blade, target=gug, token=1, pause=True)
    assert tommy.can("use", second)
    table.resume()


def test_bloodlust_is_no_use_outside_an_attack_with_the_blade(table):
    tommy, _ = armed(table, bloodlust=1, hand=["Overpower"])
    gug = table.spawn("Laboring Gug", engaged_with=tommy)
    assert not tommy.can("use", "Bloodlust")

    tommy.fight(gug, token=0, pause=True)

    assert not tommy.can("use", "Bloodlust")
    table.resume()


def test_bloodlust_is_discarded_with_the_blade(table):
    tommy, blade = armed(table, bloodlust=1)

    table.run(lambda: do.discard(blade))

    assert sorted(names(tommy.discard)) == ["Bloodlust", BLADE]


def test_the_vow_is_fast_and_goes_to_another(table):
    tommy, daisy = sworn(table)

    assert (names(daisy.assets), tommy.assets, tommy.actions) == ([VOW], [], 3)


def test_the_vow_needs_another_investigator_here(table):
    tommy = table.seat("Tommy Muldoon", hand=[VOW])
    table.seat("Daisy Walker", at="Study")

    assert not tommy.can("play", VOW)


@pytest.mark.parametrize(("kind", "moved"), [("Damage", (1, 0)), ("Horror", (0, 1))])
def test_the_vow_moves_one_damage_or_horror_to_its_owner(table, kind, moved):
    tommy, daisy = sworn(table, damage=2, horror=2)

    assert not tommy.can("use", VOW)
    daisy.use(VOW)
    daisy.choose(kind)

    assert (tommy.damage, tommy.horror) == moved
    assert (daisy.damage, daisy.horror) == (2 - moved[0], 2 - moved[1])
    assert not daisy.can("use", VOW)


def test_the_vow_moves_between_assets_that_have_room(table):
    tommy = table.seat("Tommy Muldoon", hand=[VOW], in_play=["Guard Dog", "Leather Coat", "Knife"])
    daisy = table.seat("Daisy Walker", in_play=["Holy Rosary"])
    rosary = daisy.find("Holy Rosary")
    rosary.horror = 1
    tommy.play(VOW, target=daisy)

    daisy.use(VOW, target=rosary)
    assert len(table.labels) == 2  # Tommy and the dog: the coat and the knife have no sanity.
    daisy.choose("Guard Dog")
    tommy.use("Tommy Muldoon")

    assert (rosary.horror, tommy.resources) == (0, 6)


def test_the_vow_needs_something_to_move_and_its_owner_here(table):
    tommy, daisy = sworn(table)
    assert not daisy.can("use", VOW)

    daisy.damage = 1
    assert daisy.can("use", VOW)

    table.put(tommy, "Study")
    assert not daisy.can("use", VOW)


def test_the_vow_can_defeat_its_owner_and_then_lies_idle(table):
    tommy, daisy = sworn(table, horror=2)
    tommy.horror = 5
    vow = daisy.find(VOW)

    daisy.use(vow)
    vow.exhausted = False

    assert tommy.eliminated
    assert vow.in_play
    assert not daisy.can("use", vow)
    table.run(lambda: do.discard(vow))
    assert vow.zone is Zone.REMOVED


def test_a_discarded_vow_returns_to_its_owner(table):
    tommy, daisy = sworn(table)

    daisy.encounter("Crypt Chill", token=0)

    assert (names(tommy.discard), daisy.discard) == ([VOW], [])


def test_the_vow_leaves_the_game_with_its_controller(table):
    tommy, daisy = sworn(table)

    daisy.take(damage=5)

    assert tommy.find(VOW).zone is Zone.REMOVED
