import pytest

from arkham.content.common.effects import search_and_draw
from arkham.rules import piles, values
from arkham.rules.terms import Zone
from tests.content.player.rogue_props import DAISY, SKIDS, THUG
from tests.content.player.seeker_props import CELLAR, FILLER, clues_on, rooms
from tests.rules import props
from tests.rules.props import names

MALESON = "Dr. William T. Maleson"
WINDFALL = props.treachery("Windfall", props.revelation(props.earn))


def test_laboratory_assistant(table):
    daisy = table.seat(DAISY, hand=["02020"])
    daisy.play("02020")
    daisy.use("02020")
    assert (len(daisy.hand), values.hand_size(daisy.card)) == (2, 10)


@pytest.mark.parametrize(("token", "identified"), [(-1, True), (-2, False)])
def test_identifying_the_solution(table, token, identified):
    daisy = table.seat(DAISY, in_play=["02021"])
    daisy.use("02021", token=token)
    assert ("you have identified the solution" in table.game.record) is identified
    assert (len(daisy.hand), len(daisy.discard)) == (2 * identified, identified)


def test_the_restorative_and_empowering_solutions(table):
    daisy = table.seat(DAISY, in_play=["02262", "51004"])
    skids = table.seat(SKIDS, damage=3)
    assert not daisy.can("use", "02262", daisy)
    daisy.use("02262", skids)
    daisy.use("51004", skids)
    assert (skids.damage, skids.resources, len(skids.hand)) == (1, 7, 1)
    assert (daisy.find("02262").uses, daisy.find("51004").uses, daisy.find("51004").exhausted) == (3, 2, True)


def test_the_acidic_and_freezing_solutions(table):
    daisy = table.seat(DAISY, in_play=["02263", "02264"])
    thug = table.spawn(THUG, engaged_with=daisy)
    daisy.use("02263", token=-3)
    assert (table.last_test, thug.damage) == ((True, 3, 3), 3)
    daisy.use("02264", token=-3)
    assert (table.last_test, thug.exhausted) == ((True, 3, 3), True)


def test_pathfinder_ruling_it_is_no_move_action(table):
    _, second, third = rooms(table, 0, 0, 0)
    skids = table.seat(SKIDS, in_play=["02108", "Frozen in Fear"])
    table.spawn(THUG, at=second)
    skids.use("02108", second)
    assert (skids.at, skids.actions) == (second, 3)
    skids.find("02108").exhausted = False
    assert not skids.can("use", "02108", third)


def test_art_student(table):
    rooms(table, 2, 0)
    daisy = table.seat(DAISY, hand=["02149"])
    daisy.play("02149")
    daisy.use("02149")
    assert daisy.clues == 1


@pytest.mark.parametrize(("token", "clues"), [(-2, 2), (-1, 3), (-4, 0)])
def test_the_upgraded_deduction(table, token, clues):
    rooms(table, 5, 0)
    skids = table.seat(SKIDS, hand=["02150"])
    skids.investigate(token=token, commit=["02150"])
    assert skids.clues == clues


@pytest.mark.parametrize(("talent", "boost"), [("60211", 1), ("02187", 2)])
@pytest.mark.parametrize(("skill", "base"), [("willpower", 3), ("intellect", 5)])
def test_higher_education_needs_five_cards(table, talent, boost, skill, base):
    daisy = table.seat(DAISY, in_play=[talent], hand=["Unexpected Courage", *[FILLER] * 4])
    daisy.test(skill, 1, token=0, pause=True)
    daisy.use(talent)
    daisy.commit("Unexpected Courage")
    assert table.prompt is None
    assert (table.last_test[1], daisy.resources) == (base + boost + 2, 4)


@pytest.mark.parametrize("clues", [0, 1])
def test_inquiring_mind_needs_a_clue_here(table, clues):
    rooms(table, clues, 1)
    daisy = table.seat(DAISY, hand=["02227", "Guts"])
    daisy.test("willpower", 1, token=0, pause=True)
    assert daisy.can("commit", "02227") is bool(clues)
    table.resume()


def test_maleson_swaps_an_encounter_card(table):
    (here, _) = rooms(table, 0, 0)
    daisy = table.seat(DAISY, in_play=[MALESON], clues=1)
    for nothing in list(table.game.encounter_deck):
        piles.place(nothing, Zone.REMOVED)
    table.stack_encounters(WINDFALL)
    daisy.encounter(WINDFALL)
    daisy.use(MALESON)
    assert (daisy.clues, here.clues, daisy.resources) == (0, 1, 6)
    assert (len(table.game.encounter_deck), len(table.game.encounter_discard)) == (1, 1)


def test_maleson_ruling_only_cards_from_the_encounter_deck(table):
    daisy = table.seat(DAISY, in_play=[MALESON], clues=1)
    daisy.draw_card("Paranoia")
    assert (table.prompt, daisy.resources) == (None, 0)


