import pytest

CHAOS = "Law of 'Ygiroth (Chaos)"
DISCORD = "Law of 'Ygiroth (Discord)"
PANDEMONIUM = "Law of 'Ygiroth (Pandemonium)"


def test_the_crawling_mist_hunts_the_fullest_hand(table):
    table.location("Waiting Room")
    tommy = table.seat("Tommy Muldoon", at="Records Office", hand=["Filler"])
    skids = table.seat("Skids O'Toole", at="Emergency Room", hand=["Filler"] * 2)
    mist = table.spawn("The Crawling Mist", at="Waiting Room")

    table.phase("enemy")

    assert mist.at is skids.at
    assert (skids.damage, skids.horror, tommy.damage) == (1, 1, 0)


def test_the_crawling_mist_is_harder_for_each_encounter_card_in_your_own_hand(table):
    skids = table.seat("Skids O'Toole", hand=[CHAOS, DISCORD, "Filler", "Dark Memory"])
    table.seat("Tommy Muldoon", hand=[PANDEMONIUM])
    mist = table.spawn("The Crawling Mist")

    skids.fight(mist, token=0)
    assert table.last_test == (False, 3, 5)
    skids.evade(mist, token=0)
    assert table.last_test == (False, 4, 5)
    skids.test("combat", 3, token=0)
    assert table.last_test == (True, 3, 3)


@pytest.mark.parametrize("law", [CHAOS, DISCORD, PANDEMONIUM])
def test_a_law_goes_into_your_hand_unseen(table, law):
    skids = table.seat("Skids O'Toole")
    tommy = table.seat("Tommy Muldoon")

    drawn = skids.encounter(law)

    assert skids.hand == [drawn]
    assert "Ygiroth" in repr(table.view(skids))
    assert "Ygiroth" not in repr(table.view(tommy))
    assert "Ygiroth" not in " ".join(table.log)


def test_chaos_forbids_playing_and_triggering_odd_costs(table):
    skids = table.seat("Skids O'Toole", hand=[CHAOS, "Machete", "Emergency Cache"], in_play=["Knife", "Flashlight"])
    table.spawn("Swarm of Rats", engaged_with=skids)

    assert not skids.can("play", "Machete")
    assert skids.can("play", "Emergency Cache")
    assert not skids.can("use", "Knife")
    assert skids.can("use", "Flashlight")
    assert skids.can("use", skids)


def test_chaos_leaves_constant_abilities_and_commits_alone(table):
    skids = table.seat("Skids O'Toole", hand=[CHAOS, "Evidence!"], in_play=["Magnifying Glass"])

    skids.investigate(token=0, commit=["Evidence!"])

    assert table.last_test == (True, 6, 2)


def test_a_law_binds_only_its_holder_and_only_they_can_repeal_it(table):
    tommy = table.seat("Tommy Muldoon", hand=["Machete", "Emergency Cache"])
    table.seat("Skids O'Toole", hand=[CHAOS, PANDEMONIUM])

    assert tommy.can("play", "Machete")
    assert not tommy.can("use")


@pytest.mark.parametrize(
    ("law", "allowed"),
    [(DISCORD, {"Guts", "Physical Training"}), (PANDEMONIUM, {"Holy Rosary", "Physical Training"})],
)
def test_discord_and_pandemonium_forbid_odd_commits(table, law, allowed):
    cards = ["Guts", "Fearless", "Holy Rosary", "Physical Training"]
    skids = table.seat("Skids O'Toole", hand=[law, *cards])

    skids.test("willpower", 2, token=0, pause=True)

    assert {card for card in cards if skids.can("commit", card)} == allowed
    table.resume()


def test_pandemonium_forbids_playing_odd_titles(table):
    skids = table.seat(
        "Skids O'Toole", hand=[PANDEMONIUM, "Knife", "Leather Coat", "Dr. Milan Christopher", "Old Book of Lore"]
    )

    assert not skids.can("play", "Knife")
    assert skids.can("play", "Leather Coat")
    assert not skids.can("play", "Dr. Milan Christopher")
    assert skids.can("play", "Old Book of Lore")


@pytest.mark.parametrize(
    ("law", "useless", "payment"),
    [
        (CHAOS, "Knife", "Flashlight"),
        (CHAOS, "Guts", "Emergency Cache"),  # No cost is not an even cost, but 0 is.
        (CHAOS, "Dark Memory", "Flashlight"),  # Nobody may choose to discard a weakness.
        (DISCORD, "Knife", "Guts"),
        (DISCORD, "Becky", "Emergency Cache"),
        (PANDEMONIUM, "Knife", "Emergency Cache"),
    ],
)
def test_a_law_is_repealed_by_an_even_player_card(table, law, useless, payment):
    skids = table.seat("Skids O'Toole", hand=[law, useless])
    held = skids.find(law)
    assert not skids.can("use", held)
    paid = skids.give(payment)

    skids.use(held)

    assert skids.discard == [paid]
    assert table.game.encounter_discard == [held]
    assert skids.actions == 2


def test_one_law_cannot_pay_for_another(table):
    skids = table.seat("Skids O'Toole", hand=[DISCORD, CHAOS])

    assert not skids.can("use", skids.find(DISCORD))
