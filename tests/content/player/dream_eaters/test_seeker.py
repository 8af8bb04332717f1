import pytest

from arkham.rules import do

SEGMENT = "Segment of Onyx"
PENDANT = "Pendant of the Queen"
REVELATION = "Astounding Revelation"


def names(cards):
    return [card.name for card in cards]


@pytest.fixture
def daisy(table):
    return table.seat("Daisy Walker", at="Study", in_play=[PENDANT], bonded=[SEGMENT] * 3)


def test_three_segments_become_the_pendant_for_no_action(table):
    daisy = table.seat("Daisy Walker", hand=[SEGMENT], in_play=[SEGMENT] * 2, bonded=[PENDANT])
    assert not daisy.can("use", SEGMENT)

    daisy.play(SEGMENT)
    daisy.use(daisy.assets[0])

    assert [(asset.name, asset.uses) for asset in daisy.assets] == [(PENDANT, 3)]
    assert (names(daisy.bonded), daisy.actions, daisy.resources) == ([SEGMENT] * 3, 3, 4)


def test_the_segments_of_others_do_not_count(table):
    daisy = table.seat("Daisy Walker", in_play=[SEGMENT] * 2, bonded=[PENDANT])
    table.seat("Roland Banks", in_play=[SEGMENT])

    assert not daisy.can("use", SEGMENT)


def test_the_pendant_takes_the_accessory_slot(table):
    daisy = table.seat("Daisy Walker", in_play=[*[SEGMENT] * 3, "Holy Rosary"], bonded=[PENDANT])

    daisy.use(daisy.assets[0])

    assert (names(daisy.assets), names(daisy.discard)) == ([PENDANT], ["Holy Rosary"])


def test_the_pendant_moves_you_to_any_revealed_location(table, daisy):
    hallway, attic = table.location("Hallway"), table.location("Attic", revealed=False)
    rats = table.spawn("Swarm of Rats", engaged_with=daisy)
    pendant = daisy.find(PENDANT)

    assert not daisy.can("use", pendant, target=attic)
    daisy.use(pendant, target=hallway)

    assert (daisy.location, rats.at, daisy.damage, daisy.actions) == (hallway, hallway, 0, 3)
    assert pendant.uses == 2
    assert not daisy.can("use", pendant)


def test_the_pendant_discovers_a_clue_from_afar(table, daisy):
    cellar = table.location("Cellar", clues=2)

    daisy.use(PENDANT, target=cellar)
    daisy.choose("Discover")

    assert (daisy.clues, cellar.clues, daisy.location.name) == (1, 1, "Study")


def test_the_pendant_evades_even_an_elite_engaged_with_another(table, daisy):
    roland = table.seat("Roland Banks", at="Hallway")
    priest = table.spawn("Ghoul Priest", engaged_with=roland)

    daisy.use(PENDANT, target="Hallway")
    daisy.choose("Evade")

    assert (priest.exhausted, priest.engaged) == (True, None)


def test_the_pendant_evades_a_whole_swarm(table, daisy):
    zoog = table.spawn("Stealthy Zoog", engaged_with=daisy, swarm=2)

    daisy.use(PENDANT)

    assert [card.exhausted for card in (zoog, *zoog.swarm)] == [True] * 3


def test_the_pendant_needs_something_to_do(table, daisy):
    table.spawn("Swarm of Rats", exhausted=True)

    assert not daisy.can("use", PENDANT)


def test_the_last_charge_works_and_breaks_the_pendant_into_segments(daisy):
    daisy.location.clues = 1
    daisy.find(PENDANT).uses = 1

    daisy.use(PENDANT)

    assert (daisy.clues, names(daisy.bonded)) == (1, [PENDANT])
    assert names(daisy.deck).count(SEGMENT) == 3


def test_a_stolen_pendant_breaks_into_its_owners_deck(table, daisy):
    roland = table.seat("Roland Banks")
    pendant = daisy.find(PENDANT)
    pendant.uses, daisy.location.clues = 1, 1
    table.run(lambda: do.take_control(pendant, roland.card))

    roland.use(pendant)

    assert (roland.clues, daisy.bonded) == (1, [pendant])
    assert names(daisy.deck).count(SEGMENT) == 3


def test_a_discarded_pendant_gives_back_no_segments_and_cannot_be_played(table, daisy):
    pendant = daisy.find(PENDANT)

    table.run(lambda: do.discard(pendant))
    table.run(lambda: do.return_to_hand(pendant))

    assert names(daisy.bonded) == [SEGMENT] * 3
    assert not daisy.can("play", PENDANT)


def test_astounding_revelation_can_be_committed_but_not_played(table):
    daisy = table.seat("Daisy Walker", hand=[REVELATION])

    assert not daisy.can("play", REVELATION)
    daisy.test("intellect", 6, token=0, commit=[REVELATION])

    assert table.last_test == (True, 6, 6)


def test_one_astounding_revelation_per_search_is_two_resources(table):
    daisy = table.seat("Daisy Walker", in_play=["Old Book of Lore"], deck=[REVELATION, REVELATION, "Knife"])

    daisy.use("Old Book of Lore")
    daisy.use(REVELATION)
    daisy.choose("Knife")

    assert (daisy.resources, names(daisy.discard), names(daisy.hand)) == (7, [REVELATION], ["Knife"])


@pytest.mark.parametrize(("pick", "secrets", "resources"), [("Forbidden Knowledge", 5, 5), ("2 resources", 4, 7)])
def test_astounding_revelation_offers_a_secret_to_assets_that_hold_them(table, pick, secrets, resources):
    daisy = table.seat("Daisy Walker", in_play=["Arcane Initiate", "Forbidden Knowledge", "Scrying"], deck=[REVELATION])

    daisy.use("Arcane Initiate")
    daisy.use(REVELATION)
    assert len(table.labels) == 2
    daisy.choose(pick)

    assert (daisy.find("Forbidden Knowledge").uses, daisy.resources) == (secrets, resources)


def test_each_search_has_its_own_research(table):
    daisy = table.seat(
        "Daisy Walker", in_play=["Arcane Initiate", "Old Book of Lore"], deck=[REVELATION] * 2, deck_size=3
    )

    for searcher in ("Arcane Initiate", "Old Book of Lore"):
        daisy.use(searcher)
        daisy.use(REVELATION)

    assert daisy.resources == 9


def test_a_search_of_bonded_cards_is_no_search_of_the_deck(table):
    mandy = table.seat("Mandy Thompson", in_play=[SEGMENT] * 3, bonded=[PENDANT], deck=[REVELATION])

    mandy.use(mandy.assets[0])

    assert table.prompt is None
    assert names(mandy.assets) == [PENDANT]
