import pytest

from arkham.rules import do
from arkham.rules.terms import Phase, Zone
from tests.rules.props import names

REVELATION = "Astounding Revelation"


def test_tommy_shares_a_fallen_dog_between_becky_and_his_purse(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Becky", "Guard Dog"])
    becky, dog = tommy.find("Becky"), tommy.find("Guard Dog")
    becky.uses, dog.damage = 0, 2
    ghoul = table.spawn("Ghoul Minion", engaged_with=tommy)

    table.phase("enemy")
    tommy.choose(dog, dog)
    tommy.use(dog)
    tommy.use(tommy)
    tommy.choose(2)

    assert (becky.uses, tommy.resources, ghoul.damage) == (2, 7, 1)
    assert (dog.zone, len(tommy.deck)) == (Zone.DECK, 21)


def test_damage_moved_by_tommys_elder_sign_can_defeat_an_asset(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Leather Coat", "01018"], damage=3)
    coat = tommy.find("Leather Coat")

    tommy.test("willpower", 5, token="elder sign")
    assert not [label for label in table.labels if "horror" in label]
    tommy.choose("2 damage to Leather Coat")
    tommy.use(tommy)

    assert table.last_test == (True, 5, 5)
    assert (tommy.damage, tommy.resources, coat.zone) == (1, 7, Zone.DECK)


def test_mandys_second_find_outlasts_a_research_card(table):
    mandy = table.seat("Mandy Thompson", in_play=["Old Book of Lore"], deck=[REVELATION, "Deduction", "Guts"])
    book = mandy.find("Old Book of Lore")

    mandy.use(book)
    mandy.use(mandy)
    assert table.view(mandy).investigators[0].known_in_deck == {}
    mandy.choose("1 more target")
    mandy.use(REVELATION)
    assert mandy.resources == 7
    assert sorted(names(mandy.hand)) == ["Deduction", "Guts"]

    book.exhausted = False
    mandy.use(book)
    assert (table.prompt, len(mandy.hand)) == (None, 3)


def test_one_research_ability_answers_a_search_and_only_from_among_its_cards(table):
    mandy = table.seat(
        "Mandy Thompson",
        at=table.location("Study", clues=2),
        in_play=["Old Book of Lore"],
        hand=["Occult Evidence"],
        deck=[REVELATION, REVELATION, "Guts"],
    )

    mandy.use("Old Book of Lore")
    mandy.decline()
    assert not mandy.can("use", "Occult Evidence")
    mandy.use(REVELATION)
    assert not mandy.can("use")
    mandy.choose("Guts")

    assert (mandy.resources, mandy.clues) == (7, 0)


@pytest.mark.parametrize(("victim", "ordinary", "additional"), [("Ravenous Ghoul", 3, 0), ("Swarm of Rats", 2, 1)])
def test_tonys_extra_action_goes_to_the_first_attack_on_a_bounty(table, victim, ordinary, additional):
    tony = table.seat("Tony Morgan")
    do.add_counters(table.spawn("Ravenous Ghoul", engaged_with=tony), "bounties", 1)
    table.spawn("Swarm of Rats", engaged_with=tony)

    tony.fight(victim, token=0)

    assert tony.actions == ordinary
    assert len(table.view(tony).investigators[0].additional_actions) == additional


def test_no_bounty_goes_on_an_enemy_that_the_set_up_spawns(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    ghoul = table.set_aside("Ghoul Minion")
    table.game.round, table.game.phase = 0, Phase.SETUP

    table.run(lambda: do.spawn(ghoul, tony.card))

    assert (table.prompt, ghoul.in_play) == (None, True)


def test_a_rat_is_worth_a_single_bounty(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])

    rats = tony.encounter("Swarm of Rats")
    tony.use("Bounty Contracts")

    assert (rats.count("bounties"), tony.find("Bounty Contracts").uses) == (1, 5)


def test_an_enemy_spawned_from_aside_can_bear_up_to_three_bounties(table):
    tony = table.seat("Tony Morgan", at="The Enchanted Path", in_play=["Bounty Contracts"])
    circle = table.location("06052", revealed=False)
    gug = table.set_aside("Laboring Gug")

    tony.move(circle)
    tony.use("Bounty Contracts")
    assert table.labels == ["1", "2", "3"]
    tony.choose(3)

    assert gug.count("bounties") == 3


def test_luke_investigates_next_door_without_going_there(table):
    luke = table.seat(
        "Luke Robinson",
        at="Hallway",
        hand=["Fortuitous Discovery", "Emergency Cache"],
        discard=["Fortuitous Discovery"],
    )
    hallway, cellar = luke.at, table.location("Cellar", clues=2)
    table.spawn("The Crawling Mist")

    luke.play_elsewhere("Fortuitous Discovery", token=0)

    assert table.last_test == (True, 4, 4)
    assert (luke.clues, cellar.clues, luke.at) == (2, 0, hallway)
    assert (luke.damage, luke.horror) == (0, 0)
    assert not luke.can("play elsewhere")


def test_a_swarm_drawn_from_the_dream_gate_stays_where_luke_only_seemed_to_be(table):
    luke = table.seat("Luke Robinson", at="06015a", hand=["Drawn to the Flame"])
    gate, study = luke.at, table.location("Study", clues=2)
    [spiders] = table.stack_encounters("Swarm of Spiders")

    luke.play_elsewhere("Drawn to the Flame")

    assert (luke.at, luke.clues, len(luke.deck)) == (gate, 2, 18)
    assert [(card.at, card.engaged) for card in [spiders, *spiders.swarm]] == [(study, None)] * 3
