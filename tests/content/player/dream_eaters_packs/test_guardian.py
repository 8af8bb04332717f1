import pytest

from arkham.catalog import Keyword
from arkham.rules import do, values
from arkham.rules.terms import COMBAT, WILLPOWER, Zone
from tests.rules import props
from tests.rules.props import lay_map, names

FOOL = '"Fool me once..."'
TETSUO = "Tetsuo Mori"
RESCUE = "Heroic Rescue (2)"


def test_first_watch_deals_the_encounter_cards_as_you_wish(table):
    roland, daisy = table.seat("Roland Banks", hand=["First Watch"]), table.seat("Daisy Walker")
    rats, voices, ghoul = table.stack_encounters("Swarm of Rats", "Dissonant Voices", "Ghoul Minion")

    table.phase("mythos")
    roland.play("First Watch")
    assert (voices.known_to(0), voices.known_to(1), ghoul.known_to(0)) == (True, False, False)
    roland.choose(rats)

    assert (rats.engaged, voices.holder, roland.resources) == (daisy.card, roland.card, 4)
    assert table.game.encounter_deck[0] is ghoul


def test_first_watch_can_give_you_every_card_in_your_order(table):
    roland, daisy = table.seat("Roland Banks", hand=["First Watch"]), table.seat("Daisy Walker")
    rats, remains = table.stack_encounters("Swarm of Rats", "Rotting Remains")

    table.phase("mythos", token=0, pause=True)
    roland.give("Guts")
    roland.play("First Watch")
    roland.decline()
    roland.choose(remains)
    # The card that waits is no longer in the encounter deck, and is not in play.
    assert (rats.zone, rats.known_to(1)) == (Zone.DEALT, False)
    table.resume()

    assert (rats.engaged, table.last_test, daisy.threat_area) == (roland.card, (True, 3, 3), [])


def test_first_watch_deals_the_others_one_card_at_most(table):
    roland = table.seat("Roland Banks", hand=["First Watch"])
    daisy, agnes = table.seat("Daisy Walker"), table.seat("Agnes Baker")
    rats, ghoul, voices = table.stack_encounters("Swarm of Rats", "Ghoul Minion", "Dissonant Voices")

    table.phase("mythos")
    roland.play("First Watch")
    roland.choose(rats, ghoul)

    assert (rats.engaged, ghoul.engaged, voices.holder) == (daisy.card, agnes.card, roland.card)


def test_declining_first_watch_leaves_the_usual_draws(table):
    roland = table.seat("Roland Banks", hand=["First Watch"])
    (rats,) = table.stack_encounters("Swarm of Rats")

    table.phase("mythos")
    roland.decline()

    assert rats.engaged is roland.card


def test_first_watch_cannot_be_played_while_nobody_draws(table):
    table.seat("Roland Banks", hand=["First Watch"])
    table.on_table("Entering the Dreamlands")

    table.phase("mythos")

    assert (table.prompt, len(table.game.encounter_deck)) == (None, 12)


def test_a_card_dealt_to_one_who_falls_first_is_discarded(table):
    roland = table.seat("Roland Banks", hand=["First Watch"], horror=4)
    table.seat("Daisy Walker")
    remains, rats = table.stack_encounters("Rotting Remains", "Swarm of Rats")

    table.phase("mythos", token=-1)
    roland.play("First Watch")
    roland.decline()
    roland.choose(remains)

    assert (roland.eliminated, rats.zone) == (True, Zone.ENCOUNTER_DISCARD)


def test_tetsuo_takes_harm_for_others_only_at_his_location(table):
    roland = table.seat("Roland Banks", in_play=[TETSUO])
    daisy, agnes = table.seat("Daisy Walker"), table.seat("Agnes Baker", at="Study")
    tetsuo = roland.find(TETSUO)

    agnes.take(damage=1)
    daisy.take(damage=1, horror=1)
    daisy.choose(tetsuo, tetsuo)

    assert (agnes.damage, daisy.damage, daisy.horror, tetsuo.damage, tetsuo.horror) == (1, 0, 0, 1, 1)


def test_tetsuo_takes_no_direct_damage_for_others(table):
    table.seat("Roland Banks", in_play=[TETSUO])
    daisy = table.seat("Daisy Walker")

    daisy.undergo(lambda: do.take_damage(daisy.card, 1, direct=True))

    assert daisy.damage == 1


def test_tetsuo_bears_no_more_than_his_health_from_one_blast(table):
    roland, daisy = table.seat("Roland Banks", in_play=[TETSUO]), table.seat("Daisy Walker")

    table.run(lambda: do.deal([roland.card, daisy.card], 2))
    roland.choose(TETSUO, TETSUO)
    roland.decline()

    assert (roland.damage, daisy.damage) == (0, 2)


