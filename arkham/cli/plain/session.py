"""The loop of a plain game: show, ask, read."""

from collections.abc import Callable
from functools import partial

from arkham.cli.output import say, warn
from arkham.cli.plain import board, lookups
from arkham.cli.plain.terminal import clear, read_line, show
from arkham.errors import ArkhamError
from arkham.game import Outcome
from arkham.session.menus import Choice, Menu
from arkham.session.session import Session
from arkham.session.settings import Habit
from arkham.session.translating import Translator

_HELP = (
    "Type an option's number, or several to commit cards or assign damage at one go. Or:",
    "  board        the whole table",
    "  piles        bags, discard piles, the victory display and the campaign log",
    "  hand         the text of the cards in your hand",
    "  card NAME    a card's text and modified values; for one in sight, part of its name will do",
    "  why NAME     why you cannot use, play, commit, fight or move to it",
    "  log          all that has happened",
    "  hint         what a bot would do, and why",
    "  undo         take back the last choice; undo action takes back the whole action",
    "  hold         keep the next player window open",
    "  always N     use option N's ability unasked from now on; likewise ask N, never N and auto N",
    "  set          list the settings; set NAME VALUE changes one, such as set real_bag yes",
    "  quit         leave. The game is saved after every choice",
)
_LONGEST_ANSWER = 200
_LINES_ON_RESUMING = 30
_SEVERAL_AT_ONCE = ("commit", "assign", "mulligan")


