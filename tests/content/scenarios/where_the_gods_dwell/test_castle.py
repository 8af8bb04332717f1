import pytest

from arkham.rules import do
from arkham.rules.terms import Zone

TOWERS = ILLUSION, LIFE, TRUTH, FLAME, QUEEN, LIGHT = "06300", "06301", "06302", "06303", "06304", "06305"
WHISPERS = NORTH, EAST, SOUTH, WEST = "06314", "06315", "06316", "06317"
WHISPERER = "06307"
"""Fight 4, health 3, evade 3, 1 damage, retaliate."""
MESSENGER = "06308"
"""Fight 3, health 4, evade 4, 1 horror, alert."""
THOUSAND_FORMS = "06309"
"""Fight 2, health 6, evade 5, 1 damage."""


@pytest.fixture
def tower(table):
    """Seat someone in the Northern Tower, with its whisper and a copy of Nyarlathotep."""

    def enter(code, avatar, investigator="Daisy Walker"):
        table.location("The Great Hall")
        seat = table.seat(investigator, at=code)
        return seat, seat.give(avatar), seat.give(NORTH)

    return enter


@pytest.mark.parametrize(
    ("code", "value", "difficulty"),
    [(ILLUSION, 5, 6), (LIFE, 3, 2), (TRUTH, 5, 5), (FLAME, 2, 2), (QUEEN, 2, 5), (LIGHT, 3, 6)],
)
def test_each_tower_has_its_own_test(table, tower, code, value, difficulty):
    daisy, _, _ = tower(code, THOUSAND_FORMS)

    daisy.use(code, token=0)

    assert table.last_test[1:] == (value, difficulty)


@pytest.mark.parametrize(("code", "skill"), [(FLAME, "combat"), (QUEEN, "agility")])
def test_the_plain_fight_and_evasion_use_the_usual_skill(table, tower, code, skill):
    roland, _, _ = tower(code, THOUSAND_FORMS, "Roland Banks")

    roland.use(code, token=0)

    assert table.last_test[1] == {"combat": 4, "agility": 2}[skill]


@pytest.mark.parametrize("code", TOWERS)
def test_success_exposes_the_copy_and_discards_the_whisper(table, tower, code):
    daisy, avatar, whisper = tower(code, WHISPERER)
    daisy.give("Unexpected Courage")

    daisy.use(code, token=0, commit=["Unexpected Courage"])

    assert (table.game.victory_display, table.game.encounter_discard) == ([avatar], [whisper])
    assert (daisy.damage, daisy.actions) == (0, 2)


@pytest.mark.parametrize("code", TOWERS)
@pytest.mark.parametrize(("copy", "harm"), [(WHISPERER, (1, 0)), (MESSENGER, (0, 1))])
def test_failure_brings_one_attack_despite_keywords_and_both_cards_go_back(tower, code, copy, harm):
    daisy, avatar, whisper = tower(code, copy)

    daisy.use(code, token="auto-fail")

    assert (daisy.damage, daisy.horror) == harm
    assert (avatar.zone, whisper.zone) == (Zone.ENCOUNTER_DECK, Zone.ENCOUNTER_DECK)


@pytest.mark.parametrize(("code", "horror"), [(ILLUSION, 2), (LIFE, 0), (TRUTH, 0), (FLAME, 0), (QUEEN, 0), (LIGHT, 2)])
def test_only_the_towers_that_are_no_fight_or_evasion_provoke(table, tower, code, horror):
    daisy, _, _ = tower(code, WHISPERER)
    table.spawn("Liar with No Face", engaged_with=daisy)

    daisy.use(code, token="auto-fail")

    assert (daisy.horror, daisy.damage) == (horror, 1 + horror)


def test_evading_a_copy_in_hand_leaves_an_engaged_enemy_as_it_was(table, tower):
    daisy, avatar, whisper = tower(TRUTH, WHISPERER)
    liar = table.spawn("Liar with No Face", engaged_with=daisy)

    daisy.use(TRUTH, avatar, token=-2)

    assert table.last_test == (True, 3, 3)
    assert (avatar.zone, whisper.zone) == (Zone.VICTORY, Zone.ENCOUNTER_DISCARD)
    assert (liar.exhausted, liar.engaged, daisy.damage, daisy.horror) == (False, daisy.card, 0, 0)


def test_the_investigation_also_finds_a_clue_and_feels_shroud_modifiers(table, tower):
    daisy, avatar, _ = tower(ILLUSION, WHISPERER)
    daisy.at.clues = 1
    table.attach("Obscuring Fog", daisy.at)

    daisy.use(ILLUSION, token=0)
    daisy.choose("Discover clues")

    assert (table.last_test, daisy.clues, avatar.zone) == ((True, 5, 5), 1, Zone.VICTORY)


def test_a_tower_that_cannot_be_investigated_offers_no_investigation(table, tower):
    daisy, _, _ = tower(ILLUSION, WHISPERER)
    table.attach("Locked Door", daisy.at)

    assert not daisy.can("use", ILLUSION)


