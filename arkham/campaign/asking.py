"""The questions that only a campaign puts."""

from collections.abc import Sequence

from arkham.campaign.state import Member
from arkham.kernel import Decision, ask
from arkham.kernel.picking import pick

WAITING = "waiting"


async def pick_member(prompt: str, members: Sequence[Member]) -> Member:
    by_name = {member.name: member for member in members}
    return by_name[await pick(prompt, {name: name for name in by_name})]


async def wait_for_other_group() -> None:
    """Nothing answers this. Once the message has come, the script is run again from its start."""
    await ask(Decision(0, WAITING, "", ()))
