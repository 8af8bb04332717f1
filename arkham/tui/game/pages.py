"""What a key brings up over the table."""

from collections.abc import Sequence

from rich.text import Text

from arkham.game.view import LogLine
from arkham.session.wording import piles_and_bags
from arkham.tui.dialogs import Pager
from arkham.tui.game.story import rows_of
from arkham.tui.lines import styled, wrapped
from arkham.tui.map.boxes import LEGEND
from arkham.tui.map.drawing import draw_map
from arkham.tui.table import Table


def log_page(table: Table, lines: Sequence[LogLine]) -> Pager:
    return Pager("Log", lambda width, _: rows_of(lines, table.say, width), at_end=True)


def reading_page(title: str, paragraphs: Sequence[Text]) -> Pager:
    return Pager(title, lambda width, _: [row for text in paragraphs for row in wrapped(text, width, hang=2)])


def piles_page(table: Table) -> Pager:
    paragraphs = [
        styled(f"{table.say(title)}: ", "name") + Text(table.say(held)) for title, held in piles_and_bags(table.view)
    ]
    for card in table.view.table:
        if card.kind == "scenario":
            texts = table.say.text(card, table.view)
            paragraphs[1:1] = [*[styled(text, "accent") for text in texts], Text()]
    return reading_page("Bags and piles", paragraphs)


def map_page(table: Table) -> Pager:
    return Pager("Map", lambda width, height: [*draw_map(table, width, height - 1), styled(LEGEND, "quiet")])