@pytest.mark.parametrize("zone", [Zone.ENCOUNTER_DECK, Zone.ENCOUNTER_DISCARD])
def test_maleson_answers_a_search_only_if_the_card_was_in_the_deck(table, zone):
    daisy = table.seat(DAISY, in_play=[MALESON], clues=1)
    piles.place(table.set_aside(WINDFALL), zone)
    daisy.undergo(lambda: search_and_draw(daisy.card, lambda found: found.code == WINDFALL))
    if zone is Zone.ENCOUNTER_DECK:
        daisy.decline()
    assert daisy.resources == 6


def test_shortcut_moves_another_investigator(table):
    _, second = rooms(table, 0, 0)
    daisy, skids = table.seat(DAISY, hand=["02022"]), table.seat(SKIDS)
    daisy.play("02022", skids)
    assert (skids.at, daisy.actions) == (second, 3)


def test_shortcut_ruling_a_test_keeps_its_target(table):
    places = rooms(table, 1, 1)
    daisy = table.seat(DAISY, hand=["02022"])
    daisy.investigate(token=0, pause=True)
    daisy.play("02022")
    assert (daisy.at, clues_on(places)) == (places[1], [0, 1])


@pytest.mark.parametrize(("threats", "actions"), [([], 3), (["Frozen in Fear"], 2)])
def test_the_upgraded_shortcut_ruling_anyone_there_moves_by_it(table, threats, actions):
    first, second = rooms(table, 0, 0)
    daisy, skids = table.seat(DAISY, hand=["03232"]), table.seat(SKIDS, in_play=threats)
    daisy.play("03232")
    daisy.move(second)
    assert not daisy.can("use", "03232")
    table.end_turn()
    table.begin_turn(skids)
    skids.use("03232", second)
    assert (skids.at, skids.actions, first.attachments[0].exhausted) == (second, actions, True)


@pytest.mark.parametrize(("commit", "left"), [([], [2, 1]), (["01039"], [1, 1])])
def test_seeking_answers_and_its_ruling_on_deduction(table, commit, left):
    places = rooms(table, 2, 2)
    daisy = table.seat(DAISY, hand=["02023", "01039"])
    daisy.play("02023", token=0, commit=commit)
    assert clues_on(places) == left


def test_the_upgraded_seeking_answers_shares_two_clues(table):
    places = rooms(table, 2, 2, 2)
    daisy = table.seat(DAISY, hand=["60227"])
    daisy.play("60227", token=0)
    daisy.choose(places[0], places[1])
    assert (clues_on(places), daisy.clues) == ([1, 1, 2], 2)


@pytest.mark.parametrize(("plan", "value"), [("02107", 5), ("60225", 7)])
@pytest.mark.parametrize(("clues", "damage"), [(0, 1), (2, 3), (5, 4)])
def test_ive_got_a_plan(table, plan, value, clues, damage):
    daisy = table.seat(DAISY, hand=[plan], clues=clues)
    thug = table.spawn(THUG)
    daisy.play(plan, token=0)
    assert (table.last_test[1], thug.damage) == (value, damage)


@pytest.mark.parametrize(("sketches", "resources"), [("02186", 3), ("51003", 5)])
def test_preposterous_sketches(table, sketches, resources):
    here, _ = rooms(table, 0, 1)
    daisy = table.seat(DAISY, hand=[sketches])
    assert not daisy.can("play", sketches)
    here.clues = 1
    daisy.play(sketches)
    assert (names(daisy.hand), daisy.resources) == ([FILLER] * 3, resources)


@pytest.mark.parametrize(
    ("event", "token", "fight", "drawn"),
    [("02228", 0, 1, 0), ("02228", -2, 3, 0), ("04195", -2, 0, 1), ("04195", -3, 3, 1)],
)
def test_expose_weakness_helps_the_next_attack_only(table, event, token, fight, drawn):
    daisy = table.seat(DAISY, hand=[event])
    thug, other = table.spawn(THUG), table.spawn(THUG)
    daisy.play(event, thug, token=token)
    assert (values.fight(thug), len(daisy.hand)) == (3, drawn)
    difficulties = []
    for enemy in (other, thug, thug):
        daisy.fight(enemy, token=1)
        difficulties.append(table.last_test[2])
    assert difficulties == [3, fight, 3]


def test_deciphered_reality_ruling_it_adds_to_the_usual_clue(table):
    places = [*rooms(table, 4, 2), table.location(CELLAR, clues=1), table.location("Attic", clues=1, revealed=False)]
    daisy = table.seat(DAISY, hand=["02303", "01039"])
    daisy.play("02303", token=-2, commit=["01039"])
    daisy.choose("Discover clues")
    assert (table.last_test, clues_on(places)) == ((True, 4, 4), [1, 1, 0, 1])


def test_deciphered_reality_ruling_a_locked_door_stops_it(table):
    daisy = table.seat(DAISY, hand=["02303"])
    table.attach("Locked Door", daisy.at)
    assert not daisy.can("play", "02303")
