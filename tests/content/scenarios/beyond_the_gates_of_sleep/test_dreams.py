import pytest

from arkham.content.common.weakness_pool import playable_basic_weaknesses
from arkham.content.scenarios.beyond_the_gates_of_sleep.dreams import DREAMS
from arkham.rules.terms import Zone


def names(cards):
    return sorted(card.name for card in cards)


def on_offer(table):
    return [label.partition(" dream")[0] for label in table.labels]


@pytest.mark.parametrize(
    ("investigator", "dreams"),
    [
        ("Roland Banks", ["Guardian"]),
        ("Daisy Walker", ["Seeker", "Miskatonic or Scholar"]),
        ("Skids O'Toole", ["Rogue", "Criminal"]),
        ("Agnes Baker", ["Mystic"]),
        ("Wendy Adams", ["Survivor", "Drifter"]),
        ("Tommy Muldoon", ["Guardian"]),
        ("Mandy Thompson", ["Seeker", "Medic or Assistant", "Miskatonic or Scholar"]),
        ("Tony Morgan", ["Rogue", "Criminal", "Hunter"]),
        ("Luke Robinson", ["Mystic", "Drifter", "Wayfarer"]),
        ("Patrice Hathaway", ["Survivor"]),
    ],
)
def test_dreams_are_offered_by_class_and_trait(table, investigator, dreams):
    you = table.seat(investigator)

    table.set_up("1a")

    assert on_offer(table) == [*dreams, "First neutral", "Second neutral"]
    you.choose("First neutral")


def test_a_dream_is_repeated_only_by_someone_with_no_other_left(table):
    roland, agnes, patrice, tommy = map(
        table.seat, ("Roland Banks", "Agnes Baker", "Patrice Hathaway", "Tommy Muldoon")
    )
    table.set_up("1a")

    roland.choose("Guardian dream")
    agnes.choose("First neutral")
    assert on_offer(table) == ["Survivor", "Second neutral"]
    patrice.choose("Second neutral")
    assert on_offer(table) == ["Guardian", "First neutral", "Second neutral"]
    tommy.choose("First neutral")

    assert (agnes.resources, tommy.resources) == (7, 7)


@pytest.mark.parametrize(
    ("investigator", "dream", "wanted", "cost", "other"),
    [
        ("Tommy Muldoon", "Guardian", "Beat Cop", 4, "Knife"),
        ("Daisy Walker", "Seeker", "Magnifying Glass", 1, "Holy Rosary"),
        ("Tony Morgan", "Rogue", "Hard Knocks", 2, "Machete"),
        ("Agnes Baker", "Mystic", "Shrivelling", 3, "Leather Coat"),
        ("Wendy Adams", "Survivor", "Leather Coat", 0, "Burglary"),
        ("Tony Morgan", "Criminal", "Burglary", 1, "Hard Knocks"),
        ("Tony Morgan", "Criminal", "Cat Burglar", 4, "Beat Cop"),
        ("Tony Morgan", "Hunter", "Machete", 3, "Flashlight"),
        ("Daisy Walker", "Miskatonic or Scholar", "Old Book of Lore", 3, "The Necronomicon (John Dee Translation)"),
        ("Luke Robinson", "Wayfarer", "Grotesque Statue (4)", 2, "Holy Rosary"),
    ],
)
def test_a_dream_plays_a_card_from_the_deck_at_its_cost(table, investigator, dream, wanted, cost, other):
    you = table.seat(investigator, deck=[other, wanted])
    table.set_up("1a")

    you.choose(f"{dream} dream")

    assert you.assets == [you.find(wanted)]
    assert (you.resources, you.actions, len(you.deck), you.hand) == (5 - cost, 3, 19, [])


def test_a_dream_passes_over_cards_that_cannot_be_played(table):
    tony = table.seat(
        "Tony Morgan", deck=["Leo De Luca (The Louisiana Lion)", "Opportunist", "Backstab", "Sure Gamble"]
    )
    table.set_up("1a")

    tony.choose("Rogue dream")

    assert (tony.resources, len(tony.deck)) == (5, 20)


def test_a_dream_can_play_an_event(table):
    tony = table.seat("Tony Morgan", deck=["Hot Streak (4)", "Burglary"])
    table.set_up("1a")

    tony.choose("Rogue dream", "Hot Streak")

    assert (tony.resources, names(tony.discard)) == (5 - 3 + 10, ["Hot Streak"])


