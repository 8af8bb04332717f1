import pytest

from arkham.rules import do, values
from arkham.rules.declare import at
from arkham.rules.events import TurnEnds
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER
from tests.content.player.rogue_props import BOSS, DAISY, SKIDS, THUG, next_turn
from tests.content.player.seeker_props import BOOK, CELLAR, FILLER, IDOL, numbered, rooms
from tests.rules import props
from tests.rules.props import names


def mind(seat):
    return values.skill(seat.card, WILLPOWER), values.skill(seat.card, INTELLECT)


def test_arcane_enlightenment_holds_a_tome(table):
    daisy = table.seat(DAISY, in_play=["60205", "Knife", "Flashlight"], hand=["60206"])
    daisy.play("60206")
    assert (len(daisy.assets), values.hand_size(daisy.card), table.prompt) == (4, 9, None)


@pytest.mark.parametrize(("held", "skills"), [(4, (3, 5)), (5, (3, 6)), (10, (4, 6)), (14, (4, 6)), (15, (4, 7))])
def test_celaeno_fragments(table, held, skills):
    assert mind(table.seat(DAISY, in_play=["60206"], hand=[FILLER] * held)) == skills


@pytest.mark.parametrize(("answer", "damage", "evaded"), [("Evade", 0, True), ("Deal", 2, False)])
def test_the_lesser_disc_of_itzamna(table, answer, damage, evaded):
    daisy = table.seat(DAISY, in_play=["60207"])
    daisy.encounter(BOSS)
    thug = daisy.encounter(THUG)
    daisy.use("60207")
    daisy.choose(answer)
    assert (thug.damage, thug.exhausted, thug.engaged is None, daisy.assets) == (damage, evaded, evaded, [])


def test_the_lesser_encyclopedia_spends_secrets(table):
    daisy, skids = table.seat(DAISY, in_play=["60208"]), table.seat(SKIDS)
    daisy.use("60208", skids)
    daisy.choose("Willpower")
    assert (mind(skids), daisy.find("60208").uses) == ((4, 3), 4)


@pytest.mark.parametrize(("secrets", "held", "translated"), [(1, 9, True), (2, 9, False), (1, 8, False)])
def test_translating_the_tome(table, secrets, held, translated):
    daisy = table.seat(DAISY, in_play=["60210"], hand=[FILLER] * held)
    daisy.find("60210").uses = secrets
    daisy.use("60210")
    if translated:
        daisy.choose("Yes")
    assert (len(daisy.hand), len(daisy.discard)) == (held + 1, translated)
    assert table.game.record == ("you have translated the tome",) * translated


@pytest.mark.parametrize(("held", "left"), [(4, 0), (8, 1), (12, 2), (16, 2)])
def test_dark_knowledge_is_quicker_with_a_full_hand(table, held, left):
    skids = table.seat(SKIDS, in_play=["60229"], hand=[FILLER] * held, damage=2)
    thug = table.spawn(THUG, exhausted=True)
    skids.use("60229")
    assert (skids.damage, thug.damage, skids.actions) == (1, 1, left)


def test_secrets_revealed(table):
    _, there = rooms(table, 0, 2)
    skids = table.seat(SKIDS, in_play=["60230"], hand=[FILLER] * 3)
    assert not skids.can("use", "60230")
    skids.give(FILLER)
    skids.use("60230")
    skids.choose(there)
    assert (skids.at, skids.clues, skids.actions) == (there, 1, 0)


@pytest.mark.parametrize(("whitton", "depth", "skills"), [("60213", 6, (3, 6)), ("60223", 9, (4, 6))])
@pytest.mark.parametrize("occasion", ["reveal", "entry"])
def test_whitton_greene(table, whitton, depth, skills, occasion):
    table.location("Hallway")
    attic, cellar = table.location("Attic", revealed=False), table.set_aside(CELLAR)
    survey = props.asset("Survey", props.free(lambda _: do.put_location_into_play(cellar)))
    daisy = table.seat(DAISY, in_play=[whitton], deck=[*numbered(depth - 1), IDOL, BOOK])
    assert mind(daisy) == (3, 5)
    if occasion == "reveal":
        daisy.undergo(lambda: do.reveal_location(attic, daisy.card))
    else:
        daisy.use(daisy.give(survey, "play_area"))
    daisy.use(whitton)
    assert names(daisy.hand) == ["Idol"]
    daisy.play(IDOL)
    assert mind(daisy) == skills


def test_library_docent_swaps_tomes(table):
    daisy = table.seat(DAISY, in_play=["60206"], hand=["60220", "60206", BOOK], resources=2)
    daisy.play("60220")
    daisy.use("60220")
    assert (names(daisy.hand), daisy.find(BOOK).in_play, daisy.resources) == (["Celaeno Fragments"] * 2, True, 0)


def test_farsight_plays_an_event_for_no_action(table):
    rooms(table, 1, 0)
    daisy = table.seat(DAISY, in_play=["60231"], hand=["02186", *[FILLER] * 6])
    assert not daisy.can("use", "60231")
    daisy.give(BOOK)
    daisy.use("60231", "02186")
    assert (len(daisy.hand), daisy.resources, daisy.actions) == (10, 3, 3)


