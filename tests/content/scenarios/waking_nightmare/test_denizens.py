import pytest

from arkham.content.scenarios.waking_nightmare.infestation import BAG, SET_ASIDE
from arkham.rules import values
from arkham.rules.terms import Skill, Zone

DOCTOR = "Dr. Shivani Maheswaran"
RANDOLPH = "Randolph Carter (Chained to the Waking World)"


def test_randolph_adds_willpower_and_intellect_and_draws_for_an_elder_thing(table):
    tommy = table.seat("Tommy Muldoon", in_play=[RANDOLPH])
    assert [values.skill(tommy.card, skill) for skill in Skill] == [4, 4, 4, 2]

    tommy.test("combat", 1, token="tablet")
    tommy.test("combat", 1, token="elder thing")
    tommy.use(tommy.find(RANDOLPH))

    assert len(tommy.hand) == 2
    assert tommy.find(RANDOLPH).exhausted


def test_the_doctor_sends_a_suspicious_orderly_away(table):
    tommy = table.seat("Tommy Muldoon", in_play=[DOCTOR])
    first, _ = (table.spawn("Suspicious Orderly", engaged_with=tommy) for _ in range(2))

    tommy.use(DOCTOR, target=first)

    assert (first.exhausted, first.engaged, tommy.actions) == (True, None, 3)
    assert not tommy.can("use", DOCTOR)


def test_the_doctor_cannot_send_away_a_corrupted_orderly_or_someone_elses(table):
    tommy, agnes = table.seat("Tommy Muldoon", in_play=[DOCTOR]), table.seat("Agnes Baker")
    table.spawn("Corrupted Orderly", engaged_with=tommy)
    table.spawn("Suspicious Orderly", engaged_with=agnes)

    assert not tommy.can("use", DOCTOR)


@pytest.mark.parametrize("token", ["skull", "cultist", "tablet"])
def test_the_doctor_gives_herself_up_to_cancel_anyones_infestation_token(table, hospital, infested, token):
    tommy, skids = hospital(agenda=2, players=2, doctor=True)
    table.put(tommy, "Records Office")
    table.rig(token, BAG)

    skids.encounter("Outbreak")  # In the infested Waiting Room, where a tablet is a skull.
    tommy.use(DOCTOR)

    assert table.find(DOCTOR).zone is Zone.REMOVED
    assert (infested(), table.game.enemies, len(table.game.bags[BAG])) == ({"Waiting Room"}, [], 7)


def test_a_tablet_away_from_the_infestation_is_harmless_and_not_the_doctors_business(table, hospital):
    [tommy] = hospital(agenda=2, doctor=True)
    table.put(tommy, "Records Office")
    table.rig("tablet", BAG)

    tommy.encounter("Outbreak")

    assert (table.game.enemies, table.game.bags[SET_ASIDE]) == ([], ("tablet",))


def test_an_outbreak_at_an_infested_location_turns_a_tablet_into_a_skull(table, hospital):
    [tommy] = hospital(agenda=2)
    table.rig("tablet", BAG)

    tommy.encounter("Outbreak")
    tommy.choose("Spider of Leng")

    assert table.find("Spider of Leng").engaged is tommy.card
    assert table.game.bags[SET_ASIDE] == ("tablet",)


def test_a_suspicious_orderly_only_stops_you_investigating(table):
    tommy, agnes = table.seat("Tommy Muldoon", in_play=["Flashlight", "Knife"]), table.seat("Agnes Baker")
    orderly = tommy.encounter("Suspicious Orderly")

    assert not tommy.can("investigate")
    assert not tommy.can("fight")
    assert not tommy.can("use")
    tommy.gain_resource()
    table.phase("enemy")
    assert not any("attacks" in line for line in table.log)
    assert not orderly.exhausted
    table.begin_turn(agnes)
    assert agnes.can("investigate")

    table.begin_turn(tommy)
    tommy.evade(orderly, token=0)
    assert tommy.can("investigate")


def test_a_suspicious_orderly_takes_no_damage(table):
    tommy = table.seat("Tommy Muldoon", hand=["Dynamite Blast"])
    orderly = table.spawn("Suspicious Orderly", engaged_with=tommy)

    tommy.play("Dynamite Blast")

    assert (orderly.damage, tommy.damage) == (0, 3)


@pytest.mark.parametrize(
    ("is_infested", "commit", "dealt"), [(True, [], 0), (True, ["Vicious Blow"], 1), (False, [], 1)]
)
def test_a_corrupted_orderly_shrugs_off_one_damage_at_an_infested_location(table, is_infested, commit, dealt):
    tommy = table.seat("Tommy Muldoon", hand=commit)
    tommy.at.damage = int(is_infested)
    orderly = table.spawn("Corrupted Orderly", engaged_with=tommy)

    tommy.fight(orderly, token=0, commit=commit)

    assert (orderly.in_play, orderly.damage) == (True, dealt)
