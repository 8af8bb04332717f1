import pytest

from arkham.content.player.carcosa.lola import role_of, take_role
from arkham.rules import do
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Zone

YORICK = "William Yorick"
LOLA = "Lola Hayes"


def test_yorick_replays_an_asset_once_a_round_without_provoking(table):
    yorick = table.seat(YORICK, discard=["Machete", "Knife", "Dodge"])
    first, second = (table.spawn("Swarm of Rats", engaged_with=yorick) for _ in range(2))

    yorick.fight(first, token=0)
    yorick.use(YORICK, target="Machete")
    yorick.fight(second, token=0)

    assert (yorick.find("Machete").in_play, yorick.resources, yorick.actions, yorick.damage) == (True, 2, 1, 0)


@pytest.mark.parametrize(("difficulty", "zone"), [(5, Zone.HAND), (6, Zone.DISCARD)])
def test_yoricks_elder_sign(table, difficulty, zone):
    yorick = table.seat(YORICK, discard=["Machete"])

    yorick.test("willpower", difficulty, token="elder sign")

    assert yorick.find("Machete").zone is zone


def test_bury_them_deep_scores_a_lesser_enemy_but_not_an_elite(table):
    yorick = table.seat(YORICK, hand=["Bury Them Deep"])
    priest, rats = table.spawn("Ghoul Priest", exhausted=True), table.spawn("Swarm of Rats", exhausted=True)

    table.run(lambda: do.defeat(priest))
    table.run(lambda: do.defeat(rats))
    yorick.play("Bury Them Deep")

    assert table.game.victory_display == [priest, rats, yorick.find("Bury Them Deep")]


def test_graveyard_ghouls_shut_the_discard_pile_while_engaged(table):
    yorick = table.seat(YORICK, discard=["Knife"])
    ghouls = yorick.draw_card("Graveyard Ghouls")

    yorick.fight(table.spawn("Swarm of Rats", engaged_with=yorick), token="elder sign")
    yorick.choose("damage")
    assert yorick.find("Knife").zone is Zone.DISCARD

    yorick.evade(ghouls, token="elder sign")
    yorick.choose("Evade")
    assert yorick.find("Knife").zone is Zone.HAND


def test_03017_ruling_with_the_ghouls_an_empty_deck_gives_neither_card_nor_horror(table):
    yorick = table.seat(YORICK, discard=["Knife", "Knife"], deck_size=0)
    table.spawn("Graveyard Ghouls", engaged_with=yorick)

    table.run(lambda: do.draw(yorick.card))

    assert (yorick.hand, yorick.horror, len(yorick.discard)) == ([], 0, 2)
    assert not yorick.can("draw")


def actress(table, role, **seating):
    lola = table.seat(LOLA, **seating)
    take_role(lola.card, role)
    return lola


def test_lola_chooses_a_role_after_her_mulligan(table):
    roland = table.seat("Roland Banks")
    lola = table.seat(LOLA)

    table.run(lambda: prepare_investigators(table.game))
    roland.decline()
    assert role_of(lola.card) is None
    lola.decline()
    lola.choose("Seeker")

    assert [seat.role for seat in table.view(roland).investigators] == [None, "seeker"]


def test_lola_plays_commits_and_triggers_only_in_her_role(table):
    hand = ["Machete", "Knife", "Magnifying Glass", "Deduction", "Guts", "Dark Memory"]
    lola = actress(table, "guardian", hand=hand, in_play=["Old Book of Lore", "Flashlight", "Dr. Milan Christopher"])

    assert [name for name in hand if lola.can("play", name)] == ["Machete", "Knife", "Dark Memory"]
    assert (lola.can("use", "Old Book of Lore"), lola.can("use", "Flashlight")) == (False, True)
    lola.investigate(token=0, pause=True)
    assert not lola.can("commit", "Deduction")
    table.resume()

    # The doctor's bonus is constant, so it counts. His reaction is not offered.
    assert table.last_test == (True, 4, 2)


def test_03006_ruling_lola_switches_in_the_middle_of_a_test_once_a_round(table):
    lola = actress(table, "guardian", hand=["Deduction"])

    lola.investigate(token=0, pause=True)
    lola.use(LOLA)
    assert "Guardian" not in table.labels
    lola.choose("Seeker")
    lola.commit("Deduction")

    assert table.last_test == (True, 4, 2)
    assert not lola.can("use", LOLA)


def test_lolas_elder_sign(table):
    lola = actress(table, "guardian")

    lola.test("combat", 1, token="elder sign")
    lola.choose("Rogue")

    assert (table.last_test, role_of(lola.card)) == ((True, 5, 1), "rogue")


def test_improvisation_discounts_only_the_next_card_of_the_role(table):
    lola = actress(table, "seeker", hand=["Improvisation", "Knife", "Machete", "Guard Dog"])

    lola.play("Improvisation")
    lola.choose("Guardian")
    for name, left in (("Knife", 4), ("Machete", 4), ("Guard Dog", 1)):
        lola.play(name)
        assert lola.resources == left

    assert [card.name for card in lola.hand] == ["Filler"]


@pytest.mark.parametrize(("top", "role"), [(["Lucky!"], "survivor"), (["Amnesia"], "neutral"), ([], "guardian")])
def test_03019_ruling_crisis_of_identity_discards_only_from_play(table, top, role):
    lola = actress(table, "guardian", in_play=["Machete", "Knife"], hand=["Dodge"], deck=top, deck_size=len(top))

    lola.draw_card("Crisis of Identity")

    assert [card.name for card in lola.assets + lola.hand] == ["Knife", "Dodge"]
    assert (role_of(lola.card), lola.deck) == (role, [])


def test_03006_ruling_a_card_of_two_classes_lets_lola_choose(table):
    lola = actress(table, "seeker", deck=["05115"])

    lola.draw_card("Crisis of Identity")
    assert table.labels == ["Guardian", "Rogue"]
    lola.choose("Rogue")

    assert role_of(lola.card) == "rogue"


def test_no_ability_is_offered_on_a_card_that_the_ghouls_keep(table):
    yorick = table.seat(YORICK, in_play=["01073"], discard=["Knife"])
    table.spawn("Graveyard Ghouls", engaged_with=yorick, exhausted=True)

    yorick.investigate(token="elder sign")

    assert (table.last_test, table.prompt, yorick.hand) == ((True, 4, 2), None, [])


@pytest.mark.parametrize(("role", "resources"), [("rogue", 6), ("guardian", 5)])
def test_lola_reacts_only_in_her_role(table, role, resources):
    lola = actress(table, role, in_play=["Lone Wolf"])

    table.begin_turn(lola)
    if role == "rogue":
        lola.use("Lone Wolf")

    assert lola.resources == resources


def test_03006_ruling_with_no_card_to_discard_lola_keeps_her_role(table):
    lola = table.seat("Lola Hayes", deck_size=0)
    take_role(lola.card, "seeker")

    lola.draw_card("Crisis of Identity")

    assert role_of(lola.card) == "seeker"
