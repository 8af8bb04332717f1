"""One sitting at one game. An interface shows `menu`, and answers it with `choose`."""

from collections.abc import Callable
from typing import TypeAlias

from arkham.errors import ArkhamError
from arkham.game import Game
from arkham.game.view import ONLOOKER, LogLine
from arkham.kernel import Decision
from arkham.session.faults import report_fault
from arkham.session.menus import Choice, Menu, is_same_step, make_menu
from arkham.session.prompting import PASS, Prompter
from arkham.session.seating import Seating
from arkham.session.settings import Habit, Settings
from arkham.sim.bots import Situation, hint, make_bot

Saver: TypeAlias = Callable[[Game, Seating], object]
"""Stores the game, or raises an ArkhamError. It is called after every change, the last one included."""


class UndoError(ArkhamError):
    """There is nothing that can be taken back."""


class Session:
    """Call `advance` until `is_waiting`, then show `menu`; with no menu, the game is over.

    `game` is replaced by an undo or a fault, so read it afresh each time. Trouble is never raised in the middle of
    play: it joins `notices`, for the interface to take and show.
    """

    def __init__(self, game: Game, save: Saver, settings: Settings, seating: Seating | None = None) -> None:
        self.game, self.settings, self.seating = game, settings, seating or Seating()
        self.prompter = Prompter(settings)
        self.menu: Menu | None = None
        self.notices: list[str] = []
        self._given: set[str] = set()
        self.faults = 0
        self.end_is_final = False
        """Saving the finished game hands its outcome on, so it can no longer be undone here."""
        self._save = save
        self._people = [you.seat for you in game.view(ONLOOKER).investigators if you.seat not in self.seating.bots]
        if not self._people:
            raise ArkhamError("A person must play at least one seat. To watch bots alone, use arkham simulate.")
        self._bots = {seat: make_bot(name, seat) for seat, name in self.seating.bots.items()}
        self.viewer = self._people[0]
        """Whose view is shown."""
        self._errand: tuple[Choice, Menu, int] | None = None
        """A choice that takes several decisions to carry out, its menu, and the log's length when it was made."""
        self._asked: set[int] = set()
        """The numbers of the choices that a person has made in this sitting."""
        self._unasked: set[int] = set()

    @property
    def is_waiting(self) -> bool:
        return self.menu is not None or self.game.decision is None

    @property
    def bot_to_move(self) -> bool:
        decision = self.game.decision
        return self.menu is None and decision is not None and self._is_for_a_bot(decision)

    def advance(self) -> None:
        """Make decisions that need no person, until one does, or until a bot has made one, which takes time."""
        while self.menu is None and (decision := self.game.decision) is not None:
            by_bot = self._is_for_a_bot(decision)
            self._step(decision)
            if by_bot:
                break
        self.save()

    def settle(self) -> None:
        """`advance` all the way."""
        self.advance()
        while not self.is_waiting:
            self.advance()

    def choose(self, choice: Choice) -> None:
        """Take one of the menu's choices. Follow this with `advance`."""
        menu = self.menu
        if menu is None or choice not in menu.choices:
            raise ArkhamError("That choice is no longer on offer.")
        self.menu = None
        self.prompter.note_answer(menu.decision)
        self._asked.add(len(self.game.choices))
        if menu.decision.kind == "commit" or choice.takes_the_rest:
            self._errand = choice, menu, len(self.game.log(0))
        self._take(self._errand_key(menu.decision) or choice.option.key)

    def undo(self, *, whole_action: bool = False) -> None:
        """Go back to the last prompt that a person answered, or to the menu from which the last action was taken."""
        if self.end_is_final and self.game.decision is None:
            raise UndoError("The campaign has taken this result. Its own undo can take it back.")
        earlier, keys, fallback = self.game.fork(), self.game.choices, None
        while earlier.undo() and (decision := earlier.decision) is not None:
            key = keys.pop()
            if self.settings.strict_undo and self.game.has_revealed_since(earlier):
                raise UndoError("Strict undo: that would take back something that you have seen since.")
            if self._was_asked(earlier, decision, key, len(keys)):
                fallback = earlier.fork()
                if not whole_action or decision.kind == "action":
                    break
        if fallback is None or (decision := fallback.decision) is None:
            raise UndoError("There is nothing to undo.")
        self.game, self._errand, made = fallback, None, len(fallback.choices)
        self._asked = {number for number in self._asked if number < made}
        self._unasked = {number for number in self._unasked if number < made}
        self._open(decision)
        self.save()

    def hint(self) -> tuple[Choice, str]:
        """What a bot would choose, and why."""
        menu = self.menu
        if menu is None or menu.decision.kind == "token":
            raise ArkhamError("There is nothing to give a hint about.")
        found = []
        for seat, game in menu.games.items():
            try:
                option, reason = hint(game)
            except Exception as error:
                raise report_fault(game, None, error) from error
            found.append((menu.choice_for(seat, option), reason))
        return min(found, key=lambda pair: pair[0].option.key == PASS)

    def set_habit(self, choice: Choice, habit: Habit | None) -> None:
        ability = None if self.menu is None else self.menu.ability(choice)
        if ability is None:
            raise ArkhamError("Only a reaction, a free ability or a fast card can be set to always, ask or never.")
        self.settings.set_habit(ability, habit)

    def save(self) -> bool:
        try:
            self._save(self.game, self.seating)
        except ArkhamError as error:
            self.notices.append(f"The game is not being saved: {error}")
            return False
        return True

    def take_notices(self) -> list[str]:
        """Each is given once in a sitting, so a full disk is not announced at every choice."""
        fresh = [notice for notice in dict.fromkeys(self.notices) if notice not in self._given]
        self._given.update(fresh)
        self.notices.clear()
        return fresh

    def public_log(self, start: int = 0) -> list[LogLine]:
        """As everyone at the keyboard may read it."""
        return self.game.log(ONLOOKER if self.seating.shared else self.viewer, start)

    def has_secrets(self, seat: int) -> bool:
        """Whether the others at the keyboard must look away from this seat's view."""
        if not self.seating.shared or len(self._people) < 2:
            return False
        own, public = self.game.view(seat), self.game.view(ONLOOKER)
        return own.peril == seat or (own.investigators, own.resolving) != (public.investigators, public.resolving)

    def _is_for_a_bot(self, decision: Decision) -> bool:
        return decision.seat in self._bots and decision.kind != "token"

    def _was_asked(self, game: Game, decision: Decision, key: str, number: int) -> bool:
        if number in self._asked or number in self._unasked:
            return number in self._asked
        return not self._is_for_a_bot(decision) and not self.prompter.would_take(game, decision, key)

    def _step(self, decision: Decision) -> None:
        try:
            if self._is_for_a_bot(decision):
                key: str | None = self._bots[decision.seat](Situation(self.game)).key
            else:
                key = self._errand_key(decision) or self.prompter.answer(self.game, decision)
        except Exception as error:  # noqa: BLE001 - reported, and a person decides instead
            self._report(None, error)
            key = None
        if key is None:
            self._open(decision)
        else:
            self._unasked.add(len(self.game.choices))
            self._take(key)

    def _errand_key(self, decision: Decision) -> str | None:
        if self._errand is None:
            return None
        choice, menu, log_length = self._errand
        key = choice.option.key
        if decision.seat in menu.games and is_same_step(self.game, menu.decision.kind, log_length):
            if decision.seat != choice.seat:
                return PASS
            if key != PASS and not choice.takes_the_rest:
                self._errand = None
            if any(option.key == key for option in decision.options):
                return key
        self._errand = None
        return None

    def _take(self, key: str) -> None:
        self.game.draw_by_hand(self.settings.real_bag)
        before = self.game.fork()
        try:
            self.game.choose(key)
        except BaseException as error:
            # A fault, or Ctrl-C, in the middle of a step must not cost the game so far.
            self.game, self._errand = before, None
            if not isinstance(error, Exception) or before.decision is None:
                raise
            self._report(key, error)
            self._open(before.decision)

    def _open(self, decision: Decision) -> None:
        if decision.seat in self._people:
            self.viewer = decision.seat

        def joins(seat: int) -> bool:
            return seat in self._people and not self.has_secrets(seat)

        try:
            self.menu = make_menu(self.game, decision, self.viewer, joins)
        except Exception as error:  # noqa: BLE001 - reported; looking ahead for other seats is what can fail
            self._report(None, error)
            self.menu = make_menu(self.game, decision, self.viewer, lambda _: False)

    def _report(self, key: str | None, error: Exception) -> None:
        self.faults += 1
        self.notices.append(str(report_fault(self.game, key, error)))