def test_nothing_answers_a_search_or_an_entrance_during_set_up(table):
    deck = ["Research Librarian", "Astounding Revelation", "Shocking Discovery", "Occult Evidence"]
    mandy = table.seat("Mandy Thompson", deck=deck)
    table.set_up("1a")

    mandy.choose("Seeker dream")

    assert names(mandy.assets) == ["Research Librarian"]
    assert len(mandy.deck) == 19


@pytest.mark.parametrize(("trauma", "suffered"), [("Physical", (1, 0)), ("Mental", (0, 1))])
def test_the_drifter_trades_a_basic_weakness_for_a_trauma(table, trauma, suffered):
    wendy = table.seat("Wendy Adams", deck=["Paranoia", "Abandoned and Alone"])
    old = wendy.deck[0]
    table.set_up("1a")

    wendy.choose("Drifter dream")
    assert table.labels == ["Paranoia", "None"]
    wendy.choose("Paranoia", trauma)

    [new] = [card for card in wendy.deck + wendy.threat_area if card.facts.weakness == "basic"]
    assert new.name != "Paranoia"
    assert (old.zone, old.owner, new.owner) == (Zone.REMOVED, None, wendy.card)
    assert (wendy.physical_trauma, wendy.mental_trauma) == suffered
    assert (wendy.damage, wendy.horror) == (0, 0)


def test_a_permanent_weakness_that_the_drifter_draws_goes_into_play(table):
    others = [code for code in playable_basic_weaknesses(1) if code != "02037"]
    wendy = table.seat("Wendy Adams", deck=["Paranoia"], discard=others)
    table.set_up("1a")

    wendy.choose("Drifter dream", "Paranoia", "Mental")

    assert (names(wendy.threat_area), len(wendy.deck)) == (["Indebted"], 19)


def test_the_drifter_may_keep_the_weakness(table):
    wendy = table.seat("Wendy Adams", deck=["Paranoia"])
    table.set_up("1a")

    wendy.choose("Drifter dream", "None")

    assert "Paranoia" in names(wendy.deck)
    assert (wendy.physical_trauma, wendy.mental_trauma) == (0, 0)


def test_the_medic_gives_to_another_investigator(table):
    mandy, tommy, agnes = map(table.seat, ("Mandy Thompson", "Tommy Muldoon", "Agnes Baker"))
    table.set_up("1a")

    mandy.choose("Medic")
    assert len(table.labels) == 2
    mandy.choose(agnes)
    tommy.choose("Guardian dream")
    agnes.choose("Mystic dream")

    assert [(seat.resources, len(seat.hand)) for seat in (mandy, tommy, agnes)] == [(5, 0), (5, 0), (7, 1)]


def test_the_medic_alone_gives_nothing(table):
    mandy = table.seat("Mandy Thompson")
    table.set_up("1a")

    mandy.choose("Medic")

    assert (mandy.resources, mandy.hand) == (5, [])


@pytest.mark.parametrize("taken", [[], ["Dodge"], ["Dodge", "Emergency Cache"]])
def test_the_veteran_takes_up_to_two_tactics_or_supplies(table, taken):
    # No playable investigator is a Veteran.
    tommy = table.seat("Tommy Muldoon", deck=["Dodge", "Emergency Cache", "Dynamite Blast", "Knife"])
    [veteran] = [dream for dream in DREAMS if dream.open_to == ("Veteran",)]

    table.run(lambda: veteran.effect(tommy.card))
    assert len(table.labels) == 3 + 1
    tommy.choose(*taken)
    if len(taken) < 2:
        tommy.decline()

    assert names(tommy.hand) == taken


def test_the_neutral_dreams_give_resources_or_a_card_that_is_no_weakness(table):
    tommy, agnes = table.seat("Tommy Muldoon"), table.seat("Agnes Baker", deck=["Paranoia", "Knife"])
    table.set_up("1a")

    tommy.choose("First neutral")
    agnes.choose("Second neutral")

    assert (tommy.resources, tommy.hand) == (7, [])
    assert (agnes.resources, names(agnes.hand)) == (5, ["Knife"])
    assert "Paranoia" in names(agnes.deck)
