"""What each panel of the game screen shows, from what the player is in the middle of."""

from rich.text import Text

from arkham.game.view import CardView, LogLine, View
from arkham.session.session import Session
from arkham.session.wording import ending, subject
from arkham.tui.game import story
from arkham.tui.game.detail import describe
from arkham.tui.game.options import Options
from arkham.tui.game.party import draw_party
from arkham.tui.game.status import draw_status
from arkham.tui.lines import key_hints, link, rule, styled, wrapped
from arkham.tui.map.drawing import draw_map
from arkham.tui.table import Table

_HELP = ("?", "help", "?")


class Display:
    def __init__(self, session: Session, table: Table) -> None:
        self._session = session
        self.table = table
        self.options: Options | None = None
        self.telling: story.Telling | None = None
        self.is_paging = False
        """The telling is too long for the log's panel, and covers the prompt."""
        self.is_over = False
        self.old: list[LogLine] = []
        self.news: list[LogLine] = []
        """What has happened since the player's last choice."""
        self.message = ""
        """An answer to the last key, such as a hint."""
        self._map: tuple[tuple[object, ...], list[Text]] = (), []

    def follow_cursor(self) -> None:
        table = self.table
        table.is_browsing = False
        table.focus = None
        if self.options is not None:
            table.focus, self.options.is_aside = subject(self.options.current.choice.option), False

    def card_in_focus(self) -> CardView | None:
        """With an option that is about no card, the prompt's source, or else where the investigator is."""
        table, source = self.table, self.table.view.source
        fallback = table.you.card.location if source is None or source.kind == "investigator" else source.handle
        return table.cards.get(table.focus or fallback or table.you.card.handle)

    def paragraphs(self) -> list[Text]:
        table, options, card = self.table, self.options, self.card_in_focus()
        found = [styled(self.message, "title")] if self.message else []
        if options is not None and not table.is_browsing:
            found += options.explain()
        drawn = table.view.source
        if not table.is_browsing and drawn is not None and drawn != card and _is_being_drawn(drawn, table.view):
            # Whether to answer it depends on what it says, which the log has yet to tell.
            says = " ".join(map(table.say, table.say.text(drawn, table.view)))
            found.append(Text.assemble(table.tag(drawn, "bad"), f": {says}"))
        if card is not None:
            is_current = options is not None or self.is_over
            terms = self._session.game.explain(table.view.seat, card.handle) if is_current else {}
            reasons = options.menu.why_not(card.handle) if options is not None and table.is_browsing else ()
            found += describe(table, card, terms, reasons)
        return [text for at, text in enumerate(found) if not _is_repeated(text, found[at + 1 :])]

    def status(self, width: int, height: int) -> list[Text]:
        session = self._session
        flags = {
            "holding": session.prompter.holds,
            "real bag": session.settings.real_bag,
            "peril": self.table.view.peril is not None,
        }
        return draw_status(self.table, width, height, [flag for flag, is_up in flags.items() if is_up])

    def map(self, width: int, height: int) -> list[Text]:
        table = self.table
        card = table.cards.get(table.focus or 0)
        is_on_map = card is not None and card.location is not None
        pawns = table.you.seat, [(you.card.location, you.fate) for you in table.view.investigators]
        focus = (table.focus, table.is_browsing) if is_on_map else None
        state = table.view.locations, table.view.enemies, pawns, focus, table.say, width, height
        if state != self._map[0]:
            self._map = state, draw_map(table, width, height)
        return self._map[1]

    def party(self, width: int, height: int) -> list[Text]:
        return draw_party(self.table, width, height)

    def test_rows(self, width: int) -> list[Text]:
        test = self.table.view.test
        return [] if test is None or self.options is None else story.test_rows(self.table, test, width)

    def log(self, width: int, height: int) -> list[Text]:
        news = self.news if self.telling is None else self.news[: self.telling.told]
        top, test = [rule(styled("Log", "quiet"), width)] * (height > 4), self.test_rows(width)
        if test and news and news[-1].kind == "test":
            news = news[:-1]  # The test's own rows say it better.
        return top + story.draw_recent(self.table, self.old, news, width, height - len(top) - len(test)) + test

    def prompt(self, width: int, height: int) -> list[Text]:
        if self.options is not None:
            return self.options.draw(width, height)
        outcome = self._session.game.outcome if self.is_over else None
        if outcome is None:
            return [rule("", width), styled("  The bot is thinking…" * self._session.bot_to_move, "quiet")]
        verdict, *results = ending(outcome)
        rows = [row for result in results for row in wrapped(self.table.say(result), width, 2, 2)]
        return [rule(styled(verdict, "good" if outcome.won else "bad"), width), *rows]

    def detail(self, width: int, height: int) -> list[Text]:
        card = self.card_in_focus()
        rows = [row for text in self.paragraphs() for row in wrapped(text, width, hang=1)]
        note = styled("x: more", "key", link("key", "x")) if len(rows) >= height else "" if card is None else card.kind
        return [rule("" if card is None else self.table.name(card), width, note, keep_note=len(rows) >= height), *rows]

    def page(self, width: int, height: int) -> list[Text]:
        rows = [] if self.telling is None else self.telling.page(width)
        lines = [rule(styled("What happens", "quiet"), width), *rows, *[Text()] * height][:height]
        return [line + styled(" " * (width - line.cell_len), link("key", "enter")) for line in lines]

    def keys(self, width: int, height: int) -> list[Text]:
        return [key_hints(self._hints(), width)]

    def _hints(self) -> list[tuple[str, str, str]]:
        if self.telling is not None:
            does = "go on" if self.telling.is_done else "more"
            return [("Enter", does, "enter"), ("Esc", "skip the rest", "escape"), _HELP]
        if self.is_over:
            undo = [] if self._session.end_is_final else [("u", "undo", "u")]
            return [("Enter", "finish", "enter"), ("l", "log", "l"), ("Tab", "look", "tab"), *undo, _HELP]
        if self.options is None:
            return [("q", "leave", "q"), _HELP]
        if self.table.is_browsing:
            first = [("←→", "card", "right"), ("Tab", "area", "tab"), ("x", "read", "x"), ("Esc", "back", "escape")]
        else:
            first = [("↑↓", "choose", "down"), ("Enter", "take", "enter"), ("Tab", "look", "tab")]
        has_habit = self.options.menu.ability(self.options.current.choice) is not None
        return [
            *first,
            *[("o", "always/ask/never", "o")] * has_habit,
            ("u", "undo", "u"),
            ("h", "hint", "h"),
            ("b", "bag", "b"),
            ("l", "log", "l"),
            ("q", "leave", "q"),
            ("w", "hold window", "w"),
            ("z", "map", "z"),
            ("U", "undo action", "U"),
            ("S", "settings", "S"),
            _HELP,
        ]


def _is_being_drawn(card: CardView, view: View) -> bool:
    return card.kind in ("treachery", "enemy") and card in view.resolving and view.test is None


def _is_repeated(text: Text, later: list[Text]) -> bool:
    """An option's label, where the card below it has nothing else to say first."""
    return len(text) > 20 and any(other.plain.endswith(text.plain) for other in later[:3])
