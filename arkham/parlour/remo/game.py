"""The rules of REM-O."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from arkham.kernel import Driver, Randomness
from arkham.kernel.picking import pick
from arkham.parlour.errors import ParlourError
from arkham.parlour.remo.cards import (
    CHAMELEON,
    EXCHANGE,
    FISH,
    HAND_SIZE,
    LOCKING,
    MINUSES,
    MOST_DRAWS,
    NUMBERS,
    SKIP,
    SWAP,
    TOP,
    USUAL_COUNTS,
    make_deck,
    rank,
)

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
MOST_TURNS = 1000
_ALL_THE_MINUSES = 7


class Discard(NamedTuple):
    card: str
    face_up: bool


class View(NamedTuple):
    """What one seat knows."""

    seat: int
    hand: tuple[str, ...]
    heights: tuple[int, ...]
    next_seat: int
    top_discard: str | None
    """Its name, if it is face up."""


class RemO:
    """Answer `driver.decision` until there is none. The piles are open to tests; players are shown `view`."""

    def __init__(self, players: int, seed: int, counts: Mapping[str, int] | None = None) -> None:
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            raise ParlourError(f"REM-O is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}.")
        self._random = Randomness(seed)
        self.draw_pile = make_deck(players, counts or {})
        self.discards: list[Discard] = []
        self.hands: list[list[str]] = [[] for _ in range(players)]
        self.stacks: list[list[str]] = [[] for _ in range(players)]
        self.buried: list[str] = []
        self.direction = 1
        self.turns = 0
        self.winner: int | None = None
        self.log: list[str] = []
        self._misses_turn: int | None = None
        self.driver = Driver(self._play)

    def view(self, seat: int) -> View:
        top = self.discards[-1].card if self.discards and self.discards[-1].face_up else None
        hand = tuple(sorted(self.hands[seat], key=list(USUAL_COUNTS).index))
        return View(seat, hand, tuple(map(len, self.stacks)), self._after(seat), top)

    async def _play(self) -> None:
        seat = self._find_starter()
        for hand in self.hands:
            hand += [self.draw_pile.pop() for _ in range(HAND_SIZE)]
        if len(self.hands) > 2:
            ways = {"1": "Up the seat numbers", "-1": "Down them"}
            self.direction = int(await pick("Which way does play go?", ways, "direction", seat))
        while self.winner is None:
            if self._misses_turn == seat:
                self._misses_turn = None
            elif self._is_stuck():
                self._award(seat)
            else:
                await self._take_turn(seat)
            seat = self._after(seat)

    def _find_starter(self) -> int:
        tied = list(range(len(self.hands)))
        while len(tied) > 1:
            self._random.shuffle("deck", self.draw_pile)
            dealt = dict(zip(tied, map(rank, self.draw_pile), strict=False))
            tied = [seat for seat in tied if dealt[seat] == min(dealt.values())]
        self._random.shuffle("deck", self.draw_pile)
        self._note(tied[0], "is dealt the lowest card, and starts")
        return tied[0]

    def _is_stuck(self) -> bool:
        """Buried cards never come back, so a game can run out of what anyone needs."""
        piles = self.draw_pile + [discard.card for discard in self.discards]
        left = Counter(piles + [card for hand in self.hands for card in hand])
        gaps = min(sum(not left[number] for number in NUMBERS[len(stack) :]) for stack in self.stacks)
        return len(piles) < MOST_DRAWS or gaps > left[CHAMELEON] or self.turns == MOST_TURNS

    def _award(self, next_to_play: int) -> None:
        order = [(next_to_play + step * self.direction) % len(self.hands) for step in range(len(self.hands))]
        self.winner = max(order, key=lambda seat: len(self.stacks[seat]))
        self._note(self.winner, "wins with the highest stack, as the game cannot go on")

    async def _take_turn(self, seat: int) -> None:
        self.turns += 1
        play, _, target = (await pick("Your turn.", self._plays(seat), "play", seat)).partition(":")
        if play == "pass":
            self._note(seat, "plays nothing")
        elif play in (*NUMBERS, CHAMELEON):
            await self._build(seat, play)
        elif target:
            self._combine(seat, play, int(target))
        else:
            await self._play_special(seat, play)
        if self.winner is None:
            await self._draw_up_to(seat, HAND_SIZE + 1)
            card = await pick("Discard which card?", {card: card for card in self.view(seat).hand}, "discard", seat)
            self._discard(seat, card, face_up=False)

    def _next_cards(self, seat: int) -> dict[str, str]:
        number = NUMBERS[len(self.stacks[seat])]
        labels = {number: f"Play the {number}", CHAMELEON: f"Play a Chameleon as the {number}"}
        return {card: label for card, label in labels.items() if card in self.hands[seat]}

    def _plays(self, seat: int) -> dict[str, str]:
        hand, number, victim = self.hands[seat], NUMBERS[len(self.stacks[seat])], _name(self._after(seat))
        plays = {card: f"Play {card} on {victim}" for card in (SKIP, *MINUSES) if card in hand}
        for other in range(len(self.hands)):
            if other != seat and set(SWAP) <= set(hand):
                plays[f"swap:{other}"] = f"Combine {', '.join(SWAP)}: swap stacks with {_name(other)}"
            if other != seat and set(MINUSES) <= set(hand):
                plays[f"back:{other}"] = f"Combine {', '.join(MINUSES)}: send {_name(other)} back {_ALL_THE_MINUSES}"
        if number in hand:
            return {number: self._next_cards(seat)[number]} | plays
        optional = {FISH: f"Play {FISH}: ask {victim} for a {number}", EXCHANGE: f"Play {EXCHANGE}: draw a new hand"}
        plays |= {card: label for card, label in optional.items() if card in hand}
        return self._next_cards(seat) | plays | {"pass": "Play nothing"}

    async def _build(self, seat: int, card: str) -> None:
        stack = self.stacks[seat]
        while card != "stop":
            self.hands[seat].remove(card)
            stack.append(card)
            self._note(seat, f"plays the {len(stack)}" + f" with a {CHAMELEON}" * (card == CHAMELEON))
            if len(stack) == TOP:
                self.winner = seat
                self._note(seat, "wins")
                return
            card = await pick("Run on?", self._next_cards(seat) | {"stop": "Stop here"}, "run", seat)

    async def _play_special(self, seat: int, card: str) -> None:
        victim = self._after(seat)
        self._discard(seat, card, face_up=True)
        self._note(seat, f"plays {card}" + f" on {_name(victim)}" * (card != EXCHANGE))
        if card == SKIP:
            self._misses_turn = victim
        elif card == EXCHANGE:
            for held in list(self.hands[seat]):
                self._discard(seat, held, face_up=False)
        elif card == FISH:
            await self._fish(seat, victim)
        elif await self._cancels(victim, card):
            self._misses_turn = victim
        else:
            self._send_back(victim, -int(card))

    async def _fish(self, seat: int, victim: int) -> None:
        number = NUMBERS[len(self.stacks[seat])]
        if number in self.hands[victim]:
            self.hands[victim].remove(number)
            self.hands[seat].append(number)
            self._note(victim, f"hands over a {number}")
            await self._draw_up_to(victim, HAND_SIZE)
        else:
            self._note(victim, f"has no {number}")
        self.direction = -self.direction

    async def _cancels(self, seat: int, card: str) -> bool:
        ways = {card: f"Cancel it with your own {card}, which uses your turn", "suffer": "Go back"}
        if card == "-4" or card not in self.hands[seat] or await pick(f"{card}!", ways, "cancel", seat) != card:
            return False
        self._discard(seat, card, face_up=True)
        self._note(seat, "cancels it")
        await self._draw_up_to(seat, HAND_SIZE)
        return True

    def _combine(self, seat: int, combination: str, other: int) -> None:
        for card in SWAP if combination == "swap" else MINUSES:
            self._discard(seat, card, face_up=True)
        if combination == "swap":
            self.stacks[seat], self.stacks[other] = self.stacks[other], self.stacks[seat]
            self._note(seat, f"swaps stacks with {_name(other)}")
        else:
            self._note(seat, f"plays all three minus cards on {_name(other)}")
            self._send_back(other, _ALL_THE_MINUSES)

    def _send_back(self, seat: int, steps: int) -> None:
        self.buried += self.stacks[seat][-steps:]
        del self.stacks[seat][-steps:]
        self._note(seat, f"goes back to {len(self.stacks[seat])}")

    async def _draw_up_to(self, seat: int, size: int) -> None:
        hand = self.hands[seat]
        while len(hand) < size and self.discards and self.view(seat).top_discard not in LOCKING:
            top = self.view(seat).top_discard or "face down"
            piles = {"draw": f"The draw pile ({size - len(hand)} to draw)", "discard": f"The top discard ({top})"}
            if await pick("Draw from where?", piles, "draw", seat) == "draw":
                break
            hand.append(self.discards.pop().card)
            self._note(seat, "takes the top discard")
        while len(hand) < size:
            if not self.draw_pile:
                self.draw_pile, self.discards = [discard.card for discard in self.discards], []
                self._random.shuffle("deck", self.draw_pile)
                self.log.append("The discards are shuffled into a new draw pile.")
            hand.append(self.draw_pile.pop())

    def _discard(self, seat: int, card: str, *, face_up: bool) -> None:
        self.hands[seat].remove(card)
        self.discards.append(Discard(card, face_up))

    def _after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def _note(self, seat: int, deed: str) -> None:
        self.log.append(f"{_name(seat)} {deed}.")


def _name(seat: int) -> str:
    return f"Player {seat + 1}"
