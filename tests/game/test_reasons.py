import pytest

from arkham.testing import Table


def handle(game, name):
    view = game.view(0)
    you = view.investigators[0]
    cards = [*you.hand, *you.play_area, *view.enemies, *view.locations, you.card]
    return next(card.handle for card in cards if card.name.startswith(name))


def why_not(game, name):
    return " ".join(game.why_not(handle(game, name)))


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("Dynamite Blast", "Cannot play: it costs 5 resources, and you have 2."),
        ("Guts", "Cannot play: a skill card is committed to a test, not played."),
        ("Dodge", "Cannot play: it answers a trigger, and is offered when that comes."),
        ("Flashlight", ""),
    ],
)
def test_a_card_in_hand_says_why_it_cannot_be_played(card, reason):
    table = Table()
    table.seat("Roland Banks", hand=["Flashlight", card], resources=2)

    assert why_not(table.as_game(), card) == reason


def test_an_ability_names_its_first_obstacle():
    table = Table()
    table.seat("Roland Banks", in_play=[".45 Automatic", "Old Book of Lore", "Flashlight"])
    table.find("Old Book of Lore").exhausted = True
    table.find("Flashlight").uses = 0
    game = table.as_game()

    assert why_not(game, ".45") == "Cannot use its ability: it has no target."
    assert why_not(game, "Old Book") == "Cannot use its ability: it is exhausted."
    assert why_not(game, "Flashlight") == "Cannot use its ability: it has no uses left."


def test_a_commit_needs_a_matching_icon():
    table = Table()
    table.seat("Roland Banks", hand=["Guts", "Perception"])
    game = table.as_game()
    game.choose(next(option for option in game.decision.options if option.kind == "investigate"))

    assert why_not(game, "Guts") == "Cannot commit: it has no intellect or wild icon."
    assert why_not(game, "Perception") == ""


def test_a_host_says_that_its_swarm_shields_it():
    table = Table()
    table.spawn("Swarm of Spiders", engaged_with=table.seat("Roland Banks"), swarm=2)

    assert why_not(table.as_game(), "Swarm") == "The host cannot be defeated while swarm cards remain."


def test_a_fallen_swarm_card_is_still_spoken_of_as_an_enemy():
    table = Table()
    host = table.spawn(
        "Swarm of Spiders", engaged_with=table.seat("Roland Banks", at=table.location("Study", clues=1)), swarm=1
    )
    game = table.as_game()
    game.rig("0")
    game.choose(f"fight:#{host.swarm[0].handle}")

    assert game.decision.prompt == "React after an enemy is defeated?"
    assert "unseen" not in " ".join(game.view(0).stack)


def test_an_aloof_enemy_must_be_engaged_first():
    table = Table()
    table.seat("Roland Banks")
    table.spawn("Web-Spinner")

    assert why_not(table.as_game(), "Web-Spinner") == (
        "Cannot fight: it is aloof; engage it first. Cannot evade: it is not engaged with you."
    )


def test_a_location_quotes_the_card_that_bars_it():
    table = Table()
    table.seat("Roland Banks", at=table.location("Hallway"))
    table.location("01115", revealed=False)
    table.location("Study")
    table.attach("Locked Door", table.find("Hallway"))
    game = table.as_game()

    assert why_not(game, "Parlor").startswith("Cannot move here: Parlor says “")
    assert why_not(game, "Study") == "Cannot move here: your location does not connect to it."
    assert why_not(game, "Hallway").startswith("Cannot investigate: Locked Door says “")


def test_a_modified_value_lists_its_terms():
    table = Table()
    table.seat("Roland Banks", at=table.location("Study"), in_play=["Beat Cop"])
    table.attach("Obscuring Fog", table.find("Study"))
    game = table.as_game()

    assert game.explain(0, handle(game, "Roland")) == {"combat": (("base", 4), ("Beat Cop", 1))}
    assert game.explain(0, handle(game, "Study")) == {"shroud": (("base", 2), ("Obscuring Fog", 2))}


def test_slots_count_those_that_cards_add():
    table = Table()
    table.seat("Agnes Baker", in_play=["Book of Shadows (3)"])
    slots = table.as_game().view(0).investigators[0].slots

    assert (slots["arcane"], slots["hand"], slots["ally"]) == (3, 2, 1)


def test_an_ability_that_follows_the_commits_says_so_outside_a_test():
    table = Table()
    table.seat("Winifred Habbamock")

    assert "once cards have been committed" in why_not(table.as_game(), "Winifred")
