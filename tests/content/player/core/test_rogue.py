import pytest

from arkham.rules import do

SKIDS = '"Skids" O\'Toole'


def names(cards):
    return [card.name for card in cards]


@pytest.mark.parametrize(("weapon", "bonus"), [("Switchblade", 0), (".41 Derringer", 2)])
@pytest.mark.parametrize(("margin", "damage"), [(-1, 0), (1, 1), (2, 2)])
def test_a_rogues_weapon_rewards_succeeding_by_two(table, weapon, bonus, margin, damage):
    roland = table.seat("Roland Banks", in_play=[weapon])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    roland.use(weapon, token=margin - 1 - bonus)

    assert (table.last_test[1], ghoul.damage) == (3 + margin, damage)
    assert roland.find(weapon).uses == (2 if bonus else 0)


def test_the_switchblade_is_fast(table):
    skids = table.seat(SKIDS, hand=["Switchblade"])
    table.spawn("Ghoul Minion", engaged_with=skids)

    skids.play("Switchblade")

    assert (skids.actions, skids.damage, names(skids.assets)) == (3, 0, ["Switchblade"])


@pytest.mark.parametrize(("clues", "token", "resources"), [(2, 0, 8), (0, 0, 8), (2, -2, 5)])
def test_burglary_yields_resources_and_never_clues(table, clues, token, resources):
    study = table.location("Study", clues=clues)
    skids = table.seat(SKIDS, in_play=["Burglary"])

    skids.use("Burglary", token=token)

    assert (skids.resources, study.clues) == (resources, clues)
    assert not skids.can("use", "Burglary")


def test_pickpocketing_draws_for_one_evasion(table):
    skids = table.seat(SKIDS, in_play=["Pickpocketing"])
    first, second = [table.spawn("Ghoul Minion", engaged_with=skids) for _ in range(2)]

    skids.evade(first, token=0)
    skids.use("Pickpocketing")
    skids.evade(second, token=0)

    assert (len(skids.hand), table.prompt) == (1, None)


def test_pickpocketing_ignores_a_failure_and_a_friends_evasion(table):
    skids, wendy = table.seat(SKIDS, in_play=["Pickpocketing"]), table.seat("Wendy Adams")

    skids.evade(table.spawn("Ghoul Minion", engaged_with=skids), token=-3)
    table.begin_turn(wendy)
    wendy.evade(table.spawn("Swarm of Rats", engaged_with=wendy), token=0)

    assert (skids.hand, table.prompt) == ([], None)


def test_a_card_drawn_by_pickpocketing_can_answer_the_same_evasion(table):
    skids = table.seat(SKIDS, in_play=["Pickpocketing"], deck=["Close Call"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=skids)

    skids.evade(ghoul, token=0)
    skids.use("Pickpocketing")
    skids.play("Close Call")

    assert ghoul in table.game.encounter_deck


def spend_the_turn(seat):
    """How many actions there were to spend."""
    spent = 0
    while seat.can("resource"):
        seat.gain_resource()
        spent += 1
    return spent


@pytest.mark.parametrize(("leo", "cost"), [("Leo De Luca", 6), ("Leo De Luca (1)", 5)])
def test_leo_gives_his_controller_an_action_from_the_turn_he_is_played(table, leo, cost):
    skids, roland = table.seat(SKIDS, hand=[leo], resources=6), table.seat("Roland Banks")

    skids.play(skids.hand[0])
    assert skids.resources == 6 - cost
    assert spend_the_turn(skids) == 3

    table.begin_turn(roland)
    assert spend_the_turn(roland) == 3

    table.phase("upkeep")
    table.begin_turn(skids)
    assert spend_the_turn(skids) == 4


def test_losing_leo_costs_no_action_and_a_second_leo_brings_another(table):
    skids = table.seat(SKIDS, in_play=["Leo De Luca"], hand=["Leo De Luca"])

    skids.gain_resource()
    skids.take(damage=2)
    skids.choose("Leo De Luca", "Leo De Luca")
    skids.play("Leo De Luca")

    assert spend_the_turn(skids) == 3


@pytest.mark.parametrize(("skill", "value"), [("combat", 5), ("agility", 6)])
def test_hard_knocks(table, skill, value):
    skids = table.seat(SKIDS, in_play=["Hard Knocks"], resources=2)

    skids.test(skill, 1, token=0, pause=True)
    skids.use("Hard Knocks")
    skids.use("Hard Knocks")

    assert (table.last_test[1], skids.resources) == (value, 0)


def test_elusive_leaves_ready_enemies_for_any_revealed_location_without_one(table):
    skids = table.seat(SKIDS, hand=["Elusive"])
    ghouls = [table.spawn(name, engaged_with=skids) for name in ("Ghoul Minion", "Ghoul Priest")]
    table.location("Attic", revealed=False)
    table.spawn("Icy Ghoul", at="Cellar", exhausted=True)
    table.location("Study")
    table.location("Hallway")

    skids.play("Elusive")
    assert len(table.labels) == 2
    skids.choose("Study")

    assert (skids.at.name, skids.damage, skids.actions) == ("Study", 0, 3)
    assert [(ghoul.at.name, ghoul.engaged, ghoul.exhausted) for ghoul in ghouls] == [("Practice Room", None, False)] * 2


def test_elusive_needs_no_enemy_but_then_needs_somewhere_to_go(table):
    skids = table.seat(SKIDS, hand=["Elusive"])
    assert not skids.can("play", "Elusive")
    table.location("Study")

    skids.play("Elusive")

    assert skids.at.name == "Study"


def test_elusive_with_nowhere_to_go_only_disengages(table):
    skids, roland = table.seat(SKIDS, hand=["Elusive"]), table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=skids)

    skids.play("Elusive")
    skids.choose(roland)

    assert ghoul.engaged is roland.card


