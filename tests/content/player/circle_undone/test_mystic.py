import pytest

from arkham.rules import do, values
from arkham.rules.slots import is_overfull
from arkham.rules.terms import WILLPOWER
from tests.content.player.openings import begin_the_game
from tests.rules.props import asset, enemy, lay_map, names

BRUTE = enemy("Brute", health=9)
CHARM = asset("Charm", slots=["arcane"])
VERMIS, DAYANA = "De Vermis Mysteriis", "Dayana Esperence"


@pytest.mark.parametrize(("tarot", "willpower"), [("Four of Cups", 4), ("The Hierophant • V", 3)])
def test_a_tarot_enters_from_the_opening_hand(table, tarot, willpower):
    daisy = table.seat("Daisy Walker", deck=[tarot], deck_size=5)

    begin_the_game(table)
    daisy.decline()
    daisy.use(tarot)

    assert (names(daisy.assets), daisy.resources, values.skill(daisy.card, WILLPOWER)) == ([tarot], 5, willpower)


@pytest.mark.parametrize("held", [["Scrying"] * 3, ["Holy Rosary"] * 3, ["Scrying", "Holy Rosary", "Holy Rosary"]])
def test_the_hierophant_pools_three_arcane_slots_and_the_accessory(table, held):
    daisy = table.seat("Daisy Walker", in_play=["The Hierophant • V", *held], hand=["Shrivelling", "Holy Rosary"])

    daisy.play("Shrivelling")
    assert table.prompt is None
    daisy.play("Holy Rosary")
    daisy.choose("Shrivelling")

    assert names(daisy.discard) == ["Shrivelling"]


@pytest.mark.parametrize(
    ("extra", "third", "fits"),
    [
        ("Sign Magick", "Scrying", True),
        ("Sign Magick (3)", "Protective Incantation", True),
        ("Sign Magick", "Enchanted Blade", False),
        ("Familiar Spirit", "Scrying", True),
        ("Familiar Spirit", "Protective Incantation", False),
    ],
)
def test_slots_for_spells_and_rituals(table, extra, third, fits):
    daisy = table.seat("Daisy Walker", in_play=[extra, CHARM, CHARM, third])

    assert is_overfull(daisy.card) is not fits


def test_sign_magick_3_chains_a_different_spell_for_no_action(table):
    daisy = table.seat("Daisy Walker", in_play=["Sign Magick (3)", "Shrivelling", "Shrivelling (3)", "Clairvoyance"])
    daisy.location.clues = 2
    table.spawn(BRUTE, engaged_with=daisy)

    daisy.use("Shrivelling (3)", token=-1)
    daisy.use("Sign Magick", token=-1)

    assert (daisy.clues, daisy.actions, daisy.damage, daisy.find("Clairvoyance").uses) == (2, 2, 0, 2)


@pytest.mark.parametrize(
    ("spell", "token", "test", "stats"),
    [
        ("Wither", 0, (True, 3, 3), (3, 9, 3)),
        ("Wither", "skull", (True, 3, 2), (2, 9, 2)),
        ("Wither (4)", "tablet", (True, 5, 2), (2, 8, 2)),
    ],
)
def test_wither_weakens_for_the_turn(table, spell, token, test, stats):
    daisy = table.seat("Daisy Walker", in_play=[spell])
    brute = table.spawn(BRUTE, engaged_with=daisy)

    daisy.use("Wither", token=token)
    assert (table.last_test, brute.damage) == (test, 1)
    assert (values.fight(brute), values.health(brute), values.evade(brute)) == stats
    table.end_turn()

    assert values.fight(brute) == 3


def test_wither_stacks_but_never_below_one(table):
    daisy = table.seat("Daisy Walker", in_play=["Wither"])
    brute = table.spawn(BRUTE, engaged_with=daisy)

    for _ in range(3):
        daisy.use("Wither", token="skull")

    assert (values.fight(brute), values.evade(brute)) == (1, 1)


@pytest.fixture
def rooms(table):
    rooms = lay_map(table, "ABCD")
    for room in rooms:
        room.clues = 2
    return rooms


def test_05158_ruling_sixth_sense_looks_next_door_and_meets_no_enemy(table, rooms):
    daisy = table.seat("Daisy Walker", in_play=["Sixth Sense"])
    brute = table.spawn(BRUTE, at=rooms[1])

    daisy.use("Sixth Sense", token="skull")
    assert table.labels == ["Room B", "Only here"]
    daisy.choose("Room B")

    assert ([room.clues for room in rooms], daisy.at, brute.engaged) == ([2, 1, 2, 2], rooms[0], None)


def test_sixth_sense_without_a_symbol_stays_at_home(table, rooms):
    daisy = table.seat("Daisy Walker", in_play=["Sixth Sense"])

    daisy.use("Sixth Sense", token=0)

    assert (table.last_test, rooms[0].clues) == ((True, 3, 2), 1)