@pytest.mark.parametrize(("place", "found"), [("Deck", "Knife"), ("Discard pile", "Flashlight")])
def test_tetsuo_leaves_an_item_from_the_top_nine_or_the_discard_pile(table, place, found):
    roland = table.seat("Roland Banks", in_play=[TETSUO])
    deck = ["Beat Cop (2)", *["Filler"] * 7, "Knife", "Machete"]
    daisy = table.seat("Daisy Walker", deck=deck, discard=["Flashlight", "Guts"])

    table.run(lambda: do.deal(roland.find(TETSUO), 2))
    roland.use(TETSUO, target=daisy)
    daisy.choose(place)

    assert names(daisy.hand) == [found]
    assert ("Machete" in names(daisy.deck), names(roland.discard)) == (True, [TETSUO])


def test_fool_me_once_keeps_a_treachery_and_cancels_its_next_copy_for_anyone(table):
    roland, daisy = table.seat("Roland Banks", hand=[FOOL]), table.seat("Daisy Walker", at="Study")
    first = roland.encounter("Ancient Evils")
    roland.play(FOOL)
    assert (first.host, table.game.agenda.doom, roland.resources) == (roland.find(FOOL), 1, 4)

    daisy.encounter("Dissonant Voices")
    second = daisy.encounter("Ancient Evils")
    roland.use(FOOL)

    assert table.game.agenda.doom == 1
    assert (table.game.encounter_discard, names(roland.discard)) == ([first, second], [FOOL])


def test_fool_me_once_takes_a_treachery_that_discards_itself_and_leaves_it_inactive(table):
    roland = table.seat("Roland Banks", hand=[FOOL], in_play=["Haunted"])

    roland.use("Haunted")
    roland.play(FOOL)

    assert names(roland.find(FOOL).beneath) == ["Haunted"]
    assert (values.skill(roland.card, COMBAT), roland.discard) == (4, [])


def test_only_the_one_who_discards_the_treachery_can_be_fooled_once(table):
    daisy = table.seat("Daisy Walker", hand=[FOOL])
    roland = table.seat("Roland Banks", hand=[FOOL], in_play=["Haunted"])

    daisy.use("Haunted")
    daisy.decline()

    assert names(roland.discard) == ["Haunted"]


def test_fool_me_once_needs_an_effect_to_have_resolved(table):
    agnes = table.seat("Agnes Baker", hand=[FOOL, "Ward of Protection"])

    evils = agnes.encounter("Ancient Evils")
    agnes.play("Ward of Protection")

    assert (table.prompt, evils.zone) == (None, Zone.ENCOUNTER_DISCARD)


def test_fool_me_once_takes_a_hidden_treachery_on_its_way_out_of_a_hand(table):
    roland = table.seat("Roland Banks", hand=[FOOL])
    leave = props.free(lambda this: do.discard(this.card))
    secret = roland.give(props.treachery("Secret", leave, keywords=frozenset({Keyword.HIDDEN})))

    roland.use(secret)
    roland.play(FOOL)

    assert (secret.host, secret.known_to(1)) == (roland.find(FOOL), True)


@pytest.mark.parametrize(("token", "damage"), [(1, 3), (0, 3), ("elder sign", 3), (-1, 1), ("skull", 1)])
def test_the_winchester_deals_more_on_three_tokens(table, token, damage):
    roland = table.seat("Roland Banks", in_play=[".35 Winchester"])
    ghoul = table.spawn("Flesh-Eater", engaged_with=roland)

    roland.use(".35 Winchester", token=token)

    assert (ghoul.damage, roland.find(".35 Winchester").uses) == (damage, 4)
    assert table.last_test[1] == 6 + (token if isinstance(token, int) else 0)


def test_safeguard_follows_again_and_again_for_one_turn(table):
    _, b, c, d = lay_map(table, "ABCD")
    daisy, roland = table.seat("Daisy Walker"), table.seat("Roland Banks", in_play=["Safeguard (2)"])

    daisy.move(b)
    roland.use("Safeguard")
    daisy.move(c)
    roland.choose("Safeguard")
    assert (roland.at, roland.actions, roland.find("Safeguard (2)").exhausted) == (c, 3, True)

    table.end_turn()
    table.begin_turn(daisy)
    daisy.actions = 1
    daisy.move(d)
    assert roland.at is c


def test_a_safeguard_arrives_before_an_enemy_chooses_whom_to_engage(table):
    _, b = lay_map(table, "AB")
    daisy, roland = table.seat("Daisy Walker"), table.seat("Roland Banks", in_play=["Safeguard (2)"])
    priest = table.spawn("Ghoul Priest", at=b)

    daisy.move(b)
    roland.use("Safeguard")

    assert priest.engaged is roland.card


def test_safeguard_needs_their_turn_your_location_and_a_connection(table):
    a, b, c = lay_map(table, "ABC")
    daisy, roland = table.seat("Daisy Walker"), table.seat("Roland Banks", in_play=["Safeguard (2)"])
    agnes = table.seat("Agnes Baker")

    table.run(lambda: do.move(agnes.card, b))
    table.run(lambda: do.move(daisy.card, c))
    daisy.move(b)

    assert (table.prompt, roland.at) == (None, a)


