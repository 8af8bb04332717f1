import pytest

OMENS = ["skull", "cultist", "tablet", "elder thing", "auto-fail"]


def names(cards):
    return [card.name for card in cards]


def test_forbidden_knowledge_trades_horror_for_a_resource(table):
    daisy = table.seat("Daisy Walker", in_play=["Forbidden Knowledge"])

    daisy.use("Forbidden Knowledge")

    assert (daisy.horror, daisy.resources, daisy.find("Forbidden Knowledge").uses, daisy.actions) == (1, 6, 3, 3)
    assert not daisy.can("use", "Forbidden Knowledge")


def test_forbidden_knowledge_can_be_paid_by_an_asset_and_goes_with_its_last_secret(table):
    daisy = table.seat("Daisy Walker", in_play=["Forbidden Knowledge", "Holy Rosary"])
    daisy.find("Forbidden Knowledge").uses = 1

    daisy.use("Forbidden Knowledge")
    daisy.choose("Holy Rosary")

    assert (daisy.horror, daisy.resources, names(daisy.discard)) == (0, 6, ["Forbidden Knowledge"])


def test_forbidden_knowledge_sets_off_agnes(table):
    agnes = table.seat("Agnes Baker", in_play=["Forbidden Knowledge"])
    rats = table.spawn("Swarm of Rats", engaged_with=agnes)

    agnes.use("Forbidden Knowledge")
    agnes.use("Agnes Baker")

    assert (rats.in_play, agnes.resources) == (False, 6)


def test_the_holy_rosary_adds_willpower_until_it_has_borne_two_horror(table):
    agnes = table.seat("Agnes Baker", in_play=["Holy Rosary"])

    agnes.encounter("Rotting Remains", token=-5)
    agnes.choose("Holy Rosary", "Holy Rosary")
    assert table.last_test == (False, 1, 3)

    agnes.test("willpower", 1, token=0)
    assert table.last_test[1] == 5


