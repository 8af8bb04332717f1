"""Running the steps of a guide."""

from __future__ import annotations

from contextlib import suppress
from typing import Literal

from arkham.campaign.guide import NAME, Letter, Step
from arkham.campaign.ledger import Ledger
from arkham.campaign.state import CampaignState, Member, Side, StoryLine
from arkham.kernel.picking import confirm, pick, pick_number


class _SkipTheRest(Exception):  # noqa: N818 - it is no error
    pass


class Scope:
    """The side that a step concerns, and what its `each` has reached."""

    def __init__(self, ledger: Ledger, name: str = "", member: Member | None = None) -> None:
        self.ledger = ledger
        self.side = ledger.side
        self.name = name
        self.members = [member] if member else list(ledger.side.party)

    def fill(self, text: str) -> str:
        return text.replace(NAME, self.name)


class Script:
    """What all scripts share. Table mode and two groups each add their own part."""

    voice: Literal["story", "set-up"] = "story"

    def __init__(self, state: CampaignState, why: str) -> None:
        self.state = state
        self.why = why
        self.sides = dict(state.sides)
        self.remembered: set[str] = set()

    async def run(self, steps: tuple[Step, ...], letter: Letter | None = None) -> None:
        with suppress(_SkipTheRest):
            await self._run(steps, self._scope(letter or next(iter(self.state.sides))))

    async def turn_to(self, letter: Letter) -> None:
        """A side's log is about to be read."""

    async def answer(self, side: Side, prompt: str, labels: dict[str, str]) -> str:
        return await pick(prompt, labels)

    async def apply(self, step: Step, scope: Scope) -> None:
        ledger = scope.ledger
        if step.record:
            ledger.record(scope.fill(step.record))
        if step.cross_out:
            ledger.cross_out(step.cross_out)
        if step.tally:
            ledger.tally(step.tally, await pick_number(step.count, 0, step.most) if step.count else step.by)
        if token := step.add_token:
            ledger.change_bag(token[self.state.difficulty] if isinstance(token, dict) else token, 1)
        if step.companion:
            await self._move_companion(step.companion)
        if step.remove_card:
            ledger.remove_card(step.remove_card)
        if step.offer_card:
            ledger.offer(step.offer_card)
        for member in scope.members:
            ledger.earn(member, step.experience)
            if step.gain_weakness:
                ledger.gain_random_weakness(member, step.gain_weakness)
            if step.lose:
                ledger.lose(member, step.lose)
        self.state.result = step.result or self.state.result

    def investigators(self, side: Side) -> list[Member]:
        return side.party

    def _scope(self, letter: Letter) -> Scope:
        return Scope(Ledger(self.state, self.sides[letter], self.why))

    async def _run(self, steps: tuple[Step, ...], outer: Scope) -> None:
        for step in steps:
            for scope in await self._scopes(step, outer):
                if await self._holds(step, scope):
                    await self._carry_out(step, scope)
                else:
                    await self._run(step.else_, scope)
            if step.stop and step.side == "both":
                raise _SkipTheRest

    async def _scopes(self, step: Step, outer: Scope) -> list[Scope]:
        if step.side == "both":
            return [self._scope(letter) for letter in sorted(self.sides)]
        if step.side is not None:
            await self.turn_to(step.side)
            outer = self._scope(step.side)
        if step.each == "investigator":
            return [Scope(outer.ledger, member.name, member) for member in self.investigators(outer.side)]
        return [Scope(outer.ledger, name) for name in step.each] if step.each else [outer]

    def _knows(self, scope: Scope, fact: str) -> bool:
        return scope.fill(fact) in self.remembered or scope.fill(fact) in scope.side.record

    async def _holds(self, step: Step, scope: Scope) -> bool:
        return (
            all(self._knows(scope, fact) for fact in step.if_)
            and not any(self._knows(scope, fact) for fact in step.unless)
            and all(_amount(scope.side, name) >= least for name, least in step.at_least.items())
            and (step.confirm is None or await confirm(scope.fill(step.confirm)))
        )

    async def _carry_out(self, step: Step, scope: Scope) -> None:
        if step.epilogue:
            self.state.epilogue = step.epilogue
            self.state.story.append(StoryLine(kind="story", text=f"Epilogue {step.epilogue}. {step.say}"))
        elif step.say:
            self._say(scope.fill(step.say), scope)
        if step.remember:
            self.remembered.add(step.remember)
        await self.apply(step, scope)
        if step.choose:
            open_ = {each.key: each for each in step.options if all(self._knows(scope, fact) for fact in each.if_)}
            key = await self.answer(scope.side, scope.fill(step.choose), {key: open_[key].label for key in open_})
            await self._run(open_[key].then, scope)
        await self._run(step.then, scope)
        if step.stop and step.side != "both":
            raise _SkipTheRest

    def _say(self, text: str, scope: Scope) -> None:
        scope.ledger.tell(text, self.voice)
        if not scope.side.members and scope.side.letter in self.state.sides:
            # The prologue is told before there are sides to tell it to.
            self.state.story[-1].side = None

    async def _move_companion(self, destination: str) -> None:
        companion = self.state.guide.companion
        if companion is None:
            raise ValueError(f"{self.state.name} has no companion to move")
        for letter in self.sides:
            await self.turn_to(letter)
        holder = next((letter for letter, side in self.sides.items() if companion.entry in side.record), None)
        if holder == destination:
            return
        for letter in sorted(self.sides):
            ledger = self._scope(letter).ledger
            ledger.record(companion.entry) if letter == destination else ledger.cross_out(companion.entry)
            for owner, token in sorted(companion.tokens.items(), key=lambda item: item[0] == destination):
                ledger.change_bag(token, (owner == destination) - (owner == holder))


def _amount(side: Side, name: str) -> int:
    if name == "investigators":
        return len(side.party)
    return side.tallies.get(name, 0) + sum(entry.startswith(f"{name}: ") for entry in side.record)
