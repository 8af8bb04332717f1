import pytest

from arkham.rules import do, values
from arkham.rules.terms import COMBAT, INTELLECT, WILLPOWER
from tests.rules.props import enemy, lay_map, names

BRUTE = enemy("Brute", health=9)


def test_03035_ruling_the_athame_helps_a_test_that_a_spell_makes(table):
    daisy = table.seat("Daisy Walker", in_play=["Spirit Athame", "Shrivelling"])
    table.spawn(BRUTE, engaged_with=daisy)

    daisy.use("Shrivelling", token=0, pause=True)
    daisy.use("Spirit Athame")

    assert (table.last_test, daisy.can("use", "Spirit Athame")) == ((True, 5, 3), False)


def test_the_athame_fights_and_that_is_no_test_on_a_spell(table):
    daisy = table.seat("Daisy Walker", in_play=["Spirit Athame", "Grounded"])
    brute = table.spawn(BRUTE, engaged_with=daisy)

    daisy.use("Spirit Athame", token=0, pause=True)

    assert (table.last_test, brute.damage, daisy.assets[0].exhausted) == ((True, 4, 3), 1, True)


def test_grounded_boosts_spells_and_takes_horror_first(table):
    daisy = table.seat("Daisy Walker", in_play=["Grounded", "Shrivelling"], hand=["Grounded"])
    table.spawn(BRUTE, engaged_with=daisy)
    assert not daisy.can("play", "Grounded")

    daisy.use("Shrivelling", token="skull", pause=True)
    daisy.use("Grounded")
    daisy.use("Grounded")
    table.resume()

    assert (table.last_test, daisy.resources) == ((True, 5, 3), 3)
    assert (daisy.horror, names(daisy.discard)) == (0, ["Grounded"])


@pytest.mark.parametrize(("doom", "answer", "gain"), [(0, "No", 0), (0, "Yes", 1), (2, "No", 2), (2, "Yes", 3)])
def test_david_renfield(table, doom, answer, gain):
    daisy = table.seat("Daisy Walker", in_play=["David Renfield"])
    daisy.assets[0].doom = doom

    daisy.use("David Renfield")
    daisy.choose(answer)

    assert (daisy.resources, values.skill(daisy.card, WILLPOWER)) == (5 + gain, 4 if gain else 3)


def test_book_of_shadows_1_buys_a_charge(table):
    roland = table.seat("Roland Banks", in_play=["Book of Shadows (1)", "Shrivelling"])

    roland.use("Book of Shadows", "Shrivelling")

    assert (roland.find("Shrivelling").uses, roland.resources, roland.actions) == (5, 4, 2)


@pytest.mark.parametrize(("seen", "horror"), [("Ancient Evils", 1), ("Rotting Remains", 1), ("Crypt Chill", 0)])
def test_scrying_3_is_free_but_may_horrify(table, seen, horror):
    daisy = table.seat("Daisy Walker", in_play=["Scrying (3)"])
    table.stack_encounters("Nothing", "Nothing", seen, "Ancient Evils")

    daisy.use("Scrying")
    daisy.choose("encounter", seen)

    assert (table.game.encounter_deck[0].name, daisy.horror, daisy.actions) == (seen, horror, 3)


@pytest.mark.parametrize(("horror", "left", "defeated"), [(3, 1, False), (6, 4, False), (7, 5, True)])
def test_st_huberts_key_saves_you_unless_the_horror_is_too_much(table, horror, left, defeated):
    roland = table.seat("Roland Banks", in_play=["St. Hubert's Key"])
    table.seat("Daisy Walker")
    assert [values.skill(roland.card, skill) for skill in (WILLPOWER, INTELLECT, COMBAT)] == [4, 4, 4]

    roland.take(horror=horror)
    roland.use("St. Hubert's Key")

    assert (roland.horror, roland.eliminated) == (left, defeated)


def test_st_huberts_key_is_no_help_against_damage(table):
    roland = table.seat("Roland Banks", in_play=["St. Hubert's Key"], horror=2)
    table.seat("Daisy Walker")

    roland.take(damage=9)

    assert roland.eliminated


@pytest.mark.parametrize(("answer", "tokens"), [("doom", (1, 0)), ("horror", (0, 2))])
def test_arcane_initiate_3(table, answer, tokens):
    daisy = table.seat("Daisy Walker", hand=["Arcane Initiate (3)"], deck=["Filler", "Shrivelling"])

    daisy.play("Arcane Initiate")
    daisy.choose(answer)
    daisy.use("Arcane Initiate")

    assert ((daisy.assets[0].doom, daisy.assets[0].horror), names(daisy.hand)) == (tokens, ["Shrivelling"])


def test_uncage_the_soul_takes_three_off_a_spell(table):
    daisy = table.seat("Daisy Walker", hand=["Uncage the Soul", "Rite of Seeking", "Knife"], resources=1)
    assert not daisy.can("play", "Uncage the Soul", "Knife")

    daisy.play("Uncage the Soul", "Rite of Seeking")

    assert (names(daisy.assets), daisy.resources, daisy.actions) == (["Rite of Seeking"], 0, 2)


