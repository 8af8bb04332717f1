from arkham.rules import do
from tests.rules.props import names


def test_the_cats_follow_miss_doyle_from_wherever_they_are(table):
    wendy = table.seat("Wendy Adams", in_play=["Miss Doyle", "Zeal"], deck=["Hope"], discard=["Augur"])

    wendy.take(damage=2)
    wendy.choose("Miss Doyle", "Miss Doyle")

    assert names(wendy.discard) == ["Miss Doyle"]
    assert sorted(names(wendy.bonded)) == ["Augur", "Hope", "Zeal"]
    assert len(wendy.deck) == 19


def test_bloodlust_joins_the_deck_for_one_scenario_only(table):
    roland = table.seat("Roland Banks", hand=["The Hungering Blade"], bonded=["Bloodlust"] * 3)
    table.set_up("waking-nightmare")
    roland.choose("stays")

    roland.play("The Hungering Blade")
    assert len(roland.deck) == 23

    roland.undergo(lambda: do.resign(roland.card))
    assert table.outcome.investigators[0].deck == {"06018": 1, "99994": 20}


def test_the_pendant_finishes_its_work_on_its_last_charge(table):
    mandy = table.seat("Mandy Thompson", at="Hallway", in_play=["Pendant of the Queen"], bonded=["Segment of Onyx"] * 3)
    roland = table.seat("Roland Banks", at="Attic")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)
    mandy.find("Pendant of the Queen").uses = 1

    mandy.use("Pendant of the Queen", target=roland.at)
    mandy.choose("evade")

    assert (ghoul.exhausted, ghoul.engaged, ghoul.at) == (True, None, roland.at)
    assert names(mandy.bonded) == ["Pendant of the Queen"]
    assert (len(mandy.deck), mandy.actions) == (23, 3)


def test_open_gates_are_a_shortcut_for_investigators_alone(table):
    agnes = table.seat("Agnes Baker", at="Cellar")
    hallway, attic = table.location("Hallway"), table.location("Attic")
    for place in (attic, agnes.at):
        table.attach("Open Gate", place, owner=agnes)
    rats = table.spawn("Swarm of Rats", at=attic)

    table.phase("enemy")
    assert (rats.at, agnes.damage) == (hallway, 0)

    table.begin_turn(agnes)
    agnes.move(attic)
    assert (agnes.at, agnes.actions, agnes.horror, rats.engaged) == (attic, 2, 1, None)


def test_scavenging_does_not_count_as_drawing_for_deeper_slumber(table):
    daisy = table.seat("Daisy Walker", in_play=["Scavenging", "Deeper Slumber"], hand=["Filler"] * 5, discard=["Knife"])

    daisy.investigate(token=0)
    daisy.use("Scavenging")
    assert (table.prompt, len(daisy.hand)) == (None, 6)

    daisy.draw()
    daisy.choose("Filler", "Filler")
    assert len(daisy.hand) == 5
