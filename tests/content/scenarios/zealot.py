"""What the tests of the three Night of the Zealot scenarios share."""

from arkham.game.background import Background
from arkham.rules import do

PARTY = ("Tommy Muldoon", "Skids O'Toole", "Daisy Walker", "Wendy Adams")
LITA = "01117"
STANDING = "your house is still standing"
BURNED = "your house has burned to the ground"
PRIEST_LIVES = "the Ghoul Priest is still alive"
MIDNIGHT = "it is past midnight"
CULTISTS = (
    '"Wolf-Man" Drew',
    "Herman Collins",
    "Peter Warren",
    "Victoria Devereux",
    "Ruth Turner",
    "The Masked Hunter",
)


def start(table, number, players=1, difficulty="standard", record=None):
    """Seat the party and set a scenario up. Tommy, who leads, has 3 willpower, 3 intellect, 4 combat and 2 agility."""
    seats = [table.seat(name) for name in PARTY[:players]]
    table.set_up(number, difficulty, Background(record=record))
    return seats


def advance_act(table):
    table.run(lambda: do.advance_act(table.game))


def advance_agenda(table, **step):
    table.run(lambda: do.advance_agenda(table.game), **step)


def got_away(*names):
    return [f"Cultists Who Got Away: {name}" for name in names]


def finish_round(table):
    table.end_turn()
    table.end_investigation_phase()
    table.phase("enemy")
    table.phase("upkeep")


def quiet_mythos(table):
    table.stack_encounters("Nothing")
    table.phase("mythos")


def acting(table, seat):
    """The seat, with an action to spend: if it has none, the round is played out first."""
    if not seat.actions:
        finish_round(table)
        quiet_mythos(table)
        table.begin_turn(seat)
    return seat
