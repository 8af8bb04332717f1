import pytest

SKIDS = '"Skids" O\'Toole'


def names(cards):
    return [card.name for card in cards]


@pytest.mark.parametrize("glass", ["Magnifying Glass", "Magnifying Glass (1)"])
def test_the_magnifying_glass_is_fast_and_helps_only_your_investigations(table, glass):
    daisy, roland = table.seat("Daisy Walker", hand=[glass]), table.seat("Roland Banks")
    daisy.play(glass)
    assert daisy.actions == 3

    daisy.investigate(token=0)
    assert table.last_test[1] == 6

    daisy.test("intellect", 2, token=0)
    assert table.last_test[1] == 5

    table.begin_turn(roland)
    roland.investigate(token=0)
    assert table.last_test[1] == 3


def test_the_upgraded_glass_returns_to_hand_where_no_clue_is_left(table):
    table.location("Study", clues=1)
    daisy = table.seat("Daisy Walker", in_play=["Magnifying Glass (1)", "Magnifying Glass"])
    upgraded, basic = daisy.assets
    assert not daisy.can("use", upgraded)

    daisy.investigate(token=0)
    assert not daisy.can("use", basic)
    daisy.use(upgraded)

    assert daisy.hand == [upgraded]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_old_book_of_lore_lets_the_reader_draw_one_of_three(table, seat):
    deck = ["Knife", "Guts", "Dodge", "Flashlight"]
    daisy, _ = (
        table.seat("Daisy Walker", in_play=["Old Book of Lore"], deck=deck),
        table.seat("Roland Banks", deck=deck),
    )
    far, reader = table.seat(SKIDS, at="Hallway"), table.seats[seat]
    assert not daisy.can("use", "Old Book of Lore", far)

    daisy.use("Old Book of Lore", reader)
    assert len(table.labels) == 3
    reader.choose("Dodge")

    assert (names(reader.hand), len(reader.deck)) == (["Dodge"], 19)
    assert names(reader.deck[:3]) != ["Knife", "Guts", "Flashlight"]
    assert not daisy.can("use", "Old Book of Lore")


def test_the_librarian_fetches_a_tome_from_anywhere_in_the_deck(table):
    deck = ["Knife", *["Filler"] * 10, "Medical Texts", "Old Book of Lore"]
    daisy = table.seat("Daisy Walker", hand=["Research Librarian"], deck=deck)

    daisy.play("Research Librarian")
    daisy.use("Research Librarian")
    assert len(table.labels) == 2
    daisy.choose("Old Book of Lore")

    assert names(daisy.hand) == ["Old Book of Lore"]


def test_the_librarian_must_fetch_the_necronomicon_which_then_resolves(table):
    daisy = table.seat("Daisy Walker", hand=["Research Librarian"], deck=["The Necronomicon"])

    daisy.play("Research Librarian")
    daisy.use("Research Librarian")

    assert [(card.name, card.horror) for card in daisy.threat_area] == [("The Necronomicon", 3)]


def test_the_librarian_ignores_other_cards_entering_play(table):
    daisy = table.seat("Daisy Walker", in_play=["Research Librarian"], hand=["Knife"], deck=["Medical Texts"])

    daisy.play("Knife")

    assert table.prompt is None


def test_milan_pays_for_a_successful_investigation_even_with_no_clue(table):
    daisy = table.seat("Daisy Walker", in_play=["Dr. Milan Christopher"])

    daisy.investigate(token=0)
    daisy.use("Dr. Milan Christopher")

    assert (table.last_test[1], daisy.resources) == (6, 6)


def test_milan_pays_for_no_failure_no_other_test_and_no_friend(table):
    daisy, roland = table.seat("Daisy Walker", in_play=["Dr. Milan Christopher"]), table.seat("Roland Banks")

    daisy.investigate(token=-5)
    daisy.test("intellect", 2, token=0)
    table.begin_turn(roland)
    roland.investigate(token=0)

    assert (daisy.resources, table.prompt) == (5, None)


@pytest.mark.parametrize(("skill", "value"), [("intellect", 7), ("agility", 4)])
def test_hyperawareness(table, skill, value):
    daisy = table.seat("Daisy Walker", in_play=["Hyperawareness"], resources=2)

    daisy.test(skill, 1, token=0, pause=True)
    daisy.use("Hyperawareness")
    daisy.use("Hyperawareness")

    assert (table.last_test[1], daisy.resources) == (value, 0)


