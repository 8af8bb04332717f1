"""The questions that a campaign puts between games."""

from collections.abc import Mapping, Sequence

from arkham.campaign.state import Member
from arkham.kernel import Decision, Option, ask

NUMBER = "number"
"""The kind of a decision whose keys are the numbers from 0 up."""
WAITING = "waiting"


async def pick(prompt: str, labels: Mapping[str, str], kind: str = "campaign") -> str:
    """The key of the chosen label. A single option is taken unasked."""
    options = tuple(Option(key, kind, label) for key, label in labels.items())
    return options[await ask(Decision(0, kind, prompt, options)) if len(options) > 1 else 0].key


async def confirm(prompt: str) -> bool:
    return await pick(prompt, {"yes": "Yes", "no": "No"}) == "yes"


async def count(prompt: str, most: int) -> int:
    return int(await pick(prompt, {str(number): str(number) for number in range(most + 1)}, NUMBER))


async def pick_member(prompt: str, members: Sequence[Member]) -> Member:
    by_name = {member.name: member for member in members}
    return by_name[await pick(prompt, {name: name for name in by_name})]


async def wait_for_other_group() -> None:
    """Nothing answers this. Once the message has come, the script is run again from its start."""
    await ask(Decision(0, WAITING, "", ()))
