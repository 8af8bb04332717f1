import pytest

from arkham.session.seating import Seating
from arkham.session.settings import Habit, Settings
from arkham.testing import Table


@pytest.fixture
def knowing():
    """Agnes could use Forbidden Knowledge in every window."""
    table = Table()
    table.seat("Agnes Baker", in_play=["Forbidden Knowledge"])
    return table


def test_windows_pass_when_they_offer_only_what_was_just_passed_up(sit, knowing):
    sitting = sit(knowing)
    sitting.take("Investigate")
    assert sitting.kind == "action"

    sitting.take("End the turn")
    assert (sitting.kind, sitting.menu.view.round) == ("action", 2)


def test_holding_opens_one_window(sit, knowing):
    sitting = sit(knowing)
    sitting.session.prompter.holds = True
    sitting.take("End the turn")
    assert (sitting.kind, sitting.menu.view.phase) == ("window", "enemy")

    sitting.take("Pass")
    assert sitting.kind == "action"


def test_every_window_opens_if_that_is_wanted(sit, knowing):
    sitting = sit(knowing, windows="all")
    sitting.take("End the turn")

    for phase in ("enemy", "upkeep", "mythos", "investigation"):
        assert (sitting.kind, sitting.menu.view.phase) == ("window", phase)
        sitting.take("Pass")


def test_an_ability_set_to_ask_opens_windows_and_is_remembered(sit, knowing):
    sitting = sit(knowing)
    sitting.session.set_habit(sitting.find("Forbidden Knowledge"), Habit.ASK)
    sitting.take("End the turn")

    assert sitting.kind == "window"
    assert list(Settings.load().habits.values()) == [Habit.ASK]


def test_the_window_before_an_attack_opens(sit):
    table = Table()
    table.spawn("Ghoul Minion", engaged_with=table.seat("Roland Banks", in_play=["Beat Cop"]))
    sitting = sit(table)
    sitting.take("End the turn")

    assert (sitting.kind, sitting.menu.view.phase) == ("window", "enemy")


def test_a_window_opens_for_something_new(sit):
    table = Table()
    table.seat("Roland Banks", in_play=["Hyperawareness"])
    sitting = sit(table)
    sitting.take("Investigate")

    assert (sitting.kind, "Hyperawareness" in sitting.labels[0]) == ("commit", True)


@pytest.mark.parametrize(
    ("habit", "kind", "clues"), [(None, "reaction", 0), (Habit.ALWAYS, "action", 1), (Habit.NEVER, "action", 0)]
)
def test_a_reaction_follows_its_habit(sit, habit, kind, clues):
    table = Table()
    table.spawn("Swarm of Rats", engaged_with=table.seat("Roland Banks", at=table.location("Study", clues=2)))
    game = table.as_game()
    game.rig("0")
    sitting = sit(game, habits={} if habit is None else {"01001:follow_the_lead": habit})
    sitting.take("Fight")

    assert (sitting.kind, sitting.you.card.tokens.get("clues", 0)) == (kind, clues)


def test_everyone_commits_on_one_screen(sit):
    table = Table()
    table.seat("Roland Banks", hand=["Deduction", "Unexpected Courage"], at=table.location("Study", clues=2))
    table.seat("Daisy Walker", hand=["Perception", "Magnifying Glass"], resources=0)
    sitting = sit(table, real_bag=True)
    sitting.take("Investigate")
    assert [label.split()[1] for label in sitting.labels] == [
        "Deduction",
        "Unexpected",
        "Perception",
        "Magnifying",
        "on",
    ]

    sitting.take("Perception")
    assert sitting.menu.view.test.value == 3 + 2
    assert not any("Magnifying" in label for label in sitting.labels)  # A helper commits one card.

    sitting.take("Deduction", "Go on")
    assert (sitting.kind, sitting.menu.view.test.value) == ("token", 3 + 2 + 1)


def test_assigning_shows_what_is_assigned_and_can_give_the_rest_at_once(sit):
    table = Table()
    table.spawn(
        "Ghoul Priest", engaged_with=table.seat("Daisy Walker", in_play=["Research Librarian", "Bulletproof Vest (3)"])
    )
    sitting = sit(table)
    sitting.take("Gain a resource", "Bulletproof Vest")
    assert sitting.find("Bulletproof Vest").note == "damage 0+1/4"

    sitting.take("All the rest")
    assert (sitting.kind, sitting.you.card.tokens) == ("action", {"damage": 1, "horror": 2})


def test_swarm_cards_that_look_alike_are_one_choice(sit):
    table = Table()
    host = table.spawn("Pack of Vooniths", engaged_with=table.seat("Roland Banks"), swarm=3)
    host.swarm[2].damage = 1

    assert [label for label in sit(table).labels if label.startswith("Fight")] == [
        "Fight Pack of Vooniths",
        *["Fight Pack of Vooniths (swarm card)"] * 2,
    ]


def test_a_card_found_in_a_deck_can_be_read(sit):
    table = Table()
    table.seat("Daisy Walker", in_play=["Old Book of Lore"], deck=["Guts", "Machete", "Dodge"])
    sitting = sit(table)
    sitting.take("Old Book of Lore")

    card = sitting.menu.cards[sitting.find("Machete").option.target]
    assert (card.values["cost"], bool(card.text)) == (3, True)


def test_a_bot_takes_its_turn_and_undo_goes_back_past_it(sit):
    table = Table()
    table.seat("Roland Banks")
    table.seat("Daisy Walker")
    sitting = sit(table, Seating({1: "greedy"}))
    sitting.take("End the turn")
    assert (sitting.kind, sitting.menu.view.round, sitting.session.viewer) == ("turn_order", 2, 0)

    sitting.session.undo()
    assert (sitting.kind, sitting.menu.view.round, sitting.session.game.choices) == ("action", 1, [])


@pytest.mark.parametrize("shared", [False, True])
def test_a_choice_in_peril_is_a_secret_among_several_people(sit, shared):
    table = Table()
    table.seat("Roland Banks")
    table.seat("Daisy Walker")
    table.stack_encounters("Offer of Power")
    sitting = sit(table, Seating(shared=shared))
    assert not sitting.session.has_secrets(0)

    sitting.take("End the turn", "End the turn")
    assert (sitting.menu.view.source.name, sitting.menu.view.peril) == ("Offer of Power", 0)
    assert [sitting.session.has_secrets(seat) for seat in (0, 1)] == [shared, False]


def test_a_hint_is_one_of_the_choices(sit, knowing):
    sitting = sit(knowing)
    choice, reason = sitting.session.hint()

    assert choice in sitting.menu.choices
    assert reason.strip()
