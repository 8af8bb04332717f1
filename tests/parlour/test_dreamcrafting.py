from fractions import Fraction
from math import sqrt

import pytest

from arkham.kernel import Randomness
from arkham.parlour.dreamcrafting.aid import Aid
from arkham.parlour.dreamcrafting.dice import chances, roll
from arkham.parlour.dreamcrafting.dreams import Dream, Dreamer, make_dream, nightmare
from arkham.parlour.dreamcrafting.manoeuvres import Night, Visitor
from arkham.parlour.errors import ParlourError


class Dice:
    """These faces, and then 2s."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def below(self, stream, bound):
        return (self.faces.pop(0) if self.faces else 2) - 1


def dreamer(**changes):
    return Dreamer(**{"intelligence": 2, "resolve": 2, "power": 0, "willpower": 3, "most_willpower": 6} | changes)


def night(*faces, intensity=1, power=3, **visitor):
    return Night(Dice(*faces), Dream((), None, intensity), dreamer(), Visitor(power, **{"wyrd": power} | visitor))


def test_odds_worked_by_hand():
    assert chances(1, up_to=2) == [1, Fraction(3, 10), Fraction(3, 100)]
    assert chances(1, again=8, up_to=2)[2] == Fraction(9, 100)
    assert chances(4)[1] == 1 - Fraction(7, 10) ** 4
    assert chances(0, up_to=2) == [1, Fraction(1, 10), 0]


@pytest.mark.parametrize(("pool", "again"), [(-1, 10), (1, 8), (4, 10), (7, 9)])
def test_the_rolls_agree_with_the_odds(pool, again):
    random, rolls = Randomness(pool), 4000
    results = [roll(random, pool, again).successes for _ in range(rolls)]

    for least, chance in enumerate(chances(pool, again)):
        share = sum(result >= least for result in results) / rolls
        assert abs(share - chance) <= 4 * sqrt(chance * (1 - chance) / rolls)


def test_the_chance_die():
    rolls = [roll(Dice(face, 10), 0) for face in (1, 9, 10)]

    assert [(each.successes, each.is_dramatic_failure) for each in rolls] == [(0, True), (0, False), (1, False)]


def test_the_worked_example_is_a_nightmare_by_a_margin_of_one():
    sleeper = dreamer(most_willpower=5, willpower=4, penalties=1)

    assert nightmare(Dice(), 4, sleeper) == ["Margin 1: a nightmare. No Willpower is regained."]


@pytest.mark.parametrize(
    ("intensity", "faces", "words"),
    [(3, [], "only a bad dream"), (5, [], "a nightmare"), (6, [], "7 hours"), (7, [], "7 hours"),
     (8, [], "gain a Condition"), (8, [8], "shake it off")],
)  # fmt: skip
def test_the_degrees_of_nightmare(intensity, faces, words):
    assert words in " ".join(nightmare(Dice(*faces), intensity, dreamer()))


@pytest.mark.parametrize(
    ("poles", "augmentation", "is_moving", "intensity"),
    [([], None, False, 1), ([], "prophetic", False, 2), ([], "recurring", False, 2), (["memory"], None, True, 2),
     (["memory"], None, False, 1), (["fear"], None, True, 1)],
)  # fmt: skip
def test_some_dreams_roll_nines_again(poles, augmentation, is_moving, intensity):
    dice = Dice(9, 1, 1, 1, 8)

    assert make_dream(dice, dreamer(), poles, augmentation, is_moving=is_moving).intensity == intensity


@pytest.mark.parametrize(("power", "die", "added"), [(3, 2, 3), (0, 1, 1), (0, 7, 4), (0, 10, 5)])
def test_the_hedge_adds_to_intensity(power, die, added):
    assert make_dream(Dice(1, 1, 1, 1, die), dreamer(power=power, in_hedge=True)).intensity == added


@pytest.mark.parametrize(("successes", "willpower"), [(4, 4), (5, 6)])
def test_reinforcement(successes, willpower):
    sleeper = dreamer()

    make_dream(Dice(*[8] * successes), sleeper, augmentation="reinforcement", modifier=1)

    assert sleeper.willpower == willpower


@pytest.mark.parametrize(("poles", "augmentation"), [(["peace", "catharsis"], None), (["odd"], None), ([], "lucid")])
def test_an_impossible_dream_is_refused(poles, augmentation):
    with pytest.raises(ParlourError):
        make_dream(Dice(), dreamer(), poles, augmentation)


@pytest.mark.parametrize(
    ("name", "successes", "answers", "words"),
    [
        ("learn", 7, {"revealed": 0}, "learned: 1. Successes kept toward the next: 2"),
        ("learn", 7, {"revealed": 1}, "learned: 2. Successes kept toward the next: 1"),
        ("trace", 3, {}, "Weeks traced back: 3"),
        ("mark", 5, {"fae_wyrd": 3, "fae_manoeuvres": 2}, "is found"),
        ("mark", 4, {"fae_wyrd": 3, "fae_manoeuvres": 2}, "not found"),
        ("heal", 5, {}, "healing: 2"),
        ("fortify", 3, {}, "regained: 2"),
        ("therapy", 3, {}, "therapy: 3"),
        ("teach", 5, {}, "Experience: 2"),
        ("alter", 1, {}, "It changes"),
        ("keep", 1, {}, "stay asleep"),
        ("siphon", 4, {}, "Glamour: 4"),
        ("suggest", 1, {"danger": 2}, "5 dice"),
        ("weaken", 1, {}, "now 0"),
        ("dismantle", 5, {"strength": 3, "maker": 2}, "holds"),
        ("dismantle", 6, {"strength": 3, "maker": 2}, "is dismantled"),
        ("heal", 0, {}, "It fails"),
    ],
)
def test_each_manoeuvre(name, successes, answers, words):
    assert words in night(*[8] * successes).attempt(name, 6, **answers)[-1]


def test_a_pool_is_the_sum_of_its_terms():
    visit = night(8, intensity=2, in_hedge=True, assistants=2, traits_learned=1, wyrd=5)
    visit.dreamer.in_hedge = True
    visit.attempt("trace", 4)

    shared = 4 - 2 + 2 + 2 + 1
    assert sum(visit.terms("heal", 4, {"stranger": 3, "suits": 2}).values()) == shared + 3 + 1 - 3 + 2
    assert sum(visit.terms("keep", 4, {"damage": 2}).values()) == shared + 3 - 2
    assert sum(visit.terms("weaken", 4, {}).values()) == shared + 5


def test_memories_roll_eights_again():
    assert "= 2 successes" in night(8, 2, 2, 8).attempt("alter", 1, memories=2)[1]


def test_each_retry_at_weakening_costs_a_further_die_and_the_dream_can_be_held():
    visit = night(intensity=1, power=4)
    for _ in range(2):
        visit.attempt("weaken", 3)
    assert visit.terms("weaken", 3, {})["retries"] == -2

    visit.random.faces = [8]
    visit.attempt("weaken", 3)
    assert visit.obstacle("trace") is not None
    visit.hold_on(is_willpower_spent=True)
    assert visit.obstacle("trace") is None


def test_the_nightly_limits():
    visit = night(8, power=2)
    visit.attempt("therapy", 2)
    with pytest.raises(ParlourError, match="lasting effect"):
        visit.attempt("therapy", 2)

    visit.attempt("trace", 2)

    with pytest.raises(ParlourError, match="no more manoeuvres"):
        visit.attempt("trace", 2)
    with pytest.raises(ParlourError, match="cannot lead 3 assistants"):
        Visitor(2, 2, assistants=3)


def test_surplus_understanding_is_kept_for_the_next_visit():
    first = night(8, 8, 8)
    first.attempt("learn", 3)

    Night(Dice(8, 8), first.dream, first.dreamer, first.visitor).attempt("learn", 3)

    assert (first.visitor.traits_learned, first.visitor.surplus) == (1, 0)


@pytest.mark.parametrize("seed", range(30))
def test_any_answers_lead_through_the_aid(seed):
    aid, random = Aid(seed), Randomness(seed)
    while aid.driver.decision is not None:
        aid.driver.answer(random.pick("answers", aid.driver.decision.options).key)

    assert any("Intensity" in line for line in aid.log)
