"""Short ways to ask plain questions."""

from collections.abc import Mapping

from arkham.kernel.decisions import Decision, Option, ask

NUMBER = "number"
"""The kind of a decision whose keys are consecutive numbers."""


async def pick(prompt: str, labels: Mapping[str, str], kind: str = "choice", seat: int = 0) -> str:
    """The key of the chosen label. A single option is taken unasked."""
    options = tuple(Option(key, kind, label) for key, label in labels.items())
    return options[await ask(Decision(seat, kind, prompt, options)) if len(options) > 1 else 0].key


async def confirm(prompt: str) -> bool:
    return await pick(prompt, {"yes": "Yes", "no": "No"}) == "yes"


async def pick_number(prompt: str, least: int, most: int) -> int:
    return int(await pick(prompt, {str(number): str(number) for number in range(least, most + 1)}, NUMBER))
