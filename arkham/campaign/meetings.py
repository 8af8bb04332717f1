"""Two groups: each runs the whole interlude, with the other side's part taken from that group's message."""

import json
from hashlib import sha256
from pathlib import Path

from pydantic import ValidationError

from arkham.campaign.asking import wait_for_other_group
from arkham.campaign.errors import CampaignError
from arkham.campaign.guide import NAME, Letter, Reading, reading, walk
from arkham.campaign.ledger import Ledger
from arkham.campaign.scripts import Script
from arkham.campaign.state import CampaignState, Entry, Message, Side
from arkham.catalog.campaigns import scenario_facts
from arkham.catalog.names import fold

KIND = "arkham message"
FORMAT = 1
LARGEST_MESSAGE = 20_000


class Meeting(Script):
    def __init__(self, state: CampaignState, text: Reading) -> None:
        super().__init__(state, text.title)
        self.text = text
        [self.own] = state.sides.values()
        [self.other] = state.guide.sides.keys() - state.sides.keys()
        self.number = len(state.sent) + 1
        self.incoming = next((message for message in state.received if message.meeting == self.number), None)
        self.entries = tuple(entry for entry in self.own.record if entry in _entries_read(state, self.own.letter))
        self.own_answers: list[str] = []
        self.their_answers = list(self.incoming.answers) if self.incoming else []
        log = [Entry(text=text, why="") for text in (self.incoming.entries if self.incoming else ())]
        self.sides[self.other] = Side(letter=self.other, title=state.guide.title_of(self.other), log=log)

    async def hold(self) -> None:
        for entry in self.incoming.for_your_log if self.incoming else ():
            Ledger(self.state, self.own, entry.why).record(entry.text)
        await self.run(self.text.steps)
        await self.turn_to(self.other)
        if self.their_answers:
            raise CampaignError("The message holds a decision that this interlude does not ask for.")

    async def turn_to(self, letter: Letter) -> None:
        """A guide asks a side's own decisions before it turns to the other side, so the message is complete here."""
        if letter == self.other and len(self.state.sent) < self.number:
            self.state.sent.append(
                Message(
                    code=self.state.code or "",
                    side=self.own.letter,
                    meeting=self.number,
                    follows=_digest(self.state, self.number - 1),
                    entries=self.entries,
                    answers=tuple(self.own_answers),
                    for_your_log=tuple(self.own.outbox),
                )
            )
            self.own.outbox = []
            if self.incoming is None:
                await wait_for_other_group()

    async def answer(self, side: Side, prompt: str, labels: dict[str, str]) -> str:
        if side is self.own:
            self.own_answers.append(await super().answer(side, prompt, labels))
            return self.own_answers[-1]
        if not self.their_answers or self.their_answers[0] not in labels:
            raise CampaignError("The message lacks the other group's decision for this interlude.")
        return self.their_answers.pop(0)


def is_meeting(state: CampaignState) -> bool:
    """Whether two groups are at a reading that concerns both their sides."""
    name = state.stop.reading
    return state.code is not None and name is not None and any(side for _, side in walk(reading(name).steps))


def _entries_read(state: CampaignState, letter: Letter) -> set[str]:
    """What the reading at hand asks of one side's log."""
    steps = list(walk(reading(state.stop.reading or "").steps))
    entries = {entry for step, side in steps if side == letter for entry in (*step.if_, *step.unless)}
    if state.guide.companion is not None and any(step.companion for step, _ in steps):
        entries.add(state.guide.companion.entry)
    return {entry for entry in entries if NAME not in entry}


def _digest(state: CampaignState, meeting: int) -> str:
    pair = sorted(each.model_dump_json() for each in (*state.sent, *state.received) if each.meeting == meeting)
    return sha256("".join(pair).encode()).hexdigest()[:12] if pair else ""


def dumps(message: Message) -> str:
    return json.dumps({"kind": KIND, "format": FORMAT, **message.model_dump(mode="json")}, indent=2) + "\n"


def read_message(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_MESSAGE + 1)
    except OSError as error:
        raise CampaignError(f"{path} cannot be read: {error.strerror}.") from error


def loads(data: str | bytes) -> Message:
    if len(data) > LARGEST_MESSAGE:
        raise CampaignError("That is not a message from another group: it is too large.")
    try:
        raw = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
    except (ValueError, RecursionError) as error:
        raise CampaignError("That is not a message from another group: it is not JSON, or was cut short.") from error
    if not isinstance(raw, dict) or raw.pop("kind", None) != KIND:
        raise CampaignError("That is not a message from another group.")
    if (version := raw.pop("format", None)) != FORMAT:
        raise CampaignError(f"The message is in format {version!r}; this version of arkham reads format {FORMAT}.")
    try:
        return Message.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        raise CampaignError(f"The message is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error


def accept(state: CampaignState, message: Message) -> None:
    """Take the message that the interlude at hand is waiting for, and refuse any other."""
    if state.code is None:
        raise CampaignError("This campaign is not played by two groups, so it takes no messages.")
    if fold(message.code) != fold(state.code):
        raise CampaignError(f"The message is from another campaign: its code is {message.code!r}, not {state.code!r}.")
    if message.side in state.sides:
        raise CampaignError(f"The message is from side {message.side}, which is your own. You need the other group's.")
    due = len(state.received) + 1
    if message in state.received:
        raise CampaignError(f"Message {message.meeting} has been received already.")
    if message.meeting < due:
        raise CampaignError(f"The message is stale: you have had message {message.meeting}, and {due} is next.")
    if message.meeting > due:
        raise CampaignError(f"That is message {message.meeting}, and you need the other group's message {due} first.")
    if not is_meeting(state):
        raise CampaignError("You have not reached that interlude yet. Keep the message until your scenario is over.")
    if message.follows != _digest(state, due - 1):
        raise CampaignError(
            f"The message is stale: its group went on from another version of message {due - 1}. "
            "Both groups must undo to that interlude, and exchange it again."
        )
    if not set(message.entries) <= _entries_read(state, message.side) or not {
        entry.text for entry in message.for_your_log
    } <= _entries_sent_across(state, message.side):
        raise CampaignError("The message holds a log entry that this interlude does not use.")
    state.received.append(message)


def _entries_sent_across(state: CampaignState, letter: Letter) -> set[str]:
    resolutions = [each for name in state.guide.scenarios(letter) for each in scenario_facts(name).resolutions.values()]
    return {entry for resolution in resolutions for entry in resolution.record_for_other_side}
