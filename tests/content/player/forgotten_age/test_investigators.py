import pytest

from arkham.rules import do, values
from arkham.rules.terms import Skill, Token, Zone

LEO, URSULA, FINN, MATEO, CALVIN = "Leo Anderson", "Ursula Downs", "Finn Edwards", "Father Mateo", "Calvin Wright"
CAMPUS = "Miskatonic University"


def names(cards):
    return [card.name for card in cards]


def test_04001_ruling_leo_plays_an_ally_for_less_without_provoking(table):
    leo = table.seat(LEO, hand=["Guard Dog", "Knife"], resources=2)
    table.spawn("Ghoul Minion", engaged_with=leo)

    table.begin_turn(leo)
    leo.use(LEO)

    assert (names(leo.assets), leo.resources, leo.actions, leo.damage) == (["Guard Dog"], 0, 3, 0)


def test_leos_elder_sign(table):
    leo = table.seat(LEO, deck=["Knife", "Filler", "Guard Dog", "Beat Cop"])

    leo.test("combat", 1, token="elder sign")

    assert (table.last_test, names(leo.hand)) == ((True, 6, 1), ["Guard Dog"])


def test_04006_ruling_mitch_makes_room_for_the_allies_already_there(table):
    leo = table.seat(
        LEO, in_play=["Guard Dog"], hand=["Mitch Brown", "Beat Cop", "Dr. Milan Christopher"], resources=20
    )

    leo.play("Mitch Brown")
    leo.play("Beat Cop")
    assert names(leo.assets) == ["Guard Dog", "Mitch Brown", "Beat Cop"]

    leo.play("Dr. Milan Christopher")
    leo.choose("Guard Dog")  # His slots hold no unique ally, so he goes first, and they go with him.
    assert names(leo.assets) == ["Dr. Milan Christopher"]


@pytest.mark.parametrize(("answer", "lost"), [("Beat Cop", ["Beat Cop"]), ("Every", ["Guard Dog", "Stray Cat"])])
def test_bought_in_blood(table, answer, lost):
    leo = table.seat(LEO, in_play=["Beat Cop"], hand=["Guard Dog", "Knife", "Stray Cat"])

    leo.draw_card("Bought in Blood")
    leo.choose(answer)

    assert names(leo.discard) == [*lost, "Bought in Blood"]


def test_bought_in_blood_returns_if_there_is_no_ally(table):
    assert table.seat(LEO).draw_card("Bought in Blood").zone is Zone.DECK


def test_04002_ruling_ursulas_action_can_be_on_an_asset_and_provokes(table):
    ursula = table.seat(URSULA, at="Rivertown", in_play=["Flashlight"])
    campus = table.location(CAMPUS, clues=2)
    table.spawn("Swarm of Rats", at=campus)

    ursula.move(campus)
    ursula.use(URSULA)
    ursula.use("Flashlight", token=0)

    assert (table.last_test, ursula.clues, ursula.actions, ursula.damage) == ((True, 4, 2), 1, 2, 1)
    ursula.move("Rivertown")
    assert table.prompt is None


def test_04002_ruling_ursulas_elder_sign_moves_her_without_provoking_even_out_of_turn(table):
    table.seat("Roland Banks", at="Northside")
    ursula = table.seat(URSULA, at="Rivertown")
    campus = table.location(CAMPUS, clues=2)
    rats = table.spawn("Swarm of Rats", engaged_with=ursula)

    ursula.test("combat", 1, token="elder sign")
    ursula.choose(campus)
    assert (ursula.damage, rats.at) == (0, campus)
    ursula.use(URSULA, token=0)

    assert (ursula.clues, ursula.actions) == (1, 3)


def test_jake_covers_the_first_move_or_investigation_of_each_turn(table):
    ursula = table.seat(URSULA, in_play=["Jake Williams"])
    table.spawn("Swarm of Rats", engaged_with=ursula)

    ursula.investigate(token=0)
    ursula.investigate(token=0)
    ursula.choose(URSULA)
    table.begin_turn(ursula)
    ursula.investigate(token=0)

    assert ursula.damage == 1


