import pytest

from arkham.content.player.carcosa.lola import take_role
from arkham.rules import do, values
from arkham.rules.terms import Zone
from tests.content.player.rogue_props import BOSS, DAISY, SKIDS, THUG, next_turn
from tests.content.player.seeker_props import BOOK, CELLAR, FILLER, IDOL, clues_on, numbered, rooms
from tests.rules import props
from tests.rules.props import names, play_on

MEMORY = "Eidetic Memory"
ROSS = "03149"
HINDSIGHT = props.event("Hindsight", props.on_play(props.earn), traits=("Insight",), classes=("guardian",))


def test_fieldwork_helps_the_next_test_after_a_move_to_a_clue(table):
    first, second = rooms(table, 0, 1)
    skids = table.seat(SKIDS, in_play=["03024"])
    skids.move(second)
    skids.use("03024")
    for value in (5, 3):
        skids.test("combat", 1, token=0)
        assert table.last_test[1] == value
    skids.find("03024").exhausted = False
    skids.move(first)
    assert table.prompt is None


def test_fieldwork_ruling_not_the_test_in_progress(table):
    rooms(table, 0, 1)
    skids = table.seat(SKIDS, in_play=["03024"], hand=["02022"])
    skids.test("combat", 1, token=0, pause=True)
    skids.play("02022")
    skids.use("03024")
    table.resume()
    assert table.last_test[1] == 3
    skids.test("combat", 1, token=0)
    assert table.last_test[1] == 5


def test_translating_the_glyphs_and_its_ruling_on_secrets_from_elsewhere(table):
    rooms(table, 1, 0)
    daisy = table.seat(DAISY, in_play=["03025"], hand=["01039", "Guts", "04152"])
    daisy.use("03025")
    daisy.choose("Deduction")
    assert (daisy.find("03025").count("secrets"), table.game.record) == (1, ())
    daisy.play("04152")
    assert (daisy.find("03025").zone, daisy.resources) == (Zone.DISCARD, 8)
    assert table.game.record == ("you have translated the glyphs",)


@pytest.mark.parametrize(("held", "pays"), [("Perception", True), ("Unexpected Courage", True), ("Guts", False)])
def test_a_wild_icon_stands_for_intellect_on_the_glyphs(table, held, pays):
    assert table.seat(DAISY, in_play=["03025"], hand=[held]).can("use", "03025") == pays


@pytest.mark.parametrize(("token", "clues"), [(-2, 1), (0, 2), (1, 3)])
def test_guiding_stones(table, token, clues):
    rooms(table, 5, 0)
    daisy = table.seat(DAISY, in_play=["03192"])
    daisy.use("03192", token=token)
    assert (daisy.clues, daisy.find("03192").uses) == (clues, 2)


def test_prophecy_foretold_ruling_a_clue_and_only_your_own_enemy(table):
    rooms(table, 1, 0)
    daisy, skids = table.seat(DAISY, in_play=["03193"]), table.seat(SKIDS)
    thug = table.spawn(THUG, engaged_with=daisy)
    table.spawn(BOSS, engaged_with=skids)
    daisy.use("03193", token=0)
    daisy.choose("Discover clues")
    assert table.labels == ["Thug", "None"]
    daisy.choose(thug)
    assert (daisy.clues, daisy.damage, thug.exhausted, thug.engaged) == (1, 0, True, None)


def test_markings_of_isis(table):
    rooms(table, 0, 0)
    daisy = table.seat(DAISY, in_play=["52004"], hand=[BOOK, IDOL])
    daisy.use("52004", token=-1)
    assert table.labels == ["Idol", "None"]
    daisy.choose("Idol")
    assert (daisy.find(IDOL).in_play, daisy.resources) == (True, 5)


def test_in_the_know_investigates_from_afar(table):
    here, _ = rooms(table, 1, 0)
    cellar, hidden = table.location(CELLAR, clues=2), table.location("Attic", revealed=False)
    daisy = table.seat(DAISY, in_play=["03027"])
    near, far = table.spawn(THUG, engaged_with=daisy), table.spawn(BOSS, at=cellar)
    assert daisy.can("use", "03027", here)
    assert not daisy.can("use", "03027", hidden)
    daisy.use("03027", cellar, token=-1)
    assert (table.last_test, clues_on([here, cellar])) == ((True, 4, 4), [1, 1])
    assert (daisy.at, daisy.damage, near.at, far.engaged) == (here, 1, here, None)


