from arkham.catalog import Keyword
from arkham.rules.terms import Zone
from tests.rules.props import gain, names

WATCHER = "Watcher from Another Dimension"
LAW = "06087"


def test_patrice_refills_her_hand_around_two_hidden_cards(table):
    patrice = table.seat("Patrice Hathaway", hand=[LAW, WATCHER, "Knife", "Knife", "Guts"])

    table.phase("upkeep")

    assert sorted(names(patrice.discard)) == ["Guts", "Knife", "Knife"]
    assert names(patrice.hand) == ["Law of 'Ygiroth", WATCHER, "Filler", "Filler", "Filler"]
    assert len(patrice.deck) == 17


def test_an_enemy_in_hand_threatens_nobody_even_if_massive(table):
    roland = table.seat("Roland Banks")
    daisy = table.seat("Daisy Walker")
    watcher = roland.draw_card(WATCHER)
    gain(table, WATCHER, Keyword.MASSIVE)

    roland.gain_resource()
    table.begin_turn(daisy)
    assert not any(daisy.can(kind, target=watcher) for kind in ("fight", "engage", "evade"))
    table.phase("enemy")

    assert (roland.damage, daisy.damage) == (0, 0)
    assert "Watcher" not in repr(table.view(daisy))
    assert "Watcher" in repr(table.view(roland))


def test_a_botched_evasion_lets_the_watcher_out(table):
    patrice = table.seat("Patrice Hathaway", hand=[WATCHER])
    table.seat("Roland Banks")
    watcher = patrice.find(WATCHER)

    patrice.evade(watcher, token=0)

    assert table.last_test == (False, 2, 5)
    assert (watcher.zone, watcher.engaged, watcher.exhausted) == (Zone.ENEMIES, patrice.card, False)
    assert patrice.damage == 0


def test_the_watcher_strikes_once_as_the_deck_is_remade(table):
    patrice = table.seat("Patrice Hathaway", hand=[WATCHER, "Filler", "Filler"], deck_size=2, discard=["Filler"] * 10)

    table.phase("upkeep")

    assert (patrice.damage, patrice.horror) == (3, 1)
    assert (len(patrice.hand), len(patrice.deck)) == (5, 10)
    assert WATCHER in names(patrice.hand)


def test_evading_an_enemy_in_hand_neither_provokes_nor_shakes_off_another(table):
    skids = table.seat("01003", hand=[WATCHER])
    ghoul = table.spawn("Ghoul Minion", engaged_with=skids)

    skids.evade(WATCHER, token=1)

    assert table.last_test == (True, 5, 5)
    assert names(skids.discard) == [WATCHER]
    assert (skids.damage, ghoul.engaged, ghoul.exhausted) == (0, skids.card, False)
