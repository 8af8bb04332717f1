import pytest

SKIDS = '"Skids" O\'Toole'
ENEMIES = ["Mob Enforcer", "Silver Twilight Acolyte", "Stubborn Detective"]


def names(cards):
    return [card.name for card in cards]


def test_amnesia_leaves_one_card_of_your_choice(table):
    roland = table.seat("Roland Banks", hand=["Knife", "Dodge", "Guts"])

    roland.draw_card("Amnesia")
    roland.choose("Dodge")

    assert names(roland.hand) == ["Dodge"]
    assert sorted(names(roland.discard)) == ["Amnesia", "Guts", "Knife"]


@pytest.mark.parametrize(
    ("hand", "kept"),
    [
        ([], []),
        (["Knife"], ["Knife"]),
        (["Knife", "Knife"], ["Knife"]),
        (["Knife", "Dark Memory", "Guts"], ["Dark Memory"]),
    ],
)
def test_amnesia_with_no_choice_to_make(table, hand, kept):
    agnes = table.seat("Agnes Baker", hand=hand)

    agnes.draw_card("Amnesia")

    assert names(agnes.hand) == kept


def test_paranoia_drawn_in_upkeep_leaves_that_phases_resource(table):
    roland, daisy = table.seat("Roland Banks", deck=["Paranoia"], resources=9), table.seat("Daisy Walker")

    table.phase("upkeep")

    assert (roland.resources, daisy.resources, names(roland.discard)) == (1, 6, ["Paranoia"])


@pytest.mark.parametrize(("skill", "base"), [("willpower", 3), ("intellect", 3), ("combat", 4), ("agility", 2)])
def test_haunted_lowers_every_skill(table, skill, base):
    roland = table.seat("Roland Banks")
    roland.draw_card("Haunted")

    roland.test(skill, 1, token=0)

    assert table.last_test[1] == base - 1


def test_haunted_leaves_others_alone(table):
    roland = table.seat("Roland Banks")
    table.seat("Daisy Walker").draw_card("Haunted")

    roland.test("combat", 1, token=0)

    assert table.last_test[1] == 4


@pytest.mark.parametrize("name", ["Haunted", "Psychosis", "Hypochondria"])
@pytest.mark.parametrize("bearer", [0, 1])
def test_anyone_here_can_spend_two_actions_to_end_an_affliction(table, name, bearer):
    roland, _ = table.seat("Roland Banks"), table.seat("Daisy Walker")
    weakness = table.seats[bearer].draw_card(name)
    assert table.seats[bearer].threat_area == [weakness]

    roland.use(weakness)

    assert (roland.actions, table.seats[bearer].discard) == (1, [weakness])


@pytest.mark.parametrize("name", ["Haunted", "Psychosis", "Hypochondria"])
def test_an_affliction_cannot_be_ended_from_afar_or_with_one_action(table, name):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", at="Hallway")
    assert not roland.can("use", daisy.draw_card(name))

    roland.actions = 1
    assert not roland.can("use", roland.draw_card(name))


@pytest.mark.parametrize(
    ("name", "taken", "suffered"),
    [
        ("Psychosis", (0, 2), (1, 2)),
        ("Psychosis", (2, 0), (2, 0)),
        ("Hypochondria", (2, 0), (2, 1)),
        ("Hypochondria", (0, 2), (0, 2)),
    ],
)
def test_one_kind_of_harm_brings_one_point_of_the_other(table, name, taken, suffered):
    roland, daisy = table.seat("Roland Banks", in_play=[name]), table.seat("Daisy Walker")

    roland.take(*taken)
    daisy.take(*taken)

    assert (roland.damage, roland.horror) == suffered
    assert (daisy.damage, daisy.horror) == taken


@pytest.mark.parametrize(
    ("name", "taken", "suffered"), [("Psychosis", (0, 1), (1, 0)), ("Hypochondria", (1, 0), (0, 1))]
)
def test_harm_assigned_to_an_ally_still_brings_direct_harm(table, name, taken, suffered):
    roland = table.seat("Roland Banks", in_play=[name, "Beat Cop"])

    roland.take(*taken)
    roland.choose("Beat Cop")

    assert (roland.damage, roland.horror) == suffered