def test_jake_draws_when_a_location_is_revealed(table):
    ursula = table.seat(URSULA, at="Rivertown", in_play=["Jake Williams"])

    ursula.move(table.location(CAMPUS, revealed=False))
    ursula.use("Jake Williams")
    ursula.decline()

    assert len(ursula.hand) == 1


def test_jake_draws_when_you_put_a_location_into_play(table):
    luke = table.seat("Luke Robinson", in_play=["Jake Williams", "Gate Box"], bonded=["06015a"])

    luke.use("Gate Box")
    luke.use("Jake Williams")

    assert len(luke.hand) == 1


@pytest.mark.parametrize(("token", "horror", "zone"), [(0, 0, Zone.THREAT_AREA), (-1, 2, Zone.DECK)])
def test_call_of_the_unknown(table, token, horror, zone):
    ursula = table.seat(URSULA, at="Rivertown")
    call, campus = ursula.draw_card("Call of the Unknown"), table.location(CAMPUS)

    table.begin_turn(ursula)
    ursula.investigate(token=0)
    ursula.move(campus)
    ursula.use(URSULA, token=token)
    table.end_turn()

    assert (ursula.horror, call.zone) == (horror, zone)


def test_04009_ruling_with_no_other_location_nothing_calls(table):
    ursula = table.seat(URSULA, in_play=["Call of the Unknown"])

    table.begin_turn(ursula)
    table.end_turn()

    assert (ursula.horror, names(ursula.threat_area)) == (0, ["Call of the Unknown"])


def test_finn_evades_for_free_and_his_elder_sign_counts_exhausted_enemies(table):
    finn = table.seat(FINN)
    finn.location.clues = 1
    finn.evade(table.spawn("Ghoul Minion", engaged_with=finn), token=0)
    table.spawn("Swarm of Rats", exhausted=True)

    finn.test("willpower", 1, token="elder sign")
    finn.choose("Yes")

    assert (finn.actions, table.last_test, finn.clues) == (3, (True, 3, 1), 1)


@pytest.mark.parametrize(
    ("way", "found", "zone"), [("discard", "Switchblade", Zone.DISCARD), ("top", "Burglary", Zone.DECK)]
)
def test_smuggled_goods(table, way, found, zone):
    finn = table.seat(
        FINN, hand=["Smuggled Goods"], discard=["01044", "Knife"], deck=["Filler"] * 8 + ["01045", "01046"]
    )
    rats = table.spawn("Swarm of Rats", engaged_with=finn)
    assert not finn.can("play", "Smuggled Goods")
    rats.exhausted = True

    finn.play("Smuggled Goods")
    finn.choose(way)

    assert (names(finn.hand), finn.find("Smuggled Goods").zone) == ([found], zone)


@pytest.mark.parametrize(("engaged", "damage"), [(True, 1), (False, 2)])
def test_finns_revolver_favours_an_unengaged_target(table, engaged, damage):
    finn = table.seat(FINN, in_play=["Finn's Trusty .38"])
    priest = table.spawn("Ghoul Priest", engaged_with=finn if engaged else None, exhausted=True)

    finn.use("Finn's Trusty .38", token=0)

    assert (table.last_test, priest.damage) == ((True, 5, 4), damage)


@pytest.mark.parametrize(
    ("enemy", "comes", "zone"), [("Swarm of Rats", True, Zone.DISCARD), ("Ghoul Minion", False, Zone.DECK)]
)
def test_caught_red_handed(table, enemy, comes, zone):
    finn = table.seat(FINN, at="Rivertown")
    near, far = table.spawn(enemy, at=CAMPUS, exhausted=True), table.spawn(enemy, at="Northside", exhausted=True)

    caught = finn.draw_card("Caught Red-Handed")

    assert (near.exhausted, far.exhausted, near.engaged is finn.card, caught.zone) == (False, True, comes, zone)


def test_mateo_turns_one_auto_fail_a_game_into_anyones_elder_sign(table):
    skids = table.seat("01003", at="Rivertown")
    mateo = table.seat(MATEO, at="Northside")

    skids.test("combat", 5, token="auto-fail")
    mateo.use(MATEO)
    assert (table.last_test, skids.resources) == ((True, 5, 5), 7)

    skids.test("combat", 1, token="auto-fail")
    assert table.last_test == (False, 0, 1)


