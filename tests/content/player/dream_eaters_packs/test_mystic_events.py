import pytest

from arkham.catalog import Keyword
from arkham.rules import declare, do, stats
from arkham.rules.events import CluesDiscovered, TestSucceeded
from arkham.rules.terms import WILLPOWER
from tests.rules import props
from tests.rules.props import lay_map, names

SIGNS = "Read the Signs"
FORM = "Ethereal Form"
RAZOR = "Spectral Razor"
WORD = "Word of Command"


def test_read_the_signs_adds_willpower_for_two_clues(table):
    table.location("Cellar", clues=3)
    agnes = table.seat("Agnes Baker", hand=[SIGNS], in_play=["Holy Rosary"])

    agnes.play(SIGNS, token=0)

    assert (table.last_test, agnes.clues) == ((True, 8, 4), 2)


@pytest.fixture
def crypt(table):
    chill = props.forced(declare.after(TestSucceeded), lambda this, _: do.take_horror(this.you, 1))
    return table.location(props.make("location", "Crypt", chill, shroud=2, clues=0), clues=3)


@pytest.mark.parametrize(("answer", "horror"), [("Yes", 0), ("No", 1)])
def test_read_the_signs_may_ignore_the_locations_forced_ability(table, crypt, answer, horror):
    roland = table.seat("Roland Banks", hand=[SIGNS])

    roland.play(SIGNS, token=0)
    roland.choose(answer)
    assert roland.horror == horror

    roland.investigate(token=0)
    assert roland.horror == horror + 1


def test_read_the_signs_ignores_nothing_on_an_attachment(table):
    study = table.location("Study", clues=2)
    agnes = table.seat("Agnes Baker", hand=[SIGNS, SIGNS])
    fog = table.attach("Obscuring Fog", study)

    agnes.play(SIGNS, token=0)
    table.attach("Locked Door", study)

    assert (table.last_test[2], fog.in_play, agnes.can("play", SIGNS)) == (4, False, False)


def test_luke_reads_the_signs_next_door_out_of_the_mists_reach(table):
    hallway, cellar = table.location("Hallway"), table.location("Cellar", clues=2)
    luke = table.seat("Luke Robinson", at=hallway, hand=[SIGNS, SIGNS])
    table.spawn("The Crawling Mist")

    luke.play_elsewhere(SIGNS, token=-2)

    assert (table.last_test, luke.clues, cellar.clues) == ((True, 5, 4), 2, 0)
    assert (luke.at, luke.damage, luke.can("play elsewhere")) == (hallway, 0, False)


def turn_ethereal(table, agnes):
    agnes.play(FORM, target=table.spawn("Ghoul Minion", engaged_with=agnes), token=0)
    agnes.choose("Evade the enemy")


def test_ethereal_form_sheds_every_enemy_until_the_round_ends(table):
    agnes = table.seat("Agnes Baker", hand=[FORM])
    rats = table.spawn("Swarm of Rats", engaged_with=agnes)

    turn_ethereal(table, agnes)

    assert (table.last_test, table.find("Ghoul Minion").exhausted) == ((True, 8, 2), True)
    assert (rats.engaged, rats.exhausted, agnes.can("engage"), agnes.can("fight")) == (None, False, False, False)
    table.phase("upkeep")
    assert rats.engaged is agnes.card


def test_no_enemy_reaches_the_ethereal_not_even_a_massive_or_new_one(table):
    agnes = table.seat("Agnes Baker", hand=[FORM])
    turn_ethereal(table, agnes)
    table.spawn("The Crawling Mist")

    rats = agnes.encounter("Swarm of Rats")
    agnes.gain_resource()
    table.phase("enemy")

    assert (rats.engaged, agnes.damage) == (None, 0)


def test_the_ethereal_deal_no_damage_but_others_do_and_are_engaged(table):
    agnes = table.seat("Agnes Baker", hand=[FORM], in_play=["Beat Cop (2)"])
    roland = table.seat("Roland Banks", in_play=["Beat Cop (2)"])
    rats = table.spawn("Swarm of Rats", engaged_with=agnes)

    turn_ethereal(table, agnes)

    assert (agnes.can("use", "Beat Cop"), roland.can("use", "Beat Cop"), rats.engaged) == (False, True, roland.card)


def test_a_failed_ethereal_form_does_nothing(table):
    agnes = table.seat("Agnes Baker", hand=[FORM])
    ghoul = table.spawn("Ghoul Minion", engaged_with=agnes)

    agnes.play(FORM, token="auto-fail")

    assert (ghoul.engaged, agnes.can("fight")) == (agnes.card, True)


