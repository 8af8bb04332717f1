import pytest

from arkham.rules import do, stats
from arkham.rules.declare import after, at, when
from arkham.rules.events import Defeated, HarmPlaced
from arkham.rules.terms import Fate, Zone
from tests.rules.props import asset, constant, forced, names, rule


def test_damage_needs_health_and_horror_needs_sanity(table):
    roland = table.seat("Roland Banks", in_play=["Leather Coat", "Holy Rosary", "Knife"])

    roland.take(damage=1, horror=1)
    assert table.labels == ["Roland Banks", "Leather Coat"]
    roland.choose("Leather Coat")
    assert table.labels == ["Roland Banks", "Holy Rosary"]
    roland.choose(roland)

    assert (roland.find("Leather Coat").damage, roland.damage, roland.horror) == (1, 0, 1)


def test_an_asset_takes_no_more_than_defeats_it(table):
    roland = table.seat("Roland Banks", in_play=["Leather Coat"])

    roland.take(damage=5)
    roland.choose("Leather Coat", "Leather Coat")

    assert (roland.damage, names(roland.discard)) == (3, ["Leather Coat"])


def test_one_asset_can_take_lethal_damage_and_lethal_horror_at_once(table):
    roland = table.seat("Roland Banks", in_play=["Research Librarian"])

    roland.take(damage=1, horror=1)
    roland.choose("Librarian", "Librarian")

    assert (roland.damage, roland.horror, roland.play_area) == (0, 0, [])


def test_neither_anothers_asset_nor_direct_harm_offers_a_choice(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", in_play=["Leather Coat"])

    roland.take(damage=1)
    table.run(lambda: do.take_damage(daisy.card, 1, direct=True))

    assert (roland.damage, daisy.damage) == (1, 1)


def test_nothing_is_placed_until_all_is_assigned(table):
    roland = table.seat("Roland Banks", in_play=["Leather Coat"])

    roland.take(damage=2)
    roland.choose(roland)
    assert roland.damage == 0
    roland.choose("Leather Coat")

    assert roland.damage == 1


def test_a_card_without_health_or_sanity_is_dealt_neither(table):
    roland = table.seat("Roland Banks", in_play=["Knife"])
    cards = [roland.find("Knife"), table.spawn("Ghoul Minion", engaged_with=roland)]

    table.run(lambda: do.deal(cards, damage=1, horror=1))

    assert [(card.damage, card.horror) for card in cards] == [(0, 0), (1, 0)]


def test_an_asset_that_cannot_be_damaged_cannot_be_assigned_damage(table):
    charm = asset("Charm", constant(stats.CANNOT_BE_DAMAGED, lambda this, card, _: card is this.card), health=2)
    roland = table.seat("Roland Banks", in_play=[charm])

    roland.take(damage=1)

    assert (table.prompt, roland.damage) == (None, 1)


def test_you_have_taken_what_your_assets_bear(table):
    roland = table.seat("Roland Banks", in_play=["Hypochondria", "Leather Coat"])

    roland.take(damage=2)
    roland.choose("Leather Coat", "Leather Coat")

    assert (roland.damage, roland.horror) == (0, 1)


def test_horror_borne_by_an_asset_is_not_placed_on_the_investigator(table):
    agnes = table.seat("Agnes Baker", in_play=["Holy Rosary"])
    table.spawn("Ghoul Minion", engaged_with=agnes)

    agnes.take(horror=1)
    agnes.choose("Holy Rosary")

    assert table.prompt is None


def test_damage_that_is_all_prevented_was_never_dealt(table):
    roland = table.seat("Roland Banks", in_play=["Hypochondria"])
    rule(table, forced(when(HarmPlaced, lambda _, placed: placed.damage), lambda _, placed: placed.cancel()))

    roland.take(damage=1)

    assert (roland.damage, roland.horror) == (0, 0)


def test_healing_removes_no_more_than_there_is(table):
    roland = table.seat("Roland Banks", damage=1, horror=2)

    table.run(lambda: do.heal(roland.card, damage=3, horror=1))

    assert (roland.damage, roland.horror) == (0, 1)


@pytest.mark.parametrize(("damage", "horror", "trauma"), [(9, 4, (1, 0)), (8, 5, (0, 1)), (20, 0, (1, 0))])
def test_defeat_brings_one_trauma_of_its_kind(table, damage, horror, trauma):
    roland = table.seat("Roland Banks")

    roland.take(damage, horror)

    assert (roland.fate, (roland.physical_trauma, roland.mental_trauma)) == (Fate.DEFEATED, trauma)


def test_defeat_by_both_at_once_lets_the_player_choose_the_trauma(table):
    roland = table.seat("Roland Banks")

    roland.take(9, 5)
    roland.choose("Mental")

    assert (roland.physical_trauma, roland.mental_trauma) == (0, 1)


def test_losing_a_health_bonus_can_defeat(table):
    tonic = asset("Tonic", constant(stats.HEALTH, lambda this, card: 2 * (card is this.you)))
    roland = table.seat("Roland Banks", in_play=[tonic])
    roland.take(damage=10)
    assert roland.fate is None

    table.run(lambda: do.discard(roland.find(tonic)))

    assert roland.fate is Fate.DEFEATED


def test_one_blast_defeats_everyone_it_should_though_the_game_ends(table):
    roland = table.seat("Roland Banks", hand=["Dynamite Blast"], damage=6)
    daisy = table.seat("Daisy Walker", damage=2)
    ghoul = table.spawn("Icy Ghoul", damage=1, exhausted=True)

    roland.play("Dynamite Blast")

    assert (roland.physical_trauma, daisy.physical_trauma, ghoul.zone) == (1, 1, Zone.VICTORY)


def test_one_who_falls_in_the_blast_that_ends_the_scenario_still_suffers_trauma(table):
    roland = table.seat("Roland Banks", hand=["Dynamite Blast"], damage=6)
    table.seat("Daisy Walker", at="Study")
    ghoul = table.spawn("Icy Ghoul", damage=1, exhausted=True)
    falls = at(Defeated, lambda _, defeat: defeat.subject is ghoul)
    rule(table, forced(falls, lambda this, _: do.reach_resolution(this.game, "R1")))

    roland.play("Dynamite Blast")

    assert (table.game.resolution, roland.physical_trauma) == ("R1", 1)


def test_an_enemy_killed_by_the_scenario_is_defeated_by_nobody(table):
    roland, heard = table.seat("Roland Banks", at=table.location("Study", clues=1)), []
    rats = table.spawn("Swarm of Rats", engaged_with=roland)
    rule(table, forced(after(Defeated), lambda _, defeat: heard.append(defeat.you)))

    table.run(lambda: do.deal(rats, 1))

    assert (heard, table.prompt) == ([None], None)