@pytest.mark.parametrize(("token", "damage"), [(-3, 1), (-4, 3)])
def test_medical_texts_heal_or_harm_the_patient(table, token, damage):
    daisy, roland = table.seat("Daisy Walker", in_play=["Medical Texts"]), table.seat("Roland Banks", damage=2)
    assert not daisy.can("use", "Medical Texts", table.seat(SKIDS, at="Hallway", damage=1))

    daisy.use("Medical Texts", roland, token=token)

    assert (roland.damage, daisy.damage) == (damage, 0)


@pytest.mark.parametrize("skill", ["combat", "agility"])
def test_mind_over_matter_is_an_option_until_the_round_ends(table, skill):
    daisy = table.seat("Daisy Walker", hand=["Mind over Matter"])
    daisy.play("Mind over Matter")
    table.end_turn()

    for choice, value in (("Intellect", 5), (skill, 2)):
        daisy.test(skill, 1, token=0)
        daisy.choose(choice)
        assert table.last_test[1] == value

    table.phase("upkeep")
    daisy.test(skill, 1, token=0)
    assert table.last_test[1] == 2


def test_mind_over_matter_counts_only_intellect_bonuses_and_icons(table):
    daisy = table.seat(
        "Daisy Walker",
        hand=["Mind over Matter", "Overpower", "Deduction"],
        in_play=[".45 Automatic", "Dr. Milan Christopher", "Magnifying Glass"],
    )
    ghoul = table.spawn("Icy Ghoul", engaged_with=daisy)
    daisy.play("Mind over Matter")

    daisy.use(".45 Automatic", token=0, pause=True)
    daisy.choose("Intellect")
    assert not daisy.can("commit", "Overpower")
    daisy.commit("Deduction")

    assert (table.last_test, ghoul.damage) == ((True, 7, 3), 2)


def test_mind_over_matter_is_not_for_willpower_or_friends(table):
    daisy, roland = table.seat("Daisy Walker", hand=["Mind over Matter"]), table.seat("Roland Banks")
    daisy.play("Mind over Matter")

    daisy.test("willpower", 1, token=0)
    roland.test("agility", 1, token=0)

    assert (table.last_test[1], table.prompt) == (2, None)


def test_mind_over_matter_comes_too_late_once_the_test_has_begun(table):
    daisy = table.seat("Daisy Walker", hand=["Mind over Matter"])

    daisy.test("combat", 1, token=0, pause=True)
    daisy.play("Mind over Matter")

    assert table.last_test[1] == 2


@pytest.mark.parametrize("event", ["Mind over Matter", "Working a Hunch", "Cryptic Research"])
def test_an_insight_is_fast_but_only_in_your_turn(table, event):
    table.location("Study", clues=2)
    daisy, roland = table.seat("Daisy Walker", hand=[event]), table.seat("Roland Banks", hand=[event])
    daisy.actions = 0

    assert daisy.can("play", event)
    assert not roland.can("play", event)


def test_working_a_hunch_needs_a_clue_and_provokes_nothing(table):
    table.location("Study", clues=1)
    daisy = table.seat("Daisy Walker", hand=["Working a Hunch"] * 2)
    table.spawn("Ghoul Minion", engaged_with=daisy)

    daisy.play("Working a Hunch")

    assert (daisy.clues, daisy.damage, daisy.resources) == (1, 0, 3)
    assert not daisy.can("play", "Working a Hunch")


@pytest.mark.parametrize(("name", "reaches"), [("Silver Twilight Acolyte", "Attic"), ("Ghoul Priest", "Hallway")])
def test_a_barricade_stops_a_hunter_unless_it_is_elite(table, name, reaches):
    daisy = table.seat("Daisy Walker", at="Hallway", hand=["Barricade"])
    hunter = table.spawn(name, at="Attic")
    daisy.play("Barricade")

    table.phase("enemy")

    assert hunter.at.name == reaches


def test_a_barricade_does_not_stop_spawning(table):
    daisy = table.seat("Daisy Walker", hand=["Barricade"])
    daisy.play("Barricade")

    assert daisy.encounter("Ghoul Minion").engaged is daisy.card


def test_a_barricade_lets_you_in_and_leaves_your_enemy_behind(table):
    roland, daisy = table.seat("Roland Banks", at="Attic"), table.seat("Daisy Walker", at="Hallway")
    barricade = table.attach("Barricade", daisy.at, owner=daisy)
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.move("Hallway")

    assert (ghoul.at.name, ghoul.engaged, roland.damage, barricade.in_play) == ("Attic", None, 1, True)


