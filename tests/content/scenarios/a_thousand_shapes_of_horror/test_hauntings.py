import pytest

from arkham.rules import do, values
from arkham.rules.terms import Skill


@pytest.mark.parametrize("horror", [1, 3])
def test_the_silver_key_cancels_one_horror_a_round(table, horror):
    daisy = table.seat("Daisy Walker", in_play=["06189"])
    daisy.take(damage=1)

    daisy.take(horror=horror)
    daisy.use("The Silver Key")
    daisy.take(horror=1)

    assert (daisy.damage, daisy.horror, daisy.find("06189").exhausted) == (1, horror, True)


def test_the_apparition_weakens_its_victim_beside_the_unnamable(table, house):
    daisy, tommy = house(2, agenda=2)
    apparition = daisy.encounter("Indescribable Apparition")

    def skills(seat):
        return [values.skill(seat.card, skill) for skill in Skill]

    assert skills(daisy) == [3, 5, 2, 2]
    table.find("06169b").at = daisy.at
    assert (skills(daisy), skills(tommy)) == ([2, 4, 1, 1], [3, 3, 4, 2])
    daisy.use(apparition)
    assert (skills(daisy), daisy.actions) == ([3, 5, 2, 2], 1)


@pytest.mark.parametrize(("enemies", "horror"), [(0, 1), (1, 2), (3, 3)])
def test_glowing_eyes_count_the_threat_area_up_to_three(table, enemies, horror):
    daisy = table.seat("Daisy Walker")
    eyes = daisy.encounter("Glowing Eyes")
    for _ in range(enemies):
        table.spawn("Swarm of Rats", engaged_with=daisy)

    table.phase("upkeep")

    assert (daisy.horror, table.game.encounter_discard) == (horror, [eyes])


def test_glowing_eyes_count_a_hidden_treachery_but_no_massive_enemy(table, house):
    [daisy] = house(agenda=3, at="Upstairs Hallway")
    daisy.encounter("Glowing Eyes")
    daisy.encounter("06087")

    table.phase("upkeep")

    assert daisy.horror == 2


@pytest.mark.parametrize(("newcomer", "kept"), [("Night Terrors", 0), ("Swarm of Rats", 0), ("Obscuring Fog", 1)])
def test_deceptive_memories_cost_a_card_for_each_newcomer(table, newcomer, kept):
    daisy, tommy = table.seat("Daisy Walker", hand=["Knife"]), table.seat("Tommy Muldoon", hand=["Knife"])
    daisy.encounter("Deceptive Memories")
    tommy.encounter(newcomer)
    assert (len(daisy.hand), len(tommy.hand)) == (1, 1)

    daisy.encounter(newcomer)

    assert len(daisy.hand) == kept


def test_deceptive_memories_ignore_an_asset_entering_the_play_area(table):
    daisy = table.seat("Daisy Walker", hand=["Knife", "Flashlight"])
    daisy.encounter("Deceptive Memories")

    daisy.play("Knife")

    assert len(daisy.hand) == 1


@pytest.mark.parametrize("token", [0, -1])
def test_deceptive_memories_yield_to_willpower(table, token):
    daisy = table.seat("Daisy Walker")
    memories = daisy.encounter("Deceptive Memories")

    daisy.use(memories, token=token)

    assert memories.in_play == (token == -1)


@pytest.mark.parametrize("token", [0, -1])
def test_secrets_silence_only_the_free_abilities_of_locations(table, house, token):
    daisy, tommy = house(2, at="Bedroom")
    daisy.clues = 2
    daisy.encounter("Glimpse of the Underworld")

    tommy.encounter("Secrets in the Attic", token=token)

    assert (tommy.horror, daisy.can("use", "Bedroom", ability="search")) == (-token, token == 0)
    assert daisy.can("use", "Bedroom", ability="rest")
    assert daisy.can("use", "Glimpse of the Underworld")


def test_secrets_fade_one_copy_a_round(table):
    daisy = table.seat("Daisy Walker")
    copies = [daisy.encounter("Secrets in the Attic", token=-1) for _ in range(2)]

    for left in (1, 0):
        table.phase("upkeep")
        assert sum(copy.in_play for copy in copies) == left


@pytest.mark.parametrize(("agenda", "kept"), [(1, 3), (2, 2), (3, 1)])
def test_deceptive_memories_count_each_swarm_card(table, house, agenda, kept):
    daisy, tommy = house(2, agenda)
    for _ in range(4):
        daisy.give("Knife")
    daisy.encounter("Deceptive Memories")
    tommy.encounter("Swarm of Rats")
    assert len(daisy.hand) == 4

    rats = daisy.encounter("Swarm of Rats")

    assert len(daisy.hand) == kept
    table.run(lambda: do.add_swarm(rats, 1))
    assert len(daisy.hand) == kept - 1
