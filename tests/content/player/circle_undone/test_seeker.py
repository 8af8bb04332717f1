import pytest

from arkham.rules import do, values
from arkham.rules.terms import INTELLECT, WILLPOWER, Fate, Zone
from tests.content.player.rogue_props import DAISY, SKIDS, THUG
from tests.content.player.seeker_props import CELLAR, FILLER, clues_on, numbered, rooms
from tests.rules import props
from tests.rules.props import names, play_on

POWER = "Knowledge is Power"
RITE = "Blood-Rite"
ROOK = "05153"


def test_fingerprint_kit(table):
    rooms(table, 3, 0)
    daisy = table.seat(DAISY, in_play=["05024"])
    daisy.use("05024", token=0)
    assert (table.last_test[1], daisy.clues, daisy.find("05024").uses, daisy.can("use", "05024")) == (6, 2, 2, False)


@pytest.mark.parametrize(("others", "icons"), [(3, 1), (4, 2), (6, 2), (7, 3)])
@pytest.mark.parametrize(("skill", "base"), [("willpower", 3), ("intellect", 5)])
def test_curiosity_ruling_it_grows_only_once_committed(table, others, icons, skill, base):
    daisy = table.seat(DAISY, hand=["05026", *[FILLER] * others])
    assert values.icons(daisy.find("05026"), WILLPOWER) == 1
    daisy.test(skill, 1, token=0, commit=["05026"])
    assert table.last_test[1] == base + icons


@pytest.mark.parametrize(("tarot", "intellect"), [("05027", 6), ("54003", 5)])
def test_a_seeker_tarot_enters_from_the_opening_hand(table, tarot, intellect):
    daisy = table.seat(DAISY, deck=[tarot], deck_size=5)
    table.game.round = 0
    play_on(table, "setup", "investigation")
    daisy.decline()
    daisy.use(tarot)
    assert (daisy.find(tarot).in_play, values.skill(daisy.card, INTELLECT)) == (True, intellect)


def test_studious_ruling_the_extra_card_comes_before_the_mulligan(table):
    daisy = table.seat(DAISY, deck=["05276", "05276"])
    table.game.round = 0
    play_on(table, "setup", "investigation")
    assert len(daisy.hand) == 7
    daisy.decline()


@pytest.mark.parametrize(("depth", "resources"), [(3, 5), (6, 0), (9, 0)])
def test_mr_rook_draws_a_searched_weakness_too(table, depth, resources):
    daisy = table.seat(DAISY, in_play=[ROOK], deck=[*numbered(5), "Paranoia", *numbered(12)[5:]])
    daisy.use(ROOK)
    daisy.choose(depth)
    assert len(table.labels) == depth
    daisy.choose("Page 2.")
    assert (names(daisy.hand), daisy.resources, daisy.find(ROOK).uses) == (["Page 2."], resources, 2)


def test_the_camera_gains_evidence_once_for_each_location(table):
    places = rooms(table, 2, 1, 1)
    daisy, skids = table.seat(DAISY, in_play=["05154"]), table.seat(SKIDS)

    def discover_at(place):
        for seat in (daisy, skids):
            table.put(seat, place)
        skids.undergo(lambda: do.discover(skids.card))

    discover_at(places[0])
    for place, expected in zip(places, [(4, 5, 9), (4, 6, 9), (4, 6, 10)], strict=True):
        discover_at(place)
        daisy.use("05154")
        you = daisy.card
        assert (values.skill(you, WILLPOWER), values.skill(you, INTELLECT), values.sanity(you)) == expected
    places[0].clues = 1
    discover_at(places[0])
    assert table.prompt is None


@pytest.mark.parametrize(("end", "position"), [("Top", 0), ("Bottom", -1)])
def test_the_seekers_scroll_of_secrets(table, end, position):
    daisy = table.seat(DAISY, in_play=["05188"], deck=numbered(5), deck_size=5)
    daisy.use("05188")
    daisy.choose("Daisy", "Page 3.", "Page 4.", end)
    assert (names(daisy.discard), names(daisy.hand), daisy.deck[position].name) == (["Page 3."], ["Page 4."], "Page 5.")


@pytest.mark.parametrize(("token", "drawn"), [(0, 1), (-1, 0)])
def test_the_seekers_grisly_totem_rewards_the_tester(table, token, drawn):
    skids, daisy = table.seat(SKIDS), table.seat(DAISY, in_play=["05194"], hand=["Unexpected Courage"])
    daisy.expect({"commit": ["Unexpected Courage"]})
    skids.test("combat", 6, token=token)
    daisy.use("05194")
    assert (table.last_test[1], len(skids.hand)) == (6 + token, drawn)


@pytest.mark.parametrize(("atlas", "reach"), [("05232", [2]), ("60222", [1, 2, 3])])
def test_esoteric_atlas(table, atlas, reach):
    places = rooms(table, 0, 0, 0, 0, 0)
    daisy = table.seat(DAISY, in_play=[atlas])
    assert [option.target for option in daisy.options("use", atlas)] == [places[away].handle for away in reach]
    daisy.use(atlas, places[2])
    assert (daisy.at, daisy.find(atlas).uses, daisy.find(atlas).exhausted) == (places[2], 3, atlas == "05232")


@pytest.mark.parametrize(("lexicon", "returned"), [("05316", 3), ("54004", 0)])
def test_a_lexicon_brings_its_rites_and_the_first_takes_them_back(table, lexicon, returned):
    daisy = table.seat(DAISY, hand=[lexicon], bonded=[RITE] * 3)
    daisy.play(lexicon)
    assert (names(daisy.hand), names(daisy.deck).count(RITE)) == ([RITE], 2)
    daisy.undergo(lambda: do.discard(daisy.find(lexicon)))
    assert (len(daisy.bonded), len(daisy.hand + daisy.deck)) == (returned, 23 - returned)


