import pytest

DRAWING_SKILLS = [
    ("Guts", "willpower", 3),
    ("Perception", "intellect", 3),
    ("Overpower", "combat", 4),
    ("Manual Dexterity", "agility", 2),
]


def names(cards):
    return [card.name for card in cards]


@pytest.mark.parametrize(("ability", "value", "damage", "kept"), [("stab", 5, 1, True), ("throw", 6, 2, False)])
def test_the_knife_is_kept_or_thrown(table, ability, value, damage, kept):
    roland = table.seat("Roland Banks", in_play=["Knife"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use("Knife", ability=ability, token=0)

    assert (table.last_test[1], ghoul.damage, roland.find("Knife").in_play) == (value, damage, kept)


def test_the_flashlight_lowers_the_shroud_for_one_investigation(table):
    table.location("Cellar", clues=2)
    roland = table.seat("Roland Banks", in_play=["Flashlight"])

    roland.use("Flashlight", token=0)
    assert (table.last_test, roland.clues, roland.find("Flashlight").uses) == ((True, 3, 2), 1, 2)

    roland.investigate(token=0)
    assert table.last_test == (False, 3, 4)


@pytest.mark.parametrize("location", ["Study", "Attic"])
@pytest.mark.parametrize(("token", "succeeds"), [(-8, True), ("auto-fail", False)])
def test_only_the_auto_fail_beats_a_shroud_of_zero(table, location, token, succeeds):
    roland = table.seat("Roland Banks", at=location, in_play=["Flashlight"])

    roland.use("Flashlight", token=token)

    assert table.last_test == (succeeds, 0, 0)


def test_an_empty_flashlight_stays_in_play_and_is_no_use(table):
    roland = table.seat("Roland Banks", in_play=["Flashlight"])
    roland.find("Flashlight").uses = 1

    roland.use("Flashlight", token=0)

    assert names(roland.assets) == ["Flashlight"]
    assert not roland.can("use", "Flashlight")


def test_emergency_cache(table):
    roland = table.seat("Roland Banks", hand=["Emergency Cache"], resources=0)

    roland.play("Emergency Cache")

    assert (roland.resources, roland.actions) == (3, 2)


@pytest.mark.parametrize(("card", "skill", "base"), DRAWING_SKILLS)
@pytest.mark.parametrize(("token", "drawn"), [(0, 1), (-1, 0)])
def test_a_drawing_skill_draws_on_a_success(table, card, skill, base, token, drawn):
    roland = table.seat("Roland Banks", hand=[card])

    roland.test(skill, base + 2, token=token, commit=[card])

    assert table.last_test[1] == base + 2 + token
    assert (len(roland.hand), names(roland.discard)) == (drawn, [card])


def test_a_drawing_skill_draws_for_whoever_committed_it(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", hand=["Guts"])

    roland.test("willpower", 5, token=0, pause=True)
    daisy.commit("Guts")

    assert (roland.hand, names(daisy.hand)) == ([], ["Filler"])


@pytest.mark.parametrize(("card", "skill", "base"), [*DRAWING_SKILLS, ("Unexpected Courage", "agility", 2)])
def test_one_copy_is_the_most_that_the_whole_table_can_commit(table, card, skill, base):
    roland = table.seat("Roland Banks", hand=[card, card])
    table.seat("Daisy Walker", hand=[card])

    roland.test(skill, 9, token=0, pause=True)
    roland.commit(card)

    assert (table.prompt, table.last_test) == (None, (False, base + 2, 9))


def test_different_skills_can_be_committed_together(table):
    roland = table.seat("Roland Banks", hand=["Guts", "Unexpected Courage"])

    roland.test("willpower", 7, token=0, commit=["Guts", "Unexpected Courage"])

    assert (table.last_test, names(roland.hand)) == ((True, 7, 7), ["Filler"])


@pytest.mark.parametrize(("asset", "kind"), [("Bulletproof Vest", "damage"), ("Elder Sign Amulet", "horror")])
def test_protective_gear_absorbs_four(table, asset, kind):
    roland = table.seat("Roland Banks", in_play=[asset])

    roland.take(**{kind: 5})
    roland.choose(*[asset] * 4)

    assert (getattr(roland, kind), names(roland.discard)) == (1, [asset])