class PlainSession:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._say = Translator(session.settings.printed_text)
        self._lines_shown = max(0, len(session.public_log()) - _LINES_ON_RESUMING)
        self._board_shown: list[str] = []
        self._cards_read: set[tuple[str, str | None]] = set()
        self._private_to: int | None = None
        self._queue: list[Choice] = []
        """The rest of several numbers typed at once."""

    def run(self) -> Outcome | None:
        """Play until the scenario ends or the player leaves. The game has been saved either way."""
        session = self._session
        say("Type help at any prompt.")
        try:
            while self._settle() and (menu := session.menu) is not None and self._ask(menu):
                pass
        except KeyboardInterrupt:
            say()
            session.save()
        for notice in session.take_notices():
            warn(notice)
        if (outcome := session.game.outcome) is not None:
            show(board.ending(outcome))
        return outcome

    def _settle(self) -> bool:
        """Go on to the next prompt, and say what happened. False if the input ends on the way."""
        session = self._session
        session.settle()
        menu = session.menu
        self._say.meet(() if menu is None else menu.cards.values())
        private_to = session.viewer if menu is not None and session.has_secrets(session.viewer) else None
        if self._private_to not in (None, private_to) and not self._hand_over(None):
            return False
        lines = session.public_log(self._lines_shown)
        self._lines_shown += len(lines)
        show(map(self._say, board.log_lines(lines)))
        for notice in session.take_notices():
            warn(notice)
        return private_to == self._private_to or self._hand_over(private_to)

    def _hand_over(self, seat: int | None) -> bool:
        self._private_to, self._board_shown = seat, []
        if seat is not None:
            name = self._session.game.view(seat).investigators[seat].card.name
            show(["", f"Pass the keyboard to {name}. Everyone else, look away. Press Enter when ready."])
        else:
            clear()
            show(["", "Everyone may look again. Press Enter when ready."])
        return read_line() is not None

    def _ask(self, menu: Menu) -> bool:
        """Deal with one prompt. False if the player is leaving."""
        if (queued := self._next_in_queue(menu)) is not None:
            self._session.choose(queued)
            return True
        # As a player would, read each scenario card once, when it first appears.
        for card in (*menu.view.table, *menu.view.locations, *menu.view.enemies):
            if card.text and (card.name, card.code) not in self._cards_read:
                self._cards_read.add((card.name, card.code))
                show(["", *lookups.card_lines(card, menu.view, self._say)])
        lines = list(board.board(menu.view))
        if not self._board_shown or (menu.decision.kind == "action" and lines != self._board_shown):
            self._board_shown = lines
            show(map(self._say, lines))
        self._show_question(menu)
        while self._session.menu is menu:
            line = read_line()
            if line is None or (answer := line.strip(" .").casefold()[:_LONGEST_ANSWER]) in ("quit", "q", "exit"):
                return False
            try:
                self._obey(answer, menu)
            except ArkhamError as error:
                say(str(error))
        return True

    def _show_question(self, menu: Menu) -> None:
        show(map(self._say, board.question(menu, self._session.settings.habits)))

    def _next_in_queue(self, menu: Menu) -> Choice | None:
        if not self._queue:
            return None
        wanted = self._queue.pop(0)
        for choice in menu.choices if menu.decision.kind in _SEVERAL_AT_ONCE else ():
            if choice.identity == wanted.identity:
                return choice
        say(f"{wanted.option.label} is no longer on offer.")
        self._queue.clear()
        return None

    def _obey(self, answer: str, menu: Menu) -> None:
        word, _, rest = answer.partition(" ")
        rest, session = rest.strip(), self._session
        bare: dict[str, Callable[[], object]] = {
            "undo": self._undo,
            "undo action": partial(self._undo, whole_action=True),
            "board": partial(self._show_board, menu),
            "piles": lambda: show(map(self._say, board.piles(menu.view))),
            "hand": lambda: show(lookups.hand(menu, self._say)),
            "log": lambda: show(map(self._say, board.log_lines(session.game.log(menu.view.seat)))),
            "hint": partial(self._hint, menu),
            "hold": self._hold,
            "save": self._save,
            "help": partial(show, _HELP),
        }
        answer = {"u": "undo", "b": "board", "p": "piles", "h": "help", "?": "help"}.get(answer, answer)
        if answer in bare:
            bare[answer]()
        elif word in ("card", "c") and rest:
            show(lookups.cards_called(rest, menu, session.game, self._say))
        elif word == "why" and rest:
            show(lookups.reasons(rest.removeprefix("not "), menu, self._say))
        elif word in (*Habit, "auto") and rest:
            self._set_habit(None if word == "auto" else Habit(word), _numbered(rest, menu), menu)
        elif word == "set":
            show(lookups.change_setting(session.settings, rest))
            self._say = Translator(session.settings.printed_text)
        elif answer:
            first, *self._queue = _chosen(answer, menu)
            session.choose(first)

    def _show_board(self, menu: Menu) -> None:
        show(map(self._say, board.board(menu.view)))
        self._show_question(menu)

    def _undo(self, *, whole_action: bool = False) -> None:
        self._session.undo(whole_action=whole_action)
        self._lines_shown, self._board_shown = len(self._session.public_log()), []
        say("Undone.")

    def _hint(self, menu: Menu) -> None:
        choice, reason = self._session.hint()
        show([self._say(f"Hint: {menu.choices.index(choice) + 1}, {choice.option.label}. {reason}")])

    def _hold(self) -> None:
        self._session.prompter.holds = True
        say("The next window in which you can do anything will open.")

    def _set_habit(self, habit: Habit | None, choice: Choice, menu: Menu) -> None:
        self._session.set_habit(choice, habit)
        self._show_question(menu)

    def _save(self) -> None:
        if self._session.save():
            say("Saved.")
        for notice in self._session.take_notices():
            warn(notice)


def _numbered(word: str, menu: Menu) -> Choice:
    if word.isdecimal() and 1 <= int(word) <= len(menu.choices):
        return menu.choices[int(word) - 1]
    raise ArkhamError(f"Type a number from 1 to {len(menu.choices)}, or help.")


def _chosen(answer: str, menu: Menu) -> list[Choice]:
    if menu.decision.kind == "token":
        spelt = answer.replace("−", "-")
        if named := [choice for choice in menu.choices if choice.option.label.casefold() == spelt]:
            return named
    words = answer.replace(",", " ").split() if menu.decision.kind in _SEVERAL_AT_ONCE else []
    return [_numbered(word, menu) for word in words or [answer]]