def test_in_the_know_ruling_only_what_bars_the_chosen_location_counts(table):
    here, there, locked = rooms(table, 1, 1, 1)
    daisy = table.seat(DAISY, in_play=["03027"])
    for place in (here, locked):
        table.attach("Locked Door", place)
    assert [option.target for option in daisy.options("use", "03027")] == [there.handle]


@pytest.mark.parametrize(("skill", "value"), [("intellect", 6), ("combat", 3)])
def test_scientific_theory(table, skill, value):
    daisy = table.seat(DAISY, in_play=["03109"], hand=["03109"], resources=2)
    assert not daisy.can("play", "03109")
    daisy.test(skill, 1, token=0, pause=True)
    daisy.use("03109")
    table.resume()
    daisy.take(horror=1)
    assert (table.last_test[1], daisy.horror, names(daisy.discard)) == (value, 0, ["Scientific Theory"])


def test_charles_ross_pays_toward_items_of_others_here(table):
    _, away = rooms(table, 0, 0)
    skids = table.seat(SKIDS, hand=[BOOK, "Guard Dog"], resources=1)
    daisy = table.seat(DAISY, in_play=[ROSS], at=away)
    assert not skids.can("play", BOOK)
    table.put(daisy, skids.at)
    assert not skids.can("play", "Guard Dog")
    skids.play(BOOK)
    assert table.labels == ["2", "3"]
    daisy.choose(2)
    assert (skids.resources, daisy.resources, skids.find(BOOK).in_play) == (0, 3, True)


def test_charles_ross_discounts_add_up_until_an_item_is_played(table):
    daisy = table.seat(DAISY, in_play=[ROSS], hand=[BOOK, BOOK, "03024"], resources=9)
    daisy.use(ROSS)
    next_turn(table, daisy)
    daisy.use(ROSS)
    for card, left in (("03024", 8), (BOOK, 7), (BOOK, 4)):
        daisy.play(card)
        assert daisy.resources == left


def test_eureka_rewards_the_tester(table):
    daisy, skids = table.seat(DAISY, deck=numbered(4)), table.seat(SKIDS, hand=["03231"])
    skids.expect({"commit": ["03231"]})
    daisy.test("willpower", 1, token=0)
    assert len(table.labels) == 3
    daisy.choose("Page 3.")
    assert (names(daisy.hand), skids.hand) == (["Page 3."], [])


def test_arcane_insight_lasts_for_one_turn(table):
    cellar = table.location(CELLAR)
    skids, daisy = table.seat(SKIDS), table.seat(DAISY, in_play=["03266"])
    daisy.use("03266")
    assert (values.shroud(skids.at), daisy.can("use", "03266")) == (2, False)
    table.end_turn()
    assert (values.shroud(cellar), daisy.can("use", "03266")) == (4, False)


@pytest.mark.parametrize(("event", "choices", "actions"), [("03026", 6, 2), ("03307", 13, 3)])
def test_no_stone_unturned(table, event, choices, actions):
    daisy, skids = table.seat(DAISY, hand=[event]), table.seat(SKIDS, deck=numbered(12))
    daisy.play(event, skids)
    assert len(table.labels) == choices
    skids.choose("Page 6.")
    assert (names(skids.hand), daisy.actions) == (["Page 6."], actions)


def test_anatomical_diagrams(table):
    daisy = table.seat(DAISY, hand=["03108"], horror=5)
    thug, boss = table.spawn(THUG), table.spawn(BOSS)
    assert not daisy.can("play", "03108")
    daisy.horror = 4
    assert not daisy.can("play", "03108", boss)
    daisy.play("03108", thug)
    assert (values.fight(thug), values.evade(thug)) == (1, 1)
    table.end_turn()
    assert values.fight(thug) == 3


def test_forewarned_trades_a_clue_for_a_revelation(table):
    here, _ = rooms(table, 0, 0)
    daisy = table.seat(DAISY, hand=["03150", "03150"], clues=1)
    daisy.encounter("Ancient Evils")
    daisy.play("03150")
    assert (table.game.agenda.doom, here.clues) == (0, 1)
    daisy.encounter("Ancient Evils")
    assert table.game.agenda.doom == 1