@pytest.mark.parametrize(("gift", "after"), [("card", (1, 6, 3)), ("action", (0, 5, 4))])
def test_mateos_elder_sign(table, gift, after):
    mateo = table.seat(MATEO)

    mateo.test("combat", 9, token="elder sign")
    mateo.choose(gift)

    assert table.last_test == (True, 2, 0)
    assert (len(mateo.hand), mateo.resources, mateo.actions) == after


def test_the_codex_holds_the_elder_sign_until_it_is_wanted(table):
    mateo = table.seat(MATEO, hand=["The Codex of Ages"])

    mateo.play("The Codex of Ages")
    assert (values.skill(mateo.card, Skill.WILLPOWER), table.game.bags["chaos"].count(Token.ELDER_SIGN)) == (5, 1)
    mateo.test("combat", 9)
    mateo.use("The Codex of Ages")
    mateo.choose("card")

    assert table.last_test[0]
    assert (names(mateo.discard), table.game.bags["chaos"].count(Token.ELDER_SIGN)) == (["The Codex of Ages"], 2)


def test_serpents_of_yig_hold_the_elder_sign_while_they_live(table):
    mateo = table.seat(MATEO)

    serpents = mateo.draw_card("Serpents of Yig")
    assert (serpents.engaged, serpents.sealed) == (mateo.card, (Token.ELDER_SIGN,))

    table.run(lambda: do.defeat(serpents))
    assert table.game.bags["chaos"].count(Token.ELDER_SIGN) == 2


def test_calvin_grows_with_his_wounds(table):
    calvin = table.seat(CALVIN, damage=3, horror=1)

    assert [values.skill(calvin.card, skill) for skill in Skill] == [1, 1, 3, 3]


@pytest.mark.parametrize(
    ("way", "harm"),
    [
        ("Heal 1 damage", (1, 2)),
        ("Heal 1 horror", (2, 1)),
        ("direct damage", (3, 2)),
        ("direct horror", (2, 3)),
        ("Neither", (2, 2)),
    ],
)
def test_calvins_elder_sign_counts_for_the_same_test(table, way, harm):
    calvin = table.seat(CALVIN, damage=2, horror=2)

    calvin.test("combat", 1, token="elder sign")
    calvin.choose(way)

    assert ((calvin.damage, calvin.horror), table.last_test[1]) == (harm, harm[0])


def test_until_the_end_of_time_alone_can_take_the_messengers_direct_harm(table):
    calvin = table.seat(CALVIN, in_play=["Until the End of Time", "Guard Dog"])

    calvin.draw_card("Voice of the Messenger")
    calvin.choose("Horror")
    assert table.labels == [CALVIN, "Until the End of Time"]
    calvin.choose("Until the End of Time")

    assert (calvin.horror, calvin.find("Until the End of Time").horror, calvin.mental_trauma) == (0, 1, 1)


def test_voice_of_the_messenger_in_the_flesh(table):
    calvin = table.seat(CALVIN, in_play=["Guard Dog"])

    calvin.draw_card("Voice of the Messenger")
    calvin.choose("Damage")

    assert (calvin.damage, calvin.physical_trauma, calvin.mental_trauma) == (1, 1, 0)


def test_04004_ruling_an_auto_fail_beside_mateos_elder_sign_wins(table):
    mateo = table.seat(MATEO, in_play=["Olive McBride"])

    mateo.test("combat", 1, token=["elder sign", "auto-fail", 0])
    mateo.use("Olive McBride")
    mateo.choose("0")
    mateo.decline()
    mateo.choose("card")

    assert table.last_test == (False, 0, 1)


@pytest.mark.parametrize(("choice", "loss"), [("Damage", "killed"), ("Horror", "insane")])
def test_a_sixth_trauma_from_the_messenger_ends_calvin_at_once(table, choice, loss):
    calvin, _ = table.seat(CALVIN), table.seat("Daisy Walker")
    calvin.card.physical_trauma = calvin.card.mental_trauma = 5

    calvin.draw_card("Voice of the Messenger")
    calvin.choose(choice)

    assert (calvin.card.lost, calvin.card.fate) == (loss, "defeated")
    assert calvin.physical_trauma + calvin.mental_trauma == 11