def test_elusive_is_only_for_your_turn(table):
    table.seat("Roland Banks")
    table.location("Study")

    assert not table.seat(SKIDS, hand=["Elusive"]).can("play", "Elusive")


def test_backstab_tests_agility_against_fight_for_three_damage(table):
    skids = table.seat(SKIDS, hand=["Backstab"], in_play=["Beat Cop"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=skids)

    skids.play("Backstab", token=0)

    assert (table.last_test, ghoul.damage, skids.damage, skids.actions) == ((True, 4, 3), 3, 0, 2)


def test_sneak_attack_needs_an_exhausted_enemy_here(table):
    skids = table.seat(SKIDS, hand=["Sneak Attack"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=skids)
    table.spawn("Ghoul Minion", at="Hallway", exhausted=True)
    assert not skids.can("play", "Sneak Attack")

    skids.evade(ghoul, token=0)
    skids.play("Sneak Attack")

    assert ghoul.damage == 2


@pytest.mark.parametrize(("token", "returns"), [(0, True), (-1, False), (-5, False)])
def test_opportunist_returns_when_you_succeed_by_three(table, token, returns):
    skids = table.seat(SKIDS, hand=["Opportunist"] * 2)

    skids.test("agility", 3, token=token, commit=["Opportunist"] * 2)

    assert (len(skids.hand), len(skids.discard)) == ((2, 0) if returns else (0, 2))


def test_opportunist_cannot_be_committed_to_anothers_test(table):
    roland, _ = table.seat("Roland Banks"), table.seat(SKIDS, hand=["Opportunist"])

    roland.test("combat", 1, token=0, pause=True)

    assert table.prompt is None


def test_the_cat_burglar_adds_agility(table):
    skids = table.seat(SKIDS, in_play=["Cat Burglar"])

    skids.test("agility", 1, token=0)

    assert table.last_test[1] == 5


def test_the_cat_burglar_slips_to_a_connecting_location_unharmed(table):
    skids = table.seat(SKIDS, at="Attic", in_play=["Cat Burglar"])
    table.location("Study")
    priest, rats = table.spawn("Ghoul Priest", engaged_with=skids), table.spawn("Swarm of Rats", at="Hallway")

    skids.use("Cat Burglar")

    assert (skids.at.name, skids.damage, skids.actions, rats.engaged) == ("Hallway", 0, 2, skids.card)
    assert (priest.at.name, priest.engaged, priest.exhausted) == ("Attic", None, False)
    assert not skids.can("use", "Cat Burglar")


@pytest.mark.parametrize(("token", "value"), [(-4, 8), ("tablet", 6)])
def test_sure_gamble_turns_a_minus_into_a_plus(table, token, value):
    skids = table.seat(SKIDS, hand=["Sure Gamble"] * 2)
    table.on_table("Beyond the Gates of Sleep")

    skids.test("agility", 1, token=token)
    skids.play("Sure Gamble")

    assert (table.last_test[1], table.prompt) == (value, None)


@pytest.mark.parametrize("token", [1, 0, "auto-fail", "elder sign", "cultist"])
def test_sure_gamble_needs_a_negative_modifier(table, token):
    skids = table.seat(SKIDS, hand=["Sure Gamble"])
    table.on_table("Beyond the Gates of Sleep")

    skids.test("agility", 1, token=token)

    assert table.prompt is None


@pytest.mark.parametrize(("token", "plays", "read"), [(-2, True, 2), (-2, False, -2), (1, None, 1), ("skull", None, 0)])
def test_sure_gamble_changes_a_modifier_that_is_read_outside_a_test(table, token, plays, read):
    skids, found = table.seat(SKIDS, hand=["Sure Gamble"]), []

    async def reveal():
        found.append(await do.reveal_modifier(skids.card))

    skids.undergo(reveal, token=token)
    if plays:
        skids.play("Sure Gamble")
    elif plays is not None:
        skids.decline()

    assert found == [read]


def test_sure_gamble_is_not_offered_when_nothing_reads_the_modifier(table):
    skids = table.seat(SKIDS, hand=["Sure Gamble"])

    skids.undergo(lambda: do.reveal_outside_test(skids.card), token=-2)

    assert table.prompt is None


def test_sure_gamble_is_only_for_your_own_token(table):
    roland, _ = table.seat("Roland Banks"), table.seat(SKIDS, hand=["Sure Gamble"])

    roland.test("combat", 1, token=-2)

    assert table.prompt is None


def test_hot_streak(table):
    skids = table.seat(SKIDS, hand=["Hot Streak (4)"], resources=3)

    skids.play("Hot Streak")

    assert skids.resources == 10