@pytest.mark.parametrize("start", [0, 1])
def test_heroic_rescue_takes_an_attack_here_or_next_door(table, start):
    rooms = lay_map(table, "AB")
    daisy, roland = table.seat("Daisy Walker"), table.seat("Roland Banks", at=rooms[start], hand=[RESCUE])
    ghoul = table.spawn("Ravenous Ghoul", engaged_with=daisy)

    table.phase("enemy")
    roland.play(RESCUE)

    assert (roland.at, roland.damage, roland.horror, daisy.damage, daisy.horror) == (rooms[0], 1, 1, 0, 0)
    assert (ghoul.engaged, ghoul.damage, ghoul.exhausted) == (roland.card, 1, True)


@pytest.mark.parametrize(("enemy", "start"), [("Ghoul Priest", 0), ("Ghoul Minion", 2)])
def test_heroic_rescue_is_no_help_against_an_elite_or_from_afar(table, enemy, start):
    rooms = lay_map(table, "ABC")
    daisy = table.seat("Daisy Walker", hand=[RESCUE])
    table.seat("Roland Banks", at=rooms[start], hand=[RESCUE])
    table.spawn(enemy, engaged_with=daisy)

    table.phase("enemy")

    assert table.prompt is None
    assert daisy.damage > 0


def test_the_vessel_fills_with_each_enemy_and_becomes_wish_eater(table):
    roland = table.seat("Roland Banks", in_play=["Empty Vessel"], bonded=["Wish Eater"])
    vessel = roland.find("Empty Vessel")
    for charges in range(3):
        assert (vessel.uses, roland.can("use", vessel)) == (charges, False)
        roland.fight(table.spawn("Swarm of Rats", engaged_with=roland), token=0)
        roland.use(vessel)

    roland.use(vessel)

    assert [(asset.name, asset.count("charges")) for asset in roland.assets] == [("Wish Eater", 3)]
    assert roland.bonded == [vessel]


def wish_eater(table, charges):
    roland = table.seat("Roland Banks", in_play=["Wish Eater"], bonded=["Empty Vessel"], damage=2, horror=2)
    roland.find("Wish Eater").counters = {"charges": charges}
    return roland


@pytest.mark.parametrize("token", ["skull", "cultist", "tablet", "elder thing"])
def test_wish_eater_cancels_a_symbol_and_heals(table, token):
    roland = wish_eater(table, 2)
    table.on_table("06063")

    roland.test(WILLPOWER, 3, token=token)
    roland.use("Wish Eater")

    assert (table.last_test, roland.damage, roland.horror) == ((True, 3, 3), 1, 1)
    assert roland.find("Wish Eater").count("charges") == 1


def test_wish_eater_cannot_eat_the_auto_fail_or_a_token_outside_a_test(table):
    roland = wish_eater(table, 2)

    roland.test(WILLPOWER, 3, token="auto-fail")
    roland.undergo(lambda: do.reveal_outside_test(roland.card), token="skull")

    assert (table.prompt, roland.damage) == (None, 2)


def test_wish_eater_turns_back_with_its_last_charge(table):
    roland = wish_eater(table, 1)

    roland.test(WILLPOWER, 3, token="skull")
    roland.use("Wish Eater")

    assert [(asset.name, asset.uses) for asset in roland.assets] == [("Empty Vessel", 0)]
    assert (names(roland.bonded), roland.damage) == (["Wish Eater"], 1)


def test_spiritual_resolve_is_healed_by_a_copy(table):
    roland = table.seat("Roland Banks", in_play=["Spiritual Resolve"], hand=["Spiritual Resolve", "Guts"])
    resolve = roland.find("Spiritual Resolve")
    assert not roland.can("use", resolve)
    resolve.damage, resolve.horror = 2, 2

    roland.use(resolve)

    assert (resolve.damage, resolve.horror, names(roland.hand)) == (0, 0, ["Guts"])
    resolve.damage = 1
    assert not roland.can("use", resolve)


def test_fool_me_once_takes_a_treachery_that_you_attached_when_its_host_goes(table):
    roland, daisy = table.seat("Roland Banks", hand=[FOOL]), table.seat("Daisy Walker", hand=[FOOL])
    corsairs = daisy.encounter("Hunted by Corsairs")

    table.run(lambda: do.remove_from_game(table.game.act))
    daisy.play(FOOL)

    assert (corsairs.host, names(roland.hand)) == (daisy.find(FOOL), [FOOL])


@pytest.mark.parametrize(("drawer", "user", "kept"), [(0, 0, True), (0, 1, False), (1, 0, False)])
def test_fool_me_once_takes_what_a_player_card_discards_only_if_you_did_both(table, drawer, user, kept):
    broom = props.asset("Broom", props.free(lambda this: do.discard(this.you.location.attachments[0])))
    seats = table.seat("Roland Banks", hand=[FOOL]), table.seat("Daisy Walker")
    seats[user].give(broom, Zone.PLAY_AREA)
    fog = seats[drawer].encounter("Obscuring Fog")

    seats[user].use("Broom")
    if kept:
        seats[0].play(FOOL)

    assert fog.zone is (Zone.BENEATH if kept else Zone.ENCOUNTER_DISCARD)
