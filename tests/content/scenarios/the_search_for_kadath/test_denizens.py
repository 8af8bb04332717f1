import pytest

from arkham.catalog import Keyword
from arkham.rules import do, values
from arkham.rules.terms import Zone

VIRGIL = "06144"


@pytest.mark.parametrize(("reward", "expected"), [("Draw", (1, 5, 1)), ("Gain", (0, 6, 1)), ("Heal", (0, 5, 0))])
def test_virgil_rewards_a_sign_whoever_finds_it_and_is_passed_on(table, dreamlands, reward, expected):
    daisy, skids, tommy = dreamlands("Mnar", players=3)
    virgil = table.find(VIRGIL)
    virgil.horror, skids.at.clues = 1, 0

    skids.use("Kadatheron", ability="unveil")
    daisy.use(virgil)
    daisy.choose(reward, tommy)

    assert (len(daisy.hand), daisy.resources, virgil.horror) == expected
    assert virgil.controller is tommy.card


@pytest.mark.parametrize("fate", [do.discard, do.defeat, do.shuffle_away, do.return_to_hand])
def test_virgil_is_removed_however_he_leaves_play(table, dreamlands, fate):
    dreamlands()

    table.run(lambda: fate(table.find(VIRGIL)))

    assert table.find(VIRGIL).zone is Zone.REMOVED


def test_evading_the_cats_takes_two_tokens_but_fighting_takes_one(table):
    skids = table.seat("Skids O'Toole")
    cats = table.spawn("Cats of Ulthar", engaged_with=skids, swarm=2)

    skids.fight(cats.swarm[0], token=-3)
    skids.evade(cats.swarm[0], token=[-1, -2])

    assert (table.last_test, cats.exhausted) == ((True, 1, 1), True)


def test_only_the_first_cat_slain_breaks_the_law(table):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    cats = table.spawn("Cats of Ulthar", engaged_with=tommy, swarm=2)
    table.begin_turn(tommy)

    tommy.fight(cats.swarm[0], token=0)
    assert (len(cats.swarm), len(skids.deck)) == (4, 20)
    table.begin_turn(skids)
    skids.fight(cats.swarm[0], token=0)

    assert (len(cats.swarm), table.game.record) == (3, ("Tommy Muldoon has broken the law of Ulthar",))


def test_a_cat_that_no_investigator_slew_breaks_no_law(table):
    cats = table.spawn("Cats of Ulthar", engaged_with=table.seat("Skids O'Toole"), swarm=2)

    table.run(lambda: do.deal(cats.swarm[0], 1))

    assert (len(cats.swarm), table.game.record) == (1, ())


def test_a_lone_host_that_is_the_first_cat_slain_is_saved_by_its_new_swarm(table):
    skids = table.seat("Skids O'Toole")
    cats = table.spawn("Cats of Ulthar", engaged_with=skids)

    skids.fight(cats, token=0)

    assert (cats.in_play, len(cats.swarm)) == (True, 3)


def test_an_evaded_manticore_stays_ready_and_returns_once_the_phase_is_over(table):
    skids = table.seat("Skids O'Toole")
    manticore = table.spawn("Stalking Manticore", engaged_with=skids)

    skids.evade(manticore, token=0)
    assert (manticore.exhausted, manticore.engaged) == (False, None)
    table.end_investigation_phase()

    assert manticore.engaged is skids.card


def test_an_evaded_manticore_turns_on_someone_else(table):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    manticore = table.spawn("Stalking Manticore", engaged_with=skids)

    skids.evade(manticore, token=0)

    assert manticore.engaged is tommy.card


def test_only_the_hordes_host_attacks(table):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    horde = table.spawn("Horde of Night", swarm=2)

    table.phase("enemy")
    skids.choose(tommy)

    assert (skids.damage, skids.horror, tommy.damage, tommy.horror, horde.exhausted) == (1, 1, 1, 1, True)


def test_the_hordes_host_exhausts_instead_of_falling_once_its_swarm_is_gone(table):
    skids = table.seat("Skids O'Toole")
    horde = table.spawn("Horde of Night", swarm=1)

    skids.fight(horde.swarm[0], token=0)
    assert (horde.swarm, horde.exhausted) == ([], False)
    skids.fight(horde, token=0)

    assert (horde.in_play, horde.exhausted) == (True, True)


@pytest.mark.parametrize("is_engaged", [False, True])
def test_each_being_of_ib_attacks_everyone_present(table, is_engaged):
    skids, daisy = table.seat("Skids O'Toole"), table.seat("Daisy Walker")
    tommy = table.seat("Tommy Muldoon", at="Study")
    beings = table.spawn("Beings of Ib", engaged_with=daisy if is_engaged else None, swarm=1)
    skids.gain_resource()

    table.phase("enemy")
    skids.choose(skids, skids)

    assert (skids.horror, daisy.horror, tommy.horror, beings.exhausted) == (2, 2, 0, True)


