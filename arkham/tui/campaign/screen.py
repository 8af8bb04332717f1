"""The campaign's own screen: who is playing, what has just happened, and what to do next."""

from collections.abc import Callable

from rich.text import Text

from arkham.campaign import Stage, StoryLine
from arkham.kernel.picking import NUMBER
from arkham.printable import printable
from arkham.session.campaigns import HostedCampaign
from arkham.session.settings import Settings
from arkham.tui.campaign.correcting import Corrections
from arkham.tui.campaign.drawing import book_rows, party_rows, story_rows
from arkham.tui.campaign.steps import Steps
from arkham.tui.dialogs import Pager
from arkham.tui.help import help_page
from arkham.tui.lines import rule, spread, styled, wrapped
from arkham.tui.menus import Entry
from arkham.tui.sheets import Cursor, Hint, Sheet, beside, filled

_WIDE = 120
_NUMBERED = 9
_ALL = 1_000_000
_HELP = {
    "A campaign": [
        ("", "What happens in each scenario is recorded in the log, and changes those that follow."),
        ("↑ ↓ Enter", "Highlight an option, and take it; or press its number"),
        ("l s", "The logs and bags, with the reason for everything; the story so far"),
        ("d", "Look at a deck, or spend experience on it"),
        ("p", "Let investigators join or sit out, give them to bots, or share the keyboard"),
        ("b", "The chaos bag's odds and draws, for playing with real cards"),
        ("m", "With two groups, write a message or take theirs"),
        ("u c", "Undo a step, as far back as the start; correct a log, a bag or an investigator by hand"),
        ("e w", "Export as Markdown; save somewhere else"),
        ("q", "Leave. Every step is saved"),
    ],
    "Signs": [
        ("✓ × ▸", "A scenario that was won, one that was not, and the next"),
        ("♥ ψ XP", "Physical trauma, mental trauma, unspent experience"),
        ("A B", "In the margin, the side that a passage concerns"),
    ],
}


