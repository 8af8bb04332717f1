"""What a campaign does next, as far as it can go without a person."""

from collections.abc import Callable
from functools import partial

from arkham.campaign import tabletop
from arkham.campaign.guide import reading
from arkham.campaign.ledger import Ledger
from arkham.campaign.meetings import Meeting, is_meeting
from arkham.campaign.scripts import Script
from arkham.campaign.state import CampaignState, Member, Side, StoryLine
from arkham.catalog import catalog
from arkham.kernel import Decision, Driver, Task
from arkham.kernel.picking import pick


def vacancies(state: CampaignState) -> list[tuple[Side, Member | None]]:
    """Each lost investigator whose player has not chosen another, and with None, each side that has nobody."""
    found: list[tuple[Side, Member | None]] = []
    for side in state.sides.values():
        if state.has_more_to_play(side):
            lost = [member for member in side.members if member.awaits_successor]
            found += [(side, member) for member in lost] if lost or side.party else [(side, None)]
    return found


def advance(settled: CampaignState) -> tuple[CampaignState, CampaignState, Decision | None]:
    """Run every script that is due, with the answers given so far.

    Returns the state before the script that is unfinished, the state as far as that has got, and its question.
    """
    while True:
        now = settled.copy_all()
        task = _next_task(now)
        if task is None:
            return settled, settled, None
        driver = Driver(task)
        for key in settled.answers:
            driver.answer(key)
        if driver.decision is not None:
            return settled, now, driver.decision
        now.answers = []
        settled = now


def _next_task(state: CampaignState) -> Callable[[], Task] | None:
    if (current := state.current) is not None:
        if current.part == "ending":
            return tabletop.Ending(state, current).settle
        return partial(tabletop.set_up, state, current) if current.part == "set-up" else None
    if state.result is not None or (state.position and vacancies(state)):
        return None
    for side in state.sides.values():
        if side.offers:
            return partial(_settle_offer, state, side)
    return None if state.due() else partial(_pass_stop, state)


async def _pass_stop(state: CampaignState) -> None:
    if state.stop.reading is not None:
        text = reading(state.stop.reading)
        state.story.append(StoryLine(kind="heading", text=text.title))
        await (Meeting(state, text).hold() if is_meeting(state) else Script(state, text.title).run(text.steps))
    if state.result is None:
        state.position += 1


async def _settle_offer(state: CampaignState, side: Side) -> None:
    offer = side.offers.pop(0)
    # A card that only a lost lead could have had is open to everyone.
    takers = [member for member in side.party if member.name == offer.only_for] or side.party
    labels = {member.name: member.name for member in takers} | {"nobody": "Nobody"}
    chosen = await pick(f"Who adds {catalog()[offer.card].label} to their deck?", labels)
    for member in takers:
        if member.name == chosen:
            Ledger(state, side, "").change_deck(member, offer.card, 1)