@pytest.mark.parametrize(("enemy", "damage"), [("Flesh-Eater", 3), ("Ghoul Priest", 2)])
def test_the_razor_cuts_an_elite_less(table, enemy, damage):
    agnes = table.seat("Agnes Baker", hand=[RAZOR])
    target = table.spawn(enemy, engaged_with=agnes)

    agnes.play(RAZOR, token=0)

    assert (table.last_test, target.damage) == ((True, 7, 4), damage)


@pytest.mark.parametrize(("answer", "damage"), [("Yes", 0), ("No", 3)])
def test_engaging_before_the_razor_spares_a_friend_the_miss(table, answer, damage):
    agnes, roland = table.seat("Agnes Baker", hand=[RAZOR]), table.seat("Roland Banks")
    table.spawn("Flesh-Eater", engaged_with=roland)

    agnes.play(RAZOR, token="auto-fail")
    agnes.choose(answer)

    assert roland.damage == damage


def test_the_razor_engages_an_aloof_enemy_to_attack_it(table):
    agnes = table.seat("Agnes Baker", hand=[RAZOR])
    lurker = table.spawn(props.enemy("Lurker", health=5, keywords=frozenset({Keyword.ALOOF})))

    agnes.play(RAZOR, token=0)

    assert (lurker.engaged, lurker.damage) == (agnes.card, 3)


def test_frozen_in_fear_charges_the_razor_once(table):
    _, b = lay_map(table, "AB")
    agnes = table.seat("Agnes Baker", hand=[RAZOR], in_play=["Frozen in Fear"])
    ghoul = table.spawn("Ravenous Ghoul", engaged_with=agnes)

    agnes.play(RAZOR, token=-2)
    assert (table.last_test, agnes.actions, agnes.damage, ghoul.in_play) == ((True, 5, 3), 1, 0, False)

    agnes.move(b)
    assert agnes.actions == 0


def test_word_of_command_draws_one_copy_of_the_named_spell(table):
    deck = ["Knife", *["Filler"] * 15, "Scrying", "Shrivelling", "Shrivelling"]
    agnes = table.seat("Agnes Baker", hand=[WORD], deck=deck)

    agnes.play(WORD)
    assert table.labels == ["Scrying", "Shrivelling"]
    agnes.choose("Shrivelling")

    assert (names(agnes.hand), len(agnes.deck)) == (["Shrivelling"], 19)


def test_word_of_command_does_not_tell_what_became_a_swarm_card(table):
    agnes = table.seat("Agnes Baker", hand=[WORD], deck=["Scrying", "Shrivelling"])
    table.spawn("Swarm of Spiders", at="Study", swarm=1)

    agnes.play(WORD)
    agnes.choose("Scrying")

    assert agnes.hand == []


@pytest.mark.parametrize(("spell", "value"), [(SIGNS, 2 + 6), (RAZOR, 2 + 6), (FORM, 3 + 6)])
def test_the_added_willpower_can_be_boosted(table, spell, value):
    agnes = table.seat("Agnes Baker", hand=[spell], in_play=["Dig Deep"], resources=3)
    table.spawn("Flesh-Eater", engaged_with=agnes, exhausted=True)

    agnes.play(spell, token=0, pause=True)
    agnes.use("Dig Deep", ability="willpower")
    if spell == FORM:
        agnes.choose("Evade the enemy")

    assert table.last_test[1] == value


def test_a_boost_counts_twice_when_willpower_is_both_tested_and_added(table):
    agnes = table.seat("Agnes Baker", hand=[SIGNS], in_play=["Dig Deep", "Mind's Eye"], resources=3)

    agnes.play(SIGNS, token=0, pause=True)
    agnes.use("Mind's Eye")
    agnes.use("Dig Deep")

    assert table.last_test[1] == 6 + 6


def test_a_boost_first_makes_up_for_willpower_below_zero(table):
    skids = table.seat("01003", hand=[SIGNS], in_play=["Dig Deep"], resources=3)
    props.rule(table, props.constant(stats.SKILL, lambda _, you, skill: -3 * (skill is WILLPOWER)))

    skids.play(SIGNS, token=0, pause=True)
    skids.use("Dig Deep")

    assert table.last_test[1] == 3


@pytest.mark.parametrize(("answer", "horror"), [("Yes", 0), ("No", 2)])
def test_read_the_signs_may_ignore_what_answers_its_clues(table, answer, horror):
    toll = props.forced(declare.after(CluesDiscovered), lambda this, _: do.take_horror(this.you, 2))
    table.location(props.make("location", "Shrine", toll, shroud=2, clues=0), clues=3)
    roland = table.seat("Roland Banks", hand=[SIGNS])

    roland.play(SIGNS, token=0)
    roland.choose(answer)

    assert (roland.clues, roland.horror) == (2, horror)
