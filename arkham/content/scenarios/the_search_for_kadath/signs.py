"""Signs of the gods, and the other pieces that the regions share."""

from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_search_for_kadath.codes import NIGHTGAUNT
from arkham.rules import do
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, back, investigating
from arkham.rules.events import Event, TestEvent
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.timing import happen

SIGNS = "signs of the gods"
"""The counter on the scenario card."""


class SignsUncovered(Event):
    summary = "a sign of the gods is uncovered"

    def __init__(self, subject: Card, you: Investigator | None, amount: int) -> None:
        super().__init__(subject, you)
        self.amount = amount


def signs(game: State) -> int:
    return game.scenario_card.count(SIGNS)


async def uncover_signs(this: Script, amount: int = 1) -> None:
    await happen(SignsUncovered(this.game.scenario_card, this.you, amount), _place_signs)


async def _place_signs(event: SignsUncovered) -> None:
    do.add_counters(event.subject, SIGNS, event.amount)


def draw_a_nightgaunts_notice(game: State) -> None:
    for nightgaunt in aside(game, NIGHTGAUNT)[:1]:
        do.note(game, "zone", "{} is shuffled into the encounter deck.", nightgaunt)
        do.shuffle_in(game, [nightgaunt])


def reveals_a_sign(story: str, *, is_noticed: bool = False) -> Ability:
    """A story that holds a sign and nothing more, unless finding it attracts a nightgaunt."""

    async def find(this: Script) -> None:
        await uncover_signs(this)
        if is_noticed:
            draw_a_nightgaunts_notice(this.game)

    notice = " A set-aside Tenebrous Nightgaunt joins the encounter deck." if is_noticed else ""
    find.__doc__ = f"Uncover a sign of the gods.{notice}"
    return back(story)(find)


def investigating_here(this: Script, event: TestEvent) -> bool:
    return investigating(this, event) and event.test.target is this.card