def test_a_copy_that_the_tablet_has_sent_back_does_not_attack_again(table, tower):
    daisy, avatar, whisper = tower(FLAME, WHISPERER)
    table.on_table("06286")

    daisy.use(FLAME, token="tablet")
    daisy.choose("tablet")

    assert (daisy.damage, avatar.zone, whisper.zone) == (1, Zone.ENCOUNTER_DECK, Zone.ENCOUNTER_DECK)


def test_both_cards_go_back_when_the_attack_defeats_their_holder(table, tower):
    daisy, avatar, whisper = tower(FLAME, WHISPERER)
    table.seat("Roland Banks")
    daisy.damage = 4

    daisy.use(FLAME, token=0)

    assert (daisy.eliminated, avatar.zone, whisper.zone) == (True, Zone.ENCOUNTER_DECK, Zone.ENCOUNTER_DECK)


@pytest.mark.parametrize(("position", "whisper"), list(enumerate(WHISPERS)))
def test_a_whisper_opens_its_own_tower_for_a_holder_who_has_a_copy(table, kadath, position, whisper):
    daisy, roland = kadath(act=4, players=2)
    towers = table.game.locations[1:]

    def opened():
        found = []
        for place in towers:
            table.put(daisy, place)
            table.put(roland, place)
            found += [place] * daisy.can("use", place)
        return found

    avatar, key = daisy.give(WHISPERER), roland.encounter(whisper)
    assert opened() == []
    table.run(lambda: do.add_to_hand_secretly(key, daisy.card))
    assert opened() == [towers[position]]
    table.run(lambda: do.add_to_hand_secretly(avatar, roland.card))
    assert opened() == []


def test_the_towers_are_shown_by_position_alone(table, kadath):
    [daisy] = kadath(act=4)

    assert [(place.name, place.code) for place in table.view(daisy).locations[1:]] == [
        (f"{side}ern Tower: Forsaken Tower", None) for side in ("North", "East", "South", "West")
    ]


def test_a_hidden_card_changes_hands_in_the_hall_unseen_by_a_third(table, kadath):
    daisy, roland, agnes = kadath(act=4, players=3)
    daisy.give("Knife")
    assert not daisy.can("use", "The Great Hall")
    avatar, _ = daisy.encounter(WHISPERER), daisy.encounter(NORTH)
    table.put(agnes, table.game.locations[1])

    daisy.use("The Great Hall")
    assert table.labels == ["Nyarlathotep (The Faceless Whisperer)", "Whispering Chaos (North)"]
    daisy.choose(avatar)

    assert (roland.hand, daisy.actions) == ([avatar], 2)
    assert [table.view(seat).investigators[1].hand[0].code for seat in (roland, agnes)] == [WHISPERER, None]
    assert not any("Faceless" in line for line in table.log)


def test_whoever_takes_a_failure_upon_themselves_is_the_one_attacked(table, tower):
    daisy, avatar, whisper = tower(FLAME, WHISPERER)
    roland = table.seat("Roland Banks", at=daisy.at, hand=["Self-Sacrifice"])

    daisy.use(FLAME, token=0, pause=True)
    roland.commit("Self-Sacrifice")
    table.resume()
    roland.choose("Roland")

    assert (daisy.damage, roland.damage) == (0, 1)
    assert (avatar.zone, whisper.zone) == (Zone.ENCOUNTER_DECK, Zone.ENCOUNTER_DECK)


@pytest.mark.parametrize("code", [TRUTH, QUEEN])
def test_evading_a_copy_is_evading_an_enemy(tower, code):
    skids, avatar, _ = tower(code, WHISPERER, "Skids O'Toole")
    skids.give("Pickpocketing", Zone.PLAY_AREA)

    skids.use(code, token=0)
    skids.choose("Pickpocketing")

    assert ([held.name for held in skids.hand], avatar.zone) == (["Filler"], Zone.VICTORY)


def test_a_dodged_copy_still_goes_back_with_the_whisper(tower):
    daisy, avatar, whisper = tower(FLAME, WHISPERER)
    daisy.give("Dodge")

    daisy.use(FLAME, token=0)
    daisy.choose("Dodge")

    assert (daisy.damage, avatar.zone, whisper.zone) == (0, Zone.ENCOUNTER_DECK, Zone.ENCOUNTER_DECK)


@pytest.mark.parametrize("falls", ["owner", "holder"])
def test_a_hidden_weakness_that_was_handed_over_leaves_the_hand_only_if_its_holder_falls(table, kadath, falls):
    patrice, roland, _ = (table.seat(name) for name in ("Patrice Hathaway", "Roland Banks", "Daisy Walker"))
    kadath(act=4, players=3)
    watcher = patrice.draw_card("Watcher from Another Dimension")
    patrice.use("The Great Hall", roland)
    assert roland.hand == [watcher]

    table.run(lambda: do.defeat_investigator((patrice if falls == "owner" else roland).card))
    if falls == "owner":
        roland.choose(roland)

    assert (watcher in roland.hand, watcher in patrice.discard) == (falls == "owner", falls == "holder")
