import pytest

from arkham.rules import do
from arkham.rules.ending import scoring_cards

CRAG, BONES, PEAKS, VALE = "Crag of the Ghouls", "Sea of Bones", "Peaks of Thok", "Vale of Pnath"
DHOLE, TUNNEL = "Slithering Dhole", "Dhole Tunnel"


def surges(table):
    return [line for line in table.log if line.startswith("Surge")]


def test_only_the_first_treachery_of_each_mythos_phase_surges_at_the_crag(table, underworld):
    skids, *_ = underworld(act=2, players=4, at=CRAG)
    table.put(skids, VALE)
    table.stack_encounters("Nothing", "Swarm of Rats", *["Nothing"] * 8)

    table.phase("mythos")
    assert surges(table) == ["Surge: Daisy Walker draws again."]
    table.phase("mythos")
    assert surges(table)[1:] == ["Surge: Tommy Muldoon draws again."]


def test_nothing_surges_at_the_crag_in_other_phases(table, underworld):
    [skids] = underworld(act=2, at=CRAG)

    skids.encounter("Nothing")

    assert surges(table) == []


def test_scouting_discards_up_to_half_reorders_the_rest_and_tames_the_crag(table, underworld, unveil):
    skids, _ = underworld(act=2, players=2, at=CRAG)
    rats, ghoul, evils, nothing = table.stack_encounters("Swarm of Rats", "Ghoul Minion", "Ancient Evils", "Nothing")

    unveil(skids)
    skids.choose(evils, ghoul, nothing)
    assert (table.game.encounter_discard, table.game.encounter_deck[:2]) == ([evils, ghoul], [nothing, rats])

    table.phase("mythos")
    assert surges(table) == []
    assert skids.at in scoring_cards(table.game)


def test_scouting_need_discard_nothing(table, underworld, unveil):
    [skids] = underworld(act=2, at=CRAG)
    rats, ghoul = table.stack_encounters("Swarm of Rats", "Ghoul Minion")

    unveil(skids)
    skids.decline()
    skids.choose(ghoul)

    assert (table.game.encounter_discard, table.game.encounter_deck[:2]) == ([], [ghoul, rats])


@pytest.mark.parametrize("was_slain", [False, True])
def test_the_first_clue_among_the_bones_brings_a_tunnel_and_the_dhole(table, underworld, was_slain):
    skids, _ = underworld(act=2, players=2, at=BONES)
    dhole = table.find(DHOLE)
    if was_slain:
        table.run(lambda: do.add_to_victory_display(dhole))

    skids.investigate(token=0)
    skids.investigate(token=0)

    assert [card.name for card in skids.at.attachments] == [TUNNEL]
    assert (dhole.at, dhole.exhausted, dhole.clues, table.game.victory_display) == (skids.at, True, 2, [])


def test_a_dhole_in_play_is_moved_to_the_bones_and_no_second_tunnel_is_dug(table, underworld):
    [skids] = underworld(act=2, at=BONES)
    tunnel, dhole = table.attach(TUNNEL, skids.at), table.spawn(DHOLE, at="Tower of Koth")
    dhole.clues = 1

    skids.investigate(token=0)

    assert (skids.at.attachments, dhole.at, dhole.exhausted, dhole.clues) == ([tunnel], skids.at, False, 3)


def test_the_summit_shows_a_nightgaunt_gives_cards_and_marks_an_enemy(table, underworld):
    skids, tommy, daisy = underworld(act=2, players=3, at=PEAKS)
    table.put(daisy, CRAG)
    rats = table.spawn("Swarm of Rats", at="Tower of Koth")

    skids.use(PEAKS, token=0)
    assert table.game.enemies == [rats]
    skids.use(PEAKS, token=1)
    skids.choose("Yes")
    tommy.choose("No")
    skids.choose(rats)

    nightgaunt = table.find("Hunting Nightgaunt")
    assert (nightgaunt.at.name, nightgaunt.exhausted, nightgaunt.clues, rats.clues) == (VALE, True, 0, 2)
    assert ([len(seat.hand) for seat in (skids, tommy, daisy)], skids.can("use", PEAKS)) == ([2, 0, 0], False)


@pytest.mark.parametrize(("token", "damage"), [(-2, 0), (-3, 1)])
def test_leaving_the_peaks_risks_a_fall(underworld, token, damage):
    [skids] = underworld(act=2, at=VALE)

    skids.move(PEAKS)
    skids.move(BONES, token=token)

    assert (skids.at.name, skids.damage) == (BONES, damage)


def test_being_carried_off_the_peaks_risks_a_fall_too(underworld):
    [skids] = underworld(act=2, at=PEAKS)

    skids.encounter("On Wings of Darkness", token=[-1, -3])

    assert (skids.at.name, skids.damage) == ("Plain of the Ghouls", 2)


@pytest.mark.parametrize(("at", "clues", "is_free"), [(VALE, 1, False), (VALE, 0, True), (CRAG, 1, True)])
def test_the_vales_clues_stop_cards_being_played_or_committed_there(table, underworld, at, clues, is_free):
    [skids] = underworld(act=2, at=at)
    table.find(VALE).clues = clues
    skids.give("Knife")
    assert skids.can("play", "Knife") == is_free

    skids.test("combat", 3, token=0, pause=True)

    assert skids.can("commit", "Knife") == is_free
    table.resume()