def test_hypochondria_answers_damage_dealt_straight_to_your_ally(table):
    roland = table.seat("Roland Banks", in_play=["Hypochondria", "Beat Cop (2)"])
    table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use("Beat Cop (2)")

    assert roland.horror == 1


def test_hypochondria_ignores_damage_to_a_swarm_card_from_your_deck(table):
    roland = table.seat("Roland Banks", in_play=["Hypochondria"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=roland, swarm=1)

    roland.fight(zoog.swarm[0], token=0)

    assert (zoog.swarm, roland.horror) == ([], 0)


@pytest.mark.parametrize("name", ENEMIES)
def test_an_enemy_weakness_spawns_engaged_with_its_bearer(table, name):
    table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker")

    assert daisy.draw_card(name).engaged is daisy.card


@pytest.mark.parametrize("name", ENEMIES)
def test_an_enemy_weakness_hunts_its_bearer_past_everyone_else(table, name):
    roland, daisy = table.seat("Roland Banks", at="Hallway"), table.seat("Daisy Walker", at="Attic")
    enemy = table.spawn(name, at="Cellar", bearer=daisy)

    table.phase("enemy")
    assert (enemy.at.name, enemy.engaged, roland.damage) == ("Hallway", None, 0)

    table.phase("enemy")
    assert (enemy.engaged, daisy.damage) == (daisy.card, 1)


@pytest.mark.parametrize("bearer", [0, 1])
def test_the_mob_enforcer_is_paid_off_and_not_defeated(table, bearer):
    table.location("Study", clues=1)
    roland, _ = table.seat("Roland Banks"), table.seat("Daisy Walker")
    enforcer = table.seats[bearer].draw_card("Mob Enforcer")

    roland.use(enforcer)

    assert (roland.resources, roland.actions, roland.damage, table.prompt) == (1, 2, 0, None)
    assert table.seats[bearer].discard == [enforcer]


def test_the_mob_enforcer_wants_four_resources_in_person(table):
    roland = table.seat("Roland Banks")
    assert not roland.can("use", table.spawn("Mob Enforcer", at="Hallway"))

    roland.resources = 3
    assert not roland.can("use", roland.draw_card("Mob Enforcer"))


def test_each_of_the_acolytes_attacks_adds_doom(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    roland.draw_card("Silver Twilight Acolyte")
    table.spawn("Swarm of Rats", engaged_with=daisy)

    roland.gain_resource()
    table.phase("enemy")

    assert (roland.damage, daisy.damage, table.game.agenda.doom) == (2, 1, 2)


def test_the_acolytes_doom_does_not_advance_the_agenda(table):
    roland = table.seat("Roland Banks")
    agenda = table.on_table("Hospital of Horrors")
    agenda.doom = 7
    roland.draw_card("Silver Twilight Acolyte")

    roland.gain_resource()

    assert (agenda.doom, table.game.agenda) == (8, agenda)


@pytest.mark.parametrize(("place", "works"), [("Practice Room", False), ("Hallway", True)])
def test_the_detective_blanks_every_investigator_at_his_location(table, place, works):
    skids, roland = table.seat(SKIDS), table.seat("Roland Banks", at=place)
    roland.draw_card("Stubborn Detective")

    assert skids.can("use", SKIDS) == works
    skids.test("willpower", 1, token="elder sign")
    assert (table.last_test[1], skids.resources) == ((4, 7) if works else (2, 5))


def test_the_detective_takes_daisys_action_but_not_her_assets_text(table):
    daisy = table.seat("Daisy Walker", in_play=["Medical Texts"])
    table.spawn("Stubborn Detective", exhausted=True)

    daisy.use("Medical Texts", token=0)

    assert daisy.actions == 2


def test_roland_has_his_ability_back_on_defeating_the_detective(table):
    table.location("Study", clues=1)
    roland = table.seat("Roland Banks")
    detective = table.spawn("Stubborn Detective", engaged_with=roland, damage=1)

    roland.fight(detective, token=0)
    roland.use("Roland Banks")

    assert roland.clues == 1