class CampaignScreen(Sheet):
    """New passages of the story are paged through before any option shows, so none is missed."""

    def __init__(self, campaign: HostedCampaign, settings: Settings) -> None:
        super().__init__()
        self.campaign = campaign
        self._steps = Steps(self, campaign, settings)
        self._cursor, self._typed = Cursor("option"), ""
        self._story = campaign.story
        headings = [at for at, line in enumerate(self._story) if line.kind == "heading"]
        is_mid_passage = campaign.stage not in (Stage.READY, Stage.GAME)
        self._new_from = headings[-1] if headings and is_mid_passage else len(self._story)
        self._rows_read = 0
        self._page_rows = 0
        """How many new rows are showing, if they leave no room for the options."""
        self._seen: object = None
        self._look()
        if campaign.code is not None and not any(side.members for side in self._sides):
            other = "B" if self._sides[0].letter == "A" else "A"
            self.say(f"The other group plays side {other}, with the code {campaign.code}.")

    def on_mount(self) -> None:
        if self.campaign.stage is Stage.GAME and not self.campaign.notices:
            self.call_after_refresh(self.perform, self._steps.play)

    def catch_up(self) -> None:
        self._look()
        if self.is_active and (notices := self.campaign.take_notices()):
            self.app.push_screen(Pager.of_text("Take note", notices))

    def _look(self) -> None:
        campaign = self.campaign
        story, self._sides = campaign.story, list(campaign.sides.values())
        if story != self._story:
            unread_from = self._new_from if self._page_rows else len(story)
            self._new_from, self._rows_read = min(unread_from, _shared_start(story, self._story)), 0
            self._story = story
        self._prompt, self.options = self._steps.question(self._sides)
        self._is_count = campaign.stage is Stage.QUESTION and getattr(campaign.decision, "kind", "") == NUMBER
        if (seen := (self._prompt, [option.title for option in self.options])) != self._seen:
            self._seen, self._cursor.at, self._typed = seen, 0, ""

    # Drawing

    def draw(self, width: int, height: int) -> list[Text]:
        campaign = self.campaign
        about = campaign.difficulty + f", two groups with the code {campaign.code}" * (campaign.code is not None)
        top = [rule(campaign.title, width, printable(about)), *party_rows(campaign, self._sides, width)]
        if campaign.unsaved is not None:
            top += wrapped(styled(f"! Not saved (w tries again): {printable(campaign.unsaved)}", "bad"), width)[:3]
        room = height - len(top)
        if width < _WIDE:
            return [*top, *self._main(width, room)]
        right = width * 3 // 7 if len(self._sides) > 1 else width // 3
        books = book_rows(campaign, self._sides, right, reasons=False)
        books = books if len(books) <= room else [*books[: room - 1], styled("l shows the rest.", "quiet")]
        return [*top, *beside((self._main(width - right - 2, room), width - right - 2), (books, right))]

    def _main(self, width: int, height: int) -> list[Text]:
        has_sides = len(self._sides) > 1
        new = story_rows(self._story[self._new_from :], width, has_sides=has_sides)
        asking = self._asking(width, max(4, height * 3 // 5))
        room, unread = height - 1 - len(asking), new[self._rows_read :]
        self._page_rows = min(len(unread), max(1, height - 2)) if len(unread) > room else 0
        if self._page_rows:
            more = rule("", width, styled("Enter: read on", "key"))
            return [rule("", width), *filled(unread, height - 2), more]
        self._rows_read = _ALL
        old = story_rows(self._story[: self._new_from][-height:], width, has_sides=has_sides, is_old=True)
        gap = [Text()] * bool(old and new)
        return [rule("", width), *filled([*old, *gap, *new][-room:] if room > 0 else [], room), *asking]

    def _asking(self, width: int, height: int) -> list[Text]:
        prompt = styled(printable(self._prompt), "title")
        top = [rule(prompt, width)] if prompt.cell_len <= width - 4 else [rule("", width), *wrapped(prompt, width)]
        if self._is_count:
            span = styled(f"  Type a number from 0 to {len(self.options) - 1}, or use ↑↓", "quiet")
            return [*top, styled(f"▸ {self.options[self._cursor.at].title} ", "chosen") + span]
        labels = [wrapped(printable(option.title), width - 5) for option in self.options]
        if any(len(label) > 1 for label in labels):
            return [*top, *self._long_options(labels, width)]

        def row(at: int, room: int) -> Text:
            return spread(self._key(at) + labels[at][0], styled(self.options[at].about, "quiet"), room)

        return [*top, *self._cursor.rows(len(labels), row, width, height - len(top))]

    def _long_options(self, labels: list[list[Text]], width: int) -> list[Text]:
        rows = []
        for at, (first, *rest) in enumerate(labels):
            rows.append(self._cursor.row(at, self._key(at) + first, width))
            rows += [self._cursor.row(at, Text("  ") + line, width, is_first=False) for line in rest]
        return rows

    def _key(self, at: int) -> Text:
        return styled(f"{at + 1} " if at < _NUMBERED else "  ", "key")

    def hints(self) -> list[Hint]:
        return [
            ("Enter", "read on" if self._page_rows else "take", "enter"),
            ("q", "leave", "q"),
            ("l", "log", "l"),
            ("b", "bag", "b"),
            ("d", "decks", "d"),
            ("p", "players", "p"),
            *[("m", "messages", "m")] * (self.campaign.code is not None),
            ("u", "undo", "u"),
            ("c", "correct", "c"),
            ("s", "story", "s"),
            ("e", "export", "e"),
            ("?", "help", "?"),
        ]

    # Keys

    def press(self, key: str) -> None:
        steps = self._steps
        commands: dict[str, Callable[[], object]] = {
            "l": steps.show_log,
            "s": steps.show_story,
            "pageup": steps.show_story,
            "b": steps.open_bag,
            "d": steps.open_decks,
            "p": steps.players.open,
            "c": Corrections(self, self.campaign).open,
            "u": steps.undo,
            "e": steps.papers.export,
            "w": lambda: self.offer("Saving", steps.papers.rescues(), self.campaign.unsaved or "Every step is saved."),
            **dict.fromkeys(["q", "escape"], self.leave),
            **dict.fromkeys(["?", "f1"], lambda: self.app.push_screen(help_page(_HELP))),
            **({} if self.campaign.code is None else {"m": steps.papers.exchange}),
        }
        if key in commands:
            commands[key]()
        elif self._page_rows:
            self._rows_read += self._page_rows * (key in ("enter", "space", "down", "pagedown"))
        elif self._is_count and key != "enter":
            self._count(key)
        elif key == "enter":
            self._take(self._cursor.at)
        elif key in [str(at + 1) for at in range(min(_NUMBERED, len(self.options)))]:
            self._take(int(key) - 1)
        else:
            self._cursor.move(key, len(self.options))

    def point(self, cursor: str, at: int) -> None:
        if self._cursor.at == at:
            self._take(at)
        else:
            self._cursor.at = at

    def _take(self, at: int) -> None:
        self._cursor.at = at
        if self.campaign.stage is Stage.QUESTION:
            self._seen = None  # The next question may be worded the same, and must still start afresh.
        self.options[at].run()

    def _count(self, key: str) -> None:
        most = len(self.options) - 1
        if key in list("0123456789"):
            self._typed = self._typed + key if int(self._typed + key) <= most else key
            self._cursor.at = min(int(self._typed), most)
        elif key == "backspace":
            self._typed = str(self._cursor.at)[:-1]
            self._cursor.at = int(self._typed or 0)
        elif step := {"up": 1, "right": 1, "down": -1, "left": -1}.get(key):
            self._typed, self._cursor.at = "", max(0, min(self._cursor.at + step, most))

    def leave(self) -> None:
        if self.campaign.unsaved is not None:
            self.campaign.save()
        if self.campaign.unsaved is None:
            self.dismiss()
        else:
            anyway = Entry("Leave anyway", "Play since the last good save is lost", self.dismiss)
            self.offer("Your play is not saved", [*self._steps.papers.rescues(), anyway], self.campaign.unsaved)


def _shared_start(story: list[StoryLine], earlier: list[StoryLine]) -> int:
    pairs = enumerate(zip(story, earlier, strict=False))
    return next((at for at, (line, old) in pairs if line != old), min(len(story), len(earlier)))
