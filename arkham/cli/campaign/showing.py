"""`arkham campaign list`, `status`, `log` and `export`."""

import time
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from arkham.campaign import Campaign, Side, saved_campaigns
from arkham.campaign.reports import Row, bag_text, markdown, member_row, progress, sections, side_title
from arkham.campaign.saves import saved_at
from arkham.cli.campaign.common import Name, open_campaign, say_what_is_next
from arkham.cli.deck_options import JsonOption
from arkham.cli.files import Force, write_new
from arkham.cli.output import print_json, printable, say
from arkham.game import SaveError


def list_campaigns(as_json: JsonOption = False) -> None:
    """List the campaigns in your data folder, the latest first."""
    rows = [_listed(path) for path in saved_campaigns()]
    if as_json:
        print_json(rows)
        return
    width = max((len(row["name"]) for row in rows), default=0)
    for row in rows:
        say(f"{row['name']:<{width}}  {row['saved']}  {row['progress']}")
    if not rows:
        say("You have no campaign yet. Start one with `arkham campaign new`.")


def _listed(path: Path) -> dict[str, str]:
    stamp = saved_at(path)
    row = {"name": path.stem, "file": str(path), "saved": time.strftime("%Y-%m-%d %H:%M", time.localtime(stamp))}
    try:
        campaign = Campaign.load(path)
    except SaveError as error:
        return row | {"progress": str(error)}
    return row | {"campaign": campaign.name, "progress": f"{campaign.title}. {progress(campaign)}"}


def status(name: Name = None, as_json: JsonOption = False) -> None:
    """Show who is playing, and what comes next."""
    campaign = open_campaign(name)
    if as_json:
        print_json(_as_json(campaign))
        return
    say(f"{campaign.title}, {campaign.difficulty}." + (f" Two groups, code {campaign.code}." if campaign.code else ""))
    for side in campaign.sides.values():
        say()
        say(side_title(campaign, side))
        for row in map(member_row, side.members):
            say(f"  {row.text}: {row.why}")
        for row in (*sections(side)["Scenarios"], *sections(side)["Tallies"]):
            say(f"  {row.text}")
        say(f"  Bag: {bag_text(side.bag)}")
    say()
    say_what_is_next(campaign)


def log(name: Name = None, as_json: JsonOption = False) -> None:
    """Show the sides' logs and bags next to each other, with the reason for each entry and token."""
    campaign = open_campaign(name)
    if as_json:
        print_json(_as_json(campaign))
        return
    sides = list(campaign.sides.values())
    table = Table(show_lines=True, expand=True)
    for side in sides:
        table.add_column(Text(side_title(campaign, side)), ratio=1, overflow="fold")
    columns = [sections(side) for side in sides]
    for heading in columns[0]:
        if any(column[heading] for column in columns):
            table.add_row(*[_cell(heading, column[heading]) for column in columns])
    Console().print(table)
    say(progress(campaign))


def _cell(heading: str, rows: list[Row]) -> Table:
    cell = Table.grid(padding=(0, 1))
    cell.add_column()
    cell.add_column(overflow="fold")
    cell.add_row("", Text(heading if rows else "", "bold"))
    for row in rows:
        text = Text.assemble((printable(row.text), "strike" if row.crossed_out else ""))
        cell.add_row("x" if row.crossed_out else "-", text.append(f" ({printable(row.why)})", "dim"))
    return cell


def _as_json(campaign: Campaign) -> dict[str, object]:
    return {
        "campaign": campaign.name,
        "difficulty": campaign.difficulty,
        "file": str(campaign.path),
        "stage": campaign.stage,
        "next": list(campaign.scenarios.values()),
        "result": campaign.result,
        "epilogue": campaign.epilogue,
        "sides": {letter: _side_as_json(side) for letter, side in campaign.sides.items()},
    }


def _side_as_json(side: Side) -> dict[str, object]:
    shown = {"status", "physical_trauma", "mental_trauma", "earned", "experience"}
    investigators = [
        {"name": each.name, **each.model_dump(include=shown), "deck": each.deck.cards} for each in side.members
    ]
    stored = side.model_dump(mode="json", include={"title", "log", "tokens", "marks", "played"})
    return {**stored, "tallies": side.tallies, "bag": side.bag, "investigators": investigators}


def export(
    name: Name = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")] = None,
    force: Force = False,
) -> None:
    """Write the logs, bags, decks and story as Markdown."""
    text = markdown(open_campaign(name))
    if output is None:
        print(text, end="")
    else:
        write_new(output, text, force)
