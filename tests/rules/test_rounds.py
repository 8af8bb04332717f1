from arkham.rules.declare import at
from arkham.rules.events import PhaseBegins, PhaseEnds, RoundBegins, RoundEnds, TurnBegins, TurnEnds
from arkham.rules.terms import Phase, Prompt
from tests.rules.props import asset, earn, forced, free, names, play_on, rule

PURSE = asset("Purse", free(earn))


def test_the_milestones_of_a_round_come_in_order(table):
    table.seat("Roland Banks").had_turn = False
    heard = []

    def hear(_, event):
        heard.append(f"{type(event).__name__} {getattr(event, 'phase', '')}".strip())

    kinds = (RoundBegins, PhaseBegins, TurnBegins, TurnEnds, PhaseEnds, RoundEnds)
    rule(table, *[forced(at(kind), hear) for kind in kinds])

    play_on(table, "mythos", "action")
    table.end_turn()
    play_on(table, "next turn", "mythos")

    assert heard == [
        "RoundBegins",
        *["PhaseBegins mythos", "PhaseEnds mythos"],
        *["PhaseBegins investigation", "TurnBegins", "TurnEnds", "PhaseEnds investigation"],
        *["PhaseBegins enemy", "PhaseEnds enemy"],
        *["PhaseBegins upkeep", "PhaseEnds upkeep"],
        "RoundEnds",
    ]


def test_mythos_places_doom_and_then_deals_encounters_in_player_order(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    first, second = table.stack_encounters("Ghoul Minion", "Swarm of Rats")

    table.phase("mythos")

    assert (table.game.round, table.game.agenda.doom) == (2, 1)
    assert (first.engaged, second.engaged) == (roland.card, daisy.card)


def test_investigators_take_turns_in_any_order_and_once_each(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    roland.had_turn = False

    play_on(table, "investigation", "action")
    assert table.prompt.kind == Prompt.TURN_ORDER
    roland.choose(daisy)
    assert (daisy.can("resource"), roland.can("resource")) == (True, False)

    table.end_turn()
    play_on(table, "next turn", "action")
    assert table.game.active is roland.card

    table.end_turn()
    play_on(table, "next turn", "enemy")
    assert (table.prompt, table.game.active) == (None, None)


def test_enemies_attack_in_player_order_and_each_victim_orders_their_own(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    table.spawn("Swarm of Rats", engaged_with=daisy)
    ghoul, icy = table.spawn("Ghoul Minion", engaged_with=roland), table.spawn("Icy Ghoul", engaged_with=roland)

    table.phase("enemy")
    roland.choose(icy)

    attackers = [line.split(" attacks")[0] for line in table.log if " attacks " in line]
    assert attackers == ["Icy Ghoul", "Ghoul Minion", "Swarm of Rats"]
    assert (ghoul.exhausted, ghoul.engaged, roland.damage, roland.horror) == (True, roland.card, 3, 2)


def test_an_exhausted_enemy_does_not_attack(table):
    roland = table.seat("Roland Banks")
    table.spawn("Ghoul Minion", engaged_with=roland, exhausted=True)

    table.phase("enemy")

    assert roland.damage == 0


def test_upkeep_resets_readies_draws_and_pays(table):
    roland = table.seat("Roland Banks", in_play=["Old Book of Lore"])
    book = roland.find("Old Book of Lore")
    book.exhausted, roland.actions = True, 0
    ghoul = table.spawn("Ghoul Minion", exhausted=True)

    table.phase("upkeep")

    assert (roland.actions, len(roland.hand), roland.resources) == (3, 1, 6)
    assert (book.exhausted, ghoul.exhausted, ghoul.engaged) == (False, False, roland.card)


def test_the_upkeep_resource_comes_after_the_card(table):
    roland = table.seat("Roland Banks", deck=["Paranoia"])

    table.phase("upkeep")

    assert roland.resources == 1


def test_the_hand_is_cut_to_eight_only_in_upkeep_and_never_by_a_weakness(table):
    roland = table.seat("Roland Banks", hand=["Dark Memory", "Knife", *["Filler"] * 6])
    roland.draw()
    assert len(roland.hand) == 9

    table.phase("upkeep")
    assert table.labels == ["Knife", "Filler"]
    roland.choose("Knife")

    assert (len(roland.hand), names(roland.discard)) == (8, ["Knife", "Filler"])


def test_the_mythos_window_comes_after_the_encounters(table):
    table.seat("Roland Banks", in_play=[PURSE])

    table.phase("mythos", pause=True)

    assert (table.prompt.kind, table.game.phase) == (Prompt.WINDOW, Phase.MYTHOS)
    assert names(table.game.encounter_discard) == ["Nothing"]
    table.resume()


def test_there_is_a_window_before_the_first_turn(table):
    table.seat("Roland Banks", in_play=[PURSE]).had_turn = False

    play_on(table, "investigation", "action", pause=True)

    assert (table.prompt.kind, table.game.active) == (Prompt.WINDOW, None)
    table.resume()


def test_others_have_a_window_before_each_action(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", in_play=[PURSE])
    roland.had_turn, daisy.had_turn = False, True

    play_on(table, "next turn", "turn ends", pause=True)
    daisy.decline()
    roland.gain_resource()
    daisy.use(PURSE)
    daisy.decline()
    roland.choose("End the turn")

    assert (roland.resources, daisy.resources) == (6, 6)


def test_enemy_windows_lie_after_the_hunt_and_after_each_investigators_attacks(table):
    roland = table.seat("Roland Banks", at="Hallway", in_play=[PURSE])
    daisy = table.seat("Daisy Walker", at="Study")
    rats = table.spawn("Swarm of Rats", at="Attic")
    table.spawn("Ghoul Minion", engaged_with=daisy)
    seen = []

    table.phase("enemy", pause=True)
    while table.prompt is not None:
        seen.append((rats.at.name, roland.damage, daisy.damage))
        roland.decline()

    assert seen == [("Hallway", 0, 0), ("Hallway", 1, 0), ("Hallway", 1, 1)]


def test_the_upkeep_window_comes_before_cards_are_readied(table):
    roland = table.seat("Roland Banks", in_play=["Forbidden Knowledge"])

    table.phase("upkeep", pause=True)
    roland.use("Forbidden Knowledge")

    assert (table.prompt, roland.find("Forbidden Knowledge").exhausted, roland.resources) == (None, False, 7)


def test_one_who_has_passed_is_asked_again_after_another_acts(table):
    roland, daisy = table.seat("Roland Banks", in_play=[PURSE]), table.seat("Daisy Walker", in_play=[PURSE])

    table.phase("upkeep", pause=True)
    roland.decline()
    daisy.use(PURSE)
    daisy.decline()

    assert table.prompt.seat == 0
    table.resume()