@pytest.mark.parametrize(("place", "reached"), [("Sarnath", "Sarnath"), ("Kadatheron", "Ruins of Ib")])
def test_the_beings_hunt_only_among_ruins(table, place, reached):
    skids = table.seat("Skids O'Toole", at=place)
    beings = table.spawn("Beings of Ib", at="Ruins of Ib")

    table.phase("enemy")

    assert (beings.at.name, beings.engaged, skids.horror) == (reached, None, place == reached)


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (1, (2, 2, 2, 0, False)),
        (2, (3, 3, 2, 0, False)),
        (3, (3, 3, 2, 0, False)),
        (4, (3, 3, 4, 0, False)),
        (5, (3, 3, 4, 0, False)),
        (6, (3, 3, 4, 1, True)),
    ],
)
def test_the_priests_grow_with_the_signs(table, dreamlands, found, expected):
    dreamlands("Timeless", signs=found)
    priest = table.find("Priest of a Thousand Masks")

    numbers = [value(priest) for value in (values.fight, values.evade, values.health, values.enemy_damage)]

    assert (*numbers, values.has_keyword(priest, Keyword.RETALIATE)) == expected


def test_a_nightgaunt_follows_the_ship_with_its_wounds_and_attachments(table, dreamlands, sail):
    (daisy,) = dreamlands("Oriab")
    nightgaunt = table.spawn("Tenebrous Nightgaunt", engaged_with=daisy, damage=2, exhausted=True)
    attachment = table.attach("Nothing", nightgaunt)

    sail("Forbidden")
    assert table.labels == ["Ilek-Vad", "Zulan-Thek"]
    daisy.choose("Zulan-Thek")

    assert (nightgaunt.at.name, nightgaunt.engaged, nightgaunt.exhausted) == ("Zulan-Thek", None, False)
    assert (nightgaunt.damage, nightgaunt.attachments) == (2, [attachment])


@pytest.mark.parametrize(
    ("name", "swarm", "expected"),
    [
        ("Pack of Vooniths", 1, (1, 1)),
        ("Pack of Vooniths", 0, (3, 3)),
        ("Nightriders", 1, (2, 5)),
        ("Nightriders", 0, (2, 2)),
    ],
)
def test_a_host_changes_when_it_is_alone(table, name, swarm, expected):
    host = table.spawn(name, engaged_with=table.seat("Skids O'Toole"), swarm=swarm)

    assert {(values.fight(member), values.evade(member)) for member in [host, *host.swarm]} == {expected}


@pytest.mark.parametrize(("evades_host", "left"), [(True, 0), (False, 1)])
def test_an_evaded_nightrider_is_discarded(table, evades_host, left):
    skids = table.seat("Skids O'Toole")
    riders = table.spawn("Nightriders", engaged_with=skids, swarm=1)

    skids.evade(riders if evades_host else riders.swarm[0], token=+1)

    assert [enemy.exhausted for enemy in table.game.enemies] == [True] * left
    assert len(skids.deck) == 20


def test_a_host_and_its_swarm_card_are_two_enemies_to_a_machete(table):
    roland = table.seat("Roland Banks", in_play=["Machete"])
    (vooniths,) = table.spawn("Pack of Vooniths", engaged_with=roland, swarm=1).swarm

    roland.use("Machete", target=vooniths, token=0)

    assert (table.last_test, vooniths.damage, vooniths.in_play) == ((True, 5, 1), 1, True)


def test_nightriders_drawn_as_if_elsewhere_are_left_there(table):
    study = table.location("Study", clues=2)
    luke = table.seat("Luke Robinson", at="06015a", hand=["Drawn to the Flame"])
    (riders,) = table.stack_encounters("Nightriders")

    luke.play_elsewhere("Drawn to the Flame")

    assert (luke.at.name, luke.clues, len(luke.deck)) == ("Dream-Gate", 2, 19)
    assert [(enemy.at, enemy.engaged) for enemy in [riders, *riders.swarm]] == [(study, None)] * 2


def test_an_automatic_evasion_is_no_success_and_so_exhausts_the_manticore(table):
    wendy = table.seat("Wendy Adams", hand=["Cunning Distraction"])
    manticore = table.spawn("Stalking Manticore", engaged_with=wendy)

    wendy.play("Cunning Distraction")

    assert (manticore.exhausted, manticore.engaged) == (True, None)


def test_a_nightgaunt_that_follows_the_ship_enters_play_again_and_engages_at_the_port(table, sail):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    table.set_up("2a")
    tony.choose("Leave")
    nightgaunt = table.spawn("Tenebrous Nightgaunt", at="Skai River")

    sail("Oriab")
    tony.use("Bounty Contracts")
    tony.choose(3)
    tony.decline()  # No bounty for the Nightriders.

    assert (nightgaunt.count("bounties"), nightgaunt.engaged, nightgaunt.at.name) == (3, tony.card, "Baharna")