@pytest.mark.parametrize(("answer", "horror", "threats"), [("Skids", 1, 1), ("Frozen in Fear", 3, 0)])
def test_logical_reasoning(table, answer, horror, threats):
    daisy, skids = table.seat(DAISY, hand=["03191"]), table.seat(SKIDS, horror=3, in_play=["Frozen in Fear"])
    assert not daisy.can("play", "03191")
    daisy.clues = 1
    daisy.play("03191", skids)
    skids.choose(answer)
    assert (skids.horror, len(skids.threat_area)) == (horror, threats)


@pytest.mark.parametrize("event", ["03191", "52003"])
def test_logical_reasoning_ruling_a_hidden_terror_stays(table, event):
    assert not table.seat(DAISY, hand=[event, "06087"], clues=1).can("play", event)


@pytest.mark.parametrize(("clues", "horror"), [(1, 7), (2, 5), (4, 3)])
def test_the_upgraded_logical_reasoning(table, clues, horror):
    daisy = table.seat(DAISY, hand=["52003"], clues=clues, horror=7, in_play=["Frozen in Fear"])
    daisy.play("52003")
    daisy.choose("Frozen in Fear")
    assert (daisy.horror, daisy.threat_area) == (horror, [])


def test_guidance_is_for_one_who_has_yet_to_act(table):
    daisy, skids = table.seat(DAISY, hand=["03265"]), table.seat(SKIDS, hand=["03265"])
    daisy.play("03265")
    table.end_turn()
    table.begin_turn(skids)
    assert (skids.actions, skids.can("play", "03265")) == (4, False)


def test_eidetic_memory_copies_an_insight_from_any_discard_pile(table):
    rooms(table, 1, 0)
    daisy = table.seat(DAISY, hand=[MEMORY], discard=["Emergency Cache"])
    skids = table.seat(SKIDS, discard=["02186"])
    daisy.play(MEMORY)
    assert (names(daisy.hand), daisy.resources, daisy.actions) == ([FILLER] * 3, 3, 2)
    assert (daisy.find(MEMORY).zone, skids.find("02186").zone) == (Zone.REMOVED, Zone.REMOVED)


def test_eidetic_memory_answers_the_trigger_of_another_players_event(table):
    daisy, skids = table.seat(DAISY, hand=[MEMORY], clues=1), table.seat(SKIDS, discard=["03150"])
    daisy.encounter("Ancient Evils")
    daisy.play(MEMORY)
    assert (table.game.agenda.doom, daisy.clues, skids.discard) == (0, 0, [])


def test_eidetic_memory_ruling_it_has_the_cost_of_the_original(table):
    rooms(table, 2, 0)
    daisy = table.seat(DAISY, hand=[MEMORY, *[FILLER] * 8], discard=["60216"])
    daisy.play(MEMORY)
    assert (daisy.clues, daisy.resources) == (2, 1)


@pytest.mark.parametrize(
    ("role", "original", "allowed"),
    [("seeker", "03026", True), ("seeker", HINDSIGHT, False), ("guardian", HINDSIGHT, False)],
)
def test_eidetic_memory_ruling_lola_needs_the_role_of_both_cards(table, role, original, allowed):
    lola = table.seat("Lola Hayes", hand=[MEMORY], discard=[original])
    take_role(lola.card, role)
    assert lola.can("play", MEMORY) is allowed


def test_eidetic_memory_stays_attached_as_a_copy_until_that_is_discarded(table):
    here, there = rooms(table, 0, 0)
    daisy = table.seat(DAISY, hand=[MEMORY], discard=["01038"])
    daisy.play(MEMORY)
    assert names(here.attachments) == ["Barricade"]
    daisy.undergo(lambda: do.move(daisy.card, there))
    assert (daisy.find(MEMORY).zone, daisy.discard) == (Zone.REMOVED, [])


def test_guidance_ruling_a_repeated_phase_brings_no_second_action(table):
    daisy, skids = table.seat(DAISY, hand=["03265"]), table.seat(SKIDS, in_play=["The Gold Pocket Watch"])
    daisy.play("03265")
    table.end_turn()
    table.begin_turn(skids)
    table.end_turn()
    play_on(table, "investigation ends", "investigation")
    skids.use("The Gold Pocket Watch")
    assert skids.actions == 3