@pytest.mark.parametrize(
    ("assets", "token", "left", "damage"),
    [(["Knife"], 0, ["Knife"], 0), (["Knife", "Scrying"], "skull", ["Scrying"], 0), ([], "auto-fail", [], 1)],
)
def test_astral_travel(table, assets, token, left, damage):
    far = lay_map(table, "ABC")[2]
    hidden = table.location("Attic", revealed=False)
    daisy = table.seat("Daisy Walker", hand=["Astral Travel"], in_play=assets)
    assert not daisy.can("play", "Astral Travel", hidden)

    daisy.play("Astral Travel", far, token=token)

    assert (daisy.at, names(daisy.assets), daisy.damage) == (far, left, damage)


@pytest.mark.parametrize(("storm", "value", "blast", "backlash"), [("03153", 3, 2, 1), ("52008", 5, 3, 2)])
def test_storm_of_spirits_hits_everything_there(table, storm, value, blast, backlash):
    daisy, roland = table.seat("Daisy Walker", hand=[storm]), table.seat("Roland Banks")
    target, other = table.spawn(BRUTE, engaged_with=daisy), table.spawn(BRUTE, engaged_with=roland)
    distant = table.spawn(BRUTE, at="Attic")

    daisy.play(storm, target, token="skull")

    assert (table.last_test, target.damage, other.damage, distant.damage) == ((True, value, 3), blast, blast, 0)
    assert (daisy.damage, roland.damage) == (backlash, backlash)


def test_03153_ruling_extra_damage_goes_to_the_target_alone(table):
    daisy = table.seat("Daisy Walker", hand=["Storm of Spirits"], in_play=["Lita Chantler"])
    monster = enemy("Monster", health=9, traits={"Monster"})
    target, other = table.spawn(monster, engaged_with=daisy), table.spawn(monster, engaged_with=daisy)

    daisy.play("Storm of Spirits", target, token=0)
    daisy.use("Lita Chantler")

    assert (target.damage, other.damage) == (3, 2)


def test_a_storm_that_misses_deals_the_usual_one_to_the_engaged_investigator(table):
    daisy, roland = table.seat("Daisy Walker", hand=["Storm of Spirits"]), table.seat("Roland Banks")
    brute = table.spawn(BRUTE, engaged_with=roland)

    daisy.play("Storm of Spirits", token=-1)

    assert (brute.damage, roland.damage) == (0, 1)


def test_quantum_flux(table):
    daisy = table.seat("Daisy Walker", hand=["Quantum Flux"], discard=["Knife", "Knife"], deck_size=3)

    daisy.play("Quantum Flux")

    assert (daisy.discard, len(daisy.deck), len(daisy.hand)) == ([], 4, 1)
    assert daisy.find("Quantum Flux").zone == "removed"


@pytest.mark.parametrize(
    ("recharge", "token", "charges"), [("03197", 0, 7), ("03197", "skull", 0), ("60429", 0, 8), ("60429", "skull", 5)]
)
def test_recharge(table, recharge, token, charges):
    daisy = table.seat("Daisy Walker", hand=[recharge])
    spell = table.seat("Agnes Baker", in_play=["Shrivelling"]).assets[0]

    daisy.play(recharge, spell, token=token)

    assert (spell.uses, spell.in_play) == (charges, charges > 0)


@pytest.mark.parametrize(("skill", "value"), [("willpower", 3 + 1 + 6), ("agility", 2 + 1 + 3)])
def test_torrent_of_power_takes_up_to_three_charges(table, skill, value):
    daisy = table.seat("Daisy Walker", hand=["Torrent of Power"], in_play=["Shrivelling", "Scrying"])

    daisy.test(skill, 1, token=0, commit=["Torrent of Power"])
    daisy.choose("Shrivelling", "Scrying", "Shrivelling")

    assert (table.last_test, [asset.uses for asset in daisy.assets]) == ((True, value, 1), [2, 2])


def test_seal_of_the_elder_sign_draws_nothing_and_is_removed(table):
    roland = table.seat("Roland Banks", hand=["Seal of the Elder Sign"])
    roland.location.clues, bag = 2, table.game.bags["chaos"]

    roland.test("combat", 1, commit=["Seal of the Elder Sign"])

    assert (table.last_test, table.game.bags["chaos"]) == ((True, 4 + 1 + 2, 1), bag)
    assert roland.find("Seal of the Elder Sign").zone == "removed"


def test_03033_ruling_uncage_the_soul_plays_the_painted_world_as_any_event(table):
    hand = ["Uncage the Soul", "The Painted World"]
    sefina = table.seat("Sefina Rousseau", hand=hand, discard=["Hot Streak (4)"], resources=0)
    table.run(lambda: do.put_beneath(sefina.discard[0], sefina.card))

    sefina.play("Uncage the Soul")

    assert sefina.resources == 10