@pytest.mark.parametrize(("token", "horror"), [(0, 0), ("elder sign", 0), *[(omen, 1) for omen in OMENS]])
def test_shrivelling_attacks_with_willpower_and_backfires_on_symbols(table, token, horror):
    roland = table.seat("Roland Banks", in_play=["Shrivelling"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use("Shrivelling", token=token)

    assert (roland.horror, roland.find("Shrivelling").uses) == (horror, 3)
    assert (table.last_test[1], ghoul.damage) == ((0, 0) if token == "auto-fail" else (3, 2))


def test_shrivellings_horror_comes_before_the_result(table):
    agnes = table.seat("Agnes Baker", in_play=["Shrivelling"])
    ghoul = table.spawn("Ravenous Ghoul", engaged_with=agnes)

    agnes.use("Shrivelling", token="skull")
    assert (agnes.horror, ghoul.damage) == (1, 0)
    agnes.use("Agnes Baker")

    assert not ghoul.in_play


@pytest.mark.parametrize("whose", ["Agnes", "Roland", "encounter"])
def test_scrying_reorders_the_top_three_of_any_deck(table, whose):
    top = ["Knife", "Guts", "Dodge", "Flashlight"]
    agnes = table.seat("Agnes Baker", in_play=["Scrying"], deck=top)
    roland = table.seat("Roland Banks", at="Hallway", deck=top)
    table.stack_encounters("Ghoul Minion", "Rotting Remains", "Swarm of Rats", "Icy Ghoul")
    deck = {"Agnes": agnes.deck, "Roland": roland.deck, "encounter": table.game.encounter_deck}[whose]
    first, second, third, fourth = deck[:4]

    agnes.use("Scrying")
    agnes.choose(whose, third.name, first.name)

    assert deck[:4] == [third, first, second, fourth]
    assert [card.known_to(agnes.seat) for card in deck[:4]] == [True, True, True, False]
    assert (agnes.find("Scrying").uses, agnes.can("use", "Scrying")) == (2, False)


@pytest.mark.parametrize(("skill", "value"), [("willpower", 7), ("intellect", 4)])
def test_arcane_studies(table, skill, value):
    agnes = table.seat("Agnes Baker", in_play=["Arcane Studies"], resources=2)

    agnes.test(skill, 1, token=0, pause=True)
    agnes.use("Arcane Studies")
    agnes.use("Arcane Studies")

    assert (table.last_test[1], agnes.resources) == (value, 0)


def test_the_initiate_enters_play_with_one_doom(table):
    agnes = table.seat("Agnes Baker", hand=["Arcane Initiate", "Knife"])

    agnes.play("Arcane Initiate")
    agnes.play("Knife")

    assert [asset.doom for asset in agnes.assets] == [1, 0]


@pytest.mark.parametrize(
    ("deck", "drawn"),
    [
        (["Knife", "Guts", "Scrying"], ["Scrying"]),
        (["Knife", "Guts", "Dodge", "Scrying"], []),
        (["Dark Memory"], ["Dark Memory"]),
    ],
)
def test_the_initiate_must_draw_a_spell_from_the_top_three(table, deck, drawn):
    agnes = table.seat("Agnes Baker", in_play=["Arcane Initiate"], deck=deck)

    agnes.use("Arcane Initiate")

    assert (names(agnes.hand), agnes.actions, agnes.can("use", "Arcane Initiate")) == (drawn, 3, False)


@pytest.mark.parametrize(("clues", "found"), [(3, 2), (1, 1), (0, 0)])
def test_drawn_to_the_flame_finds_clues_after_the_encounter(table, clues, found):
    table.location("Study", clues=clues)
    agnes = table.seat("Agnes Baker", hand=["Drawn to the Flame"], in_play=["Holy Rosary"])
    table.stack_encounters("Rotting Remains")

    agnes.play("Drawn to the Flame", token=-4)
    assert agnes.clues == 0
    agnes.choose(agnes)

    assert (agnes.horror, agnes.clues) == (1, found)


def test_drawn_to_the_flame_finds_nothing_for_the_defeated(table):
    study = table.location("Study", clues=2)
    agnes, _ = table.seat("Agnes Baker", hand=["Drawn to the Flame"], horror=7), table.seat("Roland Banks")
    table.stack_encounters("Rotting Remains")

    agnes.play("Drawn to the Flame", token="auto-fail")

    assert (agnes.eliminated, agnes.clues, study.clues) == (True, 0, 2)


@pytest.mark.parametrize("name", ["Rotting Remains", "Frozen in Fear", "Whispers of Hypnos"])
def test_the_ward_cancels_a_revelation_for_one_horror(table, name):
    agnes = table.seat("Agnes Baker", hand=["Ward of Protection"] * 2)

    treachery = agnes.encounter(name)
    agnes.play("Ward of Protection")

    assert (agnes.horror, agnes.resources, table.game.encounter_discard, table.prompt) == (1, 4, [treachery], None)


def test_the_ward_does_not_cancel_surge(table):
    agnes = table.seat("Agnes Baker", hand=["Ward of Protection"])
    (rats,) = table.stack_encounters("Swarm of Rats")

    agnes.encounter("Lost in the Woods")
    agnes.play("Ward of Protection")

    assert rats.engaged is agnes.card


def test_the_ward_is_not_for_a_weakness_an_enemy_or_anothers_card(table):
    daisy, roland = table.seat("Daisy Walker", hand=["Ward of Protection"]), table.seat("Roland Banks")

    daisy.draw_card("Haunted")
    daisy.encounter("Swarm of Rats")
    roland.encounter("Frozen in Fear")

    assert table.prompt is None


def test_the_ward_needs_a_revelation_to_cancel(table):
    agnes = table.seat("Agnes Baker", hand=["Ward of Protection"])

    agnes.encounter("Nothing")

    assert table.prompt is None


@pytest.mark.parametrize(("spell", "damage"), [("Blinding Light", 1), ("Blinding Light (2)", 2)])
@pytest.mark.parametrize(("token", "evaded"), [(-1, True), (-2, False), ("elder sign", True)])
def test_blinding_light_evades_with_willpower_and_burns(table, spell, damage, token, evaded):
    agnes = table.seat("Agnes Baker", hand=[spell])
    ghoul = table.spawn("Icy Ghoul", engaged_with=agnes)

    agnes.play(spell, token=token)

    assert (ghoul.exhausted, ghoul.damage) == (evaded, damage if evaded else 0)
    assert (agnes.actions, agnes.damage, agnes.horror) == (2, 0, 0)


@pytest.mark.parametrize(("spell", "horror"), [("Blinding Light", 0), ("Blinding Light (2)", 1)])
@pytest.mark.parametrize("omen", OMENS)
def test_blinding_light_backfires_on_symbols(table, spell, horror, omen):
    daisy = table.seat("Daisy Walker", hand=[spell])
    table.spawn("Ravenous Ghoul", engaged_with=daisy)

    daisy.play(spell, token=omen)

    assert (daisy.actions, daisy.horror) == (1, horror)


def test_blinding_light_as_a_last_action_costs_nothing_next_turn(table):
    agnes = table.seat("Agnes Baker", hand=["Blinding Light"])
    table.spawn("Swarm of Rats", engaged_with=agnes)
    agnes.actions = 1

    agnes.play("Blinding Light", token="skull")
    assert agnes.actions == 0

    table.phase("upkeep")
    assert agnes.actions == 3


@pytest.mark.parametrize(("token", "horror"), [(0, 1), (-1, 2)])
def test_fearless_heals_whoever_committed_it_on_a_success(table, token, horror):
    roland, agnes = table.seat("Roland Banks", horror=2), table.seat("Agnes Baker", hand=["Fearless"], horror=2)

    roland.test("willpower", 4, token=token, pause=True)
    agnes.commit("Fearless")

    assert (agnes.horror, roland.horror) == (horror, 2)


def test_mind_wipe_removes_abilities_for_a_phase_but_not_damage(table):
    agnes = table.seat("Agnes Baker", hand=["Mind Wipe (1)"])
    table.spawn("Silver Twilight Acolyte", engaged_with=agnes)
    assert not agnes.can("play", "Mind Wipe")

    table.phase("enemy")
    agnes.play("Mind Wipe")
    assert (agnes.damage, table.game.agenda.doom) == (1, 0)

    table.phase("upkeep")
    table.phase("enemy")
    assert (agnes.damage, table.game.agenda.doom) == (2, 1)


def test_mind_wipe_removes_victory_points(table):
    agnes = table.seat("Agnes Baker", hand=["Mind Wipe (1)"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=agnes, damage=3)

    table.phase("enemy")
    agnes.play("Mind Wipe")
    agnes.use("Agnes Baker")

    assert (table.game.encounter_discard, table.game.victory_display) == ([ghoul], [])


def test_mind_wipe_on_the_detective_gives_agnes_her_text_back(table):
    agnes = table.seat("Agnes Baker", hand=["Mind Wipe (1)"])
    detective = table.spawn("Stubborn Detective", engaged_with=agnes)
    table.spawn("Ghoul Minion", engaged_with=agnes)

    table.phase("enemy")
    agnes.play("Mind Wipe", detective)
    agnes.choose(detective)
    agnes.use("Agnes Baker", detective)

    assert detective.damage == 1


def test_mind_wipe_leaves_a_swarm_in_place(table):
    agnes = table.seat("Agnes Baker", hand=["Mind Wipe (1)"])
    zoog = table.spawn("Stealthy Zoog", swarm=2, exhausted=True)

    table.phase("enemy")
    agnes.play("Mind Wipe", zoog)

    assert len(zoog.swarm) == 2


def test_mind_wipe_needs_an_enemy_here_that_is_not_elite(table):
    table.seat("Agnes Baker", hand=["Mind Wipe (1)"])
    table.spawn("Ghoul Priest", exhausted=True)
    table.spawn("Icy Ghoul", at="Hallway")

    table.phase("enemy")

    assert table.prompt is None


def test_the_book_of_shadows_gives_a_third_arcane_slot_while_it_stays(table):
    agnes = table.seat(
        "Agnes Baker", in_play=["Book of Shadows (3)", "Shrivelling", "Shrivelling"], hand=["Scrying", "Baseball Bat"]
    )

    agnes.play("Scrying")
    assert len(agnes.assets) == 4

    agnes.play("Baseball Bat")
    agnes.choose("Scrying")
    assert names(agnes.discard) == ["Book of Shadows", "Scrying"]


def test_the_book_of_shadows_recharges_only_your_own_spell(table):
    agnes = table.seat("Agnes Baker", in_play=["Book of Shadows (3)", "Shrivelling", "Grotesque Statue (4)"])
    table.seat("Daisy Walker", in_play=["Scrying"])
    assert not agnes.can("use", "Book of Shadows", "Scrying")
    assert not agnes.can("use", "Book of Shadows", "Grotesque Statue")

    agnes.use("Book of Shadows")

    assert (agnes.find("Shrivelling").uses, agnes.can("use", "Book of Shadows")) == (5, False)


@pytest.mark.parametrize(("charges", "kept"), [(4, True), (1, False)])
def test_the_statue_reveals_two_tokens_and_one_never_counts(table, charges, kept):
    agnes = table.seat("Agnes Baker", in_play=["Grotesque Statue (4)", "Shrivelling"])
    statue, bag = agnes.assets[0], table.game.bags["chaos"]
    statue.uses = charges
    table.spawn("Icy Ghoul", engaged_with=agnes)

    agnes.use("Shrivelling", token=["auto-fail", -1])
    agnes.use(statue)
    agnes.choose("-1")

    assert (table.last_test, agnes.horror, table.game.bags["chaos"]) == ((True, 4, 3), 0, bag)
    assert (statue.uses, statue.in_play) == (charges - 1, kept)


def test_the_statue_works_once_in_each_test(table):
    wendy = table.seat("Wendy Adams", in_play=["Grotesque Statue (4)"], hand=["Filler"])

    wendy.test("agility", 3, token=[-4, -3, 0])
    wendy.use("Grotesque Statue")
    wendy.choose("-3")
    wendy.use("Wendy Adams")
    assert (table.prompt, table.last_test) == (None, (True, 4, 3))

    wendy.test("agility", 3, token=[-4, 1])
    wendy.use("Grotesque Statue")
    wendy.choose("+1")
    assert table.last_test == (True, 5, 3)


def test_the_statue_is_only_for_your_own_tokens(table):
    roland, _ = table.seat("Roland Banks"), table.seat("Agnes Baker", in_play=["Grotesque Statue (4)"])

    roland.test("combat", 1, token=0)

    assert table.prompt is None
