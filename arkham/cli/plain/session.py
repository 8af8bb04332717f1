"""The loop of a plain game: show, ask, read."""

import shutil
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

from arkham.catalog import catalog
from arkham.cli.output import say, warn
from arkham.cli.plain import board
from arkham.game.game import Game
from arkham.game.looking import describe_card
from arkham.game.savefile import SaveError
from arkham.game.view import View
from arkham.kernel import Decision, Option
from arkham.rules.faces import is_playable

_HELP = (
    "Type an option's number, or:",
    "  board       the whole table",
    "  piles       bags, discard piles and the victory display",
    "  hand        the text of the cards in your hand",
    "  card NAME   a card's text; for one in sight, part of its name will do",
    "  undo        take back the last choice",
    "  save        save and go on",
    "  quit        save and leave",
)
_LONGEST_ANSWER = 200


def _print(lines: Iterable[str]) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip()) + 5)
        for part in (textwrap.wrap(line, max(40, width), subsequent_indent=indent) if width else None) or [line]:
            say(part)


class PlainSession:
    def __init__(self, game: Game, save_path: Path) -> None:
        self._game = game
        self._save_path = save_path
        self._lines_shown = max(0, len(game.log(0)) - 30)
        self._board_shown: list[str] = []
        self._cards_read: set[tuple[str, str | None]] = set()

    def run(self) -> None:
        say("Type help at any prompt.")
        try:
            while (decision := self._game.decision) is not None and self._ask(decision):
                pass
        except KeyboardInterrupt:
            say()
        outcome = self._game.outcome
        if outcome is None:
            self._save()
        else:
            self._catch_up(0)
            _print(board.ending(outcome))

    def _catch_up(self, seat: int) -> None:
        lines = self._game.log(seat, self._lines_shown)
        self._lines_shown += len(lines)
        _print(board.log_lines(lines))

    def _read_out_new_cards(self, view: View) -> None:
        """As a player would, read each scenario card once, when it first appears."""
        for card in (*view.table, *view.locations, *view.enemies):
            if card.text and (card.name, card.code) not in self._cards_read:
                self._cards_read.add((card.name, card.code))
                _print(["", *board.card_lines(card)])

    def _ask(self, decision: Decision) -> bool:
        """Deal with one decision. False if the player is leaving."""
        view = self._game.view(decision.seat)
        self._catch_up(decision.seat)
        self._read_out_new_cards(view)
        lines = list(board.board(view))
        if not self._board_shown or (decision.kind == "action" and lines != self._board_shown):
            self._board_shown = lines
            _print(lines)
        _print(board.question(decision, view))
        while (answer := self._read()) not in (None, "quit", "q", "exit"):
            if self._obey(answer or "", decision, view):
                return True
        return False

    def _read(self) -> str | None:
        print("> ", end="", flush=True)
        data = sys.stdin.buffer.readline()
        # Windows tools put a byte order mark, and sometimes NULs, into what they pipe.
        answer = data.decode("utf-8", "ignore").replace("\0", "").strip("\ufeff \t\r\n.").casefold()[:_LONGEST_ANSWER]
        if not data or not sys.stdin.isatty():
            say(answer)
        return answer if data else None

    def _obey(self, answer: str, decision: Decision, view: View) -> bool:
        """True if the game has moved to another decision."""
        word, _, rest = answer.partition(" ")
        if answer.isdecimal() and 1 <= int(answer) <= len(decision.options):
            self._choose(decision.options[int(answer) - 1])
            return True
        if answer in ("undo", "u"):
            return self._undo()
        if answer in ("board", "b"):
            _print([*board.board(view), *board.question(decision, view)])
        elif answer in ("piles", "p"):
            _print(board.piles_and_bags(view))
        elif answer == "hand":
            _print(line for card in view.investigators[decision.seat].hand for line in board.card_lines(card))
        elif word in ("card", "c") and rest:
            self._show_cards(rest.strip(), view)
        elif answer == "save":
            self._save_and_stay()
        elif answer in ("help", "h", "?"):
            _print(_HELP)
        elif answer:
            say(f"Type a number from 1 to {len(decision.options)}, or help.")
        return False

    def _choose(self, option: Option) -> None:
        before = self._game.fork()
        try:
            self._game.choose(option)
        except BaseException:
            # A fault, or Ctrl-C, in the middle of a step must not cost the game so far.
            self._game = before
            if not isinstance(sys.exception(), KeyboardInterrupt):
                self._save()
            raise

    def _undo(self) -> bool:
        try:
            obstacle = None if self._game.undo() else "There is nothing to undo."
        except SaveError as error:
            obstacle = str(error)
        if obstacle is not None:
            say(obstacle)
            return False
        self._lines_shown, self._board_shown = len(self._game.log(0)), []
        say("Undone.")
        return True

    def _show_cards(self, wanted: str, view: View) -> None:
        in_sight = {
            (card.name, card.code): card for card in board.visible_cards(view) if wanted in card.name.casefold()
        }
        codes = {catalog().original(facts.code).code for facts in catalog().matches(wanted) if is_playable(facts.code)}
        # An encounter card that has not come up is not spoilt.
        found = list(in_sight.values()) or [
            describe_card(code) for code in sorted(codes) if catalog()[code].encounter_set is None
        ]
        _print([line for card in found for line in board.card_lines(card)] or ["No such card is in sight."])

    def _save_and_stay(self) -> None:
        try:
            self._save()
        except SaveError as error:
            warn(str(error))

    def _save(self) -> None:
        self._game.save(self._save_path)
        say(f'Saved. To go on: arkham play --resume "{self._save_path}"')