def test_blood_rite(table):
    daisy = table.seat(DAISY, hand=[RITE, FILLER], resources=0)
    thug = table.spawn(THUG, engaged_with=daisy)
    daisy.play(RITE)
    daisy.choose(FILLER, FILLER)
    assert table.labels == ["Gain 1 resource", "Neither"]
    daisy.choose("Gain", "Pay")
    assert (len(daisy.hand), daisy.resources, thug.damage, daisy.damage) == (1, 0, 1, 0)


@pytest.mark.parametrize(("answer", "count", "zone"), [("Make", 3, Zone.DISCARD), ("Shuffle", 2, Zone.DECK)])
def test_the_upgraded_lexicon_alters_a_rite(table, answer, count, zone):
    daisy = table.seat(DAISY, hand=[RITE, FILLER], in_play=["54004"])
    daisy.play(RITE)
    daisy.use("54004")
    daisy.choose(answer, *[FILLER] * count, *["Gain"] * count)
    assert (len(daisy.hand), daisy.resources, daisy.find(RITE).zone) == (1, 5 + count, zone)


def test_connect_the_dots_goes_to_a_lower_printed_shroud(table):
    cellar, twin = table.location(CELLAR, clues=2), table.location(CELLAR, clues=2)
    places = rooms(table, 3, 0)
    daisy = table.seat(DAISY, hand=["05025"])
    daisy.investigate(token=0)
    daisy.investigate(token=0)
    daisy.play("05025")
    assert clues_on([cellar, twin, places[0]]) == [0, 2, 1]


def test_crack_the_case_is_shared_out(table):
    table.location(CELLAR, clues=1)
    daisy, skids = table.seat(DAISY), table.seat(SKIDS, hand=["05110"])
    daisy.investigate(token=0)
    skids.play("05110")
    skids.choose(1)
    assert (daisy.resources, skids.resources) == (6, 8)


def test_crack_the_case_ruling_it_reads_the_lowered_shroud(table):
    table.location(CELLAR, clues=1)
    daisy = table.seat(DAISY, hand=["05110"], in_play=["Flashlight"])
    daisy.use("Flashlight", token=0)
    daisy.play("05110")
    assert daisy.resources == 7


def test_knowledge_is_power_ignores_the_costs_of_an_asset_in_play(table):
    skids = table.seat(SKIDS, hand=[POWER], in_play=["01060", "Knife"])
    thug = table.spawn(THUG, engaged_with=skids)
    skids.find("01060").uses = 0
    assert not skids.can("play", POWER, "Knife")
    skids.play(POWER, "01060", token=1)
    assert (thug.damage, skids.actions, skids.damage, table.prompt) == (2, 3, 0, None)


@pytest.mark.parametrize(("answer", "hand"), [("Yes", [FILLER]), ("No", ["The Necronomicon"])])
def test_knowledge_is_power_uses_a_free_ability_from_hand(table, answer, hand):
    skids = table.seat(SKIDS, hand=[POWER, "60233"])
    thug = table.spawn(THUG, engaged_with=skids)
    skids.play(POWER)
    skids.choose("3 damage", answer)
    assert (thug.damage, names(skids.hand)) == (3, hand)


def test_knowledge_is_power_ruling_a_tome_in_hand_can_be_translated(table):
    skids = table.seat(SKIDS, hand=[POWER, "60210", *[FILLER] * 8])
    skids.play(POWER)
    skids.choose("Yes")
    assert (table.game.record, table.prompt) == (("you have translated the tome",), None)


def test_knowledge_is_power_ruling_what_the_ability_plays_is_paid_for(table):
    rooms(table, 1, 0)
    skids = table.seat(SKIDS, hand=[POWER], in_play=["05235"], discard=["02186", POWER])
    skids.play(POWER)
    assert (skids.resources, len(skids.hand), skids.find("05235").doom) == (4, 3, 0)


def test_knowledge_is_power_does_not_waive_a_cost_inside_the_effect(table):
    skids = table.seat(SKIDS, hand=[POWER, "06279"], deck=["Knife"] * 3)
    skids.play(POWER)
    skids.choose("No")
    assert names(skids.hand) == ["Old Book of Lore", "Knife"]


@pytest.mark.parametrize(("heir", "given", "left"), [("Skids", 3, [2, 0]), ("Room B", 0, [2, 3])])
def test_ghastly_revelation(table, heir, given, left):
    places = rooms(table, 4, 0)
    daisy, skids = table.seat(DAISY, hand=["05275"], clues=1), table.seat(SKIDS, at=places[1])
    table.spawn(props.enemy("Brute", damage=9), engaged_with=daisy)
    daisy.play("05275")
    daisy.choose(heir, 3)
    assert (skids.clues, clues_on(places)) == (given, left)
    assert (daisy.fate, daisy.physical_trauma, daisy.mental_trauma) == (Fate.DEFEATED, 0, 1)


@pytest.mark.parametrize(("glimpse", "held", "zone"), [("60221", 4, Zone.DISCARD), ("05318", 8, Zone.REMOVED)])
def test_glimpse_the_unthinkable(table, glimpse, held, zone):
    daisy = table.seat(DAISY, hand=[glimpse, *numbered(2), "Dark Memory"])
    pages = [daisy.find(page) for page in numbered(2)]
    handles = [page.handle for page in pages]
    daisy.play(glimpse)
    assert "Dark Memory" not in table.labels
    daisy.choose("Page 1.", "Page 2.")
    if glimpse == "60221":
        daisy.decline()
    assert (len(daisy.hand), daisy.find(glimpse).zone) == (held, zone)
    assert all(page.handle not in handles for page in pages)
