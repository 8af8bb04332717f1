"""Running one thing at a time on a table, and refusing to let any prompt or token go unaccounted for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn, TypeVar

from arkham.game.invariants import check_rest, check_state
from arkham.game.looking import look
from arkham.kernel import Decision, Driver, Option, Randomness, Task
from arkham.rules.cards import Investigator
from arkham.rules.rounds import OVER, until_the_end
from arkham.rules.state import State
from arkham.rules.terms import Prompt

T = TypeVar("T")

_OPTIONAL_MOMENTS = (Prompt.WINDOW, Prompt.COMMIT)


class _NoLuck(Randomness):
    """Decks are shuffled, but a token has to be named."""

    __slots__ = ("bags",)

    def __init__(self, seed: int, game: State) -> None:
        super().__init__(seed)
        self.bags = game.bags

    def pick(self, stream: str, items: Sequence[T]) -> T:
        if stream in self.bags:
            raise AssertionError(f"a token is drawn from the {stream} bag, but the test named none that is in it")
        return super().pick(stream, items)


class Runner:
    def __init__(self, game: State, seed: int) -> None:
        self.game = game
        game.random, game.log = _NoLuck(seed, game), []
        self.paused = False
        """Player windows and the commit step wait for the test, instead of being passed."""
        self.commits: list[tuple[Investigator, Callable[[Option], bool]]] = []
        self._driver: Driver | None = None

    @property
    def decision(self) -> Decision | None:
        return None if self._driver is None else self._driver.decision

    def run(self, start: Callable[[], Task]) -> None:
        self.expect_no_prompt()
        if self.game.step == OVER:
            self.fail("the scenario is over")
        self._guarded(lambda: setattr(self, "_driver", Driver(lambda: until_the_end(self.game, start()))))
        self._pass_optional_moments()

    def answer(self, option: Option) -> None:
        self._send(option.key)
        self._pass_optional_moments()

    def resume(self) -> None:
        self.paused = False
        self._pass_optional_moments()

    def reach(self, you: Investigator) -> Decision:
        """The investigator's prompt. Others who come before them in a window pass."""
        while (decision := self.decision) and decision.seat != you.seat and decision.kind in _OPTIONAL_MOMENTS:
            self._send("pass")
        if decision is None or decision.seat != you.seat:
            self.fail(f"{you.name} is not being asked anything")
        return decision

    def _send(self, key: str) -> None:
        if self._driver is not None:
            if self.game.watcher is not None and self.decision is not None:
                self.game.watcher.chosen(self.decision, key)
            self._guarded(partial(self._driver.answer, key))

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except AssertionError as error:
            self._driver = None
            self.fail(str(error))

    def _pass_optional_moments(self) -> None:
        while (decision := self.decision) is not None and decision.kind in _OPTIONAL_MOMENTS:
            if decision.kind == Prompt.COMMIT and self.commits and self.commits[0][0].seat == decision.seat:
                _, is_wanted = self.commits.pop(0)
                wanted = [option for option in decision.options if option.kind == "commit" and is_wanted(option)]
                if not wanted:
                    self.fail("a card that the test commits is not on offer")
                self._send(wanted[0].key)
            elif self.paused:
                break
            else:
                self._send("pass")
        check_state(self.game)
        if self.decision is None:
            self.paused = False
            check_rest(self.game)
            if self.commits:
                self.fail("a card that the test commits was never on offer")

    def expect_no_prompt(self) -> None:
        if self.decision is not None:
            self.fail("a prompt has not been answered")

    def finish(self) -> None:
        self.expect_no_prompt()
        if self.game.rigged:
            left = "; ".join(f"{', '.join(named)} from the {bag} bag" for bag, named in self.game.rigged.items())
            self.fail(f"some named tokens were never drawn: {left}")

    def fail(self, problem: str) -> NoReturn:
        raise AssertionError(self.report(problem))

    def report(self, problem: str) -> str:
        lines = [problem]
        if (decision := self.decision) is not None:
            lines.append(f"Prompt for {self.game.seats[decision.seat].name} ({decision.kind}): {decision.prompt}")
            lines += [f"  - {option.label}  <{option.key}>" for option in decision.options]
            lines.append(f"Stack: {' > '.join(look(self.game, decision.seat).stack) or 'empty'}")
        lines.append("Log:")
        lines += ["  " * (entry.depth + 1) + (entry.secret_text or entry.text) for entry in self.game.log or ()]
        return "\n".join(lines)
