import pytest

from arkham.rules import values
from arkham.rules.terms import Skill
from tests.rules.props import names


@pytest.mark.parametrize(("answer", "damage", "actions"), [("Yes", 2, 1), ("No", 1, 2)])
def test_kukri_trades_an_action_for_damage_once_it_has_hit(table, answer, damage, actions):
    roland = table.seat("Roland Banks", in_play=["Kukri"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use("Kukri", token=0)
    roland.choose(answer)

    assert (table.last_test, ghoul.damage, roland.actions) == ((True, 5, 3), damage, actions)


@pytest.mark.parametrize(("actions", "token", "damage"), [(1, 0, 1), (3, -4, 0)])
def test_kukri_asks_nothing_without_an_action_or_after_a_miss(table, actions, token, damage):
    roland = table.seat("Roland Banks", in_play=["Kukri"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)
    roland.actions = actions

    roland.use("Kukri", token=token)

    assert (ghoul.damage, roland.actions) == (damage, actions - 1)


@pytest.mark.parametrize(("item", "harm"), [("Smoking Pipe", (3, 1)), ("Painkillers", (1, 3))])
def test_a_remedy_swaps_one_kind_of_harm_for_the_other(table, item, harm):
    roland = table.seat("Roland Banks", in_play=[item], damage=2, horror=2)

    roland.use(item)

    assert ((roland.damage, roland.horror), roland.find(item).uses, roland.actions) == (harm, 2, 3)
    assert not roland.can("use", item)


@pytest.mark.parametrize("item", ["Smoking Pipe", "Painkillers"])
def test_a_remedy_needs_something_to_heal(table, item):
    assert not table.seat("Roland Banks", in_play=[item]).can("use", item)


@pytest.mark.parametrize(
    ("talent", "first", "second"),
    [("Relic Hunter", "Holy Rosary", "Rabbit's Foot"), ("Charisma", "Guard Dog", "Beat Cop")],
)
def test_a_permanent_talent_gives_a_slot(table, talent, first, second):
    roland = table.seat("Roland Banks", in_play=[talent, first], hand=[second])

    roland.play(second)

    assert names(roland.play_area) == [talent, first, second]


@pytest.mark.parametrize(("top", "resources", "hand"), [("Knife", 8, ["Knife"]), ("Paranoia", 0, [])])
def test_emergency_cache_2_also_draws_and_by_ruling_02194_paranoia_takes_the_gain(table, top, resources, hand):
    roland = table.seat("Roland Banks", hand=["Emergency Cache (2)"], deck=[top])

    roland.play("Emergency Cache")

    assert (roland.resources, names(roland.hand)) == (resources, hand)


def test_fine_clothes_ease_a_parley_and_nothing_else(table):
    roland = table.seat("Roland Banks", at="Parlor", in_play=["Fine Clothes"])
    table.attach("Lita Chantler", to=roland.at)
    roland.investigate(token=0)
    assert table.last_test == (True, 3, 2)

    roland.use("Parlor", "Lita Chantler", token=-2)

    assert table.last_test == (False, 1, 2)


def test_moment_of_respite_heals_and_draws(table):
    roland = table.seat("Roland Banks", hand=["Moment of Respite"], horror=4)

    roland.play("Moment of Respite")

    assert (roland.horror, names(roland.hand), roland.resources) == (1, ["Filler"], 2)


def test_moment_of_respite_needs_a_location_without_enemies(table):
    roland = table.seat("Roland Banks", hand=["Moment of Respite"], horror=4)
    table.spawn("Ghoul Minion", exhausted=True)

    assert not roland.can("play", "Moment of Respite")


def test_the_red_gloved_man_raises_two_skills_until_the_mythos_phase_ends(table):
    roland = table.seat("Roland Banks", hand=["02310"], in_play=["Holy Rosary"])
    roland.play("The Red-Gloved Man")
    roland.use("The Red-Gloved Man")
    roland.choose("Willpower")
    assert "Willpower" not in table.labels
    roland.choose("Agility")

    table.phase("upkeep")
    assert [values.skill(roland.card, skill) for skill in Skill] == [7, 3, 4, 6]
    table.phase("mythos")

    assert [values.skill(roland.card, skill) for skill in Skill] == [4, 3, 4, 2]
    assert names(roland.discard) == ["The Red-Gloved Man"]


def test_fine_clothes_ease_a_parley_that_takes_no_action(table):
    roland = table.seat("Roland Banks", in_play=["Fine Clothes", "60332"], hand=["Interrogate"])
    roland.at.clues = 1
    table.spawn("Acolyte", exhausted=True)

    roland.play("Interrogate", how="with Chuck Fergus (fast, 2 cheaper)", token=0)

    assert table.last_test == (True, 4, 3 + 1 - 2)
