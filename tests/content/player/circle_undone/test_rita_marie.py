from arkham.rules import can, do
from arkham.rules.terms import Zone

RITA, MARIE, RUNNING = "Rita Young", "Marie Lambeau", "05016"


def test_rita_strikes_or_runs_once_a_round(table):
    rita = table.seat(RITA, at="Rivertown")
    campus = table.location("Miskatonic University")
    first, second = (table.spawn("Ghoul Minion", engaged_with=rita) for _ in range(2))

    rita.evade(first, token=0)
    rita.use(RITA)
    rita.choose(campus)
    rita.evade(second, token=0)

    assert (rita.at, first.at.name, first.damage, second.damage) == (campus, "Rivertown", 0, 0)


def test_ritas_elder_sign_lifts_the_limit_for_the_round(table):
    rita = table.seat(RITA)
    ghouls = [table.spawn("Ghoul Minion", engaged_with=rita) for _ in range(3)]

    for ghoul, token in zip(ghouls, [0, "elder sign", 0], strict=True):
        rita.evade(ghoul, token=token)
        rita.use(RITA)

    assert [ghoul.damage for ghoul in ghouls] == [1, 1, 1]


def test_im_done_runnin_turns_evasions_into_damage(table):
    rita = table.seat(RITA, hand=[RUNNING])
    priest = table.spawn("Ghoul Priest", exhausted=True)

    rita.play(RUNNING)
    rita.evade(priest, token=0)
    rita.choose("deal it 1 damage")
    rita.use(RITA)
    assert (priest.damage, priest.engaged, priest.exhausted) == (2, rita.card, False)

    rita.evade(priest, token=0)
    rita.decline()
    assert (priest.damage, priest.engaged, priest.exhausted) == (2, None, True)


def test_hoods_attack_whoever_evades_them(table):
    wendy = table.seat("Wendy Adams")
    rita = table.seat(RITA)

    wendy.evade(table.spawn("Hoods", engaged_with=wendy, bearer=rita), token=0)

    assert (wendy.damage, wendy.horror, rita.damage) == (1, 1, 0)


def test_maries_doom_buys_an_action_for_spells_only(table):
    marie = table.seat(MARIE, hand=["Shrivelling", "Knife"], in_play=["Flashlight"])
    marie.actions = 0
    assert not marie.can("play", "Shrivelling")

    marie.test("combat", 1, token="elder sign")
    marie.choose("Flashlight")
    assert (table.last_test, marie.find("Flashlight").doom) == ((True, 2, 1), 1)
    assert not marie.can("play", "Knife")
    marie.play("Shrivelling")

    table.spawn("Ghoul Minion", engaged_with=marie)
    assert not marie.can("use", "Shrivelling")


def test_maries_elder_sign_removes_doom(table):
    marie = table.seat(MARIE)
    marie.doom = 2

    marie.test("combat", 1, token="elder sign")
    marie.choose(MARIE, "Remove")

    assert marie.doom == 1


def test_mystifying_song_holds_the_agenda_for_a_whole_phase(table):
    marie = table.seat(MARIE, hand=["Mystifying Song"])
    agenda = table.game.agenda
    agenda.doom = 98
    table.stack_encounters("Ancient Evils")

    table.phase("mythos")
    marie.play("Mystifying Song")

    assert (table.game.agenda, agenda.doom, marie.find("Mystifying Song").zone) == (agenda, 100, Zone.REMOVED)
    assert table.game.effects == ()


def test_the_baron_deepens_wounds_until_three_doom_send_him_off(table):
    marie = table.seat(MARIE, in_play=["Guard Dog"])
    roland = table.seat("Roland Banks")
    baron = marie.draw_card("Baron Samedi")

    roland.take(damage=2, horror=1)
    assert (roland.damage, roland.horror, marie.assets) == (3, 1, [baron])

    for _ in range(3):
        assert not can.leave(baron)
        table.run(lambda: do.ready(baron))
        marie.use(baron)
    assert baron.zone is Zone.DISCARD
