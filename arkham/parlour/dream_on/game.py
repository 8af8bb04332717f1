"""The rules of Dream On!"""

import time
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import NamedTuple

from arkham.kernel import Decision, Driver, Option, Randomness, ask
from arkham.kernel.picking import pick
from arkham.parlour.errors import ParlourError

MOST_PLAYERS = 8
HAND_SIZE = 3
SECONDS = 120
POINTS = {"alone": 2, "helped": 1, "missed": -2}
BANDS = {
    15: "The dream was gone before your feet touched the floor.",
    30: "A few pictures stay with you until breakfast.",
    45: "You could tell it to a friend, with some gaps.",
    60: "It is as clear as anything that you did yesterday.",
}
"""By the highest score in each."""
BEST_BAND = "You are no longer sure that it was a dream."

LINE, RECALL = "line", "recall"
"""The kinds of decision that wait for someone to speak, and have one option."""


class Piece(NamedTuple):
    seat: int
    card: str
    line: str


def prompts() -> list[str]:
    return (files(__package__) / "prompts.txt").read_text(encoding="utf-8").splitlines()


def band(score: int) -> str:
    return next((text for highest, text in BANDS.items() if score <= highest), BEST_BAND)


class DreamOn:
    def __init__(self, names: Sequence[str], seed: int, clock: Callable[[], float] = time.monotonic) -> None:
        if not 1 <= len(names) <= MOST_PLAYERS:
            raise ParlourError(f"Dream On! is for 1 to {MOST_PLAYERS} people, not {len(names)}.")
        self.names = list(names)
        self.deck = prompts()
        Randomness(seed).shuffle("deck", self.deck)
        self.hands = [[self.deck.pop() for _ in range(HAND_SIZE)] for _ in names]
        self.story: list[Piece] = []
        self.recalled: list[str] = []
        self._clock = clock
        self._deadline = 0.0
        self._line = ""
        self._driver = Driver(self._play)

    @property
    def decision(self) -> Decision | None:
        return self._driver.decision

    @property
    def is_dreaming(self) -> bool:
        return any(self.hands)

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - self._clock()) if self.story else SECONDS

    @property
    def score(self) -> int:
        return sum(POINTS[result] for result in self.recalled)

    def answer(self, key: str, line: str = "") -> None:
        """`line` is what was said, for a decision of the kind LINE."""
        self._line = line
        self._driver.answer(key)

    def as_text(self) -> str:
        pieces = [f"{self.names[seat]} ({card}): {line}".rstrip(": ") for seat, card, line in self.story]
        ending = [] if self.decision else ["", f"Score: {self.score}. {band(self.score)}"]
        return "\n".join([*pieces, *ending]) + "\n"

    async def _play(self) -> None:
        card = self.deck.pop()
        self.story.append(Piece(0, card, await self._speak(0, LINE, f"{self.names[0]}, open the dream with: {card}")))
        self._deadline = self._clock() + SECONDS
        while self.is_dreaming and await self._add_piece():
            pass
        self.hands = [[] for _ in self.names]
        await self._remember()

    async def _add_piece(self) -> bool:
        """False once time is up. A piece that is finished too late does not count."""
        able = {str(seat): name for seat, name in enumerate(self.names) if self.hands[seat]}
        seat = int(await pick("Who goes on?", able, "player"))
        hand = self.hands[seat]
        if self.seconds_left:
            card = await pick(f"{self.names[seat]}, play which card?", {card: card for card in hand}, "card", seat)
        if self.seconds_left:
            line = await self._speak(seat, LINE, f"Link {card} to {self.story[-1].card}.")
        if not self.seconds_left:
            return False
        self.story.append(Piece(seat, card, line))
        hand.remove(card)
        hand += [self.deck.pop()] if self.deck else []
        return True

    async def _remember(self) -> None:
        results = {"alone": "Recalled alone", "helped": "Recalled with help, or after a hint", "missed": "Missed"}
        if len(self.names) == 1:
            del results["helped"]
        for number, piece in enumerate(self.story):
            seat = (self.story[-1].seat + number) % len(self.names)
            await self._speak(seat, RECALL, f"{self.names[seat]}, what was piece {number + 1} of {len(self.story)}?")
            self.recalled.append(await pick(f"It was: {piece.card}. {piece.line}".strip(), results, "judge", seat))

    async def _speak(self, seat: int, kind: str, prompt: str) -> str:
        await ask(Decision(seat, kind, prompt, (Option("said", kind, "Said"),)))
        return self._line