def test_a_barricade_falls_when_any_investigator_leaves_but_not_an_enemy(table):
    roland, daisy = table.seat("Roland Banks", at="Attic"), table.seat("Daisy Walker", at="Hallway")
    cellar = table.location("Cellar")
    barricade = table.attach("Barricade", cellar, owner=daisy)
    hunter = table.spawn("Silver Twilight Acolyte", at=cellar)

    table.phase("enemy")
    assert (hunter.at.name, barricade.in_play) == ("Hallway", True)

    table.put(roland, cellar)
    table.begin_turn(roland)
    roland.move("Hallway")
    assert daisy.discard == [barricade]


@pytest.mark.parametrize(("clues", "token", "found"), [(3, 0, 2), (1, 0, 1), (3, -3, 0)])
def test_deduction_finds_one_more_clue_for_the_investigator(table, clues, token, found):
    table.location("Study", clues=clues)
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", hand=["Deduction"])

    roland.investigate(token=token, pause=True)
    daisy.commit("Deduction")

    assert (roland.clues, daisy.clues) == (found, 0)


def test_deduction_adds_nothing_to_a_burglary_or_another_test(table):
    table.location("Study", clues=3)
    roland = table.seat("Roland Banks", hand=["Deduction"] * 2, in_play=["Burglary"])

    roland.use("Burglary", token=0, commit=["Deduction"])
    roland.test("intellect", 1, token=0, commit=["Deduction"])

    assert (roland.clues, roland.resources) == (0, 8)


def test_the_disc_discards_a_spawning_enemy_without_defeating_it(table):
    table.location("Cellar", clues=1)
    roland = table.seat("Roland Banks", in_play=["Disc of Itzamna (2)"])

    ghoul = roland.encounter("Icy Ghoul")
    roland.use("Disc of Itzamna")

    assert (table.game.encounter_discard, names(roland.discard), table.prompt) == ([ghoul], ["Disc of Itzamna"], None)


def test_the_disc_repels_a_friends_weakness(table):
    daisy, roland = table.seat("Daisy Walker", in_play=["Disc of Itzamna (2)"]), table.seat("Roland Banks")

    enforcer = roland.draw_card("Mob Enforcer")
    daisy.use("Disc of Itzamna")

    assert roland.discard == [enforcer]


def test_the_disc_repels_a_whole_swarm(table):
    daisy = table.seat("Daisy Walker", in_play=["Disc of Itzamna (2)"])

    daisy.encounter("Stealthy Zoog")
    daisy.use("Disc of Itzamna")

    assert (table.game.enemies, len(daisy.deck)) == ([], 20)


def test_the_disc_repels_an_enemy_that_spawns_from_a_hand(table):
    patrice, daisy = table.seat("Patrice Hathaway"), table.seat("Daisy Walker", in_play=["Disc of Itzamna (2)"])
    watcher = patrice.draw_card("Watcher from Another Dimension")

    patrice.fight(watcher, token=0)
    daisy.use("Disc of Itzamna")

    assert patrice.discard == [watcher]


@pytest.mark.parametrize("enemy", ["Ghoul Priest", "Icy Ghoul"])
def test_the_disc_ignores_an_elite_and_a_spawn_elsewhere(table, enemy):
    daisy = table.seat("Daisy Walker", in_play=["Disc of Itzamna (2)"])
    table.location("Cellar")

    assert daisy.encounter(enemy).in_play
    assert table.prompt is None


def test_the_encyclopedia_raises_one_skill_of_one_investigator_for_the_phase(table):
    daisy, roland = table.seat("Daisy Walker", in_play=["Encyclopedia (2)"]), table.seat("Roland Banks")
    assert not daisy.can("use", "Encyclopedia", table.seat(SKIDS, at="Hallway"))

    daisy.use("Encyclopedia", roland)
    daisy.choose("Combat")
    assert not daisy.can("use", "Encyclopedia")
    table.end_turn()

    for tester, skill, value in ((roland, "combat", 6), (roland, "agility", 2), (daisy, "combat", 2)):
        tester.test(skill, 1, token=0)
        assert table.last_test[1] == value

    table.end_investigation_phase()
    roland.test("combat", 1, token=0)
    assert table.last_test[1] == 4


def test_cryptic_research_draws_three_for_an_investigator_here(table):
    daisy, roland = table.seat("Daisy Walker", hand=["Cryptic Research"]), table.seat("Roland Banks")
    assert not daisy.can("play", "Cryptic Research", table.seat(SKIDS, at="Hallway"))

    daisy.play("Cryptic Research", roland)

    assert (len(roland.hand), daisy.hand) == (3, [])