def test_the_funding_ruling_one_point_in_all(table):
    daisy = table.seat(DAISY, in_play=["60232", "02302", "Guard Dog"], hand=["02149"])
    daisy.play("02149")
    assert len(daisy.assets) == 4
    daisy.take(damage=1, horror=1)
    daisy.choose("Maleson")
    assert table.labels == [DAISY, "Guard Dog"]
    daisy.choose(daisy)


def test_the_necronomicon_boosts_and_draws(table):
    daisy = table.seat(DAISY, in_play=["60233"])
    daisy.test("combat", 1, token=0, pause=True)
    daisy.use("60233", ability="insight")
    table.resume()
    daisy.use("60233", ability="read_on")
    assert (table.last_test[1], len(daisy.hand), daisy.find("60233").uses) == (4, 2, 3)


def test_the_necronomicon_finds_a_distant_clue(table):
    *_, far = rooms(table, 0, 0, 2)
    daisy = table.seat(DAISY, in_play=["60233"])
    daisy.use("60233", far)
    assert (daisy.clues, daisy.find("60233").uses) == (1, 3)


def test_the_necronomicon_strikes_an_engaged_enemy(table):
    daisy = table.seat(DAISY, in_play=["60233"])
    thug, boss = table.spawn(THUG, engaged_with=daisy), table.spawn(BOSS, exhausted=True)
    assert not daisy.can("use", "60233", boss)
    daisy.use("60233", thug)
    assert (thug.damage, daisy.find("60233").uses, daisy.can("use", "60233", thug)) == (3, 2, False)


@pytest.mark.parametrize(("difficulty", "drawn"), [(6, 2), (7, 1), (9, 0)])
def test_the_upgraded_perception(table, difficulty, drawn):
    daisy = table.seat(DAISY, hand=["60228"])
    daisy.test("intellect", difficulty, token=0, commit=["60228"])
    assert len(daisy.hand) == drawn


def test_burning_the_midnight_oil_pays_even_on_a_failure(table):
    daisy = table.seat(DAISY, hand=["60214"])
    daisy.play("60214", token="auto-fail")
    assert daisy.resources == 7


@pytest.mark.parametrize(("writings", "held", "gain"), [("60215", 10, 2), ("60224", 9, 3), ("60224", 10, 4)])
def test_cryptic_writings_play_themselves_in_your_turn(table, writings, held, gain):
    daisy = table.seat(DAISY, hand=[FILLER] * held)
    daisy.draw_card(writings)
    daisy.use(writings)
    assert (daisy.resources, daisy.actions) == (5 + gain, 3)
    table.end_turn()
    daisy.draw_card(writings)
    assert table.prompt is None


def test_cryptic_writings_ruling_the_end_of_your_turn_counts(table):
    habit = props.asset("Habit", props.forced(at(TurnEnds), lambda this, _: do.draw(this.you)))
    daisy = table.seat(DAISY, in_play=[habit], deck=["60215"])
    table.end_turn()
    daisy.use("60215")
    assert daisy.resources == 7


def test_cryptic_writings_ruling_not_once_discarded(table):
    daisy = table.seat(DAISY, in_play=["06116"], deck=["60215"])
    daisy.use("06116")
    daisy.choose("Cryptic Writings")
    assert (table.prompt, daisy.resources) == (None, 5)


def test_the_lesser_extensive_research(table):
    rooms(table, 3, 0)
    daisy = table.seat(DAISY, hand=["60216", *[FILLER] * 8])
    daisy.play("60216")
    assert (daisy.clues, daisy.resources) == (2, 1)


@pytest.mark.parametrize("discarded", [0, 1, 2])
def test_occult_invocation(table, discarded):
    daisy = table.seat(DAISY, hand=["60217", *[FILLER] * 3])
    thug = table.spawn(THUG)
    daisy.play("60217", token=0)
    daisy.choose(*[FILLER, FILLER, "Done"][2 - discarded :][:2])
    assert (table.last_test[1], thug.damage, len(daisy.hand)) == (5 + discarded, 1 + discarded, 3 - discarded)


def test_the_upgraded_mind_over_matter_lasts_for_the_round(table):
    daisy = table.seat(DAISY, hand=["60226"], in_play=["05027"])
    daisy.play("60226")
    assert (values.skill(daisy.card, COMBAT), values.skill(daisy.card, AGILITY), len(daisy.hand)) == (8, 8, 1)
    next_turn(table, daisy)
    assert values.skill(daisy.card, COMBAT) == 2


@pytest.mark.parametrize(("copies", "value"), [(1, 2 + 7), (2, 2 + 7 + 7)])
def test_the_upgraded_mind_over_matter_passes_on_a_boost_to_intellect(table, copies, value):
    daisy = table.seat(DAISY, hand=[*["60226"] * copies, *[FILLER] * 5], in_play=["02187"])
    for _ in range(copies):
        daisy.play("60226")

    daisy.test("combat", 1, token=0, pause=True)
    daisy.use("02187", ability="intellect")
    table.resume()

    assert table.last_test[1] == value


def test_library_docent_plays_a_tome_from_a_backpack(table):
    daisy = table.seat(DAISY, in_play=["60206"], hand=["04037", "60220"], deck=["01031"])
    daisy.play("Backpack")
    daisy.use("Backpack")
    daisy.choose("Old Book of Lore")

    daisy.play("60220")
    daisy.use("60220")

    assert (names(daisy.hand), daisy.find("01031").in_play) == (["Celaeno Fragments"], True)
