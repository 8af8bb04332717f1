"""What the campaign commands share: finding the save, and saying where it stands."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from arkham.campaign import Campaign, Stage, StoryLine
from arkham.campaign.reports import progress
from arkham.campaign.saves import find_save, saves_folder
from arkham.cli.output import say, warn
from arkham.cli.plain.terminal import show
from arkham.decks import Deck, import_deck

NAME_HELP = "The campaign's name, or its file. Default: the one played last."
Name = Annotated[str | None, typer.Argument(metavar="NAME", help=NAME_HELP)]
NameOption = Annotated[str | None, typer.Option("--campaign", "-c", metavar="NAME", help=NAME_HELP)]
SideOption = Annotated[str | None, typer.Option("--side", metavar="A|B", help="Needed if the campaign keeps both.")]

_NEXT_COMMANDS = {
    Stage.INVESTIGATORS: "play",
    Stage.READY: "play",
    Stage.GAME: "play",
    Stage.TABLE: "record",
    Stage.QUESTION: "play",
    Stage.WAITING: "receive FILE --campaign",
}


def open_campaign(name: str | None) -> Campaign:
    campaign = Campaign.load(find_save(name))
    warn_all(campaign.notices)
    return campaign


def open_deck(source: str) -> Deck:
    deck, notes = import_deck(source)
    warn_all(f"{deck.name}: {note}" for note in notes)
    return deck


def warn_all(lines: Iterable[str]) -> None:
    for line in lines:
        warn(line)


def save_name(campaign: Campaign) -> str:
    """What to type to name this campaign."""
    path = campaign.path
    name = "" if path is None else path.stem if path.parent == saves_folder() else str(path)
    return f'"{name}"' if " " in name else name


def tell(campaign: Campaign, lines: Iterable[StoryLine]) -> None:
    for line in lines:
        mark = f"[{line.side}] " if line.side and campaign.name == "dream-eaters" else ""
        if line.kind == "heading":
            show(["", f"== {line.text} =="])
        else:
            show([{"effect": "  ", "set-up": "- "}.get(line.kind, "") + mark + line.text])


def say_what_is_next(campaign: Campaign) -> None:
    say(progress(campaign))
    if campaign.stage is Stage.WAITING:
        say(f"To write yours for them: arkham campaign send FILE --campaign {save_name(campaign)}")
    if command := _NEXT_COMMANDS.get(campaign.stage):
        say(f"To go on: arkham campaign {command} {save_name(campaign)}")


@contextmanager
def changing(name: str | None) -> Iterator[Campaign]:
    """Open a campaign for one change, and tell what came of it."""
    campaign = open_campaign(name)
    told, stage = len(campaign.story), campaign.stage
    yield campaign
    tell(campaign, campaign.story[told:])
    if campaign.stage is not stage:
        say_what_is_next(campaign)
