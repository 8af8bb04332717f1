"""A campaign's party, story and books, as lines."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from arkham.campaign import Member, Side, StoryLine
from arkham.campaign.guide import find_guide
from arkham.campaign.reports import Row, sections, side_title
from arkham.catalog.campaigns import scenario_facts
from arkham.printable import printable
from arkham.session.campaigns import HostedCampaign
from arkham.tui.lines import joined, rule, spread, styled, wrapped
from arkham.tui.sheets import beside

_WIDEST_PROSE = 100


def _columns(sides: Sequence[Side], width: int) -> int:
    return (width - 2 * (len(sides) - 1)) // len(sides)


def party_rows(campaign: HostedCampaign, sides: Sequence[Side], width: int) -> list[Text]:
    each = _columns(sides, width)
    return beside(*[(list(_party(campaign, side, each)), each) for side in sides])


def _party(campaign: HostedCampaign, side: Side, width: int) -> Iterator[Text]:
    done, due = {played.scenario: played.won for played in side.played}, campaign.scenarios.get(side.letter)
    marks = []
    for name in find_guide(campaign.name).scenarios(side.letter):
        number = scenario_facts(name).number
        if name in done:
            marks.append(styled(f"{number}✓", "good") if done[name] else styled(f"{number}×", "harm"))
        else:
            marks.append(styled(f"▸{number}", "key") if name == due else styled(number, "quiet"))
    yield spread(styled(side_title(campaign, side), "name"), joined(marks, " "), width)
    for member in side.members:
        if member.status == "playing" or member.awaits_successor:
            yield spread(Text(f" {member.name}{' (bot)' * (member.name in campaign.bots)}"), _state(member), width)


def _state(member: Member) -> Text:
    if member.status != "playing":
        return styled(member.status, "bad")
    physical, mental = member.physical_trauma, member.mental_trauma
    return joined(
        [
            styled(f"♥{physical}" * bool(physical), "harm"),
            styled(f"ψ{mental}" * bool(mental), "horror"),
            styled(f"{member.experience} XP", "accent" if member.experience else "quiet"),
        ],
        " ",
    )


def story_rows(lines: Iterable[StoryLine], width: int, *, has_sides: bool, is_old: bool = False) -> list[Text]:
    """With two sides, each passage says which it is told to."""
    rows: list[Text] = []
    last: StoryLine | None = None
    width = min(width, _WIDEST_PROSE)
    for line in lines:
        text, is_prose = printable(line.text), line.kind == "story"
        if last is not None and (line.kind == "heading" or (is_prose and last.kind != "heading")):
            rows.append(Text())
        side = line.side if last is None or last.side != line.side or last.kind == "heading" else None
        last = line
        if line.kind == "heading":
            rows += wrapped(styled(text, "quiet" if is_old else "title"), width)
            continue
        bullet = {"effect": "· ", "set-up": "- "}.get(line.kind, "")
        role = "quiet" if is_old else {"story": "story", "effect": "accent"}.get(line.kind, "")
        for number, row in enumerate(wrapped(styled(text, role), width - len(bullet) - 3 * has_sides)):
            letter = "" if number or side is None else side
            margin = styled(f"{letter:1}", "name") + styled("│ ", "line") if has_sides and line.side else Text()
            rows.append(margin + styled(" " * len(bullet) if number else bullet, "quiet") + row)
    return rows


def book_rows(campaign: HostedCampaign, sides: Sequence[Side], width: int, *, reasons: bool = True) -> list[Text]:
    """The sides next to each other. Without `reasons`, only what counts now."""
    each, books = _columns(sides, width), [sections(side) for side in sides]
    rows = beside(*[([styled(side_title(campaign, side), "name")], each) for side in sides]) if len(sides) > 1 else []
    for heading in books[0] if reasons else ("Log", "Tallies", "Chaos bag"):
        entries = [book[heading] if reasons else _current(heading, book[heading]) for book in books]
        if any(entries):
            cells = [[row for entry in column for row in _entry(entry, each, reasons)] for column in entries]
            rows += [rule(heading, width), *beside(*[(cell, each) for cell in cells])]
    return rows


def _current(heading: str, rows: list[Row]) -> list[Row]:
    return rows[:1] if heading == "Chaos bag" else [row for row in rows if not row.crossed_out]


def _entry(row: Row, width: int, reasons: bool) -> list[Text]:
    text = styled(printable(row.text), "strike" * row.crossed_out)
    why = styled(f" ({printable(row.why)})" * reasons, "quiet")
    mark = "x " if row.crossed_out else "- "
    return [styled("  " if at else mark, "quiet") + part for at, part in enumerate(wrapped(text + why, width - 2))]