@pytest.mark.parametrize(("shroud", "difficulty"), [("Keep", 4), ("Use", 2)])
def test_sixth_sense_takes_either_shroud(table, rooms, shroud, difficulty):
    daisy = table.seat("Daisy Walker", in_play=["Sixth Sense"])
    table.attach("Obscuring Fog", rooms[0])

    daisy.use("Sixth Sense", token="skull")
    daisy.choose("Room B", shroud)

    assert (table.last_test[1:], len(rooms[0].attachments)) == ((3, difficulty), 1)


def test_05322_ruling_both_locations_are_investigated_and_both_answer(table, rooms):
    daisy = table.seat("Daisy Walker", in_play=["Sixth Sense (4)"])
    fog = table.attach("Obscuring Fog", rooms[2])

    daisy.use("Sixth Sense", token="skull")
    assert table.labels == ["Room B", "Room C", "Only here"]
    daisy.choose("Room C", "Keep", "Discover clues")

    assert (table.last_test, [room.clues for room in rooms], fog.in_play) == ((True, 5, 2), [1, 2, 1, 2], False)


def test_05322_ruling_the_chosen_locations_reaction_can_be_used(table):
    daisy = table.seat("Daisy Walker", at="Stairwell", in_play=["Sixth Sense (4)"])
    ward = table.location("Experimental Therapies Ward", clues=1)
    table.location("Waiting Room")

    daisy.use("Sixth Sense", token="skull")
    daisy.choose(ward)
    daisy.use(ward)
    daisy.choose("Use shroud 2")

    assert (table.last_test, daisy.horror, daisy.clues) == ((True, 5, 2), 1, 1)


@pytest.mark.parametrize(("end", "taken"), [("Top", "Knife"), ("Bottom", "Filler")])
def test_scroll_of_secrets_3_reads_either_end(table, end, taken):
    daisy = table.seat("Daisy Walker", in_play=["05189"], deck=["Knife"])

    daisy.use("05189")
    daisy.choose("Daisy", end, "hand")

    assert (names(daisy.hand), daisy.assets[0].uses) == ([taken], 3)


@pytest.mark.parametrize(("ability", "spent"), [("slash", 0), ("empowered", 1), ("blazing", 2)])
def test_enchanted_blade_3(table, ability, spent):
    daisy = table.seat("Daisy Walker", in_play=["05193"])
    brute = table.spawn(BRUTE, engaged_with=daisy)

    daisy.use("05193", ability=ability, token=0)

    assert (table.last_test, brute.damage, daisy.assets[0].uses) == ((True, 4 + spent, 3), 1 + spent, 4 - spent)


def test_de_vermis_replays_an_event_once(table):
    roland = table.seat("Roland Banks", in_play=[VERMIS], discard=["Working a Hunch", "Emergency Cache"])
    roland.location.clues = 1
    assert not roland.can("use", VERMIS, "Emergency Cache")

    roland.use(VERMIS, "Working a Hunch")

    assert (roland.clues, roland.resources, roland.assets[0].doom) == (1, 4, 1)
    assert (roland.find("Working a Hunch").zone, table.game.effects) == ("removed", ())


def test_05235_ruling_an_attached_event_is_removed_only_when_it_would_be_discarded(table, rooms):
    roland = table.seat("Roland Banks", in_play=[VERMIS], discard=["Barricade"])

    roland.use(VERMIS, "Barricade")
    assert names(rooms[0].attachments) == ["Barricade"]
    roland.move(rooms[1])

    assert roland.find("Barricade").zone == "removed"


def test_dayana_keeps_a_spell_to_be_played_again(table):
    daisy = table.seat("Daisy Walker", in_play=[DAYANA], hand=["Voice of Ra", "Blinding Light", "Emergency Cache"])
    dayana = daisy.assets[0]
    assert not daisy.can("use", DAYANA, "Emergency Cache")
    daisy.use(DAYANA, "Voice of Ra")
    assert not daisy.can("use", DAYANA)

    daisy.play("Voice of Ra", token=[0, 1, -1])

    assert (daisy.resources, names(dayana.beneath), dayana.uses) == (6, ["Voice of Ra"], 2)
    assert not daisy.can("play", "Voice of Ra")


def test_dayanas_fast_event_answers_its_trigger_and_goes_when_she_does(table):
    daisy = table.seat("Daisy Walker", in_play=[DAYANA], hand=["Ward of Protection"])
    daisy.use(DAYANA, "Ward of Protection")

    daisy.encounter("Ancient Evils")
    daisy.play("Ward of Protection")
    daisy.choose(DAYANA)

    assert (table.game.agenda.doom, sorted(names(daisy.discard))) == (0, [DAYANA, "Ward of Protection"])


def test_dayana_needs_a_secret(table):
    daisy = table.seat("Daisy Walker", in_play=[DAYANA], hand=["Voice of Ra"])
    daisy.use(DAYANA, "Voice of Ra")

    table.run(lambda: do.add_uses(daisy.assets[0], -3))

    assert not daisy.can("play", "Voice of Ra")
